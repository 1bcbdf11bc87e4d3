//! Growing a closure to its end. In the higher modes, one that stalls is extended by all the steps
//! of the first source that has any, found on what the closure has left of the board.

use clewdoku_core::GaveUp;

use super::closure::Closure;
use super::literal::Literal;
use super::{Chains, Mode};
use crate::board::Board;
use crate::changes::Changes;
use crate::layout::CandidateSet;
use crate::patterns::intersections;
use crate::patterns::sets::{self, Family};

/// Where and how the closures of one search grow.
#[derive(Clone, Copy)]
pub(super) struct ClosureContext<'a, 'm> {
    pub(super) chains: &'a Chains<'m>,
    pub(super) board: &'a Board,
    pub(super) mode: Mode,
}

impl ClosureContext<'_, '_> {
    /// `bound` is a complexity above which steps are of no interest.
    pub(super) fn grow(
        &self,
        closure: &mut Closure,
        root: Literal,
        bound: Option<u32>,
    ) -> Result<(), GaveUp> {
        // A child is larger than its parent, and a step has another branch. But an extension can
        // hang a small node on old premises at any time, so then no bound holds.
        let bound = bound.filter(|_| !self.mode.extends());
        closure.start(root, bound.map_or(u16::MAX, |bound| bound as u16 - 1));
        let mut rest = self.board.clone();
        while closure.expand(self.mode, self.board, &mut rest) && self.mode.extends() {
            self.extend(closure, &rest)?;
            if !closure.is_waiting() {
                break;
            }
        }
        Ok(())
    }

    fn extend(&self, closure: &mut Closure, rest: &Board) -> Result<(), GaveUp> {
        intersections::find(rest, |found| {
            closure.deduce(found.removals(rest), found.premises(self.board), None);
            None::<()>
        });
        for family in Mode::PAIRS {
            if !closure.is_waiting() {
                self.add_pairs(closure, rest, family);
            }
        }
        for &search in self.mode.inner_searches() {
            if !closure.is_waiting() {
                for step in self.chains.all(rest, search)?.iter() {
                    let lost =
                        step.reasons.iter().flat_map(|&g| g.members(self.board[g] - rest[g]));
                    closure.deduce(step.removals.iter().copied(), lost, Some(step.inner_cost));
                }
            }
        }
        Ok(())
    }

    fn add_pairs(&self, closure: &mut Closure, rest: &Board, family: Family) {
        sets::find(rest, Changes::ALL, family, 2, |pair| {
            let removals = CandidateSet::from_iter(pair.removals(rest)).iter();
            let premises = pair.premises(self.board);
            // The premises of a hidden pair go by cell, not digit by digit.
            match family {
                Family::Hidden => {
                    closure.deduce(removals, CandidateSet::from_iter(premises).iter(), None)
                }
                Family::Naked | Family::Fish => closure.deduce(removals, premises, None),
            }
            None::<()>
        });
    }
}
