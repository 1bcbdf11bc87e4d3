//! The links that chains are made of.
//!
//! A node says that a digit is in one of some cells, most often just one. Of two nodes with a
//! strong link at least one is true, and of two with a weak link at most one.

use std::ops::Index;

use clewdoku_core::{Cell, Digit, DigitSet};

use crate::board::{Bitboard, Board, CandidateSet, Cells};
use crate::find::almost::Set;

/// Which links a chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::find) enum Mode {
    /// Strong links within houses, and no change of digit.
    OneDigit,
    /// Strong links within cells, and weak links between them.
    TwoCandidateCells,
    /// All the links between single candidates.
    Plain,
    /// Also those of groups: the places of a digit where two houses cross.
    Grouped,
    /// Also strong links within almost locked sets.
    GroupedWithSets,
    /// Strong links within almost locked sets, and weak links between them.
    SetsAlone,
}

impl Mode {
    /// Whether two digits of one cell count as weakly linked.
    fn mixes_digits(self) -> bool {
        matches!(self, Mode::Plain | Mode::Grouped | Mode::GroupedWithSets)
    }
}

/// A node's place in its graph.
pub(in crate::find) type Id = usize;

pub(in crate::find) struct Node {
    pub(in crate::find) digit: Digit,
    pub(in crate::find) cells: Bitboard,
    /// The other places of the digit that fall if the node is true.
    pub(in crate::find) seen: Bitboard,
    /// Its cell, unless it is a group.
    pub(super) cell: Option<Cell>,
}

/// Why a link is strong.
#[derive(Clone, Copy)]
pub(in crate::find) enum Reason {
    /// The cell has no third candidate.
    Cell,
    /// The house with this index has no other place for the digit.
    House(u8),
    /// The almost locked set with this index cannot lack both digits.
    Set(u32),
}

/// A strong link, in the direction of travel: if `from` is false, `to` is true.
#[derive(Clone, Copy)]
pub(in crate::find) struct Hop {
    pub(in crate::find) from: Id,
    pub(in crate::find) to: Id,
    pub(in crate::find) reason: Reason,
}

/// A list for each node, all in one allocation.
pub(super) struct Lists<T> {
    items: Vec<T>,
    starts: Vec<usize>,
}

impl<T> Lists<T> {
    /// Has `fill` append the items of each node in turn.
    fn build(nodes: usize, mut fill: impl FnMut(Id, &mut Vec<T>)) -> Lists<T> {
        let (mut items, mut starts) = (Vec::with_capacity(4 * nodes), vec![0; nodes + 1]);
        for node in 0..nodes {
            fill(node, &mut items);
            starts[node + 1] = items.len();
        }
        Lists { items, starts }
    }

    #[inline]
    pub(super) fn iter(&self) -> impl Iterator<Item = &[T]> {
        self.starts.windows(2).map(|span| &self.items[span[0]..span[1]])
    }
}

impl<T> Index<Id> for Lists<T> {
    type Output = [T];

    #[inline]
    fn index(&self, node: Id) -> &[T] {
        &self.items[self.starts[node]..self.starts[node + 1]]
    }
}

/// The nodes that have a strong link, and all the links between them.
pub(in crate::find) struct Graph {
    mode: Mode,
    pub(in crate::find) nodes: Vec<Node>,
    /// Plainer links come first.
    pub(super) strong: Lists<(Id, Reason)>,
    pub(super) weak: Lists<Id>,
}

impl Graph {
    /// `sets` must be empty in the modes that have no use for them.
    pub(in crate::find) fn new(board: &Board, mode: Mode, sets: &[Set]) -> Graph {
        let mut builder = Builder::new(board);
        if !matches!(mode, Mode::OneDigit | Mode::SetsAlone) {
            builder.link_within_cells();
        }
        if !matches!(mode, Mode::TwoCandidateCells | Mode::SetsAlone) {
            builder.link_within_houses();
        }
        if matches!(mode, Mode::Grouped | Mode::GroupedWithSets) {
            builder.link_groups();
        }
        builder.link_within_sets(sets);
        let (strong, weak) = (builder.strong_links(), builder.weak_links(mode));
        Graph { mode, nodes: builder.nodes, strong, weak }
    }

    #[inline]
    pub(in crate::find) fn are_weakly_linked(&self, a: Id, b: Id) -> bool {
        let (a, b) = (&self.nodes[a], &self.nodes[b]);
        match a.digit == b.digit {
            true => b.cells.is_within(a.seen),
            false => self.mode.mixes_digits() && a.cell.is_some() && a.cell == b.cell,
        }
    }

    /// The candidates that fall whichever of two nodes is true, if there are any.
    #[inline]
    pub(in crate::find) fn victims(&self, board: &Board, a: Id, b: Id) -> Option<CandidateSet> {
        let (a, b) = (&self.nodes[a], &self.nodes[b]);
        if a.digit == b.digit {
            return a.seen.meets(b.seen).then(|| CandidateSet::of(a.seen & b.seen, a.digit));
        }
        if !self.mode.mixes_digits() {
            return None;
        }
        if let Some(cell) = a.cell.filter(|_| a.cell == b.cell) {
            let others = board.candidates(cell) - a.digit.into() - b.digit.into();
            return (!others.is_empty()).then(|| CandidateSet::product(a.cells, others));
        }
        let is_hit = |node: &Node, other: &Node| node.cell.is_some() & node.cells.meets(other.seen);
        (is_hit(a, b) | is_hit(b, a)).then(|| {
            let mut victims = CandidateSet::EMPTY;
            for (node, other) in [(a, b), (b, a)].into_iter().filter(|&(x, y)| is_hit(x, y)) {
                victims[other.digit] = node.cells;
            }
            victims
        })
    }
}

struct Builder<'a> {
    board: &'a Board<'a>,
    nodes: Vec<Node>,
    /// The candidates that are nodes, and the id of each by digit and cell.
    singles: CandidateSet,
    ids: [[u32; Bitboard::MAX_SIZE * Bitboard::MAX_SIZE]; Bitboard::MAX_SIZE],
    groups: [Vec<(Bitboard, Id)>; Bitboard::MAX_SIZE],
    /// The strong links, in one direction each.
    hops: Vec<Hop>,
}

impl<'a> Builder<'a> {
    /// Room for the plain links of nearly any position.
    const USUAL_SIZE: usize = 128;

    fn new(board: &'a Board) -> Builder<'a> {
        Builder {
            board,
            nodes: Vec::with_capacity(Builder::USUAL_SIZE),
            singles: CandidateSet::EMPTY,
            ids: [[0; _]; _],
            groups: Default::default(),
            hops: Vec::with_capacity(Builder::USUAL_SIZE),
        }
    }

    #[inline]
    fn id(&self, cell: Cell, digit: Digit) -> Id {
        self.ids[digit.index()][cell.index()] as Id
    }

    #[inline]
    fn single(&mut self, cell: Cell, digit: Digit) -> Id {
        let cells = Bitboard::of(cell);
        if !self.singles[digit].meets(cells) {
            self.singles[digit] |= cells;
            self.ids[digit.index()][cell.index()] = self.nodes.len() as u32;
            let seen = self.board.peers(cell) & self.board.places(digit);
            self.nodes.push(Node { digit, cells, seen, cell: Some(cell) });
        }
        self.id(cell, digit)
    }

    fn node(&mut self, cells: Bitboard, digit: Digit) -> Id {
        if let Some(cell) = cells.single() {
            return self.single(cell, digit);
        }
        let groups = &mut self.groups[digit.index()];
        if let Some(&(_, id)) = groups.iter().find(|&&(known, _)| known == cells) {
            return id;
        }
        groups.push((cells, self.nodes.len()));
        let seen = self.board.seeing_all(cells, self.board.places(digit));
        self.nodes.push(Node { digit, cells, seen, cell: None });
        self.nodes.len() - 1
    }

    fn link_within_cells(&mut self) {
        for cell in self.board.cells_with::<2>().iter() {
            let mut ends = self.board.candidates(cell).iter().map(|digit| self.single(cell, digit));
            if let (Some(from), Some(to)) = (ends.next(), ends.next()) {
                self.hops.push(Hop { from, to, reason: Reason::Cell });
            }
        }
    }

    fn link_within_houses(&mut self) {
        let board = self.board;
        for (index, house) in board.houses().iter().enumerate() {
            let [mut once, mut twice, mut thrice] = [DigitSet::EMPTY; 3];
            for &cell in board.geometry().houses()[index].cells() {
                let digits = board.candidates(cell);
                thrice |= twice & digits;
                twice |= once & digits;
                once |= digits;
            }
            for digit in twice - thrice {
                let places = board.places(digit) & house.cells;
                let mut ends = places.iter().map(|cell| self.single(cell, digit));
                if let (Some(from), Some(to)) = (ends.next(), ends.next()) {
                    self.hops.push(Hop { from, to, reason: Reason::House(index as u8) });
                }
            }
        }
    }

    /// Links a group to the rest of a digit's places in a house, if that is a cell or a group.
    fn link_groups(&mut self) {
        let (board, mut crossings) = (self.board, Vec::new());
        let are_several = |cells: Bitboard| !cells.is_empty() && cells.single().is_none();
        for (index, house) in board.houses().iter().enumerate() {
            let open = house.cells & board.open();
            let shared = board.houses().iter().map(|other| other.cells & open);
            crossings.clear();
            crossings.extend(shared.filter(|&cells| are_several(cells) && cells != open));
            for digit in board.candidates_in(open) {
                let places = board.places(digit) & open;
                for &crossing in &crossings {
                    let (group, rest) = (places & crossing, places - crossing);
                    let is_node =
                        || rest.single().is_some() || crossings.iter().any(|&c| rest.is_within(c));
                    if are_several(group) && !rest.is_empty() && is_node() {
                        let (from, to) = (self.node(group, digit), self.node(rest, digit));
                        self.hops.push(Hop { from, to, reason: Reason::House(index as u8) });
                    }
                }
            }
        }
    }

    fn link_within_sets(&mut self, sets: &[Set]) {
        let mut ends = Vec::new();
        for (index, set) in sets.iter().enumerate() {
            ends.clear();
            for digit in set.digits {
                let places = set.places(self.board, digit);
                // A group that sees nothing can neither go on nor conclude.
                if !set.seen[digit].is_empty() || places.single().is_some() {
                    let (to, reason) = (self.node(places, digit), Reason::Set(index as u32));
                    self.hops.extend(ends.iter().map(|&from| Hop { from, to, reason }));
                    ends.push(to);
                }
            }
        }
    }

    /// Sorts the links by node. Of those between the same two nodes, it keeps the first.
    fn strong_links(&self) -> Lists<(Id, Reason)> {
        let count = self.nodes.len();
        let mut ends = vec![0; count + 1];
        for hop in &self.hops {
            ends[hop.from] += 1;
            ends[hop.to] += 1;
        }
        (1..=count).for_each(|node| ends[node] += ends[node - 1]);
        let mut items = vec![(0, Reason::Cell); ends[count]];
        for hop in self.hops.iter().rev() {
            for (from, to) in [(hop.from, hop.to), (hop.to, hop.from)] {
                ends[from] -= 1;
                items[ends[from]] = (to, hop.reason);
            }
        }
        let (all, mut last_from) = (Lists { items, starts: ends }, vec![Id::MAX; count]);
        Lists::build(count, |from, kept| {
            let mut is_new = |to: Id| std::mem::replace(&mut last_from[to], from) != from;
            kept.extend(all[from].iter().filter(|&&(to, _)| is_new(to)));
        })
    }

    fn weak_links(&self, mode: Mode) -> Lists<Id> {
        Lists::build(self.nodes.len(), |id, links| {
            let Node { digit, seen, cell, .. } = self.nodes[id];
            links.extend((seen & self.singles[digit]).iter().map(|peer| self.id(peer, digit)));
            if let Some(cell) = cell.filter(|_| mode.mixes_digits()) {
                let others = (self.board.candidates(cell) - digit.into()).iter();
                let linked = others.filter(|&other| self.singles[other].contains(cell));
                links.extend(linked.map(|other| self.id(cell, other)));
            }
            let groups = self.groups[digit.index()].iter();
            links.extend(groups.filter(|(cells, _)| cells.is_within(seen)).map(|&(_, id)| id));
        })
    }
}
