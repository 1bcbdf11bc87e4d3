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
