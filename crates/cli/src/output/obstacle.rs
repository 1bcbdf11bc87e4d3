//! An obstacle is an answer too, and the same from every command.

use std::io::Write;

use clewdoku::{Grid, Obstacle, Record};

use super::{Answer, Fields, Page, Status, grid_text};

impl Answer for Obstacle {
    fn status(&self) -> Status {
        match self {
            Obstacle::Multiple(..) => Status::Multiple,
            Obstacle::GaveUp(_) => Status::GaveUp,
            _ => Status::NoSolution,
        }
    }

    fn line(&self, record: &Record, out: &mut Vec<u8>) {
        let _ = write!(out, "{} ({})", self.status().name(), self.reason(record));
    }

    fn fields(&self, record: &Record, fields: &mut Fields) {
        fields.insert("reason".into(), self.reason(record).into());
        match self {
            Obstacle::Mistakes(mistakes) => {
                _ = fields.insert("mistakes".into(), serde_json::json!(mistakes))
            }
            Obstacle::Multiple(solutions) => {
                let texts = solutions.iter().map(|solution| grid_text(record, solution));
                fields.insert("solutions".into(), texts.collect());
            }
            _ => {}
        }
    }

    fn pretty(&self, record: &Record, page: &mut Page) {
        let verdict = match self {
            Obstacle::Mistakes(_) => "The puzzle is fine, but something has gone wrong",
            _ => self.status().verdict(),
        };
        page.obstacle(record, self, &record.placed());
        page.paragraph("", format_args!("{verdict}: {}.", self.reason(record)));
    }
}

impl Page<'_> {
    /// Draws two solutions, or else the digits in `placed`, with the cells at fault standing out.
    pub(crate) fn obstacle(&mut self, record: &Record, obstacle: &Obstacle, placed: &Grid) {
        let grids = match obstacle {
            Obstacle::Multiple(solutions) => &solutions[..],
            _ => std::slice::from_ref(placed),
        };
        grids.iter().for_each(|grid| self.grid(record, grid, obstacle.cells(record)));
    }
}
