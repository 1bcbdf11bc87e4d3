//! Making other people's text safe to show and to save.

use std::borrow::Cow;

/// `text` with an escape such as `\u{1b}` for each character that could drive a terminal, break
/// the line or reorder it. Tabs are kept.
pub fn printable(text: &str) -> Cow<'_, str> {
    escaped(text, |c| c.escape_unicode().to_string())
}

/// [`printable`], with escapes of another form.
pub(crate) fn escaped(text: &str, escape: impl Fn(char) -> String) -> Cow<'_, str> {
    if !text.contains(is_unprintable) {
        return Cow::Borrowed(text);
    }
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if is_unprintable(c) { safe += &escape(c) } else { safe.push(c) }
    }
    Cow::Owned(safe)
}

fn is_unprintable(c: char) -> bool {
    let reorders = matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2066}'..='\u{2069}');
    reorders || matches!(c, '\u{2028}'..='\u{202e}') || (c.is_control() && c != '\t')
}

/// `text` as one field of a CSV row that a spreadsheet leaves as it is. What would be run as a
/// formula or rounded as a number gets an apostrophe in front, which [`Reader`](crate::Reader)
/// takes off again.
pub fn csv_field(text: &str) -> Cow<'_, str> {
    /// A spreadsheet keeps this many digits of a number.
    const PRECISION: usize = 15;

    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    let is_rounded = text.len() > PRECISION && text.parse::<f64>().is_ok();
    let guard = if is_formula || is_rounded || text.starts_with('\'') { "'" } else { "" };
    if text.contains([',', ';', '\t', '"', '\r', '\n']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\"")).into()
    } else if guard.is_empty() {
        text.into()
    } else {
        format!("{guard}{text}").into()
    }
}

/// As much of a user's word as a message should quote.
pub(crate) fn clipped(text: &str) -> &str {
    &text[..text.floor_char_boundary(40)]
}

/// "1 row", "8 rows".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn controls_and_direction_marks_are_escaped() {
        assert_eq!(printable("é\t漢"), "é\t漢");
        assert_eq!(printable("\x1b[2J\u{202e}\n\u{9b}"), r"\u{1b}[2J\u{202e}\u{a}\u{9b}");
    }

    #[test]
    fn a_field_is_neither_formula_nor_rounded() {
        for (text, field) in [
            ("7.2", "7.2"),
            ("..1234567890123456", "..1234567890123456"),
            ("1234567890.123456", "'1234567890.123456"),
            ("=1+1", "'=1+1"),
            (" @a,\"b\"", "\"' @a,\"\"b\"\"\""),
            ("a;=1", "\"a;=1\""),
            ("'tis", "''tis"),
        ] {
            assert_eq!(csv_field(text), field);
        }
    }
}
