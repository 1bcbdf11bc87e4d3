//! Wings: a choice of two, each side of which leaves a cell with the same one digit.
//!
//! In an XY-wing the choice is a cell, the pivot. In an XYZ-wing the pivot may also be that digit
//! itself. In a W-wing the choice is a conjugate pair.

use std::fmt::{self, Formatter};

use clewdoku_core::{Cell, Coordinates, Digit, DigitSet};
use serde::{Deserialize, Serialize};

use super::conjugate::{ConjugatePair, Pair};
use crate::find::{Flow, Sink};
use crate::reasoning::board::{Bitboard, Board, CandidateSet, Cells, Effect};
use crate::step::Pattern;
use crate::verify::{Check, CheckerGrid, Fault, Proven, distinct, require, require_technique};
use crate::wording::{Say, Words, one_of};
use crate::{Highlights, Part, Role, Technique};

// Evidence

/// `pivot` has `pivot_digits`. Each but `digit` would leave one of the `pincers` only `digit`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Wing {
    digit: Digit,
    pivot: Coordinates,
    pivot_digits: DigitSet,
    pincers: [Pincer; 2],
}

/// A cell that sees the pivot, and has only the wing's digit and `other`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Pincer {
    cell: Coordinates,
    other: Digit,
}

/// Both `cells` have only `digit` and `other`. Each sees its own end of `pair`, a pair of `other`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct WWing {
    digit: Digit,
    other: Digit,
    cells: [Coordinates; 2],
    pair: ConjugatePair,
}

// Finder

pub(crate) fn xy_wing(board: &Board, sink: &mut Sink) -> Flow {
    let bivalue = board.cells_with::<2>();
    for pivot in bivalue.iter() {
        let (digits, near) = (board.candidates(pivot), bivalue & board.peers(pivot));
        // A pincer has one of the pivot's digits, and the two have their other digit in common.
        let beside = |digit| board.candidates_in(near & board.places(digit));
        for digit in digits.iter().fold(board.shape().digits() - digits, |all, d| all & beside(d)) {
            pincers(board, sink, pivot, digit, near)?;
        }
    }
    Ok(())
}

pub(crate) fn xyz_wing(board: &Board, sink: &mut Sink) -> Flow {
    let bivalue = board.cells_with::<2>();
    for pivot in board.cells_with::<3>().iter() {
        for digit in board.candidates(pivot) {
            pincers(board, sink, pivot, digit, bivalue & board.peers(pivot))?;
        }
    }
    Ok(())
}

/// Reports the wings on `digit` whose pincers are among `near`, the pivot's peers of two digits.
fn pincers(board: &Board, sink: &mut Sink, pivot: Cell, digit: Digit, near: Bitboard) -> Flow {
    let (places, pivot_digits) = (board.places(digit), board.candidates(pivot));
    let mut others = (pivot_digits - digit.into()).iter();
    let (Some(x), Some(y)) = (others.next(), others.next()) else { return Ok(()) };
    let exposed = if places.contains(pivot) { places & board.peers(pivot) } else { places };
    for a in (near & places & board.places(x)).iter() {
        for b in (near & places & board.places(y)).iter() {
            let victims = exposed & board.peers(a) & board.peers(b);
            if victims.is_empty() {
                continue;
            }
            let pincer = |(cell, other)| Pincer { cell: board.name(cell), other };
            sink.report(Effect::removing(CandidateSet::of(victims, digit)), || Wing {
                digit,
                pivot: board.name(pivot),
                pivot_digits,
                pincers: [(a, x), (b, y)].map(pincer),
            })?;
        }
    }
    Ok(())
}

pub(crate) fn w_wing(board: &Board, sink: &mut Sink) -> Flow {
    let mut later = board.cells_with::<2>();
    for a in later.iter() {
        later -= Bitboard::of(a);
        let mut digits = board.candidates(a).iter();
        let (Some(x), Some(y)) = (digits.next(), digits.next()) else { continue };
        for b in (later & board.places(x) & board.places(y)).iter() {
            for (digit, other) in [(x, y), (y, x)] {
                let victims = board.places(digit) & board.peers(a) & board.peers(b);
                if !victims.is_empty()
                    && let Some(pair) = bridge(board, other, [a, b])
                {
                    sink.report(Effect::removing(CandidateSet::of(victims, digit)), || WWing {
                        digit,
                        other,
                        cells: [board.name(a), board.name(b)],
                        pair: pair.evidence(board),
                    })?;
                }
            }
        }
    }
    Ok(())
}

/// A pair of `digit` in two other cells, of which one sees `a` and one `b`.
fn bridge(board: &Board, digit: Digit, [a, b]: [Cell; 2]) -> Option<Pair> {
    let starts = (board.places(digit) & board.peers(a)) - Bitboard::of(b);
    let mut pairs = starts.iter().flat_map(|near| Pair::starting(board, digit, near));
    pairs.find(|pair| pair.far != a && board.peers(b).contains(pair.far))
}

// Picture and wording

impl Pattern for Wing {
    fn highlight(&self, highlights: &mut Highlights) {
        highlights.digits(&[self.pivot], self.pivot_digits, Role::Special);
        for Pincer { cell, other } in self.pincers {
            highlights.digit(&[cell], self.digit, Role::Main);
            highlights.digit(&[cell], other, Role::Counter);
        }
    }

    fn parts(&self) -> &'static [Part] {
        &[
            Part::Candidates(Role::Special, "pivot"),
            Part::Candidates(Role::Main, "pincers: their shared digit"),
            Part::Candidates(Role::Counter, "pincers: the pivot's digits"),
        ]
    }
}

impl Pattern for WWing {
    fn highlight(&self, highlights: &mut Highlights) {
        highlights.digit(&self.cells, self.digit, Role::Main);
        highlights.digit(&self.cells, self.other, Role::Counter);
        highlights.digit(&self.pair.cells, self.other, Role::Special);
        self.pair.highlight_link(self.other, highlights);
    }

    fn parts(&self) -> &'static [Part] {
        &[
            Part::Candidates(Role::Main, "wings: the digit that one has"),
            Part::Candidates(Role::Counter, "wings: the linking digit"),
            Part::Candidates(Role::Special, "link"),
            Part::Houses(Role::Main, "house with two places"),
            Part::STRONG_LINKS,
        ]
    }
}

impl Say for Wing {
    fn also_called(&self) -> Option<&'static str> {
        (!self.pivot_digits.contains(self.digit)).then_some("Y-wing")
    }

    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        let (Wing { pivot, pincers: [a, b], .. }, digit) = (self, words.digit(self.digit));
        let choices = one_of(self.pivot_digits.iter().map(|digit| words.digit(digit)));
        write!(f, "Cell {pivot} is {choices}. ")?;
        for &Pincer { cell, other } in [a, b] {
            write!(f, "If it is {}, that leaves only {digit} for {cell}. ", words.digit(other))?;
        }
        let (holders, all) = match self.pivot_digits.contains(self.digit) {
            true => (vec![*pivot, a.cell, b.cell], "all three"),
            false => (vec![a.cell, b.cell], "both"),
        };
        write!(
            f,
            "So {} is {digit}, and no cell that sees {all} can be. {}",
            one_of(&holders),
            words.conclusion(),
        )
    }
}

impl Say for WWing {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        let ([a, b], [seen_by_a, seen_by_b]) = (self.cells, self.pair.cells);
        let (digit, other) = (words.digit(self.digit), words.digit(self.other));
        write!(
            f,
            "In {}. If it is in {seen_by_a}, that leaves only {digit} for {a}. If it is in \
             {seen_by_b}, that leaves only {digit} for {b}. So {a} or {b} is {digit}, and no cell \
             that sees both can be. {}",
            self.pair.choice(other),
            words.conclusion(),
        )
    }
}

// Check

impl Check for Wing {
    fn check(&self, technique: Technique, grid: &CheckerGrid) -> Result<Proven, Fault> {
        let &Wing { digit, pivot, pivot_digits, pincers: [a, b] } = self;
        require!(grid.candidates(pivot)? == pivot_digits, "{pivot} has other candidates");
        let others = DigitSet::from_iter([a.other, b.other]);
        let is_answered = others.len() == 2 && pivot_digits - digit.into() == others;
        require!(is_answered, "the pincers do not answer the two choices of {pivot}");
        check_pincer(a.cell, [digit, a.other], pivot, grid)?;
        check_pincer(b.cell, [digit, b.other], pivot, grid)?;

        let mut holders = distinct(&[a.cell, b.cell])?;
        if pivot_digits.contains(digit) {
            require_technique(technique, Technique::XyzWing)?;
            holders.insert(pivot);
        } else {
            require_technique(technique, Technique::XyWing)?;
        }
        Ok(Proven::removing(grid.seeing_all(&holders, digit)))
    }
}

impl Check for WWing {
    fn check(&self, technique: Technique, grid: &CheckerGrid) -> Result<Proven, Fault> {
        require_technique(technique, Technique::WWing)?;
        let &WWing { digit, other, cells, pair } = self;
        pair.confirm(other, grid)?;
        distinct(&[cells, pair.cells].concat())?;
        for (cell, end) in cells.into_iter().zip(pair.cells) {
            check_pincer(cell, [digit, other], end, grid)?;
        }
        Ok(Proven::removing(grid.seeing_all(&cells.into(), digit)))
    }
}

/// Confirms that `cell` has just the two digits, and sees `seen`.
fn check_pincer(
    cell: Coordinates,
    [x, y]: [Digit; 2],
    seen: Coordinates,
    grid: &CheckerGrid,
) -> Result<(), Fault> {
    let has_both = x != y && grid.candidates(cell)? == DigitSet::from_iter([x, y]);
    require!(has_both, "the candidates of {cell} are not {x} and {y}");
    require!(grid.sees(cell, seen), "{cell} does not see {seen}");
    Ok(())
}
