//! Matched cells: N cells of a house and N digits that are left to each other.
//!
//! The set is naked when the cells have no other digits, and hidden when the digits have no other
//! cells. Each is the rest of the house seen from the other side, so sets of up to half the house
//! find everything: quads on a 9x9. On larger grids "quad" stands for four or more.

use std::fmt::{self, Formatter};
use std::ops::RangeInclusive;

use clewdoku_core::{Coordinates, DigitSet, HouseName, Shape};
use serde::{Deserialize, Serialize};

use crate::Technique::{
    HiddenPair, HiddenQuad, HiddenSingle, HiddenTriple, NakedPair, NakedQuad, NakedSingle,
    NakedTriple,
};
use crate::find::{Flow, LockedSetSearch, Memo, Sink, pick};
use crate::reasoning::board::{Board, CandidateSet, Cells, Effect};
use crate::step::Pattern;
use crate::verify::{
    CellNames, Check, CheckerGrid, Fault, Proven, clearing, distinct, require, require_technique,
};
use crate::wording::{Say, Words, all_of, houses, number};
use crate::{Highlights, Part, Role, Technique};

// Evidence

/// `cells` lie in each of `houses`, and have no candidates but as many `digits`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct NakedSet {
    pub(crate) houses: Vec<HouseName>,
    pub(crate) cells: Vec<Coordinates>,
    pub(crate) digits: DigitSet,
}

/// In `house`, `digits` have no places but as many `cells`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct HiddenSet {
    pub(crate) house: HouseName,
    pub(crate) cells: Vec<Coordinates>,
    pub(crate) digits: DigitSet,
}

// Finder

pub(crate) fn naked_pair<C: Cells>(board: &Board<C>, sink: &mut Sink<C>) -> Flow {
    naked(board, sink, 2)
}

pub(crate) fn naked_triple<C: Cells>(board: &Board<C>, sink: &mut Sink<C>) -> Flow {
    naked(board, sink, 3)
}

pub(crate) fn naked_quad<C: Cells>(board: &Board<C>, sink: &mut Sink<C>) -> Flow {
    quad_sizes(board.shape()).try_for_each(|size| naked(board, sink, size))
}

pub(crate) fn hidden_pair<C: Cells>(board: &Board<C>, sink: &mut Sink<C>) -> Flow {
    hidden(board, sink, 2)
}

pub(crate) fn hidden_triple<C: Cells>(board: &Board<C>, sink: &mut Sink<C>) -> Flow {
    hidden(board, sink, 3)
}

pub(crate) fn hidden_quad<C: Cells>(board: &Board<C>, sink: &mut Sink<C>) -> Flow {
    quad_sizes(board.shape()).try_for_each(|size| hidden(board, sink, size))
}

fn quad_sizes(shape: Shape) -> RangeInclusive<usize> {
    4..=(shape.size() / 2).max(4)
}

/// The most blanks that a house can have and yet no new set of `size`. The rest of the house would
/// be a set of the other kind, and the small ones of those may be known to have no step.
fn too_few_blanks(size: usize, memo: &Memo, rests: [Technique; 4]) -> usize {
    size + rests.into_iter().take_while(|&rest| memo.is_exhausted_up_to(rest)).count()
}

fn naked<C: Cells>(board: &Board<C>, sink: &mut Sink<C>, size: usize) -> Flow {
    let too_few =
        too_few_blanks(size, sink.memo, [HiddenSingle, HiddenPair, HiddenTriple, HiddenQuad]);
    for house in board.boxes_first() {
        let open = board.open() & house.cells;
        if !house.cells.meets(sink.changes.cells) || open.len() <= too_few {
            continue;
        }
        sink.meter.spend()?;
        let items =
            LockedSetSearch::for_size(size, open.iter().map(|cell| board.candidates(cell).bits()));
        items.each_locked_set(&mut |chosen, digits| {
            let (cells, digits) = (pick(open, chosen), DigitSet::from_bits(digits));
            let doomed_in =
                |around: C| CandidateSet::product(around - cells, digits) & *board.all_candidates();
            // A set where a box and a line cross clears both in one step.
            let cleared =
                || board.houses_around(cells).filter(|other| !doomed_in(other.cells).is_empty());
            let around = cleared().fold(C::EMPTY, |all, other| all | other.cells);
            sink.report(Effect::removing(doomed_in(around)), || NakedSet {
                houses: cleared().map(|other| other.name).collect(),
                cells: board.names(cells),
                digits,
            })
        })?;
    }
    Ok(())
}

fn hidden<C: Cells>(board: &Board<C>, sink: &mut Sink<C>, size: usize) -> Flow {
    let too_few = too_few_blanks(size, sink.memo, [NakedSingle, NakedPair, NakedTriple, NakedQuad]);
    for house in board.boxes_first() {
        let open = board.open() & house.cells;
        if !house.cells.meets(sink.changes.cells) || open.len() <= too_few {
            continue;
        }
        sink.meter.spend()?;
        let scarce = scarce_digits(board, open, size);
        if scarce.len() < size {
            continue;
        }
        let mut places = [0; Shape::MAX_SIZE];
        for (index, cell) in open.iter().enumerate() {
            (board.candidates(cell) & scarce)
                .iter()
                .for_each(|digit| places[digit.index()] |= 1 << index);
        }
        let items = LockedSetSearch::for_size(size, places.into_iter().take(board.shape().size()));
        items.each_locked_set(&mut |digits, chosen| {
            let (cells, digits) = (pick(open, chosen), DigitSet::from_bits(digits));
            let others = CandidateSet::product(cells, board.candidates_in(cells) - digits);
            let evidence = || HiddenSet { house: house.name, cells: board.names(cells), digits };
            sink.report(Effect::removing(others & *board.all_candidates()), evidence)
        })?;
    }
    Ok(())
}

/// The digits that have some places among `cells`, but no more than `most`.
fn scarce_digits<C: Cells>(board: &Board<C>, cells: C, most: usize) -> DigitSet {
    // `over[n]` has the digits with more than n places so far.
    let mut over = [DigitSet::EMPTY; Shape::MAX_SIZE];
    for cell in cells.iter() {
        let mut rising = board.candidates(cell);
        for digits in &mut over[..=most] {
            (*digits, rising) = (*digits | rising, *digits & rising);
        }
    }
    over[0] - over[most]
}

// Picture and wording

impl Pattern for NakedSet {
    fn highlight(&self, highlights: &mut Highlights) {
        self.houses.iter().for_each(|&house| highlights.house(house, Role::Main));
        highlights.digits(&self.cells, self.digits, Role::Main);
    }

    fn parts(&self) -> &'static [Part] {
        &[
            Part::Candidates(Role::Main, "naked set"),
            Part::Houses(Role::Main, "house that it clears"),
        ]
    }
}

impl Pattern for HiddenSet {
    fn highlight(&self, highlights: &mut Highlights) {
        highlights.house(self.house, Role::Main);
        highlights.digits(&self.cells, self.digits, Role::Main);
    }

    fn parts(&self) -> &'static [Part] {
        &[Part::Candidates(Role::Main, "hidden set"), Part::Houses(Role::Main, "its house")]
    }
}

impl Say for NakedSet {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "The {} cells {} can hold only {}, so they use those digits up in {}. {}",
            number(self.cells.len()),
            all_of(&self.cells),
            words.all_digits(self.digits),
            houses(&self.houses),
            words.conclusion(),
        )
    }
}

impl Say for HiddenSet {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "In {}, the {} digits {} fit only in {}, which leaves no room there for others. {}",
            self.house,
            number(self.digits.len()),
            words.all_digits(self.digits),
            all_of(&self.cells),
            words.conclusion(),
        )
    }
}

// Check

impl Check for NakedSet {
    fn check(&self, technique: Technique, grid: &CheckerGrid) -> Result<Proven, Fault> {
        let by_size = [Technique::NakedPair, Technique::NakedTriple, Technique::NakedQuad];
        let cells = matched(&self.cells, self.digits, technique, by_size)?;
        for &cell in &cells {
            require!((grid.candidates(cell)? - self.digits).is_empty(), "{cell} has other digits");
        }
        let mut others = CellNames::new();
        for &house in &self.houses {
            let around = grid.house(house)?;
            require!(cells.is_subset(&around), "the cells are not all in {house}");
            others.extend(around.difference(&cells));
        }
        Ok(clearing(&others, self.digits))
    }
}

impl Check for HiddenSet {
    fn check(&self, technique: Technique, grid: &CheckerGrid) -> Result<Proven, Fault> {
        let by_size = [Technique::HiddenPair, Technique::HiddenTriple, Technique::HiddenQuad];
        let (cells, house) = (matched(&self.cells, self.digits, technique, by_size)?, self.house);
        for digit in self.digits {
            let places = grid.places(house, digit)?;
            require!(places.is_subset(&cells), "{digit} has other places in {house}");
        }
        Ok(clearing(&cells, grid.digits() - self.digits))
    }
}

/// The cells of a set, which must be as many as its digits and as its technique says.
fn matched(
    cells: &[Coordinates],
    digits: DigitSet,
    technique: Technique,
    [pair, triple, quad]: [Technique; 3],
) -> Result<CellNames, Fault> {
    let (cells, size) = (distinct(cells)?, digits.len());
    require!(cells.len() == size && size >= 2, "{} cells do not match {size} digits", cells.len());
    require_technique(technique, [pair, triple].get(size - 2).copied().unwrap_or(quad))?;
    Ok(cells)
}
