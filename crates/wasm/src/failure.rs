//! What a call throws.

use std::error::Error;
use std::fmt;

use clewdoku::{GaveUp, Obstacle, Record, Shortfall};

/// A message, and the `code` of its `ClewdokuError`.
#[derive(Debug)]
pub(crate) struct Failure {
    code: &'static str,
    message: String,
}

impl Failure {
    /// An obstacle, with the cells and digits that cause it.
    pub(crate) fn of(obstacle: &Obstacle, record: &Record) -> Failure {
        let in_full = || format!("{obstacle}: {}", obstacle.reason(record));
        let (code, message) = match obstacle {
            Obstacle::NoSolution(_) => ("none", in_full()),
            Obstacle::Multiple(_) => ("multiple", in_full()),
            Obstacle::Mistakes(_) => ("mistakes", in_full()),
            Obstacle::GaveUp(_) => ("gave-up", obstacle.to_string()),
            _ => ("bad-input", obstacle.to_string()),
        };
        Failure { code, message }
    }

    /// Any error, with `prefix` before its message.
    pub(crate) fn with_prefix(prefix: &str, error: &(dyn Error + 'static)) -> Failure {
        let code = match error.downcast_ref::<Failure>() {
            Some(failure) => failure.code,
            None if error.is::<GaveUp>() || error.is::<Shortfall>() => "gave-up",
            None => "bad-input",
        };
        Failure { code, message: format!("{prefix}{error}") }
    }

    /// The code, a space and the message.
    pub(crate) fn into_bytes(self) -> Vec<u8> {
        format!("{} {}", self.code, self.message).into()
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl Error for Failure {}
