//! Running `clew` as a user would.
#![allow(dead_code, reason = "each test program uses a part")]

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{fs, thread};

use serde_json::Value;
use tempfile::TempDir;

pub(crate) const PUZZLE: &str =
    ".619..2..5.....4..8..........2..1....5.......9745.2......74.8.5....69..44..8..97.";
pub(crate) const SOLUTION: &str =
    "361954287527618439849237651632471598158396742974582163296743815785169324413825976";
pub(crate) const HARD: &str =
    ".6.54........7.4...52....91......34.7.4.8.6.9.85......94....27...3.2........34.1.";
/// A 4x4 grid less a rectangle whose two digits can change places.
pub(crate) const TWO_WAYS: &str = ".2.4.4.221434321";

#[derive(Debug, PartialEq)]
pub(crate) struct Run {
    pub(crate) out: String,
    pub(crate) err: String,
    pub(crate) exit: i32,
}

impl Run {
    pub(crate) fn lines(&self) -> Vec<&str> {
        self.out.lines().collect()
    }

    pub(crate) fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

pub(crate) fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_clew"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.env_remove("CLEW_VECTOR").env_remove("CLICOLOR_FORCE");
    command
}

/// Runs `clew` with these lines on standard input.
pub(crate) fn clew(args: &[&str], lines: &[&str]) -> Run {
    let mut child = command(args).spawn().unwrap();
    let (mut stdin, input) = (
        child.stdin.take().unwrap(),
        lines.iter().flat_map(|&line| [line, "\n"]).collect::<String>(),
    );
    // A run that is refused does not read its input.
    let feeder = thread::spawn(move || drop(stdin.write_all(input.as_bytes())));
    let output = child.wait_with_output().unwrap();
    feeder.join().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { out: text(output.stdout), err: text(output.stderr), exit: output.status.code().unwrap() }
}

/// A folder in which commands run.
pub(crate) struct Desk(TempDir);

impl Desk {
    pub(crate) fn with(files: &[(&str, &str)]) -> Desk {
        let desk = Desk(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| fs::write(desk.0.path().join(name), text).unwrap());
        desk
    }

    pub(crate) fn path(&self) -> &Path {
        self.0.path()
    }

    pub(crate) fn run(&self, line: &str) -> Run {
        run_in(self.0.path(), line)
    }

    pub(crate) fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    pub(crate) fn files(&self) -> Vec<String> {
        let files = fs::read_dir(&self.0).unwrap();
        let mut names =
            Vec::from_iter(files.map(|file| file.unwrap().file_name().into_string().unwrap()));
        names.sort();
        names
    }
}

/// An underscore stands for a space within an argument.
pub(crate) fn run_in(folder: &Path, line: &str) -> Run {
    let words = Vec::from_iter(line.split(' ').map(|word| word.replace('_', " ")));
    let output = command(&[]).args(words).current_dir(folder).output().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Run {
        out: text(&output.stdout),
        err: text(&output.stderr),
        exit: output.status.code().unwrap(),
    }
}

/// A sample of what users have stored.
pub(crate) fn stored(name: &str) -> String {
    fs::read_to_string(format!("{}/tests/stored/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Whether a solution keeps the givens and the classic rules, judged without the library.
pub(crate) fn solves(solution: &str, puzzle: &str) -> bool {
    let digits = solution.as_bytes();
    let are_peers = |a: usize, b: usize| {
        a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3)
    };
    digits.len() == 81
        && digits.iter().all(|digit| (b'1'..=b'9').contains(digit))
        && puzzle.bytes().zip(digits).all(|(given, &digit)| given == b'.' || given == digit)
        && (0..81).all(|a| (0..a).all(|b| digits[a] != digits[b] || !are_peers(a, b)))
}
