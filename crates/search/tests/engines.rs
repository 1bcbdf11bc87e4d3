//! The engines against each other, against known counts, and on puzzles that trip solvers.

mod common;

use std::cell::RefCell;
use std::collections::BTreeSet;

use clewdoku_core::Variant::{AntiKing, AntiKnight, Diagonal, Disjoint, Windoku};
use clewdoku_core::{Candidates, Cell, DigitSet, Grid, Puzzle};
use clewdoku_search::Engine;
use common::*;

fn count(engine: Engine, puzzle: &Puzzle) -> u64 {
    start(engine, puzzle).count(u64::MAX, &mut unbounded()).unwrap()
}

/// Asserts that an engine finds two different solutions.
fn assert_many(engine: Engine, puzzle: &Puzzle) {
    let found: BTreeSet<Grid> = solutions(engine, puzzle).take(2).collect();
    assert_eq!(found.len(), 2, "{engine} on {puzzle:?}");
    assert!(found.iter().all(|grid| puzzle.is_solved_by(grid)), "{engine} on {puzzle:?}");
}

#[test]
fn all_engines_find_the_solutions_that_simple_finds() {
    let seen = RefCell::new(BTreeSet::new());
    for_random_puzzles(1000, |puzzle| {
        let expected: Vec<Grid> = solutions(Engine::Simple, &puzzle).collect();
        assert!(expected.iter().all(|grid| puzzle.is_solved_by(grid)));
        assert!(expected.is_sorted_by(|a, b| a < b), "simple goes in lexicographic order");
        for engine in strong_engines() {
            assert_eq!(sorted_solutions(engine, &puzzle), expected, "{engine}");
        }
        let rules = puzzle.geometry().rules();
        let mut features = vec![format!("size {}", rules.shape.size())];
        features.extend(rules.variants.iter().map(|variant| variant.to_string()));
        features.extend(rules.regions.as_ref().map(|_| "jigsaw".to_owned()));
        features.extend(puzzle.candidates().map(|_| "candidates".to_owned()));
        seen.borrow_mut().extend(features.into_iter().map(|name| (name, expected.len().min(2))));
    });
    let (sizes, rules) = (8, 7);
    assert_eq!(seen.borrow().len(), 3 * (sizes + rules), "none, one and many of each: {seen:?}");
}

#[test]
fn there_are_288_grids_of_4x4() {
    let empty = puzzle(rules(4, &[]), "");
    for &engine in Engine::ALL {
        let mut grids = sorted_solutions(engine, &empty);
        assert!(grids.len() == 288 && grids.iter().all(|grid| empty.is_solved_by(grid)));
        grids.dedup();
        assert_eq!(grids.len(), 288, "{engine}");
    }
    assert_eq!(solutions(Engine::Simple, &empty).next().unwrap().to_string(), "1234341221434321");
}

/// Only `auto` passes every grid. The others would take a minute or more each, so they count those
/// with a fixed first row, which relabelling turns into each of the 6! first rows.
#[test]
fn there_are_28_200_960_grids_of_6x6() {
    assert_eq!(count(Engine::Auto, &puzzle(rules(6, &[]), "")), 28_200_960);
    for &engine in Engine::ALL {
        assert_eq!(count(engine, &puzzle(rules(6, &[]), "123456")) * 720, 28_200_960, "{engine}");
    }
}

#[test]
fn faults_in_the_givens_leave_no_solution() {
    let full = "361954287527618439849237651632471598158396742974582163296743815785169324413825976";
    let swapped = format!("63{}", &full[2..]);
    let plain = ["11", "1.........1", &"5".repeat(81), &swapped, "12345678.........9........9"];
    let mut faulty = plain.map(|givens| puzzle(rules(9, &[]), givens)).to_vec();
    faulty.push(puzzle(rules(9, &[AntiKnight]), "..1..........1"));
    faulty.push(puzzle(rules(25, &[]), "P.......................P"));
    for cell in [0, 80] {
        let sound = puzzle(rules(9, &[]), "1");
        let mut candidates = Candidates::all(sound.geometry().shape());
        candidates[Cell::from_index(cell)] = DigitSet::EMPTY;
        faulty.push(sound.with_candidates(candidates).unwrap());
    }
    for &engine in Engine::ALL {
        faulty
            .iter()
            .for_each(|puzzle| assert_eq!(count(engine, puzzle), 0, "{engine} {puzzle:?}"));
        assert_eq!(count(engine, &puzzle(rules(9, &[]), full)), 1, "{engine}");
    }
}

/// The first two are from Peter Norvig's "Solving Every Sudoku Puzzle"; the last starts 987654321.
#[test]
fn puzzles_that_stall_backtracking_take_little_work() {
    let cases = [
        (".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........", 0),
        (".....6....59.....82....8....45........3........6..3.54...325..6..................", 2),
        ("..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9", 1),
    ];
    for (givens, expected) in cases {
        for engine in strong_engines().filter(|&engine| engine != Engine::Auto) {
            let mut search = start(engine, &puzzle(rules(9, &[]), givens));
            assert_eq!(search.count(2, &mut within(100_000)), Ok(expected), "{engine} {givens}");
        }
    }
}

#[test]
fn open_grids_of_every_size_are_filled() {
    for size in [4, 6, 8, 9, 10, 12, 16, 25] {
        for givens in ["", &"123456789ABCDEFGHIJKLMNOP"[..size]] {
            strong_engines()
                .for_each(|engine| assert_many(engine, &puzzle(rules(size, &[]), givens)));
        }
    }
}

#[test]
fn open_grids_of_every_variant_are_filled() {
    let map = "111222333111252333141255333441255666444225666444855669778858969777888999777788999";
    let jigsaw = puzzle(rules(9, &[]).with_regions(map.parse().unwrap()), "");
    strong_engines().for_each(|engine| assert_many(engine, &jigsaw));
    for variant in [Diagonal, Windoku, Disjoint, AntiKnight, AntiKing] {
        strong_engines().for_each(|engine| assert_many(engine, &puzzle(rules(9, &[variant]), "")));
        assert_many(Engine::Auto, &puzzle(rules(16, &[variant]), ""));
    }
}

/// This takes tabu search.
#[test]
#[cfg(feature = "sat")]
fn auto_fills_an_open_grid_under_many_rules() {
    let empty = puzzle(rules(16, &[Disjoint, AntiKnight, AntiKing]), "");
    let grid = start(Engine::Auto, &empty).next_solution(&mut within(100_000));
    assert!(empty.is_solved_by(&grid.unwrap().unwrap()));
}

#[test]
fn auto_proves_that_some_rules_allow_no_grid() {
    let all = [Diagonal, Windoku, Disjoint, AntiKnight, AntiKing];
    for rules in [rules(4, &[AntiKing]), rules(6, &[Diagonal, Disjoint]), rules(9, &all)] {
        let mut search = start(Engine::Auto, &puzzle(rules, ""));
        assert_eq!(search.count(1, &mut within(100_000)), Ok(0));
    }
}

/// This is hard enough for `auto` to seek advice, and `cp` to restart, between solutions.
#[test]
fn advice_and_restarts_neither_lose_nor_repeat_a_solution() {
    let sparse = puzzle(rules(16, &[]), SPARSE_16X16);
    let expected = sorted_solutions(Engine::Dlx, &sparse);
    assert_eq!(expected.len(), 270);
    for engine in strong_engines() {
        assert_eq!(sorted_solutions(engine, &sparse), expected, "{engine}");
    }
}

#[test]
fn engines_are_known_by_name() {
    for &engine in Engine::ALL {
        assert_eq!(engine.to_string().to_uppercase().parse(), Ok(engine));
    }
    let error = "guess".parse::<Engine>().unwrap_err().to_string();
    assert!(error.starts_with(r#"unknown engine "guess"; there are auto, simple, dlx, cp"#));
}
