//! Reading one line as a row of a grid, or finding that it is none.

use std::collections::BTreeSet;
use std::ops::Range;

use clewdoku_core::{Digit, DigitSet};

use super::{frame, pencil, sheet, usual};
use crate::Alphabet;
use crate::fields::words;
use crate::formats::{miscount, sukaku};
use crate::input::Line;
use crate::symbols::{self, Located, SIZES, Symbol, is_number};

/// The bytes of the longest line that may be a row: 25 floats as NumPy saves them.
const LONGEST: usize = 1024;
/// The cells of the widest row: 25, a label, and a few too many.
const WIDEST: usize = 28;

pub(crate) struct Row {
    pub(crate) line: Line<'static>,
    pub(crate) cells: Vec<Field>,
    pub(crate) style: Style,
    /// The cells in each group, if bars or spaces part them into equal ones.
    pub(crate) group: Option<usize>,
    /// Where its cells end and a remark begins, or else the length of its line.
    pub(super) end: usize,
    /// See [`Row::filler`].
    pub(super) is_filler: bool,
    pub(super) is_labelled: bool,
    /// The blank lines and borders just above it.
    pub(super) gap: usize,
    /// Whether a border is among them.
    pub(super) is_under_border: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Text,
    Sheet,
    Sukaku,
}

/// A cell of a row, and the bytes of the line that it came from.
pub(crate) struct Field {
    pub(crate) content: Content,
    pub(crate) span: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    Symbol(Symbol),
    Candidates(DigitSet),
    Entry(Digit),
    Junk,
}

/// What is known before a line is read.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Hints {
    /// The size that grids must have.
    pub(crate) size: Option<usize>,
    pub(crate) alphabet: Option<Alphabet>,
    /// The width of the rows so far, if a grid is under way. Then a damaged line is still a row.
    pub(crate) width: Option<usize>,
}

impl Hints {
    pub(super) fn is_size(self, count: usize) -> bool {
        self.size == Some(count) || SIZES.contains(&count)
    }

    /// Whether a 9x9 in digits is due and has not begun, so that a word is no part of a row.
    pub(crate) fn is_before_classic(self) -> bool {
        self == Hints { size: Some(9), alphabet: None, width: None }
    }

    pub(super) fn likely_width(self) -> usize {
        self.width.or(self.size).unwrap_or(9)
    }

    pub(super) fn fits(self, symbol: Symbol, size: usize) -> bool {
        let is_stated =
            self.alphabet.is_some_and(|alphabet| symbol.value(alphabet, size).is_some());
        is_stated || symbol.fits(size.max(9)) || symbol == Symbol::Char('…')
    }
}

impl Content {
    pub(crate) fn is_pencilled(self) -> bool {
        matches!(self, Content::Candidates(_) | Content::Entry(_))
    }
}

impl Field {
    pub(super) fn symbol(&self) -> Option<Symbol> {
        if let Content::Symbol(symbol) = self.content { Some(symbol) } else { None }
    }
}

impl From<Located> for Field {
    fn from((symbol, span): Located) -> Field {
        Field { content: Content::Symbol(symbol), span }
    }
}

impl Row {
    pub(crate) fn read(line: &Line, hints: Hints) -> Option<Row> {
        usual::row(line, hints).or_else(|| {
            let row = Row::read_any(line, hints);
            let is_whole = |row: &Row| {
                hints.width.map_or(hints.is_size(row.cells.len()), |width| width == row.cells.len())
            };
            if row.as_ref().is_some_and(is_whole) {
                row
            } else {
                Row::read_remarked(line, hints).or(row)
            }
        })
    }

    /// Reads a flawless row that has words after it, or the same row of a map of regions.
    fn read_remarked(line: &Line, hints: Hints) -> Option<Row> {
        const MOST_TRIES: usize = 4;
        let (text, width) = (line.text(), hints.likely_width());
        let is_map_row = |rest: &str| {
            let names = rest.bytes().filter(|byte| !b" \t|,;".contains(byte));
            let names = Vec::from_iter(names.take(width + 1));
            let repeats = names.windows(2).any(|pair| pair[0] == pair[1] && pair[0] != b'0');
            names.len() == width && names.iter().all(u8::is_ascii_alphanumeric) && repeats
        };
        // A cell too many must not pass for the start of a remark.
        let is_words = |rest: &str| {
            let letters = rest.chars().filter(|c| c.is_alphabetic() && !"xX".contains(*c)).count();
            let has_word =
                letters >= 3 || letters == 2 && (width <= 9 || rest.contains(char::is_lowercase));
            let first = rest.split([' ', '\t', ',', ';']).next().unwrap_or(rest);
            let is_count =
                width <= 9 && first.len() == 2 && is_number(first) && hints.width.is_some();
            let is_dash = first.starts_with('-') && text.matches('-').count() == first.len();
            let is_no_cell = first.len() > 1 && !first.chars().all(symbols::is_cell);
            rest.starts_with(['(', '[', '<']) || has_word && (is_no_cell || is_count || is_dash)
        };
        let gaps = text
            .match_indices([' ', '\t', ',', ';'])
            .map(|(at, _)| at)
            .filter(|&at| at >= width && at < LONGEST);
        let ends = gaps.filter(|&at| is_words(&text[at + 1..]) || is_map_row(&text[at + 1..]));
        ends.take(MOST_TRIES).find_map(|end| {
            let row = Row::read_any(&Line::new(line.number(), &text[..end]), hints)?;
            let fitting = row.symbols().filter(|&symbol| hints.fits(symbol, width)).count();
            // A title may start with a long number, but hardly with blanks and digits in groups.
            let is_sure = hints.width.is_some()
                || row.filler().is_none()
                    && (text[..end].contains(['.', '|', '_']) || is_map_row(&text[end..]));
            let is_flawless = row.cells.len() == width
                && (fitting == width || row.cells.iter().any(|cell| cell.content.is_pencilled()));
            (is_sure && is_flawless).then(|| Row { line: line.to_static(), end, ..row })
        })
    }

    #[inline]
    pub(super) fn new(line: &Line, cells: Vec<Field>, style: Style, group: Option<usize>) -> Row {
        let line = line.to_static();
        Row {
            end: line.text().len(),
            is_filler: is_filler(&cells),
            line,
            cells,
            style,
            group,
            is_labelled: false,
            gap: 0,
            is_under_border: false,
        }
    }

    pub(super) fn read_any(line: &Line, hints: Hints) -> Option<Row> {
        let text = line.text();
        if text.len() > LONGEST || hints.width.is_none() && is_other_text(text) {
            return None;
        }
        let body = body(text);
        let (segments, has_label) = frame::segments(text, body.clone());
        let is_labelled = has_label || text[..body.start].ends_with([':', ')']);
        let words: Vec<_> = segments.iter().flat_map(|segment| words_in(text, segment)).collect();
        let (cells, style) = match sheet::row(text, body) {
            Some(cells) => (cells, Style::Sheet),
            None => match sukaku_row(text, &words, hints) {
                Some(cells) => (cells, Style::Sukaku),
                None => (text_row(text, &segments, &words, hints)?, Style::Text),
            },
        };
        let group = group(&cells, &segments).or_else(|| group(&cells, &words));
        let row = Row { is_labelled, ..Row::new(line, cells, style, group) };
        row.is_plausible(&words, hints).then_some(row)
    }

    pub(super) fn symbols(&self) -> impl Iterator<Item = Symbol> + Clone {
        self.cells.iter().filter_map(Field::symbol)
    }

    pub(crate) fn has_bars(&self) -> bool {
        self.line.text().contains('|')
    }

    /// Whether a line that looks drawn may yet be an empty row.
    pub(crate) fn may_be_empty(&self, hints: Hints) -> bool {
        self.filler().is_some() && hints.is_size(self.cells.len())
    }

    /// Whether some digit is in it twice, as it cannot be in a row of a grid with a solution.
    pub(crate) fn has_repeats(&self) -> bool {
        let digits = self.symbols().filter(|symbol| !symbol.may_be_blank());
        digits.clone().enumerate().any(|(i, digit)| digits.clone().take(i).any(|d| d == digit))
    }

    /// Whether the line is a whole puzzle too: a 4x4, or a 9x9 that looks like a row of a Sukaku.
    pub(crate) fn is_also_puzzle(&self, hints: Hints) -> bool {
        if self.cells.len() != 16 {
            return self.style == Style::Sukaku;
        }
        let is_stated = |symbol: Symbol| hints.alphabet.and_then(|a| symbol.value(a, 4)).is_some();
        let fitting = self.symbols().filter(|&symbol| symbol.fits(4) || is_stated(symbol));
        let is_framed = self.group.is_some() && self.line.text().trim_start().starts_with('|');
        let is_small = fitting.count() == 16 && !is_framed;
        self.style == Style::Sukaku
            || is_small && hints.size.is_none_or(|size| size == 4) && self.filler().is_none()
    }

    /// Its one symbol, if it may be an empty row or just as well a ruled or an empty line.
    #[inline]
    pub(crate) fn filler(&self) -> Option<Symbol> {
        self.is_filler.then(|| self.cells[0].symbol())?
    }

    /// Whether it is an empty row of a range, which may be there only to part others.
    pub(super) fn is_spacer(&self) -> bool {
        self.filler() == Some(Symbol::Empty)
    }

    /// Whether its cells are drawn so wide that they may be several lines high.
    pub(super) fn may_be_tall(&self) -> bool {
        self.style == Style::Sheet
            && self.has_bars()
            && self.line.text().len() > 7 * self.cells.len()
    }

    /// Whether a word is a whole 4x4. No box has that width, and no cell so many alike.
    fn is_4x4(&self, word: &Range<usize>) -> bool {
        let word = &self.line.text()[word.clone()];
        word.chars().count() == 16 && BTreeSet::from_iter(word.chars()).len() <= 5
    }

    /// Titles and footers have digits too, so a first row must be nearly flawless.
    fn is_plausible(&self, words: &[Range<usize>], hints: Hints) -> bool {
        // A puzzle with a few numbers after it has the look of a row with one bad cell.
        if self.cells.iter().any(|cell| cell.content == Content::Junk && cell.span.len() >= 16) {
            return false;
        }
        let count = self.cells.len();
        if count > 16 && self.has_bars() && words.iter().any(|word| self.is_4x4(word)) {
            return false;
        }
        let size = hints.size.filter(|size| size.abs_diff(count) <= 2).unwrap_or(count);
        let is_misfit = |cell: &&Field| match cell.content {
            Content::Symbol(symbol) => !hints.fits(symbol, size),
            content => content == Content::Junk,
        };
        let misfits = self.cells.iter().filter(is_misfit).count();
        if hints.width.is_some_and(|width| width.abs_diff(count) <= 2) {
            return misfits <= count / 3;
        }
        let width =
            |word: &Range<usize>| word.len() - self.line.text()[word.clone()].matches('+').count();
        // All words but the first, which may be a label, are single cells or equal groups.
        let is_tidy = self.style != Style::Text
            || self.has_bars()
            || words.len() == count
            || words
                .iter()
                .skip(usize::from(words[0].len() == 1))
                .all(|word| words.last().is_some_and(|last| width(last) == width(word)));
        let is_expected = |symbol: &Symbol| hints.fits(*symbol, hints.size.unwrap_or(9));
        let letters = self.symbols().filter(|symbol| !is_expected(symbol)).count();
        let last = self.cells.last().and_then(Field::symbol);
        let is_sized =
            hints.is_size(count) || last == Some(Symbol::Empty) && hints.is_size(count - 1);
        let is_row = match letters {
            0 => is_tidy || count <= 12,
            1 => is_tidy,
            _ if self.has_bars() => is_tidy,
            _ if self.symbols().any(Symbol::may_be_blank) => is_tidy && is_sized,
            _ => is_tidy && misfits == 0 && is_sized && !self.has_repeats(),
        };
        is_row && misfits <= 1 && (4..=WIDEST).contains(&count)
    }
}

fn is_filler(cells: &[Field]) -> bool {
    let Some(first) = cells.first().and_then(Field::symbol) else { return false };
    let is_stroke = matches!(first, Symbol::Empty | Symbol::Char('-' | '_' | '*' | ' '));
    is_stroke && cells.iter().all(|cell| cell.symbol() == Some(first))
}

/// Whether a row in this line would have brackets of its own around it, and not start a literal.
pub(crate) fn is_bracketed(text: &str) -> bool {
    !text.starts_with("[[") && body(text).start > text.find(['[', '{']).unwrap_or(usize::MAX)
}

/// Dates, rounded numbers and puzzles with spaces for blanks are made of cells but are no rows.
fn is_other_text(text: &str) -> bool {
    is_date(text)
        || miscount::is_scientific(text.trim())
        || text.len() == 81 && text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'))
}

pub(super) fn is_date(text: &str) -> bool {
    let mut parts = text.trim().split(['.', '-', '/']);
    let [Some(a), Some(b), Some(c), None] = [(); 4].map(|()| parts.next()) else { return false };
    let is_year =
        |part: &str| part.len() == 4 && (part.starts_with("19") || part.starts_with("20"));
    [a, b, c].into_iter().all(is_number)
        && b.len() <= 2
        && (is_year(a) && c.len() <= 2 || is_year(c) && a.len() <= 2)
}

/// A line without its comment, a label such as `3:`, and the brackets or quotes around it.
fn body(text: &str) -> Range<usize> {
    let is_comment =
        |&(at, _): &(usize, _)| !text[at + 1..].starts_with(|c: char| c.is_ascii_digit());
    let end = text.match_indices('#').filter(|&(at, _)| text[..at].ends_with(' ')).find(is_comment);
    let whole = &text[..end.map_or(text.len(), |(at, _)| at)];
    // A row of words may end in a separator that it has nowhere else.
    let lone = whole.trim_end().strip_suffix([',', ';']).filter(|rest| !rest.contains([',', ';']));
    let whole = lone.unwrap_or(whole);
    let start = whole.len() - whole.trim_start().len();
    let trimmed = whole.trim().trim_end_matches(',');
    for (open, close) in [('[', ']'), ('(', ')'), ('{', '}'), ('"', '"'), ('\'', '\'')] {
        let inner = trimmed.strip_prefix(open).and_then(|rest| rest.strip_suffix(close));
        if let Some(inner) = inner.filter(|inner| !inner.contains([open, close])) {
            return start + 1..start + 1 + inner.len();
        }
    }
    let label = trimmed.split_once([':', ')']).map(|(label, _)| label);
    let is_label =
        |label: &&str| label.len() <= 6 && label.chars().all(|c| c.is_alphanumeric() || c == ' ');
    let is_short = |label: &&str| label.len() <= 3 || label.to_ascii_lowercase().starts_with("row");
    label.filter(is_label).filter(is_short).map_or(0, |label| start + label.len() + 1)..whole.len()
}

fn words_in(text: &str, part: &Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let start = part.start;
    words(&text[part.clone()], char::is_whitespace)
        .map(move |word| start + word.start..start + word.end)
}

/// The cells in each of several parts, if all have as many and that is more than one.
fn group(cells: &[Field], parts: &[Range<usize>]) -> Option<usize> {
    let count =
        |part: &Range<usize>| cells.iter().filter(|cell| part.contains(&cell.span.start)).count();
    let first = count(parts.first()?);
    (first > 1 && parts.len() > 1 && parts.iter().all(|part| count(part) == first)).then_some(first)
}

fn sukaku_row(text: &str, words: &[Range<usize>], hints: Hints) -> Option<Vec<Field>> {
    if words.iter().map(Range::len).sum::<usize>() != 81 || hints.likely_width() != 9 {
        return None;
    }
    let places: Vec<_> =
        words.iter().flat_map(|word| symbols::characters(text, word.clone())).collect();
    let sets = sukaku::candidates(&places, 9, Alphabet::Digits).ok()?;
    let is_pencil_row = words.len() == 9 && sets.iter().all(|set| set.len() == 9);
    let cell = |(&set, places): (&DigitSet, &[Located])| Field {
        content: Content::Candidates(set),
        span: places[0].1.clone(),
    };
    let is_row = !is_pencil_row && (hints.width.is_some() || sukaku::is_plausible(&sets));
    is_row.then(|| sets.iter().zip(places.chunks(9)).map(cell).collect())
}

fn text_row(
    text: &str,
    segments: &[Range<usize>],
    words: &[Range<usize>],
    hints: Hints,
) -> Option<Vec<Field>> {
    let by_position = || {
        (words.len() != hints.likely_width()).then(|| frame::by_position(text, segments, hints))?
    };
    if let Some(cells) =
        by_position().or_else(|| values(text, words, hints)).or_else(|| pairs(text, words, hints))
    {
        return Some(cells.into_iter().map(Field::from).collect());
    }
    pencil::row(text, words).or_else(|| {
        let cells = words.iter().flat_map(|word| symbols::characters(text, word.clone()));
        let cells: Vec<_> = cells.take(WIDEST + 3).map(Field::from).collect();
        (!cells.is_empty()).then_some(cells)
    })
}

/// A value in each word: numbers up to 25, `-1` for a blank, floats.
fn values(text: &str, words: &[Range<usize>], hints: Hints) -> Option<Vec<Located>> {
    let count = words.len();
    let value = |span: &Range<usize>| {
        let word = &text[span.clone()];
        // `.6` and `05` are two cells of a small grid whose space was lost.
        let is_whole = count > 9 || word.len() == 1 || !is_number(word) && !word.starts_with('.');
        let symbol = Symbol::of_field(word).filter(|_| is_whole)?;
        (word.len() == 1 || hints.fits(symbol, count + 1)).then(|| (symbol, span.clone()))
    };
    let is_long_enough =
        count >= 6 || words.iter().any(|word| matches!(&text[word.clone()], "-1" | "0.0"));
    is_long_enough.then(|| words.iter().map(value).collect())?
}

fn pairs(text: &str, words: &[Range<usize>], hints: Hints) -> Option<Vec<Located>> {
    let [word] = words else { return None };
    let size = word.len() / 2;
    let is_sized =
        word.len() % 2 == 0 && size > 9 && hints.is_size(size) && hints.size != Some(word.len());
    is_sized.then(|| symbols::pairs(text, word.clone(), size))?
}
