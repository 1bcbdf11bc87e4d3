//! Explaining, where search and logic meet: search judges the puzzle, and logic finds the steps.

mod audit;
mod claims;
mod draft;
mod judge;
mod lesson;
mod practice;
mod solution;
mod transcript;
mod transcripts;
mod worksheet;

use clewdoku_core::Meter;
use clewdoku_logic::{Reasoner, Uniqueness};

pub use audit::{Audit, Rejection};
pub(crate) use claims::claims_in_json;
pub use claims::{UnreadableClaim, read_claims};
pub use judge::{Judgement, Truth};
pub use lesson::{Lesson, Variety};
pub use practice::Practice;
pub(crate) use solution::KnownSolution;
pub use solution::position;
pub(crate) use transcript::record_keys;
pub use transcript::{Transcript, TranscriptError, position_field};
pub use transcripts::Transcripts;
pub use worksheet::Worksheet;

use crate::{
    Budget, GaveUp, Mistake, Obstacle, Path, Position, Solver, Step, Technique, Techniques,
};

/// How to reason. The default has every technique, and no bound on the work.
///
/// ```
/// use clewdoku::{Explainer, Position};
///
/// let puzzle = clewdoku::parse(
///     ".619..2..5.....4..8..........2..1....5.......9745.2......74.8.5....69..44..8..97.",
/// )?;
/// let path = Explainer::default().explain(&Position::new(&puzzle))?;
/// assert!(path.is_complete);
/// assert_eq!(path.steps[0].to_string(), "In box 1, 4 fits only in r3c2.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Explainer {
    techniques: Techniques,
    pub(crate) budget: Budget,
}

/// What to tell a player who is stuck.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// What to put right first: wrong entries, then candidates that were wrongly struck out.
    pub mistakes: Vec<Mistake>,
    /// The player's position with those taken back.
    pub position: Position,
    /// The next step from there, unless the grid is full or no allowed technique has one.
    pub step: Option<Step>,
    /// The steps up to the next digit, and only those that it needs: `step` is the first, and the last
    /// places the digit. There are none if the allowed techniques come to no digit.
    pub steps: Vec<Step>,
}

impl Default for Explainer {
    fn default() -> Explainer {
        Explainer { techniques: Techniques::ALL, budget: Budget::default() }
    }
}

impl Explainer {
    /// This explainer with only these techniques.
    #[must_use]
    pub fn with_techniques(self, techniques: Techniques) -> Explainer {
        Explainer { techniques, ..self }
    }

    /// This explainer without the techniques that assume a single solution.
    #[must_use]
    pub fn without_uniqueness(self) -> Explainer {
        let kept = self.techniques.iter().filter(|technique| !technique.needs_uniqueness());
        self.with_techniques(kept.collect())
    }

    /// This explainer with a budget, which each call gets afresh.
    #[must_use]
    pub fn with_budget(self, budget: Budget) -> Explainer {
        Explainer { budget, ..self }
    }

    /// The whole path, easiest step first.
    pub fn explain(&self, position: &Position) -> Result<Path, Obstacle> {
        self.reason(position, Reasoner::path)
    }

    /// A path with as few steps beyond singles as a bounded search finds, and none from a tier that
    /// the puzzle does not need. For an extreme puzzle, it is the path with the least to read.
    pub fn explain_briefly(&self, position: &Position) -> Result<Path, Obstacle> {
        self.reason(position, Reasoner::brief_path)
    }

    /// Each conclusion that is available now, once, with its simplest evidence. A puzzle with
    /// several solutions is no obstacle here: its steps hold in all those that the position allows.
    pub fn steps(&self, position: &Position) -> Result<Vec<Step>, Obstacle> {
        match self.reason(position, Reasoner::steps) {
            Err(Obstacle::Multiple(_)) => {
                solution::require_a_solution(position, &self.solver())?;
                // In an open grid, what-if would try supposition after supposition in vain.
                let open_ended =
                    self.clone().with_techniques(self.techniques - Technique::WhatIf.into());
                let reasoner = open_ended.reasoner(position, Uniqueness::Unknown);
                Ok(reasoner.steps(position, &mut Meter::start(&self.budget))?)
            }
            other => other,
        }
    }

    /// A player's mistakes, and the steps that lead to the next digit.
    pub fn hint(&self, position: &Position) -> Result<Hint, Obstacle> {
        self.hint_by(position, Reasoner::hint)
    }

    /// The same hint with its first step alone, and no [`steps`](Hint::steps). On a hard variant this
    /// takes milliseconds where the whole way to the next digit can take seconds.
    pub fn hint_first_step(&self, position: &Position) -> Result<Hint, Obstacle> {
        let hint = self.hint_by(position, |reasoner, position, meter| {
            Ok(Vec::from_iter(reasoner.first_step_of_hint(position, meter)?))
        })?;
        Ok(Hint { steps: Vec::new(), ..hint })
    }

    fn hint_by(
        &self,
        position: &Position,
        find: impl FnOnce(&Reasoner, &Position, &mut Meter) -> Result<Vec<Step>, GaveUp>,
    ) -> Result<Hint, Obstacle> {
        let mut meter = Meter::start(&self.budget);
        let known = KnownSolution::of(position.puzzle(), &self.solver())?;
        let (mistakes, position) = known.correct(position);
        let mut steps = find(&self.reasoner(&position, known.uniqueness), &position, &mut meter)?;
        let step = steps.first().cloned();
        if steps.last().is_some_and(|last| last.placements().is_empty()) {
            steps.clear();
        }
        Ok(Hint { mistakes, position, step, steps })
    }

    /// Sets logic to work on a position that leads to one solution.
    pub(crate) fn reason<T>(
        &self,
        position: &Position,
        task: impl FnOnce(&Reasoner, &Position, &mut Meter) -> Result<T, GaveUp>,
    ) -> Result<T, Obstacle> {
        let mut meter = Meter::start(&self.budget);
        let known = KnownSolution::without_mistakes(position, &self.solver())?;
        Ok(task(&self.reasoner(position, known.uniqueness), position, &mut meter)?)
    }

    fn reasoner(&self, position: &Position, uniqueness: Uniqueness) -> Reasoner {
        Reasoner::new(self.techniques, position.puzzle().geometry(), uniqueness)
    }

    pub(crate) fn solver(&self) -> Solver {
        Solver::default().with_budget(self.budget.clone())
    }
}
