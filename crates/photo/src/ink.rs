//! Telling print from a player's digits.
//!
//! The model judges each digit by its form. But all the print of one grid also has one colour and
//! one height, and in an app, where all is type, nothing else tells.

use std::array;

use crate::Picture;
use crate::cells::Look;
use crate::picture::{Colour, grey};
use crate::point::Point;
use crate::statistics::{mean, median};

/// Inks that are nearer than this are the same.
const SAME_INK: f32 = 0.2;

/// A colour, in terms that depend little on the paper and the light.
#[derive(Clone, Copy)]
struct Ink {
    /// The share of the light that it takes.
    darkness: f32,
    /// How much more red it takes than green, and how much more blue.
    tint: Point,
}

impl Ink {
    fn of(picture: &Picture, look: &Look) -> Ink {
        let offsets =
            (-12..=12).flat_map(|y| (-10..=10).map(move |x| Point::new(x as f32, y as f32)));
        let points = offsets.map(|offset| look.centre + offset * (look.height / 24.0));
        let colours = points.map(|point| picture.at(point).map(|part| look.polarity.as_dark(part)));
        let mut colours = Vec::from_iter(colours);
        colours.sort_by(|&a, &b| grey(a).total_cmp(&grey(b)));
        let average =
            |part: &[Colour]| -> Colour { array::from_fn(|i| mean(part.iter().map(|c| c[i]))) };
        let (ink, paper) = (average(&colours[..30]), average(&colours[2 * colours.len() / 3..]));
        let [red, green, blue]: Colour =
            array::from_fn(|i| (paper[i] - ink[i]) / (paper[i] + 10.0));
        let darkness = grey([red, green, blue]).max(0.0);
        Ink { darkness, tint: Point::new(red - green, blue - green) * (1.0 / (darkness + 0.25)) }
    }

    fn median(inks: &[Ink]) -> Ink {
        let of = |part: fn(&Ink) -> f32| median(inks.iter().map(part));
        Ink {
            darkness: of(|ink| ink.darkness),
            tint: Point::new(of(|i| i.tint.x), of(|i| i.tint.y)),
        }
    }

    fn distance(self, other: Ink) -> f32 {
        Point::new((self.tint - other.tint).length(), 0.7 * (self.darkness - other.darkness))
            .length()
    }

    fn blackness(self) -> f32 {
        self.darkness - self.tint.length()
    }
}

/// For each cell, the log odds that its digit, if it has one, is a player's.
pub(crate) fn entry_odds(picture: &Picture, looks: &[Look]) -> Vec<f32> {
    let cells = Vec::from_iter(looks.iter().map(|look| (look, Ink::of(picture, look))));
    let digits = cells.iter().filter(|(look, _)| look.has_digit());
    let typeset = Vec::from_iter(digits.clone().filter(|(look, _)| look.written < 0.0));
    let inks = Vec::from_iter(typeset.iter().map(|(_, ink)| *ink));
    let Some(print) = print_ink(&inks, looks.len() / 6 + 1) else {
        return looks.iter().map(|look| look.written).collect();
    };
    let printed = typeset.iter().filter(|(_, ink)| ink.distance(print) < SAME_INK);
    let height = Spread::of(printed.clone().map(|(look, _)| look.height), 0.8);
    let drop = Spread::of(printed.clone().map(|(look, _)| look.drop), 0.9);
    let darkness = Spread::of(printed.clone().map(|(_, ink)| ink.darkness), 0.025);
    // The distance from the print's ink at which another ink begins.
    let limit = 0.1 + 3.0 * median(printed.map(|(_, ink)| ink.distance(print)));
    let pens = digits.filter(|(look, _)| look.written > 2.0).map(|(_, ink)| ink.distance(print));
    let pen_differs = median(pens.clone()) > 1.5 * limit;
    let by_count = ((pens.count() + 1) as f32 / typeset.len() as f32).ln().clamp(-1.5, 1.0);

    let odds = |(look, ink): &(&Look, Ink)| {
        let by_form = look.written.clamp(-6.0, 8.0);
        let least = if pen_differs { -9.0 } else { 0.0 };
        let by_colour = (15.0 * (ink.distance(print) / limit - 1.0)).clamp(least, 18.0);
        let by_likeness =
            height.odds(look.height) + drop.odds(look.drop) + darkness.odds(ink.darkness);
        by_count + by_form + by_colour + by_likeness
    };
    cells.iter().map(odds).collect()
}

/// How some measure varies among the printed digits.
struct Spread {
    middle: f32,
    deviation: f32,
}

impl Spread {
    /// `error` is that of measuring it.
    fn of(values: impl Iterator<Item = f32> + Clone, error: f32) -> Spread {
        let middle = median(values.clone());
        Spread { middle, deviation: error + median(values.map(|value| (value - middle).abs())) }
    }

    /// The log odds that a digit with this value is not print. Print follows Student's
    /// distribution, which forgives a stain, and handwriting varies three times as much.
    fn odds(&self, value: f32) -> f32 {
        let score = (value - self.middle) / self.deviation;
        2.5 * (1.0 + score * score / 4.0).ln() - 1.1
    }
}

/// The blackest ink that at least `least` digits share, or else the commonest.
fn print_ink(inks: &[Ink], least: usize) -> Option<Ink> {
    let near =
        |ink: Ink| Vec::from_iter(inks.iter().copied().filter(|i| i.distance(ink) < SAME_INK));
    let groups = inks.iter().map(|&ink| near(ink));
    let groups = groups.map(|group| (group.len().min(least), Ink::median(&group)));
    let (_, best) =
        groups.max_by(|a, b| a.0.cmp(&b.0).then(a.1.blackness().total_cmp(&b.1.blackness())))?;
    Some(Ink::median(&near(best)))
}
