//! Stage 3: marking up, and matched cells.
//!
//! A naked set and a hidden one are the two sides of a house, so no set of more than half its
//! blanks need be looked for. Counting the house shows the hidden sets. For the naked ones, its
//! cells with few candidates are compared two at a time, and only the likely ones are marked.

use clewdoku_core::{Cell, GaveUp, Meter};

use super::Paper;
use crate::find::{BoardWidth, Wanted};
use crate::reasoning::board::Board;
use crate::reasoning::method::Way;
use crate::techniques::Evidence;
use crate::{Step, Technique};

const SETS: [Technique; 6] = [
    Technique::HiddenPair,
    Technique::NakedPair,
    Technique::HiddenTriple,
    Technique::NakedTriple,
    Technique::HiddenQuad,
    Technique::NakedQuad,
];

/// A set that removes something.
struct Match<C> {
    cells: C,
    /// The house in which it is hidden, if it is not naked.
    hidden_in: Option<u16>,
    step: Step,
}

impl<C: BoardWidth> Paper<'_, C> {
    /// Takes a set, and says whether there was one. The looks that need no marks go first, in every
    /// house. The set's cells keep their marks, which then show what it rules out elsewhere.
    pub(super) fn match_cells(&mut self, meter: &mut Meter) -> Result<bool, GaveUp> {
        let (matches, houses) = (matches(&self.board, meter)?, self.fullest_houses());
        // A naked set of just half the blanks leaves a hidden one, which the count has shown.
        let is_roomy = |blanks: C, size: usize| blanks.len() > 2 * size;
        let unmarked = houses.iter().filter(|(_, blanks)| blanks.len() >= 4).find_map(|&house| {
            let hidden = self.find_hidden(house, &matches);
            hidden.or_else(|| is_roomy(house.1, 2).then(|| self.find_naked(house, 2, &matches))?)
        });
        let found = unmarked.or_else(|| {
            (3..=self.board.shape().size() / 2).find_map(|size| {
                let mut roomy = houses.iter().filter(|(_, blanks)| is_roomy(*blanks, size));
                roomy.find_map(|&house| self.find_naked(house, size, &matches))
            })
        });
        let Some(Match { cells, step, .. }) = found else { return Ok(false) };
        self.take(step.clone(), Way::MatchedCells, *cells);
        Ok(true)
    }

    fn find_hidden<'m>(
        &mut self,
        (house, blanks): (u16, C),
        matches: &'m [Match<C>],
    ) -> Option<&'m Match<C>> {
        if self.houses_searched.look(house.into(), blanks, &self.board) {
            self.work.houses_counted.push(self.board.houses()[usize::from(house)].name);
        }
        matches
            .iter()
            .find(|one| one.hidden_in == Some(house) && 2 * one.cells.len() <= blanks.len())
    }

    /// Marks the likely cells one by one, until the marks show a set.
    fn find_naked<'m>(
        &mut self,
        (house, blanks): (u16, C),
        size: usize,
        matches: &'m [Match<C>],
    ) -> Option<&'m Match<C>> {
        let small = self.small_cells(blanks, size);
        if self.houses_compared[size].look(house.into(), blanks, &self.board) {
            self.work.cells_counted.extend(self.board.names(small - self.marked));
        }
        // Two cells with the same two digits are plain to see, and get marks only if of use.
        let seen_unmarked = if size == 2 { small } else { C::EMPTY };
        let mut likely = self.likely_cells(small - seen_unmarked, size).into_iter();
        loop {
            let mut naked =
                matches.iter().filter(|one| one.hidden_in.is_none() && one.cells.len() == size);
            if let Some(found) =
                naked.find(|one| one.cells.is_within(blanks & (self.marked | seen_unmarked)))
            {
                return Some(found);
            }
            let cell = likely.find(|&cell| !self.marked.contains(cell))?;
            self.write_marks(cell);
        }
    }

    /// The cells with at most `size` candidates, if there are enough of them for a naked set.
    fn small_cells(&self, blanks: C, size: usize) -> C {
        let small: C =
            blanks.iter().filter(|&cell| self.board.candidates(cell).len() <= size).collect();
        if small.len() < size { C::EMPTY } else { small }
    }

    /// Those of the `small` cells that go well with enough others: each two have no more than
    /// `size` digits between them. The ones that take the fewest marks come first.
    fn likely_cells(&self, small: C, size: usize) -> Vec<Cell> {
        let digits = |cell| self.board.candidates(cell);
        let partners = |cell| {
            small.iter().filter(|&other| (digits(cell) | digits(other)).len() <= size).count()
        };
        let mut likely: Vec<_> = small.iter().filter(|&cell| partners(cell) >= size).collect();
        likely.sort_by_key(|&cell| digits(cell).len());
        likely
    }
}

/// What a search of any house could find, smallest first.
fn matches<C: BoardWidth>(board: &Board<C>, meter: &mut Meter) -> Result<Vec<Match<C>>, GaveUp> {
    let mut matches = Vec::new();
    for technique in SETS {
        board.find(technique, Wanted::AllSteps, meter, |effect, evidence| {
            let step = Step::new(board, technique, effect, evidence());
            let (names, house) = match &step.evidence {
                Evidence::HiddenSet(set) => (&set.cells, Some(set.house)),
                Evidence::NakedSet(set) => (&set.cells, None),
                _ => return Ok(()),
            };
            let cells = names.iter().map(|at| board.shape().cell(at.row, at.column)).collect();
            let hidden_in = (0..).zip(board.houses()).find(|(_, one)| Some(one.name) == house);
            matches.push(Match { cells, hidden_in: hidden_in.map(|(index, _)| index), step });
            Ok(())
        })?;
    }
    Ok(matches)
}
