//! Unpacking, detection, and every writer's round trip.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| clewdoku_fuzz::convert(bytes));
