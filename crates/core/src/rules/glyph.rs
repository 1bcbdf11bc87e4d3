//! How rules look: the few things that a picture, a terminal or the web page must be able to draw.
//!
//! A glyph says what is shown and at which cells. Sizes, colours and characters are the medium's.
//! Colour only ever adds to what can be told without it, so no sentence names one.

use std::collections::{BTreeMap, BTreeSet};

use crate::{Cell, Constraint, Digit, Geometry, RuleKind, Rules, Shape};

/// One thing that is drawn for a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Glyph {
    /// Heavy lines around regions, in place of the boxes. It has the region of each cell.
    Walls(Vec<usize>),
    /// A tint on whole cells.
    Shade(Vec<Cell>, Hue),
    /// A fine line through the corners of these cells, which are listed from the top.
    Diagonal(Vec<Cell>),
    /// A dashed outline just inside some connected cells, with a label in its corner.
    Cage(Vec<Cell>, String),
    /// A line through the middles of cells.
    Line(Line),
    /// A figure that fills a cell, behind its digit.
    Badge(Cell, Badge),
    /// A rounded outline around a straight run of cells, given by its first and its last.
    Pill([Cell; 2]),
    /// Small text in a cell.
    Note(Cell, String),
    /// A mark on the side that two cells share.
    Edge([Cell; 2], EdgeMark),
    /// Digits in a circle on the bottom right corner of a cell.
    Corner(Cell, Vec<Digit>),
    /// A number outside the grid.
    Outside(Clue),
}

/// A line through the middles of cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// In order. One need not touch the next.
    pub cells: Vec<Cell>,
    /// Its width and pattern.
    pub stroke: Stroke,
    /// Its colour, where there is any.
    pub hue: Hue,
    /// Small text on the line, which tells it from lines of other kinds. It may be empty.
    pub tag: String,
}

/// The width and pattern of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stroke {
    /// A wide band.
    Broad,
    /// A band whose middle is left blank.
    Hollow,
    /// A band in dashes.
    Dashed,
    /// A band of middling width.
    Medium,
    /// A band of dots.
    Dotted,
    /// A narrow band.
    Narrow,
    /// A fine line between the rims of two badges.
    Link,
    /// A fine line from the rim of a badge, with a head in its last cell.
    Arrow,
    /// A fine line between the rims of two badges, with a head at each.
    DoubleArrow,
}

crate::named! {
    /// The colours by which players know rules.
    #[allow(missing_docs, reason = "each is its own description")]
    pub enum Hue as "hue" {
        Grey = "grey",
        Red = "red",
        Orange = "orange",
        Yellow = "yellow",
        Green = "green",
        Teal = "teal",
        Blue = "blue",
        Violet = "violet",
        Pink = "pink",
    }
}

/// A figure that fills a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Badge {
    /// The round end of a grey band.
    Bulb,
    /// A grey square.
    Square,
    /// A grey circle.
    Disc,
    /// The outline of a circle.
    Ring,
    /// The outline of a diamond.
    Diamond,
    /// An arrowhead at each side that points into the cell.
    Inward,
    /// An arrowhead at each side that points out of it.
    Outward,
}

/// What is on the side between two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EdgeMark {
    /// A white dot, perhaps with a number.
    WhiteDot(Option<u32>),
    /// A black one.
    BlackDot(Option<u32>),
    /// The letter X.
    X,
    /// The letter V.
    V,
    /// An angle that points at the second cell.
    Angle,
}

/// A number outside the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    /// The first cell of the line that it is about.
    pub cell: Cell,
    /// The rows down and the columns right from the clue to that cell: each -1, 0 or 1.
    pub step: [isize; 2],
    /// What it says.
    pub number: u32,
    /// What tells it from clues of other kinds.
    pub style: ClueStyle,
}

/// What comes with a number outside the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClueStyle {
    /// Nothing.
    Plain,
    /// A circle around it.
    Circled,
    /// A square around it.
    Boxed,
    /// An arrow along its line.
    Arrow,
}

/// All that is drawn for the rules of one grid.
#[derive(Clone, Debug)]
pub struct Glyphs {
    shape: Shape,
    rules: Vec<(Constraint, Vec<Glyph>)>,
    /// What must be said of the way that some rule is drawn, beyond its kind's sentence.
    pub(super) remarks: BTreeSet<(RuleKind, &'static str)>,
    /// How many numbers of each series have been given out.
    serials: BTreeMap<&'static str, usize>,
}

impl Glyphs {
    /// Those of a geometry.
    pub fn of(geometry: &Geometry) -> Glyphs {
        Glyphs::new(geometry.rules())
    }

    /// Each further rule with its glyphs. One such as anti-knight has none.
    pub fn by_rule(&self) -> &[(Constraint, Vec<Glyph>)] {
        &self.rules
    }

    /// Every glyph, in the order of the rules.
    pub fn iter(&self) -> impl Iterator<Item = &Glyph> + Clone {
        self.rules.iter().flat_map(|(_, glyphs)| glyphs)
    }

    /// For each cell, the number of the area within heavy lines that has it.
    pub fn regions(&self) -> Vec<usize> {
        let walls = self.iter().find_map(|glyph| match glyph {
            Glyph::Walls(regions) => Some(regions.clone()),
            _ => None,
        });
        walls.unwrap_or_else(|| self.shape.cells().map(|cell| self.shape.box_of(cell)).collect())
    }

    /// A rule that does not fit the grid is left out, and so is one that is stated again.
    pub(super) fn new(rules: &Rules) -> Glyphs {
        let (remarks, serials) = Default::default();
        let mut out = Glyphs { shape: rules.shape, rules: Vec::new(), remarks, serials };
        let mut seen = BTreeSet::new();
        for rule in rules.iter().filter(|rule| rule.check_against(rules).is_ok()) {
            if seen.insert(rule.clone()) {
                out.rules.push((rule.as_ref().clone(), Vec::new()));
                (rule.kind().definition().glyphs)(&rule.on(rules), &mut out);
            }
        }
        out
    }

    /// Adds a glyph to the rule that is being drawn.
    pub(super) fn push(&mut self, glyph: Glyph) {
        if let Some((_, glyphs)) = self.rules.last_mut() {
            glyphs.push(glyph);
        }
    }

    /// Adds a sentence to those of the rule that is being drawn.
    pub(super) fn remark(&mut self, sentence: &'static str) {
        self.remarks.extend(self.rules.last().map(|(rule, _)| (rule.kind(), sentence)));
    }

    /// The next number of a series, from 1.
    pub(super) fn serial(&mut self, series: &'static str) -> usize {
        *self.serials.entry(series).and_modify(|count| *count += 1).or_insert(1)
    }

    /// The next name of a series: A to Z, then AA.
    pub(super) fn letters(&mut self, series: &'static str) -> String {
        let (mut rest, mut name) = (self.serial(series), String::new());
        while rest > 0 {
            name.insert(0, char::from(b'A' + ((rest - 1) % 26) as u8));
            rest = (rest - 1) / 26;
        }
        name
    }

    pub(super) fn line(&mut self, cells: &[Cell], stroke: Stroke, hue: Hue, tag: &str) {
        self.push(Glyph::Line(Line { cells: cells.to_vec(), stroke, hue, tag: tag.to_owned() }));
    }

    pub(super) fn badges(&mut self, cells: &[Cell], badge: Badge) {
        cells.iter().for_each(|&cell| self.push(Glyph::Badge(cell, badge)));
    }

    /// Shades some cells, and writes the same in each.
    pub(super) fn noted(&mut self, cells: &[Cell], hue: Hue, note: &str) {
        self.push(Glyph::Shade(cells.to_vec(), hue));
        cells.iter().for_each(|&cell| self.push(Glyph::Note(cell, note.to_owned())));
    }

    /// A cage whose cells are not connected has a letter on each piece.
    pub(super) fn cage(&mut self, cells: &[Cell], label: &str) {
        let (pieces, mut label) = (pieces(cells, self.shape), label.to_owned());
        if pieces.len() > 1 {
            label += &self.letters("cages").to_lowercase();
            self.remark("Outlines with the same small letter count as one.");
        }
        pieces.into_iter().for_each(|piece| self.push(Glyph::Cage(piece, label.clone())));
    }

    /// A number before the first cell of a straight line.
    pub(super) fn outside(&mut self, line: &[Cell], number: u32, style: ClueStyle) {
        let first = self.shape.coordinates(line[0]);
        let step = match line.get(1).map(|&next| self.shape.coordinates(next)) {
            Some(next) => [next.row.cmp(&first.row), next.column.cmp(&first.column)]
                .map(|order| order as isize),
            // A diagonal of one cell cuts across a corner.
            None => [if first.row == 0 { 1 } else { -1 }, if first.column == 0 { -1 } else { 1 }],
        };
        self.push(Glyph::Outside(Clue { cell: line[0], step, number, style }));
    }
}

/// The connected parts of some cells, each in typewriter order.
pub fn pieces(cells: &[Cell], shape: Shape) -> Vec<Vec<Cell>> {
    let touch = |a, b| {
        let [a, b] = [a, b].map(|cell| shape.coordinates(cell));
        a.row.abs_diff(b.row) + a.column.abs_diff(b.column) == 1
    };
    let (mut unreached, mut pieces) = (BTreeSet::from_iter(cells.iter().copied()), Vec::new());
    while let Some(first) = unreached.pop_first() {
        let (mut piece, mut frontier) = (Vec::new(), vec![first]);
        while let Some(cell) = frontier.pop() {
            frontier.extend(unreached.extract_if(.., |&other| touch(cell, other)));
            piece.push(cell);
        }
        piece.sort_unstable();
        pieces.push(piece);
    }
    pieces
}
