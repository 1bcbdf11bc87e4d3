//! Rating. Search proves that a puzzle has one solution, and only then is it measured.

use clewdoku_core::Meter;
use clewdoku_rating::{backdoor, difficulty, grade, trial_depth};

use crate::obstacle::only_solution;
use crate::{
    Budget, CellSet, Count, Difficulty, Explainer, Grade, Grid, Level, Obstacle, Position, Puzzle,
    Solver, Symmetry, Values, automorphisms, se,
};

/// How to rate. The default has the catalogue's values, and no bound on the work.
///
/// ```
/// use clewdoku::{Level, Rater, se};
///
/// let puzzle = clewdoku::parse(
///     "..3......4.6..912..9.....6.............32.4...8...4.37..1.....857..6....86...53..",
/// )?;
/// let rater = Rater::default();
/// assert!(rater.level(&puzzle)? >= Level::Expert);
/// assert_eq!(rater.rate_se(&puzzle, &se::Options::default())?.er, Some("7.3".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Rater {
    values: Values,
    explainer: Explainer,
}

/// The structure of a puzzle that has one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The number of givens.
    pub clues: usize,
    /// Whether every one of them is needed.
    pub is_minimal: bool,
    /// The symmetry of their pattern.
    pub symmetry: Symmetry,
    /// The fewest digits of the solution that one must be told for singles to do the rest.
    pub backdoor: Count,
    /// How deeply trial and error with singles must nest: 0 if singles alone solve it.
    pub depth: Count,
    /// The number of its [`automorphisms`].
    pub automorphisms: u32,
}

impl Rater {
    /// This rater, scoring with other values.
    #[must_use]
    pub fn with_values(self, values: Values) -> Rater {
        Rater { values, ..self }
    }

    /// This rater with a budget, which each call gets afresh.
    #[must_use]
    pub fn with_budget(self, budget: Budget) -> Rater {
        Rater { explainer: self.explainer.with_budget(budget), ..self }
    }

    /// The level alone, which is much quicker to find than the rest.
    pub fn level(&self, puzzle: &Puzzle) -> Result<Level, Obstacle> {
        let level = self.explainer.reason(&Position::new(puzzle), |reasoner, start, meter| {
            reasoner.level(start, Level::Extreme, meter)
        });
        Ok(level?.unwrap_or(Level::Extreme))
    }

    /// The grade alone. For a hard puzzle it is much quicker to find than the rest.
    pub fn grade(&self, puzzle: &Puzzle) -> Result<Grade, Obstacle> {
        self.explainer
            .reason(&Position::new(puzzle), |reasoner, start, meter| grade(start, reasoner, meter))
    }

    /// The level, the grade, the score and the effort.
    pub fn rate(&self, puzzle: &Puzzle) -> Result<Difficulty, Obstacle> {
        self.explainer.reason(&Position::new(puzzle), |reasoner, start, meter| {
            difficulty(start, reasoner, &self.values, meter)
        })
    }

    /// ER, EP and ED, exactly as Sudoku Explainer 1.2.1 gives them.
    pub fn rate_se(&self, puzzle: &Puzzle, options: &se::Options) -> Result<se::Ratings, Obstacle> {
        self.se_path(puzzle, options, |_| {})
    }

    /// Like [`Rater::rate_se`], and shows each of that program's steps to `visit` as soon as it is found.
    pub fn se_path(
        &self,
        puzzle: &Puzzle,
        options: &se::Options,
        visit: impl FnMut(&se::Step),
    ) -> Result<se::Ratings, Obstacle> {
        if !puzzle.geometry().is_classic() || puzzle.candidates().is_some() {
            return Err(Obstacle::NotClassic);
        }
        let mut meter = Meter::start(&self.explainer.budget);
        self.solution(puzzle)?;
        clewdoku_se::trace(puzzle.givens(), options, &mut meter, visit).map_err(|error| match error
        {
            clewdoku_se::Error::GaveUp(why) => why.into(),
            _ => Obstacle::NotClassic,
        })
    }

    /// Whether a valid puzzle needs every clue.
    pub fn is_minimal(&self, puzzle: &Puzzle) -> Result<bool, Obstacle> {
        let puzzle = &puzzle.simplified();
        self.solution(puzzle)?;
        Ok(self.solver().redundant_clues(puzzle)?.is_empty())
    }

    /// The [depth](Analysis::depth) of trial and error alone.
    pub fn depth(&self, puzzle: &Puzzle) -> Result<Count, Obstacle> {
        let mut meter = Meter::start(&self.explainer.budget);
        let puzzle = &puzzle.simplified();
        Ok(trial_depth(&Position::new(puzzle), &self.solution(puzzle)?, &mut meter)?)
    }

    /// Clues, minimality, symmetry, backdoor, trial-and-error depth and automorphisms.
    pub fn analyze(&self, puzzle: &Puzzle) -> Result<Analysis, Obstacle> {
        let mut meter = Meter::start(&self.explainer.budget);
        let puzzle = &puzzle.simplified();
        let (solution, start) = (self.solution(puzzle)?, Position::new(puzzle));
        let clues: CellSet = puzzle.givens().filled().map(|(cell, _)| cell).collect();
        Ok(Analysis {
            clues: clues.len(),
            is_minimal: self.solver().redundant_clues(puzzle)?.is_empty(),
            symmetry: Symmetry::of(clues, puzzle.geometry().shape()),
            backdoor: backdoor(&start, &solution, &mut meter)?,
            depth: trial_depth(&start, &solution, &mut meter)?,
            automorphisms: automorphisms(puzzle),
        })
    }

    fn solution(&self, puzzle: &Puzzle) -> Result<Grid, Obstacle> {
        only_solution(self.solver().check(puzzle)?)
    }

    fn solver(&self) -> Solver {
        self.explainer.solver()
    }
}
