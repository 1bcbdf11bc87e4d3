//! Writing one record's reply in the form that was asked for.

use std::fmt::{Display, Write as _};
use std::time::{Duration, Instant};

use clewdoku::internal::pipeline::{Outlet, Stopped};
use clewdoku::internal::{printable, printable_json};
use clewdoku::job::{Envelope, Remark, Reply, text_of};
use clewdoku::{Dropped, Record, Target, Writer};
use serde::Serialize;

use super::look::Form;
use super::messages::{Level, compose};
use super::{Exit, Look, Piece, Pretty};
use crate::input::ChunkInfo;

/// Where a command writes about the records of one chunk.
pub(crate) struct Printer<'r, 'o, 's> {
    look: &'r Look,
    form: &'r Form,
    chunk: &'r ChunkInfo,
    outlet: &'r mut Outlet<'o, 's, Piece>,
    spilled: Option<Instant>,
}

impl<'r, 'o, 's> Printer<'r, 'o, 's> {
    pub(crate) fn new(
        look: &'r Look,
        chunk: &'r ChunkInfo,
        outlet: &'r mut Outlet<'o, 's, Piece>,
    ) -> Self {
        let form = look.form_for(chunk);
        Printer { look, form, chunk, outlet, spilled: None }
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

    /// See [`Outlet::hands_back`].
    pub(crate) fn hands_back(&mut self, item: usize) -> bool {
        self.outlet.hands_back(item)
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
    pub(crate) fn send(&mut self, record: &Record, reply: &impl Pretty) {
        self.acknowledge(record, reply);
        match (self.form, &self.look.writer) {
            (Form::Line, None) => {
                if let Err(why) = reply.write(record, self.look.keep, &mut self.outlet.text) {
                    self.refuse(record, &why.to_string(), "error\n");
                }
            }
            (Form::Line, Some(writer)) => self.send_listed(record, reply, writer),
            (Form::Pretty, _) => self.send_pretty(record, reply),
            (Form::Json | Form::Template(_), _) => self.write_fields(Envelope::new(record, reply)),
        }
    }

    /// Takes a reply's exit status and remarks, without writing it.
    #[inline(always)]
    pub(crate) fn acknowledge(&mut self, record: &Record, reply: &impl Reply) {
        self.outlet.worsen(Exit::of(reply));
        if let Some(why @ clewdoku::GaveUp::UnsupportedRule(_)) = reply.gave_up() {
            self.remark(Level::Error, record, &why.to_string());
        }
        reply.remarks().iter().for_each(|remark| match remark {
            Remark::Note(text) => self.remark(Level::Note, record, text),
            Remark::Warning(text) => self.remark(Level::Warning, record, text),
        });
    }

    #[inline(never)]
    fn send_pretty(&mut self, record: &Record, reply: &impl Pretty) {
        let mut page = self.look.page(&mut self.outlet.text);
        let annotation = reply.subject().unwrap_or(record).annotation();
        if self.look.keep && !annotation.is_empty() {
            page.say(printable(annotation));
        }
        reply.pretty(record, &mut page);
    }

    /// Writes a puzzle of a list in the format that the file's name asks for.
    #[inline(never)]
    fn send_listed(
        &mut self,
        record: &Record,
        reply: &impl Reply,
        (target, writer): &(Target, Writer),
    ) {
        let Some(listed) = reply.listed() else {
            let line = text_of(|out| reply.line(record, out));
            return self.remark(Level::Warning, record, &format!("left out: {line}"));
        };
        let start = self.outlet.text.len();
        match writer.write(listed, &mut self.outlet.text) {
            // Without these it would be another puzzle.
            Ok(lost) if lost.contains(Dropped::RULES) || lost.contains(Dropped::CANDIDATES) => {
                self.outlet.text.truncate(start);
                self.refuse(record, &format!("{target} cannot hold {lost}"), "");
            }
            Ok(lost) => {
                self.outlet.text.extend(target.separator().bytes());
                if !lost.is_empty() {
                    self.remark(Level::Warning, record, &format!("{target} cannot hold {lost}"));
                }
            }
            Err(why) => self.refuse(record, &why.to_string(), ""),
        }
    }

    /// Sends a reply with a key to its text, for [`Piece::retain`].
    pub(crate) fn send_keyed(&mut self, key: u128, record: &Record, reply: &impl Pretty) {
        let start = self.outlet.text.len();
        self.send(record, reply);
        let span = start..self.outlet.text.len();
        self.outlet.keyed.push((key, span));
    }

    /// Writes out what has gathered, if it is large or old. Call it after each line of endless output.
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

    /// Adds a line for standard error. It is not escaped, so it may not have text from the input.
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
            Form::Json => self.write_fields(Envelope::error(line, cause)),
        }
    }

    /// Reports that an input, or the rest of it, is lost.
    pub(crate) fn input_failed(&mut self, line: u64, cause: &str, message: &dyn Display) {
        self.outlet.incomplete = true;
        self.unreadable(line, cause, message, "");
    }

    /// Reports what the chunk has to say of its input as a whole.
    pub(crate) fn input_ended(&mut self) {
        let ChunkInfo { name, failure, warnings, .. } = self.chunk;
        warnings.iter().for_each(|warning| self.outlet.warn(&format!("{name}: {warning}")));
        if let Some(failure) = failure {
            self.input_failed(0, failure, failure);
        }
    }

    fn remark(&mut self, level: Level, record: &Record, text: &str) {
        let message = format_args!("{}:{}: {text}", self.chunk.name, record.line());
        compose(level, &message, &mut self.outlet.messages);
    }

    #[inline(never)]
    fn write_fields<'a>(&mut self, mut envelope: Envelope<'a, impl Serialize>)
    where
        'r: 'a,
    {
        let names_file = self.look.names_files || matches!(self.form, Form::Template(_));
        envelope.file = names_file.then_some(&self.chunk.name);
        match self.form {
            Form::Template(template) => template.fill(&envelope, &mut self.outlet.text),
            _ => write_json(&envelope, &mut self.outlet.text),
        }
    }
}

/// Appends a line of JSON.
pub(crate) fn write_json(value: &impl Serialize, out: &mut Vec<u8>) {
    let start = out.len();
    serde_json::to_writer(&mut *out, value).expect("every reply has a JSON form");
    // JSON escapes only ASCII's control characters, but a terminal obeys others too.
    if out[start..].iter().fold(0, |most, &byte| most.max(byte)) >= 0x7f {
        let json = out.split_off(start);
        out.extend(printable_json(&String::from_utf8_lossy(&json)).bytes());
    }
    out.push(b'\n');
}
