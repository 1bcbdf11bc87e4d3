//! The step to show a player who is stuck, and how to point at it without giving it away.

use std::fmt::{self, Display, Formatter};

use clewdoku_core::{DigitSet, GaveUp, HouseName, Meter};

use crate::find::BoardWidth;
use crate::reasoning::board::{Board, on_board};
use crate::reasoning::shortcut::BeamSearch;
use crate::wording::{all_of, houses};
use crate::{Level, Position, Reasoner, Role, Step, Symbols, Techniques};

/// The most easiest steps that are followed in the hope of a digit.
const MOST_AHEAD: usize = 12;
/// How many positions the search for a quicker way to that digit may expand.
const ALLOWANCE: usize = 8;

impl Reasoner {
    /// The first step of a short way to the next digit. That way needs no harder technique than
    /// taking the easiest step each time would.
    pub fn hint(&self, position: &Position, meter: &mut Meter) -> Result<Option<Step>, GaveUp> {
        on_board!(position, |board| self.hint_from(&board, meter))
    }

    fn hint_from<C: BoardWidth>(
        &self,
        start: &Board<C>,
        meter: &mut Meter,
    ) -> Result<Option<Step>, GaveUp> {
        let Some((effect, easiest)) = self.easiest(start, meter)? else { return Ok(None) };
        // Under cages and the like, a digit is seldom near, and looking ahead is slow.
        let is_final = easiest.technique().level() == Level::Extreme
            || easiest.technique().level() > Level::Medium && !start.clues().is_empty();
        if !easiest.placements().is_empty() || is_final {
            return Ok(Some(easiest));
        }
        // Last resorts are too slow to look ahead with, and too hard to prefer.
        let ceiling = if start.clues().is_empty() { Level::Master } else { Level::Medium };
        let ahead = self.within(Techniques::up_to(ceiling));
        let (mut board, mut hardest, mut taken) = (start.clone(), easiest.technique(), 1);
        board.apply(&effect);
        while taken <= MOST_AHEAD {
            self.take_singles(&mut board, meter)?;
            if board.open() != start.open() {
                let mut search = BeamSearch {
                    reasoner: self.within(Techniques::as_easy_as(hardest)),
                    most_open: start.open().len() - 1,
                    allowance: ALLOWANCE,
                    meter,
                };
                let Some(first) = search.shorter_than(start, taken)?.first().copied() else {
                    break;
                };
                return Ok(first.step(start, meter)?.or(Some(easiest)));
            }
            let Some((effect, step)) = ahead.easiest(&board, meter)? else { break };
            board.apply(&effect);
            (hardest, taken) = (hardest.max(step.technique()), taken + 1);
        }
        Ok(Some(easiest))
    }
}

/// Where to look for a step. It prints as a sentence that names neither technique nor conclusion.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Nudge {
    /// The houses in which the pattern lies, or starts.
    pub houses: Vec<HouseName>,
    /// Its digits, if they are few and would not give it away.
    pub digits: DigitSet,
    symbols: Symbols,
}

impl Nudge {
    const MOST_HOUSES: usize = 4;

    pub(crate) fn new(step: &Step, position: &Position, symbols: &Symbols) -> Nudge {
        let (highlights, geometry) = (step.highlights(), position.puzzle().geometry());
        let main = highlights.houses.iter().filter(|(_, role)| *role == Role::Main);
        let mut houses: Vec<_> = main.map(|&(house, _)| house).collect();
        if houses.is_empty() {
            let boxes = geometry.houses().iter().skip(2 * geometry.shape().size());
            let box_of = |&(at, _): &(_, Role)| {
                let holds = |cell: &_| geometry.shape().coordinates(*cell) == at;
                boxes.clone().find(|house| house.cells().iter().any(holds))
            };
            houses.extend(highlights.cells.iter().filter_map(box_of).map(|house| house.name()));
        }
        let first = houses.first().copied();
        houses.sort();
        houses.dedup();
        if houses.len() > Nudge::MOST_HOUSES {
            houses = Vec::from_iter(first);
        }
        let digits: DigitSet = highlights.candidates.iter().map(|(one, _)| one.digit).collect();
        let is_telling = step.technique().level() == Level::Easy || digits.len() > 1;
        Nudge {
            houses,
            digits: if is_telling { DigitSet::EMPTY } else { digits },
            symbols: symbols.clone(),
        }
    }
}

impl Display for Nudge {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let digits = all_of(self.digits.iter().map(|digit| self.symbols.of(digit)));
        match (self.digits.is_empty(), self.houses.is_empty()) {
            (true, true) => write!(f, "Look at the whole grid."),
            (true, false) => write!(f, "Look at {}.", houses(&self.houses)),
            (false, true) => write!(f, "Look at where {digits} can go."),
            (false, false) => {
                write!(f, "Look at where {digits} can go in {}.", houses(&self.houses))
            }
        }
    }
}
