//! The search: propagate, guess, and on coming back deny the guess.

use std::sync::Arc;

use clewdoku_core::{Cell, Digit, GaveUp, Grid, Puzzle};

use super::board::{Board, Conflict};
use super::costs::Estimator;
use super::digits::{Digits, MAX_SIZE, least};
use super::group::GroupState;
use super::guess::{Guess, choose};
use super::network::Network;
use super::propagate::Propagator;
use crate::vector::{Isa, Kernel, Tile};
use crate::{Event, Monitor, Search, VectorPath};

/// Most searches are over sooner, and would only be slowed by learning.
const GUESSES_BEFORE_LEARNING: u64 = 64;

pub(super) struct Tree<const W: usize> {
    network: Arc<Network<W>>,
    vector: VectorPath,
    givens: Grid,
    node: Propagator<W>,
    /// The guesses that have yet to be denied.
    stack: Vec<Guess>,
    /// The board on which each was made.
    stacked_boards: Vec<Board<W>>,
    /// The groups' states on those boards, one board's after another's.
    stacked_groups: Vec<GroupState>,
    /// Whether the node is a conflict or a solution, and so must be left.
    is_at_leaf: bool,
    /// What was supposed or denied last.
    newest: Option<Guess>,
    /// Made after [`GUESSES_BEFORE_LEARNING`].
    estimator: Option<Box<Estimator<W>>>,
    guesses: u64,
    restarts: Restarts,
    /// The digits that a trace has shown, each with the height of the stack at the time.
    shown: Vec<(Cell, Digit, usize)>,
}

/// The guesses made since the last solution can be dropped without losing a solution or finding one
/// twice. The search does so, keeping what it has learnt, when many conflicts have not brought it back near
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
    #[inline(always)]
    pub(super) fn new(network: Arc<Network<W>>, puzzle: &Puzzle, vector: VectorPath) -> Tree<W> {
        Tree {
            node: Propagator::new(&network, |cell| {
                puzzle.allowed(Cell::from_index(cell)).bits() as Digits
            }),
            estimator: None,
            guesses: 0,
            network,
            vector,
            givens: puzzle.givens().clone(),
            stack: Vec::with_capacity(16),
            stacked_boards: Vec::new(),
            stacked_groups: Vec::new(),
            is_at_leaf: false,
            newest: None,
            restarts: Restarts::above(0, Restarts::FIRST_LIMIT),
            shown: Vec::new(),
        }
    }

    #[inline(always)]
    fn search<T: Tile>(&mut self, monitor: &mut Monitor<'_>) -> Result<bool, GaveUp> {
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
            let outcome = self.propagate::<T>(is_denial);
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
                Ok(()) => self.guess::<T>(monitor),
                Err(_) => {
                    self.restarts.conflicts += 1;
                    self.restarts.lowest = self.restarts.lowest.min(self.stack.len());
                }
            }
        }
    }

    /// Propagates the newest guess or its denial, and learns from what follows.
    #[inline(always)]
    fn propagate<T: Tile>(&mut self, is_denial: bool) -> Result<(), Conflict<W>> {
        let (node, network) = (&mut self.node, &*self.network);
        let mut trial = None;
        if let (Some(guess), Some(_)) = (self.newest, &self.estimator) {
            let tried = if is_denial { guess.only_alternative(node, network) } else { Some(guess) };
            trial = tried.zip(Some(node.board.candidates(network)));
        }
        let outcome = node.propagate::<T>(network);
        if let Some(estimator) = &mut self.estimator {
            if let Some((guess, before)) = trial {
                let after =
                    if outcome.is_ok() { Some(node.board.candidates(network)) } else { None };
                estimator.observe(guess, before, after, network);
            }
            if let Err(conflict) = outcome {
                estimator.blame(conflict);
            }
        }
        outcome
    }

    #[inline(always)]
    fn guess<T: Tile>(&mut self, monitor: &mut Monitor<'_>) {
        if self.restarts.is_due() {
            self.return_to(self.restarts.floor, monitor);
            self.restarts = Restarts::above(self.restarts.floor, 2 * self.restarts.limit);
        }
        self.guesses += 1;
        if self.guesses == 1 {
            // Growing would copy the boards, since they are aligned for vectors.
            self.stacked_boards.reserve(self.node.board.open.len());
        } else if self.guesses == GUESSES_BEFORE_LEARNING {
            self.estimator = Some(Box::new(Estimator::new(&self.network)));
        }
        let costs = self.estimator.as_ref().map_or(self.network.first_costs(), |it| &it.costs);
        let guess = choose::<T, W>(&self.node, costs, &self.network);
        self.stack.push(guess);
        // `push` would copy the board twice.
        self.stacked_boards.extend_from_slice(std::slice::from_ref(&self.node.board));
        self.stacked_groups.extend_from_slice(&self.node.groups);
        guess.apply(true, &mut self.node, &self.network);
        self.newest = Some(guess);
        monitor.guessed();
    }

    /// Goes back to the board on which a guess of the stack was made, and gives that guess.
    #[inline(always)]
    fn return_to(&mut self, height: usize, monitor: &mut Monitor<'_>) -> Guess {
        let (guess, groups) = (self.stack[height], self.node.groups.len());
        let states = &self.stacked_groups[height * groups..][..groups];
        self.node.restore(&self.stacked_boards[height], states);
        self.stack.truncate(height);
        self.stacked_boards.truncate(height);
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

struct Advance<'a, 'm, const W: usize> {
    tree: &'a mut Tree<W>,
    monitor: &'a mut Monitor<'m>,
}

impl<const W: usize> Kernel for Advance<'_, '_, W> {
    type Output = Result<bool, GaveUp>;

    fn run<I: Isa>(self) -> Self::Output {
        I::enabled(
            #[inline(always)]
            || self.tree.search::<I::Tile>(self.monitor),
        )
    }
}

impl<const W: usize> Search for Tree<W> {
    fn advance(&mut self, monitor: &mut Monitor<'_>) -> Result<bool, GaveUp> {
        self.vector.dispatch_large(Advance { tree: self, monitor })
    }

    fn solution(&self) -> Grid {
        let (mut values, count) = ([0; MAX_SIZE * MAX_SIZE], self.network.size.pow(2));
        for (cell, value) in values[..count].iter_mut().enumerate() {
            *value = least(self.node.board.digits[cell]) as u8;
        }
        Grid::from_values(&values[..count]).expect("each cell has one of the grid's digits")
    }
}
