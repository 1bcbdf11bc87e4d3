//! Arrows, whose digits add up to what is in a circle, a pill or two circles.

use super::shared::sum;
use crate::Constraint;
use crate::rules::definition::{Definition, Instance, Numbers};
use crate::rules::layout::Layout;
use crate::rules::primitive::{Primitive, Sum};

pub(super) const ARROW: Definition = Definition {
    name: "arrow",
    noun: "arrow",
    title: "Arrows",
    sentence: |_| "The digits along an arrow add up to the digit in its circle.".into(),
    example: "arrow:r5c2-r4c3-r3c4-r3c5",
    layout: Layout::DirectedLine(2),
    define: |rule, out| out.require(&rule.cells, |values| values[0] == sum(&values[1..])),
    lower: Some(|rule, out| out.balance(&rule.cells[..1], &rule.cells[1..])),
    ..Definition::BASE
};

/// The first cells are the pill, and the number says how many they are.
pub(super) const PILL_ARROW: Definition = Definition {
    name: "pill-arrow",
    noun: "arrow",
    title: "Arrows from pills",
    sentence: |_| {
        "The digits along an arrow add up to the number in its pill, read from left to right or \
         downwards."
            .into()
    },
    example: "pill-arrow:2:r5c1-r5c2-r4c3-r3c4-r3c5-r3c6",
    numbers: Numbers::One("pill's length"),
    layout: Layout::DirectedLine(3),
    check: |rule| {
        let length = rule.number() as usize;
        rule.ensure((2..=4).contains(&length), "needs a pill of two to four cells")?;
        rule.ensure(length < rule.cells.len(), "needs a cell beyond its pill")?;
        rule.ensure(rule.size() <= 9, "is for grids up to 9x9, whose digits can spell a number")?;
        rule.ensure(
            is_read_in_order(rule.stated),
            "must name its pill from left to right, or downwards",
        )
    },
    define: |rule, out| {
        let length = rule.number() as usize;
        out.require(&rule.cells, move |values| {
            values[..length].iter().fold(0, |number, digit| 10 * number + digit)
                == sum(&values[length..])
        });
    },
    lower: Some(|rule, out| {
        let (pill, shaft) = rule.cells.split_at(rule.number() as usize);
        let places = pill.iter().rev().copied().zip([1, 10, 100, 1000]);
        out.push(Primitive::Sum(Sum::new(places.chain(shaft.iter().map(|&cell| (cell, -1))), 0)));
    }),
    turned: |rule, _| is_read_in_order(rule).then_some(rule.kind()),
    ..Definition::BASE
};

pub(super) const DOUBLE_ARROW: Definition = Definition {
    name: "double-arrow",
    noun: "double arrow",
    title: "Double arrows",
    sentence: |_| {
        "The digits along a double arrow add up to the same as the two in its circles.".into()
    },
    example: "double-arrow:r5c2-r4c3-r3c4-r3c5-r4c6",
    layout: Layout::Line(3),
    define: |rule, out| {
        out.require(&rule.cells, |values| {
            let last = values.len() - 1;
            values[0] + values[last] == sum(&values[1..last])
        });
    },
    lower: Some(|Instance { cells, .. }, out| {
        let last = cells.len() - 1;
        out.balance(&[cells[0], cells[last]], &cells[1..last]);
    }),
    ..Definition::BASE
};

/// A drawn pill does not show where its number starts, so it has to be read as text is.
fn is_read_in_order(rule: &Constraint) -> bool {
    rule.cells()[..rule.numbers()[0] as usize].is_sorted()
}
