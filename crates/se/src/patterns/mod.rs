//! The rules that are not chains. Each finder reads a board and returns its step.
//!
//! Finders that can list all their patterns hand them to a visitor, and stop when it returns
//! something: the path takes the first, and the chains take them all.

pub(crate) mod aligned;
pub(crate) mod bug;
mod fillings;
pub(crate) mod intersections;
pub(crate) mod loops;
pub(crate) mod sets;
pub(crate) mod singles;
mod subsets;
#[cfg(test)]
mod tests;
pub(crate) mod wings;
