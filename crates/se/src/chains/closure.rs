//! The closure of a literal: everything that follows from it, in a graph that keeps the first
//! derivation of each literal, even if a shorter one turns up. It ends at the first contradiction.
//!
//! Each node knows its ancestors as a bit set, so its size is a population count. The negative
//! nodes that one node excludes share that node's set.

use std::ops::Range;

use super::Mode;
use super::inner_steps::{Description, InnerCost};
use super::literal::{Literal, Literals};
use crate::bits::Bits;
use crate::board::Board;
use crate::layout::{Candidate, Group, GroupPosition};

/// A node, by the order in which it joined.
pub(super) type NodeId = u16;

/// There is at most one node for each candidate, and one that clashes.
type Ancestors = Bits<{ (Candidate::COUNT + 1).div_ceil(64) }>;

#[derive(Clone, Copy)]
struct Node {
    literal: Literal,
    size: u16,
    /// An index into `ancestor_sets`, of a set with its ancestors and perhaps itself.
    ancestors: u16,
    origin: Origin,
}

#[derive(Clone, Copy)]
enum Origin {
    Root,
    Excluded {
        by: NodeId,
    },
    /// Its other parents are the rest of the reason.
    Forced {
        by: NodeId,
        reason: Group,
    },
    /// An index into `deductions`.
    Deduced(u16),
}

/// An inner step that extended the closure.
struct Deduction {
    premises: Range<usize>,
    nodes: Range<usize>,
    /// What an inner chain adds to the complexity. A pattern adds nothing.
    inner_cost: Option<InnerCost>,
}

/// A new literal contradicts one that the closure has.
struct Clash;

pub(super) struct Closure {
    nodes: Vec<Node>,
    literals: Literals,
    /// Valid for the candidates of `literals`.
    node_of: [NodeId; Candidate::COUNT],
    ancestor_sets: Vec<Ancestors>,
    deductions: Vec<Deduction>,
    premises: Vec<NodeId>,
    /// The positive and the negative node of the contradiction.
    clash: Option<[NodeId; 2]>,
    /// The first node that may still be waiting to be expanded.
    cursor: usize,
    /// Nodes of this size or more have no useful descendants.
    useless_size: u16,
    /// The nodes from here on all have that size.
    useful_end: usize,
}

impl Default for Closure {
    fn default() -> Closure {
        Closure {
            nodes: Vec::new(),
            literals: Literals::EMPTY,
            node_of: [0; _],
            ancestor_sets: Vec::new(),
            deductions: Vec::new(),
            premises: Vec::new(),
            clash: None,
            cursor: 0,
            useless_size: 0,
            useful_end: 0,
        }
    }
}

/// Growing.
impl Closure {
    /// Starts afresh. Expansion will stop once all waiting nodes are of `useless_size` or more.
    pub(super) fn start(&mut self, root: Literal, useless_size: u16) {
        self.nodes.clear();
        self.ancestor_sets.clear();
        self.deductions.clear();
        self.premises.clear();
        (self.literals, self.clash) = (Literals::EMPTY, None);
        (self.cursor, self.useless_size, self.useful_end) = (0, useless_size, 0);
        self.ancestor_sets.push(Ancestors::from_iter([0]));
        self.join(Node { literal: root, size: 1, ancestors: 0, origin: Origin::Root });
    }

    /// Expands the waiting nodes, positive before negative. `board` is where the closure began,
    /// and `rest` what it has left of that. Tells whether it stalled without a contradiction.
    pub(super) fn expand(&mut self, mode: Mode, board: &Board, rest: &mut Board) -> bool {
        self.try_expand(mode, board, rest).is_ok()
    }

    fn try_expand(&mut self, mode: Mode, board: &Board, rest: &mut Board) -> Result<(), Clash> {
        let in_groups =
            |node: Node| &node.literal.candidate().in_groups()[usize::from(mode == Mode::Nishio)..];
        if self.cursor == 0 && self.nodes[0].literal.is_positive() {
            self.exclude(0, in_groups(self.nodes[0]), rest)?;
        }
        while self.cursor < self.useful_end {
            let (id, node) = (self.cursor, self.nodes[self.cursor]);
            self.cursor += 1;
            if node.literal.is_positive() {
                continue;
            }
            let first_forced = self.nodes.len();
            for at in in_groups(node) {
                let others = rest[at.group] - at.bit;
                if others.is_single() {
                    self.force(id, at.group, at.group.member(others.first()), board)?;
                }
            }
            if mode != Mode::Multiple {
                rest.remove(node.literal.candidate());
            }
            for forced in first_forced..self.nodes.len() {
                self.exclude(forced, in_groups(self.nodes[forced]), rest)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn exclude(
        &mut self,
        by: usize,
        in_groups: &[GroupPosition],
        rest: &Board,
    ) -> Result<(), Clash> {
        let Node { size, ancestors, .. } = self.nodes[by];
        let origin = Origin::Excluded { by: by as NodeId };
        for at in in_groups {
            for literal in at.group.members(rest[at.group] - at.bit).map(Literal::negative) {
                if !self.contains(literal) {
                    self.try_join(Node { literal, size: size + 1, ancestors, origin })?;
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn force(
        &mut self,
        by: usize,
        reason: Group,
        last: Candidate,
        board: &Board,
    ) -> Result<(), Clash> {
        let literal = Literal::positive(last);
        if self.contains(literal) {
            return Ok(());
        }
        let parents = board.members(reason).filter(|&member| member != last);
        let (mut ancestors, size) =
            self.ancestors_and_size(parents.map(|parent| self.node_of[parent.index()]));
        ancestors.insert(self.nodes.len());
        self.ancestor_sets.push(ancestors);
        let origin = Origin::Forced { by: by as NodeId, reason };
        self.try_join(Node {
            literal,
            size,
            ancestors: self.ancestor_sets.len() as u16 - 1,
            origin,
        })
    }

    /// Adds the `removals` of an inner step, unless it has no premises: then it does not depend on
    /// the root.
    pub(super) fn deduce(
        &mut self,
        removals: impl Iterator<Item = Candidate>,
        premises: impl Iterator<Item = Candidate>,
        inner_cost: Option<InnerCost>,
    ) {
        let known = self.literals;
        let mut news =
            removals.map(Literal::negative).filter(|l| !known.contains(l.index())).peekable();
        if news.peek().is_none() {
            return;
        }
        let (first_premise, first_node) = (self.premises.len(), self.nodes.len());
        self.premises.extend(premises.map(|premise| self.node_of[premise.index()]));
        let premises = first_premise..self.premises.len();
        if premises.is_empty() {
            return;
        }
        let (ancestors, size) =
            self.ancestors_and_size(self.premises[premises.clone()].iter().copied());
        self.ancestor_sets.push(ancestors);
        let ancestors = self.ancestor_sets.len() as u16 - 1;
        let origin = Origin::Deduced(self.deductions.len() as u16);
        news.for_each(|literal| self.join(Node { literal, size, ancestors, origin }));
        self.deductions.push(Deduction {
            premises,
            nodes: first_node..self.nodes.len(),
            inner_cost,
        });
    }

    /// The ancestors and the size of a new node with these parents.
    #[inline]
    fn ancestors_and_size(&self, parents: impl Iterator<Item = NodeId>) -> (Ancestors, u16) {
        let mut ancestors = Ancestors::EMPTY;
        for parent in parents.map(usize::from) {
            ancestors |= self.ancestor_sets[usize::from(self.nodes[parent].ancestors)];
            ancestors.insert(parent);
        }
        (ancestors, ancestors.len_up_to(self.nodes.len()) as u16 + 1)
    }

    #[inline(always)]
    fn try_join(&mut self, node: Node) -> Result<(), Clash> {
        if !self.contains(!node.literal) {
            self.join(node);
            return Ok(());
        }
        let (new, old) = (self.nodes.len() as NodeId, self.node(node.literal));
        self.clash = Some(if node.literal.is_positive() { [new, old] } else { [old, new] });
        self.nodes.push(node);
        Err(Clash)
    }

    #[inline]
    fn join(&mut self, node: Node) {
        self.literals.insert(node.literal.index());
        self.node_of[node.literal.candidate().index()] = self.nodes.len() as NodeId;
        self.nodes.push(node);
        if node.size < self.useless_size {
            self.useful_end = self.nodes.len();
        }
    }
}

/// Reading.
impl Closure {
    pub(super) fn is_waiting(&self) -> bool {
        self.cursor < self.useful_end
    }

    /// Whether every node has been expanded, with no contradiction.
    pub(super) fn is_consistent(&self) -> bool {
        self.clash.is_none() && self.cursor == self.nodes.len()
    }

    pub(super) fn literals(&self) -> &Literals {
        &self.literals
    }

    /// Those of its literals that are in `set`, in the order in which they joined.
    pub(super) fn in_order(&self, set: &Literals) -> impl Iterator<Item = Literal> {
        self.nodes.iter().map(|node| node.literal).filter(|literal| set.contains(literal.index()))
    }

    pub(super) fn clash(&self) -> Option<[NodeId; 2]> {
        self.clash
    }

    fn contains(&self, literal: Literal) -> bool {
        self.literals.contains(literal.index())
    }

    /// The node of one of its literals.
    pub(super) fn node(&self, literal: Literal) -> NodeId {
        self.node_of[literal.candidate().index()]
    }

    pub(super) fn size(&self, node: NodeId) -> u32 {
        self.nodes[usize::from(node)].size.into()
    }

    /// The inner chains that a node rests on.
    pub(super) fn inner_costs(&self, node: NodeId) -> impl Iterator<Item = InnerCost> {
        let node = usize::from(node);
        let ancestors = &self.ancestor_sets[usize::from(self.nodes[node].ancestors)];
        let earlier = self.deductions.iter().take_while(move |step| step.nodes.start <= node);
        earlier.filter_map(move |step| {
            step.inner_cost
                .filter(|_| step.nodes.clone().any(|id| id == node || ancestors.contains(id)))
        })
    }

    /// Writes out the derivation of a node, breadth first from it. `queue` is scratch space.
    pub(super) fn describe(
        &self,
        end: NodeId,
        board: &Board,
        root_reason: Option<Group>,
        queue: &mut Vec<NodeId>,
        description: &mut Description,
    ) {
        let (mut listed, mut next) = (Ancestors::EMPTY, 0);
        queue.clear();
        queue.push(end);
        while let Some(&id) = queue.get(next) {
            let Node { literal, origin, .. } = self.nodes[usize::from(id)];
            next += 1;
            description.literal(literal);
            let mut list =
                |parent: NodeId| queue.extend(listed.insert_new(parent.into()).then_some(parent));
            match origin {
                Origin::Root => {
                    root_reason.into_iter().for_each(|reason| description.reason(reason))
                }
                Origin::Excluded { by } => list(by),
                Origin::Forced { by, reason } => {
                    description.reason(reason);
                    list(by);
                    let rest =
                        board.members(reason).filter(|&member| member != literal.candidate());
                    rest.for_each(|member| list(self.node_of[member.index()]));
                }
                Origin::Deduced(index) => {
                    let premises = self.deductions[usize::from(index)].premises.clone();
                    self.premises[premises].iter().copied().for_each(list);
                }
            }
        }
        description.end_branch();
    }
}
