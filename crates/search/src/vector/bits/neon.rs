//! 128 lanes on 64-bit Arm.

use std::arch::aarch64::*;

use super::Bits;

register!(Neon(uint8x16_t; 2), vandq_u8, vorrq_u8, veorq_u8, vzip1q_u8, vzip2q_u8, |v, by|
    vreinterpretq_u8_u64(vshlq_u64(vreinterpretq_u64_u8(v), vdupq_n_s64(i64::from(by)))),
    vreinterpretq_u8_u64(vshlq_u64(vreinterpretq_u64_u8(v), vdupq_n_s64(-i64::from(by))));

    const HAS_32_REGISTERS: bool = true;
);
