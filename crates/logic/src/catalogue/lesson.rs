//! The lesson files, `lessons/ID.md`.
//!
//! A file starts with the text that teaches its technique. Three sections follow, each with a fenced
//! block that has a position a line:
//!
//! | Heading | Positions |
//! |---|---|
//! | `## Example` | One, on which the manual shows the technique's simplest step |
//! | `## Practice` | One or more (two if not classic), where no easier technique has a step |
//! | `## Test cases` | Where it must fire and where it must not: see `tests/logic/positions.rs` |

use crate::Technique;
use crate::techniques::LESSONS;

/// What a lesson file has for users. Positions are lines that any command reads.
#[derive(Clone, Debug)]
pub struct LessonFile {
    /// Paragraphs of plain text.
    pub text: &'static str,
    /// A position in which the technique has a step.
    pub example: &'static str,
    /// Positions in which it is the easiest technique that has one.
    pub practice: Vec<&'static str>,
}

impl LessonFile {
    /// The file of a technique.
    pub fn of(technique: Technique) -> LessonFile {
        let parse = |file: &'static str| {
            let (text, rest) = file.split_once("\n## Example")?;
            let (example, practice) = rest.split_once("\n## Practice")?;
            let (example, practice) = (fenced(example).next()?, fenced(practice).collect());
            Some(LessonFile { text: text.trim(), example, practice })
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
