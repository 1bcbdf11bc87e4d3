//! Exact cover problems, and their solutions.

use clewdoku_core::{Budget, GaveUp};

use super::algorithm_x::{AlgorithmX, Move};
use super::links::{Link, Links};
use crate::{Monitor, Work};

/// An exact cover problem: choose options so that each primary item is in exactly one of them, and
/// each secondary item in at most one.
///
/// Eight queens take every rank and file once, and no diagonal twice:
///
/// ```
/// # use clewdoku_core::Budget;
/// # use clewdoku_search::ExactCover;
/// let mut queens = ExactCover::new(8 + 8, 15 + 15)?;
/// for rank in 0..8 {
///     for file in 0..8 {
///         queens.add_option(&[rank, 8 + file, 16 + rank + file, 31 + 7 + rank - file])?;
///     }
/// }
/// let ways: Vec<Vec<usize>> = queens.covers(&Budget::default()).collect::<Result<_, _>>()?;
/// assert_eq!(ways.len(), 92);
/// assert!(ways.iter().all(|squares| squares.len() == 8));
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

    /// Its solutions, each found when it is asked for. They share the `budget`.
    pub fn covers(self, budget: &Budget) -> Covers {
        Covers { search: self.search(), monitor: Monitor::new(budget), gave_up: false }
    }

    pub(super) fn search(self) -> AlgorithmX {
        AlgorithmX::new(self.links)
    }
}

fn link(count: usize) -> Result<Link, ExactCoverError> {
    let fitting = Link::try_from(count).ok().filter(|&link| link < Link::MAX);
    fitting.ok_or(ExactCoverError::TooLarge)
}

/// The solutions of an [`ExactCover`] problem that are still to be found. Each is the numbers of its
/// options, in the order in which they were chosen. If the budget ends first, the last item is an
/// error.
pub struct Covers {
    search: AlgorithmX,
    monitor: Monitor<'static>,
    gave_up: bool,
}

impl Covers {
    /// The work done so far.
    pub fn work(&self) -> Work {
        self.monitor.work()
    }
}

impl Iterator for Covers {
    type Item = Result<Vec<usize>, GaveUp>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.gave_up {
            match self.search.step(&mut self.monitor) {
                Ok(Move::Chose { .. } | Move::TookBack { .. } | Move::DeadEnd) => {}
                Ok(Move::Solved) => return Some(Ok(self.search.options().collect())),
                Ok(Move::Exhausted) => break,
                Err(why) => {
                    self.gave_up = true;
                    return Some(Err(why));
                }
            }
        }
        None
    }
}
