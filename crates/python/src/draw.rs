//! Pictures and walkthroughs.

use clewdoku::{Fonts, PrintStyle, Step, Walkthrough};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::explain::decode;
use crate::failure::invalid;
use crate::names::parsed;
use crate::record::Record;

/// The name and the content of each font's file.
#[derive(FromPyObject)]
pub(crate) struct FontFiles(Vec<(String, PyBackedBytes)>);

impl FontFiles {
    pub(crate) fn load(&self) -> PyResult<Fonts> {
        self.0.iter().try_fold(Fonts::default(), |fonts, (name, content)| {
            fonts.with(&content[..]).map_err(|error| invalid(format!("{name}: {error}")))
        })
    }
}

#[pyclass(frozen, module = "clewdoku._engine")]
pub(crate) struct Picture(pub(crate) clewdoku::Picture);

#[pymethods]
impl Picture {
    #[staticmethod]
    fn game(record: &Record) -> Picture {
        Picture(clewdoku::Picture::record(&record.0))
    }

    #[staticmethod]
    fn solution(record: &Record, values: &[u8]) -> PyResult<Picture> {
        let picture = clewdoku::Picture::solution(record.0.puzzle(), &record.grid(values)?);
        Ok(Picture(picture.with_alphabet(record.0.alphabet())))
    }

    #[staticmethod]
    fn step(before: &Record, step: &str) -> PyResult<Picture> {
        let picture = clewdoku::Picture::step(&clewdoku::position(&before.0), &decode(step)?);
        Ok(Picture(picture.with_alphabet(before.0.alphabet())))
    }

    fn styled(
        &self,
        title: Option<&str>,
        caption: Option<&str>,
        marks: Option<&str>,
    ) -> PyResult<Picture> {
        let marks = marks.map(parsed).transpose()?;
        let picture = marks.into_iter().fold(self.0.clone(), clewdoku::Picture::with_marks);
        let picture = title.into_iter().fold(picture, clewdoku::Picture::with_title);
        Ok(Picture(caption.into_iter().fold(picture, clewdoku::Picture::with_caption)))
    }

    fn for_print(
        &self,
        width: Option<&str>,
        lines: Option<(String, String)>,
        dpi: Option<u32>,
        is_black: bool,
    ) -> PyResult<Picture> {
        let mut print = PrintStyle::default();
        if let Some(width) = width {
            print = print.with_width(parsed(width)?).map_err(invalid)?;
        }
        if let Some((thin, thick)) = lines {
            print = print.with_lines(parsed(&thin)?, parsed(&thick)?).map_err(invalid)?;
        }
        if let Some(dpi) = dpi {
            print = print.with_dpi(dpi).map_err(invalid)?;
        }
        Ok(Picture(self.0.clone().for_print(if is_black { print.in_black() } else { print })))
    }

    fn with_inset(&self, inset: &Picture) -> Picture {
        Picture(self.0.clone().with_inset(inset.0.clone()))
    }

    fn svg(&self) -> String {
        self.0.svg()
    }

    fn png(&self, py: Python<'_>, width: Option<u32>, fonts: FontFiles) -> PyResult<Vec<u8>> {
        let fonts = fonts.load()?;
        py.detach(|| self.0.png(width, &fonts)).map_err(invalid)
    }

    fn pdf(&self, py: Python<'_>, fonts: FontFiles) -> PyResult<Vec<u8>> {
        let fonts = fonts.load()?;
        py.detach(|| self.0.pdf(&fonts)).map_err(invalid)
    }
}

/// A PDF file with pages of that size, or else a web page.
#[pyfunction]
pub(crate) fn walkthrough(
    py: Python<'_>,
    record: &Record,
    steps: Vec<String>,
    title: Option<&str>,
    page: Option<&str>,
    fonts: FontFiles,
) -> PyResult<Vec<u8>> {
    let steps = steps.iter().map(|step| decode(step)).collect::<PyResult<Vec<Step>>>()?;
    let (start, fonts) = (clewdoku::position(&record.0), fonts.load()?);
    let walkthrough = Walkthrough::new(&start, &steps).with_alphabet(record.0.alphabet());
    let walkthrough = title.into_iter().fold(walkthrough, Walkthrough::with_title);
    match page.map(parsed).transpose()? {
        Some(page) => py.detach(|| walkthrough.pdf(page, &fonts)).map_err(invalid),
        None => Ok(py.detach(|| walkthrough.html()).into_bytes()),
    }
}
