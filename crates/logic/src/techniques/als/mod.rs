//! Almost locked sets: N cells of a house with N + 1 candidates between them. Such a set can lack
//! only one of its digits. A cell with two candidates is the smallest.

pub(super) mod chain;
pub(super) mod death_blossom;

use std::collections::BTreeSet;
use std::fmt::{self, Display, Formatter, from_fn};

use clewdoku_core::{Coordinates, Digit, DigitSet, GaveUp, Meter};
use serde::{Deserialize, Serialize};

use crate::Candidate;
use crate::reasoning::board::{Bitboard, Board, CandidateSet, Cells};
use crate::verify::{CellNames, CheckerGrid, Fault, distinct, require};
use crate::wording::{Words, all_of};

// Evidence

/// `cells` all see each other, and have just `digits` between them: one more than the cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct AlmostLockedSet {
    pub(crate) cells: Vec<Coordinates>,
    pub(crate) digits: DigitSet,
}

// Finder

/// An almost locked set on the board.
pub(crate) struct BoardAls {
    pub(super) cells: Bitboard,
    pub(super) size: usize,
    pub(super) digits: DigitSet,
    /// For each of its digits, the candidates that fall if the set has that digit.
    pub(super) seen: CandidateSet,
    /// The digits that have any. No other can link the set or conclude from it.
    pub(super) seen_digits: DigitSet,
}

impl BoardAls {
    fn new(board: &Board, Subset { cells, size, digits }: Subset) -> BoardAls {
        let (mut seen, mut seen_digits) = (CandidateSet::EMPTY, DigitSet::EMPTY);
        for digit in digits {
            seen[digit] = board.seeing_all(cells & board.places(digit), board.places(digit));
            if !seen[digit].is_empty() {
                seen_digits.insert(digit);
            }
        }
        BoardAls { cells, size, digits, seen, seen_digits }
    }

    #[inline]
    pub(super) fn places(&self, board: &Board, digit: Digit) -> Bitboard {
        self.cells & board.places(digit)
    }

    /// The candidates that fall if the set has all its digits but those of `unsure`.
    #[inline]
    pub(super) fn seen_without(&self, unsure: DigitSet) -> CandidateSet {
        let mut seen = self.seen;
        unsure.iter().for_each(|digit| seen[digit] = Bitboard::EMPTY);
        seen
    }

    pub(super) fn evidence(&self, board: &Board) -> AlmostLockedSet {
        AlmostLockedSet { cells: board.names(self.cells), digits: self.digits }
    }
}

/// Every almost locked set of any size, once, and the smallest first. A set is not padded with
/// cells that share no digit with it, even by way of the rest of the house.
pub(crate) fn sets(board: &Board, meter: &mut Meter) -> Result<Vec<BoardAls>, GaveUp> {
    let undecided = board.open() - board.cells_with::<1>();
    let (mut found, mut all) = (Vec::new(), Vec::new());
    for house in board.houses() {
        meter.spend()?;
        for part in unrelated_parts(board, undecided & house.cells) {
            subsets(board, part, &mut all);
            let first_house = |cells| board.houses_around(cells).next().map(|first| first.name);
            found.extend(all.iter().filter(|subset| {
                subset.digits.len() == subset.size + 1
                    && first_house(subset.cells) == Some(house.name)
            }));
        }
    }
    found.sort_by_key(|subset: &Subset| subset.size);
    Ok(found.into_iter().map(|subset| BoardAls::new(board, subset)).collect())
}

/// Splits cells into the smallest parts that have no digit in common.
fn unrelated_parts(board: &Board, mut cells: Bitboard) -> impl Iterator<Item = Bitboard> {
    std::iter::from_fn(move || {
        let mut part = Bitboard::of(cells.iter().next()?);
        let mut added = part;
        while !added.is_empty() {
            let digits = board.candidates_in(added).iter();
            added = digits.fold(Bitboard::EMPTY, |all, digit| all | board.places(digit))
                & (cells - part);
            part |= added;
        }
        cells -= part;
        Some(part)
    })
}

/// Some cells, and the candidates that they have between them.
#[derive(Clone, Copy)]
pub(super) struct Subset {
    pub(super) cells: Bitboard,
    pub(super) size: usize,
    pub(super) digits: DigitSet,
}

/// Replaces the contents of `all` with the subsets of `cells`, the empty one included.
pub(super) fn subsets(board: &Board, cells: Bitboard, all: &mut Vec<Subset>) {
    all.clear();
    all.push(Subset { cells: Bitboard::EMPTY, size: 0, digits: DigitSet::EMPTY });
    for cell in cells.iter() {
        let (without, only, digits) = (all.len(), Bitboard::of(cell), board.candidates(cell));
        all.extend_from_within(..);
        for subset in &mut all[without..] {
            subset.cells |= only;
            subset.size += 1;
            subset.digits |= digits;
        }
    }
}

// Wording

fn introduce<'a>(
    words: &Words,
    sets: impl Iterator<Item = &'a AlmostLockedSet>,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    f.write_str("Each of these sets of cells has one digit too many, so it will lack just one")?;
    for (index, set) in sets.enumerate() {
        let (lead, cells) = (if index == 0 { ":" } else { ";" }, all_of(&set.cells));
        write!(f, "{lead} {} is {cells}, with {}", letter(index), words.all_digits(set.digits))?;
    }
    f.write_str(". ")
}

fn say_trapped(
    words: &Words,
    digits: DigitSet,
    homes: impl Display,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    let each = if digits.single().is_some() { "" } else { "each of " };
    let it = digits.single().map_or("that digit", |digit| words.digit(digit));
    let digits = words.all_digits(digits);
    write!(
        f,
        "So {each}{digits} is in {homes}, and a cell that sees all its places there is not {it}."
    )
}

/// `A` to `Z`, then `A2` and so on.
fn letter(index: usize) -> impl Display {
    from_fn(move |f| {
        char::from(b'A' + (index % 26) as u8).fmt(f)?;
        if index < 26 { Ok(()) } else { (index / 26 + 1).fmt(f) }
    })
}

// Check

impl AlmostLockedSet {
    pub(super) fn check(&self, grid: &CheckerGrid) -> Result<(), Fault> {
        let (count, mut digits) = (distinct(&self.cells)?.len(), DigitSet::EMPTY);
        for (index, &cell) in self.cells.iter().enumerate() {
            digits |= grid.candidates(cell)?;
            let sees_all = self.cells[..index].iter().all(|&other| grid.sees(cell, other));
            require!(sees_all, "{cell} does not see the rest of its set");
        }
        require!(digits == self.digits, "a set's digits are not the candidates of its cells");
        require!(digits.len() == count + 1, "a set has {count} cells and {} digits", digits.len());
        Ok(())
    }

    pub(super) fn places(&self, digit: Digit, grid: &CheckerGrid) -> CellNames {
        self.cells.iter().copied().filter(|&cell| grid.has(cell, digit)).collect()
    }

    /// The candidates that are false if the set has all of `digits`.
    pub(super) fn clashes(&self, digits: DigitSet, grid: &CheckerGrid) -> BTreeSet<Candidate> {
        let of = |digit| grid.seeing_all(&self.places(digit, grid), digit);
        digits.iter().flat_map(of).collect()
    }
}
