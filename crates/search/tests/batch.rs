//! The lane solver, through the batch queue, on every vector path.

mod common;

use std::cell::RefCell;
use std::time::Duration;

use clewdoku_core::{Budget, Cancel, GaveUp, Geometry, Grid, Puzzle};
use clewdoku_search::{Batch, Engine, Goal, Outcome, Solver, VectorPath, rounds_of};
use common::{puzzle, rules, solutions};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

/// Generated puzzles with one solution each, all of which need many guesses.
const HARD: &str = include_str!("data/hard.txt");

/// Grids that run a lane out of patience, or out of stack.
const SPARSE: [&str; 4] = [
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
    ".....6....59.....82....8....45........3........6..3.54...325..6..................",
    "1",
    "",
];

fn classic(symbols: &str) -> Puzzle {
    puzzle(rules(9, &[]), symbols)
}

fn hard() -> Vec<Puzzle> {
    HARD.lines().map(classic).collect()
}

/// Known solutions with up to 54 holes, and then up to two cells overwritten at random.
fn random_puzzles(count: usize) -> Vec<Puzzle> {
    let full: Vec<Grid> = hard().iter().flat_map(|puzzle| solutions(Engine::Dlx, puzzle)).collect();
    let cells = Just((0..81).collect::<Vec<usize>>()).prop_shuffle();
    let recipe = (0..full.len(), cells, 0..=54usize, vec((0..81usize, 1..=9u8), 0..=2), 0..3);
    let config = ProptestConfig {
        cases: count as u32,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let puzzles = RefCell::new(Vec::new());
    let made = TestRunner::new(config).run(&recipe, |(grid, cells, holes, typos, kind)| {
        let mut values = full[grid].values().to_vec();
        let holes = if kind == 0 { holes } else { 45 + holes % 10 };
        cells[..holes].iter().for_each(|&cell| values[cell] = 0);
        typos.iter().filter(|_| kind < 2).for_each(|&(cell, digit)| values[cell] = digit);
        let givens = Grid::from_values(&values).unwrap();
        puzzles.borrow_mut().push(Puzzle::new(Geometry::CLASSIC, givens).unwrap());
        Ok(())
    });
    made.unwrap();
    puzzles.into_inner()
}

fn solve_all(puzzles: &[Puzzle], goal: Goal, path: VectorPath) -> Vec<Outcome> {
    Solver::default().with_vector(path).solve_each(puzzles, goal).collect()
}

/// Every path must give the oracle's answers. Returns how many had none, one and several.
fn agree_with(oracle: Engine, puzzles: &[Puzzle]) -> [usize; 3] {
    let counts: Vec<usize> = puzzles.iter().map(|p| solutions(oracle, p).take(2).count()).collect();
    for path in VectorPath::available() {
        for goal in [Goal::Any, Goal::Unique] {
            let outcomes = solve_all(puzzles, goal, path);
            assert_eq!(outcomes.len(), puzzles.len());
            for ((puzzle, outcome), count) in puzzles.iter().zip(outcomes).zip(&counts) {
                let right = match (&outcome, goal, count) {
                    (Outcome::NoSolution, _, 0) => true,
                    (Outcome::Solved(grid), Goal::Any, 1 | 2)
                    | (Outcome::Unique(grid), Goal::Unique, 1)
                    | (Outcome::Multiple(grid), Goal::Unique, 2) => puzzle.is_solved_by(grid),
                    _ => false,
                };
                assert!(right, "{path}: {} has {count}, not {outcome:?}", puzzle.givens());
            }
        }
    }
    [0, 1, 2].map(|kind| counts.iter().filter(|&&count| count == kind).count())
}

#[test]
fn every_path_agrees_with_plain_backtracking() {
    let kinds = agree_with(Engine::Simple, &random_puzzles(6000));
    assert!(kinds.iter().all(|&count| count > 500), "{kinds:?}");
}

#[test]
fn deep_and_long_searches_end_right() {
    // Each hard puzzle with a clue added, dropped or left alone, among grids that get stuck.
    let mut puzzles: Vec<Puzzle> =
        SPARSE.iter().cycle().take(120).map(|&grid| classic(grid)).collect();
    for line in HARD.lines() {
        puzzles.extend((0..10).map(|digit| classic(&line.replacen('.', &digit.to_string(), 1))));
        puzzles.push(classic(&line.replacen(|symbol| symbol != '.', ".", 1)));
    }
    let kinds = agree_with(Engine::Dlx, &puzzles);
    assert!(kinds.iter().all(|&count| count >= 80), "{kinds:?}");
}

#[test]
fn the_solution_shown_depends_on_the_puzzle_alone() {
    let mut puzzles = random_puzzles(1500);
    puzzles.extend(SPARSE.map(classic));
    for goal in [Goal::Any, Goal::Unique] {
        let together = solve_all(&puzzles, goal, VectorPath::default());
        for (path, size) in VectorPath::available().zip([1, 7, 100, 300, 1000].into_iter().cycle())
        {
            let apart = puzzles.chunks(size).flat_map(|chunk| solve_all(chunk, goal, path));
            assert!(apart.eq(together.iter().cloned()), "{path} in batches of {size}");
        }
    }
}

#[test]
fn other_grids_keep_their_place_in_the_queue() {
    let (hard, four) = (hard(), puzzle(rules(4, &[]), "123434122143432"));
    let mut batch = Batch::new(&Solver::default(), Goal::Unique);
    assert_eq!(batch.pop(), None);
    let puzzles = [&hard[0], &four, &classic("11"), &hard[1]];
    puzzles.iter().for_each(|puzzle| batch.push(puzzle));
    for puzzle in puzzles {
        assert_eq!(batch.pop(), Some(Solver::default().solve(puzzle, Goal::Unique)));
    }
    assert!(batch.is_empty());
}

#[test]
fn values_in_and_out_give_the_outcomes_of_puzzles() {
    let puzzles = random_puzzles(700);
    let values = Vec::from_iter(puzzles.iter().map(|it| *it.givens().values().as_array().unwrap()));
    for solver in [Solver::default(), Solver::default().with_engine(Engine::Dlx)] {
        let mut batch = Batch::new(&solver, Goal::Unique);
        batch.push_classics(&values);
        for outcome in solver.solve_each(&puzzles, Goal::Unique) {
            let mut text = Vec::new();
            match batch.pop_solution(b'0', &mut text) {
                Ok(is_multiple) => {
                    assert_eq!(text, outcome.solution().unwrap().to_string().as_bytes());
                    assert_eq!(is_multiple, matches!(outcome, Outcome::Multiple(_)));
                }
                Err(other) => {
                    assert_eq!((other, outcome), (Outcome::NoSolution, Outcome::NoSolution))
                }
            }
        }
    }
}

#[test]
fn two_equal_givens_in_any_house_leave_no_solution() {
    let share_house = |a: usize, b: usize| {
        a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3)
    };
    let pairs = (0..81).flat_map(|a| (0..a).map(move |b| (a, b)));
    let puzzles = Vec::from_iter(pairs.filter(|&(a, b)| share_house(a, b)).map(|(a, b)| {
        classic(&String::from_iter((0..81).map(|i| if i == a || i == b { '7' } else { '.' })))
    }));
    let outcomes = solve_all(&puzzles, Goal::Any, VectorPath::default());
    assert_eq!(outcomes, vec![Outcome::NoSolution; 810]);
}

#[test]
fn a_budget_holds_in_a_batch() {
    let cancel = Cancel::default();
    cancel.cancel();
    let budgets = [
        (Budget::default().with_work(1), GaveUp::OutOfWork),
        (Budget::default().with_time(Duration::ZERO), GaveUp::OutOfTime),
        (Budget::default().with_cancel(cancel), GaveUp::Cancelled),
    ];
    for (budget, why) in budgets {
        let outcomes: Vec<_> =
            Solver::default().with_budget(budget).solve_each(hard(), Goal::Unique).collect();
        assert_eq!(outcomes, vec![Outcome::GaveUp(why); 40]);
    }
}

#[test]
fn an_endless_stream_is_solved_lazily() {
    let hard = hard();
    assert_eq!(
        Solver::default().solve_each(hard.iter().cycle(), Goal::Any).take(1000).count(),
        1000
    );
}

/// A change here is a change of speed: measure it before pinning the new numbers.
#[test]
fn counted_work_is_pinned() {
    // The number of lanes has a say, and this path has 128 on every machine.
    let solver = Solver::default().with_vector("portable".parse().unwrap());
    let rounds = |puzzles: Vec<Puzzle>| {
        [Goal::Any, Goal::Unique].map(|goal| {
            let mut batch = Batch::new(&solver, goal);
            puzzles.iter().cycle().take(1000).for_each(|puzzle| batch.push(puzzle));
            while batch.pop().is_some() {}
            rounds_of(&batch)
        })
    };
    assert_eq!([rounds(hard()), rounds(random_puzzles(1000))], [[131, 210], [43, 51]]);
}
