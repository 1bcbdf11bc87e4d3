//! What a setter is told.

use super::{Candidate, Count, Level};

replies! {
    struct Suggestion {
        #[cfg_attr(feature = "typescript", ts(type = r#""add" | "drop" | "change""#))]
        pub(crate) change: &'static str,
        /// The clues that are dropped, or else the new ones.
        pub(crate) changed: Vec<Candidate>,
        /// The change, such as `"add 5 in r1c2"`.
        pub(crate) text: String,
        /// The draft after it.
        pub(crate) puzzle: String,
        pub(crate) solutions: Count,
        /// Its level, if it is valid.
        pub(crate) level: Option<Level>,
    }
}
