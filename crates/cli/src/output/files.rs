//! Results that are of no use in part: a picture, a book. They are written whole or not at all.

use std::io::{self, ErrorKind, IsTerminal};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clewdoku::internal::staging_paths;

use super::destination::{Destination, cannot_write, is_staged};
use super::interrupt;

/// Outputs that are locked, so that long work can count on them. A stream is opened only to write.
pub(crate) struct Files(Vec<(PathBuf, Option<Destination>)>);

impl Files {
    pub(crate) fn claim(paths: &[&Path]) -> anyhow::Result<Files> {
        let (mut files, mut places) = (Vec::new(), Vec::new());
        for &path in paths {
            for name in staging_paths(path) {
                let folder = Path::new(".").join(&name).parent().map(Path::canonicalize);
                let place = (folder.and_then(Result::ok), name.file_name().map(ToOwned::to_owned));
                ensure!(!places.contains(&place), "{} cannot take two results", path.display());
                places.push(place);
            }
            // To open a named pipe would wait for its reader.
            let opened = (is_staged(path) || path.is_dir()).then(|| Destination::open(Some(path)));
            files.push((path.to_owned(), opened.transpose()?));
        }
        let is_shown = paths.first() == Some(&Path::new("-")) && io::stdout().is_terminal();
        ensure!(!is_shown, "this is not for a terminal; name a file with -o");
        Ok(Files(files))
    }

    /// Writes to standard output, even if that is a terminal. It breaks at a closed pipe.
    pub(crate) fn print(text: &str) -> anyhow::Result<ControlFlow<()>> {
        Files(vec![("-".into(), None)]).write(&[text.as_bytes()])
    }

    /// Gives each file its content. None gets its name unless all are whole. It breaks at a closed pipe.
    pub(crate) fn write(self, contents: &[&[u8]]) -> anyhow::Result<ControlFlow<()>> {
        match self.0.iter().all(|(_, opened)| opened.is_some()) {
            true => interrupt::uninterrupted(|| self.write_all(contents)),
            false => self.write_all(contents),
        }
    }

    fn write_all(self, contents: &[&[u8]]) -> anyhow::Result<ControlFlow<()>> {
        let (mut done, mut flow) = (Vec::new(), ControlFlow::Continue(()));
        let written = self.0.into_iter().zip(contents).try_for_each(|((path, opened), bytes)| {
            let mut file = opened.map_or_else(|| Destination::open(Some(&path)), Ok)?;
            let result = file.write_bytes(bytes);
            done.push(file);
            match result {
                Err(error) if error.kind() == ErrorKind::BrokenPipe => {
                    flow = ControlFlow::Break(());
                    Ok(())
                }
                result => result.with_context(|| cannot_write(&path)),
            }
        });
        match written {
            Ok(()) => done.into_iter().try_for_each(Destination::complete).map(|()| flow),
            Err(error) => {
                done.into_iter().for_each(Destination::discard);
                Err(error)
            }
        }
    }
}
