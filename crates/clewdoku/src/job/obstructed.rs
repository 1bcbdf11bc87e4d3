//! An obstacle as a reply, which is the same from every job.

use std::io::Write;

use serde::{Serialize, Serializer};

use super::{GridText, Remark, Reply, Status};
use crate::internal::write_rules;
use crate::{Obstacle, Record};

/// Why a job has no answer for a record.
#[derive(Clone, Debug, Serialize)]
pub struct Obstructed {
    pub reason: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) solutions: Option<Box<[GridText; 2]>>,
    /// It is a field only if it is a player's mistakes.
    #[serde(
        rename = "mistakes",
        serialize_with = "mistakes",
        skip_serializing_if = "has_no_mistakes"
    )]
    pub obstacle: Obstacle,
}

fn has_no_mistakes(obstacle: &Obstacle) -> bool {
    !matches!(obstacle, Obstacle::Mistakes(_))
}

fn mistakes<S: Serializer>(obstacle: &Obstacle, to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(if let Obstacle::Mistakes(all) = obstacle { &all[..] } else { &[] })
}

impl Obstructed {
    pub fn new(obstacle: impl Into<Obstacle>, record: &Record) -> Obstructed {
        let obstacle = obstacle.into();
        let solutions = match &obstacle {
            Obstacle::Multiple(two) => {
                Some(Box::new(two.each_ref().map(|grid| GridText::new(grid, record))))
            }
            _ => None,
        };
        Obstructed { reason: obstacle.reason(record), solutions, obstacle }
    }

    /// The obstacle with its particulars, for an exception.
    pub fn message(&self) -> String {
        match self.obstacle {
            Obstacle::NotClassic | Obstacle::GaveUp(_) => self.reason.clone(),
            _ => format!("{}: {}", self.obstacle, self.reason),
        }
    }
}

impl Reply for Obstructed {
    fn status(&self) -> Status {
        Status::from(&self.obstacle)
    }

    fn line(&self, _: &Record, out: &mut Vec<u8>) {
        let _ = write!(out, "{} ({})", self.status(), self.reason);
    }
}

/// What a job found, or else why it could not.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Answer<T> {
    Found(T),
    Obstructed(Obstructed),
}

/// What an [`Answer`] may have found.
pub trait Finding: Reply {
    /// Whether its line is set between the record's givens and rules. An obstacle then has only
    /// its status there.
    const FOLLOWS_PUZZLE: bool = false;
}

impl<T> Answer<T> {
    pub(super) fn of(result: Result<T, impl Into<Obstacle>>, record: &Record) -> Answer<T> {
        result.map_or_else(|why| Answer::Obstructed(Obstructed::new(why, record)), Answer::Found)
    }

    pub fn found(&self) -> Result<&T, &Obstructed> {
        match self {
            Answer::Found(found) => Ok(found),
            Answer::Obstructed(obstructed) => Err(obstructed),
        }
    }

    pub fn into_result(self) -> Result<T, Obstructed> {
        match self {
            Answer::Found(found) => Ok(found),
            Answer::Obstructed(obstructed) => Err(obstructed),
        }
    }
}

impl<T: Finding> Reply for Answer<T> {
    fn status(&self) -> Status {
        self.found().map_or_else(Obstructed::status, T::status)
    }

    fn is_wanted(&self) -> bool {
        self.found().is_ok_and(T::is_wanted)
    }

    fn line(&self, record: &Record, out: &mut Vec<u8>) {
        if T::FOLLOWS_PUZZLE {
            record.alphabet().write(record.puzzle().givens(), out);
            out.push(b' ');
        }
        match self {
            Answer::Found(found) => found.line(record, out),
            Answer::Obstructed(why) if T::FOLLOWS_PUZZLE => out.extend(why.status().name().bytes()),
            Answer::Obstructed(why) => why.line(record, out),
        }
        if T::FOLLOWS_PUZZLE {
            write_rules(record, out);
        }
    }

    fn remarks(&self) -> &[Remark] {
        self.found().map_or(&[], T::remarks)
    }

    fn subject(&self) -> Option<&Record> {
        self.found().ok()?.subject()
    }

    fn listed(&self) -> Option<&Record> {
        self.found().ok()?.listed()
    }
}
