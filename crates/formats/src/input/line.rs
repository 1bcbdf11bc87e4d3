//! A line of text, with the ASCII that its look-alike characters stand for.

use std::borrow::Cow;
use std::ops::Range;

use crate::{scan, text};

/// Parsers see [`Line::text`]; messages and annotations quote what was written.
#[derive(Clone, Debug)]
pub(crate) struct Line<'a> {
    number: u64,
    raw: Cow<'a, str>,
    /// One character for each of `raw`. `None` if that is ASCII already.
    folded: Option<String>,
    /// Whether it is only a piece of a long line, which goes on.
    is_cut: bool,
}

impl<'a> Line<'a> {
    pub(crate) fn new(number: u64, raw: impl Into<Cow<'a, str>>) -> Line<'a> {
        let raw = raw.into();
        let folded = (!raw.is_ascii()).then(|| {
            let mut folded = String::with_capacity(raw.len());
            raw.chars().for_each(|c| folded.push(if c.is_ascii() { c } else { fold(c) }));
            folded
        });
        Line { number, raw, folded, is_cut: false }
    }

    /// Bytes that are not UTF-8, as in the comments of old files, are kept: see [`text::decode`].
    pub(crate) fn decode(number: u64, bytes: &'a [u8]) -> Line<'a> {
        // Files that were joined end to end have a byte order mark at each seam, and DOS left a
        // Ctrl-Z at the end.
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let bytes = bytes.strip_suffix(b"\x1a").unwrap_or(bytes);
        match str::from_utf8(bytes) {
            Ok(text) if scan::is_ascii(bytes) => {
                Line { number, raw: text.into(), folded: None, is_cut: false }
            }
            Ok(text) if !text::has_raw_bytes(text) => Line::new(number, text),
            _ => Line::new(number, text::decode(bytes)),
        }
    }

    #[inline]
    pub(crate) fn to_static(&self) -> Line<'static> {
        Line { raw: String::from(&*self.raw).into(), folded: self.folded.clone(), ..*self }
    }

    pub(crate) fn number(&self) -> u64 {
        self.number
    }

    pub(super) fn cut(self) -> Line<'a> {
        Line { is_cut: true, ..self }
    }

    pub(crate) fn is_cut(&self) -> bool {
        self.is_cut
    }

    pub(crate) fn raw(&self) -> &str {
        &self.raw
    }

    pub(crate) fn text(&self) -> &str {
        self.folded.as_deref().unwrap_or(&self.raw)
    }

    /// What was written where [`Line::text`] has these bytes.
    pub(crate) fn original(&self, span: Range<usize>) -> &str {
        let offset = |offset: usize| match &self.folded {
            None => offset.min(self.raw.len()),
            Some(folded) => {
                let mut both = folded.char_indices().zip(self.raw.char_indices());
                both.find(|((at, _), _)| *at >= offset).map_or(self.raw.len(), |(_, (at, _))| at)
            }
        };
        &self.raw[offset(span.start)..offset(span.end)]
    }
}

fn fold(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - u32::from('！')) as u8 + b'!'),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        '·' | '•' | '∙' | '⋅' | '・' | '□' => '.',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
        '─' | '━' | '═' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' | '−' => '-',
        '\u{2500}'..='\u{257f}' => '+',
        _ if text::raw_byte(c).is_some() => char::REPLACEMENT_CHARACTER,
        _ => c,
    }
}
