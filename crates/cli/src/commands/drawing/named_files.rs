//! The files of a series of pictures, whose names have fields.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::ensure;
use clewdoku::internal::file_name_ahead;
use clewdoku::{Date, Label, LabelFields};

use crate::output::Files;

pub(super) struct NamedFiles {
    output: PathBuf,
    /// `None` if the name has no fields.
    label: Option<Label>,
    /// The first file, which is claimed before any work.
    first: Option<(PathBuf, Files)>,
    /// The lock on the name with its fields keeps a second run out of the whole series.
    _series: Option<Files>,
    /// In lower case, since many file systems know no other.
    taken: HashSet<String>,
}

impl NamedFiles {
    /// `number` and `date` are those of the first picture.
    pub(super) fn claim(output: &Path, number: u64, date: Option<Date>) -> anyhow::Result<Self> {
        let label = output.to_str().map(str::parse::<Label>).transpose()?;
        ensure!(date.is_some() || !label.as_ref().is_some_and(Label::needs_date), "{NEEDS_DATE}");
        let first = match &label {
            Some(label) => file_name_ahead(label, number, date).map(PathBuf::from),
            None => Some(output.to_owned()),
        };
        let label = label.filter(Label::has_fields);
        let series = label.as_ref().and(output.file_name()).map(|name| {
            // Windows allows no colon in a name.
            first
                .as_deref()
                .unwrap_or(output)
                .with_file_name(name.to_string_lossy().replace(':', "-"))
        });
        let has_folder =
            |path: &PathBuf| Path::new(".").join(path).parent().is_some_and(Path::is_dir);
        Ok(NamedFiles {
            output: first.clone().unwrap_or_default(),
            first: first.map(|path| Files::claim(&[&path]).map(|file| (path, file))).transpose()?,
            _series: series.filter(has_folder).map(|path| Files::claim(&[&path])).transpose()?,
            label,
            taken: HashSet::new(),
        })
    }

    /// Whether each picture can have a file of its own.
    pub(super) fn has_fields(&self) -> bool {
        self.label.is_some()
    }

    /// The path for a picture, unless an earlier one has it.
    pub(super) fn name(&mut self, fields: &LabelFields) -> anyhow::Result<PathBuf> {
        let Some(label) = &self.label else { return Ok(self.output.clone()) };
        let name = label.file_name(fields)?;
        ensure!(
            self.taken.insert(name.to_lowercase()),
            "an earlier puzzle has the file {name}; put {{n}} in the name to tell them apart"
        );
        Ok(name.into())
    }

    /// It breaks at a closed pipe.
    pub(super) fn write(&mut self, path: &Path, bytes: &[u8]) -> anyhow::Result<ControlFlow<()>> {
        let claimed = self.first.take().filter(|(first, _)| first == path).map(|(_, file)| file);
        claimed.map_or_else(|| Files::claim(&[path]), Ok)?.write(&[bytes])
    }
}

pub(super) const NEEDS_DATE: &str =
    "{date} needs the date of the first puzzle, as in `clew render --date 2027-01-31`";
