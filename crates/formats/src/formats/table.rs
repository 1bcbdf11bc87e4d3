//! CSV tables with a header, and a puzzle in each row. Without a header they are read as lines.

use std::ops::Range;
use std::sync::Arc;

use clewdoku_core::Grid;

use super::labels::Label;
use super::line::{self, Attempt};
use super::solution::is_full;
use super::{fields, miscount};
use crate::collector::Collector;
use crate::draft::Draft;
use crate::error::Fault;
use crate::input::Line;
use crate::metadata::{self, Columns, Field, Metadata, Owner, Parts};
use crate::tag::Tag;
use crate::text::{self, counted};
use crate::{Record, csv_field, rules_text, symbols, tag};

pub(crate) const HEADER: &str = "puzzle,rules,annotation\n";

/// A header, and what the rows under it have shown.
pub(crate) struct Table {
    separator: u8,
    labels: Vec<Label>,
    /// The puzzles' column. Until a row has shown it, the header may be a mere title.
    column: Option<usize>,
    columns: Arc<Columns>,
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
        let column =
            labels.starts_with(&[Label::Puzzle, Label::Rules, Label::Annotation]).then_some(0);
        let row = Line::part(0, text);
        let names =
            fields::split(row.text(), separator).map(|span| fields::unquoted(&row, span)).collect();
        let columns = Arc::new(Columns { separator, names, puzzle: 0 });
        is_header.then_some(Table { separator, labels, column, columns })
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
            let (names, puzzle) = (self.columns.names.clone(), self.column.unwrap_or(0));
            self.columns = Arc::new(Columns { separator: self.separator, names, puzzle });
        }
        self.has_rows()
    }

    /// A shortcut for most rows: no quotes, and a classic puzzle in digits with its annotation.
    #[inline]
    pub(crate) fn read_plain(&self, line: &Line) -> Option<(Grid, Metadata)> {
        let bytes = line.text().as_bytes();
        let is_ours =
            self.labels.iter().any(|label| matches!(label, Label::Rules | Label::Annotation));
        if is_ours || memchr::memchr(b'"', bytes).is_some() {
            return None;
        }
        let field = fields::split(line.text(), self.separator).nth(self.column?)?;
        let givens = symbols::decode_plain(bytes[field.clone()].try_into().ok()?)?;
        (!is_full(&givens)).then(|| (givens, Metadata::of_row(&self.columns, line.raw())))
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
        if !self.labels.iter().any(|label| matches!(label, Label::Rules | Label::Annotation)) {
            return Ok(Draft { metadata: Metadata::of_row(&self.columns, line.raw()), ..draft });
        }
        let (mut note, mut fields) = (String::new(), Vec::new());
        for (column, field) in self.columns.fields(line) {
            match self.labels.get(column) {
                Some(Label::Annotation) => note = line::clean_annotation(&field.text()),
                Some(Label::Rules) => {}
                _ if column == self.columns.puzzle => {}
                _ => fields.push(field),
            }
        }
        let owner = Owner { givens: &draft.givens, alphabet: draft.alphabet };
        let metadata = Metadata::of_parts(Parts::new(&note, fields, owner), draft.alphabet);
        Ok(Draft { metadata, ..draft })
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

/// The columns that we write after the usual three.
#[derive(Clone, Debug, Default)]
pub(crate) struct Layout {
    has_solution: bool,
    names: Vec<String>,
}

impl Layout {
    pub(crate) fn of(record: &Record) -> Layout {
        let mut layout = Layout { has_solution: record.solution().is_some(), names: Vec::new() };
        for Field { name, .. } in record.parts().into_iter().flat_map(|parts| &parts.fields) {
            // Any other name would not read back as that of a mere field.
            let is_plain =
                !matches!(Label::of(name), Label::Puzzle | Label::Rules | Label::Annotation)
                    && !name.contains(|c: char| c.is_control() || "#[{;|".contains(c))
                    && !miscount::has_remains(name);
            if is_plain && !name.is_empty() && !layout.names.contains(name) {
                layout.names.push(name.clone());
            }
        }
        layout
    }

    pub(crate) fn header(&self) -> Vec<u8> {
        let own = HEADER.trim_end().split(',').chain(self.has_solution.then_some("solution"));
        let names = own.chain(self.names.iter().map(String::as_str));
        let mut header = Vec::new();
        write_row(&Vec::from_iter(names.map(|name| csv_field(name).into_owned())), &mut header);
        header
    }

    pub(crate) fn write(&self, record: &Record, out: &mut Vec<u8>) {
        let (alphabet, none) = (record.alphabet(), Parts::default());
        let parts = record.parts().unwrap_or(&none);
        let mut rest = Vec::from_iter(&parts.fields);
        let mut value = |name: &String| {
            // In JSON, within the annotation, a `#` can be kept from passing for a tag.
            let fits = |field: &&Field| field.name == *name && tag::find(&field.json).is_none();
            let Some(field) = rest.iter().position(fits).map(|index| rest.remove(index)) else {
                return String::new();
            };
            let is_number = field.json.parse::<f64>().is_ok() && field.json.len() <= 15;
            if is_number { field.text() } else { csv_field(&field.text()).into_owned() }
        };
        let values = Vec::from_iter(self.names.iter().map(&mut value));
        let solution = parts.solution.as_ref().map(|grid| alphabet.line(grid)).unwrap_or_default();
        let in_note = if self.has_solution { "" } else { &solution };
        let note = metadata::joined(&[in_note, &parts.note, &metadata::object(rest)]);
        let own = [alphabet.line(&record.placed()), rules_text(record).unwrap_or_default(), note];
        let own = own.iter().chain(self.has_solution.then_some(&solution));
        write_row(&Vec::from_iter(own.map(|text| csv_field(text).into_owned()).chain(values)), out);
    }
}

fn write_row(fields: &[String], out: &mut Vec<u8>) {
    text::write(&fields.join(","), out);
    out.push(b'\n');
}
