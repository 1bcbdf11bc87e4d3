//! A full grid on a line with other text, which may be a solution and not the puzzle.

use std::ops::Range;

use clewdoku_core::Grid;

use super::miscount;
use crate::draft::Side;
use crate::error::Fault;
use crate::fields::is_separator;
use crate::fields::words;
use crate::labels::Label;
use crate::metadata::{belongs_to, extends};
use crate::symbols::is_cell;

#[inline]
pub(crate) fn is_full(grid: &Grid) -> bool {
    !grid.values().contains(&0)
}

/// Which of the grids of an object or a row is the puzzle. One that could not be read is `None`.
///
/// Names come second to content: a grid gives way to one that it solves or continues. There is no
/// answer if nothing is named and the grids are separate puzzles.
pub(crate) fn puzzle_among(grids: &[(Label, Option<&Grid>)]) -> Option<usize> {
    let with = |label: Label| grids.iter().position(|&(other, _)| other == label);
    let givens = |index: usize| grids[index].1.map_or(0, |grid| grid.filled().count());
    let named = with(Label::Puzzle).or(with(Label::Board));
    let unnamed = || (0..grids.len()).filter(|&index| grids[index].0 != Label::Solution);
    let first = named.or_else(|| unnamed().max_by_key(|&index| givens(index)))?;
    let (label, Some(grid)) = grids[first] else { return named };
    if label == Label::Puzzle && !is_full(grid) {
        return named;
    }
    // A mask has only ones, and a player's own digits alone are no puzzle.
    let may_be_puzzle = |&index: &usize| {
        let (label, other) = grids[index];
        label != Label::Position
            && other.is_some_and(|other| {
                !is_full(other) && other.values().iter().any(|&value| value > 1)
            })
    };
    let others = || (0..grids.len()).filter(|&index| index != first).filter(may_be_puzzle);
    let leads_there = |&index: &usize| grids[index].1.is_some_and(|other| belongs_to(grid, other));
    let puzzle = others().filter(leads_there).min_by_key(|&index| givens(index));
    // A wrong solution is still a solution.
    let puzzle =
        puzzle.or_else(|| others().next().filter(|_| label == Label::Board && is_full(grid)));
    let puzzle = puzzle
        .or_else(|| unnamed().filter(|_| named.is_none()).min_by_key(|&index| givens(index)))
        .unwrap_or(first);
    let is_related =
        |index: usize| grids[index].1.zip(grids[puzzle].1).is_some_and(|(a, b)| belongs_to(a, b));
    (named.is_some() || unnamed().all(is_related)).then_some(puzzle)
}

/// Which of those grids is the puzzle with a player's digits added.
pub(crate) fn position_among(grids: &[(Label, Option<&Grid>)], puzzle: usize) -> Option<usize> {
    let givens = grids[puzzle].1?;
    grids.iter().position(|&(label, grid)| {
        let is_later = |grid: &Grid| grid != givens && extends(grid, givens) && !is_full(grid);
        matches!(label, Label::Board | Label::Position) && grid.is_some_and(is_later)
    })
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
    let is_doubtful = ends_in_lost_puzzle(before) || miscount::has_puzzle_field(after);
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
