//! Checking what a solver printed.

use anyhow::{bail, ensure};
use clewdoku::{Grid, Puzzle};

/// Reads each line as a solution or its lack, and checks it against the rules. Returns the number
/// of solutions that each claims: 0, 1, or 2 if it goes on with `multiple`.
pub(crate) fn of_solving(
    puzzles: &[Puzzle],
    lines: impl Iterator<Item = String>,
) -> anyhow::Result<Vec<u64>> {
    let mut counts = Vec::with_capacity(puzzles.len());
    for (puzzle, line) in puzzles.iter().cycle().zip(lines) {
        counts.push(claimed(puzzle, &line)?);
    }
    ensure!(counts.len() == puzzles.len(), "{} answers to {} puzzles", counts.len(), puzzles.len());
    Ok(counts)
}

fn claimed(puzzle: &Puzzle, line: &str) -> anyhow::Result<u64> {
    let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
    if first == "none" {
        return Ok(0);
    }
    let values: Vec<u8> =
        first.chars().map(|symbol| symbol.to_digit(36).unwrap_or(0) as u8).collect();
    match Grid::from_values(&values) {
        Some(grid) if puzzle.is_solved_by(&grid) => Ok(1 + u64::from(rest == "multiple")),
        _ => bail!("{line:?} is no solution of {}", puzzle.givens()),
    }
}

/// Reads each line as a count.
pub(crate) fn of_counting(lines: impl Iterator<Item = String>) -> anyhow::Result<Vec<u64>> {
    lines.map(|line| Ok(line.trim_end_matches('+').parse()?)).collect()
}

pub(crate) fn must_agree(ours: &[u64], theirs: &[u64]) -> anyhow::Result<()> {
    ensure!(ours.len() == theirs.len(), "{} answers against {}", ours.len(), theirs.len());
    match ours.iter().zip(theirs).position(|(a, b)| a != b) {
        Some(i) => {
            bail!("puzzle {}: {} solutions against {}", i + 1, ours[i], theirs[i])
        }
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrong_and_missing_answers_are_caught() {
        let puzzles = [clewdoku::parse("1...............").unwrap()];
        let judge =
            |lines: &[&str]| of_solving(&puzzles, lines.iter().map(|line| line.to_string())).ok();
        assert_eq!(judge(&["1234341221434321 multiple"]), Some(vec![2]));
        assert_eq!(judge(&["2134342112434312"]), None);
        assert_eq!(judge(&["error"]), None);
        assert_eq!(judge(&[]), None);
        assert!(must_agree(&[1, 2], &[1, 1]).is_err());
    }
}
