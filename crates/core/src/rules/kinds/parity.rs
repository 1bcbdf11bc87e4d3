//! Odd and even cells.

use crate::rules::definition::Definition;
use crate::rules::glyph::Badge;
use crate::rules::layout::Layout;

pub(super) const ODD: Definition = Definition {
    name: "odd",
    noun: "odd cell",
    title: "Odd cells",
    sentence: |_| "A cell with a grey circle holds an odd digit.".into(),
    glyphs: |rule, out| out.badges(&rule.cells, Badge::Disc),
    example: "odd:r3c3-r4c5",
    layout: Layout::Set,
    define: |rule, out| rule.cells.iter().for_each(|&cell| out.require(&[cell], |v| v[0] % 2 == 1)),
    ..Definition::BASE
};

pub(super) const EVEN: Definition = Definition {
    name: "even",
    noun: "even cell",
    title: "Even cells",
    sentence: |_| "A cell with a grey square holds an even digit.".into(),
    glyphs: |rule, out| out.badges(&rule.cells, Badge::Square),
    example: "even:r3c3-r4c5",
    layout: Layout::Set,
    define: |rule, out| rule.cells.iter().for_each(|&cell| out.require(&[cell], |v| v[0] % 2 == 0)),
    ..Definition::BASE
};
