//! The thirty rules in their order. The first that has a step supplies it, even if a later one has
//! a step with a lower rating.

use clewdoku_core::Meter;

use crate::board::Board;
use crate::chains::{Chains, Mode, Search};
use crate::patterns::sets::{self, Family};
use crate::patterns::{aligned, bug, intersections, loops, singles, wings};
use crate::{Error, Rating, Rule, Spread, Step, unique};

enum RuleSearch {
    /// A search for patterns, and the easiest rule that it can name.
    Pattern(Rule, fn(&Board) -> Option<Step>),
    /// Naked sets, hidden sets or fish of one size.
    Sets(Rule, Family, usize),
    Chains(Search),
}

const RULE_ORDER: [RuleSearch; 30] = [
    RuleSearch::Pattern(Rule::FullHouse, singles::hidden),
    RuleSearch::Pattern(Rule::DirectPointing, intersections::direct),
    RuleSearch::Pattern(Rule::DirectHiddenPair, |board| {
        sets::direct(board, Rule::DirectHiddenPair, 2)
    }),
    RuleSearch::Pattern(Rule::NakedSingle, singles::naked),
    RuleSearch::Pattern(Rule::DirectHiddenTriplet, |board| {
        sets::direct(board, Rule::DirectHiddenTriplet, 3)
    }),
    RuleSearch::Pattern(Rule::Pointing, intersections::first),
    RuleSearch::Sets(Rule::NakedPair, Family::Naked, 2),
    RuleSearch::Sets(Rule::XWing, Family::Fish, 2),
    RuleSearch::Sets(Rule::HiddenPair, Family::Hidden, 2),
    RuleSearch::Sets(Rule::NakedTriplet, Family::Naked, 3),
    RuleSearch::Sets(Rule::Swordfish, Family::Fish, 3),
    RuleSearch::Sets(Rule::HiddenTriplet, Family::Hidden, 3),
    RuleSearch::Pattern(Rule::XyWing, wings::xy),
    RuleSearch::Pattern(Rule::XyzWing, wings::xyz),
    RuleSearch::Pattern(Rule::UniqueRectangle, loops::best),
    RuleSearch::Sets(Rule::NakedQuad, Family::Naked, 4),
    RuleSearch::Sets(Rule::Jellyfish, Family::Fish, 4),
    RuleSearch::Sets(Rule::HiddenQuad, Family::Hidden, 4),
    RuleSearch::Pattern(Rule::Bug, bug::first),
    RuleSearch::Pattern(Rule::AlignedPair, aligned::pair),
    RuleSearch::Chains(Search::Single),
    RuleSearch::Pattern(Rule::AlignedTriplet, aligned::triplet),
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
            RuleSearch::Pattern(rule, _) | RuleSearch::Sets(rule, ..) => rule.base(),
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
    proven_unique: bool,
}

impl<'a> StepFinder<'a> {
    pub(crate) fn new(meter: &'a mut Meter, spread: Spread) -> StepFinder<'a> {
        StepFinder { chains: Chains::new(meter, spread), proven_unique: false }
    }

    pub(crate) fn next_step(&mut self, board: &Board, ceiling: Rating) -> Result<Next, Error> {
        self.chains.meter().spend()?;
        for entry in &RULE_ORDER {
            if entry.floor() > ceiling {
                return Ok(Next::AtLeast(entry.floor()));
            }
            if let Some(step) = self.try_rule(entry, board)? {
                return Ok(Next::Step(step));
            }
        }
        Ok(Next::Stuck)
    }

    fn try_rule(&mut self, entry: &RuleSearch, board: &Board) -> Result<Option<Step>, Error> {
        Ok(match *entry {
            RuleSearch::Pattern(_, find) => find(board),
            RuleSearch::Sets(rule, family, size) => sets::first(board, rule, family, size),
            RuleSearch::Chains(search) => {
                if search.is_nested() && !self.proven_unique {
                    unique::prove(board, self.chains.meter())?;
                    self.proven_unique = true;
                }
                self.chains.best(board, search)?
            }
        })
    }
}
