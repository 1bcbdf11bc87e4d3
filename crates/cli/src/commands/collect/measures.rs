//! What `filter` and `sort` go by. Each is worked out only when it is asked for, and once.

use clewdoku::se::{Options, Rating};
use clewdoku::{Difficulty, Level, Obstacle, Rater, Record};
use serde_json::json;

use super::listing::Listing;
use crate::args::{BudgetArgs, OutputArgs};
use crate::commands::rate::NOT_CLASSIC;
use crate::output::{Answer, Fields, Reply, Status};

pub(super) const FIELDS: &[&str] =
    &["candidates", "solution", "reason", "clues", "level", "score", "hardest", "techniques", "se"];

/// How to measure, and what a template wants measured besides.
pub(super) struct Gauge {
    rater: Rater,
    shows_level: bool,
    shows_difficulty: bool,
    shows_se: bool,
}

impl Gauge {
    pub(super) fn new(bounds: &BudgetArgs, output: &OutputArgs) -> Gauge {
        let shows = |field| output.format.is_some() && output.shows(field);
        Gauge {
            rater: Rater::default().with_budget(bounds.budget()),
            shows_level: shows("level"),
            shows_difficulty: ["score", "hardest", "techniques"].into_iter().any(shows),
            shows_se: shows("se"),
        }
    }

    pub(super) fn measure<'a>(&'a self, record: &'a Record) -> Measures<'a> {
        Measures { gauge: self, record, level: None, difficulty: None, se: None }
    }
}

pub(super) struct Measures<'a> {
    gauge: &'a Gauge,
    record: &'a Record,
    level: Option<Level>,
    difficulty: Option<Difficulty>,
    /// ER, EP and ED.
    se: Option<[Rating; 3]>,
}

impl Measures<'_> {
    pub(super) fn clues(&self) -> usize {
        self.record.puzzle().givens().filled().count()
    }

    pub(super) fn level(&mut self) -> Result<Level, Obstacle> {
        let rate = || self.gauge.rater.level(self.record.puzzle());
        Ok(*self.level.insert(self.level.map_or_else(rate, Ok)?))
    }

    pub(super) fn difficulty(&mut self) -> Result<&Difficulty, Obstacle> {
        let rate = || self.gauge.rater.rate(self.record.puzzle());
        let difficulty = self.difficulty.take().map_or_else(rate, Ok)?;
        self.level = Some(difficulty.level);
        Ok(self.difficulty.insert(difficulty))
    }

    /// ER. If that is above `ceiling`, the work stops early, with some other rating that is.
    pub(super) fn se(&mut self, ceiling: Rating) -> Result<Rating, Obstacle> {
        if let Some([er, ..]) = self.se {
            return Ok(er);
        }
        let mut options = Options::default();
        options.ceiling = Some(ceiling);
        let ratings = self.gauge.rater.rate_se(self.record.puzzle(), &options)?;
        if let (Some(er), Some(ep), Some(ed)) = (ratings.er, ratings.ep, ratings.ed) {
            self.se = Some([er, ep, ed]);
        }
        Ok(ratings.er.unwrap_or(ratings.at_least))
    }

    /// Works out what the template shows.
    fn complete(&mut self) -> Result<(), Obstacle> {
        if self.gauge.shows_difficulty {
            self.difficulty()?;
        }
        if self.gauge.shows_level {
            self.level()?;
        }
        if self.gauge.shows_se {
            self.se(Rating::UNSOLVED)?;
        }
        Ok(())
    }

    /// Writes the puzzle with its measures.
    pub(super) fn send(&mut self, reply: &mut Reply) {
        let obstacle = self.complete().err();
        obstacle.iter().for_each(|obstacle| self.report(obstacle, "not rated", reply));
        self.send_as_is(obstacle.as_ref(), reply);
    }

    /// Writes the puzzle with what is known of it, and with what kept the rest from being known.
    pub(super) fn send_as_is(&self, obstacle: Option<&Obstacle>, reply: &mut Reply) {
        let status = match obstacle {
            Some(obstacle) => status_of(obstacle),
            None if self.level.is_some() || self.se.is_some() => Status::Valid,
            None => Status::Converted,
        };
        let fields = &|fields: &mut Fields| {
            let key = if status == Status::Error { "error" } else { "reason" };
            fields.extend(obstacle.map(|why| (key.into(), why.reason(self.record).into())));
            self.fields(fields);
        };
        Listing { status, fields, ..Listing::PLAIN }.send(self.record, reply);
    }

    /// Says on standard error why the puzzle has no rating, and what becomes of it.
    pub(super) fn report(&self, obstacle: &Obstacle, fate: &str, reply: &mut Reply) {
        let cause = match obstacle {
            Obstacle::NotClassic => NOT_CLASSIC.to_owned(),
            Obstacle::GaveUp(why) => format!("{} ({why})", Status::GaveUp.name()),
            _ => obstacle.to_string(),
        };
        reply.piece().worsen(status_of(obstacle).exit());
        reply.warn(self.record, &format!("{fate}: {cause}"));
    }

    fn fields(&self, fields: &mut Fields) {
        fields.insert("clues".into(), self.clues().into());
        fields.extend(self.level.map(|level| ("level".into(), level.name().into())));
        if let Some(difficulty) = &self.difficulty {
            fields.insert("score".into(), difficulty.score.into());
            fields.insert("hardest".into(), json!(difficulty.hardest()));
            fields.insert("techniques".into(), json!(difficulty.techniques));
        }
        if let Some([er, ep, ed]) = self.se.map(|ratings| ratings.map(f64::from)) {
            fields.insert("se".into(), json!({"er": er, "ep": ep, "ed": ed}));
        }
    }
}

fn status_of(obstacle: &Obstacle) -> Status {
    if *obstacle == Obstacle::NotClassic { Status::Error } else { obstacle.status() }
}
