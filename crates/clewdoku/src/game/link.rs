//! Links that keep a whole game.
//!
//! A link starts as [`page_link`] writes it, which every command reads. Whatever that leaves out
//! follows, under one of `KEYS`: for each cell a hexadecimal number, with a bit for each digit
//! and 1 in the lowest. `filled` is 1 or 0.

use clewdoku_core::DigitSet;
use clewdoku_formats::{Notes, page_link};

use super::{Game, GameError};

/// In the order of `Progress::lists`.
const KEYS: [&str; 6] = ["written", "hidden", "struck", "corners", "hidden-corners", "colours"];
const FILLED: &str = "filled";

impl Game {
    /// A link that opens the game, with all its marks, in the web page that is at `address`.
    pub fn link(&self, address: &str, notes_are: Notes) -> String {
        let record = self.record(notes_are);
        let (mut link, kept) = (page_link(&record, address), Game::resume(&record).progress);
        let width = self.hex_width();
        for ((key, marks), kept) in KEYS.iter().zip(self.progress.lists()).zip(kept.lists()) {
            if marks != kept {
                link += &format!("&{key}=");
                link.extend(marks.iter().map(|set| format!("{:0width$x}", set.bits())));
            }
        }
        if self.progress.is_filled_in != kept.is_filled_in {
            link += &format!("&{FILLED}={}", u8::from(self.progress.is_filled_in));
        }
        link
    }

    /// A game that was [resumed](Game::resume) from the record in a [link](Game::link), with the
    /// marks that the record had no room for. Any other text changes nothing.
    pub fn with_marks_of_link(self, text: &str) -> Result<Game, GameError> {
        let (mut progress, width) = (self.progress.clone(), self.hex_width());
        for (key, marks) in KEYS.into_iter().zip(progress.lists_mut()) {
            let Some(hex) = hex_field(text, key) else { continue };
            if hex.len() != marks.len() * width {
                return Err(GameError::Link { key });
            }
            for (index, set) in marks.iter_mut().enumerate() {
                let bits = u32::from_str_radix(&hex[index * width..][..width], 16).ok();
                let bits = bits.filter(|bits| bits >> self.shape().size() == 0);
                *set = DigitSet::from_bits(bits.ok_or(GameError::Link { key })?);
            }
        }
        if let Some(flag) = hex_field(text, FILLED) {
            progress.is_filled_in = flag == "1";
        }
        self.with_progress(progress)
    }

    fn hex_width(&self) -> usize {
        self.shape().size().div_ceil(4)
    }
}

/// The hexadecimal digits after `&key=` in a link.
fn hex_field<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    let (_, fields) = text.split_once("#clewdoku=")?;
    let (_, value) = fields.split_once(&format!("&{key}="))?;
    value.split(|c: char| !c.is_ascii_hexdigit()).next()
}
