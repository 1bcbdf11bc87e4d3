//! Pictures, walkthroughs and books, judged by reading their files back.

mod books;
mod covers;
mod pictures;
mod read;
mod rules;
mod sections;

use clewdoku::Puzzle;

const PUZZLE: &str =
    ".6.54........7.4...52....91......34.7.4.8.6.9.85......94....27...3.2........34.1.";

/// Puzzles of several sizes and of every rule: a 4x4 first, and a 6x6 jigsaw last.
fn every_kind() -> Vec<Puzzle> {
    include_str!("kinds.txt").lines().map(|line| clewdoku::parse(line).unwrap()).collect()
}
