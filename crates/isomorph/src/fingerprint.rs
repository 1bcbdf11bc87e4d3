//! A short name for a puzzle and all its isomorphs.

use std::fmt;
use std::hash::Hasher;

use clewdoku_core::Puzzle;
use siphasher::sip128::{Hasher128, SipHasher13};

use crate::canonical;

/// A 128-bit hash of a puzzle's [`canonical`] form, rules included. It prints as 32 hex digits.
///
/// It is the same on every platform and in every release, so it can be stored and sent. The odds
/// that any two of *n* different puzzles share one are *n*² in 2¹²⁹: for a billion puzzles, less
/// than one in 10²⁰.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint([u8; 16]);

impl Fingerprint {
    /// The key of the hash, which names the version of what is hashed.
    const KEY: &[u8; 16] = b"clewdoku canon 1";

    /// The fingerprint that this puzzle shares with its isomorphs.
    pub fn of(puzzle: &Puzzle) -> Fingerprint {
        let form = canonical(puzzle);
        // Only bytes are written, since the hashing of anything else depends on the platform.
        let mut hasher = SipHasher13::new_with_key(Fingerprint::KEY);
        hasher.write(form.givens().values());
        let mut add = |part: &dyn fmt::Display| hasher.write(format!(",{part}").as_bytes());
        if !form.geometry().is_classic() {
            let rules = form.geometry().rules();
            add(&rules.shape);
            rules.variants.iter().for_each(|variant| add(variant));
            rules.regions.iter().for_each(|regions| add(regions));
            rules.constraints.iter().for_each(|constraint| add(constraint));
        }
        form.candidates().iter().flat_map(|all| all.sets()).for_each(|set| add(&set.bits()));
        Fingerprint(hasher.finish128().as_u128().to_le_bytes())
    }

    /// Its bytes, in the order in which they print.
    pub const fn to_bytes(self) -> [u8; 16] {
        self.0
    }

    /// The inverse of [`Fingerprint::to_bytes`].
    pub const fn from_bytes(bytes: [u8; 16]) -> Fingerprint {
        Fingerprint(bytes)
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", u128::from_be_bytes(self.0))
    }
}

impl fmt::Debug for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
