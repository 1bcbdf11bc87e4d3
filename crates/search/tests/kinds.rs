//! Every kind of rule: its definition, its lowering and every engine agree, its text reads back,
//! and the invariances that it declares are true.

mod common;

use std::collections::BTreeSet;

use clewdoku_core::rules::{Invariances, Model, Primitive};
use clewdoku_core::{
    Cell, Constraint, Coordinates, Digit, DigitSet, GaveUp, Geometry, Grid, Puzzle, RuleKind,
    Rules, Shape, Turn,
};
use clewdoku_search::{Engine, Flaw, Solver, VectorPath, Verdict};
use common::*;

struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }

    fn cell(&mut self, shape: Shape) -> Coordinates {
        Coordinates { row: self.below(shape.size()), column: self.below(shape.size()) }
    }

    /// Cells in one of the ways in which those of rules lie.
    fn cells(&mut self, shape: Shape) -> Vec<Coordinates> {
        let (at, last) = (self.cell(shape), shape.size() - 1);
        let cell = |row, column| Coordinates { row, column };
        let cells = match self.below(8) {
            0 => vec![],
            1 => vec![cell(at.row, 0), cell(at.row, last)],
            2 => vec![cell(0, at.column), cell(at.column, 0)],
            3 => [(0, 0), (0, 1), (1, 0), (1, 1)]
                .map(|(r, c)| cell(at.row + r, at.column + c))
                .to_vec(),
            4 => (0..=last).map(|_| self.cell(shape)).collect(),
            _ => {
                let mut walk = vec![at];
                for step in 0..=self.below(6) {
                    let mut near = |line: usize| (line + self.below(3)).saturating_sub(1);
                    walk.push(cell(near(walk[step].row), near(walk[step].column)));
                }
                walk
            }
        };
        let turn = Turn::ALL[self.below(8)];
        let fits = |&cell: &Coordinates| shape.cell_at(cell).is_some();
        cells.into_iter().filter(fits).map(|cell| turn.image(cell, shape)).collect()
    }

    /// The rules with one more of a kind. It knows no kind, and tries until the model accepts one.
    fn add_rule(&mut self, rules: &Rules, kind: RuleKind) -> Option<Rules> {
        let (shape, size) = (rules.shape, rules.shape.size());
        if kind == RuleKind::Jigsaw {
            let boxes = Geometry::new(Rules::new(shape)).unwrap();
            let mut map =
                Vec::from_iter(shape.cells().map(|cell| boxes.houses_of(cell)[2] - 2 * size));
            map.swap(self.below(size * size), self.below(size * size));
            let map = String::from_iter(map.into_iter().map(|i| Digit::from_index(i).to_string()));
            return Some(rules.clone().with_regions(map.parse().unwrap()));
        }
        (0..2000).find_map(|_| {
            let (count, bound) =
                ([0, 1, 1, 2, 3][self.below(5)], [size, size * size / 2 + 9][self.below(2)]);
            let numbers = Vec::from_iter((0..count).map(|_| self.below(bound + 1) as u32));
            let rules = rules
                .clone()
                .with_constraint(Constraint::new(kind, numbers, self.cells(shape)).ok()?);
            Some(Geometry::new(rules).ok()?.rules().clone())
        })
    }

    /// A grid that obeys the rules, if one is soon found.
    fn grid(&mut self, geometry: &Geometry) -> Option<Grid> {
        let (shape, mut seeds) = (geometry.shape(), Grid::blank(geometry.shape()));
        for _ in 0..2 {
            let cell = Cell::from_index(self.below(shape.cell_count()));
            seeds.set(cell, Some(Digit::from_index(self.below(shape.size()))));
        }
        start(Engine::Auto, &Puzzle::new(geometry.clone(), seeds).unwrap())
            .next_solution(&mut within(2000))
            .ok()?
    }
}

/// Runs `check` on rules of each kind at several sizes, alone and with a rule of another kind.
fn for_each_kind(cases: usize, mut check: impl FnMut(RuleKind, &Geometry, &mut Dice)) {
    for &kind in RuleKind::ALL {
        let (mut dice, mut checked) = (Dice(kind as u64), 0);
        for case in 0..cases {
            let plain = rules([4, 6, 6, 9, 6, 12][case % 6], &[]);
            let Some(mut rules) = dice.add_rule(&plain, kind) else { continue };
            if case % 4 == 3 {
                let other = RuleKind::ALL[dice.below(RuleKind::ALL.len())];
                rules = dice.add_rule(&rules, other).unwrap_or(rules);
            }
            check(kind, &Geometry::new(rules).unwrap(), &mut dice);
            checked += 1;
        }
        assert!(6 * checked >= cases, "{kind} was hardly tried");
    }
}

/// A grid of the rules, or failing that of the plain shape, with two digits and some more blanked.
fn holed(geometry: &Geometry, dice: &mut Dice) -> Puzzle {
    let (shape, size) = (geometry.shape(), geometry.shape().size());
    let plain = Geometry::new(Rules::new(shape)).unwrap();
    let own = if dice.below(3) > 0 { dice.grid(geometry) } else { None };
    let mut givens = own.or_else(|| (0..9).find_map(|_| dice.grid(&plain))).unwrap();
    let dropped: DigitSet = (0..3).map(|_| Digit::from_index(dice.below(size))).collect();
    let ruled =
        geometry.rules().constraints.iter().flat_map(|rule| Model::cells_of(geometry, rule));
    let ruled = Vec::from_iter(ruled.take(9));
    for cell in shape.cells() {
        if dropped.contains(givens.get(cell).unwrap())
            || ruled.contains(&cell)
            || size <= 6 && dice.below(2) == 0
        {
            givens.set(cell, None);
        }
    }
    Puzzle::new(geometry.clone(), givens).unwrap()
}

fn keeps(primitive: &Primitive, grid: &Grid) -> bool {
    let digit = |&cell: &Cell| grid.get(cell).unwrap();
    match primitive {
        Primitive::Mask(cell, digits) => digits.contains(digit(cell)),
        Primitive::Distinct(cells, sets) => {
            let set: DigitSet = cells.iter().map(digit).collect();
            set.len() == cells.len() && sets.as_ref().is_none_or(|sets| sets.contains(&set))
        }
        Primitive::Table(table) => {
            table.partners[digit(&table.cells[0]).index()].contains(digit(&table.cells[1]))
        }
        Primitive::Sum(sum) => {
            sum.terms.iter().map(|(cell, w)| w * i32::from(digit(cell).get())).sum::<i32>()
                == sum.total
        }
        Primitive::Automaton(automaton) => {
            let mut layers = automaton.cells.iter().zip(&automaton.layers);
            let end = layers.try_fold(0, |state, (cell, edges)| {
                edges
                    .iter()
                    .find(|edge| edge.from == state && edge.digits.contains(digit(cell)))
                    .map(|edge| edge.to)
            });
            end.is_some()
        }
    }
}

/// The ways to fill a puzzle's blanks that keep its houses, whatever its other rules say.
fn fillings(puzzle: &Puzzle) -> Vec<Grid> {
    let mut rules = puzzle.geometry().rules().clone();
    let is_house = |kind| matches!(kind, RuleKind::OneDiagonal | RuleKind::ExtraRegion);
    rules.constraints.retain(|rule| is_house(rule.kind()));
    rules.variants.retain(|variant| !variant.name().starts_with("anti"));
    let plain = Puzzle::new(Geometry::new(rules).unwrap(), puzzle.givens().clone()).unwrap();
    solutions(Engine::Dlx, &plain).take(300).collect()
}

#[test]
fn the_lowering_and_every_engine_agree_with_the_definition() {
    let check = |geometry: &Geometry, dice: &mut Dice| {
        let puzzle = holed(geometry, dice);
        for grid in fillings(&puzzle) {
            let lowered = Model::primitives(geometry).iter().all(|(_, part)| keeps(part, &grid));
            assert_eq!(lowered, puzzle.is_solved_by(&grid), "{grid} {geometry:?}");
        }
        let expected = sorted_solutions(Engine::Simple, &puzzle);
        assert!(expected.iter().all(|grid| puzzle.is_solved_by(grid)));
        for engine in strong_engines() {
            match (engine, Model::of(geometry).kind_beyond_peers()) {
                (Engine::Dlx | Engine::Cp, Some(kind)) => {
                    assert_eq!(
                        start(engine, &puzzle).advance(&mut unbounded()),
                        Err(GaveUp::UnsupportedRule(kind))
                    );
                }
                _ => assert_eq!(sorted_solutions(engine, &puzzle), expected, "{engine} {puzzle:?}"),
            }
        }
        let candidates = Solver::default().true_candidates(&puzzle).unwrap();
        for cell in geometry.shape().cells() {
            assert_eq!(
                candidates[cell],
                expected.iter().filter_map(|grid| grid.get(cell)).collect()
            );
        }
        !expected.is_empty()
    };
    let mut solvable = BTreeSet::new();
    for_each_kind(12, |kind, geometry, dice| {
        solvable.extend(check(geometry, dice).then_some(kind))
    });
    // Random rules may all be impossible, but an example is not.
    for &kind in RuleKind::ALL.iter().filter(|kind| !solvable.contains(kind)) {
        let (example, mut dice) = (stated(9, kind.example()).unwrap(), Dice(0));
        assert!((0..100).any(|_| check(&example, &mut dice)), "{kind} never had a solution");
    }
}

#[test]
fn a_rule_reads_back_from_its_text() {
    for_each_kind(12, |_, geometry, _| {
        for rule in &geometry.rules().constraints {
            assert_eq!(rule.to_string().to_uppercase().parse().as_ref(), Ok(rule));
            assert!(
                rule.phrase().starts_with("the ") && rule.sentence(geometry.shape()).ends_with('.')
            );
        }
    });
}

fn moved(grid: &Grid, sources: &[Cell], label: impl Fn(u8) -> u8) -> Grid {
    Grid::from_values(&Vec::from_iter(
        sources.iter().map(|cell| label(grid.values()[cell.index()])),
    ))
    .unwrap()
}

#[test]
fn the_declared_invariances_are_true() {
    for_each_kind(12, |_, geometry, dice| {
        let (rules, shape) = (geometry.rules(), geometry.shape());
        let holds = |rules: &Rules, grid: &Grid| {
            Model::of(&Geometry::new(rules.clone()).unwrap()).is_kept_by(grid)
        };
        let puzzle = holed(geometry, dice);
        let valid = Vec::from_iter(solutions(Engine::Auto, &puzzle).take(2));
        for grid in fillings(&puzzle).iter().take(4).chain(&valid) {
            let expected = holds(rules, grid);
            for turn in Turn::ALL {
                let Some(turned) = Invariances(rules).turned(turn) else { continue };
                let grid = moved(grid, &turn.sources(shape), |value| value);
                assert_eq!(holds(&turned, &grid), expected, "{turn:?} {rules:?}");
                assert_eq!(
                    holds(&Invariances(&turned).restated(), &grid),
                    expected,
                    "restated {turned:?}"
                );
            }
            if Invariances(rules).relabelling() {
                let relabelled = moved(grid, &Turn::ALL[0].sources(shape), |value| {
                    1 + value % shape.size() as u8
                });
                assert_eq!(holds(rules, &relabelled), expected, "relabelled {rules:?}");
            }
        }
        if Invariances(rules).swapping() {
            assert_eq!(
                (geometry.houses().len(), Model::of(geometry).conditions().len()),
                (3 * shape.size(), 0)
            );
        }
    });
}

fn stated(size: usize, text: &str) -> Result<Geometry, String> {
    let mut rules = Rules::new(Shape::of_jigsaw(size).unwrap());
    for rule in text.split(',') {
        rules = match rule.strip_prefix("regions:") {
            Some(map) => rules.with_regions(map.parse().unwrap()),
            None => rules
                .with_constraint(rule.parse::<Constraint>().map_err(|error| error.to_string())?),
        };
    }
    Geometry::new(rules).map_err(|error| error.to_string())
}

fn with_rules(size: usize, text: &str, givens: &str) -> Puzzle {
    puzzle(stated(size, text).unwrap().rules().clone(), givens)
}

#[test]
fn each_example_shows_its_kind_and_has_a_solution_on_every_vector_path() {
    for &kind in RuleKind::ALL {
        let puzzle = with_rules(9, kind.example(), "");
        assert!(puzzle.geometry().rules().kinds().contains(&kind));
        let first =
            |path| Solver::default().with_vector(path).solutions(&puzzle).next().unwrap().unwrap();
        let found = BTreeSet::from_iter(VectorPath::available().map(first));
        assert!(found.len() == 1 && found.iter().all(|grid| puzzle.is_solved_by(grid)), "{kind}");
    }
}

/// Random rules seldom have sums that overlap houses, as those of a killer do.
#[test]
fn killers_have_the_solutions_that_simple_finds() {
    let mut dice = Dice(7);
    for case in 0..60 {
        let plain = Geometry::new(rules([4, 6][case % 2], &[])).unwrap();
        let (shape, Some(grid)) = (plain.shape(), dice.grid(&plain)) else { continue };
        let mut areas: Vec<Vec<Cell>> = Vec::new();
        for cell in shape.cells() {
            let touches =
                |other: &Cell| [1, shape.size()].contains(&(cell.index() - other.index()));
            match areas
                .iter_mut()
                .find(|area| area.len() < 4 && area.iter().any(touches) && dice.below(3) > 0)
            {
                Some(area) => area.push(cell),
                None => areas.push(vec![cell]),
            }
        }
        let mut killer = plain.rules().clone();
        for area in areas.iter().filter(|area| area.len() > 1) {
            let digits = Vec::from_iter(area.iter().map(|&cell| grid.get(cell).unwrap()));
            let differ = DigitSet::from_iter(digits.clone()).len() == area.len();
            let total = digits.iter().map(|digit| u32::from(digit.get())).sum();
            let cells = Vec::from_iter(area.iter().map(|&cell| shape.coordinates(cell)));
            killer.constraints.push(
                Constraint::new(
                    if differ { RuleKind::Cage } else { RuleKind::Sum },
                    [total],
                    cells,
                )
                .unwrap(),
            );
        }
        let killer = puzzle(killer, &grid.to_string()[..3]);
        assert_eq!(
            sorted_solutions(Engine::Auto, &killer),
            sorted_solutions(Engine::Simple, &killer)
        );
    }
}

/// The rules with one more, whose number is the total of its cells in a grid.
fn with_total(rules: Rules, kind: RuleKind, cells: &[Cell], grid: &Grid) -> Rules {
    let total = cells.iter().map(|cell| u32::from(grid.values()[cell.index()])).sum();
    let cells = Vec::from_iter(cells.iter().map(|&cell| rules.shape.coordinates(cell)));
    rules.with_constraint(Constraint::new(kind, [total], cells).unwrap())
}

/// Sums along adjacent diagonals cover whole boxes, and so imply further sums.
#[test]
fn sums_along_many_diagonals_have_the_solutions_that_simple_finds() {
    let (mut dice, plain) = (Dice(11), Geometry::new(rules(6, &[])).unwrap());
    for _ in 0..20 {
        let (shape, Some(grid)) = (plain.shape(), dice.grid(&plain)) else { continue };
        let mut rules = plain.rules().clone();
        for (is_rising, offset) in (0..22).map(|index| (index < 11, index % 11)) {
            let is_on = |&cell: &Cell| {
                let Coordinates { row, column } = shape.coordinates(cell);
                row + if is_rising { column } else { 5 - column } == offset
            };
            if dice.below(4) < if is_rising { 3 } else { 1 } {
                let cells = Vec::from_iter(shape.cells().filter(is_on));
                rules = with_total(rules, RuleKind::Sum, &cells, &grid);
            }
        }
        let puzzle = puzzle(rules, &grid.to_string()[..9]);
        let found = sorted_solutions(Engine::Auto, &puzzle);
        assert!(found.contains(&grid));
        assert_eq!(found, sorted_solutions(Engine::Simple, &puzzle));
    }
}

/// A vector holds sixteen of a cage's combinations, and a set of filters 128 or 256.
#[test]
fn many_combinations_and_many_rules_lose_no_solution() {
    let mut dice = Dice(3);
    for (size, length, repeats) in [(12, 6, 1), (16, 4, 1), (9, 3, 8), (12, 3, 8)] {
        let plain = Geometry::new(rules(size, &[])).unwrap();
        let (cells, grid) = (Vec::from_iter(plain.shape().cells()), dice.grid(&plain).unwrap());
        let mut rules = plain.rules().clone();
        for _ in 0..repeats {
            for cage in cells.chunks(length).step_by(if repeats == 1 { 2 } else { 1 }) {
                rules = with_total(rules, RuleKind::Cage, cage, &grid);
            }
        }
        let mut givens = grid.clone();
        let is_blank = |cell: &&Cell| [1, 2, 3, 4].contains(&grid.values()[cell.index()]);
        cells.iter().filter(is_blank).for_each(|&cell| givens.set(cell, None));
        let puzzle = Puzzle::new(Geometry::new(rules).unwrap(), givens).unwrap();
        let found = sorted_solutions(Engine::Auto, &puzzle);
        assert!(found.contains(&grid));
        assert_eq!(found, sorted_solutions(Engine::Simple, &puzzle));
    }
}

/// These searches are long enough to learn the costs of cells, places and combinations.
#[test]
fn a_long_search_is_the_same_on_every_vector_path() {
    for text in [
        "anti-knight,odd:r1c1",
        "non-consecutive,renban:r1c1-r2c2-r3c3",
        "cage:20:r1c1-r1c2-r2c1-r2c2,cage:17:r4c3-r4c4-r4c5,little-killer:30:r1c6-r6c1",
    ] {
        let search = |path| {
            let mut all = Solver::default().with_vector(path).solutions(&with_rules(9, text, ""));
            (all.nth(200).unwrap().unwrap(), all.work())
        };
        let expected = search(VectorPath::default());
        assert!(VectorPath::available().all(|path| search(path) == expected), "{text}");
    }
}

/// A formula adds up a long sum in binary.
#[test]
fn a_long_sum_holds_in_every_engine() {
    let shape = Shape::of_size(6).unwrap();
    let cells = Vec::from_iter(shape.cells().skip(12).chain(shape.cells().skip(19).step_by(2)));
    let cells =
        Vec::from_iter(cells.iter().map(|&cell| shape.coordinates(cell).to_string())).join("-");
    let puzzle = with_rules(6, &format!("pill-arrow:3:{cells}"), "123456456123");
    let other = with_rules(6, &format!("sum:115:{cells}"), "123456456123");
    for puzzle in [puzzle, other] {
        let expected = sorted_solutions(Engine::Simple, &puzzle);
        for engine in strong_engines().filter(|engine| !matches!(engine, Engine::Dlx | Engine::Cp))
        {
            assert_eq!(sorted_solutions(engine, &puzzle), expected, "{engine}");
        }
    }
}

/// There are 161,280 Latin squares of order 5, and rows as regions add nothing to them.
#[test]
fn a_jigsaw_may_have_a_size_that_has_no_boxes() {
    let latin = with_rules(5, "regions:1111122222333334444455555", "");
    assert_eq!(start(Engine::Auto, &latin).count(u64::MAX, &mut unbounded()), Ok(161_280));
    assert_eq!(
        stated(7, "diagonal").unwrap_err(),
        "a 7x7 grid has no boxes, so it needs a jigsaw's regions"
    );
}

#[test]
fn a_bad_rule_is_refused_by_name() {
    let faults = [
        ("cage:10:r1c1-r1c10", "has r1c10, which is off the 9x9 grid"),
        ("cage:10:r1c1-r1c2-r1c1", "has r1c1 twice"),
        ("thermo:r1c1", "needs at least 2 cells"),
        ("thermo:r1c1-r1c2-r1c1", "has r1c1 twice"),
        ("thermo:5:r1c1-r1c2", "takes no number"),
        ("sum:r1c1-r1c2", "needs its total"),
        ("sum:99999999999:r1c1", "has a malformed number"),
        ("x:r1c1-r2c2", "needs two cells that share a side"),
        ("sandwich:5:r1c1-r1c8", "must run from edge to edge"),
        ("little-killer:5:r1c2-r3c4", "must run from edge to edge"),
        ("clone:r1c1:r2c2-r2c3-r2c4", "needs two groups with equally many cells"),
        ("arrow:r1c1-one", "has \"one\" where a cell such as r1c2 belongs"),
    ];
    for (rule, fault) in faults {
        assert_eq!(stated(9, rule).unwrap_err(), format!("the rule {rule:?} {fault}"));
    }
    assert_eq!(stated(9, "nabner:r1c1-r1c2").unwrap_err(), "unknown rule \"nabner\"");
    let many = |rule| stated(16, &[rule; 300].join(",")).unwrap_err();
    assert!(["sandwich:60:r1c1-r1c16", "all-xv"].map(many).iter().all(|e| e.contains("too many")));
    assert!(stated(25, "odd:r1c1").unwrap_err().ends_with("is for grids up to 16x16"));
    assert!(
        stated(9, &["odd:r1c1"; 1001].join(","))
            .unwrap_err()
            .starts_with("there are too many rules")
    );
}

#[test]
fn a_check_names_the_rule_that_fails() {
    let flaw = |text, givens| match Solver::default().check(&with_rules(9, text, givens)) {
        Ok(Verdict::NoSolution(Flaw::Impossible(rule))) => format!("impossible {rule}"),
        Ok(Verdict::NoSolution(Flaw::Unsatisfied(rule))) => format!("unsatisfied {rule}"),
        Ok(Verdict::NoSolution(Flaw::Breach(breach))) => format!("broken {}", breach.rule),
        other => panic!("{other:?}"),
    };
    assert_eq!(flaw("odd:r5c5,cage:18:r1c1-r1c2", ""), "impossible cage:18:r1c1-r1c2");
    assert_eq!(flaw("odd:r5c5,cage:17:r1c1-r1c2", "..9"), "unsatisfied cage:17:r1c1-r1c2");
    assert_eq!(flaw("odd:r5c5,cage:17:r1c1-r1c2", "12"), "broken cage:17:r1c1-r1c2");
}

#[test]
fn an_open_grid_has_the_candidates_that_its_rules_allow() {
    let found = Solver::default()
        .true_candidates(&with_rules(9, "thermo:r1c1-r1c2-r1c3,cage:3:r9c1-r9c2", ""))
        .unwrap();
    let digits = |cell| {
        String::from_iter(found[Cell::from_index(cell)].iter().map(|digit| digit.to_string()))
    };
    assert_eq!(
        [0, 2, 40, 72, 80].map(digits),
        ["1234567", "3456789", "123456789", "12", "3456789"]
    );
}
