//! Nishio, multiple, dynamic and nested chains: what follows from every branch of a choice is true,
//! and a literal whose closure has a contradiction is false.

use clewdoku_core::GaveUp;

use super::Mode;
use super::closure::{Closure, NodeId};
use super::extension::ClosureContext;
use super::forest::Closures;
use super::inner_steps::{InnerCost, InnerSteps};
use super::literal::{Literal, Literals};
use super::ranking::{Keep, Ranking, Verdict};
use super::reach::Reach;
use crate::Step;
use crate::bits::Set9;
use crate::board::Board;
use crate::changes::Changes;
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
    reach: Reach,
    ranker: StepRanker,
}

impl Branching {
    pub(super) fn best(
        &mut self,
        context: ClosureContext,
        changes: Changes,
    ) -> Result<Option<Step>, GaveUp> {
        self.forest.clear();
        #[cfg(feature = "threads")]
        if context.chains.spread == crate::Spread::AllThreads && context.mode.is_nested() {
            self.forest.grow_all(context)?;
        }
        self.search(context, Keep::Best, changes)?;
        let best = self.ranker.ranking.best();
        Ok(best.and_then(|best| best.verdict.step(context.mode.rule(), best.cost.complexity)))
    }

    pub(super) fn all(&mut self, context: ClosureContext) -> Result<InnerSteps, GaveUp> {
        self.forest.clear();
        self.search(context, Keep::BestOfEach, Changes::ALL)?;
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

    fn search(
        &mut self,
        context: ClosureContext,
        keep: Keep,
        changes: Changes,
    ) -> Result<(), GaveUp> {
        self.ranker.ranking.reset(keep);
        match context.mode {
            Mode::Nishio => self.search_nishio(context, changes.digits),
            Mode::Multiple => self.search_multiple(context),
            _ => self.search_dynamic(context),
        }
    }

    /// A closure that is complete and has no contradiction holds the closure of each of its
    /// literals, so none of those can be refuted.
    fn search_nishio(&mut self, context: ClosureContext, digits: Set9) -> Result<(), GaveUp> {
        let mut irrefutable = Literals::EMPTY;
        let cells = context.board.cells_of_size(|size| size >= 2).iter();
        for root in cells.flat_map(|cell| context.board.among(cell, digits)).flat_map(Literal::both)
        {
            if !irrefutable.contains(root.index()) {
                self.refute(context, root)?;
                if self.forest[root].is_consistent() {
                    irrefutable |= *self.forest[root].literals();
                }
            }
        }
        Ok(())
    }

    fn search_multiple(&mut self, context: ClosureContext) -> Result<(), GaveUp> {
        let board = context.board;
        let agreeing = self.reach.load(board).then(|| self.reach.groups_that_agree(board));
        for cell in board.cells_of_size(|size| size >= 3).iter().map(Group::cell) {
            let houses = board.members(cell).flat_map(|x| houses_led_by(board, x));
            for group in houses.chain([cell]) {
                if agreeing.is_none_or(|groups| groups.contains(group.index())) {
                    self.compare_members(context, group)?;
                }
            }
        }
        Ok(())
    }

    fn search_dynamic(&mut self, context: ClosureContext) -> Result<(), GaveUp> {
        let board = context.board;
        for cell in board.cells_of_size(|size| size >= 2).iter().map(Group::cell) {
            for x in board.members(cell) {
                Literal::both(x).into_iter().try_for_each(|root| self.refute(context, root))?;
                if board[cell].len() >= 3 {
                    self.compare(context, Kind::Double, Branches::Double(x), Literal::both(x))?;
                }
                houses_led_by(board, x)
                    .try_for_each(|house| self.compare_members(context, house))?;
            }
            self.compare_members(context, cell)?;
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

    fn compare_members(&mut self, context: ClosureContext, group: Group) -> Result<(), GaveUp> {
        let kind = if group.is_cell() { Kind::Cell } else { Kind::House };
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

/// The houses in which `x` is the first of several places. A house is examined from there, or not
/// at all.
fn houses_led_by(board: &Board, x: Candidate) -> impl Iterator<Item = Group> {
    x.in_groups()[1..].iter().filter_map(|at| {
        let places = board[at.group];
        (places != at.bit && places.first() == at.bit.first()).then_some(at.group)
    })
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
