//! Tests of short texts. On a line of a hundred bytes, those of `str` spend most of their time on a
//! tail that they take byte by byte.

/// The bits that any of the bytes has, in any byte of the result.
#[inline]
fn union(bytes: &[u8]) -> u64 {
    let Some(&last) = bytes.last_chunk() else {
        return bytes.iter().fold(0, |all, &byte| all | u64::from(byte));
    };
    let words = bytes.as_chunks().0.iter();
    words.fold(u64::from_ne_bytes(last), |all, &word| all | u64::from_ne_bytes(word))
}

#[inline]
pub(crate) fn is_ascii(bytes: &[u8]) -> bool {
    union(bytes) & u64::from_ne_bytes([0x80; 8]) == 0
}

/// False for digits and most punctuation. True for letters, brackets and braces.
#[inline]
pub(crate) fn may_have_letters(bytes: &[u8]) -> bool {
    union(bytes) & u64::from_ne_bytes([0x40; 8]) != 0
}

#[inline]
pub(crate) fn has(text: &str, byte: u8) -> bool {
    memchr::memchr(byte, text.as_bytes()).is_some()
}
