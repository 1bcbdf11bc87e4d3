//! Clones: two groups of cells with the same digits in the same order.

use crate::rules::definition::{Definition, Instance};
use crate::rules::glyph::Hue;
use crate::rules::layout::Layout;

pub(super) const CLONE: Definition = Definition {
    name: "clone",
    noun: "clone",
    title: "Clones",
    sentence: |_| "Shaded cells with the same number after an = hold the same digit.".into(),
    glyphs: |Instance { cells, .. }, out| {
        let (ones, others) = cells.split_at(cells.len() / 2);
        for (&a, &b) in ones.iter().zip(others) {
            let note = format!("={}", out.serial("clones"));
            out.noted(&[a, b], Hue::Teal, &note);
        }
    },
    example: "clone:r2c2-r2c3-r3c2:r4c5-r4c6-r5c5",
    layout: Layout::TwoGroups,
    define: |Instance { cells, .. }, out| {
        let (ones, others) = cells.split_at(cells.len() / 2);
        ones.iter().zip(others).for_each(|(&a, &b)| out.pair([a, b], |a, b| a == b));
    },
    keeps_relabelling: |_| true,
    ..Definition::BASE
};
