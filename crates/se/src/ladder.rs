//! The thirty rules in their order. The first that has a step supplies it, even if a later one has
//! a step with a lower rating.

use clewdoku_core::Meter;

use crate::board::Board;
use crate::chains::{Chains, Mode, Search};
use crate::patterns::sets::{self, Family};
use crate::patterns::{aligned, bug, intersections, loops, singles, wings};
use crate::{Error, Rating, Rule, Spread, Step, proper};

enum Rung {
    /// A search for patterns, and the easiest rule that it can name.
    Pattern(Rule, fn(&Board) -> Option<Step>),
    /// Naked sets, hidden sets or fish of one size.
    Sets(Rule, Family, usize),
    Chains(Search),
}

const RUNGS: [Rung; 30] = [
    Rung::Pattern(Rule::FullHouse, singles::hidden),
    Rung::Pattern(Rule::DirectPointing, intersections::direct),
    Rung::Pattern(Rule::DirectHiddenPair, |board| sets::direct(board, Rule::DirectHiddenPair, 2)),
    Rung::Pattern(Rule::NakedSingle, singles::naked),
    Rung::Pattern(Rule::DirectHiddenTriplet, |board| {
        sets::direct(board, Rule::DirectHiddenTriplet, 3)
    }),
    Rung::Pattern(Rule::Pointing, intersections::first),
    Rung::Sets(Rule::NakedPair, Family::Naked, 2),
    Rung::Sets(Rule::XWing, Family::Fish, 2),
    Rung::Sets(Rule::HiddenPair, Family::Hidden, 2),
    Rung::Sets(Rule::NakedTriplet, Family::Naked, 3),
    Rung::Sets(Rule::Swordfish, Family::Fish, 3),
    Rung::Sets(Rule::HiddenTriplet, Family::Hidden, 3),
    Rung::Pattern(Rule::XyWing, wings::xy),
    Rung::Pattern(Rule::XyzWing, wings::xyz),
    Rung::Pattern(Rule::UniqueRectangle, loops::best),
    Rung::Sets(Rule::NakedQuad, Family::Naked, 4),
    Rung::Sets(Rule::Jellyfish, Family::Fish, 4),
    Rung::Sets(Rule::HiddenQuad, Family::Hidden, 4),
    Rung::Pattern(Rule::Bug, bug::first),
    Rung::Pattern(Rule::AlignedPair, aligned::pair),
    Rung::Chains(Search::Single),
    Rung::Pattern(Rule::AlignedTriplet, aligned::triplet),
    Rung::Chains(Search::Branching(Mode::Nishio)),
    Rung::Chains(Search::Branching(Mode::Multiple)),
    Rung::Chains(Search::Branching(Mode::Dynamic)),
    Rung::Chains(Search::Branching(Mode::DynamicPlus)),
    Rung::Chains(Search::Branching(Mode::NestedSingle)),
    Rung::Chains(Search::Branching(Mode::NestedMultiple)),
    Rung::Chains(Search::Branching(Mode::NestedDynamic)),
    Rung::Chains(Search::Branching(Mode::NestedTwice)),
];

impl Rung {
    /// No step from this rung or a later one is rated lower.
    fn floor(&self) -> Rating {
        match self {
            Rung::Pattern(rule, _) | Rung::Sets(rule, ..) => rule.base(),
            Rung::Chains(Search::Single) => Rule::XCycle.base(),
            Rung::Chains(Search::Branching(mode)) => mode.rule().base(),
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
pub(crate) struct Ladder<'a> {
    chains: Chains<'a>,
    proven_unique: bool,
}

impl<'a> Ladder<'a> {
    pub(crate) fn new(meter: &'a mut Meter, spread: Spread) -> Ladder<'a> {
        Ladder { chains: Chains::new(meter, spread), proven_unique: false }
    }

    pub(crate) fn climb(&mut self, board: &Board, ceiling: Rating) -> Result<Next, Error> {
        self.chains.meter().spend()?;
        for rung in &RUNGS {
            if rung.floor() > ceiling {
                return Ok(Next::AtLeast(rung.floor()));
            }
            if let Some(step) = self.consult(rung, board)? {
                return Ok(Next::Step(step));
            }
        }
        Ok(Next::Stuck)
    }

    fn consult(&mut self, rung: &Rung, board: &Board) -> Result<Option<Step>, Error> {
        Ok(match *rung {
            Rung::Pattern(_, find) => find(board),
            Rung::Sets(rule, family, size) => sets::first(board, rule, family, size),
            Rung::Chains(search) => {
                if search.is_nested() && !self.proven_unique {
                    proper::prove(board, self.chains.meter())?;
                    self.proven_unique = true;
                }
                self.chains.best(board, search)?
            }
        })
    }
}
