//! How well photographs are read, and in what time and memory.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, ensure};
use clewdoku::{ReadOptions, Reader, Record};
use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage, imageops};
use serde_json::Value;

use crate::process::Bench;

#[derive(Default)]
struct Tally {
    photographs: usize,
    whole: usize,
    print_whole: usize,
    refused: usize,
    wrong_cells: usize,
    undoubted_cells: usize,
    /// Photographs that were misread, and have no doubt.
    silent: usize,
    doubts: usize,
}

impl Tally {
    fn add(&mut self, record: &Record, puzzle: &str, filled: &str) -> anyhow::Result<()> {
        let (puzzle, filled) = (clewdoku::parse(puzzle)?, clewdoku::parse(filled)?);
        let (givens, doubts) = (record.puzzle().givens(), record.doubts().unwrap_or_default());
        ensure!(givens.size() == puzzle.givens().size(), "a grid was read at another size");
        let mut wrong = givens.differences(puzzle.givens());
        self.print_whole += usize::from(wrong.is_empty());
        record.placed().differences(filled.givens()).iter().for_each(|cell| wrong.insert(cell));
        self.whole += usize::from(wrong.is_empty());
        self.wrong_cells += wrong.len();
        self.undoubted_cells += wrong.iter().filter(|cell| !doubts.contains(cell)).count();
        self.silent += usize::from(!wrong.is_empty() && doubts.is_empty());
        self.doubts += doubts.len();
        Ok(())
    }
}

/// Reads each photograph that a list names, and compares it with what the list says.
pub(crate) fn rates(list: &Path) -> anyhow::Result<()> {
    let mut tallies = BTreeMap::<String, Tally>::new();
    for line in fs::read_to_string(list)?.lines() {
        let case: Value = serde_json::from_str(line)?;
        let text = |key| case[key].as_str().with_context(|| format!("no {key:?} in {line}"));
        let tally = tallies.entry(text("kind")?.to_owned()).or_default();
        tally.photographs += 1;
        match read(&list.with_file_name(text("file")?))? {
            Some(record) => {
                tally.add(&record, text("puzzle")?, text("filled").or(text("puzzle"))?)?
            }
            None => tally.refused += 1,
        }
    }
    println!(
        "| Kind | Photographs | Read whole | Print whole | Refused | Misread with no doubt \
         | Wrong cells | Of those, not doubted | Doubts a photograph |\n|---|{}",
        "--:|".repeat(8)
    );
    for (kind, tally) in tallies {
        let Tally { photographs, whole, print_whole, refused, silent, .. } = tally;
        let (wrong, undoubted) = (tally.wrong_cells, tally.undoubted_cells);
        let doubts = tally.doubts as f64 / photographs as f64;
        println!(
            "| {kind} | {photographs} | {whole} | {print_whole} | {refused} | {silent} \
             | {wrong} | {undoubted} | {doubts:.1} |"
        );
    }
    Ok(())
}

/// The whole process on one thread, for a photograph that is enlarged to 12 megapixels.
pub(crate) fn speed(bench: &Bench, file: &Path) -> anyhow::Result<()> {
    let expected = read(file)?.context("the photograph is refused")?.puzzle().givens().to_string();
    let small = image::open(file)?.into_rgb8();
    let zoom = (12e6 / (small.width() * small.height()) as f32).sqrt();
    let [width, height] = [small.width(), small.height()].map(|side| (side as f32 * zoom) as u32);
    let mut random = fastrand::Rng::with_seed(1);
    let large = RgbImage::from_fn(width, height, |x, y| {
        let pixel =
            imageops::sample_bilinear(&small, x as f32 / width as f32, y as f32 / height as f32);
        // Without a sensor's grain, the file would be too quick to decode.
        let grain = random.u8(..12);
        Rgb(pixel.map_or([0; 3], |pixel| pixel.0.map(|part| part.saturating_add(grain))))
    });
    let mut jpeg = Vec::new();
    large.write_with_encoder(JpegEncoder::new_with_quality(&mut jpeg, 90))?;
    fs::write(bench.input(), &jpeg)?;

    let [usage] = bench.best([&mut || bench.clew(&["convert", "-j1", "--to", "json"])])?;
    ensure!(bench.output()?.any(|line| line.contains(&expected)), "the enlargement is misread");
    let (size, peak) = (jpeg.len() as f64 / 1e6, usage.peak_megabytes);
    println!("| Pixels | File, MB | CPU seconds | Seconds | Peak, MB |\n|---|--:|--:|--:|--:|");
    println!("| {width}x{height} | {size:.1} | {:.2} | {:.2} | {peak:.0} |", usage.cpu, usage.wall);
    Ok(())
}

fn read(file: &Path) -> anyhow::Result<Option<Record>> {
    let source = File::open(file).with_context(|| format!("cannot read {}", file.display()))?;
    Ok(Reader::new("", source, &ReadOptions::default()).next().and_then(Result::ok))
}
