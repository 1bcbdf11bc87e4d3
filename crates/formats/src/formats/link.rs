//! Links that hold a puzzle: SudokuWiki's and Sudoku Exchange's, plain or packed, and any other
//! with 81 cells in a parameter, in its path or after its `#`.

use clewdoku_core::Grid;
use percent_encoding::percent_decode_str;

use super::line;
use super::solution::is_full;
use super::{miscount, sudokuwiki};
use crate::Record;
use crate::context::Context;
use crate::draft::{Attempt, Draft};
use crate::error::Fault;
use crate::fields::{is_separator, words};
use crate::input::Line;
use crate::labels::Label;
use crate::map;
use crate::metadata::{Field, around};

/// Reads a line whose first puzzle is in a link.
pub(crate) fn attempt(line: &Line, context: Context) -> Option<Attempt> {
    let text = line.text();
    memchr::memchr2(b'?', b'/', text.as_bytes())?;
    let mut links = words(text, |c| c.is_whitespace() || "\"'<>()[]`".contains(c));
    let (link, draft) = links.find_map(|link| Some((link.clone(), read(&text[link], context)?)))?;
    let is_in_path = !text[link.clone()].contains('=');
    let is_solution =
        is_in_path && is_full_grid(&draft) && miscount::has_puzzle_field(&text[link.end..]);
    if is_solution || miscount::has_puzzle_field(&text[..link.start]) {
        return None;
    }
    let address = text[link.clone()].find('?').unwrap_or(0);
    Some(match draft {
        Ok(draft) => Ok(draft.under(parts(&text[link.clone()])).with_text(around(line, link))),
        Err(fault) => Err(fault.at(link.start + address..link.end)),
    })
}

/// The first puzzle of a word that is a link. A full grid comes last, as it may be the solution.
fn read(link: &str, context: Context) -> Option<Attempt> {
    let (address, query) = link.split_once('?').unwrap_or((link, ""));
    if !(address.contains(char::is_alphabetic) && address.contains('.') || address.contains("://"))
    {
        return None;
    }
    let is_exchange = address.to_ascii_lowercase().contains("sudokuexchange");
    let parameters = query.split(['&', '#']).filter_map(|pair| pair.split_once('='));
    let in_query = parameters.filter_map(|(key, value)| {
        let value = percent_decode_str(value).decode_utf8_lossy();
        match key.trim_start_matches("amp;") {
            "bd" => Some(sudokuwiki::attempt(&value).unwrap_or_else(|| plain(&value, context))),
            "s" if is_exchange => Some(sudoku_exchange(&value, context)),
            key if Label::of(key) == Label::Solution || Label::of(key).may_state_rules() => None,
            _ if map::names(&value).is_some_and(|names| map::is_map(&names)) => None,
            _ => miscount::is_damaged_puzzle(&value).then(|| plain(&value, context)),
        }
    });
    let in_path = link.split(['/', '?', '#']).skip(1).filter_map(|part| in_segment(part, context));
    let mut drafts = in_query.chain(in_path.map(Ok));
    let first = drafts.next()?;
    let sparser = is_full_grid(&first).then(|| drafts.find(|draft| !is_full_grid(draft)));
    sparser.flatten().or(Some(first))
}

/// A link's parameters, and the parts of its path, which may name the kind of puzzle.
pub(crate) fn parts(link: &str) -> Vec<Field> {
    let link = link.split_once("://").map_or(link, |(_, rest)| rest).trim_end_matches(['.', ',']);
    let (path, query) = link.split_once(['?', '#']).unwrap_or((link, ""));
    let decoded = |text| percent_decode_str(text).decode_utf8_lossy();
    let folder = |part| {
        let part = decoded(part);
        Field::of_text(if part.len() > 40 { "path" } else { "page kind" }, &part)
    };
    let parameter = |pair| match str::split_once(pair, '=') {
        Some((key, value)) => Field::of_text(key.trim_start_matches("amp;"), &decoded(value)),
        None => folder(pair),
    };
    path.split('/').skip(1).map(folder).chain(query.split(['&', '#', '?']).map(parameter)).collect()
}

/// A part of a path that is a whole puzzle. Anything shorter may be an id or a hash.
fn in_segment(segment: &str, context: Context) -> Option<Draft> {
    let segment = percent_decode_str(segment).decode_utf8_lossy();
    let read = |text: &str| plain(text, context).ok();
    let is_extension = |end: &str| end.len() > 1 && end.chars().all(|c| c.is_ascii_alphabetic());
    let stem = || segment.rsplit_once('.').filter(|(_, end)| is_extension(end));
    let is_bare = segment.len() >= 81 && !segment.trim_end_matches(',').contains(is_separator);
    is_bare.then(|| read(&segment).or_else(|| read(stem()?.0)))?
}

fn is_full_grid(draft: &Attempt) -> bool {
    draft.as_ref().is_ok_and(|draft| is_full(&draft.givens))
}

fn plain(value: &str, context: Context) -> Attempt {
    // A full stop after a link ends the sentence.
    let value = value.strip_suffix(['.', ',']).filter(|rest| rest.len() == 81).unwrap_or(value);
    line::read_field(value, 0..value.len(), context)
}

/// Sudoku Exchange numbers `0-9A-Za-x` from 0. The units are a cell, and the tens the blanks after.
fn sudoku_exchange(value: &str, context: Context) -> Attempt {
    if value.len() >= 81 || !value.contains(|c: char| c.is_ascii_alphabetic()) {
        return plain(value, context);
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
