//! Uniqueness: a puzzle's one solution cannot have cells, none of them given, whose digits could be
//! changed round with no harm to any house.
//!
//! That is a fact about the solution and the givens. So it holds whether those cells are blank or
//! filled, and whichever of their false candidates have been struck out.
//!
//! The corners of a rectangle are listed in typewriter order. None is a given, and every house has
//! either none of them or the two ends of one side.

pub(super) mod avoidable;
pub(super) mod bug;
pub(crate) mod rectangle;

use clewdoku_core::Coordinates;

use crate::Candidate;
use crate::verify::{CellNames, CheckerGrid, Fault, distinct, require};
use crate::wording::Words;

/// Confirms that two digits could change places in these corners, with no harm to a house or a given.
fn confirm_deadly(
    corners @ [a, b, c, d]: [Coordinates; 4],
    grid: &CheckerGrid,
) -> Result<(), Fault> {
    let is_square =
        a.row == b.row && c.row == d.row && a.column == c.column && b.column == d.column;
    require!(is_square && corners.is_sorted(), "the cells are not a rectangle, in order");
    let corners = distinct(&corners)?;
    require!(!corners.iter().any(|&cell| grid.is_given(cell)), "a corner is a given");
    for house in grid.house_names() {
        let held = &grid.house(house)? & &corners;
        require!(held.is_empty() || is_side(&held), "a swap would harm {house}");
    }
    Ok(())
}

fn is_side(corners: &CellNames) -> bool {
    matches!(Vec::from_iter(corners)[..], [a, b] if a.row == b.row || a.column == b.column)
}

/// `5 in r1c2` for each.
fn each_in(words: &Words, candidates: &[Candidate]) -> Vec<String> {
    candidates.iter().map(|one| format!("{} in {}", words.digit(one.digit), one.cell)).collect()
}
