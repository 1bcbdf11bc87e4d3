//! From a JPEG or PNG file to a cover's picture.

use std::io::Cursor;
use std::sync::Arc;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, ImageResult, Limits};

use super::CoverPicture;
use crate::RenderError;

impl CoverPicture {
    /// Reads a JPEG or PNG file of up to 512 MB of pixels, and turns it as its camera noted.
    pub fn new(file: &[u8]) -> Result<CoverPicture, RenderError> {
        let format = match image::guess_format(file) {
            Ok(ImageFormat::Jpeg) if !has_its_end(file) => Err("this JPEG file is cut off"),
            Ok(format @ (ImageFormat::Jpeg | ImageFormat::Png)) => Ok(format),
            _ => Err("this is no JPEG or PNG file"),
        };
        let format = format.map_err(|cause| RenderError::Picture(cause.to_owned()))?;
        decode(file, format).map_err(|why| RenderError::Picture(why.to_string()))
    }
}

fn decode(file: &[u8], format: ImageFormat) -> ImageResult<CoverPicture> {
    let mut decoder = ImageReader::with_format(Cursor::new(file), format).into_decoder()?;
    Limits::default().reserve(decoder.total_bytes())?;
    // A profile for grey or for four inks says nothing of the red, green and blue that are made of them.
    let is_for_rgb = |profile: &Vec<u8>| profile.get(16..20) == Some(b"RGB ");
    let (icc_profile, orientation) =
        (decoder.icc_profile()?.filter(is_for_rgb), decoder.orientation()?);
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    let (width, height) = (image.width(), image.height());
    let pixels = match image.color().has_alpha() {
        true => image.into_rgba8().into_raw(),
        false => image.into_rgb8().into_raw(),
    };
    Ok(CoverPicture { width, height, pixels: Arc::new(pixels), icc_profile })
}

/// Whether a JPEG file's scans are followed by its end mark. The decoder would make up what is missing.
fn has_its_end(file: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    // A thumbnail has marks of its own, so the segments before the scans are skipped by their lengths.
    let mut rest = file.get(2..).unwrap_or_default();
    while let &[0xff, kind, high, low, ..] = rest
        && kind != START_OF_SCAN
    {
        let length =
            if kind == 0xff { 1 } else { 2 + usize::from(u16::from_be_bytes([high, low])) };
        rest = rest.get(length..).unwrap_or_default();
    }
    rest.array_windows().any(|pair| *pair == [0xff, 0xd9])
}
