//! Files, pipes and signals.

mod common;

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::process::Command;

use common::{PUZZLE, SOLUTION, clew, command};
use tempfile::TempDir;

fn path(dir: &TempDir, name: &str) -> String {
    dir.path().join(name).display().to_string()
}

fn saved(dir: &TempDir, name: &str, text: &str) -> String {
    fs::write(path(dir, name), text).unwrap();
    path(dir, name)
}

#[test]
fn inputs_are_files_pipes_and_typed_puzzles_in_order() {
    let dir = TempDir::new().unwrap();
    let file = saved(&dir, "a.txt", "11..............");
    let run = clew(&["count", &PUZZLE.replace('.', "-"), &file, "-"], &[&".".repeat(16)]);
    assert_eq!((run.lines(), run.exit), (vec!["1", "0", "288"], 0));
}

#[test]
fn an_empty_file_is_an_error_and_an_empty_pipe_is_not() {
    let dir = TempDir::new().unwrap();
    let run = clew(&["solve", &saved(&dir, "empty.txt", ""), PUZZLE], &[]);
    assert!(run.exit == 2 && run.lines() == [SOLUTION] && run.err.contains("no puzzle"), "{run:?}");
    let run = clew(&["solve"], &[]);
    assert!(run.exit == 0 && run.out.is_empty() && run.err.is_empty(), "{run:?}");
}

#[test]
fn a_slow_line_is_answered_while_its_file_is_still_partial() {
    let mut child = command(&["solve"]).spawn().unwrap();
    let (mut stdin, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for _ in 0..3 {
        writeln!(stdin, "{PUZZLE}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), SOLUTION);
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());

    let dir = TempDir::new().unwrap();
    let (whole, partial) = (saved(&dir, "out.txt", "old"), path(&dir, "out.txt.partial"));
    let mut child = command(&["solve", "-o", &whole]).spawn().unwrap();
    writeln!(child.stdin.as_mut().unwrap(), "{PUZZLE}").unwrap();
    while fs::read_to_string(&partial).unwrap_or_default().trim_end() != SOLUTION {
        assert_eq!(child.try_wait().unwrap(), None);
    }
    assert_eq!(fs::read_to_string(&whole).unwrap(), "old");
    assert!(child.wait().unwrap().success());
    assert_eq!(fs::read_to_string(&whole).unwrap().trim_end(), SOLUTION);
    assert!(!fs::exists(partial).unwrap());
}

#[test]
fn a_file_that_lacks_an_input_stays_partial() {
    let dir = TempDir::new().unwrap();
    let whole = saved(&dir, "out.txt", "old");
    assert_eq!(clew(&["solve", PUZZLE, "missing.txt", "-o", &whole], &[]).exit, 2);
    assert_eq!(fs::read_to_string(&whole).unwrap(), "old");
    assert_eq!(fs::read_to_string(path(&dir, "out.txt.partial")).unwrap().trim_end(), SOLUTION);
}

#[test]
fn an_input_is_never_overwritten() {
    let dir = TempDir::new().unwrap();
    let (input, stem, link) =
        (saved(&dir, "a.partial", PUZZLE), path(&dir, "a"), path(&dir, "link"));
    fs::hard_link(&input, &link).unwrap();
    let append = || File::options().append(true).open(&input).unwrap();
    let runs = [
        command(&["solve", &input, "-o", &input]).output(),
        command(&["solve", &input, "-o", &link]).output(),
        command(&["solve", &input, "-o", &stem]).output(),
        command(&["solve", "-o", &input]).stdin(File::open(&input).unwrap()).output(),
        command(&["solve", &input]).stdout(append()).output(),
    ];
    assert_eq!(runs.map(|run| run.unwrap().status.code()), [Some(2); 5]);
    assert_eq!(fs::read_to_string(&input).unwrap(), PUZZLE);
}

#[test]
fn a_closed_pipe_ends_endless_output_quietly() {
    let mut child = command(&["solve", "--all", &".".repeat(81)]).spawn().unwrap();
    assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().take(10_000).count(), 10_000);
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[cfg(unix)]
#[test]
fn an_interrupt_leaves_whole_lines_even_in_a_full_pipe() {
    let mut child = command(&["solve", "--all", &".".repeat(81)]).spawn().unwrap();
    let (mut stdout, mut text) = (child.stdout.take().unwrap(), vec![0; 100_000]);
    stdout.read_exact(&mut text).unwrap();
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let output = child.wait_with_output().unwrap();
    stdout.read_to_end(&mut text).unwrap();
    assert!(!output.status.success() && output.stderr.is_empty(), "{output:?}");
    assert_eq!(text.len() % 82, 0);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    for command in ["solve", "convert", "book"] {
        let run = clew(&[command, PUZZLE, "-o", "/dev/full"], &[]);
        assert!(run.exit == 2 && run.err.contains("cannot write"), "{run:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_file_that_the_shell_has_opened_is_not_replaced() {
    let dir = TempDir::new().unwrap();
    let log = saved(&dir, "log", "earlier\n");
    let stdout = File::options().append(true).open(&log).unwrap();
    command(&["solve", PUZZLE, "-o", "/dev/stdout"]).stdout(stdout).status().unwrap();
    assert_eq!(fs::read_to_string(log).unwrap(), format!("earlier\n{SOLUTION}\n"));
}

#[test]
fn a_closed_pipe_ends_a_stream_of_pictures() {
    let mut child = command(&["render"]).spawn().unwrap();
    drop(child.stdout.take());
    let mut stdin = child.stdin.take().unwrap();
    let refused = (0..10_000).any(|_| writeln!(stdin, "{PUZZLE}").is_err());
    drop(stdin);
    let output = child.wait_with_output().unwrap();
    assert!(refused && output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn the_ending_of_a_name_is_not_belied() {
    let dir = TempDir::new().unwrap();
    for (command, name) in [("generate", "a.pdf"), ("solve", "a.SVG"), ("rate", "a.txt.gz")] {
        assert_eq!(clew(&[command, "-o", &path(&dir, name)], &[PUZZLE]).exit, 2, "{name}");
    }
    assert_eq!(fs::read_dir(&dir).unwrap().count(), 0);
    for to in ["csv", "sdk"] {
        let file = path(&dir, &format!("a.{to}"));
        clew(&["convert", "-o", &file], &[PUZZLE]);
        assert_eq!(
            fs::read_to_string(file).unwrap(),
            clew(&["convert", "--to", to], &[PUZZLE]).out
        );
    }
}
