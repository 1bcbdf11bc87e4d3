//! The packing of the library lz-string, in base 64.
//!
//! It is LZW over UTF-16. Codes 0 and 1 bring a new character of 8 or 16 bits, and 2 is the end.
//! Each new character, and each phrase with the first character of the next, gets the next code.
//! A code has as many bits as the count of codes so far, with the lowest first.

use std::collections::BTreeMap;
use std::ops::Range;

const BASE_64: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const END: usize = 2;
const FIRST_CODE: usize = 3;

/// Why a text does not unpack.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Failure {
    Damaged,
    TooLong,
}

fn width(codes: usize) -> u32 {
    codes.ilog2() + 1
}

/// Unpacks up to `limit` characters. It also takes the library's form for URLs, with `-` for `/`.
pub(super) fn unpack(packed: &str, limit: usize) -> Result<String, Failure> {
    let value =
        |symbol| BASE_64.iter().position(|&it| it == symbol || (it, symbol) == (b'/', b'-'));
    let values = packed.bytes().map_while(value);
    let mut bits = values.flat_map(|value| (0..6).rev().map(move |place| value >> place & 1));
    let mut read = |count: u32| {
        let number = (0..count).try_fold(0, |number, place| Some(number | bits.next()? << place));
        number.ok_or(Failure::Damaged)
    };
    // Every phrase is a stretch of the text so far.
    let (mut text, mut phrases) = (Vec::<u16>::new(), Vec::<Range<usize>>::new());
    let mut previous = None;
    loop {
        let (code, start) = (read(width(FIRST_CODE + phrases.len()))?, text.len());
        if code == END {
            return Ok(String::from_utf16_lossy(&text));
        } else if code < END {
            text.push(read(8 << code)? as u16);
            phrases.push(start..start + 1);
        }
        phrases.extend(previous.replace(start).map(|previous| previous..start + 1));
        if code > END {
            // The newest phrase ends in its own first character, so this copies one at a time.
            let phrase = phrases.get(code - FIRST_CODE).ok_or(Failure::Damaged)?;
            phrase.clone().for_each(|index| text.push(text[index]));
        }
        if text.len() > limit {
            return Err(Failure::TooLong);
        }
    }
}

pub(super) fn pack(text: &str) -> String {
    const NOTHING: usize = 0;
    let mut bits = Vec::new();
    let mut write = |number: usize, count: u32| bits.extend((0..count).map(|i| number >> i & 1));
    // The code of a phrase, from the code of all but its last character.
    let mut codes = BTreeMap::<(usize, usize), usize>::new();
    let mut text = text.encode_utf16().map(usize::from).peekable();
    let (mut previous, mut next_code) = (None, FIRST_CODE);
    while let Some(first) = text.next() {
        let (count, is_new) = (width(next_code), !codes.contains_key(&(NOTHING, first)));
        for prefix in is_new.then_some(NOTHING).into_iter().chain(previous) {
            codes.insert((prefix, first), next_code);
            next_code += 1;
        }
        let mut code = codes[&(NOTHING, first)];
        while let Some(&longer) = text.peek().and_then(|&next| codes.get(&(code, next))) {
            code = longer;
            text.next();
        }
        if is_new {
            let kind = usize::from(first > 0xff);
            write(kind, count);
            write(first, 8 << kind);
        } else {
            write(code, count);
        }
        previous = Some(code);
    }
    write(END, width(next_code));
    bits.resize(bits.len() / 6 * 6 + 6, 0);
    let symbol =
        |bits: &[usize]| char::from(BASE_64[bits.iter().fold(0, |sum, bit| 2 * sum + bit)]);
    let packed = String::from_iter(bits.chunks(6).map(symbol));
    let padding = "=".repeat(packed.len().next_multiple_of(4) - packed.len());
    packed + &padding
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_packs_as_the_library_does() {
        assert_eq!(pack("Hello, world"), "BIUwNmD2A0AEDukBOYAmQ===");
        assert_eq!(unpack("BIUwNmD2A0AEDukBOYAmQ===", 99).unwrap(), "Hello, world");
    }

    #[test]
    fn any_text_comes_back() {
        for text in ["", "a", "aaaaaaaaaaaaaaaa", "abababababcabc", "é◯𝟡é◯𝟡\0\0"] {
            assert_eq!(unpack(&pack(text), 99).unwrap(), text);
        }
    }

    #[test]
    fn unpacking_stops_at_the_limit_and_at_damage() {
        let packed = pack(&"a".repeat(5000));
        assert_eq!(unpack(&packed, 4999), Err(Failure::TooLong));
        assert_eq!(unpack(&packed[..packed.len() / 2], 5000), Err(Failure::Damaged));
    }
}
