//! 128 lanes in WebAssembly.

use std::arch::wasm32::*;

use super::Bits;

const ZIP_LOW: fn(v128, v128) -> v128 =
    u8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>;
const ZIP_HIGH: fn(v128, v128) -> v128 =
    u8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>;

register!(Simd128(v128; 2), v128_and, v128_or, v128_xor, ZIP_LOW, ZIP_HIGH, |v, by|
    u64x2_shl(v, by),
    u64x2_shr(v, by)
);
