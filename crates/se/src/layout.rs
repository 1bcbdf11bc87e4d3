//! The fixed structure of the grid, numbered in the orders that the scale prescribes.
//!
//! Cells (0 to 80), digits and positions in a house (both 0 to 8) are plain numbers.

use std::ops::BitOr;

use crate::bits::{Bits, Set9, table};

pub(crate) type Cells = Bits<2>;

/// A box, a column or a row, numbered in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct House(u8);

impl House {
    pub(crate) const fn boxed(index: usize) -> House {
        House(index as u8)
    }

    pub(crate) const fn column(index: usize) -> House {
        House(9 + index as u8)
    }

    pub(crate) const fn row(index: usize) -> House {
        House(18 + index as u8)
    }

    /// Boxes, columns, rows: the order of nearly every rule.
    pub(crate) fn all() -> impl Iterator<Item = House> {
        (0..27).map(House)
    }

    /// The box, the row and the column of a cell.
    pub(crate) const fn of(cell: usize) -> [House; 3] {
        let (row, column) = (cell / 9, cell % 9);
        [House::boxed(row / 3 * 3 + column / 3), House::row(row), House::column(column)]
    }

    /// Those of a cell's houses that hold all of `cells`.
    pub(crate) fn around(cell: usize, cells: Cells) -> impl Iterator<Item = House> + Clone {
        House::of(cell).into_iter().filter(move |house| (cells - house.cells()).is_empty())
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn is_box(self) -> bool {
        self.0 < 9
    }

    pub(crate) const fn cell(self, position: usize) -> usize {
        static CELLS: [[u8; 9]; 27] = table!(|house| table!(|position| match house {
            0..9 => house / 3 * 27 + house % 3 * 3 + position / 3 * 9 + position % 3,
            9..18 => house - 9 + 9 * position,
            _ => 9 * (house - 18) + position,
        } as u8));
        CELLS[self.index()][position] as usize
    }

    pub(crate) fn cells(self) -> Cells {
        static CELLS: [Cells; 27] = table!(|house| {
            let (mut cells, mut position) = (Cells::EMPTY, 0);
            while position < 9 {
                cells.insert(House(house as u8).cell(position));
                position += 1;
            }
            cells
        });
        CELLS[self.index()]
    }
}

/// The positions of a cell in its box, its row and its column.
pub(crate) const fn positions(cell: usize) -> [usize; 3] {
    let (row, column) = (cell / 9, cell % 9);
    [row % 3 * 3 + column % 3, column, row]
}

/// The peers of a cell in their order: its box, the rest of its row, the rest of its column.
pub(crate) fn peer_order(cell: usize) -> impl Iterator<Item = usize> + Clone {
    PEERS[cell].0.iter().map(|&peer| peer.into())
}

pub(crate) fn peers(cell: usize) -> Cells {
    PEERS[cell].1
}

/// The cells that see all of `cells`.
pub(crate) fn common_peers(cells: Cells) -> Cells {
    cells.iter().map(peers).reduce(|common, peers| common & peers).unwrap_or(Cells::EMPTY)
}

static PEERS: [([u8; 20], Cells); 81] = table!(|cell| {
    let (mut order, mut set, mut count, mut index) = ([0; 20], Cells::EMPTY, 0, 0);
    while index < 27 {
        let peer = House::of(cell)[index / 9].cell(index % 9);
        if peer != cell && !set.contains(peer) {
            order[count] = peer as u8;
            set.insert(peer);
            count += 1;
        }
        index += 1;
    }
    (order, set)
});

/// A digit in a cell. Candidates are ordered by cell, then digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Candidate(u16);

impl Candidate {
    pub(crate) const COUNT: usize = 729;

    pub(crate) const fn new(cell: usize, digit: usize) -> Candidate {
        Candidate::from_index(9 * cell + digit)
    }

    pub(crate) const fn from_index(index: usize) -> Candidate {
        Candidate(index as u16)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn cell(self) -> usize {
        self.index() / 9
    }

    pub(crate) const fn digit(self) -> usize {
        self.index() % 9
    }

    /// Its position in each of its four groups: cell, box, row, column.
    pub(crate) fn in_groups(self) -> &'static [GroupPosition; 4] {
        static SEATS: [[GroupPosition; 4]; Candidate::COUNT] = table!(|index| {
            let (cell, digit) = (index / 9, index % 9);
            table!(|kind| match kind {
                0 => GroupPosition { group: Group::cell(cell), bit: Set9::only(digit) },
                _ => GroupPosition {
                    group: Group::places(House::of(cell)[kind - 1], digit),
                    bit: Set9::only(positions(cell)[kind - 1]),
                },
            })
        });
        &SEATS[self.index()]
    }

    /// The other members of its groups.
    pub(crate) fn rivals(self) -> &'static CandidateSet {
        static RIVALS: [CandidateSet; Candidate::COUNT] = table!(|index| {
            let (cell, digit) = (index / 9, index % 9);
            let (mut rivals, mut count) = (Bits::EMPTY, 0);
            while count < 28 {
                rivals.insert(match count {
                    0..20 => Candidate::new(PEERS[cell].0[count] as usize, digit).index(),
                    _ => Candidate::new(cell, (digit + count - 19) % 9).index(),
                });
                count += 1;
            }
            CandidateSet(rivals)
        });
        &RIVALS[self.index()]
    }

    /// The first group that holds both candidates.
    pub(crate) fn shared_group(self, other: Candidate) -> Option<Group> {
        let mut in_groups = self.in_groups().iter().zip(other.in_groups());
        in_groups.find(|(own, other)| own.group == other.group).map(|(own, _)| own.group)
    }
}

/// Nine candidates of which exactly one is true: those of a cell, or of a digit in a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Group(u16);

impl Group {
    pub(crate) const COUNT: usize = 324;

    pub(crate) const fn cell(cell: usize) -> Group {
        Group(cell as u16)
    }

    pub(crate) const fn places(house: House, digit: usize) -> Group {
        Group((81 + 9 * house.index() + digit) as u16)
    }

    pub(crate) const fn from_index(index: usize) -> Group {
        Group(index as u16)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn is_cell(self) -> bool {
        self.0 < 81
    }

    /// The member with this digit, or at this position.
    pub(crate) fn member(self, number: usize) -> Candidate {
        static MEMBERS: [[Candidate; 9]; Group::COUNT] =
            table!(|group| table!(|number| match group.checked_sub(81) {
                None => Candidate::new(group, number),
                Some(rest) => Candidate::new(House((rest / 9) as u8).cell(number), rest % 9),
            }));
        MEMBERS[self.index()][number]
    }

    pub(crate) fn members(self, numbers: Set9) -> impl Iterator<Item = Candidate> + Clone {
        numbers.iter().map(move |number| self.member(number))
    }
}

/// A set of groups, by their indices.
pub(crate) type Groups = Bits<{ Group::COUNT.div_ceil(64) }>;

/// One of a candidate's groups, and its position there.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GroupPosition {
    pub(crate) group: Group,
    pub(crate) bit: Set9,
}

/// A set of candidates. It iterates in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CandidateSet(Bits<{ Candidate::COUNT.div_ceil(64) }>);

impl CandidateSet {
    pub(crate) const EMPTY: CandidateSet = CandidateSet(Bits::EMPTY);

    /// The set with these digits in each cell.
    pub(crate) fn of_cells(digits: &[Set9]) -> CandidateSet {
        let mut words = [0; Candidate::COUNT.div_ceil(64)];
        for (cell, digits) in digits[..81].iter().enumerate() {
            let (word, bits) = (9 * cell / 64, u128::from(digits.bits()) << (9 * cell % 64));
            words[word] |= bits as u64;
            if let Some(next) = words.get_mut(word + 1) {
                *next |= (bits >> 64) as u64;
            }
        }
        CandidateSet(Bits::from_words(words))
    }

    pub(crate) fn contains(&self, candidate: Candidate) -> bool {
        self.0.contains(candidate.index())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = Candidate> + Clone + use<> {
        self.0.iter().map(Candidate::from_index)
    }
}

impl FromIterator<Candidate> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> CandidateSet {
        CandidateSet(candidates.into_iter().map(Candidate::index).collect())
    }
}

impl BitOr for CandidateSet {
    type Output = CandidateSet;

    fn bitor(self, other: CandidateSet) -> CandidateSet {
        CandidateSet(self.0 | other.0)
    }
}
