//! `clew book`.

mod options;

use std::path::PathBuf;

use anyhow::{anyhow, ensure};
use clewdoku::job::Obstructed;
use clewdoku::{Book, BookError, Design, Dropped, ReadOptions, Sources, Target, Wording};

use super::failure::{Unwanted, report};
use super::fonts::load_fonts;
use crate::args::{BudgetArgs, ReadArgs, ThreadArgs};
use crate::input::{Inputs, protected};
use crate::output::{Exit, Files, Progress, ending, promises_format, require_text, target_named};
use crate::seed::SeedArgs;
use options::DesignArgs;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Write the PDF to FILE [default: standard output]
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
            let design = format!("version = 1\nlanguage = \"en\"\n\n{}", Wording::template());
            return Files::print(&design).map(drop);
        }
        let is_misnamed = match ending(&self.output).as_str() {
            "pdf" => self.preview.is_some(),
            "svg" => self.preview.is_none(),
            _ => promises_format(&self.output),
        };
        ensure!(!is_misnamed, "a book is written as .pdf, and a page of it with --preview as .svg");
        let design = self.design.design(&self.read)?;
        let Sources { files, exclude, .. } = &design.puzzles;
        let read = files.iter().chain(exclude).chain(&design.fonts);
        read.for_each(|path| protected::add(path));
        let paths =
            Vec::from_iter([&self.output].into_iter().chain(&self.list).map(PathBuf::as_path));
        let files = Files::claim(&paths)?;
        self.list.as_deref().map_or(Ok(()), require_text)?;

        let book = self.fill(&design)?;
        let pages = match self.preview {
            Some(number) => book.page_svg(number)?.into_bytes(),
            None => book.pdf()?,
        };
        let list = match self.list.as_deref().and_then(target_named) {
            Some(target) => list_as(target, &book)?,
            None => book.list().into_bytes(),
        };
        files.write(&[&pages, &list]).map(drop)
    }

    fn fill(&self, design: &Design) -> anyhow::Result<Book> {
        let (sources, is_generated) = (&design.puzzles, design.puzzles.mix.total() > 0);
        let is_wished = self.seed.given().or(sources.seed).is_some() || sources.symmetry.is_some();
        ensure!(is_generated || !is_wished, "a seed and a symmetry are for the puzzles of --mix");
        ensure!(
            is_generated || sources.with.is_empty() && !sources.random_regions,
            "--with and random regions are for the puzzles of --mix"
        );
        let mut options = self.read.fixed_options()?;
        ensure!(
            options.alphabet.is_none() || !is_generated || !sources.files.is_empty(),
            "--alphabet is for the puzzles that are read; those of --mix have 1-9 and then letters"
        );
        let mut book = Book::new(design.clone())
            .with_fonts(load_fonts(&design.fonts)?)
            .with_budget(self.budget.budget())
            .with_threads(crate::job::threads(self.threads.count, None));
        (options.size, options.shape) = (sources.size, sources.shape);
        (options.variants, options.regions) = (sources.variants.clone(), sources.regions.clone());
        options.constraints.clone_from(&sources.constraints);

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
            with_progress(sources.mix.total(), |progress| book.generate(seed, progress))
                .map_err(failure)?;
        }
        Ok(book)
    }
}

/// The book's list in another format. One that would lose a puzzle's rules or marks is refused.
fn list_as(target: Target, book: &Book) -> anyhow::Result<Vec<u8>> {
    let mut list = Vec::from(target.prologue());
    for line in book.list().lines() {
        let dropped =
            target.write(&clewdoku::parse_record(line, &ReadOptions::default())?, &mut list)?;
        let is_same = !dropped.contains(Dropped::RULES) && !dropped.contains(Dropped::CANDIDATES);
        ensure!(is_same, "{target} cannot hold {dropped}; give --list another name");
        list.extend(target.separator().bytes());
    }
    list.extend(target.epilogue().bytes());
    Ok(list)
}

/// Stops at the first record that cannot go in, and names its place.
fn add_all(book: &mut Book, inputs: Inputs) -> anyhow::Result<()> {
    let records = inputs.records().take(Book::MOST_PUZZLES + 1);
    let (names, records): (Vec<_>, Vec<_>) = records.collect::<anyhow::Result<_>>()?;
    let Err(error) = with_progress(records.len(), |progress| book.add_all(&records, progress))
    else {
        return Ok(());
    };
    let place = |index: usize| format!("{}:{}", names[index], records[index].line());
    let cause = match error {
        BookError::Obstacle(obstacle) => {
            Unwanted::of(&Obstructed::new(obstacle, &records[book.len()]))
        }
        BookError::Duplicate { index, .. } if names[index] != names[book.len()] => {
            Unwanted(format!("this puzzle is the same as {}, up to isomorphism", place(index)))
        }
        BookError::Duplicate { .. } | BookError::Excluded => Unwanted(error.to_string()),
        _ => return Err(failure(error)),
    };
    Err(anyhow!(cause).context(place(book.len())))
}

/// The error as [`report`] knows it.
fn failure(error: BookError) -> anyhow::Error {
    match error {
        BookError::Render(error) => anyhow!(error),
        BookError::Obstacle(_) | BookError::Shortfall(..) => anyhow!(Unwanted(error.to_string())),
        _ => anyhow!(error),
    }
}

/// Shows a bar while `work` tells how many of its puzzles are done.
fn with_progress<T>(total: usize, work: impl FnOnce(&mut (dyn FnMut(usize) + Send)) -> T) -> T {
    let (mut progress, mut before) = (Progress::up_to(Some(total as u64)), 0);
    work(&mut |done| {
        progress.advance((done - std::mem::replace(&mut before, done)) as u64, done as u64);
    })
}
