//! The parts of a book that its publisher lists: sections of puzzles, and pages of text.

use serde::Deserialize;

use super::Sources;

/// Puzzles under a title of their own: a `[[section]]` of a design.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Section {
    /// Its heading, and its line in the contents.
    pub title: String,
    /// Text before its puzzles, written like a [`TextPage::body`].
    pub introduction: String,
    /// Where its puzzles come from.
    pub puzzles: Sources,
    /// Whether it opens with a worked example. By default a variant does.
    pub example: Option<bool>,
    /// In place of the book's.
    pub per_page: Option<usize>,
    /// In place of the book's.
    pub answers_per_page: Option<usize>,
    /// In place of the book's.
    pub keep_order: Option<bool>,
}

/// The publisher's own text, on as many pages as it needs: a `[[text]]` of a design.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct TextPage {
    /// Its heading, and its line in the contents.
    pub title: String,
    /// Paragraphs, with an empty line between them. A line that starts with `# ` is a heading, and
    /// one that starts with `- ` is an item of a list. A `\` at the end of a line breaks it there.
    pub body: String,
    /// Where it goes.
    pub place: Placement,
}

/// Where a [`TextPage`] goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Placement {
    /// After the contents.
    #[default]
    Front,
    /// After the answers.
    Back,
}
