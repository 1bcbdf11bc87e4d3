//! The puzzles to measure on.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clewdoku::{Puzzle, ReadOptions, Reader, shuffle};

#[derive(clap::Args)]
pub(crate) struct Sets {
    /// Files of puzzles; each gets a row of results
    #[arg(required = true)]
    files: Vec<PathBuf>,

    /// Use this many random isomorphs of each file's puzzles [default: the file as it is]
    #[arg(long, value_name = "N")]
    isomorphs: Option<usize>,
}

impl Sets {
    /// Each file's name and puzzles.
    pub(crate) fn each(&self) -> impl Iterator<Item = anyhow::Result<(String, Vec<Puzzle>)>> {
        self.files.iter().map(|path| {
            let mut puzzles = read(path)?;
            // No solver should gain by the way that a list happens to be laid out.
            if let Some(count) = self.isomorphs {
                let originals = puzzles.iter().cycle().take(count).zip(0..);
                puzzles = originals.map(|(puzzle, index)| shuffle(puzzle, 1, index)).collect();
            }
            Ok((path.file_stem().unwrap_or_default().display().to_string(), puzzles))
        })
    }
}

pub(crate) fn read(path: &Path) -> anyhow::Result<Vec<Puzzle>> {
    let name = path.display().to_string();
    let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
    let records = Reader::new(&name, file, &ReadOptions::default());
    let puzzles =
        records.map(|record| Ok(record?.into_puzzle())).collect::<anyhow::Result<Vec<_>>>()?;
    ensure!(!puzzles.is_empty(), "{name} has no puzzle");
    Ok(puzzles)
}

/// Writes one puzzle a line, as every solver reads them.
pub(crate) fn write(path: &Path, puzzles: &[Puzzle]) -> anyhow::Result<()> {
    let mut out = BufWriter::new(File::create(path)?);
    puzzles.iter().try_for_each(|puzzle| writeln!(out, "{}", puzzle.givens()))?;
    Ok(out.flush()?)
}
