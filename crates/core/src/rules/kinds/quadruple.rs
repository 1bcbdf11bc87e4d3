//! A quadruple: digits that must be among the four cells around a corner.

use crate::Digit;
use crate::rules::definition::{Definition, Instance, Numbers};
use crate::rules::glyph::Glyph;
use crate::rules::layout::Layout;

pub(super) const QUADRUPLE: Definition = Definition {
    name: "quadruple",
    noun: "quadruple",
    title: "Quadruples",
    sentence: |_| "The digits in a circle on a corner are among the four cells around it.".into(),
    glyphs: |Instance { cells, numbers, .. }, out| {
        let digits = numbers.iter().map(|&number| Digit::from_index(number as usize - 1));
        out.push(Glyph::Corner(cells.iter().copied().fold(cells[0], Ord::min), digits.collect()));
    },
    example: "quadruple:1:1:4:r3c3-r3c4-r4c3-r4c4",
    numbers: Numbers::Digits,
    layout: Layout::Square,
    check: |rule| {
        let is_digit = |&number: &u32| (1..=rule.size()).contains(&(number as i32));
        rule.ensure(rule.numbers.iter().all(is_digit), "has a digit that the grid lacks")
    },
    define: |rule, out| {
        let wanted = Vec::from_iter(rule.numbers.iter().map(|&number| number as i32));
        let count =
            |digit: &i32, among: &[i32]| among.iter().filter(|&value| value == digit).count();
        out.require(&rule.cells, move |values| {
            wanted.iter().all(|d| count(d, values) >= count(d, &wanted))
        });
    },
    lower: Some(|Instance { cells, numbers, .. }, out| {
        // The state has a bit for each wanted digit that is still missing.
        let step = |missing: u32, value| {
            let meets = |&i: &usize| missing >> i & 1 == 1 && numbers[i] as i32 == value;
            Some((0..numbers.len()).find(meets).map_or(missing, |i| missing ^ 1 << i))
        };
        out.automaton(cells, (1 << numbers.len()) - 1, step, |missing| missing == 0);
    }),
    ..Definition::BASE
};
