//! The names by which people and other programs call rules.

use serde_json::Value;

use super::values::{is_off, is_on, text_of};
use super::{Stated, refusal};
use crate::error::Fault;
use crate::labels::{self, Label, is_among};
use crate::mention::{self, Mention};
use crate::tag::Tag;
use crate::text::clipped;

/// Other programs' names for the rules that need no cells, as [`essence`] spells them.
const SYNONYMS: [(&str, &str); 6] = [
    ("diagonal", "diagonal x diag"),
    ("windoku", "windoku hyper window nrc"),
    ("disjoint", "disjoint disjointgroup disjointset colour offset"),
    ("anti-knight", "antiknight"),
    ("anti-king", "antiking"),
    ("non-consecutive", "nonconsecutive nonconsec"),
];
pub(super) const JIGSAW: &str = "jigsaw irregular squiggly nonomino";
const CLASSIC: &str = "classic classical standard normal regular plain default basic vanilla \
    traditional none null no false row column box boxe";
/// The words in which the classic rules are told, or a level or a technique is named.
const HARMLESS: &str = "fill place put complete enter in into each every all so that such grid \
    board cell empty blank contain must appear occur exactly only once from to through of a digit \
    number repeat twice without may can not be or block square sub subgrid easy medium hard expert \
    evil naked hidden single pair triple pointing minimal clue guessing";
/// Kinds of puzzle whose names may mean anything in a key.
const OTHER_KINDS: &str = "chess outside notouch evenodd oddeven parity clone fortress";
/// Words that add nothing to the name of a rule.
const FILLERS: &str = "is has use with the and apply enabled rule constraint variant puzzle aspx \
    html htm php";

impl Stated {
    /// Every entry must be a rule that we know, or say that there is none.
    pub(super) fn take_rules(&mut self, name: &str, value: &mut Value) -> Result<(), Fault> {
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
    pub(super) fn take_kind(&mut self, name: &str, text: &str) {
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

    /// Adds the rule that has this name in some program. Returns whether there is one.
    pub(super) fn add_named(&mut self, name: &str) -> bool {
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
