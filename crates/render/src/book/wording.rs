//! A book's own words: those that are built in, and those that a design puts in their place.
//!
//! `languages/` has a file for each language. The English one lacks the names of techniques and the
//! titles and sentences of rules, which state their own.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use clewdoku_core::RuleKind;
use clewdoku_logic::Technique;
use serde::Deserialize;

use super::design::VERSION;
use crate::DesignError;

pub(super) type Phrases = BTreeMap<String, String>;

/// What any rule's sentence may have for its number, such as a whisper's gap.
pub(super) const NUMBER: &str = "{number}";
/// The endings of the keys for a phrase's plural forms, as the Unicode CLDR names them.
const PLURAL_FORMS: [&str; 5] = ["-zero", "-one", "-two", "-few", "-many"];

/// In the order of [`Wording::LANGUAGES`].
const FILES: [&str; 7] = [
    Wording::ENGLISH,
    include_str!("languages/de.toml"),
    include_str!("languages/es.toml"),
    include_str!("languages/fr.toml"),
    include_str!("languages/it.toml"),
    include_str!("languages/nl.toml"),
    include_str!("languages/pt.toml"),
];

/// The headings, labels and rules that a design puts in place of those of its language.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Phrases")]
pub struct Wording {
    pub(super) replaced: Phrases,
}

impl Wording {
    /// The keys of a book's own words with their English text, as a design's `[wording]` table.
    pub const ENGLISH: &str = include_str!("languages/en.toml");

    /// The languages whose wording is built in. All but English are model-translated.
    pub const LANGUAGES: &[&str] = &["en", "de", "es", "fr", "it", "nl", "pt"];

    /// The one of [`Wording::LANGUAGES`] that serves a tag such as `pt-BR`.
    pub fn language_for(tag: &str) -> Option<&'static str> {
        index_of(tag).map(|index| Wording::LANGUAGES[index])
    }

    /// A design that has every phrase of a language, or of English if that one is not built in.
    pub fn template(language: &str) -> String {
        let index = index_of(language).unwrap_or(0);
        let stated = self_stated().filter(|_| index == 0);
        let stated = String::from_iter(stated.map(|(key, text)| format!("{key} = {text:?}\n")));
        format!("version = {VERSION}\nlanguage = {language:?}\n\n{}\n{stated}", FILES[index])
    }

    /// Replaces a phrase. It may use the names in braces that the English one has. A phrase with a
    /// `{count}` may have plural forms too, under keys such as `count-one` and `count-few`.
    pub fn set(&mut self, key: &str, text: &str) -> Result<(), DesignError> {
        let singular = PLURAL_FORMS.iter().find_map(|form| english().get(key.strip_suffix(form)?));
        let english = singular.filter(|text| text.contains("{count}")).or(english().get(key));
        let Some(english) = english else {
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
}

impl TryFrom<Phrases> for Wording {
    type Error = DesignError;

    fn try_from(phrases: Phrases) -> Result<Wording, DesignError> {
        let mut wording = Wording::default();
        phrases.iter().try_for_each(|(key, text)| wording.set(key, text))?;
        Ok(wording)
    }
}

pub(super) fn english() -> &'static Phrases {
    phrases(0)
}

/// The phrases for a language's tag, if they are built in.
pub(super) fn built_in(tag: &str) -> Option<&'static Phrases> {
    index_of(tag).map(phrases)
}

/// The key of a rule's title is its name, unless a technique has that, as the skyscraper does.
pub(super) fn title_key(kind: RuleKind) -> String {
    let is_taken = Technique::ALL.iter().any(|technique| technique.id() == kind.name());
    if is_taken { format!("rule-{kind}") } else { kind.to_string() }
}

fn index_of(tag: &str) -> Option<usize> {
    let language = tag.split(['-', '_']).next()?;
    Wording::LANGUAGES.iter().position(|known| known.eq_ignore_ascii_case(language))
}

fn phrases(index: usize) -> &'static Phrases {
    static PARSED: [OnceLock<Phrases>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
    PARSED[index].get_or_init(|| {
        let file = toml::from_str::<BTreeMap<String, Phrases>>(FILES[index]);
        let mut all = file.ok().and_then(|mut file| file.remove("wording")).expect("it is tested");
        all.extend(self_stated().filter(|_| index == 0));
        all
    })
}

/// The English title and sentence of each kind of rule, and the name of each technique.
fn self_stated() -> impl Iterator<Item = (String, String)> {
    let rules = RuleKind::ALL.iter().flat_map(|kind| {
        let sentence = match kind.example_sentence() {
            (sentence, numbers) if numbers.len() == 1 => {
                sentence.replace(&numbers[0].to_string(), NUMBER)
            }
            (sentence, _) => sentence,
        };
        [(title_key(*kind), kind.title().to_owned()), (format!("about-{kind}"), sentence)]
    });
    rules.chain(Technique::ALL.iter().map(|one| (one.id().to_owned(), one.name().to_owned())))
}

/// The placeholders of a phrase, with their braces.
fn blanks(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive('}')
        .filter_map(|part| part.ends_with('}').then_some(&part[part.rfind('{')?..]))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use clewdoku_logic::Level;
    use clewdoku_rating::Grade;

    use super::super::{Design, Rank};
    use super::*;

    #[test]
    fn every_rank_rule_and_technique_is_named_and_described_under_a_key_of_its_own() {
        let levels = Level::ALL.iter().map(|&level| Rank::Level(level));
        for rank in levels.chain(Grade::ALL.iter().map(|&grade| Rank::Grade(grade))) {
            assert!(english().contains_key(&rank.key()), "{rank}");
            assert!(english().contains_key(&format!("about-{}", rank.key())), "{rank}");
        }
        for technique in Technique::ALL.iter().filter(|one| one.level() < Level::Extreme) {
            assert!(english().contains_key(&format!("how-{}", technique.id())), "{technique:?}");
        }
        // TOML refuses a key that comes twice.
        let template: Design = Wording::template("en").parse().unwrap();
        assert_eq!(&template.wording.replaced, english());
    }

    #[test]
    fn every_language_has_every_phrase_with_the_same_blanks_and_says_who_translated_it() {
        // A book does not name a technique that it cannot explain.
        let is_unexplained = |key: &str| {
            Technique::ALL.iter().any(|technique| technique.id() == key)
                && !english().contains_key(&format!("how-{key}"))
        };
        for (index, language) in Wording::LANGUAGES.iter().enumerate().skip(1) {
            assert!(FILES[index].lines().next().unwrap().contains("model-translated"));
            let template: Design = Wording::template(language).parse().unwrap();
            for (key, english) in english().iter().filter(|(key, _)| !is_unexplained(key)) {
                let text = template.wording.replaced.get(key);
                let text = text.unwrap_or_else(|| panic!("{language} lacks {key}"));
                let [ours, theirs] = [text, english].map(|text| BTreeSet::from_iter(blanks(text)));
                assert_eq!(ours, theirs, "{language}: {key}");
                assert!(text != english || text.len() < 25, "{language}: {key} is English");
            }
        }
    }

    #[test]
    fn a_phrase_may_move_or_drop_its_blanks_but_not_invent_one() {
        let mut wording = Wording::default();
        wording.set("cell", "{column}列 }{").unwrap();
        assert!(wording.set("cell", "{zeile}").unwrap_err().0.contains("no {zeile}"));
        for unknown in ["tipp", "cell-few"] {
            assert!(wording.set(unknown, "").unwrap_err().0.contains(unknown));
        }
    }
}
