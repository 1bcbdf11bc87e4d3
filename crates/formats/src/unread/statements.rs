//! Free text, such as a heading or an annotation, and the statements of rules within it.

use std::ops::Range;

use super::Stated;
use super::values::{names_cell, parsed};
use crate::error::Fault;
use crate::labels::{Label, is_among};
use crate::mention::{self, Mention};
use crate::metadata::{self, Field};
use crate::{map, scan};

impl Stated {
    /// What a title or a comment says, if anything: `# variant: diagonal`, `Cages:`.
    pub(crate) fn of_heading(text: &str) -> Option<Result<Stated, Fault>> {
        let text = text.trim_start_matches(['#', '/', '%', '*', ';', ' ']).trim_end();
        let mut stated = Stated::default();
        for statement in statements(text).filter(|it| it.has_equals || it.span.start == 0) {
            let end = if statement.has_equals { statement.value.end } else { text.len() };
            if let Err(fault) = stated.take_statement(&statement, &text[statement.value.start..end])
            {
                return Some(Err(fault));
            }
        }
        if !stated.is_empty() || stated.is_classic || !stated.mentions.is_empty() {
            return Some(Ok(stated));
        }
        // With no sign it may be prose, so only what is understood counts: `# box 3x2`.
        let is_name = |name: &str| is_among(&name.to_ascii_lowercase(), "rule variant box");
        let (name, value) = text.split_once(' ').filter(|(name, _)| is_name(name))?;
        let is_sides = value.bytes().all(|byte| byte.is_ascii_digit() || byte == b'x');
        let is_read = Label::of(name) != Label::Box || is_sides;
        let stated = Stated::of(vec![Field::of_text(name, value)]).ok()?;
        (is_read && !stated.is_empty()).then_some(Ok(stated))
    }

    /// Takes the rules out of an annotation: `variant=diagonal`, a map, a JSON object at its end.
    pub(crate) fn take_text(&mut self, text: &mut String) -> Result<(), Fault> {
        if !may_state_rules(text) {
            return Ok(());
        }
        let (note, mut fields) = metadata::split_off_object(text);
        let (mut has_changed, mut spans) = (self.take_fields(&mut fields)?, Vec::new());
        for statement in statements(note) {
            let span = statement.span.clone();
            let is_apart = spans.last().is_none_or(|last: &Range<usize>| last.end <= span.start);
            if is_apart && self.take_statement(&statement, &note[statement.value.clone()])? {
                spans.push(span);
            }
        }
        let mut note = note.to_owned();
        for span in spans.into_iter().rev() {
            let before = note[..span.start].trim_end_matches(['#', ' ']).len();
            note.replace_range(before..span.end, "");
            has_changed = true;
        }
        if let Some((span, names)) = map::find(&note) {
            self.tag.join(map::tag(&names)?);
            note.replace_range(span, "");
            has_changed = true;
        }
        mention::add(&mut self.mentions, Mention::all_in(&note));
        if has_changed {
            *text = metadata::joined(&[metadata::trimmed(&note), &metadata::object(&fields)]);
        }
        Ok(())
    }

    /// Like [`Stated::take`], in free text. There a colon may follow any word: `Killer: 40 minutes`.
    fn take_statement(&mut self, statement: &Statement, text: &str) -> Result<bool, Fault> {
        let mut value = parsed(&Field::of_text(statement.name, text.trim()).json);
        let is_tag = || Label::of(statement.name) == Label::Rules && text.contains(':');
        match self.take(statement.name, &mut value) {
            Err(_) if !statement.has_equals && !names_cell(text) && !is_tag() => {
                self.mention(Mention::unknown(statement.name));
                Ok(false)
            }
            taken => taken,
        }
    }
}

/// `name=value` or `name: value` within some text.
struct Statement<'a> {
    name: &'a str,
    value: Range<usize>,
    span: Range<usize>,
    has_equals: bool,
}

/// Those whose names may be about rules.
fn statements(text: &str) -> impl Iterator<Item = Statement<'_>> {
    const LONGEST_NAME: usize = 32;
    const MOST: usize = 64;
    let statement = |sign: usize| {
        let end = text[..sign].trim_end_matches(' ').len();
        let in_name = |byte: &u8| byte.is_ascii_alphabetic() || b"_-".contains(byte);
        let length = text[..end].bytes().rev().take(LONGEST_NAME).take_while(in_name).count();
        let name = &text[end - length..end];
        let label = Some(name).filter(|name| name.len() > 2).map(Label::of)?;
        if !label.may_state_rules()
            || label == Label::Figure
            || text[..end - length].ends_with(['?', '&'])
        {
            return None;
        }
        let start = text.len() - text[sign + 1..].trim_start_matches(' ').len();
        let is_end = |&(at, _): &(usize, &str)| !text[..start + at].ends_with(',');
        let stop = text[start..].match_indices([' ', '\t', ';']).find(is_end);
        let value = start..stop.map_or(text.len(), |(at, _)| start + at);
        let has_equals = text.as_bytes()[sign] == b'=';
        Some(Statement { name, span: end - length..value.end, value, has_equals })
    };
    memchr::memchr2_iter(b'=', b':', text.as_bytes()).filter_map(statement).take(MOST)
}

/// A quick test that most annotations fail.
#[inline]
pub(crate) fn may_state_rules(text: &str) -> bool {
    // A name has three letters or more, so `ED=7.2` is no statement.
    let has_statement = || {
        let later = text.as_bytes().get(3..).unwrap_or_default();
        memchr::memchr2(b'=', b':', later).is_some() && statements(text).next().is_some()
    };
    let has_letter = scan::may_have_letters(text.as_bytes());
    map::may_be_in(text)
        || has_letter && (text.ends_with('}') || has_statement() || mention::may_be_in(text))
}
