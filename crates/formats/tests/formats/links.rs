//! Links to our own page.

use clewdoku_core::{Cell, Digit, Grid, Shape};
use clewdoku_formats::{Notes, Target, page_link};

use crate::{PUZZLE, assert_refused, outline, records, samples, written};

const PAGE: &str = "https://example.org/sudoku/";

/// People keep links for ever, so these never change.
#[test]
fn version_1_opens() {
    let link = "https://example.org/#clewdoku=1&rules=diagonal&puzzle=1004000000004001\
        &entries=0200000000000000&notes=124846ffffff8ff1";
    let [record] = &records(link)[..] else { panic!() };
    assert_eq!(written(record, Target::Line), "12.4........4..1 #rules=diagonal\n");
    assert_eq!(record.puzzle().givens().to_string(), "1..4........4..1");
    let notes = Vec::from_iter(record.notes().unwrap()[Cell::from_index(5)].iter().map(Digit::get));
    assert_eq!((notes, record.notes_are()), (vec![2, 3], Notes::Complete));
    assert_eq!(page_link(record, "https://example.org/#old"), link);
}

#[test]
fn a_title_and_an_author_are_kept() {
    let link =
        format!("{PAGE}#clewdoku=1&puzzle=1004000000004001&title=Killer%20%2526%20X&author=7");
    assert_eq!(records(&link)[0].fields().unwrap(), r#"{"title":"Killer & X","author":"7"}"#);
}

#[test]
fn partial_notes_tell_a_full_cell_from_an_unmarked_one() {
    let link = format!("{PAGE}#clewdoku=1&puzzle=1004000000004001&partial-notes=0600000000000000");
    let record = records(&link).remove(0);
    let [marked, unmarked] = [1, 2].map(Cell::from_index);
    assert_eq!(record.candidates()[marked], record.candidates()[unmarked]);
    assert!(record.is_unmarked(unmarked) && !record.is_unmarked(marked));
    assert_eq!(page_link(&record, PAGE), link);
}

#[test]
fn every_sample_survives_a_link() {
    let hex = format!("0F{} #rules=anti-king", ".".repeat(254));
    let letters = format!("AP{}", ".".repeat(254));
    let jigsaw = "1..4........4..1 #rules=regions:1112132233244344".to_owned();
    let tall = format!("1{} #rules=box:3x2", ".".repeat(35));
    let others = [hex, letters, jigsaw, tall].map(String::into_bytes);
    for text in samples::good().iter().map(|(name, _)| samples::sample(name)).chain(others) {
        for record in records(text).into_iter().map(|record| record.without_annotation()) {
            let link = page_link(&record, PAGE);
            let [read] = &records(&link)[..] else { panic!("{link}") };
            assert_eq!(written(read, Target::Json), written(&record, Target::Json), "{link}");
        }
    }
}

#[test]
fn a_link_is_found_in_prose_and_keeps_its_rules_to_itself() {
    let link = page_link(&records(format!("{PUZZLE} #rules=windoku"))[0], PAGE);
    let read = records(format!("Try ({link}).\nOr {link}&later=key.\n{PUZZLE}"));
    let are_classic = read.iter().map(|record| record.puzzle().geometry().is_classic());
    assert_eq!(Vec::from_iter(are_classic), [false, false, true]);
    assert_eq!(outline(&link), [PUZZLE]);
}

#[test]
fn a_damaged_link_is_refused_with_its_cause() {
    let puzzle = "puzzle=1004000000004001";
    for (fields, words) in [
        (format!("2&{puzzle}"), "version \"2\", need 1"),
        ("1".into(), "no puzzle"),
        (format!("1&{}", &puzzle[..20]), "13 cells"),
        (format!("1&rules=killer&{puzzle}"), "unknown rule"),
        (format!("1&{puzzle}&entries=2000000000000000"), "changes the given 1"),
        (format!("1&{puzzle}&notes=ff"), "2 characters, need 16"),
        (format!("1&{puzzle}&notes=vvvvvvvvvvvvvvvv"), "above 4"),
        (format!("1&{puzzle}%1b"), "need 0-9 or a-v"),
    ] {
        assert_refused(format!("{PAGE}#clewdoku={fields}"), words);
    }
}

#[test]
fn progress_must_fit_its_puzzle() {
    let record = records("1..4........4..1").remove(0);
    assert!(record.clone().with_progress(&Grid::blank(Shape::CLASSIC), None).is_err());
    let played = record.clone().with_progress(&Grid::from_values(&[2; 16]).unwrap(), None).unwrap();
    assert_eq!(played.placed().to_string(), "1224222222224221");
    let blank = Grid::from_values(&[0; 16]).unwrap();
    assert_eq!(played.with_progress(&blank, None).unwrap(), record);
}

#[test]
fn a_link_to_our_page_yields_to_a_puzzle_before_it() {
    let link = "https://example.org/2026/12/#clewdoku=1&puzzle=0000040210000000";
    let note = format!("see {link}");
    let other_link = format!("https://www.sudokuwiki.org/sudoku.htm?bd={PUZZLE}");
    for first in [PUZZLE, &other_link, "2....4.21.......", "2....4.21....... #rules=diagonal"] {
        let (alone, noted) =
            (records(first).remove(0), records(format!("{first} {note}")).remove(0));
        assert_eq!((noted.puzzle(), noted.annotation()), (alone.puzzle(), &*note));
    }
    for label in ["", "Puzzle 12 of 2026-12-25: ", "Try this one, "] {
        assert_eq!(outline(format!("{label}{link}")), [".....4.21......."]);
    }
}
