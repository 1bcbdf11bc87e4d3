//! Replies as drawn grids and sentences. Each command has the wording of its own.

use clewdoku::job::{Answer, Finding, Obstructed, Reply};
use clewdoku::{Grid, Obstacle, Record};

use super::Page;

pub(crate) trait Pretty: Reply {
    /// Whether it is too long for one line on a terminal, however many puzzles there are.
    const IS_FOR_READING: bool = false;

    fn pretty(&self, record: &Record, page: &mut Page);
}

impl<T: Pretty + Finding> Pretty for Answer<T> {
    const IS_FOR_READING: bool = T::IS_FOR_READING;

    fn pretty(&self, record: &Record, page: &mut Page) {
        match self {
            Answer::Found(found) => found.pretty(record, page),
            Answer::Obstructed(why) => why.pretty(record, page),
        }
    }
}

impl Pretty for Obstructed {
    fn pretty(&self, record: &Record, page: &mut Page) {
        let verdict = match self.obstacle {
            Obstacle::Mistakes(_) => "The puzzle is fine, but something has gone wrong",
            _ => self.status().verdict(),
        };
        draw_obstacle(&self.obstacle, record, &record.placed(), page);
        page.paragraph("", format_args!("{verdict}: {}.", self.reason));
    }
}

/// Draws two solutions, or else the digits in `placed`, with the cells at fault standing out.
pub(crate) fn draw_obstacle(obstacle: &Obstacle, record: &Record, placed: &Grid, page: &mut Page) {
    let grids = match obstacle {
        Obstacle::Multiple(solutions) => &solutions[..],
        _ => std::slice::from_ref(placed),
    };
    grids.iter().for_each(|grid| page.grid(record, grid, obstacle.cells(record)));
}
