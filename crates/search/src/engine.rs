//! The engines by name.

use clewdoku_core::rules::Model;
use clewdoku_core::{GaveUp, Grid, Puzzle, RuleKind};

use crate::cp::Cp;
use crate::dlx::Dlx;
#[cfg(feature = "sat")]
use crate::sat::Sat;
use crate::{Monitor, Search, Simple, VectorPath, auto};

clewdoku_core::named! {
    /// A way to search. All find the same solutions, but not in the same order or time.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Engine as "engine" {
        /// Whatever is fastest for the grid.
        #[default]
        Auto = "auto",
        /// Plain backtracking. It finds the solutions in lexicographic order.
        Simple = "simple",
        /// Dancing Links, on the puzzle as an exact cover problem.
        Dlx = "dlx",
        /// Constraint programming, with all-different filtered by matching.
        Cp = "cp",
        /// A clause-learning SAT solver, on the puzzle as a Boolean formula.
        Sat = "sat" if feature = "sat",
    }
}

/// Starts a search. Only [`Engine::Auto`] looks at `vector`, and at whether `monitor` traces.
pub fn start_search(
    engine: Engine,
    puzzle: &Puzzle,
    vector: VectorPath,
    monitor: &Monitor<'_>,
) -> Box<dyn Search + Send> {
    let is_textbook = matches!(engine, Engine::Dlx | Engine::Cp);
    if is_textbook && let Some(kind) = Model::of(puzzle.geometry()).kind_beyond_peers() {
        return Box::new(Refusal(kind));
    }
    match engine {
        Engine::Simple => Box::new(Simple::new(puzzle)),
        Engine::Dlx => Box::new(Dlx::new(puzzle)),
        Engine::Auto => auto::search(puzzle, vector, monitor),
        Engine::Cp => Box::new(Cp::new(puzzle)),
        #[cfg(feature = "sat")]
        Engine::Sat => Box::new(Sat::new(puzzle)),
    }
}

/// The search of an engine that has no way to state a rule.
struct Refusal(RuleKind);

impl Search for Refusal {
    fn advance(&mut self, _: &mut Monitor<'_>) -> Result<bool, GaveUp> {
        Err(GaveUp::UnsupportedRule(self.0))
    }

    fn solution(&self) -> Grid {
        unreachable!("it never stops at a solution")
    }
}
