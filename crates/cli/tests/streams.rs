//! Files, pipes and signals.

mod common;

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
#[cfg(unix)]
use std::{io::Read, process::Command};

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
fn the_null_device_takes_any_output() {
    let null = if cfg!(windows) { "NUL" } else { "/dev/null" };
    let runs = [
        command(&["solve", PUZZLE]).stdout(Stdio::null()).output(),
        command(&["solve", PUZZLE, "-o", null]).output(),
        command(&["solve"]).stdin(Stdio::null()).stdout(Stdio::null()).output(),
    ];
    for run in runs.map(Result::unwrap) {
        assert!(run.status.success() && run.stderr.is_empty(), "{run:?}");
    }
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

#[test]
fn a_name_that_promises_a_format_gets_it_or_is_refused() {
    let dir = TempDir::new().unwrap();
    let written = |args: &str, name: &str| {
        let file = path(&dir, name);
        let args = Vec::from_iter(args.split(' ').chain(["-o", &file]));
        assert_eq!(clew(&args, &[PUZZLE]).exit, 0, "{args:?}");
        fs::read_to_string(file).unwrap()
    };
    for args in
        ["generate --seed 1 -n 2", "shuffle --seed 1", "canon", "dedupe", "sort", "minimize"]
    {
        let lines = written(args, "a.txt");
        for (name, start) in [("a.json", "{"), ("a.csv", "puzzle,"), ("a.opensudoku", "<")] {
            let text = written(args, name);
            assert!(text.starts_with(start), "{args}: {text}");
            assert_eq!(clew(&["convert"], &[&text]).out, lines, "{args} {name}");
        }
    }
    for command in ["solve", "count", "check", "rate", "hint", "analyze"] {
        assert_eq!(written(command, "a.jsonl"), clew(&[command, "--json"], &[PUZZLE]).out);
        let table = written(command, "a.csv");
        assert!(table.starts_with("status,line,puzzle,") && table.lines().count() == 2, "{table}");
    }
    for args in
        ["solve -o b.sdk", "generate -o b.parquet", "book -o b.json", "render --to svg -o b.png"]
    {
        let run = command(&Vec::from_iter(args.split(' '))).current_dir(&dir).output().unwrap();
        assert!(run.status.code() == Some(2) && !run.stderr.is_empty(), "{args}");
    }
    let lossy =
        clew(&["generate", "--variant", "diagonal", "-o", &path(&dir, "x.opensudoku")], &[]);
    assert!(lossy.exit == 2 && lossy.err.contains("rules"), "{lossy:?}");
}

#[test]
fn a_file_that_is_being_written_takes_no_second_run() {
    let dir = TempDir::new().unwrap();
    let (whole, partial) = (path(&dir, "out"), path(&dir, "out.partial"));
    let mut first = command(&["solve", "-o", &whole]).spawn().unwrap();
    writeln!(first.stdin.as_mut().unwrap(), "{PUZZLE}").unwrap();
    while fs::read_to_string(&partial).unwrap_or_default().trim_end() != SOLUTION {
        assert_eq!(first.try_wait().unwrap(), None);
    }
    for args in [
        "count -o",
        "rate --resume -o",
        "generate -o",
        "book -o",
        "book --list",
        "render --to svg -o",
    ] {
        let second = clew(&Vec::from_iter(args.split(' ').chain([whole.as_str()])), &[PUZZLE]);
        assert!(second.exit == 2 && second.err.contains("another run"), "{args}: {second:?}");
    }
    assert!(first.wait().unwrap().success());
    assert_eq!(fs::read_to_string(&whole).unwrap().trim_end(), SOLUTION);
    assert_eq!(fs::read_dir(&dir).unwrap().count(), 1);
}

#[test]
fn what_an_earlier_run_left_is_never_thrown_away() {
    let dir = TempDir::new().unwrap();
    let whole = path(&dir, "out");
    for (number, left) in [(1, "first\n"), (2, "second\n")] {
        let partial = saved(&dir, "out.partial", left);
        let refused = clew(&["rate", "-o", &whole], &[PUZZLE]);
        assert!(refused.exit == 2 && refused.err.contains("--resume"), "{refused:?}");
        assert_eq!(clew(&["solve", "-o", &whole], &[PUZZLE]).exit, 0);
        assert_eq!(fs::read_to_string(format!("{partial}.{number}")).unwrap(), left);
        assert_eq!(fs::read_to_string(&whole).unwrap().trim_end(), SOLUTION);
    }
}

#[cfg(unix)]
#[test]
fn no_file_that_an_option_reads_is_overwritten() {
    let dir = TempDir::new().unwrap();
    let cases = [
        ("in", PUZZLE, "generate --pattern in -o link"),
        ("in", PUZZLE, "generate --exclude in -o link"),
        ("in", PUZZLE, "book --mix easy=1 --exclude in --list link"),
        ("in", PUZZLE, "book in -o link"),
        ("in", "[values]", "rate --values in -o link"),
        ("in.toml", "version = 1", "book in.toml --mix easy=1 --list link"),
        ("in", "a font", "book --mix easy=1 --font in -o link"),
        ("out.partial.options", PUZZLE, "rate out.partial.options -o out"),
    ];
    for (name, text, args) in cases {
        let input = saved(&dir, name, text);
        std::os::unix::fs::symlink(name, path(&dir, "link")).unwrap();
        let run = command(&Vec::from_iter(args.split(' '))).current_dir(&dir).output().unwrap();
        assert!(String::from_utf8_lossy(&run.stderr).contains("is an input"), "{args}: {run:?}");
        assert_eq!(fs::read_to_string(input).unwrap(), text);
        fs::remove_file(path(&dir, "link")).unwrap();
    }
}

#[cfg(unix)]
#[test]
fn an_ignored_interrupt_stays_ignored() {
    let mut shell = Command::new("sh");
    shell.args(["-c", "trap '' INT; exec \"$0\" solve", env!("CARGO_BIN_EXE_clew")]);
    let mut child = shell.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..5 {
        writeln!(child.stdin.as_mut().unwrap(), "{PUZZLE}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), SOLUTION);
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    }
    assert!(child.wait().unwrap().success());
}

#[cfg(unix)]
#[test]
fn an_interrupt_leaves_no_empty_file_and_an_ignored_one_loses_none() {
    for (trap, job) in
        [("", "book"), ("", "solve"), ("trap '' INT;", "book"), ("trap '' INT;", "solve")]
    {
        let dir = TempDir::new().unwrap();
        let script = format!("{trap} exec \"$0\" {job} -o out");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_clew")]).current_dir(&dir);
        let mut child = shell.stdin(Stdio::piped()).spawn().unwrap();
        // More than a pipe holds, so the run is reading, and has claimed its file.
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(format!("#{:1000}\n", "").repeat(200).as_bytes()).unwrap();
        assert!(dir.path().join("out.partial").exists());
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        if !trap.is_empty() {
            writeln!(stdin, "{PUZZLE}").unwrap();
            drop(stdin);
        }
        assert_eq!(child.wait().unwrap().success(), !trap.is_empty());
        let names = Vec::from_iter(fs::read_dir(&dir).unwrap().map(|it| it.unwrap().file_name()));
        assert_eq!(names, if trap.is_empty() { &[][..] } else { &["out"] }, "{script}");
    }
}
