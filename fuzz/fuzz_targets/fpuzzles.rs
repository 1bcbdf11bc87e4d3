//! The JSON of f-puzzles, and its packed links.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| clewdoku_fuzz::read_f_puzzles(bytes));
