//! A book's own words, which a design can replace. `wording.toml` has the English ones,
//! but for those of the rules and the techniques, which state their own.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::sync::LazyLock;

use clewdoku_core::{RuleKind, Rules};
use clewdoku_logic::Technique;
use serde::Deserialize;

use crate::DesignError;

type Phrases = BTreeMap<String, String>;

static ENGLISH: LazyLock<Phrases> = LazyLock::new(|| {
    let file = toml::from_str::<BTreeMap<String, Phrases>>(Wording::ENGLISH);
    let mut phrases = file.ok().and_then(|mut file| file.remove("wording")).expect("it is tested");
    phrases.extend(Technique::ALL.iter().map(|one| (one.id().to_owned(), one.name().to_owned())));
    phrases.extend(rule_phrases());
    phrases
});

/// What any rule's sentence may have for its number, such as a whisper's gap.
const NUMBER: &str = "{number}";

/// The title and the sentence of each kind of rule, with their keys.
fn rule_phrases() -> impl Iterator<Item = (String, String)> {
    RuleKind::ALL.iter().flat_map(|kind| {
        let sentence = match kind.example_sentence() {
            (sentence, numbers) if numbers.len() == 1 => {
                sentence.replace(&numbers[0].to_string(), NUMBER)
            }
            (sentence, _) => sentence,
        };
        [(title_key(*kind), kind.title().to_owned()), (format!("about-{kind}"), sentence)]
    })
}

/// The key of a rule's title is its name, unless a technique has that, as the skyscraper does.
fn title_key(kind: RuleKind) -> String {
    let is_taken = Technique::ALL.iter().any(|technique| technique.id() == kind.name());
    if is_taken { format!("rule-{kind}") } else { kind.to_string() }
}

/// The headings, labels and rules of a book. The default is English.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Phrases")]
pub struct Wording {
    replaced: Phrases,
}

impl Wording {
    /// The keys of a book's own words with their English text, as a design's `[wording]` table.
    pub const ENGLISH: &str = include_str!("wording.toml");

    /// [`Wording::ENGLISH`], and then the title and the sentence of every kind of rule.
    pub fn template() -> String {
        let rules = rule_phrases().map(|(key, text)| format!("{key} = {text:?}\n"));
        format!("{}\n{}", Wording::ENGLISH, String::from_iter(rules))
    }

    /// Replaces a phrase. It may use the names in braces that the English one has.
    pub fn set(&mut self, key: &str, text: &str) -> Result<(), DesignError> {
        let Some(english) = ENGLISH.get(key) else {
            return Err(DesignError(format!("a book has no phrase called {key:?}")));
        };
        let is_rule =
            key.strip_prefix("about-").is_some_and(|name| name.parse::<RuleKind>().is_ok());
        let is_known = |blank: &str| english.contains(blank) || is_rule && blank == NUMBER;
        if let Some(unknown) = blanks(text).find(|blank| !is_known(blank)) {
            let cause = format!("the phrase {key} has no {unknown}; in English it is {english:?}");
            return Err(DesignError(cause));
        }
        self.replaced.insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    /// A phrase, or its key if there is none.
    pub(super) fn get<'a>(&'a self, key: &'a str) -> &'a str {
        self.replaced.get(key).or(ENGLISH.get(key)).map_or(key, String::as_str)
    }

    /// What some rules ask of the solver, in order of kind. The regions of a jigsaw with no
    /// constraints go without saying, unless the design has words for them.
    pub(super) fn sentences(&self, rules: &Rules) -> Vec<(RuleKind, String)> {
        // The English phrase is one form of the sentence, so a design that repeats it keeps all forms.
        let own =
            |key: String| self.replaced.get(&key).filter(|&text| ENGLISH.get(&key) != Some(text));
        let mut all = Vec::new();
        for (kind, sentence) in rules.sentences() {
            let Some(text) = own(format!("about-{kind}")) else {
                let is_told = kind.variant().is_some() || !rules.constraints.is_empty();
                all.extend((is_told || own(title_key(kind)).is_some()).then_some((kind, sentence)));
                continue;
            };
            let stated = rules.constraints.iter().filter(|rule| rule.kind() == kind);
            let numbers = BTreeSet::from_iter(stated.flat_map(|rule| rule.numbers_on(rules.shape)));
            let mut forms = Vec::from_iter(numbers.iter().map(u32::to_string));
            forms.resize(forms.len().max(1), String::new());
            for form in forms.iter().map(|number| (kind, text.replace(NUMBER, number))) {
                if !all.contains(&form) {
                    all.push(form);
                }
            }
        }
        all
    }

    /// The title of a kind of rule.
    pub(super) fn title(&self, kind: RuleKind) -> &str {
        let key = title_key(kind);
        self.replaced.get(&key).or(ENGLISH.get(&key)).map_or(kind.title(), String::as_str)
    }

    /// What a level asks of the solver.
    pub(super) fn about(&self, name: &str) -> String {
        self.get(&format!("about-{name}")).to_owned()
    }

    pub(super) fn fill(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        values.iter().fold(self.get(key).to_owned(), |text, (name, value)| {
            text.replace(&format!("{{{name}}}"), &value.to_string())
        })
    }

    /// The remark that says where the answers are. A translation with no plural form uses its
    /// singular, and not the English plural.
    pub(super) fn answers_on(&self, first: usize, last: usize) -> String {
        let has = |key| self.replaced.contains_key(key);
        if first == last {
            self.fill("answers-on", &[("page", &first)])
        } else if has("answers-on") && !has("answers-on-pages") {
            self.fill("answers-on", &[("page", &format_args!("{first}–{last}"))])
        } else {
            self.fill("answers-on-pages", &[("first", &first), ("last", &last)])
        }
    }

    /// The user's own text.
    pub(super) fn replaced(&self) -> impl Iterator<Item = &String> {
        self.replaced.values()
    }
}

/// The placeholders of a phrase, with their braces.
fn blanks(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive('}')
        .filter_map(|part| part.ends_with('}').then_some(&part[part.rfind('{')?..]))
}

impl TryFrom<Phrases> for Wording {
    type Error = DesignError;

    fn try_from(phrases: Phrases) -> Result<Wording, DesignError> {
        let mut wording = Wording::default();
        phrases.iter().try_for_each(|(key, text)| wording.set(key, text))?;
        Ok(wording)
    }
}

#[cfg(test)]
mod tests {
    use clewdoku_logic::Level;

    use super::*;

    #[test]
    fn every_level_and_rule_is_named_and_described_under_a_key_of_its_own() {
        let template = toml::from_str::<BTreeMap<String, Phrases>>(&Wording::template()).unwrap();
        let levels = Level::ALL.iter().map(|level| (level.to_string(), level.name()));
        for (key, name) in
            levels.chain(RuleKind::ALL.iter().map(|&kind| (title_key(kind), kind.name())))
        {
            assert!(template["wording"].contains_key(&key));
            assert!(template["wording"].contains_key(&format!("about-{name}")));
        }
        assert_eq!(ENGLISH.len(), template["wording"].len() + Technique::ALL.len());
    }

    #[test]
    fn several_pages_have_a_plural_unless_a_translation_lacks_one() {
        let mut wording = Wording::default();
        assert_eq!(wording.answers_on(8, 8), "Answers on page 8");
        assert_eq!(wording.answers_on(8, 9), "Answers on pages 8–9");
        wording.set("answers-on", "Seite {page}").unwrap();
        assert_eq!(wording.answers_on(8, 9), "Seite 8–9");
        wording.set("answers-on-pages", "Seiten {first} und {last}").unwrap();
        assert_eq!(wording.answers_on(8, 9), "Seiten 8 und 9");
    }

    #[test]
    fn a_phrase_may_move_or_drop_its_blanks_but_not_invent_one() {
        let mut wording = Wording::default();
        wording.set("hint", "{column}列 }{").unwrap();
        assert_eq!(wording.fill("hint", &[("row", &1), ("column", &2)]), "2列 }{");
        assert!(wording.set("hint", "{zeile}").unwrap_err().0.contains("no {zeile}"));
        assert!(wording.set("tipp", "").unwrap_err().0.contains("tipp"));
    }
}
