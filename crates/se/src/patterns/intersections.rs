//! Pointing and claiming: a digit of one house, the base, lies wholly in another, the cover, and so
//! leaves the rest of the cover. All nine digits are tried at once.

use std::array::from_fn;

use crate::bits::{Set9, table};
use crate::board::Board;
use crate::layout::{Candidate, Group, House};
use crate::{Rule, Step};

pub(crate) struct Intersection {
    base: House,
    cover: House,
    digit: usize,
}

impl Intersection {
    pub(crate) fn removals(&self, board: &Board) -> impl Iterator<Item = Candidate> + use<> {
        outside(board, self.cover, self.base, self.digit)
    }

    /// The candidates of an earlier board that had to go for the pattern to appear.
    pub(crate) fn premises(&self, earlier: &Board) -> impl Iterator<Item = Candidate> + use<> {
        outside(earlier, self.base, self.cover, self.digit)
    }
}

/// The candidates for a digit that are in `house` but not in `other`.
fn outside(
    board: &Board,
    house: House,
    other: House,
    digit: usize,
) -> impl Iterator<Item = Candidate> + use<> {
    let other = other.cells();
    board.members(Group::places(house, digit)).filter(move |place| !other.contains(place.cell()))
}

pub(crate) fn first(board: &Board) -> Option<Step> {
    find(board, |found| {
        let rule = if found.base.is_box() { Rule::Pointing } else { Rule::Claiming };
        Step::remove(rule, found.removals(board))
    })
}

/// An intersection that would leave a hidden single in a house parallel to its base. The step
/// places the single and forgets the removals.
pub(crate) fn direct(board: &Board) -> Option<Step> {
    find(board, |Intersection { base, cover, digit }| {
        let rule = if base.is_box() { Rule::DirectPointing } else { Rule::DirectClaiming };
        let parallel = House::all().skip(base.index() / 9 * 9).take(9);
        parallel.filter(|&house| house != base).find_map(|house| {
            let mut rest = outside(board, house, cover, digit);
            let single = rest.next()?;
            (rest.next().is_none() && board.places(house, digit).len() >= 2)
                .then(|| Step::place(rule, single))
        })
    })
}

/// Visits the intersections that remove something: pointing before claiming, columns before rows,
/// then by base, cover and digit.
pub(crate) fn find<T>(
    board: &Board,
    mut visit: impl FnMut(Intersection) -> Option<T>,
) -> Option<T> {
    let digits: [Set9; 54] = from_fn(|segment| {
        let [a, b, c] = SEGMENTS[segment].map(|cell| board.digits(cell.into()));
        a | b | c
    });
    let union = |[a, b]: [u8; 2]| digits[usize::from(a)] | digits[usize::from(b)];
    MEETINGS.iter().find_map(|&Crossing { base, cover, shared, base_rest, cover_rest }| {
        let confined = (digits[usize::from(shared)] & union(cover_rest)) - union(base_rest);
        let mut confined = confined.iter().filter(|&digit| board.places(base, digit).len() >= 2);
        confined.find_map(|digit| visit(Intersection { base, cover, digit }))
    })
}

/// The cells of each third of each column, then of each row.
static SEGMENTS: [[u8; 3]; 54] =
    table!(|segment| table!(|offset| line(segment / 3).cell(segment % 3 * 3 + offset) as u8));

const fn line(index: usize) -> House {
    if index < 9 { House::column(index) } else { House::row(index - 9) }
}

/// A base and a cover, cut into [`SEGMENTS`].
#[derive(Clone, Copy)]
struct Crossing {
    base: House,
    cover: House,
    shared: u8,
    base_rest: [u8; 2],
    cover_rest: [u8; 2],
}

static MEETINGS: [Crossing; 108] = table!(|index| {
    let (kind, base, cover) = (index / 27, index % 27 / 3, index % 3);
    let (across, third) = match kind {
        0 => (base % 3 * 3 + cover, base / 3),
        1 => (9 + base / 3 * 3 + cover, base % 3),
        2 => (base, cover),
        _ => (9 + base, cover),
    };
    let (line, shared) = (line(across), (3 * across + third) as u8);
    let boxed = House::of(line.cell(3 * third))[0];
    let box_rest = table!(|i| (3 * (across / 3 * 3 + (across + 1 + i) % 3) + third) as u8);
    let line_rest = table!(|i| (3 * across + (third + 1 + i) % 3) as u8);
    if kind < 2 {
        Crossing { base: boxed, cover: line, shared, base_rest: box_rest, cover_rest: line_rest }
    } else {
        Crossing { base: line, cover: boxed, shared, base_rest: line_rest, cover_rest: box_rest }
    }
});
