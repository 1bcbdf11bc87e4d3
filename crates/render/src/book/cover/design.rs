//! The `[cover]` table of a design, and the colours that follow from it.

use std::path::PathBuf;
use std::str::FromStr;

use serde::Deserialize;

use crate::drawing::Colour;
use crate::{DesignError, RenderError};

/// Type can be read on a ground whose lightness differs from its own by this much, of 255.
const LEAST_CONTRAST: u8 = 80;

/// A book's cover. Its title, subtitle, author and size are the book's.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Cover {
    /// The colour of the whole cover. By default a deep blue.
    pub background: CoverColour,
    /// That of the badge and the other ornaments. By default one that stands out.
    pub accent: Option<CoverColour>,
    /// That of the type. By default white, or nearly black on a light background.
    pub ink: Option<CoverColour>,
    /// The text on the back.
    pub back: String,
    /// A few words for the badge on the front. By default the number of puzzles; if empty, no badge.
    pub badge: Option<String>,
    /// A JPEG or PNG file for the front, in the place of a puzzle. The library opens no file: its
    /// caller does.
    pub picture: Option<PathBuf>,
    /// Whether the front has the title and the other words. If not, the picture fills it.
    pub lettering: bool,
}

/// A colour of a cover. It parses from red, green and blue in hex, as in `#14375a`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct CoverColour(Colour);

impl Default for Cover {
    fn default() -> Cover {
        Cover {
            background: CoverColour(Colour::hex(0x14375a)),
            accent: None,
            ink: None,
            back: String::new(),
            badge: None,
            picture: None,
            lettering: true,
        }
    }
}

impl FromStr for CoverColour {
    type Err = DesignError;

    fn from_str(text: &str) -> Result<CoverColour, DesignError> {
        let is_hex =
            |digits: &&str| digits.len() == 6 && digits.bytes().all(|b| b.is_ascii_hexdigit());
        let digits = text.strip_prefix('#').filter(is_hex);
        let rgb = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        let cause = || DesignError("a colour is # and six hex digits, such as #14375a".to_owned());
        rgb.map(|rgb| CoverColour(Colour::hex(rgb))).ok_or_else(cause)
    }
}

impl TryFrom<String> for CoverColour {
    type Error = DesignError;

    fn try_from(text: String) -> Result<CoverColour, DesignError> {
        text.parse()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Palette {
    pub(super) background: Colour,
    pub(super) accent: Colour,
    pub(super) ink: Colour,
    /// For type on the accent.
    pub(super) on_accent: Colour,
    /// For type and lines on white.
    pub(super) dark: Colour,
}

impl Palette {
    pub(super) fn of(cover: &Cover) -> Result<Palette, RenderError> {
        let background = cover.background.0;
        let dark =
            mix(background, Colour::BLACK, if background.lightness() < 90 { 25 } else { 78 });
        let legible_on =
            |ground: Colour| if ground.lightness() < 150 { Colour::WHITE } else { dark };
        let ink = cover.ink.map_or(legible_on(background), |ink| ink.0);
        if ink.lightness().abs_diff(background.lightness()) < LEAST_CONTRAST {
            let cause = "cover.ink: it cannot be read on cover.background; make one of them lighter or darker";
            return Err(RenderError::Layout(cause.to_owned()));
        }
        let usual = Colour::hex(if background.lightness() < 150 { 0xffc845 } else { 0xd62f39 });
        let accent = cover.accent.map_or(usual, |accent| accent.0);
        Ok(Palette { background, accent, ink, on_accent: legible_on(accent), dark })
    }
}

/// A colour with so many hundredths of another in it.
pub(super) fn mix(Colour(base): Colour, Colour(other): Colour, hundredths: u8) -> Colour {
    let (more, less) = (u16::from(hundredths), u16::from(100 - hundredths));
    let part =
        |index: usize| (u16::from(base[index]) * less + u16::from(other[index]) * more) / 100;
    Colour(std::array::from_fn(|index| part(index) as u8))
}
