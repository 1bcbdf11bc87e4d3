//! Lines that are a whole puzzle, alone or in a table.

use super::{Detector, Seen};
use crate::collector::Collector;
use crate::context::Context;
use crate::draft::Attempt;
use crate::error::Fault;
use crate::formats::table::Table;
use crate::formats::{embedded, foreign, fpuzzles, hodoku, iss, killer, line, link, share};
use crate::input::Line;
use crate::{Format, map, prose};

/// Gives `None` unless the line is in its format.
type LineReader = fn(&Line, Context) -> Option<Attempt>;

const PLAIN: &[Format] = &[Format::Line, Format::Sdm, Format::Csv, Format::Sukaku];

/// The readers of one line, in the order in which they are tried, and the formats that allow each.
const READERS: [(LineReader, &[Format]); 7] = [
    (share::attempt, &[Format::Url]),
    (iss::attempt, &[Format::Iss, Format::Url]),
    (fpuzzles::attempt, &[Format::FPuzzles, Format::Url]),
    (killer::attempt, &[Format::Killer]),
    (hodoku::attempt, &[Format::Hodoku]),
    (link::attempt, &[Format::Url]),
    (line::attempt, PLAIN),
];

impl Detector {
    /// Reads a line that is no part of a grid: a puzzle, a table's header or row, or prose.
    pub(super) fn read_other(&mut self, line: &Line, out: &mut Collector) {
        self.close(out);
        let text = line.text();
        if self.table.as_mut().is_some_and(|table| table.start(text)) {
            self.read_table_row(line, out);
        } else if self.seen == Seen::Lines || prose::is_verdict(text) {
            self.demand_line(line, out);
        } else if prose::is_numbered_title(text) {
            self.read_map_row(line, out);
        } else if let Some(draft) = self.one_line(line, out) {
            self.add_line(line, draft, out);
        } else if !self.read_heading(line, out) && !self.read_map_row(line, out) {
            self.read_prose(line, out);
            let table = Table::open(text).filter(|_| self.allows(&[Format::Csv]));
            self.table = table.or(self.table.take());
        }
    }

    /// Returns whether the line completes a map in letters.
    fn read_map_row(&mut self, line: &Line, out: &mut Collector) -> bool {
        let Some(names) = self.map.push(line.text()) else { return false };
        self.table = None;
        out.add_apart(line.number(), map::tag(&names).map(Into::into));
        true
    }

    pub(super) fn read_table_row(&mut self, line: &Line, out: &mut Collector) {
        if let Some(draft) = self.table.as_mut().and_then(|table| table.read(line, out.context())) {
            out.add(line, draft);
        }
    }

    pub(super) fn one_line(&self, line: &Line, out: &Collector) -> Option<Attempt> {
        let first = if line::is_guarded(line, out.context()) { READERS.len() - 1 } else { 0 };
        let readers = READERS[first..].iter().filter(|(_, formats)| self.allows(formats));
        let attempt =
            out.context().read(|context| readers.clone().find_map(|(read, _)| read(line, context)));
        match (attempt, self.format) {
            (Some(Ok(draft)), Some(format))
                if PLAIN.contains(&format)
                    && draft.candidates.is_some() != (format == Format::Sukaku) =>
            {
                Some(Err(not_of(format)))
            }
            (Some(Ok(draft)), _) if !foreign::is_long_id(line.text().trim()) => Some(Ok(draft)),
            // Prose may mention a link to a puzzle that it then draws.
            (None, _) if self.seen != Seen::Lines && line.text().trim().contains(' ') => None,
            (attempt, _) if embedded::is_in(line.text()) => attempt,
            (attempt, _) => foreign::of_line(line.text().trim()).map(Err).or(attempt),
        }
    }

    pub(super) fn demand_line(&mut self, line: &Line, out: &mut Collector) {
        let draft = self.one_line(line, out);
        if draft.is_none() && self.read_heading(line, out) {
            return;
        }
        let draft = draft.unwrap_or_else(|| match self.format {
            Some(format) if !self.allows(&[Format::Line, Format::Sdm, Format::Csv]) => {
                Err(not_of(format))
            }
            _ => Err(line::fault(line, out.context())),
        });
        self.add_line(line, draft, out);
    }

    pub(super) fn add_line(&mut self, line: &Line, draft: Attempt, out: &mut Collector) {
        // An error does not yet show what kind of input this is, if a grid comes next.
        if draft.is_ok() || line.text().len() > 40 || prose::is_verdict(line.text()) {
            self.see(Seen::Lines);
        }
        self.table = None;
        out.add(line, draft);
    }
}

fn not_of(format: Format) -> Fault {
    Fault::new(format!("this is not in the format {format}, which was asked for"))
}
