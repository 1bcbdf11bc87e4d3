//! An entry of the catalogue of techniques.

use serde::Serialize;

use super::wire;
use crate::{Lesson, Level, Step, Technique};

#[derive(Serialize)]
pub struct TechniqueEntry {
    pub id: Technique,
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    #[serde(serialize_with = "wire::shown")]
    pub level: Level,
    pub value: u32,
    /// Whether it assumes a single solution.
    pub uniqueness: bool,
    #[serde(flatten)]
    example: Option<Example>,
}

#[derive(Serialize)]
struct Example {
    lesson: &'static str,
    example: &'static str,
    step: Step,
}

impl TechniqueEntry {
    pub fn of(id: Technique, with_example: bool) -> TechniqueEntry {
        let example = |lesson: Lesson| Example {
            lesson: lesson.text,
            example: lesson.example,
            step: lesson.step,
        };
        TechniqueEntry {
            id,
            name: id.name(),
            aliases: id.aliases(),
            level: id.level(),
            value: id.value(),
            uniqueness: id.needs_uniqueness(),
            example: with_example.then(|| example(Lesson::of(id))),
        }
    }
}
