//! From a line of text in any script to glyphs in their places.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use rustybuzz::{Direction, Face, Script, ShapePlan, UnicodeBuffer};
use unicode_bidi::ParagraphBidiInfo;

use super::Fonts;
use crate::RenderError;
use crate::drawing::{Align, MeasureText, Point, Style, Text, Weight};

/// Bounds the cache of set lines. A book sets the same few digits again and again, but each page
/// number only once or twice.
const MAX_CACHED_LINES: usize = 4096;

pub(crate) struct Typesetter<'a> {
    pub(crate) fonts: Vec<Font<'a>>,
    /// For each weight, the fonts in the order in which they are asked.
    preferences: [Vec<usize>; 2],
    remembered: RefCell<[HashMap<String, Rc<Line>>; 2]>,
    /// By font, direction and script. Making a plan takes far longer than shaping a line with it.
    plans: RefCell<HashMap<(usize, Direction, Script), ShapePlan>>,
}

pub(crate) struct Font<'a> {
    #[cfg(feature = "pdf")]
    pub(crate) file: &'a [u8],
    pub(crate) face: Face<'a>,
}

/// Text that has been set at a size of 1.
#[derive(Default)]
pub(crate) struct Line {
    /// From left to right.
    pub(crate) glyphs: Vec<Glyph>,
    width: f32,
}

pub(crate) struct Glyph {
    pub(crate) font: usize,
    /// 0 is the box that stands for a missing character.
    pub(crate) id: u16,
    pub(crate) at: Point,
    /// The bytes of the text that it stands for, perhaps together with its neighbours.
    pub(crate) source: Range<usize>,
}

impl Font<'_> {
    /// A length in the font's own units, at a size of 1.
    pub(crate) fn ems(&self, units: i32) -> f32 {
        units as f32 / self.face.units_per_em() as f32
    }

    fn has(&self, character: char) -> bool {
        self.face.glyph_index(character).is_some_and(|glyph| glyph.0 != 0)
    }
}

impl<'a> Typesetter<'a> {
    pub(crate) fn new(fonts: &'a Fonts) -> Typesetter<'a> {
        let files = fonts.added.iter().map(|file| &**file);
        let files = files.chain([ttf_noto_sans::REGULAR, ttf_noto_sans::BOLD]);
        let load = |file| Font {
            #[cfg(feature = "pdf")]
            file,
            face: Face::from_slice(file, 0).expect("a font is read before it is added"),
        };
        let (added, fonts) = (fonts.added.len(), Vec::from_iter(files.map(load)));
        let preferences = [false, true].map(|bold| {
            let mut order = Vec::from_iter(0..added);
            order.sort_by_key(|&font| (fonts[font].face.weight().to_number() >= 600) != bold);
            order.push(added + usize::from(bold));
            order
        });
        Typesetter { fonts, preferences, remembered: RefCell::default(), plans: RefCell::default() }
    }

    /// The glyphs of some text, and where on its baseline they start.
    pub(crate) fn set(&self, text: &Text) -> Result<(Rc<Line>, Point), RenderError> {
        let line = self.complete_line(&text.text, text.style.weight)?;
        let before = match text.align {
            Align::Left => 0.0,
            Align::Centre => line.width / 2.0,
            Align::Right => line.width,
        };
        Ok((line, text.at.moved(-before * text.style.size, 0.0)))
    }

    /// A line in which no character is missing.
    pub(crate) fn complete_line(
        &self,
        text: &str,
        weight: Weight,
    ) -> Result<Rc<Line>, RenderError> {
        let line = self.line(text, weight);
        let Some(missing) = line.glyphs.iter().find(|glyph| glyph.id == 0) else { return Ok(line) };
        let characters = text[missing.source.clone()].chars();
        let lacking = characters.clone().find(|&one| !self.fonts[missing.font].has(one));
        let character = lacking.or(characters.last()).unwrap_or_default();
        Err(RenderError::MissingCharacter { character, text: text.to_owned() })
    }

    fn line(&self, text: &str, weight: Weight) -> Rc<Line> {
        let remembered = &mut self.remembered.borrow_mut()[weight as usize];
        if let Some(line) = remembered.get(text) {
            return Rc::clone(line);
        }
        let mut line = Line::default();
        for (range, is_backwards) in directions(text) {
            let mut runs = self.runs(text, range, weight);
            if is_backwards {
                runs.reverse();
            }
            for (font, run) in runs {
                self.shape(text, run, font, is_backwards, &mut line);
            }
        }
        if remembered.len() == MAX_CACHED_LINES {
            remembered.clear();
        }
        Rc::clone(remembered.entry(text.to_owned()).or_insert(Rc::new(line)))
    }

    /// Cuts a part of the text wherever the font changes, or the kind of script.
    fn runs(&self, text: &str, part: Range<usize>, weight: Weight) -> Vec<(usize, Range<usize>)> {
        let order = &self.preferences[weight as usize];
        let mut runs: Vec<(usize, Range<usize>)> = Vec::new();
        let mut was_simple = None;
        for (offset, character) in text[part.clone()].char_indices() {
            let bytes = part.start + offset..part.start + offset + character.len_utf8();
            // Latin, Greek and Cyrillic come first in Unicode, and need no shaper of their own.
            let is_simple = character.is_alphabetic().then_some(character < '\u{530}');
            let changes_script = is_simple.zip(was_simple).is_some_and(|(now, then)| now != then);
            was_simple = is_simple.or(was_simple);
            let has_it = |font: &usize| self.fonts[*font].has(character);
            let current = runs.last().map(|&(font, _)| font);
            // Spaces, accents and joiners stay with their letters if they can.
            let staying = current.filter(|font| !character.is_alphanumeric() && has_it(font));
            let font =
                staying.or(order.iter().copied().find(has_it)).or(current).unwrap_or(order[0]);
            match runs.last_mut() {
                Some((last, run)) if *last == font && !changes_script => run.end = bytes.end,
                _ => runs.push((font, bytes)),
            }
        }
        runs
    }

    fn shape(
        &self,
        text: &str,
        run: Range<usize>,
        font: usize,
        is_backwards: bool,
        line: &mut Line,
    ) {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&text[run.clone()]);
        buffer.set_direction(if is_backwards {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        buffer.guess_segment_properties();
        let (face, direction, script) =
            (&self.fonts[font].face, buffer.direction(), buffer.script());
        let mut plans = self.plans.borrow_mut();
        let plan = plans.entry((font, direction, script)).or_insert_with(|| {
            let known = Some(script).filter(|&script| script != rustybuzz::script::UNKNOWN);
            ShapePlan::new(face, direction, known, None, &[])
        });
        let shaped = rustybuzz::shape_with_plan(face, plan, buffer);
        let start_of = |info: &rustybuzz::GlyphInfo| run.start + info.cluster as usize;
        let mut starts = Vec::from_iter(shaped.glyph_infos().iter().map(start_of));
        starts.sort_unstable();
        let ems = |units| self.fonts[font].ems(units);
        for (info, place) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            let start = start_of(info);
            let end = starts.get(starts.partition_point(|&other| other <= start));
            line.glyphs.push(Glyph {
                font,
                id: info.glyph_id as u16,
                at: Point::new(line.width + ems(place.x_offset), -ems(place.y_offset)),
                source: start..end.copied().unwrap_or(run.end),
            });
            line.width += ems(place.x_advance);
        }
    }
}

/// The parts of a line from left to right, and whether each is read from right to left.
fn directions(text: &str) -> Vec<(Range<usize>, bool)> {
    let bidi = ParagraphBidiInfo::new(text, None);
    if !bidi.has_rtl() {
        return vec![(0..text.len(), false)];
    }
    let (levels, runs) = bidi.visual_runs(0..text.len());
    runs.into_iter().map(|run| (run.clone(), levels[run.start].is_rtl())).collect()
}

impl MeasureText for Typesetter<'_> {
    fn width(&self, text: &str, style: Style) -> f32 {
        self.line(text, style.weight).width * style.size
    }

    fn words<'a>(&self, paragraph: &'a str) -> Vec<&'a str> {
        let (ends, mut start) = (unicode_linebreak::linebreaks(paragraph), 0);
        ends.map(|(end, _)| &paragraph[std::mem::replace(&mut start, end)..end]).collect()
    }
}
