//! Replies as drawn grids and sentences. Each command has the wording of its own.

use clewdoku::job::{Answer, Finding, Obstructed, Reply, symbols_of};
use clewdoku::{CellSet, Grid, Obstacle, Position, Record, Step};

use super::{Diagram, Page};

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
        page.obstacle(record, self, &record.placed());
        page.paragraph("", format_args!("{verdict}: {}.", self.reason));
    }
}

impl Page<'_> {
    pub(crate) fn givens(&mut self, record: &Record) {
        self.grid(record, record.puzzle().givens(), CellSet::EMPTY);
    }

    /// Draws two solutions, or else the digits in `placed`, with the cells at fault standing out.
    pub(crate) fn obstacle(&mut self, record: &Record, why: &Obstructed, placed: &Grid) {
        let grids = match &why.obstacle {
            Obstacle::Multiple(solutions) => &solutions[..],
            _ => std::slice::from_ref(placed),
        };
        grids.iter().for_each(|grid| self.grid(record, grid, why.obstacle.cells(record)));
    }

    /// Says a step in full, in lines that hang from `lead`.
    pub(crate) fn step(&mut self, record: &Record, lead: &str, step: &Step) {
        let symbols = symbols_of(record);
        let spelled = step.spelled(&symbols);
        match step.pencil() {
            // The paper method has words of its own for what it does.
            Some(_) => self.paragraph(lead, &spelled),
            None => self.paragraph(lead, format_args!("{}: {spelled}", step.technique().name())),
        }
        for line in spelled.eureka().into_iter().chain(spelled.proof()) {
            let depth = line.len() - line.trim_start().len();
            self.paragraph(&" ".repeat(lead.len() + depth), line.trim_start());
        }
    }

    /// Draws a position with its marks, and a step's pattern on it.
    pub(crate) fn position(&mut self, record: &Record, position: &Position, step: Option<&Step>) {
        let is_marked =
            |cell| step.and_then(Step::pencil).is_none_or(|work| work.marked.contains(cell));
        let marks = &|cell| is_marked(cell).then(|| position.candidates(cell));
        self.diagram(&Diagram { record, position, marks, notation: self.notation, step });
    }
}
