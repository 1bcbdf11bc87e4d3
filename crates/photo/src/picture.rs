//! A picture in colour.

use std::fmt;

use crate::Refusal;
use crate::plane::{Plane, around};
use crate::point::Point;

/// The most pixels that a picture's file may have.
pub(crate) const MAX_PIXELS: u64 = 64_000_000;
/// A larger picture is shrunk to at most this many pixels before it is read.
const WORKING_PIXELS: usize = 4_200_000;

/// Red, green and blue, from 0 to 255.
pub(crate) type Colour = [f32; 3];

pub(crate) fn grey([red, green, blue]: Colour) -> f32 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

/// Pixels, row by row.
#[derive(Clone)]
pub struct Picture {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) pixels: Vec<[u8; 3]>,
}

impl Picture {
    /// Refuses a picture that has too many pixels to decode.
    pub fn check_size(width: u32, height: u32) -> Result<(), Refusal> {
        let fits = u64::from(width) * u64::from(height) <= MAX_PIXELS;
        if fits { Ok(()) } else { Err(Refusal::TooLarge { width, height }) }
    }

    /// A picture from rows of red, green, blue and opacity, as a canvas has them.
    pub fn from_rgba(width: usize, bytes: &[u8]) -> Picture {
        Picture::of(width, bytes.as_chunks().0, on_white)
    }

    /// A picture of a size to work with, from pixels of any kind.
    pub(crate) fn of<P: Copy>(width: usize, pixels: &[P], rgb: impl Fn(P) -> [u8; 3]) -> Picture {
        let factor = (pixels.len() as f32 / WORKING_PIXELS as f32).sqrt().ceil() as usize;
        shrink(width, pixels, factor.max(1), rgb)
    }

    pub(crate) fn shrunk(&self, factor: usize) -> Picture {
        shrink(self.width, &self.pixels, factor, |pixel| pixel)
    }

    /// The pixels in a row.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Its rows as red, green, blue and opacity.
    pub fn to_rgba(&self) -> Vec<u8> {
        self.pixels.iter().flat_map(|&[red, green, blue]| [red, green, blue, u8::MAX]).collect()
    }

    pub(crate) fn grey(&self) -> Plane {
        let values = self.pixels.iter().map(|pixel| grey(pixel.map(f32::from))).collect();
        Plane { width: self.width, height: self.height, values }
    }

    pub(crate) fn at(&self, point: Point) -> Colour {
        let mut colour = [0.0; 3];
        for (index, share) in around(point, self.width, self.height) {
            let parts = colour.iter_mut().zip(self.pixels[index]);
            parts.for_each(|(sum, part)| *sum += share * f32::from(part));
        }
        colour
    }

    /// Turned a quarter clockwise.
    pub(crate) fn turned(&self) -> Picture {
        let column = |x| (0..self.height).rev().map(move |y| self.pixels[y * self.width + x]);
        let pixels = (0..self.width).flat_map(column).collect();
        Picture { width: self.height, height: self.width, pixels }
    }
}

/// A pixel as it looks on white paper.
pub(crate) fn on_white([red, green, blue, opacity]: [u8; 4]) -> [u8; 3] {
    [red, green, blue].map(|part| !(u16::from(!part) * u16::from(opacity) / 255) as u8)
}

/// Takes the mean of each square of `factor` pixels a side.
fn shrink<P: Copy>(from: usize, rows: &[P], factor: usize, rgb: impl Fn(P) -> [u8; 3]) -> Picture {
    let width = from / factor;
    if width == 0 {
        return Picture { width, height: 0, pixels: Vec::new() };
    }
    let mut pixels = Vec::with_capacity(rows.len() / (factor * factor));
    // The two usual factors have loops of their own, which the compiler can unroll.
    for band in rows.chunks_exact(from * factor) {
        match factor {
            1 => pixels.extend(band.iter().map(|&pixel| rgb(pixel))),
            2 => pixels.extend((0..width).map(|x| mean_of_square(band, from, x, 2, &rgb))),
            _ => pixels.extend((0..width).map(|x| mean_of_square(band, from, x, factor, &rgb))),
        }
    }
    Picture { width, height: pixels.len() / width, pixels }
}

/// The mean of the square at `place` in a band of `side` rows.
#[inline(always)]
fn mean_of_square<P: Copy>(
    band: &[P],
    width: usize,
    place: usize,
    side: usize,
    rgb: impl Fn(P) -> [u8; 3],
) -> [u8; 3] {
    let area = (side * side) as u32;
    let mut sums = [area / 2; 3];
    for row in 0..side {
        for &pixel in &band[row * width + place * side..][..side] {
            sums.iter_mut().zip(rgb(pixel)).for_each(|(sum, part)| *sum += u32::from(part));
        }
    }
    sums.map(|sum| (sum / area) as u8)
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({}x{})", self.width, self.height)
    }
}
