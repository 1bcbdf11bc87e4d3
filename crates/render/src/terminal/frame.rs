//! A grid of any contents, with its borders, the marks of its rules and the clues around it.

use std::fmt::Write;

use anstyle::Style;
use clewdoku_core::Cell;

use super::borders::{Border, Borders};
use super::markings::Markings;

/// One line of a cell's contents.
#[derive(Clone, Default)]
pub(super) struct Ink {
    text: String,
    width: usize,
}

impl Ink {
    pub(super) fn new(style: Style, text: &str) -> Ink {
        let mut ink = Ink::default();
        ink.push(style, text);
        ink
    }

    pub(super) fn push(&mut self, style: Style, text: &str) {
        let _ = write!(self.text, "{style}{text}{style:#}");
        self.width += text.chars().count();
    }

    pub(super) fn is_empty(&self) -> bool {
        self.width == 0
    }
}

pub(super) struct Frame<'a> {
    size: usize,
    markings: &'a Markings,
    borders: Borders<'a>,
    /// The lines of each cell. All have equally many.
    cells: &'a [Vec<Ink>],
    columns: Vec<Column>,
    /// What stands beside each row, and above each column.
    labels: Option<[Vec<String>; 2]>,
    /// The width of the clues to the left of the grid.
    clue_width: usize,
}

/// The room that a column takes, from left to right. A space follows.
struct Column {
    has_border: bool,
    /// For the marks before a cell's contents, and for a space after a border.
    lead: usize,
    width: usize,
}

impl<'a> Frame<'a> {
    const MARGIN: usize = 5;

    pub(super) fn new(
        markings: &'a Markings,
        cells: &'a [Vec<Ink>],
        labels: Option<[Vec<String>; 2]>,
    ) -> Frame<'a> {
        let (size, is_spacious) = (cells.len().isqrt(), markings.is_spacious());
        let (borders, least) = (Borders::new(size, markings), least_width(markings, size));
        let prefix = markings.prefixes.iter().map(|prefix| length(prefix)).max().unwrap_or(0);
        let column = |column: usize| {
            let inks = cells.iter().skip(column).step_by(size).flatten().map(|ink| ink.width);
            let above = labels.iter().map(|[_, above]| length(&above[column]));
            let has_border =
                is_spacious || (0..size).any(|row| borders.left_of(row, column) != Border::None);
            let lead = if is_spacious { prefix.max(1) } else { prefix + usize::from(has_border) };
            Column { has_border, lead, width: inks.chain(above).fold(least, usize::max) }
        };
        let columns = (0..size).map(column).collect();
        let left = markings.outside.iter().filter(|((_, column), _)| *column < 0);
        let clue_width = left.map(|(_, clues)| length(&clues.join(" ")) + 1).max().unwrap_or(0);
        Frame { size, markings, borders, cells, columns, labels, clue_width }
    }

    pub(super) fn lines(&self) -> Vec<String> {
        let (size, height) = (self.size, self.cells[0].len());
        let mut lines = Vec::new();
        if let Some([_, above]) = &self.labels {
            lines.push(self.margin("", None) + &self.heading(|column| &above[column]));
        }
        lines.extend(self.clues(-1).into_iter().rev());
        for row in 0..size {
            // Tall cells need air between them.
            let has_border = (0..size).any(|col| self.borders.above(row, col) != Border::None);
            if height > 1 || has_border || self.markings.is_spacious() {
                lines.push(self.rule(row));
            }
            lines.extend((0..height).map(|line| self.row(row, line, line == height / 2)));
        }
        lines.push(self.rule(size));
        lines.extend(self.clues(size as isize));
        lines.iter().map(|line| line.trim_end().to_owned()).collect()
    }

    /// One line of a row. The middle one has all that belongs to the row as a whole.
    fn row(&self, row: usize, line: usize, is_middle: bool) -> String {
        let label = self.labels.as_ref().filter(|_| is_middle).map_or("", |[all, _]| &all[row]);
        let clues = is_middle.then_some(row as isize);
        let wall = |column| {
            let mark = self.mark(2 * row + 1, 2 * column).filter(|_| is_middle);
            mark.unwrap_or(self.borders.left_of(row, column).down())
        };
        let body = self.across(wall, |column| {
            let cell = row * self.size + column;
            let prefix = if is_middle { &self.markings.prefixes[cell] } else { "" };
            (prefix, self.cells[cell][line].clone())
        });
        format!("{}{body} {}", self.margin(label, clues), self.beside(clues, self.size as isize))
    }

    /// The lines of clues above the grid or below it, from the nearest.
    fn clues(&self, row: isize) -> Vec<String> {
        let at = |column: usize| self.markings.outside.get(&(row, column as isize));
        let has_corner =
            [-1, self.size as isize].iter().any(|&c| self.markings.outside.contains_key(&(row, c)));
        let depth = (0..self.size).filter_map(at).map(Vec::len).fold(has_corner.into(), usize::max);
        let line = |index: usize| {
            let corners = (index == 0).then_some(row);
            let body = self.heading(|column| {
                at(column).and_then(|all| all.get(index)).map_or("", |clue| clue)
            });
            format!(
                "{}{body} {}",
                self.margin("", corners),
                self.beside(corners, self.size as isize)
            )
        };
        (0..depth).map(line).collect()
    }

    fn heading<'t>(&self, text: impl Fn(usize) -> &'t str) -> String {
        self.across(|_| ' ', |column| ("", Ink::new(Style::new(), text(column))))
    }

    fn across<'t>(
        &self,
        wall: impl Fn(usize) -> char,
        cell: impl Fn(usize) -> (&'t str, Ink),
    ) -> String {
        let mut line = String::new();
        for (column, &Column { has_border, lead, width }) in self.columns.iter().enumerate() {
            line.extend(has_border.then(|| wall(column)));
            let (prefix, Ink { text, width: used }) = cell(column);
            let (left, right) = ((width - used).div_ceil(2), (width - used) / 2 + 1);
            let _ = write!(line, "{:left$}{prefix:>lead$}{text}{:right$}", "", "");
        }
        line.push(wall(self.size));
        line
    }

    /// The line above a row.
    fn rule(&self, row: usize) -> String {
        let mut line = self.margin("", None);
        let joint =
            |column| self.mark(2 * row, 2 * column).unwrap_or(self.borders.joint(row, column));
        for (column, &Column { has_border, lead, width }) in self.columns.iter().enumerate() {
            line.extend(has_border.then(|| joint(column)));
            let mut side = vec![self.borders.above(row, column).across(); lead + width + 1];
            if row < self.size {
                let label = self.markings.labels.get(&Cell::from_index(row * self.size + column));
                side.iter_mut()
                    .zip(label.iter().flat_map(|text| text.chars()))
                    .for_each(|(at, c)| *at = c);
            }
            if let Some(mark) = self.mark(2 * row, 2 * column + 1) {
                side[lead + width / 2] = mark;
            }
            line.extend(side);
        }
        line.push(joint(self.size));
        line
    }

    /// What the rules put in a border, at a place in half cells.
    fn mark(&self, row: usize, column: usize) -> Option<char> {
        self.markings.on_borders.get(&(row as isize, column as isize)).copied()
    }

    /// All that is to the left of the grid: a label, and the clues of a row.
    fn margin(&self, label: &str, row: Option<isize>) -> String {
        let label = self.labels.as_ref().map(|_| format!("{label:>0$} ", Frame::MARGIN - 1));
        let clues = (self.clue_width > 0)
            .then(|| format!("{:>1$} ", self.beside(row, -1), self.clue_width - 1));
        label.into_iter().chain(clues).collect()
    }

    fn beside(&self, row: Option<isize>, column: isize) -> String {
        let clues = row.and_then(|row| self.markings.outside.get(&(row, column)));
        clues.map(|clues| clues.join(" ")).unwrap_or_default()
    }
}

/// The width that lets a column hold any clue above or below it, and any cage's label.
fn least_width(markings: &Markings, size: usize) -> usize {
    let clues =
        markings.outside.iter().filter(|((_, column), _)| (0..size as isize).contains(column));
    let labels = markings.labels.iter().map(|(cell, label)| {
        let top = (2 * (cell.index() / size) as isize, 2 * (cell.index() % size) as isize + 1);
        // A label must end before a mark in the middle of its side.
        match markings.on_borders.contains_key(&top) {
            true => 2 * length(label) - 1,
            false => length(label).saturating_sub(2),
        }
    });
    clues.flat_map(|(_, clues)| clues).map(|clue| length(clue)).chain(labels).max().unwrap_or(0)
}

fn length(text: &str) -> usize {
    text.chars().count()
}
