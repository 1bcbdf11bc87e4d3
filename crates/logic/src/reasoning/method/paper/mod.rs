//! The paper method. `docs/paper.md` teaches it, and gives the measurements behind its choices.
//!
//! Each stage runs only when those before it have nothing, and any step leads back to the first.
//! Where to look next never depends on what the look will show, so the fruitless looks are counted
//! too.

mod contingency;
mod matching;
mod scan;
mod trial;

use clewdoku_core::rules::Model;
use clewdoku_core::{Cell, Digit, DigitSet, GaveUp, Grid, Meter};

use super::{Contradiction, Ending, PencilWork, Tally, Way, Worksheet, rule_step};
use crate::find::BoardWidth;
use crate::reasoning::board::{Board, Cells, Choice};
use crate::{Level, Notation, Step};

pub(super) fn solve<C: BoardWidth>(
    board: Board<C>,
    notation: Notation,
    meter: &mut Meter,
) -> Result<Worksheet, GaveUp> {
    let mut eager = Paper::new(board.clone(), notation);
    eager.work.cells_counted = board.names(board.open());
    board.open().iter().for_each(|cell| eager.write_marks(cell));
    let tally_if_all_marked = eager.finish(meter)?.tally;
    Ok(Worksheet { tally_if_all_marked, ..Paper::new(board, notation).finish(meter)? })
}

/// A puzzle being solved by hand.
struct Paper<'a, C: Cells> {
    /// All that the steps have shown. Only the marked cells have it written down.
    board: Board<'a, C>,
    notation: Notation,
    marked: C,
    steps: Vec<Step>,
    /// The work since the last step.
    work: PencilWork,
    last_entry: Option<(Cell, Digit)>,
    /// The house whose missing digits are still in mind, from the count that gave the last entry.
    in_mind: Option<u16>,
    houses_counted: LastLooks,
    cells_counted: LastLooks,
    /// The houses that were counted for hidden sets.
    houses_searched: LastLooks,
    /// For each size of naked set, the houses whose cells were compared.
    houses_compared: Vec<LastLooks>,
    /// A solution that a trial has come upon.
    solution: Option<Grid>,
}

impl<'a, C: BoardWidth> Paper<'a, C> {
    fn new(board: Board<'a, C>, notation: Notation) -> Paper<'a, C> {
        let (shape, houses) = (board.shape(), board.houses().len());
        Paper {
            board,
            notation,
            marked: C::EMPTY,
            steps: Vec::new(),
            work: PencilWork::default(),
            last_entry: None,
            in_mind: None,
            houses_counted: LastLooks::new(houses),
            cells_counted: LastLooks::new(shape.cell_count()),
            houses_searched: LastLooks::new(houses),
            houses_compared: vec![LastLooks::new(houses); shape.size() / 2 + 1],
            solution: None,
        }
    }

    fn finish(mut self, meter: &mut Meter) -> Result<Worksheet, GaveUp> {
        let ending = loop {
            meter.spend()?;
            if let Some(contradiction) = contradiction(&self.board) {
                break Ending::NoSolution(contradiction);
            } else if self.board.open().is_empty() {
                break Ending::Solved;
            } else if let Some(find) = self.scan(&self.board.clone()) {
                self.enter(find);
            } else if !self.read_rules(Level::Easy, meter)?
                && !self.use_contingencies(meter)?
                && !self.match_cells(meter)?
                && !self.read_rules(Level::Expert, meter)?
                && let Some(ending) = self.what_if(meter)?
            {
                break ending;
            }
        };
        let mut tally = Tally::default();
        self.steps.iter().filter_map(Step::pencil).chain([&self.work]).for_each(|w| tally.add(w));
        Ok(Worksheet { tally: Some(tally), ..Worksheet::new(self.steps, ending) })
    }

    /// Takes a step from a cage, a line or the like, and marks the cells that it narrows.
    fn read_rules(&mut self, ceiling: Level, meter: &mut Meter) -> Result<bool, GaveUp> {
        let Some((effect, step)) = rule_step(&self.board, ceiling, meter)? else {
            return Ok(false);
        };
        let narrowed = effect.removed.iter().map(|(cell, _)| cell).collect();
        self.take(step, Way::ReadingRules, narrowed);
        Ok(true)
    }

    /// Takes a step, brings the marks up to date, and marks `to_mark` as the step leaves them.
    fn take(&mut self, mut step: Step, way: Way, to_mark: C) {
        let (before, shape) = (self.board.clone(), self.board.shape());
        for one in &step.eliminations {
            self.board.remove(C::of(shape.cell(one.cell.row, one.cell.column)), one.digit);
        }
        for one in &step.placements {
            self.board.place(shape.cell(one.cell.row, one.cell.column), one.digit);
        }
        for cell in self.marked.iter() {
            let lost = before.candidates(cell) - self.board.candidates(cell);
            let lost = lost.iter().map(|digit| before.candidate(cell, digit));
            match self.notation {
                Notation::Subscript | Notation::Dots => self.work.marks_rubbed_out.extend(lost),
                Notation::Negative if self.board.open().contains(cell) => {
                    self.work.marks_written.extend(lost);
                }
                Notation::Negative => {}
            }
        }
        (to_mark - self.marked).iter().for_each(|cell| self.write_marks(cell));
        let marked = self.marked.iter().collect();
        step.pencil = Some(Box::new(PencilWork { way, marked, ..std::mem::take(&mut self.work) }));
        self.steps.push(step);
    }

    fn write_marks(&mut self, cell: Cell) {
        let (board, candidates) = (&self.board, self.board.candidates(cell));
        let marks = match self.notation {
            Notation::Subscript | Notation::Dots => candidates,
            Notation::Negative => board.shape().digits() - candidates,
        };
        self.work.marks_written.extend(marks.iter().map(|digit| board.candidate(cell, digit)));
        self.work.cells_marked.push(board.name(cell));
        self.marked = self.marked | C::of(cell);
    }

    /// The houses with blanks, those with the fewest first, and then those of the last entry.
    fn fullest_houses(&self) -> Vec<(u16, C)> {
        let houses = (0..).zip(self.board.houses());
        let mut open: Vec<_> =
            houses.filter(|(_, house)| house.cells.meets(self.board.open())).collect();
        open.sort_by_key(|(_, house)| {
            let is_far = self.last_entry.is_none_or(|(cell, _)| !house.cells.contains(cell));
            ((house.cells & self.board.open()).len(), is_far)
        });
        open.into_iter().map(|(index, house)| (index, house.cells & self.board.open())).collect()
    }
}

/// What some houses or cells held at the last look. A second look is no use until they lose
/// something.
#[derive(Clone)]
struct LastLooks(Vec<Option<Vec<(Cell, DigitSet)>>>);

impl LastLooks {
    fn new(len: usize) -> LastLooks {
        LastLooks(vec![None; len])
    }

    /// Says whether item `index`, which has `cells`, is worth a look, and if so notes the look.
    fn look<C: Cells>(&mut self, index: usize, cells: C, board: &Board<C>) -> bool {
        let has_lost =
            |&(cell, held): &(Cell, DigitSet)| !(held - board.candidates(cell)).is_empty();
        let is_due = self.0[index].as_ref().is_none_or(|seen| seen.iter().any(has_lost));
        if is_due {
            self.0[index] = Some(cells.iter().map(|cell| (cell, board.candidates(cell))).collect());
        }
        is_due
    }
}

fn contradiction<C: Cells>(board: &Board<C>) -> Option<Contradiction> {
    if !board.clues().is_empty()
        && let Some(breach) = Model::of(board.geometry()).breaches(&board.grid()).next()
    {
        return Some(Contradiction::Breach(breach));
    }
    Some(match board.dead_end()? {
        Choice::Cell(cell) => Contradiction::NoDigit(cell),
        Choice::Place(house, digit) => {
            Contradiction::NoPlace(board.houses()[usize::from(house)].name, digit)
        }
    })
}
