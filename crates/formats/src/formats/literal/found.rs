//! The puzzles of a literal. They wait while an object around them may yet state their rules.

use std::collections::VecDeque;

use clewdoku_core::Grid;

use super::matrix::Value;
use crate::context::Context;
use crate::draft::{Draft, Item};
use crate::metadata::{Field, extends};

#[derive(Default)]
pub(super) struct Found {
    pub(super) context: Context,
    /// Each with the number of puzzles and errors before it.
    held: Vec<(u64, Item)>,
    pub(super) ready: VecDeque<Item>,
    /// The puzzles and errors so far, and the puzzles alone.
    pub(super) count: u64,
    pub(super) drafts: u64,
}

impl Found {
    pub(super) fn push(&mut self, item: Item) {
        let before = self.count;
        self.count += u64::from(matches!(item, Item::Draft(..) | Item::Error(_)));
        if let Item::Draft(_, draft) = &item {
            self.drafts += 1;
            self.context.size.get_or_insert(draft.givens.size());
        }
        self.held.push((before, item));
    }

    pub(super) fn extend(&mut self, items: impl IntoIterator<Item = Item>) {
        items.into_iter().for_each(|item| self.push(item));
    }

    /// Adds a puzzle that has no other fields.
    pub(super) fn add(&mut self, value: &Value) {
        let line = value.line().unwrap_or(1);
        self.push(Item::of(line, value.read(line, self.context)));
    }

    pub(super) fn waiting(&self) -> usize {
        self.held.len()
    }

    /// The waiting drafts that came after `count` puzzles and errors.
    pub(super) fn since(&mut self, count: u64) -> impl Iterator<Item = &mut Draft> {
        let start = self.held.partition_point(|&(before, _)| before < count);
        self.held[start..].iter_mut().filter_map(|(_, item)| match item {
            Item::Draft(_, draft) => Some(&mut **draft),
            _ => None,
        })
    }

    /// Gives a field to each of those, from a column with one for each puzzle or error.
    pub(super) fn deal(&mut self, count: u64, column: &[Field]) {
        let start = self.held.partition_point(|&(before, _)| before < count);
        for (before, item) in &mut self.held[start..] {
            if let (Item::Draft(_, draft), Some(field)) =
                (item, column.get((*before - count) as usize))
            {
                draft.unread.fields.get_or_insert_default().push(field.clone());
            }
        }
    }

    /// Whether a grid is a later state of one of the last puzzles.
    pub(super) fn has_puzzle_of(&mut self, position: &Grid) -> bool {
        const MOST_SEARCHED: u64 = 1000;
        let mut earlier = self.since(self.count.saturating_sub(MOST_SEARCHED));
        earlier.any(|draft| extends(position, &draft.givens))
    }

    pub(super) fn release(&mut self) {
        self.ready.extend(self.held.drain(..).map(|(_, item)| item));
    }
}
