//! Bounds on input, far above real use, that keep time and memory small whatever the bytes are.
//! The manual lists them.

pub(crate) const MIB: usize = 1 << 20;

/// The nodes that may be spent on a puzzle with unknown drawings: some seconds.
pub(crate) const DRAWING_WORK: u64 = 2_000_000;

/// The bytes after which a line of JSON or XML, which may be a whole file, is read in pieces.
pub(crate) const PIECE: usize = 256 << 10;
/// The bytes in a picture's file.
pub(crate) const PICTURE: usize = 128 * MIB;
/// The bytes in a line, or in such a piece, that has no place to cut it.
pub(crate) const LINE: usize = 4 * MIB;
/// The bytes in any other line.
pub(crate) const PUZZLE_LINE: usize = 64 << 10;
/// The characters that a packed link may unpack to.
pub(crate) const LINK: usize = MIB;
/// The lines that one row of a table may take.
pub(crate) const ROW_LINES: usize = 1000;
/// The bytes in one tag or comment of an XML document.
pub(crate) const TAG: usize = 4 * MIB;
/// The memory that the open brackets of a literal may hold.
pub(crate) const VALUE: usize = 4 * MIB;
/// The brackets or elements that may be open at once.
pub(crate) const NESTING: usize = 64;
/// The grids with nothing between them that are held until their rows have been counted.
pub(crate) const RUN: usize = 256;
/// The puzzles that wait for the end of the object around them, which may yet state their rules.
pub(crate) const WAITING: usize = 65_536;
/// The lines that may pass without a puzzle.
pub(crate) const IDLE_LINES: u64 = 200_000;
/// The bytes that may pass without a puzzle.
pub(crate) const IDLE_BYTES: usize = 32 * MIB;
/// The words and fields that may pass without a puzzle. The time goes with them, not with bytes.
pub(crate) const IDLE_FIELDS: usize = 1_000_000;
/// The memory that results may take, in plain records, before they are handed over.
pub(crate) const BATCH: usize = 4096;
/// The bytes of history that a zstd frame may ask us to keep.
#[cfg(feature = "compression")]
pub(crate) const WINDOW: usize = 16 * MIB;

/// The puzzles in a row that must have one solution without the rule that a title mentions, before
/// the title is taken for no rule. A variant's easiest puzzles may well do without it.
pub(crate) const TITLE_UNNEEDED: u32 = 100;
