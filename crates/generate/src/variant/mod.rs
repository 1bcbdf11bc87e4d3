//! Puzzles that get rules of their own: a new jigsaw, cages, lines, dots or clues outside the grid.
//!
//! Each draft starts from a new solution, and the first that meets the wish is taken. `killer` and
//! `needed` are the two ways to draft.

mod cages;
mod family;
mod flaws;
mod killer;
mod layout;
mod needed;
mod places;
pub(crate) mod regions;

use clewdoku_core::{Constraint, GaveUp, Geometry, Grid, Puzzle};

pub use self::family::RuleFamily;
use self::flaws::{Flaw, Flaws};
pub(crate) use self::layout::{Images, Layout, RuleOrbit};
pub(crate) use self::places::Turns;
use crate::Shortfall;
use crate::distance::Distance;
use crate::fill::{any_grid, grid_soon};
use crate::givens::puzzle_of;
use crate::oracle::Oracle;
use crate::plan::Plan;
use crate::random::Random;
use crate::search::PuzzleSearch;

/// A wish for a plain jigsaw that this many maps do not meet is pursued on the next map alone.
const MAPS: usize = 50;

/// A puzzle, or why a draft came to none.
type Attempt = Result<Puzzle, Flaw>;

pub(crate) struct VariantSearch<'a> {
    pub(crate) plan: &'a Plan,
    pub(crate) random: Random,
    pub(crate) oracle: Oracle,
}

impl VariantSearch<'_> {
    pub(crate) fn run(mut self) -> Result<Puzzle, Shortfall> {
        let (plan, mut flaws) = (self.plan, Flaws::default());
        loop {
            let (fixed, solution) = self.fill()?.ok_or(Shortfall::Exhausted)?;
            let failures = flaws.total();
            if plan.wish.with.is_empty() && (failures == MAPS || plan.padded.is_some()) {
                let VariantSearch { random, oracle, .. } = self;
                let search = PuzzleSearch { plan: &plan.on(&fixed), random, oracle };
                return Ok(puzzle_of(&fixed, search.run(None)?.ok_or(Shortfall::Exhausted)?));
            }
            let draft = match plan.wish.is_for_killers() {
                true => self.killer(&fixed, &solution, failures)?,
                false => self.with_needed_rules(&fixed, solution)?,
            };
            let attempt = match draft {
                Ok(draft) => self.finish(&draft, &fixed)?,
                failed => failed,
            };
            match attempt {
                Ok(puzzle) => return Ok(puzzle),
                Err(flaw) => flaws.add(flaw, fixed.shape())?,
            }
        }
    }

    /// The wish's own rules, with new regions if it asks for them, and a grid that obeys them.
    fn fill(&mut self) -> Result<Option<(Geometry, Grid)>, GaveUp> {
        let (wish, shape) = (&self.plan.wish, self.plan.wish.geometry.shape());
        if !wish.random_regions {
            self.oracle.turn_to(&wish.geometry)?;
            let grid = any_grid(&wish.geometry, &mut self.random, &mut self.oracle)?;
            return Ok(grid.map(|grid| (wish.geometry.clone(), grid)));
        }
        // Many maps have no solution, which is slow to prove. Tamer ones have more.
        let mut trades = shape.cell_count();
        loop {
            self.oracle.charge((trades * shape.cell_count()) as u64)?;
            let Some(map) = regions::draw(shape, wish.symmetry, trades, &mut self.random) else {
                trades = shape.cell_count();
                continue;
            };
            let rules = wish.geometry.rules().clone().with_regions(map);
            let jigsaw = Geometry::new(rules).expect("the map has the grid's size");
            self.oracle.turn_to(&jigsaw)?;
            if let Some(grid) = grid_soon(&jigsaw, &mut self.random, &mut self.oracle)? {
                return Ok(Some((jigsaw, grid)));
            }
            trades = (trades * 2 / 3).max(2);
        }
    }

    /// The puzzle, if it meets the wish and has several solutions under the fixed rules alone.
    fn finish(&mut self, draft: &Puzzle, fixed: &Geometry) -> Result<Attempt, GaveUp> {
        let (plan, oracle) = (self.plan.on(draft.geometry()), &mut self.oracle);
        oracle.turn_to(draft.geometry())?;
        let givens = plan.dig_past_master(draft.givens().clone(), &mut self.random, oracle)?;
        let givens = plan.shorten(givens, &mut self.random, oracle)?;
        let distance = plan.distance(&givens, Distance::Zero, oracle)?;
        if distance != Distance::Zero {
            return Ok(Err(distance.into()));
        }
        oracle.turn_to(fixed)?;
        let needs_rules = plan.wish.with.is_empty() || !oracle.is_valid(&givens)?;
        Ok(if needs_rules { Ok(draft.with_givens(givens)) } else { Err(Flaw::NeedlessRules) })
    }

    /// The givens that are still needed, or those of the pattern. `None` if those are too few.
    fn dig_givens(&mut self, geometry: &Geometry, good: Grid) -> Result<Option<Grid>, GaveUp> {
        let plan = self.plan.on(geometry);
        if let Some(pattern) = plan.wish.pattern {
            let givens = pattern.applied_to(good);
            return Ok(self.is_good(geometry, &givens)?.then_some(givens));
        }
        self.oracle.turn_to(geometry)?;
        let dig = plan.dig(good, &[], &mut self.random);
        dig.finish(|trial| plan.is_good(trial, &mut self.oracle)).map(Some)
    }

    fn is_good(&mut self, geometry: &Geometry, givens: &Grid) -> Result<bool, GaveUp> {
        self.oracle.turn_to(geometry)?;
        self.plan.is_good(givens, &mut self.oracle)
    }
}

/// A geometry with more rules, which follow its own in order of kind and place.
fn extended(geometry: &Geometry, mut more: Vec<Constraint>) -> Geometry {
    let mut rules = geometry.rules().clone();
    more.sort_unstable();
    rules.constraints.extend(more);
    Geometry::new(rules).expect("rules are laid out for their grid")
}
