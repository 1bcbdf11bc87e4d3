//! The `#rules=` tag, by which a line carries what its cells do not show.
//!
//! ```text
//! #rules=diagonal,anti-knight,box:3x2,regions:111222…,alphabet:hex,cage:10:r1c1-r1c2
//! ```
//!
//! The names are its version: a name never changes its meaning, a new rule gets a new name, and a
//! name that is not known is refused. So no reader ever solves a puzzle by the wrong rules.

use std::fmt::Write;
use std::ops::Range;

use clewdoku_core::{Constraint, Digit, Grid, Regions, RuleKind, RulesError, Shape, Variant};

use crate::error::Fault;
use crate::input::Line;
use crate::symbols::{self, SIZES, Symbol};
use crate::{Alphabet, Record};

pub(crate) const PREFIX: &str = "#rules=";

/// What a tag, or an option, says about a puzzle.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Tag {
    pub(crate) variants: Vec<Variant>,
    pub(crate) shape: Option<Shape>,
    pub(crate) regions: Option<Regions>,
    pub(crate) constraints: Vec<Constraint>,
    pub(crate) alphabet: Option<Alphabet>,
}

impl Tag {
    /// Reads the text that follows the prefix.
    pub(crate) fn parse(text: &str) -> Result<Tag, Fault> {
        let mut tag = Tag::default();
        for rule in text.split(',').map(str::trim).filter(|rule| !rule.is_empty()) {
            match rule.split_once(':') {
                Some(("box", shape)) => tag.shape = Some(shape.parse().map_err(Fault::new)?),
                Some(("regions", map)) => tag.regions = Some(map.parse().map_err(Fault::new)?),
                Some(("alphabet", name)) => tag.alphabet = Some(name.parse().map_err(Fault::new)?),
                _ => tag.add(rule.parse().map_err(refusal)?),
            }
        }
        Ok(tag)
    }

    pub(crate) fn add(&mut self, rule: Constraint) {
        match rule.kind().variant() {
            Some(variant) => self.variants.push(variant),
            None => self.constraints.push(rule),
        }
    }

    /// Adds the rules of a tag that is nearer to the puzzle.
    pub(crate) fn join(&mut self, other: Tag) {
        let Tag { variants, shape, regions, constraints, alphabet } = other;
        self.constraints.extend(constraints);
        self.variants.extend(variants);
        self.shape = shape.or(self.shape);
        self.regions = regions.or(self.regions.take());
        self.alphabet = alphabet.or(self.alphabet);
    }

    /// The size of grid that it is for, if it tells.
    pub(crate) fn size(&self) -> Option<usize> {
        self.shape.map(Shape::size).or(self.regions.as_ref().map(Regions::size))
    }
}

fn refusal(error: RulesError) -> Fault {
    let RulesError::UnknownRule(_) = error else { return Fault::new(error) };
    let kinds = RuleKind::ALL.iter().filter(|&&kind| kind != RuleKind::Jigsaw);
    let names = Vec::from_iter(kinds.map(|kind| kind.name())).join(", ");
    Fault::new(error)
        .help(format!("this version knows {names}, box:RxC, regions:MAP and alphabet:NAME"))
}

/// Where `text` has the prefix.
pub(crate) fn starts(text: &str) -> impl Iterator<Item = usize> {
    memchr::memchr_iter(b'#', text.as_bytes()).filter(|&start| {
        text.get(start..start + PREFIX.len()).is_some_and(|word| word.eq_ignore_ascii_case(PREFIX))
    })
}

/// A line without its tags, and what they say together. `None` if it has none.
pub(crate) fn cut(line: &Line) -> Option<(Line<'static>, Result<Tag, Fault>)> {
    let text = line.raw();
    starts(text).next()?;
    let (mut untagged, mut rules, mut rest) = (String::new(), Vec::new(), text);
    while let Some(tag) = find(rest) {
        untagged += rest[..tag.start].strip_suffix(' ').unwrap_or(&rest[..tag.start]);
        rules.push(&rest[tag.start + PREFIX.len()..tag.end]);
        rest = &rest[tag.end..];
    }
    Some((Line::new(line.number(), untagged + rest), Tag::parse(&rules.join(","))))
}

/// Where `text` has its first tag, prefix and all.
pub(crate) fn find(text: &str) -> Option<Range<usize>> {
    let start = starts(text).next()?;
    // People type a space after a comma, and the rule after it must not pass for a comment.
    let mut previous = ' ';
    let ends_tag = |c: char| {
        let ends = c == '"' || c.is_whitespace() && !matches!(previous, ',' | '=');
        previous = c;
        ends
    };
    Some(start..text[start..].find(ends_tag).map_or(text.len(), |length| start + length))
}

/// Appends ` #rules=…` with all that a reader could not tell from the cells: variants, regions,
/// unusual boxes, a doubtful alphabet. For most puzzles that is nothing.
#[inline]
pub fn write_rules(record: &Record, out: &mut Vec<u8>) {
    append(rules_text(record), out);
}

#[inline]
pub(crate) fn append(rules: Option<String>, out: &mut Vec<u8>) {
    if let Some(rules) = rules {
        out.extend([" ", PREFIX, &rules].concat().bytes());
    }
}

/// The line that goes above a grid written in `alphabet`, or nothing.
pub(crate) fn heading(record: &Record, alphabet: Alphabet) -> String {
    describe(record, alphabet).map(|rules| format!("{PREFIX}{rules}\n")).unwrap_or_default()
}

/// What [`write_rules`] puts after `#rules=`, if anything.
#[inline]
pub fn rules_text(record: &Record) -> Option<String> {
    let is_plain = record.puzzle().geometry().is_classic() && record.alphabet() == Alphabet::Digits;
    if is_plain { None } else { describe(record, record.alphabet()) }
}

/// The rules of a record that is written in `alphabet`.
pub(crate) fn describe(record: &Record, alphabet: Alphabet) -> Option<String> {
    let rules = record.puzzle().geometry().rules();
    let mut parts: Vec<_> = rules.variants.iter().map(Variant::to_string).collect();
    let size = rules.shape.size();
    if rules.shape.has_boxes()
        && (Shape::of_size(size) != Ok(rules.shape) || !SIZES.contains(&size))
    {
        parts.push(format!("box:{}", rules.shape));
    }
    parts.extend(rules.regions.iter().map(|regions| format!("regions:{regions}")));
    if let [first, others @ ..] = &rules.constraints[..] {
        // One string for all: a killer has thirty cages, and its tag is on every answer.
        let mut text = String::with_capacity(24 * rules.constraints.len());
        _ = write!(text, "{first}");
        others.iter().for_each(|rule| _ = write!(text, ",{rule}"));
        parts.push(text);
    }
    if !shows(record.puzzle().givens(), alphabet) || !shows(&record.placed(), alphabet) {
        parts.push(format!("alphabet:{alphabet}"));
    }
    (!parts.is_empty()).then(|| parts.join(","))
}

/// Whether a reader would tell the alphabet from the grid alone.
fn shows(grid: &Grid, alphabet: Alphabet) -> bool {
    if grid.size() <= 9 && alphabet == Alphabet::Digits {
        return true;
    }
    let symbol = |&value: &u8| Symbol::of_field(alphabet.cell(Digit::new(value)));
    let symbols: Vec<_> = grid.values().iter().filter_map(symbol).collect();
    let seen = if alphabet == Alphabet::Pairs { Alphabet::Numbers } else { alphabet };
    symbols::infer(&symbols) == Some(seen)
}
