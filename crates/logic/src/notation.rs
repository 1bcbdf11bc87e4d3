//! The ways to write pencil marks.

clewdoku_core::named! {
    /// How pencil marks are written.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Notation as "notation" {
        /// A cell's candidates, as small digits.
        #[default]
        Subscript = "subscript",
        /// A dot for each candidate, in that digit's own part of the cell.
        Dots = "dots",
        /// The digits that a cell cannot be. Progress only adds to them, so nothing is rubbed out.
        Negative = "negative",
    }
}
