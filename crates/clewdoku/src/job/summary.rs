//! The distribution of a collection's ratings.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Serialize, Serializer};

use super::{Answer, Rated, Reply, Scale, Status};
use crate::se::Rating;
use crate::{Grade, Level};

/// How many puzzles have each rating. It prints as a bar chart.
#[derive(Serialize)]
#[serde(tag = "status", rename = "summary")]
pub struct Summary {
    total: u64,
    counts: BTreeMap<Row, u64>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Row {
    Level(Level),
    Grade(Grade),
    Se(Rating),
    Above(Rating),
    /// By the name of the status.
    Unrated(&'static str),
}

impl Summary {
    /// A level or a grade that no puzzle has is shown all the same.
    pub fn new(scale: Scale) -> Summary {
        let counts = match scale {
            Scale::Clew | Scale::Level => {
                Level::ALL.iter().map(|&it| (Row::Level(it), 0)).collect()
            }
            Scale::Grade => Grade::ALL.iter().map(|&it| (Row::Grade(it), 0)).collect(),
            Scale::Se => BTreeMap::new(),
        };
        Summary { total: 0, counts }
    }

    /// Counts a puzzle by the last rating that was asked for.
    pub fn add(&mut self, reply: &Answer<Rated>) {
        self.count(match reply.found() {
            Ok(&Rated { above: Some(ceiling), .. }) => Row::Above(ceiling),
            Ok(Rated { se: Some(se), .. }) => {
                Row::Se(se.er.or(se.ep).or(se.ed).unwrap_or(se.at_least))
            }
            Ok(&Rated { level: Some(level), .. }) => Row::Level(level),
            Ok(&Rated { grade: Some(grade), .. }) => Row::Grade(grade),
            _ => Row::Unrated(reply.status().name()),
        });
    }

    pub fn add_unreadable(&mut self) {
        self.count(Row::Unrated(Status::Error.name()));
    }

    fn count(&mut self, row: Row) {
        self.total += 1;
        *self.counts.entry(row).or_default() += 1;
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (width, most) =
            (self.total.to_string().len(), self.counts.values().copied().max().unwrap_or(0));
        for (row, &count) in &self.counts {
            let percent = 100.0 * count as f64 / self.total.max(1) as f64;
            let line = format!("{row:<8} {count:>width$} {percent:>5.1}% {}", bar(count, most));
            writeln!(f, "{}", line.trim_end())?;
        }
        write!(f, "{:<8} {}", "total", self.total)
    }
}

/// A bar to an eighth of a character. Only a count of none has no bar.
fn bar(count: u64, most: u64) -> String {
    const LONGEST: u64 = 50;
    const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (8 * LONGEST * count).div_ceil(most.max(1)) as usize;
    "█".repeat(eighths / 8) + EIGHTHS[eighths % 8]
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Row::Level(level) => level.fmt(f),
            Row::Grade(grade) => grade.fmt(f),
            Row::Se(rating) => rating.fmt(f),
            Row::Above(ceiling) => f.pad(&format!(">{ceiling}")),
            Row::Unrated(status) => f.pad(status),
        }
    }
}

impl Serialize for Row {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
