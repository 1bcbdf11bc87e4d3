//! Colouring: conjugate pairs of one digit that share cells form a cluster. Colour its cells
//! alternately, and all of one colour are the digit and none of the other.

use clewdoku_core::{Coordinates, Digit};

use super::conjugate::Pair;
use super::{Flow, Sink};
use crate::board::{Bitboard, Board, CandidateSet, Cells, Effect};
use crate::evidence::coloring::{self, Coloring, Variety};

pub(crate) fn coloring(board: &Board, sink: &mut Sink) -> Flow {
    let mut clusters = Vec::new();
    for digit in sink.straying_digits(board)? {
        Cluster::collect(board, digit, &mut clusters);
    }
    clusters.sort_by_key(|cluster| cluster.cells().len());
    for cluster in &clusters {
        cluster.alone(board, sink)?;
    }
    for (index, larger) in clusters.iter().enumerate() {
        for smaller in clusters[..index].iter().filter(|other| other.digit == larger.digit) {
            larger.beside(smaller, board, sink)?;
        }
    }
    Ok(())
}

#[derive(Clone, Copy, Default)]
struct Color {
    cells: Bitboard,
    /// The digit's places that see one of the cells.
    seen: Bitboard,
}

#[derive(Clone, Copy)]
struct Cluster {
    digit: Digit,
    colors: [Color; 2],
}

impl Cluster {
    /// Adds every cluster of a digit.
    fn collect(board: &Board, digit: Digit, clusters: &mut Vec<Cluster>) {
        let mut left = board.places(digit);
        while let Some(start) = left.iter().next() {
            let mut cluster = Cluster { digit, colors: Default::default() };
            let (mut front, mut side) = (Bitboard::of(start), 0);
            while !front.is_empty() {
                left -= front;
                let color = &mut cluster.colors[side];
                color.cells |= front;
                for cell in std::mem::take(&mut front).iter() {
                    color.seen |= board.peers(cell) & board.places(digit);
                    front |= left & Pair::starting(board, digit, cell).map(|p| p.far).collect();
                }
                side = 1 - side;
            }
            if !cluster.colors[1].cells.is_empty() {
                clusters.push(cluster);
            }
        }
    }

    fn cells(&self) -> Bitboard {
        self.colors[0].cells | self.colors[1].cells
    }

    /// The cluster with each of its colours first.
    fn both_ways(self) -> [Cluster; 2] {
        [self, Cluster { colors: [self.colors[1], self.colors[0]], ..self }]
    }

    fn alone(&self, board: &Board, sink: &mut Sink) -> Flow {
        for cluster in self.both_ways() {
            let first = cluster.colors[0];
            if let Some(clash) = clash(board, first, first) {
                cluster.report(board, sink, first.cells, || Variety::Wrap { clash })?;
            }
        }
        let trapped = (self.colors[0].seen & self.colors[1].seen) - self.cells();
        self.report(board, sink, trapped, || Variety::Trap)
    }

    fn beside(&self, other: &Cluster, board: &Board, sink: &mut Sink) -> Flow {
        for (cluster, other) in [(self, other), (other, self)] {
            for cluster in cluster.both_ways() {
                let first = cluster.colors[0];
                if let [Some(a), Some(b)] = other.colors.map(|color| clash(board, first, color)) {
                    let variety =
                        || Variety::MultiWrap { other: other.evidence(board), clashes: [a, b] };
                    cluster.report(board, sink, first.cells, variety)?;
                }
            }
        }
        for cluster in self.both_ways() {
            for other in other.both_ways() {
                if let Some(clash) = clash(board, cluster.colors[0], other.colors[0]) {
                    let seen = cluster.colors[1].seen & other.colors[1].seen;
                    let variety = || Variety::MultiTrap { other: other.evidence(board), clash };
                    cluster.report(board, sink, seen - cluster.cells() - other.cells(), variety)?;
                }
            }
        }
        Ok(())
    }

    fn report(
        &self,
        board: &Board,
        sink: &mut Sink,
        victims: Bitboard,
        variety: impl Fn() -> Variety,
    ) -> Flow {
        let digit = self.digit;
        let evidence = || Coloring { digit, cluster: self.evidence(board), variety: variety() };
        sink.report(Effect::removing(CandidateSet::of(victims, digit)), evidence)
    }

    /// The colours, and just enough pairs to join them.
    fn evidence(&self, board: &Board) -> coloring::Cluster {
        let is_first = |cell| self.colors[0].cells.contains(cell);
        let mut reached: Vec<_> = self.cells().iter().take(1).collect();
        let (mut pairs, mut next) = (Vec::new(), 0);
        while let Some(&near) = reached.get(next) {
            for pair in Pair::starting(board, self.digit, near) {
                if !reached.contains(&pair.far) && is_first(near) != is_first(pair.far) {
                    reached.push(pair.far);
                    pairs.push(pair.evidence(board));
                }
            }
            next += 1;
        }
        coloring::Cluster { colors: self.colors.map(|color| board.names(color.cells)), pairs }
    }
}

/// A cell of each colour, such that the two see each other.
fn clash(board: &Board, ours: Color, theirs: Color) -> Option<[Coordinates; 2]> {
    let cell = (ours.cells & theirs.seen).iter().next()?;
    let other = (theirs.cells & board.peers(cell)).iter().next()?;
    Some([board.name(cell), board.name(other)])
}
