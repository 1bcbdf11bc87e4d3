//! `clew book`.

mod options;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, anyhow, bail, ensure};
use clewdoku::{Book, BookError, Design, ReadOptions, Sources, Wording};

use super::drawing::{Unwanted, ending, load_fonts, report};
use crate::args::{BudgetArgs, ReadArgs, ThreadArgs};
use crate::input::Inputs;
use crate::output::{Exit, Files, Progress};
use crate::seed::SeedArgs;
use options::DesignArgs;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Write the PDF to FILE
    #[arg(short, long, value_name = "FILE", default_value = "-", hide_default_value = true)]
    output: PathBuf,

    /// Also write the book's puzzles to FILE, for a later --exclude
    #[arg(long, value_name = "FILE")]
    list: Option<PathBuf>,

    /// Write only page N, as SVG
    #[arg(long, value_name = "N")]
    preview: Option<usize>,

    /// Print a design that has all of a book's wording, to start a translation from
    #[arg(long, exclusive = true)]
    wording: bool,

    #[command(flatten)]
    seed: SeedArgs,

    #[command(flatten)]
    threads: ThreadArgs,

    #[command(flatten)]
    budget: BudgetArgs,

    #[command(flatten)]
    design: DesignArgs,

    #[command(flatten)]
    read: ReadArgs,
}

pub(crate) fn run(args: Args) -> anyhow::Result<Exit> {
    Ok(args.make().map_or_else(report, |()| Exit::Success))
}

impl Args {
    fn make(&self) -> anyhow::Result<()> {
        if self.wording {
            let design = format!("version = 1\nlanguage = \"en\"\n\n{}", Wording::ENGLISH);
            return Files::sparing([]).write(&[(Path::new("-"), design.as_bytes())]);
        }
        let kind = if self.preview.is_some() { "svg" } else { "pdf" };
        let is_misnamed = ["pdf", "svg", "png", "html"].contains(&&*ending(&self.output))
            && ending(&self.output) != kind;
        ensure!(!is_misnamed, "a book is written as .pdf, and a page of it with --preview as .svg");
        let design = self.design.design(&self.read.options())?;
        let Sources { files, exclude, .. } = &design.puzzles;
        let read = files.iter().chain(exclude).chain(&design.fonts);
        let results = Files::sparing(read.chain(self.design.design_files()));
        let paths =
            Vec::from_iter([&self.output].into_iter().chain(&self.list).map(PathBuf::as_path));
        results.probe(&paths)?;

        let book = self.fill(&design)?;
        let pages = match self.preview {
            Some(number) => book.page_svg(number)?.into_bytes(),
            None => book.pdf()?,
        };
        let list = book.list();
        results.write(&Vec::from_iter(paths.into_iter().zip([&pages[..], list.as_bytes()])))
    }

    fn fill(&self, design: &Design) -> anyhow::Result<Book> {
        let (sources, is_generated) = (&design.puzzles, design.puzzles.mix.total() > 0);
        let is_wished = self.seed.given().or(sources.seed).is_some() || sources.symmetry.is_some();
        ensure!(is_generated || !is_wished, "a seed and a symmetry are for the puzzles of --mix");
        let mut book = Book::new(design.clone())
            .with_fonts(load_fonts(&design.fonts)?)
            .with_budget(self.budget.budget())
            .with_threads(crate::job::threads(self.threads.count, None));
        let mut options = self.read.options();
        (options.size, options.shape) = (sources.size, sources.shape);
        (options.variants, options.regions) = (sources.variants.clone(), sources.regions.clone());

        // An earlier volume's list carries its own rules.
        for list in sources.exclude.chunks(1) {
            for record in Inputs::new(list, ReadOptions::default()).records() {
                book.exclude(record?.1.puzzle());
            }
        }
        if !sources.files.is_empty() || !is_generated {
            add_all(&mut book, Inputs::new(&sources.files, options))?;
        }
        if is_generated {
            let seed = self.seed.given().or(sources.seed).unwrap_or_else(|| self.seed.seed());
            let mut progress = Progress::up_to(sources.mix.total() as u64);
            let generated = book.generate(seed, |made| progress.advance(1, made as u64));
            progress.eraser()();
            generated.map_err(|error| match error {
                BookError::Render(error) => anyhow!(error),
                BookError::Obstacle(_) | BookError::Shortfall(..) => {
                    anyhow!(Unwanted(error.to_string()))
                }
                _ => anyhow!(error),
            })?;
        }
        Ok(book)
    }
}

/// Stops at the first record that cannot go in, and names its place.
fn add_all(book: &mut Book, inputs: Inputs) -> anyhow::Result<()> {
    let mut names: Vec<Arc<str>> = Vec::new();
    for record in inputs.records() {
        let (name, record) = record?;
        let added = book.add(&record).or_else(|error| match error {
            BookError::Obstacle(obstacle) => bail!(Unwanted::of(&obstacle, &record)),
            BookError::Duplicate { index, line, .. } if names[index] != name => {
                let earlier: &str = &names[index];
                bail!(Unwanted(format!(
                    "this puzzle is the same as {earlier}:{line}, up to isomorphism"
                )))
            }
            BookError::Duplicate { .. } | BookError::Excluded => bail!(Unwanted(error.to_string())),
            _ => bail!(error),
        });
        added.with_context(|| format!("{name}:{}", record.line()))?;
        names.push(name);
    }
    Ok(())
}
