//! `clew judge`.

use std::path::Path;

use anyhow::{Context, ensure};
use clewdoku::job::{Judge, Judged, VerdictCounts};
use clewdoku::{CellSet, Record};

use super::reasoning::ReasoningArgs;
use crate::args::JobArgs;
use crate::input::read_file;
use crate::output::{Exit, Page, Pretty};

#[derive(clap::Args)]
#[command(mut_arg("marks", |arg| arg.hide(true)))]
pub(crate) struct Args {
    /// The claims for every puzzle, such as 'r1c2=5 r3c4<>7', typed or in a file [default: each
    /// record's field `claims`, or else the rest of its line]
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    claims: Option<String>,

    #[command(flatten)]
    job: JobArgs,

    #[command(flatten)]
    reasoning: ReasoningArgs,
}

pub(crate) fn run(Args { claims, job, reasoning }: Args) -> anyhow::Result<Exit> {
    let claims = claims.map(typed_or_read).transpose()?.map(Into::into);
    reasoning.run(Judge { claims, reasoning: reasoning.reasoning() }, &job)
}

fn typed_or_read(argument: String) -> anyhow::Result<String> {
    let path = Path::new(&argument);
    if path.exists() {
        let text = String::from_utf8(read_file(path, 10)?);
        return text.with_context(|| format!("{argument} is not UTF-8"));
    }
    let is_name = path.extension().is_some_and(|it| !it.is_empty())
        && !argument.contains([' ', '=', '<', '{']);
    ensure!(!is_name, "cannot read {argument}: there is no such file");
    Ok(argument)
}

impl Pretty for Judged {
    const IS_FOR_READING: bool = true;

    fn pretty(&self, record: &Record, page: &mut Page) {
        page.grid(record, &record.placed(), CellSet::EMPTY);
        for (number, claim) in (1..).zip(&self.claims) {
            page.say(format_args!("{number:>3}. {}", claim.words()));
        }
        let VerdictCounts { r#true: new, known, .. } = self.counts;
        let (all, placed) = (self.claims.len(), self.placed);
        page.paragraph("", format_args!(
            "Of {all} claims, {new} are true and new, {known} known already, and {} not true. They fill {placed} of {} blanks.",
            all - new - known,
            placed + self.blanks
        ));
    }
}
