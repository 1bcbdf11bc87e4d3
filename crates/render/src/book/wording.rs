//! A book's own words, which a design can replace. `wording.toml` has the English ones.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::LazyLock;

use clewdoku_logic::Technique;
use serde::Deserialize;

use crate::DesignError;

type Phrases = BTreeMap<String, String>;

static ENGLISH: LazyLock<Phrases> = LazyLock::new(|| {
    let file = toml::from_str::<BTreeMap<String, Phrases>>(Wording::ENGLISH);
    let mut phrases = file.ok().and_then(|mut file| file.remove("wording")).expect("it is tested");
    phrases.extend(Technique::ALL.iter().map(|one| (one.id().to_owned(), one.name().to_owned())));
    phrases
});

/// The headings, labels and rules of a book. The default is English.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Phrases")]
pub struct Wording {
    replaced: Phrases,
}

impl Wording {
    /// Every key with its English text, as a design's `[wording]` table.
    pub const ENGLISH: &str = include_str!("wording.toml");

    /// Replaces a phrase. It may use the names in braces that the English one has.
    pub fn set(&mut self, key: &str, text: &str) -> Result<(), DesignError> {
        let Some(english) = ENGLISH.get(key) else {
            return Err(DesignError(format!("a book has no phrase called {key:?}")));
        };
        if let Some(unknown) = blanks(text).find(|blank| !english.contains(blank)) {
            let cause = format!("the phrase {key} has no {unknown}; in English it is {english:?}");
            return Err(DesignError(cause));
        }
        self.replaced.insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    /// A phrase, or its key if there is none, as for a rule that is newer than the phrases.
    pub(super) fn get<'a>(&'a self, key: &'a str) -> &'a str {
        self.replaced.get(key).or(ENGLISH.get(key)).map_or(key, String::as_str)
    }

    /// What a level or a variant asks of the solver.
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
    use clewdoku_core::Variant;
    use clewdoku_logic::Level;

    use super::*;

    #[test]
    fn every_level_and_variant_is_named_and_described() {
        let levels = Level::ALL.iter().map(|level| level.name());
        for name in levels.chain(Variant::ALL.iter().map(|variant| variant.name())) {
            assert!(ENGLISH.contains_key(name) && ENGLISH.contains_key(&format!("about-{name}")));
        }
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
