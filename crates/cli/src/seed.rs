//! The seed of a command that makes random choices.

use std::hash::{BuildHasher, RandomState};

use crate::output::report_note;

#[derive(clap::Args)]
pub(crate) struct SeedArgs {
    /// The same seed gives the same puzzles, on any machine [default: a random one, which is reported]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

impl SeedArgs {
    pub(crate) fn given(&self) -> Option<u64> {
        self.seed
    }

    /// The seed that was given, or else a new one, which goes to standard error.
    pub(crate) fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| {
            // 53 bits survive any JSON reader.
            let seed = RandomState::new().hash_one(()) >> 11;
            report_note(&format!("--seed {seed} repeats this run"));
            seed
        })
    }
}
