//! Writing files as the command does: whole or not at all, and locked against other runs.

use std::io::Write;
use std::path::PathBuf;

use clewdoku::internal::{StagedFile, StagingError};
use pyo3::exceptions::{PyBlockingIOError, PyOSError};
use pyo3::prelude::*;

use crate::failure::invalid;

/// A claim on an output file, which no other run can have until this one is written or released.
#[pyclass(module = "clewdoku._engine")]
pub(crate) struct Output(Option<StagedFile>, PathBuf);

#[pymethods]
impl Output {
    #[new]
    fn new(path: PathBuf, inputs: Vec<PathBuf>) -> PyResult<Output> {
        let open =
            || StagedFile::open(&path, &inputs).and_then(|mut f| f.start_afresh().map(|_| f));
        Ok(Output(Some(open().map_err(|error| raised(error, &path))?), path))
    }

    fn write(&mut self, content: &[u8]) -> PyResult<()> {
        let Some(file) = self.0.take() else { return Err(invalid("the file is closed")) };
        let written = match file.file().write_all(content) {
            Ok(()) => file.complete(),
            Err(error) => {
                file.discard();
                Err(StagingError::Io(self.1.clone(), error))
            }
        };
        written.map_err(|error| raised(error, &self.1))
    }

    fn release(&mut self) {
        self.0 = None;
    }
}

fn raised(error: StagingError, path: &std::path::Path) -> PyErr {
    match error {
        StagingError::Busy(_) => PyBlockingIOError::new_err(error.to_string()),
        StagingError::IsInput(_) => invalid(error),
        StagingError::Io(_, cause) => {
            let words = cause.to_string().split(" (os error").next().map(str::to_owned);
            PyOSError::new_err((cause.raw_os_error(), words, path.as_os_str().to_owned()))
        }
    }
}
