//! The state of a solve: which candidates are left, seen from each of their four groups.

use std::ops::Index;

use crate::bits::Set9;
use crate::layout::{Candidate, CandidateSet, Cells, Group, Groups, House, positions};

/// Candidates and filled cells. A cell with one candidate is unfilled until a step places it.
#[derive(Clone, Debug)]
pub(crate) struct Board {
    groups: [Set9; Group::COUNT],
    unfilled: [Set9; 27],
    times_placed: [u8; 9],
}

impl Board {
    /// The board of 81 values, with 0 for a blank. `None` if two of them clash.
    pub(crate) fn new(values: &[u8]) -> Option<Board> {
        let mut board =
            Board { groups: [Set9::ALL; _], unfilled: [Set9::ALL; _], times_placed: [0; _] };
        for (cell, &value) in values.iter().enumerate().filter(|&(_, &value)| value != 0) {
            let digit = usize::from(value - 1);
            if !board.digits(cell).contains(digit) {
                return None;
            }
            board.place(Candidate::new(cell, digit));
        }
        Some(board)
    }

    pub(crate) fn place(&mut self, candidate: Candidate) {
        for at in candidate.in_groups() {
            at.group.members(self[at.group]).for_each(|member| self.remove(member));
        }
        let cell = candidate.cell();
        for (house, position) in House::of(cell).into_iter().zip(positions(cell)) {
            self.unfilled[house.index()] = self.unfilled(house) - Set9::only(position);
        }
        self.times_placed[candidate.digit()] += 1;
    }

    #[inline]
    pub(crate) fn remove(&mut self, candidate: Candidate) {
        for at in candidate.in_groups() {
            let members = &mut self.groups[at.group.index()];
            *members = *members - at.bit;
        }
    }

    pub(crate) fn is_full(&self) -> bool {
        self.times_placed == [9; 9]
    }

    /// What is left of each group, in the order of the groups.
    pub(crate) fn groups(&self) -> &[Set9; Group::COUNT] {
        &self.groups
    }

    pub(crate) fn groups_of_two(&self) -> impl Iterator<Item = Group> + use<> {
        let mut words = [0; _];
        for (word, groups) in words.iter_mut().zip(self.groups.chunks(64)) {
            *word =
                groups.iter().rfold(0, |word, members| word << 1 | u64::from(members.len() == 2));
        }
        Groups::from_words(words).iter().map(Group::from_index)
    }

    pub(crate) fn candidates(&self) -> CandidateSet {
        CandidateSet::of_cells(&self.groups)
    }

    /// The candidates of a cell.
    pub(crate) fn digits(&self, cell: usize) -> Set9 {
        self[Group::cell(cell)]
    }

    /// The positions of a digit in a house.
    pub(crate) fn places(&self, house: House, digit: usize) -> Set9 {
        self[Group::places(house, digit)]
    }

    pub(crate) fn unfilled(&self, house: House) -> Set9 {
        self.unfilled[house.index()]
    }

    pub(crate) fn times_placed(&self, digit: usize) -> usize {
        self.times_placed[digit].into()
    }

    pub(crate) fn members(&self, group: Group) -> impl Iterator<Item = Candidate> + Clone + use<> {
        group.members(self[group])
    }

    /// Those of `digits` that a cell has.
    pub(crate) fn among(&self, cell: usize, digits: Set9) -> impl Iterator<Item = Candidate> {
        Group::cell(cell).members(self.digits(cell) & digits)
    }

    /// The candidates for a digit in `cells`.
    pub(crate) fn within(&self, cells: Cells, digit: usize) -> impl Iterator<Item = Candidate> {
        cells.iter().flat_map(move |cell| self.among(cell, Set9::only(digit)))
    }

    pub(crate) fn cells_with(&self, digit: usize) -> Cells {
        let row = |row| u128::from(self.places(House::row(row), digit).bits()) << (9 * row);
        Cells::from_u128((0..9).fold(0, |bits, index| bits | row(index)))
    }

    /// The cells whose number of candidates passes a test.
    pub(crate) fn cells_of_size(&self, test: impl Fn(usize) -> bool) -> Cells {
        let word = |cells: &[Set9]| {
            cells.iter().rfold(0, |word, digits| word << 1 | u64::from(test(digits.len())))
        };
        Cells::from_words([word(&self.groups[..64]), word(&self.groups[64..81])])
    }
}

#[cfg(test)]
impl Board {
    /// A blank board, narrowed by words such as `r1c2=35` (the cell has only these digits) and
    /// `4:r1=137` (row 1 has its 4 only at these positions; likewise `c1` and `b1`).
    pub(crate) fn sketch(words: &str) -> Board {
        let mut board = Board::new(&[0; 81]).unwrap();
        for word in words.split_whitespace() {
            let (name, kept) = word.split_once('=').unwrap();
            let index = |byte: u8| usize::from(byte - b'1');
            let group = match *name.as_bytes() {
                [b'r', row, b'c', column] => Group::cell(9 * index(row) + index(column)),
                [digit, b':', b'r', row] => Group::places(House::row(index(row)), index(digit)),
                [digit, b':', b'c', at] => Group::places(House::column(index(at)), index(digit)),
                [digit, b':', b'b', at] => Group::places(House::boxed(index(at)), index(digit)),
                _ => panic!("{word}"),
            };
            let dropped = kept.bytes().fold(Set9::ALL, |all, byte| all - Set9::only(index(byte)));
            group.members(dropped).for_each(|member| board.remove(member));
        }
        board
    }
}

impl Index<Group> for Board {
    type Output = Set9;

    fn index(&self, group: Group) -> &Set9 {
        &self.groups[group.index()]
    }
}
