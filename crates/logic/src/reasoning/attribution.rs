//! Which technique yields a conclusion that was stated without its evidence.

use std::collections::BTreeMap;

use clewdoku_core::{Cell, Digit, GaveUp, Meter};

use crate::find::{BoardWidth, ChangeTracker, Changes, Memo, Wanted};
use crate::reasoning::board::{Board, CandidateSet, Cells, Effect, on_board};
use crate::{Claim, Level, Position, Reasoner, Technique, Techniques};

/// How a true claim follows from the position in which it is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attribution {
    /// The digit is placed already, or the candidate is gone.
    Known,
    /// It changes the position.
    New {
        /// The simplest technique that yields it in one step.
        technique: Option<Technique>,
        /// If that is no single, and easier ones up to [`Level::Master`] reach it in several steps,
        /// the hardest of those.
        indirectly: Option<Technique>,
    },
}

impl Reasoner {
    /// Attributes each claim in the position that those before it leave. They must all be true.
    pub fn attribute(
        &self,
        position: &Position,
        claims: &[Claim],
        meter: &mut Meter,
    ) -> Result<Vec<Attribution>, GaveUp> {
        on_board!(position, |board| {
            let mut search = AttributionSearch { reasoner: *self, board, found: BTreeMap::new() };
            claims.iter().map(|&claim| search.take(claim, meter)).collect()
        })
    }
}

struct AttributionSearch<'a, C: Cells> {
    reasoner: Reasoner,
    board: Board<'a, C>,
    /// All that each technique has been seen to conclude so far. A step with several eliminations is
    /// stated as several claims, and the first of them may spoil its pattern.
    found: BTreeMap<Technique, Effect<C>>,
}

impl<C: BoardWidth> AttributionSearch<'_, C> {
    fn take(&mut self, claim: Claim, meter: &mut Meter) -> Result<Attribution, GaveUp> {
        let (cell, digit) = locate(&self.board, claim);
        if !self.board.candidates(cell).contains(digit) {
            return Ok(Attribution::Known);
        }
        let effect = match claim {
            Claim::Placement(_) => Effect::placing(cell, digit),
            Claim::Elimination(_) => Effect::removing(CandidateSet::of(C::of(cell), digit)),
        };
        let technique = self.simplest(&effect, meter)?;
        let indirectly = match technique {
            Some(single) if single.is_single() => None,
            _ => self.indirectly(claim, technique, meter)?,
        };
        self.board.apply(&effect);
        Ok(Attribution::New { technique, indirectly })
    }

    fn simplest(
        &mut self,
        claimed: &Effect<C>,
        meter: &mut Meter,
    ) -> Result<Option<Technique>, GaveUp> {
        let (board, memo) = (&self.board, Memo::default());
        for technique in self.reasoner.techniques.iter() {
            let found = self.found.entry(technique).or_insert(Effect::NONE);
            // What-if refutes every false candidate, so there is no need to have it search.
            if technique == Technique::WhatIf || claimed.is_within(found) {
                return Ok(Some(technique));
            }
            let (changes, wanted) = (Changes::everywhere(board), Wanted::AllConclusions);
            board.find_among(technique, changes, &memo, wanted, meter, |effect, _| {
                found.add(effect);
                for (cell, digit) in effect.placed.iter() {
                    found.removed = found.removed | board.excluded_by(cell, digit);
                }
                Ok(())
            })?;
            if claimed.is_within(found) {
                return Ok(Some(technique));
            }
        }
        Ok(None)
    }

    /// Takes all the steps of the easiest technique before `direct`, again and again.
    fn indirectly(
        &self,
        claim: Claim,
        direct: Option<Technique>,
        meter: &mut Meter,
    ) -> Result<Option<Technique>, GaveUp> {
        let is_easier = |&technique: &Technique| direct.is_none_or(|direct| technique < direct);
        let tried = Techniques::up_to(Level::Master).iter().filter(is_easier);
        let (easier, mut board) = (self.reasoner.within(tried.collect()), self.board.clone());
        let ((cell, digit), mut tracker) = (locate(&board, claim), ChangeTracker::new(&board));
        let mut hardest = None;
        // A true claim's candidate goes only by being placed or removed as it says.
        while board.candidates(cell).contains(digit) {
            match easier.take_easiest_at_once(&mut board, &mut tracker, meter)? {
                None => return Ok(None),
                taken => hardest = hardest.max(taken),
            }
        }
        Ok(hardest)
    }
}

fn locate<C: Cells>(board: &Board<C>, claim: Claim) -> (Cell, Digit) {
    let candidate = claim.candidate();
    (board.shape().cell(candidate.cell.row, candidate.cell.column), candidate.digit)
}
