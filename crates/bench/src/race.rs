//! Measurements against a rival, as ratios of CPU time.

use clewdoku::{Count, Goal, Outcome, Puzzle, Solver};
use cpu_time::ThreadTime;

use crate::answers;
use crate::process::{Bench, Usage};
use crate::workload::{self, Sets};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A command that reads {file}, one puzzle a line. With {limit} 1 it must print a solution or
    /// `none` for each, and with more, the number of solutions up to that limit
    #[arg(long, value_name = "COMMAND")]
    rival: String,

    #[command(flatten)]
    sets: Sets,
}

/// Our usage, and for each puzzle the solutions that we found up to the limit.
type Entry = anyhow::Result<(Usage, Vec<u64>)>;

const HEADING: &str =
    "| Set | Goal | Puzzles | Rival, µs each | Ours, µs each | Ratio |\n|---|---|--:|--:|--:|--:|";
const GOALS: [(&str, Goal, u64); 2] = [("any", Goal::Any, 1), ("unique", Goal::Unique, 2)];

pub(crate) fn command(
    bench: &Bench,
    contest: &Args,
    engine: &str,
    any_only: bool,
) -> anyhow::Result<()> {
    println!("{HEADING}");
    for set in contest.sets.each() {
        let (name, puzzles) = set?;
        for (label, goal, limit) in GOALS.into_iter().take(if any_only { 1 } else { 2 }) {
            let mut args = vec!["solve", "-j1", "--engine", engine];
            args.extend((goal == Goal::Any).then_some("--any"));
            contest.run(bench, [&name, label], &puzzles, limit, || {
                Ok((bench.clew(&args)?, answers::of_solving(&puzzles, bench.output()?)?))
            })?;
        }
    }
    Ok(())
}

pub(crate) fn library(bench: &Bench, contest: &Args) -> anyhow::Result<()> {
    println!("{HEADING}");
    for set in contest.sets.each() {
        let (name, puzzles) = set?;
        for (label, goal, limit) in GOALS {
            contest
                .run(bench, [&name, label], &puzzles, limit, || one_at_a_time(&puzzles, goal))?;
        }
    }
    Ok(())
}

pub(crate) fn counting(bench: &Bench, contest: &Args) -> anyhow::Result<()> {
    const LIMIT: u64 = 1_000_000;
    const PUZZLES: usize = 10;
    println!("{HEADING}");
    for set in contest.sets.each() {
        let (name, all) = set?;
        let spread = all.iter().step_by(all.len().div_ceil(PUZZLES));
        let puzzles =
            spread.map(|puzzle| thinned(puzzle, LIMIT)).collect::<anyhow::Result<Vec<_>>>()?;
        contest.run(bench, [&name, "a million"], &puzzles, LIMIT, || {
            let usage = bench.clew(&["count", "-j1", "--limit", &LIMIT.to_string()])?;
            Ok((usage, answers::of_counting(bench.output()?)?))
        })?;
    }
    Ok(())
}

impl Args {
    /// Prints one row.
    fn run(
        &self,
        bench: &Bench,
        [set, goal]: [&str; 2],
        puzzles: &[Puzzle],
        limit: u64,
        ours: impl Fn() -> Entry,
    ) -> anyhow::Result<()> {
        workload::write(&bench.input(), puzzles)?;
        let (mut our_counts, mut their_counts) = (Vec::new(), Vec::new());
        let [theirs, ours] = bench.best([
            &mut || {
                let usage = bench.rival(&self.rival, limit)?;
                their_counts = match limit {
                    1 => answers::of_solving(puzzles, bench.output()?)?,
                    _ => answers::of_counting(bench.output()?)?,
                };
                Ok(usage)
            },
            &mut || {
                let (usage, counts) = ours()?;
                our_counts = counts;
                Ok(usage)
            },
        ])?;
        answers::must_agree(&our_counts, &their_counts)?;
        let each = |usage: Usage| 1e6 * usage.cpu / puzzles.len() as f64;
        println!(
            "| {set} | {goal} | {} | {:.2} | {:.2} | {:.2} |",
            puzzles.len(),
            each(theirs),
            each(ours),
            theirs.cpu / ours.cpu,
        );
        Ok(())
    }
}

fn one_at_a_time(puzzles: &[Puzzle], goal: Goal) -> Entry {
    let (solver, start) = (Solver::default(), ThreadTime::now());
    let outcomes: Vec<Outcome> = puzzles.iter().map(|puzzle| solver.solve(puzzle, goal)).collect();
    let cpu = start.elapsed().as_secs_f64();
    let lines = outcomes.iter().map(|outcome| match outcome {
        Outcome::Unique(grid) | Outcome::Solved(grid) => grid.to_string(),
        Outcome::Multiple(grid) => format!("{grid} multiple"),
        Outcome::NoSolution | Outcome::GaveUp(_) => "none".to_owned(),
    });
    Ok((Usage { cpu, wall: cpu, peak_megabytes: 0.0 }, answers::of_solving(puzzles, lines)?))
}

/// The puzzle less its last clues: as few as give it `solutions` solutions.
fn thinned(puzzle: &Puzzle, solutions: u64) -> anyhow::Result<Puzzle> {
    let mut thinned = puzzle.clone();
    while let Some((cell, _)) = thinned.givens().filled().last()
        && Solver::default().count(&thinned, solutions)? != Count::AtLeast(solutions)
    {
        let mut givens = thinned.givens().clone();
        givens.set(cell, None);
        thinned = Puzzle::new(puzzle.geometry().clone(), givens)?;
    }
    Ok(thinned)
}
