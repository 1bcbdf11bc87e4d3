//! Puzzles to order.

use std::iter;
use std::ops::Range;
use std::sync::Arc;

use clewdoku_generate::Series;

use super::bounded;
use super::repeats::{NewPuzzle, RepeatFilter};
use crate::{Budget, Fingerprint, Puzzle, PuzzleSet, Shortfall, Wish, WishError};

/// The puzzles that a seed gives for a wish. Each has exactly one solution, and no two are isomorphic.
/// They are the same on every machine, with any number of threads, and in every release.
///
/// ```
/// use clewdoku::{Generator, Level, Rater, Symmetry, Wish};
///
/// let mut wish = Wish::default();
/// wish.level = Some(Level::Hard);
/// wish.symmetry = Symmetry::Rotate180;
/// for puzzle in Generator::new(&wish, 2026)?.puzzles().take(3) {
///     assert_eq!(Rater::default().level(&puzzle?)?, Level::Hard);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    pub(super) series: Series,
    budget: Budget,
    excluded: Arc<PuzzleSet>,
}

impl Generator {
    /// The most puzzles that are made side by side.
    pub(super) const LARGEST_BLOCK: u64 = 1 << 13;

    /// Refuses a wish that is known to be impossible.
    pub fn new(wish: &Wish, seed: u64) -> Result<Generator, WishError> {
        let (budget, excluded) = (bounded(Budget::default()), Arc::default());
        Ok(Generator { series: Series::new(wish, seed)?, budget, excluded })
    }

    /// This generator with a budget, which each puzzle gets afresh. That decides where it gives up,
    /// and never which puzzles come. With no bound on work or time, it gives up after a few minutes.
    #[must_use]
    pub fn with_budget(self, budget: Budget) -> Generator {
        Generator { budget: bounded(budget), ..self }
    }

    /// This generator, passing over these puzzles and their isomorphs.
    #[must_use]
    pub fn excluding(self, puzzles: impl Into<Arc<PuzzleSet>>) -> Generator {
        Generator { excluded: puzzles.into(), ..self }
    }

    /// The puzzles, made on this thread as they are asked for. They end only with an error.
    pub fn puzzles(&self) -> impl Iterator<Item = Result<Puzzle, Shortfall>> + Send + use<> {
        let (generator, mut repeat_filter) = (self.clone(), self.repeat_filter());
        let (mut next, mut block, mut has_ended) = (0, Vec::new().into_iter(), false);
        iter::from_fn(move || {
            while !has_ended {
                let Some(made) = block.next() else {
                    // Someone who has asked for many will probably ask for as many again.
                    let is_bulk = generator.series.is_quick() && next >= 256;
                    let end = next + if is_bulk { next.min(Generator::LARGEST_BLOCK) } else { 1 };
                    (next, block) = (end, generator.make(next..end).into_iter());
                    continue;
                };
                if let Some(passed) = repeat_filter.pass(made).transpose() {
                    has_ended = passed.is_err();
                    return Some(passed);
                }
            }
            None
        })
    }

    /// One puzzle of the seed, without making those before it. [`Generator::puzzles`] gives numbers 0,
    /// 1, 2 and so on, less any that are excluded or repeat an earlier one.
    pub fn puzzle(&self, number: u64) -> Result<Puzzle, Shortfall> {
        self.series.puzzle(number, &self.budget)
    }

    pub(super) fn repeat_filter(&self) -> RepeatFilter {
        RepeatFilter::new(Arc::clone(&self.excluded), self.series.may_repeat())
    }

    /// The puzzles with these numbers, up to the first failure.
    pub(super) fn make(&self, numbers: Range<u64>) -> Vec<NewPuzzle> {
        let is_compared = self.series.may_repeat() || !self.excluded.is_empty();
        let mut block = Vec::new();
        for puzzle in self.series.puzzles(numbers, &self.budget) {
            let has_failed = puzzle.is_err();
            block
                .push(puzzle.map(|puzzle| (is_compared.then(|| Fingerprint::of(&puzzle)), puzzle)));
            if has_failed {
                break;
            }
        }
        block
    }
}

/// Each [`Generator::puzzle`] in a range, and much sooner than one by one. With this, several
/// machines can share a seed.
pub fn numbered(
    generator: &Generator,
    numbers: Range<u64>,
) -> impl Iterator<Item = Result<Puzzle, Shortfall>> {
    let (end, block) = (numbers.end, Generator::LARGEST_BLOCK);
    numbers.step_by(block as usize).flat_map(move |start| {
        generator.series.puzzles(start..end.min(start.saturating_add(block)), &generator.budget)
    })
}
