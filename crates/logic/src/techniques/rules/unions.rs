//! Sums that are worth adding up, since their cells crowd each other. Two little killers on adjacent
//! diagonals share boxes, so together they leave less slack than apart.

use super::equation::groups;
use super::house_sum::{Total, totals};
use crate::reasoning::board::{Cells, Layout};

/// With more totals than this, a puzzle has better sums in its houses.
const MAX_TOTALS: usize = 40;
const MAX_JOINED: usize = 4;
/// A sum that is further than this from its least and its greatest seldom narrows a cell.
const MAX_SLACK: i32 = 30;

/// Rules with totals that share no cell.
#[derive(Clone, PartialEq)]
pub(crate) struct Union<C> {
    pub(super) rules: Vec<usize>,
    pub(super) cells: C,
    pub(super) total: i32,
}

/// Joins each sum whose digits may repeat to its best partner, while that adds no slack.
pub(super) fn unions<C: Cells>(layout: &Layout<C>) -> Vec<Union<C>> {
    let (totals, mut unions) = (totals(layout), Vec::new());
    let slack = |cells: C, total: i32| {
        let terms = cells.iter().map(|cell| (cell, 1));
        let runs = groups(terms, layout.geometry(), |a, b| layout.peers(a).contains(b));
        let least = runs.iter().map(|it| it.cells.len() * (it.cells.len() + 1) / 2).sum::<usize>();
        let most = cells.len() * (layout.shape().size() + 1) - least;
        (total - least as i32).min(most as i32 - total)
    };
    let may_repeat =
        |it: &&Total<C>| it.cells.iter().any(|cell| (it.cells - layout.peers(cell)).len() > 1);
    for seed in totals.iter().filter(|_| totals.len() <= MAX_TOTALS).filter(may_repeat) {
        let mut union = Union { rules: vec![seed.rule], cells: seed.cells, total: seed.total };
        while union.rules.len() <= MAX_JOINED {
            let others = totals.iter().filter(|other| !other.cells.meets(union.cells));
            let joined =
                others.map(|it| (slack(union.cells | it.cells, union.total + it.total), it));
            let allowed = MAX_SLACK.min(slack(union.cells, union.total) + 1);
            let best =
                joined.filter(|&(slack, _)| slack <= allowed).min_by_key(|&(slack, _)| slack);
            let Some((_, partner)) = best else { break };
            union.rules.push(partner.rule);
            union.rules.sort_unstable();
            (union.cells, union.total) = (union.cells | partner.cells, union.total + partner.total);
            unions.extend((!unions.contains(&union)).then(|| union.clone()));
        }
    }
    unions
}
