//! An X-sum: the sum of the first X digits of a row or column, where X is the first of them.

use super::shared::sum;
use super::tally::Tally;
use crate::rules::definition::{Definition, Instance, Numbers};
use crate::rules::glyph::ClueStyle;
use crate::rules::layout::Layout;
use crate::rules::primitive::Primitives;

pub(super) const X_SUM: Definition = Definition {
    name: "x-sum",
    noun: "X-sum",
    title: "X-sums",
    sentence: |_| {
        "A number in a circle outside the grid is the sum of the first X digits seen from there, \
         where X is the first digit."
            .into()
    },
    glyphs: |rule, out| out.outside(&rule.cells, rule.numbers[0], ClueStyle::Circled),
    example: "x-sum:20:r1c4-r9c4",
    numbers: Numbers::One("total"),
    layout: Layout::RowOrColumn,
    define: |rule, out| {
        let total = rule.number();
        out.require(&rule.cells, move |values| sum(&values[..values[0] as usize]) == total);
    },
    lower: Some(lower),
    ..Definition::BASE
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum State {
    Start,
    Adding { x: i32, so_far: Tally },
    Done,
}

fn lower(rule: &Instance<'_>, out: &mut Primitives) {
    let total = rule.number();
    let step = |state, value| {
        let (x, so_far) = match state {
            State::Start => (value, Tally::EMPTY),
            State::Adding { x, so_far } if x != value => (x, so_far),
            State::Adding { .. } => return None,
            State::Done => return Some(State::Done),
        };
        let so_far = so_far.with(value, rule.shape).filter(|so_far| so_far.sum <= total)?;
        match so_far.count < x as usize {
            true => Some(State::Adding { x, so_far }),
            false => (so_far.sum == total).then_some(State::Done),
        }
    };
    out.automaton(&rule.cells, State::Start, step, |state| state == State::Done);
}
