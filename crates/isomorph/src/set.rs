//! Remembering which puzzles have been met.

use std::collections::HashSet;

use crate::Fingerprint;

/// A set of puzzles up to isomorphism. It holds their fingerprints, which any thread can work out,
/// in 20 to 40 bytes each.
#[derive(Clone, Debug, Default)]
pub struct PuzzleSet {
    /// A table that grows needs its old memory and its new at once. These grow one at a time.
    shards: Box<[HashSet<Fingerprint>; SHARDS]>,
}

const SHARDS: usize = 32;

impl PuzzleSet {
    /// Adds a puzzle, and says whether it is new.
    pub fn insert(&mut self, fingerprint: Fingerprint) -> bool {
        self.shards[shard(fingerprint)].insert(fingerprint)
    }

    /// Whether the puzzle, or an isomorph of it, was added.
    pub fn contains(&self, fingerprint: Fingerprint) -> bool {
        self.shards[shard(fingerprint)].contains(&fingerprint)
    }

    /// The number of different puzzles.
    pub fn len(&self) -> usize {
        self.shards.iter().map(HashSet::len).sum()
    }

    /// Whether there is no puzzle.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }
}

fn shard(fingerprint: Fingerprint) -> usize {
    usize::from(fingerprint.to_bytes()[0]) % SHARDS
}

impl Extend<Fingerprint> for PuzzleSet {
    fn extend<I: IntoIterator<Item = Fingerprint>>(&mut self, fingerprints: I) {
        fingerprints.into_iter().for_each(|fingerprint| _ = self.insert(fingerprint));
    }
}

impl FromIterator<Fingerprint> for PuzzleSet {
    fn from_iter<I: IntoIterator<Item = Fingerprint>>(fingerprints: I) -> PuzzleSet {
        let mut set = PuzzleSet::default();
        set.extend(fingerprints);
        set
    }
}
