//! A tabu search over partly filled grids (Blöchliger and Zufferey's PartialCol, for graph colouring).
//!
//! Each move fills a blank with the digit that the fewest of its peers hold, and clears those
//! peers. A digit that is cleared may not return for a while. This fills large grids under many
//! rules, where a tree search goes wrong early and finds out late.
//!
//! The search crate has a tabu search too, and the two share no code on purpose. That one keeps every
//! cell filled and counts clashes, and may be tuned at will. Every move of this one is fixed by the
//! stored seeds.

use clewdoku_core::{Cell, Digit, Geometry, Grid, Shape};

use crate::random::Random;

pub(super) struct TabuFill<'a> {
    geometry: &'a Geometry,
    grid: Grid,
    blanks: Vec<Cell>,
    /// By cell and digit: the peers that hold the digit, and the move from which it may return.
    holders: Vec<[u8; Shape::MAX_SIZE]>,
    tabu_until: Vec<[u64; Shape::MAX_SIZE]>,
    moves: u64,
}

impl<'a> TabuFill<'a> {
    pub(super) fn new(geometry: &'a Geometry) -> TabuFill<'a> {
        let shape = geometry.shape();
        TabuFill {
            geometry,
            grid: Grid::blank(shape),
            blanks: shape.cells().collect(),
            holders: vec![[0; _]; shape.cell_count()],
            tabu_until: vec![[0; _]; shape.cell_count()],
            moves: 0,
        }
    }

    /// Makes a move, and returns the grid once it is full.
    pub(super) fn step(&mut self, random: &mut Random) -> Option<&Grid> {
        self.moves += 1;
        let (at, digit) = self.best_move(random)?;
        let cell = self.blanks.swap_remove(at);
        for &peer in self.geometry.peers(cell) {
            if self.grid.get(peer) == Some(digit) {
                self.grid.set(peer, None);
                self.blanks.push(peer);
                self.count(peer, digit, -1);
                let tenure = 1 + random.below(10);
                self.tabu_until[peer.index()][digit.index()] = self.moves + tenure as u64;
            }
        }
        self.grid.set(cell, Some(digit));
        self.count(cell, digit, 1);
        self.blanks.is_empty().then_some(&self.grid)
    }

    /// A place in the list of blanks and a digit: any of those that clear the fewest peers.
    fn best_move(&self, random: &mut Random) -> Option<(usize, Digit)> {
        let (mut best, mut fewest, mut ties) = (None, u8::MAX, 0);
        for (at, cell) in self.blanks.iter().enumerate() {
            let options = self.holders[cell.index()].iter().zip(&self.tabu_until[cell.index()]);
            for (digit, (&holders, &tabu_until)) in options.enumerate().take(self.grid.size()) {
                if holders > fewest || tabu_until > self.moves {
                    continue;
                }
                (fewest, ties) = (holders, if holders < fewest { 1 } else { ties + 1 });
                if random.below(ties) == 0 {
                    best = Some((at, Digit::from_index(digit)));
                }
            }
        }
        best
    }

    fn count(&mut self, cell: Cell, digit: Digit, change: i8) {
        for peer in self.geometry.peers(cell) {
            let holders = &mut self.holders[peer.index()][digit.index()];
            *holders = holders.wrapping_add_signed(change);
        }
    }
}
