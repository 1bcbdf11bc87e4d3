//! Output files. Each grows as `FILE.partial`, locked against other runs, and is renamed when whole.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use same_file::{Handle, is_same_file};

/// Why an output file cannot be written.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message is its own description")]
pub enum StagingError {
    #[error("another run is writing {}; wait for it, or choose another file", .0.display())]
    Busy(PathBuf),
    #[error("{} is an input, so it cannot also take the output; choose another file", .0.display())]
    IsInput(PathBuf),
    #[error("cannot write {}", .0.display())]
    Io(PathBuf, #[source] io::Error),
}

/// The partial file of an output, which no other run can open while this lives. If it is dropped
/// with nothing in it, it is removed.
#[derive(Debug)]
pub struct StagedFile {
    file: File,
    partial: PathBuf,
    whole: PathBuf,
}

/// The name that an output has while it grows, and the one that it gets. A link stays a link: it is
/// the file behind it that is replaced.
pub fn staging_paths(path: &Path) -> [PathBuf; 2] {
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let targets = std::iter::successors(Some(path.to_owned()), follow);
    let whole = targets.take(MOST_LINKS).last().unwrap_or_default();
    [whole.with_added_extension("partial"), whole]
}

impl StagedFile {
    /// Locks the partial file of `path`, and leaves in it whatever an earlier run wrote. Neither name
    /// may be that of one of the `inputs`, by whatever path or link.
    pub fn open(path: &Path, inputs: &[PathBuf]) -> Result<StagedFile, StagingError> {
        let [partial, whole] = staging_paths(path);
        StagedFile::refuse_inputs(&whole, inputs)?;
        StagedFile::refuse_inputs(&partial, inputs)?;
        match lock(&partial) {
            Ok(Some(file)) => {
                if let Ok(replaced) = whole.metadata() {
                    // Some file systems have no permissions to keep.
                    let _ = file.set_permissions(replaced.permissions());
                }
                Ok(StagedFile { file, partial, whole })
            }
            Ok(None) => Err(StagingError::Busy(path.to_owned())),
            Err(error) => Err(StagingError::Io(partial, error)),
        }
    }

    /// Fails if `path` is the same file as one of the `inputs`.
    pub fn refuse_inputs(path: &Path, inputs: &[PathBuf]) -> Result<(), StagingError> {
        // To open a named pipe would wait for its other end.
        let is_same = |input: &&PathBuf| {
            path.is_file() && input.is_file() && is_same_file(path, input).unwrap_or(false)
        };
        inputs
            .iter()
            .find(is_same)
            .map_or(Ok(()), |input| Err(StagingError::IsInput(input.clone())))
    }

    /// The open file, for reading and writing.
    pub fn file(&self) -> &File {
        &self.file
    }

    /// Its name while it grows.
    pub fn partial(&self) -> &Path {
        &self.partial
    }

    /// Whether it has no bytes.
    pub fn is_empty(&self) -> bool {
        self.file.metadata().is_ok_and(|metadata| metadata.len() == 0)
    }

    /// Starts on an empty file. What an earlier run left is kept as `FILE.partial.1`, or under the
    /// next number that is free, and that name is returned.
    pub fn start_afresh(&mut self) -> Result<Option<PathBuf>, StagingError> {
        if self.is_empty() {
            return Ok(None);
        }
        let mut names =
            (1_u64..).map(|number| self.partial.with_added_extension(number.to_string()));
        let kept = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
        fs::rename(&self.partial, &kept).map_err(|error| StagingError::Io(kept.clone(), error))?;
        *self = StagedFile::open(&self.whole, &[])?;
        Ok(Some(kept))
    }

    /// Runs something that may end the process. An empty file is removed for that time.
    pub fn while_away(&mut self, run: impl FnOnce()) {
        let is_away = self.remove_if_empty();
        run();
        // Should another run have come between, the rename must fail rather than take its file.
        match is_away.then(|| StagedFile::open(&self.whole, &[])) {
            Some(Ok(reopened)) => *self = reopened,
            Some(Err(_)) => self.partial = PathBuf::new(),
            None => {}
        }
    }

    fn remove_if_empty(&self) -> bool {
        self.is_empty()
            && has_name(&self.file, &self.partial)
            && fs::remove_file(&self.partial).is_ok()
    }

    /// Gives the file its name. The lock holds until then.
    pub fn complete(self) -> Result<(), StagingError> {
        fs::rename(&self.partial, &self.whole).map_err(|e| StagingError::Io(self.whole.clone(), e))
    }

    /// Removes a file that is of no use unless it is whole.
    pub fn discard(self) {
        let _ = self.file.set_len(0);
    }
}

impl Drop for StagedFile {
    fn drop(&mut self) {
        self.remove_if_empty();
    }
}

/// Opens and locks a file, or gives `None` if another run has it.
fn lock(path: &Path) -> io::Result<Option<File>> {
    // Not to append: Windows cannot cut such a file short.
    let file = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
    Ok(match file.try_lock() {
        Err(TryLockError::WouldBlock) => None,
        // The other run may have finished, and renamed the file, since it was opened.
        Ok(()) => has_name(&file, path).then_some(file),
        // Some network file systems have no locks.
        Err(TryLockError::Error(_)) => Some(file),
    })
}

fn has_name(file: &File, path: &Path) -> bool {
    let own = file.try_clone().and_then(Handle::from_file);
    matches!((own, Handle::from_path(path)), (Ok(own), Ok(named)) if own == named)
}
