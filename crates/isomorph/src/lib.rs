//! Which puzzles are the same puzzle in disguise?
//!
//! Two puzzles are *isomorphic* if moving the cells and relabelling the digits makes one of the
//! other. [`Moves`] says how a puzzle's cells may move. The least of its isomorphs is its
//! [`canonical`] form, which `minlex` finds for a classic puzzle and `turned` for any other.

mod fingerprint;
mod minlex;
mod moves;
mod set;
mod transform;
mod turned;

use clewdoku_core::Puzzle;

pub use fingerprint::Fingerprint;
pub use moves::Moves;
pub use set::PuzzleSet;
pub use transform::Transform;

/// The one form that a puzzle shares with all its isomorphs: the one whose line of givens is
/// least, with blanks lowest. It need not have a solution.
///
/// A classic puzzle may be transposed, and have its bands, its stacks and the lines within each put
/// in any order. Any other may be turned and reflected, as far as its rules allow, and so may a
/// candidate grid that rules out more than its givens do. The digits may be relabelled,
/// unless a rule tells one from another. Rules move with their cells.
pub fn canonical(puzzle: &Puzzle) -> Puzzle {
    least(puzzle).form
}

/// One of the transforms that give a puzzle its [`canonical`] form.
pub fn canonical_transform(puzzle: &Puzzle) -> Transform {
    match Moves::of(puzzle) {
        Moves::Lines => minlex::transform(puzzle.givens()),
        Moves::Turns(turns) => turned::transform(puzzle, turns),
    }
}

/// The number of ways to move a puzzle's cells that change nothing but the labels of its digits.
/// Leaving them in place is one, and for most puzzles the only one.
pub fn automorphisms(puzzle: &Puzzle) -> u32 {
    least(puzzle).ways
}

/// The least isomorph, and how many moves lead to it.
struct Least {
    form: Puzzle,
    ways: u32,
}

fn least(puzzle: &Puzzle) -> Least {
    match Moves::of(puzzle) {
        Moves::Lines => minlex::least(puzzle.givens()),
        Moves::Turns(turns) => turned::least(puzzle, turns),
    }
}
