//! The links that chains are made of.
//!
//! A node says that a digit is in one of some cells, most often just one. Of two nodes with a
//! strong link at least one is true, and of two with a weak link at most one.

use std::cell::OnceCell;
use std::ops::Index;

use clewdoku_core::{Cell, Digit, DigitSet};

use crate::reasoning::board::{Bitboard, Board, CandidateSet, Cells};

/// Which links a chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    /// Strong links within houses, for each of these digits, and no change of digit.
    OneDigit(DigitSet),
    /// Strong links within cells, and weak links between them.
    TwoCandidateCells,
    /// All the links between single candidates.
    Plain,
    /// Also those of groups: the places of a digit where two houses cross.
    Grouped,
    /// Also the strong links within an almost locked set, and from one to a cell that it decides.
    GroupedWithSets,
    /// Strong links within almost locked sets, and weak links between them.
    SetsAlone,
}

impl Mode {
    /// Whether two digits of one cell count as weakly linked.
    pub(super) fn mixes_digits(self) -> bool {
        matches!(self, Mode::Plain | Mode::Grouped | Mode::GroupedWithSets)
    }
}

/// A node's place in its graph.
pub(crate) type Id = u32;

#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub(crate) digit: Digit,
    pub(crate) cells: Bitboard,
    /// The other places of the digit that fall if the node is true.
    pub(crate) seen: Bitboard,
    /// Its cell, or none if it is a group.
    pub(super) lone: Bitboard,
}

impl Node {
    /// Whether `other` is a single cell that this one shares, or where it removes its digit.
    #[inline]
    pub(super) fn touches(&self, other: &Node) -> bool {
        other.lone.meets(self.seen | self.lone)
    }
}

/// Why a link is strong.
#[derive(Clone, Copy)]
pub(crate) enum Reason {
    /// The cell has no third candidate.
    Cell,
    /// The house with this index has no other place for the digit.
    House(u16),
    /// The almost locked set with this index cannot lack both digits.
    Set(u32),
    /// That set has one node's digit, or else takes all the cell's candidates but the other node.
    SetAndCell(u32, Cell),
}

/// A strong link, in the direction of travel: if `from` is false, `to` is true.
#[derive(Clone, Copy)]
pub(crate) struct Hop {
    pub(crate) from: Id,
    pub(crate) to: Id,
    pub(crate) reason: Reason,
}

/// The nodes that have a strong link, and all the links between them, in one direction each.
pub(crate) struct Graph {
    pub(super) mode: Mode,
    pub(super) nodes: Vec<Node>,
    /// Plainer links come first.
    pub(super) strong: Vec<Hop>,
    pub(super) weak: Vec<[Id; 2]>,
    /// Only a search that finds something needs these.
    neighbours: OnceCell<Neighbours>,
}

/// The links that lead from each node.
pub(super) struct Neighbours {
    pub(super) strong: Lists<(Id, Reason)>,
    pub(super) weak: Lists<Id>,
}

impl Graph {
    /// A graph with room for the links of a usual position that has so many almost locked sets.
    pub(super) fn empty(mode: Mode, sets: usize) -> Graph {
        Graph {
            mode,
            nodes: Vec::with_capacity(192 + 2 * sets),
            strong: Vec::with_capacity(192 + 8 * sets),
            weak: Vec::with_capacity(512 + 16 * sets),
            neighbours: OnceCell::new(),
        }
    }

    pub(super) fn neighbours(&self) -> &Neighbours {
        self.neighbours.get_or_init(|| {
            let strong = self.strong.iter().map(|hop| (hop.from, hop.to, hop.reason));
            let weak = self.weak.iter().map(|&[a, b]| (a, b, ()));
            Neighbours {
                strong: Lists::new(self.nodes.len(), strong, |to, reason| (to, reason)),
                weak: Lists::new(self.nodes.len(), weak, |to, ()| to),
            }
        })
    }

    #[inline]
    pub(super) fn are_weakly_linked(&self, a: Id, b: Id) -> bool {
        let (a, b) = (&self[a], &self[b]);
        match a.digit == b.digit {
            true => b.cells.is_within(a.seen),
            false => self.mode.mixes_digits() && a.lone.meets(b.lone),
        }
    }

    /// A quick test for related nodes. Those that fail it have no [`Graph::victims`].
    #[inline]
    pub(crate) fn may_have_victims(&self, a: Id, b: Id) -> bool {
        self[a].digit != self[b].digit || self[a].seen.meets(self[b].seen)
    }

    /// The candidates that fall whichever of two nodes is true.
    #[inline]
    pub(crate) fn victims(&self, board: &Board, a: Id, b: Id) -> CandidateSet {
        let (a, b, mut victims) = (&self[a], &self[b], CandidateSet::EMPTY);
        if a.digit == b.digit {
            victims[a.digit] = a.seen & b.seen;
        } else if self.mode.mixes_digits() {
            for digit in board.candidates_in(a.lone & b.lone) {
                victims[digit] = a.lone;
            }
            victims[a.digit] = a.seen & b.lone;
            victims[b.digit] = b.seen & a.lone;
        }
        victims
    }
}

impl Index<Id> for Graph {
    type Output = Node;

    #[inline]
    fn index(&self, id: Id) -> &Node {
        &self.nodes[id as usize]
    }
}

/// A list for each node, all in one allocation.
pub(super) struct Lists<T> {
    items: Vec<T>,
    starts: Vec<usize>,
}

impl<T: Copy> Lists<T> {
    /// Files each link under both its ends, in order, as an `item` made from the other end.
    fn new<L: Copy>(
        nodes: usize,
        links: impl DoubleEndedIterator<Item = (Id, Id, L)> + Clone,
        item: impl Fn(Id, L) -> T,
    ) -> Lists<T> {
        // Each entry counts up to the end of its list, then back down to the start.
        let mut starts = vec![0; nodes + 1];
        for (a, b, _) in links.clone() {
            starts[a as usize] += 1;
            starts[b as usize] += 1;
        }
        (1..=nodes).for_each(|node| starts[node] += starts[node - 1]);
        let filler = links.clone().next().map(|(a, _, label)| item(a, label));
        let mut items = filler.map_or(Vec::new(), |filler| vec![filler; starts[nodes]]);
        for (a, b, label) in links.rev() {
            for (from, to) in [(a as usize, b), (b as usize, a)] {
                starts[from] -= 1;
                items[starts[from]] = item(to, label);
            }
        }
        Lists { items, starts }
    }
}

impl<T> Index<Id> for Lists<T> {
    type Output = [T];

    #[inline]
    fn index(&self, node: Id) -> &[T] {
        &self.items[self.starts[node as usize]..self.starts[node as usize + 1]]
    }
}
