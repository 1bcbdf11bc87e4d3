//! What has changed since a rule last found nothing.
//!
//! Most steps remove a candidate or two, and then every rule is consulted again. A rule that had no
//! step can only have one where the board has changed, so it need look nowhere else.

use std::array::from_fn;

use crate::bits::Set9;
use crate::board::Board;
use crate::layout::{Cells, House};

/// The cells that have each digit. The default has no candidates, and so no step of any rule.
#[derive(Clone, Copy)]
pub(crate) struct Snapshot([Cells; 9]);

impl Default for Snapshot {
    fn default() -> Snapshot {
        Snapshot([Cells::EMPTY; 9])
    }
}

impl Snapshot {
    pub(crate) fn of(board: &Board) -> Snapshot {
        Snapshot(from_fn(|digit| board.cells_with(digit)))
    }

    pub(crate) fn changes_since(&self, earlier: &Snapshot) -> Changes {
        let changed: [Cells; 9] = from_fn(|digit| self.0[digit] ^ earlier.0[digit]);
        Changes {
            cells: changed.into_iter().fold(Cells::EMPTY, |all, cells| all | cells),
            digits: Set9::such_that(|digit| !changed[digit].is_empty()),
        }
    }
}

/// The cells and the digits whose candidates differ between two boards.
#[derive(Clone, Copy)]
pub(crate) struct Changes {
    pub(crate) cells: Cells,
    pub(crate) digits: Set9,
}

impl Changes {
    /// For a search of the whole board.
    pub(crate) const ALL: Changes = Changes { cells: Cells::below(81), digits: Set9::ALL };

    pub(crate) fn houses(self) -> impl Iterator<Item = House> {
        House::all().filter(move |&house| self.touch(house.cells()))
    }

    pub(crate) fn touch(self, cells: Cells) -> bool {
        !(self.cells & cells).is_empty()
    }
}
