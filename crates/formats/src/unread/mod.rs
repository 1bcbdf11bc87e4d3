//! The one place that decides whether what a reader did not understand may be passed over.
//!
//! A reader hands on every key, column, parameter and remark that it has no use for. One that
//! states a rule that we know joins the record's [`Tag`]. One that looks like any other rule is an
//! error that names it. One that only may be a rule is a [`Mention`], on which the puzzle decides.
//! That, and the rest, stays with the record as mere text.

mod keys;
mod names;
mod statements;
mod values;

use std::sync::OnceLock;

use clewdoku_core::{Rules, Shape};

pub(crate) use statements::may_state_rules;

use crate::error::Fault;
use crate::mention::{self, Mention};
use crate::metadata::Field;
use crate::tag::Tag;
use crate::text::clipped;

/// What a record's text says about its rules.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stated {
    pub(crate) tag: Tag,
    /// Something has said that there are no further rules.
    pub(crate) is_classic: bool,
    /// What has called it a jigsaw, which then needs a map.
    pub(crate) jigsaw: Option<String>,
    /// Words such as `killer`, each with the fault that it is unless the tag has such rules.
    claims: Vec<(String, Fault)>,
    pub(crate) mentions: Vec<Mention>,
    box_sides: [Option<usize>; 2],
}

/// Fields that bear on a record but are not kept with it, such as those of the object around a
/// list. Many records may share them, so they are judged once.
#[derive(Debug)]
pub(crate) struct Outer {
    fields: Vec<Field>,
    stated: OnceLock<Result<Stated, Fault>>,
}

impl Outer {
    pub(crate) fn new(fields: Vec<Field>) -> Outer {
        Outer { fields, stated: OnceLock::new() }
    }

    pub(crate) fn stated(&self) -> Result<Stated, Fault> {
        self.stated.get_or_init(|| Stated::of(self.fields.clone())).clone()
    }
}

impl From<Tag> for Stated {
    fn from(tag: Tag) -> Stated {
        Stated { is_classic: tag == Tag::default(), tag, ..Stated::default() }
    }
}

impl Stated {
    pub(crate) fn of(mut fields: Vec<Field>) -> Result<Stated, Fault> {
        let mut stated = Stated::default();
        stated.take_fields(&mut fields).map(|_| stated)
    }

    /// Whether it states no rule. It may still mention some.
    pub(crate) fn is_empty(&self) -> bool {
        self.tag == Tag::default()
            && self.jigsaw.is_none()
            && self.claims.is_empty()
            && self.box_sides == [None; 2]
    }

    pub(crate) fn join(&mut self, other: Stated) {
        self.tag.join(other.tag);
        self.claims.extend(other.claims);
        mention::add(&mut self.mentions, other.mentions);
        self.jigsaw = self.jigsaw.take().or(other.jigsaw);
        self.box_sides = [0, 1].map(|side| other.box_sides[side].or(self.box_sides[side]));
    }

    /// Refuses a puzzle that is called a killer and has no cages, and the like.
    pub(crate) fn check(&self, rules: &Rules) -> Result<(), Fault> {
        let is_met = |word: &str| {
            let parts: &[&str] = match word.trim_end_matches('s') {
                "killer" => &["cage", "little-killer"],
                "kropki" => &["dot"],
                "xv" => &["x", "v"],
                word => &[word],
            };
            let names = rules.constraints.iter().map(|rule| rule.kind().name());
            names.flat_map(|name| name.split('-').chain([name])).any(|part| parts.contains(&part))
        };
        self.claims
            .iter()
            .find(|(word, _)| !is_met(word))
            .map_or(Ok(()), |(_, fault)| Err(fault.clone()))
    }

    /// The boxes that it gives a grid of this size.
    pub(crate) fn shape(&self, size: usize) -> Result<Option<Shape>, Fault> {
        let (height, width) = match self.box_sides {
            [None, None] => return Ok(self.tag.shape),
            [height, width] => {
                (height.or(width.map(|w| size / w)), width.or(height.map(|h| size / h)))
            }
        };
        Shape::with_box(height.unwrap_or(0), width.unwrap_or(0)).map(Some).map_err(Fault::new)
    }

    fn mention(&mut self, mention: Mention) {
        mention::add(&mut self.mentions, [mention]);
    }
}

fn refusal(name: &str, entry: Option<&str>) -> Fault {
    let name = clipped(name);
    Fault::new(match entry.map(clipped) {
        Some(entry) => format!("{name:?} names the rule {entry:?}, which is not read in this form"),
        None => format!("{name:?} looks like a rule, and is not read in this form"),
    })
    .help("state the rule in a #rules= tag or a \"rules\" field; if it is no rule, rename or remove it")
}
