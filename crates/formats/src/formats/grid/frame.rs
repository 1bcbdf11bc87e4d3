//! The lines that are drawn around and between a grid's boxes.

use std::ops::Range;

use clewdoku_core::Shape;

use super::Hints;
use crate::fields::words;
use crate::symbols::{Located, Symbol};
use crate::{Alphabet, Record, tag};

/// Whether a line is drawn. Dots and bars alone are an empty row, and dashes alone may be one.
pub(crate) fn is_border(text: &str) -> bool {
    const STROKES: [char; 8] = ['-', '=', '_', '~', '*', '+', '–', '—'];
    let is_drawn = |c: char| STROKES.contains(&c) || " \t|:.,'`´/\\".contains(c);
    // An empty puzzle may have strokes for its annotation.
    text.chars().all(is_drawn) && text.contains(STROKES) && !text.starts_with("................")
}

/// The stretches between bars, without the labels and remarks outside the frame, and whether there
/// was a label.
pub(super) fn segments(text: &str, body: Range<usize>) -> (Vec<Range<usize>>, bool) {
    let shifted = |span: Range<usize>| body.start + span.start..body.start + span.end;
    let mut segments: Vec<_> = words(&text[body.clone()], |c| c == '|').map(shifted).collect();
    let content = |span: &Range<usize>| text[span.clone()].trim();
    let is_outside = |span: &Range<usize>| span.start == body.start || span.end == body.end;
    segments.retain(|span| !is_outside(span) || !content(span).is_empty());
    let is_label = |outer: &Range<usize>, inner: &Range<usize>| {
        let is_short = content(outer).len() <= 3 && !content(outer).contains(' ');
        let is_name = content(outer).len() == 1 || content(outer).starts_with(['r', 'R']);
        is_outside(outer)
            && is_short
            && (is_name && inner.len() > 1 || inner.len() > 2 * content(outer).len() + 2)
    };
    let is_labelled = matches!(&segments[..], [first, second, _, ..] if is_label(first, second));
    if is_labelled {
        segments.remove(0);
    }
    if let [first, .., inner, last] = &segments[..]
        && first.start > body.start
        && last.end == body.end
        && (is_label(last, inner) || content(last).contains(|c: char| c.is_lowercase() && c != 'x'))
    {
        segments.pop();
    }
    (segments, is_labelled)
}

/// Where the cells lie between two bars.
#[derive(Clone, Copy)]
struct Layout {
    /// The spaces at each end.
    padding: usize,
    /// The characters of a cell.
    width: usize,
    /// The spaces between two cells.
    spacing: usize,
}

const LAYOUTS: [Layout; 5] = [
    Layout { padding: 1, width: 1, spacing: 1 },
    Layout { padding: 0, width: 1, spacing: 1 },
    Layout { padding: 1, width: 2, spacing: 1 },
    Layout { padding: 1, width: 1, spacing: 2 },
    Layout { padding: 0, width: 1, spacing: 0 },
];

impl Layout {
    /// The cells of a segment, if nothing stands outside their places.
    fn cells(self, text: &str, segment: &Range<usize>) -> Option<Vec<Located>> {
        let stride = self.width + self.spacing;
        let inner = (segment.len() + self.spacing).checked_sub(2 * self.padding)?;
        let starts = (0..inner / stride).map(|index| segment.start + self.padding + index * stride);
        let cell = |start: usize| {
            let symbol = match text[start..start + self.width].trim() {
                "" => Symbol::Char(' '),
                field => Symbol::of_field(field)
                    .filter(|symbol| symbol.fits(25) && !symbol.may_be_blank())?,
            };
            Some((symbol, start..start + self.width))
        };
        let cells: Vec<_> = starts.map(cell).collect::<Option<_>>()?;
        let ink = |span: &Range<usize>| text[span.clone()].bytes().filter(|&b| b != b' ').count();
        let is_exact = cells.iter().map(|(_, span)| ink(span)).sum::<usize>() == ink(segment);
        (inner.is_multiple_of(stride) && is_exact).then_some(cells)
    }
}

/// The cells of a framed row whose blanks are spaces, which only their places can tell.
pub(super) fn by_position(
    text: &str,
    segments: &[Range<usize>],
    hints: Hints,
) -> Option<Vec<Located>> {
    let length = segments.first()?.len();
    let is_framed = |span: &Range<usize>| {
        span.len() == length
            && text[..span.start].ends_with('|')
            && text[span.end..].starts_with('|')
    };
    if !text.is_ascii() || !segments.iter().all(is_framed) {
        return None;
    }
    let read = |layout: &Layout| {
        let boxes = segments.iter().map(|segment| layout.cells(text, segment));
        let cells = boxes.collect::<Option<Vec<_>>>()?.concat();
        let shape = Shape::of_size(cells.len()).ok().filter(|_| hints.is_size(cells.len()))?;
        let has_boxes = [shape.box_height(), shape.box_width()].contains(&segments.len());
        let fits = cells.iter().all(|(symbol, _)| hints.fits(*symbol, cells.len()));
        (has_boxes && fits && (layout.spacing > 0 || cells.len() == 9)).then_some(cells)
    };
    LAYOUTS.iter().filter_map(read).min_by_key(|cells| cells.len() != hints.likely_width())
}

/// Appends every placed digit in a frame. A jigsaw has no boxes to draw.
pub(crate) fn write(record: &Record, alphabet: Alphabet, out: &mut Vec<u8>) {
    let (rules, placed) = (record.puzzle().geometry().rules(), record.placed());
    let (shape, size) = (rules.shape, rules.shape.size());
    let (height, width) = match rules.regions {
        Some(_) => (size, size),
        None => (shape.box_height(), shape.box_width()),
    };
    let cell_width = if alphabet == Alphabet::Numbers { 2 } else { 1 };
    let border =
        format!("+{}", "-".repeat(width * (cell_width + 1) + 1)).repeat(size / width) + "+\n";
    let mut text = tag::heading(record, alphabet);
    for row in 0..size {
        if row % height == 0 {
            text += &border;
        }
        for column in 0..size {
            let bar = if column % width == 0 { "| " } else { "" };
            text += &format!(
                "{bar}{:>cell_width$} ",
                alphabet.cell(placed.get(shape.cell(row, column)))
            );
        }
        text += "|\n";
    }
    out.extend((text + &border).bytes());
}
