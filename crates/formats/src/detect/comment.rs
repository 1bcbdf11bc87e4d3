//! The comments of source code. Those between `/*` and `*/` may go on over many lines.

use crate::collector::Collector;
use crate::error::Fault;
use crate::input::Line;
use crate::scan;

/// Far more than a statement has. It keeps the search linear in a hostile line.
const MOST_MARKS: usize = 32;

/// A statement without the `//`, `#` or `%` comment after it. After a mere title, these marks may as
/// well come before a puzzle.
pub(super) fn before_trailing(text: &str) -> Option<&str> {
    memchr::memchr3_iter(b'/', b'#', b'%', text.as_bytes()).take(MOST_MARKS).find_map(|at| {
        let (code, rest) = text.split_at(at);
        let is_marker = ["//", "# ", "% "].iter().any(|marker| rest.starts_with(marker));
        let is_statement = || code.contains('=') || code.trim_end().ends_with([';', '}']);
        (is_marker && code.ends_with([' ', '\t', ';']) && is_statement()).then_some(code)
    })
}

#[derive(Default)]
pub(crate) struct BlockComment {
    /// The line on which the open one began.
    start: Option<u64>,
}

impl BlockComment {
    #[inline]
    pub(crate) fn is_open(&self) -> bool {
        self.start.is_some()
    }

    pub(crate) fn open(&mut self, line: &Line) {
        self.start = Some(line.number());
    }

    /// A line without the comments at its start, and without the next one if the text before that
    /// `is_code`. `None` if it has neither.
    pub(crate) fn strip(
        &mut self,
        line: &Line,
        is_code: impl FnOnce(&str) -> bool,
    ) -> Option<Line<'static>> {
        let was_open = self.is_open();
        if !was_open && !scan::has(line.raw(), b'*') {
            return None;
        }
        let mut text = if was_open { self.after(line.raw()) } else { line.raw() };
        while let Some(inside) = text.trim_start().strip_prefix("/*") {
            self.open(line);
            text = self.after(inside);
        }
        // Paths have `/*` in them, and so have rows with stars for blanks and slashes between.
        let is_apart = |code: &str| code.ends_with([' ', '\t', ';']);
        let kept = match text.split_once("/*").filter(|(code, _)| is_apart(code) && is_code(code)) {
            Some((code, inside)) => {
                self.open(line);
                [code, self.after(inside)].concat()
            }
            None if was_open || text.len() < line.raw().len() => text.into(),
            None => return None,
        };
        Some(Line::new(line.number(), kept))
    }

    /// What follows the open comment, which ends in `text` or takes all of it.
    fn after<'a>(&mut self, text: &'a str) -> &'a str {
        let Some((_, rest)) = text.split_once("*/") else { return "" };
        self.start = None;
        rest
    }

    /// Says that the input has ended.
    pub(crate) fn finish(&mut self, out: &mut Collector) {
        if let Some(line) = self.start.take() {
            let fault = Fault::new("a comment on this line has no closing */");
            out.reject(fault.help("nothing after it was read").on_line(line));
        }
    }
}
