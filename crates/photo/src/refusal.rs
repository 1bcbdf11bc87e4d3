//! Why a picture gives no puzzle.

use crate::picture::MAX_PIXELS;

/// Why a picture gives no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message is its own description")]
pub enum Refusal {
    #[error("the picture cannot be decoded: {0}")]
    Damaged(String),
    #[error(
        "the picture has {width}x{height} pixels, and the limit is {} million; make it smaller",
        MAX_PIXELS / 1_000_000
    )]
    TooLarge { width: u32, height: u32 },
    #[error("no Sudoku grid was found in the picture; show the whole grid, flat and in focus")]
    NoGrid,
    #[error("the grid in the picture is cut off, or is not 9x9, 6x6 or 4x4")]
    OtherGrid,
    #[error("the grid in the picture has no printed digits")]
    NoPrint,
    #[error("the grid in the picture does not hold legible digits")]
    Illegible,
    #[error(
        "the grid in the picture has cages, lines or dots, which cannot be read from a picture, \
         or it is larger than 9x9"
    )]
    Rules,
    #[error("the grid in the picture has irregular regions, which cannot be read from a picture")]
    Regions,
}
