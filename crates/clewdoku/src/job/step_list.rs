//! Steps as JSON and as piped text, in the symbols of their record.

use std::cell::RefCell;
use std::io::Write;

use clewdoku_logic::single_number;
use serde::ser::{Error, Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};

use crate::{Alphabet, Record, Step, Symbols};

/// What a record calls its digits.
pub fn symbols_of(record: &Record) -> Symbols {
    symbols(record.alphabet())
}

fn symbols(alphabet: Alphabet) -> Symbols {
    Symbols::new(|digit| alphabet.symbol(digit))
}

/// Steps that serialise, for JSON alone, as a list.
pub struct StepList {
    pub steps: Vec<Step>,
    alphabet: Alphabet,
}

impl StepList {
    pub fn new(steps: Vec<Step>, record: &Record) -> StepList {
        StepList { steps, alphabet: record.alphabet() }
    }

    /// The JSON of each step.
    pub fn each_as_json(&self) -> Vec<String> {
        let symbols = symbols(self.alphabet);
        let json = |step: &Step| serde_json::to_string(&step.spelled(&symbols));
        self.steps.iter().map(|step| json(step).expect("every step has a JSON form")).collect()
    }

    /// Appends each step to a piped line, after a tab.
    pub(super) fn append(&self, out: &mut Vec<u8>) {
        let symbols = symbols(self.alphabet);
        for step in &self.steps {
            let spelled = step.spelled(&symbols);
            let _ = write!(out, "\t{}: {spelled}", step.technique());
            for more in spelled.eureka().into_iter().chain(spelled.proof()) {
                let _ = write!(out, " {}", more.trim());
            }
        }
    }

    /// Serialises the first step alone, or null.
    pub(super) fn first<S: Serializer>(list: &Option<StepList>, to: S) -> Result<S::Ok, S::Error> {
        match list.as_ref().and_then(|list| Some((list.steps.first()?, list.alphabet))) {
            Some((step, alphabet)) => step.spelled(&symbols(alphabet)).serialize(to),
            None => to.serialize_none(),
        }
    }
}

impl Serialize for StepList {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let symbols = symbols(self.alphabet);
        match symbols == Symbols::USUAL {
            true => serializer.collect_seq(self.steps.iter().map(Cached)),
            false => serializer.collect_seq(self.steps.iter().map(|step| step.spelled(&symbols))),
        }
    }
}

thread_local! {
    /// The JSON of singles, by their numbers. They are nine steps in ten, and a 9x9 grid has only a
    /// few thousand, so each thread writes each just once.
    static SINGLES: RefCell<Vec<Option<Box<RawValue>>>> = const { RefCell::new(Vec::new()) };
}

/// A step in the usual symbols.
struct Cached<'a>(&'a Step);

impl Serialize for Cached<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Cached(step) = *self;
        let Some(number) = single_number(step) else { return step.serialize(serializer) };
        SINGLES.with_borrow_mut(|written| {
            written.resize(written.len().max(number + 1), None);
            let json = match &mut written[number] {
                Some(json) => json,
                unwritten => unwritten.insert(to_raw_value(step).map_err(S::Error::custom)?),
            };
            json.serialize(serializer)
        })
    }
}
