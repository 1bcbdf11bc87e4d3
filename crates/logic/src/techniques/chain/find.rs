//! Finds chains, the shortest first.

use clewdoku_core::DigitSet;

use super::graph::{Graph, Hop, Id, Mode, Reason};
use super::reach::Reachability;
use super::{Chain, Node, SetAndCell, StrongLink, Variety, Within};
use crate::find::{Flow, Shortlist, Sink, Wanted};
use crate::reasoning::board::{Board, CandidateSet, Cells, Effect};
use crate::techniques::als::BoardAls;

pub(crate) fn x_chain(board: &Board, sink: &mut Sink) -> Flow {
    match sink.digits_with_eliminations(board)? {
        DigitSet::EMPTY => Ok(()),
        digits => find(board, sink, Mode::OneDigit(digits), &[]),
    }
}

pub(crate) fn xy_chain(board: &Board, sink: &mut Sink) -> Flow {
    find(board, sink, Mode::TwoCandidateCells, &[])
}

/// Finds X-chains and XY-chains too, as they are chains of this kind.
pub(crate) fn aic(board: &Board, sink: &mut Sink) -> Flow {
    find(board, sink, Mode::Plain, &[])
}

/// Leaves to [`aic`] the ends that it joins as briefly.
pub(crate) fn grouped_aic(board: &Board, sink: &mut Sink) -> Flow {
    find(board, sink, Mode::Grouped, &[])
}

/// Leaves to [`aic`] and [`grouped_aic`] the ends that they join as briefly.
pub(crate) fn als_aic(board: &Board, sink: &mut Sink) -> Flow {
    let sets = sink.memo.sets(board, sink.meter)?;
    find(board, sink, Mode::GroupedWithSets, sets)
}

fn find(board: &Board, sink: &mut Sink, mode: Mode, sets: &[BoardAls]) -> Flow {
    let graph = Graph::new(board, mode, sets);
    // Two such cells are a naked pair.
    let shortest = if mode == Mode::TwoCandidateCells { 3 } else { 2 };
    let reach = Reachability::new(&graph, shortest);
    let mut search = ChainSearch { board, mode, wanted: sink.wanted, sets, graph: &graph, reach };
    let mut shortlist = Shortlist::new(sink.wanted);
    while search.reach.lengthen(sink.meter)? {
        search.reach.each_pair(|first, last| {
            if search.is_promising(first, last) {
                search.consider(first, last, &mut shortlist);
            }
        });
        shortlist.report(sink, |&(first, last)| search.evidence(first, last))?;
    }
    Ok(())
}

struct ChainSearch<'a> {
    board: &'a Board<'a>,
    mode: Mode,
    wanted: Wanted,
    sets: &'a [BoardAls],
    graph: &'a Graph,
    reach: Reachability<'a>,
}

impl ChainSearch<'_> {
    /// A loop has victims at some weak link, where it is found, unless they are all a set's. Even
    /// those are the conclusions of a longer chain, which starts and ends in the set.
    #[inline]
    fn is_promising(&self, first: Id, last: Id) -> bool {
        self.graph.may_have_victims(first, last)
            || first == last
            || self.mode == Mode::GroupedWithSets && self.wants_loop(first, last)
    }

    #[inline]
    fn wants_loop(&self, first: Id, last: Id) -> bool {
        self.wanted != Wanted::AllConclusions && self.graph.are_weakly_linked(first, last)
    }

    fn consider(&self, first: Id, last: Id, shortlist: &mut Shortlist<(Id, Id)>) {
        let node = &self.graph[first];
        let effect = match node.lone.single() {
            Some(cell) if first == last => Effect::placing(cell, node.digit),
            _ if self.wants_loop(first, last) => {
                Effect::removing(self.victims_of_loop(first, last))
            }
            _ => Effect::removing(self.graph.victims(self.board, first, last)),
        };
        if shortlist.wants(&effect)
            && let Some(size) = self.size(first, last)
        {
            shortlist.offer(effect, size, (first, last));
        }
    }

    fn victims_of_loop(&self, first: Id, last: Id) -> CandidateSet {
        let (mut all, mut previous) = (CandidateSet::EMPTY, last);
        for Hop { from, to, reason } in self.reach.path(first, last) {
            all = all | self.graph.victims(self.board, previous, from);
            let linking = DigitSet::from_iter([from, to].map(|id| self.graph[id].digit));
            let (index, unsure) = match reason {
                Reason::Cell | Reason::House(_) => (None, linking),
                Reason::Set(index) => (Some(index), linking),
                Reason::SetAndCell(index, cell) => {
                    (Some(index), linking | self.board.candidates(cell))
                }
            };
            if let Some(index) = index {
                all = all | self.sets[index as usize].seen_without(unsure);
            }
            previous = to;
        }
        all
    }

    /// The cells of the chain's groups and sets, or `None` if it belongs to a plainer technique.
    fn size(&self, first: Id, last: Id) -> Option<usize> {
        if !matches!(self.mode, Mode::Grouped | Mode::GroupedWithSets) {
            return Some(0);
        }
        let (mut in_groups, mut in_sets) = (0, 0);
        for hop in self.reach.path(first, last) {
            match hop.reason {
                Reason::Set(index) => in_sets += self.sets[index as usize].size,
                Reason::SetAndCell(index, _) => in_sets += self.sets[index as usize].size + 1,
                Reason::Cell | Reason::House(_) => {
                    let ends = [hop.from, hop.to].map(|id| &self.graph[id]);
                    let groups = ends.iter().filter(|node| node.lone.is_empty());
                    in_groups += groups.map(|node| node.cells.len()).sum::<usize>();
                }
            }
        }
        let own = if self.mode == Mode::Grouped { in_groups } else { in_sets };
        (own > 0).then_some(in_groups + in_sets)
    }

    fn evidence(&self, first: Id, last: Id) -> Chain {
        let ChainSearch { board, graph, .. } = self;
        let variety = if first == last {
            Variety::Contradiction
        } else if graph.are_weakly_linked(first, last) {
            Variety::Loop
        } else if graph[first].digit == graph[last].digit {
            Variety::SameDigit
        } else {
            Variety::DifferentDigits
        };
        let node = |id: Id| {
            let node = &graph[id];
            Node { digit: node.digit, cells: board.names(node.cells) }
        };
        let link = |Hop { from, to, reason }| StrongLink {
            from: node(from),
            to: node(to),
            within: match reason {
                Reason::Cell => Within::Cell,
                Reason::House(index) => Within::House(board.houses()[usize::from(index)].name),
                Reason::Set(index) => Within::Set(self.sets[index as usize].evidence(board)),
                Reason::SetAndCell(index, cell) => Within::SetAndCell(SetAndCell {
                    set: self.sets[index as usize].evidence(board),
                    cell: board.name(cell),
                    candidates: board.candidates(cell),
                }),
            },
        };
        let links = self.reach.path(first, last).map(link).collect();
        let chain = Chain { variety, links, medusa: false };
        let medusa = chain.is_medusa(|pair| {
            let cells = pair.map(|one| board.shape().cell(one.cell.row, one.cell.column));
            let (both, places) = (cells.into_iter().collect(), board.places(pair[0].digit));
            match cells[0] == cells[1] {
                true => board.candidates(cells[0]).len() == 2,
                false => board.houses_around(both).any(|house| house.cells & places == both),
            }
        });
        Chain { medusa, ..chain }
    }
}
