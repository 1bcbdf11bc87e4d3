//! Outcomes that come in any order, and leave in the order of their puzzles.

use std::collections::VecDeque;

use crate::Outcome;

/// A puzzle's place in the queue.
#[derive(Clone, Copy, Default)]
pub(crate) struct Ticket(usize);

#[derive(Default)]
pub(crate) struct Tickets {
    /// `None` while a puzzle is being solved.
    outcomes: VecDeque<Option<Outcome>>,
    /// The number of the oldest ticket. Numbers wrap around.
    oldest: usize,
    /// At least this many of the oldest are redeemed.
    ready: usize,
}

impl Tickets {
    #[inline]
    pub(crate) fn issue(&mut self) -> Ticket {
        let ticket = Ticket(self.oldest.wrapping_add(self.outcomes.len()));
        self.outcomes.push_back(None);
        ticket
    }

    #[inline(always)]
    pub(crate) fn redeem(&mut self, ticket: Ticket, outcome: Outcome) {
        self.outcomes[ticket.0.wrapping_sub(self.oldest)] = Some(outcome);
    }

    pub(crate) fn len(&self) -> usize {
        self.outcomes.len()
    }

    /// How many of the oldest tickets are redeemed.
    #[inline]
    pub(crate) fn ready(&mut self) -> usize {
        while let Some(Some(_)) = self.outcomes.get(self.ready) {
            self.ready += 1;
        }
        self.ready
    }

    #[inline]
    pub(crate) fn oldest_is_open(&self) -> bool {
        matches!(self.outcomes.front(), Some(None))
    }

    /// The outcome of the oldest ticket, which must not be open.
    #[inline]
    pub(crate) fn pop(&mut self) -> Option<Outcome> {
        debug_assert!(!self.oldest_is_open());
        self.oldest = self.oldest.wrapping_add(1);
        self.ready = self.ready.saturating_sub(1);
        self.outcomes.pop_front()?
    }
}
