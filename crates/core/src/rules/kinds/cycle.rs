//! Lines that go round some classes of digits: entropic and modular lines.

use crate::rules::condition::{Conditions, are_distinct};
use crate::rules::definition::{Definition, Instance, Numbers};
use crate::rules::glyph::{Hue, Stroke};
use crate::rules::layout::Layout;
use crate::rules::primitive::Primitives;

pub(super) const ENTROPIC: Definition = Definition {
    name: "entropic",
    noun: "entropic line",
    title: "Entropic lines",
    sentence: |_| {
        "Any three cells running along a line marked E hold one digit from the lowest third, one \
         from the middle third and one from the highest."
            .into()
    },
    glyphs: |rule, out| out.line(&rule.cells, Stroke::Dashed, Hue::Orange, "E"),
    example: "entropic:r5c2-r4c3-r3c4-r3c5-r4c6",
    layout: Layout::Line(2),
    check: |rule| {
        rule.ensure(rule.size() % 3 == 0, "needs a grid whose digits make three equal groups")
    },
    define: |rule, out| define(rule, out, 3, third_of(rule.size())),
    lower: Some(|rule, out| lower(rule, out, 3, third_of(rule.size()))),
    ..Definition::BASE
};

pub(super) const MODULAR: Definition = Definition {
    name: "modular",
    noun: "modular line",
    title: "Modular lines",
    sentence: |modulus| {
        format!(
            "Any {0} cells running along a line marked M{0} hold digits that leave different \
             remainders when divided by {0}.",
            modulus[0]
        )
    },
    glyphs: |rule, out| {
        out.line(&rule.cells, Stroke::Dotted, Hue::Teal, &format!("M{}", rule.number()))
    },
    example: "modular:r5c2-r4c3-r3c4-r3c5-r4c6",
    numbers: Numbers::Default("modulus", |_| 3),
    layout: Layout::Line(2),
    check: |rule| {
        rule.ensure(
            (2..=rule.size()).contains(&rule.number()),
            "needs a modulus from 2 to the grid's size",
        )
    },
    define: |rule, out| define(rule, out, rule.number() as usize, remainder_by(rule.number())),
    lower: Some(|rule, out| lower(rule, out, rule.number() as usize, remainder_by(rule.number()))),
    ..Definition::BASE
};

/// A function from a digit to its class.
trait Classes: Fn(i32) -> i32 + Copy + Send + Sync + 'static {}
impl<F: Fn(i32) -> i32 + Copy + Send + Sync + 'static> Classes for F {}

fn third_of(size: i32) -> impl Classes {
    move |value| (value - 1) / (size / 3)
}

fn remainder_by(modulus: i32) -> impl Classes {
    move |value| value % modulus
}

fn define(rule: &Instance<'_>, out: &mut Conditions, classes: usize, class: impl Classes) {
    for run in rule.cells.windows(classes.min(rule.cells.len())) {
        out.require(run, move |values| {
            are_distinct(&Vec::from_iter(values.iter().copied().map(class)))
        });
    }
}

/// A class comes back after just as many cells as there are classes.
fn lower(
    Instance { cells, .. }: &Instance<'_>,
    out: &mut Primitives,
    classes: usize,
    class: impl Classes,
) {
    for (place, &cell) in cells.iter().enumerate() {
        for (distance, &later) in (1..=classes).zip(&cells[place + 1..]) {
            out.table([cell, later], |a, b| (class(a) == class(b)) == (distance == classes));
        }
    }
}
