//! A technique, taught on an example.

use clewdoku_logic::{LessonFile, VarietyExample};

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
    /// The technique's simplest step there, or that of a variety.
    pub step: Step,
}

/// One of the forms that a technique takes, such as a type of unique rectangle.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Variety {
    /// What it is called in a heading: `Type 1`.
    pub name: &'static str,
    /// The technique's lesson, with an example of this form.
    pub lesson: Lesson,
}

impl Lesson {
    /// The lesson on a technique.
    pub fn of(technique: Technique) -> Lesson {
        let LessonFile { text, example: position, .. } = LessonFile::of(technique);
        Lesson::new(technique, text, VarietyExample { name: "", position, conclusion: None })
    }

    /// The forms of a technique, if it has several. The first has the example of [`Lesson::of`].
    pub fn varieties(technique: Technique) -> Vec<Variety> {
        let LessonFile { text, varieties, .. } = LessonFile::of(technique);
        let variety = |example: VarietyExample| Variety {
            name: example.name,
            lesson: Lesson::new(technique, text, example),
        };
        varieties.into_iter().map(variety).collect()
    }

    fn new(technique: Technique, text: &'static str, variety: VarietyExample) -> Lesson {
        let lesson = || {
            let example = variety.position;
            let record =
                Reader::new("", example.as_bytes(), &ReadOptions::default()).next()?.ok()?;
            let position = super::position(&record);
            let explainer = Explainer::default().with_techniques(technique.into());
            let step = explainer
                .reason(&position, |reasoner, position, meter| {
                    variety.step(reasoner, position, meter)
                })
                .ok()??;
            Some(Lesson { text, example, position, step })
        };
        lesson().expect("a technique has a step in each of its examples")
    }
}
