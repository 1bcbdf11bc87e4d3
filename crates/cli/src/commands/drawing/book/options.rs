//! The options of `clew book`, and the design that they make.

use std::path::{Path, PathBuf};

use clewdoku::{Design, Labels, Length, Mix, PageSize, Paper, Printer, RuleFamily, Symmetry};

use crate::args::{ReadArgs, one_of};
use crate::commands::drawing::fonts::FontArgs;
use crate::input::parse_file;
use crate::output::ending;

#[derive(clap::Args)]
pub(super) struct DesignArgs {
    /// Files, `-` for standard input, puzzles typed in place, or a design: FILE.toml
    #[arg(value_name = "INPUT")]
    inputs: Vec<PathBuf>,

    /// Generate the puzzles: so many of each grade, as in 1=30,2=30, or of each level, as in easy=40,hard=20
    #[arg(long, value_name = "GRADE=N,...")]
    mix: Option<Mix>,

    /// Give each generated puzzle new rules of this kind; may be repeated
    #[arg(long, value_name = "KIND", value_delimiter = ',', ignore_case = true, value_parser = one_of(RuleFamily::ALL))]
    with: Vec<RuleFamily>,

    /// The symmetry of generated clues [default: rotate-180]
    #[arg(long, ignore_case = true, value_parser = one_of(Symmetry::ALL))]
    symmetry: Option<Symmetry>,

    /// Allow none of the puzzles in FILE, nor their isomorphs; may be repeated
    #[arg(long, value_name = "FILE")]
    exclude: Vec<PathBuf>,

    #[command(flatten)]
    content: ContentArgs,

    #[command(flatten)]
    page: PageArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Content")]
struct ContentArgs {
    /// The title [default: Sudoku]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,

    /// A line under the title
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    subtitle: Option<String>,

    /// The name on the title page
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    author: Option<String>,

    /// Small print for the back of the title page
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    imprint: Option<String>,

    /// The book's language. Its wording is built in for en, and model-translated for de, es, fr, it, nl and pt [default: en]
    #[arg(long, value_name = "TAG")]
    language: Option<String>,

    /// Label and order the puzzles by this scale [default: that of --mix, or else levels]
    #[arg(long, value_name = "SCALE", ignore_case = true, value_parser = one_of(Labels::ALL))]
    labels: Option<Labels>,

    /// Add a page of rules
    #[arg(long)]
    rules: bool,

    /// Add hints for where each puzzle gets hard, and explain the techniques that they name
    #[arg(long)]
    hints: bool,

    /// Print each input line's annotations under its grid
    #[arg(long)]
    keep: bool,

    /// Leave the puzzles of a section in the order given [default: rising difficulty]
    #[arg(long)]
    keep_order: bool,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Pages")]
struct PageArgs {
    /// a4, a5, a6, b5, letter, inches such as 6x9, or a size such as 148x210mm [default: a4]
    #[arg(long, value_name = "SIZE")]
    page: Option<PageSize>,

    /// Puzzles on a page: 1, 2, 4 or 6 [default: up to 4, with room for notes]
    #[arg(long, value_name = "N")]
    per_page: Option<usize>,

    /// Answers on a page: 1, 2, 4, 6, 9 or 12 [default: as many as stay legible]
    #[arg(long, value_name = "N")]
    answers_per_page: Option<usize>,

    /// Make all type black, and at least 16 pt
    #[arg(long)]
    large_print: bool,

    /// The outer margins, such as 0.5in or 12mm [default: to suit the page]
    #[arg(long, value_name = "LENGTH")]
    margin: Option<Length>,

    /// The margin at the spine [default: to suit the number of pages]
    #[arg(long, value_name = "LENGTH")]
    gutter: Option<Length>,

    /// Refuse a page or a length that this printer does not take [default: only report it]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(Printer::ALL), conflicts_with = "no_printer")]
    printer: Option<Printer>,

    /// The paper, whose thickness limits the pages [default: white]
    #[arg(long, ignore_case = true, value_parser = one_of(Paper::ALL))]
    paper: Option<Paper>,

    /// The book is not for a printer, so the rules of print on demand need not hold
    #[arg(long)]
    no_printer: bool,

    #[command(flatten)]
    fonts: FontArgs,
}

impl DesignArgs {
    /// The inputs that are designs.
    pub(super) fn design_files(&self) -> impl Iterator<Item = &PathBuf> {
        self.inputs.iter().filter(|path| is_design(path))
    }

    /// The design in a file, or else the default one, with the options on top.
    pub(super) fn design(&self, read: &ReadArgs) -> anyhow::Result<Design> {
        let (is_random, read) = (read.has_random_regions(), read.fixed_options()?);
        let mut design = match Vec::from_iter(self.design_files())[..] {
            [] => Design::default(),
            [path] => read_design(path)?,
            _ => anyhow::bail!("a book has one design"),
        };
        let sources = &mut design.puzzles;
        sources.files.extend(self.inputs.iter().filter(|path| !is_design(path)).cloned());
        sources.exclude.extend_from_slice(&self.exclude);
        if let Some(mix) = &self.mix {
            (sources.mix, sources.count, sources.grade, sources.level) =
                (mix.clone(), 0, None, None);
        }
        sources.symmetry = self.symmetry.or(sources.symmetry);
        (sources.size, sources.shape) = (read.size.or(sources.size), read.shape.or(sources.shape));
        sources.variants.extend(&read.variants);
        if is_random || read.regions.is_some() {
            (sources.regions, sources.random_regions) = (read.regions, is_random);
        }
        sources.constraints.extend(read.constraints);
        sources.with.extend(self.with.iter().map(RuleFamily::to_string));

        let (content, page) = (&self.content, &self.page);
        replace(&mut design.title, &content.title);
        replace(&mut design.subtitle, &content.subtitle);
        replace(&mut design.author, &content.author);
        replace(&mut design.imprint, &content.imprint);
        replace(&mut design.language, &content.language);
        design.labels = content.labels.or(design.labels);
        design.rules |= content.rules;
        design.hints |= content.hints;
        design.annotations |= content.keep;
        design.keep_order |= content.keep_order;

        replace(&mut design.page, &page.page);
        design.per_page = page.per_page.or(design.per_page);
        design.answers_per_page = page.answers_per_page.or(design.answers_per_page);
        design.large_print |= page.large_print;
        (design.margin, design.gutter) =
            (page.margin.or(design.margin), page.gutter.or(design.gutter));
        design.printer = (design.printer || page.printer.is_some()) && !page.no_printer;
        design.printer_name = page.printer.or(design.printer_name);
        replace(&mut design.paper, &page.paper);
        design.fonts.splice(..0, page.fonts.files.iter().cloned());
        Ok(design)
    }
}

fn is_design(path: &Path) -> bool {
    ending(path) == "toml"
}

/// The files that a design names are beside it.
fn read_design(path: &Path) -> anyhow::Result<Design> {
    let mut design = parse_file(path, str::parse::<Design>)?;
    let sections = design.sections.iter_mut().map(|section| &mut section.puzzles);
    let sources = sections.chain([&mut design.puzzles]);
    let lists = sources.flat_map(|sources| sources.files.iter_mut().chain(&mut sources.exclude));
    for file in lists.chain(&mut design.fonts).chain(&mut design.cover.picture) {
        *file = path.parent().unwrap_or(path).join(&file);
    }
    Ok(design)
}

fn replace<T: Clone>(value: &mut T, option: &Option<T>) {
    if let Some(given) = option {
        value.clone_from(given);
    }
}
