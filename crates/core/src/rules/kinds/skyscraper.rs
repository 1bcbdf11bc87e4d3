//! A skyscraper clue: how many digits can be seen from outside, when taller ones hide shorter ones.

use crate::rules::definition::{Definition, Numbers};
use crate::rules::glyph::ClueStyle;
use crate::rules::layout::Layout;

pub(super) const SKYSCRAPER: Definition = Definition {
    name: "skyscraper",
    noun: "skyscraper clue",
    title: "Skyscrapers",
    sentence: |_| {
        "A number in a square outside the grid counts the digits that can be seen from there, \
         where a digit hides all smaller ones behind it."
            .into()
    },
    glyphs: |rule, out| out.outside(&rule.cells, rule.numbers[0], ClueStyle::Boxed),
    example: "skyscraper:4:r3c9-r3c1",
    numbers: Numbers::One("count"),
    layout: Layout::RowOrColumn,
    define: |rule, out| {
        let count = rule.number() as usize;
        out.require(&rule.cells, move |values| {
            let is_seen = |&i: &usize| values[..i].iter().all(|&nearer| nearer < values[i]);
            (0..values.len()).filter(is_seen).count() == count
        });
    },
    lower: Some(|rule, out| {
        // The digits of a line differ, so the tallest of the first N is at least N.
        let step = |(read, tallest, seen): (i32, i32, i32), value: i32| {
            let next = (read + 1, tallest.max(value), seen + i32::from(value > tallest));
            (value != tallest && next.1 >= next.0).then_some(next)
        };
        out.automaton(&rule.cells, (0, 0, 0), step, |(_, _, seen)| seen == rule.number());
    }),
    ..Definition::BASE
};
