//! The commands whose output is a collection again: puzzles, each with its rules and annotation.

pub(crate) mod canon;
pub(crate) mod dedupe;
pub(crate) mod filter;
mod listing;
mod measures;
pub(crate) mod shuffle;
pub(crate) mod sort;

use crate::args::{BudgetArgs, JobArgs};

// The options of a command whose work on a puzzle is always short. It takes the bounds that a
// script may give to every command, and never reaches them.
#[derive(clap::Args)]
#[command(mut_arg("budget", |arg| arg.hide(true)), mut_arg("timeout", |arg| arg.hide(true)))]
pub(crate) struct QuickArgs {
    #[command(flatten)]
    _bounds: BudgetArgs,

    #[command(flatten)]
    job: JobArgs,
}
