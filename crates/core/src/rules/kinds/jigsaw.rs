//! Irregular regions in place of the boxes. [`Regions`](crate::Regions) has the syntax of their map.

use crate::rules::definition::Definition;
use crate::rules::glyph::Glyph;
use crate::{HouseKind, RulesError};

pub(super) const JIGSAW: Definition = Definition {
    name: "jigsaw",
    noun: "jigsaw rule",
    title: "Jigsaw",
    sentence: |_| "Nothing is repeated in any region within heavy lines.".into(),
    glyphs: |rule, out| {
        out.push(Glyph::Walls(rule.shape.cells().map(|cell| rule.rules.region_of(cell)).collect()))
    },
    example: "regions:111222333111252333141255333441255666444225666444855669778858969777888999777788999",
    check: |rule| match &rule.rules.regions {
        Some(regions) if regions.size() != rule.shape.size() => {
            Err(RulesError::RegionMapSize { map: regions.size(), grid: rule.shape.size() })
        }
        _ => Ok(()),
    },
    define: |rule, out| {
        out.houses(HouseKind::Region, rule.shape, |cell| Some(rule.rules.region_of(cell)))
    },
    keeps_relabelling: |_| true,
    keeps_swapping: true,
    ..Definition::BASE
};
