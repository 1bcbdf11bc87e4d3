//! The keys of an object and the columns of a row, each judged by its name and then its value.

use serde_json::Value;

use super::names::JIGSAW;
use super::values::{
    are_groups, is_few_numbers, is_off, is_on, lists_cells, may_be_cells, parsed, text_of,
};
use super::{Stated, refusal};
use crate::error::Fault;
use crate::labels::{self, Label, is_among};
use crate::mention::{self, Mention};
use crate::metadata::Field;
use crate::tag::Tag;
use crate::text::clipped;
use crate::{map, scan};

/// Under such a name, a `rule` is a technique and `cells` are those of a step.
const SOLVING: &str = "step trace move hint history technique strategy strategie deduction";
/// Under such a name, neither a variant's name nor a list of cells is a rule.
const ASIDES: &str = "symmetry symmetric difficulty level rating technique pattern note mark \
    pencil pencilmark candidate given clue blank empty hole hidden error mistake conflict";

impl Stated {
    /// Takes the rules out of some fields. Returns whether that has changed any of them.
    pub(crate) fn take_fields(&mut self, fields: &mut Vec<Field>) -> Result<bool, Fault> {
        if fields.iter().all(is_plain) {
            return Ok(false);
        }
        let mut has_changed = false;
        for mut field in std::mem::take(fields) {
            if is_plain(&field) {
                fields.push(field);
                continue;
            }
            let mut value = parsed(&field.json);
            let before = value.clone();
            let is_used_up = self.take(&field.name, &mut value)?;
            has_changed |= is_used_up || value != before;
            if value != before {
                field.json = value.to_string();
            }
            fields.extend((!is_used_up).then_some(field));
        }
        Ok(has_changed)
    }

    /// Judges one value. Returns whether the tag now says all that it did.
    pub(super) fn take(&mut self, name: &str, value: &mut Value) -> Result<bool, Fault> {
        let (label, text) = (Label::of(name), text_of(value));
        match label {
            _ if is_off(value) => Ok(name == "rules"),
            // The number of a variant means what its program likes.
            Label::Rules if value.is_number() => {
                self.mention(Mention::unknown(name));
                Ok(false)
            }
            Label::Regions if is_few_numbers(value) => {
                self.mention(Mention::unknown(name));
                Ok(false)
            }
            Label::Rules => {
                self.take_rules(name, value).map(|()| name == "rules" || self.tag != Tag::default())
            }
            Label::Rule if is_on(value) && self.add_named(name) => Ok(false),
            // The technique is counted, and the rule has a list of clues.
            Label::Rule if value.is_number() && labels::has_word(name, "skyscraper") => Ok(false),
            Label::Rule => Err(refusal(name, None)),
            Label::Figure if lists_cells(value) || !value.is_object() && may_be_cells(&text) => {
                Err(refusal(name, None))
            }
            Label::Box if value.is_object() => {
                let sides = value.as_object().into_iter().flatten();
                let take = |(side, value): (&String, &Value)| {
                    self.take_box(Label::of(&format!("box {side}")), &text_of(value))
                };
                // Every side is taken, even after one that is not understood.
                Ok(sides.map(take).filter(|&is_taken| !is_taken).count() == 0)
            }
            Label::BoxHeight | Label::BoxWidth | Label::Box => Ok(self.take_box(label, &text)),
            Label::Kind if !text.contains('{') => {
                self.take_kind(name, &text);
                Ok(false)
            }
            Label::Solution | Label::Annotation => Ok(false),
            _ => self.take_other(label, name, value, &text),
        }
    }

    /// Judges a value that its name did not settle. It may be a map of regions under any name.
    fn take_other(
        &mut self,
        label: Label,
        name: &str,
        value: &mut Value,
        text: &str,
    ) -> Result<bool, Fault> {
        let names = map::names(text).filter(|names| label == Label::Regions || map::is_map(names));
        if let Some(names) = names.filter(|_| !text.contains(['.', '{'])) {
            self.tag.join(map::tag(&names)?);
            return Ok(true);
        }
        match label {
            Label::Regions if lists_cells(value) || text.len() >= 16 && map::may_be_in(text) => {
                let fault = Fault::new(format!("{:?} is no map of regions", clipped(name)));
                Err(fault
                    .help("give each cell the name of its region, or rename this if it is no rule"))
            }
            Label::Regions if labels::has_word(name, JIGSAW) => {
                self.jigsaw = Some(clipped(name).into());
                Ok(false)
            }
            Label::Other if text.eq_ignore_ascii_case("true") || text == "yes" => {
                mention::add(&mut self.mentions, Mention::of_flag(name));
                Ok(false)
            }
            _ => self.take_within(name, value).map(|()| false),
        }
    }

    /// Looks for rules in the objects that a value holds.
    fn take_within(&mut self, name: &str, value: &mut Value) -> Result<(), Fault> {
        match value {
            _ if labels::has_word(name, SOLVING) => {}
            Value::String(text) if !labels::has_word(name, ASIDES) => {
                mention::add(&mut self.mentions, Mention::all_in(text));
            }
            Value::Object(object) => {
                let has = |list| object.keys().any(|key| is_among(&key.to_ascii_lowercase(), list));
                if has("cell") && has("sum total target") || has("cells") && has("value clue") {
                    return Err(refusal(name, None));
                }
                let mut used = Vec::new();
                for (key, value) in object.iter_mut() {
                    used.extend(self.take(key, value)?.then(|| key.clone()));
                }
                object.retain(|key, _| !used.contains(key));
            }
            // What one of several things says need not hold for the whole puzzle.
            Value::Array(items) => {
                let mut within = Stated::default();
                items.iter_mut().try_for_each(|item| within.take_within(name, item))?;
                if !within.is_empty() {
                    return Err(refusal(name, None));
                }
                mention::add(&mut self.mentions, within.mentions);
                let is_unknown = Label::of(name) == Label::Other && !labels::has_word(name, ASIDES);
                if is_unknown && are_groups(items) {
                    self.mention(Mention::unknown(name));
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// A single number for a box is the side of a square one, which the grid's size implies.
    fn take_box(&mut self, label: Label, text: &str) -> bool {
        let sides = text.split(|c: char| !c.is_ascii_digit()).filter_map(|side| side.parse().ok());
        match (label, &Vec::from_iter(sides)[..]) {
            (Label::BoxHeight, &[height @ 2..=12]) => self.box_sides[0] = Some(height),
            (Label::BoxWidth, &[width @ 2..=12]) => self.box_sides[1] = Some(width),
            (Label::Box, &[height @ 2..=12, width @ 2..=12]) => {
                self.box_sides = [Some(height), Some(width)]
            }
            _ => return false,
        }
        true
    }
}

/// A quick test that most fields pass: there is nothing in them to judge.
fn is_plain(Field { name, json }: &Field) -> bool {
    match Label::of(name) {
        Label::Solution => true,
        label if label.may_state_rules() => false,
        Label::Other if json.starts_with("[[") => false,
        _ if json.len() <= 6
            && json.contains(['t', 'T', 'y'])
            && Mention::of_flag(name).is_some() =>
        {
            false
        }
        _ => !scan::has(json, b'{') && !map::may_be_in(json) && !mention::may_be_in(json),
    }
}
