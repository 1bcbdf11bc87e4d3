//! A house of any shape, on top of the boxes.

use crate::rules::definition::Definition;
use crate::rules::glyph::Hue;
use crate::rules::layout::Layout;
use crate::{HouseKind, HouseName};

pub(super) const EXTRA_REGION: Definition = Definition {
    name: "extra-region",
    noun: "extra region",
    title: "Extra regions",
    sentence: |_| "The shaded cells with the same capital letter hold every digit once.".into(),
    glyphs: |rule, out| {
        let letter = out.letters("regions");
        out.noted(&rule.cells, Hue::Yellow, &letter);
    },
    example: "extra-region:r3c5-r4c4-r4c5-r4c6-r5c3-r5c4-r5c5-r5c6-r5c7",
    layout: Layout::Set,
    check: |rule| {
        rule.ensure(rule.cells.len() == rule.shape.size(), "needs as many cells as a row")
    },
    define: |rule, out| {
        let kind = HouseKind::ExtraRegion;
        let index = out.houses.iter().filter(|house| house.name().kind == kind).count();
        out.house(HouseName { kind, index }, rule.cells.clone());
    },
    keeps_relabelling: |_| true,
    ..Definition::BASE
};
