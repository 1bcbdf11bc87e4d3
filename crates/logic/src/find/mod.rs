//! The finders. Each reads a board, and reports one technique's steps to a [`Sink`].
//!
//! A finder keeps these promises:
//! - It reports simpler steps first, and concludes only about candidates that the board has.
//! - It finds every conclusion of its technique within size limits that no rotation, permutation or
//!   relabelling of the grid can change. Levels rest on that.
//! - It spends from the meter wherever its work is not plainly small.
//! - It survives a board that has no solution.

mod almost;
pub(crate) mod als;
pub(crate) mod chain;
pub(crate) mod coloring;
mod conjugate;
pub(crate) mod contingency;
pub(crate) mod death_blossom;
pub(crate) mod fish;
pub(crate) mod forcing;
mod leads;
mod locked;
mod memo;
pub(crate) mod remote_pair;
pub(crate) mod set;
mod shortlist;
pub(crate) mod single;
pub(crate) mod sue_de_coq;
pub(crate) mod template;
pub(crate) mod turbot;
pub(crate) mod uniqueness;
pub(crate) mod wing;

mod sink;

use clewdoku_core::CellSet;

pub(crate) use leads::{Lead, Leads};
pub(crate) use memo::Memo;
pub(crate) use sink::{Appetite, Flow, Halt, Sink};

use crate::board::{Bitboard, Board, Cells};

type Find<C> = fn(&Board<C>, &mut Sink<C>) -> Flow;

/// A technique's finder, for each width of board on which it runs.
pub(crate) struct Finder {
    pub(crate) small: Find<Bitboard>,
    pub(crate) large: Option<Find<CellSet>>,
}

/// A width of board that picks its own finder.
pub(crate) trait Width: Cells {
    fn pick(finder: &Finder) -> Option<Find<Self>>;
}

impl Width for Bitboard {
    fn pick(finder: &Finder) -> Option<Find<Bitboard>> {
        Some(finder.small)
    }
}

impl Width for CellSet {
    fn pick(finder: &Finder) -> Option<Find<CellSet>> {
        finder.large
    }
}
