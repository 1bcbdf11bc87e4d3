//! The colours of rules, apart from the medium: white paper, black ink alone, or a dark screen.

use clewdoku_core::rules::glyph::Hue;

use crate::drawing::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Paint {
    /// The ground.
    Paper,
    /// The colour of text.
    Ink,
    /// White even on a dark screen, since a sentence calls it so.
    White,
    /// Likewise black.
    Black,
    /// So many hundredths of a hue, mixed with the paper.
    Tint(Hue, u8),
}

impl Paint {
    /// The tint of shaded cells.
    pub(crate) const fn shade(hue: Hue) -> Paint {
        Paint::Tint(hue, 20)
    }

    /// Its colour on white paper.
    pub(crate) fn colour(self, has_colour: bool) -> Colour {
        match self {
            Paint::Paper | Paint::White => Colour::WHITE,
            Paint::Ink | Paint::Black => Colour::BLACK,
            Paint::Tint(hue, strength) => {
                let Colour(full) = at_full_strength(if has_colour { hue } else { Hue::Grey });
                let mix =
                    |part: u8| 255 - (u16::from(255 - part) * u16::from(strength) / 100) as u8;
                Colour(full.map(mix))
            }
        }
    }
}

fn at_full_strength(hue: Hue) -> Colour {
    Colour::hex(match hue {
        Hue::Grey => 0x646464,
        Hue::Red => 0xe02020,
        Hue::Orange => 0xf07000,
        Hue::Yellow => 0xd8b000,
        Hue::Green => 0x10b020,
        Hue::Teal => 0x009c98,
        Hue::Blue => 0x1078f0,
        Hue::Violet => 0x7040e0,
        Hue::Pink => 0xd828d0,
    })
}
