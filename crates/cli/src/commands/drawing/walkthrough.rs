//! `clew explain -o FILE`, when the file is a PDF or a web page.

use std::path::Path;

use anyhow::{bail, ensure};
use clewdoku::job::{Job, Reply};
use clewdoku::{PageSize, Walkthrough};

use super::failure::Unwanted;
use super::fonts::FontArgs;
use super::series::Series;
use crate::args::{JobArgs, OutputArgs};
use crate::commands::reasoning::{PathArgs, ReasoningArgs};
use crate::output::{Exit, ending};

#[derive(clap::Args)]
#[command(next_help_heading = "An illustrated solution, with -o FILE.pdf or -o FILE.html")]
pub(crate) struct WalkthroughArgs {
    /// Its title
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,

    /// a4, a5, letter, inches such as 6x9, or a size such as 148x210mm [default: a4]
    #[arg(long, value_name = "SIZE")]
    page: Option<PageSize>,

    #[command(flatten)]
    fonts: FontArgs,
}

/// The file to write.
#[derive(Clone, Copy)]
pub(crate) enum Medium<'a> {
    Pdf(&'a Path),
    Html(&'a Path),
}

impl WalkthroughArgs {
    /// `None` if the output is text.
    pub(crate) fn medium<'a>(&self, args: &'a OutputArgs) -> anyhow::Result<Option<Medium<'a>>> {
        let medium = args.output.as_deref().and_then(|path| match ending(path).as_str() {
            "pdf" => Some(Medium::Pdf(path)),
            "html" | "htm" => Some(Medium::Html(path)),
            _ => None,
        });
        let is_for_pdf = self.page.is_some() || !self.fonts.files.is_empty();
        let has_look = args.json || args.pretty || args.plain || args.format.is_some();
        ensure!(
            !is_for_pdf || matches!(medium, Some(Medium::Pdf(_))),
            "--page and --font need -o FILE.pdf"
        );
        ensure!(
            self.title.is_none() || medium.is_some(),
            "--title needs -o FILE.pdf or -o FILE.html"
        );
        ensure!(
            !has_look || medium.is_none(),
            "a .pdf or .html file is illustrated; for text, name another"
        );
        Ok(medium)
    }

    pub(crate) fn run(
        &self,
        medium: Medium,
        job: &JobArgs,
        path: &PathArgs,
        reasoning: &ReasoningArgs,
    ) -> anyhow::Result<Exit> {
        let (Medium::Pdf(output) | Medium::Html(output)) = medium;
        let (explain, budget) = (reasoning.explain(path), reasoning.budget.budget());
        let series = Series {
            inputs: &job.inputs,
            read: &job.read,
            fonts: &self.fonts,
            output,
            is_text: false,
            start: (1, None),
            budget: budget.clone(),
        };
        series.run(|record, _, fonts| {
            let record = &reasoning.interpret(record);
            let explained = explain.run(record, &budget);
            if let (Some(why), []) = (&explained.obstructed, &explained.path.steps[..]) {
                bail!(Unwanted::of(why));
            }
            let start = clewdoku::position(record);
            let annotation =
                Some(record.annotation()).filter(|text| job.output.keep && !text.is_empty());
            let walkthrough = Walkthrough::new(&start, &explained.path.steps)
                .with_marks(explain.marks)
                .with_alphabet(record.alphabet())
                .with_ending(&explained.ending());
            let title = self.title.as_deref().or(annotation);
            let walkthrough = title.into_iter().fold(walkthrough, Walkthrough::with_title);
            let bytes = match medium {
                Medium::Pdf(_) => walkthrough.pdf(self.page.unwrap_or_default(), fonts)?,
                Medium::Html(_) => walkthrough.html().into_bytes(),
            };
            Ok((bytes, Exit::unless(explained.is_wanted())))
        })
    }
}
