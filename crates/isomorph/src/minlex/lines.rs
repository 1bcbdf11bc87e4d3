//! A grid as the 18 lines that can become its rows.

/// Lines 0 to 8 are the rows, and 9 to 17 the columns. A stack is called a band here too.
///
/// Equal lines of a band are *twins*, and so are bands with the same lines. To swap twins changes
/// nothing, so they are kept in their order, and the other orders are only counted.
pub(super) struct Lines {
    /// Padded, so that any four bits are a place.
    cells: [[u8; 16]; 18],
    /// For each line, those that must come before it.
    earlier_twins: [LineSet; 18],
    pub(super) twin_orders: u32,
    /// The lines that may give the first row.
    pub(super) first_lines: LineSet,
    /// Some line has a digit twice.
    pub(super) repeat_digits: bool,
    /// Every line has every digit.
    pub(super) are_latin: bool,
}

/// A bit for each line.
pub(super) type LineSet = u32;

pub(super) const EVERY_LINE: LineSet = (1 << 18) - 1;

/// Counts of a line's clues: four bits for each digit, and above those two for each three places.
type ClueCounts = u64;

const EVERY_DIGIT: ClueCounts = 0x3f << 36 | 0x1_1111_1111;
const REPEATS: ClueCounts = 0xe_eeee_eeee;

/// What a cell adds to those counts, by its third of the line and its value.
const CELL_COUNTS: [[ClueCounts; 16]; 3] = {
    let (mut table, mut index) = ([[0; 16]; 3], 0);
    while index < 27 {
        let (third, digit) = (index / 9, index % 9);
        table[third][digit + 1] = 1 << (4 * digit) | 1 << (36 + 2 * third);
        index += 1;
    }
    table
};

impl Lines {
    pub(super) fn new(values: &[u8; 81]) -> Lines {
        let (mut cells, mut tallies) = ([[0; 16]; 18], [0; 18]);
        for (row, values) in values.as_chunks::<9>().0.iter().enumerate() {
            cells[row][..9].copy_from_slice(values);
            for (column, &value) in values.iter().enumerate() {
                cells[9 + column][row] = value;
                tallies[row] += CELL_COUNTS[column / 3][usize::from(value & 15)];
                tallies[9 + column] += CELL_COUNTS[row / 3][usize::from(value & 15)];
            }
        }
        let repeat_digits = tallies.iter().fold(0, |all, tally| all | tally) & REPEATS != 0;
        let mut lines = Lines {
            cells,
            earlier_twins: [0; 18],
            twin_orders: 1,
            first_lines: if repeat_digits { EVERY_LINE } else { emptiest(&tallies) },
            repeat_digits,
            are_latin: tallies.iter().all(|&tally| tally == EVERY_DIGIT),
        };
        // Twins are blank, or else they repeat a digit in a line that crosses them.
        if lines.repeat_digits || tallies.iter().filter(|&&tally| tally == 0).count() > 1 {
            lines.find_twins();
        }
        lines
    }

    /// The digit at a place in a line, or 0.
    #[inline(always)]
    pub(super) fn digit(&self, line: usize, place: u8) -> usize {
        usize::from(self.cells[line][usize::from(place & 15)] & 15)
    }

    /// Whether no twin that must come before `line` is among those `waiting`.
    pub(super) fn may_come_next(&self, line: usize, waiting: LineSet) -> bool {
        self.earlier_twins[line] & waiting == 0
    }

    /// Whether the lines that cross `line` keep their twins in order, if they are put in this one.
    pub(super) fn keeps_twins(&self, line: usize, places: &[u8]) -> bool {
        let (first, mut waiting) = (if line < 9 { 9 } else { 0 }, LineSet::MAX);
        places.iter().map(|&place| first + usize::from(place)).all(|crossing| {
            waiting &= !(1 << crossing);
            self.may_come_next(crossing, waiting)
        })
    }

    fn find_twins(&mut self) {
        let (cells, mut contents) = (self.cells.map(u128::from_le_bytes), [[0; 3]; 6]);
        for (band, &[a, b, c]) in cells.as_chunks().0.iter().enumerate() {
            let (least, most) = (a.min(b).min(c), a.max(b).max(c));
            contents[band] = [least, a ^ b ^ c ^ least ^ most, most];
        }
        for (band, content) in contents.iter().enumerate() {
            let twins = (band - band % 3..band).filter(|&elder| contents[elder] == *content);
            let elder_bands: LineSet = twins.clone().map(|elder| 0b111 << (3 * elder)).sum();
            self.twin_orders *= 1 + twins.count() as u32;
            for line in 3 * band..3 * band + 3 {
                let twins = (3 * band..line).filter(|&elder| cells[elder] == cells[line]);
                self.earlier_twins[line] =
                    twins.clone().fold(elder_bands, |set, elder| set | 1 << elder);
                self.twin_orders *= 1 + twins.count() as u32;
            }
        }
    }
}

/// The lines with the fewest clues in their emptiest third, then in the next, and then in the last.
fn emptiest(tallies: &[ClueCounts; 18]) -> LineSet {
    let mut ranks = [0; 18];
    for (rank, tally) in ranks.iter_mut().zip(tallies) {
        // An emptier third outweighs any number of fuller ones.
        let weight = |third: u32| 0x40_u8 >> (2 * (tally >> (36 + 2 * third) & 3));
        *rank = weight(0) + weight(1) + weight(2);
    }
    let best = ranks.iter().fold(0, |best, &rank| rank.max(best));
    ranks.iter().rfold(0, |set, &rank| set << 1 | LineSet::from(rank == best))
}

/// The three lines of the band that has `line`.
pub(super) fn band_of(line: usize) -> LineSet {
    0b111 << (line - line % 3)
}

/// The rows, or the columns: whichever has `line`.
pub(super) fn parallels_of(line: usize) -> LineSet {
    if line < 9 { 0o777 } else { 0o777 << 9 }
}

pub(super) fn members(mut set: LineSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let line = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(line)
    })
}
