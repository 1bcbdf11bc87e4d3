//! What the signs in a picture mean.

use clewdoku_core::Digit;
use clewdoku_logic::Notation;

use super::marks;
use super::pattern::StepOverlay;
use super::sign::{Sign, Spot, arrow};
use crate::drawing::{Align, Drawing, EstimatedWidths, MeasureText, Point, Rect, Style};

const STYLE: Style = Style::muted(12.0);
const ROW: f32 = 22.0;

#[derive(Clone, Copy)]
enum LegendSymbol {
    Sign(Sign, Digit),
    Link { is_strong: bool },
    NegativeMark,
}

impl LegendSymbol {
    fn width(self) -> f32 {
        if matches!(self, LegendSymbol::Link { .. }) { 28.0 } else { 19.0 }
    }
}

/// Draws it from the top of `column`, and returns its height.
pub(super) fn draw(
    drawing: &mut Drawing,
    pattern: &StepOverlay,
    notation: Option<Notation>,
    symbol: impl Fn(Digit) -> &'static str,
    column: Rect,
) -> f32 {
    let (mut at, mut height) = (Point::new(column.left, column.top + ROW / 2.0), 0.0);
    for (samples, meaning) in entries(pattern, notation) {
        let width = samples.iter().map(|sample| sample.width()).sum::<f32>()
            + EstimatedWidths.width(meaning, STYLE);
        if at.x > column.left && at.x + width > column.right {
            at = Point::new(column.left, at.y + ROW);
        }
        let next = at.moved(width + 12.0, 0.0);
        for sample in samples {
            let spot = Spot { centre: at.moved(7.0, 0.0), radius: 7.0 };
            match sample {
                LegendSymbol::Sign(sign, digit) => sign.draw(drawing, spot, symbol(digit)),
                LegendSymbol::Link { is_strong } => {
                    arrow(drawing, [0.0, 11.0, 23.0].map(|x| at.moved(x, 0.0)), is_strong);
                }
                LegendSymbol::NegativeMark => {
                    marks::write(drawing, Notation::Negative, spot, symbol(Digit::from_index(0)));
                }
            }
            at.x += sample.width();
        }
        drawing.text(meaning, at.moved(0.0, STYLE.cap_height() / 2.0), Align::Left, STYLE);
        (at, height) = (next, at.y + ROW / 2.0 - column.top);
    }
    height
}

/// The signs that are used, each on a digit that has it.
fn entries(
    pattern: &StepOverlay,
    notation: Option<Notation>,
) -> Vec<(Vec<LegendSymbol>, &'static str)> {
    let signs = |wanted: &[Sign]| {
        let sample = |&sign: &Sign| {
            let (&(_, digit), _) = pattern.signs.iter().find(|(_, used)| **used == sign)?;
            Some(LegendSymbol::Sign(sign, digit))
        };
        Vec::from_iter(wanted.iter().filter_map(sample))
    };
    let links = |is_strong| {
        let is_used = pattern.highlights.links.iter().any(|link| link.strong == is_strong);
        Vec::from_iter(is_used.then_some(LegendSymbol::Link { is_strong }))
    };
    let is_negative = notation == Some(Notation::Negative);
    let mut entries = vec![
        (signs(&[Sign::Main, Sign::Counter, Sign::Special]), "pattern"),
        (signs(&[Sign::Removed]), "removed"),
        (signs(&[Sign::Placed]), "placed"),
        (links(true), if pattern.follows_a_supposition() { "leads to" } else { "strong link" }),
        (links(false), "weak link"),
        (Vec::from_iter(is_negative.then_some(LegendSymbol::NegativeMark)), "cannot be"),
    ];
    entries.retain(|(samples, _)| !samples.is_empty());
    entries
}
