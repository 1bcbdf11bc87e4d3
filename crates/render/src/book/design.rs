//! The description of a book, and its file.

use std::fmt::Display;
use std::path::PathBuf;
use std::str::FromStr;

use clewdoku_logic::Technique;
use serde::Deserialize;
use serde::de::{Deserializer, Error};

use super::{Cover, Labels, Paper, Printer, Rank, Section, Sources, TextPage, Wording};
use crate::drawing::clipped;
use crate::{DesignError, Length, PageSize};

/// Version 2 only adds keys, so one reader serves both.
pub(super) const VERSION: u32 = 2;
/// The most sections, and the most texts.
const MOST_PARTS: usize = 1000;

/// All that describes a book. It parses from TOML, in which every key but `version` may be left out:
///
/// ```toml
/// version = 2
/// title = "Sudoku am Sonntag"
/// language = "de"
/// page = "a5"
/// puzzles.seed = 7
///
/// [[section]]
/// title = "Zum Aufwärmen"
/// puzzles = { mix = "1=20,2=20" }
///
/// [[section]]
/// title = "Killer"
/// puzzles = { count = 20, grade = 3, with = ["cage"] }
/// per-page = 1
/// ```
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Design {
    version: u32,
    /// On the title page, at the head of the pages, and in the metadata.
    pub title: String,
    /// Under the title.
    pub subtitle: String,
    /// On the title page, and in the metadata.
    pub author: String,
    /// Small print for the back of the title page: copyright, edition, ISBN.
    pub imprint: String,
    /// A tag such as `de` or `pt-BR`. It chooses among [`Wording::LANGUAGES`], and the plural rules.
    pub language: String,
    /// The size of a page after trimming.
    pub page: PageSize,
    /// 1, 2, 4 or 6. By default up to 4, as long as the cells are large enough for notes.
    pub per_page: Option<usize>,
    /// 1, 2, 4, 6, 9 or 12. By default as many as stay legible.
    pub answers_per_page: Option<usize>,
    /// The margin at the head, the foot and the outer edge. By default it suits the page.
    pub margin: Option<Length>,
    /// The margin at the spine. By default it suits the number of pages.
    pub gutter: Option<Length>,
    /// Whether a page teaches the rules.
    pub rules: bool,
    /// Whether hints for each puzzle come before the answers, with the techniques that they name.
    pub hints: bool,
    /// Further techniques to explain, such as those that the publisher's own text names.
    #[serde(deserialize_with = "each_parsed")]
    pub techniques: Vec<Technique>,
    /// The scale of the labels. See [`Design::scale`] for the default.
    #[serde(deserialize_with = "parsed")]
    pub labels: Option<Labels>,
    /// Whether all type is black and at least 16 points.
    pub large_print: bool,
    /// Whether each record's annotation is printed under its grid.
    pub annotations: bool,
    /// Whether the puzzles of a section stay in the order given, and do not rise in difficulty.
    pub keep_order: bool,
    /// Whether the rules of print on demand must hold, as they do by default.
    #[serde(deserialize_with = "has_printer")]
    pub printer: bool,
    /// The printer that it is for. A page or a length that this one does not take is then refused,
    /// and otherwise only reported. Parsing a file takes it from `printer`, as in `printer = "kdp"`.
    #[serde(skip)]
    pub printer_name: Option<Printer>,
    /// What it is printed on.
    #[serde(deserialize_with = "named")]
    pub paper: Paper,
    /// The files of further fonts. The library opens no file: its caller does.
    pub fonts: Vec<PathBuf>,
    /// The seed, and the puzzles that go in a section for each level or grade.
    pub puzzles: Sources,
    /// The publisher's own sections, which follow those.
    #[serde(rename = "section")]
    pub sections: Vec<Section>,
    /// The publisher's own pages of text.
    #[serde(rename = "text")]
    pub texts: Vec<TextPage>,
    /// Its cover, if one is asked for.
    pub cover: Cover,
    /// The book's own words.
    pub wording: Wording,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "this takes a printer's name in quotes, or false")]
enum PrinterKey {
    Switch(bool),
    Name(String),
}

impl Design {
    /// The scale of the labels. Unless it is stated, it is grades if any puzzles are asked for by
    /// grade, or if there are sections and none are asked for by level.
    pub fn scale(&self) -> Labels {
        let asked = self.sources().flat_map(|(_, sources)| sources.batches());
        let unasked = if self.sections.is_empty() { Labels::Levels } else { Labels::Grades };
        self.labels.unwrap_or(match asked.filter_map(|(rank, _)| rank).max() {
            Some(Rank::Grade(_)) => Labels::Grades,
            Some(Rank::Level(_)) => Labels::Levels,
            None => unasked,
        })
    }

    /// The book's own sources, and then each section's with its index.
    pub fn sources(&self) -> impl Iterator<Item = (Option<usize>, &Sources)> {
        let sections = self.sections.iter().enumerate();
        let sections = sections.map(|(index, section)| (Some(index), &section.puzzles));
        [(None, &self.puzzles)].into_iter().chain(sections)
    }

    /// The number of puzzles to generate, in all its sections.
    pub fn total(&self) -> usize {
        self.sources().map(|(_, sources)| sources.total()).fold(0, usize::saturating_add)
    }

    /// A message about a key of the book, or of one of its sections.
    #[doc(hidden)]
    pub fn blame(&self, section: Option<usize>, key: &str, cause: impl Display) -> String {
        let Some(index) = section else { return format!("{key}: {cause}") };
        let title = clipped(&self.sections[index].title, 30);
        format!("section {} ({title:?}), {key}: {cause}", index + 1)
    }

    /// Refuses keys that are missing, or that cannot go together.
    pub(super) fn check(&self) -> Result<(), String> {
        if self.sections.len().max(self.texts.len()) > MOST_PARTS {
            return Err(format!("a book has at most {MOST_PARTS} sections, and as many texts"));
        }
        if let Some(index) = self.sections.iter().position(|one| one.title.trim().is_empty()) {
            return Err(format!("section {}, title: every section needs one", index + 1));
        }
        if let Some(index) = self.texts.iter().position(|one| one.title.trim().is_empty()) {
            return Err(format!("text {}, title: every text needs one", index + 1));
        }
        for (section, sources) in self.sources() {
            if let Some((key, cause)) = sources.fault(section.is_some()) {
                return Err(self.blame(section, &format!("puzzles.{key}"), cause));
            }
        }
        Ok(())
    }
}

impl Default for Design {
    fn default() -> Design {
        Design {
            version: VERSION,
            title: "Sudoku".to_owned(),
            subtitle: String::new(),
            author: String::new(),
            imprint: String::new(),
            language: "en".to_owned(),
            page: PageSize::default(),
            per_page: None,
            answers_per_page: None,
            margin: None,
            gutter: None,
            rules: false,
            hints: false,
            techniques: Vec::new(),
            labels: None,
            large_print: false,
            annotations: false,
            keep_order: false,
            printer: true,
            printer_name: None,
            paper: Paper::White,
            fonts: Vec::new(),
            puzzles: Sources::default(),
            sections: Vec::new(),
            texts: Vec::new(),
            cover: Cover::default(),
            wording: Wording::default(),
        }
    }
}

impl FromStr for Design {
    type Err = DesignError;

    fn from_str(text: &str) -> Result<Design, DesignError> {
        #[derive(Deserialize)]
        struct Header {
            version: Option<u32>,
            printer: Option<toml::Value>,
        }

        let refuse = |error: toml::de::Error| DesignError(error.to_string());
        // Read the version first: a later version's unknown keys would hide it behind another
        // error.
        let Header { version, printer } = toml::from_str(text).map_err(refuse)?;
        let printer_name = printer.and_then(|value| value.as_str()?.parse().ok());
        match version {
            Some(1..=VERSION) => {
                Ok(Design { printer_name, ..toml::from_str(text).map_err(refuse)? })
            }
            Some(version) => Err(DesignError(format!(
                "this design has version {version}, and this release knows only those up to {VERSION}"
            ))),
            None => {
                Err(DesignError(format!("a design starts with the line `version = {VERSION}`")))
            }
        }
    }
}

fn has_printer<'de, D: Deserializer<'de>>(from: D) -> Result<bool, D::Error> {
    match PrinterKey::deserialize(from)? {
        PrinterKey::Switch(is_on) => Ok(is_on),
        PrinterKey::Name(name) => name.parse::<Printer>().map(|_| true).map_err(Error::custom),
    }
}

fn named<'de, D, T>(from: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: FromStr<Err: Display>,
{
    String::deserialize(from)?.parse().map_err(Error::custom)
}

pub(super) fn parsed<'de, D, T>(from: D) -> Result<Option<T>, D::Error>
where
    D: Deserializer<'de>,
    T: FromStr<Err: Display>,
{
    named(from).map(Some)
}

pub(super) fn each_parsed<'de, D, T>(from: D) -> Result<Vec<T>, D::Error>
where
    D: Deserializer<'de>,
    T: FromStr<Err: Display>,
{
    let names = Vec::<String>::deserialize(from)?;
    names.iter().map(|name| name.parse().map_err(Error::custom)).collect()
}
