//! The interface of every engine.

use clewdoku_core::{GaveUp, Grid};

use crate::Monitor;

/// One engine's search through the solutions of one puzzle. It finds each exactly once, in an
/// order that depends on the engine and the puzzle alone.
pub trait Search {
    /// Searches on to the next solution. `false` means that there is no more, now and ever after.
    ///
    /// A search that gave up has lost nothing: it can go on under another monitor.
    fn advance(&mut self, monitor: &mut Monitor<'_>) -> Result<bool, GaveUp>;

    /// The solution at which [`Search::advance`] has just stopped.
    fn solution(&self) -> Grid;

    /// Says that solutions are likely to be near this grid. It may change their order, and an engine
    /// may take no notice.
    fn prefer(&mut self, _grid: &Grid) {}

    /// The next solution.
    fn next_solution(&mut self, monitor: &mut Monitor<'_>) -> Result<Option<Grid>, GaveUp> {
        Ok(self.advance(monitor)?.then(|| self.solution()))
    }

    /// Passes over up to `limit` solutions, and says how many there were.
    fn count(&mut self, limit: u64, monitor: &mut Monitor<'_>) -> Result<u64, GaveUp> {
        let mut count = 0;
        while count < limit && self.advance(monitor)? {
            count += 1;
        }
        Ok(count)
    }
}
