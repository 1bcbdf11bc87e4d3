//! The state of the search, with the cause of each placement and elimination.
//!
//! A *level* is a number of guesses. What holds at level 0 follows from the puzzle.

use super::cover::{Candidate, Choice, Cover};
use super::nogoods::Nogoods;

const UNPLACED: u16 = u16::MAX;

/// Why a candidate is gone.
#[derive(Clone, Copy)]
pub(super) enum Cause {
    /// This one was placed, and they share a choice.
    Rival(Candidate),
    /// The rest of a nogood was placed.
    Nogood { start: u32, level: u16 },
    /// The first so many guesses leave it no solution that is still to be found.
    Guesses(u16),
}

#[derive(Clone, Copy)]
pub(super) enum Conflict {
    Empty(Choice),
    Nogood(u32),
}

pub(super) struct Board {
    cover: Cover,
    /// For each choice, a bit for each candidate that is left.
    options: Vec<u32>,
    /// The options before each guess, one copy after another.
    saved: Vec<u32>,
    placements: Vec<Candidate>,
    /// Where each guess stands among the placements.
    guesses: Vec<usize>,
    /// How many placements the nogoods have heard of.
    watched: usize,
    /// For each candidate: its level and the choice that forced it, if it is placed, and its cause,
    /// if it is gone.
    levels: Vec<u16>,
    forced_by: Vec<Option<Choice>>,
    causes: Vec<Cause>,
    /// The choices that have come down to one option, or none. The first `narrow_count` are in use.
    narrow: Vec<Choice>,
    narrow_count: usize,
}

impl Board {
    pub(super) fn new(cover: Cover) -> Board {
        let (choices, count) = (0..cover.choice_count() as Choice, cover.candidate_count());
        let mut narrow = Vec::from_iter(choices.clone().filter(|&it| cover.members(it).len() < 2));
        let narrow_count = narrow.len();
        // A choice is listed at one option and at none, and a write may go just past the list.
        narrow.resize(2 * choices.len() + 1, 0);
        Board {
            options: choices.map(|choice| (1 << cover.members(choice).len()) - 1).collect(),
            cover,
            saved: Vec::new(),
            placements: Vec::new(),
            guesses: Vec::new(),
            watched: 0,
            levels: vec![UNPLACED; count],
            forced_by: vec![None; count],
            causes: vec![Cause::Guesses(0); count],
            narrow,
            narrow_count,
        }
    }

    pub(super) fn cover(&self) -> &Cover {
        &self.cover
    }

    pub(super) fn options(&self) -> &[u32] {
        &self.options
    }

    pub(super) fn placements(&self) -> &[Candidate] {
        &self.placements
    }

    pub(super) fn guesses(&self) -> impl Iterator<Item = Candidate> {
        self.guesses.iter().map(|&at| self.placements[at])
    }

    pub(super) fn level(&self) -> usize {
        self.guesses.len()
    }

    pub(super) fn level_of(&self, placed: Candidate) -> usize {
        self.levels[usize::from(placed)].into()
    }

    /// `None` for a guess.
    pub(super) fn forced_by(&self, placed: Candidate) -> Option<Choice> {
        self.forced_by[usize::from(placed)]
    }

    #[inline]
    pub(super) fn is_placed(&self, candidate: Candidate) -> bool {
        self.levels[usize::from(candidate)] != UNPLACED
    }

    #[inline]
    pub(super) fn is_gone(&self, candidate: Candidate) -> bool {
        let [seat, ..] = self.cover.seats(candidate);
        self.options[usize::from(seat.choice)] & seat.bit() == 0
    }

    /// What is left to a choice.
    pub(super) fn candidates(&self, choice: Choice) -> impl Iterator<Item = Candidate> {
        self.cover.members(choice).iter().copied().filter(|&candidate| !self.is_gone(candidate))
    }

    /// The next placement that the nogoods have not heard of.
    pub(super) fn next_unwatched(&mut self) -> Option<Candidate> {
        self.placements.get(self.watched).copied().inspect(|_| self.watched += 1)
    }

    pub(super) fn guess(&mut self, candidate: Candidate) {
        self.saved.extend_from_slice(&self.options);
        self.guesses.push(self.placements.len());
        self.place(candidate, None);
    }

    /// Takes back all but the first `level` guesses, and what followed from them.
    pub(super) fn wind_back(&mut self, level: usize) {
        let Some(&end) = self.guesses.get(level) else { return };
        let width = self.options.len();
        self.options.copy_from_slice(&self.saved[level * width..][..width]);
        self.saved.truncate(level * width);
        self.guesses.truncate(level);
        self.placements.drain(end..).for_each(|placed| self.levels[usize::from(placed)] = UNPLACED);
        (self.watched, self.narrow_count) = (end, 0);
    }

    /// Makes each choice that has one option left, until there is none.
    #[inline]
    pub(super) fn place_singles(&mut self) -> Result<(), Conflict> {
        let mut next = 0;
        while next < self.narrow_count {
            let choice = self.narrow[next];
            next += 1;
            let candidate = match self.options[usize::from(choice)] {
                0 => return Err(Conflict::Empty(choice)),
                option => self.cover.first(choice, option),
            };
            if !self.is_placed(candidate) {
                self.place(candidate, Some(choice));
            }
        }
        self.narrow_count = 0;
        Ok(())
    }

    fn place(&mut self, candidate: Candidate, forced_by: Option<Choice>) {
        self.levels[usize::from(candidate)] = self.level() as u16;
        self.forced_by[usize::from(candidate)] = forced_by;
        self.placements.push(candidate);
        for seat in self.cover.seats(candidate) {
            let (choice, bit) = (seat.choice, seat.bit());
            let mut rivals = self.options[usize::from(choice)] & !bit;
            // This keeps the choice, which is now made, from being listed as narrow.
            self.options[usize::from(choice)] = u32::MAX;
            while rivals != 0 {
                self.eliminate(self.cover.first(choice, rivals), Cause::Rival(candidate));
                rivals &= rivals - 1;
            }
            self.options[usize::from(choice)] = bit;
        }
    }

    #[inline(always)]
    pub(super) fn eliminate(&mut self, candidate: Candidate, cause: Cause) {
        self.causes[usize::from(candidate)] = cause;
        let mut count = self.narrow_count;
        for seat in self.cover.seats(candidate) {
            let options = &mut self.options[usize::from(seat.choice)];
            *options ^= seat.bit();
            // A branch here could not be predicted.
            self.narrow[count] = seat.choice;
            count += usize::from(*options & options.wrapping_sub(1) == 0);
        }
        self.narrow_count = count;
    }

    /// Adds the placements that have eliminated a choice's candidates.
    pub(super) fn explain(&self, choice: Choice, nogoods: &Nogoods, reasons: &mut Vec<Candidate>) {
        for &gone in self.cover.members(choice).iter().filter(|&&it| !self.is_placed(it)) {
            match self.causes[usize::from(gone)] {
                Cause::Rival(placed) => reasons.push(placed),
                Cause::Nogood { start, .. } => {
                    reasons.extend(nogoods.get(start).iter().filter(|&&placed| placed != gone));
                }
                Cause::Guesses(count) => reasons.extend(self.guesses().take(count.into())),
            }
        }
    }

    /// Blames the guesses for what nogoods have eliminated, so that any nogood can be dropped.
    pub(super) fn forget_nogoods(&mut self) {
        for cause in &mut self.causes {
            if let Cause::Nogood { level, .. } = *cause {
                *cause = Cause::Guesses(level);
            }
        }
    }
}
