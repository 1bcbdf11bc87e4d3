//! All that runs the finders: steps, paths, levels, hints and the pencil methods.
//!
//! Only code in here can make a [`Board`](board::Board). A finder is lent one, and a check has none.

pub(crate) mod attribution;
pub(crate) mod board;
pub(crate) mod hint;
pub(crate) mod method;
pub(crate) mod need;
mod prune;
pub(crate) mod reasoner;
pub(crate) mod scratch;
mod shortcut;
