//! The distribution of a collection's ratings.

use std::collections::BTreeMap;
use std::fmt;
use std::io::Write;
use std::sync::{Mutex, PoisonError};

use clewdoku::Level;
use clewdoku::se::Rating;
use serde_json::json;

use crate::output::Fields;

/// A row of the chart.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Bar {
    Level(Level),
    Se(Rating),
    Above(Rating),
    /// By status.
    Unrated(&'static str),
}

impl fmt::Display for Bar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Bar::Level(level) => level.fmt(f),
            Bar::Se(rating) => rating.fmt(f),
            Bar::Above(ceiling) => f.pad(&format!(">{ceiling}")),
            Bar::Unrated(status) => f.pad(status),
        }
    }
}

pub(super) struct Summary(Mutex<BTreeMap<Bar, u64>>);

impl Summary {
    /// A level that no puzzle has is shown all the same.
    pub(super) fn new(by_level: bool) -> Summary {
        let levels = Level::ALL.iter().filter(|_| by_level);
        Summary(Mutex::new(levels.map(|&level| (Bar::Level(level), 0)).collect()))
    }

    pub(super) fn count(&self, bar: Bar) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner).entry(bar).or_default() += 1;
    }

    pub(super) fn write(&self, as_json: bool, out: &mut Vec<u8>) {
        let counts = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (total, most) =
            (counts.values().sum::<u64>(), counts.values().copied().max().unwrap_or(0));
        if as_json {
            let counts: Fields =
                counts.iter().map(|(bar, &count)| (bar.to_string(), count.into())).collect();
            let _ =
                writeln!(out, "{}", json!({"status": "summary", "total": total, "counts": counts}));
            return;
        }
        let width = total.to_string().len();
        for (bar, &count) in counts.iter() {
            let percent = 100.0 * count as f64 / total.max(1) as f64;
            let row = format!("{bar:<8} {count:>width$} {percent:>5.1}% {}", blocks(count, most));
            let _ = writeln!(out, "{}", row.trim_end());
        }
        let _ = writeln!(out, "{:<8} {total}", "total");
    }
}

/// A bar to an eighth of a character. Only a count of none has no bar.
fn blocks(count: u64, most: u64) -> String {
    const LONGEST: u64 = 50;
    const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (8 * LONGEST * count).div_ceil(most.max(1)) as usize;
    "█".repeat(eighths / 8) + EIGHTHS[eighths % 8]
}
