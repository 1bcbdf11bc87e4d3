//! A file for each puzzle.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use clewdoku::{Fonts, Record};

use super::failure::report;
use super::fonts::{FontArgs, load_fonts};
use crate::args::ReadArgs;
use crate::input::Inputs;
use crate::output::{Exit, Files, Progress, report_note};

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
        let fonts = load_fonts(&self.fonts.files)?;
        let inputs = Inputs::new(self.inputs, self.read.options()?);
        let pattern = self.output.to_str().filter(|name| name.contains("{n}"));
        let path = |number: usize| match pattern {
            Some(name) => PathBuf::from(name.replace("{n}", &number.to_string())),
            None => self.output.to_owned(),
        };
        let is_stream = self.is_text && self.output == Path::new("-");
        let mut first = Some(Files::claim(&[&path(1)])?);
        // The lock on the pattern itself keeps a second run out of the whole series.
        let series = self.output.file_name().map(|name| path(1).with_file_name(name));
        let _series = series
            .filter(|name| *name != path(1))
            .map(|name| Files::claim(&[&name]))
            .transpose()?;

        let mut progress = (!inputs.reads_terminal()).then(|| Progress::up_to(None));
        let mut records = (1..).zip(inputs.records()).peekable();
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
            match made {
                Ok((mut bytes, outcome)) => {
                    exit = exit.max(outcome);
                    bytes.splice(..0, (is_stream && number > 1).then_some(b'\n'));
                    let claimed = first.take().filter(|_| number == 1);
                    let file = claimed.map_or_else(|| Files::claim(&[&path(number)]), Ok)?;
                    if file.write(&[&bytes])?.is_break() {
                        break;
                    }
                }
                Err(error) => exit = exit.max(report(error)),
            }
            progress.iter_mut().for_each(|progress| progress.advance(1, 0));
        }
        Ok(exit)
    }
}
