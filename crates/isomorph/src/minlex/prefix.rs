//! One way to get the first rows of an isomorph.

use super::Row;
use super::lines::{EVERY_LINE, LineSet, Lines, band_of, members, parallels_of};
use super::ties::MiniRow;

/// The label of a digit that no row has shown yet. Whichever it gets is above those in use.
const NEW: u8 = 15;

/// For each column, stack by stack, the place in a line from which it comes.
pub(super) type Places = [[u8; 3]; 3];

#[derive(Clone, Copy)]
pub(super) struct Prefix {
    pub(super) places: Places,
    /// By digit. A blank is 0, and stays so.
    labels: [u8; 16],
    last_label: u8,
    /// The lines that are yet to be taken.
    waiting: LineSet,
    /// Those that go before any other: the band of the last line that was taken.
    first: LineSet,
}

impl Prefix {
    /// The prefix with no row yet.
    pub(super) fn new(lines: &Lines) -> Prefix {
        let mut labels = [NEW; 16];
        labels[0] = 0;
        let places = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        Prefix { places, labels, last_label: 0, waiting: EVERY_LINE, first: lines.first_lines }
    }

    pub(super) fn with_places(self, places: Places) -> Prefix {
        Prefix { places, ..self }
    }

    /// The label of a blank and of each digit. Digits that are never given get those left over.
    pub(super) fn every_label(&self) -> [u8; 10] {
        let mut last = self.last_label;
        std::array::from_fn(|digit| {
            last += u8::from(self.labels[digit] == NEW);
            last.min(self.labels[digit])
        })
    }

    /// The rest of the band, or if that is done, any line that is left.
    pub(super) fn next_lines(&self, lines: &Lines) -> impl Iterator<Item = usize> {
        let first = self.waiting & self.first;
        let open = if first == 0 { self.waiting } else { first };
        members(open).filter(|&line| lines.may_come_next(line, self.waiting))
    }

    /// A line's labels as they stand.
    #[inline(always)]
    pub(super) fn read(&self, lines: &Lines, line: usize) -> [MiniRow; 3] {
        let label = |place| MiniRow::from(self.labels[lines.digit(line, place)]);
        let stack = |[a, b, c]: [u8; 3]| label(a) << 8 | label(b) << 4 | label(c);
        [stack(self.places[0]), stack(self.places[1]), stack(self.places[2])]
    }

    /// Makes a line the next row, and labels its new digits.
    #[inline(always)]
    pub(super) fn take(&mut self, lines: &Lines, line: usize) -> Row {
        self.waiting &= parallels_of(line) & !(1 << line);
        self.first = band_of(line);
        let mut row = 0;
        for &place in self.places.as_flattened() {
            let label = &mut self.labels[lines.digit(line, place)];
            self.last_label += u8::from(*label == NEW);
            *label = self.last_label.min(*label);
            row = row << 4 | Row::from(*label);
        }
        row
    }
}
