//! What the fuzz targets share.

#[path = "../../crates/formats/tests/formats/laws.rs"]
mod laws;

use clewdoku_formats::{Alphabet, Format, ReadOptions, Target};

/// Reads `bytes` in each format. Their length picks the other options, so that any
/// puzzle file is a seed as it is.
pub fn read_as_each(bytes: &[u8]) {
    let mut options = ReadOptions::default();
    match bytes.len() % 16 {
        0 => options.size = Some(bytes.len() / 16 % 28),
        1 => options.alphabet = Some(Alphabet::ALL[bytes.len() / 16 % Alphabet::ALL.len()]),
        _ => {}
    }
    for &format in Format::ALL {
        options.format = Some(format);
        laws::read_checked(bytes, 1 + bytes.len() % 97, &options);
    }
}

/// Detects the format, then writes what was read and reads it back. The length picks the target.
pub fn convert(bytes: &[u8]) {
    let results = laws::read_checked(bytes, 1 + bytes.len() % 97, &ReadOptions::default());
    let mut records: Vec<_> = results.into_iter().flatten().take(3).collect();
    let size = records.first().map(|record| record.puzzle().givens().size());
    records.retain(|record| Some(record.puzzle().givens().size()) == size);
    laws::check_round_trip(&records, Target::ALL[bytes.len() % Target::ALL.len()]);
}

/// Reads one of the setters' formats, and writes what was read in those that keep rules.
pub fn read_rules(bytes: &[u8], format: Format) {
    let mut options = ReadOptions::default();
    options.format = Some(format);
    let results = laws::read_checked(bytes, 1 + bytes.len() % 97, &options);
    let target = [Target::Iss, Target::FPuzzles, Target::Json][bytes.len() % 3];
    results.into_iter().flatten().take(3).for_each(|it| laws::check_round_trip(&[it], target));
}

/// Reads `bytes` as JSON or a link, and also as the bits of a link, which few mutations of text reach.
pub fn read_f_puzzles(bytes: &[u8]) {
    const BASE_64: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    read_rules(bytes, Format::FPuzzles);
    let packed = bytes.iter().map(|&byte| BASE_64[usize::from(byte % 64)]);
    read_rules(&Vec::from_iter("f?load=N4Ig".bytes().chain(packed)), Format::FPuzzles);
}
