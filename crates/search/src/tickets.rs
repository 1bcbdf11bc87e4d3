//! Outcomes that come in any order, and leave in the order of their puzzles.

use std::collections::VecDeque;

use clewdoku_core::GaveUp;

use crate::Outcome;
use crate::lanes::Packed;

/// A puzzle's number in the queue. Numbers wrap around.
#[derive(Clone, Copy, Default)]
pub(crate) struct Ticket(usize);

/// A puzzle's place in the queue. Thousands wait at a time, so it is kept small.
#[derive(Clone, Copy, Default)]
pub(crate) struct Slot {
    pub(crate) state: State,
    /// The givens while it is open, and then the solution.
    pub(crate) grid: Packed,
}

/// An [`Outcome`] without its grid, or the reason why the slot has none.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum State {
    #[default]
    Open,
    Unique,
    Multiple,
    Solved,
    NoSolution,
    GaveUp(GaveUp),
    /// The puzzle is not for lanes, and its outcome waits beside the slots.
    Aside,
}

impl Slot {
    /// The slot for an outcome of a classic puzzle.
    pub(crate) fn of(outcome: &Outcome) -> Slot {
        let state = match outcome {
            Outcome::Unique(_) => State::Unique,
            Outcome::Multiple(_) => State::Multiple,
            Outcome::Solved(_) => State::Solved,
            Outcome::NoSolution => State::NoSolution,
            Outcome::GaveUp(why) => State::GaveUp(*why),
        };
        let values = outcome.solution().and_then(|solution| solution.values().as_array::<81>());
        Slot { state, grid: values.map(Packed::new).unwrap_or_default() }
    }
}

#[derive(Default)]
pub(crate) struct Tickets {
    /// A ring, by ticket. Its length is a power of two.
    slots: Vec<Slot>,
    aside: VecDeque<Outcome>,
    oldest: usize,
    len: usize,
    /// At least this many of the oldest are no longer open.
    ready: usize,
}

impl Tickets {
    /// Adds a slot, for the caller to fill.
    #[inline]
    pub(crate) fn issue(&mut self) -> Ticket {
        if self.len == self.slots.len() {
            self.grow();
        }
        self.len += 1;
        self.nth(self.len - 1)
    }

    /// Adds an outcome that is already known.
    pub(crate) fn push(&mut self, outcome: Outcome) {
        let ticket = self.issue();
        self.slot(ticket).state = State::Aside;
        self.aside.push_back(outcome);
    }

    /// The same for a classic puzzle, whose outcome fits a slot.
    pub(crate) fn push_classic(&mut self, outcome: &Outcome) {
        let ticket = self.issue();
        *self.slot(ticket) = Slot::of(outcome);
    }

    #[inline(always)]
    pub(crate) fn slot(&mut self, ticket: Ticket) -> &mut Slot {
        let mask = self.slots.len() - 1;
        &mut self.slots[ticket.0 & mask]
    }

    pub(crate) fn len(&self) -> usize {
        self.len
    }

    /// How many of the oldest slots have their outcome.
    #[inline]
    pub(crate) fn ready(&mut self) -> usize {
        while self.ready < self.len && self.slot(self.nth(self.ready)).state != State::Open {
            self.ready += 1;
        }
        self.ready
    }

    #[inline(always)]
    pub(crate) fn has_ready(&mut self) -> bool {
        self.ready > 0 || self.ready() > 0
    }

    /// The oldest outcome, if that is [ready](Tickets::ready).
    // In a function of its own, a solution is unpacked straight into the caller's place for it.
    #[inline(never)]
    pub(crate) fn pop(&mut self) -> Option<Outcome> {
        let Slot { state, grid } = self.pop_slot()?;
        match *state {
            state @ (State::Unique | State::Multiple | State::Solved) => {
                let solution = grid.unpack();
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

    /// The oldest solution and whether it is one of several, if the oldest slot has one.
    #[inline(always)]
    pub(crate) fn pop_solved(&mut self) -> Option<(&Packed, bool)> {
        let is_multiple = match self.slot(self.nth(0)).state {
            State::Unique | State::Solved => false,
            State::Multiple => true,
            _ => return None,
        };
        Some((&self.pop_slot()?.grid, is_multiple))
    }

    #[inline(always)]
    fn pop_slot(&mut self) -> Option<&mut Slot> {
        self.ready = self.ready.checked_sub(1)?;
        let ticket = self.nth(0);
        (self.oldest, self.len) = (self.oldest.wrapping_add(1), self.len - 1);
        Some(self.slot(ticket))
    }

    #[inline(always)]
    fn nth(&self, age: usize) -> Ticket {
        Ticket(self.oldest.wrapping_add(age))
    }

    /// A ring that is laid out twice still has each slot where its ticket points.
    #[cold]
    fn grow(&mut self) {
        if self.slots.is_empty() {
            self.slots.push(Slot::default());
        } else {
            self.slots.extend_from_within(..);
        }
    }
}
