//! Arrows, whose digits add up to what is in a circle, a pill or two circles.

use super::shared::sum;
use crate::Constraint;
use crate::rules::definition::{Definition, Instance, Numbers};
use crate::rules::glyph::{Badge, Glyph, Glyphs, Hue, Stroke};
use crate::rules::layout::Layout;
use crate::rules::primitive::{Primitive, Sum};

pub(super) const ARROW: Definition = Definition {
    name: "arrow",
    noun: "arrow",
    title: "Arrows",
    sentence: |_| "The digits along an arrow add up to the digit in its circle.".into(),
    glyphs: |rule, out| {
        out.badges(&rule.cells[..1], Badge::Ring);
        out.line(&rule.cells, Stroke::Arrow, Hue::Grey, "");
    },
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
    glyphs: draw_pill_arrow,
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
        "The digits along an arrow with two heads add up to the same as those in the two circles \
         that it points at."
            .into()
    },
    glyphs: |rule, out| {
        out.badges(&rule.ends(), Badge::Ring);
        out.line(&rule.cells, Stroke::DoubleArrow, Hue::Grey, "");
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

fn draw_pill_arrow(rule: &Instance<'_>, out: &mut Glyphs) {
    let (pill, shaft) = rule.cells.split_at(rule.number() as usize);
    let apart = |a, b| {
        let [a, b] = [a, b].map(|cell| rule.shape.coordinates(cell));
        (a.row.abs_diff(b.row), a.column.abs_diff(b.column))
    };
    let runs = |step| pill.array_windows().all(|&[a, b]| apart(a, b) == step);
    if runs((0, 1)) || runs((1, 0)) {
        out.push(Glyph::Pill([pill[0], pill[pill.len() - 1]]));
    } else {
        out.badges(pill, Badge::Ring);
        pill.windows(2).for_each(|pair| out.line(pair, Stroke::Link, Hue::Grey, ""));
        out.remark("Circles that are joined directly make one pill.");
    }
    let nearest = pill.iter().copied().min_by_key(|&cell| {
        let (rows, columns) = apart(cell, shaft[0]);
        rows * rows + columns * columns
    });
    out.line(&[nearest.as_slice(), shaft].concat(), Stroke::Arrow, Hue::Grey, "");
}
