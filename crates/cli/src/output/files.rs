//! Results that are of no use in part: a picture, a book. They are written whole or not at all.

use std::io::{self, ErrorKind, IsTerminal};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clewdoku::ReadOptions;

use super::destination::{Destination, cannot_write, is_staged};
use super::interrupt;
use crate::input::Inputs;

/// Writes files, but over none that the run reads.
pub(crate) struct Files {
    spared: Inputs,
}

impl Files {
    pub(crate) fn sparing<'a>(read: impl IntoIterator<Item = &'a PathBuf>) -> Files {
        let paths = Vec::from_iter(read.into_iter().cloned().chain([PathBuf::from("-")]));
        Files { spared: Inputs::new(&paths, ReadOptions::default()) }
    }

    /// Writes to standard output. It breaks at a closed pipe.
    pub(crate) fn print(text: &str) -> anyhow::Result<ControlFlow<()>> {
        Files::sparing([]).write(&[(Path::new("-"), text.as_bytes())])
    }

    /// Finds out before long work whether its results could be written.
    pub(crate) fn probe(&self, paths: &[&Path]) -> anyhow::Result<()> {
        let mut places = Vec::new();
        for &path in paths {
            // To open a named pipe would wait for its reader.
            if is_staged(path) || path.is_dir() {
                Destination::open(Some(path), &self.spared)?.discard();
            }
            let folder = Path::new(".").join(path).parent().map(Path::canonicalize);
            let place = (folder.and_then(Result::ok), path.file_name());
            ensure!(!places.contains(&place), "{} cannot take two results", path.display());
            places.push(place);
        }
        let is_shown = paths.first() == Some(&Path::new("-")) && io::stdout().is_terminal();
        ensure!(!is_shown, "this is not for a terminal; name a file with -o");
        Ok(())
    }

    /// Writes some files. None gets its name unless all are whole. It breaks at a closed pipe.
    pub(crate) fn write(&self, files: &[(&Path, &[u8])]) -> anyhow::Result<ControlFlow<()>> {
        interrupt::watch();
        match files.iter().all(|(path, _)| is_staged(path)) {
            true => interrupt::held_off(|| self.write_all(files)),
            false => self.write_all(files),
        }
    }

    fn write_all(&self, files: &[(&Path, &[u8])]) -> anyhow::Result<ControlFlow<()>> {
        let (mut opened, mut flow) = (Vec::new(), ControlFlow::Continue(()));
        let written = files.iter().try_for_each(|&(path, bytes)| {
            let mut file = Destination::open(Some(path), &self.spared)?;
            let result = file.write_bytes(bytes);
            opened.push(file);
            match result {
                Err(error) if error.kind() == ErrorKind::BrokenPipe => {
                    flow = ControlFlow::Break(());
                    Ok(())
                }
                result => result.with_context(|| cannot_write(path)),
            }
        });
        match written {
            Ok(()) => opened.into_iter().try_for_each(Destination::complete).map(|()| flow),
            Err(error) => {
                opened.into_iter().for_each(Destination::discard);
                Err(error)
            }
        }
    }
}

/// The ending of a file's name, in lower case.
pub(crate) fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}
