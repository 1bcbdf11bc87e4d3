//! Arrays and objects as JSON, Python, NumPy, MATLAB and the C family write them.
//!
//! No tree is built. Each bracket, as it closes, becomes a row, a puzzle or nothing, so a list of
//! any length streams. What an object's keys mean is up to `object`.

mod bracket;
mod cells;
mod found;
mod matrix;
mod object;
mod token;

use std::ops::Range;
use std::sync::Arc;

use bracket::Bracket;
use found::Found;
use matrix::{Scalar, Value};
use object::Role;
use token::{Token, Tokens};

use super::miscount;
use crate::context::Context;
use crate::draft::Item;
use crate::error::{Fault, ReadError};
use crate::input::Line;
use crate::labels::Label;
use crate::limits::{self, MIB};
use crate::metadata::Field;
use crate::scan;
use crate::symbols::Symbol;
use crate::unread::Outer;

/// The bytes of the longest line that errors quote.
const LONGEST_QUOTED: usize = 4096;

/// The brackets that are open.
#[derive(Default)]
pub(crate) struct Literal {
    open: Vec<Bracket>,
    /// Roughly the bytes that they hold.
    held: usize,
    /// The name that the outermost is assigned to, if it is that of a rule.
    variable: Option<String>,
    found: Found,
}

/// Where a line of a literal has ended.
#[derive(PartialEq, Eq)]
pub(crate) enum Ending {
    InCode,
    InComment,
}

/// Where a literal starts in a line, unless its brackets are part of prose or of a label.
pub(crate) fn start(text: &str) -> Option<usize> {
    memchr::memchr3(b'[', b'{', b'(', text.as_bytes())?;
    // The first brackets may be those of a type: `let grid: [[u8; 9]; 9] = [[0, 6, …`.
    start_from(text, 0).or_else(|| start_from(text, text.find("] =")?))
}

fn start_from(text: &str, from: usize) -> Option<usize> {
    let rest = &text[from..];
    let opens = |&at: &usize| !rest[at..].starts_with('(') || rest[at..].starts_with("((");
    let start = from + memchr::memchr3_iter(b'[', b'{', b'(', rest.as_bytes()).find(opens)?;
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
    let may_be_long =
        || text.as_bytes().split(|byte| matches!(byte, b',' | b' ')).any(|part| part.len() > 4);
    let is_line = !is_object && may_be_long() && tokens().any(is_bare_puzzle);
    (is_literal && !is_line && !text[..start].contains('|')).then_some(start)
}

impl Literal {
    pub(crate) fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// The puzzles and errors that it has found so far.
    pub(crate) fn count(&self) -> u64 {
        self.found.count
    }

    /// Whether it is the value of a variable such as `regions`.
    pub(crate) fn is_rule(&self) -> bool {
        self.variable.is_some() && self.is_open()
    }

    /// The puzzles alone.
    pub(crate) fn drafts(&self) -> u64 {
        self.found.drafts
    }

    /// The next thing that is settled.
    #[inline]
    pub(crate) fn next(&mut self) -> Option<Item> {
        self.found.ready.pop_front()
    }

    /// Reads a line from the byte at `position`.
    pub(crate) fn read(&mut self, line: &Line, position: usize, context: Context) -> Ending {
        // Where a key is due, a brace shows that the object before it was cut short.
        if matches!(&self.open[..], [only] if only.object.is_some() && only.key.is_none())
            && line.raw().starts_with('{')
        {
            self.finish();
        }
        if !self.is_open() {
            self.found.context = context;
            self.variable = rule_variable(&line.text()[..position]);
        }
        // Strings are kept as they were written, so the tokens are of the raw text.
        let (text, position) = (line.raw(), line.original(0..position).len());
        let is_quotable = text.len() <= LONGEST_QUOTED && text.is_ascii();
        let home =
            Arc::new(if is_quotable { line.to_static() } else { Line::new(line.number(), "") });
        let mut ending = Ending::InCode;
        let mut tokens = Tokens { text, position };
        while let Some(token) = tokens.next() {
            let scalar = |span: Range<usize>, is_quoted| {
                let text = unescape(&text[span.clone()], is_quoted).into();
                Scalar { text, is_quoted, line: home.clone(), span }
            };
            match token {
                Token::Open(opener) => self.open(opener, line.number()),
                Token::Close(closer) => self.close(closer, line.number()),
                Token::Word(span) => self.take_scalar(scalar(span, false)),
                Token::Quoted(span) => self.take_scalar(scalar(span, true)),
                Token::Key(span) => self.key(unescape(&text[span], true)),
                Token::OpenComment => ending = Ending::InComment,
                Token::Semicolon => self.open.last_mut().into_iter().for_each(Bracket::end_row),
            }
            self.take_numbers(&mut tokens, &home);
            if let Some(cause) = self.excess() {
                self.abandon(Fault::new(cause).on_line(line.number()).fatal());
                break;
            }
        }
        if Arc::strong_count(&home) > 1 {
            self.held += home.raw().len();
        }
        let waiting = self.found.waiting();
        if waiting >= limits::WAITING
            || waiting > 0 && self.open.iter().all(|open| open.object.is_none())
        {
            self.release();
        }
        ending
    }

    /// Says that no more of it follows.
    pub(crate) fn finish(&mut self) {
        if let Some(outer) = self.open.first() {
            let fault =
                Fault::new(format!("a bracket on this line has no closing {:?}", outer.closer));
            self.abandon(fault.help("was the text cut short?").on_line(outer.line));
        }
    }

    pub(crate) fn abandon(&mut self, error: ReadError) {
        self.found.push(Item::Error(error));
        self.release();
        (self.open, self.held) = (Vec::new(), 0);
    }

    /// Hands on the waiting puzzles, with what the objects around them have said so far.
    fn release(&mut self) {
        for bracket in &mut self.open {
            if let Some(object) =
                bracket.object.as_mut().filter(|_| self.found.count > bracket.count_before)
            {
                let kind = bracket.key.iter().map(|key| Arc::new(Outer::new(object::kind(key))));
                let outer = Vec::from_iter(kind.chain([object.outer()]));
                self.found
                    .since(bracket.count_before)
                    .for_each(|draft| draft.unread.outer.extend_from_slice(&outer));
                object.fields_applied.get_or_insert(object.fields.len());
            }
        }
        self.found.release();
    }

    fn excess(&self) -> Option<String> {
        if self.open.len() > limits::NESTING {
            return Some(format!("brackets are nested over {} deep", limits::NESTING));
        }
        (self.held > limits::VALUE).then(|| {
            format!(
                "one array or object takes over {} MiB and is no list of puzzles",
                limits::VALUE / MIB
            )
        })
    }

    fn open(&mut self, opener: char, line: u64) {
        let outermost = if self.variable.is_some() { Role::Ignored } else { Role::Wanted };
        let role = self.open.last().map_or(outermost, Bracket::next_role);
        let closer = match opener {
            '[' => ']',
            '{' => '}',
            _ => ')',
        };
        let (count_before, held_before) = (self.found.count, self.held);
        let is_rule = |key: &str| Label::of(key).may_state_rules();
        let is_under_rule =
            self.open.last().is_some_and(|outer| outer.key.as_deref().is_some_and(is_rule));
        self.open.push(Bracket {
            closer,
            line,
            role,
            is_under_rule,
            count_before,
            held_before,
            ..Bracket::default()
        });
    }

    fn key(&mut self, key: String) {
        let Some(bracket) = self.open.last_mut() else { return };
        bracket.key = Some(key);
        if bracket.closer == '}' {
            bracket.object.get_or_insert_default();
        }
    }

    fn close(&mut self, closer: char, line: u64) {
        let Some(mut bracket) = self.open.pop() else { return };
        // One value in parentheses may be a row of a larger grid.
        if closer == bracket.closer && closer != ')' {
            bracket.release_small_puzzles(&mut self.found);
        }
        if closer != bracket.closer {
            let cause = format!("{closer:?} closes a bracket that needs {:?}", bracket.closer);
            self.found.push(Item::Error(Fault::new(cause).on_line(line)));
        } else if bracket.object.is_some() && bracket.role == Role::Wanted {
            self.close_object(&mut bracket, line);
        }
        let has_no_puzzle = self.found.count == bracket.count_before;
        let json = has_no_puzzle.then(|| bracket.take_json());
        if let Some(name) = self.variable.take_if(|_| self.open.is_empty()) {
            self.found.extend(json.map(|json| Item::Apart(bracket.line, Field { name, json })));
            self.held = 0;
            return;
        }
        let is_list = bracket.object.is_none() && closer == bracket.closer;
        let cells = json.as_deref().filter(|_| is_list).and_then(|json| self.cells(json, &bracket));
        // What is left beside some puzzles are their names.
        let value = cells.or_else(|| {
            (is_list && (has_no_puzzle || !bracket.rows.is_empty())).then(|| bracket.value())?
        });
        self.held = if value.is_some() { self.held } else { bracket.held_before };
        let noted = json.map_or(0, |json| self.note(json));
        match value {
            Some(value) => self.take(value, bracket.held_before + noted),
            None => self.pass(&bracket),
        }
    }

    fn close_object(&mut self, bracket: &mut Bracket, line: u64) {
        let Some(object) = &mut bracket.object else { return };
        let (start, within) = (bracket.count_before, self.found.count - bracket.count_before);
        if let Some(applied) =
            object.fields_applied.filter(|&applied| applied < object.fields.len())
        {
            self.found.push(Item::TooLate(line, object.fields[applied..].to_vec()));
        }
        if within == 1 && !object.holds_puzzle() && object.fields_applied.is_none() {
            // It only wraps one puzzle, so its fields are that record's.
            self.found.since(start).for_each(|draft| {
                draft.unread.fields.get_or_insert_default().extend_from_slice(&object.fields)
            });
        } else if within > 0 {
            if object.fields_applied.is_none() && !object.holds_puzzle() {
                object.fields.retain(|field| {
                    let column = object::column(field, within, object.has_list);
                    column.inspect(|column| self.found.deal(start, column)).is_none()
                });
            }
            let outer = object.outer();
            self.found.since(start).for_each(|draft| draft.unread.outer.push(Arc::clone(&outer)));
        }
        // Beside other puzzles or on its own, an object without one stands in a puzzle's place.
        let is_sibling = self.open.last().is_none_or(|outer| {
            outer.object.is_none() && (outer.count_before < start || object.names_puzzle)
        });
        if let Some(outer) = self.open.last_mut().filter(|_| object.holds_puzzle()) {
            outer.release_damaged(&mut self.found);
        }
        object.finish(bracket.line, is_sibling && within == 0, &mut self.found);
    }

    /// The puzzle of a list that is in no other, if it has an object for each cell.
    fn cells(&self, json: &str, list: &Bracket) -> Option<Value> {
        let is_whole = self
            .open
            .last()
            .is_none_or(|outer| outer.key.as_deref().is_some_and(cells::may_be_under));
        let is_possible = is_whole && list.role != Role::Ignored && scan::has(json, b'{');
        Some(Value::Cells(list.line, Box::new(is_possible.then(|| cells::attempt(json))??)))
    }

    /// Goes on after a bracket that leaves no value.
    fn pass(&mut self, closed: &Bracket) {
        let Some(outer) = self.open.last_mut() else { return };
        let key = outer.key.take();
        if self.found.count > closed.count_before {
            if let Some((object, key)) = outer.object.as_mut().zip(key.as_ref()) {
                object.has_list |= key.ends_with('s');
            }
            if let Some(kind) = key.map(|key| Arc::new(Outer::new(object::kind(&key)))) {
                self.found
                    .since(closed.count_before)
                    .for_each(|draft| draft.unread.outer.push(Arc::clone(&kind)));
            }
            outer.release_damaged(&mut self.found);
        }
    }

    /// Has the innermost bracket keep a value as JSON, unless it is a list of puzzles. Returns the
    /// bytes that it keeps.
    fn note(&mut self, json: String) -> usize {
        let Some(inner) = self.open.last_mut() else { return 0 };
        let is_kept = match &inner.object {
            Some(object) => !object.is_collection,
            None => inner.count_before == self.found.count,
        };
        let bytes = if is_kept {
            json.len() + inner.key.as_ref().map_or(1, |key| key.len() + size_of::<Field>())
        } else {
            0
        };
        if is_kept || inner.key.as_deref().is_some_and(|key| Label::of(key).may_state_rules()) {
            inner.note(json);
        }
        self.held += bytes;
        bytes
    }

    /// A shortcut for the small numbers that come next in a list, as the cells of a matrix do. It
    /// does what `take_scalar` would.
    #[inline]
    fn take_numbers(&mut self, tokens: &mut Tokens, line: &Arc<Line<'static>>) {
        let is_list = |inner: &&mut Bracket| inner.object.is_none() && inner.key.is_none();
        let Some(list) = self.open.last_mut().filter(is_list) else { return };
        let (is_noted, mut held) = (list.count_before == self.found.count, self.held);
        while held <= limits::VALUE
            && let Some((text, span)) = tokens.next_small_number()
        {
            if is_noted {
                list.note_number(text);
                held += text.len() + 1;
            }
            if list.keep_cell(|| Scalar {
                text: text.into(),
                is_quoted: false,
                line: line.clone(),
                span,
            }) {
                held += size_of::<Scalar>() + text.len();
            }
        }
        self.held = held;
    }

    fn take_scalar(&mut self, scalar: Scalar) {
        self.note(scalar.json());
        self.take(Value::Scalar(scalar), self.held);
    }

    /// Gives a value to the innermost bracket. Unless that keeps it, `held` goes back to `before`.
    fn take(&mut self, value: Value, before: usize) {
        let cost = match &value {
            Value::Scalar(scalar) => size_of::<Scalar>() + scalar.text.len(),
            _ => size_of::<Value>(),
        };
        let is_surplus = self.open.last().is_some_and(|inner| inner.role == Role::Surplus);
        if is_surplus && !value.is_row() && value.resembles_puzzle() {
            let owner = self.open.iter_mut().rfind(|bracket| bracket.role == Role::Wanted);
            owner
                .and_then(|owner| owner.object.as_mut())
                .into_iter()
                .for_each(|object| object.take_surplus(&value));
        }
        let is_kept = match self.open.last_mut() {
            Some(bracket) => bracket.take(value, &mut self.found),
            None => {
                if !value.is_string() && value.resembles_puzzle() {
                    self.found.add(&value);
                }
                false
            }
        };
        self.held = if is_kept { self.held + cost } else { before };
    }
}

/// The name in `cages = [`, if it may be that of a rule.
fn rule_variable(before: &str) -> Option<String> {
    let (target, _) = before.split_once(['=', ':'])?;
    let mut words = target.split(|c: char| !c.is_alphanumeric() && c != '_');
    let name = words.rfind(|word| word.starts_with(char::is_alphabetic))?;
    matches!(Label::of(name), Label::Rules | Label::Rule | Label::Regions).then(|| name.into())
}

/// A string with JSON's escapes undone.
fn unescape(text: &str, is_quoted: bool) -> String {
    let has_escapes = is_quoted && scan::has(text, b'\\');
    let decoded = has_escapes.then(|| serde_json::from_str(&format!("\"{text}\"")).ok());
    decoded.flatten().unwrap_or_else(|| text.into())
}
