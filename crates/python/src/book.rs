//! Books. A design crosses as JSON that has the keys of its file.

use std::num::NonZeroUsize;

use clewdoku::job::Obstructed;
use clewdoku::{BookError, Budget, CoverPicture, Design};
use pyo3::prelude::*;
use serde_json::{Map, Value};

use crate::draw::FontFiles;
use crate::failure::{GaveUpError, invalid, obstructed};
use crate::record::Record;
use crate::watch::{Limits, threads_or_all, watch};

/// Refuses the text of a design's file in the words of the command.
#[pyfunction]
pub(crate) fn check_design(text: &str) -> PyResult<()> {
    text.parse::<Design>().map(drop).map_err(invalid)
}

fn design_of(json: &str) -> PyResult<Design> {
    let fields: Map<String, Value> = serde_json::from_str(json).map_err(invalid)?;
    // One at a time first, since an error does not name its key.
    for (key, value) in &fields {
        let blame = |error| invalid(format!("{}: {error}", key.replace('-', "_")));
        serde_json::from_value::<Design>(Value::from_iter([(key.as_str(), value.clone())]))
            .map_err(blame)?;
    }
    let printer_name = fields.get("printer").and_then(|value| value.as_str()?.parse().ok());
    let mut design: Design = serde_json::from_value(fields.into()).map_err(invalid)?;
    design.printer_name = printer_name;
    Ok(design)
}

#[pyclass(module = "clewdoku._engine")]
pub(crate) struct Book(clewdoku::Book);

#[pymethods]
impl Book {
    #[new]
    fn new(design: &str, fonts: FontFiles, threads: Option<NonZeroUsize>) -> PyResult<Book> {
        let book = clewdoku::Book::new(design_of(design)?).with_fonts(fonts.load()?);
        book.check().map_err(invalid)?;
        Ok(Book(book.with_threads(threads_or_all(threads))))
    }

    /// Refuses a cover that cannot be made with this picture's file, or with none.
    fn prepare_cover(&mut self, picture: Option<&[u8]>) -> PyResult<()> {
        let blame = |error| invalid(format!("cover.picture: {error}"));
        let picture = picture.map(CoverPicture::new).transpose().map_err(blame)?;
        self.0 = picture.into_iter().fold(self.0.clone(), clewdoku::Book::with_cover_picture);
        self.0.check_cover().map_err(invalid)
    }

    fn exclude(&mut self, record: &Record) {
        self.0.exclude(record.0.puzzle());
    }

    fn add(
        &mut self,
        py: Python<'_>,
        record: &Record,
        section: Option<usize>,
        limits: Limits,
    ) -> PyResult<()> {
        let records = std::slice::from_ref(&record.0);
        let added = watch(py, limits, |budget| match section {
            Some(section) => self.under(budget).add_to_section(section, records, |_| {}),
            None => self.under(budget).add(&record.0),
        })?;
        added.map_err(|error| match error {
            BookError::Obstacle(obstacle) => obstructed(Obstructed::new(obstacle, &record.0)),
            BookError::Duplicate { index, .. } => invalid(format!(
                "this puzzle is the same as that of row {index}, up to isomorphism"
            )),
            error => invalid(error),
        })
    }

    /// Adds the puzzles that the design asks for.
    fn generate(&mut self, py: Python<'_>, seed: u64, limits: Limits) -> PyResult<()> {
        let made = watch(py, limits, |budget| self.under(budget).generate(seed, |_| {}))?;
        made.map_err(|error| match error {
            BookError::Obstacle(_) | BookError::Shortfall(..) | BookError::Unmet { .. } => {
                GaveUpError::new_err(error.to_string())
            }
            error => invalid(error),
        })
    }

    fn list(&self) -> String {
        self.0.list()
    }

    /// The number of pages, whether they can be bound, and a sentence that says both.
    fn binding(&self, py: Python<'_>) -> PyResult<(usize, bool, String)> {
        let binding = py.detach(|| self.0.binding()).map_err(invalid)?;
        Ok((binding.pages, binding.can_be_bound(), binding.to_string()))
    }

    fn page_svg(&self, py: Python<'_>, number: usize) -> PyResult<String> {
        py.detach(|| self.0.page_svg(number)).map_err(invalid)
    }

    fn cover_pdf(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        py.detach(|| self.0.cover_pdf()).map_err(invalid)
    }

    fn pdf(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        let write = |budget| self.0.clone().with_budget(budget).pdf();
        watch(py, Limits::default(), write)?.map_err(invalid)
    }
}

impl Book {
    fn under(&mut self, budget: Budget) -> &mut clewdoku::Book {
        let book = std::mem::replace(&mut self.0, clewdoku::Book::new(Design::default()));
        self.0 = book.with_budget(budget);
        &mut self.0
    }
}
