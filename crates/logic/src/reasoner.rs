//! Finding steps, and following them to the end.

use clewdoku_core::{GaveUp, Geometry, Meter};

use crate::board::{Board, Effect, on_board};
use crate::find::{Appetite, Halt, Width};
use crate::{Position, Step, Techniques};

/// What the caller knows of the number of solutions. Logic cannot find that out for itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uniqueness {
    /// The givens alone, with no candidates struck out, leave exactly one solution, and the
    /// position agrees with it.
    Proven,
    /// Anything else.
    Unknown,
}

/// Steps in order, each made in the position that those before it leave.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Path {
    /// The steps.
    pub steps: Vec<Step>,
    /// Whether they fill the grid. If not, no allowed technique has a step after the last.
    pub is_complete: bool,
}

/// The techniques that may be used on one puzzle.
#[derive(Clone, Copy, Debug)]
pub struct Reasoner {
    pub(crate) techniques: Techniques,
}

impl Reasoner {
    /// Keeps those of the wanted techniques that are sound for the puzzle.
    pub fn new(wanted: Techniques, geometry: &Geometry, uniqueness: Uniqueness) -> Reasoner {
        // A variant's rule can tell apart the two ways to fill a deadly pattern.
        let is_unique = uniqueness == Uniqueness::Proven && geometry.rules().variants.is_empty();
        let sound = wanted.iter().filter(|technique| is_unique || !technique.needs_uniqueness());
        Reasoner { techniques: sound.collect() }
    }

    /// Each conclusion that is available now, with its simplest evidence. A step is left out if
    /// simpler ones have all its conclusions between them.
    pub fn steps(&self, position: &Position, meter: &mut Meter) -> Result<Vec<Step>, GaveUp> {
        on_board!(position, |board| {
            let (mut steps, mut known) = (Vec::new(), Effect::NONE);
            for technique in self.techniques.iter() {
                board.find(technique, Appetite::AllSteps, meter, |effect, evidence| {
                    if !effect.is_within(&known) {
                        known.add(effect);
                        steps.push(Step::new(&board, technique, effect, evidence()));
                    }
                    Ok(())
                })?;
            }
            Ok(steps)
        })
    }

    /// Takes the easiest step, again and again.
    pub fn path(&self, position: &Position, meter: &mut Meter) -> Result<Path, GaveUp> {
        on_board!(position, |board| self.path_from(board, meter))
    }

    fn path_from<C: Width>(&self, mut board: Board<C>, meter: &mut Meter) -> Result<Path, GaveUp> {
        let mut steps = Vec::with_capacity(board.open().len());
        while !board.open().is_empty()
            && let Some((effect, step)) = self.easiest(&board, meter)?
        {
            board.apply(&effect);
            steps.push(step);
        }
        Ok(Path { steps, is_complete: board.open().is_empty() })
    }

    /// The simplest step of the easiest technique that has one.
    pub(crate) fn easiest<C: Width>(
        &self,
        board: &Board<C>,
        meter: &mut Meter,
    ) -> Result<Option<(Effect<C>, Step)>, GaveUp> {
        let mut found = None;
        for technique in self.techniques.iter() {
            board.find(technique, Appetite::Simplest, meter, |effect, evidence| {
                found = Some((*effect, Step::new(board, technique, effect, evidence())));
                Err(Halt::Enough)
            })?;
            if found.is_some() {
                break;
            }
        }
        Ok(found)
    }
}
