//! The chain rules.
//!
//! | Term | Meaning |
//! |---|---|
//! | literal | the claim that a candidate is true, or that it is false |
//! | exclusion | a true candidate makes the rest of its groups false |
//! | forcing | a false candidate makes the only other member of a group, the *reason*, true |
//! | closure | all that follows from one literal, its *root*, with how it was first derived |
//! | size | the number of literals in a derivation |
//! | complexity | the sizes of a step's derivations added up, with those of the steps nested in them |
//! | premise | a candidate that a closure had to rule out before an inner step could appear |

mod branching;
mod closure;
mod extension;
mod forest;
mod inner_steps;
mod links;
mod literal;
mod memo;
mod mode;
mod ranking;
mod reach;
mod single;
#[cfg(test)]
mod tests;
mod tree;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use clewdoku_core::{GaveUp, Meter};

use self::branching::Branching;
use self::extension::ClosureContext;
use self::inner_steps::InnerSteps;
use self::memo::Memo;
pub(crate) use self::mode::{Mode, Search};
use self::single::Single;
use crate::board::Board;
use crate::changes::Changes;
use crate::{Spread, Step};

/// What the chain searches of one puzzle share, at every depth and on every thread.
pub(crate) struct Chains<'a> {
    meter: Mutex<&'a mut Meter>,
    #[cfg_attr(not(feature = "threads"), expect(dead_code))]
    spread: Spread,
    memo: Mutex<Memo>,
    singles: Pool<Single>,
    branchings: Pool<Branching>,
}

impl<'a> Chains<'a> {
    pub(crate) fn new(meter: &'a mut Meter, spread: Spread) -> Chains<'a> {
        Chains {
            meter: Mutex::new(meter),
            spread,
            memo: Mutex::default(),
            singles: Pool::default(),
            branchings: Pool::default(),
        }
    }

    pub(crate) fn meter(&mut self) -> &mut Meter {
        self.meter.get_mut().unwrap_or_else(PoisonError::into_inner)
    }

    /// The step that a search contributes to the path. It had none before the `changes`.
    pub(crate) fn best(
        &self,
        board: &Board,
        search: Search,
        changes: Changes,
    ) -> Result<Option<Step>, GaveUp> {
        lock(&self.meter).spend()?;
        match search {
            Search::Single => Ok(self.singles.lend(|single| single.best(board))),
            Search::Branching(mode) => self.branchings.lend(|branching| {
                branching.best(ClosureContext { chains: self, board, mode }, changes)
            }),
        }
    }

    /// All the steps of a search inside a closure.
    fn all(&self, board: &Board, search: Search) -> Result<Arc<InnerSteps>, GaveUp> {
        lock(&self.meter).spend()?;
        let run = || match search {
            Search::Single => Ok(self.singles.lend(|single| single.all(board))),
            Search::Branching(mode) => self
                .branchings
                .lend(|branching| branching.all(ClosureContext { chains: self, board, mode })),
        };
        // Only the innermost searches are remembered. They spend nothing more, so the counted work
        // does not depend on what the memo happens to hold.
        if search.is_nested() {
            return run().map(Arc::new);
        }
        let key = memo::Key::new(board, search);
        if let Some(inner_steps) = lock(&self.memo).get(&key) {
            return Ok(inner_steps);
        }
        let inner_steps = Arc::new(run()?);
        lock(&self.memo).keep(key, Arc::clone(&inner_steps));
        Ok(inner_steps)
    }
}

/// Idle searches, kept so that their buffers can be reused.
#[derive(Default)]
struct Pool<T>(Mutex<Vec<Box<T>>>);

impl<T: Default> Pool<T> {
    fn lend<R>(&self, borrower: impl FnOnce(&mut T) -> R) -> R {
        let spare = lock(&self.0).pop();
        let mut item = spare.unwrap_or_default();
        let result = borrower(&mut item);
        lock(&self.0).push(item);
        result
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
