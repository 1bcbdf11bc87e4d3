//! Making other people's text safe to show and to save.

use std::borrow::Cow;

/// A byte that is not UTF-8 is held in a string as this private-use character plus the byte, much
/// as Python's `surrogateescape` holds it. No encoding is guessed, and the byte is written back.
const RAW_BYTES: u32 = 0x10_ff00;
/// The first byte of each such character.
const RAW_LEAD: u8 = 0xf4;

pub(crate) fn raw_byte(c: char) -> Option<u8> {
    u8::try_from(u32::from(c).checked_sub(RAW_BYTES)?).ok().filter(|byte| !byte.is_ascii())
}

#[inline]
pub(crate) fn has_raw_bytes(text: &str) -> bool {
    memchr::memchr(RAW_LEAD, text.as_bytes()).is_some() && text.contains(|c| raw_byte(c).is_some())
}

/// Any bytes as a string that [`encode`] makes the same bytes of.
#[inline]
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if let Some(text) = str::from_utf8(bytes).ok().filter(|text| !has_raw_bytes(text)) {
        return text.into();
    }
    let hold = |byte: &u8| char::from_u32(RAW_BYTES + u32::from(*byte));
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        for c in chunk.valid().chars() {
            match raw_byte(c) {
                Some(_) => text.extend(c.to_string().as_bytes().iter().filter_map(hold)),
                None => text.push(c),
            }
        }
        text.extend(chunk.invalid().iter().filter_map(hold));
    }
    text.into()
}

pub(crate) fn encode(text: &str) -> Cow<'_, [u8]> {
    if !has_raw_bytes(text) {
        return text.as_bytes().into();
    }
    let bytes = |c: char| raw_byte(c).map_or_else(|| c.to_string().into_bytes(), |byte| vec![byte]);
    text.chars().flat_map(bytes).collect()
}

/// `text` with U+FFFD for the bytes that are not UTF-8.
pub(crate) fn repaired(text: &str) -> Cow<'_, str> {
    match encode(text) {
        Cow::Borrowed(_) => text.into(),
        Cow::Owned(bytes) => String::from_utf8_lossy(&bytes).into_owned().into(),
    }
}

/// Appends [`printable`] text, with the bytes that are not UTF-8 as they were read.
pub(crate) fn write(text: &str, out: &mut Vec<u8>) {
    for chunk in encode(text).utf8_chunks() {
        out.extend(printable(chunk.valid()).bytes());
        out.extend(chunk.invalid());
    }
}

/// Appends a value for a template: [`printable`], with the bytes that were read, and perhaps as a
/// [`csv_field`].
pub fn write_value(text: &str, as_csv: bool, out: &mut Vec<u8>) {
    let text = printable(text);
    write(&if as_csv { csv_field(&text) } else { text.as_ref().into() }, out);
}

pub(crate) fn json_string(text: &str) -> String {
    match text.bytes().fold(false, |any, byte| any | matches!(byte, ..b' ' | b'"' | b'\\')) {
        true => serde_json::Value::from(text).to_string(),
        false => ["\"", text, "\""].concat(),
    }
}

/// JSON need only escape ASCII's control characters, but a terminal obeys others too.
pub fn printable_json(json: &str) -> Cow<'_, str> {
    escaped(json, |c| format!("\\u{:04x}", u32::from(c)))
}

/// `text` with an escape such as `\u{1b}` for each character that could drive a terminal, break
/// the line or reorder it. Tabs are kept.
pub fn printable(text: &str) -> Cow<'_, str> {
    escaped(text, |c| c.escape_unicode().to_string())
}

/// [`printable`], with escapes of another form.
fn escaped(text: &str, escape: impl Fn(char) -> String) -> Cow<'_, str> {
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
    fn any_bytes_come_back() {
        for bytes in [&b"caf\xe9"[..], b"\x93a\x94\xc3", "é\u{10ffe9}".as_bytes()] {
            assert_eq!(encode(&decode(bytes)), bytes);
            assert_eq!(repaired(&decode(bytes)), String::from_utf8_lossy(bytes));
        }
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
