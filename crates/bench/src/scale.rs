//! Measurements of `clew` against itself.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::ensure;
use clewdoku::{Puzzle, Record, Target};

use crate::answers;
use crate::process::{Bench, Usage};
use crate::workload::{self, Sets};

pub(crate) fn threads(bench: &Bench, sets: &Sets) -> anyhow::Result<()> {
    println!("| Set | One thread, s | Two threads, s | Ratio |\n|---|--:|--:|--:|");
    both_ways(bench, sets, [&["solve", "-j1"], &["solve", "-j2"]], |usage| usage.wall)
}

pub(crate) fn detection(bench: &Bench, sets: &Sets) -> anyhow::Result<()> {
    println!("| Set | Detected, s | Told, s | Ratio |\n|---|--:|--:|--:|");
    both_ways(bench, sets, [&["solve", "-j1"], &["solve", "-j1", "--from", "line"]], |usage| {
        usage.cpu
    })
}

fn both_ways(
    bench: &Bench,
    sets: &Sets,
    ways: [&[&str]; 2],
    time: fn(Usage) -> f64,
) -> anyhow::Result<()> {
    for set in sets.each() {
        let (name, puzzles) = set?;
        workload::write(&bench.input(), &puzzles)?;
        let run = |args, counts: &mut Vec<u64>| {
            let usage = bench.clew(args)?;
            *counts = answers::of_solving(&puzzles, bench.output()?)?;
            Ok(usage)
        };
        let (mut a, mut b) = (Vec::new(), Vec::new());
        let [first, second] =
            bench.best([&mut || run(ways[0], &mut a), &mut || run(ways[1], &mut b)])?.map(time);
        answers::must_agree(&a, &b)?;
        println!("| {name} | {first:.3} | {second:.3} | {:.2} |", first / second);
    }
    Ok(())
}

pub(crate) fn records(bench: &Bench, file: &Path, formats: &[Target]) -> anyhow::Result<()> {
    let puzzles = workload::read(file)?;
    println!("| Format | Records | Seconds | CPU, µs each | Peak MB |\n|---|--:|--:|--:|--:|");
    for &target in formats {
        for count in [1_000_000, 10_000_000] {
            write_repeated(&bench.input(), &puzzles, target, count)?;
            let [usage] = bench.best([&mut || bench.clew(&["solve"])])?;
            check_repeated(bench, &puzzles, count)?;
            let each = 1e6 * usage.cpu / count as f64;
            println!(
                "| {target} | {count} | {:.2} | {each:.2} | {:.0} |",
                usage.wall, usage.peak_megabytes
            );
        }
    }
    Ok(())
}

fn write_repeated(
    path: &Path,
    puzzles: &[Puzzle],
    target: Target,
    count: usize,
) -> anyhow::Result<()> {
    let (mut out, mut text) = (BufWriter::new(File::create(path)?), Vec::from(target.prologue()));
    for puzzle in puzzles.iter().cycle().take(count) {
        target.write(&Record::new(puzzle.clone()), &mut text)?;
        out.write_all(&text)?;
        text.clear();
        text.extend(target.separator().as_bytes());
    }
    out.write_all(target.epilogue().as_bytes())?;
    Ok(out.flush()?)
}

/// The first answers are checked against the rules, and the rest against those.
fn check_repeated(bench: &Bench, puzzles: &[Puzzle], count: usize) -> anyhow::Result<()> {
    let first: Vec<String> = bench.output()?.take(puzzles.len()).collect();
    let found = answers::of_solving(&puzzles[..puzzles.len().min(count)], first.iter().cloned())?;
    ensure!(found.iter().all(|&solutions| solutions == 1), "some puzzle did not have one solution");
    let same = bench.output()?.zip(first.iter().cycle()).take_while(|(a, b)| a == *b).count();
    ensure!(same == count, "answer {} is wrong or missing", same + 1);
    Ok(())
}

pub(crate) fn startup(bench: &Bench, file: &Path) -> anyhow::Result<()> {
    const STARTS: usize = 201;
    let puzzle = &workload::read(file)?[..1];
    workload::write(&bench.input(), puzzle)?;
    let mut times = (0..STARTS)
        .map(|_| Ok(bench.clew(&["solve"])?.wall))
        .collect::<anyhow::Result<Vec<_>>>()?;
    answers::of_solving(puzzle, bench.output()?)?;
    times.sort_by(f64::total_cmp);
    println!("{:.2} ms from start to exit, the median of {STARTS} runs", 1e3 * times[STARTS / 2]);
    Ok(())
}
