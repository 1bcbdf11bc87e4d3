//! `clew hint`.

use std::io::Write;

use clewdoku::internal::pipeline::Stopped;
use clewdoku::{CellSet, Explainer, Hint, Level, Notation, Obstacle, Outcome, Record, Step};
use serde_json::json;

use super::reasoning::ReasoningArgs;
use super::teller::Teller;
use crate::args::JobArgs;
use crate::job::{self, Command};
use crate::output::{Answer, Diagram, Exit, Fields, Page, Reply, Status};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// 1: where to look; 2: which technique; 3: the whole step [default: 1, but 3 in JSON]
    #[arg(long, value_name = "STAGE", value_parser = clap::value_parser!(u8).range(1..=3))]
    reveal: Option<u8>,

    #[command(flatten)]
    job: JobArgs,

    #[command(flatten)]
    reasoning: ReasoningArgs,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Reveal {
    Place,
    Technique,
    Step,
}

pub(crate) fn run(Args { reveal, job, reasoning }: Args) -> anyhow::Result<Exit> {
    let reveal = match reveal {
        None if job.output.uses_fields() => Reveal::Step,
        None | Some(1) => Reveal::Place,
        Some(2) => Reveal::Technique,
        Some(_) => Reveal::Step,
    };
    job::run(&Hinter { explainer: reasoning.explainer(), reasoning, reveal }, &job)
}

struct Hinter {
    explainer: Explainer,
    reasoning: ReasoningArgs,
    reveal: Reveal,
}

impl Command for Hinter {
    const FIELDS: &'static [&'static str] =
        &["reason", "solutions", "mistakes", "where", "technique", "step"];
    const IS_FOR_READING: bool = true;

    fn answer(
        &self,
        record: &Record,
        _: Option<Outcome>,
        reply: &mut Reply,
    ) -> Result<(), Stopped> {
        let record = &self.reasoning.interpret(record);
        match self.explainer.hint(&clewdoku::position(record)) {
            Ok(hint) => reply.send(
                record,
                &Revealed { hint, reveal: self.reveal, notation: self.reasoning.notation() },
            ),
            Err(obstacle) => reply.send(record, &Unhinted(obstacle)),
        }
        Ok(())
    }
}

struct Revealed {
    hint: Hint,
    reveal: Reveal,
    notation: Notation,
}

impl Revealed {
    fn mistakes(&self) -> Option<Obstacle> {
        (!self.hint.mistakes.is_empty()).then(|| Obstacle::Mistakes(self.hint.mistakes.clone()))
    }

    fn nudge(&self, step: &Step, teller: &Teller) -> String {
        step.spelled(&teller.symbols).nudge(&self.hint.position).to_string()
    }

    /// What is said of a step short of telling it.
    fn tease(&self, step: &Step, teller: &Teller) -> String {
        match self.reveal {
            Reveal::Place => self.nudge(step, teller),
            _ => format!("{} The technique is {}.", self.nudge(step, teller), step.technique()),
        }
    }
}

impl Answer for Revealed {
    fn status(&self) -> Status {
        match &self.hint.step {
            Some(_) => Status::Valid,
            None if self.hint.position.is_full() => Status::Solved,
            None => Status::Stuck,
        }
    }

    fn line(&self, record: &Record, out: &mut Vec<u8>) {
        let teller = Teller::new(record);
        out.extend(self.status().name().bytes());
        for mistakes in self.mistakes().iter() {
            let _ = write!(out, "\tmistakes: {}.", mistakes.reason(record));
        }
        match &self.hint.step {
            Some(_) if self.reveal == Reveal::Step => teller.append(self.hint.step.as_slice(), out),
            Some(step) => _ = write!(out, "\t{}", self.tease(step, &teller)),
            None => {}
        }
    }

    fn fields(&self, record: &Record, fields: &mut Fields) {
        let (teller, step) = (Teller::new(record), self.hint.step.as_ref());
        let stages = [
            (Reveal::Place, "where", json!(step.map(|step| self.nudge(step, &teller)))),
            (Reveal::Technique, "technique", json!(step.map(Step::technique))),
            (Reveal::Step, "step", json!(step.map(|step| step.spelled(&teller.symbols)))),
        ];
        fields.insert("mistakes".into(), json!(self.hint.mistakes));
        let revealed = stages.into_iter().filter(|(stage, ..)| *stage <= self.reveal);
        fields.extend(revealed.map(|(_, name, value)| (name.into(), value)));
    }

    fn pretty(&self, record: &Record, page: &mut Page) {
        let (teller, position) = (Teller::new(record), &self.hint.position);
        match self.mistakes() {
            Some(mistakes) => {
                mistakes.pretty(record, page);
                page.say("With that put right:");
            }
            None if self.reveal == Reveal::Step && self.hint.step.is_some() => {}
            None => page.grid(record, position.placed(), CellSet::EMPTY),
        }
        match &self.hint.step {
            None if position.is_full() => page.say("The grid is full, and right."),
            None => page.say("No technique that is allowed has a step here."),
            Some(step) if self.reveal == Reveal::Step => {
                // Marks would give away all the other singles.
                let shows_marks = step.technique().level() > Level::Easy;
                let marks = &|cell| shows_marks.then(|| position.candidates(cell));
                page.diagram(&Diagram {
                    record,
                    position,
                    marks,
                    notation: self.notation,
                    step: Some(step),
                });
                teller.say("", step, page);
            }
            Some(step) => {
                page.say(self.tease(step, &teller));
                page.say(match self.reveal {
                    Reveal::Place => {
                        "`--reveal 2` names the technique, and `--reveal 3` shows the step."
                    }
                    _ => "`--reveal 3` shows the step.",
                });
            }
        }
    }
}

/// An obstacle, with the fields that every hint has.
struct Unhinted(Obstacle);

impl Answer for Unhinted {
    fn status(&self) -> Status {
        self.0.status()
    }

    fn line(&self, record: &Record, out: &mut Vec<u8>) {
        self.0.line(record, out);
    }

    fn fields(&self, record: &Record, fields: &mut Fields) {
        self.0.fields(record, fields);
        fields.extend([("mistakes".into(), json!([])), ("step".into(), json!(null))]);
    }

    fn pretty(&self, record: &Record, page: &mut Page) {
        self.0.pretty(record, page);
    }
}
