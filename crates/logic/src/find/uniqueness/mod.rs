//! Uniqueness: a puzzle's one solution cannot have cells, none of them given, whose digits could be
//! changed round with no harm to any house.
//!
//! That is a fact about the solution and the givens. So it holds whether those cells are blank or
//! filled, and whichever of their false candidates have been struck out.

mod rectangle;

use clewdoku_core::{Cell, Digit};

pub(super) use rectangle::Outline;
pub(crate) use rectangle::{hidden_rectangle, unique_rectangle};

use super::{Flow, Sink};
use crate::board::{Bitboard, Board, CandidateSet, Cells, Effect};
use crate::evidence::uniqueness::{AvoidableRectangle, Avoidance, Grave};

pub(crate) fn avoidable_rectangle(board: &Board, sink: &mut Sink) -> Flow {
    let all_entered = board.digits().fold(Bitboard::EMPTY, |all, digit| all | board.entered(digit));
    let mut type_2 = Vec::new();
    for digit in board.digits() {
        for opposite in board.entered(digit).iter() {
            for blank in (board.places(digit) & board.opposites(opposite)).iter() {
                let [a, b] = board.other_corners(blank, opposite);
                if !all_entered.meets(Bitboard::of(a) | Bitboard::of(b)) {
                    continue;
                }
                let entry = |cell| board.digits().find(|&d| board.entered(d).contains(cell));
                let (first, second) = ((blank, digit), (opposite, digit));
                match [entry(a), entry(b)] {
                    [Some(x), Some(y)] if x == y => {
                        let effect = Effect::removing(CandidateSet::of(Bitboard::of(blank), digit));
                        let entered = [second, (a, x), (b, x)];
                        sink.report(effect, || avoid(board, &entered, &[first], Avoidance::Type1))?;
                    }
                    [Some(x), None] => type_2.push(([second, (a, x)], [first, (b, x)])),
                    [None, Some(x)] => type_2.push(([second, (b, x)], [first, (a, x)])),
                    _ => {}
                }
            }
        }
    }
    for (entered, avoided @ [(a, x), (b, y)]) in type_2 {
        if a < b
            && let Some(extra) = (board.candidates(a) - x.into()).single()
            && board.candidates(b) == [y, extra].into_iter().collect()
            && extra != y
        {
            let victims = board.places(extra) & board.peers(a) & board.peers(b);
            let evidence = || avoid(board, &entered, &avoided, Avoidance::Type2 { extra });
            sink.report(Effect::removing(CandidateSet::of(victims, extra)), evidence)?;
        }
    }
    Ok(())
}

fn avoid(
    board: &Board,
    entered: &[(Cell, Digit)],
    avoided: &[(Cell, Digit)],
    variety: Avoidance,
) -> AvoidableRectangle {
    let [entered, avoided] = [entered, avoided].map(|corners| {
        let mut named = Vec::from_iter(corners.iter().map(|&(c, digit)| board.candidate(c, digit)));
        named.sort();
        named
    });
    AvoidableRectangle { entered, avoided, variety }
}

/// If every blank has two candidates and every digit two places in each house that lacks it, then
/// the candidates that one solution leaves over are another. So one candidate more than that is true.
pub(crate) fn bug(board: &Board, sink: &mut Sink) -> Flow {
    let others = board.cells_with::<2>();
    let Some(cell) = (board.open() - others).single() else { return Ok(()) };
    for extra in board.candidates(cell).iter().filter(|_| board.candidates(cell).len() == 3) {
        let grave = *board.all_candidates() - CandidateSet::of(Bitboard::of(cell), extra);
        let is_paired = |(_, places): (Digit, Bitboard)| {
            board.houses().iter().all(|house| matches!((places & house.cells).len(), 0 | 2))
        };
        if grave.by_digit().all(is_paired) {
            sink.report(Effect::placing(cell, extra), || Grave {
                cell: board.name(cell),
                digit: extra,
                others: board.names(others),
            })?;
        }
    }
    Ok(())
}
