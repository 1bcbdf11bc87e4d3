//! Measures `clew` and the library, alone and against other solvers. `docs/performance.md` has the
//! method and the figures. Every answer is checked, and a wrong one ends the run.

mod answers;
mod book;
mod collections;
mod corners;
mod effort;
mod generating;
mod photos;
mod process;
mod race;
mod reasoning;
mod scale;
mod variants;
mod workload;

use std::path::PathBuf;

use clap::{Parser, Subcommand};
use clewdoku::Target;

use process::Bench;

/// Measure clew and the clewdoku library, alone and against other solvers.
#[derive(Parser)]
struct Cli {
    /// The command to measure
    #[arg(long, global = true, default_value = "target/release/clew")]
    clew: PathBuf,

    /// Take the best of this many interleaved runs
    #[arg(long, global = true, default_value_t = 3, value_parser = clap::value_parser!(u16).range(1..))]
    runs: u16,

    #[command(subcommand)]
    measurement: Measurement,
}

#[derive(Subcommand)]
enum Measurement {
    /// The whole process on one thread against a rival, for any solution and for a proven one
    Race {
        /// The engine to race with
        #[arg(long, default_value = "auto")]
        engine: String,
        /// Race only for any solution
        #[arg(long)]
        any: bool,
        #[command(flatten)]
        contest: race::Args,
    },
    /// The library, one puzzle at a time, against a rival
    Single(race::Args),
    /// Counting a million solutions of puzzles that have lost clues, against a rival
    Count(race::Args),
    /// Puzzles with further rules: solving, alone or against a rival, and true candidates
    Variants(variants::Args),
    /// Explaining or rating, as a whole process on one thread, alone or against a rival
    Reason(reasoning::Job),
    /// How long a user waits for a path, or for a hint
    Waits {
        /// Also ask for a hint in every position on each path
        #[arg(long, value_name = "HOW_MUCH")]
        hints: Option<reasoning::Hints>,
        #[command(flatten)]
        sets: workload::Sets,
    },
    /// Fit the model of effort, and cross-validate it
    Effort {
        /// A table with a header, and rows of id, puzzle and people's time
        file: PathBuf,
    },
    /// Generating, as a whole process on one thread, alone or against a rival
    Generate(generating::Args),
    /// Canonical forms, as a whole process on one thread, alone or against a rival
    Canon(collections::Args),
    /// The time and peak memory of dedupe and sort
    Collect {
        /// The numbers of different puzzles
        #[arg(default_values_t = [1_000_000, 10_000_000])]
        counts: Vec<u64>,
    },
    /// Books of 1,000 and of 10,000 puzzles
    Book(workload::Sets),
    /// A book of 1,000 graded puzzles from a seed, with its cover
    Publish,
    /// The share of photographs that are read whole
    Photos {
        /// JSON Lines of "kind", "file", "puzzle" and perhaps "filled", beside the photographs
        list: PathBuf,
    },
    /// The time and memory to read a photograph of 12 megapixels
    Photo {
        /// A photograph of any size, to enlarge
        file: PathBuf,
    },
    /// The inputs on which commands are slowest. Run it in the repository's root
    Corners {
        /// Hard candidate grids with one solution each
        candidate_grids: Option<PathBuf>,
    },
    /// Two threads against one
    Threads(workload::Sets),
    /// Time and memory at one and ten million records
    Scale {
        /// Puzzles with one solution each, to repeat
        file: PathBuf,
        /// The formats to write them in
        #[arg(long, value_delimiter = ',', default_values_t = [Target::Line, Target::Grid, Target::Csv])]
        formats: Vec<Target>,
    },
    /// Detecting the format against being told it
    Detection(workload::Sets),
    /// The time to start, solve one puzzle and exit
    Startup {
        /// Its first puzzle is used
        file: PathBuf,
    },
}

fn main() -> anyhow::Result<()> {
    let cli = Cli::parse();
    let bench = Bench::new(cli.clew, cli.runs)?;
    match cli.measurement {
        Measurement::Race { engine, any, contest } => race::command(&bench, &contest, &engine, any),
        Measurement::Single(contest) => race::library(&bench, &contest),
        Measurement::Count(contest) => race::counting(&bench, &contest),
        Measurement::Variants(contest) => variants::measure(&bench, &contest),
        Measurement::Reason(job) => reasoning::whole(&bench, &job),
        Measurement::Waits { hints, sets } => reasoning::waits(&sets, hints),
        Measurement::Effort { file } => effort::report(&file),
        Measurement::Generate(contest) => generating::generate(&bench, &contest),
        Measurement::Canon(contest) => collections::canon(&bench, &contest),
        Measurement::Collect { counts } => collections::memory(&bench, &counts),
        Measurement::Book(sets) => book::layout(&bench, &sets),
        Measurement::Publish => book::publish(&bench),
        Measurement::Photos { list } => photos::rates(&list),
        Measurement::Photo { file } => photos::speed(&bench, &file),
        Measurement::Corners { candidate_grids } => {
            corners::measure(&bench, candidate_grids.as_deref())
        }
        Measurement::Threads(sets) => scale::threads(&bench, &sets),
        Measurement::Scale { file, formats } => scale::records(&bench, &file, &formats),
        Measurement::Detection(sets) => scale::detection(&bench, &sets),
        Measurement::Startup { file } => scale::startup(&bench, &file),
    }
}
