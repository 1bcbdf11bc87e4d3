//! One module for each format, with its reader and its writer, and a few that they share.

pub(crate) mod embedded;
pub(crate) mod foreign;
pub(crate) mod fpuzzles;
pub(crate) mod game;
pub(crate) mod grid;
pub(crate) mod header;
pub(crate) mod hodoku;
pub(crate) mod iss;
pub(crate) mod json;
pub(crate) mod killer;
pub(crate) mod line;
pub(crate) mod link;
pub(crate) mod literal;
pub(crate) mod mask;
pub(crate) mod miscount;
pub(crate) mod opensudoku;
pub(crate) mod qqwing;
pub(crate) mod sdk;
mod setting;
pub(crate) mod share;
pub(crate) mod solution;
pub(crate) mod ss;
pub(crate) mod sudokuwiki;
pub(crate) mod sukaku;
pub(crate) mod table;
pub(crate) mod wrapped;
