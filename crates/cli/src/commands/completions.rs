//! `clew completions`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use clap::{Command, ValueEnum};
use clap_complete::Shell;
use clap_mangen::Man;

use crate::output::{Exit, Piece, Progress, Sink};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A shell, or `man` for the manual page
    #[arg(value_name = "FOR", value_parser = readers())]
    reader: String,

    /// Write to FILE
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

fn readers() -> PossibleValuesParser {
    let shells = Shell::value_variants().iter().map(Shell::to_string);
    PossibleValuesParser::new(shells.chain(["man".to_owned()]))
}

pub(crate) fn run(args: Args, mut clew: Command) -> anyhow::Result<Exit> {
    let mut piece = Piece::default();
    match args.reader.parse::<Shell>() {
        Ok(shell) => clap_complete::generate(shell, &mut clew, "clew", &mut piece.text),
        Err(_) => write_manual(clew, &mut piece.text)?,
    }
    let mut sink = Sink::open(args.output.as_deref(), Progress::hidden())?;
    sink.write(&mut piece)?;
    sink.close()
}

/// One page, with a section for each command.
fn write_manual(clew: Command, out: &mut Vec<u8>) -> io::Result<()> {
    let mut clew = clew.disable_help_subcommand(true);
    clew.build();
    let page = Man::new(clew.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    for command in clew.get_subcommands() {
        let (page, mut text) = (Man::new(command.clone()), Vec::new());
        page.render_description_section(&mut text)?;
        page.render_synopsis_section(&mut text)?;
        page.render_options_section(&mut text)?;
        writeln!(out, ".SH \"CLEW {}\"", command.get_name().to_uppercase())?;
        out.extend(String::from_utf8_lossy(&text).replace("\n.SH ", "\n.SS ").bytes());
    }
    writeln!(out, ".SH NOTES\n{}", clew.get_after_help().cloned().unwrap_or_default())
}
