//! UTF-16 as UTF-8. A library for all encodings would add 180 kB of tables to the web page.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::mem;

use super::Source;

/// How two bytes make a code unit.
pub(super) type ByteOrder = fn([u8; 2]) -> u16;

/// Drops the byte order mark, and puts U+FFFD in the place of whatever is malformed.
pub(super) struct Utf16 {
    source: Source,
    unit: ByteOrder,
    /// The start of a character whose end has not arrived.
    undecoded: Vec<u8>,
    decoded: VecDeque<u8>,
    is_at_start: bool,
    has_ended: bool,
}

impl Utf16 {
    pub(super) fn new(source: Source, unit: ByteOrder) -> Utf16 {
        let (undecoded, decoded) = Default::default();
        Utf16 { source, unit, undecoded, decoded, is_at_start: true, has_ended: false }
    }

    fn decode_more(&mut self) -> io::Result<()> {
        const LEADING_SURROGATES: std::ops::Range<u16> = 0xd800..0xdc00;
        let mut bytes = [0; 1 << 13];
        let count = self.source.read(&mut bytes)?;
        self.has_ended = count == 0;
        self.undecoded.extend(&bytes[..count]);
        let (mut pairs, _) = self.undecoded.as_chunks();
        if let [rest @ .., last] = pairs
            && LEADING_SURROGATES.contains(&(self.unit)(*last))
        {
            pairs = rest;
        }
        let used = 2 * pairs.len();
        let is_cut_short = self.has_ended && used < self.undecoded.len();
        let whole = char::decode_utf16(pairs.iter().copied().map(self.unit)).map(Result::ok);
        for character in whole.chain(is_cut_short.then_some(None)) {
            let character = character.unwrap_or(char::REPLACEMENT_CHARACTER);
            if !(mem::take(&mut self.is_at_start) && character == '\u{feff}') {
                self.decoded.extend(character.encode_utf8(&mut [0; 4]).bytes());
            }
        }
        self.undecoded.drain(..used);
        Ok(())
    }
}

impl Read for Utf16 {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        while self.decoded.is_empty() && !self.has_ended {
            self.decode_more()?;
        }
        self.decoded.read(into)
    }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use super::*;

    fn decoded(bytes: &[u8], split: usize) -> String {
        let [head, tail] =
            [&bytes[..split], &bytes[split..]].map(|part| Cursor::new(part.to_vec()));
        io::read_to_string(Utf16::new(Box::new(head.chain(tail)), u16::from_be_bytes)).unwrap()
    }

    #[test]
    fn any_split_gives_the_same_text() {
        let units = "\u{feff}1é\u{feff}😀".encode_utf16().chain([0xdc00, 0xd800, 0x32, 0xd800]);
        let bytes = Vec::from_iter(units.flat_map(u16::to_be_bytes));
        for split in 0..=bytes.len() {
            assert_eq!(decoded(&bytes, split), "1é\u{feff}😀\u{fffd}\u{fffd}2\u{fffd}");
        }
        assert_eq!(decoded(b"\x001\x00", 0), "1\u{fffd}");
    }
}
