//! Links that hold a puzzle: SudokuWiki's and Sudoku Exchange's, plain or packed, and any other
//! with 81 cells in a parameter, in its path or after its `#`.

use clewdoku_core::{DigitSet, Grid, Shape};
use percent_encoding::percent_decode_str;

use super::fields::words;
use super::labels::Label;
use super::line::{self, Attempt};
use super::miscount;
use super::solution::is_full;
use crate::Record;
use crate::collector::Collector;
use crate::draft::{Draft, Marks};
use crate::error::Fault;
use crate::input::Line;

const SHAPE: Shape = Shape::CLASSIC;

/// Reads a line whose first puzzle is in a link.
pub(crate) fn attempt(line: &Line, out: &Collector) -> Option<Attempt> {
    let text = line.text();
    memchr::memchr2(b'?', b'/', text.as_bytes())?;
    let mut links = words(text, |c| c.is_whitespace() || "\"'<>()[]`".contains(c));
    let (link, draft) = links.find_map(|link| Some((link.clone(), read(&text[link], out)?)))?;
    let is_in_path = !text[link.clone()].contains('=');
    let is_solution =
        is_in_path && is_full_grid(&draft) && miscount::has_remains(&text[link.end..]);
    if is_solution || miscount::has_remains(&text[..link.start]) {
        return None;
    }
    let address = text[link.clone()].find('?').unwrap_or(0);
    Some(match draft {
        Ok(draft) => Ok(Draft { metadata: line::annotation(line, link), ..draft }),
        Err(fault) => Err(fault.at(link.start + address..link.end)),
    })
}

/// The first puzzle of a word that is a link. A full grid comes last, as it may be the solution.
fn read(link: &str, out: &Collector) -> Option<Attempt> {
    let (address, query) = link.split_once('?').unwrap_or((link, ""));
    if !(address.contains(char::is_alphabetic) && address.contains('.') || address.contains("://"))
    {
        return None;
    }
    let is_exchange = address.to_ascii_lowercase().contains("sudokuexchange");
    let parameters = query.split('#').next()?.split('&').filter_map(|pair| pair.split_once('='));
    let in_query = parameters.filter_map(|(key, value)| {
        let value = percent_decode_str(value).decode_utf8_lossy();
        match key.trim_start_matches("amp;") {
            "bd" => Some(sudokuwiki(&value, out)),
            "s" if is_exchange => Some(sudoku_exchange(&value, out)),
            key if Label::of(key) == Label::Solution => None,
            _ => miscount::is_damaged_puzzle(&value).then(|| plain(&value, out)),
        }
    });
    let in_path = link.split(['/', '?', '#']).skip(1).filter_map(|part| in_segment(part, out));
    let mut drafts = in_query.chain(in_path.map(Ok));
    let first = drafts.next()?;
    let sparser = is_full_grid(&first).then(|| drafts.find(|draft| !is_full_grid(draft)));
    sparser.flatten().or(Some(first))
}

/// A part of a path that is a whole puzzle. Anything shorter may be an id or a hash.
fn in_segment(segment: &str, out: &Collector) -> Option<Draft> {
    let segment = percent_decode_str(segment).decode_utf8_lossy();
    let read = |text: &str| plain(text, out).ok();
    let is_extension = |end: &str| end.len() > 1 && end.chars().all(|c| c.is_ascii_alphabetic());
    let stem = || segment.rsplit_once('.').filter(|(_, end)| is_extension(end));
    let is_bare =
        segment.len() >= 81 && !segment.trim_end_matches(',').contains(line::is_separator);
    is_bare.then(|| read(&segment).or_else(|| read(stem()?.0)))?
}

fn is_full_grid(draft: &Attempt) -> bool {
    draft.as_ref().is_ok_and(|draft| is_full(&draft.givens))
}

fn plain(value: &str, out: &Collector) -> Attempt {
    // A full stop after a link ends the sentence.
    let value = value.strip_suffix(['.', ',']).filter(|rest| rest.len() == 81).unwrap_or(value);
    line::read_field(value, 0..value.len(), out)
}

fn sudokuwiki(value: &str, out: &Collector) -> Attempt {
    if value.starts_with("S9B") {
        return Err(Fault::new(
            "SudokuWiki's S9B form is not supported, need 81 or 162 characters",
        )
        .help("export the puzzle from that site as a line of 81 digits"));
    }
    packed_candidates(value).unwrap_or_else(|| plain(value, out))
}

/// SudokuWiki's two base-32 digits a cell: bit 0 marks a given, and bit *d* the digit *d*.
pub(crate) fn packed_candidates(value: &str) -> Option<Attempt> {
    let is_packed = value.len() == 162 && value.chars().all(|c| c.is_digit(32));
    is_packed.then(|| {
        let mut draft = Draft::new(Grid::blank(SHAPE));
        let mut sets = Vec::new();
        for cell in SHAPE.cells() {
            let bits =
                u32::from_str_radix(&value[2 * cell.index()..][..2], 32).map_err(Fault::new)?;
            let set = DigitSet::from_bits(bits >> 1);
            match (bits & 1 == 1, set.single()) {
                (true, None) => {
                    let (cell, count) = (SHAPE.coordinates(cell), set.len());
                    return Err(Fault::new(format!(
                        "the packed given in {cell} has {count} digits, need 1"
                    )));
                }
                (true, digit) => draft.givens.set(cell, digit),
                (false, digit) => draft.enter(cell, digit)?,
            }
            sets.push(set);
        }
        draft.notes = sets.iter().any(|set| set.len() > 1).then_some(Marks::Partial(sets));
        Ok(draft)
    })
}

/// Sudoku Exchange numbers `0-9A-Za-x` from 0. The units are a cell, and the tens the blanks after.
fn sudoku_exchange(value: &str, out: &Collector) -> Attempt {
    if value.len() >= 81 || !value.contains(|c: char| c.is_ascii_alphabetic()) {
        return plain(value, out);
    }
    let mut values = Vec::new();
    for c in value.trim_end_matches(['.', ',']).chars() {
        let number = ('0'..='9').chain('A'..='Z').chain('a'..='x').position(|known| known == c);
        let number = number
            .ok_or_else(|| Fault::new(format!("{c:?} in a packed link, need 0-9, A-Z or a-x")))?;
        values.push((number % 10) as u8);
        values.resize(values.len() + number / 10, 0);
    }
    let grid = Grid::from_values(&values).filter(|grid| grid.size() == 9);
    let fault = || Fault::new(format!("the link unpacks to {} cells, need 81", values.len()));
    grid.map(Draft::new).ok_or_else(|| fault().help("was all of it copied?"))
}

pub(crate) fn write(record: &Record, out: &mut Vec<u8>) {
    out.extend(b"https://www.sudokuwiki.org/sudoku.htm?bd=");
    out.extend(record.placed().values().iter().map(|value| b'0' + value));
    line::end(record, b' ', out);
}
