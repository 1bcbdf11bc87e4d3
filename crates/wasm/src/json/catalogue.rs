//! What the engine knows: its levels, techniques and kinds of rule.

use super::{Cell, EngineName, Level, Sentence, Technique, Variant};

replies! {
    struct Catalogue {
        pub(crate) levels: Vec<Level>,
        pub(crate) grades: Vec<u8>,
        pub(crate) variants: Vec<Variant>,
        /// What a wish can have in `with`.
        pub(crate) families: Vec<Family>,
        pub(crate) symmetries: Vec<&'static str>,
        /// What `write` takes.
        pub(crate) formats: Vec<&'static str>,
        /// The algorithms that can search. The first is the default, and the fastest.
        pub(crate) engines: Vec<EngineName>,
        /// Easiest first.
        pub(crate) techniques: Vec<TechniqueEntry>,
        /// Every kind of rule.
        pub(crate) kinds: Vec<KindEntry>,
    }

    /// A kind of rule, with all that it takes to draw one.
    struct KindEntry {
        /// As in a rule's text, such as `cage`.
        pub(crate) name: &'static str,
        /// Such as `Killer cages`.
        pub(crate) title: &'static str,
        /// What its example asks of a player.
        pub(crate) sentence: String,
        /// Rules for a 9x9 grid that show it.
        pub(crate) example: &'static str,
        pub(crate) placement: Placement,
        pub(crate) number: Option<RuleNumber>,
    }

    /// Where the rules of a kind lie. A later release may add more.
    enum Placement {
        /// On the whole grid.
        Grid,
        /// On a map of regions.
        Regions,
        /// On some cells together.
        Group,
        /// On each of some cells.
        Marks,
        /// Along cells in order.
        Line,
        /// On two cells that share a side.
        Edge,
        /// On the four cells around a corner.
        Corner,
        /// On two groups of cells, which correspond in their order.
        Pairs,
        /// Along a row or a column, named by its ends.
        Side,
        /// Along a diagonal, named by its ends.
        Diagonal,
    }

    /// The number that the rules of a kind have.
    struct RuleNumber {
        /// Such as `total`.
        pub(crate) name: String,
        pub(crate) is_optional: bool,
        /// Whether it is several of the grid's digits.
        pub(crate) is_digits: bool,
    }

    /// A cage, line, dot or other rule.
    struct Constraint {
        pub(crate) kind: &'static str,
        pub(crate) numbers: Vec<u32>,
        /// Those that its text names.
        pub(crate) cells: Vec<Cell>,
        /// As in `"cage:9:r1c1-r1c2"`.
        pub(crate) text: String,
        /// As in `"the 9 cage at r1c1"`.
        pub(crate) phrase: String,
    }

    /// A kind of rule that new puzzles can be made with, or two that go together.
    struct Family {
        pub(crate) name: &'static str,
        /// What its rules ask of a player on a 9x9 grid.
        pub(crate) sentences: Vec<Sentence>,
    }

    struct TechniqueEntry {
        pub(crate) id: Technique,
        pub(crate) name: &'static str,
        /// Its other names, written as ids.
        pub(crate) aliases: &'static [&'static str],
        pub(crate) level: Level,
        /// What each of its steps adds to a score.
        pub(crate) value: u32,
        /// Whether it reasons from cages, lines or the like, and so never arises in a classic puzzle.
        pub(crate) needs_rules: bool,
    }
}
