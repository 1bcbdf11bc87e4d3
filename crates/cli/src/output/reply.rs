//! Writing one record's answer in the form that was asked for.

use std::fmt::{Display, Write as _};
use std::time::{Duration, Instant};

use clewdoku::internal::pipeline::{Outlet, Stopped};
use clewdoku::internal::{printable, rules_text, write_kept_text};
use clewdoku::{Dropped, Grid, Record};
use serde::ser::{Serialize, SerializeMap};
use serde_json::Value;

use super::look::Form;
use super::messages::{Level, compose};
use super::{Exit, Look, Page, Piece, Status};
use crate::input::About;

/// An answer as JSON, and as the fields of a template.
pub(crate) type Fields = serde_json::Map<String, Value>;

pub(super) const COMMON_FIELDS: &[&str] =
    &["status", "file", "line", "puzzle", "rules", "annotation", "fields"];

/// A command's result for one puzzle, in each of its forms.
pub(crate) trait Answer {
    fn status(&self) -> Status;

    fn exit(&self) -> Exit {
        self.status().exit()
    }

    /// The line that it is in a pipe, without its end.
    fn line(&self, record: &Record, out: &mut Vec<u8>);

    /// Adds the command's own fields.
    fn fields(&self, record: &Record, fields: &mut Fields);

    /// Adds fields that are too large to build up first.
    fn long_fields<M: SerializeMap>(&self, _: &Record, _map: &mut M) -> Result<(), M::Error> {
        Ok(())
    }

    /// Draws it and puts it in sentences.
    fn pretty(&self, record: &Record, page: &mut Page);
}

/// Where a command writes about the records of one chunk.
pub(crate) struct Reply<'r, 'o, 's> {
    look: &'r Look,
    form: &'r Form,
    chunk: &'r About,
    outlet: &'r mut Outlet<'o, 's, Piece>,
    spilled: Option<Instant>,
    /// The record's place among those of all inputs, from 0.
    pub(crate) index: u64,
}

impl<'r, 'o, 's> Reply<'r, 'o, 's> {
    pub(crate) fn new(
        look: &'r Look,
        chunk: &'r About,
        outlet: &'r mut Outlet<'o, 's, Piece>,
    ) -> Self {
        let form = look.form_for(chunk);
        Reply { look, form, chunk, outlet, spilled: None, index: 0 }
    }

    pub(crate) fn look(&self) -> &Look {
        self.look
    }

    /// Whether the form is that of a pipe, in which a command may write its own text.
    pub(crate) fn wants_lines(&self) -> bool {
        matches!(self.form, Form::Line)
    }

    /// For a command that writes its own text.
    pub(crate) fn piece(&mut self) -> &mut Piece {
        self.outlet
    }

    /// Starts on a record. `separator` is `None` for the very first.
    #[inline(always)]
    pub(crate) fn begin(&mut self, record: &Record, separator: Option<&str>) {
        self.separate(separator);
        for warning in record.warnings() {
            self.remark(Level::Warning, record, warning);
        }
    }

    #[inline]
    pub(crate) fn separate(&mut self, separator: Option<&str>) {
        self.outlet.records += 1;
        match (self.form, separator) {
            (Form::Line, Some(text)) if !text.is_empty() && self.look.target().is_none() => {
                self.outlet.text.extend(text.as_bytes())
            }
            (Form::Pretty, Some(_)) => self.outlet.text.push(b'\n'),
            _ => {}
        }
    }

    #[inline(always)]
    pub(crate) fn send(&mut self, record: &Record, answer: &impl Answer) {
        self.outlet.worsen(answer.exit());
        match self.form {
            Form::Line if self.look.target().is_some() => self.warn_of(record, answer),
            Form::Line => {
                answer.line(record, &mut self.outlet.text);
                if self.look.keep {
                    write_kept_text(record, &mut self.outlet.text);
                }
                self.outlet.text.push(b'\n');
            }
            Form::Pretty => self.send_pretty(record, answer),
            Form::Json | Form::Template(_) => self.send_fields(record, answer),
        }
    }

    /// A list of puzzles in a format has no place for any other answer.
    #[cold]
    fn warn_of(&mut self, record: &Record, answer: &impl Answer) {
        let mut line = Vec::new();
        answer.line(record, &mut line);
        self.warn(record, &format!("left out: {}", String::from_utf8_lossy(&line)));
    }

    #[inline(never)]
    fn send_pretty(&mut self, record: &Record, answer: &impl Answer) {
        let mut page = Page::new(&mut self.outlet.text, self.look.colour);
        if self.look.keep && !record.annotation().is_empty() {
            page.say(printable(record.annotation()));
        }
        answer.pretty(record, &mut page);
    }

    #[inline(never)]
    fn send_fields(&mut self, record: &Record, answer: &impl Answer) {
        let mut fields = self.common_fields(answer.status(), record.line(), Some(record));
        answer.fields(record, &mut fields);
        self.write_fields(&Object { fields, record, answer });
    }

    /// Writes a puzzle of a list in the format that the file's name asks for, and says if there is one.
    pub(crate) fn send_as_target(&mut self, record: &Record) -> bool {
        let Some((target, writer)) = &self.look.writer else { return false };
        let start = self.outlet.text.len();
        match writer.write(record, &mut self.outlet.text) {
            // Without these it would be another puzzle.
            Ok(lost) if lost.contains(Dropped::RULES) || lost.contains(Dropped::CANDIDATES) => {
                self.outlet.text.truncate(start);
                self.refuse(record, &format!("{target} cannot hold {lost}"), "");
            }
            Ok(lost) => {
                self.outlet.text.extend(target.separator().bytes());
                if !lost.is_empty() {
                    self.warn(record, &format!("{target} cannot hold {lost}"));
                }
            }
            Err(why) => self.refuse(record, &why.to_string(), ""),
        }
        true
    }

    /// Gives a key to the text of an answer, for [`Piece::retain`].
    pub(crate) fn keyed(&mut self, key: u128, send: impl FnOnce(&mut Self)) {
        let start = self.outlet.text.len();
        send(self);
        let span = start..self.outlet.text.len();
        self.outlet.keyed.push((key, span));
    }

    /// Lets long output go on its way. Call it after each line of output that may have no end.
    pub(crate) fn keep_flowing(&mut self) -> Result<(), Stopped> {
        const MOST_BYTES: usize = 1 << 16;
        const MOST_DELAY: Duration = Duration::from_millis(50);
        let waited = self.spilled.get_or_insert_with(Instant::now).elapsed();
        if waited > MOST_DELAY || self.outlet.text.len() + self.outlet.messages.len() > MOST_BYTES {
            self.outlet.spill()?;
            self.spilled = None;
        }
        Ok(())
    }

    pub(crate) fn note(&mut self, record: &Record, note: &str) {
        self.remark(Level::Note, record, note);
    }

    pub(crate) fn warn(&mut self, record: &Record, warning: &str) {
        self.remark(Level::Warning, record, warning);
    }

    /// A line of our own making for standard error.
    pub(crate) fn log(&mut self, line: impl Display) {
        let _ = writeln!(self.outlet.messages, "{line}");
    }

    /// Reports that a record was read but cannot be answered.
    pub(crate) fn refuse(&mut self, record: &Record, cause: &str, placeholder: &str) {
        let message = format!("{}:{}: {cause}", self.chunk.name, record.line());
        self.unreadable(record.line(), cause, &message, placeholder);
    }

    /// Reports a bad record, and leaves a mark in its place.
    pub(crate) fn unreadable(
        &mut self,
        line: u64,
        cause: &str,
        message: &dyn Display,
        placeholder: &str,
    ) {
        self.outlet.worsen(Exit::Trouble);
        compose(Level::Error, message, &mut self.outlet.messages);
        match self.form {
            Form::Line if self.look.target().is_some() => {}
            Form::Line | Form::Template(_) => self.outlet.text.extend(placeholder.as_bytes()),
            Form::Pretty if self.chunk.is_lone => {}
            Form::Pretty => self.outlet.text.extend(placeholder.as_bytes()),
            Form::Json => {
                let mut fields = self.common_fields(Status::Error, line, None);
                fields.insert("error".into(), cause.into());
                self.write_fields(&fields);
            }
        }
    }

    /// Reports that an input, or the rest of it, is lost.
    pub(crate) fn input_failed(&mut self, line: u64, cause: &str, message: &dyn Display) {
        self.outlet.incomplete = true;
        self.unreadable(line, cause, message, "");
    }

    /// Reports what the chunk has to say of its input as a whole.
    pub(crate) fn input_ended(&mut self) {
        let About { name, failure, warnings, .. } = self.chunk;
        warnings.iter().for_each(|warning| self.outlet.warn(&format!("{name}: {warning}")));
        if let Some(failure) = failure {
            self.input_failed(0, failure, failure);
        }
    }

    fn remark(&mut self, level: Level, record: &Record, text: &str) {
        let message = format_args!("{}:{}: {text}", self.chunk.name, record.line());
        compose(level, &message, &mut self.outlet.messages);
    }

    fn common_fields(&self, status: Status, line: u64, record: Option<&Record>) -> Fields {
        let mut fields = Fields::with_capacity(8);
        fields.insert("status".into(), status.name().into());
        if self.look.names_files || matches!(self.form, Form::Template(_)) {
            fields.insert("file".into(), self.chunk.name.as_str().into());
        }
        fields.insert("line".into(), line.into());
        fields.insert("puzzle".into(), record.map(|r| grid_text(r, r.puzzle().givens())).into());
        if let Some(record) = record {
            if let Some(rules) = rules_text(record) {
                fields.insert("rules".into(), rules.into());
            }
            if !record.annotation().is_empty() {
                fields.insert("annotation".into(), record.annotation().into());
            }
            if let Some(own) = record.fields().and_then(|json| serde_json::from_str(&json).ok()) {
                fields.insert("fields".into(), own);
            }
        }
        fields
    }

    fn write_fields(&mut self, fields: &impl Serialize) {
        let out = &mut self.outlet.text;
        match self.form {
            Form::Template(template) => template.fill(&serde_json::json!(fields), out),
            _ => write_json(fields, out),
        }
        out.push(b'\n');
    }
}

/// All the fields of an answer.
struct Object<'a, A> {
    fields: Fields,
    record: &'a Record,
    answer: &'a A,
}

impl<A: Answer> Serialize for Object<'_, A> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        self.fields.iter().try_for_each(|(name, value)| map.serialize_entry(name, value))?;
        self.answer.long_fields(self.record, &mut map)?;
        map.end()
    }
}

/// A grid as one line, in the record's own alphabet.
pub(crate) fn grid_text(record: &Record, grid: &Grid) -> String {
    let mut text = Vec::new();
    record.alphabet().write(grid, &mut text);
    String::from_utf8(text).unwrap_or_default()
}

/// Appends a puzzle with the record's symbols and rules: its givens, or a Sukaku for a candidate grid.
pub(crate) fn write_puzzle(record: &Record, puzzle: &clewdoku::Puzzle, out: &mut Vec<u8>) {
    let marked =
        puzzle.candidates().map(|_| record.with_puzzle(puzzle.clone()).without_annotation());
    match marked.map(|marked| clewdoku::Target::Sukaku.write(&marked, out)) {
        Some(Ok(_)) => _ = out.pop(),
        _ => {
            record.alphabet().write(puzzle.givens(), out);
            clewdoku::internal::write_rules(record, out);
        }
    }
}

/// The same as a field, which has the rules beside it.
pub(crate) fn puzzle_text(record: &Record, puzzle: &clewdoku::Puzzle) -> String {
    let mut line = Vec::new();
    write_puzzle(record, puzzle, &mut line);
    String::from_utf8_lossy(&line).split(" #").next().unwrap_or_default().to_owned()
}

/// What the common fields lack of a record, so that an answer with both reads back whole.
pub(crate) fn record_fields(record: &Record) -> Fields {
    let mut json = Vec::new();
    let bare = record.clone().without_annotation();
    clewdoku::Target::Json.write(&bare, &mut json).expect("JSON holds any record");
    let mut fields: Fields = serde_json::from_slice(&json).expect("a record is an object");
    fields
        .extend(record.solution().map(|grid| ("solution".into(), grid_text(record, grid).into())));
    fields
}

pub(crate) fn write_json(fields: &impl Serialize, out: &mut Vec<u8>) {
    let start = out.len();
    serde_json::to_writer(&mut *out, fields).expect("JSON values and a buffer cannot fail");
    // JSON escapes only ASCII's control characters, but a terminal obeys others too.
    if out[start..].iter().fold(0, |most, &byte| most.max(byte)) >= 0x7f {
        for c in String::from_utf8_lossy(&out.split_off(start)).chars() {
            let text = &*c.to_string();
            match printable(text) == text {
                true => out.extend(text.bytes()),
                false => out.extend(format!("\\u{:04x}", u32::from(c)).bytes()),
            }
        }
    }
}
