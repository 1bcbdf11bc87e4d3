//! How hard a puzzle is, on one of four scales.

use std::collections::BTreeMap;
use std::io::Write;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Answer, Finding, GridText, Job, Reply, Status, Task, wire};
use crate::internal::Batch;
use crate::se::{self, Rating};
use crate::{
    Budget, Candidate, Difficulty, Goal, Grade, Level, Obstacle, Puzzle, Rater, Record, Shape,
    Solver, Technique, Values,
};

/// What to say for [`Obstacle::NotClassic`] where it is about a rating.
pub const SE_IS_FOR_CLASSIC: &str =
    "the Sudoku Explainer scale is only for the givens of a classic 9x9 puzzle";

clewdoku_core::named! {
    /// What is measured.
    #[derive(Default)]
    pub enum Scale as "scale" {
        /// Level, grade, score and effort.
        #[default]
        Clew = "clew",
        /// The level alone, which is much quicker.
        Level = "level",
        /// The grade alone.
        Grade = "grade",
        /// ER, EP and ED, exactly as Sudoku Explainer 1.2.1 gives them.
        Se = "se",
    }
}

impl Scale {
    /// The fields that it has, of those that not every scale does.
    pub fn fields(self) -> &'static [&'static str] {
        match self {
            Scale::Clew => &["level", "score", "effort", "hardest", "techniques", "grade"],
            Scale::Level => &["level"],
            Scale::Grade => &["grade"],
            Scale::Se => &["se", "above", "path"],
        }
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Rate {
    #[serde(deserialize_with = "wire::parsed")]
    pub scale: Scale,
    /// What each technique adds to the score. It is read as a map of those that differ.
    #[serde(deserialize_with = "values")]
    pub values: Values,
    /// Give the ratings of Sudoku Explainer beside those of another scale.
    #[serde(skip)]
    pub also_se: bool,
    #[serde(skip)]
    pub se: se::Options,
    /// Give the steps that the ratings of Sudoku Explainer come from.
    #[serde(skip)]
    pub path: bool,
    /// Give the solution too.
    #[serde(skip)]
    pub solution: bool,
    /// Answer with the fields of release 0.1, to finish a run that it began.
    #[serde(skip)]
    pub omits_grade: bool,
}

fn values<'de, D: Deserializer<'de>>(from: D) -> Result<Values, D::Error> {
    let changed = BTreeMap::<Technique, u32>::deserialize(from)?.into_iter();
    Ok(changed.fold(Values::default(), |values, (technique, value)| values.with(technique, value)))
}

/// Each scale fills its own fields.
#[derive(Default, Serialize)]
pub struct Rated {
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<GridText>,
    #[serde(serialize_with = "wire::shown_option", skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grade: Option<Grade>,
    #[serde(flatten)]
    pub score: Option<Score>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub se: Option<SeRatings>,
    /// The ceiling, if it ended the path.
    #[serde(serialize_with = "as_number", skip_serializing_if = "Option::is_none")]
    pub above: Option<Rating>,
    #[serde(serialize_with = "se_steps", skip_serializing_if = "Option::is_none")]
    pub path: Option<Vec<se::Step>>,
}

impl From<Difficulty> for Rated {
    fn from(found: Difficulty) -> Rated {
        let (level, grade) = (Some(found.level), Some(found.grade));
        Rated { level, grade, score: Some(found.into()), ..Rated::default() }
    }
}

impl From<se::Ratings> for Rated {
    fn from(ratings: se::Ratings) -> Rated {
        Rated { se: Some(ratings.into()), ..Rated::default() }
    }
}

/// What follows from the default path.
#[derive(Clone, Debug, Serialize)]
pub struct Score {
    pub score: u64,
    /// `None` where a job does not report it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effort: Option<f64>,
    pub hardest: Option<Technique>,
    pub techniques: BTreeMap<Technique, usize>,
}

impl From<Difficulty> for Score {
    fn from(found: Difficulty) -> Score {
        let (hardest, effort) = (found.hardest(), Some(found.effort));
        Score { score: found.score, effort, hardest, techniques: found.techniques }
    }
}

/// One is `None` if the path ended before it was known.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct SeRatings {
    #[serde(serialize_with = "as_number")]
    pub er: Option<Rating>,
    #[serde(serialize_with = "as_number")]
    pub ep: Option<Rating>,
    #[serde(serialize_with = "as_number")]
    pub ed: Option<Rating>,
    /// The least that ER can be.
    #[serde(skip)]
    pub at_least: Rating,
}

impl From<se::Ratings> for SeRatings {
    fn from(se::Ratings { er, ep, ed, at_least, .. }: se::Ratings) -> SeRatings {
        SeRatings { er, ep, ed, at_least }
    }
}

impl SeRatings {
    /// ER, EP and ED, with NaN for one that is not known.
    pub fn numbers(&self) -> [f64; 3] {
        [self.er, self.ep, self.ed].map(|rating| rating.map_or(f64::NAN, f64::from))
    }

    /// The same as text. Each is at least the next, so one that a ceiling hid is above that.
    pub fn texts(&self, ceiling: Option<Rating>) -> [String; 3] {
        let unknown = || ceiling.map_or("?".to_owned(), |ceiling| format!(">{ceiling}"));
        [self.er, self.ep, self.ed]
            .map(|rating| rating.map_or_else(unknown, |known| known.to_string()))
    }
}

fn as_number<S: Serializer>(rating: &Option<Rating>, to: S) -> Result<S::Ok, S::Error> {
    rating.map(f64::from).serialize(to)
}

fn se_steps<S: Serializer>(path: &Option<Vec<se::Step>>, to: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Fields {
        rule: &'static str,
        rating: f64,
        placements: Vec<Candidate>,
        eliminations: Vec<Candidate>,
    }
    let named = |(cell, digit)| Candidate { cell: Shape::CLASSIC.coordinates(cell), digit };
    to.collect_seq(path.iter().flatten().map(|step| Fields {
        rule: step.rule().name(),
        rating: step.rating().into(),
        placements: Vec::from_iter(step.placement().map(named)),
        eliminations: step.eliminations().map(named).collect(),
    }))
}

impl Job for Rate {
    type Reply = Answer<Rated>;
    const FIELDS: &[&str] = &[
        "solution",
        "reason",
        "solutions",
        "level",
        "score",
        "effort",
        "hardest",
        "techniques",
        "se",
        "above",
        "path",
        "grade",
    ];

    fn batch(&self, budget: &Budget) -> Option<Batch> {
        self.solution.then(|| Batch::new(&Solver::default().with_budget(budget.clone()), Goal::Any))
    }

    fn reply(&self, Task { record, budget, outcome, .. }: Task) -> Answer<Rated> {
        let rater = Rater::default().with_values(self.values.clone()).with_budget(budget.clone());
        let solve =
            || Solver::default().with_budget(budget.clone()).solve(record.puzzle(), Goal::Any);
        let with_solution = |rated| {
            let outcome = outcome.or_else(|| self.solution.then(solve));
            let solution = outcome.and_then(|it| Some(GridText::new(it.solution()?, record)));
            Rated { solution, ..rated }
        };
        Answer::of(self.measure(&rater, record.puzzle()).map(with_solution), record)
    }
}

impl Rate {
    pub fn on(scale: Scale) -> Rate {
        Rate { scale, ..Rate::default() }
    }

    fn measure(&self, rater: &Rater, puzzle: &Puzzle) -> Result<Rated, Obstacle> {
        // This goes first, since it refuses other grids at once.
        let has_se = self.also_se || self.scale == Scale::Se;
        let se = if has_se { self.measure_se(rater, puzzle)? } else { Rated::default() };
        Ok(match self.scale {
            Scale::Level => Rated { level: Some(rater.level(puzzle)?), ..se },
            Scale::Grade => Rated { grade: Some(rater.grade(puzzle)?), ..se },
            Scale::Clew => {
                let Rated { level, grade, score, .. } = rater.rate(puzzle)?.into();
                Rated { level, grade: grade.filter(|_| !self.omits_grade), score, ..se }
            }
            Scale::Se => se,
        })
    }

    fn measure_se(&self, rater: &Rater, puzzle: &Puzzle) -> Result<Rated, Obstacle> {
        let mut path = self.path.then(Vec::new);
        let keep = |step: &se::Step| path.iter_mut().for_each(|path| path.push(step.clone()));
        let se = rater.se_path(puzzle, &self.se, keep)?;
        let above = self.se.ceiling.filter(|&ceiling| se.er.is_none() && se.at_least > ceiling);
        Ok(Rated { above, path, ..se.into() })
    }
}

impl Finding for Rated {
    const FOLLOWS_PUZZLE: bool = true;
}

impl Reply for Rated {
    fn status(&self) -> Status {
        Status::Valid
    }

    fn line(&self, _: &Record, out: &mut Vec<u8>) {
        match (self.level, self.grade) {
            (Some(level), _) => out.extend(level.name().bytes()),
            (None, Some(grade)) => _ = write!(out, "{grade}"),
            (None, None) => {}
        }
        if let Some(Score { score, hardest, .. }) = &self.score {
            let _ = write!(out, " {score} {}", hardest.map_or("-", Technique::id));
        }
        if let Some(se) = &self.se {
            out.extend((self.level.is_some() || self.grade.is_some()).then_some(b' '));
            let _ = write!(out, "ED={}", se.texts(self.above).join("/"));
        }
        self.path.iter().flatten().for_each(|step| _ = write!(out, "\t{step}"));
    }
}
