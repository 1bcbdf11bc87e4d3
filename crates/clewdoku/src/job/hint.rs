//! What can be done in a position: the next step, or every step.

use std::io::Write;

use serde::{Deserialize, Serialize};

use super::{Job, Obstructed, Reasoning, Reply, Status, StepList, Task, symbols_of};
use crate::{Goal, Mistake, Obstacle, Outcome, Position, Record, Solver, Step, Technique};

/// How much of a step a hint gives away.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub enum Reveal {
    Place,
    Technique,
    Step,
    /// Every step up to the next digit.
    #[default]
    Digit,
}

/// Asks for a player's mistakes, and the steps that lead to the next digit.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default)]
pub struct GiveHint {
    #[serde(skip)]
    pub reveal: Reveal,
    #[serde(rename = "techniques")]
    pub reasoning: Reasoning,
}

/// A field that is not revealed is left out. It is null if there is no step.
#[derive(Serialize)]
pub struct Hinted {
    #[serde(flatten)]
    pub obstructed: Option<Obstructed>,
    pub mistakes: Vec<Mistake>,
    #[serde(rename = "where", skip_serializing_if = "Option::is_none")]
    pub place: Option<Option<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub technique: Option<Option<Technique>>,
    #[serde(serialize_with = "StepList::first", skip_serializing_if = "Option::is_none")]
    pub step: Option<StepList>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<StepList>,
    /// The player's position, with the mistakes taken back.
    #[serde(skip)]
    pub position: Position,
}

impl Job for GiveHint {
    type Reply = Hinted;
    const FIELDS: &[&str] =
        &["reason", "solutions", "mistakes", "where", "technique", "step", "steps"];

    fn reply(&self, Task { record, budget, .. }: Task) -> Hinted {
        let position = crate::position(record);
        let explainer = self.reasoning.explainer(budget);
        let hint = match self.reveal {
            Reveal::Digit => explainer.hint(&position),
            _ => explainer.hint_first_step(&position),
        };
        let hint = match hint {
            Ok(hint) => hint,
            Err(obstacle) => {
                let (obstructed, mistakes) = (Some(Obstructed::new(obstacle, record)), Vec::new());
                let step = Some(StepList::new(Vec::new(), record));
                return Hinted {
                    obstructed,
                    mistakes,
                    place: None,
                    technique: None,
                    step,
                    steps: None,
                    position,
                };
            }
        };
        let nudge =
            |step: &Step| step.spelled(&symbols_of(record)).nudge(&hint.position).to_string();
        let step = hint.step.as_ref();
        Hinted {
            obstructed: None,
            place: Some(step.map(nudge)),
            technique: (self.reveal >= Reveal::Technique).then(|| step.map(Step::technique)),
            step: (self.reveal >= Reveal::Step)
                .then(|| StepList::new(Vec::from_iter(hint.step), record)),
            steps: (self.reveal == Reveal::Digit).then(|| StepList::new(hint.steps, record)),
            mistakes: hint.mistakes,
            position: hint.position,
        }
    }
}

impl Hinted {
    /// This reply, unless there is an obstacle.
    pub fn into_result(mut self) -> Result<Hinted, Obstructed> {
        self.obstructed.take().map_or(Ok(self), Err)
    }

    /// The steps that are revealed in full.
    pub fn told(&self) -> Option<&StepList> {
        self.steps.as_ref().filter(|list| !list.steps.is_empty()).or(self.step.as_ref())
    }

    /// The mistakes with their words, if there are any.
    pub fn correction(&self, record: &Record) -> Option<Obstructed> {
        let mistakes = || Obstructed::new(Obstacle::Mistakes(self.mistakes.clone()), record);
        (!self.mistakes.is_empty()).then(mistakes)
    }

    /// What is said of the step short of telling it.
    pub fn pointer(&self) -> Option<String> {
        let place = self.place.clone().flatten()?;
        Some(match self.technique.flatten() {
            Some(technique) => format!("{place} The technique is {technique}."),
            None => place,
        })
    }
}

impl Reply for Hinted {
    fn status(&self) -> Status {
        match (&self.obstructed, &self.place) {
            (Some(why), _) => why.status(),
            (_, Some(Some(_))) => Status::Valid,
            _ if self.position.is_full() => Status::Solved,
            _ => Status::Stuck,
        }
    }

    fn line(&self, record: &Record, out: &mut Vec<u8>) {
        if let Some(why) = &self.obstructed {
            return why.line(record, out);
        }
        out.extend(self.status().name().bytes());
        if let Some(mistakes) = self.correction(record) {
            let _ = write!(out, "\tmistakes: {}.", mistakes.reason);
        }
        match self.told() {
            Some(steps) => steps.append(out),
            None => self.pointer().iter().for_each(|pointer| _ = write!(out, "\t{pointer}")),
        }
    }
}

/// Asks for each conclusion that is available now, with its simplest evidence.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default)]
pub struct ListSteps {
    #[serde(rename = "techniques")]
    pub reasoning: Reasoning,
}

#[derive(Serialize)]
pub struct AvailableSteps {
    #[serde(flatten)]
    pub obstructed: Option<Obstructed>,
    #[serde(rename = "steps")]
    pub list: StepList,
    #[serde(skip)]
    status: Status,
}

impl Job for ListSteps {
    type Reply = AvailableSteps;
    const FIELDS: &[&str] = &["reason", "solutions", "mistakes", "steps"];

    fn reply(&self, Task { record, budget, .. }: Task) -> AvailableSteps {
        let position = crate::position(record);
        let solve =
            || Solver::default().with_budget(budget.clone()).solve(record.puzzle(), Goal::Unique);
        let steps = self.reasoning.explainer(budget).steps(&position);
        let status = match &steps {
            Err(obstacle) => obstacle.into(),
            Ok(_) if matches!(solve(), Outcome::Multiple(_)) => Status::Multiple,
            Ok(_) if position.is_full() => Status::Solved,
            Ok(steps) if steps.is_empty() => Status::Stuck,
            Ok(_) => Status::Valid,
        };
        let obstructed = steps.as_ref().err().map(|why| Obstructed::new(why.clone(), record));
        AvailableSteps {
            obstructed,
            list: StepList::new(steps.unwrap_or_default(), record),
            status,
        }
    }
}

impl Reply for AvailableSteps {
    fn status(&self) -> Status {
        self.status
    }

    fn line(&self, record: &Record, out: &mut Vec<u8>) {
        match &self.obstructed {
            Some(why) => why.line(record, out),
            None => out.extend(self.status.name().bytes()),
        }
        self.list.append(out);
    }
}
