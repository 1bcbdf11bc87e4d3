//! A plain backtracking solver, and seeded puzzles made with it.

use clewdoku_core::rules::Model;
use clewdoku_core::{Cell, Digit, DigitSet, Geometry, Grid, Puzzle};
use clewdoku_logic::Position;
use fastrand::Rng;

struct Search<'a> {
    geometry: &'a Geometry,
    limit: usize,
    nodes_left: u64,
    rng: Option<&'a mut Rng>,
    found: Vec<Grid>,
}

impl Search<'_> {
    fn go(&mut self, grid: &Grid, marks: &[DigitSet]) {
        let Some(nodes_left) = self.nodes_left.checked_sub(1) else { return };
        self.nodes_left = nodes_left;
        let Some(marks) = &self.obeying_rules(grid, marks) else { return };
        let Some(mut options) = self.fewest_options(grid, marks) else {
            return self.found.push(grid.clone());
        };
        if let Some(rng) = &mut self.rng {
            rng.shuffle(&mut options);
        }
        for (cell, digit) in options {
            let (mut grid, mut marks) = (grid.clone(), marks.to_vec());
            grid.set(cell, Some(digit));
            marks[cell.index()] = DigitSet::EMPTY;
            self.geometry.peers(cell).iter().for_each(|peer| marks[peer.index()].remove(digit));
            self.go(&grid, &marks);
            if self.found.len() >= self.limit {
                return;
            }
        }
    }

    /// The marks, less those that would fail a test as its last digit. `None` if one has failed.
    fn obeying_rules(&self, grid: &Grid, marks: &[DigitSet]) -> Option<Vec<DigitSet>> {
        let mut marks = marks.to_vec();
        for test in Model::of(self.geometry).tests() {
            let mut blanks = test.cells().iter().filter(|&&cell| grid.get(cell).is_none());
            match (blanks.next(), blanks.next()) {
                (None, _) if test.is_broken_by(grid) => return None,
                (Some(last), None) => {
                    let passes = |&digit: &Digit| {
                        let value = |&cell| i32::from(grid.get(cell).unwrap_or(digit).get());
                        test.allows(&Vec::from_iter(test.cells().iter().map(value)))
                    };
                    marks[last.index()] = marks[last.index()].iter().filter(passes).collect();
                }
                _ => {}
            }
        }
        Some(marks)
    }

    /// A hidden single, or else the digits of the tightest cell. `None` in a full grid.
    fn fewest_options(&self, grid: &Grid, marks: &[DigitSet]) -> Option<Vec<(Cell, Digit)>> {
        let shape = self.geometry.shape();
        let blanks = shape.cells().filter(|&cell| grid.get(cell).is_none());
        let cell = blanks.min_by_key(|cell| marks[cell.index()].len())?;
        for house in self.geometry.houses().iter().filter(|_| marks[cell.index()].len() > 1) {
            let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
            for &cell in house.cells() {
                let digits = grid.get(cell).map_or(marks[cell.index()], DigitSet::from);
                twice |= if grid.get(cell).is_some() { digits } else { once & digits };
                once |= digits;
            }
            if let Some(digit) = (shape.digits() - twice).first() {
                let places = house.cells().iter().filter(|c| marks[c.index()].contains(digit));
                return Some(places.map(|&cell| (cell, digit)).collect());
            }
        }
        Some(marks[cell.index()].iter().map(|digit| (cell, digit)).collect())
    }
}

fn search(position: &Position, limit: usize, nodes_left: u64, rng: Option<&mut Rng>) -> Vec<Grid> {
    let geometry = position.puzzle().geometry();
    let marks: Vec<_> = geometry.shape().cells().map(|cell| position.candidates(cell)).collect();
    let mut search = Search { geometry, limit, nodes_left, rng, found: Vec::new() };
    search.go(position.placed(), &marks);
    search.found
}

/// Up to `limit` solutions of a position whose digits do not clash.
pub(crate) fn solutions(position: &Position, limit: usize) -> Vec<Grid> {
    search(position, limit, u64::MAX, None)
}

/// A random solution, if a search of so many nodes finds one.
pub(crate) fn quick_solution(position: &Position, nodes: u64, rng: &mut Rng) -> Option<Grid> {
    search(position, 1, nodes, Some(rng)).pop()
}

/// A puzzle with one solution, and that solution. It is minimal, or has `fewest` clues.
pub(crate) fn random_puzzle(geometry: &Geometry, fewest: usize, seed: u64) -> (Puzzle, Grid) {
    let (shape, mut rng) = (geometry.shape(), Rng::with_seed(seed));
    let puzzle = |givens: &Grid| Puzzle::new(geometry.clone(), givens.clone()).unwrap();
    let empty = Position::new(&puzzle(&Grid::blank(shape)));
    let solution = search(&empty, 1, u64::MAX, Some(&mut rng)).remove(0);
    let (mut givens, mut cells) = (solution.clone(), shape.cells().collect::<Vec<_>>());
    rng.shuffle(&mut cells);
    for cell in cells {
        givens.set(cell, None);
        if givens.filled().count() < fewest
            || solutions(&Position::new(&puzzle(&givens)), 2).len() > 1
        {
            givens.set(cell, solution.get(cell));
        }
    }
    (puzzle(&givens), solution)
}
