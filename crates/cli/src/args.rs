//! The options that several commands share.

use std::fmt::Display;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clewdoku::job::{Search, StatedRegions, StatedRules};
use clewdoku::{Alphabet, Budget, Engine, Format, ReadOptions, Shape, Target, Variant, VectorPath};

use crate::output::target_named;

// What to read, and how to write the results.
#[derive(clap::Args)]
pub(crate) struct JobArgs {
    /// Files, `-` for standard input, or puzzles and links typed in place [default: standard input]
    #[arg(value_name = "INPUT")]
    pub(crate) inputs: Vec<PathBuf>,

    #[command(flatten)]
    pub(crate) threads: ThreadArgs,

    #[command(flatten)]
    pub(crate) read: ReadArgs,

    #[command(flatten)]
    pub(crate) output: OutputArgs,
}

// The options of a command whose work on a puzzle is always short. It accepts and ignores --budget
// and --timeout, so that a script can pass them to every command.
#[derive(clap::Args)]
#[command(mut_arg("budget", |arg| arg.hide(true)), mut_arg("timeout", |arg| arg.hide(true)))]
pub(crate) struct QuickArgs {
    #[command(flatten)]
    _bounds: BudgetArgs,

    #[command(flatten)]
    pub(crate) job: JobArgs,
}

#[derive(Clone, Copy, clap::Args)]
pub(crate) struct ThreadArgs {
    /// The number of threads [default: one for each core]
    #[arg(id = "threads", short = 'j', long, value_name = "N", value_parser = clap::value_parser!(u16).range(..=1024))]
    pub(crate) count: Option<u16>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Reading")]
pub(crate) struct ReadArgs {
    /// Read this format [default: detected from the content]
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = one_of(Format::ALL))]
    from: Option<Format>,

    #[command(flatten)]
    rules: RulesArgs,

    /// The symbols of a grid above 9x9 [default: detected from the content]
    #[arg(long, ignore_case = true, value_parser = one_of(Alphabet::ALL))]
    alphabet: Option<Alphabet>,
}

#[derive(clap::Args)]
pub(crate) struct RulesArgs {
    /// The number of rows [default: detected from the content]
    #[arg(long, value_name = "N", value_parser = size)]
    size: Option<usize>,

    /// A box's rows and columns, such as 3x2 [default: as square as can be, and wide]
    #[arg(long = "box", value_name = "RxC")]
    shape: Option<Shape>,

    /// Add a rule; may be repeated
    #[arg(long, value_delimiter = ',', ignore_case = true, value_parser = one_of(Variant::ALL))]
    variant: Vec<Variant>,

    /// Make a jigsaw: one region symbol for each cell, or `random` for new puzzles
    #[arg(long, value_name = "MAP")]
    regions: Option<StatedRegions>,

    /// Add rules as they follow #rules=, such as cage:10:r1c1-r1c2; may be repeated
    #[arg(long, value_name = "TEXT")]
    rule: Vec<String>,
}

#[derive(Default, clap::Args)]
#[command(next_help_heading = "Writing")]
pub(crate) struct OutputArgs {
    /// Write to FILE, by way of FILE.partial. An ending such as .json or .csv chooses the format
    #[arg(short, long, value_name = "FILE")]
    pub(crate) output: Option<PathBuf>,

    /// Write a JSON object on each line
    #[arg(long, group = "look")]
    pub(crate) json: bool,

    /// Fill a template with the JSON fields, as in '{puzzle},{solution}'
    #[arg(long, group = "look", value_name = "TEMPLATE", allow_hyphen_values = true)]
    pub(crate) format: Option<String>,

    /// Draw grids and write sentences, as for one puzzle on a terminal
    #[arg(long, group = "look")]
    pub(crate) pretty: bool,

    /// Write one line for each puzzle, as in a pipe
    #[arg(long, group = "look")]
    pub(crate) plain: bool,

    /// Append each input line's annotations
    #[arg(long)]
    pub(crate) keep: bool,
}

// The engine, and the bounds on its work.
#[derive(clap::Args)]
#[command(next_help_heading = "Searching")]
pub(crate) struct SolverArgs {
    /// The algorithm
    #[arg(long, default_value_t, ignore_case = true, value_parser = one_of(Engine::ALL))]
    engine: Engine,

    #[command(flatten)]
    pub(crate) effort: EffortArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Searching")]
pub(crate) struct EffortArgs {
    #[command(flatten)]
    pub(crate) bounds: BudgetArgs,

    /// Force vector instructions: avx512, avx2, sse2, neon, portable or portable512
    #[arg(long, value_name = "NAME", env = "CLEW_VECTOR", hide_env_values = true)]
    pub(crate) vector: Option<VectorPath>,
}

#[derive(clap::Args)]
pub(crate) struct BudgetArgs {
    /// Give a puzzle up after N units of counted work
    #[arg(long, value_name = "N")]
    pub(crate) budget: Option<u64>,

    /// Give a puzzle up after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub(crate) timeout: Option<Duration>,
}

impl OutputArgs {
    /// The format that the file's name asks for, unless an option chooses the look.
    pub(crate) fn target(&self) -> Option<Target> {
        let has_look = self.json || self.pretty || self.plain || self.format.is_some();
        self.output.as_deref().filter(|_| !has_look).and_then(target_named)
    }

    pub(crate) fn is_json(&self) -> bool {
        self.json || self.target() == Some(Target::Json)
    }

    pub(crate) fn is_table(&self) -> bool {
        self.target() == Some(Target::Csv)
    }

    /// Whether answers are written as their fields, not in the command's own words.
    pub(crate) fn uses_fields(&self) -> bool {
        self.is_json() || self.is_table() || self.format.is_some()
    }

    /// Whether a template names this field.
    pub(crate) fn asks_for(&self, field: &str) -> bool {
        self.format.is_some() && self.shows(field)
    }

    /// Whether a field may be written: always, unless a template leaves it out.
    pub(crate) fn shows(&self, field: &str) -> bool {
        self.format.as_ref().is_none_or(|template| template.contains(&format!("{{{field}")))
    }
}

impl ReadArgs {
    pub(crate) fn options(&self) -> anyhow::Result<ReadOptions> {
        self.with_format(self.rules.stated().options()?)
    }

    /// For a command that also makes puzzles, and so takes random regions.
    pub(crate) fn fixed_options(&self) -> anyhow::Result<ReadOptions> {
        self.with_format(self.rules.stated().fixed_options()?)
    }

    pub(crate) fn has_random_regions(&self) -> bool {
        self.rules.stated().has_random_regions()
    }

    fn with_format(&self, mut options: ReadOptions) -> anyhow::Result<ReadOptions> {
        // Only a jigsaw may have a size that has no boxes.
        let is_jigsaw = options.regions.is_some() || self.has_random_regions();
        options.size.filter(|_| !is_jigsaw).map(Shape::of_size).transpose()?;
        (options.format, options.alphabet) = (self.from, self.alphabet.or(options.alphabet));
        Ok(options)
    }
}

impl RulesArgs {
    pub(crate) fn stated(&self) -> StatedRules {
        let (variants, regions) = (self.variant.clone(), self.regions.clone());
        StatedRules {
            size: self.size,
            shape: self.shape,
            variants,
            regions,
            text: Some(self.rule.join(",")),
        }
    }
}

impl SolverArgs {
    pub(crate) fn search(&self) -> Search {
        Search { engine: self.engine, vector: self.effort.vector }
    }

    pub(crate) fn budget(&self) -> Budget {
        self.effort.bounds.budget()
    }
}

impl BudgetArgs {
    pub(crate) fn budget(&self) -> Budget {
        let mut budget = Budget::default();
        (budget.work, budget.time) = (self.budget, self.timeout);
        budget
    }
}

/// Parses one of some named values, and lists them in the help.
pub(crate) fn one_of<T>(values: &[T]) -> impl TypedValueParser<Value = T> + use<T>
where
    T: Copy + Display + Send + Sync + 'static,
{
    let values = values.to_vec();
    PossibleValuesParser::new(values.iter().map(T::to_string)).try_map(move |name| {
        values
            .iter()
            .copied()
            .find(|value| value.to_string().eq_ignore_ascii_case(&name))
            .ok_or("unknown")
    })
}

/// A value as it is typed.
pub(crate) fn name_of(value: impl clap::ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

fn size(text: &str) -> anyhow::Result<usize> {
    Ok(Shape::of_jigsaw(text.parse()?)?.size())
}

fn seconds(text: &str) -> anyhow::Result<Duration> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?)
}
