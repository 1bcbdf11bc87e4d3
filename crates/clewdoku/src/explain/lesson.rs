//! A technique, taught on an example.

use clewdoku_logic::{LessonFile, Reasoner};

use crate::{Explainer, Position, ReadOptions, Reader, Step, Technique};

/// What to look for and why it holds, and a position in which it does.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Lesson {
    /// Paragraphs of plain text, in lines of up to 100 characters.
    pub text: &'static str,
    /// The example as a line that any command reads.
    pub example: &'static str,
    /// The example.
    pub position: Position,
    /// The technique's simplest step there.
    pub step: Step,
}

impl Lesson {
    /// The lesson on a technique.
    pub fn of(technique: Technique) -> Lesson {
        let lesson = || {
            let LessonFile { text, example, .. } = LessonFile::of(technique);
            let record =
                Reader::new("", example.as_bytes(), &ReadOptions::default()).next()?.ok()?;
            let position = super::position(&record);
            let explainer = Explainer::default().with_techniques(technique.into());
            let step = explainer.reason(&position, Reasoner::easiest_step).ok()??;
            Some(Lesson { text, example, position, step })
        };
        lesson().expect("a technique has a step in its example")
    }
}
