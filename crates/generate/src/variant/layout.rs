//! Finding room for more rules, so that no two overlap or cross.

use std::collections::BTreeSet;

use clewdoku_core::{
    Cell, CellSet, Constraint, Coordinates, Grid, RuleKind, Rules, Shape, Symmetry,
};

use super::family::{Place, RuleFamily};
use super::places::{SLANTED, STRAIGHT, Turns, crossings, neighbours, sides, stepped};
use crate::random::Random;

/// A rule and its images under the symmetry. They come and go together.
pub(crate) type RuleOrbit = Vec<Constraint>;

/// A row and a column, counted in half cells. So a side and a corner are points as a cell's middle
/// is, and two lines that cross share a point.
type Point = (isize, isize);

/// What the images of a new rule must be.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Images {
    /// Rules that the solution obeys too.
    Obeyed,
    /// Copies of it, for which another solution has to be found.
    Copied,
}

/// The room that the rules so far have taken.
pub(crate) struct Layout {
    shape: Shape,
    turns: Turns,
    taken: BTreeSet<Point>,
}

impl Layout {
    pub(crate) fn new(rules: &Rules, symmetry: Symmetry) -> Layout {
        let (shape, taken) = (rules.shape, rules.constraints.iter().flat_map(points).collect());
        Layout { shape, turns: Turns::new(symmetry, shape), taken }
    }

    pub(super) fn take(&mut self, orbit: &[Constraint]) {
        self.taken.extend(orbit.iter().flat_map(points));
    }

    /// Any rule of a family that the solution obeys and that has room, with its images.
    pub(crate) fn find(
        &self,
        family: RuleFamily,
        solution: &Grid,
        images: Images,
        random: &mut Random,
    ) -> Option<RuleOrbit> {
        let (shape, search) = (self.shape, RuleSearch { layout: self, family, solution, images });
        let mut places = match family.place(shape) {
            Place::Path(lengths) => {
                // Long paths say more and look better, so the longer of two draws is tried first.
                let mut draw = || lengths.start() + random.below(lengths.clone().count());
                let lengths = *lengths.start()..=draw().max(draw());
                return lengths.rev().find_map(|length| search.path(length, random));
            }
            Place::Cell => shape.cells().map(|cell| vec![cell]).collect(),
            Place::Side => sides(shape).into_iter().map(Vec::from).collect(),
            Place::RowOrColumn => crossings(shape, &[(0, 1), (1, 0)]),
            Place::Diagonal(longest) => {
                crossings(shape, &SLANTED).into_iter().filter(|it| it.len() <= longest).collect()
            }
        };
        random.shuffle(&mut places);
        places.iter().find_map(|cells| search.orbit_on(cells))
    }

    fn is_free(&self, a: Cell, b: Cell) -> bool {
        !self.taken.contains(&between(self.shape.coordinates(a), self.shape.coordinates(b)))
    }
}

struct RuleSearch<'a> {
    layout: &'a Layout,
    family: RuleFamily,
    solution: &'a Grid,
    images: Images,
}

impl RuleSearch<'_> {
    fn path(&self, length: usize, random: &mut Random) -> Option<RuleOrbit> {
        let mut firsts = Vec::from_iter(self.layout.shape.cells());
        firsts.retain(|&cell| self.layout.is_free(cell, cell));
        random.shuffle(&mut firsts);
        firsts.into_iter().find_map(|first| self.extend(&mut vec![first], length, random))
    }

    fn extend(
        &self,
        path: &mut Vec<Cell>,
        length: usize,
        random: &mut Random,
    ) -> Option<RuleOrbit> {
        if path.len() == length {
            return self.orbit_on(path);
        }
        let (layout, shape, last) = (self.layout, self.layout.shape, path[path.len() - 1]);
        let value = |cell: &Cell| u32::from(self.solution.values()[cell.index()]);
        let (values, is_cage) =
            (Vec::from_iter(path.iter().map(value)), self.family == RuleFamily::Cage);
        let (mut straight, mut slanted) = (STRAIGHT, SLANTED);
        random.shuffle(&mut straight);
        random.shuffle(&mut slanted);
        // Straight steps go first, since a line that slants at every turn is hard to read.
        let steps = straight.into_iter().chain(slanted.into_iter().filter(|_| !is_cage));
        for next in steps.filter_map(|step| stepped(shape, last, step)) {
            // A line that keeps clear of itself makes no sharp turn and no knot.
            let touches = || neighbours(shape, next).any(|n| n != last && path.contains(&n));
            if self.family.allows_step(&values, value(&next), length, shape.size())
                && layout.is_free(next, next)
                && layout.is_free(last, next)
                && !path.contains(&next)
                && (is_cage || !touches())
            {
                path.push(next);
                if let Some(orbit) = self.extend(path, length, random) {
                    return Some(orbit);
                }
                path.pop();
            }
        }
        None
    }

    /// The rule on these cells and its images, if they all have room.
    fn orbit_on(&self, cells: &[Cell]) -> Option<RuleOrbit> {
        let (family, shape) = (self.family, self.layout.shape);
        let first = family.rule_on(cells, self.solution, shape)?;
        let (mut orbit, mut placed, mut taken) = (Vec::new(), Vec::<Vec<Cell>>::new(), Vec::new());
        let set = |cells: &[Cell]| CellSet::from_iter(cells.iter().copied());
        for image in self.layout.turns.images(cells) {
            if let Some(twin) = placed.iter().find(|twin| set(twin) == set(&image)) {
                let is_reversed = !family.is_directed_line() && twin.iter().rev().eq(&image);
                if *twin == image || is_reversed || family == RuleFamily::Cage {
                    continue;
                }
                return None;
            }
            let rule = match self.images {
                Images::Obeyed => family.rule_on(&image, self.solution, shape)?,
                Images::Copied => {
                    let named = Vec::from_iter(image.iter().map(|&cell| shape.coordinates(cell)));
                    Constraint::new(first.kind(), first.numbers(), named).ok()?
                }
            };
            let points = points(&rule);
            if points.iter().any(|it| self.layout.taken.contains(it) || taken.contains(it)) {
                return None;
            }
            taken.extend(points);
            placed.push(image);
            orbit.push(rule);
        }
        Some(orbit)
    }
}

/// The points at which a rule is drawn.
fn points(rule: &Constraint) -> Vec<Point> {
    use RuleKind::{
        BlackDot, GreaterThan, LittleKiller, Sandwich, Skyscraper, V, WhiteDot, X, XSum,
    };
    let cells = rule.cells();
    let middles = cells.iter().map(|&cell| between(cell, cell));
    let steps = cells.array_windows().map(|&[a, b]| between(a, b));
    match (rule.kind(), cells) {
        (WhiteDot | BlackDot | X | V | GreaterThan, &[a, b]) => vec![between(a, b)],
        (Sandwich | Skyscraper | XSum | LittleKiller, &[first, last]) => {
            let outside = |from: usize, to: usize| 2 * (from as isize - to.cmp(&from) as isize);
            vec![(outside(first.row, last.row), outside(first.column, last.column))]
        }
        (RuleKind::ExtraRegion, _) => Vec::new(),
        (RuleKind::Cage | RuleKind::Odd | RuleKind::Even, _) => middles.collect(),
        (RuleKind::Thermo, &[bulb, ..]) => {
            // A line that slants past a bulb would graze it.
            let (row, column) = between(bulb, bulb);
            let corners = SLANTED.map(|(down, right)| (row + down, column + right));
            middles.chain(steps).chain(corners).collect()
        }
        _ => middles.chain(steps).collect(),
    }
}

fn between(a: Coordinates, b: Coordinates) -> Point {
    ((a.row + b.row) as isize, (a.column + b.column) as isize)
}
