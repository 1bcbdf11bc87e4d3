//! Checks templates.

use clewdoku_core::{Coordinates, Digit};

use super::sheet::{Names, distinct};
use super::{Check, Fault, Proven, Sheet, require, require_technique};
use crate::evidence::template::Template;
use crate::{Candidate, Technique};

/// Beyond this size of grid, the search for a template could run long.
const LARGEST_GRID: usize = 9;

impl Check for Template {
    fn check(&self, technique: Technique, sheet: &Sheet) -> Result<Proven, Fault> {
        require_technique(technique, Technique::Template)?;
        require!(sheet.digits().len() <= LARGEST_GRID, "the grid is too large for templates");
        let (mut sheet, mut all_taken) = (sheet.clone(), Names::new());
        for taken in &self.taken {
            let (houses, digit) = (lacking(&sheet, taken.digit), taken.digit);
            require!(!taken.cells.is_empty(), "{digit} takes nothing");
            for &cell in &taken.cells {
                require!(all_taken.insert(cell), "{cell} is taken twice");
                let is_certain = sheet.has(cell, digit) && !can_avoid(&houses, cell, &sheet);
                require!(is_certain, "{digit} can be completed without {cell}");
                for digit in sheet.digits() - digit.into() {
                    sheet.remove(Candidate { cell, digit });
                }
            }
        }

        let (houses, digit) = (lacking(&sheet, self.digit), self.digit);
        let places: Names = houses.iter().flatten().copied().collect();
        let used: Names = places.into_iter().filter(|&c| can_use(&houses, c, &sheet)).collect();
        require!(distinct(&self.cells)? == used, "the ways to complete {digit} use other cells");
        require!(!used.is_empty(), "there is no way to complete {digit}");
        let certain = used.iter().copied().filter(|&cell| !can_avoid(&houses, cell, &sheet));
        let unused = sheet.blanks().filter(|cell| !used.contains(cell));
        Ok(Proven {
            placed: certain.map(|cell| Candidate { cell, digit }).collect(),
            removed: unused.map(|cell| Candidate { cell, digit }).collect(),
        })
    }
}

/// The places for `digit` in each house that lacks it.
fn lacking(sheet: &Sheet, digit: Digit) -> Vec<Names> {
    sheet.house_names().filter_map(|house| sheet.places(house, digit).ok()).collect()
}

/// Whether each house can get one of its places, with no two that see each other.
fn can_fill(houses: &[Names], sheet: &Sheet) -> bool {
    let tightest = houses.iter().min_by_key(|places| places.len());
    tightest.is_none_or(|places| places.iter().any(|&cell| can_use(houses, cell, sheet)))
}

fn can_use(houses: &[Names], cell: Coordinates, sheet: &Sheet) -> bool {
    let peers: Names = sheet.peers(cell).collect();
    let rest = houses.iter().filter(|places| !places.contains(&cell));
    can_fill(&Vec::from_iter(rest.map(|places| places - &peers)), sheet)
}

fn can_avoid(houses: &[Names], cell: Coordinates, sheet: &Sheet) -> bool {
    can_fill(&Vec::from_iter(houses.iter().map(|places| places - &[cell].into())), sheet)
}
