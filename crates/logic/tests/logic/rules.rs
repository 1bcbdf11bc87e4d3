//! Puzzles with cages, lines and every other kind of rule, against a solution and the checker.

use std::collections::BTreeSet;

use clewdoku_core::rules::Model;
use clewdoku_core::{Cell, Constraint, Geometry, Grid, Puzzle, RuleKind, Rules, Shape};
use clewdoku_logic::{
    Checker, Contradiction, Ending, Level, Method, Notation, Position, Reasoner, Step, Technique,
    Techniques, Uniqueness, follow,
};
use fastrand::Rng;
use serde_json::json;

use crate::oracle;
use crate::support::{assert_sound, meter, position};

fn start(geometry: &Geometry, givens: &Grid) -> Position {
    Position::new(&Puzzle::new(geometry.clone(), givens.clone()).unwrap())
}

fn geometry(size: usize, tag: &str) -> Geometry {
    position(&format!("{} #rules={tag}", ".".repeat(size * size))).puzzle().geometry().clone()
}

fn of_size(size: usize) -> Geometry {
    Geometry::new(Rules::new(Shape::of_size(size).unwrap())).unwrap()
}

fn some_solution(geometry: &Geometry, rng: &mut Rng) -> Grid {
    let empty = start(geometry, &Grid::blank(geometry.shape()));
    let nodes = 20 * geometry.shape().cell_count() as u64;
    std::iter::repeat_with(|| oracle::quick_solution(&empty, nodes, rng)).flatten().next().unwrap()
}

/// The geometry with cages of up to `largest` cells that fit the solution and cover the grid.
fn caged(geometry: &Geometry, solution: &Grid, largest: usize, rng: &mut Rng) -> Geometry {
    let (shape, mut rules) = (geometry.shape(), geometry.rules().clone());
    let mut free = BTreeSet::from_iter(shape.cells());
    while let Some(first) = free.pop_first() {
        let mut cage = vec![first];
        for _ in 1..rng.usize(2..=largest) {
            let touches = |&a: &Cell, b: Cell| {
                let [a, b] = [a, b].map(|cell| shape.coordinates(cell));
                a.row.abs_diff(b.row) + a.column.abs_diff(b.column) == 1
            };
            let fits = |&cell: &Cell| {
                cage.iter().any(|own| touches(own, cell))
                    && cage.iter().all(|&own| solution.get(own) != solution.get(cell))
            };
            let next = rng.choice(Vec::from_iter(free.iter().copied().filter(fits)));
            cage.extend(next.and_then(|cell| free.take(&cell)));
        }
        let total: u32 = cage.iter().map(|cell| u32::from(solution.values()[cell.index()])).sum();
        let cells = Vec::from_iter(cage.iter().map(|&cell| shape.coordinates(cell)));
        rules = rules.with_constraint(Constraint::new(RuleKind::Cage, [total], cells).unwrap());
    }
    Geometry::new(rules).unwrap()
}

/// A puzzle with this solution alone, and few givens but no fewer than `fewest`.
fn thinned(geometry: &Geometry, solution: &Grid, fewest: usize, rng: &mut Rng) -> Position {
    let (mut givens, mut cells) = (solution.clone(), Vec::from_iter(geometry.shape().cells()));
    rng.shuffle(&mut cells);
    for &cell in &cells[fewest..] {
        givens.set(cell, None);
        if oracle::solutions(&start(geometry, &givens), 2).len() > 1 {
            givens.set(cell, solution.get(cell));
        }
    }
    start(geometry, &givens)
}

/// Holds each step to the solution and the checker, and says whether they fill the grid.
fn replay(start: &Position, steps: &[Step], solution: &Grid) -> bool {
    let mut checker = Checker::new(start, Uniqueness::Proven);
    for step in steps {
        assert_sound(step, solution, &checker);
        checker.take(step).unwrap();
    }
    checker.is_solved()
}

fn path(start: &Position, techniques: Techniques) -> Vec<Step> {
    let reasoner = Reasoner::new(techniques, start.puzzle().geometry(), Uniqueness::Proven);
    reasoner.path(start, &mut meter()).unwrap().steps
}

fn singles_and(technique: Technique) -> Techniques {
    Techniques::ALL.iter().filter(|&other| other.is_single() || other == technique).collect()
}

#[test]
fn every_kind_of_rule_is_explained_to_the_end() {
    for (kind, seed) in RuleKind::ALL.iter().zip(0..) {
        let (geometry, rng) = (geometry(9, kind.example()), &mut Rng::with_seed(seed));
        if Model::of(&geometry).kind_beyond_peers().is_none() {
            continue;
        }
        let solution = some_solution(&geometry, rng);
        let start = thinned(&geometry, &solution, 12, rng);
        assert!(replay(&start, &path(&start, Techniques::ALL), &solution), "{kind}");
        assert!(replay(&start, &path(&start, singles_and(Technique::WhatIf)), &solution), "{kind}");
        let checker = Checker::new(&start, Uniqueness::Proven);
        for technique in Techniques::ALL.iter().filter(|technique| technique.needs_rules()) {
            let alone = Reasoner::new(technique.into(), &geometry, Uniqueness::Proven);
            let steps = alone.steps(&start, &mut meter()).unwrap();
            steps.iter().for_each(|step| assert_sound(step, &solution, &checker));
        }
    }
}

#[test]
fn killers_are_finished_by_every_last_resort_and_by_the_paper_method() {
    let mut nets = 0;
    for seed in 0..12 {
        let rng = &mut Rng::with_seed(seed);
        let solution = some_solution(&of_size(6), rng);
        let geometry = caged(&of_size(6), &solution, 5, rng);
        let start = thinned(&geometry, &solution, 0, rng);
        assert!(replay(&start, &path(&start, singles_and(Technique::WhatIf)), &solution));
        let steps = path(&start, singles_and(Technique::ForcingNet));
        nets += usize::from(replay(&start, &steps, &solution));

        let reasoner = Reasoner::new(Techniques::ALL, &geometry, Uniqueness::Proven);
        let brief = reasoner.brief_path(&start, &mut meter()).unwrap();
        assert!(replay(&start, &brief.steps, &solution));
        let is_easy = reasoner.level(&start, Level::Easy, &mut meter()).unwrap().is_some();
        for &method in Method::ALL {
            let sheet = follow(method, &start, Notation::Subscript, &mut meter()).unwrap();
            let is_solved = replay(&start, &sheet.steps, &solution);
            assert_eq!(is_solved, sheet.ending == Ending::Solved);
            match method {
                Method::Paper => assert!(is_solved),
                Method::Alternating => assert_eq!(is_solved, is_easy),
                _ => {}
            }
        }
    }
    assert!(nets > 6, "nets finished only {nets}");
}

#[test]
fn houses_add_up_on_every_grid() {
    let five = "regions:1112211222333443344455555";
    let seven = "regions:1111222111222233334443334444555566655566667777777";
    let extra = "one-diagonal:r1c1-r9c9,extra-region:r3c5-r4c4-r4c5-r4c6-r5c3-r5c4-r5c5-r5c6-r5c7";
    for plain in
        [geometry(5, five), geometry(7, seven), geometry(9, extra), of_size(12), of_size(16)]
    {
        let (rng, mut sums) = (&mut Rng::with_seed(1), 0);
        let solution = some_solution(&plain, rng);
        let geometry = caged(&plain, &solution, 4, rng);
        let start = start(&geometry, &Grid::blank(geometry.shape()));
        let checker = Checker::new(&start, Uniqueness::Unknown);
        for technique in
            [Technique::InnieOutie, Technique::HiddenCage, Technique::InnieOutieDifference]
        {
            let alone = Reasoner::new(technique.into(), &geometry, Uniqueness::Unknown);
            let steps = alone.steps(&start, &mut meter()).unwrap();
            steps.iter().for_each(|step| assert_sound(step, &solution, &checker));
            sums += steps.len();
        }
        assert!(sums > 0, "{}", geometry.shape().size());
        replay(&start, &path(&start, Techniques::up_to(Level::Hard)), &solution);
    }
}

#[test]
fn hundreds_of_extra_regions_are_all_houses() {
    let (rng, shape) = (&mut Rng::with_seed(0), Shape::of_size(6).unwrap());
    let (solution, mut rules) = (some_solution(&of_size(6), rng), Rules::new(shape));
    for _ in 0..300 {
        let cells = Vec::from_iter(shape.digits().iter().map(|digit| {
            let own = solution.filled().filter(|&(_, held)| held == digit).map(|(cell, _)| cell);
            shape.coordinates(rng.choice(Vec::from_iter(own)).unwrap())
        }));
        rules = rules.with_constraint(Constraint::new(RuleKind::ExtraRegion, [], cells).unwrap());
    }
    let (geometry, mut givens) = (Geometry::new(rules).unwrap(), Grid::blank(shape));
    shape.cells().take(4).for_each(|cell| givens.set(cell, solution.get(cell)));
    let start = start(&geometry, &givens);
    let checker = Checker::new(&start, Uniqueness::Unknown);
    let reasoner = Reasoner::new(Techniques::up_to(Level::Expert), &geometry, Uniqueness::Unknown);
    let steps = reasoner.steps(&start, &mut meter()).unwrap();
    steps.iter().for_each(|step| assert_sound(step, &solution, &checker));
    let sheet = follow(Method::PlaceFinding, &start, Notation::Dots, &mut meter()).unwrap();
    replay(&start, &sheet.steps, &solution);
    assert_eq!(sheet.steps.len(), 4 * 5);
}

#[test]
fn a_cage_of_seventeen_takes_eight_and_nine_from_its_row() {
    let start = start(&geometry(9, "cage:17:r1c3-r1c4"), &Grid::blank(Shape::CLASSIC));
    let step = &path(&start, Techniques::up_to(Level::Easy))[0];
    let text = "The 17 cage at r1c3 can only be 8+9. That uses up 8 and 9, so the rest of row 1 \
                cannot have either.";
    assert!(step.to_string().starts_with(text), "{step}");
    assert_eq!(step.eliminations().len(), 2 * 7 + 7 * 2);

    // The same step proves nothing in a puzzle whose cage is another.
    let other = self::start(&geometry(9, "cage:16:r1c3-r1c4"), &Grid::blank(Shape::CLASSIC));
    let checker = Checker::new(&other, Uniqueness::Unknown);
    assert!(checker.check(step).is_err());
    let renamed = json!(step).to_string().replace("cage:17", "cage:16");
    assert!(checker.check(&serde_json::from_str(&renamed).unwrap()).is_err());
}

#[test]
fn the_paper_method_sees_a_broken_cage() {
    let start = position("1234341221434.21 #rules=cage:4:r1c1-r1c2");
    let sheet = follow(Method::Paper, &start, Notation::Dots, &mut meter()).unwrap();
    assert!(matches!(sheet.ending, Ending::NoSolution(Contradiction::Breach(_))));
}

#[test]
fn a_puzzle_without_such_rules_gets_none_of_their_techniques() {
    for geometry in [Geometry::CLASSIC, geometry(9, "anti-knight,cage:r1c1-r5c5")] {
        let kept = Reasoner::new(Techniques::ALL, &geometry, Uniqueness::Proven).techniques();
        assert!(kept.iter().all(|technique| !technique.needs_rules()));
    }
}
