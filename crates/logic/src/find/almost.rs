//! Almost locked sets: N cells of a house with N + 1 candidates between them. Such a set can lack
//! only one of its digits. A cell with two candidates is the smallest.

use clewdoku_core::{Digit, DigitSet, GaveUp, Meter};

use crate::board::{Bitboard, Board, CandidateSet, Cells};
use crate::evidence::als::AlmostLockedSet;

/// An almost locked set on the board.
pub(super) struct Set {
    pub(super) cells: Bitboard,
    pub(super) size: usize,
    pub(super) digits: DigitSet,
    /// For each of its digits, the candidates that fall if the set has that digit.
    pub(super) seen: CandidateSet,
    /// The digits that have any. No other can link the set or conclude from it.
    pub(super) seen_digits: DigitSet,
}

impl Set {
    fn new(board: &Board, Subset { cells, size, digits }: Subset) -> Set {
        let (mut seen, mut seen_digits) = (CandidateSet::EMPTY, DigitSet::EMPTY);
        for digit in digits {
            seen[digit] = board.seeing_all(cells & board.places(digit), board.places(digit));
            if !seen[digit].is_empty() {
                seen_digits.insert(digit);
            }
        }
        Set { cells, size, digits, seen, seen_digits }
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
pub(super) fn sets(board: &Board, meter: &mut Meter) -> Result<Vec<Set>, GaveUp> {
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
    Ok(found.into_iter().map(|subset| Set::new(board, subset)).collect())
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
