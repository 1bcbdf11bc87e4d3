//! Dated series, and the labels of their pictures.

use clewdoku::job::Generate;
use clewdoku::{Daily, DailyPuzzle, Issue, Label, LabelFields, Week};
use pyo3::prelude::*;

use crate::draw::Picture;
use crate::failure::invalid;
use crate::names::parsed;
use crate::record::Record;
use crate::request::request;
use crate::watch::{Limits, watch};

/// A date, its grade and its puzzle.
type Day = (String, u8, Record);
/// The day, the one before, and their picture.
type Printed = (Day, Option<Day>, Picture);

fn day(DailyPuzzle { date, grade, puzzle, .. }: DailyPuzzle) -> Day {
    (date.to_string(), grade.number(), Record(clewdoku::Record::new(puzzle)))
}

/// The issues from one date to another, and why they end early, if they do.
#[pyfunction]
pub(crate) fn daily(
    py: Python<'_>,
    job: &str,
    week: Option<&str>,
    seed: u64,
    dates: (String, String),
    limits: Limits,
) -> PyResult<(Vec<Printed>, Option<String>)> {
    let wish = request::<Generate>(job)?.wish().map_err(invalid)?;
    let week = week.map(parsed).transpose()?.or(wish.grade.map(Week::of_grade));
    let daily = Daily::new(&wish, week.unwrap_or_default(), seed).map_err(invalid)?;
    let (first, last, mut made) = (parsed(&dates.0)?, parsed(&dates.1)?, Vec::new());
    let ending = watch(py, limits, |budget| {
        let daily = daily.clone().with_budget(budget);
        let mut issues = daily.issues(first, last);
        issues.try_for_each(|issue| issue.map(|issue| made.push(issue)))
    })?;
    let printed = |issue: Issue| {
        let picture = Picture(issue.picture());
        (day(issue.today), issue.previous.map(day), picture)
    };
    Ok((made.into_iter().map(printed).collect(), ending.err().map(|why| why.to_string())))
}

#[pyfunction]
pub(crate) fn label(
    py: Python<'_>,
    record: &Record,
    template: &str,
    place: (u64, Option<String>),
    is_file_name: bool,
    limits: Limits,
) -> PyResult<String> {
    let (label, date) = (parsed::<Label>(template)?, place.1.as_deref().map(parsed).transpose()?);
    let fill = |budget| {
        let rater = clewdoku::Rater::default().with_budget(budget);
        let fields = LabelFields::new(&record.0).with_number(place.0).with_rater(rater);
        let fields = date.into_iter().fold(fields, LabelFields::with_date);
        if is_file_name { label.file_name(&fields) } else { label.text(&fields) }
    };
    watch(py, limits, fill)?.map_err(invalid)
}
