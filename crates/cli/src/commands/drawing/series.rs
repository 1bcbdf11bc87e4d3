//! A file for each puzzle of some inputs.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use clewdoku::{Budget, Date, Fonts, LabelFields, Rater, Record};

use super::failure::report;
use super::fonts::{FontArgs, load_fonts};
use super::named_files::NamedFiles;
use crate::args::ReadArgs;
use crate::input::Inputs;
use crate::output::{Exit, Progress, report_note};

pub(super) struct Series<'a> {
    pub(super) inputs: &'a [PathBuf],
    pub(super) read: &'a ReadArgs,
    pub(super) fonts: &'a FontArgs,
    /// It may have the fields of a label.
    pub(super) output: &'a Path,
    /// Whether the results can follow each other on standard output.
    pub(super) is_text: bool,
    /// The number and the date of the first puzzle. Each next one has the next.
    pub(super) start: (u32, Option<Date>),
    /// For the fields that are ratings.
    pub(super) budget: Budget,
}

impl Series<'_> {
    /// `make` gives a file's bytes, and how the run should end for that puzzle.
    pub(super) fn run(
        &self,
        make: impl Fn(&Record, &LabelFields, &Fonts) -> anyhow::Result<(Vec<u8>, Exit)>,
    ) -> anyhow::Result<Exit> {
        let fonts = load_fonts(&self.fonts.files)?;
        let inputs = Inputs::new(self.inputs, self.read.options()?);
        let is_stream = self.is_text && self.output == Path::new("-");
        let mut files = NamedFiles::claim(self.output, self.start.0.into(), self.start.1)?;

        let mut progress = (!inputs.reads_terminal()).then(|| Progress::up_to(None));
        let mut records = (0..).zip(inputs.records()).peekable();
        if records.peek().is_none() {
            report_note("there is no puzzle to draw");
        }
        let mut exit = Exit::Success;
        while let Some((index, record)) = records.next() {
            if !files.has_fields()
                && !is_stream
                && let Some((_, second)) = records.next()
            {
                record.and(second)?;
                bail!(
                    "a file shows one puzzle, and there are more; for a file each, put {{n}} in its name"
                );
            }
            let made = record.and_then(|(name, record)| {
                let fields = self.fields(&record, index);
                let made = make(&record, &fields, &fonts);
                let named = made.and_then(|made| Ok((files.name(&fields)?, made)));
                named.with_context(|| format!("{name}:{}", record.line()))
            });
            match made {
                Ok((path, (mut bytes, outcome))) => {
                    exit = exit.max(outcome);
                    bytes.splice(..0, (is_stream && index > 0).then_some(b'\n'));
                    if files.write(&path, &bytes)?.is_break() {
                        break;
                    }
                }
                Err(error) => exit = exit.max(report(error)),
            }
            progress.iter_mut().for_each(|progress| progress.advance(1, 0));
        }
        Ok(exit)
    }

    fn fields<'a>(&self, record: &'a Record, index: u64) -> LabelFields<'a> {
        let (number, date) = self.start;
        let fields = LabelFields::new(record)
            .with_number(u64::from(number) + index)
            .with_rater(Rater::default().with_budget(self.budget.clone()));
        let date = date.and_then(|first| first.plus_days(index.cast_signed()));
        date.into_iter().fold(fields, LabelFields::with_date)
    }
}
