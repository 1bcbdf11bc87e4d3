//! The publisher's picture for the front.

use std::fmt;
use std::sync::Arc;

use super::design::mix;
use crate::RenderError;
use crate::drawing::{Colour, Rect};
use crate::paper::INCH;
use crate::pdf::Image;

/// What print services ask of a cover.
const LEAST_DPI: f32 = 300.0;

/// A picture for the front of a cover. Reading one takes the Cargo feature `png`.
#[derive(Clone)]
pub struct CoverPicture {
    pub(super) width: u32,
    pub(super) height: u32,
    /// Row by row from the top: red, green and blue, and then the opacity if it has any.
    pub(super) pixels: Arc<Vec<u8>>,
    pub(super) icc_profile: Option<Vec<u8>>,
}

impl CoverPicture {
    /// The pixels across and down of its largest part with the shape of `area`, if they print sharply.
    pub(super) fn part_for(&self, area: Rect) -> Result<[u32; 2], RenderError> {
        let &CoverPicture { width, height, .. } = self;
        let dpi = INCH * (width as f32 / area.width()).min(height as f32 / area.height());
        let pixels_at =
            |dpi: f32| [area.width(), area.height()].map(|side| (side / INCH * dpi).round() as u32);
        if dpi.round() < LEAST_DPI {
            let [across, down] = pixels_at(LEAST_DPI);
            return Err(RenderError::Layout(format!(
                "cover.picture: its {width}x{height} pixels would print blurred, at {dpi:.0} an inch; \
                 use one of at least {across}x{down}"
            )));
        }
        let [across, down] = pixels_at(dpi);
        Ok([across.clamp(1, width), down.clamp(1, height)])
    }

    /// The middle part that fills `area`, with `ground` showing through where it is transparent.
    pub(super) fn cut_for(&self, area: Rect, ground: Colour) -> Result<Image, RenderError> {
        let [width, height] = self.part_for(area)?;
        let (left, top) = ((self.width - width) as usize / 2, (self.height - height) as usize / 2);
        let row_bytes = self.pixels.len() / self.height as usize;
        let mut pixels = Vec::with_capacity(3 * width as usize * height as usize);
        for row in self.pixels.chunks(row_bytes).skip(top).take(height as usize) {
            for pixel in row.chunks(row_bytes / self.width as usize).skip(left).take(width as usize)
            {
                let colour = Colour([pixel[0], pixel[1], pixel[2]]);
                let on_ground =
                    |&alpha: &u8| mix(ground, colour, (u16::from(alpha) * 100 / 255) as u8);
                pixels.extend(pixel.get(3).map_or(colour, on_ground).0);
            }
        }
        Ok(Image { width, height, pixels, icc_profile: self.icc_profile.clone() })
    }
}

impl fmt::Debug for CoverPicture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "CoverPicture({}x{})", self.width, self.height)
    }
}
