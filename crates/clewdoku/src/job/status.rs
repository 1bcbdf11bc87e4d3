//! The words for how a puzzle turned out. Every front end takes them from here.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{GaveUp, Obstacle, Outcome};

clewdoku_core::named! {
    /// The `status` of a reply.
    #[derive(PartialOrd, Ord)]
    pub enum Status as "status" {
        Solved = "solved",
        Valid = "valid",
        /// The puzzle was only written, and not judged.
        Converted = "converted",
        Multiple = "multiple",
        NoSolution = "none",
        Stuck = "stuck",
        Rejected = "rejected",
        GaveUp = "gave-up",
        Error = "error",
    }
}

impl Status {
    /// Whether it satisfies a job that wants exactly one solution.
    #[inline]
    pub fn is_wanted(self) -> bool {
        matches!(self, Status::Solved | Status::Valid | Status::Converted)
    }

    /// How a sentence about a puzzle of this status starts.
    pub fn verdict(self) -> &'static str {
        match self {
            Status::Multiple => "The puzzle has several solutions",
            Status::NoSolution => "The puzzle has no solution",
            Status::Rejected => "The record is wrong",
            Status::GaveUp | Status::Error => "Gave up",
            _ => "The puzzle is valid",
        }
    }
}

impl From<GaveUp> for Status {
    /// No budget would help an engine that cannot take a rule.
    fn from(why: GaveUp) -> Status {
        if matches!(why, GaveUp::UnsupportedRule(_)) { Status::Error } else { Status::GaveUp }
    }
}

impl From<&Outcome> for Status {
    #[inline]
    fn from(outcome: &Outcome) -> Status {
        match outcome {
            Outcome::Unique(_) | Outcome::Solved(_) => Status::Solved,
            Outcome::Multiple(_) => Status::Multiple,
            Outcome::NoSolution => Status::NoSolution,
            Outcome::GaveUp(why) => Status::from(*why),
        }
    }
}

impl From<&Obstacle> for Status {
    fn from(obstacle: &Obstacle) -> Status {
        match obstacle {
            Obstacle::Multiple(_) => Status::Multiple,
            Obstacle::NoSolution(_) | Obstacle::Mistakes(_) => Status::NoSolution,
            Obstacle::GaveUp(why) => Status::from(*why),
            Obstacle::NotClassic => Status::Error,
        }
    }
}

impl Serialize for Status {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Status {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Status, D::Error> {
        super::wire::parsed(deserializer)
    }
}
