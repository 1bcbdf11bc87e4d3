//! New puzzles: to order, from a draft, or with other looks.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use clewdoku::internal::numbered;
use clewdoku::{Count, Fingerprint, Prospect, Puzzle, PuzzleSet, Setter, Shortfall, Wish};
use numpy::PyArray1;
use pyo3::prelude::*;

use crate::batch::{Answers, Columns};
use crate::failure::{gave_up, invalid, obstructed};
use crate::names::parsed;
use crate::read::Reading;
use crate::record::Record;
use crate::watch::{Limits, threads_or_all, watch};

/// A wish, but for its geometry, as the items of a dictionary.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Wanted {
    level: Option<String>,
    se: Option<(String, String)>,
    requires: Option<String>,
    clues: Option<(usize, usize)>,
    symmetry: String,
    pattern: Option<String>,
    generator: Option<u64>,
}

#[pyclass(frozen, module = "clewdoku._engine")]
pub(crate) struct Generator {
    generator: clewdoku::Generator,
    #[pyo3(get)]
    reading: Py<Reading>,
    /// The rows of its grids.
    #[pyo3(get)]
    size: usize,
    /// The number of its `GeneratorVersion`.
    #[pyo3(get)]
    version: u32,
}

#[pymethods]
impl Generator {
    #[new]
    fn new(wanted: Wanted, reading: Py<Reading>, seed: u64) -> PyResult<Generator> {
        let mut wish = Wish::default();
        wish.pattern = wanted.pattern.as_deref().map(parsed).transpose()?;
        wish.geometry = reading.get().geometry(wish.pattern.map(|pattern| pattern.size()))?;
        wish.level = wanted.level.as_deref().map(parsed).transpose()?;
        wish.requires = wanted.requires.as_deref().map(parsed).transpose()?;
        wish.clues = wanted.clues.map(|(low, high)| low..=high);
        wish.symmetry = parsed(&wanted.symmetry)?;
        if let Some((low, high)) = wanted.se {
            wish.se = Some(parsed(&low)?..=parsed(&high)?);
        }
        if let Some(number) = wanted.generator {
            wish.version = parsed(&number.to_string())?;
        }
        Ok(Generator {
            generator: clewdoku::Generator::new(&wish, seed).map_err(invalid)?,
            reading,
            size: wish.geometry.shape().size(),
            version: wish.version.number(),
        })
    }

    /// The digits of the first `count` puzzles whose fingerprints are not `excluded`, and why there
    /// are fewer, if there are.
    fn take<'py>(
        &self,
        py: Python<'py>,
        count: u64,
        excluded: &[u8],
        threads: Option<NonZeroUsize>,
        limits: Limits,
    ) -> PyResult<(Bound<'py, PyArray1<u8>>, Option<String>)> {
        let mut digits = Vec::new();
        let ending = watch(py, limits, |budget| {
            let excluded = excluded.as_chunks().0.iter().copied().map(Fingerprint::from_bytes);
            let cancel = budget.cancel.clone().unwrap_or_default();
            let generator = self.generator.clone().with_budget(budget);
            let keep = |puzzles: Vec<Puzzle>| {
                puzzles.iter().for_each(|puzzle| digits.extend(puzzle.givens().values()));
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
        Ok((PyArray1::from_vec(py, digits), ending.err().as_ref().map(Shortfall::to_string)))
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

fn setter(kept: Option<&str>) -> PyResult<Setter> {
    Ok(kept.map(parsed).transpose()?.into_iter().fold(Setter::default(), Setter::with_symmetry))
}

#[pyfunction]
pub(crate) fn minimize(
    py: Python<'_>,
    record: &Record,
    seed: Option<u64>,
    symmetry: Option<&str>,
    limits: Limits,
) -> PyResult<Record> {
    let (setter, record) = (setter(symmetry)?, &record.0);
    let minimal =
        watch(py, limits, |budget| setter.with_budget(budget).minimize(record.puzzle(), seed))?;
    Ok(Record(record.with_puzzle(minimal.map_err(|obstacle| obstructed(&obstacle, record))?)))
}

/// A change and its clues, the changed draft, and its count, whether that is exact, and its level.
type Suggestion = (&'static str, Vec<(String, u8)>, Record, (u64, bool, Option<&'static str>));

#[pyfunction]
pub(crate) fn suggest(
    py: Python<'_>,
    record: &Record,
    level: Option<&str>,
    limit: usize,
    symmetry: Option<&str>,
    limits: Limits,
) -> PyResult<Vec<Suggestion>> {
    let (setter, level) = (setter(symmetry)?, level.map(parsed).transpose()?);
    let work = |budget| setter.with_budget(budget).suggest(record.0.puzzle(), level, limit);
    let suggestions = watch(py, limits, work)?.map_err(gave_up)?.into_iter().map(|suggestion| {
        let draft = Record(record.0.with_puzzle(suggestion.puzzle));
        let name = suggestion.change.name();
        let clues = suggestion
            .change
            .clues()
            .iter()
            .map(|clue| (clue.cell.to_string(), clue.digit.get()))
            .collect();
        let prospect = match suggestion.prospect {
            Prospect::Valid(level) => (1, true, Some(level.name())),
            Prospect::Multiple(Count::Exactly(count)) => (count, true, None),
            Prospect::Multiple(Count::AtLeast(count)) => (count, false, None),
        };
        (name, clues, draft, prospect)
    });
    Ok(suggestions.collect())
}

#[pyfunction]
pub(crate) fn near(
    py: Python<'_>,
    record: &Record,
    remove: usize,
    add: usize,
    limit: usize,
    limits: Limits,
) -> PyResult<Vec<Record>> {
    let mut found = Vec::new();
    let keep = |puzzle| {
        found.push(Record(record.0.with_puzzle(puzzle)));
        if found.len() < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let work =
        |budget| Setter::default().with_budget(budget).near(record.0.puzzle(), remove, add, keep);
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
