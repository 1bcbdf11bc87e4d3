//! What a picture of a step shows, whether on a terminal, on paper or on a web page.

use clewdoku_core::{Coordinates, Digit, DigitSet, HouseName};
use serde::Serialize;

use crate::Candidate;

/// The parts of a pattern. The step's conclusions are not among them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Highlights {
    /// The houses that the argument is about.
    pub houses: Vec<(HouseName, Role)>,
    /// The cells of the pattern, filled or not.
    pub cells: Vec<(Coordinates, Role)>,
    /// Digits of the pattern. Draw only those that the position has, as candidates or as entries.
    pub candidates: Vec<(Candidate, Role)>,
    /// A chain's links, in order.
    pub links: Vec<Link>,
}

/// The part that something plays in a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Role {
    /// What the pattern is made of: a set, a fish's base, what a chain makes true.
    Main,
    /// Its other side: a fish's cover, the second colour, what a chain makes false.
    Counter,
    /// What sets it apart: a fin, a pivot, a rectangle's extra digit, an assumption.
    Special,
}

/// An inference from some candidates to others.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Link {
    /// Where it starts: one candidate, or a group.
    pub from: Vec<Candidate>,
    /// Where it ends.
    pub to: Vec<Candidate>,
    /// A strong link makes `to` true, and a weak one makes it false.
    pub strong: bool,
}

impl Highlights {
    pub(crate) fn house(&mut self, house: HouseName, role: Role) {
        self.houses.push((house, role));
    }

    /// Shows a link from a digit in some cells to a digit in some cells.
    pub(crate) fn join(
        &mut self,
        from: (&[Coordinates], Digit),
        to: (&[Coordinates], Digit),
        strong: bool,
    ) {
        let [from, to] = [from, to]
            .map(|(cells, digit)| cells.iter().map(|&cell| Candidate { cell, digit }).collect());
        self.links.push(Link { from, to, strong });
    }

    /// Shows some cells, and one digit in each.
    pub(crate) fn digit(&mut self, cells: &[Coordinates], digit: Digit, role: Role) {
        self.digits(cells, digit.into(), role);
    }

    /// Shows some cells, and these digits in each.
    pub(crate) fn digits(&mut self, cells: &[Coordinates], digits: DigitSet, role: Role) {
        for &cell in cells {
            if self.cells.iter().all(|&(shown, _)| shown != cell) {
                self.cells.push((cell, role));
            }
            self.candidates.extend(digits.iter().map(|digit| (Candidate { cell, digit }, role)));
        }
    }
}
