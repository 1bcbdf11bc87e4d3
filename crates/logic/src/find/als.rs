//! Chains of almost locked sets: two for ALS-XZ, three for an ALS-XY-wing, or any number more.
//!
//! Two sets are linked by a digit if all its places in one see all its places in the other: they
//! cannot both have it. Each set is linked to the next, never by the same digit twice running. Then
//! the first or the last set has all its other digits. If those two are linked as well, every set
//! has. Sets may be of any size, and may overlap outside their links.

use std::ops::RangeInclusive;

use clewdoku_core::{Digit, DigitSet};

use super::almost::Set;
use super::chain::graph::Reason;
use super::chain::reach::Reach;
use super::shortlist::Shortlist;
use super::{Appetite, Flow, Sink};
use crate::board::{Bitboard, Board, CandidateSet, Cells, Effect};
use crate::evidence::als::{SetChain, SetLink, Variety};

/// Tries every linked pair, as what a double link locks depends on the sets and not just its ends.
pub(crate) fn als_xz(board: &Board, sink: &mut Sink) -> Flow {
    let sets = sink.memo.sets(board, sink.meter)?;
    let mut shortlist = Shortlist::new(sink.appetite);
    let (mut holders, mut linked) = (Vec::new(), Vec::new());
    for digit in board.digits() {
        sink.meter.spend()?;
        holders.clear();
        for b in sets.iter().filter(|set| set.seen_digits.contains(digit)) {
            let (seen, others) = (b.seen[digit], b.seen_digits - digit.into());
            // Few pairs are linked, so those are sifted out first, without a branch.
            linked.resize(holders.len() + 1, b);
            let mut count = 0;
            for &(places, a) in &holders {
                linked[count] = a;
                count += usize::from(Bitboard::is_within(places, seen));
            }
            for &a in &linked[..count] {
                if may_have_victims(a, b, others) {
                    let effect = Linked { sets: &[a, b], links: &[digit] }.effect(board);
                    shortlist.offer(effect, a.size + b.size, ([a, b], [digit]));
                }
            }
            holders.push((b.places(board, digit), b));
        }
    }
    shortlist.report(sink, |(sets, links)| Linked { sets, links }.evidence(board))
}

/// Whether one of `digits` is seen from both sets, or may be a second link between them.
#[inline]
fn may_have_victims(a: &Set, b: &Set, digits: DigitSet) -> bool {
    (digits & a.seen_digits).iter().any(|digit| {
        let (by_a, by_b) = (a.seen[digit], b.seen[digit]);
        by_a.meets(by_b) | (by_a.meets(b.cells) & by_b.meets(a.cells))
    })
}

pub(crate) fn als_xy_wing(board: &Board, sink: &mut Sink) -> Flow {
    find(board, sink, 3..=3)
}

pub(crate) fn als_chain(board: &Board, sink: &mut Sink) -> Flow {
    find(board, sink, 4..=usize::MAX)
}

fn find(board: &Board, sink: &mut Sink, lengths: RangeInclusive<usize>) -> Flow {
    let all = sink.memo.sets(board, sink.meter)?;
    let graph = sink.memo.linked_sets(board, sink.meter)?;
    let mut reach = Reach::new(graph, *lengths.start());
    let mut shortlist = Shortlist::new(sink.appetite);
    while reach.length() < *lengths.end() && reach.lengthen(sink.meter)? {
        reach.each_pair(|first, last| {
            if graph.may_have_victims(first, last)
                && shortlist.wants(&Effect::removing(graph.victims(board, first, last)))
            {
                let hops = reach.path(first, last).filter_map(|hop| match hop.reason {
                    Reason::Set(index) => Some((&all[index as usize], graph[hop.to].digit)),
                    Reason::Cell | Reason::House(_) | Reason::SetAndCell(..) => None,
                });
                let (sets, mut links): (Vec<_>, Vec<_>) = hops.unzip();
                links.pop();
                // A chain that comes back to a set holds, but is two patterns in the guise of one.
                let is_repeated = |(index, set): (usize, &&Set)| {
                    sets[..index].iter().any(|other| other.cells == set.cells)
                };
                if sink.appetite != Appetite::AllConclusions
                    && sets.iter().enumerate().any(is_repeated)
                {
                    return;
                }
                let effect = Linked { sets: &sets, links: &links }.effect(board);
                shortlist.offer(effect, sets.iter().map(|set| set.size).sum(), (sets, links));
            }
        });
        shortlist.report(sink, |(sets, links)| Linked { sets, links }.evidence(board))?;
    }
    Ok(())
}

/// Two sets or more, and the digit that links each to the next.
struct Linked<'a> {
    sets: &'a [&'a Set],
    links: &'a [Digit],
}

impl Linked<'_> {
    fn ends(&self) -> (&Set, &Set) {
        (self.sets[0], self.sets[self.links.len()])
    }

    /// The digits that one end or the other must have.
    #[inline]
    fn shared(&self) -> DigitSet {
        let (first, last) = self.ends();
        (first.digits & last.digits)
            - self.links[0].into()
            - self.links[self.links.len() - 1].into()
    }

    /// A digit that links the last set to the first.
    #[inline]
    fn closing(&self, board: &Board) -> Option<Digit> {
        let (first, last) = self.ends();
        self.shared().iter().find(|&digit| last.places(board, digit).is_within(first.seen[digit]))
    }

    #[inline]
    fn effect(&self, board: &Board) -> Effect {
        let ((first, last), mut victims) = (self.ends(), CandidateSet::EMPTY);
        let Some(closing) = self.closing(board) else {
            for digit in self.shared() {
                victims[digit] = first.seen[digit] & last.seen[digit];
            }
            return Effect::removing(victims);
        };
        let (mut previous, mut entry) = (last, closing);
        for (&set, &exit) in self.sets.iter().zip(self.links.iter().chain([&closing])) {
            victims = victims | set.seen_without([entry, exit].into_iter().collect());
            victims[entry] |= previous.seen[entry] & set.seen[entry];
            (previous, entry) = (set, exit);
        }
        Effect::removing(victims)
    }

    fn evidence(&self, board: &Board) -> SetChain {
        let ((first, last), closing) = (self.ends(), self.closing(board));
        let link = |(index, digit): (usize, Digit)| {
            let places = |at: usize| self.sets[at % self.sets.len()].places(board, digit);
            SetLink { digit, from: board.names(places(index)), to: board.names(places(index + 1)) }
        };
        let has_victims = |&digit: &Digit| first.seen[digit].meets(last.seen[digit]);
        SetChain {
            variety: if closing.is_some() { Variety::Loop } else { Variety::Open },
            sets: self.sets.iter().map(|set| set.evidence(board)).collect(),
            links: self.links.iter().copied().chain(closing).enumerate().map(link).collect(),
            digits: self.shared().iter().filter(|d| closing.is_none() && has_victims(d)).collect(),
        }
    }
}
