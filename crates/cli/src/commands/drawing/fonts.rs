//! The option `--font`.

use std::path::PathBuf;

use anyhow::Context;
use clewdoku::Fonts;

use crate::input::read_file;

#[derive(clap::Args)]
pub(super) struct FontArgs {
    /// A TrueType or OpenType font to use before the built-in one; may be repeated, as for its bold
    #[arg(id = "font", long, value_name = "FILE")]
    pub(super) files: Vec<PathBuf>,
}

pub(super) fn load_fonts(files: &[PathBuf]) -> anyhow::Result<Fonts> {
    files.iter().try_fold(Fonts::default(), |fonts, path| {
        fonts.with(read_file(path, 256)?).with_context(|| format!("cannot use {}", path.display()))
    })
}
