//! The thirty rules in their order. The first that has a step supplies it, even if a later one has
//! a step with a lower rating.

use std::cell::LazyCell;

use clewdoku_core::Meter;

use crate::board::Board;
use crate::chains::{Chains, Mode, Search};
use crate::changes::{Changes, Snapshot};
use crate::patterns::sets::{self, Family};
use crate::patterns::{aligned, bug, intersections, loops, singles, wings};
use crate::{Error, Rating, Rule, Spread, Step, unique};

enum RuleSearch {
    /// A search for patterns, and the easiest rule that it can name.
    Pattern(Rule, fn(&Board) -> Option<Step>),
    /// The same, for a search that is worth confining to what has changed.
    Local(Rule, fn(&Board, Changes) -> Option<Step>),
    /// Naked sets, hidden sets or fish of one size.
    Sets(Rule, Family, usize),
    Chains(Search),
}

const RULE_ORDER: [RuleSearch; 30] = [
    RuleSearch::Pattern(Rule::FullHouse, singles::hidden),
    RuleSearch::Pattern(Rule::DirectPointing, intersections::direct),
    RuleSearch::Local(Rule::DirectHiddenPair, |board, changes| {
        sets::direct(board, changes, Rule::DirectHiddenPair, 2)
    }),
    RuleSearch::Pattern(Rule::NakedSingle, singles::naked),
    RuleSearch::Local(Rule::DirectHiddenTriplet, |board, changes| {
        sets::direct(board, changes, Rule::DirectHiddenTriplet, 3)
    }),
    RuleSearch::Pattern(Rule::Pointing, intersections::first),
    RuleSearch::Sets(Rule::NakedPair, Family::Naked, 2),
    RuleSearch::Sets(Rule::XWing, Family::Fish, 2),
    RuleSearch::Sets(Rule::HiddenPair, Family::Hidden, 2),
    RuleSearch::Sets(Rule::NakedTriplet, Family::Naked, 3),
    RuleSearch::Sets(Rule::Swordfish, Family::Fish, 3),
    RuleSearch::Sets(Rule::HiddenTriplet, Family::Hidden, 3),
    RuleSearch::Local(Rule::XyWing, wings::xy),
    RuleSearch::Local(Rule::XyzWing, wings::xyz),
    RuleSearch::Pattern(Rule::UniqueRectangle, loops::best),
    RuleSearch::Sets(Rule::NakedQuad, Family::Naked, 4),
    RuleSearch::Sets(Rule::Jellyfish, Family::Fish, 4),
    RuleSearch::Sets(Rule::HiddenQuad, Family::Hidden, 4),
    RuleSearch::Pattern(Rule::Bug, bug::first),
    RuleSearch::Local(Rule::AlignedPair, aligned::pair),
    RuleSearch::Chains(Search::Single),
    RuleSearch::Local(Rule::AlignedTriplet, aligned::triplet),
    RuleSearch::Chains(Search::Branching(Mode::Nishio)),
    RuleSearch::Chains(Search::Branching(Mode::Multiple)),
    RuleSearch::Chains(Search::Branching(Mode::Dynamic)),
    RuleSearch::Chains(Search::Branching(Mode::DynamicPlus)),
    RuleSearch::Chains(Search::Branching(Mode::NestedSingle)),
    RuleSearch::Chains(Search::Branching(Mode::NestedMultiple)),
    RuleSearch::Chains(Search::Branching(Mode::NestedDynamic)),
    RuleSearch::Chains(Search::Branching(Mode::NestedTwice)),
];

impl RuleSearch {
    /// No step from this search or a later one is rated lower.
    fn floor(&self) -> Rating {
        match self {
            RuleSearch::Pattern(rule, _)
            | RuleSearch::Local(rule, _)
            | RuleSearch::Sets(rule, ..) => rule.base(),
            RuleSearch::Chains(Search::Single) => Rule::XCycle.base(),
            RuleSearch::Chains(Search::Branching(mode)) => mode.rule().base(),
        }
    }
}

pub(crate) enum Next {
    Step(Step),
    /// The next step, if there is one, is above the ceiling.
    AtLeast(Rating),
    Stuck,
}

/// Finds the steps of one puzzle.
pub(crate) struct StepFinder<'a> {
    chains: Chains<'a>,
    /// For each rule, the last board on which it had no step.
    exhausted: [Snapshot; RULE_ORDER.len()],
    proven_unique: bool,
}

impl<'a> StepFinder<'a> {
    pub(crate) fn new(meter: &'a mut Meter, spread: Spread) -> StepFinder<'a> {
        StepFinder {
            chains: Chains::new(meter, spread),
            exhausted: Default::default(),
            proven_unique: false,
        }
    }

    pub(crate) fn next_step(&mut self, board: &Board, ceiling: Rating) -> Result<Next, Error> {
        self.chains.meter().spend()?;
        let snapshot = LazyCell::new(|| Snapshot::of(board));
        for (index, entry) in RULE_ORDER.iter().enumerate() {
            if entry.floor() > ceiling {
                return Ok(Next::AtLeast(entry.floor()));
            }
            let changes = || snapshot.changes_since(&self.exhausted[index]);
            let step = match *entry {
                RuleSearch::Pattern(_, find) => find(board),
                RuleSearch::Local(_, find) => find(board, changes()),
                RuleSearch::Sets(rule, family, size) => {
                    sets::first(board, changes(), rule, family, size)
                }
                RuleSearch::Chains(search) => self.best_chain(board, search, changes())?,
            };
            match step {
                Some(step) => return Ok(Next::Step(step)),
                None => self.exhausted[index] = *snapshot,
            }
        }
        Ok(Next::Stuck)
    }

    fn best_chain(
        &mut self,
        board: &Board,
        search: Search,
        changes: Changes,
    ) -> Result<Option<Step>, Error> {
        if search.is_nested() && !self.proven_unique {
            unique::prove(board, self.chains.meter())?;
            self.proven_unique = true;
        }
        Ok(self.chains.best(board, search, changes)?)
    }
}

#[cfg(test)]
mod tests {
    use clewdoku_core::Budget;

    use super::*;

    /// A new finder knows of no earlier board, and so looks everywhere.
    #[test]
    fn looking_only_at_changes_finds_the_same_steps() {
        let meter = || Meter::start(&Budget::default());
        let next = |finder: &mut StepFinder, board: &Board| match finder
            .next_step(board, Rating::UNSOLVED)
        {
            Ok(Next::Step(step)) => step,
            _ => panic!("no step"),
        };
        for line in include_str!("../tests/data/ratings.txt").lines() {
            let values =
                Vec::from_iter(line.bytes().take(81).map(|byte| byte.saturating_sub(b'0')));
            let (mut board, mut spent) = (Board::new(&values).unwrap(), meter());
            let mut finder = StepFinder::new(&mut spent, Spread::OneThread);
            while !board.is_full() {
                let step = next(&mut finder, &board);
                assert_eq!(
                    step,
                    next(&mut StepFinder::new(&mut meter(), Spread::OneThread), &board),
                    "{line}"
                );
                step.apply(&mut board);
            }
        }
    }
}
