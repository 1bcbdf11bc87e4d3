//! How hard one puzzle is.

use clewdoku::se::{Options, Ratings};
use clewdoku::{Count, Obstacle, Puzzle, Rater};
use pyo3::prelude::*;
use serde_json::json;

use crate::failure::obstructed;
use crate::record::Record;
use crate::watch::{Limits, watch};

fn measure<T: Send>(
    py: Python<'_>,
    record: &Record,
    limits: Limits,
    work: impl FnOnce(&Rater, &Puzzle) -> Result<T, Obstacle> + Send,
) -> PyResult<T> {
    let work = |budget| work(&Rater::default().with_budget(budget), record.0.puzzle());
    watch(py, limits, work)?.map_err(|obstacle| obstructed(&obstacle, &record.0))
}

/// The fields of `clew rate --json`.
#[pyfunction]
pub(crate) fn rate(py: Python<'_>, record: &Record, limits: Limits) -> PyResult<String> {
    let difficulty = measure(py, record, limits, Rater::rate)?;
    let fields = json!({
        "level": difficulty.level.name(),
        "score": difficulty.score,
        "effort": difficulty.effort,
        "hardest": difficulty.hardest(),
        "techniques": difficulty.techniques,
    });
    Ok(fields.to_string())
}

#[pyfunction]
pub(crate) fn rate_se(py: Python<'_>, record: &Record, limits: Limits) -> PyResult<[f64; 3]> {
    measure(py, record, limits, se_numbers)
}

/// ER, EP and ED.
pub(crate) fn se_numbers(rater: &Rater, puzzle: &Puzzle) -> Result<[f64; 3], Obstacle> {
    let Ratings { er, ep, ed, .. } = rater.rate_se(puzzle, &Options::default())?;
    Ok([er, ep, ed].map(|rating| rating.map_or(f64::NAN, f64::from)))
}

/// The fields of `clew analyze --json`.
#[pyfunction]
pub(crate) fn analyze(py: Python<'_>, record: &Record, limits: Limits) -> PyResult<String> {
    let analysis = measure(py, record, limits, Rater::analyze)?;
    let number = |(Count::Exactly(size) | Count::AtLeast(size))| size;
    let fields = json!({
        "clues": analysis.clues,
        "minimal": analysis.is_minimal,
        "symmetry": analysis.symmetry.name(),
        "backdoor": number(analysis.backdoor),
        "backdoor_exact": matches!(analysis.backdoor, Count::Exactly(_)),
        "depth": number(analysis.depth),
        "depth_exact": matches!(analysis.depth, Count::Exactly(_)),
        "automorphisms": analysis.automorphisms,
    });
    Ok(fields.to_string())
}
