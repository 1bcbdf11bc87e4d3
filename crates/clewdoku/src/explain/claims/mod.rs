//! Reading a list of placements and eliminations, as people and models write them.
//!
//! Words between the claims are passed over, but nothing that looks like a claim is: what cannot be
//! read keeps its place in the list, as an error.

mod embedded;
mod json;
mod text;

use serde_json::Value;

use crate::{Alphabet, Candidate, Claim, Coordinates, Digit, Record};

/// A few characters can stand for hundreds of claims. A 25x25 grid has 15,625 candidates.
const MOST_CLAIMS: usize = 100_000;

/// Text that looks like a claim, but is none that the grid can have.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is no placement or elimination on this grid")]
pub struct UnreadableClaim(String);

impl UnreadableClaim {
    /// The text, cut short if it is long.
    pub fn text(&self) -> &str {
        &self.0
    }
}

/// The claims in some text or JSON, in order, in the size and the symbols of a record.
///
/// Text has them as `r1c2=5`, `r3c4<>7`, `r12c3!=45`, `-7r3c4`, `place 5 in r1c2` and the like. JSON has
/// lists of such text, of objects such as `{"kind":"placement","cell":"r1c2","digit":5}`, or of steps
/// with `placements` and `eliminations`.
pub fn read_claims(text: &str, record: &Record) -> Vec<Result<Claim, UnreadableClaim>> {
    let mut list = ClaimList::new(record);
    list.read(text);
    list.claims
}

/// The same for JSON that is parsed already.
pub(crate) fn claims_in_json(json: &Value, record: &Record) -> Vec<Result<Claim, UnreadableClaim>> {
    let mut list = ClaimList::new(record);
    match json {
        Value::String(text) => list.read(text),
        json => list.read_json(json),
    }
    list.claims
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Placement,
    Elimination,
}

impl Kind {
    fn of(self, candidate: Candidate) -> Claim {
        match self {
            Kind::Placement => Claim::Placement(candidate),
            Kind::Elimination => Claim::Elimination(candidate),
        }
    }
}

struct ClaimList {
    size: usize,
    alphabet: Alphabet,
    claims: Vec<Result<Claim, UnreadableClaim>>,
}

impl ClaimList {
    fn new(record: &Record) -> ClaimList {
        let size = record.puzzle().givens().size();
        ClaimList { size, alphabet: record.alphabet(), claims: Vec::new() }
    }

    /// Models often put their JSON in a code fence.
    fn read(&mut self, text: &str) {
        let text = text.trim_start_matches('\u{feff}').trim();
        let unfenced = text.trim_matches('`').trim_start_matches("json").trim_start();
        let values = serde_json::Deserializer::from_str(unfenced).into_iter::<Value>();
        match unfenced.starts_with(['[', '{']).then(|| values.collect::<Result<Vec<_>, _>>()) {
            Some(Ok(values)) => values.iter().for_each(|json| self.read_json(json)),
            _ => self.read_mixed(text),
        }
    }

    /// Reads text that may have JSON in it.
    fn read_mixed(&mut self, mut text: &str) {
        while let Some((before, json, after)) = embedded::split(text) {
            self.read_text(before);
            match serde_json::from_str(&json) {
                Ok(json) => self.read_json(&json),
                Err(_) => self.add_unreadable(&json),
            }
            text = after;
        }
        self.read_text(text);
    }

    fn add(&mut self, kind: Kind, cells: &[Coordinates], digits: &[Digit]) {
        let mut all = cells
            .iter()
            .flat_map(|&cell| digits.iter().map(move |&digit| Candidate { cell, digit }));
        all.all(|candidate| self.push(Ok(kind.of(candidate))));
    }

    fn add_unreadable(&mut self, text: &str) {
        self.push(Err(UnreadableClaim(format!("{:.60}", text.trim()))));
    }

    /// Says whether there was room.
    fn push(&mut self, claim: Result<Claim, UnreadableClaim>) -> bool {
        let has_room = self.claims.len() < MOST_CLAIMS;
        if has_room {
            self.claims.push(claim);
        } else if self.claims.len() == MOST_CLAIMS {
            self.claims.push(Err(UnreadableClaim(format!("all after the first {MOST_CLAIMS}"))));
        }
        has_room
    }

    /// The index of the row, column or digit that has this number.
    fn index(&self, number: u64) -> Option<usize> {
        usize::try_from(number).ok()?.checked_sub(1).filter(|&index| index < self.size)
    }
}
