//! A killer's cages, which cover the grid.
//!
//! Each cell starts alone. The one move joins two cages across a side, and across each image of that
//! side, so the cages are always connected and symmetric.

use clewdoku_core::{Cell, CellSet, Constraint, DigitSet, Grid, RuleKind, Rules, Shape, Symmetry};

use super::family::RuleFamily;
use super::places::{Turns, neighbours, sides};
use crate::random::Random;

const MOST_CELLS: usize = 5;

#[derive(Clone)]
pub(super) struct Cages<'a> {
    shape: Shape,
    solution: &'a Grid,
    turns: Turns,
    /// The cells that the wish's own cages have.
    reserved: CellSet,
    /// For each cell, the first cell of its cage.
    firsts: Vec<Cell>,
}

impl<'a> Cages<'a> {
    /// Cages that grow by another cell `growth` times in a hundred. `None` if a cell is left over.
    pub(super) fn draw(
        rules: &Rules,
        solution: &'a Grid,
        symmetry: Symmetry,
        growth: usize,
        random: &mut Random,
    ) -> Option<Cages<'a>> {
        let shape = rules.shape;
        let own = rules.constraints.iter().filter(|rule| rule.kind() == RuleKind::Cage);
        let reserved =
            own.flat_map(Constraint::cells).filter_map(|&at| shape.cell_at(at)).collect();
        let turns = Turns::new(symmetry, shape);
        let mut cages = Cages { shape, solution, turns, reserved, firsts: shape.cells().collect() };

        let mut order = Vec::from_iter(shape.cells());
        random.shuffle(&mut order);
        // A cell on an axis has the fewest ways to find a partner.
        order.sort_by_cached_key(|&cell| symmetry.orbit(cell, shape).len());
        for cell in order {
            if cages.size_at(cell) > 1 || cages.may_stay_alone(cell) {
                continue;
            }
            cages = cages.grown(cell, true, random).or_else(|| cages.grown(cell, false, random))?;
            while random.below(100) < growth / (cages.size_at(cell) - 1).min(2)
                && let Some(grown) = cages.grown(cell, true, random)
            {
                cages = grown;
            }
        }
        Some(cages)
    }

    /// These cages with any two neighbours made one.
    pub(super) fn merged(&self, random: &mut Random) -> Option<Cages<'a>> {
        let mut sides = sides(self.shape);
        random.shuffle(&mut sides);
        sides.into_iter().find_map(|side| self.joined(side))
    }

    pub(super) fn rules(&self) -> Vec<Constraint> {
        let cages = self.shape.cells().filter(|&cell| self.firsts[cell.index()] == cell);
        let cages = cages.map(|first| Vec::from_iter(self.cage_at(first)));
        let rule = |cells: Vec<Cell>| RuleFamily::Cage.rule_on(&cells, self.solution, self.shape);
        cages.filter(|cells| cells.len() > 1).filter_map(rule).collect()
    }

    /// Whether the wish's own cages, or their images, leave a cell no partner.
    fn may_stay_alone(&self, cell: Cell) -> bool {
        neighbours(self.shape, cell).all(|other| self.is_reserved(&[cell, other]))
    }

    fn is_reserved(&self, cells: &[Cell]) -> bool {
        !self.reserved.is_empty()
            && self.turns.images(cells).flatten().any(|cell| self.reserved.contains(cell))
    }

    /// These cages after that of `cell` has joined its smallest neighbour, or only one that is alone.
    fn grown(&self, cell: Cell, alone: bool, random: &mut Random) -> Option<Cages<'a>> {
        let outward = |from| neighbours(self.shape, from).map(move |to| [from, to]);
        let mut sides = Vec::from_iter(self.cage_at(cell).flat_map(outward));
        sides.retain(|&[_, to]| !alone || self.size_at(to) == 1);
        random.shuffle(&mut sides);
        sides.sort_by_cached_key(|&[_, to]| self.size_at(to));
        sides.into_iter().find_map(|side| self.joined(side))
    }

    /// `None` if nothing changes, or a cage would be too large or repeat a digit.
    fn joined(&self, side @ [a, b]: [Cell; 2]) -> Option<Cages<'a>> {
        if self.firsts[a.index()] == self.firsts[b.index()] || self.is_reserved(&side) {
            return None;
        }
        let mut joined = self.clone();
        for image in self.turns.images(&side) {
            let [one, other] = [image[0], image[1]].map(|cell| joined.firsts[cell.index()]);
            let later = joined.firsts.iter_mut().filter(|first| **first == one.max(other));
            later.for_each(|first| *first = one.min(other));
            let digits = joined.cage_at(one).filter_map(|cell| self.solution.get(cell));
            let (different, size) = (DigitSet::from_iter(digits).len(), joined.size_at(one));
            if different < size || size > MOST_CELLS {
                return None;
            }
        }
        Some(joined)
    }

    fn cage_at(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let first = self.firsts[cell.index()];
        self.shape.cells().filter(move |other| self.firsts[other.index()] == first)
    }

    fn size_at(&self, cell: Cell) -> usize {
        self.cage_at(cell).count()
    }
}
