//! Lines whose digits lie between those at their ends, or outside them.

use crate::Cell;
use crate::rules::condition::Conditions;
use crate::rules::definition::{Definition, Instance, Numbers};
use crate::rules::glyph::{Badge, Hue, Stroke};
use crate::rules::layout::Layout;
use crate::rules::primitive::Primitives;

pub(super) const BETWEEN: Definition = Definition {
    name: "between",
    noun: "between line",
    title: "Between lines",
    sentence: |_| {
        "The digits along a plain line that joins two circles lie strictly between those in the \
         circles."
            .into()
    },
    glyphs: |rule, out| {
        out.badges(&rule.ends(), Badge::Ring);
        out.line(&rule.cells, Stroke::Link, Hue::Grey, "");
    },
    example: "between:r5c2-r4c3-r3c4-r3c5-r4c6",
    layout: Layout::Line(2),
    define: |rule, out| define(rule, out, is_between),
    lower: Some(|rule, out| lower(rule, out, is_between)),
    ..Definition::BASE
};

pub(super) const LOCKOUT: Definition = Definition {
    name: "lockout",
    noun: "lockout line",
    title: "Lockout lines",
    sentence: |gap| {
        format!(
            "The digits in the diamonds of a line marked L{0} differ by at least {0}. Those along \
             the line are above both or below both.",
            gap[0]
        )
    },
    glyphs: |rule, out| {
        out.badges(&rule.ends(), Badge::Diamond);
        out.line(&rule.cells, Stroke::Link, Hue::Blue, &format!("L{}", rule.number()));
    },
    example: "lockout:r5c2-r4c3-r3c4-r3c5-r4c6",
    numbers: Numbers::Default("gap", |size| size / 2),
    layout: Layout::Line(2),
    define: |rule, out| {
        let gap = rule.number();
        out.pair(ends(rule).0, move |a, b| (a - b).abs() >= gap);
        define(rule, out, is_outside);
    },
    lower: Some(|rule, out| {
        out.table(ends(rule).0, |a, b| (a - b).abs() >= rule.number());
        lower(rule, out, is_outside);
    }),
    ..Definition::BASE
};

/// Whether a value fits on a line whose ends are `low` and `high`.
type Fits = fn(value: i32, low: i32, high: i32) -> bool;

fn is_between(value: i32, low: i32, high: i32) -> bool {
    low < value && value < high
}

fn is_outside(value: i32, low: i32, high: i32) -> bool {
    value < low || high < value
}

/// The two ends, and the cells between them.
fn ends<'a>(Instance { cells, .. }: &'a Instance<'_>) -> ([Cell; 2], &'a [Cell]) {
    let last = cells.len() - 1;
    ([cells[0], cells[last]], &cells[1..last])
}

fn define(rule: &Instance<'_>, out: &mut Conditions, fits: Fits) {
    let ([first, last], inner) = ends(rule);
    for &cell in inner {
        out.require(&[cell, first, last], move |v| fits(v[0], v[1].min(v[2]), v[1].max(v[2])));
    }
}

/// The automaton reads both ends first.
fn lower(rule: &Instance<'_>, out: &mut Primitives, fits: Fits) {
    let (ends, inner) = ends(rule);
    let step = |state, value: i32| match state {
        (None, _) => Some((Some(value), None)),
        (Some(end), None) => Some((Some(value.min(end)), Some(value.max(end)))),
        (Some(low), Some(high)) => fits(value, low, high).then_some(state),
    };
    out.automaton(&[&ends, inner].concat(), (None, None), step, |_| true);
}
