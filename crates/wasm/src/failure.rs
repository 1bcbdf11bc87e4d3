//! What a call throws.

use std::error::Error;
use std::fmt;

use clewdoku::job::{Obstructed, Reply, Status};
use clewdoku::{GaveUp, Obstacle, Shortfall};

/// The `code` of a `ClewdokuError`.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Code {
    Status(Status),
    Mistakes,
    BadInput,
}

impl Code {
    #[cfg(feature = "typescript")]
    pub(crate) const ALL: [Code; 5] = [
        Code::Status(Status::NoSolution),
        Code::Status(Status::Multiple),
        Code::Mistakes,
        Code::Status(Status::GaveUp),
        Code::BadInput,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Code::Status(status) => status.name(),
            Code::Mistakes => "mistakes",
            Code::BadInput => "bad-input",
        }
    }
}

#[derive(Debug)]
pub(crate) struct Failure {
    code: Code,
    message: String,
}

impl From<Obstructed> for Failure {
    fn from(why: Obstructed) -> Failure {
        let code = match (&why.obstacle, why.status()) {
            (Obstacle::Mistakes(_), _) => Code::Mistakes,
            (_, Status::Error) => Code::BadInput,
            (_, status) => Code::Status(status),
        };
        Failure { code, message: why.message() }
    }
}

impl Failure {
    /// Any error, with `prefix` before its message.
    pub(crate) fn with_prefix(prefix: &str, error: &(dyn Error + 'static)) -> Failure {
        let code = match error.downcast_ref::<Failure>() {
            Some(failure) => failure.code,
            None if error.is::<GaveUp>() || error.is::<Shortfall>() => Code::Status(Status::GaveUp),
            None => Code::BadInput,
        };
        Failure { code, message: format!("{prefix}{error}") }
    }

    /// The code, a space and the message.
    pub(crate) fn into_bytes(self) -> Vec<u8> {
        format!("{} {}", self.code.name(), self.message).into()
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl Error for Failure {}
