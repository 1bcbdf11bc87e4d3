//! Array literals, JSON and OpenSudoku's XML.

#![no_main]

use clewdoku_formats::Format;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| clewdoku_fuzz::read_as(&[Format::Matrix, Format::OpenSudoku], bytes));
