//! One module for each format, with its reader and its writer, and a few that they share.

pub(crate) use crate::fields;
use crate::labels;
pub(crate) mod game;
pub(crate) mod grid;
pub(crate) mod hodoku;
pub(crate) mod json;
pub(crate) mod line;
pub(crate) mod link;
pub(crate) mod literal;
pub(crate) mod miscount;
pub(crate) mod opensudoku;
pub(crate) mod pencil;
pub(crate) mod qqwing;
pub(crate) mod sdk;
pub(crate) mod share;
pub(crate) mod sheet;
pub(crate) mod solution;
pub(crate) mod ss;
pub(crate) mod sukaku;
pub(crate) mod table;
pub(crate) mod wrapped;
