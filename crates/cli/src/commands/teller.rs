//! Steps as piped text, as JSON, and on a terminal.

use std::io::Write;

use clewdoku::{Notation, Position, Record, Step, Symbols};
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::singles::Remembered;
use crate::output::{Diagram, Page};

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
                let Steps(steps, symbols) = *self;
                match *symbols == Symbols::USUAL {
                    true => serializer.collect_seq(steps.iter().map(Remembered)),
                    false => serializer.collect_seq(steps.iter().map(|step| step.spelled(symbols))),
                }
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
