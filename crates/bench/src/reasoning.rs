//! The speed of explaining and rating.

use anyhow::ensure;
use clewdoku::{Explainer, Position};
use cpu_time::ThreadTime;

use crate::process::Bench;
use crate::workload::{self, Sets};

/// What `clew` is asked to do.
#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Task {
    /// Whole paths, as JSON
    Explain,
    /// The same with --brief
    Brief,
    /// The level alone
    Level,
    /// Level, score and effort
    Rate,
    /// Sudoku Explainer's ratings
    Se,
}

#[derive(clap::Args)]
pub(crate) struct Job {
    task: Task,

    /// A command that does the same for {file}, and prints something
    #[arg(long, value_name = "COMMAND")]
    rival: Option<String>,

    #[command(flatten)]
    sets: Sets,
}

impl Task {
    /// The arguments, and what each line of a good answer has in it.
    fn command(self) -> (&'static [&'static str], &'static str) {
        match self {
            Task::Explain => (&["explain", "-j1", "--json"], r#"{"status":"solved""#),
            Task::Brief => (&["explain", "-j1", "--json", "--brief"], r#"{"status":"solved""#),
            Task::Level => (&["rate", "-j1", "--format", "{status} {level}"], "valid "),
            Task::Rate => (&["rate", "-j1", "--json"], r#"{"status":"valid""#),
            Task::Se => (&["rate", "-j1", "--scale", "se"], " ED="),
        }
    }
}

/// The whole process on one thread.
pub(crate) fn whole(bench: &Bench, job: &Job) -> anyhow::Result<()> {
    println!(
        "| Set | Puzzles | Ours, µs each | Peak, MB | Rival, µs each | Ratio |\n|---|--:|--:|--:|--:|--:|"
    );
    let (args, sign) = job.task.command();
    for set in job.sets.each() {
        let (name, puzzles) = set?;
        workload::write(&bench.input(), &puzzles)?;
        let mut ours = || {
            let usage = bench.clew(args)?;
            let good = bench.output()?.filter(|line| line.contains(sign)).count();
            ensure!(
                good == puzzles.len(),
                "only {good} of {} puzzles were answered",
                puzzles.len()
            );
            Ok(usage)
        };
        let each = |seconds: f64| 1e6 * seconds / puzzles.len() as f64;
        let (ours, against) = match &job.rival {
            None => (bench.best([&mut ours])?[0], "|".to_owned()),
            Some(rival) => {
                let mut theirs = || {
                    let usage = bench.rival(rival, 1)?;
                    ensure!(bench.output()?.next().is_some(), "the rival printed nothing");
                    Ok(usage)
                };
                let [ours, theirs] = bench.best([&mut ours, &mut theirs])?;
                (ours, format!("{:.0} | {:.1}", each(theirs.cpu), theirs.cpu / ours.cpu))
            }
        };
        println!(
            "| {name} | {} | {:.0} | {:.0} | {against} |",
            puzzles.len(),
            each(ours.cpu),
            ours.peak_megabytes
        );
    }
    Ok(())
}

/// How much of a hint is asked for.
#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Hints {
    /// Its first step, as for --reveal 1 to 3
    First,
    /// Every step to the next digit
    Whole,
}

/// The time for a hint in every position on each puzzle's path, and for each whole path.
pub(crate) fn waits(sets: &Sets, wanted: Option<Hints>) -> anyhow::Result<()> {
    println!(
        "| Set | Answer | Count | Mean, ms | Median, ms | 99%, ms | Most, ms |\n|---|---|--:|--:|--:|--:|--:|"
    );
    let explainer = Explainer::default();
    for set in sets.each() {
        let (name, puzzles) = set?;
        let (mut paths, mut hints) = (Vec::new(), Vec::new());
        for puzzle in &puzzles {
            let mut position = Position::new(puzzle);
            let path = timed(&mut paths, || explainer.explain(&position))?;
            ensure!(path.is_complete, "no path for {}", puzzle.givens());
            for (step, wanted) in path.steps.iter().filter_map(|step| Some((step, wanted?))) {
                let hint = timed(&mut hints, || match wanted {
                    Hints::First => explainer.hint_first_step(&position),
                    Hints::Whole => explainer.hint(&position),
                })?;
                ensure!(hint.step.is_some(), "no hint on the way through {}", puzzle.givens());
                position.apply(step);
            }
        }
        for (answer, mut times) in [("path", paths), ("hint", hints)] {
            times.sort_by(f64::total_cmp);
            let Some(last) = times.len().checked_sub(1) else { continue };
            let [median, most_of, most] =
                [50, 99, 100].map(|percent| times[(last * percent).div_ceil(100)]);
            let mean = times.iter().sum::<f64>() / times.len() as f64;
            println!(
                "| {name} | {answer} | {} | {mean:.2} | {median:.2} | {most_of:.2} | {most:.1} |",
                times.len()
            );
        }
    }
    Ok(())
}

fn timed<T>(milliseconds: &mut Vec<f64>, work: impl FnOnce() -> T) -> T {
    let start = ThreadTime::now();
    let result = work();
    milliseconds.push(1e3 * start.elapsed().as_secs_f64());
    result
}
