//! Ranges of a spreadsheet, and Markdown tables: a field for each cell, empty for a blank.

use std::ops::Range;

use super::{Content, Field};
use crate::fields;
use crate::symbols::{SIZES, Symbol};

/// The cells in a part of a line, if it is a row of short fields.
pub(crate) fn row(text: &str, body: Range<usize>) -> Option<Vec<Field>> {
    let part = &text[body.clone()];
    let spans = match fields::separator(part).filter(|_| !part.contains('|')) {
        Some(separator) => fields::split(part, separator).collect(),
        None => between_bars(part)?,
    };
    let cell = |span: Range<usize>| {
        let symbol = Symbol::of_field(part[span.clone()].trim_matches(['\'', ' ']));
        let content = symbol.map_or(Content::Junk, Content::Symbol);
        Field { content, span: body.start + span.start..body.start + span.end }
    };
    let cells: Vec<_> = spans.into_iter().map(cell).collect();
    // One long field among empty ones is a title, or a row that is indented with tabs.
    let count = |content| cells.iter().filter(|cell| cell.content == content).count();
    let (junk, empty) = (count(Content::Junk), count(Content::Symbol(Symbol::Empty)));
    (cells.len() >= 4 && (junk == 0 || 2 * junk < cells.len() - empty)).then_some(cells)
}

/// Whether a line of white space is an empty row as the clipboard has it, and so not to be skipped.
pub(crate) fn is_empty_row(text: &str) -> bool {
    (3..=25).contains(&text.matches('\t').count())
}

fn between_bars(text: &str) -> Option<Vec<Range<usize>>> {
    let mut spans: Vec<_> = fields::split(text, b'|').collect();
    if text.trim_start().starts_with('|') && text.trim_end().ends_with('|') && spans.len() > 2 {
        spans = spans[1..spans.len() - 1].to_vec();
    }
    // Double bars may part the boxes.
    if !SIZES.contains(&spans.len()) {
        spans.retain(|span| {
            !text[..span.start].ends_with('|') || !text[span.start..].starts_with('|')
        });
    }
    let widest = if spans.len() > 9 { 2 } else { 1 };
    spans.iter().all(|span| span.len() <= widest).then_some(spans)
}
