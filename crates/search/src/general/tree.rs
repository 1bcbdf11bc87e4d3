//! The search: propagate, guess, and on coming back deny the guess.

use std::sync::Arc;

use clewdoku_core::{Cell, Digit, GaveUp, Grid, Puzzle};

use super::board::Board;
use super::digits::{Digits, least};
use super::group::GroupState;
use super::guess::{Guess, Weights};
use super::network::Network;
use super::propagate::Propagator;
use crate::{Event, Monitor, Search, VectorPath};

pub(super) struct Tree<const W: usize> {
    network: Arc<Network<W>>,
    vector: VectorPath,
    givens: Grid,
    node: Propagator<W>,
    /// The guesses that have yet to be denied, each with the board on which it was made.
    stack: Vec<(Guess, Board<W>)>,
    /// The groups' states on those boards, one board's after another's.
    stacked_groups: Vec<GroupState>,
    /// Whether the node is a conflict or a solution, and so must be left.
    is_at_leaf: bool,
    /// What was supposed or denied last.
    newest: Option<Guess>,
    weights: Weights<W>,
    restarts: Restarts,
    /// The digits that a trace has shown, each with the height of the stack at the time.
    shown: Vec<(Cell, Digit, usize)>,
}

/// The guesses made since the last solution can be dropped without losing a solution or finding one
/// twice. The search does so, keeping its weights, when many conflicts have not brought it back near
/// their first. A proof that is well under way is left alone.
struct Restarts {
    /// How many guesses on the stack have led to a solution.
    floor: usize,
    /// The lowest that the stack has been after a conflict in this run.
    lowest: usize,
    conflicts: u64,
    /// It doubles with each run, so that one of them is long enough.
    limit: u64,
}

impl Restarts {
    const FIRST_LIMIT: u64 = 100;
    const NEAR: usize = 12;

    fn above(floor: usize, limit: u64) -> Restarts {
        Restarts { floor, lowest: usize::MAX, conflicts: 0, limit }
    }

    #[inline(always)]
    fn is_due(&self) -> bool {
        self.conflicts >= self.limit && self.lowest > self.floor + Restarts::NEAR
    }
}

impl<const W: usize> Tree<W> {
    pub(super) fn new(network: Arc<Network<W>>, puzzle: &Puzzle, vector: VectorPath) -> Tree<W> {
        Tree {
            node: Propagator::new(&network, |cell| {
                puzzle.allowed(Cell::from_index(cell)).bits() as Digits
            }),
            weights: Weights::new(&network),
            network,
            vector,
            givens: puzzle.givens().clone(),
            stack: Vec::new(),
            stacked_groups: Vec::new(),
            is_at_leaf: false,
            newest: None,
            restarts: Restarts::above(0, Restarts::FIRST_LIMIT),
            shown: Vec::new(),
        }
    }

    #[inline(always)]
    fn search(&mut self, monitor: &mut Monitor<'_>) -> Result<bool, GaveUp> {
        loop {
            if self.is_at_leaf && self.stack.is_empty() {
                return Ok(false);
            }
            monitor.node()?;
            let is_denial = self.is_at_leaf;
            if is_denial {
                let guess = self.return_to(self.stack.len() - 1, monitor);
                guess.apply(false, &mut self.node, &self.network);
                self.newest = Some(guess);
            }
            let outcome = self.node.propagate(&self.network);
            monitor.propagated(std::mem::take(&mut self.node.steps));
            if monitor.is_tracing() {
                self.show(is_denial, monitor);
            }
            self.is_at_leaf = outcome.is_err() || self.node.board.open.is_empty();
            match outcome {
                Ok(()) if self.is_at_leaf => {
                    self.restarts = Restarts::above(self.stack.len(), Restarts::FIRST_LIMIT);
                    return Ok(true);
                }
                Ok(()) => self.guess(monitor),
                Err(conflict) => {
                    if let Some(guess) = self.newest {
                        self.weights.blame(&conflict, guess, &self.network);
                    }
                    self.restarts.conflicts += 1;
                    self.restarts.lowest = self.restarts.lowest.min(self.stack.len());
                }
            }
        }
    }

    #[inline(always)]
    fn guess(&mut self, monitor: &mut Monitor<'_>) {
        if self.restarts.is_due() {
            self.return_to(self.restarts.floor, monitor);
            self.restarts = Restarts::above(self.restarts.floor, 2 * self.restarts.limit);
        }
        let guess = self.weights.choose(&self.node.board, &self.node.groups, &self.network);
        self.stack.push((guess, self.node.board));
        self.stacked_groups.extend_from_slice(&self.node.groups);
        guess.apply(true, &mut self.node, &self.network);
        self.newest = Some(guess);
        monitor.guessed();
    }

    /// Goes back to the board on which a guess of the stack was made, and gives that guess.
    #[inline(always)]
    fn return_to(&mut self, height: usize, monitor: &mut Monitor<'_>) -> Guess {
        let ((guess, board), groups) = (&self.stack[height], self.node.groups.len());
        let guess = *guess;
        self.node.board = *board;
        self.node.groups.copy_from_slice(&self.stacked_groups[height * groups..][..groups]);
        self.stack.truncate(height);
        self.stacked_groups.truncate(height * groups);
        self.restarts.floor = self.restarts.floor.min(height);
        while let Some((cell, digit, _)) = self.shown.pop_if(|&mut (.., at)| at > height) {
            monitor.trace(Event::Backtrack(cell, digit));
        }
        guess
    }

    /// Traces the digits that this node has placed, the guessed one first.
    #[cold]
    fn show(&mut self, is_denial: bool, monitor: &mut Monitor<'_>) {
        let guessed = match self.newest {
            Some(Guess::Digit { cell, .. }) if !is_denial => Some(cell),
            _ => None,
        };
        for index in guessed.into_iter().chain(self.network.all_cells - self.node.board.open) {
            let (cell, digits) = (Cell::from_index(index), self.node.board.digits[index]);
            let is_new =
                self.givens.get(cell).is_none() && self.shown.iter().all(|shown| shown.0 != cell);
            if is_new && digits != 0 {
                let digit = Digit::from_index(least(digits) as usize - 1);
                self.shown.push((cell, digit, self.stack.len()));
                monitor.trace(if guessed == Some(index) {
                    Event::Guess(cell, digit)
                } else {
                    Event::Place(cell, digit)
                });
            }
        }
    }
}

impl<const W: usize> Search for Tree<W> {
    fn advance(&mut self, monitor: &mut Monitor<'_>) -> Result<bool, GaveUp> {
        self.vector.with_bit_instructions(
            #[inline(always)]
            || self.search(monitor),
        )
    }

    fn solution(&self) -> Grid {
        let values = Vec::from_iter(
            self.network.all_cells.map(|cell| least(self.node.board.digits[cell]) as u8),
        );
        Grid::from_values(&values).expect("each cell has one of the grid's digits")
    }
}
