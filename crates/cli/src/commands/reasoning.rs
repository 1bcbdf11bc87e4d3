//! What `explain`, `hint` and `steps` share: their options, and how they show steps.

use std::io::Write;

use clewdoku::{
    Explainer, Level, Notation, Notes, Position, Record, Step, Symbols, Technique, Techniques,
};
use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::args::{BudgetArgs, one_of};
use crate::output::{Diagram, Page};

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
    #[arg(long, ignore_case = true, value_parser = one_of(Notes::ALL))]
    notes: Option<Notes>,

    /// How to write pencil marks [default: subscript]
    #[arg(long, ignore_case = true, value_parser = one_of(Notation::ALL))]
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

pub(crate) fn techniques(name: &str) -> anyhow::Result<Techniques> {
    match Level::ALL.iter().find(|level| level.name().eq_ignore_ascii_case(name.trim())) {
        Some(&level) => Ok(Techniques::up_to(level)),
        None => technique(name).map(Techniques::from),
    }
}

pub(crate) fn technique(name: &str) -> anyhow::Result<Technique> {
    name.parse().map_err(|error| anyhow::anyhow!("{error}; `clew techniques` lists them"))
}

/// Tells steps in a record's own symbols.
pub(crate) struct Teller<'a> {
    record: &'a Record,
    pub(crate) symbols: Symbols,
}

impl<'a> Teller<'a> {
    pub(crate) fn new(record: &'a Record) -> Teller<'a> {
        Teller { record, symbols: Symbols::new(|digit| record.alphabet().symbol(digit)) }
    }

    /// Appends each step to a piped line, after a tab.
    pub(crate) fn append(&self, steps: &[Step], out: &mut Vec<u8>) {
        for step in steps {
            let spelled = step.spelled(&self.symbols);
            let _ = write!(out, "\t{}: {spelled}", step.technique());
            for more in spelled.eureka().into_iter().chain(spelled.proof()) {
                let _ = write!(out, " {}", more.trim());
            }
        }
    }

    /// Adds the `steps` field.
    pub(crate) fn serialize<M: SerializeMap>(
        &self,
        steps: &[Step],
        map: &mut M,
    ) -> Result<(), M::Error> {
        struct Steps<'a>(&'a [Step], &'a Symbols);
        impl Serialize for Steps<'_> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(self.0.iter().map(|step| step.spelled(self.1)))
            }
        }
        map.serialize_entry("steps", &Steps(steps, &self.symbols))
    }

    /// Says a step in full, in lines that hang from `lead`.
    pub(crate) fn say(&self, lead: &str, step: &Step, page: &mut Page) {
        let spelled = step.spelled(&self.symbols);
        match step.pencil() {
            // The paper method has words of its own for what it does.
            Some(_) => page.paragraph(lead, &spelled),
            None => page.paragraph(lead, format_args!("{}: {spelled}", step.technique().name())),
        }
        for line in spelled.eureka().into_iter().chain(spelled.proof()) {
            let depth = line.len() - line.trim_start().len();
            page.paragraph(&" ".repeat(lead.len() + depth), line.trim_start());
        }
    }

    /// Draws a position with its marks, and a step's pattern on it.
    pub(crate) fn draw(
        &self,
        position: &Position,
        step: Option<&Step>,
        notation: Notation,
        page: &mut Page,
    ) {
        let is_marked =
            |cell| step.and_then(Step::pencil).is_none_or(|work| work.marked.contains(cell));
        let marks = &|cell| is_marked(cell).then(|| position.candidates(cell));
        page.diagram(&Diagram { record: self.record, position, marks, notation, step });
    }
}
