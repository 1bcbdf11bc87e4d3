//! Nishio, multiple, dynamic and nested chains: what follows from every branch of a choice is true,
//! and a literal whose closure has a contradiction is false.
//!
//! Each closure is grown once, when it is first needed, and serves every step that has its root as
//! a branch.

use clewdoku_core::GaveUp;

use super::closure::{Closure, NodeId};
use super::extension::Soil;
use super::findings::{Findings, Load};
use super::literal::{Literal, Literals};
use super::ranking::{Keep, Ranking, Verdict};
use super::{Chains, Mode};
use crate::board::Board;
use crate::layout::{Candidate, Group};
use crate::{Spread, Step};

/// The kinds of step, in the order in which they win a tie.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Double,
    Cell,
    House,
    Contradiction,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    complexity: u32,
    kind: Kind,
}

/// The branches of a step.
#[derive(Clone, Copy)]
enum Fork {
    /// The candidate is true, or it is false.
    Double(Candidate),
    /// One of the members is true.
    Group(Group),
    /// The two sides of the contradiction from this root.
    Clash(Literal),
}

impl Fork {
    fn roots(self, board: &Board) -> Branches<Literal> {
        match self {
            Fork::Double(x) => Branches::new([Literal::positive(x), Literal::negative(x)]),
            Fork::Group(group) => Branches::new(board.members(group).map(Literal::positive)),
            Fork::Clash(root) => Branches::new([root, root]),
        }
    }
}

/// Something for each branch of a fork.
struct Branches<T> {
    items: [Option<T>; 9],
}

impl<T: Copy> Branches<T> {
    #[inline]
    fn new(items: impl IntoIterator<Item = T>) -> Branches<T> {
        let mut branches = Branches { items: [None; 9] };
        items.into_iter().zip(&mut branches.items).for_each(|(item, slot)| *slot = Some(item));
        branches
    }

    fn iter(&self) -> impl Iterator<Item = T> + Clone {
        self.items.iter().map_while(|&item| item)
    }
}

/// The closures of one board.
#[derive(Default)]
struct Forest {
    /// The first `grown` are in use. The rest are kept for their buffers.
    closures: Vec<Closure>,
    grown: usize,
    index_of: Vec<Option<u16>>,
}

impl Forest {
    fn clear(&mut self) {
        self.grown = 0;
        self.index_of.clear();
        self.index_of.resize(Literal::COUNT, None);
    }

    /// Makes room for the closure of `root`, unless it is there.
    fn reserve(&mut self, root: Literal) -> Option<&mut Closure> {
        if self.index_of[root.index()].is_some() {
            return None;
        }
        self.index_of[root.index()] = Some(self.grown as u16);
        self.grown += 1;
        if self.closures.len() < self.grown {
            self.closures.push(Closure::default());
        }
        Some(&mut self.closures[self.grown - 1])
    }

    fn branches(&self, roots: &Branches<Literal>) -> Branches<&Closure> {
        let indices = roots.iter().filter_map(|root| self.index_of[root.index()]);
        Branches::new(indices.map(|index| &self.closures[usize::from(index)]))
    }

    /// Grows all the closures of an empty forest, side by side.
    #[cfg(feature = "threads")]
    fn grow_on_all_threads(&mut self, soil: Soil) -> Result<(), GaveUp> {
        use rayon::prelude::*;

        let cells = soil.board.cells_of_size(|size| size >= 2);
        let candidates = cells.iter().flat_map(|cell| soil.board.members(Group::cell(cell)));
        let mut roots: Vec<_> =
            candidates.flat_map(|x| [Literal::positive(x), Literal::negative(x)]).collect();
        roots.retain(|&root| self.reserve(root).is_some());
        let jobs = self.closures.par_iter_mut().zip(roots).with_max_len(1);
        jobs.try_for_each(|(closure, root)| soil.grow(closure, root, None))
    }

    #[cfg(not(feature = "threads"))]
    fn grow_on_all_threads(&mut self, _: Soil) -> Result<(), GaveUp> {
        Ok(())
    }
}

/// The last node of each branch of a step.
fn ends<'a>(
    branches: &Branches<&'a Closure>,
    fork: Fork,
    conclusion: Literal,
) -> impl Iterator<Item = (&'a Closure, NodeId)> + Clone {
    branches.iter().enumerate().map(move |(side, closure)| match (fork, closure.clash()) {
        (Fork::Clash(_), Some(sides)) => (closure, sides[side]),
        _ => (closure, closure.node(conclusion)),
    })
}

#[derive(Default)]
pub(super) struct Branching {
    forest: Forest,
    ranking: Ranking<Cost, (Fork, Literal)>,
    loads: Vec<Load>,
}

impl Branching {
    pub(super) fn best(
        &mut self,
        chains: &Chains,
        board: &Board,
        mode: Mode,
    ) -> Result<Option<Step>, GaveUp> {
        let soil = Soil { chains, board, mode };
        self.forest.clear();
        if chains.spread == Spread::AllThreads && !mode.inner_searches().is_empty() {
            self.forest.grow_on_all_threads(soil)?;
        }
        self.search(soil, Keep::Best)?;
        Ok(self
            .ranking
            .best()
            .and_then(|best| best.verdict.step(mode.rule(), best.cost.complexity)))
    }

    pub(super) fn all(
        &mut self,
        chains: &Chains,
        board: &Board,
        mode: Mode,
    ) -> Result<Findings, GaveUp> {
        self.forest.clear();
        self.search(Soil { chains, board, mode }, Keep::BestOfEach)?;
        let (mut findings, mut queue) = (Findings::default(), Vec::new());
        for entry in self.ranking.sorted() {
            let (fork, conclusion) = entry.proof;
            let reason = if let Fork::Group(group) = fork { Some(group) } else { None };
            let branches = self.forest.branches(&fork.roots(board));
            findings.push(board, &entry.verdict, entry.cost.complexity, |description| {
                for (closure, end) in ends(&branches, fork, conclusion) {
                    closure.describe(end, board, reason, &mut queue, description);
                }
            });
        }
        Ok(findings)
    }

    fn search(&mut self, soil: Soil, keep: Keep) -> Result<(), GaveUp> {
        let Soil { board, mode, .. } = soil;
        self.ranking.reset(keep);
        let least = if mode == Mode::Multiple { 3 } else { 2 };
        for cell in board.cells_of_size(|size| size >= least).iter().map(Group::cell) {
            for x in board.members(cell) {
                if mode != Mode::Multiple {
                    self.examine(soil, Kind::Contradiction, Fork::Clash(Literal::positive(x)))?;
                    self.examine(soil, Kind::Contradiction, Fork::Clash(Literal::negative(x)))?;
                }
                if mode == Mode::Nishio {
                    continue;
                }
                if mode != Mode::Multiple && board[cell].len() >= 3 {
                    self.examine(soil, Kind::Double, Fork::Double(x))?;
                }
                // A house is examined from its first position, or not at all.
                for seat in &x.seats()[1..] {
                    let places = board[seat.group];
                    if places != seat.bit && places.first() == seat.bit.first() {
                        self.examine(soil, Kind::House, Fork::Group(seat.group))?;
                    }
                }
            }
            if mode != Mode::Nishio {
                self.examine(soil, Kind::Cell, Fork::Group(cell))?;
            }
        }
        Ok(())
    }

    /// Offers the steps of one fork: positive conclusions first, in the first branch's order.
    fn examine(&mut self, soil: Soil, kind: Kind, fork: Fork) -> Result<(), GaveUp> {
        let roots = fork.roots(soil.board);
        for root in roots.iter() {
            if let Some(closure) = self.forest.reserve(root) {
                soil.grow(closure, root, self.ranking.bound().map(|cost| cost.complexity))?;
            }
        }
        let branches = self.forest.branches(&roots);
        let Some(first) = branches.iter().next() else { return Ok(()) };
        let mut offer = |conclusion| {
            let (ends, verdict) = (ends(&branches, fork, conclusion), Verdict::Literal(conclusion));
            let complexity = ends.clone().map(|(closure, end)| closure.size(end)).sum();
            let slot = self.ranking.slot(soil.board, &verdict);
            if self.ranking.would_take(slot, Cost { complexity, kind }) {
                let complexity = complexity.saturating_add(nested_part(ends, &mut self.loads));
                self.ranking.offer(slot, Cost { complexity, kind }, verdict, (fork, conclusion));
            }
        };
        if let Fork::Clash(root) = fork {
            first.clash().into_iter().for_each(|_| offer(!root));
            return Ok(());
        }
        let common: Literals =
            branches.iter().fold(*first.literals(), |all, b| all & *b.literals());
        if !common.is_empty() {
            first.in_order(&common).filter(|literal| literal.is_positive()).for_each(&mut offer);
            first.in_order(&common).filter(|literal| !literal.is_positive()).for_each(offer);
        }
        Ok(())
    }
}

/// The complexity of the distinct inner chains that some nodes rest on. `loads` is scratch space.
fn nested_part<'a>(
    ends: impl Iterator<Item = (&'a Closure, NodeId)>,
    loads: &mut Vec<Load>,
) -> u32 {
    loads.clear();
    loads.extend(ends.flat_map(|(closure, end)| closure.loads(end)));
    loads.sort_by_key(|load| load.identity);
    loads.dedup_by_key(|load| load.identity);
    loads.iter().fold(0, |sum, load| sum.saturating_add(load.complexity))
}
