//! The links of a fixed board, as a graph of true candidates.
//!
//! A chain alternates between exclusion and forcing. Most excluded candidates force nothing, so the
//! graph holds only *hops*: from a true candidate, by way of a false one, to the next true one.

use std::ops::Range;

use super::literal::Literal;
use crate::bits::Set9;
use crate::board::Board;
use crate::layout::{Candidate, Group, GroupPosition};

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
    fn excluding(self, candidate: Candidate) -> &'static [GroupPosition] {
        &candidate.in_groups()[usize::from(self == Pass::X)..]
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
    /// The candidates at which chains start.
    starts: Vec<Candidate>,
    hops: Vec<Hop>,
    /// For each start, the hops by way of it, and the hops from it.
    by_way_of: [Range<u16>; Candidate::COUNT],
    from: [Range<u16>; Candidate::COUNT],
}

impl Default for Links {
    fn default() -> Links {
        let none = || [const { 0..0 }; _];
        Links { starts: Vec::new(), hops: Vec::new(), by_way_of: none(), from: none() }
    }
}

impl Links {
    pub(super) fn build(&mut self, board: &Board, pass: Pass) {
        let cells = board.cells_of_size(|size| size == 2 || (size > 2 && pass != Pass::Y));
        self.starts.clear();
        self.starts.extend(cells.iter().flat_map(|cell| board.members(Group::cell(cell))));
        self.hops.clear();
        let forcers = self.list_forcings(board, pass);
        self.list_exclusions(&forcers, pass);
    }

    /// Fills `by_way_of`. Returns the members of each group that force something.
    fn list_forcings(&mut self, board: &Board, pass: Pass) -> [Set9; Group::COUNT] {
        let mut forcers = [Set9::EMPTY; Group::COUNT];
        for &via in &self.starts {
            let first = self.hops.len();
            for (to, _) in pass.forced(board, via) {
                if self.hops[first..].iter().all(|hop| hop.to != to) {
                    self.hops.push(Hop { via, to });
                }
            }
            self.by_way_of[via.index()] = first as u16..self.hops.len() as u16;
            if self.hops.len() > first {
                for at in via.in_groups() {
                    forcers[at.group.index()] = forcers[at.group.index()] | at.bit;
                }
            }
        }
        forcers
    }

    /// Fills `from`. A peer in the same box is met there, and not again in its line.
    fn list_exclusions(&mut self, forcers: &[Set9; Group::COUNT], pass: Pass) {
        for &from in &self.starts {
            let first = self.hops.len();
            let boxed = from.in_groups()[1].group;
            for at in pass.excluding(from) {
                for via in at.group.members(forcers[at.group.index()] - at.bit) {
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
        }
    }

    pub(super) fn starts(&self) -> &[Candidate] {
        &self.starts
    }

    pub(super) fn by_way_of(&self, candidate: Candidate) -> &[Hop] {
        self.slice(&self.by_way_of[candidate.index()])
    }

    pub(super) fn from(&self, candidate: Candidate) -> &[Hop] {
        self.slice(&self.from[candidate.index()])
    }

    fn slice(&self, range: &Range<u16>) -> &[Hop] {
        &self.hops[range.start.into()..range.end.into()]
    }
}
