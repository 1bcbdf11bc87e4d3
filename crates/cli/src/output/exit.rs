//! The exit status.

use clewdoku::job::{Reply, Status};

/// The worst one met is the run's.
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

    #[inline]
    pub(crate) fn of(reply: &impl Reply) -> Exit {
        if reply.status() == Status::Error {
            Exit::Trouble
        } else {
            Exit::unless(reply.is_wanted())
        }
    }

    #[inline]
    pub(crate) fn unless(is_wanted: bool) -> Exit {
        if is_wanted { Exit::Success } else { Exit::Unwanted }
    }
}
