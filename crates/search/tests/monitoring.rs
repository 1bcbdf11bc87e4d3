//! Budgets, cancelling and traces, for every engine.

mod common;

use std::ops::ControlFlow;

use clewdoku_core::{Budget, Cancel, Cell, Digit, GaveUp, Grid, Puzzle};
use clewdoku_search::{Engine, Event, Monitor, VectorPath, Work};
use common::*;

/// All solutions and the work for them, from a search that is resumed after every `nodes`.
fn in_instalments(engine: Engine, puzzle: &Puzzle, nodes: u64) -> (Vec<Grid>, Work) {
    let (mut search, mut found, mut work) = (start(engine, puzzle), Vec::new(), Work::default());
    loop {
        let mut monitor = within(nodes);
        let next = search.next_solution(&mut monitor);
        work += monitor.work();
        match next {
            Ok(Some(solution)) => found.push(solution),
            Ok(None) => break,
            Err(cause) => assert_eq!((cause, monitor.work().nodes), (GaveUp::OutOfWork, nodes)),
        }
    }
    assert_eq!(search.advance(&mut within(0)), Ok(false), "{engine} stays at its end");
    (found, work)
}

fn assert_resumes(engine: Engine, puzzle: &Puzzle) {
    let unbroken = in_instalments(engine, puzzle, u64::MAX);
    assert_eq!(in_instalments(engine, puzzle, 1), unbroken, "{engine}");
}

#[test]
fn giving_up_changes_neither_the_solutions_nor_the_work() {
    for_random_puzzles(200, |puzzle| {
        Engine::ALL.iter().for_each(|&engine| assert_resumes(engine, &puzzle));
    });
    assert_resumes(Engine::Auto, &puzzle(rules(4, &[]), "1"));
    assert_resumes(Engine::Auto, &puzzle(rules(16, &[]), SPARSE_16X16));
}

#[test]
fn a_cancelled_search_gives_up() {
    let cancel = Cancel::default();
    cancel.cancel();
    for &engine in Engine::ALL {
        let mut monitor = Monitor::new(&Budget::default().with_cancel(cancel.clone()));
        let outcome = start(engine, &puzzle(rules(6, &[]), "")).advance(&mut monitor);
        assert_eq!(outcome, Err(GaveUp::Cancelled), "{engine}");
    }
}

#[test]
fn a_tracer_can_stop_a_search_in_its_course() {
    let sparse = puzzle(rules(16, &[]), SPARSE_16X16);
    for &engine in Engine::ALL {
        let mut stop = |_| ControlFlow::Break(());
        let mut monitor = Monitor::tracing(&Budget::default(), &mut stop);
        let mut search =
            clewdoku_search::start_search(engine, &sparse, VectorPath::default(), &monitor);
        assert_eq!(search.advance(&mut monitor), Err(GaveUp::Cancelled), "{engine}");
    }
}

/// The grid that a trace shows.
struct Replay {
    grid: Grid,
    standing: Vec<(Cell, Digit)>,
}

impl Replay {
    fn play(&mut self, event: Event) -> ControlFlow<()> {
        if let Event::Guess(cell, digit) | Event::Place(cell, digit) = event {
            assert_eq!(self.grid.get(cell), None, "only a blank is filled");
            self.grid.set(cell, Some(digit));
            self.standing.push((cell, digit));
        } else {
            let (cell, digit) = self.standing.pop().unwrap();
            assert_eq!(event, Event::Backtrack(cell, digit), "the newest digit goes first");
            self.grid.set(cell, None);
        }
        ControlFlow::Continue(())
    }
}

fn assert_replays(engine: Engine, puzzle: &Puzzle) {
    let mut replay = Replay { grid: puzzle.givens().clone(), standing: Vec::new() };
    let mut search = None;
    for _ in 0..20 {
        let mut play = |event| replay.play(event);
        let mut monitor = Monitor::tracing(&Budget::default(), &mut play);
        let new = || clewdoku_search::start_search(engine, puzzle, VectorPath::default(), &monitor);
        match search.get_or_insert_with(new).next_solution(&mut monitor).unwrap() {
            Some(solution) => assert_eq!(replay.grid, solution, "{engine}"),
            None => break,
        }
    }
}

#[test]
fn a_trace_replays_to_each_solution() {
    for_random_puzzles(200, |puzzle| {
        Engine::ALL.iter().for_each(|&engine| assert_replays(engine, &puzzle));
    });
    // This one makes the engines restart.
    let sparse = puzzle(rules(16, &[]), SPARSE_16X16);
    strong_engines().for_each(|engine| assert_replays(engine, &sparse));
}

#[test]
fn a_puzzle_of_singles_takes_no_guess_and_an_empty_grid_some() {
    let guesses = |engine, givens| {
        let mut monitor = unbounded();
        assert_eq!(start(engine, &puzzle(rules(4, &[]), givens)).advance(&mut monitor), Ok(true));
        monitor.work().guesses
    };
    for engine in strong_engines() {
        assert_eq!(guesses(engine, "..34.4.22..34..1"), 0, "{engine}");
        assert!(guesses(engine, "") > 0, "{engine}");
    }
}
