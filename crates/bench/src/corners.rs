//! The inputs on which commands are slowest.

use std::fs;
use std::path::Path;

use anyhow::ensure;

use crate::process::{Bench, Usage};

const MINIMAL_25X25: &str = "benchmarks/25x25-minimal.txt";

/// Each corner as a whole process. `candidate_grids` are hard ones with one solution each.
pub(crate) fn measure(bench: &Bench, candidate_grids: Option<&Path>) -> anyhow::Result<()> {
    let made = |args: &str| {
        run(bench, args)?;
        anyhow::Ok(bench.output()?.map(|line| line + "\n").collect::<String>())
    };
    let (minimal, dug) = (fs::read_to_string(MINIMAL_25X25)?, made("generate --size 25 --seed 1")?);
    fs::write(bench.input(), made("generate --size 16 --seed 1")?)?;
    let sparse = made("minimize {file}")?;

    println!("| Command | Input | CPU seconds | Peak memory, MB |\n|---|---|--:|--:|");
    let row = |command: &str, name: &str, input: &str, is_right: &dyn Fn(&str) -> bool| {
        fs::write(bench.input(), input)?;
        let file = if input.is_empty() { "" } else { "{file}" };
        let [usage] = bench.best([&mut || run(bench, &format!("{command} -j1 {file}"))])?;
        let lines = Vec::from_iter(bench.output()?);
        ensure!(!lines.is_empty() && lines.iter().all(|line| is_right(line)), "{command} is wrong");
        println!("| `{command}` | {name} | {:.2} | {:.0} |", usage.cpu, usage.peak_megabytes);
        Ok(())
    };
    row("rate", "A minimal 25x25", &minimal, &|line| line.contains(" extreme "))?;
    row("suggest", "A minimal 25x25", &minimal, &|line| line == "stuck")?;
    row("minimize", "A new 25x25", &dug, &|line| line == minimal.trim_end())?;
    row("explain --brief --json", "A minimal 16x16", &sparse, &|line| line.contains("solved"))?;
    row("generate --size 6 --grade 8 --seed 1 -n 10", "", "", &|line| line.len() == 36)?;
    row("generate --size 6 --grade 9 --seed 1 -n 10", "", "", &|line| line.len() == 36)?;
    if let Some(path) = candidate_grids {
        row("solve", "Candidate grids", &fs::read_to_string(path)?, &|line| line.len() == 81)?;
    }

    let quick = made("generate --seed 1 -n 5000 --clues 60")?;
    fs::write(bench.input(), quick + &minimal.repeat(40))?;
    let (mut one, mut two) = (|| run(bench, "solve -j1 {file}"), || run(bench, "solve -j2 {file}"));
    let [one, two] = bench.best([&mut one, &mut two])?.map(|usage| usage.wall);
    println!(
        "\nOn 40 slow puzzles after 5,000 quick ones, two threads are {:.1} times as fast as one.",
        one / two
    );
    Ok(())
}

/// Runs `clew` with some words. A last `{file}` stands for the input file.
fn run(bench: &Bench, args: &str) -> anyhow::Result<Usage> {
    match args.strip_suffix("{file}") {
        Some(args) => bench.clew(&Vec::from_iter(args.split_whitespace())),
        None => bench.clew_alone(&Vec::from_iter(args.split_whitespace())),
    }
}
