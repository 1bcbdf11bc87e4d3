//! The numbered puzzles of one seed and one wish.

use std::ops::Range;

use clewdoku_core::{Budget, GaveUp, Grid, Puzzle};

use crate::dig::dig_all;
use crate::fill::classic_grid;
use crate::givens::puzzle_of;
use crate::oracle::Oracle;
use crate::plan::Plan;
use crate::quest::Quest;
use crate::random::Random;
use crate::{Wish, WishError};

/// Fewer drafts than this are quicker one at a time than in lanes.
const FEWEST_FOR_LANES: u64 = 128;

/// Puzzle number `i` depends on the seed, the wish and `i`, and on nothing else.
#[derive(Clone, Debug)]
pub struct Series {
    plan: Plan,
    seed: u64,
}

/// Why a generator stopped short.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Shortfall {
    /// The budget for one puzzle ended before the wish was met.
    #[error(transparent)]
    GaveUp(#[from] GaveUp),
    /// Nothing came but repeats and excluded puzzles, or the rules allow no grid.
    #[error("there seem to be no more distinct puzzles of this kind")]
    Exhausted,
}

impl Series {
    /// Refuses a wish that is known to be impossible.
    pub fn new(wish: &Wish, seed: u64) -> Result<Series, WishError> {
        Ok(Series { plan: Plan::new(wish)?, seed })
    }

    /// Whether most drafts meet the wish at once, so that it pays to ask for thousands at a time.
    pub fn is_quick(&self) -> bool {
        let Wish { geometry, level, se, requires, pattern, .. } = &self.plan.wish;
        let is_judged = level.is_some() || se.is_some() || requires.is_some() || pattern.is_some();
        geometry.is_classic() && !is_judged && *self.plan.clues.end() >= 24
    }

    /// Whether there may be so few puzzles of the kind that two of the series are isomorphic.
    /// Of the others there are over 10²⁰, and no puzzle is much likelier than the next.
    pub fn may_repeat(&self) -> bool {
        let clues = &self.plan.clues;
        !self.is_quick() || *clues.start() > 60 || (61..81).contains(clues.end())
    }

    /// The puzzles with these numbers, each within the budget.
    pub fn puzzles<'a>(
        &'a self,
        numbers: Range<u64>,
        budget: &'a Budget,
    ) -> impl Iterator<Item = Result<Puzzle, Shortfall>> + 'a {
        let geometry = &self.plan.wish.geometry;
        self.starts(numbers).into_iter().map(move |(random, draft)| {
            let quest = Quest { plan: &self.plan, random, oracle: Oracle::new(geometry, budget) };
            Ok(puzzle_of(geometry, quest.pursue(draft)?.ok_or(Shortfall::Exhausted)?))
        })
    }

    /// Each number's random stream, and the first draft if that can be dug in lanes. Lanes cannot
    /// count their work, so that draft is free of the budget however it is dug.
    fn starts(&self, numbers: Range<u64>) -> Vec<(Random, Option<Grid>)> {
        let (plan, count) = (&self.plan, numbers.end.saturating_sub(numbers.start));
        let mut streams = Vec::from_iter(numbers.map(|number| Random::new(self.seed, number)));
        if !plan.wish.geometry.is_classic() || plan.wish.pattern.is_some() {
            return streams.into_iter().map(|random| (random, None)).collect();
        }
        let digs = streams.iter_mut().map(|random| plan.dig(classic_grid(random), &[], random));
        let drafts: Vec<Option<Grid>> = if count >= FEWEST_FOR_LANES {
            dig_all(digs).into_iter().map(Some).collect()
        } else {
            let mut oracle = Oracle::new(&plan.wish.geometry, &Budget::default());
            digs.map(|dig| dig.finish(|trial| oracle.is_valid(trial)).ok()).collect()
        };
        streams.into_iter().zip(drafts).collect()
    }
}
