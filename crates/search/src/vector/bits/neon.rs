//! 128 lanes on 64-bit Arm.

use std::arch::aarch64::*;

use super::Bits;

register!(Neon(uint64x2_t; 2), vandq_u64, vorrq_u64, veorq_u64, |v, by|
    vshlq_u64(v, vdupq_n_s64(i64::from(by))),
    vshlq_u64(v, vdupq_n_s64(-i64::from(by)))
);
