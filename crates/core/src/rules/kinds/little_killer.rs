//! A little killer: a sum along a diagonal, with its clue outside the grid.

use crate::rules::definition::Definition;
use crate::rules::glyph::ClueStyle;
use crate::rules::layout::Layout;

pub(super) const LITTLE_KILLER: Definition = Definition {
    name: "little-killer",
    noun: "diagonal",
    title: "Little killers",
    sentence: |_| {
        "A number with an arrow outside the grid is the sum of the diagonal that the arrow points \
         along. Digits may repeat there where the other rules allow."
            .into()
    },
    glyphs: |rule, out| out.outside(&rule.cells, rule.numbers[0], ClueStyle::Arrow),
    example: "little-killer:14:r1c4-r4c1",
    layout: Layout::Diagonal,
    ..super::sum::SUM
};
