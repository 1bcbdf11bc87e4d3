//! The glyphs of a font that a document uses, embedded with what each of them means.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str};
use rustybuzz::ttf_parser::{GlyphId, name_id};
use subsetter::GlyphRemapper;

use super::deflate;
use crate::RenderError;
use crate::fonts::Font;

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// PDF measures glyphs at this size.
const EM: f32 = 1000.0;

#[derive(Default)]
pub(super) struct Subset {
    codes: BTreeMap<u16, u16>,
    /// In the order of their codes, which start at 1, and with the text that each stands for.
    glyphs: Vec<(u16, String)>,
}

pub(super) fn advance(font: &Font, glyph: u16) -> f32 {
    font.ems(font.face.glyph_hor_advance(GlyphId(glyph)).unwrap_or(0).into())
}

impl Subset {
    pub(super) fn is_used(&self) -> bool {
        !self.glyphs.is_empty()
    }

    /// A glyph's number in the subset. The first meaning that it is given stays.
    pub(super) fn code(&mut self, glyph: u16, meaning: Option<&str>) -> u16 {
        let code = *self.codes.entry(glyph).or_insert_with(|| {
            self.glyphs.push((glyph, String::new()));
            self.glyphs.len() as u16
        });
        let (_, known) = &mut self.glyphs[usize::from(code) - 1];
        if known.is_empty() {
            known.extend(meaning);
        }
        code
    }

    pub(super) fn embed(
        &self,
        font: &Font,
        pdf: &mut Pdf,
        next: &mut Ref,
    ) -> Result<Ref, RenderError> {
        let [id, descendant, descriptor, meanings, program] = [(); 5].map(|()| next.bump());
        let glyphs = Vec::from_iter(self.glyphs.iter().map(|&(glyph, _)| glyph));
        let family = postscript_name(font);
        let file = subsetter::subset(font.file, 0, &GlyphRemapper::new_from_glyphs(&glyphs))
            .map_err(|error| {
                RenderError::Font(format!("cannot embed the font {family}: {error}"))
            })?;
        let name = format!("{}+{family}", tag(&glyphs));
        let (name, is_truetype) = (Name(name.as_bytes()), font.face.tables().glyf.is_some());

        let mut composite = pdf.type0_font(id);
        composite.base_font(name).encoding_predefined(Name(b"Identity-H"));
        composite.descendant_font(descendant).to_unicode(meanings);
        composite.finish();

        let mut cid = pdf.cid_font(descendant);
        cid.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        cid.widths().consecutive(1, glyphs.iter().map(|&glyph| EM * advance(font, glyph)));
        match is_truetype {
            true => cid.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity")),
            false => cid.subtype(CidFontType::Type0),
        };
        cid.finish();

        let (face, scaled) = (&font.face, |units: i16| EM * font.ems(units.into()));
        let bounds = face.global_bounding_box();
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(scaled);
        let mut about = pdf.font_descriptor(descriptor);
        about.name(name).flags(FontFlags::SYMBOLIC).bbox(Rect::new(left, bottom, right, top));
        about.ascent(scaled(face.ascender())).descent(scaled(face.descender()));
        about.cap_height(scaled(face.capital_height().unwrap_or(face.ascender())));
        about.italic_angle(face.italic_angle()).stem_v(f32::from(face.weight().to_number() / 5));
        if is_truetype {
            about.font_file2(program)
        } else {
            about.font_file3(program)
        };
        about.finish();

        let packed = deflate(&file);
        let mut stream = pdf.stream(program, &packed);
        match is_truetype {
            true => stream.pair(Name(b"Length1"), file.len() as i32),
            false => stream.pair(Name(b"Subtype"), Name(b"OpenType")),
        };
        stream.filter(Filter::FlateDecode);
        stream.finish();

        pdf.stream(meanings, &deflate(&self.meanings())).filter(Filter::FlateDecode);
        Ok(id)
    }

    fn meanings(&self) -> Vec<u8> {
        let mut map = UnicodeCmap::<u16>::new(Name(b"Meanings"), IDENTITY);
        for ((_, text), code) in self.glyphs.iter().zip(1..=u16::MAX) {
            if !text.is_empty() {
                map.pair_with_multiple(code, text.chars());
            }
        }
        map.finish().into_vec()
    }
}

fn postscript_name(font: &Font) -> String {
    let mut names = font.face.names().into_iter();
    let name = names.find(|name| name.name_id == name_id::POST_SCRIPT_NAME);
    // It is ASCII in any encoding, so the zero bytes of UTF-16 can just be dropped.
    let letters = name.map_or(&b"Font"[..], |name| name.name).iter().copied().map(char::from);
    letters.filter(|letter| letter.is_ascii_alphanumeric() || *letter == '-').take(63).collect()
}

/// The six capitals that tell a subset from others of its font, should files be joined.
fn tag(glyphs: &[u16]) -> String {
    let hash =
        glyphs.iter().fold(1u32, |hash, &id| hash.wrapping_mul(65_599).wrapping_add(id.into()));
    (0..6).map(|place| char::from(b'A' + (hash / 26u32.pow(place) % 26) as u8)).collect()
}
