//! The solution that a record brings: moving it with its puzzle, and checking it.

use std::fmt;

use clewdoku_formats::{has_damaged_solution, moved};
use clewdoku_generate::shuffle_transform;
use clewdoku_isomorph::canonical_transform;

use crate::{Cell, CellSet, Grid, Puzzle, Record, Shape, Verdict, canonical};

/// [`shuffle`](crate::shuffle) for a record. It keeps its annotation and fields, and its solution
/// moves with its puzzle.
pub fn shuffle_record(record: &Record, seed: u64, index: u64) -> Record {
    let transform = shuffle_transform(record.puzzle(), seed, index);
    moved(record, transform.apply(record.puzzle()), |solution| transform.grid(solution))
}

/// [`canonical`] for a record. It keeps its annotation and fields, and its solution moves with its
/// puzzle.
pub fn canonical_record(record: &Record) -> Record {
    let puzzle = record.puzzle();
    moved(record, canonical(puzzle), |solution| canonical_transform(puzzle).grid(solution))
}

/// A record's solution that does not solve its puzzle. It prints as the reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongSolution {
    cells: CellSet,
    shape: Shape,
    is_damaged: bool,
}

impl WrongSolution {
    /// What is wrong with the solution of a record whose puzzle has this verdict, if anything.
    pub fn of(record: &Record, verdict: &Verdict) -> Option<WrongSolution> {
        let (puzzle, is_damaged) = (record.puzzle(), has_damaged_solution(record));
        let cells = match (record.solution(), verdict) {
            (None, _) => is_damaged.then_some(CellSet::EMPTY)?,
            (Some(stated), Verdict::Valid(only)) => {
                (stated != only).then(|| stated.differences(only))?
            }
            (Some(stated), _) => (!puzzle.is_solved_by(stated)).then(|| faults(puzzle, stated))?,
        };
        Some(WrongSolution { cells, shape: puzzle.geometry().shape(), is_damaged })
    }

    /// The cells in which it differs from the only solution. If the puzzle has several or none,
    /// those that are blank, contradict the puzzle or repeat a peer's digit.
    pub fn cells(&self) -> CellSet {
        self.cells
    }
}

fn faults(puzzle: &Puzzle, grid: &Grid) -> CellSet {
    let is_wrong = |&cell: &Cell| {
        grid.get(cell).is_none_or(|digit| {
            let mut peers = puzzle.geometry().peers(cell).iter();
            !puzzle.allowed(cell).contains(digit)
                || peers.any(|&peer| grid.get(peer) == Some(digit))
        })
    };
    puzzle.geometry().shape().cells().filter(is_wrong).collect()
}

impl fmt::Display for WrongSolution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_NAMED: usize = 12;
        let cells = self.cells.iter().take(MOST_NAMED);
        let mut names = Vec::from_iter(cells.map(|cell| self.shape.coordinates(cell).to_string()));
        if self.cells.len() > MOST_NAMED {
            names.push(format!("{} more", self.cells.len() - MOST_NAMED));
        }
        f.write_str("the solution that came with it ")?;
        match names.split_last() {
            None if self.is_damaged => write!(f, "is no grid of {} cells", self.shape.cell_count()),
            None => f.write_str("breaks a rule"),
            Some((only, [])) => write!(f, "is wrong in {only}"),
            Some((last, others)) => write!(f, "is wrong in {} and {last}", others.join(", ")),
        }
    }
}
