//! What the tests share.

use std::io::Cursor;

use clewdoku_core::rules::Model;
use clewdoku_core::{Budget, Grid, Meter};
use clewdoku_formats::{ReadOptions, Reader};
use clewdoku_logic::{Candidate, Checker, Position, Reasoner, Step, Techniques, Uniqueness};

use crate::oracle;

pub(crate) fn meter() -> Meter {
    Meter::start(&Budget::default())
}

/// A position in any format, with its entries and notes.
pub(crate) fn position(text: &str) -> Position {
    let mut records = Reader::new("test", Cursor::new(text.to_owned()), &ReadOptions::default());
    let record = records.next().unwrap().unwrap();
    let (mut position, shape) =
        (Position::new(record.puzzle()), record.puzzle().geometry().shape());
    let notes = record.candidates();
    for index in shape.cells() {
        let cell = shape.coordinates(index);
        for digit in shape.digits() - notes[index] {
            position.remove(Candidate { cell, digit });
        }
        if let Some(digit) = record.entries().and_then(|entries| entries.get(index)) {
            position.place(Candidate { cell, digit });
        }
    }
    position
}

pub(crate) fn uniqueness(position: &Position) -> Uniqueness {
    let puzzle = position.puzzle();
    let bare = clewdoku_core::Puzzle::new(puzzle.geometry().clone(), puzzle.givens().clone());
    match oracle::solutions(&Position::new(&bare.unwrap()), 2).len() {
        1 => Uniqueness::Proven,
        _ => Uniqueness::Unknown,
    }
}

pub(crate) fn reasoner(techniques: Techniques, position: &Position) -> Reasoner {
    // The plain solver can take minutes over a sparse variant, where the answer has no bearing.
    let has_clues = Model::of(position.puzzle().geometry()).kind_beyond_peers().is_some();
    let uniqueness = if has_clues { Uniqueness::Unknown } else { uniqueness(position) };
    Reasoner::new(techniques, position.puzzle().geometry(), uniqueness)
}

/// Holds a step to a solution, and to the checker after a round trip through JSON.
pub(crate) fn assert_sound(step: &Step, solution: &Grid, checker: &Checker) {
    let holds = |Candidate { cell, digit }: &Candidate| {
        solution.values()[cell.row * solution.size() + cell.column] == digit.get()
    };
    let json = serde_json::to_string(step).unwrap();
    assert!(step.placements().iter().all(holds), "places a wrong digit: {json}");
    assert!(!step.eliminations().iter().any(holds), "removes the right digit: {json}");
    assert_eq!(checker.check(&serde_json::from_str(&json).unwrap()), Ok(()), "{json}");
    assert!(step.to_string().ends_with('.') && !step.highlights().cells.is_empty(), "{json}");
}
