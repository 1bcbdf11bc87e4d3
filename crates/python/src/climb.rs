//! A climb, one round at a time.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use clewdoku::job::{Ascent, Climb, Obstructed};
use pyo3::prelude::*;

use crate::failure::{gave_up, obstructed};
use crate::record::Record;
use crate::request::{json, request};
use crate::watch::{Limits, threads_or_all, watch};

#[pyclass(module = "clewdoku._engine")]
pub(crate) struct Climber {
    climber: clewdoku::Climber,
    seeds: Vec<clewdoku::Record>,
    limits: Limits,
}

#[pymethods]
impl Climber {
    /// Rates the seeds, and raises for the first that has no rating.
    #[new]
    fn new(
        py: Python<'_>,
        job: &str,
        seeds: Vec<PyRef<'_, Record>>,
        threads: Option<NonZeroUsize>,
        limits: Limits,
    ) -> PyResult<Climber> {
        let mut climber = request::<Climb>(job)?.climber().with_threads(threads_or_all(threads));
        let seeds = Vec::from_iter(seeds.iter().map(|seed| seed.0.clone()));
        let puzzles = Vec::from_iter(seeds.iter().map(|seed| seed.puzzle().clone()));
        let refused = watch(py, limits, |budget| {
            climber.set_budget(budget);
            climber.add_seeds(&puzzles)
        })?;
        match refused.into_iter().next() {
            Some((index, obstacle)) => Err(obstructed(Obstructed::new(obstacle, &seeds[index]))),
            None => Ok(Climber { climber, seeds, limits }),
        }
    }

    /// What the next round shows, each with its JSON and its seed's number. `None` if no puzzle is left.
    fn round(&mut self, py: Python<'_>) -> PyResult<Option<Vec<(Record, String, usize)>>> {
        let (Climber { climber, seeds, limits }, mut shown) = (self, Vec::new());
        if !climber.has_more() {
            return Ok(None);
        }
        let ended = watch(py, *limits, |budget| {
            climber.set_budget(budget);
            climber.round(|found| {
                let seed = found.seed;
                let Ascent(listed) = Ascent::new(found, &seeds[seed]);
                shown.push((Record(listed.record), json(&listed.details), seed));
                ControlFlow::Continue(())
            })
        })?;
        ended.map(|()| Some(shown)).map_err(gave_up)
    }
}
