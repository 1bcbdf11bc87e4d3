//! The vector layer: the only place that names an instruction set, and the only `unsafe` code.
//!
//! A kernel is written once, generic over [`Isa`]. The types that implement it are private, so a
//! kernel meets one only through [`VectorPath::dispatch`], and a `VectorPath` exists only for a CPU
//! that can run it. Every use of an intrinsic rests on that.
#![allow(unsafe_code)]

mod bits;
mod path;
mod tile;

pub(crate) use bits::{Bits, gate};
pub use path::{VectorPath, VectorPathError};
pub(crate) use tile::{BOXES, Elements, Tile, cell_index};

/// An instruction set, and its vectors.
pub(crate) trait Isa: 'static {
    /// One bit for each of many puzzles.
    type Bits: Bits;

    /// Sixteen bits for each box of one puzzle.
    type Tile: Tile;

    /// Runs `work` in a function of its own that may use this instruction set.
    ///
    /// Only code that is inlined into that function benefits, so mark `work` and all that it calls
    /// `#[inline(always)]`. Anything else is still right, but makes a call for every instruction.
    fn enabled<R>(work: impl FnOnce() -> R) -> R;
}

/// Work that can be done with any instruction set.
pub(crate) trait Kernel {
    type Output;

    fn run<I: Isa>(self) -> Self::Output;
}

/// `[f(0), f(1), ..]` for `unrolled!(3, |i| f(i))`. Unlike a closure, it cannot fail to be inlined.
macro_rules! unrolled {
    (3, |$i:ident| $body:expr) => { unrolled!([0 1 2], $i, $body) };
    (4, |$i:ident| $body:expr) => { unrolled!([0 1 2 3], $i, $body) };
    (6, |$i:ident| $body:expr) => { unrolled!([0 1 2 3 4 5], $i, $body) };
    (9, |$i:ident| $body:expr) => { unrolled!([0 1 2 3 4 5 6 7 8], $i, $body) };
    (16, |$i:ident| $body:expr) => { unrolled!([0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15], $i, $body) };
    ([$($n:literal)*], $i:ident, $body:expr) => { [$({ let $i: usize = $n; $body }),*] };
}
pub(crate) use unrolled;

/// Declares an instruction set that the compiler may not assume.
#[cfg(target_arch = "x86_64")]
macro_rules! optional_isa {
    ($Isa:ident, $features:literal, $($types:item)*) => {
        struct $Isa;

        impl Isa for $Isa {
            $($types)*

            #[inline(always)]
            fn enabled<R>(work: impl FnOnce() -> R) -> R {
                #[inline(never)]
                #[target_feature(enable = $features)]
                fn with_features<R>(work: impl FnOnce() -> R) -> R {
                    work()
                }
                // SAFETY: only `VectorPath::dispatch` hands out this type, and it has seen that the
                // CPU has these features.
                unsafe { with_features(work) }
            }
        }
    };
}

/// Declares an instruction set that every CPU of the target has.
macro_rules! baseline_isa {
    ($Isa:ident, $($types:item)*) => {
        struct $Isa;

        impl Isa for $Isa {
            $($types)*

            #[inline(never)]
            fn enabled<R>(work: impl FnOnce() -> R) -> R {
                work()
            }
        }
    };
}

#[cfg(target_arch = "x86_64")]
optional_isa! {
    Avx512, "avx512f,avx512bw,avx512vl,avx2,bmi1,bmi2,lzcnt,popcnt",
    type Bits = bits::x86::Avx512;
    type Tile = tile::avx2::Avx2;
}
#[cfg(target_arch = "x86_64")]
optional_isa! {
    Avx2, "avx2,bmi1,bmi2,lzcnt,popcnt",
    type Bits = bits::x86::Avx2;
    type Tile = tile::avx2::Avx2;
}
#[cfg(target_arch = "x86_64")]
baseline_isa! {
    Sse2,
    type Bits = bits::x86::Sse2;
    type Tile = tile::sse2::Sse2;
}
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
baseline_isa! {
    Neon,
    type Bits = bits::neon::Neon;
    type Tile = tile::neon::Neon;
}
#[cfg(target_feature = "simd128")]
baseline_isa! {
    Simd128,
    type Bits = bits::simd128::Simd128;
    type Tile = tile::simd128::Simd128;
}
// A web page should not have to load paths that it never takes.
#[cfg(not(target_feature = "simd128"))]
baseline_isa! {
    Portable,
    type Bits = bits::portable::Words<2>;
    type Tile = tile::portable::Portable;
}
#[cfg(not(target_feature = "simd128"))]
baseline_isa! {
    Portable512,
    type Bits = bits::portable::Words<8>;
    type Tile = tile::portable::Portable;
}

// The best instruction set that every CPU of the target has.
#[cfg(target_arch = "x86_64")]
type Baseline = Sse2;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
type Baseline = Neon;
#[cfg(target_feature = "simd128")]
type Baseline = Simd128;
#[cfg(not(any(
    target_arch = "x86_64",
    all(target_arch = "aarch64", target_feature = "neon"),
    target_feature = "simd128"
)))]
type Baseline = Portable;
