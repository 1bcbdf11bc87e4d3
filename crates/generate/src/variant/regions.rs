//! A jigsaw's regions at random.
//!
//! They start as the boxes, or as the rows if there are none. Then two regions trade a cell each, again
//! and again, as long as both stay in one piece.

use clewdoku_core::{Cell, Digit, Regions, Shape, Symmetry};

use super::places::{Turns, neighbours, sides};
use crate::random::Random;

/// For each trade that is wanted, this many are tried.
const TRIES: usize = 40;

/// The rows as regions. They add nothing to the rules, so they stand for regions yet to be drawn.
pub(crate) fn rows(shape: Shape) -> Regions {
    Map { shape, labels: shape.cells().map(|cell| shape.coordinates(cell).row).collect() }.regions()
}

/// Regions with a symmetry, after up to `trades` trades. `None` if they are still regular.
pub(crate) fn draw(
    shape: Shape,
    symmetry: Symmetry,
    trades: usize,
    random: &mut Random,
) -> Option<Regions> {
    let (turns, sides) = (Turns::new(symmetry, shape), sides(shape));
    let box_of = |cell| {
        let at = shape.coordinates(cell);
        at.row - at.row % shape.box_height() + at.column / shape.box_width()
    };
    let start = Map { shape, labels: shape.cells().map(box_of).collect() };
    let (mut map, mut left) = (start.clone(), trades.div_ceil(turns.count()));
    for _ in 0..left * TRIES {
        let borders = sides.iter().flat_map(|&[a, b]| [[a, b], [b, a]]);
        let mut borders = Vec::from_iter(borders.filter(|&[a, b]| map.of(a) != map.of(b)));
        let [one, beside] = borders[random.below(borders.len())];
        borders.retain(|&[a, b]| map.of(a) == map.of(beside) && map.of(b) == map.of(one));
        let [other, _] = borders[random.below(borders.len())];
        if let Some(traded) = map.traded([one, other], &turns) {
            (map, left) = (traded, left - 1);
        }
        if left == 0 {
            break;
        }
    }
    let is_straight = |label| {
        let at = Vec::from_iter(map.cells(label).map(|cell| shape.coordinates(cell)));
        at.iter().all(|it| it.row == at[0].row) || at.iter().all(|it| it.column == at[0].column)
    };
    let regions = map.regions();
    (regions != start.regions() && !(0..shape.size()).any(is_straight)).then_some(regions)
}

#[derive(Clone)]
struct Map {
    shape: Shape,
    labels: Vec<usize>,
}

impl Map {
    fn of(&self, cell: Cell) -> usize {
        self.labels[cell.index()]
    }

    fn cells(&self, label: usize) -> impl Iterator<Item = Cell> {
        self.shape.cells().filter(move |&cell| self.of(cell) == label)
    }

    fn regions(&self) -> Regions {
        let symbols = self.labels.iter().map(|&label| Digit::from_index(label).to_string());
        String::from_iter(symbols).parse().expect("a trade keeps each region's area")
    }

    /// The map after two cells, and their images, have changed regions, if it is still a good one.
    fn traded(&self, cells: [Cell; 2], turns: &Turns) -> Option<Map> {
        let mut pairs = Vec::from_iter(turns.images(&cells));
        pairs.iter_mut().for_each(|pair| pair.sort_unstable());
        pairs.sort_unstable();
        pairs.dedup();
        let mut map = self.clone();
        pairs.iter().for_each(|pair| map.labels.swap(pair[0].index(), pair[1].index()));
        let is_good = |label| {
            let cells = Vec::from_iter(map.cells(label));
            let is_region = |image: Vec<Cell>| image.iter().all(|&c| map.of(c) == map.of(image[0]));
            map.is_connected(&cells)
                && map.inner_sides(label) >= self.inner_sides(label).min(self.fewest_inner_sides())
                && turns.images(&cells).all(is_region)
        };
        pairs.iter().flatten().map(|&cell| self.of(cell)).all(is_good).then_some(map)
    }

    fn is_connected(&self, region: &[Cell]) -> bool {
        let (mut reached, mut next) = (vec![region[0]], 0);
        while let Some(&cell) = reached.get(next) {
            for other in neighbours(self.shape, cell) {
                if self.of(other) == self.of(cell) && !reached.contains(&other) {
                    reached.push(other);
                }
            }
            next += 1;
        }
        reached.len() == region.len()
    }

    /// The sides that two cells of a region share. A plump region has more than a snake.
    fn inner_sides(&self, label: usize) -> usize {
        let around = self.cells(label).flat_map(|cell| neighbours(self.shape, cell));
        around.filter(|&other| self.of(other) == label).count() / 2
    }

    /// Snakes are hard to follow, and seldom leave a solution. Small grids have no room for better.
    fn fewest_inner_sides(&self) -> usize {
        let size = self.shape.size();
        size - 1 + (size - 4) / 4
    }
}
