//! Two engines that take turns, because each is sometimes a hundred times faster than the other.
//!
//! `cp` starts at no cost, fills open grids and lists solutions quickly. `sat` learns from its
//! conflicts, which wins on hard puzzles and on proofs that there is no solution. `cp` keeps the
//! turn while it finds solutions, so for most puzzles `sat` is never built. Turns are counted in
//! nodes, and so fall alike on every machine.
//!
//! Each engine would find every solution in the end. So each passes over those that the other has
//! found, and the first to finish has settled the puzzle.

use std::collections::BTreeSet;
use std::mem;

use clewdoku_core::{GaveUp, Grid, Puzzle};

use crate::Monitor;
use crate::cp::Cp;
use crate::sat::Sat;
use crate::step::{Progress, Stepwise};

pub(super) struct Portfolio {
    cp: Cp,
    sat: Option<Box<Sat>>,
    turn: Turn,
    /// The nodes that count towards the end of this turn.
    spent: u64,
    /// The solutions found by the engine whose turn it is, and by the other.
    own: BTreeSet<Grid>,
    others: BTreeSet<Grid>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Turn {
    Cp,
    Sat,
}

impl Portfolio {
    pub(super) fn new(puzzle: &Puzzle) -> Portfolio {
        Portfolio {
            cp: Cp::new(puzzle),
            sat: None,
            turn: Turn::Cp,
            spent: 0,
            own: BTreeSet::new(),
            others: BTreeSet::new(),
        }
    }

    /// An engine that has found this many solutions keeps the turn for good. Its further ones need
    /// not be remembered, which bounds the memory.
    fn is_won(&self) -> bool {
        self.own.len() >= 4096
    }

    /// Enough for `cp` to fill an empty grid in its first turn. What it cannot finish so soon is
    /// mostly better left to `sat`.
    fn turn_length(&self) -> u64 {
        let nodes = 200 + self.cp.puzzle().geometry().shape().cell_count() as u64;
        match self.turn {
            Turn::Cp => nodes,
            Turn::Sat => 4 * nodes,
        }
    }

    fn pass_turn(&mut self) {
        self.turn = match self.turn {
            Turn::Cp => Turn::Sat,
            Turn::Sat => Turn::Cp,
        };
        self.spent = 0;
        mem::swap(&mut self.own, &mut self.others);
    }

    fn engine(&mut self) -> &mut dyn Stepwise {
        match self.turn {
            Turn::Cp => &mut self.cp,
            Turn::Sat => {
                &mut **self.sat.get_or_insert_with(|| Box::new(Sat::new(self.cp.puzzle())))
            }
        }
    }

    /// Whether the solution just reached is one that the other engine has not found.
    fn claim_solution(&mut self) -> bool {
        let solution = self.grid();
        let is_new = !self.others.contains(&solution);
        if is_new && !self.is_won() {
            self.own.insert(solution);
        }
        is_new
    }
}

impl Stepwise for Portfolio {
    fn step(&mut self, monitor: &mut Monitor<'_>) -> Result<Progress, GaveUp> {
        let before = monitor.work().nodes;
        let progress = self.engine().step(monitor);
        self.spent += monitor.work().nodes - before;
        match progress? {
            Progress::Exhausted => return Ok(Progress::Exhausted),
            Progress::Solved => {
                if self.turn == Turn::Cp {
                    self.spent = 0;
                }
                if self.claim_solution() {
                    return Ok(Progress::Solved);
                }
            }
            Progress::Searching => {
                if self.spent >= self.turn_length() && !self.is_won() {
                    self.pass_turn();
                }
            }
        }
        Ok(Progress::Searching)
    }

    fn grid(&self) -> Grid {
        match (self.turn, &self.sat) {
            (Turn::Sat, Some(sat)) => sat.grid(),
            _ => self.cp.grid(),
        }
    }
}
