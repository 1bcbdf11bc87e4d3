//! The options of the commands that reason as a person does.

use clewdoku::job::{Explain, Reasoning, techniques_named};
use clewdoku::{Method, Notation, Notes, Record, Technique, Techniques};

use crate::args::{BudgetArgs, JobArgs, one_of};
use crate::job::{self, Command, Simple};
use crate::output::Exit;

#[derive(clap::Args)]
#[command(next_help_heading = "Reasoning")]
pub(crate) struct ReasoningArgs {
    /// Use only these techniques. A level stands for all up to it; `clew techniques` lists them
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = techniques)]
    techniques: Vec<Techniques>,

    /// Use no technique that assumes a single solution
    #[arg(long)]
    no_uniqueness: bool,

    /// Whether a digit that the player's notes lack is struck out [default: as the format suggests]
    #[arg(long, value_name = "KIND", ignore_case = true, value_parser = one_of(Notes::ALL))]
    notes: Option<Notes>,

    /// How to write pencil marks [default: subscript]
    #[arg(long, value_name = "NOTATION", ignore_case = true, value_parser = one_of(Notation::ALL))]
    pub(crate) marks: Option<Notation>,

    #[command(flatten)]
    pub(crate) budget: BudgetArgs,
}

#[derive(clap::Args)]
pub(crate) struct PathArgs {
    /// Search for a path with as few steps as can be, and none harder than the puzzle needs
    #[arg(long)]
    brief: bool,

    /// If a puzzle has several solutions, give the steps that hold in all of them
    #[arg(long)]
    draft: bool,

    /// Follow a pencil method
    #[arg(long, conflicts_with_all = ["brief", "draft", "techniques"], ignore_case = true, value_parser = one_of(Method::ALL))]
    method: Option<Method>,
}

impl ReasoningArgs {
    pub(crate) fn reasoning(&self) -> Reasoning {
        let techniques = self.techniques.iter().copied().reduce(|all, more| all | more);
        Reasoning { techniques, no_uniqueness: self.no_uniqueness }
    }

    pub(crate) fn explain(&self, &PathArgs { brief, draft, method }: &PathArgs) -> Explain {
        Explain {
            brief,
            draft,
            method,
            marks: self.marks.unwrap_or_default(),
            reasoning: self.reasoning(),
        }
    }

    /// The record with its notes meant as the user says.
    pub(crate) fn interpret(&self, record: &Record) -> Record {
        self.notes.into_iter().fold(record.clone(), Record::with_notes_as)
    }

    pub(crate) fn run<J>(&self, job: J, args: &JobArgs) -> anyhow::Result<Exit>
    where
        Simple<J>: Command,
    {
        let command = Simple {
            notes: self.notes,
            notation: self.marks.unwrap_or_default(),
            ..Simple::new(job)
        };
        job::run(&command, &self.budget.budget(), args)
    }
}

fn techniques(name: &str) -> Result<Techniques, String> {
    techniques_named(name).map_err(|error| format!("{error}; `clew techniques` lists them"))
}

pub(crate) fn technique(name: &str) -> Result<Technique, String> {
    name.parse().map_err(|error| format!("{error}; `clew techniques` lists them"))
}
