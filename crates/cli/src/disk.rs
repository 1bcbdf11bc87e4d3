//! Tells a file on a disk from a pipe or a device.

use std::fs::File;

/// The length of an open file, unless it is a pipe, a terminal or another device.
pub(crate) fn length(file: &File) -> Option<u64> {
    // On Windows the metadata of a pipe says that it is a file, and a device has none.
    #[cfg(windows)]
    winapi_util::file::typ(file).ok().filter(winapi_util::file::Type::is_disk)?;
    file.metadata().ok().filter(|metadata| metadata.is_file()).map(|metadata| metadata.len())
}
