//! The closures of one board. Each is grown once, when it is first needed, and serves every step
//! that has its root as a branch.

use std::ops::Index;

use clewdoku_core::GaveUp;

use super::closure::Closure;
use super::extension::ClosureContext;
use super::literal::{Literal, Literals};

pub(super) struct Closures {
    /// The first `count` are in use. The rest are kept for their buffers.
    closures: Vec<Closure>,
    count: usize,
    roots: Literals,
    /// Valid for `roots`.
    index_of: [u16; Literal::COUNT],
}

impl Default for Closures {
    fn default() -> Closures {
        Closures { closures: Vec::new(), count: 0, roots: Literals::EMPTY, index_of: [0; _] }
    }
}

impl Closures {
    pub(super) fn clear(&mut self) {
        (self.count, self.roots) = (0, Literals::EMPTY);
    }

    /// The closure of `root`, which is grown if it is not there yet.
    #[inline]
    pub(super) fn grow(
        &mut self,
        context: ClosureContext,
        root: Literal,
        bound: Option<u32>,
    ) -> Result<&Closure, GaveUp> {
        if !self.roots.contains(root.index()) {
            context.grow(self.make_room(root), root, bound)?;
        }
        Ok(&self[root])
    }

    /// Fills an empty forest, on all threads.
    #[cfg(feature = "threads")]
    pub(super) fn grow_all(&mut self, context: ClosureContext) -> Result<(), GaveUp> {
        use rayon::prelude::*;

        let cells = context.board.cells_of_size(|size| size >= 2).iter();
        let candidates =
            cells.flat_map(|cell| context.board.members(crate::layout::Group::cell(cell)));
        let roots: Vec<_> = candidates.flat_map(Literal::both).collect();
        for &root in &roots {
            self.make_room(root);
        }
        // One closure can take a thousand times as long as the next.
        let jobs = self.closures.par_iter_mut().zip(roots).with_max_len(1);
        jobs.try_for_each(|(closure, root)| context.grow(closure, root, None))
    }

    fn make_room(&mut self, root: Literal) -> &mut Closure {
        if self.count == self.closures.len() {
            self.closures.push(Closure::default());
        }
        self.roots.insert(root.index());
        self.index_of[root.index()] = self.count as u16;
        self.count += 1;
        &mut self.closures[self.count - 1]
    }
}

impl Index<Literal> for Closures {
    type Output = Closure;

    fn index(&self, root: Literal) -> &Closure {
        debug_assert!(self.roots.contains(root.index()));
        &self.closures[usize::from(self.index_of[root.index()])]
    }
}
