//! The options and answers of the Sudoku Explainer scale.

use std::io::Write;

use clewdoku::se::{Options, Rating, Ratings, Spread, Step, Until};
use clewdoku::{Candidate, Obstacle, Puzzle, Rater, Record, Shape};
use serde_json::{Value, json};

use super::Rated;
use super::summary::Bar;
use crate::args::name_of;
use crate::output::{Answer, Fields, Page, Status};
use crate::resume;

#[derive(clap::Args)]
#[group(id = "se")]
#[command(next_help_heading = "With --scale se")]
pub(super) struct Args {
    /// Stop once this rating is known
    #[arg(long, value_name = "FIGURE", value_enum, ignore_case = true)]
    until: Option<Last>,

    /// Stop once ER is sure to be above this
    #[arg(long, value_name = "RATING")]
    ceiling: Option<Rating>,

    /// Print the steps that the ratings come from
    #[arg(long)]
    path: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Last {
    /// The first step
    Ed,
    /// The hardest step up to the first digit
    Ep,
}

impl Args {
    pub(super) fn is_used(&self) -> bool {
        self.until.is_some() || self.ceiling.is_some() || self.path
    }

    /// These options, for the receipt of a run.
    pub(super) fn noted(&self) -> Fields {
        resume::options([
            ("--until", json!(self.until.map(name_of))),
            ("--ceiling", json!(self.ceiling.map(f64::from))),
            ("--path", json!(self.path)),
        ])
    }

    /// Also starts the threads that share a very hard puzzle, if they will be needed.
    pub(super) fn prepare(
        &self,
        is_needed: bool,
        threads: Option<u16>,
    ) -> anyhow::Result<Settings> {
        let mut options = Options::default().with_until(match self.until {
            Some(Last::Ed) => Until::Ed,
            Some(Last::Ep) => Until::Ep,
            None => Until::Er,
        });
        options.ceiling = self.ceiling;
        if is_needed && threads != Some(1) {
            rayon::ThreadPoolBuilder::new()
                .num_threads(threads.unwrap_or(0).into())
                .build_global()?;
            options.spread = Spread::AllThreads;
        }
        Ok(Settings { options, keeps_path: self.path })
    }
}

pub(super) struct Settings {
    options: Options,
    keeps_path: bool,
}

impl Settings {
    pub(super) fn rate(&self, rater: &Rater, puzzle: &Puzzle) -> Result<Finding, Obstacle> {
        let mut path = self.keeps_path.then(Vec::new);
        let keep = |step: &Step| path.iter_mut().for_each(|path| path.push(step.clone()));
        let ratings = rater.se_path(puzzle, &self.options, keep)?;
        let above = self
            .options
            .ceiling
            .filter(|&ceiling| ratings.er.is_none() && ratings.at_least > ceiling);
        Ok(Finding { ratings, above, path })
    }
}

pub(super) struct Finding {
    ratings: Ratings,
    /// The ceiling, if it ended the path.
    above: Option<Rating>,
    path: Option<Vec<Step>>,
}

impl Finding {
    /// ER, EP and ED. Each is at least the next, so one that a ceiling hid is above that.
    fn texts(&self) -> [String; 3] {
        let unknown = self.above.map_or("?".to_owned(), |ceiling| format!(">{ceiling}"));
        let Ratings { er, ep, ed, .. } = self.ratings;
        [er, ep, ed].map(|rating| rating.map_or(unknown.clone(), |rating| rating.to_string()))
    }
}

impl Answer for Finding {
    fn status(&self) -> Status {
        Status::Valid
    }

    fn line(&self, _: &Record, out: &mut Vec<u8>) {
        let _ = write!(out, "ED={}", self.texts().join("/"));
        self.path.iter().flatten().for_each(|step| _ = write!(out, "\t{step}"));
    }

    fn fields(&self, _: &Record, fields: &mut Fields) {
        let Ratings { er, ep, ed, .. } = self.ratings;
        let [er, ep, ed] = [er, ep, ed].map(|rating| rating.map(f64::from));
        fields.insert("se".into(), json!({"er": er, "ep": ep, "ed": ed}));
        fields.extend(self.above.map(|ceiling| ("above".into(), f64::from(ceiling).into())));
        fields.extend(
            self.path.as_ref().map(|path| ("path".into(), path.iter().map(step_json).collect())),
        );
    }

    fn pretty(&self, _: &Record, page: &mut Page) {
        self.path.iter().flatten().for_each(|step| page.paragraph("  ", step));
        let [er, ep, ed] = self.texts();
        page.say("On the scale of Sudoku Explainer 1.2.1:");
        page.say(format_args!("  ER {er:>5}  the hardest step"));
        page.say(format_args!("  EP {ep:>5}  the hardest up to the first digit"));
        page.say(format_args!("  ED {ed:>5}  the first step"));
    }
}

fn step_json(step: &Step) -> Value {
    let named = |(cell, digit)| Candidate { cell: Shape::CLASSIC.coordinates(cell), digit };
    json!({
        "rule": step.rule().name(),
        "rating": f64::from(step.rating()),
        "placements": Vec::from_iter(step.placement().map(named)),
        "eliminations": Vec::from_iter(step.eliminations().map(named)),
    })
}

impl Rated for Finding {
    /// By the last rating that was asked for.
    fn bar(&self) -> Bar {
        let Ratings { er, ep, ed, at_least, .. } = self.ratings;
        self.above.map_or(Bar::Se(er.or(ep).or(ed).unwrap_or(at_least)), Bar::Above)
    }
}
