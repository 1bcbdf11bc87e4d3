//! `clew daily`.

use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use clewdoku::{
    Daily, DailyPuzzle, Date, Issue, Label, LabelFields, Picture, Record, Target, Week,
};

use super::failure::{Unwanted, report};
use super::fonts::load_fonts;
use super::named_files::NamedFiles;
use super::style::StyleArgs;
use crate::args::{BudgetArgs, ThreadArgs};
use crate::commands::make::WishArgs;
use crate::output::{Exit, Files, Progress, report_note};

#[derive(clap::Args)]
#[command(
    mut_arg("symmetry", |symmetry| symmetry.default_value("rotate-180")),
    mut_arg("grade", |grade| grade.help("This grade on every day").conflicts_with("grades")),
    mut_arg("threads", |threads| threads.hide(true)),
    mut_group("StyleArgs", |style| style.args(["to", "width", "lines", "black", "dpi", "font"]).requires("output")),
    after_help = FIELDS_HELP,
)]
pub(crate) struct Args {
    /// The series. With the same seed and options a date always has the same puzzle, so keep both
    #[arg(long, value_name = "S")]
    seed: u64,

    /// The first day, such as 2027-01-31
    #[arg(long)]
    date: Date,

    /// The last day [default: the first]
    #[arg(long, value_name = "DATE")]
    until: Option<Date>,

    /// So many days in all
    #[arg(long, value_name = "N", conflicts_with = "until")]
    days: Option<NonZeroU32>,

    /// The grades from Monday to Sunday, with - for a day with no puzzle [default: 1,2,3,3,4,5,5]
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    grades: Option<Week>,

    /// Draw each day in a file, such as sudoku-{date}.pdf [default: list the puzzles]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// The number of the first day's puzzle
    #[arg(long, value_name = "N", default_value_t = 1, requires = "output")]
    number: u32,

    /// The heading [default: Sudoku]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, requires = "output")]
    title: Option<Label>,

    /// The text below the grid [default: the date and the rules]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, requires = "output")]
    caption: Option<Label>,

    /// The heading of the previous solution, with that day's fields [default: Yesterday’s solution]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, requires = "output")]
    solution_title: Option<Label>,

    #[command(flatten)]
    style: StyleArgs,

    #[command(flatten)]
    budget: BudgetArgs,

    // Days are made one at a time, but a script may give -j to every command.
    #[command(flatten)]
    _threads: ThreadArgs,

    #[command(flatten)]
    wish: WishArgs,
}

const FIELDS_HELP: &str =
    "Names and texts take the fields {n:03}, {date}, {date:%d.%m.%Y}, {grade} and {level}.";

pub(crate) fn run(args: Args) -> anyhow::Result<Exit> {
    let wish = args.wish.request().wish()?;
    let week = args.grades.or(wish.grade.map(Week::of_grade)).unwrap_or_default();
    let daily = Daily::new(&wish, week, args.seed)
        .context("the week's --grades cannot all be made")?
        .with_budget(args.budget.budget());
    let last = match args.days {
        Some(days) => args.date.plus_days(i64::from(days.get()) - 1),
        None => args.until.or(Some(args.date)),
    };
    let last = last.context("--days goes past the year 9999")?;
    ensure!(args.date <= last, "--until {last} comes before --date {}", args.date);

    let dates = std::iter::successors(Some(args.date), |date| date.plus_days(1));
    let dates = dates.take_while(|&date| date <= last);
    let dates = Vec::from_iter(dates.filter(|&date| week.grade_on(date).is_some()));
    let Some(&first) = dates.first() else {
        report_note("--grades gives none of these days a puzzle");
        return Ok(Exit::Success);
    };
    let issues = daily.issues(first, last).zip(&dates).map(|(issue, date)| {
        issue.map_err(|why| anyhow!(Unwanted(format!("gave-up on {date}: {why}"))))
    });
    let written = match &args.output {
        Some(output) => args.draw(issues, &dates, output),
        None => list(issues),
    };
    Ok(written.map_or_else(report, |()| Exit::Success))
}

/// A line for each day, with its date and its grade as the annotation.
fn list(issues: impl Iterator<Item = anyhow::Result<Issue>>) -> anyhow::Result<()> {
    for issue in issues {
        let (DailyPuzzle { date, grade, puzzle, .. }, mut line) = (issue?.today, Vec::new());
        Target::Line.write(&Record::new(puzzle), &mut line)?;
        let line = String::from_utf8(line)?;
        let (cells, rules) = line.split_at(line.find([' ', '\n']).unwrap_or(line.len()));
        if Files::print(&format!("{cells} {date} grade {grade}{rules}"))?.is_break() {
            break;
        }
    }
    Ok(())
}

impl Args {
    fn draw(
        &self,
        issues: impl Iterator<Item = anyhow::Result<Issue>>,
        dates: &[Date],
        output: &Path,
    ) -> anyhow::Result<()> {
        let (style, fonts) = (self.style.for_file(output)?, load_fonts(&self.style.fonts.files)?);
        let mut files = NamedFiles::claim(output, self.number.into(), dates.first().copied())?;
        ensure!(
            files.has_fields() || dates.len() == 1,
            "a file shows one day, and there are more; for a file each, put {{date}} in its name"
        );
        let mut progress = Progress::up_to(Some(dates.len() as u64));
        for (number, issue) in (u64::from(self.number)..).zip(issues) {
            let issue = issue?;
            let path = with_fields(&issue.today, number, |fields| files.name(fields))?;
            if files.write(&path, &style.bytes(self.picture(&issue, number)?, &fonts)?)?.is_break()
            {
                break;
            }
            progress.advance(1, 0);
        }
        Ok(())
    }

    fn picture(&self, issue: &Issue, number: u64) -> anyhow::Result<Picture> {
        let text = |label: &Label, day, number| with_fields(day, number, |it| label.text(it));
        let mut picture = issue.picture();
        if let Some(title) = &self.title {
            picture = picture.with_title(&text(title, &issue.today, number)?);
        }
        if let Some(caption) = &self.caption {
            picture =
                picture.with_caption(&text(caption, &issue.today, number)?).without_sentences();
        }
        if let (Some(title), Some(previous)) = (&self.solution_title, &issue.previous) {
            let title = text(title, previous, number.saturating_sub(1))?;
            picture = picture.with_inset(previous.solution_picture().with_title(&title));
        }
        Ok(picture)
    }
}

fn with_fields<T>(day: &DailyPuzzle, number: u64, fill: impl FnOnce(&LabelFields) -> T) -> T {
    fill(
        &LabelFields::new(&Record::new(day.puzzle.clone())).with_number(number).with_date(day.date),
    )
}
