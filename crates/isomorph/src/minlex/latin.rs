//! The first two rows of a grid whose every line has every digit.
//!
//! The first row is `123456789`, so a digit's label is the column that it has there. The second is
//! then found cell by cell: whichever column its digit has in the first row goes as far left as it
//! can. That leaves a choice only at the columns that no earlier digit has fixed.

use std::array::from_fn;
use std::hint::select_unpredictable;
use std::iter;

use super::Row;
use super::lines::{Lines, band_of, members};
use super::prefix::Prefix;

/// Replaces the prefixes with all that give the two least rows, and returns those.
pub(super) fn open(lines: &Lines, prefixes: &mut Vec<Prefix>) -> [Row; 2] {
    let mut search =
        Search { lines, pair: [0; 2], first_row_places: [0; 9], least: [u8::MAX; 9], prefixes };
    search.try_pairs(promising_starts);
    if search.least[..4] > USUAL_START[..] {
        search.prefixes.clear();
        search.try_pairs(|_| 0o777);
    }
    [0x1_2345_6789, search.least.iter().fold(0, |row, &column| row << 4 | Row::from(column + 1))]
}

/// Nearly every grid has a second row that starts with `4571` or less.
const USUAL_START: [u8; 4] = [3, 4, 6, 0];

/// A bit for each place that may start such a row. Call a digit's place in the first row its home.
/// If a stack's digits have their homes in both other stacks, `457` starts with one of the two that
/// go together, and the `1` after it needs that place and its home to have each other's digits. Any
/// other kind of stack starts with less.
fn promising_starts(first_row_places: &[u8; 9]) -> u32 {
    let mut starts = 0;
    for stack in 0..3 {
        let [a, b, c] = from_fn(|at| 1 << (first_row_places[3 * stack + at] / 3));
        let is_split = a | b | c == 0b111 ^ 1 << stack;
        for (at, goes_together) in [b != c, a != c, a != b].into_iter().enumerate() {
            let place = 3 * stack + at;
            let is_swapped =
                usize::from(first_row_places[usize::from(first_row_places[place])]) == place;
            starts |= u32::from(!is_split | goes_together & is_swapped) << place;
        }
    }
    starts
}

struct Search<'a> {
    lines: &'a Lines,
    pair: [usize; 2],
    /// For each place in the second line, the place that its digit has in the first.
    first_row_places: [u8; 9],
    /// The least second row so far, as columns from 0.
    least: [u8; 9],
    prefixes: &'a mut Vec<Prefix>,
}

impl Search<'_> {
    /// Tries each two lines of each band, with the places that `starts` picks as the first column.
    fn try_pairs(&mut self, starts: impl Fn(&[u8; 9]) -> u32) {
        for first in 0..18 {
            let mut home_of = [0; 16];
            (0..9).for_each(|place| home_of[self.lines.digit(first, place)] = place);
            for second in members(band_of(first) & !(1 << first)) {
                self.pair = [first, second];
                self.first_row_places =
                    from_fn(|place| home_of[self.lines.digit(second, place as u8)]);
                self.choose(Columns::EMPTY, 0, members(starts(&self.first_row_places)));
            }
        }
    }

    /// Tries each of some places in the first empty column.
    fn choose(&mut self, columns: Columns, column: usize, places: impl Iterator<Item = usize>) {
        for place in places {
            let mut chosen = columns;
            chosen.column_of(place as u8);
            self.extend(chosen, column);
        }
    }

    /// Goes on from the column `start`. The cells before it are those of the least row.
    #[inline(always)]
    fn extend(&mut self, mut columns: Columns, start: usize) {
        for column in start..9 {
            let Some(place) = columns.place_at(column) else {
                return self.choose(columns, column, columns.choices(column));
            };
            if !self.is_still_least(&mut columns, column, place) {
                return;
            }
        }
        let place = |column| columns.place_at(column).unwrap_or_default();
        let places = [0, 3, 6].map(|first| [place(first), place(first + 1), place(first + 2)]);
        let mut prefix = Prefix::new(self.lines).with_places(places);
        self.pair.iter().for_each(|&line| _ = prefix.take(self.lines, line));
        self.prefixes.push(prefix);
    }

    /// Gives a cell the least label that it can have, and says whether the row is still the least.
    #[inline(always)]
    fn is_still_least(&mut self, columns: &mut Columns, column: usize, place: u8) -> bool {
        let label = columns.column_of(self.first_row_places[usize::from(place)]);
        if label < self.least[column] {
            self.least[column..].fill(u8::MAX);
            self.least[column] = label;
            self.prefixes.clear();
        }
        label == self.least[column]
    }
}

/// Columns that have been given to some of a line's places. Each stack fills from the left, and so
/// do the stacks.
#[derive(Clone, Copy)]
struct Columns {
    /// Four bits for each column: its place plus one, or 0.
    places: u64,
    /// Four bits for each place: its column plus one, or 0.
    columns: u64,
    /// Four bits for each place: the column that it would get next, plus one. It is 0 while its
    /// three have no stack.
    next: u64,
    /// The same for the first empty stack.
    next_stack: u64,
}

impl Columns {
    const EMPTY: Columns = Columns { places: 0, columns: 0, next: 0, next_stack: 1 };

    fn place_at(&self, column: usize) -> Option<u8> {
        (entry(self.places, column as u8) as u8).checked_sub(1)
    }

    /// The places that the first empty column may take.
    fn choices(&self, column: usize) -> impl Iterator<Item = usize> + use<> {
        let next = if column.is_multiple_of(3) { 0 } else { column as u64 + 1 };
        // The lowest of each four bits, if all are 0.
        let zeros = |table: u64| !(table | table >> 1 | table >> 2 | table >> 3) & ONES;
        let mut open = zeros(self.columns | self.next ^ (next * ONES));
        iter::from_fn(move || {
            let place = (open != 0).then(|| open.trailing_zeros() as usize / 4)?;
            open &= open - 1;
            Some(place)
        })
    }

    /// The column of a place. If it has none, it gets the first that it may have.
    #[inline(always)]
    fn column_of(&mut self, place: u8) -> u8 {
        let mut column = entry(self.columns, place);
        if column == 0 {
            let three = THREES[usize::from(place & 15)];
            let opens = self.next & (three * 15) == 0;
            self.next += select_unpredictable(opens, three * self.next_stack, 0);
            self.next_stack += 3 * u64::from(opens);
            column = entry(self.next, place);
            self.next += three;
            self.places |= u64::from(place + 1) << (4 * (column - 1));
            self.columns |= column << (4 * place);
        }
        column as u8 - 1
    }
}

/// A 1 for each place.
const ONES: u64 = 0x1_1111_1111;

/// By place, a 1 for each of its three.
const THREES: [u64; 16] = {
    let (mut table, mut place) = ([0; 16], 0);
    while place < 9 {
        table[place] = 0x111 << (12 * (place / 3));
        place += 1;
    }
    table
};

fn entry(table: u64, index: u8) -> u64 {
    table >> (4 * index) & 15
}
