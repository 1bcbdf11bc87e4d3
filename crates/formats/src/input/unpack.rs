//! Undoing compression and UTF-16, as the first bytes of the input call for.

use std::io::{self, Cursor, Read};

use super::Source;
#[cfg(feature = "compression")]
use super::compression::{gunzip, unzstd};

#[derive(Clone, Copy)]
enum Packing {
    Gzip,
    Zstd,
    Utf16 {
        is_big_endian: bool,
    },
    Picture,
    /// Something that people may take for a puzzle file, what to call it, and the way out.
    Foreign(&'static str, &'static str),
}

const UNPACK: &str = "unpack it first";
const AS_CSV: &str = "save the puzzles as CSV";
const AS_JPEG: &str = "save it as JPEG or PNG";

/// A `?` stands for any byte.
static SIGNATURES: [(&[u8], Packing); 20] = [
    (b"\x1f\x8b", Packing::Gzip),
    (b"\x28\xb5\x2f\xfd", Packing::Zstd),
    (b"\x50\x2a\x4d\x18", Packing::Zstd),
    (b"\xff\xfe\0\0", Packing::Foreign("UTF-32 text", "save it as UTF-8")),
    (b"\xff\xfe", Packing::Utf16 { is_big_endian: false }),
    (b"\xfe\xff", Packing::Utf16 { is_big_endian: true }),
    (
        b"PK\x03\x04",
        Packing::Foreign("a zip archive or a workbook", "unpack it, or save the sheet as CSV"),
    ),
    (b"\xd0\xcf\x11\xe0", Packing::Foreign("an Office document", AS_CSV)),
    (b"\xfd7zXZ", Packing::Foreign("xz data", UNPACK)),
    (b"BZh", Packing::Foreign("bzip2 data", UNPACK)),
    (
        b"PAR1\x15",
        Packing::Foreign("Parquet", "save it as CSV, or read it with Python's clewdoku.dask"),
    ),
    (b"ARROW1\0", Packing::Foreign("an Arrow or Feather table", AS_CSV)),
    (b"SQLite format 3\0", Packing::Foreign("an SQLite database", AS_CSV)),
    (
        b"\x93NUMPY",
        Packing::Foreign("a NumPy array", "load it in Python, and give it to clewdoku.batch"),
    ),
    (b"%PDF", Packing::Foreign("a PDF", "take a screenshot of the puzzle")),
    (b"\0\0\0?ftyp", Packing::Foreign("HEIC, AVIF or a video", AS_JPEG)),
    (b"GIF8?a", Packing::Foreign("a GIF", AS_JPEG)),
    (b"\x89PNG", Packing::Picture),
    (b"\xff\xd8\xff", Packing::Picture),
    (b"RIFF????WEBP", Packing::Picture),
];

/// What an input holds.
pub(crate) enum Content {
    /// In UTF-8.
    Text(Source),
    Picture(Source),
}

/// The text that `source` holds, as UTF-8.
pub fn unpack(source: Source) -> io::Result<Source> {
    match content(source)? {
        Content::Text(text) => Ok(text),
        Content::Picture(_) => Err(io::Error::other("it is a picture, need text")),
    }
}

/// Whether a file is a JPEG, a PNG or a WebP.
pub fn is_picture(file: &[u8]) -> bool {
    matches!(signed(file), Some(Packing::Picture))
}

pub(crate) fn content(source: Source) -> io::Result<Content> {
    let (packing, source) = match sniff(source)? {
        (Some(Packing::Gzip), source) => sniff(gunzip(source)?)?,
        (Some(Packing::Zstd), source) => sniff(unzstd(source)?)?,
        other => other,
    };
    match packing {
        None => Ok(Content::Text(source)),
        Some(Packing::Picture) => Ok(Content::Picture(source)),
        Some(Packing::Utf16 { is_big_endian }) => {
            from_utf16(source, is_big_endian).map(Content::Text)
        }
        Some(Packing::Gzip | Packing::Zstd) => Err(io::Error::other("it is compressed twice")),
        Some(Packing::Foreign(what, way_out)) => {
            Err(io::Error::other(format!("it is {what}, need text; {way_out}")))
        }
    }
}

/// Whether some bytes and a signature are the same as far as both go.
fn agree(head: &[u8], signature: &[u8]) -> bool {
    head.iter().zip(signature).all(|(byte, expected)| byte == expected || *expected == b'?')
}

fn signed(head: &[u8]) -> Option<Packing> {
    let starts = |signature: &[u8]| signature.len() <= head.len() && agree(head, signature);
    SIGNATURES.iter().find(|(signature, _)| starts(signature)).map(|&(_, packing)| packing)
}

/// Looks at no more bytes than it must, and puts them back. Since no signature has a line end,
/// a line from a slow pipe is never kept waiting.
fn sniff(mut source: Source) -> io::Result<(Option<Packing>, Source)> {
    let mut head = Vec::new();
    let may_grow = |head: &[u8]| {
        let continues = |signature: &[u8]| signature.len() > head.len() && agree(head, signature);
        head.len() < 2 || SIGNATURES.iter().any(|(signature, _)| continues(signature))
    };
    let mut has_ended = false;
    while !has_ended && may_grow(&head) {
        has_ended = source.by_ref().take(1).read_to_end(&mut head)? == 0;
    }
    let packing = signed(&head).or(match head[..] {
        [1..0x80, 0] => Some(Packing::Utf16 { is_big_endian: false }),
        [0, 1..0x80] => Some(Packing::Utf16 { is_big_endian: true }),
        _ => None,
    });
    // A terminal reports its end once, and would block if it were asked again.
    let rest = if has_ended { Box::new(io::empty()) } else { source };
    Ok((packing, Box::new(Cursor::new(head).chain(rest))))
}

#[cfg(not(target_os = "unknown"))]
fn from_utf16(source: Source, is_big_endian: bool) -> io::Result<Source> {
    let encoding = if is_big_endian { encoding_rs::UTF_16BE } else { encoding_rs::UTF_16LE };
    Ok(Box::new(
        encoding_rs_io::DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(source),
    ))
}

#[cfg(target_os = "unknown")]
fn from_utf16(_: Source, _: bool) -> io::Result<Source> {
    Err(io::Error::other("it is UTF-16; in a browser, decode it with TextDecoder first"))
}

#[cfg(not(feature = "compression"))]
use {unsupported as gunzip, unsupported as unzstd};

#[cfg(not(feature = "compression"))]
fn unsupported(_: Source) -> io::Result<Source> {
    Err(io::Error::other("it is compressed, and this build lacks the feature `compression`"))
}
