//! The least isomorph of a puzzle that may only be turned and reflected: each turn is tried.

use clewdoku_core::rules::Invariances;
use clewdoku_core::{Cell, Digit, Geometry, Puzzle, Turn};

use crate::moves::has_eliminations;
use crate::{Least, Transform};

pub(crate) fn least(puzzle: &Puzzle, turns: Vec<(Turn, Geometry)>) -> Least {
    let puzzle = &without_idle_candidates(puzzle);
    let (transform, ways) = search(puzzle, turns);
    Least { form: transform.apply(puzzle), ways }
}

pub(crate) fn transform(puzzle: &Puzzle, turns: Vec<(Turn, Geometry)>) -> Transform {
    search(&without_idle_candidates(puzzle), turns).0
}

/// Drops the candidates if they only repeat what the givens say.
fn without_idle_candidates(puzzle: &Puzzle) -> Puzzle {
    if has_eliminations(puzzle) { puzzle.clone() } else { puzzle.clone().without_candidates() }
}

/// The first transform that gives the least isomorph, and how many do.
fn search(puzzle: &Puzzle, turns: Vec<(Turn, Geometry)>) -> (Transform, u32) {
    let shape = puzzle.geometry().shape();
    let may_relabel = Invariances(puzzle.geometry().rules()).relabelling();
    let ranked = |(turn, geometry): (Turn, Geometry)| {
        let sources = turn.sources(shape);
        let labels = if may_relabel {
            least_labels(puzzle, &sources)
        } else {
            shape.digits().iter().collect()
        };
        let transform = Transform { geometry: restated(geometry), sources, labels };
        let rules = transform.geometry.rules();
        let regions = rules.regions.as_ref().map(|regions| regions.to_string());
        let candidates = transform.candidates(puzzle);
        let candidates = candidates.map(|all| Vec::from_iter(all.sets().iter().map(|s| s.bits())));
        ((transform.givens(puzzle), regions, candidates, rules.constraints.clone()), transform)
    };
    let all = Vec::from_iter(turns.into_iter().map(ranked));
    let (least, transform) = all.iter().min_by_key(|(rank, _)| rank).expect("there is a turn");
    let ways = all.iter().filter(|(rank, _)| rank == least).count() as u32;
    (transform.clone(), ways)
}

fn restated(geometry: Geometry) -> Geometry {
    let rules = Invariances(geometry.rules()).restated();
    if rules == *geometry.rules() {
        geometry
    } else {
        Geometry::new(rules).expect("the rules mean the same")
    }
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
