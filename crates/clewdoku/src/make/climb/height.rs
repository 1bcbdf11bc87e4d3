//! Rating the puzzles of a climb.

use std::io;
use std::num::NonZeroUsize;
use std::ops::{ControlFlow, Range};

use crate::pipeline::{self, InMemory, Outlet, Stopped, Worker};
use crate::{Budget, Cancel, Difficulty, Obstacle, Puzzle, Rater, Solver, se};

clewdoku_core::named! {
    /// What a climb raises.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Measure as "measure" {
        /// The ER of Sudoku Explainer, and among equals EP and then ED. It is for classic puzzles.
        #[default]
        Se = "se",
        /// The score, which any grid has.
        Score = "score",
    }
}

/// A puzzle's rating by some [`Measure`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Height {
    /// By [`Measure::Se`].
    Se(se::Ratings),
    /// By [`Measure::Score`].
    Score(Difficulty),
}

impl Height {
    /// The ER or the score.
    pub fn value(&self) -> f64 {
        match self {
            Height::Se(ratings) => ratings.at_least.into(),
            Height::Score(difficulty) => difficulty.score as f64,
        }
    }

    pub(super) fn rank(&self) -> Rank {
        match self {
            Height::Se(se::Ratings { er, ep, ed, .. }) => {
                [er, ep, ed].map(|rating| rating.map_or(0, |rating| rating.tenths().into()))
            }
            Height::Score(difficulty) => [difficulty.score, 0, 0],
        }
    }
}

pub(super) type Rank = [u64; 3];

#[derive(Debug)]
pub(super) struct Assessor {
    pub(super) measure: Measure,
    pub(super) wants_minimal: bool,
    pub(super) budget: Budget,
}

pub(super) struct Assessed {
    pub(super) height: Height,
    /// The clues that it does not need, if minimal puzzles are wanted.
    pub(super) redundant: usize,
}

impl Assessor {
    fn assess(&self, puzzle: &Puzzle) -> Result<Assessed, Obstacle> {
        let rater = Rater::default().with_budget(self.budget.clone());
        let height = match self.measure {
            Measure::Se => Height::Se(rater.rate_se(puzzle, &se::Options::default())?),
            Measure::Score => Height::Score(rater.rate(puzzle)?),
        };
        let solver = Solver::default().with_budget(self.budget.clone());
        let redundant = if self.wants_minimal { solver.redundant_clues(puzzle)?.len() } else { 0 };
        Ok(Assessed { height, redundant })
    }

    /// Assesses puzzles on several threads, and shows them to `visit` in order until it breaks.
    pub(super) fn each(
        &self,
        puzzles: &[Puzzle],
        threads: NonZeroUsize,
        mut visit: impl FnMut(&Puzzle, Result<Assessed, Obstacle>) -> ControlFlow<()> + Send,
    ) {
        let mut due = puzzles.iter();
        let sink = |share: &mut Vec<Result<Assessed, Obstacle>>| {
            let flow = share.drain(..).zip(&mut due).try_for_each(|(it, puzzle)| visit(puzzle, it));
            flow.continue_value().ok_or(io::ErrorKind::Interrupted.into())
        };
        let new_worker = || AssessingWorker { assessor: self, puzzles };
        // The only error is the sink's own.
        let _ = pipeline::run(InMemory(puzzles.len()), threads, new_worker, sink);
    }

    pub(super) fn is_cancelled(&self) -> bool {
        self.budget.cancel.as_ref().is_some_and(Cancel::is_cancelled)
    }
}

struct AssessingWorker<'a> {
    assessor: &'a Assessor,
    puzzles: &'a [Puzzle],
}

impl Worker<()> for AssessingWorker<'_> {
    type Output = Vec<Result<Assessed, Obstacle>>;

    fn finish(
        &mut self,
        (): &(),
        items: Range<usize>,
        outlet: &mut Outlet<Self::Output>,
    ) -> Result<(), Stopped> {
        for index in items {
            if outlet.hands_back(index) {
                break;
            }
            outlet.push(self.assessor.assess(&self.puzzles[index]));
        }
        Ok(())
    }
}
