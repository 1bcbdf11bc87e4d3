//! XY-wings and XYZ-wings: whichever digit the pivot takes, a `z` lands in one of its two wings,
//! `xz` and `yz`, or in the pivot itself.

use crate::board::Board;
use crate::changes::Changes;
use crate::layout::{peer_order, peers};
use crate::{Rule, Step};

pub(crate) fn xy(board: &Board, changes: Changes) -> Option<Step> {
    first(board, changes, Rule::XyWing, 2)
}

pub(crate) fn xyz(board: &Board, changes: Changes) -> Option<Step> {
    first(board, changes, Rule::XyzWing, 3)
}

fn first(board: &Board, changes: Changes, rule: Rule, pivot_size: usize) -> Option<Step> {
    let new_wings = changes.cells.iter().filter(|&cell| board.digits(cell).len() == 2);
    let pivots = new_wings.fold(changes.cells, |pivots, wing| pivots | peers(wing));
    pivots.iter().filter(|&cell| board.digits(cell).len() == pivot_size).find_map(|pivot| {
        let (mut wings, mut count) = ([0; 20], 0);
        for peer in peer_order(pivot) {
            let digits = board.digits(peer);
            wings[count] = peer;
            count += usize::from((digits.len() == 2) & ((digits | board.digits(pivot)).len() == 3));
        }
        let wings = &wings[..count];
        wings.iter().enumerate().find_map(|(index, &first)| {
            wings[index + 1..].iter().find_map(|&second| wing(board, rule, [pivot, first, second]))
        })
    })
}

fn wing(board: &Board, rule: Rule, cells @ [pivot, first, second]: [usize; 3]) -> Option<Step> {
    let [xy, xz, yz] = cells.map(|cell| board.digits(cell));
    if xz == yz || (xy | xz | yz).len() != 3 {
        return None;
    }
    let z = (xz & yz).first();
    let mut targets = peers(first) & peers(second);
    if xy.contains(z) {
        targets = targets & peers(pivot);
    }
    Step::remove(rule, board.within(targets, z))
}
