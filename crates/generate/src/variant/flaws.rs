//! Why drafts fail, and when so many have failed that a wish is given up.

use clewdoku_core::Shape;

use crate::Shortfall;
use crate::distance::Distance;

/// A layout that has not come off in this many drafts never will.
const MOST_WITHOUT_ROOM: usize = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    NoRoom,
    Ambiguous,
    TooManyClues,
    OtherDifficulty,
    NeedlessRules,
    NeedlessClues,
}

const REASONS: [&str; 6] = [
    "the rules could not be laid out",
    "they had several solutions without more clues",
    "they needed more clues",
    "they were easier or harder than was asked",
    "they did not need each kind of rule",
    "they did not need each clue",
];

impl From<Distance> for Flaw {
    fn from(distance: Distance) -> Flaw {
        match distance {
            Distance::Clues(_) => Flaw::TooManyClues,
            Distance::Redundant(_) => Flaw::NeedlessClues,
            Distance::Solutions(_) | Distance::Candidates(_) => Flaw::Ambiguous,
            _ => Flaw::OtherDifficulty,
        }
    }
}

/// The failed drafts of one puzzle, counted by their flaws.
#[derive(Default)]
pub(super) struct Flaws([usize; REASONS.len()]);

impl Flaws {
    pub(super) fn total(&self) -> usize {
        self.0.iter().sum()
    }

    /// Counts one more. A small grid has few different drafts, and makes them so cheaply that its
    /// budget would last for millions.
    pub(super) fn add(&mut self, flaw: Flaw, shape: Shape) -> Result<(), Shortfall> {
        self.0[flaw as usize] += 1;
        let (drafts, laid_out) = (self.total(), self.total() - self.0[Flaw::NoRoom as usize]);
        let most = match shape.size() {
            _ if laid_out == 0 => MOST_WITHOUT_ROOM,
            ..=4 => 2_000,
            5 | 6 => 10_000,
            _ => usize::MAX,
        };
        let commonest = || (0..REASONS.len()).max_by_key(|&flaw| self.0[flaw]).unwrap_or(0);
        match drafts < most {
            true => Ok(()),
            false => Err(Shortfall::NoDraft { drafts, reason: REASONS[commonest()] }),
        }
    }
}
