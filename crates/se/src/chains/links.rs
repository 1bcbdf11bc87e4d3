//! The links of a fixed board, as a graph of true candidates.
//!
//! A chain alternates between exclusion and forcing. Most excluded candidates force nothing, so the
//! graph holds only *hops*: from a true candidate, by way of a false one, to the next true one.

use std::ops::Range;

use super::literal::Literal;
use crate::bits::Set9;
use crate::board::Board;
use crate::layout::{Candidate, Cells, Group, GroupPosition};

/// Which links chains may use. The passes are in the order in which they win a tie.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Pass {
    /// Those within one digit.
    X,
    /// Those that force within a bivalue cell.
    Y,
    /// All.
    Xy,
}

impl Pass {
    pub(super) fn excluding(self, candidate: Candidate) -> &'static [GroupPosition] {
        &candidate.in_groups()[usize::from(self == Pass::X)..]
    }

    pub(super) fn forces_in(self, group: Group) -> bool {
        match self {
            Pass::X => !group.is_cell(),
            Pass::Y => group.is_cell(),
            Pass::Xy => true,
        }
    }

    fn forcing(self, candidate: Candidate) -> &'static [GroupPosition] {
        let in_groups = candidate.in_groups();
        match self {
            Pass::X => &in_groups[1..],
            Pass::Y => &in_groups[..1],
            Pass::Xy => in_groups,
        }
    }

    /// What a false candidate forces, with the reasons. Two houses can force the same.
    pub(super) fn forced(
        self,
        board: &Board,
        candidate: Candidate,
    ) -> impl Iterator<Item = (Candidate, Group)> {
        self.forcing(candidate).iter().filter_map(|at| {
            let others = board[at.group] - at.bit;
            others.is_single().then(|| (at.group.member(others.first()), at.group))
        })
    }
}

#[derive(Clone, Copy)]
pub(super) struct Hop {
    pub(super) via: Candidate,
    pub(super) to: Candidate,
}

impl Hop {
    pub(super) fn backwards(self) -> [Literal; 2] {
        [Literal::positive(self.to), Literal::negative(self.via)]
    }
}

/// The hops of one pass, in the order in which a breadth-first search takes them.
pub(super) struct Links {
    pass: Pass,
    /// The cells in which chains start.
    cells: Cells,
    hops: Vec<Hop>,
    /// The members of each group that force something.
    forcers: [Set9; Group::COUNT],
    /// For each start, the hops by way of it.
    by_way_of: [Range<u16>; Candidate::COUNT],
    /// For each start, the hops from it. They are listed when a search first comes there.
    from: [Range<u16>; Candidate::COUNT],
    is_listed: [bool; Candidate::COUNT],
}

impl Default for Links {
    fn default() -> Links {
        Links {
            pass: Pass::X,
            cells: Cells::EMPTY,
            hops: Vec::new(),
            forcers: [Set9::EMPTY; _],
            by_way_of: [const { 0..0 }; _],
            from: [const { 0..0 }; _],
            is_listed: [false; _],
        }
    }
}

impl Links {
    pub(super) fn build(&mut self, board: &Board, pass: Pass) {
        self.cells = board.cells_of_size(|size| size == 2 || (size > 2 && pass != Pass::Y));
        (self.pass, self.forcers, self.is_listed) = (pass, [Set9::EMPTY; _], [false; _]);
        self.hops.clear();
        for via in self.starts(board) {
            let first = self.hops.len();
            for (to, _) in pass.forced(board, via) {
                if self.hops[first..].iter().all(|hop| hop.to != to) {
                    self.hops.push(Hop { via, to });
                }
            }
            self.by_way_of[via.index()] = first as u16..self.hops.len() as u16;
            if self.hops.len() > first {
                for at in via.in_groups() {
                    self.forcers[at.group.index()] = self.forcers[at.group.index()] | at.bit;
                }
            }
        }
    }

    /// The candidates at which chains start.
    pub(super) fn starts<'a>(&self, board: &'a Board) -> impl Iterator<Item = Candidate> + use<'a> {
        self.cells.iter().flat_map(|cell| board.members(Group::cell(cell)))
    }

    pub(super) fn by_way_of(&self, candidate: Candidate) -> &[Hop] {
        self.slice(&self.by_way_of[candidate.index()])
    }

    #[inline]
    pub(super) fn from(&mut self, candidate: Candidate) -> &[Hop] {
        if !self.is_listed[candidate.index()] {
            self.list_from(candidate);
        }
        self.slice(&self.from[candidate.index()])
    }

    /// A peer in the same box is met there, and not again in its line.
    fn list_from(&mut self, from: Candidate) {
        let first = self.hops.len();
        let boxed = from.in_groups()[1].group;
        for at in self.pass.excluding(from) {
            for via in at.group.members(self.forcers[at.group.index()] - at.bit) {
                if at.group != boxed && via.in_groups()[1].group == boxed {
                    continue;
                }
                for index in self.by_way_of[via.index()].clone() {
                    let hop = self.hops[usize::from(index)];
                    self.hops.extend((hop.to != from).then_some(hop));
                }
            }
        }
        self.from[from.index()] = first as u16..self.hops.len() as u16;
        self.is_listed[from.index()] = true;
    }

    fn slice(&self, range: &Range<u16>) -> &[Hop] {
        &self.hops[range.start.into()..range.end.into()]
    }
}
