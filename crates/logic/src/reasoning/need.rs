//! Whether a puzzle needs a technique, and if not, why not.

use clewdoku_core::{GaveUp, Meter};

use crate::find::{BoardWidth, ChangeTracker};
use crate::reasoning::board::{Board, on_board};
use crate::{Position, Reasoner, Technique, Techniques};

/// Stored seeds rest on what puzzles need. So these, which came after the first generator, make no
/// older technique needless.
const NEWER_THAN_SEEDS: &[Technique] = &[
    Technique::Tridagon,
    Technique::MultiSectorLockedSet,
    Technique::Exocet,
    Technique::PatternNet,
];

/// Whether a technique is needed once the easier ones have done all that they can.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// The easier ones get stuck, it has a step there, and the default path uses it.
    Needed,
    /// It has a step where those before this easier technique get stuck, but not after.
    BypassedBy(Technique),
    /// The easier ones get stuck, and it has no step at any point where they need a harder one than
    /// before.
    Absent,
    /// The easier ones fill the grid, and it has no step at any such point.
    Solved,
}

impl Reasoner {
    /// Whether a valid puzzle needs a technique. Like a level, this takes all the steps of each
    /// easier technique at once.
    pub fn need(
        &self,
        position: &Position,
        technique: Technique,
        meter: &mut Meter,
    ) -> Result<Need, GaveUp> {
        if technique == Technique::FullHouse && !position.is_full() {
            // No technique comes before it, and every path ends with it.
            return Ok(Need::Needed);
        }
        on_board!(position, |board| self.need_from(board, technique, meter))
    }

    fn need_from<C: BoardWidth>(
        &self,
        start: Board<C>,
        technique: Technique,
        meter: &mut Meter,
    ) -> Result<Need, GaveUp> {
        let mut counted = Techniques::as_easy_as(technique);
        if !NEWER_THAN_SEEDS.contains(&technique) {
            counted = counted - NEWER_THAN_SEEDS.iter().copied().collect();
        }
        let (with, alone) = (self.within(counted), self.within(technique.into()));
        let easier = with.within(Techniques::ALL - technique.into());
        let beyond_singles = easier.within(Techniques::ALL - Techniques::SINGLES);
        let (mut board, mut hardest, mut bypass) = (start.clone(), None, None);
        let mut tracker = ChangeTracker::new(&board);
        loop {
            easier.take_singles(&mut board, meter)?;
            if board.open().is_empty() {
                return Ok(bypass.map_or(Need::Solved, Need::BypassedBy));
            }
            let pause = board.clone();
            let taken = beyond_singles.take_easiest_at_once(&mut board, &mut tracker, meter)?;
            if taken.is_some() && taken <= hardest {
                continue;
            }
            let has_step = alone.easiest(&pause, meter)?.is_some();
            if taken.is_none() {
                let uses =
                    |path: crate::Path| path.steps.iter().any(|step| step.technique() == technique);
                let is_needed = has_step && uses(with.path_from(start, meter)?);
                let otherwise = bypass.map_or(Need::Absent, Need::BypassedBy);
                return Ok(if is_needed { Need::Needed } else { otherwise });
            }
            (hardest, bypass) = (taken, if has_step { taken } else { bypass });
        }
    }
}
