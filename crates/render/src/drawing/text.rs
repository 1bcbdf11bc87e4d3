//! Lines of text, and how a paragraph is broken into them.

use std::borrow::Cow;

use super::{Colour, Point};

#[derive(Clone)]
pub(crate) struct Text {
    pub(crate) text: Cow<'static, str>,
    /// On the baseline.
    pub(crate) at: Point,
    pub(crate) align: Align,
    pub(crate) style: Style,
}

/// Which part of a line is at its anchor point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weight {
    Regular,
    Bold,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Style {
    pub(crate) size: f32,
    pub(crate) weight: Weight,
    pub(crate) colour: Colour,
}

impl Style {
    pub(crate) const fn regular(size: f32) -> Style {
        Style { size, weight: Weight::Regular, colour: Colour::BLACK }
    }

    pub(crate) const fn bold(size: f32) -> Style {
        Style { size, weight: Weight::Bold, colour: Colour::BLACK }
    }

    pub(crate) const fn muted(size: f32) -> Style {
        Style::regular(size).coloured(Colour::MUTED)
    }

    pub(crate) const fn coloured(self, colour: Colour) -> Style {
        Style { colour, ..self }
    }

    /// The height of digits and capitals in the built-in font. Others differ by a few hundredths.
    pub(crate) fn cap_height(self) -> f32 {
        0.714 * self.size
    }

    /// From one baseline to the next.
    pub(crate) fn leading(self) -> f32 {
        1.42 * self.size
    }
}

/// Measures text.
pub(crate) trait MeasureText {
    fn width(&self, text: &str, style: Style) -> f32;

    /// A paragraph, cut wherever a line may end.
    fn words<'a>(&self, paragraph: &'a str) -> Vec<&'a str>;

    /// The lines that text takes in a column. Its own line ends are kept.
    fn wrap(&self, text: &str, style: Style, width: f32) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.lines().map(on_one_line) {
            if self.width(&paragraph, style) <= width {
                lines.push(paragraph.trim_end().to_owned());
                continue;
            }
            let mut line = String::new();
            for word in self.words(&paragraph) {
                // A word that is wider than the column is cut where it must be.
                let fits = self.width(word.trim_end(), style) <= width;
                for piece in word.split_inclusive(|_| !fits) {
                    let longer = format!("{line}{}", piece.trim_end());
                    if !line.is_empty() && self.width(&longer, style) > width {
                        lines.push(std::mem::take(&mut line).trim_end().to_owned());
                    }
                    line.push_str(piece);
                }
            }
            lines.push(line.trim_end().to_owned());
        }
        lines
    }
}

/// Measures text whose font the viewer chooses. It errs on the wide side of the usual fonts.
pub(crate) struct EstimatedWidths;

impl MeasureText for EstimatedWidths {
    fn width(&self, text: &str, style: Style) -> f32 {
        let ems = text.chars().map(|character| match character {
            ' ' | '.' | ',' | ':' | ';' | '\'' | '(' | ')' | 'i' | 'j' | 'l' | 'I' => 0.29,
            'f' | 'r' | 't' | '-' => 0.4,
            'm' | 'w' | 'M' | 'W' | '%' | '@' => 0.92,
            // From here on, most characters are full-width.
            '\u{2e80}'.. => 1.0,
            _ if character.is_uppercase() => 0.72,
            _ => 0.6,
        });
        ems.sum::<f32>() * style.size * if style.weight == Weight::Bold { 1.08 } else { 1.0 }
    }

    fn words<'a>(&self, paragraph: &'a str) -> Vec<&'a str> {
        paragraph.split_inclusive(' ').collect()
    }
}

/// Text with a space for each line end and control character, which no font draws and XML forbids.
pub(crate) fn on_one_line(text: &str) -> String {
    let is_unprintable =
        |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}');
    text.replace(is_unprintable, " ")
}

/// The first so many characters, and an ellipsis for any more.
pub(crate) fn clipped(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_end_at_spaces_at_line_ends_and_else_where_they_must() {
        // Ten of these letters fit.
        let wrap = |text| EstimatedWidths.wrap(text, Style::regular(10.0), 61.0);
        assert_eq!(wrap("aaaa bbbb cccc"), ["aaaa bbbb", "cccc"]);
        assert_eq!(wrap("aa\r\n\nbb\u{7}cc"), ["aa", "", "bb cc"]);
        assert_eq!(wrap("ééééééééééé b"), ["éééééééééé", "é b"]);
        assert!(wrap("").is_empty());
    }
}
