//! What `rate` and `analyze` share: a line that starts with its puzzle, and says either what was
//! found or why nothing was.

use clewdoku::internal::write_rules;
use clewdoku::{CellSet, Grid, Obstacle, Record};

use crate::output::{Answer, Fields, Page, Status, grid_text};

pub(crate) struct Judged<'a, A> {
    pub(crate) finding: Result<A, Obstacle>,
    pub(crate) solution: Option<&'a Grid>,
}

impl<A: Answer> Answer for Judged<'_, A> {
    fn status(&self) -> Status {
        self.finding.as_ref().map_or_else(Obstacle::status, A::status)
    }

    fn line(&self, record: &Record, out: &mut Vec<u8>) {
        record.alphabet().write(record.puzzle().givens(), out);
        out.push(b' ');
        match &self.finding {
            Ok(finding) => finding.line(record, out),
            Err(obstacle) => out.extend(obstacle.status().name().bytes()),
        }
        write_rules(record, out);
    }

    fn fields(&self, record: &Record, fields: &mut Fields) {
        match &self.finding {
            Ok(finding) => {
                fields.extend(
                    self.solution.map(|grid| ("solution".into(), grid_text(record, grid).into())),
                );
                finding.fields(record, fields);
            }
            Err(obstacle) => obstacle.fields(record, fields),
        }
    }

    fn pretty(&self, record: &Record, page: &mut Page) {
        match &self.finding {
            Ok(finding) => {
                page.grid(record, record.puzzle().givens(), CellSet::EMPTY);
                finding.pretty(record, page);
            }
            Err(obstacle) => obstacle.pretty(record, page),
        }
    }
}
