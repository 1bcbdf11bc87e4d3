//! What the name of an output file promises about its content.

use std::path::Path;

use anyhow::bail;
use clewdoku::Target;

const DRAWINGS: &[&str] = &["pdf", "png", "svg", "html", "htm", "jpg", "jpeg", "gif", "webp"];
const ARCHIVES: &[&str] = &["gz", "zst", "bz2", "xz", "zip", "7z"];
const TABLES: &[&str] = &["parquet", "xlsx", "xls", "ods", "npy", "npz"];

/// The ending of a file's name, in lower case.
pub(crate) fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

/// The format for puzzles that a name asks for. Lines are what any other name gets.
pub(crate) fn target_named(path: &Path) -> Option<Target> {
    match ending(path).as_str() {
        "jsonl" | "ndjson" => Some(Target::Json),
        other => other.parse().ok().filter(|&target| target != Target::Line),
    }
}

pub(crate) fn promises_format(path: &Path) -> bool {
    let is_listed = [DRAWINGS, ARCHIVES, TABLES].concat().contains(&ending(path).as_str());
    is_listed || target_named(path).is_some()
}

/// Refuses a name that promises something other than text.
pub(crate) fn require_text(path: &Path) -> anyhow::Result<()> {
    match ending(path).as_str() {
        kind if DRAWINGS.contains(&kind) => bail!(
            "this writes text, not {}; `clew render` draws a puzzle, `clew render --step N` a step, \
             and `clew book` many puzzles",
            kind.to_uppercase()
        ),
        kind if ARCHIVES.contains(&kind) => {
            bail!("the output is not compressed; pipe it into gzip or zstd")
        }
        kind if TABLES.contains(&kind) => bail!("this cannot write .{kind}; for a table, use .csv"),
        _ => Ok(()),
    }
}
