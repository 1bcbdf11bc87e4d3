//! Tabu search (Hertz and de Werra, "Using tabu search techniques for graph coloring", 1987).
//!
//! Fill every cell, clashes or not. Then again and again make the one change to a clashing cell
//! that leaves the fewest clashes. A digit that leaves a cell may not return for a few moves, which
//! gets the search out of local minima. It can prove nothing, but it fills open grids under many
//! rules, where a tree search goes wrong early and finds out late.
//!
//! The generator has a tabu search of another kind. Stored seeds fix its every move, so it shares no
//! code with this one, which may be tuned.

use clewdoku_core::{Candidates, Cell, Digit, Geometry, Grid, Shape};

pub(super) struct Tabu {
    geometry: Geometry,
    candidates: Candidates,
    digits: Vec<Digit>,
    /// For each cell and digit, the peers that hold the digit.
    clashes: Vec<[u8; Shape::MAX_SIZE]>,
    /// For each cell and digit, the last move at which the digit may not return.
    barred_until: Vec<[u64; Shape::MAX_SIZE]>,
    moves: u64,
    dice: Dice,
}

impl Tabu {
    /// Starts from random candidates. `None` if a cell has none.
    pub(super) fn new(geometry: &Geometry, candidates: Candidates) -> Option<Tabu> {
        let (shape, mut dice) = (geometry.shape(), Dice(0));
        let any = |cell| candidates[cell].iter().nth(dice.below(candidates[cell].len()));
        let digits: Vec<Digit> = shape.cells().map(any).collect::<Option<_>>()?;
        let mut clashes = vec![[0; _]; shape.cell_count()];
        for (cell, digit) in shape.cells().zip(&digits) {
            geometry.peers(cell).iter().for_each(|peer| clashes[peer.index()][digit.index()] += 1);
        }
        let barred_until = vec![[0; _]; shape.cell_count()];
        let geometry = geometry.clone();
        Some(Tabu { geometry, candidates, digits, clashes, barred_until, moves: 0, dice })
    }

    /// Makes a move, or returns the solution if no clash is left.
    pub(super) fn step(&mut self) -> Option<Grid> {
        self.moves += 1;
        let clashing: Vec<Cell> = self.clashing_cells().collect();
        if clashing.is_empty() {
            return Grid::from_values(&Vec::from_iter(self.digits.iter().map(|digit| digit.get())));
        }
        if let Some((cell, digit)) = self.best_change(&clashing) {
            let bar = self.bar_length(clashing.len());
            self.change(cell, digit, bar);
        }
        None
    }

    fn clashing_cells(&self) -> impl Iterator<Item = Cell> {
        let cells = self.geometry.shape().cells().zip(self.clashes.iter().zip(&self.digits));
        cells.filter(|(_, (clashes, digit))| clashes[digit.index()] > 0).map(|(cell, _)| cell)
    }

    /// The change that is not barred and leaves the fewest clashes, any of several alike.
    fn best_change(&mut self, cells: &[Cell]) -> Option<(Cell, Digit)> {
        let (mut best, mut least, mut ties) = (None, i32::MAX, 0);
        for &cell in cells {
            let (clashes, held) = (&self.clashes[cell.index()], self.digits[cell.index()]);
            for digit in self.candidates[cell] - held.into() {
                let rise = i32::from(clashes[digit.index()]) - i32::from(clashes[held.index()]);
                if rise <= least && self.barred_until[cell.index()][digit.index()] < self.moves {
                    ties = if rise == least { ties + 1 } else { 1 };
                    least = rise;
                    if self.dice.below(ties) == 0 {
                        best = Some((cell, digit));
                    }
                }
            }
        }
        best
    }

    /// Longer while there are many clashes. Disjoint groups do best with long bars and windows with
    /// short ones, so the search goes through phases of each.
    fn bar_length(&mut self, clashing: usize) -> u64 {
        const PHASE: u64 = 30_000;
        let share = clashing / [2, 4, 8][(self.moves / PHASE % 3) as usize];
        (1 + self.dice.below(6) + share) as u64
    }

    fn change(&mut self, cell: Cell, digit: Digit, bar: u64) {
        let old = std::mem::replace(&mut self.digits[cell.index()], digit);
        self.barred_until[cell.index()][old.index()] = self.moves + bar;
        for peer in self.geometry.peers(cell) {
            self.clashes[peer.index()][old.index()] -= 1;
            self.clashes[peer.index()][digit.index()] += 1;
        }
    }
}

/// A linear congruential generator, which rolls the same on every run and machine.
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }
}
