//! `cp`, with two advisers for when it is stuck.
//!
//! `cp` starts at no cost and lists solutions quickly, but it can lose itself in a subtree. So when
//! it has met many conflicts and no solution, others get a turn at the same subtree: tabu search if
//! the grid is wide open there, and then the SAT solver, which wins on hard puzzles and on proofs.
//! If one finds a solution, `cp` goes there. If the subtree proves empty, `cp` leaves it.
//!
//! Every solution comes from `cp`'s one tree, so none comes twice. Turns are counted in work, and
//! fall alike on every machine. For most puzzles no adviser is ever built.

use batsat::EmptyTheory;
use clewdoku_core::{Candidates, GaveUp, Grid, Puzzle};

use super::tabu::Tabu;
use crate::cp::{Cp, Decision, Node};
use crate::sat::{Answer, SatSolver};
use crate::start::{is_wide_open, starting_candidates};
use crate::{Monitor, Search};

pub(super) struct Advised {
    cp: Cp,
    /// With the subtree that it searches.
    tabu: Option<(Vec<Decision>, Tabu)>,
    sat: Option<Box<SatSolver>>,
    turn: Turn,
}

/// Who searches, and for how much longer.
#[derive(Clone, Copy)]
enum Turn {
    Cp { conflicts: u32 },
    Tabu { moves: usize },
    Sat { rounds: u32 },
}

impl Turn {
    const CP: Turn = Turn::Cp { conflicts: 50 };
    const SAT: Turn = Turn::Sat { rounds: 3 };
    const TABU_MOVES_PER_CELL: usize = 40;
}

impl Advised {
    pub(super) fn new(puzzle: &Puzzle) -> Advised {
        Advised { cp: Cp::new(puzzle), tabu: None, sat: None, turn: Turn::CP }
    }

    /// The turn after `cp`'s. Tabu search goes on where it was, unless the subtree is another.
    fn seek_advice(&mut self) -> Turn {
        let (puzzle, subtree) = (self.cp.puzzle(), self.cp.unsolved_subtree());
        if self.tabu.as_ref().is_none_or(|(searched, _)| *searched != subtree) {
            let open = wide_open_candidates(puzzle, &subtree);
            self.tabu = Some(subtree).zip(open.and_then(|open| Tabu::new(puzzle.geometry(), open)));
        }
        Turn::Tabu { moves: Turn::TABU_MOVES_PER_CELL * puzzle.geometry().shape().cell_count() }
    }

    fn move_tabu(&mut self, moves: usize, monitor: &mut Monitor<'_>) -> Result<Turn, GaveUp> {
        let Some((_, tabu)) = &mut self.tabu else { return Ok(Turn::SAT) };
        monitor.node()?;
        let Some(solution) = tabu.step() else { return Ok(Turn::Tabu { moves: moves - 1 }) };
        self.cp.head_for(solution, monitor);
        Ok(Turn::CP)
    }

    fn run_sat_round(&mut self, rounds: u32, monitor: &mut Monitor<'_>) -> Turn {
        let sat = self.sat.get_or_insert_with(|| Box::new(SatSolver::new(self.cp.puzzle())));
        let literal = |d: &Decision| sat.literal(d.cell, d.digit).apply_sign(d.holds);
        let assumptions: Vec<_> = self.cp.unsolved_subtree().iter().map(literal).collect();
        match sat.run_round(&assumptions, &mut EmptyTheory::new()) {
            Answer::Model => self.cp.head_for(sat.model(), monitor),
            Answer::NoModel => self.cp.abandon_subtree(),
            Answer::NotYet => return Turn::Sat { rounds: rounds - 1 },
        }
        Turn::CP
    }
}

impl Search for Advised {
    fn advance(&mut self, monitor: &mut Monitor<'_>) -> Result<bool, GaveUp> {
        loop {
            if let Some(sat) = &mut self.sat {
                sat.report_work(monitor)?;
            }
            self.turn = match self.turn {
                Turn::Cp { conflicts: 0 } => self.seek_advice(),
                Turn::Cp { conflicts } => match self.cp.step(monitor)? {
                    Node::Open => self.turn,
                    Node::Conflict => Turn::Cp { conflicts: conflicts - 1 },
                    Node::Solution => break,
                    Node::None => return Ok(false),
                },
                Turn::Tabu { moves: 0 } => Turn::SAT,
                Turn::Tabu { moves } => self.move_tabu(moves, monitor)?,
                Turn::Sat { rounds: 0 } => Turn::CP,
                Turn::Sat { rounds } => self.run_sat_round(rounds, monitor),
            };
        }
        self.turn = Turn::CP;
        Ok(true)
    }

    fn solution(&self) -> Grid {
        self.cp.solution()
    }
}

/// The candidates in a subtree, if it is wide open.
fn wide_open_candidates(puzzle: &Puzzle, subtree: &[Decision]) -> Option<Candidates> {
    let (geometry, mut candidates) = (puzzle.geometry(), starting_candidates(puzzle));
    for &Decision { cell, digit, holds } in subtree {
        if holds {
            candidates[cell] = digit.into();
            geometry.peers(cell).iter().for_each(|&peer| candidates[peer].remove(digit));
        } else {
            candidates[cell].remove(digit);
        }
    }
    is_wide_open(&candidates, geometry.shape()).then_some(candidates)
}
