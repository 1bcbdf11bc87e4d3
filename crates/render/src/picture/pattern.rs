//! A step on a board: its houses, cells, candidates and links.

use std::collections::BTreeMap;

use clewdoku_core::{Cell, CellSet, Coordinates, Digit};
use clewdoku_logic::{Candidate, Highlights, Link, Step, Technique};

use super::sign::{BLUE, GREEN, HOUSE_TINT, Sign, Spot, arrow};
use super::{Picture, marks};
use crate::board::Board;
use crate::drawing::{Drawing, Path, Pen, Point};

pub(super) struct StepOverlay<'a> {
    picture: &'a Picture,
    board: &'a Board<'a>,
    pub(super) highlights: Highlights,
    /// Only of those candidates and entries that the position has.
    pub(super) signs: BTreeMap<(Cell, Digit), Sign>,
}

impl<'a> StepOverlay<'a> {
    pub(super) fn new(picture: &'a Picture, board: &'a Board<'a>) -> StepOverlay<'a> {
        let highlights = picture.step.as_ref().map(Step::highlights).unwrap_or_default();
        let mut pattern = StepOverlay { picture, board, highlights, signs: BTreeMap::new() };
        // Of two roles the first is kept, but a conclusion counts for more than either.
        let parts = pattern.highlights.candidates.iter().rev();
        let parts = parts.map(|(candidate, role)| (candidate, Sign::of(*role)));
        let conclusions = picture.step.iter().flat_map(|step| {
            let removed = step.eliminations().iter().map(|one| (one, Sign::Removed));
            removed.chain(step.placements().iter().map(|one| (one, Sign::Placed)))
        });
        pattern.signs = parts
            .chain(conclusions)
            .filter_map(|(candidate, sign)| Some((pattern.find(candidate)?, sign)))
            .collect();
        pattern
    }

    /// Whether a sign is drawn in place of a digit in a cell.
    pub(super) fn covers(&self, cell: Cell, digit: Digit) -> bool {
        self.signs.contains_key(&(cell, digit))
    }

    /// Whether its arrows go from causes to their effects, and so are not the links of a chain.
    pub(super) fn follows_a_supposition(&self) -> bool {
        use Technique::{ForcingChain, ForcingNet, Nishio, PatternNet, WhatIf};
        let technique = self.picture.step.as_ref().map(Step::technique);
        matches!(technique, Some(Nishio | ForcingChain | ForcingNet | PatternNet | WhatIf))
    }

    /// Draws what lies under the grid's lines.
    pub(super) fn tint(&self, drawing: &mut Drawing) {
        let tinted = self.houses().filter(|&(_, sign)| sign.house_pen().is_none());
        let tinted = tinted.fold(CellSet::EMPTY, |all, (cells, _)| all | cells);
        self.board.shade(drawing, tinted, HOUSE_TINT);
        for sign in [Sign::Main, Sign::Counter, Sign::Special] {
            let cells = self.highlights.cells.iter().filter(|(_, role)| Sign::of(*role) == sign);
            let cells = cells.filter_map(|&(at, _)| self.cell(at)).collect();
            self.board.shade(drawing, cells, sign.cell_tint());
        }
    }

    /// Draws what lies over the grid's lines, and under its digits.
    pub(super) fn connect(&self, drawing: &mut Drawing) {
        // Without colour, a tint would pass for the rules' shading.
        let beside_shading = self.board.has_shading().then_some(Pen::round(1.7, BLUE));
        for (cells, sign) in self.houses() {
            if let Some(pen) = sign.house_pen().or(beside_shading) {
                drawing.stroke(self.board.outline(cells, self.board.thick), pen);
            }
        }
        for (&(cell, _), _) in self.signs.iter().filter(|(_, sign)| **sign == Sign::Placed) {
            drawing.stroke(Path::rect(self.board.square(cell)), Pen::square(4.0, GREEN));
        }
        self.highlights.links.iter().for_each(|link| self.link(drawing, link));
    }

    pub(super) fn draw_signs(&self, drawing: &mut Drawing) {
        for (&(cell, digit), sign) in &self.signs {
            sign.draw(drawing, self.spot((cell, digit)), self.board.alphabet.symbol(digit));
        }
    }

    fn link(&self, drawing: &mut Drawing, link: &Link) {
        let [from, to] = [&link.from, &link.to].map(|group| {
            Vec::from_iter(group.iter().filter_map(|one| Some(self.spot(self.find(one)?))))
        });
        let gap = |(a, b): &(&Spot, &Spot)| (a.centre - b.centre).length();
        let pairs = from.iter().flat_map(|a| to.iter().map(move |b| (a, b)));
        let Some((a, b)) = pairs.min_by(|x, y| gap(x).total_cmp(&gap(y))) else { return };
        let way = b.centre - a.centre;
        if way.length() == 0.0 {
            return;
        }
        // Neighbours leave no room for a straight arrow. A long one bends to miss the marks in line.
        let bend = if way.length() < 3.6 * a.radius { 3.2 * a.radius } else { 2.0 * a.radius };
        let [one, other] = [bend, -bend].map(|by| a.centre + way * 0.5 + way.turned().unit() * by);
        let clearance = |towards: Point| self.clearance(a.centre, towards, b.centre);
        // Where both ways are clear, the one that bends away from the nearest lines of the grid.
        let (from_corner, cell) = (a.centre - self.board.origin, self.board.cell);
        let inwards =
            Point::new(cell / 2.0 - from_corner.x % cell, cell / 2.0 - from_corner.y % cell);
        let leans = |towards: Point| (towards - a.centre - way * 0.5).dot(inwards) > 0.0;
        let merit = |towards| (clearance(towards).min(1.5 * a.radius), leans(towards));
        let towards = if merit(other) > merit(one) { other } else { one };
        let rim = |end: &Spot| end.centre + (towards - end.centre).unit() * (end.radius + 0.8);
        arrow(drawing, [rim(a), towards, rim(b)], link.strong);
    }

    /// How far an arc keeps from the other signs, and within the frame.
    fn clearance(&self, from: Point, towards: Point, to: Point) -> f32 {
        let centres = self.signs.keys().map(|&key| self.spot(key).centre);
        let others = Vec::from_iter(centres.filter(|centre| ![from, to].contains(centre)));
        let room = |step: u8| {
            let (part, rest) = (f32::from(step) / 16.0, f32::from(16 - step) / 16.0);
            let point = from * (rest * rest) + towards * (2.0 * rest * part) + to * (part * part);
            let (Point { x, y }, side) = (point - self.board.origin, self.board.side());
            let to_frame = x.min(y).min(side - x).min(side - y) + 8.0;
            others.iter().map(|&other| (other - point).length()).fold(to_frame, f32::min)
        };
        (2..15).map(room).fold(f32::MAX, f32::min)
    }

    fn houses(&self) -> impl Iterator<Item = (CellSet, Sign)> {
        self.board.geometry.houses().iter().filter_map(|house| {
            let (_, role) =
                self.highlights.houses.iter().find(|(name, _)| *name == house.name())?;
            Some((house.cells().iter().copied().collect(), Sign::of(*role)))
        })
    }

    /// An entry is large, and so is a digit that is placed where there are no marks.
    fn spot(&self, (cell, digit): (Cell, Digit)) -> Spot {
        let is_alone = || self.signs.keys().filter(|(other, _)| *other == cell).count() == 1;
        let is_placed = self.signs.get(&(cell, digit)) == Some(&Sign::Placed);
        if self.picture.placed.get(cell).is_some()
            || (is_placed && self.picture.notation_in(cell).is_none() && is_alone())
        {
            let radius = if self.board.artwork.is_empty() { 0.4 } else { 0.3 };
            Spot { centre: self.board.square(cell).centre(), radius: radius * self.board.cell }
        } else {
            marks::spot(self.board, cell, digit)
        }
    }

    fn find(&self, &Candidate { cell, digit }: &Candidate) -> Option<(Cell, Digit)> {
        let cell = self.cell(cell)?;
        let is_there = match self.picture.placed.get(cell) {
            Some(placed) => placed == digit,
            None => self.picture.candidates[cell].contains(digit),
        };
        is_there.then_some((cell, digit))
    }

    /// `None` if the grid has no such cell, as when the step is from a larger grid.
    fn cell(&self, Coordinates { row, column }: Coordinates) -> Option<Cell> {
        let shape = self.board.geometry.shape();
        (row.max(column) < shape.size()).then(|| shape.cell(row, column))
    }
}
