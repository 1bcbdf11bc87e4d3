//! From a JPEG, PNG or WebP file to pixels.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, RgbImage};

use crate::picture::on_white;
use crate::{Picture, Refusal};

impl Picture {
    /// The picture in a JPEG, PNG or WebP file, turned as its EXIF data says. Its size is checked
    /// before any pixel is decoded.
    pub fn decode(file: &[u8]) -> Result<Picture, Refusal> {
        let reader = ImageReader::new(Cursor::new(file)).with_guessed_format();
        let mut decoder = reader.map_err(ImageError::from)?.into_decoder()?;
        let (width, height) = decoder.dimensions();
        Picture::check_size(width, height)?;
        let orientation = decoder.orientation()?;
        // Shrunk before it is turned, since turning makes a copy.
        let Picture { width, height, pixels } = shrunk(DynamicImage::from_decoder(decoder)?);
        let small = RgbImage::from_raw(width as u32, height as u32, pixels.into_flattened());
        let mut small = DynamicImage::from(small.ok_or(Refusal::NoGrid)?);
        small.apply_orientation(orientation);
        Ok(shrunk(small))
    }
}

fn shrunk(image: DynamicImage) -> Picture {
    let width = image.width() as usize;
    match image {
        DynamicImage::ImageRgb8(image) => Picture::of(width, image.as_chunks().0, |pixel| pixel),
        DynamicImage::ImageLuma8(image) => Picture::of(width, &image, |grey| [grey; 3]),
        other => Picture::of(width, other.into_rgba8().as_chunks().0, on_white),
    }
}

impl From<ImageError> for Refusal {
    fn from(error: ImageError) -> Refusal {
        Refusal::Damaged(error.to_string().trim().replace('\n', " "))
    }
}
