//! Reading and writing.

use std::io::Cursor;

use clewdoku::{Dropped, Game, ParseError, ReadError, ReadOptions, Reader, Record, Target, Writer};
use serde_json::Value;

use crate::{GameJson, Result, json};

fn message(error: &ReadError) -> String {
    let words = Vec::from_iter([error.cause()].into_iter().chain(error.help())).join("; ");
    match error.line() {
        0 | 1 => words,
        line => format!("line {line}: {words}"),
    }
}

pub(crate) fn read_one(text: &str) -> Result<Record> {
    clewdoku::parse_record(text, &ReadOptions::default()).map_err(|error| match error {
        ParseError::Unreadable(error) => message(&error).into(),
        ParseError::Several => "the text has several puzzles; `read` takes those".into(),
        _ => error.into(),
    })
}

fn label(index: usize, record: &Record) -> json::Label {
    let fields: Value =
        serde_json::from_str(&record.fields().unwrap_or_default()).unwrap_or_default();
    let text = |key: &str| fields[key].as_str().map(str::to_owned);
    let annotation = record.annotation().to_owned();
    json::Label { index, annotation, title: text("title"), author: text("author") }
}

/// The first `limit` records, good or bad, after the `skip` that are passed over.
pub(crate) fn read(input: &[u8], skip: usize, limit: usize) -> Result<json::Reading> {
    let mut records = Reader::new("input", Cursor::new(input.to_vec()), &ReadOptions::default());
    let (mut games, mut errors, mut warnings) = (Vec::new(), Vec::new(), Vec::new());
    let mut labels = Vec::new();
    for (index, record) in records.by_ref().enumerate().skip(skip).take(limit) {
        match record {
            Ok(record) => {
                warnings.extend_from_slice(record.warnings());
                labels.push(label(index, &record));
                games.push(Game::resume(&record));
            }
            Err(error) => errors.push(message(&error)),
        }
    }
    if let ([game], Ok(text)) = (&mut games[..], str::from_utf8(input)) {
        match game.clone().with_marks_of_link(text) {
            Ok(whole) => *game = whole,
            Err(error) => {
                errors.push(error.to_string());
                games.clear();
                labels.clear();
            }
        }
    }
    let games = games.iter().map(GameJson::of).collect::<Result<Vec<_>>>()?;
    let has_more = records.next().is_some();
    warnings.extend_from_slice(records.warnings());
    Ok(json::Reading { games, labels, errors, warnings, has_more })
}

/// A whole file, without its last line end.
pub(crate) fn write(record: &Record, target: Target) -> Result<String> {
    let (bytes, _) = Writer::file(target, record)?;
    Ok(String::from_utf8(bytes)?.trim_end_matches('\n').to_owned())
}

/// What a format would leave out of a game, in words.
pub(crate) fn dropped(json: &GameJson, target: Target) -> Result<Option<String>> {
    let game = json.game()?;
    let dropped = game.dropped_by(target, json.notes_are())?;
    // Pencil marks do not tell a given from a cell with one candidate, which is no loss to a
    // puzzle that has no work on it.
    let is_harmless = dropped == Dropped::DISTINCTION && game == Game::new(game.start());
    Ok((!dropped.is_empty() && !is_harmless).then(|| dropped.to_string()))
}

/// The shortest text that keeps all of a record that has no progress.
pub(crate) fn puzzle(record: &Record) -> Result<String> {
    write(record, if record.puzzle().candidates().is_some() { Target::Json } else { Target::Line })
}
