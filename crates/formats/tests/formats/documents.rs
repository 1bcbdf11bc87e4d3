//! Array literals, JSON and XML.

use clewdoku_core::Cell;

use crate::*;

fn nested(puzzle: &str, separator: &str, blank: &str) -> String {
    format!("[[{}]]", rows(puzzle, separator, blank).join("],\n["))
}

#[test]
fn literals_of_many_languages_are_read() {
    let python = nested(PUZZLE, ", ", "0");
    for literal in [
        nested(PUZZLE, ",", "None"),
        nested(PUZZLE, " ", "0").replace(',', ""),
        nested(PUZZLE, " ", "0").replace(' ', ". ").replace(',', ""),
        nested(PUZZLE, ", ", "-1").replace(", ", ".0, "),
        format!("[[\"{}\"]]", rows(PUZZLE, "\",\"", ".").join("\"],[\"")),
        format!("[['{}']]", rows(PUZZLE, "', '", "").join("'], ['")),
        format!("grid2 = np.array({python}, dtype=np.int8)  # 26 clues"),
        format!("int g[9][9] = {};", python.replace('[', "{").replace(']', "}")),
        format!("let grid: [[u8; 9]; 9] = {python};"),
        python.replace('[', "(").replace(']', ")"),
        python.replace("],", "], // row 1"),
        python[1..python.len() - 1].into(),
        format!("A = [{}];", rows(PUZZLE, " ", "0").join("; ")),
        format!("A = [{}];", rows(PUZZLE, " ", "0").join("\n")),
        format!("[{}]", rows(PUZZLE, ",", "0").join(",")),
        format!("[{},\n]", rows(PUZZLE, ",", "null").join(",\n")),
        format!("[\"{}\"]", pieces(PUZZLE, 9).join("\",\n\"")),
        format!("[\"{}\"]", pieces(&PUZZLE.replace('.', " "), 9).join("\",\"")),
        format!("[('easy', '{PUZZLE}')]"),
        format!("puzzles = [\n  '{PUZZLE}',\n]"),
    ] {
        assert_eq!(outline(&literal), [PUZZLE], "{literal}");
    }
}

#[test]
fn keys_tell_puzzles_from_solutions_and_other_numbers() {
    let (board, solution) = (nested(PUZZLE, ",", "0"), nested(SOLUTION, ",", "0"));
    for json in [
        format!(r#"{{"id2": 42, "solution": {solution}, "board": {board}, "size": [9, 9]}}"#),
        format!(r#"{{"data": {{"grids": [{{"solution": {solution}, "value": {board}}}]}}}}"#),
        format!(r#"{{"puzzle": 17, "version": 7, "notes": "easy", "cells": {board}}}"#),
        format!(r#"{{"puzzle": "{}"}}"#, pieces(PUZZLE, 9).join("\\n")),
        format!(r#"{{"grid": {solution}, "puzzle": {board}}}"#),
        format!(r#"{{"givens": 26, "board": {board}, "puzzle": 3}}"#),
        format!("{{puzzle: '{PUZZLE}', solved: '{SOLUTION}'}}"),
    ] {
        assert_eq!(outline(&json), [PUZZLE], "{json}");
    }
    let list =
        format!(r#"[{{"solution":"{SOLUTION}","puzzle":"{PUZZLE}"}},{{"puzzle":"{OTHER}"}}]"#);
    assert_eq!(outline(list), [PUZZLE, OTHER]);
    assert_eq!(outline(format!("[{board},{solution}]")), [PUZZLE, SOLUTION]);
    assert_eq!(outline(format!(r#"{{"easy": "{PUZZLE}", "hard": "{OTHER}"}}"#)), [PUZZLE, OTHER]);
}

#[test]
fn damaged_literals_are_refused() {
    let board = nested(PUZZLE, ",", "0");
    assert_refused(board.replacen("0,", "", 1), "row 1 has 8 cells");
    assert_refused(board.replacen('6', "6.5", 1), "\"6.5\" in a cell");
    assert_refused(board.replacen('6', "NaN", 1), "one mark for all its blanks");
    assert_refused(board.replacen('6', "16", 1), "16 in cell 2");
    assert_refused(nested(&PUZZLE[..72], ",", "0"), "8 rows, need 9");
    assert_refused(format!("[{}]", pieces(&PUZZLE[1..], 1).join(",")), "80 values, need 81");
    assert_refused(&board[..board.len() - 1], "no closing ']'");
    assert_refused(r#"{"id": 1}"#, "an object with no puzzle");
}

#[test]
fn the_commands_own_json_reads_back_line_for_line() {
    let solved = format!(
        r#"{{"status":"solved","line":1,"puzzle":"{PUZZLE}","solution":"{SOLUTION}","rules":"diagonal","annotation":"a \"b\""}}"#
    );
    let failed = r#"{"status":"error","line":2,"puzzle":null,"error":"80 cells, need 81"}"#;
    let results = read([&solved, failed, &solved[..50], "junk", &solved].join("\n"));
    let [Ok(first), Err(error), Err(_), Err(_), Ok(last)] = &results[..] else {
        panic!("{results:?}")
    };
    assert_eq!(
        written(first, Target::Line),
        format!("{PUZZLE} #rules=diagonal {SOLUTION} a \"b\"\n")
    );
    assert!(error.cause().contains("80 cells"));
    assert_eq!(last.line(), 5);
}

#[test]
fn a_later_version_of_our_json_is_refused() {
    let ours = written(&records(PUZZLE)[0], Target::Json);
    assert_eq!(
        ours,
        format!("{{\"format\":\"clewdoku\",\"version\":1,\"puzzle\":\"{PUZZLE}\"}}\n")
    );
    assert_refused(ours.replace(":1,", ":2,"), "version 2, need 1");
}

#[test]
fn opensudoku_exports_keep_entries_and_notes() {
    let export = |version: u8, cells: [&str; 4]| {
        let data = cells[..3].concat() + &cells[3].repeat(78);
        format!(
            "<opensudoku>\n<game created='2021' data='version: {version}\n{data}'/></opensudoku>"
        )
    };
    for xml in [
        export(1, ["6|-|0|", "3|-|1|", "0|1,2,|1|", "0|-|1|"]),
        export(3, ["6|0|0|", "3|0|1|", "0|3|1|", "0|0|1|"]),
    ] {
        let record = &records(xml)[0];
        assert_eq!((record.line(), record.puzzle().givens().filled().count()), (2, 1));
        assert_eq!(record.entries().unwrap().to_string(), format!("{:.<81}", ".3"));
        assert_eq!(record.notes().unwrap()[Cell::from_index(2)].bits(), 0b11);
    }
    assert_refused(export(6, [""; 4]), "version 6");
}

#[test]
fn a_bad_game_costs_only_itself_and_a_cut_document_is_reported() {
    let xml = format!(
        "<opensudoku><!-- <game data='{OTHER}'/> --><game data='12'/>\n<game data='{PUZZLE}'/>"
    );
    let expected =
        ["error: 2 cells, need 81", PUZZLE, "error: the XML document ends before its closing tag"];
    assert_eq!(outline(xml), expected);
}

#[test]
fn a_damaged_first_item_keeps_its_place_in_a_list() {
    for first in [format!("{:?}", &PUZZLE[..20]), r#"{"puzzle": ""}"#.into()] {
        let results = read(format!("[{first}, {OTHER:?}]"));
        assert!(matches!(results[..], [Err(_), Ok(_)]), "{first}: {results:?}");
    }
}

#[test]
fn a_puzzle_is_never_lost_beside_xml() {
    let input = format!("<opensudoku><game data='{PUZZLE}'/></opensudoku>\n{OTHER}");
    assert_eq!(outline(input), [PUZZLE, "error: a puzzle outside the XML document"]);
    assert_eq!(outline(format!("<!-- a list -->\n{PUZZLE}")), [PUZZLE]);
}

#[test]
fn a_null_keeps_its_place_in_a_list_of_puzzles() {
    let null = "error: null in place of a puzzle";
    for item in
        [format!("{PUZZLE:?}"), format!("{{\"puzzle\":{PUZZLE:?}}}"), nested(PUZZLE, ",", "null")]
    {
        let list = format!("[null, {item}, null, {item}, null]");
        assert_eq!(outline(list), [null, PUZZLE, null, PUZZLE, null], "{item}");
    }
    assert!(matches!(read(format!("[\"\", {PUZZLE:?}]"))[..], [Err(_), Ok(_)]));
    assert_eq!(outline(format!("[(None, '{PUZZLE}', None)]")), [PUZZLE]);
}

#[test]
fn further_puzzles_in_an_object_get_a_warning() {
    let warnings = |before: &str, after: &str| {
        let json = format!(r#"{{{before} "puzzle": "{PUZZLE}", {after} "id": 1}}"#);
        assert_eq!(outline(&json), [PUZZLE], "{json}");
        records(json)[0].warnings().concat()
    };
    let more = |grid: &str| {
        [
            format!(r#""hard": "{grid}","#),
            format!(r#""board": "{grid}","#),
            format!(r#""more": ["{grid}"],"#),
            format!(r#""next": [{{"puzzle": {}}}],"#, nested(grid, ",", "0")),
        ]
    };
    for (other, same) in more(OTHER).iter().zip(&more(SOLUTION)) {
        assert!(warnings("", other).contains("further puzzles"), "{other}");
        assert_eq!(warnings("", same), "");
        assert_eq!(warnings(r#""status": "solved", "line": 1,"#, other), "");
    }
    for other in &more(OTHER)[..2] {
        assert!(warnings(other, "").contains("further puzzles"), "{other}");
    }
}

#[test]
fn a_list_of_4x4_puzzles_is_no_16x16() {
    let small = ".2.4............";
    let list = |item: &str, count| format!("[{}]", vec![item; count].join(",\n"));
    for item in [format!("{small:?}"), list("0,2,0,4,0,0,0,0,0,0,0,0,0,0,0,0", 1)] {
        for count in [2, 5, 16, 1001] {
            assert_eq!(outline(list(&item, count)), vec![small; count], "{count} of {item}");
        }
        assert!(records(list(&item, 16))[0].warnings()[0].contains("read as 4x4"));
        assert_eq!(records(list(&item, 16).replacen('4', "5", 1))[0].placed().size(), 16);
    }
}

#[test]
fn what_is_in_a_block_comment_stays_out() {
    let (old, new) = (nested(OTHER, ",", "0"), nested(PUZZLE, ",", "0"));
    for code in [
        format!("/*\n{old}\n*/\n{new}"),
        format!("/* old = {old} */ g = {new}"),
        format!("/* {} */\n{new}", old.replace('\n', "")),
        format!("vector<int> v; /* old:\n{old} */\n{new}"),
        format!("{new}; /*\n{old}\n*/"),
        format!("[ /* old\n{old},\n*/ {new}]"),
        format!("[\"{PUZZLE}\", /*\n\"{OTHER}\" */ ]"),
        format!("{PUZZLE}\n/*\n{OTHER}\n*/"),
        format!("see sets/*.txt\n{PUZZLE} /* easy"),
        pieces(&PUZZLE.replace('.', "*"), 9).join("/"),
    ] {
        assert_eq!(outline(&code), [PUZZLE], "{code}");
    }
    assert_refused(format!("/* old\n{old}"), "no closing */");
}

#[test]
fn what_is_in_a_comment_after_a_statement_stays_out() {
    let (old, new) = (nested(OTHER, ",", "0").replace('\n', ""), nested(PUZZLE, ",", "0"));
    for statement in ["int n; //", "f();//", "g = //", "n = 9  #", "n = 9; %", "/* a */ } //"] {
        for comment in [&old, OTHER, "{", "rows [1", "/* not open"] {
            let code = format!("{statement} {comment}\n{new}");
            assert_eq!(outline(&code), [PUZZLE], "{code}");
        }
    }
    for label in ["Puzzle # 3", "easy //", "from https://example.org/?a=1"] {
        assert_eq!(outline(format!("{label} {old}")), [OTHER], "{label}");
    }
}
