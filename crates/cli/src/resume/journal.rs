//! The two files beside a partial output that say how it was made.
//!
//! The *receipt*, `FILE.partial.options`, has the options. One that was not given is left out, so
//! later releases can add more.
//!
//! ```text
//! {"version":2,"options":{"--scale":"se","--until":"ep","--json":true}}
//! ```
//!
//! From version 2, `FILE.partial.inputs` has a *stamp* for each answer: eight bytes, least first. The
//! lowest two bits are the answer's exit status, and the rest a hash of its record. A stamp is written
//! before its answer, and one of zeros says nothing.

use std::fs::{self, File};
use std::hash::Hasher;
use std::io::{BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use clewdoku::Record;
use clewdoku::internal::{StagedFile, kept_text, rules_text};
use clewdoku::job::Status;
use serde::{Deserialize, Serialize};
use siphasher::sip::SipHasher13;

use super::Options;
use crate::args::OutputArgs;
use crate::input::protected;
use crate::output::{Exit, Piece};

const VERSION: u64 = 2;

#[derive(Deserialize, Serialize)]
struct Receipt {
    version: u64,
    #[serde(default)]
    options: Options,
}

pub(crate) fn receipt_of(partial: &Path) -> PathBuf {
    partial.with_added_extension("options")
}

fn stamps_of(partial: &Path) -> PathBuf {
    partial.with_added_extension("inputs")
}

/// Hashes all of a record that its answer depends on.
pub(crate) struct Stamper {
    shows_file: bool,
    shows_line: bool,
    shows_annotation: bool,
}

impl Stamper {
    pub(crate) fn new(output: &OutputArgs, several_inputs: bool) -> Stamper {
        let shows = |field| output.uses_fields() && output.shows(field);
        Stamper {
            shows_file: shows("file") && (several_inputs || output.format.is_some()),
            shows_line: shows("line"),
            shows_annotation: output.keep || shows("annotation") || shows("fields"),
        }
    }

    /// `record` is `None` if it could not be read.
    pub(crate) fn stamp(&self, file: &str, line: u64, record: Option<&Record>, exit: Exit) -> u64 {
        let mut bytes = Vec::with_capacity(128);
        bytes.extend(if self.shows_line { line } else { 0 }.to_le_bytes());
        bytes.extend(if self.shows_file { file } else { "" }.bytes().chain([0]));
        if let Some(record) = record {
            record.alphabet().write(record.puzzle().givens(), &mut bytes);
            bytes.extend(rules_text(record).unwrap_or_default().bytes().chain([0]));
            let sets = record.puzzle().candidates().into_iter().flat_map(|all| all.sets());
            bytes.extend(sets.flat_map(|set| set.bits().to_le_bytes()));
            if self.shows_annotation {
                bytes.extend(&*kept_text(record));
            }
        }
        let mut hasher = SipHasher13::new();
        hasher.write(&bytes);
        (hasher.finish() | 1) << 2 | exit as u64
    }
}

/// Writes both files, from the first answer on. They go when the partial output does.
pub(crate) struct Journal {
    partial: PathBuf,
    options: Options,
    stamps: Option<File>,
    /// Whether the stamps that are there belong to the answers that this run keeps.
    keeps_stamps: bool,
    /// How many answers come before the first of this run.
    skipped: u64,
    /// The last line of a resumed file, which must come out once more and is then dropped.
    overlap: Option<Vec<u8>>,
}

impl Journal {
    pub(super) fn new(partial: &Path, options: Options) -> anyhow::Result<Journal> {
        for path in [receipt_of(partial), stamps_of(partial)] {
            StagedFile::refuse_inputs(&path, &protected::paths())?;
        }
        let partial = partial.to_owned();
        Ok(Journal {
            partial,
            options,
            stamps: None,
            keeps_stamps: false,
            skipped: 0,
            overlap: None,
        })
    }

    /// The stamps of the earlier run, and then `None` for ever. It fails if that had other options.
    pub(super) fn earlier(&mut self) -> anyhow::Result<impl FnMut() -> Option<u64> + use<>> {
        let path = receipt_of(&self.partial);
        let receipt = File::open(&path).map(|file| BufReader::new(file.take(1 << 20)));
        let receipt = receipt.ok().and_then(|file| serde_json::from_reader(file).ok());
        let mut stamps = None;
        if let Some(Receipt { version, options: then }) = receipt {
            let name = path.display();
            ensure!(
                version <= VERSION,
                "{name} has version {version}, so a newer Clewdoku wrote it"
            );
            // Version 1 noted the inputs' names and size, for want of stamps.
            let mut names = then.keys().chain(self.options.keys()).filter(|&name| name != "INPUT");
            if let Some(name) = names.find(|&name| then.get(name) != self.options.get(name)) {
                bail!("{name} was different");
            }
            stamps = File::open(stamps_of(&self.partial)).ok().filter(|_| version >= 2);
        }
        self.keeps_stamps = stamps.is_some();
        let mut stamps = stamps.map(BufReader::new);
        Ok(move || {
            let mut bytes = [0; 8];
            stamps.as_mut()?.read_exact(&mut bytes).ok()?;
            Some(u64::from_le_bytes(bytes)).filter(|&stamp| stamp != 0)
        })
    }

    /// Goes on after `lines` answers. Unless `last` is empty, that one is made again and compared.
    pub(super) fn continue_after(&mut self, lines: u64, last: Vec<u8>) {
        self.overlap = Some(last).filter(|line| !line.is_empty());
        self.skipped = lines - u64::from(self.overlap.is_some());
    }

    /// Notes the answers of a piece that is about to be written.
    pub(crate) fn record(&mut self, piece: &mut Piece) -> anyhow::Result<()> {
        if piece.stamps.is_empty() {
            return Ok(());
        }
        if let Some(overlap) = self.overlap.take() {
            let again = piece.text.split_inclusive(|&b| b == b'\n').next().unwrap_or_default();
            // The clock may end one run where it did not end the other.
            let gave_up = |line| String::from_utf8_lossy(line).contains(Status::GaveUp.name());
            ensure!(
                again == overlap || gave_up(again) || gave_up(&overlap),
                "cannot resume: {} was written with other options",
                self.partial.display()
            );
            piece.text.drain(..again.len());
        }
        let path = stamps_of(&self.partial);
        self.write(&piece.stamps).with_context(|| format!("cannot write {}", path.display()))
    }

    fn write(&mut self, stamps: &[u8]) -> anyhow::Result<()> {
        if self.stamps.is_none() {
            let mut options = File::options();
            options.write(true).create(true).truncate(!self.keeps_stamps);
            let file = self.stamps.insert(options.open(stamps_of(&self.partial))?);
            file.seek(SeekFrom::Start(8 * self.skipped))?;
            let receipt = Receipt { version: VERSION, options: self.options.clone() };
            fs::write(receipt_of(&self.partial), serde_json::to_string(&receipt)? + "\n")?;
        }
        Ok(self.stamps.iter_mut().try_for_each(|file| file.write_all(stamps))?)
    }
}

impl Drop for Journal {
    fn drop(&mut self) {
        if !self.partial.exists() {
            let _ = [receipt_of(&self.partial), stamps_of(&self.partial)].map(fs::remove_file);
        }
    }
}
