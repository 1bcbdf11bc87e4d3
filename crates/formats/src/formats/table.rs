//! CSV tables with a header, and a puzzle in each row. Without a header they are read as lines.

use std::ops::Range;

use clewdoku_core::Grid;

use super::labels::Label;
use super::line::{self, Attempt};
use super::solution::is_full;
use super::{fields, miscount};
use crate::collector::Collector;
use crate::draft::Draft;
use crate::error::Fault;
use crate::input::Line;
use crate::tag::Tag;
use crate::text::counted;
use crate::{Record, csv_field, printable, rules_text, symbols};

pub(crate) const HEADER: &str = "puzzle,rules,annotation\n";

/// A header, and what the rows under it have shown.
pub(crate) struct Table {
    separator: u8,
    labels: Vec<Label>,
    /// The puzzles' column. Until a row has shown it, the header may be a mere title.
    column: Option<usize>,
}

impl Table {
    /// The table that this line is the header of, if it is one.
    pub(crate) fn open(text: &str) -> Option<Table> {
        let separator = fields::separator(text).or(text.contains('|').then_some(b'|'))?;
        let names = fields::split(text, separator).map(|span| &text[span]);
        let mut labels: Vec<_> = names.clone().map(Label::of).collect();
        labels.truncate(labels.len() - usize::from(text.ends_with(char::from(separator))));
        let is_header = labels
            .iter()
            .any(|label| matches!(label, Label::Puzzle | Label::Board | Label::Solution))
            && names.filter(|name| !name.is_empty()).count() > 1
            && !miscount::has_remains(text);
        // Our own header is no title.
        let column = (labels == [Label::Puzzle, Label::Rules, Label::Annotation]).then_some(0);
        is_header.then_some(Table { separator, labels, column })
    }

    /// Whether a row has shown that this is a table.
    pub(crate) fn has_rows(&self) -> bool {
        self.column.is_some()
    }

    pub(crate) fn separator(&self) -> u8 {
        self.separator
    }

    pub(crate) fn columns(&self) -> usize {
        self.labels.len()
    }

    /// Takes this line for the first row, if it can be.
    pub(crate) fn start(&mut self, text: &str) -> bool {
        let fields: Vec<_> = fields::split(text, self.separator).map(|span| &text[span]).collect();
        let labels = &self.labels;
        let with = |label| (0..labels.len()).filter(move |&i| labels[i] == label);
        let is_filled = |&i: &usize| fields.get(i).is_some_and(|f| miscount::has_remains(f));
        let named = || with(Label::Puzzle).chain(with(Label::Board));
        let is_spread = |i: usize| fields.get(i).is_some_and(|f| miscount::is_attempt(f));
        let has_cells = text.contains(|c: char| c.is_ascii_digit()) || text.contains("....");
        // `Sudoku, easy` may be a title, and `May 3, 2021` under it no row.
        let is_surely_header = labels.contains(&Label::Solution);
        let is_row = is_surely_header && fields.len() >= labels.len() && has_cells
            || fields.len() > 1 && (miscount::has_remains(text) || named().any(is_spread));
        if is_row {
            // A column such as `givens` may hold a count, and `puzzle` its number.
            let is_count = |&i: &usize| fields.get(i).is_some_and(|f| symbols::is_number(f));
            let column = named().find(is_filled).or(named().find(|i| !is_count(i)));
            self.column = column.or(with(Label::Other).find(is_filled)).or(named().next());
        }
        self.has_rows()
    }

    /// A shortcut for most rows: no quotes, and a classic puzzle in digits with its annotation.
    #[inline]
    pub(crate) fn read_plain(&self, line: &Line) -> Option<(Grid, String)> {
        let bytes = line.text().as_bytes();
        let is_ours =
            self.labels.iter().any(|label| matches!(label, Label::Rules | Label::Annotation));
        if is_ours || memchr::memchr(b'"', bytes).is_some() {
            return None;
        }
        let field = fields::split(line.text(), self.separator).nth(self.column?)?;
        let givens = symbols::decode_plain(bytes[field.clone()].try_into().ok()?)?;
        (!is_full(&givens)).then(|| (givens, line::annotation(line, field)))
    }

    /// Reads the next line of a table that has rows.
    pub(crate) fn read(&mut self, line: &Line, out: &mut Collector) {
        let text = line.text();
        let tag = self.labelled(text, Label::Rules).filter(|span| !span.is_empty());
        let outer = tag.map(|span| out.tag.replace(Tag::parse(&text[span])));
        match self.puzzle(line, out) {
            // Files that were joined end to end repeat their header.
            Err(_) if let Some(next) = Table::open(text) => {
                *self = next;
            }
            draft => out.add(line, draft),
        }
        if let Some(outer) = outer {
            out.tag = outer;
        }
    }

    fn puzzle(&self, line: &Line, out: &Collector) -> Attempt {
        let text = line.text();
        let fields = fields::split(text, self.separator);
        let miscounted = || {
            let (found, need) = (counted(fields.clone().count(), "field"), self.labels.len());
            Fault::new(format!("the row has {found}, and the header {need}"))
        };
        let field = self.column.and_then(|column| fields.clone().nth(column));
        let field = field.ok_or_else(miscounted)?;
        let draft = line::read_field(text, unguarded(text, field.clone()), out)?;
        // With a field too few or too many, the solution may have slid into the puzzle's column.
        let mut from_last = fields.clone().skip(self.labels.len().saturating_sub(1));
        if is_full(&draft.givens)
            && (from_last.next().is_none() || from_last.any(|extra| !extra.is_empty()))
        {
            return Err(miscounted());
        }
        let annotation = match self.labelled(text, Label::Annotation) {
            Some(span) => {
                let written = line.original(span);
                line::clean_annotation(
                    &written.strip_prefix('\'').unwrap_or(written).replace("\"\"", "\""),
                )
            }
            None => line::annotation(line, field),
        };
        Ok(Draft { annotation, ..draft })
    }

    fn labelled(&self, text: &str, label: Label) -> Option<Range<usize>> {
        let column = self.labels.iter().position(|&other| other == label)?;
        fields::split(text, self.separator).nth(column)
    }
}

/// A field without the `'…` or `="…"` that keeps a spreadsheet from taking it for a number.
fn unguarded(text: &str, field: Range<usize>) -> Range<usize> {
    let whole = &text[field.clone()];
    let rest = whole.trim_start_matches(['\'', '=', '"', ' ']);
    if rest.len() == whole.len() || whole.starts_with(' ') && whole.len() == 81 {
        return field;
    }
    let start = field.end - rest.len();
    start..start + rest.trim_end_matches(['\'', '"', ' ']).len()
}

pub(crate) fn write(record: &Record, out: &mut Vec<u8>) {
    let mut puzzle = Vec::new();
    record.alphabet().write(&record.placed(), &mut puzzle);
    let (puzzle, rules) =
        (String::from_utf8_lossy(&puzzle), rules_text(record).unwrap_or_default());
    let annotation = printable(record.annotation());
    out.extend([&puzzle, rules.as_str(), &annotation].map(csv_field).join(",").bytes());
    out.push(b'\n');
}
