//! From text, digits and files to records.

use std::io::{self, Read};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use clewdoku::internal::{is_picture, kept_text, read_some};
use clewdoku::job::{StatedRules, text_of};
use clewdoku::{Geometry, Puzzle, ReadError, ReadOptions};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::digits::plain_grid;
use crate::failure::{invalid, unreadable};
use crate::record::{Record, write_puzzle};
use crate::request::request;

/// What the caller knows about some puzzles that they do not say themselves.
#[pyclass(frozen, module = "clewdoku._engine")]
pub(crate) struct Reading(pub(crate) ReadOptions);

#[pymethods]
impl Reading {
    #[new]
    fn new(rules: &str) -> PyResult<Reading> {
        request::<StatedRules>(rules)?.options().map(Reading).map_err(invalid)
    }

    fn parse(&self, text: &str) -> PyResult<Record> {
        clewdoku::parse_record(text, &self.0).map(Record).map_err(unreadable)
    }

    /// The puzzle in a file's bytes, if they are a picture.
    fn of_picture(&self, py: Python<'_>, file: PyBackedBytes) -> PyResult<Option<Record>> {
        if !is_picture(&file) {
            return Ok(None);
        }
        let mut reader = clewdoku::Reader::new("<picture>", io::Cursor::new(file), &self.0);
        py.detach(|| reader.next()).transpose().map(|read| read.map(Record)).map_err(unreadable)
    }

    /// The puzzle with the digits and zeros in some lists or an array, if they make a grid.
    fn of_digits(&self, source: &Bound<PyAny>) -> PyResult<Option<Record>> {
        let Some(givens) = plain_grid(source) else { return Ok(None) };
        let puzzle = Puzzle::new(self.geometry(givens.size())?, givens).map_err(invalid)?;
        Ok(Some(Record(clewdoku::Record::new(puzzle))))
    }
}

impl Reading {
    /// The geometry of grids that have so many rows.
    pub(crate) fn geometry(&self, rows: usize) -> PyResult<Geometry> {
        self.0.geometry(Some(rows)).map_err(invalid)
    }
}

/// A function that gives up to so many bytes, as a file's `read` does.
struct Source {
    read: Py<PyAny>,
    /// The reader would make an exception into an error of its own, so it is kept here.
    raised: Arc<OnceLock<PyErr>>,
}

impl Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = |py: Python<'_>| -> PyResult<PyBackedBytes> {
            py.check_signals()?;
            Ok(self.read.bind(py).call1((buffer.len(),))?.extract()?)
        };
        match Python::attach(read) {
            Ok(bytes) if bytes.len() <= buffer.len() => (&*bytes).read(buffer),
            Ok(_) => Err(io::Error::other("`read` gave more bytes than it was asked for")),
            Err(raised) => {
                let _ = self.raised.set(raised);
                Err(io::ErrorKind::Other.into())
            }
        }
    }
}

/// Reads a file a few thousand records at a time. None at all mean that it has ended.
#[pyclass(module = "clewdoku._engine")]
pub(crate) struct Reader {
    reader: Mutex<clewdoku::Reader>,
    raised: Arc<OnceLock<PyErr>>,
    /// What the reader has had to assume so far.
    #[pyo3(get)]
    warnings: Vec<String>,
}

/// A line's number, its puzzle, its annotation, the bytes of that if they are not UTF-8, and what
/// is wrong with it.
type Row = (u64, Option<String>, Option<String>, Option<Vec<u8>>, Option<String>);

#[pymethods]
impl Reader {
    #[new]
    fn new(name: &str, read: Py<PyAny>, reading: &Reading) -> Reader {
        let raised = Arc::default();
        let source = Source { read, raised: Arc::clone(&raised) };
        let reader = Mutex::new(clewdoku::Reader::new(name, source, &reading.0));
        Reader { reader, raised, warnings: Vec::new() }
    }

    /// The next records, with an exception in the place of each bad one.
    fn records(&mut self, py: Python<'_>) -> PyResult<Vec<Py<PyAny>>> {
        let object = |result| match result {
            Ok(record) => Ok(Py::new(py, Record(record))?.into_any()),
            Err(error) => Ok(unreadable(error).into_value(py).into_any()),
        };
        self.read_some(py)?.into_iter().map(object).collect()
    }

    /// The next records as rows of a table.
    fn rows(&mut self, py: Python<'_>) -> PyResult<Vec<Row>> {
        let row = |result: Result<clewdoku::Record, ReadError>| match result {
            Ok(record) => {
                let puzzle = text_of(|out| write_puzzle(&record, out));
                let bytes = Some(kept_text(&record)).filter(|bytes| !bytes.is_empty());
                let note = bytes.as_ref().map(|bytes| String::from_utf8_lossy(bytes).into_owned());
                let bytes = bytes.filter(|bytes| str::from_utf8(bytes).is_err());
                (record.line(), Some(puzzle), note, bytes.map(Vec::from), None)
            }
            Err(error) => (error.line(), None, None, None, Some(error.cause().to_owned())),
        };
        Ok(self.read_some(py)?.into_iter().map(row).collect())
    }
}

impl Reader {
    /// A fault of the whole input is raised, once the records before it have been handed over.
    fn read_some(&mut self, py: Python<'_>) -> PyResult<Vec<Result<clewdoku::Record, ReadError>>> {
        let reader = self.reader.get_mut().unwrap_or_else(PoisonError::into_inner);
        let mut results = Vec::new();
        if self.raised.get().is_none() && !read_some(reader, &mut results) {
            self.warnings.extend_from_slice(reader.warnings());
        }
        let is_fatal =
            |last: &mut Result<_, ReadError>| last.as_ref().is_err_and(|e| !e.is_record());
        if let Some(Err(error)) = results.pop_if(is_fatal) {
            self.raised.get_or_init(|| unreadable(error));
        }
        self.warnings.extend(results.iter().flatten().flat_map(|r| r.warnings()).cloned());
        match self.raised.get() {
            Some(raised) if results.is_empty() => Err(raised.clone_ref(py)),
            _ => Ok(results),
        }
    }
}
