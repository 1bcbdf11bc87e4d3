//! The readers and writers, through the public interface.

mod documents;
mod games;
mod grids;
mod imports;
mod laws;
mod lines;
mod links;
mod programs;
mod properties;
mod rules;
mod samples;
mod setters;
mod sizes;
mod solutions;
mod streams;
mod tables;

use clewdoku_formats::{ReadOptions, Record, Target};

const PUZZLE: &str =
    ".619..2..5.....4..8..........2..1....5.......9745.2......74.8.5....69..44..8..97.";
const SOLUTION: &str =
    "361954287527618439849237651632471598158396742974582163296743815785169324413825976";
const OTHER: &str =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";

/// `text` in pieces of `length` characters.
fn pieces(text: &str, length: usize) -> Vec<String> {
    text.as_bytes().chunks(length).map(|piece| String::from_utf8_lossy(piece).into()).collect()
}

/// The rows of a 9x9, with `separator` between the cells and `blank` for each dot.
fn rows(puzzle: &str, separator: &str, blank: &str) -> Vec<String> {
    let row = |row: &String| pieces(row, 1).join(separator).replace('.', blank);
    pieces(puzzle, 9).iter().map(row).collect()
}

/// Every result of an input, with the laws checked on the way.
fn read_with(input: impl AsRef<[u8]>, options: &ReadOptions) -> laws::Results {
    laws::read_checked(input.as_ref(), 7, options)
}

fn read(input: impl AsRef<[u8]>) -> laws::Results {
    read_with(input, &ReadOptions::default())
}

/// The records of an input that has no errors.
#[track_caller]
fn records(input: impl AsRef<[u8]>) -> Vec<Record> {
    let text = String::from_utf8_lossy(input.as_ref()).into_owned();
    read(input).into_iter().map(|result| result.unwrap_or_else(|e| panic!("{text}\n{e}"))).collect()
}

/// Each result in brief: the placed digits, or the cause.
fn outline(input: impl AsRef<[u8]>) -> Vec<String> {
    let brief = |result: &Result<Record, _>| match result {
        Ok(record) => record.placed().to_string(),
        Err(error) => format!("error: {}", clewdoku_formats::ReadError::cause(error)),
    };
    read(input).iter().map(brief).collect()
}

/// Checks that an input gives nothing but an error with these words in it.
#[track_caller]
fn assert_refused(input: impl AsRef<[u8]>, words: &str) {
    let results = read(&input);
    let is_refused = matches!(&results[..], [Err(error)] if error.to_string().contains(words));
    assert!(is_refused, "{}\n{results:#?}", String::from_utf8_lossy(input.as_ref()));
}

fn written(record: &Record, target: Target) -> String {
    let mut out = Vec::new();
    target.write(record, &mut out).unwrap();
    String::from_utf8(out).unwrap()
}
