//! CSV tables with a header, and a puzzle in each row. Without a header they are read as lines.

use std::ops::Range;
use std::sync::Arc;

use clewdoku_core::Grid;

use super::line;
use super::solution::{self, is_full};
use super::{mask, miscount};
use crate::context::Context;
use crate::draft::{Attempt, Draft, Unread};
use crate::error::Fault;
use crate::fields;
use crate::input::Line;
use crate::labels::Label;
use crate::mention::{self, Mention};
use crate::metadata::{self, Columns, Field, Metadata, Parts};
use crate::tag::Tag;
use crate::text::{self, counted};
use crate::{Record, csv_field, map, rules_text, symbols, tag};

pub(crate) const HEADER: &str = "puzzle,rules,annotation\n";

/// A header, and what the rows under it have shown.
pub(crate) struct Table {
    separator: u8,
    labels: Vec<Label>,
    /// The puzzles' column. Until a row has shown it, the header may be a mere title.
    column: Option<usize>,
    columns: Arc<Columns>,
    /// Whether it has no column for rules or for an annotation.
    is_plain: bool,
    /// Whether its header is just [`HEADER`].
    is_ours: bool,
}

impl Table {
    /// The table that this line is the header of, if it is one.
    pub(crate) fn open(text: &str) -> Option<Table> {
        let separator =
            fields::separator(text).or(text.contains('|').then_some(b'|')).unwrap_or(b' ');
        let row = Line::new(0, text);
        let name = |span| fields::unquoted(&row, span);
        let names: Vec<_> = fields::split(row.text(), separator).map(name).collect();
        let mut labels: Vec<_> = names.iter().map(|name| Label::of(name)).collect();
        labels.truncate(labels.len() - usize::from(text.ends_with(char::from(separator))));
        let is_grid =
            |label: &Label| matches!(label, Label::Puzzle | Label::Board | Label::Solution);
        let is_word = |name: &String| name.starts_with(char::is_alphabetic) && !name.contains(' ');
        let has_rules = labels.iter().any(|label| label.may_state_rules());
        let is_header = match separator {
            b' ' => has_rules && labels.iter().any(is_grid) && names.iter().all(is_word),
            _ => {
                has_rules
                    || labels.iter().any(is_grid)
                    || names.iter().all(is_word) && !text.contains(' ')
            }
        };
        if !is_header
            || names.iter().filter(|name| !name.is_empty()).count() < 2
            || miscount::has_puzzle_field(text)
        {
            return None;
        }
        // Our own header is no title.
        let column = names.iter().take(3).eq(HEADER.trim_end().split(',')).then_some(0);
        let has_flag = names.iter().any(|name| Mention::of_flag(name).is_some());
        let is_plain = !has_rules && !has_flag && !labels.contains(&Label::Annotation);
        let columns = Arc::new(Columns { separator, names, puzzle: 0 });
        Some(Table {
            separator,
            labels,
            column,
            columns,
            is_plain,
            is_ours: text == HEADER.trim_end(),
        })
    }

    /// Whether the header has a name for a grid.
    pub(crate) fn names_grids(&self) -> bool {
        self.labels
            .iter()
            .any(|label| matches!(label, Label::Puzzle | Label::Board | Label::Solution))
    }

    /// Whether a column may bear on the rules.
    pub(crate) fn may_state_rules(&self) -> bool {
        self.labels.iter().any(|label| label.may_state_rules())
    }

    fn choose(&mut self, column: Option<usize>) {
        self.column = column;
        if let Some(puzzle) = column.filter(|&column| column != self.columns.puzzle) {
            let names = self.columns.names.clone();
            self.columns = Arc::new(Columns { separator: self.separator, names, puzzle });
        }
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
        let is_filled = |&i: &usize| fields.get(i).is_some_and(|f| miscount::has_puzzle_field(f));
        let named = || with(Label::Puzzle).chain(with(Label::Board));
        let is_spread = |i: usize| {
            fields.get(i).is_some_and(|f| {
                miscount::is_attempt(f) || super::embedded::read_field(f).is_some()
            })
        };
        let has_cells = text.contains(|c: char| c.is_ascii_digit()) || text.contains("....");
        // `Sudoku, easy` may be a title, and `May 3, 2021` under it no row.
        let is_surely_header = labels.contains(&Label::Solution);
        let is_row = is_surely_header && fields.len() >= labels.len() && has_cells
            || fields.len() > 1 && (miscount::has_puzzle_field(text) || named().any(is_spread));
        if is_row && (self.names_grids() && self.separator != b' ' || fields.len() == labels.len())
        {
            // A column such as `givens` may hold a count, and `puzzle` its number.
            let is_count = |&i: &usize| fields.get(i).is_some_and(|f| symbols::is_number(f));
            let column = named().find(is_filled).or(named().find(|i| !is_count(i)));
            let others = (0..labels.len())
                .filter(|&i| labels[i] != Label::Solution && !labels[i].may_state_rules());
            self.choose(column.or(others.into_iter().find(is_filled)).or(named().next()));
        }
        self.has_rows()
    }

    /// A shortcut for most rows: no quotes, no rules, and a classic puzzle in digits.
    #[inline]
    pub(crate) fn read_plain(&self, line: &Line) -> Option<(Grid, Metadata)> {
        let text = line.text();
        if self.is_ours && self.column == Some(0) {
            let givens = symbols::decode_plain(text.strip_suffix(",,")?.as_bytes().as_array()?)?;
            let is_puzzle = !is_full(&givens) && !mask::is_mask(&givens);
            return is_puzzle.then(|| (givens, Metadata::default()));
        }
        let is_marked = || {
            memchr::memchr2(b'"', b'#', text.as_bytes()).is_some()
                && (text.contains('"') || tag::find(text).is_some())
        };
        if !self.is_plain || text.starts_with(['#', '/', ' ']) || is_marked() {
            return None;
        }
        let field = self.puzzle_field(text)?;
        let givens = symbols::decode_plain(text.as_bytes()[field.clone()].try_into().ok()?)?;
        let may_have_rules =
            |text: &str| !text.is_empty() && (map::may_be_in(text) || mention::may_be_in(text));
        let has_rules = may_have_rules(&text[..field.start]) || may_have_rules(&text[field.end..]);
        (!is_full(&givens) && !has_rules && !mask::is_mask(&givens))
            .then(|| (givens, Metadata::of_row(&self.columns, line.raw())))
    }

    /// Where a row with no quotes has its puzzle, if that is 81 cells.
    #[inline]
    fn puzzle_field(&self, text: &str) -> Option<Range<usize>> {
        match self.column? {
            0 if text.as_bytes().get(81) == Some(&self.separator) => Some(0..81),
            column => fields::split(text, self.separator).nth(column),
        }
    }

    /// Reads the next line of a table that has rows. `None` if that is another header.
    pub(crate) fn read(&mut self, line: &Line, context: Context) -> Option<Attempt> {
        let draft = self.puzzle(line, context);
        // Files that were joined end to end repeat their header.
        if draft.is_err()
            && let Some(next) = Table::open(line.text()).filter(Table::names_grids)
        {
            *self = next;
            return None;
        }
        Some(draft)
    }

    /// The puzzle of a row that has a mask of the clues in its place.
    fn masked(&mut self, row: &[(usize, Field)]) -> Option<Attempt> {
        row.iter().find_map(|(_, field)| mask::of(field))?;
        let mut fields = Vec::from_iter(row.iter().map(|(_, field)| field.clone()));
        let draft = mask::puzzle(&mut fields)?;
        self.is_plain = false;
        let unread = Unread { fields: Some(fields), ..Unread::default() };
        Some(draft.map(|draft| Draft { unread, ..draft }))
    }

    fn puzzle(&mut self, line: &Line, context: Context) -> Attempt {
        let (text, mut fields) = (line.text(), self.columns.fields(line));
        if let Some(draft) = self.masked(&fields) {
            return draft;
        }
        let spans = Vec::from_iter(fields::split(text, self.separator));
        let need = self.labels.len();
        let miscounted = || {
            Fault::new(format!(
                "the row has {}, and the header {need}",
                counted(spans.len(), "field")
            ))
        };
        let mut column =
            self.column.filter(|&column| column < spans.len()).ok_or_else(miscounted)?;
        let rules = fields.iter().position(|(_, field)| field.name == "rules");
        let tag = rules.and_then(|index| Tag::parse(&fields[index].1.text()).ok());
        fields.retain(|(_, field)| tag.is_none() || field.name != "rules");
        let tag = tag.unwrap_or_default();
        let context = context.under(&tag).beside(fields.iter().map(|(_, field)| field));
        let read =
            |column: usize| line::read_field(text, unguarded(text, spans[column].clone()), context);
        let mut draft = read(column)?;
        // With a field too few or too many, the solution may have slid into the puzzle's column.
        if is_full(&draft.givens)
            && (spans.len() < need || spans[need..].iter().any(|extra| !extra.is_empty()))
        {
            return Err(miscounted());
        }
        if is_full(&draft.givens) || context.is_first {
            let may_be_grid = |&other: &usize| {
                let label = self.labels[other];
                other != column
                    && label != Label::Annotation
                    && !label.may_state_rules()
                    && spans[other].len() >= 16
            };
            let others = (0..need.min(spans.len()))
                .filter(may_be_grid)
                .filter_map(|other| Some((other, read(other).ok()?)));
            let mut drafts = Vec::from_iter([(column, draft)].into_iter().chain(others));
            drafts.retain(|(other, draft)| *other == column || !map::is_map(draft.givens.values()));
            let grids = Vec::from_iter(
                drafts.iter().map(|(column, draft)| (self.labels[*column], Some(&draft.givens))),
            );
            (column, draft) = drafts.swap_remove(solution::puzzle_among(&grids).unwrap_or(0));
            self.choose(Some(column));
        }
        fields.retain(|(other, _)| *other != column);
        let is_note =
            |(column, _): &(usize, Field)| self.labels.get(*column) == Some(&Label::Annotation);
        match fields.iter().position(is_note) {
            Some(index) => {
                draft.unread.text = line::clean_annotation(&fields.remove(index).1.text())
            }
            None if rules.is_none() => {
                draft.unread.row = Some((Arc::clone(&self.columns), line.raw().into()))
            }
            None => {}
        }
        draft.unread.fields = Some(fields.into_iter().map(|(_, field)| field).collect());
        draft.tag.join(tag);
        Ok(draft)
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
            let is_plain = !matches!(Label::of(name), Label::Puzzle | Label::Annotation)
                && name != "rules"
                && !name.contains(|c: char| c.is_control() || "#[{;|".contains(c))
                && !miscount::has_puzzle_field(name);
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
