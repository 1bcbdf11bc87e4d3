//! What the formats of setters' programs share: collecting rules, and cells by their position.

use clewdoku_core::{
    Constraint, Coordinates, House, Puzzle, Regions, RuleKind, Rules, RulesError, Shape, Variant,
};

use crate::draft::Draft;
use crate::error::Fault;
use crate::tag::Tag;
use crate::text::clipped;

/// The rows and columns of one move.
pub(super) type Step = (isize, isize);

/// The rules of a puzzle, as they are read.
pub(super) struct RuleList {
    pub(super) shape: Shape,
    pub(super) tag: Tag,
    /// Whether the falling diagonal is a house, and whether the rising one is.
    pub(super) diagonals: [bool; 2],
}

impl RuleList {
    pub(super) fn new(size: usize) -> Result<RuleList, Fault> {
        let shape = Shape::of_jigsaw(size).ok().filter(|_| size <= Rules::MAX_CONSTRAINED_SIZE);
        let fault = || Fault::new(format!("a {size}x{size} grid, need 4x4 to 16x16"));
        Ok(RuleList { shape: shape.ok_or_else(fault)?, tag: Tag::default(), diagonals: [false; 2] })
    }

    pub(super) fn add(
        &mut self,
        kind: RuleKind,
        numbers: &[u32],
        cells: Vec<Coordinates>,
    ) -> Result<(), Fault> {
        if self.tag.constraints.len() == Rules::MAX_CONSTRAINTS {
            return Err(Fault::new(RulesError::TooManyRules));
        }
        self.tag.constraints.push(Constraint::new(kind, numbers, cells).map_err(Fault::new)?);
        Ok(())
    }

    /// Adds a rule that holds for each of any number of cells.
    pub(super) fn mark(&mut self, kind: RuleKind, cells: &[Coordinates]) -> Result<(), Fault> {
        cells.chunks(Constraint::MAX_CELLS).try_for_each(|cells| self.add(kind, &[], cells.into()))
    }

    pub(super) fn has(&self, kind: RuleKind) -> bool {
        self.tag.constraints.iter().any(|rule| rule.kind() == kind)
    }

    /// Puts regions in the place of the boxes, given a name for each cell. Regions that are boxes
    /// of another shape are read as such, unless a rule rests on the usual ones.
    pub(super) fn set_regions(&mut self, names: impl Iterator<Item = char>) -> Result<(), Fault> {
        let regions: Regions = String::from_iter(names).parse().map_err(Fault::new)?;
        let size = self.shape.size();
        let is_bound =
            self.tag.variants.iter().any(|it| matches!(it, Variant::Disjoint | Variant::Windoku));
        let shapes = (2..size).filter_map(|height| Shape::with_box(height, size / height).ok());
        let mut shapes = shapes.filter(|&it| it.size() == size && (it == self.shape || !is_bound));
        let map = |shape: Shape| String::from_iter(usual_regions(shape).map(symbol)).parse();
        match shapes.find(|&shape| map(shape).as_ref() == Ok(&regions)) {
            Some(shape) => self.shape = shape,
            None => self.tag.regions = Some(regions),
        }
        Ok(())
    }

    /// Leaves only the rows and the columns: a Latin square is a jigsaw whose regions are its rows.
    pub(super) fn remove_boxes(&mut self) -> Result<(), Fault> {
        if self.has(RuleKind::RegionSum) {
            return Err(Fault::new("a region-sum line, in a grid that has no regions"));
        }
        let size = self.shape.size();
        self.set_regions((0..size * size).map(|index| symbol(index / size)))
    }

    pub(super) fn finish(mut self, draft: Draft) -> Result<Draft, Fault> {
        let last = self.shape.size() - 1;
        match self.diagonals {
            [true, true] => self.tag.variants.push(Variant::Diagonal),
            [true, _] => self.add(RuleKind::OneDiagonal, &[], vec![at(0, 0), at(last, last)])?,
            [_, true] => self.add(RuleKind::OneDiagonal, &[], vec![at(last, 0), at(0, last)])?,
            _ => {}
        }
        self.tag.shape = self.tag.regions.is_none().then_some(self.shape);
        Ok(Draft { tag: self.tag, is_exact: true, ..draft })
    }
}

/// The error for a rule that none of ours states exactly.
pub(super) fn lacking(name: &str) -> Fault {
    Fault::new(format!("the rule {:?} is not supported", clipped(name)))
        .help("without that rule it would be another puzzle, so it was not read")
}

/// `fault` goes on from the rule as its subject: `needs two cells`.
pub(super) fn bad_rule(rule: &str, fault: &str) -> Fault {
    Fault::new(format!("the rule {:?} {fault}", clipped(rule)))
}

pub(super) const fn at(row: usize, column: usize) -> Coordinates {
    Coordinates { row, column }
}

/// A name for a region by its number, which is below 36.
pub(super) fn symbol(region: usize) -> char {
    char::from_digit(region as u32, 36).unwrap_or('?')
}

/// The number of each cell's box.
pub(super) fn usual_regions(shape: Shape) -> impl Iterator<Item = usize> {
    let (height, width) = (shape.box_height(), shape.box_width());
    let cells = shape.cells().map(move |cell| shape.coordinates(cell));
    cells.map(move |cell| cell.row / height * height + cell.column / width)
}

/// The number of each cell's region, unless those are the usual boxes of the puzzle's size.
pub(super) fn unusual_regions(puzzle: &Puzzle) -> Option<Vec<usize>> {
    let (geometry, size) = (puzzle.geometry(), puzzle.givens().size());
    (geometry.rules().regions.is_some() || Shape::of_size(size) != Ok(geometry.shape())).then(
        || {
            let mut map = vec![0; size * size];
            for (number, house) in geometry.houses()[2 * size..3 * size].iter().enumerate() {
                house.cells().iter().for_each(|cell| map[cell.index()] = number);
            }
            map
        },
    )
}

pub(super) fn cells_of(house: &House, shape: Shape) -> Vec<Coordinates> {
    house.cells().iter().map(|&cell| shape.coordinates(cell)).collect()
}

pub(super) fn are_neighbours(a: Coordinates, b: Coordinates) -> bool {
    a.row.abs_diff(b.row) + a.column.abs_diff(b.column) == 1
}

/// The cell one step on, if the grid has it.
pub(super) fn moved(from: Coordinates, (down, right): Step, shape: Shape) -> Option<Coordinates> {
    let to = at(from.row.checked_add_signed(down)?, from.column.checked_add_signed(right)?);
    shape.cell_at(to).map(|_| to)
}

/// The cells from one to the edge of the grid. The step is not `(0, 0)`.
pub(super) fn ray(from: Coordinates, step: Step, shape: Shape) -> Vec<Coordinates> {
    std::iter::successors(Some(from), |&cell| moved(cell, step, shape)).collect()
}

/// The first and the last cell of a [`ray`], by which a clue outside the grid is stated.
pub(super) fn ends(from: Coordinates, step: Step, shape: Shape) -> Vec<Coordinates> {
    vec![from, ray(from, step, shape).pop().unwrap_or(from)]
}

/// The first step of a straight line.
pub(super) fn direction(from: Coordinates, to: Coordinates) -> Step {
    (to.row.cmp(&from.row) as isize, to.column.cmp(&from.column) as isize)
}

/// A variant that the other programs would put on other cells, since they
/// know only the usual boxes.
pub(super) fn misplaced_variant(rules: &Rules) -> Option<Variant> {
    let is_usual = Shape::of_size(rules.shape.size()) == Ok(rules.shape);
    rules.variants.get(&Variant::Disjoint).copied().filter(|_| !is_usual)
}
