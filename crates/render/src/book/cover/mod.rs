//! The wrap-around cover of a paperback, as one page.
//!
//! ```text
//! ┌ bleed ─────────────────────────┐
//! │ ┌───────────┬───┬───────────┐  │
//! │ │ back      │ s │ front     │  │
//! │ │  [barcode]│   │           │  │
//! │ └───────────┴───┴───────────┘  │
//! └────────────────────────────────┘
//! ```
//!
//! One background runs across the spine, so that a fold which is a little off does not show.

mod back;
mod card;
#[cfg(feature = "png")]
mod decode;
mod design;
mod front;
mod lettering;
mod picture;

use clewdoku_formats::Record;

pub use self::design::{Cover, CoverColour};
use self::design::{Palette, mix};
use self::front::Front;
pub use self::picture::CoverPicture;
use super::phrasebook::Phrasebook;
use super::{Design, Manuscript};
use crate::drawing::{Drawing, Path, Point, Rect, Weight, on_one_line};
use crate::fonts::Typesetter;
use crate::paper::INCH;
use crate::pdf::{Document, Layer, Metadata};
use crate::{Fonts, RenderError};

/// What is cut off each outer edge.
const BLEED: f32 = 0.125 * INCH;
/// Printers make no smaller book, and a smaller back has little room beside the barcode.
const SMALLEST_TRIM: f32 = 4.0 * INCH;
/// The most characters of the text on the back.
const LONGEST_BACK: usize = 4000;

/// All that a cover is drawn from.
struct Wrap<'a> {
    design: &'a Design,
    ruler: &'a Typesetter<'a>,
    palette: Palette,
    picture: Option<&'a CoverPicture>,
    pages: usize,
    /// Its width.
    spine: f32,
    /// Such as "200 puzzles".
    count: String,
    /// Such as "Easy to Hard".
    range: String,
    /// A puzzle for the front, and up to two for the back.
    samples: Vec<&'a Record>,
}

/// Refuses a design whose cover cannot be made, whatever its puzzles will be.
pub fn check_cover(
    design: &Design,
    picture: Option<&CoverPicture>,
    fonts: &Fonts,
) -> Result<(), RenderError> {
    let typesetter = Typesetter::new(fonts);
    // Any real wording takes one line too.
    let wrap = Wrap { range: "-".to_owned(), ..Wrap::new(design, picture, &typesetter)? };
    let area = Front::new(&wrap)?.picture_area(&wrap);
    picture.map(|picture| picture.part_for(area)).transpose()?;
    back::back(&wrap).map(drop)
}

/// The PDF file of a book's cover.
pub fn write_cover(
    manuscript: &Manuscript,
    picture: Option<&CoverPicture>,
    fonts: &Fonts,
) -> Result<Vec<u8>, RenderError> {
    let (Manuscript { design, entries, .. }, typesetter) = (manuscript, Typesetter::new(fonts));
    let (pages, words) = (super::binding(manuscript, fonts)?.pages, Phrasebook::new(design));
    let mut places = vec![entries.len() / 2, 0, entries.len() - 1];
    places.truncate(entries.len());
    // A sheet has two pages, and the printer counts both.
    let pages = pages.next_multiple_of(2);
    let wrap = Wrap {
        pages,
        spine: pages as f32 * design.paper.thickness_of_a_page(),
        count: words.counted("count", entries.len()),
        range: words.ranks(entries),
        samples: places.into_iter().map(|place| &entries[place].record).collect(),
        ..Wrap::new(design, picture, &typesetter)?
    };
    let mut layers = vec![Layer::upright(wrap.ground()), Layer::upright(back::back(&wrap)?)];
    layers.extend(Front::new(&wrap)?.layers(&wrap)?);
    layers.extend(back::spine(&wrap));

    let mut document = Document::new(&typesetter);
    document.add_layers(wrap.size(), BLEED, &layers)?;
    document.finish(&Metadata {
        title: &on_one_line(&design.title),
        subject: &on_one_line(&design.subtitle),
        author: &on_one_line(&design.author),
        language: &design.language,
        is_bound: false,
    })
}

impl<'a> Wrap<'a> {
    /// The cover of a book that has no pages yet.
    fn new(
        design: &'a Design,
        picture: Option<&'a CoverPicture>,
        ruler: &'a Typesetter<'a>,
    ) -> Result<Wrap<'a>, RenderError> {
        let (cover, refuse) =
            (&design.cover, |cause: &str| Err(RenderError::Layout(cause.to_owned())));
        if design.page.width.min(design.page.height) < SMALLEST_TRIM {
            return refuse("page: it is too small for a cover; make each side at least 4in");
        }
        if picture.is_none() && cover.picture.is_some() {
            return refuse(
                "cover.picture: it names a file, and the book has not been given its picture",
            );
        }
        if picture.is_none() && !cover.lettering {
            return refuse("cover.lettering: without it the front is bare; name a cover.picture");
        }
        for (key, text) in
            [("cover.back", &cover.back[..]), ("cover.badge", cover.badge.as_deref().unwrap_or(""))]
        {
            if text.chars().count() > LONGEST_BACK {
                return Err(too_long(key));
            }
            for line in text.lines() {
                ruler.complete_line(&on_one_line(line), Weight::Regular)?;
            }
        }
        let (palette, [count, range]) = (Palette::of(cover)?, <[String; 2]>::default());
        Ok(Wrap {
            design,
            ruler,
            palette,
            picture,
            pages: 0,
            spine: 0.0,
            count,
            range,
            samples: Vec::new(),
        })
    }

    /// With the bleed.
    fn size(&self) -> Point {
        Point::new(self.front().right + BLEED, self.front().bottom + BLEED)
    }

    /// As it is trimmed.
    fn back(&self) -> Rect {
        Rect::new(Point::new(BLEED, BLEED), self.design.page.width, self.design.page.height)
    }

    /// As it is trimmed.
    fn front(&self) -> Rect {
        let back = self.back();
        Rect::new(Point::new(back.right + self.spine, BLEED), back.width(), back.height())
    }

    /// A hundredth of the width of an upright book, by which all sizes go.
    fn unit(&self) -> f32 {
        self.back().width().min(0.72 * self.back().height()) / 100.0
    }

    /// Words keep this far from the folds and from the edges.
    fn margin(&self) -> f32 {
        (8.0 * self.unit()).max(0.375 * INCH)
    }

    fn blank(&self) -> Drawing {
        Drawing::new(self.size().x, self.size().y)
    }

    /// The background, with faint tiles that grow denser towards the foot.
    fn ground(&self) -> Drawing {
        const ROWS: usize = 13;
        let (mut ground, size, palette) = (self.blank(), self.size(), self.palette);
        ground.fill(Path::rect(Rect::new(Point::default(), size.x, size.y)), palette.background);
        let side = size.y / ROWS as f32;
        for (row, column) in
            (0..ROWS).flat_map(|row| (0..=(size.x / side) as usize).map(move |it| (row, it)))
        {
            // Squares modulo a prime look scattered enough.
            let scatter = (row * 31 + column * 17 + 5).pow(2) % 97;
            if scatter < 8 + 5 * row {
                let tile = Rect::new(Point::new(column as f32, row as f32) * side, side, side);
                let colour = mix(palette.background, palette.ink, 3 + (scatter % 3) as u8 * 2);
                ground.fill(Path::rect(tile.inset(0.04 * side)), colour);
            }
        }
        ground
    }
}

fn too_long(key: &str) -> RenderError {
    RenderError::Layout(format!("{key}: it does not fit the cover; shorten it"))
}
