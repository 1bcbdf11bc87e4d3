//! The fonts that PDF and PNG draw text with, and the setting of a line in them.

mod typesetter;

use std::fmt;
use std::sync::Arc;

use rustybuzz::ttf_parser::{Face, Permissions};

pub(crate) use typesetter::Typesetter;
#[cfg(feature = "pdf")]
pub(crate) use typesetter::{Font, Glyph, Line};

use crate::RenderError;

/// The fonts for PDF and PNG. The default is Noto Sans, which has Latin, Greek and Cyrillic.
///
/// Each character is taken from the first added font that has it, or else from Noto Sans. Bold text
/// prefers the bold fonts, and other text the rest.
#[derive(Clone, Default)]
pub struct Fonts {
    added: Vec<Arc<[u8]>>,
}

impl Fonts {
    /// These fonts and that of a TrueType or OpenType file. Of a collection, the first is taken.
    pub fn with(mut self, file: impl Into<Arc<[u8]>>) -> Result<Fonts, RenderError> {
        let file = file.into();
        let refuse = |cause: &str| Err(RenderError::Font(cause.to_owned()));
        let Ok(face) = Face::parse(&file, 0) else {
            return refuse("this is no TrueType or OpenType font");
        };
        // Only a variable font's default can be embedded, and that is often its thinnest.
        let is_hairline = face.is_variable() && face.weight().to_number() < 350;
        if is_hairline || face.tables().cff2.is_some() {
            return refuse("this variable font cannot be embedded; use its static files");
        }
        if face.tables().glyf.is_none() && face.tables().cff.is_none() {
            return refuse("this font has no outlines");
        }
        if face.permissions() == Some(Permissions::Restricted) {
            return refuse("this font's licence forbids embedding it");
        }
        self.added.push(file);
        Ok(self)
    }
}

impl fmt::Debug for Fonts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Fonts({} added)", self.added.len())
    }
}
