//! The searches for the smallest grids and for the largest.

mod common;

use std::collections::BTreeSet;

use clewdoku_core::{Budget, Cell, Digit, Grid, Puzzle};
use clewdoku_search::{Engine, SmallSolver, Solver, Work, solutions_near};
use common::*;

const MINIMAL_25X25: &str = include_str!("../../../benchmarks/25x25-minimal.txt");

fn minimal() -> Puzzle {
    puzzle(rules(25, &[]), MINIMAL_25X25.trim())
}

fn edited(puzzle: &Puzzle, edits: impl IntoIterator<Item = (Cell, Option<Digit>)>) -> Puzzle {
    let mut givens = puzzle.givens().clone();
    edits.into_iter().for_each(|(cell, digit)| givens.set(cell, digit));
    puzzle.with_givens(givens)
}

#[test]
fn a_minimal_25x25_is_proven_with_little_work() {
    assert_eq!(start(Engine::Auto, &minimal()).count(2, &mut within(20_000)), Ok(1));
}

/// This takes thousands of conflicts, so nogoods are dropped between one solution and the next.
#[test]
fn learning_neither_loses_nor_repeats_a_solution() {
    let minimal = minimal();
    let draft =
        edited(&minimal, minimal.givens().filled().skip(19).take(1).map(|(cell, _)| (cell, None)));
    let found = sorted_solutions(Engine::Auto, &draft);
    assert!(found.is_sorted_by(|a, b| a < b) && found.iter().all(|grid| draft.is_solved_by(grid)));
    // As `sat` counts them, which is too slow for a test.
    assert_eq!(found.len(), 96);
}

#[test]
fn learning_can_give_up_at_every_node() {
    let (mut whole, mut monitor) = (start(Engine::Auto, &minimal()), unbounded());
    assert_eq!(whole.count(2, &mut monitor), Ok(1));
    let (mut search, mut work, mut found) = (start(Engine::Auto, &minimal()), Work::default(), 0);
    loop {
        let mut monitor = within(1);
        let step = search.advance(&mut monitor);
        work += monitor.work();
        match step {
            Ok(false) => break,
            Ok(true) => found += 1,
            Err(_) => {}
        }
    }
    assert_eq!((found, work), (1, monitor.work()));
}

#[test]
fn a_search_near_a_solution_goes_straight_there() {
    let solution = solutions(Engine::Auto, &minimal()).next().unwrap();
    let solver = Solver::default().with_budget(Budget::default().with_work(100));
    assert_eq!(solutions_near(&solver, &minimal(), &solution).next(), Some(Ok(solution)));
}

#[test]
fn small_puzzles_are_valid_just_if_simple_finds_one_solution() {
    let mut kinds = BTreeSet::new();
    for size in [4, 6] {
        let empty = puzzle(rules(size, &[]), "");
        let small = SmallSolver::new(empty.geometry()).unwrap();
        for (round, full) in solutions(Engine::Simple, &empty).take(288).enumerate() {
            // Clues go in a scattered order, and now and then one is changed.
            let mut givens: Grid = full;
            for step in 0..size * size {
                let cell =
                    Cell::from_index((round + [5, 7, 11, 13][round % 4] * step) % (size * size));
                givens.set(cell, (step == round % 97).then(|| Digit::from_index(round % size)));
                let mut search = start(Engine::Simple, &empty.with_givens(givens.clone()));
                let Ok(count) = search.count(2, &mut within(10_000)) else { continue };
                assert_eq!(small.is_valid(&givens).0, count == 1, "{givens}");
                kinds.insert((size, count));
            }
        }
    }
    assert_eq!(kinds.len(), 6, "none, one and many at each size");
}
