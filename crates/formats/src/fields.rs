//! Cutting a line into fields. Each is a range of its bytes, so that an error can point at it.

use std::iter;
use std::ops::Range;

use crate::input::Line;

/// Whether a character parts the fields of a line.
pub(crate) const fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | ':' | '|' | '=' | '"' | '\'' | '`' | '(' | ')' | '[' | ']')
}

/// The stretches of `text` between runs of separators.
pub(crate) fn words(
    text: &str,
    is_separator: impl Fn(char) -> bool + Clone,
) -> impl Iterator<Item = Range<usize>> + Clone {
    let mut end = 0;
    iter::from_fn(move || {
        let start = end + text[end..].find(|c| !is_separator(c))?;
        end = text[start..].find(&is_separator).map_or(text.len(), |length| start + length);
        Some(start..end)
    })
}

/// Roughly the words and fields of `text`, empty ones too.
pub(crate) fn count(text: &str) -> usize {
    static PARTS: [bool; 256] = {
        let (mut parts, mut byte) = ([false; 256], 0);
        while byte < 128 {
            parts[byte as usize] = byte == b'/' || is_separator(byte as char);
            byte += 1;
        }
        parts
    };
    let parts = |pair: &[u8; 2]| PARTS[usize::from(pair[1])] & (pair != b"  ");
    text.as_bytes().array_windows().map(|pair| usize::from(parts(pair))).sum()
}

/// The separators that spreadsheets write.
pub(crate) const SEPARATORS: [u8; 3] = *b"\t;,";

/// The most frequent of those.
pub(crate) fn separator(text: &str) -> Option<u8> {
    let count = |separator: &u8| memchr::memchr_iter(*separator, text.as_bytes()).count();
    SEPARATORS.into_iter().max_by_key(count).filter(|separator| count(separator) > 0)
}

/// The fields of a CSV row, empty ones too, without their quotes and the spaces around them.
///
/// csv-core is not used: it takes 137 ns over a row of a puzzle and its solution, where a search for
/// the separators takes 20.
pub(crate) fn split(text: &str, separator: u8) -> impl Iterator<Item = Range<usize>> + Clone {
    let mut next = Some(0);
    iter::from_fn(move || {
        let bytes = text.as_bytes();
        let start = next? + bytes[next?..].iter().take_while(|&&byte| byte == b' ').count();
        let quoted =
            (bytes.get(start) == Some(&b'"')).then(|| start + 1..closing_quote(bytes, start + 1));
        let from = quoted.as_ref().map_or(start, |quoted| quoted.end);
        let end = memchr::memchr(separator, &bytes[from..]).map(|length| from + length);
        next = end.map(|end| end + 1);
        let bare = || start..start + text[start..end.unwrap_or(text.len())].trim_end().len();
        Some(quoted.unwrap_or_else(bare))
    })
}

/// The text of a field that [`split`] found, without the apostrophe that guards it in a spreadsheet.
pub(crate) fn unquoted(row: &Line, field: Range<usize>) -> String {
    let is_quoted = row.text()[..field.start].ends_with('"');
    let text = row.original(field);
    let text = text.strip_prefix('\'').unwrap_or(text);
    if is_quoted { text.replace("\"\"", "\"") } else { text.into() }
}

/// Whether the last field of a CSV row has a quote before it and none after.
pub(crate) fn ends_in_quotes(text: &str, separator: u8) -> bool {
    let is_open = |last: Range<usize>| last.end == text.len() && text[..last.start].ends_with('"');
    text.contains('"') && split(text, separator).last().is_some_and(is_open)
}

/// Where the quoted text that starts at `from` ends. Two quotes in a row stand for one.
pub(crate) fn closing_quote(bytes: &[u8], mut from: usize) -> usize {
    while let Some(length) = memchr::memchr(b'"', &bytes[from..]) {
        if bytes.get(from + length + 1) != Some(&b'"') {
            return from + length;
        }
        from += length + 2;
    }
    bytes.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fields_lose_their_quotes_and_padding() {
        let row = r#"a, "b,""c""" ,, d ,"e"#;
        let fields: Vec<_> = split(row, b',').map(|span| &row[span]).collect();
        assert_eq!(fields, ["a", r#"b,""c"""#, "", "d", "e"]);
    }
}
