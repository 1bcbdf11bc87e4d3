//! The exact cover solver, on problems that are not Sudoku.

use clewdoku_core::{Budget, GaveUp};
use clewdoku_search::{ExactCover, ExactCoverError};

fn all_covers(problem: ExactCover) -> Vec<Vec<usize>> {
    problem.covers(&Budget::default()).map(Result::unwrap).collect()
}

fn queens(n: usize) -> ExactCover {
    let diagonals = 2 * n - 1;
    let mut problem = ExactCover::new(2 * n, 2 * diagonals).unwrap();
    for (rank, file) in (0..n * n).map(|square| (square / n, square % n)) {
        let (rising, falling) = (rank + file, diagonals + n - 1 + rank - file);
        problem.add_option(&[rank, n + file, 2 * n + rising, 2 * n + falling]).unwrap();
    }
    problem
}

#[test]
fn queens_have_their_known_numbers_of_ways() {
    let ways: Vec<_> = (1..=8).map(|n| all_covers(queens(n)).len()).collect();
    assert_eq!(ways, [1, 0, 0, 2, 10, 4, 40, 92]);
}

#[test]
fn a_budget_ends_the_covers_with_one_error() {
    let mut covers = queens(8).covers(&Budget::default().with_work(500));
    let mut found: Vec<_> = covers.by_ref().collect();
    assert_eq!((found.pop(), covers.work().nodes), (Some(Err(GaveUp::OutOfWork)), 500));
    let found: Vec<_> = found.into_iter().map(Result::unwrap).collect();
    assert!(!found.is_empty() && all_covers(queens(8)).starts_with(&found));
}

#[test]
fn a_cover_names_its_options() {
    let mut problem = ExactCover::new(3, 1).unwrap();
    for (number, items) in [&[0, 3][..], &[1, 2, 3], &[2, 1], &[0, 1]].into_iter().enumerate() {
        assert_eq!(problem.add_option(items), Ok(number));
    }
    assert_eq!(all_covers(problem), [[0, 2]]);
}

#[test]
fn nothing_to_cover_is_covered_by_no_options() {
    assert_eq!(all_covers(ExactCover::new(0, 2).unwrap()), [[0; 0]]);
    assert_eq!(all_covers(ExactCover::new(1, 0).unwrap()).len(), 0);
}

#[test]
fn a_deep_search_needs_no_stack() {
    let mut problem = ExactCover::new(200_000, 0).unwrap();
    (0..200_000).for_each(|item| assert_eq!(problem.add_option(&[item]), Ok(item)));
    assert_eq!(all_covers(problem)[0].len(), 200_000);
}

#[test]
fn a_bad_option_is_refused_and_leaves_no_mark() {
    let mut problem = ExactCover::new(1, 1).unwrap();
    assert_eq!(problem.add_option(&[0, 2]), Err(ExactCoverError::UnknownItem(2)));
    assert_eq!(problem.add_option(&[0, 1, 0]), Err(ExactCoverError::RepeatedItem(0)));
    assert_eq!(problem.add_option(&[1]), Err(ExactCoverError::NoPrimaryItem));
    assert_eq!(problem.add_option(&[]), Err(ExactCoverError::NoPrimaryItem));
    assert_eq!(problem.add_option(&[1, 0]), Ok(0));
    assert_eq!(all_covers(problem), [[0]]);
    assert_eq!(ExactCover::new(usize::MAX, 1).err(), Some(ExactCoverError::TooLarge));
}
