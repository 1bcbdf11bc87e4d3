//! `clew render`.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use clap::ValueEnum;
use clewdoku::internal::only_solution;
use clewdoku::job::{Job, Obstructed, symbols_of};
use clewdoku::{Notation, Obstacle, Picture, Record, Solver};

use super::failure::Unwanted;
use super::fonts::FontArgs;
use super::series::Series;
use crate::args::{ReadArgs, ThreadArgs, name_of};
use crate::commands::reasoning::{PathArgs, ReasoningArgs};
use crate::output::{Exit, ending, promises_format};

#[derive(clap::Args)]
#[command(
    mut_arg("marks", |marks| marks.num_args(0..=1).default_missing_value("subscript").help_heading(None).help("Show the candidates, in this notation")),
    mut_arg("threads", |threads| threads.hide(true)),
    mut_arg("brief", |brief| brief.requires("step")),
    mut_arg("method", |method| method.requires("step")),
)]
pub(crate) struct Args {
    /// Files, `-` for standard input, or puzzles and links typed in place [default: standard input]
    #[arg(value_name = "INPUT")]
    inputs: Vec<PathBuf>,

    // The help would show an n in braces as a line break.
    /// Write to FILE. For a file of each puzzle, put an n between { and } in its name
    #[arg(short, long, value_name = "FILE", default_value = "-", hide_default_value = true)]
    output: PathBuf,

    /// The kind of file [default: as its name ends; svg in a pipe]
    #[arg(long, value_name = "KIND", ignore_case = true)]
    to: Option<Kind>,

    /// Draw the solution
    #[arg(long, conflicts_with_all = ["step", "marks"])]
    solution: bool,

    /// Draw this step of the path that `explain` gives, with its sentence
    #[arg(long, value_name = "N")]
    step: Option<NonZeroUsize>,

    /// A heading [default: for a step, its number and technique]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,

    /// A paragraph below the grid [default: for a step, its sentence]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    caption: Option<String>,

    /// Take the input line's annotations as the caption
    #[arg(long, conflicts_with = "caption")]
    keep: bool,

    /// Number the rows and columns
    #[arg(long)]
    coordinates: bool,

    /// The width of a PNG [default: about 900 for a 9x9]
    #[arg(long, value_name = "PIXELS")]
    width: Option<u32>,

    // Pictures are drawn one at a time, but a script may give -j to every command.
    #[command(flatten)]
    _threads: ThreadArgs,

    #[command(flatten)]
    fonts: FontArgs,

    #[command(flatten)]
    read: ReadArgs,

    #[command(flatten)]
    reasoning: ReasoningArgs,

    #[command(flatten)]
    path: PathArgs,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Kind {
    Svg,
    Png,
    Pdf,
}

/// In `clew render --marks INPUT`, the input would pass for the notation that may follow.
pub(crate) fn close_bare_marks(arguments: &mut [OsString]) {
    let is_input = |word: &OsString| {
        let is_notation =
            Notation::ALL.iter().any(|one| word.eq_ignore_ascii_case(one.to_string()));
        !is_notation && (word == "-" || word.len() >= 16 || Path::new(word).exists())
    };
    if arguments.get(1).is_some_and(|command| command == "render")
        && let Some(at) = arguments.iter().position(|word| word == "--marks")
        && arguments.get(at + 1).is_some_and(is_input)
    {
        arguments[at] = format!("--marks={}", Notation::default()).into();
    }
}

pub(crate) fn run(args: Args) -> anyhow::Result<Exit> {
    let Args { inputs, output, read, fonts, .. } = &args;
    let kind = match args.to.or_else(|| Kind::from_str(&ending(output), false).ok()) {
        None if output.as_os_str() == "-" => Kind::Svg,
        kind => {
            kind.context("the file's name should end in .svg, .png or .pdf; or say --to KIND")?
        }
    };
    ensure!(
        !promises_format(output) || ending(output) == name_of(kind),
        "--to says {}, and the file's name says otherwise",
        name_of(kind)
    );
    ensure!(
        args.width.is_none() || kind == Kind::Png,
        "--width is for PNG; the others have any size"
    );
    ensure!(
        fonts.files.is_empty() || kind != Kind::Svg,
        "--font is for PNG and PDF; SVG uses the viewer's"
    );
    Series { inputs, read, fonts, output, is_text: kind == Kind::Svg }.run(|record, fonts| {
        let picture = args.picture(&args.reasoning.interpret(record))?;
        let bytes = match kind {
            Kind::Svg => picture.svg().into_bytes(),
            Kind::Png => picture.png(args.width, fonts)?,
            Kind::Pdf => picture.pdf(fonts)?,
        };
        Ok((bytes, Exit::Success))
    })
}

impl Args {
    fn picture(&self, record: &Record) -> anyhow::Result<Picture> {
        let picture = match self.step {
            Some(number) => self.step(number.get(), record)?,
            None if self.solution => {
                let solver = Solver::default().with_budget(self.reasoning.budget.budget());
                let verdict = solver.check(record.puzzle()).map_err(Obstacle::from);
                let solution = verdict.and_then(only_solution);
                let solution = solution
                    .map_err(|obstacle| Unwanted::of(&Obstructed::new(obstacle, record)))?;
                Picture::solution(record.puzzle(), &solution)
            }
            None => Picture::record(record),
        };
        let caption = self.caption.as_deref().or(self.keep.then(|| record.annotation()));
        let picture = self.reasoning.marks.into_iter().fold(picture, Picture::with_marks);
        let picture = self.title.as_deref().into_iter().fold(picture, Picture::with_title);
        let picture = caption.into_iter().fold(picture, Picture::with_caption);
        let picture = if self.coordinates { picture.with_coordinates() } else { picture };
        Ok(picture.with_alphabet(record.alphabet()))
    }

    fn step(&self, number: usize, record: &Record) -> anyhow::Result<Picture> {
        let mut position = clewdoku::position(record);
        let explained =
            self.reasoning.explain(&self.path).run(record, &self.reasoning.budget.budget());
        let steps = &explained.path.steps;
        let step = match (steps.get(number - 1), &explained.obstructed) {
            (Some(step), _) => step,
            (None, Some(why)) => bail!(Unwanted::of(why)),
            (None, None) => bail!("there is no step {number}: the path has {}", steps.len()),
        };
        steps[..number - 1].iter().for_each(|earlier| position.apply(earlier));
        Ok(Picture::step(&position, step)
            .with_title(&format!("Step {number}: {}", step.technique().name()))
            .with_caption(&step.spelled(&symbols_of(record)).to_string()))
    }
}
