//! `clew convert`, from the outside.

use std::io::Write;
use std::process::{Command, Stdio};

const PUZZLE: &str =
    ".619..2..5.....4..8..........2..1....5.......9745.2......74.8.5....69..44..8..97.";

/// Standard output, standard error and the exit status.
fn convert(options: &[&str], input: &str) -> (String, String, Option<i32>) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_clew"));
    command.arg("convert").args(options);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (out, err, output.status.code())
}

/// A game with an entry and a struck candidate.
fn game() -> String {
    format!(":0000:x:+3{}:815::\n", &PUZZLE[1..])
}

#[test]
fn a_bad_record_leaves_a_file_that_still_reads() {
    for target in clewdoku::Target::ALL {
        let (file, _, status) =
            convert(&["--to", target.name()], &format!("{PUZZLE}\n{}\n{PUZZLE}\n", &PUZZLE[1..]));
        assert_eq!(status, Some(2), "{target}");
        let (back, ..) = convert(&[], &file);
        assert_eq!(back.lines().filter(|&line| line != "error").count(), 2, "{file}");
    }
}

#[test]
fn json_output_reads_back_as_the_whole_game() {
    let (json, ..) = convert(&["--json"], &game());
    assert_eq!(convert(&["--to", "hodoku"], &json), (game(), String::new(), Some(0)));
}

#[test]
fn what_is_dropped_is_said_once() {
    let (_, warnings, status) = convert(&["--to", "sdk"], &game().repeat(2));
    assert_eq!(warnings, "warning: sdk cannot hold the candidates (2 puzzles)\n");
    assert_eq!(status, Some(0));
}

#[test]
fn no_target_passes_control_characters_on() {
    for target in clewdoku::Target::ALL {
        let input = format!("{PUZZLE} \x1b[2J\u{9b}\n");
        let (file, warnings, _) = convert(&["--keep", "--to", target.name()], &input);
        assert!(!(file + &warnings).contains(['\x1b', '\u{9b}']), "{target}");
    }
}

#[test]
fn a_table_has_a_column_for_each_field() {
    let records = format!(
        "{{\"id\":-1,\"by\":\"A, B\",\"puzzle\":\"{PUZZLE}\"}}\n{{\"puzzle\":\"{PUZZLE}\",\"id\":2,\"x\":3}}\n"
    );
    let (table, warnings, _) = convert(&["--to", "csv"], &records);
    let rows = format!("{PUZZLE},,,-1,\"A, B\"\n{PUZZLE},,\"{{\"\"x\"\":3}}\",2,\n");
    assert_eq!((&*table, &*warnings), (&*format!("puzzle,rules,annotation,id,by\n{rows}"), ""));
    assert_eq!(convert(&["--to", "csv"], &table).0, table);
    let (json, ..) =
        convert(&["--to", "json"], &format!("id,puzzle,by\n007,{PUZZLE},\"a \"\"b\"\"\"\n"));
    assert!(json.ends_with("\"id\":\"007\",\"by\":\"a \\\"b\\\"\"}\n"), "{json}");
}

#[test]
fn an_annotation_is_never_dropped_unsaid() {
    for target in clewdoku::Target::ALL.iter().map(|target| target.name()).chain(["dimacs"]) {
        let (file, warnings, _) = convert(&["--to", target], &format!("{PUZZLE} page 4\n"));
        assert_ne!(file.contains("page 4"), warnings.contains("the annotation"), "{target}");
    }
}

#[test]
fn rules_are_never_dropped() {
    for target in ["url", "opensudoku"] {
        let (_, errors, status) =
            convert(&["--to", target], &format!("{PUZZLE} #rules=diagonal\n"));
        assert!(errors.contains("would lose this one's rules") && status == Some(2), "{errors}");
    }
}

#[test]
fn a_dimacs_file_has_one_formula() {
    let (one, ..) = convert(&["--to", "dimacs"], PUZZLE);
    let (file, errors, status) = convert(&["--to", "dimacs"], &format!("{PUZZLE}\n{PUZZLE}\n"));
    assert!(file == one && errors.contains("holds one puzzle") && status == Some(2), "{errors}");
}
