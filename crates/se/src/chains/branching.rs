//! Nishio, multiple, dynamic and nested chains: what follows from every branch of a choice is true,
//! and a literal whose closure has a contradiction is false.

use clewdoku_core::GaveUp;

use super::Mode;
use super::closure::{Closure, NodeId};
use super::extension::ClosureContext;
use super::forest::Closures;
use super::inner_steps::{InnerCost, InnerSteps};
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
enum Branches {
    /// The candidate is true, or it is false.
    Double(Candidate),
    /// One of the members is true.
    Group(Group),
    /// The two sides of the contradiction from this root.
    Clash(Literal),
}

impl Branches {
    /// Shows `visit` the last node of each branch of a step.
    #[inline]
    fn for_each_end(
        self,
        forest: &Closures,
        board: &Board,
        conclusion: Literal,
        mut visit: impl FnMut(&Closure, NodeId),
    ) {
        let mut end_in = |root| visit(&forest[root], forest[root].node(conclusion));
        match self {
            Branches::Double(x) => Literal::both(x).into_iter().for_each(end_in),
            Branches::Group(group) => {
                board.members(group).for_each(|x| end_in(Literal::positive(x)))
            }
            Branches::Clash(root) => {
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
    forest: Closures,
    ranker: StepRanker,
}

impl Branching {
    pub(super) fn best(&mut self, context: ClosureContext) -> Result<Option<Step>, GaveUp> {
        self.forest.clear();
        #[cfg(feature = "threads")]
        if context.chains.spread == crate::Spread::AllThreads && context.mode.is_nested() {
            self.forest.grow_all(context)?;
        }
        self.search(context, Keep::Best)?;
        let best = self.ranker.ranking.best();
        Ok(best.and_then(|best| best.verdict.step(context.mode.rule(), best.cost.complexity)))
    }

    pub(super) fn all(&mut self, context: ClosureContext) -> Result<InnerSteps, GaveUp> {
        self.forest.clear();
        self.search(context, Keep::BestOfEach)?;
        let (mut inner_steps, mut queue) = (InnerSteps::default(), Vec::new());
        for entry in self.ranker.ranking.sorted() {
            let (fork, conclusion) = entry.proof;
            let reason = if let Branches::Group(group) = fork { Some(group) } else { None };
            inner_steps.push(context.board, &entry.verdict, entry.cost.complexity, |description| {
                fork.for_each_end(&self.forest, context.board, conclusion, |closure, end| {
                    closure.describe(end, context.board, reason, &mut queue, description);
                });
            });
        }
        Ok(inner_steps)
    }

    fn search(&mut self, context: ClosureContext, keep: Keep) -> Result<(), GaveUp> {
        let ClosureContext { board, mode, .. } = context;
        self.ranker.ranking.reset(keep);
        let least = if mode == Mode::Multiple { 3 } else { 2 };
        for cell in board.cells_of_size(|size| size >= least).iter().map(Group::cell) {
            for x in board.members(cell) {
                if mode != Mode::Multiple {
                    Literal::both(x).into_iter().try_for_each(|root| self.refute(context, root))?;
                }
                if mode == Mode::Nishio {
                    continue;
                }
                if mode != Mode::Multiple && board[cell].len() >= 3 {
                    self.compare(context, Kind::Double, Branches::Double(x), Literal::both(x))?;
                }
                // A house is examined from its first position, or not at all.
                for at in &x.in_groups()[1..] {
                    let places = board[at.group];
                    if places != at.bit && places.first() == at.bit.first() {
                        self.compare_members(context, Kind::House, at.group)?;
                    }
                }
            }
            if mode != Mode::Nishio {
                self.compare_members(context, Kind::Cell, cell)?;
            }
        }
        Ok(())
    }

    fn closure(&mut self, context: ClosureContext, root: Literal) -> Result<&Closure, GaveUp> {
        let bound = self.ranker.ranking.bound().map(|cost| cost.complexity);
        self.forest.grow(context, root, bound)
    }

    fn refute(&mut self, context: ClosureContext, root: Literal) -> Result<(), GaveUp> {
        if self.closure(context, root)?.clash().is_some() {
            let fork = Branches::Clash(root);
            self.ranker.offer(&self.forest, context.board, Kind::Contradiction, fork, !root);
        }
        Ok(())
    }

    fn compare_members(
        &mut self,
        context: ClosureContext,
        kind: Kind,
        group: Group,
    ) -> Result<(), GaveUp> {
        let roots = context.board.members(group).map(Literal::positive);
        self.compare(context, kind, Branches::Group(group), roots)
    }

    /// Offers what all branches have in common: positive literals first, each sign in the order
    /// of the first branch.
    fn compare(
        &mut self,
        context: ClosureContext,
        kind: Kind,
        fork: Branches,
        roots: impl IntoIterator<Item = Literal>,
    ) -> Result<(), GaveUp> {
        let mut roots = roots.into_iter();
        let Some(first) = roots.next() else { return Ok(()) };
        let mut common = *self.closure(context, first)?.literals();
        for root in roots {
            common = common & *self.closure(context, root)?.literals();
        }
        if common.is_empty() {
            return Ok(());
        }
        for positive in [true, false] {
            let conclusions = self.forest[first].in_order(&common);
            for conclusion in conclusions.filter(|literal| literal.is_positive() == positive) {
                self.ranker.offer(&self.forest, context.board, kind, fork, conclusion);
            }
        }
        Ok(())
    }
}

/// Works out the complexity of steps, and ranks them.
#[derive(Default)]
struct StepRanker {
    ranking: Ranking<Cost, (Branches, Literal)>,
    /// Scratch space.
    inner_costs: Vec<InnerCost>,
}

impl StepRanker {
    fn offer(
        &mut self,
        forest: &Closures,
        board: &Board,
        kind: Kind,
        fork: Branches,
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
        self.inner_costs.clear();
        fork.for_each_end(forest, board, conclusion, |closure, end| {
            self.inner_costs.extend(closure.inner_costs(end));
        });
        self.inner_costs.sort_by_key(|inner_cost| inner_cost.identity);
        self.inner_costs.dedup_by_key(|inner_cost| inner_cost.identity);
        for inner_cost in &self.inner_costs {
            cost.complexity = cost.complexity.saturating_add(inner_cost.complexity);
        }
        self.ranking.offer(slot, cost, verdict, (fork, conclusion));
    }
}
