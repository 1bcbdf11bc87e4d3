//! The strings of the Interactive Sudoku Solver: one a line, or one over several lines?
//!
//! White space means nothing in that format, so only the look of the lines tells. A line with
//! several items is a whole puzzle, and is read at once. A piece joins the lines around it, up to
//! the next blank one: it has one item, is indented further, or is cut within an item.

use std::mem;

use super::{Detector, Seen};
use crate::collector::Collector;
use crate::error::Fault;
use crate::formats::{iss, killer};
use crate::input::Line;
use crate::{Format, limits, tag};

const JOINED: &str = "some lines of rules were read as one puzzle; if they are several, put blank lines between them";

#[derive(Default)]
pub(super) struct Strings {
    /// The last string, as far as it has come.
    text: String,
    first_line: u64,
    last_line: u64,
    indent: usize,
    /// Whether it waits for more. If not, it has been read, and may yet be taken back.
    is_held: bool,
}

impl Strings {
    #[inline]
    pub(super) fn is_held(&self) -> bool {
        self.is_held
    }

    /// Whether the line after this one may add to a string.
    pub(super) fn ends_on(&self, line: u64) -> bool {
        self.last_line == line && line > 0
    }
}

/// Givens alone are a classic puzzle, but any other item alone is none.
fn is_piece(text: &str) -> bool {
    let is_single = !text.starts_with(".~") && !text.bytes().skip(1).any(|byte| byte == b'.');
    // An outside clue may end in an empty argument.
    let last = text.rsplit('.').next().unwrap_or(text);
    let is_cut = text.ends_with('~') && !last.starts_with("XSum") && !last.starts_with("Sky");
    is_single || is_cut
}

/// Whether a line may be the rest of an item.
fn is_rest(text: &str) -> bool {
    let is_usual = |c: char| c.is_ascii_alphanumeric() || "~._-% ".contains(c);
    let is_tail = text.len() <= 12 && text.ends_with(|c: char| c.is_ascii_digit());
    text.chars().all(is_usual) && (is_tail || iss::is_part(text))
}

impl Detector {
    /// Whether no other format has a claim on the next line.
    pub(super) fn is_between_records(&self) -> bool {
        let is_within = self.literal.is_open() || self.document.is_some() || self.comment.is_open();
        let has_table = self.table.as_ref().is_some_and(|it| it.has_rows() || it.names_grids());
        !is_within && !has_table && self.wrapped.is_empty()
    }

    /// Takes a line that is a string or a piece of one. Any other ends the one that is held.
    #[inline]
    pub(super) fn read_string(&mut self, line: &Line, out: &mut Collector) -> bool {
        let may_be = self.strings.ends_on(line.number() - 1)
            || iss::starts_with_item(line.text().trim_ascii_start());
        may_be && self.take_string(line, out)
    }

    fn take_string(&mut self, line: &Line, out: &mut Collector) -> bool {
        let text = line.text().trim_ascii_start();
        let indent = line.text().len() - text.len();
        let follows = self.strings.ends_on(line.number() - 1);
        if follows && self.strings.is_held && text.starts_with('#') && tag::find(text).is_none() {
            self.strings.last_line += 1;
            return true;
        }
        let (text, starts) = (text.trim_ascii_end(), iss::starts_with_item(text));
        let is_allowed = self.allows(&[Format::Iss]) && self.is_between_records();
        let is_ours = (starts || follows && is_rest(text)) && text.len() <= limits::PUZZLE_LINE;
        if !is_allowed || !is_ours || tag::find(text).is_some() {
            self.release_string(out);
            return false;
        }
        let strings = &self.strings;
        let is_evident = !starts || indent > strings.indent;
        let joins = follows
            && (is_evident || strings.is_held || is_piece(text))
            && !(text.contains(".Shape~") && strings.text.contains(".Shape~"));
        if joins {
            self.extend_string(line, text, is_evident, out);
            return true;
        }
        self.release_string(out);
        if self.seen != Seen::Lines {
            self.close(out);
            self.prose.note(line);
        }
        let strings = &mut self.strings;
        text.clone_into(&mut strings.text);
        (strings.first_line, strings.last_line) = (line.number(), line.number());
        (strings.indent, strings.is_held) = (indent, is_piece(text));
        if !strings.is_held {
            self.add_string(line, out);
        }
        true
    }

    fn extend_string(&mut self, line: &Line, text: &str, is_evident: bool, out: &mut Collector) {
        let strings = &mut self.strings;
        strings.last_line = line.number();
        if strings.text.is_empty() {
            // This string has failed.
        } else if !strings.is_held && !out.retract() {
            strings.text.clear();
            let cause = "these rules came too late: the line above was read as a whole puzzle";
            out.reject(Fault::new(cause).help("put a puzzle on one line, or in a file").on(line));
        } else if strings.text.len() <= limits::PUZZLE_LINE {
            if !is_evident {
                out.warn(JOINED);
            }
            // What follows `#` on a line is a remark.
            strings.text.truncate(strings.text.find('#').unwrap_or(strings.text.len()));
            strings.text.truncate(strings.text.trim_end().len());
            strings.text += text;
        }
        strings.is_held = true;
    }

    /// Reads the string that is held, if there is one.
    pub(super) fn release_string(&mut self, out: &mut Collector) {
        if mem::take(&mut self.strings.is_held) && !self.strings.text.is_empty() {
            let line = Line::new(self.strings.first_line, mem::take(&mut self.strings.text));
            if line.text().len() <= limits::PUZZLE_LINE {
                return self.add_string(&line, out);
            }
            let cause = format!("the puzzle's lines are over {} KiB", limits::PUZZLE_LINE >> 10);
            out.reject(Fault::new(cause).on_line(line.number()));
        }
    }

    fn add_string(&mut self, line: &Line, out: &mut Collector) {
        if let Some(draft) = iss::attempt(line, out.context()) {
            self.add_line(line, draft, out);
        }
    }

    /// Takes a line that starts with a killer, whose arrows would pass for quotes and brackets.
    pub(super) fn read_killer(&mut self, line: &Line, out: &mut Collector) -> bool {
        let is_possible = self.allows(&[Format::Killer])
            && self.is_between_records()
            && line.text().len() <= limits::PUZZLE_LINE;
        let draft = is_possible.then(|| killer::attempt(line, out.context())).flatten();
        let Some(draft) = draft.filter(|_| tag::find(line.text()).is_none()) else { return false };
        self.close(out);
        self.prose.note(line);
        self.add_line(line, draft, out);
        true
    }
}
