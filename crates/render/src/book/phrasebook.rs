//! The phrases of one book, filled in: the design's own, or else those of its language.

use std::borrow::Borrow;
use std::collections::BTreeSet;
use std::fmt::Display;
use std::ops::Range;

use clewdoku_core::{Coordinates, RuleKind, Rules};
use clewdoku_logic::Technique;
use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use super::wording::{NUMBER, Phrases, built_in, english, title_key};
use super::{Design, Entry, Rank};

pub(super) struct Phrasebook<'a> {
    own: &'a Phrases,
    /// `None` if the book's language is not built in. English then stands in.
    built_in: Option<&'static Phrases>,
    plurals: Option<PluralRules>,
}

impl<'a> Phrasebook<'a> {
    pub(super) fn new(design: &'a Design) -> Phrasebook<'a> {
        let tag = design.language.parse::<LanguageIdentifier>().unwrap_or_default();
        let bare = LanguageIdentifier::from_parts(tag.language, None, None, &[]);
        let rules = |tag| PluralRules::create(tag, PluralRuleType::CARDINAL).ok();
        Phrasebook {
            own: &design.wording.replaced,
            built_in: built_in(&design.language),
            plurals: rules(tag).or_else(|| rules(bare)),
        }
    }

    /// A phrase, or nothing if there is none.
    pub(super) fn get(&self, key: &str) -> &'a str {
        self.own
            .get(key)
            .or(self.usual().get(key))
            .or(english().get(key))
            .map_or("", String::as_str)
    }

    pub(super) fn fill(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        values.iter().fold(self.get(key).to_owned(), |text, (name, value)| {
            text.replace(&format!("{{{name}}}"), &value.to_string())
        })
    }

    /// A phrase in the plural form that goes with its `{count}`. A design that replaces the phrase
    /// has only the forms that it states.
    pub(super) fn counted(&self, key: &str, count: usize) -> String {
        let form = match self.plurals.as_ref().and_then(|rules| rules.select(count).ok()) {
            Some(PluralCategory::ZERO) => "zero",
            Some(PluralCategory::ONE) => "one",
            Some(PluralCategory::TWO) => "two",
            Some(PluralCategory::FEW) => "few",
            Some(PluralCategory::MANY) => "many",
            Some(PluralCategory::OTHER) | None => "other",
        };
        let form = format!("{key}-{form}");
        let has_form = self.own.contains_key(&form)
            || !self.own.contains_key(key) && self.usual().contains_key(&form);
        self.fill(if has_form { &form } else { key }, &[("count", &count)])
    }

    /// Items with commas between them, and the phrase `and` or `or` before the last.
    pub(super) fn list(&self, conjunction: &str, items: &[impl Borrow<str>]) -> String {
        match items {
            [first @ .., last] if !first.is_empty() => {
                self.fill(conjunction, &[("first", &first.join(", ")), ("last", &last.borrow())])
            }
            _ => items.join(""),
        }
    }

    /// Some text after its title and a colon.
    pub(super) fn labelled(&self, title: &str, text: &str) -> String {
        self.fill("labelled", &[("title", &title), ("text", &text)])
    }

    /// A phrase that has a cell's row and column.
    pub(super) fn at(&self, key: &str, cell: Coordinates) -> String {
        self.fill(key, &[("row", &(cell.row + 1)), ("column", &(cell.column + 1))])
    }

    pub(super) fn cell(&self, cell: Coordinates) -> String {
        tied(&self.at("cell", cell))
    }

    /// A short phrase with one blank, such as `box 5`, which stays on one line.
    pub(super) fn tag(&self, key: &str, name: &str, value: &dyn Display) -> String {
        tied(&self.fill(key, &[(name, value)]))
    }

    pub(super) fn rank(&self, rank: Rank) -> &'a str {
        self.get(&rank.key())
    }

    /// How hard some puzzles are, from the easiest to the hardest.
    pub(super) fn ranks(&self, entries: &[&Entry]) -> String {
        let ranks = || entries.iter().map(|entry| entry.rank);
        let [first, last] =
            [ranks().min(), ranks().max()].map(|rank| rank.map_or("", |rank| self.rank(rank)));
        match first == last {
            true => first.to_owned(),
            false => self.fill("levels", &[("first", &first), ("last", &last)]),
        }
    }

    /// Names some consecutive puzzles.
    pub(super) fn range(&self, entries: &Range<usize>) -> String {
        let (first, last) = (entries.start + 1, entries.end);
        match entries.len() {
            1 => self.fill("puzzle", &[("number", &first)]),
            _ => self.fill("puzzles", &[("first", &first), ("last", &last)]),
        }
    }

    /// The remark that says where the answers are. A design with no plural form uses its own
    /// singular.
    pub(super) fn answers_on(&self, first: usize, last: usize) -> String {
        let has = |key| self.own.contains_key(key);
        if first == last {
            self.fill("answers-on", &[("page", &first)])
        } else if has("answers-on") && !has("answers-on-pages") {
            self.fill("answers-on", &[("page", &format_args!("{first}–{last}"))])
        } else {
            self.fill("answers-on-pages", &[("first", &first), ("last", &last)])
        }
    }

    /// Whether the design words its hints as version 1 did, which told where each puzzle starts.
    pub(super) fn hints_at_the_start(&self) -> bool {
        self.own.contains_key("hint") && !self.own.contains_key("hint-stuck")
    }

    /// How a technique works. A whole translation of version 1 gets no English added to it.
    pub(super) fn explanation(&self, technique: Technique) -> Option<&'a str> {
        let key = format!("how-{}", technique.id());
        let usual = self.built_in.or((!self.hints_at_the_start()).then(english));
        self.own.get(&key).or(usual.and_then(|usual| usual.get(&key))).map(String::as_str)
    }

    /// The title of a kind of rule.
    pub(super) fn title(&self, kind: RuleKind) -> &'a str {
        self.get(&title_key(kind))
    }

    /// What some rules ask of the solver, in order of kind.
    pub(super) fn all_sentences(&self, rules: &Rules) -> Vec<(RuleKind, String)> {
        let mut all = Vec::new();
        for (kind, sentence) in rules.sentences() {
            let translated = (kind, self.translate(kind, &sentence, rules).unwrap_or(sentence));
            if !all.contains(&translated) {
                all.push(translated);
            }
        }
        all
    }

    /// The same, but the regions of a jigsaw with no constraints go without saying, unless the
    /// design has words for them.
    pub(super) fn sentences(&self, rules: &Rules) -> Vec<(RuleKind, String)> {
        let mut all = self.all_sentences(rules);
        let is_worded = ["jigsaw", "about-jigsaw"].into_iter().any(|key| self.is_reworded(key));
        all.retain(|(kind, _)| {
            *kind != RuleKind::Jigsaw || is_worded || !rules.constraints.is_empty()
        });
        all
    }

    /// Finds the phrase and the number that give a rule's English sentence, and says that phrase. A
    /// design that rewords a kind's sentence, and not its other form, has one form for both.
    fn translate(&self, kind: RuleKind, sentence: &str, rules: &Rules) -> Option<String> {
        let stated = rules.constraints.iter().filter(|rule| rule.kind() == kind);
        let numbers = BTreeSet::from_iter(stated.flat_map(|rule| rule.numbers_on(rules.shape)));
        let numbers = Vec::from_iter(numbers.iter().map(u32::to_string).chain([String::new()]));
        let (usual, other) = (format!("about-{kind}"), format!("about-other-{kind}"));
        let keys = [&usual, &other, "remark-pieces", "remark-pill", "remark-repeats"];
        let mut pairs =
            keys.iter().flat_map(|&key| numbers.iter().map(move |number| (key, number)));
        let (key, number) = pairs.find(|&(key, number)| {
            english().get(key).is_some_and(|text| text.replace(NUMBER, number) == sentence)
        })?;
        let has_one_form = key == other && self.is_reworded(&usual) && !self.own.contains_key(key);
        Some(self.get(if has_one_form { &usual } else { key }).replace(NUMBER, number))
    }

    fn is_reworded(&self, key: &str) -> bool {
        self.own.get(key).is_some_and(|text| self.usual().get(key) != Some(text))
    }

    fn usual(&self) -> &'static Phrases {
        self.built_in.unwrap_or_else(english)
    }
}

/// Text in which a line can end only after a comma.
fn tied(text: &str) -> String {
    text.replace(' ', "\u{a0}").replace(",\u{a0}", ", ")
}

#[cfg(test)]
mod tests {
    use clewdoku_core::{Geometry, Shape};

    use super::*;

    fn design(lines: &str) -> Design {
        format!("version = 2\n{lines}").parse().unwrap()
    }

    #[test]
    fn a_count_has_the_plural_of_its_language() {
        let counts = |lines: &str, counts: &[usize]| {
            let design = design(lines);
            let each = counts.iter().map(|&count| Phrasebook::new(&design).counted("count", count));
            Vec::from_iter(each).join(", ")
        };
        assert_eq!(counts("", &[0, 1, 2]), "0 puzzles, 1 puzzle, 2 puzzles");
        assert_eq!(counts("language = 'fr-CA'", &[0, 1, 2]), "0 grille, 1 grille, 2 grilles");
        let polish = "language = 'pl'\n[wording]\ncount = '{count} zagadek'\n\
                      count-one = '{count} zagadka'\ncount-few = '{count} zagadki'";
        assert_eq!(counts(polish, &[1, 12, 22]), "1 zagadka, 12 zagadek, 22 zagadki");
        assert_eq!(counts("wording.count = '{count} grids'", &[1]), "1 grids");
    }

    #[test]
    fn several_pages_have_a_plural_unless_a_design_lacks_one() {
        let pages = |lines: &str| Phrasebook::new(&design(lines)).answers_on(8, 9);
        assert_eq!(pages(""), "Answers on pages 8–9");
        assert_eq!(pages("wording.answers-on = 'Seite {page}'"), "Seite 8–9");
    }

    #[test]
    fn every_form_of_every_rule_s_sentence_is_translated() {
        let others = "cage:r1c1-r1c2,cage:9:r2c1-r9c9,white-dot:3:r1c1-r1c2,black-dot:3:r5c1-r5c2,\
            whisper:4:r3c1-r3c2,sum:9:r4c1-r4c1-r4c2,pill-arrow:2:r6c1-r7c2-r7c3-r7c4-r7c5";
        let kinds = RuleKind::ALL.iter().filter(|&&kind| kind != RuleKind::Jigsaw);
        for text in kinds.map(|kind| kind.example()).chain([others]) {
            let stated = text.split(',').map(|rule| rule.parse().unwrap());
            let rules = stated.fold(Rules::new(Shape::CLASSIC), Rules::with_constraint);
            let rules = Geometry::new(rules).unwrap().rules().clone();
            assert_eq!(Phrasebook::new(&design("")).all_sentences(&rules), rules.sentences());
            let german = Phrasebook::new(&design("language = 'de'")).all_sentences(&rules);
            assert_eq!(german.len(), rules.sentences().len());
            for (ours, english) in german.iter().zip(rules.sentences()) {
                assert!(*ours != english && !ours.1.contains('{'), "{ours:?}");
            }
        }
    }
}
