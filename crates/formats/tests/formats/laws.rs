//! What must hold for any input at all. The property tests and the fuzz targets share these.

use std::io::{self, Cursor, Read};

use clewdoku_core::{Candidates, DigitSet};
use clewdoku_formats::{Dropped, ReadError, ReadOptions, Reader, Record, Target, printable};
use serde_json::Value;

pub(crate) type Results = Vec<Result<Record, ReadError>>;

/// A source that gives at most so many bytes at a time.
struct Trickle(Cursor<Vec<u8>>, usize);

impl Read for Trickle {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let count = into.len().min(self.1);
        self.0.read(&mut into[..count])
    }
}

pub(crate) fn read_in_pieces(bytes: &[u8], piece: usize, options: &ReadOptions) -> Results {
    Reader::new("input", Trickle(Cursor::new(bytes.to_vec()), piece), options).collect()
}

/// Reads, and checks that errors are fit to print and that the size of the pieces changes nothing.
pub(crate) fn read_checked(bytes: &[u8], piece: usize, options: &ReadOptions) -> Results {
    let results = read_in_pieces(bytes, usize::MAX, options);
    for (index, error) in
        results.iter().enumerate().filter_map(|(i, r)| Some((i, r.as_ref().err()?)))
    {
        assert!(error.to_string().split('\n').all(|line| printable(line) == line), "{error:?}");
        assert!(!error.cause().is_empty() && !error.cause().contains('\n'), "{error:?}");
        assert!(error.is_record() || index + 1 == results.len(), "{error:?} is not the last");
        assert!(error.line() > 0, "{error:?}");
    }
    // How much a decompressor hands over before it finds damage is its own affair.
    let is_damaged = matches!(results.last(), Some(Err(e)) if e.cause().contains("cannot unpack"));
    let in_pieces = read_in_pieces(bytes, piece, options);
    // A line that looks whole is answered at once if no more has arrived.
    let signs = ["was read as a whole puzzle", "came too late"];
    let is_late = |error: &ReadError| signs.iter().any(|sign| error.cause().contains(sign));
    let has_paused = in_pieces.iter().any(|result| result.as_ref().is_err_and(is_late));
    assert!(is_damaged || has_paused || results == in_pieces, "in pieces of {piece}");
    results
}

/// Writes records of one size as a file, and checks that each reads back but for what was dropped.
pub(crate) fn check_round_trip(records: &[Record], target: Target) {
    let (mut pieces, mut written) = (Vec::new(), Vec::new());
    for record in records {
        let mut piece = Vec::new();
        match target.write(record, &mut piece) {
            Ok(dropped) => {
                written.push((record, dropped));
                pieces.push(piece);
            }
            Err(_) => assert!(piece.is_empty()),
        }
    }
    if written.is_empty() {
        return;
    }
    let body = pieces.join(target.separator().as_bytes());
    let bytes = [target.prologue().as_bytes(), &body, target.epilogue().as_bytes()].concat();
    let file = String::from_utf8_lossy(&bytes);
    assert!(file.lines().all(|line| printable(line) == line), "{file:?}");
    let results = read_in_pieces(&bytes, usize::MAX, &ReadOptions::default());
    assert_eq!(results.len(), written.len(), "{file}\n{results:?}");
    for (result, (record, dropped)) in results.into_iter().zip(written) {
        let back = result.unwrap_or_else(|error| panic!("{file}\n{error}"));
        // These spell some rules with others. `setters.rs` checks that they mean the same.
        let has_rules = |record: &Record| !record.puzzle().geometry().rules().is_standard();
        let mut dropped = dropped;
        if matches!(target, Target::Iss | Target::FPuzzles)
            && (has_rules(record) || has_rules(&back))
        {
            dropped |= Dropped::RULES;
            if target == Target::Iss && !record.puzzle().geometry().rules().constraints.is_empty() {
                dropped |= Dropped::DISTINCTION;
            }
        }
        if target == Target::FPuzzles && dropped.contains(Dropped::DISTINCTION) {
            dropped |= Dropped::SOLUTION;
        }
        assert_eq!(kept(&back, dropped), kept(record, dropped), "{target}:\n{file}");
    }
}

/// The parts of a record that were not dropped.
fn kept(record: &Record, dropped: Dropped) -> impl PartialEq + std::fmt::Debug + use<> {
    let keeps = |parts: &[Dropped]| !parts.iter().any(|&part| dropped.contains(part));
    let (puzzle, placed) = (record.puzzle(), record.placed());
    let within = |outer: Candidates, inner: Option<&Candidates>| -> Vec<DigitSet> {
        outer.sets().iter().zip(inner.unwrap_or(&outer).sets()).map(|(&a, &b)| a & b).collect()
    };
    let binding =
        within(Candidates::allowed_by(puzzle.geometry(), puzzle.givens()), puzzle.candidates());
    let shown =
        within(Candidates::allowed_by(puzzle.geometry(), &placed), Some(&record.candidates()));
    let text = [
        Dropped::ANNOTATION,
        Dropped::SOLUTION,
        Dropped::FIELDS,
        Dropped::COLUMN_NAMES,
        Dropped::BYTES,
    ];
    let position = [Dropped::DISTINCTION, Dropped::CANDIDATES, Dropped::RULES];
    (
        keeps(&[Dropped::DISTINCTION]).then(|| (puzzle.givens().clone(), placed)),
        keeps(&position).then_some((binding, shown)),
        keeps(&[Dropped::RULES]).then(|| puzzle.geometry().clone()),
        keeps(&text).then(|| (record.solution().cloned(), note(record))),
        keeps(&[Dropped::ALPHABET]).then(|| record.alphabet()),
    )
}

/// A record's annotation and fields, without its solution.
fn note(record: &Record) -> (Option<Value>, Option<Value>) {
    let mut json = Vec::new();
    Target::Json.write(record, &mut json).unwrap();
    let note = serde_json::from_slice::<Value>(&json)
        .ok()
        .and_then(|json| json.get("annotation").cloned());
    (note, record.fields().and_then(|fields| serde_json::from_str(&fields).ok()))
}
