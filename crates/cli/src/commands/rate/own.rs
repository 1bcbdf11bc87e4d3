//! The answers on our own scales.

use std::io::Write;

use clewdoku::{Difficulty, Level, Record, Technique};
use serde_json::json;

use super::Rated;
use super::summary::Bar;
use crate::output::{Answer, Fields, Page, Status};

impl Answer for Level {
    fn status(&self) -> Status {
        Status::Valid
    }

    fn line(&self, _: &Record, out: &mut Vec<u8>) {
        out.extend(self.name().bytes());
    }

    fn fields(&self, _: &Record, fields: &mut Fields) {
        fields.insert("level".into(), self.name().into());
    }

    fn pretty(&self, _: &Record, page: &mut Page) {
        page.say(format_args!("Level: {self}."));
    }
}

impl Rated for Level {
    fn bar(&self) -> Bar {
        Bar::Level(*self)
    }
}

impl Answer for Difficulty {
    fn status(&self) -> Status {
        Status::Valid
    }

    fn line(&self, _: &Record, out: &mut Vec<u8>) {
        let _ = write!(
            out,
            "{} {} {}",
            self.level,
            self.score,
            self.hardest().map_or("-", Technique::id)
        );
    }

    fn fields(&self, record: &Record, fields: &mut Fields) {
        self.level.fields(record, fields);
        fields.insert("score".into(), self.score.into());
        fields.insert("effort".into(), self.effort.into());
        fields.insert("hardest".into(), json!(self.hardest()));
        fields.insert("techniques".into(), json!(self.techniques));
    }

    fn pretty(&self, _: &Record, page: &mut Page) {
        let Difficulty { level, score, effort, .. } = self;
        page.say(format_args!("Level: {level}. Score: {score}."));
        page.say(format_args!("Effort: about {effort:.1} times as long as a typical easy puzzle."));
        for (technique, count) in &self.techniques {
            page.say(format_args!("{count:>5} {technique}"));
        }
    }
}

impl Rated for Difficulty {
    fn bar(&self) -> Bar {
        self.level.bar()
    }
}
