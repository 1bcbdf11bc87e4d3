//! The files that are read whole: fonts, designs and the like.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, ensure};

/// A whole file, unless it is larger than any of its kind.
pub(crate) fn read_file(path: &Path, most_megabytes: u64) -> anyhow::Result<Vec<u8>> {
    super::protected::add(path);
    let (mut bytes, most) = (Vec::new(), most_megabytes * 1_000_000);
    let read = File::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes));
    let length = read.with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(length as u64 <= most, "{} is larger than {most_megabytes} MB", path.display());
    Ok(bytes)
}

/// Parses a small file of text.
pub(crate) fn parse_file<T, E: Into<anyhow::Error>>(
    path: &Path,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> anyhow::Result<T> {
    let text = String::from_utf8(read_file(path, 1)?).context("it is not UTF-8");
    let parsed = text.and_then(|text| parse(&text).map_err(E::into));
    parsed.with_context(|| format!("cannot use {}", path.display()))
}
