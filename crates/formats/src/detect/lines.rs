//! Lines that are a whole puzzle, alone or in a table.

use super::{Detector, Seen};
use crate::collector::Collector;
use crate::error::Fault;
use crate::formats::line::{self, Attempt};
use crate::formats::table::Table;
use crate::formats::{hodoku, link};
use crate::input::Line;
use crate::{Format, prose};

impl Detector {
    /// Reads a line that is no part of a grid: a puzzle, a table's header or row, or prose.
    pub(super) fn read_other(&mut self, line: &Line, out: &mut Collector) {
        self.close(out);
        if let Some(table) = &mut self.table
            && table.start(line.text())
        {
            table.read(line, out);
        } else if self.seen == Seen::Lines || prose::is_verdict(line.text()) {
            self.demand_line(line, out);
        } else if let Some(draft) = self.one_line(line, out) {
            self.add_line(line, draft, out);
        } else if let Some(table) = Table::open(line.text()).filter(|_| self.allows(&[Format::Csv]))
        {
            self.table = Some(table);
        }
    }

    pub(super) fn one_line(&self, line: &Line, out: &Collector) -> Option<Attempt> {
        use Format::{Csv, Hodoku, Line, Sdm, Sukaku, Url};
        let hodoku = self.allows(&[Hodoku]).then(|| hodoku::attempt(line.text(), out)).flatten();
        hodoku.or_else(|| self.allows(&[Url]).then(|| link::attempt(line, out))?).or_else(|| {
            let draft =
                self.allows(&[Line, Sdm, Csv, Sukaku]).then(|| line::attempt(line, out))??;
            Some(draft.and_then(|draft| match self.format {
                Some(format) if draft.candidates.is_some() != (format == Sukaku) => {
                    Err(not_of(format))
                }
                _ => Ok(draft),
            }))
        })
    }

    pub(super) fn demand_line(&mut self, line: &Line, out: &mut Collector) {
        let draft = self.one_line(line, out).unwrap_or_else(|| match self.format {
            Some(format) if !self.allows(&[Format::Line, Format::Sdm, Format::Csv]) => {
                Err(not_of(format))
            }
            _ => Err(line::fault(line, out)),
        });
        self.add_line(line, draft, out);
    }

    fn add_line(&mut self, line: &Line, draft: Attempt, out: &mut Collector) {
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
