//! Random puzzles over sizes and rules, and shorthand for running the engines.
#![allow(dead_code, reason = "each test program uses a part")]

use clewdoku_core::{
    Budget, Candidates, Cell, Digit, DigitSet, Geometry, Grid, Puzzle, Rules, Shape, Variant,
};
use clewdoku_search::{Engine, Monitor, Search, VectorPath};
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRng, TestRunner};

/// A puzzle whose 270 solutions take some thousands of nodes to find.
pub(crate) const SPARSE_16X16: &str = "\
    .G41E..B.89..CA.C.26...4.......D7..D..A..F...1...A.F........G.B5\
    ....G...3.E....ABC6E.....9.A.G........25....D3......A.E7F5..94.1\
    ..G.7.....3..2D62....C43.78.....5...F.9.BG.......FC.B.......3.8.\
    A.1..G.......D.E9......CD..2.......B6..8.EG31.4...E..5....64C8.2";

pub(crate) fn unbounded() -> Monitor<'static> {
    Monitor::new(&Budget::default())
}

pub(crate) fn within(nodes: u64) -> Monitor<'static> {
    Monitor::new(&Budget::default().with_work(nodes))
}

pub(crate) fn start(engine: Engine, puzzle: &Puzzle) -> Box<dyn Search + Send> {
    clewdoku_search::start_search(engine, puzzle, VectorPath::default(), &unbounded())
}

/// The solutions in the order in which an engine finds them.
pub(crate) fn solutions(engine: Engine, puzzle: &Puzzle) -> impl Iterator<Item = Grid> + use<> {
    let mut search = start(engine, puzzle);
    std::iter::from_fn(move || search.next_solution(&mut unbounded()).unwrap())
}

pub(crate) fn sorted_solutions(engine: Engine, puzzle: &Puzzle) -> Vec<Grid> {
    let mut all: Vec<Grid> = solutions(engine, puzzle).collect();
    all.sort();
    all
}

/// The engines that infer, and so can be given any puzzle.
pub(crate) fn strong_engines() -> impl Iterator<Item = Engine> {
    Engine::ALL.iter().copied().filter(|&engine| engine != Engine::Simple)
}

pub(crate) fn rules(size: usize, variants: &[Variant]) -> Rules {
    let plain = Rules::new(Shape::of_size(size).unwrap());
    variants.iter().copied().fold(plain, Rules::with_variant)
}

/// The puzzle whose first cells are these symbols. The rest are blank.
pub(crate) fn puzzle(rules: Rules, symbols: &str) -> Puzzle {
    let mut values: Vec<u8> = symbols.chars().map(|c| c.to_digit(36).unwrap_or(0) as u8).collect();
    values.resize(rules.shape.cell_count(), 0);
    Puzzle::new(Geometry::new(rules).unwrap(), Grid::from_values(&values).unwrap()).unwrap()
}

/// Runs `check` on the same random puzzles every time. They have few enough blanks for `simple`.
pub(crate) fn for_random_puzzles(cases: u32, check: impl Fn(Puzzle)) {
    let config = ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let puzzles = Just(()).prop_perturb(|(), rng| Dice(rng).puzzle());
    let checked = TestRunner::new(config).run(&puzzles, |puzzle| {
        check(puzzle);
        Ok(())
    });
    checked.unwrap();
}

struct Dice(TestRng);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    fn cell(&mut self, shape: Shape) -> Cell {
        Cell::from_index(self.below(shape.cell_count()))
    }

    fn digit(&mut self, shape: Shape) -> Digit {
        Digit::from_index(self.below(shape.size()))
    }

    /// A full grid with holes, perhaps with a wrong digit, perhaps with candidates.
    fn puzzle(&mut self) -> Puzzle {
        let geometry = Geometry::new(self.rules()).unwrap();
        let shape = geometry.shape();
        let Some(mut givens) = self.full_grid(&geometry) else { return self.puzzle() };
        // Blanking whole digits makes for several solutions even under strict rules.
        let dropped: DigitSet = (0..self.below(3)).map(|_| self.digit(shape)).collect();
        for cell in shape.cells() {
            givens.set(cell, givens.get(cell).filter(|&digit| !dropped.contains(digit)));
        }
        (0..self.below(6 * shape.size())).for_each(|_| givens.set(self.cell(shape), None));
        if self.one_in(3) {
            self.add_given(&geometry, &mut givens);
        }
        let puzzle = Puzzle::new(geometry, givens).unwrap();
        if self.one_in(4) {
            puzzle.with_candidates(self.candidates(shape)).unwrap()
        } else {
            puzzle
        }
    }

    fn rules(&mut self) -> Rules {
        let boxes = ["2x2", "2x3", "3x2", "2x4", "3x3", "3x3", "2x5", "3x4", "4x4", "5x5"];
        let shape: Shape = boxes[self.below(boxes.len())].parse().unwrap();
        let mut rules = Rules::new(shape);
        rules.variants.extend(Variant::ALL.iter().filter(|_| self.one_in(5)));
        if shape.box_height() != shape.box_width() {
            rules.variants.remove(&Variant::Windoku);
        }
        if self.one_in(4) { rules.with_regions(self.map(shape).parse().unwrap()) } else { rules }
    }

    /// The boxes, after a few cells have changed places.
    fn map(&mut self, shape: Shape) -> String {
        let (height, width) = (shape.box_height(), shape.box_width());
        let places = shape.cells().map(|cell| shape.coordinates(cell));
        let mut map: Vec<_> =
            places.map(|at| at.row / height * height + at.column / width).collect();
        (0..3).for_each(|_| map.swap(self.cell(shape).index(), self.cell(shape).index()));
        map.into_iter().map(|region| Digit::from_index(region).to_string()).collect()
    }

    /// `None` if the rules allow none, or none that is quickly found.
    fn full_grid(&mut self, geometry: &Geometry) -> Option<Grid> {
        let mut seeds = Grid::blank(geometry.shape());
        (0..geometry.shape().size()).for_each(|_| self.add_given(geometry, &mut seeds));
        let mut search = start(Engine::Cp, &Puzzle::new(geometry.clone(), seeds).unwrap());
        search.next_solution(&mut within(500)).ok()?
    }

    /// Fills a blank with a digit that none of its peers holds, if a few tries find one.
    fn add_given(&mut self, geometry: &Geometry, givens: &mut Grid) {
        let (shape, open) = (geometry.shape(), Candidates::allowed_by(geometry, givens));
        let mut tries = (0..200).map(|_| (self.cell(shape), self.digit(shape)));
        let fits = |&(cell, digit): &_| givens.get(cell).is_none() && open[cell].contains(digit);
        if let Some((cell, digit)) = tries.find(fits) {
            givens.set(cell, Some(digit));
        }
    }

    fn candidates(&mut self, shape: Shape) -> Candidates {
        let mut candidates = Candidates::all(shape);
        (0..shape.size()).for_each(|_| candidates[self.cell(shape)].remove(self.digit(shape)));
        candidates
    }
}
