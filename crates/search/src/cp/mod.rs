//! Constraint programming: propagate until nothing changes, then branch.
//!
//! A branch tries a digit in the most constrained cell, and on coming back removes that digit.
//!
//! ```text
//!  path:   r1c1=4   r5c2≠7   r2c2=1   r9c3≠2 │ r4c4=5   r6c1≠3   r7c7=8
//!          └─ have led to a solution ─┘      │ the unsolved subtree
//! ```
//!
//! The guesses made since the last solution can be dropped without losing a solution or finding one
//! twice. The search does so now and then, keeping the weights that it has learned, so that one
//! early mistake cannot hold it for long.

#[cfg(feature = "sat")]
mod advice;
mod all_different;
mod domains;
mod network;

use clewdoku_core::{Cell, Digit, GaveUp, Grid, Puzzle};

#[cfg(feature = "sat")]
pub(crate) use self::advice::Decision;
use self::domains::Mark;
use self::network::Network;
use crate::start::starting_candidates;
use crate::{Monitor, Search};

/// The `cp` engine.
pub(crate) struct Cp {
    puzzle: Puzzle,
    network: Network,
    path: Vec<Branch>,
    next: Next,
    /// The digits to try first. Where it is blank or ruled out, the smallest goes first.
    hint: Grid,
    /// The conflicts in this run, and how many it may have. Each run may be longer than the last,
    /// so one of them is long enough.
    conflicts: u64,
    conflict_limit: u64,
}

/// A constraint cannot be met.
#[derive(Debug)]
struct Conflict;

struct Branch {
    cell: Cell,
    digit: Digit,
    before: Mark,
    state: State,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// The digit is in the cell, and has led to no solution yet.
    Unsolved,
    /// The digit is in the cell, and has led to a solution.
    Solved,
    /// The digit is done with, and removed.
    Refuted,
}

/// How the next node is reached.
#[derive(Clone, Copy)]
enum Next {
    Root,
    Guess(Cell, Digit),
    /// By removing the digit of the newest guess, if there is one.
    Refute,
}

/// What [`Cp::step`] found.
pub(crate) enum Node {
    Open,
    Conflict,
    Solution,
    /// The search is over.
    None,
}

impl Cp {
    const FIRST_CONFLICT_LIMIT: u64 = 50;

    pub(crate) fn new(puzzle: &Puzzle) -> Cp {
        Cp {
            puzzle: puzzle.clone(),
            network: Network::new(puzzle),
            path: Vec::new(),
            next: Next::Root,
            hint: puzzle.givens().clone(),
            conflicts: 0,
            conflict_limit: Cp::FIRST_CONFLICT_LIMIT,
        }
    }

    /// Visits one node.
    pub(crate) fn step(&mut self, monitor: &mut Monitor<'_>) -> Result<Node, GaveUp> {
        if matches!(self.next, Next::Refute) && self.newest_guess().is_none() {
            return Ok(Node::None);
        }
        monitor.node()?;
        if self.enter_node(monitor).is_err() {
            self.conflicts += 1;
            self.next = Next::Refute;
            return Ok(Node::Conflict);
        }
        if self.conflicts >= self.conflict_limit {
            self.conflicts = 0;
            self.conflict_limit += self.conflict_limit / 2;
            self.restart(monitor);
        }
        self.next = self.next_guess();
        if matches!(self.next, Next::Guess(..)) {
            return Ok(Node::Open);
        }
        let unsolved = self.path.iter_mut().filter(|branch| branch.state == State::Unsolved);
        unsolved.for_each(|branch| branch.state = State::Solved);
        (self.conflicts, self.conflict_limit) = (0, Cp::FIRST_CONFLICT_LIMIT);
        Ok(Node::Solution)
    }

    /// Makes the change that leads to the next node, and draws its consequences.
    fn enter_node(&mut self, monitor: &mut Monitor<'_>) -> Result<(), Conflict> {
        match self.next {
            Next::Root => {
                let candidates = starting_candidates(&self.puzzle);
                for cell in self.puzzle.geometry().shape().cells() {
                    self.network.narrow(cell, candidates[cell], monitor)?;
                }
            }
            Next::Guess(cell, digit) => {
                let before = self.network.domains().mark();
                self.path.push(Branch { cell, digit, before, state: State::Unsolved });
                self.network.guess(cell, digit, monitor);
            }
            Next::Refute => {
                let newest = self.newest_guess().ok_or(Conflict)?;
                self.path.truncate(newest + 1);
                self.path[newest].state = State::Refuted;
                let Branch { cell, digit, before, .. } = self.path[newest];
                self.network.undo_to(before, monitor);
                self.network.narrow(cell, self.network.domains()[cell] - digit.into(), monitor)?;
            }
        }
        self.network.propagate(monitor)
    }

    /// [`Next::Refute`] if every cell is filled.
    fn next_guess(&self) -> Next {
        let guess = self.network.most_constrained().and_then(|cell| {
            let domain = self.network.domains()[cell];
            let hinted = self.hint.get(cell).filter(|&digit| domain.contains(digit));
            Some(Next::Guess(cell, hinted.or(domain.first())?))
        });
        guess.unwrap_or(Next::Refute)
    }

    fn newest_guess(&self) -> Option<usize> {
        self.path.iter().rposition(|branch| branch.state != State::Refuted)
    }

    /// The length of the path to the unsolved subtree.
    fn unsolved_depth(&self) -> usize {
        self.path.iter().take_while(|branch| branch.state != State::Unsolved).count()
    }

    /// Returns to the top of the unsolved subtree.
    fn restart(&mut self, monitor: &mut Monitor<'_>) {
        if let Some(first) = self.path.drain(self.unsolved_depth()..).next() {
            self.network.undo_to(first.before, monitor);
        }
    }
}

impl Search for Cp {
    fn advance(&mut self, monitor: &mut Monitor<'_>) -> Result<bool, GaveUp> {
        loop {
            match self.step(monitor)? {
                Node::Open | Node::Conflict => {}
                Node::Solution => return Ok(true),
                Node::None => return Ok(false),
            }
        }
    }

    fn solution(&self) -> Grid {
        let mut grid = self.puzzle.givens().clone();
        self.network.domains().fill(&mut grid);
        grid
    }
}
