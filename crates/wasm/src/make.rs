//! The generator, and the setter's tools.

use clewdoku::job::{Generate, Minimize, Suggest, SuggestedChange};
use clewdoku::{Candidate, Generator, Record, Setter};
use serde::Deserialize;

use crate::{Call, Failure, Result, budget, json, text};

/// Which puzzle of a wish to make.
#[derive(Deserialize)]
pub(crate) struct Order {
    seed: String,
    index: Option<u64>,
    budget: Option<u64>,
}

/// A JavaScript number cannot hold every seed, so they come as text.
pub(crate) fn seed(text: &str) -> Result<u64> {
    Ok(text.parse().map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))?)
}

pub(crate) fn generate(order: &Order, job: &Generate) -> Result<String> {
    let generator =
        Generator::new(&job.wish()?, seed(&order.seed)?)?.with_budget(budget(order.budget));
    text::puzzle(&Record::new(generator.puzzle(order.index.unwrap_or(0))?))
}

pub(crate) fn ambiguous(call: &Call) -> Result<Vec<json::Cell>> {
    let setter = Setter::default().with_budget(budget(call.budget));
    Ok(json::cells(setter.ambiguous_cells(call.game.record()?.puzzle())?.iter()))
}

pub(crate) fn minimize(call: &Call, job: &Minimize) -> Result<String> {
    let minimal = call.run(job)?.1.into_result().map_err(Failure::from)?;
    text::puzzle(&Record::new(minimal.record().puzzle().clone()))
}

pub(crate) fn suggest(call: &Call, job: &Suggest) -> Result<Vec<json::Suggestion>> {
    let record = call.game.record()?;
    let suggestion = |one: SuggestedChange| {
        Ok(json::Suggestion {
            change: one.change,
            changed: json::Candidate::all(&one.changed, record.puzzle().geometry().shape()),
            text: describe(&one),
            solutions: one.solutions().into(),
            level: one.level.map(Into::into),
            puzzle: text::puzzle(&Record::new(one.puzzle.into_puzzle()))?,
        })
    };
    job.changes(&record, &budget(call.budget))?.into_iter().map(suggestion).collect()
}

/// As in `add 5 in r1c2`, `change r1c2 to 5` or `drop the 9 cage at r1c1`.
fn describe(one @ SuggestedChange { change, changed, puzzle, .. }: &SuggestedChange) -> String {
    let clue =
        |&Candidate { cell, digit }: &Candidate| match (*change, puzzle.alphabet().symbol(digit)) {
            ("change", symbol) => format!("{cell} to {symbol}"),
            (_, symbol) => format!("{symbol} in {cell}"),
        };
    let clues = Vec::from_iter(changed.iter().map(clue)).join(", ");
    format!("{change} {}", one.rule_phrases().unwrap_or(clues))
}
