//! The first two rows of a grid whose every line has every digit.
//!
//! The first row is `123456789`, so a digit's label is the column that it has there. The second is
//! then found cell by cell: whichever column its digit has in the first row goes as far left as it
//! can. That leaves a choice only at the columns that no digit has pulled in.

use std::array::from_fn;

use super::Row;
use super::layout::Layout;
use super::lines::{Lines, band_of, members};

/// Replaces the layouts with all that give the two least rows, and returns those.
pub(super) fn open(lines: &Lines, layouts: &mut Vec<Layout>) -> [Row; 2] {
    let mut search = Search { lines, pair: [0; 2], homes: [0; 9], least: [u8::MAX; 9], layouts };
    search.try_pairs(promising_starts);
    if search.least[..4] > USUAL_START[..] {
        search.layouts.clear();
        search.try_pairs(|_| 0o777);
    }
    [0x1_2345_6789, search.least.iter().fold(0, |row, &column| row << 4 | Row::from(column + 1))]
}

/// Nearly every grid has a second row that starts with `4571` or less.
const USUAL_START: [u8; 4] = [3, 4, 6, 0];

/// A bit for each place that may start such a row. `457` takes a stack whose digits have their homes
/// in both other stacks, and the `1` after it two places that have each other's digits. Any other
/// kind of stack starts with less.
fn promising_starts(homes: &[u8; 9]) -> u32 {
    let of_stack = |stack: usize| {
        let reached = (0..3).fold(0, |stacks, at| stacks | 1 << (homes[3 * stack + at] / 3));
        u32::from(reached != 0b111 ^ 1 << stack) * (0b111 << (3 * stack))
    };
    let is_swapped = |place: usize| usize::from(homes[usize::from(homes[place])]) == place;
    let swapped = (0..9).fold(0, |places, place| places | u32::from(is_swapped(place)) << place);
    swapped | of_stack(0) | of_stack(1) | of_stack(2)
}

struct Search<'a> {
    lines: &'a Lines,
    pair: [usize; 2],
    /// For each place in the second line, the place that its digit has in the first.
    homes: [u8; 9],
    /// The least second row so far, as columns from 0.
    least: [u8; 9],
    layouts: &'a mut Vec<Layout>,
}

impl Search<'_> {
    /// Tries each two lines of each band, with the places that `starts` picks as the first column.
    fn try_pairs(&mut self, starts: impl Fn(&[u8; 9]) -> u32) {
        for first in 0..18 {
            let mut home_of = [0; 16];
            (0..9).for_each(|place| home_of[self.lines.digit(first, place)] = place);
            for second in members(band_of(first) & !(1 << first)) {
                self.pair = [first, second];
                self.homes = from_fn(|place| home_of[self.lines.digit(second, place as u8)]);
                self.choose(Columns::EMPTY, 0, starts(&self.homes));
            }
        }
    }

    /// Tries each of some places in the first empty column.
    fn choose(&mut self, columns: Columns, column: usize, places: u32) {
        for place in members(places) {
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
            if !self.keeps_up(&mut columns, column, place) {
                return;
            }
        }
        let place = |column| columns.place_at(column).unwrap_or_default();
        let places = [0, 3, 6].map(|first| [place(first), place(first + 1), place(first + 2)]);
        let mut layout = Layout::new(self.lines).with_places(places);
        self.pair.iter().for_each(|&line| _ = layout.take(self.lines, line));
        self.layouts.push(layout);
    }

    /// Gives a cell the least label that it can have, and says whether the row is still the least.
    #[inline(always)]
    fn keeps_up(&mut self, columns: &mut Columns, column: usize, place: u8) -> bool {
        let label = columns.column_of(self.homes[usize::from(place)]);
        if label < self.least[column] {
            self.least[column..].fill(u8::MAX);
            self.least[column] = label;
            self.layouts.clear();
        }
        label == self.least[column]
    }
}

/// Columns that have been given to some of a line's places. Each stack fills from the left, and so
/// do the stacks. The tables have four bits an entry.
#[derive(Clone, Copy)]
struct Columns {
    /// By column, or `NONE`.
    places: u64,
    /// By place, or `NONE`.
    columns: u64,
    /// For each three places, the column that the next of them gets, or `NONE`.
    next: u16,
    /// The first column of the first empty stack.
    next_stack: u8,
    /// A bit for each place that has no column.
    free: u16,
}

const NONE: u8 = 15;

impl Columns {
    const EMPTY: Columns =
        Columns { places: !0, columns: !0, next: !0, next_stack: 0, free: 0o777 };

    fn place_at(&self, column: usize) -> Option<u8> {
        Some(entry(self.places, column as u8)).filter(|&place| place != NONE)
    }

    /// A bit for each place that the first empty column may take.
    fn choices(&self, column: usize) -> u32 {
        let free = u32::from(self.free);
        match self.place_at(column - column % 3) {
            Some(neighbour) => free & band_of(neighbour.into()),
            None => (free & free >> 1 & free >> 2 & 0o111) * 0b111,
        }
    }

    /// The column of a place. If it has none, it gets the first that it may have.
    #[inline(always)]
    fn column_of(&mut self, place: u8) -> u8 {
        let mut column = entry(self.columns, place);
        if column == NONE {
            let stack = place / 3;
            column = entry(self.next.into(), stack);
            if column == NONE {
                column = self.next_stack;
                self.next_stack += 3;
            }
            self.next = with_entry(self.next.into(), stack, column + 1) as u16;
            self.places = with_entry(self.places, column, place);
            self.columns = with_entry(self.columns, place, column);
            self.free &= !(1 << place);
        }
        column
    }
}

fn entry(table: u64, index: u8) -> u8 {
    (table >> (4 * index)) as u8 & 15
}

fn with_entry(table: u64, index: u8, value: u8) -> u64 {
    table & !(15 << (4 * index)) | u64::from(value) << (4 * index)
}
