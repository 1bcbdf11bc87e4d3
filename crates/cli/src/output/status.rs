//! How each puzzle, and the whole run, turned out.

/// The exit status. The worst one met is the run's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Exit {
    #[default]
    Success = 0,
    /// Some puzzle did not have the wanted outcome.
    Unwanted = 1,
    /// Wrong usage, or something could not be read or written.
    Trouble = 2,
}

impl Exit {
    pub(crate) const ALL: [Exit; 3] = [Exit::Success, Exit::Unwanted, Exit::Trouble];
}

/// The `status` field of an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Solved,
    Valid,
    Converted,
    Multiple,
    NoSolution,
    Stuck,
    Rejected,
    GaveUp,
    Error,
}

impl Status {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Status::Solved => "solved",
            Status::Valid => "valid",
            Status::Converted => "converted",
            Status::Multiple => "multiple",
            Status::NoSolution => "none",
            Status::Stuck => "stuck",
            Status::Rejected => "rejected",
            Status::GaveUp => "gave-up",
            Status::Error => "error",
        }
    }

    /// How a sentence about a puzzle of this status starts.
    pub(crate) fn verdict(self) -> &'static str {
        match self {
            Status::Multiple => "The puzzle has several solutions",
            Status::NoSolution => "The puzzle has no solution",
            Status::Rejected => "The record is wrong",
            Status::GaveUp => "Gave up",
            _ => "The puzzle is valid",
        }
    }

    /// What it means for a command that wants exactly one solution.
    pub(crate) fn exit(self) -> Exit {
        match self {
            Status::Solved | Status::Valid | Status::Converted => Exit::Success,
            Status::Multiple
            | Status::NoSolution
            | Status::Stuck
            | Status::Rejected
            | Status::GaveUp => Exit::Unwanted,
            Status::Error => Exit::Trouble,
        }
    }
}
