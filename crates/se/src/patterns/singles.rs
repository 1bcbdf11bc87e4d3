//! Singles: a group with one candidate left.

use crate::bits::Set9;
use crate::board::Board;
use crate::layout::{Group, House};
use crate::{Rule, Step};

/// The last cell of a house, or else the last place for a digit in one.
pub(crate) fn hidden(board: &Board) -> Option<Step> {
    full_house(board).or_else(|| {
        let index = first_single(&board.groups()[81..])?;
        let rule = if index < 81 { Rule::HiddenSingleInBox } else { Rule::HiddenSingleInLine };
        place(board, rule, Group::from_index(81 + index))
    })
}

/// The last digit for a cell.
pub(crate) fn naked(board: &Board) -> Option<Step> {
    place(board, Rule::NakedSingle, Group::cell(first_single(&board.groups()[..81])?))
}

fn full_house(board: &Board) -> Option<Step> {
    let house = House::all().find(|&house| board.unfilled(house).is_single())?;
    place(board, Rule::FullHouse, Group::cell(house.cell(board.unfilled(house).first())))
}

fn place(board: &Board, rule: Rule, group: Group) -> Option<Step> {
    Some(Step::place(rule, board.members(group).next()?))
}

fn first_single(groups: &[Set9]) -> Option<usize> {
    // Whole chunks are passed over without a branch inside them, so that the loop is vectorised.
    let has_no_single =
        |chunk: &&[Set9; 16]| !chunk.iter().fold(false, |any, g| any | g.is_single());
    let start = 16 * groups.as_chunks().0.iter().take_while(has_no_single).count();
    Some(start + groups[start..].iter().position(|group| group.is_single())?)
}
