//! What a reader may know beyond the lines that it is given.

use crate::draft::{Attempt, Draft, Side};
use crate::labels::Label;
use crate::map;
use crate::metadata::Field;
use crate::symbols::Expected;
use crate::tag::Tag;

#[derive(Clone, Copy, Default)]
pub(crate) struct Context {
    /// The size that an option or a tag states, or else that of the last record.
    pub(crate) size: Option<usize>,
    pub(crate) is_size_stated: bool,
    pub(crate) alphabet: Expected,
    /// Whether a tag is in force. A variant may have too few givens to show its size.
    pub(crate) has_tag: bool,
    /// Where a header or an earlier line has shown solutions to be.
    pub(crate) solutions: Option<Side>,
    /// Whether there has been no record yet.
    pub(crate) is_first: bool,
}

impl Context {
    /// This context, for a record that has rules of its own.
    pub(crate) fn under(mut self, tag: &Tag) -> Context {
        if !self.is_size_stated && tag.size().is_some() {
            (self.size, self.is_size_stated) = (tag.size(), true);
        }
        self.alphabet.stated = tag.alphabet.or(self.alphabet.stated);
        Context { has_tag: self.has_tag || *tag != Tag::default(), ..self }
    }

    /// This context, with the size of the map among a record's fields, which may be 5 or 7.
    pub(crate) fn beside<'a>(self, fields: impl IntoIterator<Item = &'a Field>) -> Context {
        let maps = fields
            .into_iter()
            .filter(|field| field.json.len() > 24 && Label::of(&field.name) == Label::Regions);
        let mut tags = maps.filter_map(|field| map::tag(&map::names(&field.text())?).ok());
        tags.next().map_or(self, |tag| self.under(&tag))
    }

    /// This context, with no size but one that is stated.
    pub(crate) fn with_any_size(self) -> Context {
        Context { size: self.size.filter(|_| self.is_size_stated), ..self }
    }

    /// Reads a puzzle of the expected size or, failing that, one whose own size is beyond doubt.
    pub(crate) fn read(self, read: impl Fn(Context) -> Option<Attempt>) -> Option<Attempt> {
        let usual = read(self);
        if matches!(usual, Some(Ok(_))) || self.is_size_stated || self.size.is_none() {
            return usual;
        }
        match read(self.with_any_size()) {
            Some(Ok(draft)) if self.has_tag || draft.shows_its_size() => {
                let warning = draft.warning.filter(|_| draft.givens.size() > 10);
                Some(Ok(Draft { warning, ..draft }))
            }
            _ => usual,
        }
    }
}
