//! Cutting a stream into lines, whatever ends them and however the bytes arrive.

use std::io::{self, Read};
use std::mem;

use super::unpack::{Content, content};
use super::{Line, Source};
use crate::limits;

/// The bytes asked for at a time.
const READ: usize = 128 << 10;
/// Reads land at least this far into the buffer. A large one starts 16 bytes into a page, and a Zen 3
/// copies four times as slowly to just past the place in a page where the source is.
const MARGIN: usize = 256;

pub(crate) struct Buffer {
    source: Source,
    is_unpacked: bool,
    has_ended: bool,
    bytes: Vec<u8>,
    /// `bytes[start..end]` has arrived and is not yet taken.
    start: usize,
    end: usize,
    /// So much of that is known to have no line end.
    searched: usize,
    /// Whether the last line ended in a carriage return, so that a line feed may yet belong to it.
    after_return: bool,
    /// Whether the rest of a line that was too long is being passed over.
    is_skipping: bool,
    /// Whether a piece of the current line has been taken.
    is_within_line: bool,
    lines: u64,
}

/// What comes next in the input.
pub(crate) enum Next<'a> {
    Line(Line<'a>),
    /// The line with this number is over the limit.
    TooLong(u64),
    /// Another limit's worth of that line has gone by.
    StillTooLong,
    /// Nothing, until [`Buffer::fill`] is called.
    Pending,
    End,
}

impl Buffer {
    pub(crate) fn new(source: Source) -> Buffer {
        Buffer {
            source,
            is_unpacked: false,
            has_ended: false,
            bytes: Vec::new(),
            start: 0,
            end: 0,
            searched: 0,
            after_return: false,
            is_skipping: false,
            is_within_line: false,
            lines: 0,
        }
    }

    /// The lines taken so far.
    pub(crate) fn lines(&self) -> u64 {
        self.lines
    }

    /// Whether some bytes have arrived and are not yet taken.
    pub(crate) fn has_waiting(&self) -> bool {
        self.start + usize::from(self.after_return) < self.end
    }

    /// Whether a whole line has arrived and is not yet taken.
    pub(crate) fn has_line(&self) -> bool {
        memchr::memchr2(b'\n', b'\r', &self.bytes[self.start..self.end]).is_some()
    }

    /// Passes over the rest of a line of which a piece has been taken.
    pub(crate) fn skip_rest(&mut self) {
        self.is_skipping = true;
    }

    /// Waits for more bytes. An input that turns out to be a picture is handed back instead.
    pub(crate) fn fill(&mut self) -> io::Result<Option<Source>> {
        if !mem::replace(&mut self.is_unpacked, true) {
            match content(mem::replace(&mut self.source, Box::new(io::empty())))? {
                Content::Text(text) => self.source = text,
                Content::Picture(file) => return Ok(Some(file)),
            }
        }
        if self.start > MARGIN {
            self.bytes.copy_within(self.start..self.end, MARGIN);
            (self.start, self.end) = (MARGIN, MARGIN + self.end - self.start);
        }
        // Start small, for the sake of callers with a single puzzle.
        let room = (4 * self.bytes.len()).clamp(4096, READ);
        self.bytes.resize(self.bytes.len().max(self.end + room), 0);
        let count = loop {
            match self.source.read(&mut self.bytes[self.end..][..room]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.end += count;
        self.has_ended = count == 0;
        Ok(None)
    }

    pub(crate) fn next(&mut self) -> Next<'_> {
        loop {
            self.finish_line_end();
            let waiting = &self.bytes[self.start..self.end];
            let within = &waiting[..waiting.len().min(limits::LINE)];
            let found = memchr::memchr2(b'\n', b'\r', &within[self.searched..])
                .map(|at| self.searched + at);
            let known = found.unwrap_or(within.len());
            // To look for a cut after each small read would take quadratic time.
            let is_settled = found.is_some() || self.has_ended || known == limits::LINE;
            if known >= limits::PIECE
                && is_settled
                && !self.is_skipping
                && let Some(length) = piece(&within[..known])
            {
                let piece = self.start..self.start + length;
                (self.start, self.searched) = (piece.end, known - length);
                self.lines += u64::from(!mem::replace(&mut self.is_within_line, true));
                return Next::Line(Line::decode(self.lines, &self.bytes[piece]).cut());
            }
            let length = match found {
                Some(length) => length,
                None if within.len() == limits::LINE => return self.skip(),
                None if !self.has_ended => {
                    self.searched = within.len();
                    return Next::Pending;
                }
                None if waiting.is_empty() => return Next::End,
                None => waiting.len(),
            };
            let line = self.start..self.start + length;
            self.after_return = waiting.get(length) == Some(&b'\r');
            (self.start, self.searched) = (self.end.min(line.end + 1), 0);
            let is_new = !mem::take(&mut self.is_within_line);
            if !mem::take(&mut self.is_skipping) {
                self.lines += u64::from(is_new);
                return Next::Line(Line::decode(self.lines, &self.bytes[line]));
            }
        }
    }

    /// Takes lines of exactly `N` bytes for as long as `accept` does, with no search for their
    /// ends. It gets their numbers too, and must refuse one that has a line end inside.
    #[inline]
    pub(crate) fn take_while<const N: usize>(
        &mut self,
        mut accept: impl FnMut(u64, &[u8; N]) -> bool,
    ) {
        self.finish_line_end();
        if self.is_skipping || self.is_within_line {
            return;
        }
        let mut waiting = &self.bytes[self.start..self.end];
        while let Some((line, [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..])) =
            waiting.split_first_chunk()
            && accept(self.lines + 1, line)
        {
            (waiting, self.searched) = (rest, 0);
            self.lines += 1;
        }
        self.start = self.end - waiting.len();
    }

    /// Takes short lines that have arrived whole, for as long as `accept` does.
    #[inline]
    pub(crate) fn take_lines_while(&mut self, mut accept: impl FnMut(u64, &[u8]) -> bool) {
        const LONGEST: usize = 1024;
        self.finish_line_end();
        if self.is_skipping || self.is_within_line {
            return;
        }
        let mut waiting = &self.bytes[self.start..self.end];
        while let Some(end) = memchr::memchr2(b'\n', b'\r', &waiting[..waiting.len().min(LONGEST)])
            && let (line, [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..]) = waiting.split_at(end)
            && accept(self.lines + 1, line)
        {
            (waiting, self.searched) = (rest, 0);
            self.lines += 1;
        }
        self.start = self.end - waiting.len();
    }

    fn finish_line_end(&mut self) {
        if self.start < self.end && mem::take(&mut self.after_return) {
            self.start += usize::from(self.bytes[self.start] == b'\n');
        }
    }

    fn skip(&mut self) -> Next<'static> {
        (self.start, self.searched) = (self.start + limits::LINE, 0);
        if mem::replace(&mut self.is_skipping, true) {
            return Next::StillTooLong;
        }
        self.lines += u64::from(!self.is_within_line);
        Next::TooLong(self.lines)
    }
}

/// Where to cut a long line of JSON or XML: at the first comma or `>` past half the limit that is
/// not in a string. That does not depend on how much more has arrived.
fn piece(line: &[u8]) -> Option<usize> {
    let is_xml = line.trim_ascii_start().starts_with(b"<");
    let (mut quote, mut is_escaped) = (None, false);
    let end = line.iter().enumerate().position(|(at, &byte)| {
        match (quote, byte) {
            (None, b'"' | b'\'') if !is_xml => quote = Some(byte),
            (Some(open), _) if open == byte && !is_escaped => quote = None,
            _ => {}
        }
        is_escaped = byte == b'\\' && !is_escaped;
        at >= limits::PIECE / 2 && quote.is_none() && matches!(byte, b',' | b'>')
    });
    end.map(|end| end + 1)
}
