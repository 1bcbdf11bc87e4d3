//! The options that say which puzzles to generate.

use std::ops::RangeInclusive;
use std::path::Path;

use clewdoku::job::{Generate, parse_range};
use clewdoku::se::Rating;
use clewdoku::{GeneratorVersion, Grade, Level, Pattern, RuleFamily, Symmetry, Technique};

use crate::args::{RulesArgs, one_of};
use crate::commands::reasoning::technique;
use crate::input::read_file;

#[derive(clap::Args)]
#[command(next_help_heading = "The puzzles")]
#[command(mut_arg("size", |arg| arg.help("The number of rows [default: 9]")))]
pub(crate) struct WishArgs {
    /// Give each puzzle new rules of this kind; `cage` alone makes killers; may be repeated
    #[arg(long, value_name = "KIND", value_delimiter = ',', ignore_case = true, value_parser = one_of(RuleFamily::ALL))]
    with: Vec<RuleFamily>,

    /// Just this level
    #[arg(long, ignore_case = true, value_parser = one_of(Level::ALL))]
    level: Option<Level>,

    /// Just this grade, from 1 to 9; newspapers print 1 to 5
    #[arg(long, value_name = "N")]
    grade: Option<Grade>,

    /// A Sudoku Explainer rating in this range, such as 7.0..8.0
    #[arg(long, value_name = "RANGE", value_parser = parse_range::<Rating>)]
    se: Option<RangeInclusive<Rating>>,

    /// A technique that the path uses, because those before it get stuck; `clew techniques` lists them
    #[arg(long, value_name = "TECHNIQUE", value_parser = technique)]
    requires: Option<Technique>,

    /// This many clues, such as 24 or 22..26 [default: few; a classic puzzle is minimal]
    #[arg(long, value_name = "RANGE", value_parser = parse_range::<usize>)]
    clues: Option<RangeInclusive<usize>>,

    /// The symmetry of the clues' pattern, and of new rules
    #[arg(long, default_value_t, ignore_case = true, value_parser = one_of(Symmetry::ALL))]
    symmetry: Symmetry,

    /// Clues in just these cells: `x` for each clue and `.` for each blank, typed or in a file
    #[arg(long, value_name = "MASK", allow_hyphen_values = true, value_parser = pattern)]
    pattern: Option<Pattern>,

    /// Every clue is needed on its own, even with --pattern, --symmetry or --clues
    #[arg(long)]
    minimal: bool,

    #[command(flatten)]
    rules: RulesArgs,

    /// The version of the generator, which fixes what a seed means
    #[arg(long, value_name = "VERSION", default_value_t, value_parser = one_of(GeneratorVersion::ALL))]
    generator: GeneratorVersion,
}

impl WishArgs {
    pub(crate) fn request(&self) -> Generate {
        Generate {
            rules: self.rules.stated(),
            with: self.with.clone(),
            level: self.level,
            grade: self.grade,
            se: self.se.clone(),
            requires: self.requires,
            clues: self.clues.clone(),
            symmetry: Some(self.symmetry),
            pattern: self.pattern,
            minimal: self.minimal,
            generator: Some(self.generator),
        }
    }
}

fn pattern(argument: &str) -> anyhow::Result<Pattern> {
    if !Path::new(argument).is_file() {
        return argument.parse().map_err(|why| anyhow::anyhow!("there is no such file, and {why}"));
    }
    // Clap shows only the outermost cause.
    let bytes = read_file(Path::new(argument), 1).map_err(|why| anyhow::anyhow!("{why:#}"))?;
    let text = String::from_utf8_lossy(&bytes);
    // A mask may use `#` for a clue, so only a line that also has letters is a comment.
    let is_comment = |line: &&str| line.starts_with('#') && line.contains(char::is_alphabetic);
    Ok(Vec::from_iter(text.lines().filter(|line| !is_comment(line))).join("\n").parse()?)
}
