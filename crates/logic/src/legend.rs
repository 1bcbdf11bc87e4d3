//! What the parts of a step's picture are called: pivot and pincers, base and cover.

use crate::{Candidate, Position, Role, Step};

/// Some of a step's [`Highlights`](crate::Highlights), and their name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    /// The houses that have a role.
    Houses(Role, &'static str),
    /// The cells that have a role.
    Cells(Role, &'static str),
    /// The candidates that have a role.
    Candidates(Role, &'static str),
    /// The strong links.
    StrongLinks(&'static str),
    /// The weak links.
    WeakLinks(&'static str),
}

impl Part {
    pub(crate) const STRONG_LINKS: Part = Part::StrongLinks("strong link");
    pub(crate) const WEAK_LINKS: Part = Part::WeakLinks("weak link");

    /// The parts of any reasoning that follows a supposition.
    pub(crate) const OF_A_TRIAL: &[Part] = &[
        Part::Candidates(Role::Special, "supposition"),
        Part::Candidates(Role::Main, "forced"),
        Part::Candidates(Role::Counter, "ruled out, or in a pattern"),
        Part::Cells(Role::Special, "where it starts"),
        Part::Cells(Role::Counter, "dead end or pattern"),
        Part::Houses(Role::Special, "house of the cases"),
        Part::Houses(Role::Counter, "dead end"),
        Part::StrongLinks("leads to"),
    ];
}

impl Step {
    /// The names of the parts that a picture of it shows, in the position in which it is made.
    pub fn legend(&self, position: &Position) -> Vec<Part> {
        let (highlights, shape) = (self.highlights(), position.puzzle().geometry().shape());
        let is_drawn = |candidate: &Candidate| {
            let (cell, digit) = (candidate.cell, candidate.digit);
            let is_there = cell.row.max(cell.column) < shape.size() && {
                let cell = shape.cell(cell.row, cell.column);
                position.candidates(cell).contains(digit)
                    || position.placed().get(cell) == Some(digit)
            };
            is_there
                && !self.eliminations.contains(candidate)
                && !self.placements.contains(candidate)
        };
        let drawn = Vec::from_iter(highlights.candidates.iter().filter(|(one, _)| is_drawn(one)));
        let parts = self.evidence.pattern().parts();
        let is_shown = |part: &Part| match *part {
            Part::Houses(role, _) => highlights.houses.iter().any(|&(_, its)| its == role),
            Part::Cells(role, _) => highlights.cells.iter().any(|&(_, its)| its == role),
            Part::Candidates(role, _) => drawn.iter().any(|&&(_, its)| its == role),
            Part::StrongLinks(_) => highlights.links.iter().any(|link| link.strong),
            Part::WeakLinks(_) => highlights.links.iter().any(|link| !link.strong),
        };
        parts.iter().copied().filter(is_shown).collect()
    }
}
