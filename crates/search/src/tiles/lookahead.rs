//! The top of a long search, where a split decides the fate of millions of nodes.
//!
//! There it pays to try each candidate of every short choice, and to split on the choice whose
//! candidates leave the least to do. A board that is tight enough goes back to the quick search.
//! What is tight enough is learned from the conflicts that such boards turn out to have.

use clewdoku_core::GaveUp;

use super::board::{ALL_DIGITS, Board, Cells, Sets, without_lowest};
use super::sweep::{self, Outcome};
use crate::Monitor;
use crate::vector::{BOXES, Tile, cell_index};

/// What a cell's second, third and later candidates add to a board's looseness. In sum that is
/// about 16 log₂ of their number.
const LOOSENESS: [u16; 6] = [16, 9, 7, 5, 4, 4];
/// A search is about half as long on a board that is so much less loose.
const HALVING: u32 = 56;
/// One board in nine that go to the quick search should have more conflicts than this.
const MANY_CONFLICTS: u64 = 400;

/// Nine times a cell's index, plus a digit's.
type Candidate = u16;

/// The candidates of each cell, and of each digit in each house. Just one of nine is true.
static CHOICES: [[Candidate; 9]; 4 * 81] = {
    let (mut choices, mut i) = ([[0; 9]; 4 * 81], 0);
    while i < 81 * 9 {
        let (choice, option) = (i / 9, i % 9);
        let (house, digit) = (choice / 9, choice % 9);
        choices[choice][option] = i as u16;
        choices[81 + choice][option] = (9 * (9 * house + option) + digit) as u16;
        choices[2 * 81 + choice][option] = (9 * (9 * option + house) + digit) as u16;
        choices[3 * 81 + choice][option] = (9 * cell_index(house, option) + digit) as u16;
        i += 1;
    }
    choices
};

pub(super) struct Lookahead {
    boards: Vec<Board>,
    /// The loosest board that is left to the quick search. `None` before the first is seen.
    threshold: Option<u32>,
}

impl Lookahead {
    pub(super) fn new(boards: Vec<Board>) -> Lookahead {
        Lookahead { boards, threshold: None }
    }

    /// Hears how many conflicts the quick search has had on the last board.
    pub(super) fn learn(&mut self, conflicts: u64) {
        if let Some(threshold) = &mut self.threshold {
            *threshold = match conflicts {
                ..=MANY_CONFLICTS => threshold.saturating_add(1),
                _ => threshold.saturating_sub(8),
            };
        }
    }

    /// Splits boards until one is fit for the quick search.
    #[inline(always)]
    pub(super) fn next_board<T: Tile>(
        &mut self,
        monitor: &mut Monitor<'_>,
    ) -> Result<Option<Board>, GaveUp> {
        while let Some(board) = self.boards.last() {
            monitor.node()?;
            let mut cells = board.load::<T>();
            self.boards.pop();
            let Some(looseness) = looseness_once_settled(&mut cells, monitor) else { continue };
            if looseness <= *self.threshold.get_or_insert(looseness * 3 / 5) {
                return Ok(Some(Board::store(&cells)));
            }
            self.split(&cells, looseness, monitor);
        }
        Ok(None)
    }

    /// Pushes a board for each candidate of the cheapest choice.
    #[inline(always)]
    fn split<T: Tile>(&mut self, cells: &Cells<T>, looseness: u32, monitor: &mut Monitor<'_>) {
        let mut sets = Board::store(cells).sets();
        // For each candidate that was tried, the likely length of its search: zero after a conflict.
        let mut costs = [None; 81 * 9];
        let mut best = (u64::MAX, Vec::new());
        for choice in short_choices(&sets) {
            let mut total = 0;
            for candidate in options(&sets, choice) {
                let cost = &mut costs[usize::from(candidate)];
                if cost.is_none() && total < best.0 {
                    let left = looseness_once_settled(&mut placing(cells, candidate), monitor);
                    *cost = Some(left.map_or(0, |left| cost_after(looseness - left)));
                }
                total += cost.unwrap_or(0);
            }
            if total < best.0 {
                best = (total, options(&sets, choice).collect());
            }
        }
        for refuted in (0..costs.len()).filter(|&candidate| costs[candidate] == Some(0)) {
            sets[refuted / 9] &= !(1 << (refuted % 9));
        }
        let pruned = Board::from_sets(&sets).load::<T>();
        for candidate in best.1.into_iter().filter(|&it| costs[usize::from(it)] != Some(0)) {
            monitor.guessed();
            self.boards.push(Board::store(&placing(&pruned, candidate)));
        }
    }
}

/// The open choices with the fewest candidates, and then those with one more.
fn short_choices(sets: &Sets) -> Vec<&'static [Candidate; 9]> {
    let counts = CHOICES.each_ref().map(|choice| options(sets, choice).count());
    let fewest = counts.into_iter().filter(|&count| count > 1).min().unwrap_or_default();
    let with = |wanted| CHOICES.iter().zip(&counts).filter(move |&(_, &count)| count == wanted);
    with(fewest).chain(with(fewest + 1)).map(|(choice, _)| choice).collect()
}

fn options(sets: &Sets, choice: &[Candidate; 9]) -> impl Iterator<Item = Candidate> {
    choice.iter().copied().filter(|&it| sets[usize::from(it / 9)] >> (it % 9) & 1 == 1)
}

/// An exponential decay, in whole numbers so that it is the same on every machine. It is never zero.
fn cost_after(tightening: u32) -> u64 {
    let (halvings, part) = (tightening / HALVING, tightening % HALVING);
    u64::from(2 * HALVING - part) << 48_u32.saturating_sub(halvings)
}

#[inline(always)]
fn placing<T: Tile>(cells: &Cells<T>, candidate: Candidate) -> Cells<T> {
    let (row, column) = (usize::from(candidate / 81), usize::from(candidate / 9 % 9));
    let (own_box, place) = (row / 3 * 3 + column / 3, row % 3 * 3 + column % 3);
    let kept = BOXES.map(|it| if it == own_box { 1 << (candidate % 9) } else { ALL_DIGITS });
    let mut cells = *cells;
    cells[place] = cells[place] & T::load(&kept);
    sweep::spread_singles(&mut cells);
    cells
}

/// `None` after a conflict, and zero if the board is solved.
#[inline(always)]
fn looseness_once_settled<T: Tile>(cells: &mut Cells<T>, monitor: &mut Monitor<'_>) -> Option<u32> {
    if let Outcome::Conflict = sweep::settle(cells, monitor) {
        return None;
    }
    let mut sum = T::splat(0);
    for mut digits in *cells {
        for weight in LOOSENESS {
            digits = without_lowest(digits);
            sum = sum.plus(T::splat(weight).where_any(digits));
        }
    }
    let elements = sum.store();
    Some((0..9).map(|of_box| u32::from(elements[of_box / 3 * 4 + of_box % 3])).sum())
}
