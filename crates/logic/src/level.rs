//! The tiers of techniques.

clewdoku_core::named! {
    /// A tier of techniques, and the level of the puzzles that need it and nothing harder.
    #[derive(PartialOrd, Ord)]
    pub enum Level as "level" {
        /// Singles: scanning alone.
        Easy = "easy",
        /// Pointing, claiming and pairs.
        Medium = "medium",
        /// Triples, quads, basic fish, short single-digit patterns and wings.
        Hard = "hard",
        /// Uniqueness, finned fish, colouring and plain chains.
        Expert = "expert",
        /// Grouped chains, almost locked sets and complex fish.
        Master = "master",
        /// Templates, Nishio, forcing chains and nets, and what-if.
        Extreme = "extreme",
    }
}
