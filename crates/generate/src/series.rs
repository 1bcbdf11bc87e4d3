//! The numbered puzzles of one seed and one wish.

use std::ops::Range;

use clewdoku_core::{Budget, GaveUp, Grid, Puzzle};

use crate::dig::{Dig, dig_all};
use crate::fill::classic_grid;
use crate::givens::puzzle_of;
use crate::oracle::Oracle;
use crate::plan::Plan;
use crate::random::Random;
use crate::search::PuzzleSearch;
use crate::variant::VariantSearch;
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
    /// So many drafts with rules of their own have failed that the wish seems impossible.
    #[error("{drafts} drafts failed, most because {reason}")]
    #[non_exhaustive]
    NoDraft {
        /// How many were tried.
        drafts: usize,
        /// What was most often wrong with them.
        reason: &'static str,
    },
}

impl Series {
    /// Refuses a wish that is known to be impossible.
    pub fn new(wish: &Wish, seed: u64) -> Result<Series, WishError> {
        // Else the puzzles of two grades would have the same solutions, and many of the same clues.
        let seed = seed ^ wish.grade.map_or(0, |grade| u64::from(grade.number()) << 48);
        Ok(Series { plan: Plan::new(wish)?, seed })
    }

    /// Whether most drafts meet the wish at once, so that it pays to ask for thousands at a time.
    pub fn is_quick(&self) -> bool {
        let Wish { geometry, level, grade, se, requires, pattern, .. } = &self.plan.wish;
        let is_judged = level.is_some() || se.is_some() || requires.is_some() || pattern.is_some();
        let is_judged = is_judged || grade.is_some() || self.plan.wish.minimal;
        let is_classic = geometry.is_classic() && !self.plan.wish.draws_rules();
        is_classic && !is_judged && *self.plan.clues.end() >= 24
    }

    /// Whether there may be so few puzzles of the kind that two of the series are isomorphic.
    /// Of the others there are over 10²⁰, and no puzzle is much likelier than the next.
    pub fn may_repeat(&self) -> bool {
        let clues = &self.plan.clues;
        !self.is_quick() || *clues.start() > 60 || (61..81).contains(clues.end())
    }

    /// One puzzle, within the budget. A program that asks only for this links no lanes.
    pub fn puzzle(&self, number: u64, budget: &Budget) -> Result<Puzzle, Shortfall> {
        let mut random = Random::new(self.seed, number);
        let draft = self.first_dig(&mut random).and_then(|dig| {
            let mut oracle = Oracle::new(&self.plan.wish.geometry, &Budget::default());
            dig.finish(|trial| oracle.is_valid(trial)).ok()
        });
        self.run_search(random, draft, budget)
    }

    /// The puzzles with these numbers, each within the budget.
    pub fn puzzles<'a>(
        &'a self,
        numbers: Range<u64>,
        budget: &'a Budget,
    ) -> impl Iterator<Item = Result<Puzzle, Shortfall>> + 'a {
        let is_bulk = numbers.end.saturating_sub(numbers.start) >= FEWEST_FOR_LANES;
        let mut starts = is_bulk.then(|| self.starts(numbers.clone())).into_iter().flatten();
        numbers.map(move |number| match starts.next() {
            Some((random, draft)) => self.run_search(random, Some(draft), budget),
            None => self.puzzle(number, budget),
        })
    }

    /// Each number's random stream and first draft, dug in lanes. It is empty if the wish does not
    /// suit lanes.
    fn starts(&self, numbers: Range<u64>) -> impl Iterator<Item = (Random, Grid)> + use<> {
        let mut streams = Vec::from_iter(numbers.map(|number| Random::new(self.seed, number)));
        let drafts = dig_all(streams.iter_mut().filter_map(|random| self.first_dig(random)));
        streams.into_iter().zip(drafts)
    }

    /// The dig for the first draft, if lanes could do it. Lanes cannot count their work, so that
    /// draft is not charged to the budget, however it is dug.
    fn first_dig(&self, random: &mut Random) -> Option<Dig<'_>> {
        let Wish { geometry, pattern, .. } = &self.plan.wish;
        let suits_lanes =
            geometry.is_classic() && pattern.is_none() && !self.plan.wish.draws_rules();
        suits_lanes.then(|| self.plan.dig(classic_grid(random), &[], random))
    }

    fn run_search(
        &self,
        random: Random,
        draft: Option<Grid>,
        budget: &Budget,
    ) -> Result<Puzzle, Shortfall> {
        let geometry = &self.plan.wish.geometry;
        let (plan, oracle) = (&self.plan, Oracle::new(geometry, budget));
        if plan.wish.draws_rules() {
            return VariantSearch { plan, random, oracle }.run();
        }
        let search = PuzzleSearch { plan, random, oracle };
        Ok(puzzle_of(geometry, search.run(draft)?.ok_or(Shortfall::Exhausted)?))
    }
}
