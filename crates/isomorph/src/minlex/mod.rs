//! The least isomorph of a classic grid, found a row at a time.
//!
//! After each row, the search holds every [`Layout`] that gives the least rows so far. Each tries
//! the lines that may come next, and only those with the least row go on. Three things keep the
//! layouts few:
//!
//! - Columns that are blank so far have no order yet, and get one from the first row that tells
//!   them apart. See [`Ties`].
//! - Equal lines, and equal bands, are taken in one order only. See [`Lines`].
//! - Any line of a full grid reads `123456789`, in all 1,296 orders of the columns. So `latin`
//!   finds its first two rows together.
//!
//! Each layout that is left at the end is an automorphism.

mod latin;
mod layout;
mod lines;
mod ties;

use std::hint::select_unpredictable;
use std::mem;

use clewdoku_core::{Geometry, Grid, Puzzle};

use crate::Least;
use layout::Layout;
use lines::Lines;
use ties::{MiniRow, Ties};

/// A row of labels, four bits each, with the first highest: the lesser row is the lesser number.
type Row = u64;

pub(crate) fn least(givens: &Grid) -> Least {
    let lines = Lines::new(givens.values().as_array::<81>().expect("a classic grid is 9x9"));
    let mut search = Search::new(&lines);
    let mut values = [0; 81];
    let (rows, _) = values.as_chunks_mut::<9>();
    let opening = if lines.are_latin { &search.open_latin()[..] } else { &[] };
    for (index, cells) in rows.iter_mut().enumerate() {
        let row = opening.get(index).copied().unwrap_or_else(|| search.next_row());
        *cells = std::array::from_fn(|position| (row >> (32 - 4 * position)) as u8 & 15);
    }
    let form =
        Grid::from_values(&values).and_then(|grid| Puzzle::new(Geometry::CLASSIC, grid).ok());
    Least {
        form: form.expect("nine digits take nine labels"),
        ways: search.layouts.len() as u32 * lines.twin_orders,
    }
}

struct Search<'a> {
    lines: &'a Lines,
    /// Every way to get the rows so far.
    layouts: Vec<Layout>,
    ties: Ties,
    contenders: Vec<Contender>,
    spare: Vec<Layout>,
}

/// A line that may give the next row.
#[derive(Clone, Copy)]
struct Contender {
    /// An index into the layouts.
    layout: u32,
    line: u8,
    labels: [MiniRow; 3],
}

impl<'a> Search<'a> {
    /// Enough layouts for nearly any puzzle.
    const ROOM: usize = 24;

    fn new(lines: &'a Lines) -> Search<'a> {
        let mut layouts = Vec::with_capacity(Search::ROOM);
        layouts.push(Layout::new(lines));
        let (contenders, spare) =
            (Vec::with_capacity(Search::ROOM), Vec::with_capacity(Search::ROOM));
        Search { lines, layouts, ties: Ties::ALL, contenders, spare }
    }

    fn open_latin(&mut self) -> [Row; 2] {
        self.ties = Ties::NONE;
        latin::open(self.lines, &mut self.layouts)
    }

    fn next_row(&mut self) -> Row {
        self.find_contenders();
        let (lines, next, mut least) = (self.lines, &mut self.spare, Row::MAX);
        for contender in &self.contenders {
            let (layout, line) = (&self.layouts[contender.layout as usize], contender.line.into());
            self.ties.arrange(layout.places, contender.labels, |places| {
                if lines.repeat_digits && !lines.keeps_twins(line, places.as_flattened()) {
                    return;
                }
                let mut layout = layout.with_places(places);
                let row = layout.take(lines, line);
                if row < least {
                    least = row;
                    next.clear();
                }
                if row == least {
                    next.push(layout);
                }
            });
        }
        mem::swap(&mut self.layouts, next);
        self.ties = self.ties.after(least);
        least
    }

    /// An outline is cheap, and ranks rows as they do themselves unless one repeats a digit.
    fn find_contenders(&mut self) {
        let (lines, ties, contenders) = (self.lines, self.ties, &mut self.contenders);
        let telling = if lines.repeat_digits { 0 } else { Row::MAX };
        let (mut least, mut kept) = (Row::MAX, 0);
        for (index, layout) in self.layouts.iter().enumerate() {
            for line in layout.next_lines(lines) {
                let labels = layout.read(lines, line);
                let outline = ties.outline(labels) & telling;
                // No branch, since none could be predicted.
                contenders.truncate(select_unpredictable(outline < least, 0, kept));
                least = least.min(outline);
                kept = contenders.len() + usize::from(outline == least);
                contenders.push(Contender { layout: index as u32, line: line as u8, labels });
            }
        }
        contenders.truncate(kept);
    }
}
