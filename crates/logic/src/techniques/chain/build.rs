//! Collects the links of a board into a graph.

use clewdoku_core::{Cell, Digit, DigitSet};

use super::graph::{Graph, Hop, Id, Mode, Node, Reason};
use crate::reasoning::board::{Bitboard, Board, CandidateSet, Cells};
use crate::techniques::als::BoardAls;

impl Graph {
    /// `sets` must be empty in the modes that have no use for them.
    pub(crate) fn new(board: &Board, mode: Mode, sets: &[BoardAls]) -> Graph {
        let mut builder = Builder {
            board,
            graph: Graph::empty(mode, sets.len()),
            singles: CandidateSet::EMPTY,
            ids: [[0; _]; _],
            groups: Default::default(),
        };
        if !matches!(mode, Mode::OneDigit(_) | Mode::SetsAlone) {
            builder.link_within_cells();
        }
        if !matches!(mode, Mode::TwoCandidateCells | Mode::SetsAlone) {
            builder.link_within_houses();
        }
        if matches!(mode, Mode::Grouped | Mode::GroupedWithSets) {
            builder.link_groups();
        }
        builder.link_within_sets(sets);
        if mode == Mode::GroupedWithSets {
            builder.link_sets_to_cells(sets);
        }
        builder.graph
    }
}

/// Makes a node when a strong link first needs it, with its weak links to the nodes before it.
struct Builder<'a> {
    board: &'a Board<'a>,
    graph: Graph,
    /// The candidates that are nodes, and the id of each by digit and cell.
    singles: CandidateSet,
    ids: [[Id; Bitboard::MAX_SIZE * Bitboard::MAX_SIZE]; Bitboard::MAX_SIZE],
    /// The other nodes, by digit.
    groups: [Vec<(Bitboard, Id)>; Bitboard::MAX_SIZE],
}

impl Builder<'_> {
    #[inline]
    fn single(&mut self, cell: Cell, digit: Digit) -> Id {
        match self.singles[digit].contains(cell) {
            true => self.ids[digit.index()][cell.index()],
            false => self.add_single(cell, digit),
        }
    }

    fn add_single(&mut self, cell: Cell, digit: Digit) -> Id {
        let (cells, seen) = (Bitboard::of(cell), self.board.peers(cell) & self.board.places(digit));
        let id = self.add(Node { digit, cells, seen, lone: cells });
        if self.graph.mode.mixes_digits() {
            for other in self.board.candidates(cell) {
                if self.singles[other].meets(cells) {
                    self.graph.weak.push([id, self.ids[other.index()][cell.index()]]);
                }
            }
        }
        self.singles[digit] |= cells;
        self.ids[digit.index()][cell.index()] = id;
        id
    }

    #[inline]
    fn node(&mut self, cells: Bitboard, digit: Digit) -> Id {
        if let Some(cell) = cells.single() {
            return self.single(cell, digit);
        }
        let known = self.groups[digit.index()].iter().find(|&&(known, _)| known == cells);
        known.map(|&(_, id)| id).unwrap_or_else(|| {
            let seen = self.board.seeing_all(cells, self.board.places(digit));
            let id = self.add(Node { digit, cells, seen, lone: Bitboard::EMPTY });
            self.groups[digit.index()].push((cells, id));
            id
        })
    }

    /// Adds a node, with its weak links within its digit.
    #[inline]
    fn add(&mut self, node: Node) -> Id {
        let (Graph { nodes, weak, .. }, Node { digit, seen, .. }) = (&mut self.graph, node);
        let id = nodes.len() as Id;
        for peer in (seen & self.singles[digit]).iter() {
            weak.push([id, self.ids[digit.index()][peer.index()]]);
        }
        for &(cells, group) in &self.groups[digit.index()] {
            if cells.is_within(seen) {
                weak.push([id, group]);
            }
        }
        nodes.push(node);
        id
    }

    fn link_within_cells(&mut self) {
        for cell in self.board.cells_with::<2>().iter() {
            let mut ends = self.board.candidates(cell).iter().map(|digit| self.single(cell, digit));
            if let (Some(from), Some(to)) = (ends.next(), ends.next()) {
                self.graph.strong.push(Hop { from, to, reason: Reason::Cell });
            }
        }
    }

    fn link_within_houses(&mut self) {
        let board = self.board;
        let wanted = match self.graph.mode {
            Mode::OneDigit(digits) => digits,
            _ => board.shape().digits(),
        };
        for house in board.houses() {
            let reason = Reason::House(house.index as u16);
            let [mut once, mut twice, mut thrice] = [DigitSet::EMPTY; 3];
            for &cell in board.geometry().houses()[house.index].cells() {
                let digits = board.candidates(cell);
                thrice |= twice & digits;
                twice |= once & digits;
                once |= digits;
            }
            for digit in wanted & (twice - thrice) {
                let places = board.places(digit) & house.cells;
                let mut ends = places.iter().map(|cell| self.single(cell, digit));
                if let (Some(from), Some(to)) = (ends.next(), ends.next()) {
                    self.graph.strong.push(Hop { from, to, reason });
                }
            }
        }
    }

    /// Links a group to the rest of a digit's places in a house, if that is a cell or a group.
    fn link_groups(&mut self) {
        let (board, mut crossings) = (self.board, Vec::new());
        let are_several = |cells: Bitboard| !cells.is_empty() && cells.single().is_none();
        for house in board.houses() {
            let (open, reason) = (house.cells & board.open(), Reason::House(house.index as u16));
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
                        self.graph.strong.push(Hop { from, to, reason });
                    }
                }
            }
        }
    }

    fn link_within_sets(&mut self, sets: &[BoardAls]) {
        let mut ends = Vec::new();
        for (index, set) in sets.iter().enumerate() {
            ends.clear();
            for digit in set.seen_digits {
                let to = self.node(set.places(self.board, digit), digit);
                let reason = Reason::Set(index as u32);
                self.graph.strong.extend(ends.iter().map(|&from| Hop { from, to, reason }));
                ends.push(to);
            }
        }
    }

    /// A set that lacks one digit has all its others, and those may leave a cell one candidate.
    fn link_sets_to_cells(&mut self, sets: &[BoardAls]) {
        let board = self.board;
        for (index, set) in sets.iter().enumerate() {
            // A cell that loses just one candidate has a strong link of its own.
            let [mut once, mut twice] = [Bitboard::EMPTY; 2];
            for digit in set.seen_digits {
                twice |= once & set.seen[digit];
                once |= set.seen[digit];
            }
            for cell in twice.iter() {
                let is_lost = |&digit: &Digit| set.seen[digit].contains(cell);
                let lost: DigitSet = set.seen_digits.iter().filter(is_lost).collect();
                let Some(left) = (board.candidates(cell) - lost).single() else { continue };
                for digit in set.seen_digits - lost {
                    let from = self.node(set.places(board, digit), digit);
                    let reason = Reason::SetAndCell(index as u32, cell);
                    let hop = Hop { from, to: self.single(cell, left), reason };
                    self.graph.strong.push(hop);
                }
            }
        }
    }
}
