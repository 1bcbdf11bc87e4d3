//! A puzzle with all that was read along with it.

use clewdoku::internal::write_rules;
use clewdoku::job::text_of;
use clewdoku::{Grid, Notes, Position, Target, Writer};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::failure::invalid;
use crate::names::parsed;

#[pyclass(frozen, module = "clewdoku._engine")]
pub(crate) struct Record(pub(crate) clewdoku::Record);

#[pymethods]
impl Record {
    #[getter]
    fn givens(&self) -> &[u8] {
        self.0.puzzle().givens().values()
    }

    /// The givens and the entries.
    #[getter]
    fn placed<'py>(&self, py: Python<'py>) -> Bound<'py, PyBytes> {
        PyBytes::new(py, self.0.placed().values())
    }

    /// A set of digits for each cell, in which bit 0 is the digit 1.
    #[getter]
    fn candidates(&self) -> Vec<u32> {
        let sets = candidates_at(&clewdoku::position(&self.0));
        sets.sets().iter().map(|set| set.bits()).collect()
    }

    #[getter]
    fn annotation(&self) -> &str {
        self.0.annotation()
    }

    #[getter]
    fn solution(&self) -> Option<&[u8]> {
        self.0.solution().map(Grid::values)
    }

    /// A JSON object.
    #[getter]
    fn fields(&self) -> Option<String> {
        self.0.fields()
    }

    #[getter]
    fn doubts(&self) -> Vec<String> {
        let shape = self.0.puzzle().geometry().shape();
        let cells = self.0.doubts().unwrap_or_default().iter();
        cells.map(|&cell| shape.coordinates(cell).to_string()).collect()
    }

    #[getter]
    fn warnings(&self) -> &[String] {
        self.0.warnings()
    }

    /// The shortest text that keeps all of it but its annotation.
    #[getter]
    fn text(&self) -> String {
        let is_untouched = self.0.entries().is_none() && self.0.notes().is_none();
        text_of(|out| match is_untouched {
            true => write_puzzle(&self.0, out),
            false => write_json(&self.0, out),
        })
    }

    /// Another grid as a line with its symbols and rules.
    fn spell(&self, values: &[u8]) -> PyResult<String> {
        let grid = self.grid(values)?;
        Ok(text_of(|out| write_grid(&self.0, &grid, out)))
    }

    /// A whole file.
    fn write(&self, target: &str) -> PyResult<Vec<u8>> {
        Ok(Writer::file(parsed(target)?, &self.0).map_err(invalid)?.0)
    }

    /// Its puzzle with these entries, and no notes.
    fn with_entries(&self, values: &[u8]) -> PyResult<Record> {
        self.0.clone().with_progress(&self.grid(values)?, None).map(Record).map_err(invalid)
    }
}

impl Record {
    pub(crate) fn grid(&self, values: &[u8]) -> PyResult<Grid> {
        let size = self.0.puzzle().givens().size();
        let grid = Grid::from_values(values).filter(|grid| grid.size() == size);
        grid.ok_or_else(|| invalid(format!("need a {size}x{size} grid, like the puzzle's")))
    }

    /// A saved game that stands at a position.
    pub(crate) fn at(&self, position: &Position) -> PyResult<Record> {
        let start = self.0.with_puzzle(position.puzzle().clone());
        let game = start.with_progress(position.placed(), Some(candidates_at(position)));
        Ok(Record(game.map_err(invalid)?.with_notes_as(Notes::Complete)))
    }
}

fn candidates_at(position: &Position) -> clewdoku::Candidates {
    let shape = position.puzzle().geometry().shape();
    let mut all = clewdoku::Candidates::all(shape);
    for cell in shape.cells() {
        all[cell] = position.placed().get(cell).map_or(position.candidates(cell), Into::into);
    }
    all
}

/// Appends the shortest line that keeps all of the puzzle, and nothing of a player's work.
pub(crate) fn write_puzzle(record: &clewdoku::Record, out: &mut Vec<u8>) {
    let puzzle = record.puzzle();
    match puzzle.candidates() {
        Some(_) => write_json(&record.with_puzzle(puzzle.clone()), out),
        None => write_grid(record, puzzle.givens(), out),
    }
}

/// Appends a grid as a line, with the record's symbols and rules.
pub(crate) fn write_grid(record: &clewdoku::Record, grid: &Grid, out: &mut Vec<u8>) {
    record.alphabet().write(grid, out);
    write_rules(record, out);
}

fn write_json(record: &clewdoku::Record, out: &mut Vec<u8>) {
    let bare = record.clone().without_annotation().without_doubts();
    Target::Json.write(&bare, out).expect("JSON holds any record");
    out.pop_if(|end| *end == b'\n');
}
