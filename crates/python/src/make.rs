//! New puzzles: to order, from a draft, or with other looks.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use clewdoku::internal::numbered;
use clewdoku::job::{Generate, Minimize, Near, Suggest};
use clewdoku::{Fingerprint, Puzzle, PuzzleSet, Shortfall};
use numpy::PyArray1;
use pyo3::prelude::*;

use crate::batch::{Answers, Columns};
use crate::failure::{gave_up, invalid, obstructed};
use crate::read::Reading;
use crate::record::Record;
use crate::request::{json, request, run};
use crate::watch::{Limits, threads_or_all, watch};

/// New puzzles' digits, their records if each has rules of its own, and why they are too few, if they are.
type Taken<'py> = (Bound<'py, PyArray1<u8>>, Vec<Record>, Option<String>);

#[pyclass(frozen, module = "clewdoku._engine")]
pub(crate) struct Generator {
    generator: clewdoku::Generator,
    #[pyo3(get)]
    reading: Py<Reading>,
    /// The rows of its grids.
    #[pyo3(get)]
    size: usize,
    /// Whether each puzzle has rules of its own.
    #[pyo3(get)]
    draws_rules: bool,
    /// The number of its `GeneratorVersion`.
    #[pyo3(get)]
    version: u32,
}

#[pymethods]
impl Generator {
    #[new]
    fn new(py: Python<'_>, job: &str, seed: u64) -> PyResult<Generator> {
        let job: Generate = request(job)?;
        let wish = job.wish().map_err(invalid)?;
        let reading = Py::new(py, Reading(job.rules.fixed_options().map_err(invalid)?))?;
        Ok(Generator {
            generator: clewdoku::Generator::new(&wish, seed).map_err(invalid)?,
            reading,
            size: wish.geometry.shape().size(),
            draws_rules: wish.draws_rules(),
            version: wish.version.number(),
        })
    }

    /// The first `count` puzzles whose fingerprints are not `excluded`.
    fn take<'py>(
        &self,
        py: Python<'py>,
        count: u64,
        excluded: &[u8],
        threads: Option<NonZeroUsize>,
        limits: Limits,
    ) -> PyResult<Taken<'py>> {
        let (mut digits, mut records) = (Vec::new(), Vec::new());
        let ending = watch(py, limits, |budget| {
            let excluded = excluded.as_chunks().0.iter().copied().map(Fingerprint::from_bytes);
            let cancel = budget.cancel.clone().unwrap_or_default();
            let generator = self.generator.clone().with_budget(budget);
            let keep = |puzzles: Vec<Puzzle>| {
                puzzles.iter().for_each(|puzzle| digits.extend(puzzle.givens().values()));
                if self.draws_rules {
                    records.extend(puzzles.into_iter().map(clewdoku::Record::new).map(Record));
                }
                if cancel.is_cancelled() {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            };
            generator.excluding(PuzzleSet::from_iter(excluded)).stream(
                count,
                threads_or_all(threads),
                keep,
            )
        })?;
        Ok((
            PyArray1::from_vec(py, digits),
            records,
            ending.err().as_ref().map(Shortfall::to_string),
        ))
    }

    /// The puzzles with the numbers from `start` up to `stop` as lines, repeats included.
    fn numbered<'py>(
        &self,
        py: Python<'py>,
        start: u64,
        stop: u64,
        limits: Limits,
    ) -> PyResult<Columns<'py>> {
        let answers = watch(py, limits, |budget| {
            let (generator, mut answers) =
                (self.generator.clone().with_budget(budget), Answers::default());
            numbered(&generator, start..stop).for_each(|made| answers.add_made(made));
            answers
        })?;
        Ok(answers.into_columns(py))
    }
}

#[pyfunction]
pub(crate) fn minimize(
    py: Python<'_>,
    record: &Record,
    job: &str,
    limits: Limits,
) -> PyResult<Record> {
    let reply = run(py, &request::<Minimize>(job)?, record, limits)?;
    Ok(Record(reply.into_result().map_err(obstructed)?.record().clone()))
}

/// Each suggestion as JSON, with its changed draft.
#[pyfunction]
pub(crate) fn suggest(
    py: Python<'_>,
    record: &Record,
    job: &str,
    limits: Limits,
) -> PyResult<Vec<(String, Record)>> {
    let job: Suggest = request(job)?;
    let changes = watch(py, limits, |budget| job.changes(&record.0, &budget))?.map_err(gave_up)?;
    Ok(changes.into_iter().map(|one| (json(&one), Record(one.puzzle))).collect())
}

#[pyfunction]
pub(crate) fn near(
    py: Python<'_>,
    record: &Record,
    job: &str,
    limits: Limits,
) -> PyResult<Vec<Record>> {
    let (job, mut found) = (request::<Near>(job)?, Vec::new());
    let work = |budget| {
        job.each(&record.0, &budget, |reply| {
            found.push(Record(reply.record().clone()));
            ControlFlow::Continue(())
        })
    };
    watch(py, limits, work)?.map_err(gave_up)?;
    Ok(found)
}

#[pyfunction]
pub(crate) fn canonical(record: &Record) -> Record {
    Record(clewdoku::canonical_record(&record.0))
}

#[pyfunction]
pub(crate) fn fingerprint(record: &Record) -> String {
    Fingerprint::of(record.0.puzzle()).to_string()
}

#[pyfunction]
pub(crate) fn shuffle(record: &Record, seed: u64) -> Record {
    Record(clewdoku::shuffle_record(&record.0, seed, 0))
}
