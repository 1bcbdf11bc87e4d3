//! What surrounds a grid's cells: column headings, row labels, a spreadsheet's empty columns.

use super::{Content, Field, Hints, Row};
use crate::symbols::{SIZES, Symbol};

/// The size of the grid that some rows begin, and the columns on each side that are not of it.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub(super) size: usize,
    /// The cells in most of the rows.
    pub(super) width: usize,
    left: usize,
    right: usize,
    /// Whether it has an empty column at its left, which could be margin instead of one at its right.
    pub(super) may_be_shifted: bool,
}

impl Extent {
    fn bare(size: usize, width: usize) -> Extent {
        Extent { size, width, left: 0, right: 0, may_be_shifted: false }
    }

    #[inline]
    pub(super) fn of(rows: &[Row], hints: Hints) -> Extent {
        let expected = hints.size.unwrap_or(9);
        if rows.iter().all(|row| row.cells.len() == expected) {
            Extent::bare(expected, expected)
        } else {
            Extent::of_unexpected(rows, hints, expected)
        }
    }

    fn of_unexpected(rows: &[Row], hints: Hints, expected: usize) -> Extent {
        let widths = rows.iter().map(|row| row.cells.len());
        let votes = |&width: &usize| (widths.clone().filter(|&w| w == width).count(), width == 9);
        let width = widths.clone().max_by_key(votes).unwrap_or(9);
        let bare = |size| Extent::bare(size, width);
        if width == expected {
            return bare(width);
        }
        let fits =
            |size, left| rows.iter().flat_map(|row| row.symbols().skip(left)).all(|s| s.fits(size));
        let trimmed = |size| Extent::trimmed(rows, width, size);
        let likely = trimmed(expected).filter(|extent| fits(extent.size, extent.left));
        // Rows of 8 that have a 9 in them have all lost a cell.
        let is_whole = hints.is_size(width)
            && (width > 9 || fits(width, 0) || !fits(9, 0) || hints.alphabet.is_some());
        likely
            .or(is_whole.then(|| bare(width)))
            .or_else(|| SIZES.into_iter().rev().filter(|&size| size < width).find_map(trimmed))
            .unwrap_or_else(|| {
                bare(hints.size.filter(|&size| size >= 4).unwrap_or_else(|| nearest(width)).min(25))
            })
    }

    /// The extent with that size, if the columns that are too many are labels or empty.
    fn trimmed(rows: &[Row], width: usize, size: usize) -> Option<Extent> {
        let excess = width.checked_sub(size).filter(|_| size >= 4)?;
        let is_empty = |&column: &usize| {
            let cells = rows.iter().filter_map(|row| row.cells.get(column));
            cells.map(Field::symbol).all(|symbol| symbol == Some(Symbol::Empty))
        };
        let labels =
            usize::from(excess > 0 && is_sequence(rows.iter().filter_map(|row| row.cells.first())));
        let right = (0..width).rev().take(excess - labels).take_while(is_empty).count();
        let left = excess - right;
        let may_be_shifted = right > 0 && is_empty(&left);
        let extent = Extent { size, width, left, right, may_be_shifted };
        (labels..left).all(|column| is_empty(&column)).then_some(extent)
    }

    /// Takes the margins off.
    pub(super) fn crop(self, rows: &mut [Row]) {
        for row in rows {
            if row.cells.len() == self.width {
                row.cells.truncate(self.width - self.right);
            }
            row.cells.drain(..self.left.min(row.cells.len()));
        }
    }
}

fn nearest(width: usize) -> usize {
    if width <= 11 {
        9
    } else {
        SIZES.into_iter().min_by_key(|size| size.abs_diff(width)).unwrap_or(9)
    }
}

/// Whether a row reads `1 2 3 …`, `0 1 2 …` or `A B C …`, perhaps after an empty corner.
pub(super) fn is_heading(row: &Row) -> bool {
    let corner = usize::from(row.cells[0].symbol() == Some(Symbol::Empty));
    is_sequence(row.cells[corner..].iter())
}

/// Whether a heading, or an empty row, stands outside the frame of the row under it.
pub(super) fn stands_outside(first: &Row, second: &Row) -> bool {
    let is_ruled_off = second.is_under_border && !first.is_under_border;
    if first.filler() == Some(Symbol::Empty) {
        return is_ruled_off && first.has_bars();
    }
    let has_corner =
        first.cells[0].symbol() == Some(Symbol::Empty) && is_sequence(second.cells[..1].iter());
    let is_labelled =
        second.is_labelled && !first.is_labelled || second.cells.len() > first.cells.len();
    let is_barred = second.has_bars() && !first.has_bars();
    is_heading(first)
        && (is_ruled_off
            || is_barred
            || is_labelled
            || has_corner && !SIZES[..4].contains(&first.cells.len()))
}

/// The empty rows that follow each row of a range, if it has such spacers throughout.
pub(super) fn spacers<'a>(rows: impl Iterator<Item = &'a Row> + Clone) -> Option<usize> {
    (1..=3).find(|spacers| {
        let period = spacers + 1;
        let is_in_place = |(index, row): (usize, &Row)| {
            (index % period == 0 || row.is_spacer()) && (index == 0 || row.gap == 0)
        };
        let filled = || rows.clone().filter(|row| !row.is_spacer()).count();
        rows.clone().enumerate().all(is_in_place)
            && 2 * filled() > rows.clone().count().div_ceil(period).max(2)
    })
}

/// Whether labels count up from 0, 1 or A. Letters often skip `I`.
fn is_sequence<'a>(labels: impl Iterator<Item = &'a Field>) -> bool {
    const I: u32 = 18;
    let ordinal = |field: &Field| match field.content {
        Content::Symbol(Symbol::Char(c)) => c.to_digit(36),
        Content::Symbol(Symbol::Number(number)) => Some(number.into()),
        Content::Candidates(set) => set.single().map(|digit| digit.get().into()),
        _ => None,
    };
    let mut previous = None;
    labels.map(ordinal).all(|next| match (std::mem::replace(&mut previous, next), next) {
        (None, Some(first)) => matches!(first, 0 | 1 | 10),
        (Some(last), Some(next)) => next == last + 1 || (last + 1, next) == (I, I + 1),
        (_, None) => false,
    })
}
