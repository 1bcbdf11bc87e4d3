//! The options of the commands that reason as a person does.

use clewdoku::{Explainer, Level, Notation, Notes, Record, Technique, Techniques};

use crate::args::{BudgetArgs, one_of};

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

impl ReasoningArgs {
    pub(crate) fn explainer(&self) -> Explainer {
        let allowed = self.techniques.iter().copied().reduce(|all, more| all | more);
        let explainer = Explainer::default()
            .with_budget(self.budget.budget())
            .with_techniques(allowed.unwrap_or(Techniques::ALL));
        if self.no_uniqueness { explainer.without_uniqueness() } else { explainer }
    }

    pub(crate) fn notation(&self) -> Notation {
        self.marks.unwrap_or_default()
    }

    /// The record with its notes meant as the user says.
    pub(crate) fn interpret(&self, record: &Record) -> Record {
        self.notes.into_iter().fold(record.clone(), Record::with_notes_as)
    }
}

fn techniques(name: &str) -> anyhow::Result<Techniques> {
    match Level::ALL.iter().find(|level| level.name().eq_ignore_ascii_case(name.trim())) {
        Some(&level) => Ok(Techniques::up_to(level)),
        None => technique(name).map(Techniques::from),
    }
}

pub(crate) fn technique(name: &str) -> anyhow::Result<Technique> {
    name.parse().map_err(|error| anyhow::anyhow!("{error}; `clew techniques` lists them"))
}
