//! Kropki dots between neighbours, and the rules that all of them are marked.

use super::shared::forbid_unmarked;
use crate::RuleKind;
use crate::rules::definition::{Definition, Numbers};
use crate::rules::glyph::{EdgeMark, Glyph};
use crate::rules::layout::Layout;

pub(super) const WHITE_DOT: Definition = Definition {
    name: "white-dot",
    noun: "white dot",
    title: "White dots",
    sentence: |numbers| match numbers[0] {
        1 => "Digits with a plain white dot between them are consecutive.".into(),
        gap => format!("Digits with a white dot marked {gap} between them differ by {gap}."),
    },
    glyphs: |rule, out| {
        let number = Some(rule.numbers[0]).filter(|&number| number != 1);
        out.push(Glyph::Edge(rule.ends(), EdgeMark::WhiteDot(number)));
    },
    example: "white-dot:r3c3-r3c4",
    numbers: DIFFERENCE,
    layout: Layout::Neighbours,
    define: |rule, out| out.steps(&rule.cells, differ_by(rule.number())),
    ..Definition::BASE
};

pub(super) const BLACK_DOT: Definition = Definition {
    name: "black-dot",
    noun: "black dot",
    title: "Black dots",
    sentence: |numbers| match numbers[0] {
        2 => "Of two digits with a plain black dot between them, one is twice the other.".into(),
        ratio => format!(
            "Of two digits with a black dot marked {ratio} between them, one is {ratio} times the other."
        ),
    },
    glyphs: |rule, out| {
        let number = Some(rule.numbers[0]).filter(|&number| number != 2);
        out.push(Glyph::Edge(rule.ends(), EdgeMark::BlackDot(number)));
    },
    example: "black-dot:r3c3-r4c3",
    numbers: RATIO,
    layout: Layout::Neighbours,
    define: |rule, out| out.steps(&rule.cells, have_ratio(rule.number())),
    ..Definition::BASE
};

pub(super) const ALL_WHITE_DOTS: Definition = Definition {
    name: "all-white-dots",
    noun: "rule that all white dots are marked",
    title: "All white dots are marked",
    sentence: |numbers| {
        format!("Neighbours with no dot between them never differ by {}.", numbers[0])
    },
    example: "all-white-dots,white-dot:r3c3-r3c4",
    numbers: DIFFERENCE,
    define: |rule, out| forbid_unmarked(rule, out, DOTS, differ_by(rule.number())),
    ..Definition::BASE
};

pub(super) const ALL_BLACK_DOTS: Definition = Definition {
    name: "all-black-dots",
    noun: "rule that all black dots are marked",
    title: "All black dots are marked",
    sentence: |numbers| {
        format!(
            "Of neighbours with no dot between them, neither is {} times the other.",
            numbers[0]
        )
    },
    example: "all-black-dots,black-dot:r3c3-r4c3",
    numbers: RATIO,
    define: |rule, out| forbid_unmarked(rule, out, DOTS, have_ratio(rule.number())),
    ..Definition::BASE
};

const DIFFERENCE: Numbers = Numbers::Default("difference", |_| 1);
const RATIO: Numbers = Numbers::Default("ratio", |_| 2);
/// Either dot excuses a pair from both rules, since 1 and 2 may have either.
const DOTS: &[RuleKind] = &[RuleKind::WhiteDot, RuleKind::BlackDot];

fn differ_by(difference: i32) -> impl Fn(i32, i32) -> bool + Copy {
    move |a, b| (a - b).abs() == difference
}

fn have_ratio(ratio: i32) -> impl Fn(i32, i32) -> bool + Copy {
    move |a, b| a == ratio * b || b == ratio * a
}
