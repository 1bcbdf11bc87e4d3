//! Verdicts, counts, wrong entries and redundant clues, against plain backtracking.

mod common;

use clewdoku_core::{Cell, CellSet, Digit, GaveUp, Grid, Puzzle};
use clewdoku_search::{
    Count, Engine, Flaw, Goal, Outcome, Solver, Verdict, contradict, settled_count,
};
use common::{for_random_puzzles, puzzle, rules, solutions, sorted_solutions};

#[test]
fn verdicts_and_counts_match_the_oracle() {
    for_random_puzzles(200, |puzzle| {
        let (solver, all) = (Solver::default(), sorted_solutions(Engine::Simple, &puzzle));
        match solver.check(&puzzle).unwrap() {
            Verdict::NoSolution(_) => assert!(all.is_empty()),
            Verdict::Valid(only) => assert_eq!(all, [only]),
            Verdict::Multiple(a, b) => assert!(a != b && all.contains(&a) && all.contains(&b)),
        }
        for limit in 1..4 {
            let count = all.len() as u64;
            let truth = if count < limit { Count::Exactly(count) } else { Count::AtLeast(limit) };
            assert_eq!(solver.count(&puzzle, limit), Ok(truth));
            for goal in [Goal::Any, Goal::Unique] {
                assert!(
                    settled_count(&solver.solve(&puzzle, goal), limit)
                        .is_none_or(|n| n == Ok(truth))
                );
            }
        }
    });
}

#[test]
fn the_plainest_flaw_is_named() {
    let flaw = |symbols| match Solver::default().check(&puzzle(rules(4, &[]), symbols)) {
        Ok(Verdict::NoSolution(flaw)) => flaw,
        other => panic!("{other:?}"),
    };
    assert!(matches!(flaw("1..1"), Flaw::Clashes(clashes) if clashes.len() == 1));
    assert_eq!(flaw("123....4"), Flaw::NoCandidate(Cell::from_index(3)));
    let Flaw::NoPlace(digit, house) = flaw("2.....1..1") else { panic!("1 has no place") };
    assert_eq!(format!("{digit} {house}"), "1 row 1");
}

#[test]
fn an_entry_is_wrong_if_no_solution_has_it() {
    for_random_puzzles(40, |puzzle| {
        let (shape, all) = (puzzle.geometry().shape(), sorted_solutions(Engine::Simple, &puzzle));
        let blanks = || shape.cells().filter(|&cell| puzzle.givens().get(cell).is_none());
        let mut entries = Grid::blank(shape);
        blanks().for_each(|cell| entries.set(cell, Some(Digit::from_index(cell.index() % 3))));
        let wrong: CellSet =
            blanks().filter(|&c| all.iter().all(|s| s.get(c) != entries.get(c))).collect();
        assert_eq!(Solver::default().wrong_entries(&puzzle, &entries), Ok(wrong));
    });
}

#[test]
fn a_clue_is_redundant_if_the_puzzle_stays_unique_without_it() {
    let full = puzzle(
        rules(9, &[]),
        "3619..2..5.....4..8..........2..1....5.......9745.2......74.8.5....69..44..8..976",
    );
    let is_redundant = |&cell: &Cell| {
        let mut givens = full.givens().clone();
        givens.set(cell, None);
        let without = Puzzle::new(full.geometry().clone(), givens).unwrap();
        solutions(Engine::Dlx, &without).take(2).count() == 1
    };
    let truth: CellSet =
        full.givens().filled().map(|(cell, _)| cell).filter(is_redundant).collect();
    assert!((2..full.givens().filled().count()).contains(&truth.len()));
    assert_eq!(Solver::default().redundant_clues(&full), Ok(truth));
}

#[test]
fn outcomes_contradict_only_when_both_cannot_hold() {
    let [a, b] = [1, 2].map(|digit| Grid::from_values(&[digit; 16]).unwrap());
    let pairs = [
        (Outcome::Unique(a.clone()), Outcome::Unique(b.clone()), true),
        (Outcome::Unique(a.clone()), Outcome::Multiple(a.clone()), true),
        (Outcome::Unique(a.clone()), Outcome::Solved(a.clone()), false),
        (Outcome::Multiple(a.clone()), Outcome::Multiple(b), false),
        (Outcome::NoSolution, Outcome::Solved(a), true),
        (Outcome::NoSolution, Outcome::NoSolution, false),
        (Outcome::NoSolution, Outcome::GaveUp(GaveUp::OutOfWork), false),
    ];
    for (x, y, clash) in pairs {
        assert_eq!((contradict(&x, &y), contradict(&y, &x)), (clash, clash), "{x:?} {y:?}");
    }
}
