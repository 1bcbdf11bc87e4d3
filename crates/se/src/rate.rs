//! Following the path, and reading the three ratings off it.

use clewdoku_core::{GaveUp, Grid, Meter};

use crate::board::Board;
use crate::order::{Next, StepFinder};
use crate::{Rating, Step};

/// How far to rate, and with what. The default finds all three ratings on the caller's thread.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The last rating that is wanted.
    pub until: Until,
    /// Stop as soon as ER is sure to be above this, without trying any rule that starts above it.
    pub ceiling: Option<Rating>,
    /// Where the work is done.
    pub spread: Spread,
}

impl Options {
    /// These options, stopping once the rating named is known.
    #[must_use]
    pub fn with_until(self, until: Until) -> Options {
        Options { until, ..self }
    }

    /// These options, stopping once ER is sure to be above `ceiling`.
    #[must_use]
    pub fn with_ceiling(self, ceiling: Rating) -> Options {
        Options { ceiling: Some(ceiling), ..self }
    }

    /// These options, with the work spread in this way.
    #[must_use]
    pub fn with_spread(self, spread: Spread) -> Options {
        Options { spread, ..self }
    }
}

/// The three ratings, in the order in which they become known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Until {
    /// Take one step.
    Ed,
    /// Go on to the first placement.
    Ep,
    /// Fill the grid.
    #[default]
    Er,
}

/// Where the work on one puzzle is done. Neither the path nor the counted work depends on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Spread {
    /// On the caller's thread.
    #[default]
    OneThread,
    /// The nested chains, from 9.5 up, use rayon's current pool. Without the `threads` feature
    /// this is the same as `OneThread`.
    AllThreads,
}

/// The ratings of a puzzle. One is `None` if the [`Options`] ended the path before it was known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ratings {
    /// The hardest step of all, or [`Rating::UNSOLVED`].
    pub er: Option<Rating>,
    /// The "pearl" rating: the hardest step up to the first placement, or 0.0 without one.
    pub ep: Option<Rating>,
    /// The "diamond" rating: the first step, or 0.0 without one.
    pub ed: Option<Rating>,
    /// The least that ER can be. It is above the ceiling if and only if the path passed that.
    pub at_least: Rating,
}

/// Why there is no rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The grid has another size.
    #[error("the Sudoku Explainer scale is defined for classic 9x9 puzzles only")]
    NotClassic,
    /// The grid turned out to have no solution, or several.
    #[error("only a puzzle with exactly one solution has a rating")]
    NotUnique,
    /// The budget ended first.
    #[error(transparent)]
    GaveUp(#[from] GaveUp),
}

/// Rates a classic puzzle that the caller knows to have exactly one solution.
///
/// Any other 9x9 grid soon gets either [`Error::NotUnique`] or ratings that mean nothing.
///
/// A unit of work is a step, or a search for chains.
pub fn rate(puzzle: &Grid, options: &Options, meter: &mut Meter) -> Result<Ratings, Error> {
    trace(puzzle, options, meter, |_| {})
}

/// Like [`rate`], and shows each step of the path to `visit` as soon as it is found.
pub fn trace(
    puzzle: &Grid,
    options: &Options,
    meter: &mut Meter,
    mut visit: impl FnMut(&Step),
) -> Result<Ratings, Error> {
    follow(puzzle, options, meter, &mut visit)
}

fn follow(
    puzzle: &Grid,
    options: &Options,
    meter: &mut Meter,
    visit: &mut dyn FnMut(&Step),
) -> Result<Ratings, Error> {
    if puzzle.size() != 9 {
        return Err(Error::NotClassic);
    }
    let mut board = Board::new(puzzle.values()).ok_or(Error::NotUnique)?;
    let mut finder = StepFinder::new(meter, options.spread);
    let mut ratings = Ratings::default();
    let ceiling = options.ceiling.unwrap_or(Rating::UNSOLVED);
    while !board.is_full() {
        if ratings.at_least > ceiling || ratings.has(options.until) {
            return Ok(ratings);
        }
        match finder.next_step(&board, ceiling)? {
            Next::Step(step) => {
                visit(&step);
                ratings.count(&step);
                step.apply(&mut board);
            }
            Next::AtLeast(rating) => ratings.at_least = rating,
            Next::Stuck => return Ok(ratings.ending_with(Rating::UNSOLVED)),
        }
    }
    Ok(ratings.ending_with(ratings.at_least))
}

impl Ratings {
    fn has(&self, wanted: Until) -> bool {
        match wanted {
            Until::Ed => self.ed.is_some(),
            Until::Ep => self.ep.is_some(),
            Until::Er => self.er.is_some(),
        }
    }

    fn count(&mut self, step: &Step) {
        self.at_least = self.at_least.max(step.rating());
        self.ed.get_or_insert(step.rating());
        if step.placement().is_some() {
            self.ep.get_or_insert(self.at_least);
        }
    }

    fn ending_with(self, er: Rating) -> Ratings {
        let or_zero = |rating: Option<Rating>| rating.or(Some(Rating::ZERO));
        Ratings { er: Some(er), ep: or_zero(self.ep), ed: or_zero(self.ed), at_least: er }
    }
}
