//! What does it look like? Pictures of grids and steps, walkthroughs, and books.
//!
//! ```text
//! picture ─────┐           ┌─ svg
//! walkthrough ─┼─ drawing ─┼─ png ─┬─ fonts
//! book ────────┘           └─ pdf ─┘
//! ```
//!
//! A layout makes a `Drawing`, and knows nothing of formats. A format takes one, and knows nothing
//! of Sudoku. All layouts draw their grids with a `Board`, whose rules are an `Artwork` that is
//! made from their glyphs. `terminal` draws the same in characters.
//! Nothing here touches a file, a clock or a thread.

mod artwork;
mod board;
#[cfg(feature = "pdf")]
pub mod book;
mod drawing;
mod edges;
#[cfg(feature = "fonts")]
mod error;
#[cfg(feature = "fonts")]
mod fonts;
mod overlay;
mod paper;
#[cfg(feature = "pdf")]
mod pdf;
mod picture;
#[cfg(feature = "png")]
mod png;
mod svg;
#[cfg(feature = "terminal")]
mod terminal;
mod walkthrough;

pub use overlay::{Overlay, OverlayItem};
pub use paper::{DesignError, Length, PageSize};
pub use picture::{Picture, PrintStyle};
#[cfg(feature = "terminal")]
pub use terminal::Page;
pub use walkthrough::Walkthrough;
#[cfg(feature = "fonts")]
pub use {error::RenderError, fonts::Fonts};
