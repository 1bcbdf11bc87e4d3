//! `clew suggest`.

use std::fmt::{self, Display};
use std::io::Write;

use clewdoku::internal::pipeline::Stopped;
use clewdoku::internal::write_rules;
use clewdoku::{
    Candidate, CellSet, Change, Count, Level, Obstacle, Outcome, Prospect, Rater, Record, Setter,
    Suggestion, Symmetry,
};
use serde_json::{Value, json};

use super::setter;
use crate::args::{BudgetArgs, JobArgs, one_of};
use crate::job::{self, Command};
use crate::output::{Answer, Exit, Fields, Page, Reply, Status, puzzle_text};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Put first the changes that come nearest to this level
    #[arg(long, ignore_case = true, value_parser = one_of(Level::ALL))]
    level: Option<Level>,

    /// Give and take clues together with their images [default: the draft's own symmetry]
    #[arg(long, ignore_case = true, value_parser = one_of(Symmetry::ALL))]
    symmetry: Option<Symmetry>,

    /// Show this many changes
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u16).range(1..))]
    limit: u16,

    #[command(flatten)]
    budget: BudgetArgs,

    #[command(flatten)]
    job: JobArgs,
}

pub(crate) fn run(args: Args) -> anyhow::Result<Exit> {
    let rater = Rater::default().with_budget(args.budget.budget());
    job::run(
        &Suggest { setter: setter(args.symmetry, &args.budget), rater, args: &args },
        &args.job,
    )
}

struct Suggest<'a> {
    setter: Setter,
    rater: Rater,
    args: &'a Args,
}

impl Command for Suggest<'_> {
    const FIELDS: &'static [&'static str] = &["reason", "level", "suggestions"];
    const IS_FOR_READING: bool = true;

    fn answer(
        &self,
        record: &Record,
        _: Option<Outcome>,
        reply: &mut Reply,
    ) -> Result<(), Stopped> {
        let (draft, wanted) = (record.puzzle().simplified(), self.args.level);
        match self.setter.suggest(&draft, wanted, self.args.limit.into()) {
            Ok(suggestions) => {
                reply.send(record, &Advice { draft: self.rater.level(&draft), wanted, suggestions })
            }
            Err(why) => reply.send(record, &Obstacle::GaveUp(why)),
        }
        Ok(())
    }

    fn separator(&self) -> &str {
        if self.args.limit == 1 { "" } else { "\n" }
    }
}

struct Advice {
    draft: Result<Level, Obstacle>,
    wanted: Option<Level>,
    suggestions: Vec<Suggestion>,
}

impl Answer for Advice {
    fn status(&self) -> Status {
        self.draft.as_ref().map_or_else(Obstacle::status, |_| Status::Valid)
    }

    /// What is wanted is a draft that is finished, or one change from it.
    fn exit(&self) -> Exit {
        let best = self.suggestions.first().and_then(|best| match best.prospect {
            Prospect::Valid(level) => Some(level),
            Prospect::Multiple(_) => None,
        });
        let mut levels = best.into_iter().chain(self.draft.as_ref().ok().copied());
        let is_reached = levels.any(|level| self.wanted.is_none_or(|wanted| wanted == level));
        if is_reached { Exit::Success } else { Exit::Unwanted }
    }

    fn line(&self, record: &Record, out: &mut Vec<u8>) {
        for (rank, Suggestion { change, puzzle, prospect, .. }) in
            self.suggestions.iter().enumerate()
        {
            out.extend((rank > 0).then_some(b'\n'));
            out.extend(puzzle_text(record, puzzle).bytes());
            let _ = match prospect {
                Prospect::Valid(level) => write!(out, " valid {level} {}", words(change, record)),
                Prospect::Multiple(count) => {
                    write!(out, " multiple {count} {}", words(change, record))
                }
            };
            write_rules(record, out);
        }
        if self.suggestions.is_empty() {
            out.extend(Status::Stuck.name().bytes());
        }
    }

    fn fields(&self, record: &Record, fields: &mut Fields) {
        match &self.draft {
            Ok(level) => fields.insert("level".into(), level.name().into()),
            Err(obstacle) => fields.insert("reason".into(), obstacle.reason(record).into()),
        };
        let suggestions = self.suggestions.iter().map(|suggestion| object(suggestion, record));
        fields.insert("suggestions".into(), suggestions.collect());
    }

    fn pretty(&self, record: &Record, page: &mut Page) {
        page.grid(record, record.puzzle().givens(), CellSet::EMPTY);
        match &self.draft {
            Ok(level) => page.say(format_args!("The draft is valid, and {level}.")),
            Err(Obstacle::Multiple(_)) => page.say("The draft has several solutions."),
            Err(obstacle) => page
                .paragraph("", format_args!("As it is, {obstacle}: {}.", obstacle.reason(record))),
        }
        for (rank, Suggestion { change, prospect, .. }) in (1..).zip(&self.suggestions) {
            let result = match prospect {
                Prospect::Valid(level) => format!("valid, and {level}"),
                Prospect::Multiple(count) => format!("{count} solutions"),
            };
            page.say(format_args!("{rank:>3}. {}: {result}", words(change, record)));
        }
        if self.suggestions.is_empty() {
            page.say("No single change leaves it a solution.");
        }
    }
}

/// As in `add r1c2=5,r9c8=3`.
fn words(change: &Change, record: &Record) -> impl Display {
    let clue = |clue: &Candidate| format!("{}={}", clue.cell, record.alphabet().symbol(clue.digit));
    let clues = Vec::from_iter(change.clues().iter().map(clue)).join(",");
    fmt::from_fn(move |f| write!(f, "{} {clues}", change.name()))
}

fn object(Suggestion { change, puzzle, prospect, .. }: &Suggestion, record: &Record) -> Value {
    let puzzle = puzzle_text(record, puzzle);
    let mut object = json!({"change": change.name(), "changed": change.clues(), "puzzle": puzzle});
    match *prospect {
        Prospect::Valid(level) => {
            object["status"] = Status::Valid.name().into();
            object["level"] = level.name().into();
        }
        Prospect::Multiple(count @ (Count::Exactly(size) | Count::AtLeast(size))) => {
            object["status"] = Status::Multiple.name().into();
            object["count"] = size.into();
            object["exact"] = matches!(count, Count::Exactly(_)).into();
        }
    }
    object
}
