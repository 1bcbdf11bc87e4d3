//! The fast engine for every grid up to 16x16 but the classic one, under any rules.
//!
//! It knows houses, peers and the model's primitives, and no kind of rule. `docs/design/general.md`
//! has the reasons for its parts.

mod automaton;
mod board;
mod cells;
mod combinations;
mod costs;
mod digits;
mod equation;
mod filters;
mod group;
mod guess;
mod houses;
mod implied;
mod network;
mod propagate;
mod sight;
mod singles;
mod table;
mod tiled;
mod tree;

use std::any::Any;
use std::cell::RefCell;
use std::sync::Arc;

use clewdoku_core::rules::Primitive;
use clewdoku_core::{Cell, DigitSet, Geometry, Puzzle};

use self::digits::Digits;
pub(crate) use self::digits::MAX_SIZE;
use self::houses::PerHouse;
use self::network::Network;
use self::propagate::Propagator;
use self::tree::Tree;
use crate::vector::{Isa, Kernel};
use crate::{Search, VectorPath};

/// The grid must be no larger than [`MAX_SIZE`].
pub(crate) fn search(puzzle: &Puzzle, vector: VectorPath) -> Box<dyn Search + Send> {
    let geometry = puzzle.geometry();
    // A web page has to load each copy of the engine, so it does with the larger.
    if cfg!(not(target_family = "wasm"))
        && geometry.shape().size() <= tiled::largest_size(1)
        && geometry.houses().len() <= PerHouse::<1>::HOUSES
    {
        Box::new(Tree::new(network_of::<1>(geometry), puzzle, vector))
    } else {
        Box::new(Tree::new(network_of::<2>(geometry), puzzle, vector))
    }
}

/// Whether propagation alone shows that the houses, the peers and some primitives cannot hold, if
/// each cell has one of the digits that are `allowed` there.
pub(crate) fn refutes<'a>(
    geometry: &Geometry,
    primitives: impl Iterator<Item = &'a Primitive>,
    allowed: impl Fn(Cell) -> DigitSet,
) -> bool {
    let network = Network::<2>::of_some(geometry, primitives);
    let allowed = |cell| allowed(Cell::from_index(cell)).bits() as Digits;
    VectorPath::default().dispatch_large(Refutation(Propagator::new(&network, allowed), &network))
}

struct Refutation<'a>(Propagator<2>, &'a Network<2>);

impl Kernel for Refutation<'_> {
    type Output = bool;

    fn run<I: Isa>(mut self) -> bool {
        I::enabled(
            #[inline(always)]
            || self.0.propagate::<I::Tile>(self.1).is_err(),
        )
    }
}

/// Each thread keeps the network that it built last, since the puzzles of a file, and the trials of
/// a generator, tend to have the same rules.
fn network_of<const W: usize>(geometry: &Geometry) -> Arc<Network<W>> {
    thread_local! {
        static LAST: RefCell<Option<(Geometry, Arc<dyn Any + Send + Sync>)>> = const { RefCell::new(None) };
    }
    LAST.with_borrow_mut(|last| {
        let same = last.as_ref().filter(|(known, _)| known == geometry);
        same.and_then(|(_, network)| network.clone().downcast().ok()).unwrap_or_else(|| {
            let network = Arc::new(Network::new(geometry));
            *last = Some((geometry.clone(), network.clone()));
            network
        })
    })
}
