//! The lesson files, `lessons/ID.md`.
//!
//! A file starts with the text that teaches its technique. Three sections follow, each with a fenced
//! block that has a position a line:
//!
//! | Heading | Positions |
//! |---|---|
//! | `## Example` | One, on which the manual shows the technique's simplest step. If the technique has varieties, one for each, under a line `# Its name`. After ` => `, a conclusion picks another step |
//! | `## Practice` | One or more (two if not classic), where no easier technique has a step |
//! | `## Test cases` | Where it must fire and where it must not: see `tests/logic/positions.rs` |

use clewdoku_core::{GaveUp, Meter};

use crate::techniques::LESSONS;
use crate::{Candidate, Position, Reasoner, Step, Technique};

/// What a lesson file has for users. Positions are lines that any command reads.
#[derive(Clone, Debug)]
pub struct LessonFile {
    /// Paragraphs of plain text.
    pub text: &'static str,
    /// A position in which the technique has a step.
    pub example: &'static str,
    /// An example of each of its forms, if it has several. The first is `example`.
    pub varieties: Vec<VarietyExample>,
    /// Positions in which it is the easiest technique that has one.
    pub practice: Vec<&'static str>,
}

/// A named form of a technique, and a position that has it.
#[derive(Clone, Copy, Debug)]
pub struct VarietyExample {
    /// Such as `Type 1`.
    pub name: &'static str,
    /// A line that any command reads.
    pub position: &'static str,
    /// A conclusion of the step, such as `r1c2=5` or `r3c4<>7`, if that is not the simplest one there.
    pub conclusion: Option<&'static str>,
}

impl VarietyExample {
    fn parse(heading: &'static str, line: &'static str) -> Option<VarietyExample> {
        let mut parts = line.split(" => ");
        let (name, position) = (heading.strip_prefix("# ")?, parts.next()?);
        Some(VarietyExample { name, position, conclusion: parts.next() })
    }

    /// The step that shows it.
    pub fn step(
        &self,
        reasoner: &Reasoner,
        position: &Position,
        meter: &mut Meter,
    ) -> Result<Option<Step>, GaveUp> {
        let Some(wanted) = self.conclusion else { return reasoner.easiest_step(position, meter) };
        let has = |candidates: &[Candidate], sign: &str| {
            candidates.iter().any(|one| format!("{}{sign}{}", one.cell, one.digit) == wanted)
        };
        let mut steps = reasoner.steps(position, meter)?.into_iter();
        Ok(steps.find(|step| has(step.placements(), "=") || has(step.eliminations(), "<>")))
    }
}

impl LessonFile {
    /// The file of a technique.
    pub fn of(technique: Technique) -> LessonFile {
        let parse = |file: &'static str| {
            let (text, rest) = file.split_once("\n## Example")?;
            let (example, practice) = rest.split_once("\n## Practice")?;
            let named = fenced(example).zip(fenced(example).skip(1));
            let varieties = named.filter_map(|(name, line)| VarietyExample::parse(name, line));
            Some(LessonFile {
                text: text.trim(),
                example: fenced(example).find(|line| !line.starts_with('#'))?,
                varieties: varieties.collect(),
                practice: fenced(practice).collect(),
            })
        };
        parse(LESSONS[technique as usize]).expect("a lesson has an example, and then practice")
    }
}

/// The lines of a section's fenced block.
fn fenced(section: &str) -> impl Iterator<Item = &str> {
    let is_inside = |line: &&str| !line.starts_with("```");
    section.lines().skip_while(is_inside).skip(1).take_while(is_inside)
}

/// A lesson file up to its test cases, which would double the lessons' size in every program.
macro_rules! embed_lesson {
    ($id:literal) => {{
        const FILE: &[u8] = include_bytes!(concat!("../../lessons/", $id, ".md"));
        // A copy, since a slice would keep the whole file.
        const KEPT: [u8; $crate::catalogue::start_of_test_cases(FILE)] =
            *FILE.first_chunk().unwrap();
        match str::from_utf8(&KEPT) {
            Ok(text) => text,
            Err(_) => panic!("a lesson must be UTF-8"),
        }
    }};
}
pub(crate) use embed_lesson;

pub(crate) const fn start_of_test_cases(file: &[u8]) -> usize {
    let mut rest = file;
    while !matches!(rest.first_chunk(), Some(b"\n## Test cases")) {
        rest = rest.split_first().expect("a lesson must end with `## Test cases`").1;
    }
    file.len() - rest.len()
}
