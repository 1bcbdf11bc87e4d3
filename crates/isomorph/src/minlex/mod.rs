//! The least isomorph of a classic grid, found a row at a time.
//!
//! After each row, the search holds every [`Prefix`] that gives the least rows so far. Each tries
//! the lines that may come next, and only those with the least row go on. Three things keep the
//! prefixes few:
//!
//! - Columns that are blank so far have no order yet, and get one from the first row that tells
//!   them apart. See [`Ties`].
//! - Equal lines, and equal bands, are taken in one order only. See [`Lines`].
//! - Any line of a full grid reads `123456789`, in all 1,296 orders of the columns. So `latin`
//!   finds its first two rows together.
//!
//! Each prefix that is left at the end is an automorphism.

mod latin;
mod lines;
mod prefix;
mod ties;

use std::hint::select_unpredictable;
use std::mem;

use clewdoku_core::{Digit, Geometry, Grid, Puzzle, Shape};

use crate::{Least, Transform};
use lines::Lines;
use prefix::Prefix;
use ties::{MiniRow, ORDERS, Ties};

/// A row of labels, four bits each, with the first highest: the lesser row is the lesser number.
type Row = u64;

pub(crate) fn least(givens: &Grid) -> Least {
    let lines = Lines::new(givens.values().as_array::<81>().expect("a classic grid is 9x9"));
    let mut search = Search::new(&lines);
    let values = search.run();
    let form =
        Grid::from_values(&values).and_then(|grid| Puzzle::new(Geometry::CLASSIC, grid).ok());
    Least {
        form: form.expect("nine digits take nine labels"),
        ways: search.prefixes.len() as u32 * lines.twin_orders,
    }
}

/// A transform that gives the least isomorph. A prefix has its columns and labels, but to stay
/// small it does not record the order of its rows, so that is found again here.
pub(crate) fn transform(givens: &Grid) -> Transform {
    let lines = Lines::new(givens.values().as_array::<81>().expect("a classic grid is 9x9"));
    let mut search = Search::new(&lines);
    let values = search.run();
    let (places, labels) = (search.prefixes[0].places, search.prefixes[0].every_label());
    let places = places.as_flattened();
    let gives = |line: usize, row: usize| {
        let row = &values[9 * row..][..9];
        places.iter().map(|&place| labels[lines.digit(line, place)]).eq(row.iter().copied())
    };
    let band_for = |from: usize, to: usize| {
        let mut orders = ORDERS.iter().map(|order| order.map(|line| 3 * from + line));
        orders.find(|band| (0..3).all(|row| gives(band[row], 3 * to + row)))
    };
    let mut orders = [0, 3].iter().flat_map(|first| ORDERS.map(|order| order.map(|b| first + b)));
    let rows =
        orders.find_map(|[a, b, c]| Some([band_for(a, 0)?, band_for(b, 1)?, band_for(c, 2)?]));
    let source = |line: usize, place: usize| match line {
        0..9 => Shape::CLASSIC.cell(line, place),
        _ => Shape::CLASSIC.cell(place, line - 9),
    };
    let rows = rows.expect("the layout gave these rows").into_iter().flatten();
    Transform {
        geometry: Geometry::CLASSIC,
        sources: rows
            .flat_map(|line| places.iter().map(move |&at| source(line, at.into())))
            .collect(),
        labels: labels[1..].iter().filter_map(|&label| Digit::new(label)).collect(),
    }
}

struct Search<'a> {
    lines: &'a Lines,
    /// Every way to get the rows so far.
    prefixes: Vec<Prefix>,
    ties: Ties,
    next_lines: Vec<NextLine>,
    spare: Vec<Prefix>,
}

/// A line that may give the next row.
#[derive(Clone, Copy)]
struct NextLine {
    /// An index into the prefixes.
    prefix: u32,
    line: u8,
    labels: [MiniRow; 3],
}

impl<'a> Search<'a> {
    /// Enough prefixes for nearly any puzzle.
    const ROOM: usize = 24;

    fn new(lines: &'a Lines) -> Search<'a> {
        let mut prefixes = Vec::with_capacity(Search::ROOM);
        prefixes.push(Prefix::new(lines));
        let (next_lines, spare) =
            (Vec::with_capacity(Search::ROOM), Vec::with_capacity(Search::ROOM));
        Search { lines, prefixes, ties: Ties::ALL, next_lines, spare }
    }

    /// The values of the least isomorph.
    #[inline(always)]
    fn run(&mut self) -> [u8; 81] {
        let mut values = [0; 81];
        let (rows, _) = values.as_chunks_mut::<9>();
        let opening = if self.lines.are_latin { &self.start_latin()[..] } else { &[] };
        for (index, cells) in rows.iter_mut().enumerate() {
            let row = opening.get(index).copied().unwrap_or_else(|| self.next_row());
            *cells = std::array::from_fn(|position| (row >> (32 - 4 * position)) as u8 & 15);
        }
        values
    }

    fn start_latin(&mut self) -> [Row; 2] {
        self.ties = Ties::NONE;
        latin::open(self.lines, &mut self.prefixes)
    }

    fn next_row(&mut self) -> Row {
        self.find_next_lines();
        let (lines, next, mut least) = (self.lines, &mut self.spare, Row::MAX);
        for next_line in &self.next_lines {
            let (prefix, line) = (&self.prefixes[next_line.prefix as usize], next_line.line.into());
            self.ties.arrange(prefix.places, next_line.labels, |places| {
                if lines.repeat_digits && !lines.keeps_twins(line, places.as_flattened()) {
                    return;
                }
                let mut prefix = prefix.with_places(places);
                let row = prefix.take(lines, line);
                if row < least {
                    least = row;
                    next.clear();
                }
                if row == least {
                    next.push(prefix);
                }
            });
        }
        mem::swap(&mut self.prefixes, next);
        self.ties = self.ties.after(least);
        least
    }

    /// A sorted row, with its new digits not yet labelled, is cheap. It ranks lines as their
    /// labelled rows would, unless a line repeats a digit.
    fn find_next_lines(&mut self) {
        let (lines, ties, next_lines) = (self.lines, self.ties, &mut self.next_lines);
        let telling = if lines.repeat_digits { 0 } else { Row::MAX };
        let (mut least, mut kept) = (Row::MAX, 0);
        for (index, prefix) in self.prefixes.iter().enumerate() {
            for line in prefix.next_lines(lines) {
                let labels = prefix.read(lines, line);
                let sorted_row = ties.sorted_row(labels) & telling;
                // No branch, since none could be predicted.
                next_lines.truncate(select_unpredictable(sorted_row < least, 0, kept));
                least = least.min(sorted_row);
                kept = next_lines.len() + usize::from(sorted_row == least);
                next_lines.push(NextLine { prefix: index as u32, line: line as u8, labels });
            }
        }
        next_lines.truncate(kept);
    }
}
