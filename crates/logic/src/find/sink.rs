//! Where finders report.

use clewdoku_core::{DigitSet, GaveUp, Meter};

use super::{Lead, Memo, Width};
use crate::Technique;
use crate::board::{Bitboard, Board, Cells, Effect};
use crate::evidence::Evidence;

/// Why a finder ends early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    /// The receiver has what it wants.
    Enough,
    GaveUp(GaveUp),
}

impl From<GaveUp> for Halt {
    fn from(why: GaveUp) -> Halt {
        Halt::GaveUp(why)
    }
}

/// `Ok` to go on.
pub(crate) type Flow = Result<(), Halt>;

/// How much the receiver wants. A finder may always report more, and may use this to search less.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Appetite {
    /// The simplest step alone.
    Simplest,
    /// For each candidate that can be placed or removed, some step that does it, in any order.
    AllConclusions,
    /// Every step that does something which no one simpler step does.
    AllSteps,
}

/// Takes a step's effect, and a way to its evidence, which is often not needed.
type Receiver<'a, C> = dyn FnMut(&Effect<C>, &dyn Fn() -> Evidence) -> Flow + 'a;

/// A finder's way out, and its meter.
pub(crate) struct Sink<'a, C: Cells = Bitboard> {
    pub(crate) appetite: Appetite,
    /// A finder may pass over the digits, or the houses, that this does not touch.
    pub(crate) lead: Lead<C>,
    pub(crate) memo: &'a Memo,
    pub(crate) meter: &'a mut Meter,
    receiver: &'a mut Receiver<'a, C>,
}

impl<C: Cells> Sink<'_, C> {
    /// Reports a step. One that would change nothing is passed over.
    #[inline]
    pub(crate) fn report<E: Into<Evidence>>(
        &mut self,
        effect: Effect<C>,
        evidence: impl Fn() -> E,
    ) -> Flow {
        if effect.is_empty() { Ok(()) } else { (self.receiver)(&effect, &|| evidence().into()) }
    }
}

impl Sink<'_> {
    /// The digits on which a pattern of one digit is worth looking for.
    pub(super) fn straying_digits(&mut self, board: &Board) -> Result<DigitSet, GaveUp> {
        self.memo.straying(board, self.lead.digits, self.meter)
    }
}

impl<C: Width> Board<'_, C> {
    /// Shows a technique's steps to `receiver`, until it has enough.
    pub(crate) fn find(
        &self,
        technique: Technique,
        appetite: Appetite,
        meter: &mut Meter,
        receiver: impl FnMut(&Effect<C>, &dyn Fn() -> Evidence) -> Flow,
    ) -> Result<(), GaveUp> {
        let (lead, memo) = (Lead::everywhere(self), Memo::default());
        self.follow_lead(technique, lead, &memo, appetite, meter, receiver)
    }

    /// Like [`Board::find`], for a caller who knows that every step touches `lead`.
    pub(crate) fn follow_lead(
        &self,
        technique: Technique,
        lead: Lead<C>,
        memo: &Memo,
        appetite: Appetite,
        meter: &mut Meter,
        mut receiver: impl FnMut(&Effect<C>, &dyn Fn() -> Evidence) -> Flow,
    ) -> Result<(), GaveUp> {
        let Some(find) = C::pick(technique.finder()) else { return Ok(()) };
        meter.spend()?;
        match find(self, &mut Sink { appetite, lead, memo, meter, receiver: &mut receiver }) {
            Ok(()) | Err(Halt::Enough) => Ok(()),
            Err(Halt::GaveUp(why)) => Err(why),
        }
    }
}
