//! The irregular regions of a jigsaw.

use std::fmt;
use std::str::FromStr;

use crate::{Cell, Digit, RulesError, Shape};

/// A division of a grid into regions with as many cells as a row. They need not be connected.
///
/// It parses from a map with one symbol for each cell, any symbols, with or without white space:
///
/// ```
/// let regions: clewdoku_core::Regions = "aaab cabb ccdb cddd".parse()?;
/// assert_eq!(regions.to_string(), "1112312233423444");
/// # Ok::<(), clewdoku_core::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Regions(Box<[u8]>);

impl Regions {
    /// The size of the grid that they divide.
    pub fn size(&self) -> usize {
        self.0.len().isqrt()
    }

    /// Regions are numbered from 0 in the order in which they first appear.
    pub(crate) fn of(&self, cell: Cell) -> usize {
        self.0[cell.index()].into()
    }

    /// These regions when each cell takes the place of its entry in `sources`.
    pub(crate) fn moved(&self, sources: &[Cell]) -> Regions {
        let mut seen = Vec::new();
        let renumbered = sources.iter().map(|&source| {
            let region = self.of(source);
            if !seen.contains(&region) {
                seen.push(region);
            }
            seen.iter().take_while(|&&other| other != region).count() as u8
        });
        Regions(renumbered.collect())
    }
}

impl FromStr for Regions {
    type Err = RulesError;

    fn from_str(map: &str) -> Result<Regions, RulesError> {
        let symbols = || map.chars().filter(|symbol| !symbol.is_whitespace());
        let cells = symbols().count();
        let size = cells.isqrt();
        if size * size != cells || Shape::of_jigsaw(size).is_err() {
            return Err(RulesError::RegionMapLength(cells));
        }
        let mut seen: Vec<char> = Vec::new();
        let mut regions = Vec::with_capacity(cells);
        for symbol in symbols() {
            if !seen.contains(&symbol) {
                let found = symbols().filter(|&other| other == symbol).count();
                if found != size {
                    return Err(RulesError::RegionArea { symbol, found, size });
                }
                seen.push(symbol);
            }
            regions.push(seen.iter().take_while(|&&other| other != symbol).count() as u8);
        }
        Ok(Regions(regions.into()))
    }
}

/// The map, with the regions named like digits.
impl fmt::Display for Regions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&region| Digit::from_index(region.into()).fmt(f))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_map_is_refused_with_its_cause() {
        let cause = |map: &str| map.parse::<Regions>().unwrap_err().to_string();
        assert_eq!(cause("aaaa abbb cccc dddd"), "region 'a' has 5 cells, need 4");
        assert_eq!(cause("\x1baaa bbbb cccc dddd"), r"region '\u{1b}' has 1 cell, need 4");
        assert!(cause("aaaa bbbb cccc ddd").contains("has 15 cells"));
        assert!(cause("").contains("has 0 cells"));
    }
}
