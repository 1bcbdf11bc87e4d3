//! `clew techniques`.

use std::path::PathBuf;

use clewdoku::job::TechniqueEntry;
use clewdoku::{Lesson, Notation, Record, Technique, Values};

use super::reasoning::technique;
use crate::args::{OutputArgs, one_of};
use crate::output::{Exit, Look, Page, Piece, Progress, Sink, write_json};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The techniques to teach [default: list them all]
    #[arg(value_name = "TECHNIQUE", value_parser = technique)]
    techniques: Vec<Technique>,

    /// Print the values of the techniques as a file for `clew rate --values`
    #[arg(long, conflicts_with_all = ["techniques", "json"])]
    values: bool,

    /// How to write pencil marks
    #[arg(long, value_name = "NOTATION", default_value_t, ignore_case = true, value_parser = one_of(Notation::ALL))]
    marks: Notation,

    /// Write a JSON object for each technique
    #[arg(long)]
    json: bool,

    /// Write to FILE
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    // There is only one look, but a script may name one for every command.
    #[arg(long, alias = "plain", hide = true)]
    pretty: bool,
}

pub(crate) fn run(args: Args) -> anyhow::Result<Exit> {
    let output = OutputArgs { output: args.output, json: args.json, ..OutputArgs::default() };
    let is_apt = output.target().is_none() || output.is_json() && !args.values;
    anyhow::ensure!(is_apt, "the techniques are written as text or JSON, and their values as TOML");
    let mut sink = Sink::open(output.output.as_deref(), Progress::hidden())?;
    let (mut look, mut piece) = (Look::new(&output, &[], false)?, Piece::default());
    look.notation = args.marks;
    let chosen = if args.techniques.is_empty() { Technique::ALL } else { &args.techniques };
    if args.values {
        piece.text = Values::default().to_string().into();
    } else if output.is_json() {
        for &technique in chosen {
            write_json(
                &TechniqueEntry::of(technique, !args.techniques.is_empty()),
                &mut piece.text,
            );
        }
    } else if args.techniques.is_empty() {
        chosen.iter().for_each(|&technique| list(technique, &mut look.page(&mut piece.text)));
    } else {
        for &technique in chosen {
            piece.text.extend((!piece.text.is_empty()).then_some(b'\n'));
            teach(technique, &mut look.page(&mut piece.text));
        }
    }
    sink.write(&mut piece)?;
    sink.close()
}

fn list(technique: Technique, page: &mut Page) {
    let premise = if technique.needs_uniqueness() { " (needs a single solution)" } else { "" };
    let (level, value, name) = (technique.level(), technique.value(), technique.name());
    page.say(format_args!("{technique:<23} {level:<8} {value:>4}  {name}{premise}"));
}

fn teach(technique: Technique, page: &mut Page) {
    let Lesson { text, position, step, .. } = Lesson::of(technique);
    page.say(format_args!("{} ({technique}, {})\n\n{text}\n", technique.name(), technique.level()));
    let record = Record::new(position.puzzle().clone());
    page.position(&record, &position, Some(&step));
    page.step(&record, "", &step);
}
