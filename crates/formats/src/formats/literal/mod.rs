//! Arrays and objects as JSON, Python, NumPy, MATLAB and the C family write them.
//!
//! No tree is built. Each bracket, as it closes, becomes a row, a puzzle or nothing, so a list of
//! any length streams. What an object's keys mean is up to [`json`](super::json).

mod matrix;
mod token;

use std::mem;
use std::ops::Range;
use std::sync::Arc;

pub(crate) use matrix::{Scalar, Value};
use token::{Token, Tokens};

use super::json::{self, Object};
use super::miscount;
use crate::collector::Collector;
use crate::error::Fault;
use crate::input::Line;
use crate::limits::{self, MIB};
use crate::symbols::Symbol;

/// The values, or rows, that are kept of one list: more than any puzzle has.
const LONGEST_LIST: usize = 1000;
/// The bytes of the longest line that errors quote.
const LONGEST_QUOTED: usize = 4096;

/// The brackets that are open.
#[derive(Default)]
pub(crate) struct Literal {
    open: Vec<Bracket>,
    /// Roughly the bytes that they hold.
    held: usize,
}

#[derive(Default)]
struct Bracket {
    closer: char,
    line: u64,
    /// Whether it is a solution, or something else that must not be taken for a puzzle.
    is_ignored: bool,
    /// The key of the value that comes next.
    key: Option<String>,
    object: Option<Object>,
    values: Vec<Scalar>,
    rows: Vec<Vec<Scalar>>,
    /// The collector's count, and the bytes held, when it opened.
    count_before: u64,
    held_before: usize,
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
    pub(crate) fn read(&mut self, line: &Line, position: usize, out: &mut Collector) {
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
        let load_before = out.load;
        for token in (Tokens { text, position }) {
            let scalar = |span: Range<usize>, is_quoted| {
                let text = unescape(&text[span.clone()], is_quoted);
                Value::Scalar(Scalar { text, is_quoted, line: home.clone(), span })
            };
            match token {
                Token::Open(opener) => self.open(opener, line.number(), out),
                Token::Close(closer) => self.close(closer, line.number(), out),
                Token::Word(span) => self.take(scalar(span, false), self.held, out),
                Token::Quoted(span) => self.take(scalar(span, true), self.held, out),
                Token::Key(span) => self.key(&text[span]),
                Token::Semicolon => self.open.last_mut().into_iter().for_each(Bracket::end_row),
            }
            if let Some(cause) = self.excess(out.load - load_before) {
                return out.fail(Fault::new(cause).on_line(line.number()));
            }
        }
        if Arc::strong_count(&home) > 1 {
            self.held += home.raw().len();
        }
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
        let is_ignored = self.open.last().is_some_and(|outer| {
            let by_key = outer.object.as_ref().zip(outer.key.as_ref());
            outer.is_ignored || by_key.is_some_and(|(object, key)| object.ignores(key))
        });
        let closer = match opener {
            '[' => ']',
            '{' => '}',
            _ => ')',
        };
        let (count_before, held_before) = (out.count(), self.held);
        self.open.push(Bracket {
            closer,
            line,
            is_ignored,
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
        if closer != bracket.closer {
            let cause = format!("{closer:?} closes a bracket that needs {:?}", bracket.closer);
            out.reject(Fault::new(cause).on_line(line));
        } else if let Some(object) = bracket.object.take().filter(|_| !bracket.is_ignored) {
            // Beside other puzzles or on its own, an object without one stands in a puzzle's place.
            let is_sibling = self.open.last().is_none_or(|outer| {
                outer.object.is_none()
                    && (outer.count_before < bracket.count_before || object.names_puzzle())
            });
            object.finish(bracket.line, is_sibling && bracket.count_before == out.count(), out);
        } else if bracket.rows.is_empty() && out.count() > bracket.count_before {
            // What is left beside the puzzles are their names.
        } else if let Some(value) = bracket.value() {
            return self.take(value, bracket.held_before, out);
        }
        self.held = bracket.held_before;
        if let Some(outer) = self.open.last_mut() {
            outer.key = None;
        }
    }

    /// Gives a value to the innermost bracket. Unless that keeps it, `held` goes back to `before`.
    fn take(&mut self, value: Value, before: usize, out: &mut Collector) {
        let cost = match &value {
            Value::Scalar(scalar) => size_of::<Scalar>() + scalar.text.len(),
            Value::List(_) | Value::Matrix(_) => size_of::<Value>(),
        };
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

impl Bracket {
    /// Returns whether the value is kept.
    fn take(&mut self, value: Value, out: &mut Collector) -> bool {
        let key = self.key.take();
        if self.is_ignored {
            return false;
        }
        if let Some(key) = key {
            return self.object.as_mut().is_some_and(|object| object.take(&key, value, out));
        }
        let has_puzzles = out.count() > self.count_before;
        match value {
            Value::Scalar(scalar) if !(scalar.is_quoted && (has_puzzles || scalar.is_puzzle())) => {
                keep(&mut self.values, scalar)
            }
            Value::List(row) if row.len() <= matrix::WIDEST_ROW && !matrix::is_strings(&row) => {
                keep(&mut self.rows, row)
            }
            _ => {
                if has_puzzles || value.resembles_puzzle() {
                    // Only now is it clear that short strings before it were damaged puzzles.
                    let remains = self.values.extract_if(.., |scalar| scalar.is_remains());
                    remains.for_each(|scalar| json::add(&Value::Scalar(scalar), out));
                    json::add(&value, out);
                }
                false
            }
        }
    }

    fn end_row(&mut self) {
        if !self.values.is_empty() {
            keep(&mut self.rows, mem::take(&mut self.values));
        }
    }

    /// What a closed list amounts to.
    fn value(&mut self) -> Option<Value> {
        if !self.rows.is_empty() {
            self.end_row();
        }
        // Parentheses around one thing are those of a call, such as `int64(5)`.
        let is_call = self.closer == ')';
        Some(match (self.rows.len(), self.values.len()) {
            (0, 0) => return None,
            (0, 1) if is_call => Value::Scalar(self.values.pop()?),
            (0, _) => Value::List(mem::take(&mut self.values)),
            (1, _) if is_call => Value::List(self.rows.pop()?),
            _ => Value::Matrix(mem::take(&mut self.rows)),
        })
    }
}

fn keep<T>(list: &mut Vec<T>, item: T) -> bool {
    let has_room = list.len() < LONGEST_LIST;
    list.extend(has_room.then_some(item));
    has_room
}

/// A string with JSON's escapes undone, and no longer than a puzzle's line may be.
fn unescape(text: &str, is_quoted: bool) -> String {
    let text = &text[..text.floor_char_boundary(limits::PUZZLE_LINE)];
    let has_escapes = is_quoted && text.contains('\\');
    let decoded = has_escapes.then(|| serde_json::from_str(&format!("\"{text}\"")).ok());
    decoded.flatten().unwrap_or_else(|| text.into())
}
