//! An X or a V between neighbours, and the rule that all of them are marked.

use super::shared::forbid_unmarked;
use crate::RuleKind;
use crate::rules::definition::Definition;
use crate::rules::glyph::{EdgeMark, Glyph};
use crate::rules::layout::Layout;

pub(super) const X: Definition = Definition {
    name: "x",
    noun: "X",
    title: "X",
    sentence: |_| "Digits with an X between them add up to 10.".into(),
    glyphs: |rule, out| out.push(Glyph::Edge(rule.ends(), EdgeMark::X)),
    example: "x:r3c3-r3c4",
    layout: Layout::Neighbours,
    define: |rule, out| out.steps(&rule.cells, |a, b| a + b == 10),
    ..Definition::BASE
};

pub(super) const V: Definition = Definition {
    name: "v",
    noun: "V",
    title: "V",
    sentence: |_| "Digits with a V between them add up to 5.".into(),
    glyphs: |rule, out| out.push(Glyph::Edge(rule.ends(), EdgeMark::V)),
    example: "v:r3c3-r4c3",
    layout: Layout::Neighbours,
    define: |rule, out| out.steps(&rule.cells, |a, b| a + b == 5),
    ..Definition::BASE
};

pub(super) const ALL_XV: Definition = Definition {
    name: "all-xv",
    noun: "rule that every X and V is marked",
    title: "Every X and V is marked",
    sentence: |_| "Neighbours with no X or V between them add up to neither 10 nor 5.".into(),
    example: "all-xv,x:r3c3-r3c4,v:r5c5-r6c5",
    define: |rule, out| {
        forbid_unmarked(rule, out, &[RuleKind::X, RuleKind::V], |a, b| matches!(a + b, 5 | 10))
    },
    ..Definition::BASE
};
