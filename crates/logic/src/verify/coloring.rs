//! Checks colouring.

use clewdoku_core::{Coordinates, Digit};

use super::sheet::{Names, distinct};
use super::{Check, Fault, Proven, Sheet, require, require_technique};
use crate::evidence::coloring::{Cluster, Coloring, Variety};
use crate::{Candidate, Technique};

impl Check for Coloring {
    fn check(&self, technique: Technique, sheet: &Sheet) -> Result<Proven, Fault> {
        require_technique(technique, Technique::Coloring)?;
        let digit = self.digit;
        let [first, second] = self.cluster.confirm(digit, sheet)?;
        let confirm_other = |other: &Cluster| {
            let colors = other.confirm(digit, sheet)?;
            let is_apart = colors.iter().all(|color| color.is_disjoint(&(&first | &second)));
            require!(is_apart, "the two clusters share a cell");
            Ok(colors)
        };
        let confirm_clash = |[a, b]: [Coordinates; 2], color: &Names| {
            require!(first.contains(&a) && color.contains(&b), "{a} or {b} has another colour");
            require!(sheet.sees(a, b), "{a} does not see {b}");
            Ok(())
        };
        let seen = |color: &Names| Names::from_iter(color.iter().flat_map(|&c| sheet.peers(c)));
        let victims = match &self.variety {
            Variety::Trap => &seen(&first) & &seen(&second),
            Variety::Wrap { clash } => {
                confirm_clash(*clash, &first)?;
                first.clone()
            }
            Variety::MultiTrap { other, clash } => {
                let [third, fourth] = confirm_other(other)?;
                confirm_clash(*clash, &third)?;
                &seen(&second) & &seen(&fourth)
            }
            Variety::MultiWrap { other, clashes } => {
                let [third, fourth] = confirm_other(other)?;
                confirm_clash(clashes[0], &third)?;
                confirm_clash(clashes[1], &fourth)?;
                first.clone()
            }
        };
        Ok(Proven::removing(victims.into_iter().map(|cell| Candidate { cell, digit })))
    }
}

impl Cluster {
    /// The two colours, if the pairs join them all and each pair has one cell of each.
    fn confirm(&self, digit: Digit, sheet: &Sheet) -> Result<[Names; 2], Fault> {
        let all = distinct(&self.colors.concat())?;
        let colors = self.colors.clone().map(Names::from_iter);
        let mut reached = Names::from_iter(self.pairs.first().map(|pair| pair.cells[0]));
        for pair in &self.pairs {
            pair.confirm(digit, sheet)?;
            let [from, to] = pair.cells;
            require!(reached.contains(&from) && reached.insert(to), "{from} does not lead on");
            let differ = colors[0].contains(&from) != colors[0].contains(&to);
            require!(differ, "{from} and {to} have the same colour");
        }
        require!(!reached.is_empty() && reached == all, "the pairs join other cells");
        Ok(colors)
    }
}
