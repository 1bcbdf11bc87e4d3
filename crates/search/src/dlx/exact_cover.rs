//! Knuth's Algorithm X for exact cover. It knows nothing of Sudoku.
//!
//! Take the uncovered primary item with the fewest options, and try each of them in turn. Choosing
//! an option covers its items, which hides every option that shares one with it.

use clewdoku_core::GaveUp;

use super::links::{Link, Links};
use crate::Monitor;

/// An exact cover problem: choose options so that each primary item is in exactly one of them, and
/// each secondary item in at most one.
///
/// Eight queens take every rank and file once, and no diagonal twice:
///
/// ```
/// use clewdoku_core::Budget;
/// use clewdoku_search::{ExactCover, Monitor};
///
/// let mut queens = ExactCover::new(8 + 8, 15 + 15)?;
/// for rank in 0..8 {
///     for file in 0..8 {
///         queens.add_option(&[rank, 8 + file, 16 + rank + file, 31 + 7 + rank - file])?;
///     }
/// }
/// let (mut covers, mut monitor) = (queens.covers(), Monitor::new(&Budget::default()));
/// let mut ways = 0;
/// while let Some(squares) = covers.next_cover(&mut monitor)? {
///     assert_eq!(squares.len(), 8);
///     ways += 1;
/// }
/// assert_eq!(ways, 92);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct ExactCover {
    primary: usize,
    item_count: usize,
    links: Links,
}

/// Why an exact cover problem cannot be stated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message is its own description")]
pub enum ExactCoverError {
    #[error("there is no item {0}")]
    UnknownItem(usize),
    #[error("the option has item {0} twice")]
    RepeatedItem(usize),
    #[error("an option needs a primary item")]
    NoPrimaryItem,
    #[error("the items and the entries of the options must number less than 2^32")]
    TooLarge,
}

impl ExactCover {
    /// A problem with no options yet. The items are numbered from 0, the primary ones first.
    pub fn new(primary: usize, secondary: usize) -> Result<ExactCover, ExactCoverError> {
        let item_count = primary.saturating_add(secondary);
        let links = Links::new(link(primary)?, link(item_count)?);
        Ok(ExactCover { primary, item_count, links })
    }

    /// Adds an option with these items, and returns its number. Options are numbered from 0.
    pub fn add_option(&mut self, items: &[usize]) -> Result<usize, ExactCoverError> {
        for (place, &item) in items.iter().enumerate() {
            if item >= self.item_count {
                return Err(ExactCoverError::UnknownItem(item));
            }
            if items[..place].contains(&item) {
                return Err(ExactCoverError::RepeatedItem(item));
            }
        }
        if items.iter().all(|&item| item >= self.primary) {
            return Err(ExactCoverError::NoPrimaryItem);
        }
        link(self.links.node_count() + items.len())?;
        Ok(self.links.push_option(items))
    }

    /// Starts the search.
    pub fn covers(self) -> Covers {
        Covers { links: self.links, chosen: Vec::new(), next: Next::Item }
    }
}

fn link(count: usize) -> Result<Link, ExactCoverError> {
    let fitting = Link::try_from(count).ok().filter(|&link| link < Link::MAX);
    fitting.ok_or(ExactCoverError::TooLarge)
}

/// The search through the solutions of an [`ExactCover`] problem.
#[derive(Clone, Debug)]
pub struct Covers {
    links: Links,
    /// For each level, the node at which its option meets the item that it branched on.
    chosen: Vec<Link>,
    next: Next,
}

/// What the next step sets out to do.
#[derive(Clone, Copy, Debug)]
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

impl Covers {
    /// The numbers of the options in the next solution, in the order in which they were chosen.
    ///
    /// A search that gave up has lost nothing: it can go on under another monitor.
    pub fn next_cover(&mut self, monitor: &mut Monitor<'_>) -> Result<Option<Vec<usize>>, GaveUp> {
        loop {
            match self.step(monitor)? {
                Move::Solved => return Ok(Some(self.options().collect())),
                Move::Exhausted => return Ok(None),
                Move::Chose { .. } | Move::TookBack { .. } | Move::DeadEnd => {}
            }
        }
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
