//! The only questions that the generator asks of the engines, and what they cost.
//!
//! Each has a defined answer: how many solutions, which level, which rating. How an engine comes by it
//! never reaches the generator, so an engine can be tuned and no seed changes its meaning.

use clewdoku_core::{Budget, Candidates, Cell, GaveUp, Geometry, Grid, Meter, Puzzle};
use clewdoku_logic::{Level, Need, Position, Reasoner, Technique, Techniques, Uniqueness};
use clewdoku_rating::{Grade, effort_along, relative_effort, technique_grade};
use clewdoku_se::Rating;
use clewdoku_search::{Count, Goal, Outcome, SmallSolver, Solutions, Solver, solutions_near};

use crate::givens::puzzle_of;

/// Answers within one budget. Its units of work are set so that each takes roughly a microsecond.
pub(crate) struct Oracle {
    geometry: Geometry,
    /// A candidate grid whose eliminations hold for all the givens that are asked about.
    marked: Option<Puzzle>,
    solver: Solver,
    small: Option<SmallSolver>,
    /// Its answers are charged as an engine's, so that a trapped walk gives up in seconds. A search
    /// that cannot be trapped pays only what they take.
    pub(crate) pays_true_cost: bool,
    budget: Budget,
    /// Checks the time limit and cancellation. Work is counted in `work_left`.
    meter: Meter,
    work_left: u64,
}

impl Oracle {
    pub(crate) fn new(geometry: &Geometry, budget: &Budget) -> Oracle {
        let mut time_only = budget.clone();
        let work_left = time_only.work.take().unwrap_or(u64::MAX);
        Oracle {
            geometry: geometry.clone(),
            marked: None,
            solver: solver_for(geometry, budget),
            small: SmallSolver::new(geometry),
            pays_true_cost: false,
            budget: budget.clone(),
            meter: Meter::start(&time_only),
            work_left,
        }
    }

    /// An oracle for the puzzles that differ from a draft only in their givens.
    pub(crate) fn for_draft(draft: &Puzzle, budget: &Budget) -> Oracle {
        let marked = draft.candidates().map(|_| draft.clone());
        Oracle { marked, ..Oracle::new(draft.geometry(), budget) }
    }

    /// Answers under other rules from now on.
    pub(crate) fn turn_to(&mut self, geometry: &Geometry) -> Result<(), GaveUp> {
        self.marked = None;
        if self.geometry == *geometry {
            return Ok(());
        }
        (self.geometry, self.solver) = (geometry.clone(), solver_for(geometry, &self.budget));
        self.small = SmallSolver::new(geometry);
        // The engines have to build their tables again.
        self.charge(4 * geometry.shape().cell_count() as u64)
    }

    /// Answers as [`Oracle::for_draft`] would from now on.
    pub(crate) fn turn_to_draft(&mut self, draft: &Puzzle) -> Result<(), GaveUp> {
        self.turn_to(draft.geometry())?;
        self.marked = draft.candidates().map(|_| draft.clone());
        Ok(())
    }

    #[inline]
    fn puzzle(&self, givens: &Grid) -> Puzzle {
        match &self.marked {
            Some(marked) => marked.with_givens(givens.clone()),
            None => puzzle_of(&self.geometry, givens.clone()),
        }
    }

    /// The work so far.
    pub(crate) fn spent(&self) -> u64 {
        self.budget.work.unwrap_or(u64::MAX) - self.work_left
    }

    pub(crate) fn charge(&mut self, work: u64) -> Result<(), GaveUp> {
        self.work_left = self.work_left.checked_sub(work).ok_or(GaveUp::OutOfWork)?;
        self.meter.spend()
    }

    /// The solution, if there is just one.
    pub(crate) fn only_solution(&mut self, givens: &Grid) -> Result<Option<Grid>, GaveUp> {
        self.search(givens, |solutions| match solutions.outcome(Goal::Unique) {
            Outcome::Unique(solution) => Ok(Some(solution)),
            Outcome::GaveUp(why) => Err(why),
            Outcome::Multiple(_) | Outcome::Solved(_) | Outcome::NoSolution => Ok(None),
        })
    }

    /// Proof that there is a solution. Which one it is depends on the engine, and must decide nothing.
    pub(crate) fn witness(&mut self, givens: &Grid) -> Result<Option<Grid>, GaveUp> {
        self.search(givens, |solutions| solutions.next().transpose())
    }

    /// Up to `limit` solutions. Which they are depends on the engine, so no seed may rest on them.
    pub(crate) fn solutions(&mut self, givens: &Grid, limit: u64) -> Result<Vec<Grid>, GaveUp> {
        self.search(givens, |solutions| solutions.by_ref().take(limit as usize).collect())
    }

    pub(crate) fn is_valid(&mut self, givens: &Grid) -> Result<bool, GaveUp> {
        let Some(small) = self.small.as_ref().filter(|_| self.marked.is_none()) else {
            return Ok(self.count(givens, 2)? == Count::Exactly(1));
        };
        let (is_valid, guesses) = small.is_valid(givens);
        match self.pays_true_cost {
            true => self.charge(1)?,
            false => self.charge_search(1 + guesses)?,
        }
        Ok(is_valid)
    }

    /// Whether a valid puzzle with this solution stays so without its clues in some cells, which
    /// `givens` lacks. Any other solution differs in one of them, so the known one is never searched for.
    pub(crate) fn stays_valid(
        &mut self,
        givens: &Grid,
        solution: &Grid,
        cells: &[Cell],
    ) -> Result<bool, GaveUp> {
        let mut givens = givens.clone();
        for (cell, digit) in cells.iter().filter_map(|&cell| Some((cell, solution.get(cell)?))) {
            let (puzzle, shape) = (self.puzzle(&givens), self.geometry.shape());
            let mut others = puzzle.candidates().cloned().unwrap_or_else(|| Candidates::all(shape));
            others[cell].remove(digit);
            let trial = puzzle.with_candidates(others).expect("they have its size");
            let mut solutions = solutions_near(&self.solver, &trial, solution);
            let other = solutions.next().transpose()?;
            self.charge_search(solutions.work().nodes)?;
            if other.is_some() {
                return Ok(false);
            }
            givens.set(cell, Some(digit));
        }
        Ok(true)
    }

    pub(crate) fn count(&mut self, givens: &Grid, limit: u64) -> Result<Count, GaveUp> {
        self.search(givens, |solutions| solutions.count_up_to(limit))
    }

    /// Whether the tiers up to `ceiling` solve it, which proves that it is valid.
    pub(crate) fn is_within(&mut self, givens: &Grid, ceiling: Level) -> Result<bool, GaveUp> {
        let ceiling = ceiling.min(Level::Master);
        self.reason(givens, Uniqueness::Unknown, |reasoner, start, meter| {
            Ok(reasoner.level(start, ceiling, meter)?.is_some())
        })
    }

    /// Like [`Oracle::is_within`], with only the techniques of a grade.
    pub(crate) fn is_within_both(
        &mut self,
        givens: &Grid,
        ceiling: Level,
        grade: Grade,
    ) -> Result<bool, GaveUp> {
        let reasoner = Reasoner::new(grade.techniques(), &self.geometry, Uniqueness::Unknown);
        self.reason(givens, Uniqueness::Unknown, |_, start, meter| {
            Ok(reasoner.level(start, ceiling.min(Level::Master), meter)?.is_some())
        })
    }

    /// The lowest grade whose techniques solve a valid puzzle, unless that is above `ceiling`.
    pub(crate) fn technique_grade(
        &mut self,
        valid: &Grid,
        ceiling: Grade,
    ) -> Result<Option<Grade>, GaveUp> {
        self.reason(valid, Uniqueness::Proven, |reasoner, start, meter| {
            let level = reasoner.level(start, ceiling.level(), meter)?;
            let grade = level.map(|level| technique_grade(start, level, meter)).transpose()?;
            Ok(grade.filter(|&grade| grade <= ceiling))
        })
    }

    /// The effort of a valid puzzle, as grades measure it.
    pub(crate) fn relative_effort(&mut self, valid: &Grid) -> Result<u32, GaveUp> {
        let effort = self.reason(valid, Uniqueness::Proven, |reasoner, start, meter| {
            effort_along(start, &reasoner.path(start, meter)?, meter)
        })?;
        Ok(relative_effort(effort, &self.geometry))
    }

    /// The level of a valid puzzle, unless that is above `ceiling`.
    pub(crate) fn level(&mut self, valid: &Grid, ceiling: Level) -> Result<Option<Level>, GaveUp> {
        // The uniqueness techniques need the givens alone to have one solution.
        let plain = || self.solver.count(&puzzle_of(&self.geometry, valid.clone()), 2);
        let is_proven = self.marked.is_none() || plain()? == Count::Exactly(1);
        let uniqueness = if is_proven { Uniqueness::Proven } else { Uniqueness::Unknown };
        self.reason(valid, uniqueness, |reasoner, start, meter| {
            reasoner.level(start, ceiling, meter)
        })
    }

    pub(crate) fn need(&mut self, valid: &Grid, technique: Technique) -> Result<Need, GaveUp> {
        self.reason(valid, Uniqueness::Proven, |reasoner, start, meter| {
            reasoner.need(start, technique, meter)
        })
    }

    /// The ER of a valid classic puzzle, unless that is above `ceiling`.
    pub(crate) fn se(&mut self, valid: &Grid, ceiling: Rating) -> Result<Option<Rating>, GaveUp> {
        let (options, before) = (clewdoku_se::Options::default(), self.meter.spent());
        let er = match clewdoku_se::rate(valid, &options.with_ceiling(ceiling), &mut self.meter) {
            Ok(ratings) => ratings.er.filter(|&er| er <= ceiling),
            Err(clewdoku_se::Error::GaveUp(why)) => return Err(why),
            Err(_) => None,
        };
        self.charge(10 * (self.meter.spent() - before))?;
        Ok(er)
    }

    fn search<T>(
        &mut self,
        givens: &Grid,
        ask: impl FnOnce(&mut Solutions) -> Result<T, GaveUp>,
    ) -> Result<T, GaveUp> {
        let mut solutions = self.solver.solutions(&self.puzzle(givens));
        let answer = ask(&mut solutions)?;
        self.charge_search(solutions.work().nodes)?;
        Ok(answer)
    }

    fn charge_search(&mut self, nodes: u64) -> Result<(), GaveUp> {
        let cells = self.geometry.shape().cell_count() as u64;
        let setup = if self.geometry.is_classic() { 0 } else { cells };
        self.charge(setup + nodes.max(1) * node_cost(&self.geometry))
    }

    fn reason<T>(
        &mut self,
        givens: &Grid,
        uniqueness: Uniqueness,
        ask: impl FnOnce(&Reasoner, &Position, &mut Meter) -> Result<T, GaveUp>,
    ) -> Result<T, GaveUp> {
        let reasoner = Reasoner::new(Techniques::ALL, &self.geometry, uniqueness);
        let start = Position::new(&self.puzzle(givens));
        let before = self.meter.spent();
        let answer = ask(&reasoner, &start, &mut self.meter)?;
        let cells = givens.values().len() as u64;
        self.charge(cells * cells / 100 + self.meter.spent() - before)?;
        Ok(answer)
    }
}

/// A solver that gives up if one search alone would use up the budget.
fn solver_for(geometry: &Geometry, budget: &Budget) -> Solver {
    let mut per_search = budget.clone();
    per_search.work = budget.work.map(|work| work / node_cost(geometry) + 1);
    Solver::default().with_budget(per_search)
}

fn node_cost(geometry: &Geometry) -> u64 {
    if geometry.is_classic() { 1 } else { geometry.shape().cell_count() as u64 / 4 }
}
