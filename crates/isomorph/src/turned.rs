//! The least isomorph of a puzzle that may only be turned and reflected: each turn is tried.

use clewdoku_core::{Cell, Digit, Geometry, Puzzle, Shape};

use crate::moves::{has_eliminations, uses_boxes};
use crate::{Least, Transform, Turn};

pub(crate) fn least(puzzle: &Puzzle, turns: &[Turn]) -> Least {
    let puzzle = &essence(puzzle);
    let (transform, ways) = search(puzzle, turns);
    Least { form: transform.apply(puzzle), ways }
}

pub(crate) fn transform(puzzle: &Puzzle, turns: &[Turn]) -> Transform {
    search(&essence(puzzle), turns).0
}

/// The first transform that gives the least isomorph, and how many do.
fn search(puzzle: &Puzzle, turns: &[Turn]) -> (Transform, u32) {
    let ranked = |turn: &Turn| {
        let sources = turn.sources(puzzle.geometry().shape());
        let transform = Transform { labels: least_labels(puzzle, &sources), sources };
        let regions = transform.regions(puzzle).map(|regions| regions.to_string());
        let candidates = transform.candidates(puzzle);
        let candidates = candidates.map(|all| Vec::from_iter(all.sets().iter().map(|s| s.bits())));
        ((transform.givens(puzzle), regions, candidates), transform)
    };
    let all = Vec::from_iter(turns.iter().map(ranked));
    let (least, transform) = all.iter().min_by_key(|(rank, _)| rank).expect("there is a turn");
    let ways = all.iter().filter(|(rank, _)| rank == least).count() as u32;
    (transform.clone(), ways)
}

/// The puzzle without what has no bearing on it: candidates that only repeat what the givens say,
/// and the boxes that a jigsaw's regions have replaced.
fn essence(puzzle: &Puzzle) -> Puzzle {
    let mut rules = puzzle.geometry().rules().clone();
    let usual = Shape::of_size(rules.shape.size()).unwrap_or(rules.shape);
    let geometry = if uses_boxes(&rules) || rules.shape == usual {
        puzzle.geometry().clone()
    } else {
        rules.shape = usual;
        Geometry::new(rules).expect("the size is unchanged")
    };
    let bare = Puzzle::new(geometry, puzzle.givens().clone());
    match puzzle.candidates().filter(|_| has_eliminations(puzzle)) {
        None => bare,
        Some(candidates) => bare.and_then(|bare| bare.with_candidates(candidates.clone())),
    }
    .expect("the size is unchanged")
}

/// Labels the digits in the order in which they are first given. Those that never are go by where
/// they are candidates, so two digits tie only if swapping them changes nothing.
fn least_labels(puzzle: &Puzzle, sources: &[Cell]) -> Vec<Digit> {
    let mut digits = Vec::from_iter(puzzle.geometry().shape().digits());
    let mut labels = digits.clone();
    digits.sort_by_cached_key(|&digit| {
        let first = sources.iter().position(|&cell| puzzle.givens().get(cell) == Some(digit));
        let absences = puzzle.candidates().map(|_| {
            Vec::from_iter(sources.iter().map(|&cell| !puzzle.allowed(cell).contains(digit)))
        });
        (first.unwrap_or(usize::MAX), absences)
    });
    for (rank, digit) in digits.into_iter().enumerate() {
        labels[digit.index()] = Digit::from_index(rank);
    }
    labels
}
