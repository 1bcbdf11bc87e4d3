//! What finders have in common. A finder reads a board, and reports one technique's steps to a
//! [`Sink`].
//!
//! A finder keeps these promises:
//! - It reports simpler steps first, and concludes only about candidates that the board has.
//! - It finds every conclusion of its technique within size limits that no rotation, permutation or
//!   relabelling of the grid can change. Levels rest on that.
//! - It spends from the meter wherever its work is not plainly small.
//! - It survives a board that has no solution.

mod changes;
mod locked;
mod memo;
mod shortlist;
mod sink;

use clewdoku_core::CellSet;

pub(crate) use changes::{ChangeTracker, Changes};
pub(crate) use locked::{LockedSetSearch, pick};
pub(crate) use memo::Memo;
pub(crate) use shortlist::Shortlist;
pub(crate) use sink::{Flow, Sink, Stop, Wanted};

use crate::reasoning::board::{Bitboard, Board, Cells};

type Find<C> = fn(&Board<C>, &mut Sink<C>) -> Flow;

/// A technique's finder, for each width of board on which it runs.
pub(crate) struct Finder {
    pub(crate) small: Find<Bitboard>,
    pub(crate) large: Option<Find<CellSet>>,
}

/// A type of cell set, which selects the finder that is compiled for it.
pub(crate) trait BoardWidth: Cells {
    fn pick(finder: &Finder) -> Option<Find<Self>>;
    /// The board, if it is one of those up to 9x9.
    fn as_small<'a>(board: &'a Board<'a, Self>) -> Option<&'a Board<'a>>;
}

impl BoardWidth for Bitboard {
    fn pick(finder: &Finder) -> Option<Find<Bitboard>> {
        Some(finder.small)
    }

    fn as_small<'a>(board: &'a Board<'a>) -> Option<&'a Board<'a>> {
        Some(board)
    }
}

impl BoardWidth for CellSet {
    fn pick(finder: &Finder) -> Option<Find<CellSet>> {
        finder.large
    }

    fn as_small<'a>(_: &'a Board<'a, CellSet>) -> Option<&'a Board<'a>> {
        None
    }
}
