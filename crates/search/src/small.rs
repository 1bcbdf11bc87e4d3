//! Whether a plain 4x4 or 6x6 puzzle is valid, in less time than any engine takes to start.
//!
//! The generator asks that millions of times for a rare puzzle. A grid this small fits in a word, and
//! needs no inference but naked singles.

use clewdoku_core::{Geometry, Grid};

const MAX_SIZE: usize = 6;

/// For each digit, a bit for each cell that may hold it.
type Places = [u64; MAX_SIZE];

/// Tests puzzles of one small size.
pub struct SmallSolver {
    size: usize,
    peers: Vec<u64>,
}

/// What a search has met so far.
#[derive(Default)]
struct Tally {
    solutions: u32,
    guesses: u64,
}

impl SmallSolver {
    /// `None` unless the grid is small, and has only the standard rules.
    pub fn new(geometry: &Geometry) -> Option<SmallSolver> {
        let (shape, size) = (geometry.shape(), geometry.shape().size());
        let peers = |cell| geometry.peers(cell).iter().fold(0, |set, peer| set | 1 << peer.index());
        (size <= MAX_SIZE && geometry.rules().is_standard())
            .then(|| SmallSolver { size, peers: shape.cells().map(peers).collect() })
    }

    /// Whether some givens have exactly one solution, and how many guesses it took to tell.
    pub fn is_valid(&self, givens: &Grid) -> (bool, u64) {
        let mut holders = [0_u64; MAX_SIZE + 1];
        for (cell, &value) in givens.values().iter().enumerate() {
            holders[usize::from(value)] |= 1 << cell;
        }
        let places = |digit| if digit < self.size { holders[0] | holders[digit + 1] } else { 0 };
        let mut tally = Tally::default();
        self.search(std::array::from_fn(places), self.all_cells(), &mut tally);
        (tally.solutions == 1, tally.guesses)
    }

    /// Counts up to two solutions. The `open` cells are yet to clear a digit from their peers.
    fn search(&self, mut places: Places, mut open: u64, tally: &mut Tally) {
        while open != 0 && tally.solutions < 2 {
            let (mut once, mut twice, mut thrice) = (0, 0, 0);
            for cells in places {
                (once, twice, thrice) =
                    (once | cells, twice | once & cells, thrice | twice & cells);
            }
            // A filled cell loses its digit if a peer is filled with the same.
            if once != self.all_cells() {
                return;
            }
            let singles = open & !twice;
            if singles == 0 {
                let choices = if open & !thrice != 0 { open & !thrice } else { open };
                let cell = choices & choices.wrapping_neg();
                let Some(digit) = places.iter().position(|cells| cells & cell != 0) else { return };
                let mut taken = places.map(|cells| cells & !cell);
                (taken[digit], places[digit]) = (places[digit], taken[digit]);
                tally.guesses += 1;
                self.search(taken, open, tally);
                continue;
            }
            for cells in &mut places {
                let mut placed = *cells & singles;
                while placed != 0 {
                    *cells &= !self.peers[placed.trailing_zeros() as usize];
                    placed &= placed - 1;
                }
            }
            open &= !singles;
        }
        let filled = places.iter().fold(0, |all, cells| all | cells);
        tally.solutions += u32::from(open == 0 && filled == self.all_cells());
    }

    fn all_cells(&self) -> u64 {
        (1 << self.peers.len()) - 1
    }
}
