//! The sample files, against what `expected.json` says of them.

use std::fs;
use std::path::Path;

use clewdoku_formats::{Format, ReadOptions, Record, Target};
use serde_json::{Map, Value};

use crate::{assert_refused, laws, outline, read, read_with, records, written};

pub(crate) fn sample(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name)).unwrap()
}

/// The name and the expected reading of each sample that is not broken.
pub(crate) fn good() -> Vec<(String, Value)> {
    let all: Map<_, _> = serde_json::from_slice(&sample("expected.json")).unwrap();
    all.into_iter().filter(|(_, expected)| expected.get("error").is_none()).collect()
}

#[test]
fn each_gives_its_puzzles_and_candidates_and_no_warning() {
    for (name, expected) in good() {
        assert_eq!(Value::from(outline(sample(&name))), expected["puzzles"], "{name}");
        let records = records(sample(&name));
        if let Some(candidates) = expected.get("candidates") {
            let places = |record: &Record| written(record, Target::Sukaku)[..729].to_owned();
            assert_eq!(records.iter().map(places).collect::<Value>(), *candidates, "{name}");
        }
        assert!(records.iter().all(|record| record.warnings().is_empty()), "{name}");
    }
}

#[test]
fn broken_ones_are_refused_with_their_cause() {
    for (name, words) in [
        ("bad-80-cells.txt", "80 cells, need 81"),
        ("bad-eight-rows.txt", "8 rows, need 9"),
        ("bad-leading-zeros-lost.csv", "removed leading zeros, put 3 back"),
        ("bad-letter-o.txt", "the letter 'O' in cell 31"),
        ("bad-ragged-rows.txt", "row 3 has 8 cells and row 7 has 10"),
        ("bad-scientific-notation.csv", "a spreadsheet rounded this puzzle"),
    ] {
        assert_refused(sample(name), words);
    }
    assert_eq!(read(sample("bad-empty.txt")), []);
}

#[test]
fn each_reads_the_same_when_saved_in_other_ways() {
    for (name, expected) in good() {
        let Ok(text) = String::from_utf8(sample(&name)) else { continue };
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let utf16 = |order: fn(u16) -> [u8; 2]| {
            format!("\u{feff}{text}").encode_utf16().flat_map(order).collect::<Vec<_>>()
        };
        let ways = [
            text.replace('\n', "\r\n").into(),
            text.replace('\n', "\r").into(),
            text.replace('\n', "\n\n").into(),
            text.replacen('\n', "\n  \n", 1).into(),
            text.trim_end_matches('\n').into(),
            format!("\u{feff}{text}\n\n\n").into(),
            format!("Sudoku No. 1482, 14.03.2021\n\n{text}").into(),
            format!("```text\n{text}\n```\n").into(),
            [b"# caf\xe9\n", text.as_bytes()].concat(),
            text.replace(' ', "\u{a0}")
                .replace("<game\u{a0}", "<game ")
                .replace("\u{a0}/>", "/>")
                .into(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ];
        for (way, bytes) in ways.into_iter().enumerate() {
            assert_eq!(Value::from(outline(bytes)), expected["puzzles"], "{name}, way {way}");
        }
    }
}

#[test]
fn each_reads_back_from_every_target() {
    for (name, _) in good() {
        let records = records(sample(&name));
        let twice = [records.clone(), records].concat();
        Target::ALL.iter().for_each(|&target| laws::check_round_trip(&twice, target));
    }
}

#[test]
fn a_stated_format_reads_its_own_kind_and_no_other() {
    for &format in Format::ALL {
        let (own, other) = match format.name() {
            "line" => ("line-trailing-fields.txt", "sukaku-line.txt"),
            "grid" => ("boxed-labels.txt", "line-x.txt"),
            "pencil" => ("pencil-hodoku.txt", "line-x.txt"),
            "sukaku" => ("sukaku-line.txt", "line-x.txt"),
            "hodoku" => ("hodoku-library.txt", "line-x.txt"),
            "sdk" => ("puzzle-and-state.sdk", "matrix.json"),
            "sdm" => ("nine-puzzles.sdm", "grid-plain.txt"),
            "sdx" => ("progress.sdx", "line-x.txt"),
            "ss" => ("progress.ss", "sheet-comma.csv"),
            "opensudoku" => ("collection.opensudoku", "line-x.txt"),
            "csv" => ("qqwing.csv", "grid-plain.txt"),
            "sheet" => ("sheet-comma.csv", "grid-plain.txt"),
            "json" => ("matrix-nulls.json", "line-x.txt"),
            "matrix" => ("matrix-matlab.txt", "line-x.txt"),
            "url" => ("url-exchange-short.txt", "line-x.txt"),
            "iss" => ("../seeds/iss/items.txt", "line-x.txt"),
            "fpuzzles" => ("../seeds/fpuzzles/keys.json", "line-x.txt"),
            "killer" => ("../seeds/killer/both.txt", "line-x.txt"),
            name => panic!("no sample for {name}"),
        };
        let mut options = ReadOptions::default();
        options.format = Some(format);
        assert_eq!(read_with(sample(own), &options), read(sample(own)), "{format}");
        let refused = read_with(sample(other), &options);
        assert!(!refused.is_empty() && refused.iter().all(Result::is_err), "{format}: {refused:?}");
    }
}
