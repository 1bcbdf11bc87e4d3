//! The tuned engine for one classic puzzle.

/// Combines nine values as a tree, which has a shorter chain of dependencies than a loop.
macro_rules! fold {
    ($op:expr, $nine:expr) => {{
        let thirds = unrolled!(3, |i| $op($op($nine[3 * i], $nine[3 * i + 1]), $nine[3 * i + 2]));
        $op($op(thirds[0], thirds[1]), thirds[2])
    }};
}

mod board;
mod guess;
mod sweep;

use std::marker::PhantomData;

use clewdoku_core::{GaveUp, Grid, Puzzle};

use self::board::Board;
use self::sweep::Outcome;
use crate::vector::{Isa, Kernel, Tile};
use crate::{Monitor, Search, VectorPath};

/// Starts to search a puzzle, whose geometry must be the classic one.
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
            || {
                Box::new(Tiles::<I> {
                    board: Board::of(self.0),
                    visited: false,
                    pending: Vec::new(),
                    heat: Board([[0; 16]; 9]),
                    isa: PhantomData,
                })
            },
        )
    }
}

struct Tiles<I> {
    board: Board,
    visited: bool,
    pending: Vec<Board>,
    heat: Board,
    isa: PhantomData<fn() -> I>,
}

impl<I: Isa> Tiles<I> {
    #[inline(always)]
    fn pass(&mut self, limit: u64, monitor: &mut Monitor<'_>) -> Result<u64, GaveUp> {
        let mut found = 0;
        while found < limit {
            if self.visited {
                let Some(board) = self.pending.pop() else { break };
                (self.board, self.visited) = (board, false);
            }
            monitor.node()?;
            let (mut cells, mut sweeps) = (self.board.load::<I::Tile>(), 0);
            let outcome = sweep::settle(&mut cells, &mut sweeps);
            monitor.propagated(sweeps);
            self.visited = true;
            match outcome {
                Outcome::Conflict => guess::warm(&mut self.heat, &cells),
                Outcome::Solved => {
                    self.board = Board::store(&cells);
                    found += 1;
                }
                Outcome::Open { wide } => {
                    let Some(guess) = guess::choose(&cells, wide, &self.heat) else { continue };
                    monitor.guessed();
                    self.board = Board::store(&cells);
                    self.board.0[guess.place] = guess.rest.store();
                    self.pending.push(self.board);
                    self.board.0[guess.place] = guess.taken.store();
                    self.visited = false;
                }
            }
        }
        Ok(found)
    }
}

impl<I: Isa> Search for Tiles<I> {
    fn advance(&mut self, monitor: &mut Monitor<'_>) -> Result<bool, GaveUp> {
        Ok(self.count(1, monitor)? == 1)
    }

    fn solution(&self) -> Grid {
        self.board.grid()
    }

    fn count(&mut self, limit: u64, monitor: &mut Monitor<'_>) -> Result<u64, GaveUp> {
        I::enabled(
            #[inline(always)]
            || self.pass(limit, monitor),
        )
    }
}
