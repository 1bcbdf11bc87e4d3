//! One puzzle a line, alone or among other text.
//!
//! The puzzle is the first field with the right number of cells. Cells are never gathered from
//! here and there, and a field that is nearly a puzzle is an error: to pass over it would be to
//! take the solution beside it for the puzzle. A full grid gives way to a puzzle that it solves.

use std::ops::Range;

use clewdoku_core::{Candidates, Cell, Grid};

use super::mask::{self, is_mask};
use super::solution::{self, is_full};
use super::{fpuzzles, iss, miscount, sudokuwiki, sukaku};
use crate::context::Context;
use crate::draft::{Attempt, Draft, Side};
use crate::error::Fault;
use crate::fields::{self, is_separator, words};
use crate::input::Line;
use crate::metadata::{self, around, belongs_to};
use crate::symbols::{self, Located, SIZES, Symbol, is_cell};
use crate::{Alphabet, Record, printable, scan, tag, text, unread, write_rules};

/// The cells of an 8x8, and the characters of a long hash.
const LONGEST_SMALL: usize = 64;

/// A shortcut for most annotated lines: a classic puzzle in digits, first or after a short id.
#[inline]
pub(crate) fn read_plain(line: &Line) -> Option<(Grid, String)> {
    let bytes = line.text().as_bytes();
    let ends_field = |at: usize| bytes.get(at).is_none_or(|&byte| is_separator(byte.into()));
    let at = |start: usize| {
        let givens = symbols::decode_plain(bytes.get(start..)?.first_chunk()?)?;
        let span = start..start + 81;
        (ends_field(span.end) && !is_full(&givens) && !is_mask(&givens))
            .then(|| (givens, around(line, span)))
    };
    at(0).or_else(|| {
        let id = bytes
            .iter()
            .take(miscount::LONGEST_ID)
            .take_while(|byte| byte.is_ascii_alphanumeric())
            .count();
        ends_field(id).then(|| at(id + 1))?
    })
}

/// A shorter cut for the commonest of those: the puzzle first, and then ASCII that can be no tag, no
/// quoted field and no rule.
#[inline]
pub(crate) fn read_annotated(line: &[u8]) -> Option<(Grid, &str)> {
    let (cells, rest) = line.split_first_chunk()?;
    let is_plain = is_separator((*rest.first()?).into())
        && scan::is_ascii(rest)
        && memchr::memchr3(b'"', b'#', b'\x1a', rest).is_none();
    let text = metadata::trimmed(str::from_utf8(rest).ok().filter(|_| is_plain)?);
    let givens = symbols::decode_plain(cells).filter(|it| !is_full(it) && !is_mask(it))?;
    (!unread::may_state_rules(text)).then_some((givens, text))
}

/// What is wrong with a line that should hold a puzzle, and has nothing like one.
pub(crate) fn fault(line: &Line, context: Context) -> Fault {
    miscount::of_line(line.text(), context.size)
}

/// Reads a line, unless nothing in it resembles a puzzle.
pub(crate) fn attempt(line: &Line, context: Context) -> Option<Attempt> {
    let text = line.text();
    let Some(hash) = text.find('#') else { return attempt_in(line, text, context) };
    // The space before a comment is no blank, and `Sudoku #12:` starts no comment.
    let content = text[..hash].strip_suffix(' ').unwrap_or(&text[..hash]);
    let is_label = text[hash + 1..]
        .split(is_separator)
        .next()
        .is_some_and(|id| symbols::is_number(id) && id.len() <= miscount::LONGEST_ID);
    let is_quoted = || content.matches('"').count() % 2 == 1 && text[hash..].contains('"');
    attempt_in(line, content, context)
        .or_else(|| (is_label || is_quoted()).then(|| attempt_in(line, text, context))?)
}

/// Reads the puzzle in `content`, which is the start of the line.
fn attempt_in(line: &Line, content: &str, context: Context) -> Option<Attempt> {
    if miscount::is_ruled_line(content) {
        return None;
    }
    let Some((span, draft)) = first_in(content, context) else {
        return miscount::is_attempt(content)
            .then(|| Err(miscount::of_line(content, context.size)));
    };
    let before = &content[..span.start];
    let before = before.strip_suffix(is_separator).unwrap_or(before);
    if draft.as_ref().is_ok_and(|draft| is_full(&draft.givens)) && miscount::is_attempt(before) {
        // This is the solution, after a puzzle that is spread over several fields.
        return attempt_in(line, before, context);
    }
    let puzzle = draft.and_then(|draft| among_others(content, span, draft, context));
    Some(puzzle.map(|(span, draft)| draft.with_text(around(line, span))))
}

fn first_in(text: &str, context: Context) -> Option<(Range<usize>, Attempt)> {
    in_one_field(text, context)
        .or_else(|| in_groups(text, context))
        .or_else(|| with_spaces_for_blanks(text, context))
}

/// The puzzle of a line whose first grid is `first`, in the light of what else the line has.
fn among_others(
    text: &str,
    span: Range<usize>,
    mut first: Draft,
    context: Context,
) -> Result<(Range<usize>, Draft), Fault> {
    let after = &text[span.end..];
    let is_another =
        |field: &str| field.len() == 81 && field.chars().all(is_cell) && field.contains(['.', '0']);
    let has_another = words(after, is_separator).any(|span| is_another(&after[span]));
    let mut warning = has_another.then_some("of several puzzles on a line, only the first is read");
    // Once is enough to learn where the solutions are.
    if is_full(&first.givens) || context.is_first || is_mask(&first.givens) {
        let is_masked = |grid: &Grid, mask: &Grid| {
            is_full(grid) && is_mask(mask) && !is_full(mask) && grid.size() == mask.size()
        };
        match next_grid(text, span.end, context) {
            Some((span, next)) if is_masked(&first.givens, &next.givens) => {
                return Ok((span, mask::apply(first, &next.givens, "")?));
            }
            Some((_, next)) if is_masked(&next.givens, &first.givens) => {
                return Ok((span, mask::apply(next, &first.givens, "")?));
            }
            Some((span, next)) if solves(&first.givens, &next.givens) => {
                return Ok((span, Draft { solution: Some(Side::Before), ..next }));
            }
            Some((_, next)) if solves(&next.givens, &first.givens) => {
                first.solution = Some(Side::After);
            }
            Some((_, next)) if is_full(&next.givens) => {}
            _ if is_full(&first.givens) => {
                warning = warning.or(solution::alone(text, span.clone(), context.solutions)?);
            }
            _ => {}
        }
    }
    Ok((span, Draft { warning: warning.or(first.warning), ..first }))
}

/// The first grid after the separator at `end`.
fn next_grid(text: &str, end: usize, context: Context) -> Option<(Range<usize>, Draft)> {
    let (span, draft) = first_in(text[end..].strip_prefix(is_separator)?, context)?;
    Some((end + 1 + span.start..end + 1 + span.end, draft.ok()?))
}

fn solves(grid: &Grid, puzzle: &Grid) -> bool {
    is_full(grid) && !is_full(puzzle) && belongs_to(grid, puzzle)
}

/// Whether a line is a puzzle and then a comment, in which nothing can take the puzzle's place.
pub(crate) fn is_guarded(line: &Line, context: Context) -> bool {
    line.text().split_once(" #").is_some_and(|(cells, _)| {
        matches!(first_in(cells, context), Some((span, Ok(_))) if span.len() == cells.len())
    })
}

/// Whether a record's annotation, written after it, would be read in its place. A small grid can
/// pass for the id of a puzzle, and a full one for its solution.
pub(crate) fn yields_to_annotation(record: &Record) -> bool {
    if record.text().is_empty() {
        return false;
    }
    let (placed, line) = (record.placed(), Line::new(0, printable(record.text())));
    if placed.values().len() <= LONGEST_SMALL && long_field(line.text()).is_some() {
        return true;
    }
    let has_other_format = || {
        iss::find(line.text()).is_some()
            || fpuzzles::find(line.text()).is_some()
            || line.text().split_once('?').is_some_and(|(_, query)| query.contains('='))
    };
    if has_other_format() && !miscount::has_puzzle_field(&record.alphabet().line(&placed)) {
        return true;
    }
    if !is_full(&placed) {
        return false;
    }
    let mut context = Context { size: Some(placed.size()), ..Context::default() };
    context.alphabet.stated = Some(record.alphabet());
    let takes_over = |next: &Grid| solves(&placed, next) || is_mask(next);
    matches!(first_in(line.text(), context), Some((_, Ok(next))) if takes_over(&next.givens))
}

/// Reads a part of a line that must be a puzzle and nothing else.
pub(crate) fn read_field(text: &str, span: Range<usize>, context: Context) -> Attempt {
    let field = &text[span.clone()];
    let read = |context| {
        read_cells(text, span.clone(), context).or_else(|| {
            let spread =
                in_groups(field, context).or_else(|| with_spaces_for_blanks(field, context));
            let (_, draft) =
                spread.filter(|(found, _)| field[found.clone()].trim() == field.trim())?;
            Some(draft.map_err(|fault| fault.at(span.clone())))
        })
    };
    match context.read(read) {
        Some(Ok(draft)) => Ok(draft),
        failed => super::embedded::read_field(field)
            .or(failed)
            .unwrap_or_else(|| Err(miscount::of_field(field, context.size).at(span.clone()))),
    }
}

/// The first field that resembles a puzzle, and is too long for anything else.
fn long_field(text: &str) -> Option<Range<usize>> {
    let mut long = words(text, is_separator).filter(|span| span.len() > LONGEST_SMALL);
    long.find(|span| miscount::resembles_puzzle(&text[span.clone()]))
}

fn in_one_field(text: &str, context: Context) -> Option<(Range<usize>, Attempt)> {
    let fields = || words(text, is_separator);
    // An id or a hash can be as long as a small puzzle, so those come last.
    let is_candidate = |span: &Range<usize>| miscount::resembles_puzzle(&text[span.clone()]);
    let read = |span: Range<usize>| Some((span.clone(), read_cells(text, span, context)?));
    let long = long_field(text);
    let (span, draft) = long.clone().and_then(read).or_else(|| {
        let may_be_id = |span: &Range<usize>| {
            long.is_some() && context.size.is_none() && span.len() <= LONGEST_SMALL
        };
        let mut readings = fields().filter(|span| !may_be_id(span)).filter_map(read);
        readings.find(|(span, draft)| draft.is_ok() || context.size.is_some() || is_candidate(span))
    })?;
    let mut earlier = fields().take_while(|field| field.start < span.start);
    match earlier.find(|field| miscount::is_damaged_puzzle(&text[field.clone()])) {
        Some(field) => Some((field.clone(), read_field(text, field, context))),
        None => Some((span, draft)),
    }
}

/// Reads cells with nothing between them, if their number is that of a puzzle.
fn read_cells(text: &str, span: Range<usize>, context: Context) -> Option<Attempt> {
    let field = &text[span.clone()];
    if context.size.is_none_or(|size| size == 9)
        && context.alphabet.stated.is_none()
        && let Some(givens) = field.as_bytes().try_into().ok().and_then(symbols::decode_plain)
    {
        return Some(Ok(Draft::new(givens)));
    }
    let count = symbols::characters(text, span.clone()).count();
    let size_with = |length: fn(usize) -> usize| sizes(context).find(|&size| length(size) == count);
    let cells = || symbols::characters(text, span.clone()).collect::<Vec<_>>();
    if let Some(size) = size_with(|size| size.pow(3))
        && let Some(draft) = sukaku::attempt(&cells(), size, context)
    {
        return Some(draft);
    }
    if let Some(size) = size_with(|size| 2 * size * size).filter(|&size| size > 9) {
        let draft =
            decode(text, &symbols::pairs(text, span, size)?, context, Some(Alphabet::Pairs));
        return Some(draft);
    }
    if field.contains(|c: char| c.is_ascii_alphabetic())
        && let Some(draft) = sudokuwiki::attempt(field)
    {
        return Some(draft);
    }
    size_with(|size| size * size)?;
    let looks_rounded = count == 81 && symbols::looks_rounded(field.as_bytes());
    Some(decode(text, &cells(), context, None).map(|draft| Draft { looks_rounded, ..draft }))
}

/// Reads a grid whose line breaks became separators, or that has a separator after every cell.
fn in_groups(text: &str, context: Context) -> Option<(Range<usize>, Attempt)> {
    // Even an empty cell takes a separator.
    sizes(context).find(|size| size * size <= text.len() + 1)?;
    let cells = cells_between(text, context).or_else(|| cells_in_equal_groups(text, context))?;
    let span = cells.first()?.1.start..cells.last()?.1.end;
    if let Some(size) = sizes(context).find(|size| size.pow(3) == cells.len())
        && let Some(draft) = sukaku::attempt(&cells, size, context)
    {
        return Some((span, draft));
    }
    sizes(context).find(|size| size * size == cells.len())?;
    Some((span, decode(text, &cells, context, None)))
}

/// A value in each field, where a field may be empty.
fn cells_between(text: &str, context: Context) -> Option<Vec<Located>> {
    let mut spans: Vec<_> = fields::split(text, fields::separator(text)?).collect();
    let is_square = |count: usize| sizes(context).any(|size| size * size == count);
    // Where blanks are empty too, the field that is too many may as well be an id at the start.
    if !is_square(spans.len()) && spans.iter().filter(|span| span.start == span.end).count() == 1 {
        spans.pop_if(|last| last.start == last.end);
    }
    let cell = |span: Range<usize>| Some((Symbol::of_field(&text[span.clone()])?, span));
    is_square(spans.len()).then(|| spans.into_iter().map(cell).collect())?
}

/// The longest run of rows, boxes' rows or single cells, all of one length, that starts the line
/// or follows a label.
fn cells_in_equal_groups(text: &str, context: Context) -> Option<Vec<Located>> {
    let is_gap = |c: char| c == '/' || is_separator(c);
    // Where spaces part the cells, a tab parts them from the annotation.
    let tab = text.find('\t').filter(|&tab| text[..tab].trim().contains(' '));
    let text = &text[..tab.unwrap_or(text.len())];
    let groups: Vec<_> = words(text, is_gap).collect();
    let run_from = |first: usize| {
        let run = groups.get(first..)?.iter().cloned();
        let number = |span: Range<usize>| {
            let symbol = Symbol::of_field(&text[span.clone()]).filter(|_| span.len() <= 2)?;
            symbol.fits(25).then_some((symbol, span))
        };
        let numbers: Vec<_> = run.clone().map_while(number).collect();
        if sizes(context).any(|size| size * size == numbers.len()) {
            return Some(numbers);
        }
        let width = |group: &Range<usize>| group.len() - text[group.clone()].matches('+').count();
        let length = Some(width(groups.get(first)?)).filter(|&length| length > 0)?;
        let run = run.take_while(|group| width(group) == length);
        let cells: Vec<_> = run.flat_map(|group| symbols::characters(text, group)).collect();
        let fits = |size: usize| {
            let is_whole = cells.len() == size * size || cells.len() == size.pow(3);
            let misfits = cells.iter().filter(|(symbol, _)| !symbol.fits(size)).count();
            let is_even = size.is_multiple_of(length) || length.is_multiple_of(size);
            let may_be_id = cells.len() == length && length <= 64;
            is_whole && is_even && !may_be_id && misfits < size / 2
        };
        sizes(context).any(fits).then_some(cells)
    };
    // A label has a letter or a punctuation mark, which a group that lost a cell does not.
    let has_label =
        || groups.first().is_some_and(|first| !text[first.clone()].chars().all(is_cell));
    let is_quoted_whole = || {
        groups.get(1).is_some_and(|next| {
            text[..next.start].ends_with('"') && text[next.end..].starts_with(' ')
        })
    };
    run_from(0).or_else(|| (has_label() || is_quoted_whole()).then(|| run_from(1))?)
}

/// Reads 81 digits and spaces, which only the ends of the line or of the field delimit.
fn with_spaces_for_blanks(text: &str, context: Context) -> Option<(Range<usize>, Attempt)> {
    let start = usize::from(text.starts_with(['"', '\'']));
    let length =
        text[start..].bytes().take_while(|byte| matches!(byte, b' ' | b'1'..=b'9')).count();
    let (field, rest) = text[start..].split_at(length);
    let is_puzzle = (81..=83).contains(&length)
        && (1..=81).contains(&field.trim_end().len())
        && field[..81].contains(' ');
    if !is_puzzle || rest.starts_with(|c| !is_separator(c)) {
        return None;
    }
    let warning = (length > 81).then_some("spaces after the 81st character of a line were ignored");
    let draft = decode(
        text,
        &symbols::characters(text, start..start + 81).collect::<Vec<_>>(),
        context,
        None,
    );
    Some((start..start + length, draft.map(|draft| Draft { warning, ..draft })))
}

/// Reads a square number of cells, in `alphabet` if their format fixes it.
pub(crate) fn decode(
    text: &str,
    cells: &[Located],
    context: Context,
    alphabet: Option<Alphabet>,
) -> Attempt {
    let symbols: Vec<_> = cells.iter().map(|(symbol, _)| *symbol).collect();
    let mut expected = context.alphabet;
    expected.stated = alphabet.or(expected.stated);
    let decoded = Draft::of_symbols(&symbols, expected);
    let mut draft = decoded.map_err(|(index, fault)| fault.at(cells[index].1.clone()))?;
    for (index, _) in
        cells.iter().enumerate().filter(|(_, (_, span))| text[span.clone()].starts_with('+'))
    {
        draft.demote(Cell::from_index(index))?;
    }
    if context.size.is_none() {
        let is_short_of_symbols = draft.givens.values().iter().all(|&value| value <= 9);
        draft.warning = match draft.givens.size() {
            4 => Some("a line of 16 cells was read as 4x4"),
            10 if is_short_of_symbols => Some("a line of 100 cells was read as 10x10"),
            _ => draft.warning,
        };
    }
    Ok(draft)
}

/// The sizes that the next puzzle may have.
fn sizes(context: Context) -> impl Iterator<Item = usize> + use<> {
    let known = context.size.filter(|&size| size <= 25);
    known.into_iter().chain(SIZES.into_iter().filter(move |_| known.is_none()))
}

/// Any text as an annotation: one line, which cannot pass for a tag when it is written.
pub(crate) fn clean_annotation(text: &str) -> String {
    let mut annotation = metadata::trimmed(text).replace(['\r', '\n'], " ");
    let tags: Vec<_> = tag::starts(&annotation).collect();
    tags.into_iter().for_each(|start| annotation.replace_range(start..=start, " "));
    metadata::trimmed(&annotation).into()
}

/// Appends every placed digit, the rules and the annotation.
pub(crate) fn write(record: &Record, out: &mut Vec<u8>) {
    record.alphabet().write(&record.placed(), out);
    write_rules(record, out);
    // After a space, a number would pass for one more cell.
    end(record, if record.alphabet() == Alphabet::Numbers { b'\t' } else { b' ' }, out);
}

/// Appends the annotation, if any, and the line end.
pub(crate) fn end(record: &Record, separator: u8, out: &mut Vec<u8>) {
    if yields_to_annotation(record) {
        out.extend(b" #");
    }
    if !record.text().is_empty() {
        out.push(separator);
        text::write(record.text(), out);
    }
    out.push(b'\n');
}

pub(crate) fn write_sukaku(record: &Record, candidates: &Candidates, out: &mut Vec<u8>) {
    sukaku::write_places(candidates, out);
    tag::append(tag::describe(record, Alphabet::Digits), out);
    let as_read = (!record.text().is_empty()).then(|| sukaku::with_singles_given(record));
    end(as_read.as_ref().unwrap_or(record), b' ', out);
}
