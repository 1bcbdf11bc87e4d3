//! Which nodes are the two ends of a chain: a breadth-first search from every node at once.
//!
//! A round holds, for each node, a bit for each other end of the chains of one length that start
//! there. A chain that is one link longer starts with a strong link and a weak one, so the next
//! round is two passes of bitwise or over the links. No path is stored: one can be read back from
//! the rounds.

use std::iter::successors;

use clewdoku_core::{GaveUp, Meter};

use super::graph::{Graph, Hop, Id};
use crate::reasoning::board::{Bitboard, Cells};

/// Up to [`BLOCK`] far ends. The table of a round has one for each node, block after block.
type Ends = u128;
const BLOCK: usize = Ends::BITS as usize;

pub(crate) struct Reachability<'a> {
    graph: &'a Graph,
    /// The table for chains of one strong link, then that for two, and so on.
    rounds: Vec<Ends>,
    length: usize,
    /// Shorter chains than this do not count.
    shortest: usize,
    /// The pairs that a chain which counts has joined.
    joined: Vec<Ends>,
    /// The pairs that are worth a look.
    related: Vec<Ends>,
    /// Scratch, for one block: the far ends that follow if a node is true.
    implied: Vec<Ends>,
}

impl<'a> Reachability<'a> {
    /// Prepares to find chains of `shortest` strong links or more, which is at least two.
    pub(crate) fn new(graph: &'a Graph, shortest: usize) -> Reachability<'a> {
        let count = graph.nodes.len();
        let joined = vec![0; count * count.div_ceil(BLOCK)];
        let mut rounds = Vec::with_capacity(16 * joined.len());
        rounds.resize(joined.len(), 0);
        for hop in &graph.strong {
            let (a, b) = (hop.from as usize, hop.to as usize);
            rounds[b / BLOCK * count + a] |= 1 << (b % BLOCK);
            rounds[a / BLOCK * count + b] |= 1 << (a % BLOCK);
        }
        let related = related(graph);
        Reachability {
            graph,
            rounds,
            length: 1,
            shortest,
            joined,
            related,
            implied: vec![0; count],
        }
    }

    /// The number of strong links in the present round's chains.
    pub(crate) fn length(&self) -> usize {
        self.length
    }

    /// Moves on to the next length that counts, and says whether it joins any new pair.
    pub(crate) fn lengthen(&mut self, meter: &mut Meter) -> Result<bool, GaveUp> {
        while self.length + 1 < self.shortest {
            self.add_round(meter)?;
        }
        self.add_round(meter)?;
        let (latest, mut any) = (self.rounds.len() - self.joined.len(), 0);
        for (ends, joined) in self.rounds[latest..].iter_mut().zip(&mut self.joined) {
            *ends &= !*joined;
            *joined |= *ends;
            any |= *ends;
        }
        Ok(any != 0)
    }

    fn add_round(&mut self, meter: &mut Meter) -> Result<(), GaveUp> {
        let Reachability { graph, rounds, implied, .. } = self;
        let (count, latest) = (graph.nodes.len(), rounds.len() - self.joined.len());
        for block in 0..count.div_ceil(BLOCK) {
            meter.spend()?;
            implied.fill(0);
            spread(graph.weak.iter().copied(), &rounds[latest + block * count..], implied);
            let end = rounds.len();
            rounds.resize(end + count, 0);
            spread(graph.strong.iter().map(|hop| [hop.from, hop.to]), implied, &mut rounds[end..]);
        }
        self.length += 1;
        Ok(())
    }

    /// Visits, in one direction, each related pair that the present round is the first to join.
    #[inline]
    pub(crate) fn each_pair(&self, mut visit: impl FnMut(Id, Id)) {
        let (graph, count) = (self.graph, self.graph.nodes.len().max(1));
        let latest = self.rounds[self.rounds.len() - self.joined.len()..].chunks(count);
        for (block, (table, related)) in latest.zip(self.related.chunks(count)).enumerate() {
            for (first, (&ends, &related)) in (0..).zip(table.iter().zip(related)) {
                let mut ends = ends & related;
                while ends != 0 {
                    let last = (block * BLOCK) as Id + ends.trailing_zeros();
                    if first <= last || !graph[first].touches(&graph[last]) {
                        visit(first, last);
                    }
                    ends &= ends - 1;
                }
            }
        }
    }

    /// The strong links of a chain that joins a pair of the present round.
    pub(crate) fn path(&self, first: Id, last: Id) -> impl Iterator<Item = Hop> {
        let start = self.first_hop(first, last, self.length);
        let onwards = move |&(_, next, left): &(Hop, Id, usize)| self.first_hop(next, last, left);
        successors(start, onwards).map(|(hop, ..)| hop)
    }

    /// The first link of a chain of `length`, with the start and the length of the rest.
    fn first_hop(&self, from: Id, last: Id, length: usize) -> Option<(Hop, Id, usize)> {
        let (graph, left) = (self.graph, length.checked_sub(1)?);
        let (links, end) = (graph.neighbours(), last as usize);
        let mut hops = links.strong[from].iter().map(|&(to, reason)| Hop { from, to, reason });
        if left == 0 {
            return hops.find(|hop| hop.to == last).map(|hop| (hop, last, 0));
        }
        let table =
            &self.rounds[(left - 1) * self.joined.len() + end / BLOCK * graph.nodes.len()..];
        let bit: Ends = 1 << (end % BLOCK);
        hops.find_map(|hop| {
            let next = links.weak[hop.to].iter().find(|&&next| table[next as usize] & bit != 0)?;
            Some((hop, *next, left))
        })
    }
}

/// For each node, the ends that could share a victim or a weak link with it: the later nodes of its
/// digit, and those of other digits that touch it.
fn related(graph: &Graph) -> Vec<Ends> {
    let mut table = Vec::with_capacity(graph.nodes.len() * graph.nodes.len().div_ceil(BLOCK));
    for (block, ends) in graph.nodes.chunks(BLOCK).enumerate() {
        let mut of_digit: [Ends; Bitboard::MAX_SIZE] = [0; _];
        let mut touching: [Ends; Bitboard::MAX_SIZE * Bitboard::MAX_SIZE] = [0; _];
        for (end, bit) in ends.iter().zip(successors(Some(1), |bit: &Ends| Some(bit << 1))) {
            of_digit[end.digit.index()] |= bit;
            if graph.mode.mixes_digits() {
                (end.seen | end.lone).iter().for_each(|cell| touching[cell.index()] |= bit);
            }
        }
        table.extend(graph.nodes.iter().enumerate().map(|(index, node)| {
            let later = Ends::MAX.unbounded_shl(index.saturating_sub(block * BLOCK) as u32);
            let near = node.lone.iter().next().map_or(0, |cell| touching[cell.index()]);
            let alike = of_digit[node.digit.index()];
            alike & later | near & !alike
        }));
    }
    table
}

/// Gives each end of each link what the other end has. A flat loop is faster than one for each
/// node, whose few links would keep the branch predictor guessing.
#[inline]
fn spread(links: impl Iterator<Item = [Id; 2]>, from: &[Ends], into: &mut [Ends]) {
    let from = &from[..into.len()];
    for [a, b] in links.map(|ends| ends.map(|id| id as usize)) {
        into[a] |= from[b];
        into[b] |= from[a];
    }
}
