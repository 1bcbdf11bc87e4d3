//! The strings and links of the Interactive Sudoku Solver.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| clewdoku_fuzz::read_rules(
    bytes,
    clewdoku_formats::Format::Iss
));
