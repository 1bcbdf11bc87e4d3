//! Knuth's Algorithm X for exact cover. It knows nothing of Sudoku.
//!
//! Take the uncovered primary item with the fewest options, and try each of them in turn. Choosing
//! an option covers its items, which hides every option that shares one with it.

use clewdoku_core::GaveUp;

use super::links::{Link, Links};
use crate::Monitor;

/// The search, one move at a time. It keeps its own stack, so it can stop and go on anywhere.
pub(super) struct AlgorithmX {
    links: Links,
    /// For each level, the node at which its option meets the item that it branched on.
    chosen: Vec<Link>,
    next: Next,
}

/// What the next step sets out to do.
#[derive(Clone, Copy)]
enum Next {
    /// Branch on another item.
    Item,
    /// Choose the option of this node, whose item is covered already.
    Option(Link),
    /// Take back the newest option.
    Retreat,
}

/// What a step did.
pub(super) enum Move {
    Chose { option: usize, is_guess: bool },
    TookBack { option: usize },
    DeadEnd,
    Solved,
    Exhausted,
}

impl AlgorithmX {
    pub(super) fn new(links: Links) -> AlgorithmX {
        AlgorithmX { links, chosen: Vec::new(), next: Next::Item }
    }

    /// The options that stand.
    pub(super) fn options(&self) -> impl Iterator<Item = usize> {
        self.chosen.iter().map(|&node| self.links.option_of(node))
    }

    pub(super) fn step(&mut self, monitor: &mut Monitor<'_>) -> Result<Move, GaveUp> {
        Ok(match self.next {
            Next::Item => {
                monitor.node()?;
                self.branch(monitor)
            }
            Next::Option(node) => self.choose(node, monitor),
            Next::Retreat => self.retreat(),
        })
    }

    fn branch(&mut self, monitor: &mut Monitor<'_>) -> Move {
        self.next = Next::Retreat;
        let Some(item) = self.scarcest_item() else { return Move::Solved };
        let Some(first) = self.links.below(item) else { return Move::DeadEnd };
        monitor.propagated(self.links.cover(item).into());
        self.choose(first, monitor)
    }

    fn scarcest_item(&self) -> Option<Link> {
        let (mut scarcest, mut fewest) = (None, u32::MAX);
        for (item, options) in self.links.uncovered() {
            if options <= 1 {
                return Some(item);
            }
            if options < fewest {
                (scarcest, fewest) = (Some(item), options);
            }
        }
        scarcest
    }

    fn choose(&mut self, node: Link, monitor: &mut Monitor<'_>) -> Move {
        for sibling in self.links.siblings(node) {
            monitor.propagated(self.links.cover(self.links.item_of(sibling)).into());
        }
        self.chosen.push(node);
        self.next = Next::Item;
        let is_guess = self.links.below(node).is_some();
        if is_guess {
            monitor.guessed();
        }
        Move::Chose { option: self.links.option_of(node), is_guess }
    }

    fn retreat(&mut self) -> Move {
        let Some(node) = self.chosen.pop() else { return Move::Exhausted };
        for sibling in self.links.siblings(node).rev() {
            self.links.uncover(self.links.item_of(sibling));
        }
        match self.links.below(node) {
            Some(next) => self.next = Next::Option(next),
            None => self.links.uncover(self.links.item_of(node)),
        }
        Move::TookBack { option: self.links.option_of(node) }
    }
}
