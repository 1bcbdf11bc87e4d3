//! The verification of a transcript.

use clewdoku_core::Meter;
use clewdoku_logic::{Checker, Uniqueness};

use super::solution::require_a_solution;
use super::{KnownSolution, position};
use crate::job::Status;
use crate::{
    Explainer, GaveUp, Method, Obstacle, Position, Step, Technique, Techniques, Transcript,
};

/// Why a transcript does not hold.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Rejection {
    /// A step does not follow from its evidence.
    #[error("step {number}: {reason}")]
    #[non_exhaustive]
    Step {
        /// Its place in the path, from 1.
        number: usize,
        /// What is wrong with it.
        reason: String,
    },
    /// The steps hold, but do not end as it says.
    #[error("{0}")]
    Ending(&'static str),
    /// The steps hold, but the path says that it is stuck, and is not.
    #[error("the path is not stuck, since {technique} has a step")]
    #[non_exhaustive]
    NotStuck {
        /// The easiest technique that goes further.
        technique: Technique,
    },
    /// The budget ended first.
    #[error(transparent)]
    GaveUp(#[from] GaveUp),
}

/// Whether a transcript holds, and how far it got in any case.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Audit {
    /// Why it does not hold, if it does not.
    pub rejection: Option<Rejection>,
    /// How many of its steps hold, up to the first that does not.
    pub steps_held: usize,
    /// The digits that those place.
    pub placed: usize,
    /// The blanks that they leave.
    pub blanks: usize,
}

impl Explainer {
    /// Re-derives each step from its evidence, then checks that the path ends as it says. It is stuck
    /// only if no technique has a step, of those that both it and this explainer allow.
    pub fn verify(&self, transcript: &Transcript) -> Result<(), Rejection> {
        self.audit(transcript).rejection.map_or(Ok(()), Err)
    }

    /// [`Explainer::verify`], with the progress that the path has made.
    pub fn audit(&self, transcript: &Transcript) -> Audit {
        let blanks = |at: &Position| at.placed().values().iter().filter(|&&it| it == 0).count();
        let (mut position, mut steps_held) = (position(transcript.record()), 0);
        let at_first = blanks(&position);
        let rejection = self.replay(transcript, &mut position, &mut steps_held).err();
        let blanks = blanks(&position);
        Audit { rejection, steps_held, placed: at_first - blanks, blanks }
    }

    /// Takes the steps that hold, and counts them.
    fn replay(
        &self,
        transcript: &Transcript,
        position: &mut Position,
        steps_held: &mut usize,
    ) -> Result<(), Rejection> {
        // A step is one unit of work however long it is, so within one only the clock counts.
        let mut clock = self.budget.clone();
        clock.work = None;
        let (mut meter, clock) = (Meter::start(&self.budget), Meter::start(&clock));
        let (uniqueness, obstacle) = self.facts_of(position, transcript.status)?;
        let mut checker = Checker::new(position, uniqueness).with_meter(clock);
        let mut used = Techniques::default();
        for (number, json) in (1..).zip(&transcript.steps) {
            meter.spend()?;
            let reject = |reason: String| Rejection::Step { number, reason };
            let step: Step = serde_json::from_str(json.get())
                .map_err(|e| reject(format!("it cannot be read: {e}")))?;
            let verdict = checker.take(&step);
            checker.within_budget()?;
            verdict.map_err(|fault| reject(fault.to_string()))?;
            position.apply(&step);
            (*steps_held, used) = (number, used | step.technique().into());
        }
        let end = checker.is_solved().then(|| position.placed());
        if let Some(why) = transcript.false_ending(end, obstacle.as_ref()) {
            return Err(Rejection::Ending(why));
        }
        if transcript.status != Status::Stuck {
            return Ok(());
        }
        let due = self.techniques & techniques_due(transcript, used);
        let reasoner = self.clone().with_techniques(due).reasoner(position, uniqueness);
        match reasoner.easiest_step(position, &mut meter)? {
            Some(step) => Err(Rejection::NotStuck { technique: step.technique() }),
            None => Ok(()),
        }
    }

    /// What search knows of the start of a path that claims this status.
    fn facts_of(
        &self,
        start: &Position,
        claimed: Status,
    ) -> Result<(Uniqueness, Option<Obstacle>), GaveUp> {
        let obstacle = match KnownSolution::without_mistakes(start, &self.solver()) {
            Ok(known) => return Ok((known.uniqueness, None)),
            // A player's entries may have left a draft none of its solutions.
            Err(several @ Obstacle::Multiple(_)) if claimed == Status::NoSolution => {
                require_a_solution(start, &self.solver()).err().unwrap_or(several)
            }
            Err(obstacle) => obstacle,
        };
        match obstacle {
            Obstacle::GaveUp(why) => Err(why),
            obstacle => Ok((Uniqueness::Unknown, Some(obstacle))),
        }
    }
}

/// The techniques that must have no step at the end of a stuck path that has `used` some.
fn techniques_due(transcript: &Transcript, used: Techniques) -> Techniques {
    // Version 1 does not say which were allowed. It was also the way to store a step on its own, and
    // the command wrote a path with no steps whenever `--techniques` allowed none.
    match (transcript.techniques, transcript.steps.len()) {
        (Some(named), _) => named,
        (None, 0) if !transcript.has_line => Method::Alternating.techniques(),
        (None, 0 | 1) => Techniques::default(),
        (None, _) => used,
    }
}
