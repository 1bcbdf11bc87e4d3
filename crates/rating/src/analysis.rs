//! Two measures of how far a puzzle lies beyond singles, whatever techniques one knows.

use clewdoku_core::rules::Model;
use clewdoku_core::{Cell, Count, Digit, GaveUp, Grid, Meter};
use clewdoku_logic::{Position, ScratchBoard, ScratchTask};

/// The fewest digits of the solution that one must be told for singles to do the rest.
pub fn backdoor(start: &Position, solution: &Grid, meter: &mut Meter) -> Result<Count, GaveUp> {
    BackdoorSearch(Trials::new(start, solution, meter)).run_on(start)
}

/// How deeply trial and error must nest. At depth 0 there are only singles. At each further depth,
/// a candidate also falls if assuming it leads to a contradiction at the depth before.
pub fn trial_depth(start: &Position, solution: &Grid, meter: &mut Meter) -> Result<Count, GaveUp> {
    DepthSearch(Trials::new(start, solution, meter)).run_on(start)
}

enum Stop {
    AtLimit,
    GaveUp(GaveUp),
}

/// Counts the trials of one search. Both grow steeply with the answer, so each has a limit.
struct Trials<'a> {
    solution: &'a Grid,
    left: u64,
    meter: &'a mut Meter,
}

impl<'a> Trials<'a> {
    /// Enough for any known 9x9 puzzle.
    const MOST: u64 = 50_000_000;
    /// A trial on a larger grid, or under rules such as cages, takes far longer.
    const MOST_WHEN_SLOW: u64 = 200_000;

    fn new(start: &Position, solution: &'a Grid, meter: &'a mut Meter) -> Trials<'a> {
        let has_only_peers = Model::of(start.puzzle().geometry()).kind_beyond_peers().is_none();
        let is_quick = solution.size() <= 9 && has_only_peers;
        let left = if is_quick { Trials::MOST } else { Trials::MOST_WHEN_SLOW };
        Trials { solution, left, meter }
    }

    /// The position after a digit and the singles that follow, unless they meet a contradiction.
    fn after<S: ScratchBoard>(
        &mut self,
        scratch: &S,
        cell: Cell,
        digit: Digit,
    ) -> Result<Option<S>, Stop> {
        self.meter.spend().map_err(Stop::GaveUp)?;
        self.left = self.left.checked_sub(1).ok_or(Stop::AtLimit)?;
        let mut next = scratch.clone();
        next.enter(cell, digit);
        Ok(next.propagate_singles().then_some(next))
    }
}

/// The first size, from 0, that suffices.
fn smallest(mut suffices: impl FnMut(usize) -> Result<bool, Stop>) -> Result<Count, GaveUp> {
    let mut size = 0;
    loop {
        match suffices(size) {
            Ok(true) => return Ok(Count::Exactly(size as u64)),
            Ok(false) => size += 1,
            Err(Stop::AtLimit) => return Ok(Count::AtLeast(size as u64)),
            Err(Stop::GaveUp(why)) => return Err(why),
        }
    }
}

fn is_full(scratch: &impl ScratchBoard) -> bool {
    scratch.blanks().next().is_none()
}

struct BackdoorSearch<'a>(Trials<'a>);

impl ScratchTask for BackdoorSearch<'_> {
    type Output = Result<Count, GaveUp>;

    fn run(mut self, mut scratch: impl ScratchBoard) -> Self::Output {
        scratch.propagate_singles();
        smallest(|size| self.has_backdoor(&scratch, size, None))
    }
}

impl BackdoorSearch<'_> {
    /// Whether `size` more digits, all in cells after `last`, let singles fill the grid.
    fn has_backdoor(
        &mut self,
        scratch: &impl ScratchBoard,
        size: usize,
        last: Option<Cell>,
    ) -> Result<bool, Stop> {
        if size == 0 {
            return Ok(is_full(scratch));
        }
        for cell in scratch.blanks().filter(|&cell| Some(cell) > last) {
            if let Some(digit) = self.0.solution.get(cell)
                && let Some(next) = self.0.after(scratch, cell, digit)?
                && self.has_backdoor(&next, size - 1, Some(cell))?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

struct DepthSearch<'a>(Trials<'a>);

impl ScratchTask for DepthSearch<'_> {
    type Output = Result<Count, GaveUp>;

    fn run(mut self, mut scratch: impl ScratchBoard) -> Self::Output {
        scratch.propagate_singles();
        // Each depth goes on from where the one before was stuck.
        smallest(|depth| Ok(self.eliminate(&mut scratch, depth, true)? && is_full(&scratch)))
    }
}

impl DepthSearch<'_> {
    /// Strikes out all that trials nested `depth` deep refute. False if that ends in a contradiction.
    /// If no assumption has been made yet, the solution's digits need no trial.
    fn eliminate<S: ScratchBoard>(
        &mut self,
        scratch: &mut S,
        depth: usize,
        is_top_level: bool,
    ) -> Result<bool, Stop> {
        let mut progressed = depth > 0;
        while std::mem::take(&mut progressed) {
            for cell in scratch.blanks() {
                for digit in scratch.marks(cell) {
                    let is_right = is_top_level && self.0.solution.get(cell) == Some(digit);
                    if is_right
                        || !scratch.marks(cell).contains(digit)
                        || !self.refutes(scratch, cell, digit, depth)?
                    {
                        continue;
                    }
                    scratch.strike(cell, digit);
                    // Shallower trials cost a fraction of this one, and may now go far.
                    if !scratch.propagate_singles()
                        || !self.eliminate(scratch, depth - 1, is_top_level)?
                    {
                        return Ok(false);
                    }
                    progressed = true;
                }
            }
        }
        Ok(true)
    }

    fn refutes(
        &mut self,
        scratch: &impl ScratchBoard,
        cell: Cell,
        digit: Digit,
        depth: usize,
    ) -> Result<bool, Stop> {
        let Some(mut next) = self.0.after(scratch, cell, digit)? else { return Ok(true) };
        for inner in 1..depth {
            if !self.eliminate(&mut next, inner, false)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
