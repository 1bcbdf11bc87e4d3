//! The speed of generating.

use std::collections::HashSet;

use anyhow::{Context, ensure};
use clewdoku::{Goal, Outcome, RuleFamily, Solver};

use crate::process::{Bench, Usage};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A command that prints {limit} minimal puzzles, one a line
    #[arg(long, value_name = "COMMAND", conflicts_with = "wishes")]
    rival: Option<String>,

    /// Make every kind of rule, with no level and up to hard, against their targets
    #[arg(long, conflicts_with_all = ["wishes", "rival"])]
    variants: bool,

    /// The puzzles to make for each wish
    #[arg(short = 'n', long, default_value_t = 20_000, default_value_if("variants", "true", "20"))]
    count: u64,

    /// Each is the options of one run, such as '--level hard' [default: any minimal puzzle]
    #[arg(value_name = "WISH", allow_hyphen_values = true)]
    wishes: Vec<String>,
}

/// The whole process on one thread.
pub(crate) fn generate(bench: &Bench, contest: &Args) -> anyhow::Result<()> {
    if contest.variants {
        return variants(bench, contest.count);
    }
    println!("| Wish | Ours, ms each | Rival, ms each | Ratio |\n|---|--:|--:|--:|");
    let (count, plain) = (contest.count.to_string(), [String::new()]);
    let each = |usage: Usage| 1e3 * usage.cpu / contest.count as f64;
    let checked = |usage| check(bench, contest.count).map(|()| usage);
    for wish in if contest.wishes.is_empty() { &plain[..] } else { &contest.wishes } {
        let options = shlex::split(wish).context("a wish has an open quote")?;
        let mut args = vec!["generate", "-j1", "--seed=1", "-n", &count];
        args.extend(options.iter().map(String::as_str));
        let mut ours = || checked(bench.clew_alone(&args)?);
        match &contest.rival {
            None => println!("| `{wish}` | {:.3} | | |", each(bench.best([&mut ours])?[0])),
            Some(rival) => {
                let mut theirs = || checked(bench.rival(rival, contest.count)?);
                let [ours, theirs] = bench.best([&mut ours, &mut theirs])?.map(each);
                println!("| Minimal | {ours:.4} | {theirs:.4} | {:.1} |", theirs / ours);
            }
        }
    }
    Ok(())
}

fn variants(bench: &Bench, count: u64) -> anyhow::Result<()> {
    println!("| ms each | No level | `easy` | `medium` | `hard` | Target | Peak memory, MB |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    let kinds = RuleFamily::ALL.iter().map(|family| format!("--with {family}"));
    for wish in kinds.chain(["--regions random".into()]) {
        let (mut row, mut peak) = (format!("| `{wish}` |"), 0.0_f64);
        for level in ["", "--level=easy", "--level=medium", "--level=hard"] {
            let args = format!("generate -j1 --seed=1 -n {count} {wish} {level}");
            let mut run = || {
                let usage = bench.clew_alone(&Vec::from_iter(args.split_whitespace()))?;
                check(bench, count).map(|()| usage)
            };
            let [usage] = bench.best([&mut run])?;
            row += &format!(" {:.0} |", 1e3 * usage.cpu / count as f64);
            peak = peak.max(usage.peak_megabytes);
        }
        println!("{row} {} | {peak:.0} |", if wish == "--with cage" { 100 } else { 500 });
    }
    Ok(())
}

fn check(bench: &Bench, count: u64) -> anyhow::Result<()> {
    let lines: HashSet<String> = bench.output()?.collect();
    ensure!(lines.len() as u64 == count, "{} different puzzles, not {count}", lines.len());
    let puzzles = lines.iter().map(|line| clewdoku::parse(line)).collect::<Result<Vec<_>, _>>()?;
    let solver = Solver::default();
    let mut outcomes = solver.solve_each(&puzzles, Goal::Unique);
    ensure!(outcomes.all(|outcome| matches!(outcome, Outcome::Unique(_))), "a puzzle is not valid");
    Ok(())
}
