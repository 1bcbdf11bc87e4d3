//! Each format by name, with a stated size or alphabet at times.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| clewdoku_fuzz::read_as_each(bytes));
