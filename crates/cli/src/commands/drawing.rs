//! What `render`, `book` and the walkthroughs of `explain` share: fonts, failures, and a file for
//! each puzzle.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};
use clewdoku::{Fonts, Obstacle, Record, RenderError};

use crate::args::ReadArgs;
use crate::input::Inputs;
use crate::output::{Exit, Files, report_failure, report_note};

#[derive(clap::Args)]
pub(super) struct FontArgs {
    /// A TrueType or OpenType font to use before the built-in one; may be repeated, as for its bold
    #[arg(id = "font", long, value_name = "FILE")]
    pub(super) files: Vec<PathBuf>,
}

pub(super) fn load_fonts(files: &[PathBuf]) -> anyhow::Result<Fonts> {
    files.iter().try_fold(Fonts::default(), |fonts, path| {
        fonts.with(read_file(path, 256)?).with_context(|| format!("cannot use {}", path.display()))
    })
}

/// A whole file, unless it is larger than any of its kind.
pub(super) fn read_file(path: &Path, most_megabytes: u64) -> anyhow::Result<Vec<u8>> {
    let (mut bytes, most) = (Vec::new(), most_megabytes * 1_000_000);
    let read = File::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes));
    let length = read.with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(length as u64 <= most, "{} is larger than {most_megabytes} MB", path.display());
    Ok(bytes)
}

/// A puzzle that is not as it should be. Unlike other failures, it makes the exit status 1.
#[derive(Debug)]
pub(super) struct Unwanted(pub(super) String);

impl std::fmt::Display for Unwanted {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Unwanted {}

impl Unwanted {
    pub(super) fn of(obstacle: &Obstacle, record: &Record) -> Unwanted {
        Unwanted(match obstacle {
            Obstacle::GaveUp(why) => format!("gave up: {why}"),
            _ => format!("{obstacle}: {}", obstacle.reason(record)),
        })
    }
}

/// Reports a failure with the option that would mend it, and tells how the run should end.
pub(super) fn report(error: anyhow::Error) -> Exit {
    let exit = if error.is::<Unwanted>() { Exit::Unwanted } else { Exit::Trouble };
    let remedy = match error.downcast_ref() {
        Some(RenderError::MissingCharacter { .. }) => "; name a font that has it with --font FILE",
        Some(RenderError::Unprintable(_)) => ". If the book is not for a printer, say --no-printer",
        _ => "",
    };
    report_failure(&anyhow!("{error:#}{remedy}"));
    exit
}

/// A run that makes a file of each puzzle.
pub(super) struct Series<'a> {
    pub(super) inputs: &'a [PathBuf],
    pub(super) read: &'a ReadArgs,
    pub(super) fonts: &'a FontArgs,
    /// `{n}` in it stands for the puzzle's number.
    pub(super) output: &'a Path,
    /// Whether the results can follow each other on standard output.
    pub(super) is_text: bool,
}

impl Series<'_> {
    /// `make` gives a file's bytes, and how the run should end for that puzzle.
    pub(super) fn run(
        &self,
        make: impl Fn(&Record, &Fonts) -> anyhow::Result<(Vec<u8>, Exit)>,
    ) -> anyhow::Result<Exit> {
        let (files, fonts) = (
            Files::sparing(self.inputs.iter().chain(&self.fonts.files)),
            load_fonts(&self.fonts.files)?,
        );
        let pattern = self.output.to_str().filter(|name| name.contains("{n}"));
        let path = |number: usize| match pattern {
            Some(name) => PathBuf::from(name.replace("{n}", &number.to_string())),
            None => self.output.to_owned(),
        };
        let is_stream = self.is_text && self.output == Path::new("-");
        files.probe(&[&path(1)])?;

        let mut records =
            (1..).zip(Inputs::new(self.inputs, self.read.options()).records()).peekable();
        if records.peek().is_none() {
            report_note("there is no puzzle to draw");
        }
        let mut exit = Exit::Success;
        while let Some((number, record)) = records.next() {
            if pattern.is_none()
                && !is_stream
                && let Some((_, second)) = records.next()
            {
                record.and(second)?;
                bail!(
                    "a file shows one puzzle, and there are more; for a file each, put {{n}} in its name"
                );
            }
            let made = record.and_then(|(name, record)| {
                make(&record, &fonts).with_context(|| format!("{name}:{}", record.line()))
            });
            exit = exit.max(match made {
                Ok((mut bytes, outcome)) => {
                    bytes.splice(..0, (is_stream && number > 1).then_some(b'\n'));
                    files.write(&[(&path(number), &bytes)])?;
                    outcome
                }
                Err(error) => report(error),
            });
        }
        Ok(exit)
    }
}

/// The ending of a file's name, in lower case.
pub(super) fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}
