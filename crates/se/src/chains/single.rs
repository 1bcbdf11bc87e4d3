//! Cycles and single forcing chains, by breadth-first search on a board that does not change.
//!
//! A forcing chain leads from a literal to its opposite, which is therefore true. A cycle leads
//! from a true candidate back to it, so its nodes are right as they stand or all the other way
//! round, and a candidate that sees a node of each sign is false.
//!
//! The scale lets a negative literal enter a cycle search many times. Only its first node can lead
//! anywhere new, though, so one tree of positive nodes serves cycles and chains alike.

use std::iter::{once, successors};
use std::ops::Range;

use super::findings::{Description, Findings};
use super::links::{Hop, Links, Pass};
use super::literal::Literal;
use super::ranking::{Keep, Ranking, Verdict, bonus};
use crate::bits::{Bits, Nine};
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

/// A true candidate in the tree of a search. The first node stands for the root.
#[derive(Clone, Copy)]
struct Node {
    hop: Hop,
    parent: u16,
    /// The literals from the root to here, both included.
    length: u16,
}

#[derive(Default)]
pub(super) struct Single {
    links: Links,
    tree: Vec<Node>,
    ranking: Ranking<Cost, Proof>,
    paths: Vec<Literal>,
    /// The greatest lengths at which a cycle, and a chain, of this pass could still be kept.
    longest: [u16; 2],
}

impl Single {
    pub(super) fn best(&mut self, board: &Board) -> Option<Step> {
        self.search(board, Keep::Best);
        self.ranking.best().and_then(|best| best.verdict.step(best.proof.rule, best.cost.length))
    }

    pub(super) fn all(&mut self, board: &Board) -> Findings {
        self.search(board, Keep::BestOfEach);
        let mut findings = Findings::default();
        for entry in self.ranking.sorted() {
            findings.push(board, &entry.verdict, entry.cost.length, |description| {
                describe(
                    board,
                    entry.cost.pass,
                    &self.paths[entry.proof.path.clone()],
                    description,
                );
            });
        }
        findings
    }

    fn search(&mut self, board: &Board, keep: Keep) {
        self.ranking.reset(keep);
        self.paths.clear();
        for pass in [Pass::X, Pass::Y, Pass::Xy] {
            self.tighten(pass);
            if self.longest[0] < SHORTEST {
                continue;
            }
            self.links.build(board, pass);
            for index in 0..self.links.starts().len() {
                let start = self.links.starts()[index];
                self.assume_true(board, pass, start);
                self.assume_false(board, pass, start);
            }
        }
    }

    fn tighten(&mut self, pass: Pass) {
        let longest = |rule| match self.ranking.bound() {
            None => u16::MAX,
            Some(best) => {
                let lengths = (SHORTEST..).step_by(2);
                let better =
                    lengths.take_while(|&length| Cost::new(pass, rule, length.into()) < best);
                better.last().unwrap_or(0)
            }
        };
        let (cycle, chain) = rules(pass);
        self.longest = [longest(cycle), chain.map_or(0, longest)];
    }

    /// Offers the cycles through a candidate, and then the chain that shows it to be false.
    fn assume_true(&mut self, board: &Board, pass: Pass, start: Candidate) {
        let root = Literal::positive(start);
        let may_cycle = !self.links.by_way_of(start).is_empty();
        let (mut reached, mut refuted, mut next) = (self.plant(start, 1), None, 0);
        reached.insert(start.index());
        while let Some(&Node { hop: Hop { to: here, .. }, length, .. }) = self.tree.get(next) {
            let wants_cycle = may_cycle && length < self.longest[0];
            if !wants_cycle && (refuted.is_some() || length + 3 > self.longest[1]) {
                break;
            }
            for index in 0..self.links.from(here).len() {
                let hop = self.links.from(here)[index];
                if reached.admit(hop.to.index()) {
                    if refuted.is_none() && pass.excludes(hop.to, start) {
                        refuted = Some(self.tree.len());
                    }
                    self.tree.push(Node { hop, parent: next as u16, length: length + 2 });
                } else if hop.to == start && wants_cycle {
                    self.close_cycle(board, pass, next, hop.via);
                }
            }
            next += 1;
        }
        if let Some(last) = refuted {
            self.offer_chain(board, pass, !root, last);
        }
    }

    /// Offers the chain that shows a candidate to be true.
    fn assume_false(&mut self, board: &Board, pass: Pass, start: Candidate) {
        let (mut reached, mut next) = (self.plant(start, 0), 1);
        for &hop in self.links.by_way_of(start) {
            reached.insert(hop.to.index());
            self.tree.push(Node { hop, parent: 0, length: 2 });
        }
        while let Some(&Node { hop: Hop { to: here, .. }, length, .. }) = self.tree.get(next) {
            if length + 2 > self.longest[1] {
                return;
            }
            for &hop in self.links.from(here).iter().filter(|hop| reached.admit(hop.to.index())) {
                self.tree.push(Node { hop, parent: next as u16, length: length + 2 });
                if hop.to == start {
                    return self.offer_chain(
                        board,
                        pass,
                        Literal::positive(start),
                        self.tree.len() - 1,
                    );
                }
            }
            next += 1;
        }
    }

    fn plant(&mut self, start: Candidate, length: u16) -> Bits<12> {
        self.tree.clear();
        self.tree.push(Node { hop: Hop { via: start, to: start }, parent: 0, length });
        Bits::EMPTY
    }

    /// The hops from a node back to the root.
    fn hops(tree: &[Node], last: usize) -> impl Iterator<Item = Hop> + Clone {
        let nodes = successors(Some(last), |&node| Some(tree[node].parent.into()));
        nodes.take_while(|&node| node != 0).map(|node| tree[node].hop)
    }

    fn offer_chain(&mut self, board: &Board, pass: Pass, conclusion: Literal, last: usize) {
        let (Some(rule), verdict) = (rules(pass).1, Verdict::Literal(conclusion)) else { return };
        let length = self.tree[last].length + u16::from(!conclusion.is_positive());
        let (slot, cost) =
            (self.ranking.slot(board, &verdict), Cost::new(pass, rule, length.into()));
        if !self.ranking.would_take(slot, cost) {
            return;
        }
        let first = self.paths.len();
        let middle = Single::hops(&self.tree, last).flat_map(Hop::backwards);
        if conclusion.is_positive() {
            self.paths.extend(middle);
        } else {
            self.paths.extend(once(conclusion).chain(middle).chain(once(!conclusion)));
        }
        self.ranking.offer(slot, cost, verdict, Proof { rule, path: first..self.paths.len() });
        self.tighten(pass);
    }

    /// Offers the cycle that leads from a node, by way of a false candidate, to the root.
    fn close_cycle(&mut self, board: &Board, pass: Pass, last: usize, via: Candidate) {
        let start = self.tree[0].hop.to;
        if Single::hops(&self.tree, last).any(|hop| hop.via == via) {
            return;
        }
        let hops = once(Hop { via, to: start }).chain(Single::hops(&self.tree, last));
        let Some(verdict) = cycle_removals(board, hops.clone()).map(Verdict::Cycle) else { return };
        let (rule, length) = (rules(pass).0, self.tree[last].length + 1);
        let (slot, cost) =
            (self.ranking.slot(board, &verdict), Cost::new(pass, rule, length.into()));
        if self.ranking.would_take(slot, cost) {
            let first = self.paths.len();
            self.paths.extend(hops.flat_map(Hop::backwards).chain(once(Literal::positive(start))));
            self.ranking.offer(slot, cost, verdict, Proof { rule, path: first..self.paths.len() });
            self.tighten(pass);
        }
    }
}

/// The fewest literals in a cycle or a chain.
const SHORTEST: u16 = 4;

/// Unlike a textbook continuous loop, a cycle removes nothing from its own cells.
fn cycle_removals(board: &Board, hops: impl Iterator<Item = Hop>) -> Option<CandidateSet> {
    let (mut own, mut digits) = (Cells::EMPTY, Nine::EMPTY);
    let mut seen = [[Cells::EMPTY; 2]; 9];
    for hop in hops {
        digits = digits | Nine::only(hop.to.digit());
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
