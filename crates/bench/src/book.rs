//! The time, memory and size of a book.

use anyhow::ensure;

use crate::process::Bench;
use crate::workload::{self, Sets};

/// The whole process on one thread: it checks, rates and lays out a set's first puzzles.
pub(crate) fn layout(bench: &Bench, sets: &Sets) -> anyhow::Result<()> {
    const BOOKS: [(usize, &[&str]); 2] = [(1_000, &[]), (10_000, &["--no-printer"])];
    println!(
        "| Set | Puzzles | Pages | Seconds | Peak, MB | File, MB |\n|---|--:|--:|--:|--:|--:|"
    );
    let file = bench.input().with_file_name("book.pdf").display().to_string();
    for set in sets.each() {
        let (name, puzzles) = set?;
        ensure!(puzzles.len() >= BOOKS[0].0, "{name} has too few puzzles");
        for (count, options) in BOOKS.into_iter().filter(|&(count, _)| count <= puzzles.len()) {
            workload::write(&bench.input(), &puzzles[..count])?;
            let args = [&["book", "-j1", "--per-page", "4", "-o", &file], options].concat();
            let [usage] = bench.best([&mut || bench.clew(&args)])?;
            // A refused book leaves no file, so none may be left from the one before.
            let pdf = std::fs::read(&file)?;
            std::fs::remove_file(&file)?;
            let pages = pdf.windows(9).filter(|&word| word == b"/MediaBox").count();
            ensure!(pages >= count / 4 + count / 12, "{pages} pages cannot hold {count} puzzles");
            let (seconds, peak, size) = (usage.wall, usage.peak_megabytes, pdf.len() as f64 / 1e6);
            println!("| {name} | {count} | {pages} | {seconds:.2} | {peak:.0} | {size:.1} |");
        }
    }
    Ok(())
}
