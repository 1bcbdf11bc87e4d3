//! The generator, and the setter's tools.

use std::str::FromStr;

use clewdoku::{
    Candidate, Change, Count, Generator, Prospect, Record, Setter, Suggestion, UnknownName, Wish,
};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::board::{Rules, count_json, indices};
use crate::{Failure, Job, Result, budget, text};

/// Unknown fields are refused: a misspelt option would give a puzzle that nobody asked for.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Order {
    seed: String,
    index: Option<u64>,
    #[serde(default)]
    rules: Rules,
    level: Option<String>,
    se: Option<(String, String)>,
    requires: Option<String>,
    clues: Option<(usize, usize)>,
    symmetry: Option<String>,
    pattern: Option<String>,
    generator: Option<u32>,
    budget: Option<u64>,
}

/// A JavaScript number cannot hold every seed, so they come as text.
pub(crate) fn seed(text: &str) -> Result<u64> {
    Ok(text.parse().map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))?)
}

fn named<T: FromStr<Err = UnknownName>>(name: Option<&str>) -> Result<Option<T>> {
    Ok(name.map(str::parse).transpose()?)
}

pub(crate) fn generate(order: &Order) -> Result<String> {
    let mut wish = Wish::default();
    wish.pattern = order.pattern.as_deref().map(str::parse).transpose()?;
    wish.geometry = order.rules.geometry(wish.pattern.map(|pattern| pattern.size()))?;
    if let Some((least, most)) = &order.se {
        wish.se = Some(least.parse()?..=most.parse()?);
    }
    let version = order.generator.map(|number| number.to_string());
    wish.version = named(version.as_deref())?.unwrap_or_default();
    wish.level = named(order.level.as_deref())?;
    wish.requires = order.requires.as_deref().map(str::parse).transpose()?;
    wish.clues = order.clues.map(|(least, most)| least..=most);
    wish.symmetry = named(order.symmetry.as_deref())?.unwrap_or_default();
    let generator = Generator::new(&wish, seed(&order.seed)?)?.with_budget(budget(order.budget));
    text::puzzle(&Record::new(generator.puzzle(order.index.unwrap_or(0))?))
}

fn setter(job: &Job) -> Setter {
    Setter::default().with_budget(job.budget())
}

pub(crate) fn ambiguous(job: &Job) -> Result<Value> {
    Ok(indices(setter(job).ambiguous_cells(job.game.record()?.puzzle())?.iter()))
}

pub(crate) fn minimize(job: &Job, symmetry: Option<&str>) -> Result<String> {
    let record = job.game.record()?;
    let setter = setter(job).with_symmetry(named(symmetry)?.unwrap_or_default());
    let minimal = setter.minimize(record.puzzle(), None);
    text::puzzle(&Record::new(minimal.map_err(|obstacle| Failure::of(&obstacle, &record))?))
}

pub(crate) fn suggest(job: &Job, level: Option<&str>, limit: usize) -> Result<Value> {
    let (record, level) = (job.game.record()?, named(level)?);
    let shape = record.puzzle().geometry().shape();
    let clue = |&Candidate { cell, digit }: &Candidate| {
        let cell = shape.cell(cell.row, cell.column).index();
        json!({ "cell": cell, "digit": digit })
    };
    let to_json = |Suggestion { change, puzzle, prospect, .. }| {
        let (count, level) = match prospect {
            Prospect::Valid(level) => (Count::Exactly(1), Some(level.name())),
            Prospect::Multiple(count) => (count, None),
        };
        let (text, puzzle) = (describe(&change, &record), text::puzzle(&Record::new(puzzle))?);
        Ok(json!({
            "change": change.name(),
            "changed": Value::from_iter(change.clues().iter().map(clue)),
            "text": text,
            "puzzle": puzzle,
            "solutions": count_json(count),
            "level": level,
        }))
    };
    setter(job).suggest(record.puzzle(), level, limit)?.into_iter().map(to_json).collect()
}

fn describe(change: &Change, record: &Record) -> String {
    let symbol = |digit| record.alphabet().symbol(digit);
    let list = |clues: &[Candidate]| {
        let clue = |&Candidate { cell, digit }| format!("{} in {cell}", symbol(digit));
        Vec::from_iter(clues.iter().map(clue)).join(", ")
    };
    match change {
        Change::Add(clues) => format!("add {}", list(clues)),
        Change::Drop(clues) => format!("drop {}", list(clues)),
        Change::Replace(clue) => format!("change {} to {}", clue.cell, symbol(clue.digit)),
        _ => "change the draft".to_owned(),
    }
}
