//! Wings: a choice of two, each side of which leaves a cell with the same one digit.
//!
//! In an XY-wing the choice is a cell, the pivot. In an XYZ-wing the pivot may also be that digit
//! itself. In a W-wing the choice is a conjugate pair.

use clewdoku_core::{Cell, Digit};

use super::conjugate::Pair;
use super::{Flow, Sink};
use crate::board::{Bitboard, Board, CandidateSet, Cells, Effect};
use crate::evidence::wing::{Pincer, WWing, Wing};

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
