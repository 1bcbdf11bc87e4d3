//! The one place that decides whether what a reader did not understand may be passed over.
//!
//! A reader hands on every key, column, parameter and remark that it has no use for. One that
//! states a rule that we know joins the record's [`Tag`]. One that looks like any other rule is an
//! error that names it. One that only may be a rule is a [`Mention`], on which the puzzle decides.
//! That, and the rest, stays with the record as mere text.

use std::ops::Range;
use std::sync::OnceLock;

use clewdoku_core::{Rules, Shape};
use serde_json::Value;

use crate::error::Fault;
use crate::labels::{self, Label, is_among};
use crate::mention::{self, Mention};
use crate::metadata::{self, Field};
use crate::tag::Tag;
use crate::text::clipped;
use crate::{fields, map, scan};

/// Other programs' names for the rules that need no cells, as [`essence`] spells them.
const SYNONYMS: [(&str, &str); 6] = [
    ("diagonal", "diagonal x diag"),
    ("windoku", "windoku hyper window nrc"),
    ("disjoint", "disjoint disjointgroup disjointset colour offset"),
    ("anti-knight", "antiknight"),
    ("anti-king", "antiking"),
    ("non-consecutive", "nonconsecutive nonconsec"),
];
const JIGSAW: &str = "jigsaw irregular squiggly nonomino";
const CLASSIC: &str = "classic classical standard normal regular plain default basic vanilla \
    traditional none null no false row column box boxe";
/// The words in which the classic rules are told, or a level or a technique is named.
const HARMLESS: &str = "fill place put complete enter in into each every all so that such grid \
    board cell empty blank contain must appear occur exactly only once from to through of a digit \
    number repeat twice without may can not be or block square sub subgrid easy medium hard expert \
    evil naked hidden single pair triple pointing minimal clue guessing";
/// Kinds of puzzle whose names may mean anything in a key.
const OTHER_KINDS: &str = "chess outside notouch evenodd oddeven parity clone fortress";
/// Under such a name, a `rule` is a technique and `cells` are those of a step.
const SOLVING: &str = "step trace move hint history technique strategy strategie deduction";
/// Under such a name, neither a variant's name nor a list of cells is a rule.
const ASIDES: &str = "symmetry symmetric difficulty level rating technique pattern note mark \
    pencil pencilmark candidate given clue blank empty hole hidden error mistake conflict";
/// Words that add nothing to the name of a rule.
const FILLERS: &str = "is has use with the and apply enabled rule constraint variant puzzle aspx \
    html htm php";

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

    /// Notes the words of an entry that name rules. Returns whether it has any.
    fn claim(&mut self, name: &str, entry: &str) -> bool {
        let (fault, before) = (refusal(name, Some(entry)), self.claims.len());
        let words = labels::words(entry)
            .into_iter()
            .filter(|word| labels::names_rule(word) || word == "jigsaw");
        let whole = Some(essence(entry)).filter(|whole| is_among(whole, OTHER_KINDS));
        self.claims.extend(words.chain(whole).map(|word| (word, fault.clone())));
        self.claims.len() > before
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

    fn mention(&mut self, mention: Mention) {
        mention::add(&mut self.mentions, [mention]);
    }

    /// Judges one value. Returns whether the tag now says all that it did.
    fn take(&mut self, name: &str, value: &mut Value) -> Result<bool, Fault> {
        let (label, text) = (Label::of(name), text_of(value));
        let names =
            || map::names(&text).filter(|names| label == Label::Regions || map::is_map(names));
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
            Label::Box if let Value::Object(sides) = value => {
                let take = |(side, value): (&String, &Value)| {
                    self.take_box(Label::of(&format!("box {side}")), &text_of(value))
                };
                Ok(sides.iter().map(take).filter(|&is_taken| is_taken).count() == sides.len())
            }
            Label::BoxHeight | Label::BoxWidth | Label::Box => Ok(self.take_box(label, &text)),
            Label::Kind if !text.contains('{') => {
                self.take_kind(name, &text);
                Ok(false)
            }
            Label::Solution | Label::Annotation => Ok(false),
            _ if let Some(names) = names().filter(|_| !text.contains(['.', '{'])) => {
                self.tag.join(map::tag(&names)?);
                Ok(true)
            }
            Label::Regions if lists_cells(value) || text.len() >= 16 && map::may_be_in(&text) => {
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

    /// Every entry must be a rule that we know, or say that there is none.
    fn take_rules(&mut self, name: &str, value: &mut Value) -> Result<(), Fault> {
        match value {
            Value::Array(items) => {
                items.iter_mut().try_for_each(|item| self.take_rules(name, item))
            }
            Value::Object(object) => {
                object.iter_mut().try_for_each(|(key, value)| match Label::of(key) {
                    _ if is_off(value) => Ok(()),
                    _ if key == "name" || key == "type" => self.take_rules(name, value),
                    label if label.may_state_rules() => self.take(key, value).map(drop),
                    _ if is_on(value) && self.add_named(key) => Ok(()),
                    _ => Err(refusal(name, Some(key))),
                })
            }
            _ => text_of(value).split([',', ';', '+', '|', '&']).try_for_each(|entry| {
                match Tag::parse(entry) {
                    Ok(tag) => self.tag.join(tag),
                    Err(fault) if entry.contains(':') => return Err(fault),
                    Err(_) if self.add_named(entry) || is_harmless(entry) => {}
                    Err(_) if entry.split_whitespace().all(|word| self.add_named(word)) => {}
                    Err(_) if labels::words(entry).len() == 1 && self.claim(name, entry.trim()) => {
                    }
                    Err(_) => return Err(refusal(name, Some(entry.trim()))),
                }
                Ok(())
            }),
        }
    }

    /// Entries that name no rule are passed over. As a category or a tag, `killer` may be a difficulty.
    fn take_kind(&mut self, name: &str, text: &str) {
        for entry in text.split([',', ';', '+', '|']) {
            let words = labels::words(entry);
            let is_remark = words.iter().any(|word| word.starts_with("symmetr"));
            // A lone `x` or `window` may be anything, unless it is said to be the puzzle's type.
            let is_vague = is_among(&essence(entry), "x diag window offset colour irregular")
                && !entry.to_ascii_lowercase().contains("sudoku")
                && !name.to_ascii_lowercase().contains("type");
            if is_remark || is_vague || self.add_named(entry) {
                continue;
            }
            if labels::has_word(name, "type subtype gametype kind") {
                self.claim(name, entry.trim_matches(['[', ']', '"', ' ']));
            } else {
                mention::add(&mut self.mentions, Mention::all_in(entry));
            }
        }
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

    /// Adds the rule that has this name in some program. Returns whether there is one.
    fn add_named(&mut self, name: &str) -> bool {
        let essence = essence(name);
        let synonym = SYNONYMS.iter().find(|(_, others)| is_among(&essence, others));
        // To f-puzzles, `diagonal+` and `diagonal-` are one diagonal each.
        if let Some((ours, _)) = synonym.filter(|_| !name.ends_with(['+', '-'])) {
            return Tag::parse(ours).map(|tag| self.tag.join(tag)).is_ok();
        }
        if is_among(&essence, JIGSAW) {
            self.jigsaw = Some(clipped(name.trim()).into());
            return true;
        }
        let is_classic = name.contains(char::is_alphabetic)
            && labels::words(name)
                .iter()
                .all(|word| is_among(word, CLASSIC) || is_among(word, FILLERS));
        self.is_classic |= is_classic;
        is_classic
    }
}

/// A name's words without spaces or fillers: `Anti-Knight Sudoku` is `antiknight`.
fn essence(name: &str) -> String {
    labels::words(name).into_iter().filter(|word| !is_among(word, FILLERS)).collect()
}

fn is_harmless(text: &str) -> bool {
    let words = labels::words(text);
    let is_known = |word: &String| [HARMLESS, CLASSIC, FILLERS].iter().any(|it| is_among(word, it));
    words.iter().any(|word| word.len() > 1) && words.iter().all(is_known)
}

fn refusal(name: &str, entry: Option<&str>) -> Fault {
    let name = clipped(name);
    Fault::new(match entry.map(clipped) {
        Some(entry) => format!("{name:?} names the rule {entry:?}, which is not read in this form"),
        None => format!("{name:?} looks like a rule, and is not read in this form"),
    })
    .help("state the rule in a #rules= tag or a \"rules\" field; if it is no rule, rename or remove it")
}

/// A value, with the JSON that a string holds taken as such.
fn parsed(json: &str) -> Value {
    match serde_json::from_str(json) {
        Ok(Value::String(text)) if text.starts_with(['[', '{']) => {
            serde_json::from_str(&text).unwrap_or(Value::String(text))
        }
        Ok(value) => value,
        Err(_) => json.into(),
    }
}

fn text_of(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

fn is_off(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().all(is_off),
        Value::Object(object) => object.is_empty(),
        _ => {
            let text = text_of(value).trim().to_ascii_lowercase();
            ["", "0", "-", "null", "none", "nan", "n/a", "false", "no", "n", "off"]
                .contains(&&*text)
        }
    }
}

fn is_on(value: &Value) -> bool {
    ["true", "1", "yes", "y", "on", "both"].contains(&&*text_of(value).to_ascii_lowercase())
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

/// Whether a value is a list of numbers that is longer than a shape, and too short for a map.
fn is_few_numbers(value: &Value) -> bool {
    let is_list = |items: &Vec<Value>| (3..16).contains(&items.len());
    value
        .as_array()
        .filter(|items| is_list(items))
        .is_some_and(|it| it.iter().all(Value::is_number))
}

/// Whether some items are lists, as of the cells of houses, and not the rows of a grid.
fn are_groups(items: &[Value]) -> bool {
    let length = |item: &Value| item.as_array().map_or(0, Vec::len);
    items.iter().all(|item| length(item) > 1)
        && items.iter().any(|item| length(item) != items.len())
}

fn names_cell(text: &str) -> bool {
    let is_cell = |w: &[u8]| matches!(w, [b'r' | b'R', b'1'..=b'9', b'c' | b'C', b'1'..=b'9']);
    text.as_bytes().windows(4).any(is_cell)
}

/// Whether a value is more than a number, a word or a pair of them, or names a cell.
fn lists_cells(value: &Value) -> bool {
    let is_nested = |item: &Value| item.is_array() || item.is_object();
    value.as_array().is_some_and(|items| items.len() > 2 || items.iter().any(is_nested))
        || names_cell(&text_of(value))
}

/// Whether a text is a list of short numbers or coordinates, or has a mark for each cell.
fn may_be_cells(text: &str) -> bool {
    let items = || fields::words(text, fields::is_separator).map(|span| &text[span]);
    let is_cell = |item: &str| item.len() <= 4 && item.contains(|c: char| c.is_ascii_digit());
    (text.starts_with('[') || items().count() > 1) && items().all(is_cell) && !text.contains('.')
        || text.len() == 81 && !text.contains(' ')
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
