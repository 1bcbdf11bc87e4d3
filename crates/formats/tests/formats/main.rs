//! The readers and writers, through the public interface.

mod laws;
mod samples;

use clewdoku_formats::{ReadOptions, Record, Target};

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
