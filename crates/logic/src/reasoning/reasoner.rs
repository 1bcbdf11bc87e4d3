//! Finding steps, and following them to the end.

use clewdoku_core::rules::{Invariances, Model};
use clewdoku_core::{GaveUp, Geometry, Meter};

use crate::find::{BoardWidth, ChangeTracker, Changes, Memo, Stop, Wanted};
use crate::reasoning::board::{Bitboard, Board, Effect, on_board};
use crate::{Level, Position, Step, Technique, Techniques};

/// Few paths have more steps that place no digit.
const USUAL_ELIMINATIONS: usize = 32;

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
    /// Keeps those of the wanted techniques that are sound for the puzzle, and run at its size.
    pub fn new(wanted: Techniques, geometry: &Geometry, uniqueness: Uniqueness) -> Reasoner {
        // A further rule can tell apart the two ways to fill a deadly pattern.
        let is_unique =
            uniqueness == Uniqueness::Proven && Invariances(geometry.rules()).swapping();
        let has_clues = Model::of(geometry).kind_beyond_peers().is_some();
        let wanted = if has_clues { wanted } else { wanted - Techniques::OF_RULES };
        let sound = wanted.iter().filter(|technique| is_unique || !technique.needs_uniqueness());
        let is_small = geometry.shape().size() <= Bitboard::MAX_SIZE;
        let fitting = sound.filter(|technique| is_small || technique.finder().large.is_some());
        Reasoner { techniques: fitting.collect() }
    }

    /// The techniques that it has kept.
    pub fn techniques(&self) -> Techniques {
        self.techniques
    }

    /// Each conclusion that is available now, with its simplest evidence. A step is left out if
    /// simpler ones have all its conclusions between them. What-if could show any digit of the
    /// solution, so it is tried only if there is nothing else.
    pub fn steps(&self, position: &Position, meter: &mut Meter) -> Result<Vec<Step>, GaveUp> {
        on_board!(position, |board| {
            let (mut steps, mut known) = (Vec::new(), Effect::NONE);
            for technique in self.techniques.iter() {
                if technique == Technique::WhatIf && !steps.is_empty() {
                    break;
                }
                board.find(technique, Wanted::AllSteps, meter, |effect, evidence| {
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

    /// The simplest step of the easiest technique that has one.
    pub fn easiest_step(
        &self,
        position: &Position,
        meter: &mut Meter,
    ) -> Result<Option<Step>, GaveUp> {
        on_board!(position, |board| Ok(self.easiest(&board, meter)?.map(|(_, step)| step)))
    }

    /// Takes the easiest step, again and again.
    pub fn path(&self, position: &Position, meter: &mut Meter) -> Result<Path, GaveUp> {
        on_board!(position, |board| self.path_from(board, meter))
    }

    /// The first tier whose techniques, with those before, fill the grid of a valid puzzle. That is
    /// [`Level::Extreme`] if no other does, or `None` if it would be above `ceiling`.
    ///
    /// It takes all the steps of a technique at once, so no order of cells or digits has a say, and
    /// isomorphic puzzles get the same level.
    pub fn level(
        &self,
        position: &Position,
        ceiling: Level,
        meter: &mut Meter,
    ) -> Result<Option<Level>, GaveUp> {
        let tried = self.within(Techniques::up_to(ceiling.min(Level::Master)));
        let level = on_board!(position, |board| tried.level_from(board, meter))?;
        Ok(level.or((ceiling == Level::Extreme).then_some(ceiling)))
    }

    pub(crate) fn level_from<C: BoardWidth>(
        &self,
        mut board: Board<C>,
        meter: &mut Meter,
    ) -> Result<Option<Level>, GaveUp> {
        let (mut level, harder) = (Level::Easy, self.within(Techniques::ALL - Techniques::SINGLES));
        let medium = Techniques::up_to(Level::Medium);
        let mut tracker = ChangeTracker::new(&board);
        loop {
            self.take_singles(&mut board, meter)?;
            if board.open().is_empty() {
                return Ok(Some(level));
            }
            // Once the puzzle is known to be expert, plain chains go first: they find most of what
            // the other hard and expert techniques would.
            let chains = Some(Technique::Aic).filter(|chains| chains.level() <= level);
            let early = medium | chains.into_iter().collect();
            let mut take =
                |some| harder.within(some).take_easiest_at_once(&mut board, &mut tracker, meter);
            let taken = match take(early)? {
                None => take(Techniques::ALL - early)?,
                taken => taken,
            };
            let Some(technique) = taken else { return Ok(None) };
            level = level.max(technique.level());
        }
    }

    pub(crate) fn within(&self, techniques: Techniques) -> Reasoner {
        Reasoner { techniques: self.techniques & techniques }
    }

    pub(crate) fn path_from<C: BoardWidth>(
        &self,
        mut board: Board<C>,
        meter: &mut Meter,
    ) -> Result<Path, GaveUp> {
        let mut steps = Vec::with_capacity(board.open().len() + USUAL_ELIMINATIONS);
        self.walk(&mut board, &mut steps, meter)?;
        Ok(Path { steps, is_complete: board.open().is_empty() })
    }

    /// Takes easiest steps while there are any.
    pub(crate) fn walk<C: BoardWidth>(
        &self,
        board: &mut Board<C>,
        steps: &mut Vec<Step>,
        meter: &mut Meter,
    ) -> Result<(), GaveUp> {
        let (mut tracker, mut last) = (ChangeTracker::new(board), Effect::NONE);
        while !board.open().is_empty()
            && self.easiest_by(board, &mut tracker, meter, |effect, step| {
                last = *effect;
                steps.push(step);
            })?
        {
            board.apply(&last);
        }
        Ok(())
    }

    /// Takes every allowed single, and those that follow, without making steps of them.
    pub(crate) fn take_singles<C: BoardWidth>(
        &self,
        board: &mut Board<C>,
        meter: &mut Meter,
    ) -> Result<(), GaveUp> {
        let singles = self.within(Techniques::SINGLES);
        if singles.techniques == Techniques::SINGLES {
            // A board with no solution is left where it broke down, and no step will fill it.
            let _ = board.fill_singles();
        } else {
            let mut tracker = ChangeTracker::new(board);
            while singles.take_easiest_at_once(board, &mut tracker, meter)?.is_some() {}
        }
        Ok(())
    }

    /// Takes all the steps of the easiest technique that has any, and names it.
    pub(crate) fn take_easiest_at_once<C: BoardWidth>(
        &self,
        board: &mut Board<C>,
        tracker: &mut ChangeTracker<C>,
        meter: &mut Meter,
    ) -> Result<Option<Technique>, GaveUp> {
        let mut all = Effect::NONE;
        let taken = self.first_with_a_step(board, tracker, |technique, changes, memo| {
            let wanted = Wanted::AllConclusions;
            board.find_among(technique, changes, memo, wanted, meter, |effect, _| {
                all.add(effect);
                Ok(())
            })?;
            Ok(!all.is_empty())
        })?;
        board.apply(&all);
        Ok(taken)
    }

    pub(crate) fn easiest<C: BoardWidth>(
        &self,
        board: &Board<C>,
        meter: &mut Meter,
    ) -> Result<Option<(Effect<C>, Step)>, GaveUp> {
        self.easiest_since(board, &mut ChangeTracker::new(board), meter)
    }

    /// The same on a board that `tracker` has followed, which spares looks that have found nothing.
    pub(crate) fn easiest_since<C: BoardWidth>(
        &self,
        board: &Board<C>,
        tracker: &mut ChangeTracker<C>,
        meter: &mut Meter,
    ) -> Result<Option<(Effect<C>, Step)>, GaveUp> {
        let mut found = None;
        self.easiest_by(board, tracker, meter, |effect, step| found = Some((*effect, step)))?;
        Ok(found)
    }

    /// Hands the easiest step to `take`, and says whether there was one.
    fn easiest_by<C: BoardWidth>(
        &self,
        board: &Board<C>,
        tracker: &mut ChangeTracker<C>,
        meter: &mut Meter,
        mut take: impl FnMut(&Effect<C>, Step),
    ) -> Result<bool, GaveUp> {
        let easiest = self.first_with_a_step(board, tracker, |technique, changes, memo| {
            let (wanted, mut is_taken) = (Wanted::Simplest, false);
            board.find_among(technique, changes, memo, wanted, meter, |effect, evidence| {
                take(effect, Step::new(board, technique, effect, evidence()));
                is_taken = true;
                Err(Stop::Enough)
            })?;
            Ok(is_taken)
        })?;
        Ok(easiest.is_some())
    }

    /// Calls `has_step` for each technique, easiest first, until it says yes.
    fn first_with_a_step<C: BoardWidth>(
        &self,
        board: &Board<C>,
        tracker: &mut ChangeTracker<C>,
        mut has_step: impl FnMut(Technique, Changes<C>, &Memo) -> Result<bool, GaveUp>,
    ) -> Result<Option<Technique>, GaveUp> {
        let mut memo = Memo::default();
        // Most steps are singles, which are too cheap to be worth tracking changes for.
        for single in (self.techniques & Techniques::SINGLES).iter() {
            if has_step(single, Changes::everywhere(board), &memo)? {
                return Ok(Some(single));
            }
            memo.mark_exhausted(single);
        }
        tracker.update(board);
        for technique in (self.techniques - Techniques::SINGLES).iter() {
            if has_step(technique, tracker.of(technique), &memo)? {
                return Ok(Some(technique));
            }
            tracker.mark_exhausted(technique);
            memo.mark_exhausted(technique);
        }
        Ok(None)
    }
}
