//! Multi-sector locked sets: N cells, whose candidates all lie in N pairs of a digit and a house.
//! A pair can fill only one cell, so every pair is used up, and its digit leaves the rest of its house.
//!
//! The finder tries two shapes: the blanks where three to five rows cross three to five columns, and
//! the SK loop. The check takes any cells.

use std::collections::BTreeSet;
use std::fmt::{self, Formatter, from_fn};

use clewdoku_core::{Coordinates, Digit, DigitSet, HouseKind, HouseName};
use serde::{Deserialize, Serialize};

use crate::find::{Flow, Shortlist, Sink};
use crate::reasoning::board::{Bitboard, Board, CandidateSet, Cells, Effect, HouseCells};
use crate::step::Pattern;
use crate::verify::{
    CellNames, Check, CheckerGrid, Fault, Proven, distinct, require, require_technique,
};
use crate::wording::{Say, Words, all_of, houses, one_of};
use crate::{Candidate, Highlights, Part, Role, Technique};

// Evidence

/// Each candidate of `cells` is a digit of a sector that holds its cell. The sectors have as many
/// digits as there are cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct MultiSector {
    #[serde(flatten)]
    variety: Variety,
    cells: Vec<Coordinates>,
    sectors: Vec<Sector>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "variety", rename_all = "kebab-case")]
enum Variety {
    /// The cells are the blanks where these cross.
    Crossing { rows: Vec<HouseName>, columns: Vec<HouseName> },
    /// The cells are the blanks that share a box and a line with a corner of a rectangle.
    SkLoop { corners: [Coordinates; 4] },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Sector {
    house: HouseName,
    digits: DigitSet,
}

// Finder

/// How many rows, and how many columns, a crossing has.
const LINES: std::ops::RangeInclusive<u32> = 3..=5;
/// The most cells of a shape that may be filled. Shapes with more are many, and seldom locked.
const MAX_FILLED: usize = 5;

/// Where the cells of a set lie.
#[derive(Clone, Copy)]
enum Frame {
    /// A bit for each row, and for each column.
    Crossing(u32, u32),
    SkLoop(Bitboard),
}

/// A bit for each house, by its index.
type Houses = u64;

pub(crate) fn multi_sector(board: &Board, sink: &mut Sink) -> Flow {
    if board.houses().len() > Houses::BITS as usize {
        return Ok(());
    }
    let mut shortlist = Shortlist::new(sink.wanted);
    let mut offer = |frame: Frame, all: Bitboard| {
        let cells = all & board.open();
        if (all - cells).len() <= MAX_FILLED {
            for covers in locking_covers(board, cells) {
                let size = if let Frame::SkLoop(_) = frame { 0 } else { cells.len() };
                shortlist.offer(effect(board, cells, &covers), size, (frame, cells, covers));
            }
        }
    };
    sk_loops(board).for_each(|(corners, cells)| offer(Frame::SkLoop(corners), cells));
    let columns = line_sets(board.columns());
    for (rows, across) in line_sets(board.rows()) {
        sink.meter.spend()?;
        for &(columns, down) in &columns {
            offer(Frame::Crossing(rows, columns), across & down);
        }
    }
    shortlist.report(sink, |(frame, cells, covers)| evidence(board, *frame, *cells, covers))
}

fn line_sets(lines: &[HouseCells]) -> Vec<(u32, Bitboard)> {
    let sets = (0..1u32 << lines.len()).filter(|set| LINES.contains(&set.count_ones()));
    let cells = |set| chosen(lines, set).fold(Bitboard::EMPTY, |all, line| all | line.cells);
    sets.map(|set| (set, cells(set.into()))).collect()
}

fn chosen(houses: &[HouseCells], set: Houses) -> impl Iterator<Item = &HouseCells> {
    houses.iter().enumerate().filter(move |(i, _)| set >> i & 1 == 1).map(|(_, house)| house)
}

/// The rectangles of filled cells in four boxes, each with the cells of its loop.
fn sk_loops(board: &Board) -> impl Iterator<Item = (Bitboard, Bitboard)> {
    let pairs = |lines: &[HouseCells]| {
        let later = |a: usize| (a + 1..lines.len()).map(move |b| lines[a].cells | lines[b].cells);
        Vec::from_iter((0..lines.len()).flat_map(later))
    };
    let (rows, columns) = (pairs(board.rows()), pairs(board.columns()));
    let rectangles = rows.into_iter().flat_map(move |r| columns.clone().into_iter().zip([r; 36]));
    rectangles.filter(|&(down, across)| !(down & across).meets(board.open())).filter_map(
        |(down, across)| {
            let corners = down & across;
            let boxes = corners.iter().fold(Bitboard::EMPTY, |all, c| all | board.box_of(c).cells);
            let cells = ((down | across) & boxes) - corners;
            (boxes.len() == 4 * board.shape().size() && cells.len() == 16)
                .then_some((corners, cells))
        },
    )
}

/// Ways to cover the candidates of `cells` with as many pairs as cells: the houses for each digit.
/// Between them they have every house that can serve a digit.
fn locking_covers(board: &Board, cells: Bitboard) -> Vec<[Houses; 9]> {
    let mut pairs = 0;
    let mut sizes = [0; 9];
    for digit in board.digits() {
        sizes[digit.index()] = far_apart(board, board.places(digit) & cells);
        pairs += sizes[digit.index()];
        if pairs > cells.len() {
            return Vec::new();
        }
    }
    let mut ways: [Vec<Houses>; 9] = Default::default();
    for digit in board.digits() {
        let (size, ways) = (&mut sizes[digit.index()], &mut ways[digit.index()]);
        loop {
            covers(board, board.places(digit) & cells, *size, 0, ways);
            if !ways.is_empty() {
                break;
            }
            (*size, pairs) = (*size + 1, pairs + 1);
            if pairs > cells.len() {
                return Vec::new();
            }
        }
        ways.sort_by_key(|&way| std::cmp::Reverse(removed(board, cells, digit, way).len()));
    }
    // With fewer pairs than cells, there is no solution.
    let count = ways.iter().map(Vec::len).max().filter(|_| pairs == cells.len()).unwrap_or(0);
    let nth = |n: usize| ways.each_ref().map(|ways| *ways.get(n).or(ways.first()).unwrap_or(&0));
    (0..count).map(nth).collect()
}

/// Counts some of `cells` of which no two see each other. Each needs a house of its own.
fn far_apart(board: &Board, mut cells: Bitboard) -> usize {
    let mut count = 0;
    while let Some(cell) = cells.iter().next() {
        (cells, count) = (cells - board.peers(cell) - Bitboard::of(cell), count + 1);
    }
    count
}

/// Lists the ways to cover `cells` with up to `spare` more houses.
fn covers(board: &Board, cells: Bitboard, spare: usize, taken: Houses, ways: &mut Vec<Houses>) {
    match cells.iter().next() {
        None if !ways.contains(&taken) => ways.push(taken),
        Some(cell) if far_apart(board, cells) <= spare => board.houses_of(cell).for_each(|house| {
            covers(board, cells - house.cells, spare - 1, taken | 1 << house.index, ways);
        }),
        _ => {}
    }
}

/// The digit leaves the rest of its houses, and any cell in which it would use up two of them.
fn removed(board: &Board, cells: Bitboard, digit: Digit, cover: Houses) -> Bitboard {
    let (mut once, mut twice) = (Bitboard::EMPTY, Bitboard::EMPTY);
    for house in chosen(board.houses(), cover) {
        (once, twice) = (once | house.cells, twice | (once & house.cells));
    }
    ((once - cells) | twice) & board.places(digit)
}

fn effect(board: &Board, cells: Bitboard, covers: &[Houses; 9]) -> Effect {
    let mut all = CandidateSet::EMPTY;
    board.digits().for_each(|d| all[d] = removed(board, cells, d, covers[d.index()]));
    Effect::removing(all)
}

fn evidence(board: &Board, frame: Frame, cells: Bitboard, covers: &[Houses; 9]) -> MultiSector {
    let names = |lines, set: u32| chosen(lines, set.into()).map(|line| line.name).collect();
    let variety = match frame {
        Frame::Crossing(rows, columns) => Variety::Crossing {
            rows: names(board.rows(), rows),
            columns: names(board.columns(), columns),
        },
        Frame::SkLoop(corners) => {
            let corners = board.names(corners);
            Variety::SkLoop { corners: std::array::from_fn(|index| corners[index]) }
        }
    };
    let sectors = board.houses().iter().map(|house| Sector {
        house: house.name,
        digits: board.digits().filter(|d| covers[d.index()] >> house.index & 1 == 1).collect(),
    });
    let sectors = sectors.filter(|sector| !sector.digits.is_empty()).collect();
    MultiSector { variety, cells: board.names(cells), sectors }
}

// Picture and wording

/// A candidate has the colour of its sector: a row's, a column's, or another's.
impl Pattern for MultiSector {
    fn highlight(&self, highlights: &mut Highlights) {
        for &cell in &self.cells {
            let (mut in_row, mut in_column) = (DigitSet::EMPTY, DigitSet::EMPTY);
            let mut elsewhere = DigitSet::EMPTY;
            for &Sector { house, digits } in &self.sectors {
                match house.kind {
                    HouseKind::Row if house.index == cell.row => in_row |= digits,
                    HouseKind::Column if house.index == cell.column => in_column |= digits,
                    HouseKind::Row | HouseKind::Column => {}
                    _ => elsewhere |= digits,
                }
            }
            highlights.digits(&[cell], in_row, Role::Main);
            highlights.digits(&[cell], in_column - in_row, Role::Counter);
            highlights.digits(&[cell], elsewhere - in_row - in_column, Role::Special);
        }
        for sector in &self.sectors {
            match sector.house.kind {
                HouseKind::Row => highlights.house(sector.house, Role::Main),
                HouseKind::Column => highlights.house(sector.house, Role::Counter),
                _ => highlights.house(sector.house, Role::Special),
            }
        }
    }

    fn parts(&self) -> &'static [Part] {
        &[
            Part::Candidates(Role::Main, "digits of rows"),
            Part::Houses(Role::Main, "digits of rows"),
            Part::Candidates(Role::Counter, "digits of columns"),
            Part::Houses(Role::Counter, "digits of columns"),
            Part::Candidates(Role::Special, "digits of boxes"),
            Part::Houses(Role::Special, "digits of boxes"),
        ]
    }
}

impl Say for MultiSector {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        let count = self.cells.len();
        match &self.variety {
            Variety::Crossing { rows, columns } => {
                let (rows, columns) = (houses(rows), houses(columns));
                write!(f, "Take the {count} blanks where {rows} cross {columns}. ")?;
            }
            Variety::SkLoop { corners } => write!(
                f,
                "Take the {count} blanks that share both a box and a line with {}. They form an SK \
                 loop. ",
                one_of(corners)
            )?,
        }
        let sectors = from_fn(|f| {
            self.sectors.iter().enumerate().try_for_each(|(index, Sector { house, digits })| {
                let lead = if index == 0 { "" } else { "; " };
                write!(f, "{lead}{} in {house}", words.all_digits(*digits))
            })
        });
        write!(
            f,
            "Every candidate there is one of these: {sectors}. Each of those {count} can fill only \
             one cell, so it takes them all to fill the {count}, and none is left for the rest of \
             its house. "
        )?;
        let inner = words.step.eliminations.iter().filter(|one| self.cells.contains(&one.cell));
        let inner =
            Vec::from_iter(inner.map(|c| format!("{} in {}", words.digit(c.digit), c.cell)));
        if !inner.is_empty() {
            write!(f, "Nor may one cell use up two of them, as {} would. ", all_of(&inner))?;
        }
        write!(f, "{}", words.conclusion())
    }
}

// Check

impl Check for MultiSector {
    fn check(&self, technique: Technique, grid: &CheckerGrid) -> Result<Proven, Fault> {
        require_technique(technique, Technique::MultiSectorLockedSet)?;
        let cells = distinct(&self.cells)?;
        require!(cells == self.variety.blanks(grid)?, "the cells are not those of the shape");
        let (mut covered, mut victims) = (BTreeSet::new(), Vec::new());
        let (mut seen, mut pairs) = (BTreeSet::new(), 0);
        for &Sector { house, digits } in &self.sectors {
            require!(seen.insert(house), "{house} is named twice");
            pairs += digits.len();
            for cell in grid.house(house)? {
                for candidate in digits.iter().map(|digit| Candidate { cell, digit }) {
                    if !cells.contains(&cell) || !covered.insert(candidate) {
                        victims.push(candidate);
                    }
                }
            }
        }
        require!(pairs == cells.len(), "the sectors have {pairs} digits for {} cells", cells.len());
        for &cell in &cells {
            for digit in grid.candidates(cell)? {
                let is_covered = covered.contains(&Candidate { cell, digit });
                require!(is_covered, "no sector has the {digit} of {cell}");
            }
        }
        Ok(Proven::removing(victims))
    }
}

impl Variety {
    fn blanks(&self, grid: &CheckerGrid) -> Result<CellNames, Fault> {
        let cells_of = |lines: &[HouseName], kind| {
            require!(lines.is_sorted_by(|a, b| a < b), "the lines are out of order");
            require!(lines.iter().all(|line| line.kind == kind), "a line is no {}", kind.name());
            grid.cells_of(lines)
        };
        match self {
            Variety::Crossing { rows, columns } => {
                let rows = cells_of(rows, HouseKind::Row)?;
                let crossing = &rows & &cells_of(columns, HouseKind::Column)?;
                Ok(grid.blanks().filter(|cell| crossing.contains(cell)).collect())
            }
            Variety::SkLoop { corners: corners @ [a, b, c, d] } => {
                let is_rectangle = a.row == b.row
                    && c.row == d.row
                    && a.column == c.column
                    && b.column == d.column;
                let sides = [(a, b), (a, c), (b, d), (c, d)];
                let is_spread = sides.iter().all(|&(&p, &q)| !grid.share_a_box(p, q));
                require!(is_rectangle && is_spread, "the corners are no rectangle in four boxes");
                let is_beside = |cell: Coordinates, corner: &Coordinates| {
                    (cell.row == corner.row) != (cell.column == corner.column)
                        && grid.share_a_box(cell, *corner)
                };
                Ok(grid
                    .blanks()
                    .filter(|&cell| corners.iter().any(|c| is_beside(cell, c)))
                    .collect())
            }
        }
    }
}
