//! A killer cage: different digits, with or without a total.

use super::shared::sum;
use crate::rules::definition::{Definition, Numbers};
use crate::rules::layout::Layout;

pub(super) const CAGE: Definition = Definition {
    name: "cage",
    noun: "cage",
    title: "Killer cages",
    sentence: |numbers| match numbers {
        [] => "The digits in a dashed cage with no total all differ.".into(),
        _ => {
            "The digits in a dashed cage all differ, and add up to the total in its corner.".into()
        }
    },
    glyphs: |rule, out| {
        out.cage(&rule.cells, &String::from_iter(rule.numbers.iter().map(u32::to_string)))
    },
    example: "cage:17:r3c3-r3c4-r4c3-r4c4",
    numbers: Numbers::Optional("total"),
    layout: Layout::Set,
    define: |rule, out| {
        out.distinct(&rule.cells);
        if let [total] = rule.numbers[..] {
            out.require(&rule.cells, move |values| sum(values) == total as i32);
        }
    },
    lower: Some(|rule, out| {
        rule.numbers.iter().for_each(|&total| out.total(&rule.cells, total as i32))
    }),
    keeps_relabelling: <[u32]>::is_empty,
    ..Definition::BASE
};
