//! The tuned engine for one classic puzzle: a depth-first search on a board that fits in nine
//! vector registers. `docs/design/tiles.md` gives the reasons, and what was tried and dropped.
//!
//! At each node [`sweep`] infers what it can, and [`guess`] splits what is still open in two.
//! Three more parts serve the extremes: [`pairs`] counts the last levels of the tree without
//! visiting them, [`pending`] restarts a search that finds nothing but conflicts, and if that does
//! not help, [`lookahead`] takes over the top of the tree.

mod board;
mod guess;
mod lookahead;
mod matching;
mod pairs;
mod pending;
mod sweep;

use std::marker::PhantomData;

use clewdoku_core::{GaveUp, Grid, Puzzle};

use self::board::{Board, Cells};
use self::guess::Heat;
use self::lookahead::Lookahead;
use self::pending::Pending;
use self::sweep::Outcome;
use crate::vector::{Isa, Kernel};
use crate::{Monitor, Search, VectorPath};

/// The conflicts in a row after which the search looks ahead. It has just restarted then.
const LONG_SEARCH: u64 = 1 << 13;

/// Starts to search a puzzle, whose geometry must be the classic one.
///
/// The order of the solutions and the counted work are the same on every vector path.
pub(crate) fn search(puzzle: &Puzzle, vector: VectorPath) -> Box<dyn Search + Send> {
    debug_assert!(puzzle.geometry().is_classic());
    vector.dispatch(Start(puzzle))
}

struct Start<'a>(&'a Puzzle);

impl Kernel for Start<'_> {
    type Output = Box<dyn Search + Send>;

    fn run<I: Isa>(self) -> Self::Output {
        I::enabled(
            #[inline(always)]
            || Box::new(Tiles::<I>::new(self.0)),
        )
    }
}

struct Tiles<I> {
    /// The puzzle until the search has started, and then the latest solution.
    board: Board,
    started: bool,
    pending: Pending,
    heat: Heat,
    lookahead: Option<Lookahead>,
    isa: PhantomData<fn() -> I>,
}

impl<I: Isa> Tiles<I> {
    #[inline(always)]
    fn new(puzzle: &Puzzle) -> Self {
        let mut cells = board::read::<I::Tile>(puzzle);
        sweep::spread_singles(&mut cells);
        let board = Board::store(&cells);
        Tiles {
            board,
            started: false,
            pending: Pending::NONE,
            heat: Heat::COLD,
            lookahead: None,
            isa: PhantomData,
        }
    }

    #[inline(always)]
    fn pass_solutions(&mut self, limit: u64, monitor: &mut Monitor<'_>) -> Result<u64, GaveUp> {
        let mut passed = 0;
        while passed < limit
            && let Some(cells) = self.next_board(monitor)?
        {
            match self.descend(cells, limit - passed, monitor)? {
                0 => {
                    self.pending.met_conflict();
                    if self.pending.conflicts() == LONG_SEARCH && self.lookahead.is_none() {
                        self.lookahead = Some(Lookahead::new(self.pending.take_boards()));
                    }
                }
                solutions => {
                    self.pending.met_solution();
                    passed += solutions;
                }
            }
        }
        Ok(passed)
    }

    #[inline(always)]
    fn next_board(&mut self, monitor: &mut Monitor<'_>) -> Result<Option<Cells<I::Tile>>, GaveUp> {
        if !self.started {
            self.started = true;
            return Ok(Some(self.board.load()));
        }
        if self.lookahead.is_some() && self.pending.is_empty() {
            self.look_ahead(monitor)?;
        }
        Ok(self.pending.pop())
    }

    /// Starts afresh on the next board that looking ahead makes, if there is one.
    #[cold]
    fn look_ahead(&mut self, monitor: &mut Monitor<'_>) -> Result<(), GaveUp> {
        let Some(lookahead) = &mut self.lookahead else { return Ok(()) };
        let next = I::enabled(
            #[inline(always)]
            || lookahead.next_board::<I::Tile>(monitor),
        );
        if let Some(board) = next? {
            lookahead.learn(self.pending.conflicts());
            (self.pending, self.heat) = (Pending::of(board), Heat::COLD);
        }
        Ok(())
    }

    /// Guesses its way down to a leaf, and gives the number of solutions there, `limit` at most.
    #[inline(always)]
    fn descend(
        &mut self,
        mut cells: Cells<I::Tile>,
        limit: u64,
        monitor: &mut Monitor<'_>,
    ) -> Result<u64, GaveUp> {
        loop {
            if let Err(gave_up) = monitor.node() {
                self.pending.push(&cells);
                return Err(gave_up);
            }
            let wide = match sweep::settle(&mut cells, monitor) {
                Outcome::Open { wide } => wide,
                Outcome::Conflict => {
                    self.heat.warm(&cells);
                    return Ok(0);
                }
                Outcome::Solved => {
                    self.board = Board::store(&cells);
                    return Ok(1);
                }
            };
            if limit > 1
                && let Some(solutions) = pairs::count(&cells, limit, monitor)
            {
                return Ok(solutions);
            }
            let Some(split) = guess::best(&cells, wide, &self.heat) else { return Ok(0) };
            monitor.guessed();
            self.pending.push(&split.rest);
            cells = split.taken;
        }
    }
}

impl<I: Isa> Search for Tiles<I> {
    fn advance(&mut self, monitor: &mut Monitor<'_>) -> Result<bool, GaveUp> {
        Ok(self.count(1, monitor)? == 1)
    }

    fn solution(&self) -> Grid {
        I::enabled(
            #[inline(always)]
            || board::write(&self.board.load::<I::Tile>()),
        )
    }

    fn count(&mut self, limit: u64, monitor: &mut Monitor<'_>) -> Result<u64, GaveUp> {
        I::enabled(
            #[inline(always)]
            || self.pass_solutions(limit, monitor),
        )
    }
}
