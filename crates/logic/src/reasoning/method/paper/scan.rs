//! Stage 1: cross-hatching and counting. The looks that need no counting come first.

use clewdoku_core::{Cell, Digit};

use super::Paper;
use crate::find::BoardWidth;
use crate::reasoning::board::{Board, Cells, Choice, Effect};
use crate::reasoning::method::Way;
use crate::reasoning::method::passes::single;
use crate::techniques::single::LastCell;
use crate::{Step, Technique};

/// As many missing digits as are easy to keep in mind.
const FEW_BLANKS: usize = 3;

/// A single, and how it was seen.
#[derive(Clone, Copy)]
pub(super) struct FoundSingle {
    pub(super) choice: Choice,
    entry: (Cell, Digit),
    way: Way,
}

impl FoundSingle {
    pub(super) fn at<C: Cells>(view: &Board<C>, choice: Choice, way: Way) -> Option<FoundSingle> {
        Some(FoundSingle { choice, entry: view.only_option(choice)?, way })
    }
}

impl<C: BoardWidth> Paper<'_, C> {
    /// Looks for a single in `view`: the board, less what contingencies rule out.
    pub(super) fn scan(&mut self, view: &Board<C>) -> Option<FoundSingle> {
        let read = |cell| FoundSingle::at(view, Choice::Cell(cell), Way::ReadingMarks);
        (self.cross_hatch(view))
            .or_else(|| self.marked.iter().find_map(read))
            .or_else(|| self.count_houses(view))
            .or_else(|| self.count_cells(view))
    }

    pub(super) fn enter(&mut self, FoundSingle { choice, entry: (cell, digit), way }: FoundSingle) {
        let board = &self.board;
        let mut step = single(board, choice, (cell, digit));
        if let (Way::Counting, Choice::Place(index, _)) = (way, choice) {
            let house = board.houses()[usize::from(index)];
            if (house.cells & board.open()).single().is_some() {
                let evidence = LastCell { house: house.name, cell: board.name(cell), digit };
                let effect = Effect::placing(cell, digit);
                step = Step::new(board, Technique::FullHouse, &effect, evidence.into());
            }
        }
        self.last_entry = Some((cell, digit));
        self.take(step, way, C::EMPTY);
    }

    /// Tries the last digit found in every box, and then the digits after it.
    fn cross_hatch(&self, view: &Board<C>) -> Option<FoundSingle> {
        let (size, first) = (view.shape().size(), self.last_entry.map_or(0, |(_, d)| d.index()));
        let digits = (first..size).chain(0..first).map(Digit::from_index);
        let mut looks = digits.flat_map(|d| boxes(view).map(move |house| Choice::Place(house, d)));
        looks.find_map(|choice| FoundSingle::at(view, choice, Way::CrossHatching))
    }

    fn count_houses(&mut self, view: &Board<C>) -> Option<FoundSingle> {
        let count = |house: u16| {
            let places = view.digits().map(|digit| Choice::Place(house, digit));
            let cells = in_plain_view(view, house).iter().map(Choice::Cell);
            places.chain(cells).find_map(|choice| FoundSingle::at(view, choice, Way::Counting))
        };
        if let Some(find) = self.in_mind.and_then(count) {
            return Some(find);
        }
        for (house, blanks) in self.fullest_houses() {
            // Cross-hatching has shown all that a count of a box would.
            if !boxes(view).contains(&house)
                && self.houses_counted.look(usize::from(house), blanks, view)
            {
                self.work.houses_counted.push(view.houses()[usize::from(house)].name);
                self.in_mind = Some(house);
                if let Some(find) = count(house) {
                    return Some(find);
                }
            }
        }
        None
    }

    /// Counts in reverse, starting with the cells that see the fewest blanks.
    fn count_cells(&mut self, view: &Board<C>) -> Option<FoundSingle> {
        let counted = (0..view.houses().len() as u16).filter(|house| !boxes(view).contains(house));
        let unseen = counted.fold(view.open(), |cells, house| cells - in_plain_view(view, house));
        let mut cells: Vec<_> = (unseen - self.marked).iter().collect();
        cells.sort_by_key(|&cell| (view.peers(cell) & view.open()).len());
        cells.into_iter().find_map(|cell| {
            if self.cells_counted.look(cell.index(), C::of(cell), view) {
                self.work.cells_counted.push(view.name(cell));
            }
            FoundSingle::at(view, Choice::Cell(cell), Way::CountingInReverse)
        })
    }
}

/// The blanks of a house, if they are few. To see where its missing digits fit is then also to see
/// which of them each blank takes.
fn in_plain_view<C: Cells>(board: &Board<C>, house: u16) -> C {
    let blanks = board.houses()[usize::from(house)].cells & board.open();
    if blanks.len() <= FEW_BLANKS { blanks } else { C::EMPTY }
}

/// The boxes, or a jigsaw's regions.
fn boxes<C: Cells>(board: &Board<C>) -> std::ops::Range<u16> {
    let size = board.shape().size() as u16;
    2 * size..3 * size
}
