//! Text formats that we know by sight and do not read. Each gets an error with the way out.

use crate::error::Fault;

const AS_DIGITS: &str =
    "type or export its givens as 81 digits, and add any rules in a #rules= tag";

const AS_RULES: &str = "export it for f-puzzles or the Interactive Sudoku Solver, or type its \
    givens and add its rules in a #rules= tag";
const SCL: &str = "SudokuPad's scl form, which holds only drawings and prose";
const CTC: &str = "SudokuPad's ctc form, which holds only drawings and prose";
const MAKER: &str = "a Sudoku Maker puzzle";
const SHORT: &str = "nothing is fetched; open it, and copy the address that it leads to";

/// A part of a link or a word in lower case, what it belongs to, and the way out.
const MARKS: [(&str, &str, &str); 13] = [
    ("scln4i", SCL, AS_RULES),
    ("ctcn4i", CTC, AS_RULES),
    ("sudokupad.app/scl", SCL, AS_RULES),
    ("sudokupad.app/ctc", CTC, AS_RULES),
    ("sudokupad.", "a short link of SudokuPad, which holds only a name", AS_RULES),
    ("crackingthecryptic.", "a short link of SudokuPad, which holds only a name", AS_RULES),
    ("sudokumaker.", MAKER, AS_RULES),
    (
        "f-puzzles.",
        "a short link of f-puzzles, which holds only a name",
        "open it, and export the link that has ?load= in it",
    ),
    ("bit.ly/", "a short link", SHORT),
    ("penpa-edit", "a Penpa link, which holds a drawing", AS_DIGITS),
    ("tinyurl.com/", "a short link", SHORT),
    ("sumocuev1=", "SumoCue's form of a jigsaw or a killer", AS_DIGITS),
    ("::k:", "JSudoku's form of a killer, but no whole 9x9", AS_DIGITS),
];
const SOLO: &str = "in Solo, choose Edit > Copy, and paste the grid instead";

/// The fault of a line that holds one puzzle in such a format.
pub(crate) fn of_line(text: &str) -> Option<Fault> {
    if !text.contains(|c: char| c.is_ascii_alphabetic()) {
        return None;
    }
    if !text.contains(['/', '=', ':', '#']) {
        return None;
    }
    let lower = text.to_ascii_lowercase();
    let marked = MARKS.iter().find(|(mark, ..)| lower.contains(mark));
    let (what, help) = marked.map(|&(_, what, help)| (what, help)).or_else(|| solo(text))?;
    Some(Fault::new(format!("this is {what}; that format is not read")).help(help))
}

/// The fault of an object of JSON, given a test of whether it has a key.
pub(crate) fn of_keys(has: impl Fn(&str) -> bool) -> Option<Fault> {
    let what = if has("formatVersion") && has("puzzle") {
        MAKER
    } else {
        ["cellSize", "cells", "regions"].into_iter().all(has).then_some(SCL)?
    };
    Some(Fault::new(format!("this is {what}; that format is not read")).help(AS_RULES))
}

/// Whether a line is a Solo id of several parts, one of which may pass for a puzzle.
pub(crate) fn is_long_id(text: &str) -> bool {
    text.contains(',') && solo(text).is_some()
}

/// The fault of a file that has this line near its start.
pub(crate) fn of_file(text: &str) -> Option<Fault> {
    let head = &text[..text.floor_char_boundary(200)];
    let (what, help) = if head.starts_with('<')
        && ["<!DOCTYPE ksudoku", "<ksudoku"].iter().any(|mark| head.contains(mark))
    {
        ("a game that KSudoku saved", AS_DIGITS)
    } else if head.starts_with("SAVEFILE:") {
        ("a game that Simon Tatham's Solo saved", SOLO)
    } else {
        return None;
    };
    Some(Fault::new(format!("this is {what}; that format is not read")).help(help))
}

/// `3x3:1d2b6…`, or a seed such as `3x3db#1234…`. Before the colon, `k` is a killer, `j` a jigsaw
/// and a second `x` the diagonals.
fn solo(text: &str) -> Option<(&'static str, &'static str)> {
    let id = text.rsplit_once("solo.html#").map_or(text, |(_, id)| id);
    let (parameters, cells) = id.split_once([':', '#'])?;
    let options =
        parameters.strip_prefix(|c: char| c.is_ascii_digit())?.trim_start_matches(char::is_numeric);
    let is_id = options.starts_with(['x', 'j'])
        && [parameters, cells]
            .concat()
            .bytes()
            .all(|b| matches!(b, b'a'..=b'z' | b'0'..=b'9' | b'_' | b','))
        && (cells.contains(|c: char| c.is_ascii_lowercase() && c != 'x') || cells.len() == 15);
    is_id.then(|| match options {
        _ if options.contains('k') => ("the id of a killer in Simon Tatham's Solo", AS_DIGITS),
        _ if options.contains('j') => ("the id of a jigsaw in Simon Tatham's Solo", AS_DIGITS),
        _ if options[1..].contains('x') => {
            ("the id of a diagonal game in Simon Tatham's Solo", AS_DIGITS)
        }
        _ => ("the id of a game in Simon Tatham's Solo", SOLO),
    })
}
