//! Choosing among the steps of a chain search. Steps are offered in the order of their discovery,
//! which settles ties.

use super::literal::Literal;
use crate::bits::Set9;
use crate::board::Board;
use crate::layout::{Candidate, CandidateSet, Group};
use crate::{Rule, Step};

/// The tenths that a chain's complexity adds to its rating: one for each of 4, 6, 8, 12, 16, 24, …
/// that is below the complexity less two.
pub(super) fn bonus(complexity: u32) -> usize {
    let terms = (0..).flat_map(|doublings| [4_u64 << doublings, 6 << doublings]);
    terms.take_while(|term| term + 2 < complexity.into()).count()
}

/// What a chain step proves.
#[derive(Clone, Copy)]
pub(super) enum Verdict {
    Literal(Literal),
    Cycle(CandidateSet),
}

impl Verdict {
    pub(super) fn step(&self, rule: Rule, complexity: u32) -> Option<Step> {
        let step = match *self {
            Verdict::Literal(literal) if literal.is_positive() => {
                Step::place(rule, literal.candidate())
            }
            Verdict::Literal(literal) => Step::remove(rule, [literal.candidate()].into_iter())?,
            Verdict::Cycle(removals) => Step::remove(rule, removals.iter())?,
        };
        Some(step.harder_by(bonus(complexity)))
    }

    /// Lists what it removes. For a positive literal, that is the rest of the cell.
    pub(super) fn removals(&self, board: &Board, list: &mut Vec<Candidate>) {
        match *self {
            Verdict::Literal(literal) if literal.is_positive() => {
                let (group, rest) = rest_of_cell(board, literal.candidate());
                list.extend(group.members(rest));
            }
            Verdict::Literal(literal) => list.push(literal.candidate()),
            Verdict::Cycle(removals) => list.extend(removals.iter()),
        }
    }
}

fn rest_of_cell(board: &Board, candidate: Candidate) -> (Group, Set9) {
    let at = candidate.in_groups()[0];
    (at.group, board[at.group] - at.bit)
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Keep {
    #[default]
    Best,
    /// The best step for each set of removals.
    BestOfEach,
}

pub(super) struct Entry<Cost, Proof> {
    pub(super) cost: Cost,
    pub(super) verdict: Verdict,
    pub(super) proof: Proof,
    discovery: u32,
}

/// The cheapest steps offered so far. Steps compete if they have the same *slot*.
pub(super) struct Ranking<Cost, Proof> {
    keep: Keep,
    entries: Vec<Entry<Cost, Proof>>,
    offers: u32,
    /// The entry in each slot. The first slots are those of the literals.
    slots: Vec<Option<u16>>,
    /// The removals of the later slots, which no literal has.
    irregular: Vec<CandidateSet>,
}

impl<Cost, Proof> Default for Ranking<Cost, Proof> {
    fn default() -> Self {
        Ranking { keep: Keep::Best, entries: vec![], offers: 0, slots: vec![], irregular: vec![] }
    }
}

impl<Cost: Copy + Ord, Proof> Ranking<Cost, Proof> {
    pub(super) fn reset(&mut self, keep: Keep) {
        (self.keep, self.offers) = (keep, 0);
        self.entries.clear();
        self.irregular.clear();
        self.slots.clear();
        self.slots.resize(if keep == Keep::Best { 1 } else { Literal::COUNT }, None);
    }

    /// The cost that every further step has to beat, if there is one.
    pub(super) fn bound(&self) -> Option<Cost> {
        self.entries.first().filter(|_| self.keep == Keep::Best).map(|best| best.cost)
    }

    #[inline]
    pub(super) fn slot(&mut self, board: &Board, verdict: &Verdict) -> usize {
        match (self.keep, verdict) {
            (Keep::Best, _) => 0,
            (Keep::BestOfEach, &Verdict::Literal(literal)) => literal_slot(board, literal),
            (Keep::BestOfEach, Verdict::Cycle(removals)) => self.cycle_slot(board, removals),
        }
    }

    fn cycle_slot(&mut self, board: &Board, removals: &CandidateSet) -> usize {
        if let Some(literal) = literal_that_removes(board, removals) {
            return literal_slot(board, literal);
        }
        let known = self.irregular.iter().position(|known| known == removals);
        known.map(|index| Literal::COUNT + index).unwrap_or_else(|| {
            self.irregular.push(*removals);
            self.slots.push(None);
            self.slots.len() - 1
        })
    }

    #[inline]
    pub(super) fn would_take(&self, slot: usize, cost: Cost) -> bool {
        self.slots[slot].is_none_or(|entry| cost < self.entries[usize::from(entry)].cost)
    }

    pub(super) fn offer(&mut self, slot: usize, cost: Cost, verdict: Verdict, proof: Proof) {
        if !self.would_take(slot, cost) {
            return;
        }
        self.offers += 1;
        let entry = Entry { cost, verdict, proof, discovery: self.offers };
        match self.slots[slot] {
            Some(index) => self.entries[usize::from(index)] = entry,
            None => {
                self.slots[slot] = Some(self.entries.len() as u16);
                self.entries.push(entry);
            }
        }
    }

    pub(super) fn best(&self) -> Option<&Entry<Cost, Proof>> {
        self.entries.iter().min_by_key(|entry| (entry.cost, entry.discovery))
    }

    /// The steps kept, best first.
    pub(super) fn sorted(&self) -> Vec<&Entry<Cost, Proof>> {
        let mut sorted: Vec<_> = self.entries.iter().collect();
        sorted.sort_unstable_by_key(|entry| (entry.cost, entry.discovery));
        sorted
    }
}

/// To place one candidate of a bivalue cell is to remove the other.
#[inline]
fn literal_slot(board: &Board, literal: Literal) -> usize {
    let (cell, rest) = rest_of_cell(board, literal.candidate());
    if literal.is_positive() && rest.is_single() {
        Literal::negative(cell.member(rest.first())).index()
    } else {
        literal.index()
    }
}

fn literal_that_removes(board: &Board, removals: &CandidateSet) -> Option<Literal> {
    let first = removals.iter().next()?;
    if removals.iter().count() == 1 {
        return Some(Literal::negative(first));
    }
    let (cell, _) = rest_of_cell(board, first);
    let leaves_only =
        |&kept: &Candidate| cell.members(rest_of_cell(board, kept).1).eq(removals.iter());
    board.members(cell).find(leaves_only).map(Literal::positive)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bonus_rises_after_each_threshold() {
        let greatest = [6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194, 258, 386, 514, 770, 1026];
        for (tenths, complexity) in greatest.into_iter().enumerate() {
            assert_eq!((bonus(complexity), bonus(complexity + 1)), (tenths, tenths + 1));
        }
        assert_eq!((bonus(0), bonus(u32::MAX)), (0, 60));
    }
}
