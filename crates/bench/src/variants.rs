//! Solving puzzles that have further rules, and finding their true candidates.

use std::path::{Path, PathBuf};

use anyhow::ensure;
use clewdoku::{Goal, Puzzle, Solver};
use cpu_time::ThreadTime;

use crate::process::Bench;
use crate::{answers, workload};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A command that prints, for each line of {file}, its number of solutions up to 2
    #[arg(long, value_name = "COMMAND")]
    rival: Option<String>,

    /// Files of puzzles, which both sides read as they are
    #[arg(required = true)]
    files: Vec<PathBuf>,
}

/// The whole process on one thread, then each puzzle alone through the library.
pub(crate) fn measure(bench: &Bench, args: &Args) -> anyhow::Result<()> {
    println!(
        "| Set | Puzzles | Rival, s | `clew solve`, s | Ratio | Peak, MB | Slowest, ms \
         | Candidates, 90%, ms |\n|---|--:|--:|--:|--:|--:|--:|--:|"
    );
    args.files.iter().try_for_each(|file| measure_set(bench, file, args.rival.as_deref()))
}

fn measure_set(bench: &Bench, file: &Path, rival: Option<&str>) -> anyhow::Result<()> {
    let puzzles = workload::read(file)?;
    std::fs::copy(file, bench.input())?;
    let (mut our_counts, mut their_counts) = (Vec::new(), Vec::new());
    let mut ours = || {
        let usage = bench.clew(&["solve", "-j1", "--format", "{solution} {status}"])?;
        our_counts = answers::of_solving(&puzzles, bench.output()?)?;
        Ok(usage)
    };
    let (ours, against) = match rival {
        None => (bench.best([&mut ours])?[0], [String::new(), String::new()]),
        Some(rival) => {
            let [ours, theirs] = bench.best([&mut ours, &mut || {
                let usage = bench.rival(rival, 2)?;
                their_counts = answers::of_counting(bench.output()?)?;
                Ok(usage)
            }])?;
            answers::must_agree(&our_counts, &their_counts)?;
            (ours, [format!("{:.2}", theirs.cpu), format!("{:.1}", theirs.cpu / ours.cpu)])
        }
    };
    let solver = Solver::default();
    let solving =
        milliseconds(&puzzles, |puzzle| solver.solve(puzzle, Goal::Unique).solution().is_some())?;
    let candidates = milliseconds(&puzzles, |puzzle| solver.true_candidates(puzzle).is_ok())?;
    println!(
        "| {} | {} | {} | {:.3} | {} | {:.0} | {:.1} | {:.1} |",
        file.file_stem().unwrap_or_default().display(),
        puzzles.len(),
        against[0],
        ours.cpu,
        against[1],
        ours.peak_megabytes,
        solving[puzzles.len() - 1],
        candidates[(9 * puzzles.len()).div_ceil(10) - 1],
    );
    Ok(())
}

/// The time that a job takes on each puzzle, in ascending order.
fn milliseconds(
    puzzles: &[Puzzle],
    succeeds: impl Fn(&Puzzle) -> bool,
) -> anyhow::Result<Vec<f64>> {
    let mut times = Vec::new();
    for (number, puzzle) in (1..).zip(puzzles) {
        let start = ThreadTime::now();
        ensure!(succeeds(puzzle), "puzzle {number} has no answer");
        times.push(1e3 * start.elapsed().as_secs_f64());
    }
    times.sort_by(f64::total_cmp);
    Ok(times)
}
