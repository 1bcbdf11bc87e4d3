//! The tree of a breadth-first search over [`Links`](super::links::Links).

use std::iter::successors;

use super::links::Hop;
use crate::layout::Candidate;

/// A true candidate, and how it was first reached.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) hop: Hop,
    parent: u16,
    /// The literals from the root to here, both included.
    pub(super) length: u16,
}

/// Nodes in the order of their discovery. The first stands for the root.
pub(super) struct Tree {
    /// Room for a root, every candidate, and a node that is written and not kept.
    nodes: [Node; Candidate::COUNT + 2],
    count: usize,
    reached: [bool; Candidate::COUNT],
}

impl Default for Tree {
    fn default() -> Tree {
        let unused = Node::root(Candidate::from_index(0), 0);
        Tree { nodes: [unused; _], count: 0, reached: [false; _] }
    }
}

impl Node {
    fn root(start: Candidate, length: u16) -> Node {
        Node { hop: Hop { via: start, to: start }, parent: 0, length }
    }
}

impl Tree {
    /// Starts from a true candidate.
    pub(super) fn start_true(&mut self, start: Candidate) {
        (self.nodes[0], self.count, self.reached) = (Node::root(start, 1), 1, [false; _]);
        self.reached[start.index()] = true;
    }

    /// Starts from a false candidate, with the hops by way of it.
    pub(super) fn start_false(&mut self, start: Candidate, hops: &[Hop]) {
        (self.nodes[0], self.count, self.reached) = (Node::root(start, 0), 1, [false; _]);
        self.expand(0, hops);
    }

    /// Gives a node a child for each hop that reaches something new. Which do is unpredictable, so
    /// there is no branch on it.
    #[inline]
    pub(super) fn expand(&mut self, parent: usize, hops: &[Hop]) {
        let (length, mut count) = (self.nodes[parent].length + 2, self.count);
        for &hop in hops {
            self.nodes[count] = Node { hop, parent: parent as u16, length };
            count += usize::from(!std::mem::replace(&mut self.reached[hop.to.index()], true));
        }
        self.count = count;
    }

    pub(super) fn nodes(&self) -> &[Node] {
        &self.nodes[..self.count]
    }

    pub(super) fn has_reached(&self, candidate: Candidate) -> bool {
        self.reached[candidate.index()]
    }

    pub(super) fn find(&self, candidate: Candidate) -> Option<usize> {
        let find = || self.nodes().iter().rposition(|node| node.hop.to == candidate);
        self.has_reached(candidate).then(find)?
    }

    /// The hops from a node back to the root.
    pub(super) fn hops(&self, last: usize) -> impl Iterator<Item = Hop> + Clone {
        let nodes = successors(Some(last), |&node| Some(self.nodes[node].parent.into()));
        nodes.take_while(|&node| node != 0).map(|node| self.nodes[node].hop)
    }
}
