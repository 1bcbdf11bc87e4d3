//! The JSON of singles. They are nine steps in ten, and a 9x9 grid has only a few thousand, so
//! each thread writes each just once.

use std::cell::RefCell;

use clewdoku::{Candidate, Level, Step};
use serde::ser::{Error, Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};

const SIZE: usize = 9;

type Written = Vec<(Step, Box<RawValue>)>;

thread_local! {
    /// By row, column and digit.
    static WRITTEN: RefCell<Vec<Written>> = RefCell::new(vec![Vec::new(); SIZE.pow(3)]);
}

/// A step in the usual symbols, for a JSON serializer alone.
pub(super) struct Remembered<'a>(pub(super) &'a Step);

impl Serialize for Remembered<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Remembered(step) = *self;
        let Some(place) = place_of(step) else { return step.serialize(serializer) };
        WRITTEN.with_borrow_mut(|written| {
            let alike = &mut written[place];
            if let Some((_, json)) = alike.iter().find(|(other, _)| other == step) {
                return json.serialize(serializer);
            }
            let json = to_raw_value(step).map_err(S::Error::custom)?;
            let result = json.serialize(serializer);
            alike.push((step.clone(), json));
            result
        })
    }
}

fn place_of(step: &Step) -> Option<usize> {
    let &[Candidate { cell, digit }] = step.placements() else { return None };
    let is_single = step.technique().level() == Level::Easy && step.pencil().is_none();
    (is_single && cell.row.max(cell.column).max(digit.index()) < SIZE)
        .then(|| (cell.row * SIZE + cell.column) * SIZE + digit.index())
}
