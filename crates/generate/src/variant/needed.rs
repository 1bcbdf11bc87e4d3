//! Drafting a puzzle that needs each of its rules.
//!
//! It starts with many rules that its solution obeys. The givens are dug first, so that few are left,
//! and then the rules.

use clewdoku_core::{GaveUp, Geometry, Grid, Symmetry};
use clewdoku_logic::Level;

use super::family::Place;
use super::{Attempt, Flaw, Images, Layout, RuleFamily, RuleOrbit, VariantSearch, extended};
use crate::distance::Distance;
use crate::fill::any_grid;
use crate::givens::{clue_count, puzzle_of};

/// How often for each family rules are laid out again, while there are too many givens or a family
/// has none.
const ROUNDS: usize = 8;
/// The longest walk from a draft that is too easy.
const MOVES: usize = 20;

/// A solution, and the rules that have been laid out on it.
struct Draft {
    /// The wish's own rules, with the new regions if there are any.
    fixed: Geometry,
    solution: Grid,
    orbits: Vec<RuleOrbit>,
}

impl Draft {
    fn geometry(&self) -> Geometry {
        extended(&self.fixed, self.orbits.concat())
    }

    /// The cells or rules that a family has, as its quota counts them.
    fn amount(&self, family: RuleFamily) -> usize {
        let is_path = matches!(family.place(self.fixed.shape()), Place::Path(_));
        let own =
            self.orbits.iter().flatten().filter(|it| RuleFamily::of(it.kind()) == Some(family));
        own.map(|rule| if is_path { rule.cells().len() } else { 1 }).sum()
    }
}

impl VariantSearch<'_> {
    /// A puzzle that needs each of its givens and rules, unless it has lost a whole family.
    pub(super) fn with_needed_rules(
        &mut self,
        fixed: &Geometry,
        solution: Grid,
    ) -> Result<Attempt, GaveUp> {
        let mut draft = Draft { fixed: fixed.clone(), solution, orbits: Vec::new() };
        let (plan, families) = (self.plan, &self.plan.wish.with);
        if plan.wish.symmetry != Symmetry::None {
            self.lay_out_before_filling(&mut draft)?;
        }
        let (mut givens, mut has_lost_a_family) = (draft.solution.clone(), false);
        for _ in 0..(ROUNDS * families.len()).max(1) {
            let older = draft.orbits.len();
            self.lay_out(&mut draft, has_lost_a_family)?;
            if draft.orbits.is_empty() && !families.is_empty() {
                return Ok(Err(Flaw::NoRoom));
            }
            let Some(fewer) = self.dig_givens(&draft.geometry(), givens)? else {
                return Ok(Err(Flaw::Ambiguous));
            };
            givens = fewer;
            let spared = draft.orbits.len() - older;
            self.dig_rules(&mut draft, &givens, if has_lost_a_family { spared } else { 0 })?;
            has_lost_a_family = families.iter().any(|&family| draft.amount(family) == 0);
            if !has_lost_a_family && clue_count(&givens) <= *plan.clues.end() {
                break;
            }
        }
        if !has_lost_a_family && let Some(harder) = self.walk(&draft, &givens)? {
            givens = harder;
            self.dig_rules(&mut draft, &givens, 0)?;
            has_lost_a_family = families.iter().any(|&family| draft.amount(family) == 0);
        }
        Ok(match has_lost_a_family {
            true => Err(Flaw::NeedlessRules),
            false => Ok(puzzle_of(&draft.geometry(), givens)),
        })
    }

    /// Other givens under the same rules, if these are too easy and a short walk comes to some that
    /// meet the wish. A move gives two more clues and digs the others again, which costs far less than
    /// a new draft.
    fn walk(&mut self, draft: &Draft, givens: &Grid) -> Result<Option<Grid>, GaveUp> {
        let wish = &self.plan.wish;
        let is_demanding = wish.level > Some(Level::Easy) || wish.requires.is_some();
        let has_ceiling = self.plan.ceiling.is_some_and(|ceiling| ceiling < Level::Extreme);
        if !is_demanding || !has_ceiling || wish.with.is_empty() || wish.pattern.is_some() {
            return Ok(None);
        }
        let plan = self.plan.on(&draft.geometry());
        let (random, oracle) = (&mut self.random, &mut self.oracle);
        oracle.turn_to(&plan.wish.geometry)?;
        let mut distance = plan.distance(givens, Distance::Zero, oracle)?;
        if matches!(distance, Distance::Zero | Distance::Clues(_)) {
            return Ok(None);
        }
        let mut here = givens.clone();
        for _ in 0..MOVES {
            let (mut added, mut there) = (plan.orbits.blank(&here), here.clone());
            random.shuffle(&mut added);
            added.truncate(2);
            added.iter().for_each(|&orbit| plan.orbits.copy(&draft.solution, &mut there, orbit));
            there = plan.thin_out(there, &added, random, oracle)?;
            if there == here {
                continue;
            }
            match plan.distance(&there, distance, oracle)? {
                Distance::Zero => return Ok(Some(there)),
                next if next <= distance => (here, distance) = (there, next),
                _ => {}
            }
        }
        Ok(None)
    }

    /// Adds rules that the solution obeys, from each family in turn: up to their quotas, or just one
    /// orbit for each that has none.
    fn lay_out(&mut self, draft: &mut Draft, only_one: bool) -> Result<(), GaveUp> {
        let (wish, shape) = (&self.plan.wish, draft.fixed.shape());
        let mut layout = Layout::new(draft.geometry().rules(), wish.symmetry);
        let mut open = Vec::from_iter(wish.with.iter().copied());
        while !open.is_empty() {
            let family = open.remove(0);
            self.oracle.charge(shape.cell_count() as u64)?;
            if draft.amount(family) < if only_one { 1 } else { self.quota(family) }
                && let Some(orbit) =
                    layout.find(family, &draft.solution, Images::Obeyed, &mut self.random)
            {
                layout.take(&orbit);
                draft.orbits.push(orbit);
                open.push(family);
            }
        }
        Ok(())
    }

    /// Lays out symmetric lines and dots as long as some grid obeys them, and then draws such a grid.
    fn lay_out_before_filling(&mut self, draft: &mut Draft) -> Result<(), GaveUp> {
        let (wish, shape) = (&self.plan.wish, draft.fixed.shape());
        let mut layout = Layout::new(draft.fixed.rules(), wish.symmetry);
        let families = wish.with.iter().copied().filter(|family| !family.suits_any_digits());
        for family in families.clone().cycle().take(shape.size() * 2 * families.count()) {
            // Any nearer to the quota, it would take long to find out whether there is a grid.
            let share = if matches!(family.place(shape), Place::Path(_)) { 2 } else { 3 };
            if draft.amount(family) < self.quota(family) / share
                && let Some(orbit) =
                    layout.find(family, &draft.solution, Images::Copied, &mut self.random)
            {
                self.oracle.turn_to(&extended(&draft.geometry(), orbit.clone()))?;
                if self.oracle.witness(&Grid::blank(shape))?.is_some() {
                    layout.take(&orbit);
                    draft.orbits.push(orbit);
                }
            }
        }
        if !draft.orbits.is_empty() {
            let geometry = draft.geometry();
            self.oracle.turn_to(&geometry)?;
            let grid = any_grid(&geometry, &mut self.random, &mut self.oracle)?;
            draft.solution = grid.expect("each rule left a solution");
        }
        Ok(())
    }

    /// Families share the grid, so each gets less when there are more.
    fn quota(&self, family: RuleFamily) -> usize {
        let wish = &self.plan.wish;
        let shape = wish.geometry.shape();
        let alone = match family {
            // With all its sandwiches, nearly every puzzle is medium or else extreme.
            RuleFamily::Sandwich if self.plan.ceiling > Some(Level::Medium) => shape.size() + 2,
            _ => family.quota(shape),
        };
        (2 * alone).div_ceil(wish.with.len() + 1)
    }

    /// Takes away each orbit of rules that the puzzle would not miss. The family that has the most
    /// goes first, so that all keep some, and among equals the newest `spared` orbits go last.
    fn dig_rules(&mut self, draft: &mut Draft, givens: &Grid, spared: usize) -> Result<(), GaveUp> {
        let mut untried = std::mem::take(&mut draft.orbits);
        untried.rotate_right(spared);
        self.random.shuffle(&mut untried[spared..]);
        // Of the rest, a long line is worth more to a player than two short ones.
        untried[spared..].sort_by_key(|orbit| std::cmp::Reverse(orbit[0].cells().len()));
        let family = |orbit: &RuleOrbit| RuleFamily::of(orbit[0].kind());
        while let Some(next) = (0..untried.len()).max_by_key(|&index| {
            let all = untried.iter().chain(&draft.orbits);
            all.filter(|other| family(other) == family(&untried[index])).count()
        }) {
            let orbit = untried.remove(next);
            let without = extended(&draft.geometry(), untried.concat());
            if !self.is_good(&without, givens)? {
                draft.orbits.push(orbit);
            }
        }
        Ok(())
    }
}
