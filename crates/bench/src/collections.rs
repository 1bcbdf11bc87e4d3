//! The speed of canonical forms, and the memory of `dedupe` and `sort`.

use std::fs::File;
use std::io::{BufWriter, Write};

use anyhow::{Context, ensure};
use clewdoku::{Geometry, Goal, Grid, Puzzle, Solver, shuffle};
use fastrand::Rng;

use crate::process::Bench;
use crate::workload::{self, Sets};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A command that starts a line with its own canonical form for each puzzle of {file}
    #[arg(long, value_name = "COMMAND")]
    rival: Option<String>,

    /// Use the puzzles' solutions
    #[arg(long)]
    full: bool,

    #[command(flatten)]
    sets: Sets,
}

/// The whole process on one thread. Each puzzle is followed by an isomorph, which must get its form.
pub(crate) fn canon(bench: &Bench, contest: &Args) -> anyhow::Result<()> {
    println!(
        "| Set | Ours, µs each | Rival, µs each | Ratio | Rival's misses |\n|---|--:|--:|--:|--:|"
    );
    for set in contest.sets.each() {
        let (name, mut puzzles) = set?;
        if contest.full {
            puzzles = puzzles.iter().map(solved).collect::<anyhow::Result<_>>()?;
        }
        let pair = |(puzzle, index): (&Puzzle, u64)| [puzzle.clone(), shuffle(puzzle, 2, index)];
        let pairs = Vec::from_iter(puzzles.iter().zip(0..).flat_map(pair));
        workload::write(&bench.input(), &pairs)?;
        let mut ours = || {
            let usage = bench.clew(&["canon", "-j1"])?;
            ensure!(pairs_with_two_forms(bench, puzzles.len())? == 0, "isomorphs differ in form");
            Ok(usage)
        };
        let each = |seconds: f64| 1e6 * seconds / pairs.len() as f64;
        match &contest.rival {
            None => println!("| {name} | {:.1} | | | |", each(bench.best([&mut ours])?[0].cpu)),
            Some(rival) => {
                let both = bench.best([&mut ours, &mut || bench.rival(rival, 1)])?;
                let missed = pairs_with_two_forms(bench, puzzles.len())?;
                let [ours, theirs] = both.map(|usage| each(usage.cpu));
                println!("| {name} | {ours:.1} | {theirs:.1} | {:.1} | {missed} |", theirs / ours);
            }
        }
    }
    Ok(())
}

/// The number of isomorphic pairs to which the last program gave different forms.
fn pairs_with_two_forms(bench: &Bench, pairs: usize) -> anyhow::Result<usize> {
    let form = |line: String| line.get(..81).map(String::from);
    let forms = Vec::from_iter(bench.output()?.filter_map(form));
    ensure!(forms.len() == 2 * pairs, "a form is missing");
    Ok(forms.chunks(2).filter(|pair| pair[0] != pair[1]).count())
}

/// The peak of the whole process, on so many different puzzles and a tenth as many isomorphs.
pub(crate) fn memory(bench: &Bench, counts: &[u64]) -> anyhow::Result<()> {
    println!("| Command | Lines out | CPU, s | Peak MB | Bytes each |\n|---|--:|--:|--:|--:|");
    for &count in counts {
        let lines = write_different(bench, count)?;
        for (args, expected) in [(&["dedupe"][..], count), (&["sort", "--by", "clues"], lines)] {
            let [usage] = bench.best([&mut || bench.clew(args)])?;
            let found = bench.output()?.count() as u64;
            ensure!(found == expected, "{} wrote {found} lines, not {expected}", args[0]);
            let (seconds, peak) = (usage.cpu, usage.peak_megabytes);
            let each = 1e6 * peak / found as f64;
            println!("| {} | {found} | {seconds:.1} | {peak:.0} | {each:.0} |", args[0]);
        }
    }
    Ok(())
}

/// Writes puzzles that each have a random third of one full grid. Two of them are almost never
/// isomorphs.
fn write_different(bench: &Bench, count: u64) -> anyhow::Result<u64> {
    let grid = clewdoku::parse(
        "361954287527618439849237651632471598158396742974582163296743815785169324413825976",
    )?;
    let (mut out, mut rng) = (BufWriter::new(File::create(bench.input())?), Rng::with_seed(1));
    for index in 0..count {
        let thinned =
            grid.givens().values().iter().map(|&value| value * u8::from(rng.u8(..3) == 0));
        let givens = Grid::from_values(&Vec::from_iter(thinned)).context("81 digits")?;
        writeln!(out, "{givens}")?;
        if index % 10 == 0 {
            let puzzle = Puzzle::new(Geometry::CLASSIC, givens)?;
            writeln!(out, "{}", shuffle(&puzzle, 1, index).givens())?;
        }
    }
    out.flush()?;
    Ok(count + count.div_ceil(10))
}

fn solved(puzzle: &Puzzle) -> anyhow::Result<Puzzle> {
    let outcome = Solver::default().solve(puzzle, Goal::Any);
    let solution = outcome.solution().context("a puzzle has no solution")?;
    Ok(Puzzle::new(puzzle.geometry().clone(), solution.clone())?)
}
