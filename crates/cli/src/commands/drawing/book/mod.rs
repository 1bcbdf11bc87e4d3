//! `clew book`.

mod options;

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use clewdoku::job::Obstructed;
use clewdoku::{
    Book, BookError, CoverPicture, Design, Dropped, ReadOptions, Sources, Target, Wording,
};

use super::failure::{Unwanted, report};
use super::fonts::load_fonts;
use crate::args::{BudgetArgs, ReadArgs, ThreadArgs};
use crate::input::{Inputs, protected, read_file};
use crate::output::{
    Exit, Files, Progress, ending, promises_format, report_note, report_warning, require_text,
    target_named,
};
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

    /// Also write the wrap-around cover to FILE, as PDF; a design's [cover] table styles it
    #[arg(long, value_name = "FILE")]
    cover: Option<PathBuf>,

    /// Write only page N, as SVG
    #[arg(long, value_name = "N")]
    preview: Option<usize>,

    /// Print a design that has all the wording of a language, to check or to translate [default: en]
    #[arg(long, value_name = "LANGUAGE", exclusive = true, num_args = 0..=1, default_missing_value = "en")]
    wording: Option<String>,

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
        if let Some(language) = &self.wording {
            return Files::print(&Wording::template(language)).map(drop);
        }
        let is_misnamed = match ending(&self.output).as_str() {
            "pdf" => self.preview.is_some(),
            "svg" => self.preview.is_none(),
            _ => promises_format(&self.output),
        };
        ensure!(!is_misnamed, "a book is written as .pdf, and a page of it with --preview as .svg");
        let is_pdf = |path: &PathBuf| ending(path) == "pdf" || !promises_format(path);
        ensure!(self.cover.as_ref().is_none_or(is_pdf), "a cover is written as .pdf");
        let design = self.design.design(&self.read)?;
        let lists = design.sources().flat_map(|(_, from)| from.files.iter().chain(&from.exclude));
        lists
            .chain(&design.fonts)
            .chain(&design.cover.picture)
            .for_each(|path| protected::add(path));
        let paths = Vec::from_iter(
            [&self.output].into_iter().chain(&self.list).chain(&self.cover).map(PathBuf::as_path),
        );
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
        let binding = book.binding()?;
        let cover = self.cover.as_ref().map(|_| book.cover_pdf()).transpose()?;
        let contents = [Some(&pages[..]), self.list.as_ref().map(|_| &list[..]), cover.as_deref()];
        if files.write(&Vec::from_iter(contents.into_iter().flatten()))?.is_continue() {
            report_language(&design);
            let is_amiss =
                design.printer_name.is_some() && design.printer && !binding.can_be_bound();
            (if is_amiss { report_warning } else { report_note })(&binding.to_string());
        }
        Ok(())
    }

    fn fill(&self, design: &Design) -> anyhow::Result<Book> {
        let options = self.read.fixed_options()?;
        self.check_use(design, &options)?;
        let mut book = Book::new(design.clone())
            .with_fonts(load_fonts(&design.fonts)?)
            .with_budget(self.budget.budget())
            .with_threads(crate::job::threads(self.threads.count, None));
        book.check().map_err(failure)?;
        if self.cover.is_some() {
            let picture = design.cover.picture.as_deref().map(load_picture).transpose()?;
            book = picture.into_iter().fold(book, Book::with_cover_picture);
            book.check_cover()?;
        }

        // An earlier volume's list carries its own rules.
        for list in design.sources().flat_map(|(_, sources)| sources.exclude.chunks(1)) {
            for record in Inputs::new(list, ReadOptions::default()).records() {
                book.exclude(record?.1.puzzle());
            }
        }
        let total = design.total();
        let reads_standard_input = total == 0 && design.sections.is_empty();
        let mut places = Vec::new();
        for (section, sources) in design.sources() {
            if !sources.files.is_empty() || reads_standard_input {
                let inputs = Inputs::new(&sources.files, with_rules(options.clone(), sources));
                add_all(&mut book, section, inputs, &mut places)?;
            }
        }
        if total > 0 {
            let needs_seed =
                design.sources().any(|(_, from)| from.total() > 0 && from.seed.is_none());
            let seed = self.seed.given().or(design.puzzles.seed);
            let seed = seed.or_else(|| needs_seed.then(|| self.seed.seed())).unwrap_or_default();
            with_progress(total, |progress| book.generate(seed, progress)).map_err(failure)?;
        }
        Ok(book)
    }

    /// Refuses options that would have no effect.
    fn check_use(&self, design: &Design, options: &ReadOptions) -> anyhow::Result<()> {
        let (own, is_generated) = (&design.puzzles, design.total() > 0);
        let is_read = !is_generated || design.sources().any(|(_, from)| !from.files.is_empty());
        let is_unused = own.total() == 0 && own.files.is_empty() && !design.sections.is_empty();
        let mut shared = Sources::default();
        (shared.seed, shared.exclude) = (own.seed, own.exclude.clone());
        ensure!(
            !is_unused || *own == shared,
            "puzzles: sections share only its `seed` and `exclude`; state the rest in each one's `puzzles`"
        );
        let is_seeded = self.seed.given().or(own.seed).is_some();
        ensure!(
            (is_generated || !is_seeded) && (own.total() > 0 || own.symmetry.is_none()),
            "a seed and a symmetry are for the puzzles of --mix"
        );
        ensure!(
            own.total() > 0 || own.with.is_empty() && !own.random_regions,
            "--with and random regions are for the puzzles of --mix"
        );
        ensure!(
            options.alphabet.is_none() || is_read,
            "--alphabet is for the puzzles that are read; those of --mix have 1-9 and then letters"
        );
        Ok(())
    }
}

fn with_rules(mut options: ReadOptions, sources: &Sources) -> ReadOptions {
    (options.size, options.shape) = (sources.size, sources.shape);
    (options.variants, options.regions) = (sources.variants.clone(), sources.regions.clone());
    options.constraints.clone_from(&sources.constraints);
    options
}

/// Says where the book's words come from, if a publisher should know.
fn report_language(design: &Design) {
    let tag = &design.language;
    match Wording::language_for(tag) {
        Some("en") => {}
        Some(language) => report_note(&format!(
            "the built-in wording for {language} is model-translated; `clew book --wording {language}` prints it to check"
        )),
        None if design.wording == Wording::default() => report_warning(&format!(
            "no wording is built in for {tag:?}, so the book is in English; `clew book --wording` prints it to translate"
        )),
        None => {}
    }
}

fn load_picture(path: &Path) -> anyhow::Result<CoverPicture> {
    let picture = CoverPicture::new(&read_file(path, 256).context("cover.picture")?);
    picture.with_context(|| format!("cover.picture: cannot use {}", path.display()))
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

/// Stops at the first record that cannot go in, and names its place. `places` has the input and the
/// line of each that has come so far.
fn add_all(
    book: &mut Book,
    section: Option<usize>,
    inputs: Inputs,
    places: &mut Vec<(String, u64)>,
) -> anyhow::Result<()> {
    let records = inputs.records().take(Book::MOST_PUZZLES + 1);
    let (names, records): (Vec<_>, Vec<_>) = records.collect::<anyhow::Result<_>>()?;
    let before = book.len();
    places
        .extend(names.iter().zip(&records).map(|(name, record)| (name.to_string(), record.line())));
    let added = with_progress(records.len(), |progress| match section {
        Some(section) => book.add_to_section(section, &records, progress),
        None => book.add_all(&records, progress),
    });
    let Err(error) = added else { return Ok(()) };
    let place = |index: usize| format!("{}:{}", places[index].0, places[index].1);
    let cause = match error {
        BookError::Obstacle(obstacle) => {
            Unwanted::of(&Obstructed::new(obstacle, &records[book.len() - before]))
        }
        BookError::Duplicate { index, .. } if places[index].0 != places[book.len()].0 => {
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
        BookError::Obstacle(_) | BookError::Shortfall(..) | BookError::Unmet { .. } => {
            anyhow!(Unwanted(error.to_string()))
        }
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
