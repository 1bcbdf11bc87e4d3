//! A question that the engines accept.

use crate::{Breach, Candidates, Cell, Digit, DigitSet, Geometry, Grid};

/// Givens on a geometry that they fit, and for a candidate grid the digits that each cell may take.
///
/// Fitting is all that is checked: a puzzle may have no solution, one, or many.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    geometry: Geometry,
    givens: Grid,
    candidates: Option<Candidates>,
}

/// Why some parts do not make a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message is its own description")]
pub enum PuzzleError {
    #[error("there are {found} cells, but the rules are for {expected}")]
    CellCount { found: usize, expected: usize },
    #[error("a candidate is above {size}, the largest digit of this grid")]
    CandidateTooLarge { size: usize },
}

/// Two peers that hold the same digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clash {
    /// The peers, in typewriter order.
    pub cells: [Cell; 2],
    /// The digit that both hold.
    pub digit: Digit,
}

impl Puzzle {
    /// A puzzle with these givens, which must have the geometry's size.
    #[inline]
    pub fn new(geometry: Geometry, givens: Grid) -> Result<Puzzle, PuzzleError> {
        expect_cells(&geometry, givens.values().len())?;
        Ok(Puzzle { geometry, givens, candidates: None })
    }

    /// This puzzle as a candidate grid: in a solution, each cell has one of these digits.
    pub fn with_candidates(self, candidates: Candidates) -> Result<Puzzle, PuzzleError> {
        expect_cells(&self.geometry, candidates.sets().len())?;
        let shape = self.geometry.shape();
        if candidates.sets().iter().any(|&set| !(set - shape.digits()).is_empty()) {
            return Err(PuzzleError::CandidateTooLarge { size: shape.size() });
        }
        Ok(Puzzle { candidates: Some(candidates), ..self })
    }

    /// The givens and the rules alone.
    #[must_use]
    pub fn without_candidates(self) -> Puzzle {
        Puzzle { candidates: None, ..self }
    }

    /// The givens that are clues. In a candidate grid a cell with one candidate is read as given, but
    /// it is no clue if the others leave it only that digit and a peer still has the digit marked.
    pub fn clues(&self) -> Grid {
        let mut clues = self.givens.clone();
        let Some(candidates) = &self.candidates else { return clues };
        let is_marked =
            |cell: Cell, digit| self.givens.get(cell).is_none() && candidates[cell].contains(digit);
        for (cell, digit) in self.givens.filled() {
            if self.geometry.peers(cell).iter().any(|&peer| is_marked(peer, digit)) {
                clues.set(cell, None);
            }
        }
        let allowed = Candidates::allowed_by(&self.geometry, &clues);
        for (cell, digit) in self.givens.filled().filter(|&(c, digit)| allowed[c] != digit.into()) {
            clues.set(cell, Some(digit));
        }
        clues
    }

    /// This puzzle with other givens. Of a candidate grid it keeps the *eliminations*: the digits
    /// that a cell lacks although the [clues](Puzzle::clues) allow them. With none, the result is no
    /// candidate grid.
    ///
    /// # Panics
    /// If the givens have another size.
    pub fn with_givens(&self, givens: Grid) -> Puzzle {
        assert_eq!(givens.size(), self.givens.size());
        let candidates = self.candidates.as_ref().and_then(|marked| {
            let allowed = Candidates::allowed_by(&self.geometry, &self.clues());
            let (mut left, mut has_any) = (Candidates::allowed_by(&self.geometry, &givens), false);
            for cell in self.geometry.shape().cells() {
                let eliminated = allowed[cell] - marked[cell];
                left[cell] -= eliminated;
                has_any |= !eliminated.is_empty();
            }
            has_any.then_some(left)
        });
        Puzzle { geometry: self.geometry.clone(), givens, candidates }
    }

    /// Its [clues](Puzzle::clues) and [eliminations](Puzzle::with_givens) alone. So the pencil marks
    /// of a puzzle become that puzzle again.
    #[must_use]
    pub fn simplified(&self) -> Puzzle {
        self.with_givens(self.clues())
    }

    /// Its houses and peers.
    #[inline]
    pub fn geometry(&self) -> &Geometry {
        &self.geometry
    }

    /// The digits that it starts with.
    #[inline]
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The candidates, if it is a candidate grid.
    #[inline]
    pub fn candidates(&self) -> Option<&Candidates> {
        self.candidates.as_ref()
    }

    /// The digits that the puzzle itself allows in a cell, before any reasoning about its peers.
    #[inline]
    pub fn allowed(&self, cell: Cell) -> DigitSet {
        let given = self.givens.get(cell).map_or(self.geometry.shape().digits(), DigitSet::from);
        self.candidates.as_ref().map_or(given, |candidates| given & candidates[cell])
    }

    /// Every pair of peers that are given the same digit, in typewriter order.
    pub fn clashes(&self) -> impl Iterator<Item = Clash> {
        self.givens.filled().flat_map(move |(cell, digit)| {
            let twins = self.geometry.peers(cell).iter();
            twins
                .filter(move |&&peer| peer > cell && self.givens.get(peer) == Some(digit))
                .map(move |&peer| Clash { cells: [cell, peer], digit })
        })
    }

    /// Every other way in which the givens break a rule as they stand, such as a full cage with the
    /// wrong total.
    pub fn breaches(&self) -> impl Iterator<Item = Breach> {
        self.geometry.model().breaches(&self.givens)
    }

    /// Whether `grid` is full, agrees with the puzzle and breaks no rule.
    pub fn is_solved_by(&self, grid: &Grid) -> bool {
        let is_allowed = |cell| grid.get(cell).is_some_and(|d| self.allowed(cell).contains(d));
        grid.size() == self.givens.size()
            && self.geometry.shape().cells().all(is_allowed)
            && self.geometry.model().is_kept_by(grid)
    }
}

#[inline]
fn expect_cells(geometry: &Geometry, found: usize) -> Result<(), PuzzleError> {
    let expected = geometry.shape().cell_count();
    if found == expected { Ok(()) } else { Err(PuzzleError::CellCount { found, expected }) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Rules, Shape};

    fn grid(text: &str) -> Grid {
        let values = text.chars().map(|c| c.to_digit(10).unwrap_or(0) as u8);
        Grid::from_values(&values.collect::<Vec<_>>()).unwrap()
    }

    fn four(text: &str) -> Puzzle {
        let geometry = Geometry::new(Rules::new(Shape::of_size(4).unwrap())).unwrap();
        Puzzle::new(geometry, grid(text)).unwrap()
    }

    #[test]
    fn givens_must_have_the_size_of_the_geometry() {
        let made = Puzzle::new(Geometry::CLASSIC, grid("................"));
        assert_eq!(made, Err(PuzzleError::CellCount { found: 16, expected: 81 }));
    }

    #[test]
    fn each_clash_is_listed_once() {
        let puzzle = four("1..1.1.........2");
        let pairs: Vec<_> = puzzle.clashes().map(|clash| clash.cells.map(Cell::index)).collect();
        assert_eq!(pairs, [[0, 3], [0, 5]]);
    }

    #[test]
    fn a_solution_keeps_givens_candidates_and_rules() {
        let (puzzle, solution) = (four("1..............."), grid("1234341221434321"));
        assert!(puzzle.is_solved_by(&solution));
        for wrong in ["2134342112434312", "123434122143432.", "1234341221434312"] {
            assert!(!puzzle.is_solved_by(&grid(wrong)), "{wrong}");
        }
        let mut candidates = Candidates::allowed_by(puzzle.geometry(), puzzle.givens());
        candidates[Cell::from_index(1)].remove(Digit::from_index(1));
        assert!(!puzzle.with_candidates(candidates).unwrap().is_solved_by(&solution));
    }
}
