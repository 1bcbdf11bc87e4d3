//! A full grid on a line with other text, which may be a solution and not the puzzle.

use std::ops::Range;

use clewdoku_core::Grid;

use super::fields::words;
use super::labels::Label;
use super::line::is_separator;
use super::miscount;
use crate::error::Fault;
pub(crate) use crate::metadata::extends;
use crate::symbols::is_cell;

/// Where the lines of an input have the solution, seen from the puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Before,
    After,
}

#[inline]
pub(crate) fn is_full(grid: &Grid) -> bool {
    !grid.values().contains(&0)
}

/// Whether a title or a comment names a column of solutions, and then one of puzzles.
pub(crate) fn comes_first_in(header: &str) -> bool {
    let names = || words(header, |c| c == '#' || is_separator(c)).map(|span| &header[span]);
    // `Solved puzzles` is a title.
    let is_noun = |name: &str| !name.eq_ignore_ascii_case("solved");
    names().zip(names().skip(1)).any(|(first, second)| {
        Label::of(second) == Label::Puzzle && Label::of(first) == Label::Solution && is_noun(first)
    })
}

/// Judges a full grid that has no puzzle beside it. It is a fault where the lines above have their
/// solutions, and gets a warning where a puzzle may have been lost.
pub(crate) fn alone(
    text: &str,
    grid: Range<usize>,
    side: Option<Side>,
) -> Result<Option<&'static str>, Fault> {
    let (before, after) = (&text[..grid.start], &text[grid.end..]);
    let is_solution = match side {
        Some(Side::Before) => !after.is_empty(),
        Some(Side::After) => !before.is_empty(),
        None => false,
    };
    if is_solution {
        let fault = Fault::new("a solution whose puzzle is missing or damaged");
        return Err(fault.help("the lines above have a puzzle beside the full grid").at(grid));
    }
    let is_doubtful = ends_in_lost_puzzle(before) || miscount::has_remains(after);
    Ok(is_doubtful.then_some(
        "a full grid was read as the puzzle, but may be the solution of a lost one beside it",
    ))
}

/// Whether the last field is empty or has a few cells, or `puzzle=` has led on to `solution=`.
fn ends_in_lost_puzzle(text: &str) -> bool {
    let last = words(text, is_separator).last().unwrap_or(0..0);
    let delimiters = text[last.end..].matches([',', ';', ':', '\t']).count();
    let names_puzzle =
        || words(text, is_separator).any(|span| Label::of(&text[span]) == Label::Puzzle);
    match &text[last] {
        "" => delimiters > 0,
        name if Label::of(name) == Label::Solution => names_puzzle(),
        field => delimiters > 1 || field.chars().all(is_cell),
    }
}
