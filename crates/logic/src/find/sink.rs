//! Where finders report.

use clewdoku_core::{DigitSet, GaveUp, Meter};

use super::{BoardWidth, Changes, Memo};
use crate::Technique;
use crate::reasoning::board::{Bitboard, Board, Cells, Effect};
use crate::techniques::Evidence;

/// Why a finder ends early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    /// The receiver has what it wants.
    Enough,
    GaveUp(GaveUp),
}

impl From<GaveUp> for Stop {
    fn from(why: GaveUp) -> Stop {
        Stop::GaveUp(why)
    }
}

/// `Ok` to go on.
pub(crate) type Flow = Result<(), Stop>;

/// How much the receiver wants. A finder may always report more, and may use this to search less.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    /// The simplest step alone.
    Simplest,
    /// For each candidate that can be placed or removed, some step that does it, in any order.
    AllConclusions,
    /// Every step that does something which no one simpler step does.
    AllSteps,
}

/// Takes a step's effect, and a function that builds its evidence, which is often not needed.
type Receiver<'a, C> = dyn FnMut(&Effect<C>, &dyn Fn() -> Evidence) -> Flow + 'a;

/// Takes the steps that a finder reports, and lends it a meter and a cache.
pub(crate) struct Sink<'a, C: Cells = Bitboard> {
    pub(crate) wanted: Wanted,
    /// What has changed since this finder last found nothing. It may skip the other digits and
    /// houses.
    pub(crate) changes: Changes<C>,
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
    pub(crate) fn digits_with_eliminations(&mut self, board: &Board) -> Result<DigitSet, GaveUp> {
        self.memo.digits_with_eliminations(board, self.changes.digits, self.meter)
    }
}

impl<C: BoardWidth> Board<'_, C> {
    /// Shows a technique's steps to `receiver`, until it has enough.
    pub(crate) fn find(
        &self,
        technique: Technique,
        wanted: Wanted,
        meter: &mut Meter,
        receiver: impl FnMut(&Effect<C>, &dyn Fn() -> Evidence) -> Flow,
    ) -> Result<(), GaveUp> {
        let (changes, memo) = (Changes::everywhere(self), Memo::default());
        self.find_among(technique, changes, &memo, wanted, meter, receiver)
    }

    /// Like [`Board::find`], for a caller who knows that every step touches `changes`.
    pub(crate) fn find_among(
        &self,
        technique: Technique,
        changes: Changes<C>,
        memo: &Memo,
        wanted: Wanted,
        meter: &mut Meter,
        mut receiver: impl FnMut(&Effect<C>, &dyn Fn() -> Evidence) -> Flow,
    ) -> Result<(), GaveUp> {
        let Some(find) = C::pick(technique.finder()) else { return Ok(()) };
        meter.spend()?;
        match find(self, &mut Sink { wanted, changes, memo, meter, receiver: &mut receiver }) {
            Ok(()) | Err(Stop::Enough) => Ok(()),
            Err(Stop::GaveUp(why)) => Err(why),
        }
    }
}
