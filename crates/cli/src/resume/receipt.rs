//! The file beside a partial output that says how it was made.
//!
//! ```text
//! {"version":1,"options":{"--scale":"se","--until":"ep","--json":true}}
//! ```
//!
//! An option that was not given is left out, so later releases can add more.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};
use serde_json::{Value, json};

use crate::args::JobArgs;
use crate::input::{Inputs, read_file};
use crate::output::Fields;

const VERSION: u64 = 1;

/// The file goes when the partial output does.
pub(crate) struct Receipt {
    path: PathBuf,
    partial: PathBuf,
    options: Fields,
}

/// Those options that were given.
pub(crate) fn options<const N: usize>(all: [(&str, Value); N]) -> Fields {
    let absent = [json!(null), json!(false), json!([])];
    let given = all.into_iter().filter(|(_, value)| !absent.contains(value));
    given.map(|(name, value)| (name.to_owned(), value)).collect()
}

impl Receipt {
    /// Adds the options of every command to the command's `own`.
    pub(super) fn new(partial: &Path, mut own: Fields, args: &JobArgs, inputs: &Inputs) -> Receipt {
        fn names(values: impl IntoIterator<Item: ToString>) -> Value {
            values.into_iter().map(|value| value.to_string()).collect()
        }
        let (output, read) = (&args.output, args.read.options());
        // Lines that name their puzzles say more about the input than its size does.
        let input = (!output.shows("puzzle")).then(|| {
            let files = names(args.inputs.iter().map(|path| path.display()));
            json!({"files": files, "bytes": inputs.total_bytes()})
        });
        own.extend(options([
            ("--json", json!(output.json)),
            ("--format", json!(output.format)),
            ("--pretty", json!(output.pretty)),
            ("--keep", json!(output.keep)),
            ("--from", names(read.format)),
            ("--size", json!(read.size)),
            ("--box", names(read.shape)),
            ("--variant", names(read.variants)),
            ("--regions", names(read.regions)),
            ("--alphabet", names(read.alphabet)),
            ("INPUT", json!(input)),
        ]));
        let path = partial.with_added_extension("options");
        Receipt { path, partial: partial.to_owned(), options: own }
    }

    pub(super) fn write(&self) {
        let text = format!("{}\n", json!({"version": VERSION, "options": self.options}));
        if self.partial.is_file() && fs::write(&self.path, text).is_err() {
            // A run can resume with no receipt, but not with a stale one.
            let _ = fs::remove_file(&self.path);
        }
    }

    /// Fails if the earlier run left a receipt, and had other options.
    pub(super) fn compare(&self) -> anyhow::Result<()> {
        let bytes = read_file(&self.path, 1).unwrap_or_default();
        let earlier: Value = serde_json::from_slice(&bytes).unwrap_or_default();
        let version = earlier["version"].as_u64().unwrap_or(VERSION);
        ensure!(
            version <= VERSION,
            "{} has version {version}, so a newer Clewdoku wrote it",
            self.path.display()
        );
        let Some(then) = earlier["options"].as_object() else { return Ok(()) };
        let mut names = then.keys().chain(self.options.keys());
        match names.find(|&name| then.get(name) != self.options.get(name)) {
            Some(name) => bail!("{name} was different"),
            None => Ok(()),
        }
    }
}

impl Drop for Receipt {
    fn drop(&mut self) {
        if !self.partial.exists() {
            let _ = fs::remove_file(&self.path);
        }
    }
}
