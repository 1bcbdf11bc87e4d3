//! The engines by name.

use std::fmt;

use clewdoku_core::Puzzle;

use crate::cp::Cp;
use crate::dlx::Dlx;
#[cfg(feature = "sat")]
use crate::sat::Sat;
use crate::{Monitor, Search, Simple, VectorPath, auto};

/// A way to search. All find the same solutions, but not in the same order or time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// Whatever is fastest for the grid.
    #[default]
    Auto,
    /// Plain backtracking. It finds the solutions in lexicographic order.
    Simple,
    /// Dancing Links, on the puzzle as an exact cover problem.
    Dlx,
    /// Constraint programming, with all-different filtered by matching.
    Cp,
    /// A clause-learning SAT solver, on the puzzle as a Boolean formula.
    #[cfg(feature = "sat")]
    Sat,
}

impl Engine {
    /// Every engine.
    pub const ALL: &[Engine] = &[
        Engine::Auto,
        Engine::Simple,
        Engine::Dlx,
        Engine::Cp,
        #[cfg(feature = "sat")]
        Engine::Sat,
    ];

    /// The name that it has on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Engine::Auto => "auto",
            Engine::Simple => "simple",
            Engine::Dlx => "dlx",
            Engine::Cp => "cp",
            #[cfg(feature = "sat")]
            Engine::Sat => "sat",
        }
    }
}

impl fmt::Display for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

clewdoku_core::parse_by_name!(Engine, "engine");

/// Starts a search. Only [`Engine::Auto`] looks at `vector`, and at whether `monitor` traces.
pub fn start_search(
    engine: Engine,
    puzzle: &Puzzle,
    vector: VectorPath,
    monitor: &Monitor<'_>,
) -> Box<dyn Search + Send> {
    match engine {
        Engine::Simple => Box::new(Simple::new(puzzle)),
        Engine::Dlx => Box::new(Dlx::new(puzzle)),
        Engine::Auto => auto::search(puzzle, vector, monitor),
        Engine::Cp => Box::new(Cp::new(puzzle)),
        #[cfg(feature = "sat")]
        Engine::Sat => Box::new(Sat::new(puzzle)),
    }
}
