//! Outcomes that come in any order, and leave in the order of their puzzles.

use std::collections::VecDeque;

use clewdoku_core::GaveUp;

use crate::Outcome;
use crate::lanes::Packed;

/// A puzzle's number in the queue. Numbers wrap around.
#[derive(Clone, Copy, Default)]
pub(crate) struct Ticket(usize);

/// An [`Outcome`] without its grid, or the reason why there is none.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum State {
    Open,
    Unique,
    Solved,
    Multiple,
    NoSolution,
    GaveUp(GaveUp),
    /// The puzzle is not for lanes, and its outcome waits beside the rings.
    Aside,
}

/// Thousands wait at a time, so each is kept small.
#[derive(Default)]
pub(crate) struct Tickets {
    /// Two rings, by ticket. Their length is a power of two.
    states: Vec<State>,
    /// The givens while the ticket is open, and then the solution.
    grids: Vec<Packed>,
    aside: VecDeque<Outcome>,
    oldest: usize,
    len: usize,
    /// At least this many of the oldest are no longer open.
    ready: usize,
}

impl Tickets {
    /// Adds an open ticket, whose grid is for the caller to fill.
    #[inline(always)]
    pub(crate) fn issue(&mut self) -> Ticket {
        if self.len == self.states.len() {
            self.grow();
        }
        let ticket = self.nth(self.len);
        self.len += 1;
        *self.state(ticket) = State::Open;
        ticket
    }

    /// Adds an outcome that is already known.
    pub(crate) fn push(&mut self, outcome: Outcome) {
        let ticket = self.issue();
        *self.state(ticket) = State::Aside;
        self.aside.push_back(outcome);
    }

    /// Closes the ticket of a classic puzzle.
    pub(crate) fn settle(&mut self, ticket: Ticket, outcome: &Outcome) {
        *self.state(ticket) = match outcome {
            Outcome::Unique(_) => State::Unique,
            Outcome::Multiple(_) => State::Multiple,
            Outcome::Solved(_) => State::Solved,
            Outcome::NoSolution => State::NoSolution,
            Outcome::GaveUp(why) => State::GaveUp(*why),
        };
        let values = outcome.solution().and_then(|solution| solution.values().as_array::<81>());
        *self.grid(ticket) = values.map(Packed::new).unwrap_or_default();
    }

    #[inline(always)]
    pub(crate) fn state(&mut self, ticket: Ticket) -> &mut State {
        in_ring(&mut self.states, ticket)
    }

    #[inline(always)]
    pub(crate) fn grid(&mut self, ticket: Ticket) -> &mut Packed {
        in_ring(&mut self.grids, ticket)
    }

    pub(crate) fn len(&self) -> usize {
        self.len
    }

    /// How many of the oldest tickets have their outcome.
    #[inline]
    pub(crate) fn ready(&mut self) -> usize {
        let mut ready = self.ready;
        while ready < self.len && !matches!(self.state(self.nth(ready)), State::Open) {
            ready += 1;
        }
        self.ready = ready;
        ready
    }

    #[inline(always)]
    pub(crate) fn has_ready(&mut self) -> bool {
        self.ready > 0 || self.ready() > 0
    }

    /// The oldest outcome, if that is [ready](Tickets::ready).
    // In a function of its own, a solution is unpacked straight into the caller's place for it.
    #[inline(never)]
    pub(crate) fn pop(&mut self) -> Option<Outcome> {
        let ticket = self.pop_ticket()?;
        match *self.state(ticket) {
            state @ (State::Unique | State::Multiple | State::Solved) => {
                let solution = self.grid(ticket).unpack();
                Some(match state {
                    State::Unique => Outcome::Unique(solution),
                    State::Multiple => Outcome::Multiple(solution),
                    _ => Outcome::Solved(solution),
                })
            }
            State::NoSolution => Some(Outcome::NoSolution),
            State::GaveUp(why) => Some(Outcome::GaveUp(why)),
            State::Aside => self.aside.pop_front(),
            State::Open => None,
        }
    }

    /// The oldest solution and whether it is one of several, if the oldest ticket has one.
    #[inline(always)]
    pub(crate) fn pop_solved(&mut self) -> Option<(&Packed, bool)> {
        let is_multiple = match self.state(self.nth(0)) {
            State::Unique | State::Solved => false,
            State::Multiple => true,
            _ => return None,
        };
        let ticket = self.pop_ticket()?;
        Some((self.grid(ticket), is_multiple))
    }

    #[inline(always)]
    fn pop_ticket(&mut self) -> Option<Ticket> {
        self.ready = self.ready.checked_sub(1)?;
        let ticket = self.nth(0);
        (self.oldest, self.len) = (self.oldest.wrapping_add(1), self.len - 1);
        Some(ticket)
    }

    #[inline(always)]
    fn nth(&self, age: usize) -> Ticket {
        Ticket(self.oldest.wrapping_add(age))
    }

    /// A ring that is laid out twice still has each entry where its ticket points.
    #[cold]
    fn grow(&mut self) {
        if self.states.is_empty() {
            (self.states, self.grids) = (vec![State::Open], vec![Packed::default()]);
        } else {
            self.states.extend_from_within(..);
            self.grids.extend_from_within(..);
        }
    }
}

#[inline(always)]
fn in_ring<T>(ring: &mut [T], ticket: Ticket) -> &mut T {
    &mut ring[ticket.0 & (ring.len() - 1)]
}
