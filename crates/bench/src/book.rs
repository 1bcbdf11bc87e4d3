//! The time, memory and size of a book.

use anyhow::ensure;

use crate::process::{Bench, Usage};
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
            let (pages, size) = take_pdf(&file)?;
            ensure!(pages >= count / 4 + count / 12, "{pages} pages cannot hold {count} puzzles");
            let (seconds, peak) = (usage.wall, usage.peak_megabytes);
            println!("| {name} | {count} | {pages} | {seconds:.2} | {peak:.0} | {size:.1} |");
        }
    }
    Ok(())
}

/// The whole process on one thread: it makes 200 puzzles of each of five grades, their book and its
/// cover.
pub(crate) fn publish(bench: &Bench) -> anyhow::Result<()> {
    const ORDER: &str = "book -j1 --mix 1=200,2=200,3=200,4=200,5=200 --seed 1 --page 6x9 --rules";
    println!("| Hints | Pages | Seconds | CPU seconds | Peak, MB | File, MB |");
    println!("|---|--:|--:|--:|--:|--:|");
    let [file, cover] = ["book.pdf", "cover.pdf"]
        .map(|name| bench.input().with_file_name(name).display().to_string());
    for (hints, option) in [("No", None), ("Yes", Some("--hints"))] {
        let files = ["-o", &file, "--cover", &cover];
        let args = Vec::from_iter(ORDER.split(' ').chain(option).chain(files));
        let [usage] = bench.best([&mut || bench.clew_alone(&args)])?;
        let (pages, size) = take_pdf(&file)?;
        ensure!(pages >= 1000 / 4 + 1000 / 12, "{pages} pages cannot hold 1,000 puzzles");
        ensure!(take_pdf(&cover)?.0 == 1, "a cover is one page");
        let Usage { wall, cpu, peak_megabytes: peak } = usage;
        println!("| {hints} | {pages} | {wall:.2} | {cpu:.2} | {peak:.0} | {size:.1} |");
    }
    Ok(())
}

/// A file's pages and megabytes. It is removed, so that it cannot pass for that of a refused book.
fn take_pdf(file: &str) -> anyhow::Result<(usize, f64)> {
    let pdf = std::fs::read(file)?;
    std::fs::remove_file(file)?;
    Ok((pdf.windows(9).filter(|&word| word == b"/MediaBox").count(), pdf.len() as f64 / 1e6))
}
