//! The files that this run reads, which no output may replace. Whatever opens an input notes it here.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use same_file::Handle;

static PATHS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

pub(crate) fn paths() -> MutexGuard<'static, Vec<PathBuf>> {
    PATHS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn add(path: &Path) {
    paths().push(path.to_owned());
}

/// The name of the input that is this open file, which may be standard input.
pub(crate) fn name_of(file: &Handle) -> Option<PathBuf> {
    let is_same = |other: io::Result<Handle>| other.is_ok_and(|other| other == *file);
    // To open a named pipe would wait for its writer.
    let named = paths().iter().find(|&p| p.is_file() && is_same(Handle::from_path(p))).cloned();
    named.or_else(|| is_same(Handle::stdin()).then(|| "<stdin>".into()))
}
