//! Sudoku as an exact cover problem.
//!
//! An option puts a digit in a blank. The primary items say that each blank gets a digit, and that
//! each house gets each digit that it lacks. Two peers with no house in common need not hold a
//! digit but must not both hold it, which is a secondary item.

use clewdoku_core::{Candidates, Cell, Digit, DigitSet, GaveUp, Geometry, Grid, House, Puzzle};

use super::algorithm_x::{AlgorithmX, Move};
use super::exact_cover::ExactCover;
use crate::start::starting_candidates;
use crate::{Event, Monitor, Search};

/// The `dlx` engine.
pub(crate) struct Dlx {
    givens: Grid,
    /// What each option stands for.
    placements: Vec<(Cell, Digit)>,
    search: AlgorithmX,
}

impl Dlx {
    pub(crate) fn new(puzzle: &Puzzle) -> Dlx {
        let (geometry, candidates) = (puzzle.geometry(), starting_candidates(puzzle));
        // A given that breaks a rule counts as a blank, whose item no option can cover.
        let is_blank =
            |&cell: &Cell| puzzle.givens().get(cell).is_none() || candidates[cell].is_empty();
        let blanks: Vec<Cell> = geometry.shape().cells().filter(is_blank).collect();
        let items = Items::new(puzzle, &blanks, &candidates);
        let mut problem = ExactCover::new(items.primary, items.count - items.primary)
            .expect("the largest grid has some thousands of items");
        let (mut placements, mut option) = (Vec::new(), Vec::new());
        for (cell_item, &cell) in blanks.iter().enumerate() {
            for digit in candidates[cell] {
                option.clear();
                option.push(cell_item);
                option.extend(items.of_placement(geometry, cell, digit));
                problem.add_option(&option).expect("a placement's items are distinct");
                placements.push((cell, digit));
            }
        }
        Dlx { givens: puzzle.givens().clone(), placements, search: problem.search() }
    }
}

impl Search for Dlx {
    fn advance(&mut self, monitor: &mut Monitor<'_>) -> Result<bool, GaveUp> {
        loop {
            let (event, option): (fn(Cell, Digit) -> Event, _) = match self.search.step(monitor)? {
                Move::Chose { option, is_guess: true } => (Event::Guess, option),
                Move::Chose { option, is_guess: false } => (Event::Place, option),
                Move::TookBack { option } => (Event::Backtrack, option),
                Move::DeadEnd => continue,
                Move::Solved => return Ok(true),
                Move::Exhausted => return Ok(false),
            };
            if monitor.is_tracing() {
                let (cell, digit) = self.placements[option];
                monitor.trace(event(cell, digit));
            }
        }
    }

    fn solution(&self) -> Grid {
        let mut grid = self.givens.clone();
        for (cell, digit) in self.search.options().map(|option| self.placements[option]) {
            grid.set(cell, Some(digit));
        }
        grid
    }
}

/// The numbering of the items: the blanks, then the houses' digits, then the pairs' digits.
struct Items {
    houses: Vec<DigitItems>,
    /// For each cell, the pairs that it forms with peers outside its houses.
    pairs: Vec<Vec<DigitItems>>,
    primary: usize,
    count: usize,
}

impl Items {
    fn new(puzzle: &Puzzle, blanks: &[Cell], candidates: &Candidates) -> Items {
        let geometry = puzzle.geometry();
        let lacking = |house: &House| {
            let given = house.cells().iter().filter_map(|&cell| puzzle.givens().get(cell));
            geometry.shape().digits() - given.collect()
        };
        let mut count = blanks.len();
        let houses = geometry.houses().iter().map(|h| DigitItems::next(&mut count, lacking(h)));
        let houses = houses.collect();

        let primary = count;
        let mut pairs = vec![Vec::new(); geometry.shape().cell_count()];
        for &cell in blanks {
            for &peer in geometry.peers(cell).iter().filter(|&&peer| peer > cell) {
                let contested = candidates[cell] & candidates[peer];
                if !contested.is_empty() && geometry.common_house(cell, peer).is_none() {
                    let pair = DigitItems::next(&mut count, contested);
                    pairs[cell.index()].push(pair);
                    pairs[peer.index()].push(pair);
                }
            }
        }
        Items { houses, pairs, primary, count }
    }

    /// The items that a digit in a cell covers, besides that of the cell.
    fn of_placement(
        &self,
        geometry: &Geometry,
        cell: Cell,
        digit: Digit,
    ) -> impl Iterator<Item = usize> {
        let houses = geometry.houses_of(cell).iter().map(|&house| &self.houses[house]);
        houses.chain(&self.pairs[cell.index()]).filter_map(move |items| items.of(digit))
    }
}

/// Consecutive items, one for each digit of a set.
#[derive(Clone, Copy)]
struct DigitItems {
    first: usize,
    digits: DigitSet,
}

impl DigitItems {
    /// Takes the numbers that follow the `count` items so far.
    fn next(count: &mut usize, digits: DigitSet) -> DigitItems {
        let first = *count;
        *count += digits.len();
        DigitItems { first, digits }
    }

    fn of(self, digit: Digit) -> Option<usize> {
        let smaller = self.digits & DigitSet::up_to(digit.index());
        self.digits.contains(digit).then(|| self.first + smaller.len())
    }
}
