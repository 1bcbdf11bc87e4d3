//! The whole path.

use std::io::Write;

use clewdoku_logic::{Reasoner, Uniqueness};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::{GridText, Job, Obstructed, Reply, Status, StepList, Task, wire};
use crate::explain::position_field;
use crate::{
    Budget, Explainer, Level, Method, Notation, Obstacle, Path, Position, Record, Step, Tally,
    Technique, Techniques, Transcript, UnknownName,
};

/// Which techniques are allowed. In JSON it is a list of their names.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(transparent)]
pub struct Reasoning {
    /// By default all.
    #[serde(deserialize_with = "union")]
    pub techniques: Option<Techniques>,
    /// Use no technique that assumes a single solution.
    #[serde(skip)]
    pub no_uniqueness: bool,
}

impl Reasoning {
    pub fn explainer(&self, budget: &Budget) -> Explainer {
        Explainer::default().with_budget(budget.clone()).with_techniques(self.allowed())
    }

    fn allowed(&self) -> Techniques {
        let named = self.techniques.unwrap_or(Techniques::ALL).iter();
        named.filter(|technique| !(self.no_uniqueness && technique.needs_uniqueness())).collect()
    }
}

/// The technique of that name, or all up to the level of that name.
pub fn techniques_named(name: &str) -> Result<Techniques, UnknownName> {
    let level = name.trim().parse::<Level>().map(Techniques::up_to);
    level.or_else(|_| name.parse::<Technique>().map(Techniques::from))
}

fn union<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Techniques>, D::Error> {
    let add = |all: Techniques, name: &String| {
        Ok(all | techniques_named(name).map_err(D::Error::custom)?)
    };
    let names = Option::<Vec<String>>::deserialize(from)?;
    names.map(|names| names.iter().try_fold(Techniques::from_iter([]), add)).transpose()
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Explain {
    /// Search for as few steps as can be.
    pub brief: bool,
    /// If the puzzle has several solutions, give the steps that hold in all of them.
    pub draft: bool,
    /// Follow a pencil method instead.
    #[serde(deserialize_with = "wire::parsed_option")]
    pub method: Option<Method>,
    /// How that writes its marks.
    #[serde(deserialize_with = "wire::parsed")]
    pub marks: Notation,
    #[serde(rename = "techniques")]
    pub reasoning: Reasoning,
}

/// A path and how it ends. With its envelope, it is a [`Transcript`].
#[derive(Serialize)]
pub struct Explained {
    version: u64,
    /// What the record has beyond its givens.
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<Value>,
    /// The grid, if the steps fill it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<GridText>,
    /// What keeps the path from starting, or what the paper method finds at its end.
    #[serde(flatten)]
    pub obstructed: Option<Obstructed>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tally: Option<Tally>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tally_if_all_marked: Option<Tally>,
    /// If it is stuck, the techniques that have no step at its end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub techniques: Option<Vec<Technique>>,
    #[serde(rename = "steps")]
    pub path: StepList,
    /// Whether its steps hold in all of several solutions, as was asked for.
    #[serde(skip)]
    pub is_draft: bool,
}

impl Job for Explain {
    type Reply = Explained;
    const FIELDS: &[&str] = &[
        "version",
        "position",
        "solution",
        "reason",
        "solutions",
        "mistakes",
        "tally",
        "tally_if_all_marked",
        "steps",
        "techniques",
    ];

    fn reply(&self, Task { record, budget, .. }: Task) -> Explained {
        let (explainer, start) = (self.reasoning.explainer(budget), crate::position(record));
        let mut tallies = [None, None];
        let of_path = |path: Path| (path.steps, Ok(path.is_complete));
        let found = match self.method {
            Some(method) => explainer.follow(method, self.marks, &start).map(|sheet| {
                tallies = [sheet.tally, sheet.tally_if_all_marked];
                (sheet.steps, sheet.obstacle.map_or(Ok(sheet.is_complete), Err))
            }),
            None if self.brief => explainer.explain_briefly(&start).map(of_path),
            None => explainer.explain(&start).map(of_path),
        };
        let mut is_draft = false;
        let found = found.or_else(|why| match why {
            Obstacle::Multiple(_) if self.draft && self.method.is_none() => {
                let steps = explainer.steps_in_all_solutions(&start)?;
                is_draft = true;
                Ok((steps, Err(why)))
            }
            why => Err(why),
        });
        let (steps, end): (_, Result<bool, Obstacle>) =
            found.unwrap_or_else(|why| (Vec::new(), Err(why)));
        Explained {
            version: Transcript::VERSION,
            position: position_field(record),
            solution: (end == Ok(true)).then(|| filled(&start, &steps, record)),
            techniques: (end == Ok(false)).then(|| self.techniques_tried(record)),
            obstructed: end.err().map(|obstacle| Obstructed::new(obstacle, record)),
            tally: tallies[0],
            tally_if_all_marked: tallies[1],
            path: StepList::new(steps, record),
            is_draft,
        }
    }
}

impl Explain {
    /// Those that were allowed, less any that cannot have a step on this grid.
    fn techniques_tried(&self, record: &Record) -> Vec<Technique> {
        let allowed = self.method.map_or(self.reasoning.allowed(), Method::techniques);
        let reasoner = Reasoner::new(allowed, record.puzzle().geometry(), Uniqueness::Proven);
        reasoner.techniques().iter().collect()
    }
}

fn filled(start: &Position, steps: &[Step], record: &Record) -> GridText {
    let (mut text, shape) =
        (GridText::new(start.placed(), record), start.puzzle().geometry().shape());
    for placed in steps.iter().flat_map(Step::placements) {
        text.grid.set(shape.cell(placed.cell.row, placed.cell.column), Some(placed.digit));
    }
    text
}

impl Explained {
    /// This reply, unless it ends at an obstacle other than a draft's several solutions.
    pub fn into_result(mut self) -> Result<Explained, Obstructed> {
        self.obstructed.take_if(|_| !self.is_draft).map_or(Ok(self), Err)
    }

    /// The sentence that follows the last step.
    pub fn ending(&self) -> String {
        let steps = &self.path.steps;
        let count = format!("{} step{}", steps.len(), if steps.len() == 1 { "" } else { "s" });
        match (&self.obstructed, &self.solution, steps.iter().map(Step::technique).max()) {
            (Some(why), ..) if self.is_draft => {
                format!(
                    "Logic goes no further after {count}, and {}: {}.",
                    why.obstacle, why.reason
                )
            }
            (Some(why), ..) => format!("So {}: {}.", why.obstacle, why.reason),
            (_, Some(_), None) => "The grid is full already.".to_owned(),
            (_, Some(_), Some(hardest)) => format!("Solved in {count}. The hardest is {hardest}."),
            (_, None, _) => format!("Stuck after {count}: nothing that is allowed goes further."),
        }
    }

    /// Each kind of pencil work, with the method's total and that of marking everything first.
    pub fn pencil_work(&self) -> Vec<(&'static str, usize, usize)> {
        let Some((own, all)) = self.tally.zip(self.tally_if_all_marked) else { return Vec::new() };
        vec![
            ("houses counted", own.houses_counted, all.houses_counted),
            ("cells counted", own.cells_counted, all.cells_counted),
            ("marks written", own.marks_written, all.marks_written),
            ("marks rubbed out", own.marks_rubbed_out, all.marks_rubbed_out),
        ]
    }
}

impl Reply for Explained {
    fn status(&self) -> Status {
        let own = if self.solution.is_some() { Status::Solved } else { Status::Stuck };
        self.obstructed.as_ref().map_or(own, Obstructed::status)
    }

    fn line(&self, record: &Record, out: &mut Vec<u8>) {
        match &self.obstructed {
            Some(why) => why.line(record, out),
            None => out.extend(self.status().name().bytes()),
        }
        self.path.append(out);
        for (work, own, all) in self.pencil_work() {
            let _ =
                write!(out, "\t{work}: {own}, against {all} with everything marked at the start");
        }
    }
}
