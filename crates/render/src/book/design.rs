//! The description of a book, and its file.

use std::fmt::Display;
use std::path::PathBuf;
use std::str::FromStr;

use clewdoku_core::{Constraint, Regions, Shape, Symmetry, Variant};
use serde::Deserialize;
use serde::de::{Deserializer, Error};

use super::{Mix, Wording};
use crate::{DesignError, Length, PageSize};

const VERSION: u32 = 1;

/// All that describes a book. It parses from TOML, in which every key but `version` may be left out:
///
/// ```toml
/// version = 1
/// title = "Sudoku am Sonntag"
/// page = "a5"
/// per-page = 2
///
/// [puzzles]
/// mix = "easy=40,hard=20"
/// seed = 7
///
/// [wording]
/// easy = "Leicht"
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
    /// The language of the wording, as a tag such as `de` or `pt-BR`, for the metadata.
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
    /// Whether a first hint for each puzzle comes before the answers.
    pub hints: bool,
    /// Whether all type is black and at least 16 points.
    pub large_print: bool,
    /// Whether each record's annotation is printed under its grid.
    pub annotations: bool,
    /// Whether the puzzles of a level stay in the order given, and are not sorted by score.
    pub keep_order: bool,
    /// Whether the rules of print on demand must hold, as they do by default.
    pub printer: bool,
    /// The files of further fonts. The library opens no file: its caller does.
    pub fonts: Vec<PathBuf>,
    /// Where the puzzles come from.
    pub puzzles: Sources,
    /// The book's own words.
    pub wording: Wording,
}

/// Where a book's puzzles come from. The library opens no file: its caller does.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Sources {
    /// Files of puzzles to print.
    pub files: Vec<PathBuf>,
    /// Files of puzzles that must not appear, such as the lists of earlier volumes.
    pub exclude: Vec<PathBuf>,
    /// How many puzzles of each level to generate.
    pub mix: Mix,
    /// Their seed.
    pub seed: Option<u64>,
    /// The symmetry of their clues; by default a half turn.
    #[serde(deserialize_with = "symmetry")]
    pub symmetry: Option<Symmetry>,
    /// Their number of rows; by default 9.
    pub size: Option<usize>,
    /// Their boxes, if those are not the usual ones of the size.
    #[serde(rename = "box", deserialize_with = "parsed")]
    pub shape: Option<Shape>,
    /// Their further rules.
    #[serde(deserialize_with = "each_parsed")]
    pub variants: Vec<Variant>,
    /// Their regions, if they are jigsaws.
    #[serde(deserialize_with = "parsed")]
    pub regions: Option<Regions>,
    /// Whether each generated puzzle gets a new jigsaw.
    pub random_regions: bool,
    /// The cages, lines and other rules that they all have.
    #[serde(rename = "rules", deserialize_with = "each_parsed")]
    pub constraints: Vec<Constraint>,
    /// The kinds of rule that each generated puzzle gets anew, by the names of `RuleFamily`.
    pub with: Vec<String>,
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
            large_print: false,
            annotations: false,
            keep_order: false,
            printer: true,
            fonts: Vec::new(),
            puzzles: Sources::default(),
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
        }

        let refuse = |error: toml::de::Error| DesignError(error.to_string());
        // Read the version first: a later version's unknown keys would hide it behind another
        // error.
        match toml::from_str::<Header>(text).map_err(refuse)?.version {
            Some(VERSION) => toml::from_str(text).map_err(refuse),
            Some(version) => Err(DesignError(format!(
                "this design has version {version}, and this release knows only {VERSION}"
            ))),
            None => {
                Err(DesignError(format!("a design starts with the line `version = {VERSION}`")))
            }
        }
    }
}

fn parsed<'de, D, T>(from: D) -> Result<Option<T>, D::Error>
where
    D: Deserializer<'de>,
    T: FromStr<Err: Display>,
{
    String::deserialize(from)?.parse().map(Some).map_err(Error::custom)
}

fn each_parsed<'de, D, T>(from: D) -> Result<Vec<T>, D::Error>
where
    D: Deserializer<'de>,
    T: FromStr<Err: Display>,
{
    let names = Vec::<String>::deserialize(from)?;
    names.iter().map(|name| name.parse().map_err(Error::custom)).collect()
}

fn symmetry<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Symmetry>, D::Error> {
    let (name, mut all) = (String::deserialize(from)?, Symmetry::ALL.iter().copied());
    let known = Vec::from_iter(all.clone().map(Symmetry::name)).join(", ");
    let unknown = || Error::custom(format!("unknown symmetry {name:?}; there are {known}"));
    all.find(|symmetry| symmetry.name() == name).map(Some).ok_or_else(unknown)
}
