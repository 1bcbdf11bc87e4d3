//! Arrays and objects as JSON, Python, NumPy, MATLAB and the C family write them.
//!
//! No tree is built. Each bracket, as it closes, becomes a row, a puzzle or nothing, so a list of
//! any length streams. What an object's keys mean is up to [`json`](super::json).

mod bracket;
mod matrix;
mod token;

use std::ops::Range;
use std::sync::Arc;

use bracket::Bracket;
pub(crate) use matrix::{Scalar, Value};
use token::{Token, Tokens};

use super::json::{self, Role};
use super::miscount;
use crate::collector::Collector;
use crate::error::Fault;
use crate::input::Line;
use crate::limits::{self, MIB};
use crate::symbols::Symbol;

/// The bytes of the longest line that errors quote.
const LONGEST_QUOTED: usize = 4096;

/// The brackets that are open.
#[derive(Default)]
pub(crate) struct Literal {
    open: Vec<Bracket>,
    /// Roughly the bytes that they hold.
    held: usize,
}

/// Where a line of a literal has ended.
#[derive(PartialEq, Eq)]
pub(crate) enum Ending {
    InCode,
    InComment,
}

/// Where a literal starts in a line, unless its brackets are part of prose or of a label.
pub(crate) fn start(text: &str) -> Option<usize> {
    // The first brackets may be those of a type: `let grid: [[u8; 9]; 9] = [[0, 6, …`.
    start_from(text, 0).or_else(|| start_from(text, text.find("] =")?))
}

fn start_from(text: &str, from: usize) -> Option<usize> {
    let rest = &text[from..];
    let start = from + rest.find(['[', '{']).into_iter().chain(rest.find("((")).min()?;
    let tokens = || Tokens { text, position: start };
    let innermost = tokens().take_while(|token| matches!(token, Token::Open(_))).last();
    let is_object = innermost == Some(Token::Open('{'));
    let first = tokens().find(|token| !matches!(token, Token::Open(_)));
    let is_literal = match first {
        Some(Token::Word(word)) => {
            Symbol::of_field(&text[word]).is_some_and(|symbol| symbol.fits(25))
        }
        Some(Token::Key(_)) => is_object,
        _ => true,
    };
    let is_bare_puzzle = |token| matches!(token, Token::Word(word) if miscount::is_damaged_puzzle(&text[word.clone()]));
    let is_line = !is_object && tokens().any(is_bare_puzzle);
    (is_literal && !is_line && !text[..start].contains('|')).then_some(start)
}

impl Literal {
    pub(crate) fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// Reads a line from the byte at `position`.
    pub(crate) fn read(&mut self, line: &Line, position: usize, out: &mut Collector) -> Ending {
        // Where a key is due, a brace shows that the object before it was cut short.
        if matches!(&self.open[..], [only] if only.object.is_some() && only.key.is_none())
            && line.raw().starts_with('{')
        {
            self.finish(out);
        }
        // Strings are kept as they were written, so the tokens are of the raw text.
        let (text, position) = (line.raw(), line.original(0..position).len());
        let is_quotable = text.len() <= LONGEST_QUOTED && text.is_ascii();
        let home =
            Arc::new(if is_quotable { line.to_static() } else { Line::new(line.number(), "") });
        let (load_before, mut ending) = (out.load, Ending::InCode);
        for token in (Tokens { text, position }) {
            let scalar = |span: Range<usize>, is_quoted| {
                let text = unescape(&text[span.clone()], is_quoted);
                Value::Scalar(Scalar { text, is_quoted, line: home.clone(), span })
            };
            if let (Token::Word(span) | Token::Quoted(span), Some(inner)) =
                (&token, self.open.last_mut())
            {
                let value = unescape(&text[span.clone()], true);
                let is_json = matches!(token, Token::Word(_))
                    && serde_json::from_str::<&serde_json::value::RawValue>(&value).is_ok();
                inner.record(
                    inner.key.clone(),
                    if is_json { value } else { crate::text::json_string(&value) },
                );
            }
            match token {
                Token::Open(opener) => self.open(opener, line.number(), out),
                Token::Close(closer) => self.close(closer, line.number(), out),
                Token::Word(span) => self.take(scalar(span, false), self.held, out),
                Token::Quoted(span) => self.take(scalar(span, true), self.held, out),
                Token::Key(span) => self.key(&text[span]),
                Token::OpenComment => ending = Ending::InComment,
                Token::Semicolon => self.open.last_mut().into_iter().for_each(Bracket::end_row),
            }
            if let Some(cause) = self.excess(out.load - load_before) {
                out.fail(Fault::new(cause).on_line(line.number()));
                break;
            }
        }
        if Arc::strong_count(&home) > 1 {
            self.held += home.raw().len();
        }
        ending
    }

    /// Says that no more of it follows.
    pub(crate) fn finish(&mut self, out: &mut Collector) {
        if let Some(outer) = self.open.first() {
            let fault =
                Fault::new(format!("a bracket on this line has no closing {:?}", outer.closer));
            out.reject(fault.help("was the text cut short?").on_line(outer.line));
        }
        *self = Literal::default();
    }

    fn excess(&self, load: usize) -> Option<String> {
        if self.open.len() > limits::NESTING {
            Some(format!("brackets are nested over {} deep", limits::NESTING))
        } else if self.held > limits::VALUE {
            Some(format!(
                "one array or object takes over {} MiB and is no list of puzzles",
                limits::VALUE / MIB
            ))
        } else {
            (load > limits::LINE_LOAD)
                .then(|| "too many puzzles on one line; put each on its own".into())
        }
    }

    fn open(&mut self, opener: char, line: u64, out: &Collector) {
        let role = self.open.last().map_or(Role::Wanted, Bracket::next_role);
        let closer = match opener {
            '[' => ']',
            '{' => '}',
            _ => ')',
        };
        let (count_before, held_before) = (out.count(), self.held);
        let name = self.open.last().and_then(|outer| outer.key.clone());
        self.open.push(Bracket {
            name,
            closer,
            line,
            role,
            count_before,
            held_before,
            ..Bracket::default()
        });
    }

    fn key(&mut self, key: &str) {
        let Some(bracket) = self.open.last_mut() else { return };
        bracket.key = Some(crate::text::clipped(key).into());
        if bracket.closer == '}' {
            bracket.object.get_or_insert_default();
        }
    }

    fn close(&mut self, closer: char, line: u64, out: &mut Collector) {
        let Some(mut bracket) = self.open.pop() else { return };
        if let Some(outer) = self.open.last_mut() {
            let (open, close) =
                if bracket.object.is_some() || closer == '}' && bracket.json.is_empty() {
                    ('{', '}')
                } else {
                    ('[', ']')
                };
            let json = format!("{open}{}{close}", bracket.json);
            if json.len() <= limits::PUZZLE_LINE
                && serde_json::from_str::<&serde_json::value::RawValue>(&json).is_ok()
            {
                outer.record(bracket.name.take(), json);
            }
        }
        // One value in parentheses may be a row of a larger grid.
        if closer == bracket.closer && closer != ')' {
            bracket.release_small_puzzles(out);
        }
        if closer != bracket.closer {
            let cause = format!("{closer:?} closes a bracket that needs {:?}", bracket.closer);
            out.reject(Fault::new(cause).on_line(line));
        } else if let Some(object) = bracket.object.take().filter(|_| bracket.role == Role::Wanted)
        {
            // Beside other puzzles or on its own, an object without one stands in a puzzle's place.
            let is_sibling = self.open.last().is_none_or(|outer| {
                outer.object.is_none()
                    && (outer.count_before < bracket.count_before || object.names_puzzle())
            });
            let must_have = is_sibling && bracket.count_before == out.count();
            if let Some(outer) = self.open.last_mut().filter(|_| object.holds_puzzle()) {
                outer.release_damaged(out);
            }
            object.finish(bracket.line, must_have, out);
        } else if bracket.rows.is_empty() && out.count() > bracket.count_before {
            // What is left beside the puzzles are their names.
        } else if let Some(value) = bracket.value() {
            return self.take(value, bracket.held_before, out);
        }
        self.held = bracket.held_before;
        if let Some(outer) = self.open.last_mut() {
            outer.key = None;
            if out.count() > bracket.count_before {
                outer.release_damaged(out);
            }
        }
    }

    /// Gives a value to the innermost bracket. Unless that keeps it, `held` goes back to `before`.
    fn take(&mut self, value: Value, before: usize, out: &mut Collector) {
        let cost = match &value {
            Value::Scalar(scalar) => size_of::<Scalar>() + scalar.text.len(),
            Value::List(_) | Value::Matrix(_) => size_of::<Value>(),
        };
        let is_surplus = self.open.last().is_some_and(|inner| inner.next_role() == Role::Surplus);
        if is_surplus && !value.is_row() && value.resembles_puzzle() {
            let owner = self.open.iter().rfind(|bracket| bracket.role == Role::Wanted);
            if let Some(object) = owner.and_then(|owner| owner.object.as_ref()) {
                object.pass_over(&value, out);
            }
        }
        let is_kept = match self.open.last_mut() {
            Some(bracket) => bracket.take(value, out),
            None => {
                if !matches!(value, Value::Scalar(_)) && value.resembles_puzzle() {
                    json::add(&value, out);
                }
                false
            }
        };
        self.held = if is_kept { self.held + cost } else { before };
    }
}

/// A string with JSON's escapes undone, and no longer than a puzzle's line may be.
fn unescape(text: &str, is_quoted: bool) -> String {
    let text = &text[..text.floor_char_boundary(limits::PUZZLE_LINE)];
    let has_escapes = is_quoted && text.contains('\\');
    let decoded = has_escapes.then(|| serde_json::from_str(&format!("\"{text}\"")).ok());
    decoded.flatten().unwrap_or_else(|| text.into())
}
