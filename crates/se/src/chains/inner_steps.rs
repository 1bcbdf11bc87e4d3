//! The steps of an inner search, reduced to what the closure around it needs. They depend only on
//! the board that was searched, so one list serves every closure that arrives there.

use std::hash::{DefaultHasher, Hasher};

use super::literal::Literal;
use super::ranking::Verdict;
use crate::bits::Bits;
use crate::board::Board;
use crate::layout::{Candidate, Group};

/// What an inner step adds to the complexity of a step that rests on it, counted once however often
/// it is used.
#[derive(Clone, Copy)]
pub(super) struct InnerCost {
    /// A hash of its literals, branch by branch. Steps with the same literals count as the same.
    pub(super) identity: u64,
    pub(super) complexity: u32,
}

pub(super) struct InnerStep<'a> {
    pub(super) inner_cost: InnerCost,
    pub(super) removals: &'a [Candidate],
    /// The groups that it relies on. Their lost members are its premises.
    pub(super) reasons: &'a [Group],
}

/// Steps, best first.
#[derive(Default)]
pub(super) struct InnerSteps {
    /// Each step's cost, and where its removals and its reasons end.
    steps: Vec<(InnerCost, [u32; 2])>,
    removals: Vec<Candidate>,
    reasons: Vec<Group>,
}

impl InnerSteps {
    /// Adds a step, whose proof `describe` writes to a [`Description`].
    pub(super) fn push(
        &mut self,
        board: &Board,
        verdict: &Verdict,
        complexity: u32,
        describe: impl FnOnce(&mut Description),
    ) {
        verdict.removals(board, &mut self.removals);
        let mut description = Description {
            hasher: DefaultHasher::new(),
            known: Bits::EMPTY,
            reasons: &mut self.reasons,
        };
        describe(&mut description);
        let inner_cost = InnerCost { identity: description.hasher.finish(), complexity };
        self.steps.push((inner_cost, [self.removals.len() as u32, self.reasons.len() as u32]));
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = InnerStep<'_>> {
        self.steps.iter().scan([0, 0], |starts, &(inner_cost, ends)| {
            let [removals, reasons] = [0, 1].map(|i| starts[i] as usize..ends[i] as usize);
            *starts = ends;
            Some(InnerStep {
                inner_cost,
                removals: &self.removals[removals],
                reasons: &self.reasons[reasons],
            })
        })
    }

    /// The bytes that it holds on the heap.
    pub(super) fn heap_bytes(&self) -> usize {
        self.steps.capacity() * size_of::<(InnerCost, [u32; 2])>()
            + self.removals.capacity() * size_of::<Candidate>()
            + self.reasons.capacity() * size_of::<Group>()
    }
}

pub(super) struct Description<'a> {
    hasher: DefaultHasher,
    known: Bits<{ Group::COUNT.div_ceil(64) }>,
    reasons: &'a mut Vec<Group>,
}

impl Description<'_> {
    pub(super) fn literal(&mut self, literal: Literal) {
        self.hasher.write_u16(literal.index() as u16);
    }

    pub(super) fn end_branch(&mut self) {
        self.hasher.write_u16(u16::MAX);
    }

    pub(super) fn reason(&mut self, reason: Group) {
        if self.known.insert_new(reason.index()) {
            self.reasons.push(reason);
        }
    }
}
