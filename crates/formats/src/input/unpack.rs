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
    /// Something that people may take for a puzzle file, what to call it, and the way out.
    Foreign(&'static str, &'static str),
}

const UNPACK: &str = "unpack it first";
const AS_CSV: &str = "save the puzzles as CSV";
const TYPE: &str = "type its givens as 81 digits";

static SIGNATURES: [(&[u8], Packing); 17] = [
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
    (b"%PDF", Packing::Foreign("a PDF", TYPE)),
    (b"\x89PNG", Packing::Foreign("a picture", TYPE)),
    (b"\xff\xd8\xff", Packing::Foreign("a picture", TYPE)),
];

/// The text that `source` holds, as UTF-8.
pub fn unpack(source: Source) -> io::Result<Source> {
    let (packing, source) = match sniff(source)? {
        (Some(Packing::Gzip), source) => sniff(gunzip(source)?)?,
        (Some(Packing::Zstd), source) => sniff(unzstd(source)?)?,
        other => other,
    };
    match packing {
        None => Ok(source),
        Some(Packing::Utf16 { is_big_endian }) => from_utf16(source, is_big_endian),
        Some(Packing::Gzip | Packing::Zstd) => Err(io::Error::other("it is compressed twice")),
        Some(Packing::Foreign(what, way_out)) => {
            Err(io::Error::other(format!("it is {what}, need text; {way_out}")))
        }
    }
}

/// Looks at no more bytes than it must, and puts them back. Since no signature has a line end,
/// a line from a slow pipe is never kept waiting.
fn sniff(mut source: Source) -> io::Result<(Option<Packing>, Source)> {
    let mut head = Vec::new();
    let may_grow = |head: &[u8]| {
        let continues =
            |signature: &[u8]| signature.len() > head.len() && signature.starts_with(head);
        head.len() < 2 || SIGNATURES.iter().any(|(signature, _)| continues(signature))
    };
    let mut has_ended = false;
    while !has_ended && may_grow(&head) {
        has_ended = source.by_ref().take(1).read_to_end(&mut head)? == 0;
    }
    let signed = SIGNATURES.iter().find(|(signature, _)| head.starts_with(signature));
    let packing = signed.map(|&(_, packing)| packing).or(match head[..] {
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
