//! Choosing an instruction set at run time.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use super::Kernel;

/// An instruction set that this CPU can run. Every path gives the same answers.
///
/// It parses from `avx512`, `avx2`, `sse2`, `neon`, `simd128`, `portable` or `portable512`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VectorPath(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Avx512,
    Avx2,
    Sse2,
    Neon,
    Simd128,
    Portable,
    /// As wide as AVX-512, to test that width on any machine.
    Portable512,
}

/// In order of preference.
const KINDS: [(Kind, &str); 7] = [
    (Kind::Avx512, "avx512"),
    (Kind::Avx2, "avx2"),
    (Kind::Sse2, "sse2"),
    (Kind::Neon, "neon"),
    (Kind::Simd128, "simd128"),
    (Kind::Portable, "portable"),
    (Kind::Portable512, "portable512"),
];

impl Kind {
    fn runs_here(self) -> bool {
        macro_rules! x86_has {
            ($($feature:tt),*) => {{
                #[cfg(target_arch = "x86_64")]
                return $(is_x86_feature_detected!($feature))&&*;
                #[cfg(not(target_arch = "x86_64"))]
                return false;
            }};
        }
        match self {
            Kind::Avx2 => x86_has!("avx2", "bmi1", "bmi2", "lzcnt", "popcnt"),
            Kind::Avx512 => {
                x86_has!(
                    "avx512f", "avx512bw", "avx512vl", "avx2", "bmi1", "bmi2", "lzcnt", "popcnt"
                )
            }
            Kind::Sse2 => cfg!(target_arch = "x86_64"),
            Kind::Neon => cfg!(all(target_arch = "aarch64", target_feature = "neon")),
            Kind::Simd128 => cfg!(target_feature = "simd128"),
            Kind::Portable | Kind::Portable512 => cfg!(not(target_feature = "simd128")),
        }
    }
}

impl VectorPath {
    /// The paths that this CPU can run, the default first.
    pub fn available() -> impl Iterator<Item = VectorPath> {
        KINDS.into_iter().filter(|(kind, _)| kind.runs_here()).map(|(kind, _)| VectorPath(kind))
    }

    /// Like [`VectorPath::dispatch`], for a kernel that is too large to compile for every path. It
    /// gets AVX2, or else the vectors that every CPU of the target has.
    #[inline]
    pub(crate) fn dispatch_large<K: Kernel>(self, kernel: K) -> K::Output {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 | Kind::Avx512 => kernel.run::<super::Avx2>(),
            _ => kernel.run::<super::Baseline>(),
        }
    }

    #[inline]
    pub(crate) fn dispatch<K: Kernel>(self, kernel: K) -> K::Output {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => kernel.run::<super::Avx2>(),
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512 => kernel.run::<super::Avx512>(),
            #[cfg(target_arch = "x86_64")]
            Kind::Sse2 => kernel.run::<super::Sse2>(),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            Kind::Neon => kernel.run::<super::Neon>(),
            #[cfg(target_feature = "simd128")]
            _ => kernel.run::<super::Simd128>(),
            #[cfg(not(target_feature = "simd128"))]
            Kind::Portable512 => kernel.run::<super::Portable512>(),
            #[cfg(not(target_feature = "simd128"))]
            _ => kernel.run::<super::Portable>(),
        }
    }
}

impl Default for VectorPath {
    #[inline]
    fn default() -> VectorPath {
        static DEFAULT: LazyLock<VectorPath> =
            LazyLock::new(|| VectorPath::available().next().unwrap_or(VectorPath(Kind::Portable)));
        *DEFAULT
    }
}

impl fmt::Display for VectorPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        KINDS.iter().filter(|(kind, _)| *kind == self.0).try_for_each(|(_, name)| f.pad(name))
    }
}

/// A name is not that of a vector path which this CPU can run.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this CPU has no vector path {name:?}; it has {}", available_names())]
pub struct VectorPathError {
    name: String,
}

fn available_names() -> String {
    VectorPath::available().map(|path| path.to_string()).collect::<Vec<_>>().join(", ")
}

impl FromStr for VectorPath {
    type Err = VectorPathError;

    fn from_str(name: &str) -> Result<VectorPath, VectorPathError> {
        VectorPath::available()
            .find(|path| path.to_string().eq_ignore_ascii_case(name))
            .ok_or_else(|| VectorPathError { name: name.to_owned() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_paths_that_run_here_can_be_named() {
        for path in VectorPath::available() {
            assert_eq!(path.to_string().parse(), Ok(path));
        }
        let foreign = if cfg!(target_arch = "x86_64") { "neon" } else { "avx2" };
        assert!(foreign.parse::<VectorPath>().unwrap_err().to_string().contains("portable"));
    }
}
