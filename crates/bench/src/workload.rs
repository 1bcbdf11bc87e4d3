//! The puzzles to measure on.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clewdoku::{Geometry, Grid, Puzzle, ReadOptions, Reader};
use fastrand::Rng;

#[derive(clap::Args)]
pub(crate) struct Sets {
    /// Files of puzzles; each gets a row of results
    #[arg(required = true)]
    files: Vec<PathBuf>,

    /// Use this many random isomorphs of each file's puzzles, which must be classic
    /// [default: the file as it is]
    #[arg(long, value_name = "N")]
    isomorphs: Option<usize>,
}

impl Sets {
    /// Each file's name and puzzles.
    pub(crate) fn each(&self) -> impl Iterator<Item = anyhow::Result<(String, Vec<Puzzle>)>> {
        self.files.iter().map(|path| {
            let (mut puzzles, mut rng) = (read(path)?, Rng::with_seed(1));
            if let Some(count) = self.isomorphs {
                let originals = puzzles.iter().cycle().take(count);
                puzzles = originals
                    .map(|puzzle| isomorph(puzzle, &mut rng))
                    .collect::<anyhow::Result<_>>()?;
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

/// The same puzzle with its lines and digits shuffled, so that no solver gains by the way that a
/// list happens to be laid out.
fn isomorph(puzzle: &Puzzle, rng: &mut Rng) -> anyhow::Result<Puzzle> {
    ensure!(puzzle.geometry().is_classic(), "--isomorphs needs classic 9x9 puzzles");
    let (rows, columns, flip) = (shuffled_lines(rng), shuffled_lines(rng), rng.bool());
    let mut digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    rng.shuffle(&mut digits[1..]);
    let values: [u8; 81] = std::array::from_fn(|cell| {
        let (row, column) = (rows[cell / 9], columns[cell % 9]);
        let from = if flip { 9 * column + row } else { 9 * row + column };
        digits[usize::from(puzzle.givens().values()[from])]
    });
    Ok(Puzzle::new(Geometry::CLASSIC, Grid::from_values(&values).context("81 digits")?)?)
}

fn shuffled_lines(rng: &mut Rng) -> Vec<usize> {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    rng.shuffle(&mut bands);
    bands.iter_mut().for_each(|band| rng.shuffle(band));
    bands.concat()
}
