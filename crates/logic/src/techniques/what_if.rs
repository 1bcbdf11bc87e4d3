//! What-if: the shortest proof by lemmas that any search finds.
//!
//! A trial that fills the grid proves nothing, since there may be other solutions. Only a refutation
//! makes a step. Every false candidate has one, and to list them would be to print the solution, so
//! this finder reports a single step.

use super::forcing::{Fact, establishing};
use super::{lemmas, pattern_net};
use crate::find::{BoardWidth, Flow, Sink};
use crate::reasoning::board::Board;

/// A proof of this many moves is not worth shortening with sets, fish and the like.
const SHORT_ENOUGH: usize = 30;

pub(crate) fn what_if<C: BoardWidth>(board: &Board<C>, sink: &mut Sink<C>) -> Flow {
    let short = lemmas::find::short_what_if(board, sink.meter)?;
    let length = short.as_ref().map_or(usize::MAX, |(_, proof)| proof.move_count());
    let is_worth_trying = length > SHORT_ENOUGH && board.clues().is_empty();
    if let Some(small) = C::as_small(board).filter(|_| is_worth_trying)
        && let Some((refuted, proof)) = pattern_net::nested::shortest(small, length, sink.meter)?
    {
        return sink.report(establishing(Fact::placed(refuted).opposite()), || proof.clone());
    }
    match short {
        Some((effect, proof)) => sink.report(effect, || proof.clone()),
        None => lemmas::find::long_what_if(board, sink),
    }
}
