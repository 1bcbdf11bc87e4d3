//! Nishio, multiple, dynamic and nested chains: what follows from every branch of a choice is true,
//! and a literal whose closure has a contradiction is false.

use clewdoku_core::GaveUp;

use super::Mode;
use super::closure::{Closure, NodeId};
use super::extension::Soil;
use super::findings::{Findings, Load};
use super::forest::Forest;
use super::literal::Literal;
use super::ranking::{Keep, Ranking, Verdict};
use crate::Step;
use crate::board::Board;
use crate::layout::{Candidate, Group};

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
    /// Shows `visit` the last node of each branch of a step.
    #[inline]
    fn for_each_end(
        self,
        forest: &Forest,
        board: &Board,
        conclusion: Literal,
        mut visit: impl FnMut(&Closure, NodeId),
    ) {
        let mut end_in = |root| visit(&forest[root], forest[root].node(conclusion));
        match self {
            Fork::Double(x) => Literal::both(x).into_iter().for_each(end_in),
            Fork::Group(group) => board.members(group).for_each(|x| end_in(Literal::positive(x))),
            Fork::Clash(root) => {
                forest[root]
                    .clash()
                    .into_iter()
                    .flatten()
                    .for_each(|end| visit(&forest[root], end));
            }
        }
    }
}

#[derive(Default)]
pub(super) struct Branching {
    forest: Forest,
    judge: Judge,
}

impl Branching {
    pub(super) fn best(&mut self, soil: Soil) -> Result<Option<Step>, GaveUp> {
        self.forest.clear();
        #[cfg(feature = "threads")]
        if soil.chains.spread == crate::Spread::AllThreads && soil.mode.is_nested() {
            self.forest.grow_all(soil)?;
        }
        self.search(soil, Keep::Best)?;
        let best = self.judge.ranking.best();
        Ok(best.and_then(|best| best.verdict.step(soil.mode.rule(), best.cost.complexity)))
    }

    pub(super) fn all(&mut self, soil: Soil) -> Result<Findings, GaveUp> {
        self.forest.clear();
        self.search(soil, Keep::BestOfEach)?;
        let (mut findings, mut queue) = (Findings::default(), Vec::new());
        for entry in self.judge.ranking.sorted() {
            let (fork, conclusion) = entry.proof;
            let reason = if let Fork::Group(group) = fork { Some(group) } else { None };
            findings.push(soil.board, &entry.verdict, entry.cost.complexity, |description| {
                fork.for_each_end(&self.forest, soil.board, conclusion, |closure, end| {
                    closure.describe(end, soil.board, reason, &mut queue, description);
                });
            });
        }
        Ok(findings)
    }

    fn search(&mut self, soil: Soil, keep: Keep) -> Result<(), GaveUp> {
        let Soil { board, mode, .. } = soil;
        self.judge.ranking.reset(keep);
        let least = if mode == Mode::Multiple { 3 } else { 2 };
        for cell in board.cells_of_size(|size| size >= least).iter().map(Group::cell) {
            for x in board.members(cell) {
                if mode != Mode::Multiple {
                    Literal::both(x).into_iter().try_for_each(|root| self.refute(soil, root))?;
                }
                if mode == Mode::Nishio {
                    continue;
                }
                if mode != Mode::Multiple && board[cell].len() >= 3 {
                    self.compare(soil, Kind::Double, Fork::Double(x), Literal::both(x))?;
                }
                // A house is examined from its first position, or not at all.
                for seat in &x.seats()[1..] {
                    let places = board[seat.group];
                    if places != seat.bit && places.first() == seat.bit.first() {
                        self.compare_members(soil, Kind::House, seat.group)?;
                    }
                }
            }
            if mode != Mode::Nishio {
                self.compare_members(soil, Kind::Cell, cell)?;
            }
        }
        Ok(())
    }

    fn closure(&mut self, soil: Soil, root: Literal) -> Result<&Closure, GaveUp> {
        let bound = self.judge.ranking.bound().map(|cost| cost.complexity);
        self.forest.grow(soil, root, bound)
    }

    fn refute(&mut self, soil: Soil, root: Literal) -> Result<(), GaveUp> {
        if self.closure(soil, root)?.clash().is_some() {
            let fork = Fork::Clash(root);
            self.judge.offer(&self.forest, soil.board, Kind::Contradiction, fork, !root);
        }
        Ok(())
    }

    fn compare_members(&mut self, soil: Soil, kind: Kind, group: Group) -> Result<(), GaveUp> {
        let roots = soil.board.members(group).map(Literal::positive);
        self.compare(soil, kind, Fork::Group(group), roots)
    }

    /// Offers what all branches have in common: positive literals first, each sign in the order
    /// of the first branch.
    fn compare(
        &mut self,
        soil: Soil,
        kind: Kind,
        fork: Fork,
        roots: impl IntoIterator<Item = Literal>,
    ) -> Result<(), GaveUp> {
        let mut roots = roots.into_iter();
        let Some(first) = roots.next() else { return Ok(()) };
        let mut common = *self.closure(soil, first)?.literals();
        for root in roots {
            common = common & *self.closure(soil, root)?.literals();
        }
        if common.is_empty() {
            return Ok(());
        }
        for positive in [true, false] {
            let conclusions = self.forest[first].in_order(&common);
            for conclusion in conclusions.filter(|literal| literal.is_positive() == positive) {
                self.judge.offer(&self.forest, soil.board, kind, fork, conclusion);
            }
        }
        Ok(())
    }
}

/// Works out the complexity of steps, and ranks them.
#[derive(Default)]
struct Judge {
    ranking: Ranking<Cost, (Fork, Literal)>,
    /// Scratch space.
    loads: Vec<Load>,
}

impl Judge {
    fn offer(
        &mut self,
        forest: &Forest,
        board: &Board,
        kind: Kind,
        fork: Fork,
        conclusion: Literal,
    ) {
        let (verdict, mut cost) = (Verdict::Literal(conclusion), Cost { complexity: 0, kind });
        let slot = self.ranking.slot(board, &verdict);
        fork.for_each_end(forest, board, conclusion, |closure, end| {
            cost.complexity += closure.size(end);
        });
        if !self.ranking.would_take(slot, cost) {
            return;
        }
        // Each inner chain counts once, however many nodes and branches rest on it.
        self.loads.clear();
        fork.for_each_end(forest, board, conclusion, |closure, end| {
            self.loads.extend(closure.loads(end));
        });
        self.loads.sort_by_key(|load| load.identity);
        self.loads.dedup_by_key(|load| load.identity);
        for load in &self.loads {
            cost.complexity = cost.complexity.saturating_add(load.complexity);
        }
        self.ranking.offer(slot, cost, verdict, (fork, conclusion));
    }
}
