//! The steps to show a player who is stuck, and how to point at one without giving it away.

use std::fmt::{self, Display, Formatter};

use clewdoku_core::{DigitSet, GaveUp, HouseName, Meter};

use crate::find::{BoardWidth, ChangeTracker};
use crate::reasoning::board::{Board, on_board};
use crate::reasoning::prune::prune;
use crate::reasoning::shortcut::{BeamSearch, Move};
use crate::wording::{all_of, houses};
use crate::{Level, Position, Reasoner, Role, Step, Symbols, Techniques};

/// How many positions the search for a quicker way to a digit may expand.
const ALLOWANCE: usize = 24;
/// Under cages and the like, the next digit may be hundreds of steps and many seconds away. It is
/// *near* if this many steps reach it, with none above this level.
const NEAR_STEPS: usize = 8;
const NEAR_LEVEL: Level = Level::Hard;

impl Reasoner {
    /// A short way to the next digit, which its last step places. It has no step to spare, and needs no
    /// harder technique than taking the easiest step each time would. If the techniques come to no
    /// digit, it has the steps that they do make.
    ///
    /// Under cages and the like, a way to a digit that is not near starts with the easiest step, needed
    /// or not. So [`Reasoner::first_step_of_hint`] does not have to find the rest.
    pub fn hint(&self, position: &Position, meter: &mut Meter) -> Result<Vec<Step>, GaveUp> {
        on_board!(position, |board| {
            if let Some(steps) = self.near_hint(position, &board, meter)? {
                return Ok(steps);
            }
            let mut steps = self.walk_to_a_digit(&board, &[], usize::MAX, meter)?;
            if steps.len() > 2 && places_a_digit(&steps) {
                let (rest, mut after) = (steps.split_off(1), position.clone());
                after.apply(&steps[0]);
                steps.extend(prune(&after, rest, meter)?);
            }
            Ok(steps)
        })
    }

    /// The first step of [`Reasoner::hint`].
    pub fn first_step_of_hint(
        &self,
        position: &Position,
        meter: &mut Meter,
    ) -> Result<Option<Step>, GaveUp> {
        on_board!(position, |board| Ok(match self.near_hint(position, &board, meter)? {
            Some(steps) => steps.into_iter().next(),
            None => self.easiest(&board, meter)?.map(|(_, step)| step),
        }))
    }

    /// The whole hint, unless the puzzle has cages or the like and the next digit is not near.
    fn near_hint<C: BoardWidth>(
        &self,
        position: &Position,
        start: &Board<C>,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Step>>, GaveUp> {
        let usual = match start.clues().is_empty() {
            true => self.walk_to_a_digit(start, &[], usize::MAX, meter)?,
            false => {
                let easier = self.within(Techniques::up_to(NEAR_LEVEL));
                let steps = easier.walk_to_a_digit(start, &[], NEAR_STEPS, meter)?;
                if !places_a_digit(&steps) {
                    return Ok(None);
                }
                steps
            }
        };
        self.shorten(position, start, usual, meter).map(Some)
    }

    fn shorten<C: BoardWidth>(
        &self,
        position: &Position,
        start: &Board<C>,
        usual: Vec<Step>,
        meter: &mut Meter,
    ) -> Result<Vec<Step>, GaveUp> {
        let hardest = usual.iter().map(Step::technique).max();
        let Some(hardest) = hardest.filter(|_| usual.len() > 2 && places_a_digit(&usual)) else {
            return Ok(usual);
        };
        let needed = prune(position, usual, meter)?;
        // Last resorts are too slow to search with, and so are most techniques for cages and the like.
        let ceiling = if start.clues().is_empty() { Level::Master } else { Level::Medium };
        if hardest.level() > ceiling {
            return Ok(needed);
        }
        let allowed = self.within(Techniques::as_easy_as(hardest));
        let most_open = start.open().len() - 1;
        let mut search = BeamSearch { reasoner: allowed, most_open, allowance: ALLOWANCE, meter };
        let moves = search.shorter_than(start, needed.len() - 1)?;
        if moves.is_empty() {
            return Ok(needed);
        }
        let other = allowed.walk_to_a_digit(start, &moves, usize::MAX, meter)?;
        let other = prune(position, other, meter)?;
        Ok(if places_a_digit(&other) && other.len() < needed.len() { other } else { needed })
    }

    /// Makes the moves, and then takes easiest steps, until one places a digit or there are `most`.
    fn walk_to_a_digit<C: BoardWidth>(
        &self,
        start: &Board<C>,
        moves: &[Move<C>],
        most: usize,
        meter: &mut Meter,
    ) -> Result<Vec<Step>, GaveUp> {
        let (mut board, mut moves, mut steps) = (start.clone(), moves.iter(), Vec::new());
        let mut tracker = ChangeTracker::new(start);
        while !places_a_digit(&steps) && steps.len() < most {
            let next = match moves.next() {
                Some(chosen) => chosen.step(&board, meter)?.map(|step| (chosen.effect, step)),
                None => match self.easiest_since(&board, &mut tracker, meter) {
                    // The steps so far are still of use.
                    Err(GaveUp::ProofTooLong) if !steps.is_empty() => None,
                    easiest => easiest?,
                },
            };
            let Some((effect, step)) = next else { break };
            board.apply(&effect);
            steps.push(step);
        }
        Ok(steps)
    }
}

fn places_a_digit(steps: &[Step]) -> bool {
    steps.last().is_some_and(|last| !last.placements().is_empty())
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
