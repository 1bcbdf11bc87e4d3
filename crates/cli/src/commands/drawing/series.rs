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

        let inputs = Inputs::new(self.inputs, self.read.options());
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
                    if files.write(&[(&path(number), &bytes)])?.is_break() {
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
