//! The formats with a row on each line, and saved games.

#![no_main]

use clewdoku_formats::Format;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| clewdoku_fuzz::read_as(&[Format::Grid, Format::Pencil, Format::Sdk, Format::Ss], bytes));
