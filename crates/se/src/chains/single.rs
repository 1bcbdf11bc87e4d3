//! Cycles and single forcing chains, by breadth-first search on a board that does not change.
//!
//! A forcing chain leads from a literal to its opposite, which is therefore true. A cycle leads
//! from a true candidate back to it, so its nodes are right as they stand or all the other way
//! round, and a candidate that sees a node of each sign is false.
//!
//! The scale lets a negative literal enter a cycle search many times. Only its first node can lead
//! anywhere new, though, so one tree of positive nodes serves cycles and chains alike.

use std::iter::once;
use std::mem;
use std::ops::Range;

use super::inner_steps::{Description, InnerSteps};
use super::links::{Hop, Links, Pass};
use super::literal::Literal;
use super::ranking::{Keep, Ranking, Verdict, bonus};
use super::reach::Reach;
use super::tree::{Node, Tree};
use crate::bits::Set9;
use crate::board::Board;
use crate::layout::{Candidate, CandidateSet, Cells, peers};
use crate::{Rule, Step};

/// The rules of a pass: for cycles, and for forcing chains.
fn rules(pass: Pass) -> (Rule, Option<Rule>) {
    match pass {
        Pass::X => (Rule::XCycle, Some(Rule::XChain)),
        Pass::Y => (Rule::YCycle, None),
        Pass::Xy => (Rule::XyCycle, Some(Rule::XyChain)),
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    /// The bits of the rating as the scale adds it up in floating point, whose rounding settles
    /// some ties. Positive floats are ordered as their bits are.
    rating: u64,
    length: u32,
    pass: Pass,
}

impl Cost {
    fn new(pass: Pass, rule: Rule, length: u32) -> Cost {
        let bonus = (0..bonus(length)).fold(0.0, |sum, _| sum + 0.1);
        Cost { rating: (f64::from(rule.base()) + bonus).to_bits(), length, pass }
    }
}

struct Proof {
    rule: Rule,
    /// A range of `paths`, which lists the literals from the end back to the root.
    path: Range<usize>,
}

#[derive(Default)]
pub(super) struct Single {
    reach: Reach,
    links: Links,
    tree: Tree,
    ranking: Ranking<Cost, Proof>,
    paths: Vec<Literal>,
    /// The greatest length that is being tried.
    horizon: u16,
    /// The greatest lengths, up to that, at which a step of this pass could still be kept.
    longest_cycle: u16,
    longest_chain: u16,
}

impl Single {
    pub(super) fn best(&mut self, board: &Board) -> Option<Step> {
        self.search(board, Keep::Best);
        self.ranking.best().and_then(|best| best.verdict.step(best.proof.rule, best.cost.length))
    }

    pub(super) fn all(&mut self, board: &Board) -> InnerSteps {
        self.search(board, Keep::BestOfEach);
        let mut inner_steps = InnerSteps::default();
        for entry in self.ranking.sorted() {
            let path = &self.paths[entry.proof.path.clone()];
            inner_steps.push(board, &entry.verdict, entry.cost.length, |description| {
                describe(board, entry.cost.pass, path, description);
            });
        }
        inner_steps
    }

    fn search(&mut self, board: &Board, keep: Keep) {
        self.ranking.reset(keep);
        self.paths.clear();
        let has_reach = keep == Keep::Best && self.reach.load(board);
        for pass in [Pass::X, Pass::Y, Pass::Xy] {
            if !self.aim(pass, u16::MAX) {
                continue;
            }
            if has_reach {
                self.try_likely_starts(board, pass);
            } else {
                self.links.build(board, pass);
                self.links.starts(board).for_each(|start| self.try_start(board, pass, start));
            }
        }
    }

    /// Takes one length at a time. That keeps the order of ties, which have the same length.
    fn try_likely_starts(&mut self, board: &Board, pass: Pass) {
        self.reach.start(pass);
        let (mut length, mut has_links) = (4, false);
        while self.aim(pass, length)
            && length <= self.longest_cycle.max(self.longest_chain)
            && let Some(starts) = self.reach.advance().map(Vec::from_iter)
        {
            if !starts.is_empty() && !mem::replace(&mut has_links, true) {
                self.links.build(board, pass);
            }
            starts.into_iter().for_each(|start| self.try_start(board, pass, start));
            length += 2;
        }
    }

    fn try_start(&mut self, board: &Board, pass: Pass, start: Candidate) {
        self.assume_true(board, pass, start);
        self.assume_false(board, pass, start);
    }

    /// Looks from now on for the steps of at most `horizon` literals that would be kept. Tells
    /// whether there can be any.
    fn aim(&mut self, pass: Pass, horizon: u16) -> bool {
        let longest = |rule| {
            let Some(best) = self.ranking.bound() else { return horizon };
            let beats_best = |&length: &u16| Cost::new(pass, rule, length.into()) < best;
            (4..=horizon).step_by(2).take_while(beats_best).last().unwrap_or(0)
        };
        let (cycle, chain) = rules(pass);
        (self.longest_cycle, self.longest_chain) = (longest(cycle), chain.map_or(0, longest));
        self.horizon = horizon;
        self.longest_cycle > 0
    }

    /// Offers the cycles through a candidate, and then the chain that shows it to be false.
    ///
    /// Either ends in a node that excludes one of a few known candidates: the start, or one that
    /// would force the start.
    fn assume_true(&mut self, board: &Board, pass: Pass, start: Candidate) {
        if self.links.from(start).is_empty() {
            return;
        }
        let closers = self.links.by_way_of(start).iter().map(|hop| hop.to);
        let may_close = closers.fold(CandidateSet::EMPTY, |set, closer| set | *closer.rivals());
        let may_cycle = !self.links.by_way_of(start).is_empty();
        let (mut refuter, mut next) = (None, 0);
        self.tree.start_true(start);
        while let Some(&Node { hop, length, .. }) = self.tree.nodes().get(next) {
            let here = hop.to;
            let for_cycle = if may_cycle { self.longest_cycle } else { 0 };
            let longest = for_cycle.max(if refuter.is_none() { self.longest_chain } else { 0 });
            if length >= longest {
                break;
            }
            if refuter.is_none() && start.rivals().contains(here) {
                refuter = Some(next);
            }
            if may_close.contains(here) {
                self.close_cycles(board, pass, next);
            }
            if length + 2 < longest {
                self.tree.expand(next, self.links.from(here));
            }
            next += 1;
        }
        if let Some(last) = refuter {
            self.offer_chain(board, pass, Literal::negative(start), last);
        }
    }

    /// Offers the chain that shows a candidate to be true.
    fn assume_false(&mut self, board: &Board, pass: Pass, start: Candidate) {
        if self.longest_chain == 0 || self.links.by_way_of(start).is_empty() {
            return;
        }
        self.tree.start_false(start, self.links.by_way_of(start));
        let mut next = 1;
        while let Some(&Node { hop, length, .. }) = self.tree.nodes().get(next)
            && length + 2 <= self.longest_chain
            && !self.tree.has_reached(start)
        {
            self.tree.expand(next, self.links.from(hop.to));
            next += 1;
        }
        if let Some(last) = self.tree.find(start) {
            self.offer_chain(board, pass, Literal::positive(start), last);
        }
    }

    fn offer_chain(&mut self, board: &Board, pass: Pass, conclusion: Literal, last: usize) {
        let Some(rule) = rules(pass).1 else { return };
        let first = self.paths.len();
        let hops = self.tree.hops(last).flat_map(Hop::backwards);
        if conclusion.is_positive() {
            self.paths.extend(hops);
        } else {
            self.paths.extend(once(conclusion).chain(hops).chain(once(!conclusion)));
        }
        let proof = Proof { rule, path: first..self.paths.len() };
        self.offer(board, pass, Verdict::Literal(conclusion), proof);
    }

    /// Offers the cycles that lead from a node, in one more hop, to the root.
    fn close_cycles(&mut self, board: &Board, pass: Pass, last: usize) {
        let [start, here] = [0, last].map(|node| self.tree.nodes()[node].hop.to);
        for index in 0..self.links.from(here).len() {
            let Hop { via, to } = self.links.from(here)[index];
            if to == start && self.tree.hops(last).all(|hop| hop.via != via) {
                self.offer_cycle(board, pass, last, Hop { via, to });
            }
        }
    }

    fn offer_cycle(&mut self, board: &Board, pass: Pass, last: usize, closing: Hop) {
        let hops = once(closing).chain(self.tree.hops(last));
        let Some(removals) = cycle_removals(board, hops.clone()) else { return };
        let (first, root) = (self.paths.len(), Literal::positive(closing.to));
        self.paths.extend(hops.flat_map(Hop::backwards).chain(once(root)));
        let proof = Proof { rule: rules(pass).0, path: first..self.paths.len() };
        self.offer(board, pass, Verdict::Cycle(removals), proof);
    }

    /// Offers the step whose path was written last.
    fn offer(&mut self, board: &Board, pass: Pass, verdict: Verdict, proof: Proof) {
        // The path of a cycle lists its root twice.
        let length = proof.path.len() - usize::from(matches!(verdict, Verdict::Cycle(_)));
        let cost = Cost::new(pass, proof.rule, length as u32);
        let slot = self.ranking.slot(board, &verdict);
        if self.ranking.would_take(slot, cost) {
            self.ranking.offer(slot, cost, verdict, proof);
            self.aim(pass, self.horizon);
        } else {
            self.paths.truncate(proof.path.start);
        }
    }
}

/// Unlike a textbook continuous loop, a cycle removes nothing from its own cells.
fn cycle_removals(board: &Board, hops: impl Iterator<Item = Hop>) -> Option<CandidateSet> {
    let (mut own, mut digits) = (Cells::EMPTY, Set9::EMPTY);
    let mut seen = [[Cells::EMPTY; 2]; 9];
    for hop in hops {
        digits = digits | Set9::only(hop.to.digit());
        for (sign, node) in [hop.to, hop.via].into_iter().enumerate() {
            own.insert(node.cell());
            seen[node.digit()][sign] = seen[node.digit()][sign] | peers(node.cell());
        }
    }
    let targets = |digit: usize| (seen[digit][0] & seen[digit][1] & board.cells_with(digit)) - own;
    let removals =
        digits.iter().flat_map(|d| targets(d).iter().map(move |cell| Candidate::new(cell, d)));
    Some(removals.collect()).filter(|removals: &CandidateSet| !removals.is_empty())
}

/// A chain relies on the reasons of its positive nodes. As a quirk, a cycle relies on those of its
/// negative nodes too.
fn describe(board: &Board, pass: Pass, path: &[Literal], description: &mut Description) {
    path.iter().for_each(|&literal| description.literal(literal));
    let links = path.array_windows().map(|&[node, parent]| (node, parent.candidate()));
    for (node, parent) in links.clone().filter(|(node, _)| node.is_positive()) {
        let forcing = pass.forced(board, parent).find(|&(forced, _)| forced == node.candidate());
        forcing.into_iter().for_each(|(_, reason)| description.reason(reason));
    }
    if path.first() == path.last() {
        for (node, parent) in links.rev().filter(|(node, _)| !node.is_positive()) {
            let shared = parent.shared_group(node.candidate());
            shared.into_iter().for_each(|reason| description.reason(reason));
        }
    }
}
