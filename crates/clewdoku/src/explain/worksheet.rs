//! Following a pencil method.

use clewdoku_core::Meter;
use clewdoku_logic::{Contradiction, Ending};

use super::KnownSolution;
use crate::{Explainer, Flaw, Geometry, Method, Notation, Obstacle, Position, Step, Tally};

/// What a pencil method made of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Worksheet {
    /// The steps. Those of [`Method::Paper`] have their [`Step::pencil`] work.
    pub steps: Vec<Step>,
    /// Whether they fill the grid.
    pub is_complete: bool,
    /// For [`Method::Paper`], how the position after them shows no solution, or several.
    pub obstacle: Option<Obstacle>,
    /// For [`Method::Paper`], its work.
    pub tally: Option<Tally>,
    /// For [`Method::Paper`], the work of the same routine when every cell is marked at the start.
    pub tally_if_all_marked: Option<Tally>,
}

impl Explainer {
    /// Follows a pencil method, which has its own techniques. [`Method::Paper`] finds out for itself
    /// that a puzzle has no solution or several; for the others that is an obstacle from the start.
    pub fn follow(
        &self,
        method: Method,
        notation: Notation,
        position: &Position,
    ) -> Result<Worksheet, Obstacle> {
        let mut meter = Meter::start(&self.budget);
        // The paper method may prove a puzzle invalid only from its start. From a player's position it
        // could blame the puzzle for the player's mistake.
        let is_untouched = || *position == Position::new(position.puzzle());
        match KnownSolution::without_mistakes(position, &self.solver()) {
            Ok(_) => {}
            Err(Obstacle::NoSolution(_) | Obstacle::Multiple(_))
                if method == Method::Paper && is_untouched() => {}
            Err(obstacle) => return Err(obstacle),
        }
        let sheet = clewdoku_logic::follow(method, position, notation, &mut meter)?;
        Ok(Worksheet {
            steps: sheet.steps,
            is_complete: sheet.ending == Ending::Solved,
            obstacle: match sheet.ending {
                Ending::Solved | Ending::Stuck => None,
                Ending::Multiple(one, other) => Some(Obstacle::Multiple(Box::new([one, other]))),
                Ending::NoSolution(seen) => {
                    Some(Obstacle::NoSolution(flaw(seen, position.puzzle().geometry())))
                }
            },
            tally: sheet.tally,
            tally_if_all_marked: sheet.tally_if_all_marked,
        })
    }
}

fn flaw(contradiction: Contradiction, geometry: &Geometry) -> Flaw {
    match contradiction {
        Contradiction::Breach(breach) => Flaw::Breach(breach),
        Contradiction::Clash(clash) => Flaw::Clashes(vec![clash]),
        Contradiction::NoDigit(cell) => Flaw::NoCandidate(cell),
        Contradiction::NoPlace(name, digit) => {
            let house = geometry.houses().iter().find(|house| house.name() == name);
            house.map_or(Flaw::DeadEnd, |house| Flaw::NoPlace(digit, house.clone()))
        }
    }
}
