//! `clew render`.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};
use clewdoku::internal::only_solution;
use clewdoku::job::{Job, Obstructed, symbols_of};
use clewdoku::{Date, Label, LabelFields, Notation, Obstacle, Picture, Record, Solver};

use super::failure::Unwanted;
use super::named_files::NEEDS_DATE;
use super::series::Series;
use super::style::{Kind, StyleArgs};
use crate::args::{ReadArgs, ThreadArgs};
use crate::commands::reasoning::{PathArgs, ReasoningArgs};
use crate::output::Exit;

#[derive(clap::Args)]
#[command(
    mut_arg("marks", |marks| marks.num_args(0..=1).default_missing_value("subscript").help_heading(None).help("Show the candidates, in this notation")),
    mut_arg("threads", |threads| threads.hide(true)),
    mut_arg("brief", |brief| brief.requires("step")),
    mut_arg("method", |method| method.requires("step")),
    after_help = "The file's name, the title and the caption take the fields {n:03}, {date}, \
        {date:%d.%m.%Y}, {annotation}, {grade} and {level}.",
)]
pub(crate) struct Args {
    /// Files, `-` for standard input, or puzzles and links typed in place [default: standard input]
    #[arg(value_name = "INPUT")]
    inputs: Vec<PathBuf>,

    // The help would show an n in braces as a line break.
    /// Write to FILE. For a file of each puzzle, put an n between { and } in its name
    #[arg(short, long, value_name = "FILE", default_value = "-", hide_default_value = true)]
    output: PathBuf,

    /// Draw the solution
    #[arg(long, conflicts_with_all = ["step", "marks"])]
    solution: bool,

    /// Draw this step of the path that `explain` gives, with its sentence
    #[arg(long, value_name = "N")]
    step: Option<NonZeroUsize>,

    /// A heading [default: for a step, its number and technique]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<Label>,

    /// A paragraph below the grid [default: for a step, its sentence]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    caption: Option<Label>,

    /// Take the input line's annotations as the caption
    #[arg(long, conflicts_with = "caption")]
    keep: bool,

    /// Number the rows and columns
    #[arg(long)]
    coordinates: bool,

    /// The number of the first puzzle
    #[arg(long, value_name = "N", default_value_t = 1)]
    number: u32,

    /// The date of the first puzzle, such as 2027-01-31; each next one is a day later
    #[arg(long)]
    date: Option<Date>,

    #[command(flatten)]
    style: StyleArgs,

    // Pictures are drawn one at a time, but a script may give -j to every command.
    #[command(flatten)]
    _threads: ThreadArgs,

    #[command(flatten)]
    read: ReadArgs,

    #[command(flatten)]
    reasoning: ReasoningArgs,

    #[command(flatten)]
    path: PathArgs,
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
    let Args { inputs, output, read, title, caption, .. } = &args;
    let style = args.style.for_file(output)?;
    let needs_date = title.iter().chain(caption).any(Label::needs_date);
    ensure!(args.date.is_some() || !needs_date, "{NEEDS_DATE}");
    let series = Series {
        inputs,
        read,
        fonts: &args.style.fonts,
        output,
        is_text: style.kind == Kind::Svg,
        start: (args.number, args.date),
        budget: args.reasoning.budget.budget(),
    };
    series.run(|record, fields, fonts| {
        let picture = args.picture(&args.reasoning.interpret(record), fields)?;
        Ok((style.bytes(picture, fonts)?, Exit::Success))
    })
}

impl Args {
    fn picture(&self, record: &Record, fields: &LabelFields) -> anyhow::Result<Picture> {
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
        let text = |label: &Option<Label>| label.as_ref().map(|it| it.text(fields)).transpose();
        let (title, caption) = (text(&self.title)?, text(&self.caption)?);
        let caption = caption.as_deref().or(self.keep.then(|| record.annotation()));
        let picture = self.reasoning.marks.into_iter().fold(picture, Picture::with_marks);
        let picture = title.as_deref().into_iter().fold(picture, Picture::with_title);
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
