//! Naked sets, hidden sets and fish, which are one pattern seen in different planes.
//!
//! A plane is a square of 81 candidates in which every line and every crossing is a group. If `n`
//! lines have all their candidates in `n` crossings, the other lines lose those crossings.

use std::array::from_fn;

use super::subsets::Subsets;
use crate::bits::Set9;
use crate::board::Board;
use crate::changes::Changes;
use crate::layout::{Candidate, Group, House};
use crate::{Rule, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    Naked,
    Hidden,
    Fish,
}

/// A plane, named after its lines.
#[derive(Clone, Copy)]
enum Plane {
    Cells(House),
    Digits(House),
    Columns { digit: usize },
    Rows { digit: usize },
}

impl Plane {
    #[inline]
    fn line(self, index: usize) -> Group {
        match self {
            Plane::Cells(house) => Group::cell(house.cell(index)),
            Plane::Digits(house) => Group::places(house, index),
            Plane::Columns { digit } => Group::places(House::column(index), digit),
            Plane::Rows { digit } => Group::places(House::row(index), digit),
        }
    }

    /// Visits the sets of one size that remove something, in colex order.
    #[inline(always)]
    fn find<T>(
        self,
        board: &Board,
        size: usize,
        mut visit: impl FnMut(LockedSet) -> Option<T>,
    ) -> Option<T> {
        let sets: [Set9; 9] = from_fn(|index| board[self.line(index)]);
        let eligible = Set9::such_that(|index| (2..=size).contains(&sets[index].len()));
        Subsets { sets, largest_union: size }.choose(size, eligible, |lines, crossings| {
            let removes = (Set9::ALL - lines).iter().any(|i| !(sets[i] & crossings).is_empty());
            let set = LockedSet { plane: self, lines, crossings };
            if removes && crossings.len() == size { visit(set) } else { None }
        })
    }
}

#[derive(Clone, Copy)]
pub(crate) struct LockedSet {
    plane: Plane,
    lines: Set9,
    crossings: Set9,
}

impl LockedSet {
    pub(crate) fn removals(self, board: &Board) -> impl Iterator<Item = Candidate> {
        self.block(board, Set9::ALL - self.lines, self.crossings)
    }

    /// The candidates of an earlier board that had to go for the pattern to appear, line by line.
    pub(crate) fn premises(self, earlier: &Board) -> impl Iterator<Item = Candidate> {
        self.block(earlier, self.lines, Set9::ALL - self.crossings)
    }

    fn block(self, board: &Board, lines: Set9, crossings: Set9) -> impl Iterator<Item = Candidate> {
        let lines = lines.iter().map(move |index| self.plane.line(index));
        lines.flat_map(move |line| line.members(board[line] & crossings))
    }
}

pub(crate) fn first(
    board: &Board,
    changes: Changes,
    rule: Rule,
    family: Family,
    size: usize,
) -> Option<Step> {
    find(board, changes, family, size, |set| Step::remove(rule, set.removals(board)))
}

/// A hidden set that would leave a hidden single in its own house. The step places the single and
/// forgets the removals.
pub(crate) fn direct(board: &Board, changes: Changes, rule: Rule, size: usize) -> Option<Step> {
    changes.houses().filter(|&house| board.unfilled(house).len() > size).find_map(|house| {
        Plane::Digits(house).find(board, size, |set| {
            (Set9::ALL - set.lines).iter().find_map(|digit| {
                let group = Group::places(house, digit);
                let rest = board[group] - set.crossings;
                (rest.is_single() && rest != board[group])
                    .then(|| Step::place(rule, group.member(rest.first())))
            })
        })
    })
}

/// Visits the sets of a family that remove something. A set is passed over if its complement is
/// smaller, and a hidden one also if its complement has the same size.
pub(crate) fn find<T>(
    board: &Board,
    changes: Changes,
    family: Family,
    size: usize,
    mut visit: impl FnMut(LockedSet) -> Option<T>,
) -> Option<T> {
    let houses =
        |least| changes.houses().filter(move |&house| board.unfilled(house).len() >= least);
    match family {
        Family::Naked => {
            houses(2 * size).find_map(|house| Plane::Cells(house).find(board, size, &mut visit))
        }
        Family::Hidden => houses(2 * size + 1)
            .find_map(|house| Plane::Digits(house).find(board, size, &mut visit)),
        Family::Fish => fish(board, changes.digits, size, |digit| Plane::Columns { digit })
            .find_map(&mut visit)
            .or_else(|| {
                fish(board, changes.digits, size, |digit| Plane::Rows { digit }).find_map(visit)
            }),
    }
}

/// Fish go by their lines first, and only then by digit.
fn fish(
    board: &Board,
    digits: Set9,
    size: usize,
    plane: impl Fn(usize) -> Plane,
) -> impl Iterator<Item = LockedSet> {
    let mut found = Vec::new();
    for digit in digits.iter().filter(|&digit| board.times_placed(digit) + 2 * size <= 9) {
        plane(digit).find(board, size, |set| {
            found.push(set);
            None::<()>
        });
    }
    found.sort_by_key(|set| set.lines);
    found.into_iter()
}
