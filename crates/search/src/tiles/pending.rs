//! The boards that are still to be searched, and restarts.
//!
//! An early guess can doom a sparse board in a way that sweeps see only far below it. So after a
//! long run of conflicts the search starts again, with the heat that it has gained. It may not
//! start from the puzzle, or it would repeat solutions:
//!
//! ```text
//!   bottom ┌───┬───┬───┬───┬───┬───┬───┐ top
//!          │   older   │     recent    │      older:  already pending at the latest solution
//!          └───┴───┴───┴───┴───┴───┴───┘      recent: pushed since
//! ```
//!
//! The recent boards are parts of one board, which has given no solution yet and shares none with
//! the older ones. So is their union, cell by cell, and a restart puts that in their place.
//!
//! A restart may well make the same bad guess again. So between restarts the search reverses the
//! recent boards, and thus tries the other side of its earliest guess.

use super::board::{Board, Cells};
use super::matching;
use crate::vector::Tile;

/// The conflicts in a row before a first restart. Few of the hardest proper puzzles get this far.
const FIRST_RESTART: u64 = 1 << 8;

/// The same for a board that looking ahead has made. It needs a restart far less often.
const FIRST_RESTART_AFTER_LOOKAHEAD: u64 = 1 << 11;

/// Room for the pending boards of most searches, allocated at the first guess.
const USUAL_DEPTH: usize = 24;

pub(super) struct Pending {
    boards: Vec<Board>,
    /// How many boards were already pending at the latest solution.
    older: usize,
    /// The conflicts since the latest solution.
    conflicts: u64,
    /// The number of conflicts at which to restart or reverse next.
    next_change: u64,
}

impl Pending {
    pub(super) const NONE: Pending =
        Pending { boards: Vec::new(), older: 0, conflicts: 0, next_change: FIRST_RESTART };

    /// The start of a search of one board that looking ahead has made.
    pub(super) fn of(board: Board) -> Pending {
        let mut boards = Vec::with_capacity(USUAL_DEPTH);
        boards.push(board);
        Pending { boards, next_change: FIRST_RESTART_AFTER_LOOKAHEAD, ..Pending::NONE }
    }

    /// The conflicts since the latest solution.
    #[inline(always)]
    pub(super) fn conflicts(&self) -> u64 {
        self.conflicts
    }

    #[inline(always)]
    pub(super) fn is_empty(&self) -> bool {
        self.boards.is_empty()
    }

    /// Gives all the boards away.
    pub(super) fn take_boards(&mut self) -> Vec<Board> {
        std::mem::replace(self, Pending::NONE).boards
    }

    #[inline(always)]
    pub(super) fn push<T: Tile>(&mut self, cells: &Cells<T>) {
        if self.boards.len() == self.boards.capacity() {
            self.boards.reserve_exact(USUAL_DEPTH);
        }
        self.boards.push(Board::store(cells));
    }

    #[inline(always)]
    pub(super) fn pop<T: Tile>(&mut self) -> Option<Cells<T>> {
        let cells = self.boards.pop()?.load();
        self.older = self.older.min(self.boards.len());
        Some(cells)
    }

    #[inline(always)]
    pub(super) fn met_solution(&mut self) {
        (self.older, self.conflicts, self.next_change) = (self.boards.len(), 0, FIRST_RESTART);
    }

    #[inline(always)]
    pub(super) fn met_conflict(&mut self) {
        self.conflicts += 1;
        if self.conflicts == self.next_change {
            self.change_course();
        }
    }

    /// Restarts after 256, 512, 1024.. conflicts, and reverses the recent boards halfway between.
    /// As the gaps grow without bound, every search ends.
    #[cold]
    fn change_course(&mut self) {
        if self.next_change.is_power_of_two() {
            self.next_change += self.next_change / 2;
            self.restart();
        } else {
            self.next_change = self.next_change.next_power_of_two();
            self.boards[self.older..].reverse();
        }
    }

    /// Merges the recent boards. This is rare enough to afford stronger inference on each.
    fn restart(&mut self) {
        let recent = self.boards.drain(self.older..);
        let viable = recent.filter_map(|board| matching::prune(board.sets()));
        let union = viable.reduce(|a, b| std::array::from_fn(|cell| a[cell] | b[cell]));
        self.boards.extend(union.as_ref().map(Board::from_sets));
    }
}
