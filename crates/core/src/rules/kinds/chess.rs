//! Cells that are a chess move apart differ.

use crate::Shape;
use crate::rules::condition::Conditions;
use crate::rules::definition::Definition;

pub(super) const ANTI_KNIGHT: Definition = Definition {
    name: "anti-knight",
    noun: "anti-knight rule",
    title: "Anti-knight",
    sentence: |_| "Cells that are a chess knight’s move apart differ.".into(),
    example: "anti-knight",
    define: |rule, out| forbid(&[(1, -2), (1, 2), (2, -1), (2, 1)], rule.shape, out),
    keeps_relabelling: |_| true,
    ..Definition::BASE
};

pub(super) const ANTI_KING: Definition = Definition {
    name: "anti-king",
    noun: "anti-king rule",
    title: "Anti-king",
    sentence: |_| "Cells that touch, even at a corner, differ.".into(),
    example: "anti-king",
    // Cells that share a side share a row or a column too.
    define: |rule, out| forbid(&[(1, -1), (1, 1)], rule.shape, out),
    keeps_relabelling: |_| true,
    ..Definition::BASE
};

/// The moves are those that go down the grid.
fn forbid(moves: &[(usize, isize)], shape: Shape, out: &mut Conditions) {
    let pairs = moves.iter().flat_map(|&(down, right)| shape.pairs_apart(down, right));
    pairs.for_each(|pair| out.distinct(&pair));
}
