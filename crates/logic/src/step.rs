//! A step: conclusions, and the pattern that forces them.

use clewdoku_core::{Coordinates, Digit, HouseKind, HouseName};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::reasoning::board::{Cells, Effect, Layout};
use crate::techniques::Evidence;
use crate::wording::Say;
use crate::{Highlights, Part, PencilWork, Spelled, Symbols, Technique};

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Candidate {
    /// The cell.
    pub cell: Coordinates,
    /// The digit.
    pub digit: Digit,
}

/// Evidence that can be drawn and put into words.
pub(crate) trait Pattern: Say {
    /// Adds what a picture of it shows.
    fn highlight(&self, highlights: &mut Highlights);

    /// What the parts of that picture are called. The default suits a supposition and its moves.
    fn parts(&self) -> &'static [Part] {
        Part::OF_A_TRIAL
    }
}

/// One deduction. It prints as its sentence, and serialises with its evidence.
///
/// One that was deserialised is a mere claim, until a [`Checker`](crate::Checker) has taken it.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Step {
    pub(crate) technique: Technique,
    /// Most steps are singles.
    pub(crate) placements: SmallVec<[Candidate; 1]>,
    pub(crate) eliminations: Vec<Candidate>,
    pub(crate) evidence: Evidence,
    #[serde(skip)]
    pub(crate) pencil: Option<Box<PencilWork>>,
}

impl Step {
    pub(crate) fn new<C: Cells>(
        layout: &Layout<C>,
        technique: Technique,
        effect: &Effect<C>,
        evidence: Evidence,
    ) -> Step {
        let (placements, eliminations) =
            (effect.placed.names(layout), effect.removed.names(layout));
        Step { technique, placements, eliminations, evidence, pencil: None }
    }

    /// The kind of reasoning.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The digits that it places.
    pub fn placements(&self) -> &[Candidate] {
        &self.placements
    }

    /// The candidates that it removes, but for those that its placements clear.
    pub fn eliminations(&self) -> &[Candidate] {
        &self.eliminations
    }

    /// The counting and marking that went into it, if it is a step of the paper method.
    pub fn pencil(&self) -> Option<&PencilWork> {
        self.pencil.as_deref()
    }

    pub(crate) fn is_too_long_to_print(&self) -> bool {
        matches!(&self.evidence, Evidence::Lemmas(proof) if proof.is_too_long_to_print())
    }

    /// The pattern, as a picture should show it.
    pub fn highlights(&self) -> Highlights {
        let mut highlights = Highlights::default();
        self.evidence.pattern().highlight(&mut highlights);
        highlights
    }

    /// This step for printing or serialising, with other symbols for the digits in its text.
    pub fn spelled<'a>(&'a self, symbols: &'a Symbols) -> Spelled<'a> {
        Spelled::new(self, symbols)
    }
}

/// A small number for a single as a finder makes it on a classic grid. Steps with the same are equal.
pub fn single_number(step: &Step) -> Option<usize> {
    use Technique::{FullHouse, HiddenSingle, NakedSingle};
    let (kind, house, cell, digit) = match (step.technique, &step.evidence) {
        _ if step.pencil.is_some() => return None,
        (FullHouse, Evidence::LastCell(it)) => (0, Some(it.house), it.cell, it.digit),
        (HiddenSingle, Evidence::OnlyPlace(it)) => (3, Some(it.house), it.cell, it.digit),
        (NakedSingle, Evidence::OnlyDigit(it)) => (6, None, it.cell, it.digit),
        _ => return None,
    };
    let within = match house {
        None | Some(HouseName { kind: HouseKind::Row, .. }) => 0,
        Some(HouseName { kind: HouseKind::Column, .. }) => 1,
        // Boxes of another shape have other numbers.
        Some(HouseName { kind: HouseKind::Box, index })
            if index == cell.row / 3 * 3 + cell.column / 3 =>
        {
            2
        }
        Some(_) => return None,
    };
    let parts = [cell.row, cell.column, digit.index()];
    parts
        .into_iter()
        .try_fold(kind + within, |number, part| (part < 9).then_some(9 * number + part))
}
