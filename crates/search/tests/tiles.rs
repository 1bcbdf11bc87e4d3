//! The engine that `auto` uses for one classic puzzle, on every vector path.

mod common;

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::iter;

use clewdoku_core::{Candidates, Cell, Digit, DigitSet, Grid, Puzzle, Shape};
use clewdoku_search::{Engine, Search, VectorPath, Work};
use common::{puzzle, rules, sorted_solutions, unbounded, within};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

/// Candidates with one solution, and hardly a cell that is worth a guess.
const FEW_PAIRS: &str = "
    . . . 3456789 . . 47 . .
    . 35689 . . . . . . .
    . 3689 . . 12348 . 13478 . .
    . . . 3689 369 . . 369 .
    . . 14578 . . . 14789 12489 .
    . . . 9 . . . . .
    13567 135689 . . . . 147 . .
    . 356 . 3689 2368 . . . .
    . 368 13568 89 . . . 34689 .";

/// Candidates with 24 solutions, so far apart that the search restarts between them.
const FAR_APART: &str = "
    189 1269 1234589 24789 134689 1234567 2369 278 2356789
    35689 136789 456789 1345789 123456 14578 23456789 139 1246
    1356789 12479 13468 1235678 12357 34589 12356 234578 123489
    2389 13489 123458 289 245789 35679 248 123789 2345678
    1489 2345789 13568 12489 245679 12345689 3459 2345789 1379
    12367 145689 2468 1257 1234678 26789 123789 1345789 12346789
    2345689 134589 345689 2348 23456 2589 124578 14679 345678
    245 16789 1469 1679 2345789 23459 45678 1478 23458
    146789 124579 35789 14679 6789 13457 2345679 13689 1234569";

/// Candidates with one solution, bred by hill climbing. They take 65,000 nodes without looking ahead.
const LONG_PROOF: &str = "
    1489 12679 1234589 124789 1346789 12345679 12369 1789 2356789
    12345689 16789 146789 12345789 1234568 145789 23456789 139 12345678
    356789 12479 1346 1245678 12357 134589 12356 234578 12345689
    2389 1234689 123458 289 23456789 356789 23489 1234789 12345678
    12489 23456789 134568 124789 245679 12345689 3459 245789 139
    123678 145689 24568 1257 12346789 26789 12345789 345789 .
    2345689 1234589 345689 2348 23456 23589 12345679 12346789 2345678
    2458 146789 14569 12346789 2345789 234589 345678 12478 245678
    146789 12456789 1356789 14678 789 1345679 1345679 136789 .";

fn givens(symbols: &str) -> Puzzle {
    puzzle(rules(9, &[]), symbols)
}

/// `puzzle`, with only these digits allowed in each cell.
fn restricted(puzzle: Puzzle, allowed: impl Fn(usize) -> u32) -> Puzzle {
    let mut candidates = Candidates::all(Shape::CLASSIC);
    for cell in Shape::CLASSIC.cells() {
        candidates[cell] &= DigitSet::from_bits(allowed(cell.index()));
    }
    puzzle.with_candidates(candidates).unwrap()
}

/// A word of digits for each cell, or a dot for all nine.
fn candidates(text: &str) -> Puzzle {
    let bits = |word: &str| word.bytes().map(|digit| 1 << (digit - b'1')).sum();
    let words: Vec<_> = text.split_whitespace().collect();
    restricted(givens(""), |cell| if words[cell] == "." { !0 } else { bits(words[cell]) })
}

fn start(puzzle: &Puzzle, path: VectorPath) -> Box<dyn Search + Send> {
    clewdoku_search::start_search(Engine::Auto, puzzle, path, &unbounded())
}

/// Up to `limit` solutions and the work to find them, which every path must agree on.
fn enumerate(puzzle: &Puzzle, limit: usize, nodes: u64) -> (Vec<Grid>, Work) {
    let mut answers = VectorPath::available().map(|path| {
        let (mut search, mut monitor) = (start(puzzle, path), within(nodes));
        let next = || search.next_solution(&mut monitor).unwrap_or_else(|_| panic!("{puzzle:?}"));
        (iter::from_fn(next).take(limit).collect::<Vec<_>>(), monitor.work())
    });
    let first = answers.next().unwrap();
    answers.for_each(|answer| assert_eq!(answer, first));
    assert!(first.0.iter().all(|solution| puzzle.is_solved_by(solution)));
    first
}

/// Checks every solution and the count against another engine, and gives the count.
fn assert_agrees_with(oracle: Engine, puzzle: &Puzzle) -> usize {
    let (mut found, _) = enumerate(puzzle, usize::MAX, 1_000_000);
    found.sort();
    assert_eq!(found, sorted_solutions(oracle, puzzle));
    for path in VectorPath::available() {
        assert_eq!(start(puzzle, path).count(u64::MAX, &mut unbounded()), Ok(found.len() as u64));
    }
    found.len()
}

/// A full grid with holes and perhaps a wrong digit. It has few enough holes for `simple`.
fn holed_grids() -> impl Strategy<Value = Puzzle> {
    let first_row = Just(b"123456789".to_vec()).prop_shuffle();
    let mistakes = vec((0..81usize, 0..9usize), 0..2);
    (first_row, 0..200u64, vec(0..81usize, 0..75), mistakes).prop_map(
        |(first_row, skipped, holes, mistakes)| {
            let seed = givens(str::from_utf8(&first_row).unwrap());
            let mut search = start(&seed, VectorPath::default());
            search.count(skipped, &mut unbounded()).unwrap();
            let mut grid = search.next_solution(&mut unbounded()).unwrap().unwrap();
            for (cell, digit) in mistakes {
                grid.set(Cell::from_index(cell), Some(Digit::from_index(digit)));
            }
            holes.into_iter().for_each(|cell| grid.set(Cell::from_index(cell), None));
            givens(&grid.to_string())
        },
    )
}

fn assert_agrees_with_simple(puzzles: impl Strategy<Value = Puzzle>) {
    let config = ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let kinds = RefCell::new(BTreeSet::new());
    let checked = TestRunner::new(config).run(&puzzles, |puzzle| {
        kinds.borrow_mut().insert(assert_agrees_with(Engine::Simple, &puzzle).min(2));
        Ok(())
    });
    checked.unwrap();
    assert_eq!(kinds.into_inner(), [0, 1, 2].into(), "none, one and many must all occur");
}

#[test]
fn grids_have_the_solutions_that_simple_finds() {
    assert_agrees_with_simple(holed_grids());
}

#[test]
fn candidate_grids_have_the_solutions_that_simple_finds() {
    let puzzles = (holed_grids(), vec((0..81usize, 0..9u32), 0..16)).prop_map(|(grid, struck)| {
        let struck_in = |cell| struck.iter().filter(move |&&(at, _)| at == cell);
        restricted(grid, |cell| struck_in(cell).fold(!0, |set, (_, digit)| set & !(1 << digit)))
    });
    assert_agrees_with_simple(puzzles);
}

#[test]
fn restarts_neither_lose_nor_repeat_a_solution() {
    assert_eq!(assert_agrees_with(Engine::Cp, &candidates(FAR_APART)), 24);
}

#[test]
fn counting_stops_where_enumerating_would() {
    let open = givens("");
    let (solutions, _) = enumerate(&open, 300, 10_000);
    for (skipped, next) in (0..).zip(solutions) {
        let mut search = start(&open, VectorPath::default());
        assert_eq!(search.count(skipped, &mut unbounded()), Ok(skipped));
        assert_eq!(search.next_solution(&mut unbounded()), Ok(Some(next)));
    }
}

#[test]
fn a_search_can_give_up_at_every_node() {
    [FAR_APART, LONG_PROOF].map(candidates).into_iter().for_each(give_up_at_every_node);
}

fn give_up_at_every_node(puzzle: Puzzle) {
    let mut search = start(&puzzle, VectorPath::default());
    let (mut found, mut work) = (Vec::new(), Work::default());
    loop {
        let mut monitor = within(1);
        let step = search.next_solution(&mut monitor);
        work += monitor.work();
        match step {
            Ok(None) => break,
            Ok(Some(solution)) => found.push(solution),
            Err(_) => {}
        }
    }
    assert_eq!((found, work), enumerate(&puzzle, usize::MAX, 100_000));
}

/// Each puzzle has that many solutions, where 2 stands for more too.
fn assert_settled_within(nodes: u64, cases: impl IntoIterator<Item = (Puzzle, usize)>) {
    for (puzzle, solutions) in cases {
        assert_eq!(enumerate(&puzzle, 2, nodes).0.len(), solutions, "{puzzle:?}");
    }
}

#[test]
fn faulty_full_and_empty_grids_are_settled_at_once() {
    let cases = [
        ("", 2),
        ("11", 0),
        ("111", 0),
        ("1.........1", 0),
        ("1........1", 0),
        ("555555555555555555555555555555555555555555555555555555555555555555555555555555555", 0),
        ("631954287527618439849237651632471598158396742974582163296743815785169324413825976", 0),
        (".99..5.1.85.4....2432......1...69.83.9.....6.62.71...9......1945....4.37.4.3..6..", 0),
        ("87463.251195247836263581479342718695758396142916.54783431865927629473518587129364", 0),
        ("12345678....................................9....................................", 0),
        ("361954287527618439849237651632471598158396742974582163296743815785169324413825976", 1),
        ("49175328675328649128649175394713586213586294786294713551437962837962851462851437.", 1),
        ("..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9", 1),
        ("..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4....", 2),
        ("....3.8..94.....6...6.84.2..52...6........5.2.7..9....297.....54....8.......4.9..", 2),
        ("123456789234567891345678912456789123567891234678912345789123456891234567912345678", 0),
    ];
    assert_settled_within(100, cases.map(|(symbols, solutions)| (givens(symbols), solutions)));
}

/// The first two are from Peter Norvig's "Solving Every Sudoku Puzzle". The others were bred by
/// hill climbing against this engine, with or without one of its defences.
#[test]
fn sparse_grids_do_not_thrash() {
    let cases = [
        (".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........", 0),
        (".....6....59.....82....8....45........3........6..3.54...325..6..................", 2),
        (".........8...7.....7.....1.7......582....1......4......5............278..9.......", 0),
        (".72....................5............7...............5..2....89...74..2.3.....6..7", 2),
        ("............................................4....2....4.21.3................4....", 2),
        ("....................67.5..........7................65.6..1..7.......6...1........", 2),
    ];
    assert_settled_within(10_000, cases.map(|(symbols, solutions)| (givens(symbols), solutions)));
}

#[test]
fn candidate_grids_do_not_thrash() {
    let six_cells_for_five_digits = |cell| if cell < 9 && cell % 3 < 2 { 0b11111 } else { !0 };
    let four_rows_for_three_columns = |cell| {
        if [0, 1, 3, 6].contains(&(cell / 9)) && cell % 3 != 0 { !1 } else { !0 }
    };
    let cases = [
        (candidates(FEW_PAIRS), 1),
        (restricted(givens(""), |cell| if cell == 40 { 0 } else { !0 }), 0),
        (restricted(givens(""), six_cells_for_five_digits), 0),
        (restricted(givens(""), four_rows_for_three_columns), 0),
    ];
    assert_settled_within(2_000, cases);
}

#[test]
fn a_long_search_looks_ahead_and_loses_no_solution() {
    assert_settled_within(30_000, [(candidates(LONG_PROOF), 1)]);
    for (cell, digit, solutions) in [(20, 8, 6), (47, 9, 10)] {
        let mut wider = candidates(LONG_PROOF).candidates().unwrap().clone();
        wider[Cell::from_index(cell)] |= Digit::from_index(digit - 1).into();
        let puzzle = givens("").with_candidates(wider).unwrap();
        assert_eq!(assert_agrees_with(Engine::Dlx, &puzzle), solutions);
    }
}

/// A change here is a change of speed: measure it before pinning the new numbers.
#[test]
fn counted_work_is_pinned() {
    let counts = |work: Work| [work.nodes, work.guesses, work.propagations];
    let cases = [
        (
            "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9",
            [1, 0, 14],
        ),
        (
            "2..86....6.53.....3....2.4...26..5.3..1.....75..1.....4...8...5...5137.........28",
            [5, 2, 23],
        ),
        (
            ".9..51....3.....594.....8..6...9....25.67.3.........8...45....3.2........1..37.6.",
            [23, 11, 94],
        ),
        (
            "9..1.73...61........5..9.8.1.......4.58..2.......3....6...9...8.2......7...7.8.93",
            [25, 12, 105],
        ),
    ];
    for (symbols, work) in cases {
        assert_eq!(counts(enumerate(&givens(symbols), 2, 1_000).1), work);
    }
    assert_eq!(counts(enumerate(&candidates(FAR_APART), 25, 100_000).1), [8417, 4233, 29563]);

    for path in VectorPath::available() {
        let mut monitor = unbounded();
        assert_eq!(start(&givens(""), path).count(10_000, &mut monitor), Ok(10_000));
        assert_eq!(counts(monitor.work()), [11142, 5586, 33312]);
    }
}
