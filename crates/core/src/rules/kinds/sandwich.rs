//! A sandwich: the sum between the smallest and the largest digit of a row or column.

use super::shared::sum;
use super::tally::Tally;
use crate::DigitSet;
use crate::rules::definition::{Definition, Instance, Numbers};
use crate::rules::glyph::ClueStyle;
use crate::rules::layout::Layout;
use crate::rules::primitive::{Primitives, combinations};

pub(super) const SANDWICH: Definition = Definition {
    name: "sandwich",
    noun: "sandwich",
    title: "Sandwiches",
    sentence: |_| {
        "A plain number outside the grid is the sum of the digits that lie between the smallest \
         and the largest digit of its row or column."
            .into()
    },
    glyphs: |rule, out| out.outside(&rule.cells, rule.numbers[0], ClueStyle::Plain),
    example: "sandwich:12:r3c1-r3c9",
    numbers: Numbers::One("total"),
    layout: Layout::RowOrColumn,
    define: |rule, out| {
        let (total, size) = (rule.number(), rule.size());
        out.require(&rule.cells, move |values| {
            let mut parts = values.split(|&value| value == 1 || value == size);
            parts.nth(1).is_some_and(|filling| sum(filling) == total) && parts.count() == 1
        });
    },
    lower: Some(lower),
    ..Definition::BASE
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum State {
    Before,
    Inside { crust: i32, filling: Tally },
    After,
}

fn lower(rule: &Instance<'_>, out: &mut Primitives) {
    let (total, size) = (rule.number(), rule.size());
    let fillers = DigitSet::up_to(rule.shape.size() - 1) - DigitSet::up_to(1);
    let has_filling = |count| !combinations(fillers, count, total).is_empty();
    let possible_lengths = Vec::from_iter((0..rule.shape.size()).map(has_filling));
    let step = |state, value| match (state, value == 1 || value == size) {
        (State::Before, true) => Some(State::Inside { crust: value, filling: Tally::EMPTY }),
        (State::Inside { crust, filling }, true) => {
            let is_whole = filling.sum == total && possible_lengths[filling.count];
            (value != crust && is_whole).then_some(State::After)
        }
        (State::Inside { crust, filling }, false) => {
            let filling = filling.with(value, rule.shape).filter(|filling| filling.sum <= total)?;
            Some(State::Inside { crust, filling })
        }
        (State::Before | State::After, false) => Some(state),
        (State::After, true) => None,
    };
    out.automaton(&rule.cells, State::Before, step, |state| state == State::After);
}
