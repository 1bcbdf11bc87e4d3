//! The `clew` command. It translates arguments into calls of the library, and results into text.

mod args;
mod commands;
mod disk;
mod input;
mod job;
mod output;
mod resume;
mod seed;
#[cfg(test)]
mod surface;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use args::QuickArgs;
use commands::collect::{isomorphs, select};
use commands::drawing::{book, daily, render};
use commands::make::{climb, generate, setter};
use commands::{
    analyze, candidates, check, compare, completions, convert, count, explain, hint, judge, rate,
    solve, steps, techniques, verify, web,
};
use output::{Exit, report_failure};

/// Solve, explain, rate, make and print Sudoku puzzles, one or millions.
#[derive(Parser)]
#[command(name = "clew", version, max_term_width = 100, after_help = CLOSING_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

const CLOSING_HELP: &str = "\
Examples:
  clew solve puzzles.txt
  clew hint photo.jpg
  clew generate -n 10 --level hard

`clew COMMAND --help` lists a command's options. An isomorph is the same puzzle with its cells \
moved and its digits relabelled.

Exit status: 0 if every puzzle had the wanted outcome; 1 if some had no solution or several, or \
were stuck, given up or rejected; 2 for wrong usage, or if something could not be read or written.";

// Options are built only for the command that runs, which saves a third of a short run. With that,
// clap takes a doc comment on a struct of options for its command's help, so they have plain comments.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Print each puzzle's solution, and say if it is not the only one
    Solve(solve::Args),
    /// Count each puzzle's solutions
    Count(count::Args),
    /// Say whether each puzzle is valid, and if not, why
    Check(check::Args),
    /// Print the digits that each cell has in some solution
    Candidates(candidates::Args),
    /// Solve each puzzle as a person would, and give the reason for every step
    Explain(explain::Args),
    /// Point out a player's mistakes, and the next step
    Hint(hint::Args),
    /// List every step that is available in a position
    Steps(steps::Args),
    /// Check each step of the paths that `explain --json` wrote, from its evidence alone
    Verify(verify::Args),
    /// Say which of a list of placements and eliminations are true, and by what technique
    Judge(judge::Args),
    /// List the techniques, or teach one on an example
    Techniques(techniques::Args),
    /// Say how hard each puzzle is
    Rate(rate::Args),
    /// Describe each puzzle's clues, and how far it lies beyond singles
    Analyze(analyze::Args),
    /// Make puzzles to order
    Generate(generate::Args),
    /// Rank the single changes that make a draft valid, or bring it to a level
    Suggest(setter::SuggestArgs),
    /// Take away the clues that a puzzle does not need
    Minimize(setter::MinimizeArgs),
    /// List the valid puzzles that lie a few clues away
    Near(setter::NearArgs),
    /// Search from seed puzzles, through their neighbours, for ever harder ones
    Climb(climb::Args),
    /// Print the one form that each puzzle shares with all its isomorphs
    Canon(QuickArgs),
    /// Keep the first of the puzzles that are isomorphs of each other
    Dedupe(QuickArgs),
    /// Keep the puzzles with some number of clues, level, grade, rating, technique or depth
    Filter(select::FilterArgs),
    /// Order puzzles by their clues, level, grade, rating or hardest technique
    Sort(select::SortArgs),
    /// Print a random isomorph of each puzzle
    Shuffle(isomorphs::ShuffleArgs),
    /// Draw a puzzle, its solution, its marks or a step, as SVG, PNG or PDF
    Render(render::Args),
    /// Make a book that is ready to print, from a file of puzzles or from a seed
    Book(book::Args),
    /// Make a newspaper's puzzle for each day, with the solution of the day before
    Daily(daily::Args),
    /// Write puzzles in another format
    Convert(convert::Args),
    /// Run the engines on the same puzzles, and compare their time, work and answers
    Compare(compare::Args),
    /// Serve the web page on this machine, and print its address
    Web(web::Args),
    /// Print completions for a shell, or the manual page
    Completions(completions::Args),
}

fn main() -> ExitCode {
    output::watch_signals();
    let mut arguments = Vec::from_iter(std::env::args_os().map(dashes_to_dots));
    render::close_bare_marks(&mut arguments);
    let result = match Cli::parse_from(arguments).command {
        Command::Solve(args) => solve::run(args),
        Command::Count(args) => count::run(args),
        Command::Check(args) => check::run(args),
        Command::Candidates(args) => candidates::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Hint(args) => hint::run(args),
        Command::Steps(args) => steps::run(args),
        Command::Verify(args) => verify::run(args),
        Command::Judge(args) => judge::run(args),
        Command::Techniques(args) => techniques::run(args),
        Command::Rate(args) => rate::run(args),
        Command::Analyze(args) => analyze::run(args),
        Command::Generate(args) => generate::run(args),
        Command::Suggest(args) => setter::suggest(args),
        Command::Minimize(args) => setter::minimize(args),
        Command::Near(args) => setter::near(args),
        Command::Climb(args) => climb::run(args),
        Command::Canon(args) => isomorphs::canon(args),
        Command::Dedupe(args) => isomorphs::dedupe(args),
        Command::Filter(args) => select::filter(args),
        Command::Sort(args) => select::sort(args),
        Command::Shuffle(args) => isomorphs::shuffle(args),
        Command::Render(args) => render::run(args),
        Command::Book(args) => book::run(args),
        Command::Daily(args) => daily::run(args),
        Command::Convert(args) => convert::run(args),
        Command::Compare(args) => compare::run(args),
        Command::Web(args) => web::run(args),
        Command::Completions(args) => completions::run(args, Cli::command()),
    };
    let exit = result.unwrap_or_else(|error| {
        report_failure(&error);
        Exit::Trouble
    });
    ExitCode::from(exit as u8)
}

/// Rewrites a typed puzzle that starts with a dash for a blank, which clap would take for an option.
fn dashes_to_dots(argument: OsString) -> OsString {
    let is_cells =
        |text: &str| text.len() >= 16 && text.bytes().all(|b| b == b'-' || b.is_ascii_digit());
    match argument.to_str() {
        Some(text) if text.starts_with('-') && is_cells(text) => text.replace('-', ".").into(),
        _ => argument,
    }
}
