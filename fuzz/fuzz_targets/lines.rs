//! The formats with a puzzle on each line, and the rules tag.

#![no_main]

use clewdoku_formats::Format;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| clewdoku_fuzz::read_as(&[Format::Csv, Format::Sukaku, Format::Hodoku, Format::Url], bytes));
