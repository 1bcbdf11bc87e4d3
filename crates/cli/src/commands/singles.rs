//! The JSON of singles. They are nine steps in ten, and a 9x9 grid has only a few thousand, so
//! each thread writes each just once.

use std::cell::RefCell;

use clewdoku::Step;
use clewdoku::internal::single_number;
use serde::ser::{Error, Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};

thread_local! {
    /// By the single's number.
    static WRITTEN: RefCell<Vec<Option<Box<RawValue>>>> = const { RefCell::new(Vec::new()) };
}

/// A step in the usual symbols, for a JSON serializer alone.
pub(super) struct Remembered<'a>(pub(super) &'a Step);

impl Serialize for Remembered<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Remembered(step) = *self;
        let Some(number) = single_number(step) else { return step.serialize(serializer) };
        WRITTEN.with_borrow_mut(|written| {
            written.resize(written.len().max(number + 1), None);
            let json = match &mut written[number] {
                Some(json) => json,
                unwritten => unwritten.insert(to_raw_value(step).map_err(S::Error::custom)?),
            };
            json.serialize(serializer)
        })
    }
}
