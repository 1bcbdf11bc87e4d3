//! Why nothing was drawn, and what that means for the exit status.

use anyhow::anyhow;
use clewdoku::job::Obstructed;
use clewdoku::{LabelError, Obstacle, RenderError};

use crate::output::{Exit, report_failure};

/// A puzzle that is not as it should be. Unlike other failures, it makes the exit status 1.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(super) struct Unwanted(pub(super) String);

impl Unwanted {
    pub(super) fn of(why: &Obstructed) -> Unwanted {
        let lead = if matches!(why.obstacle, Obstacle::GaveUp(_)) { "gave up: " } else { "" };
        Unwanted(format!("{lead}{}", why.message()))
    }
}

/// Reports a failure with the option that would mend it, and tells how the run should end.
pub(super) fn report(error: anyhow::Error) -> Exit {
    let is_unrated = matches!(error.downcast_ref(), Some(LabelError::Unrated(_)));
    let exit = if error.is::<Unwanted>() || is_unrated { Exit::Unwanted } else { Exit::Trouble };
    let remedy = match error.downcast_ref() {
        Some(RenderError::MissingCharacter { .. }) => "; name a font that has it with --font FILE",
        Some(RenderError::Unprintable(_)) => ". If the book is not for a printer, say --no-printer",
        _ => "",
    };
    report_failure(&anyhow!("{error:#}{remedy}"));
    exit
}
