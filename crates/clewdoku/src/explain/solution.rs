//! A record's position, and how it differs from its puzzle's solution.

use clewdoku_logic::Uniqueness;

use crate::obstacle::only_solution;
use crate::{
    Candidate, Candidates, Cell, Coordinates, Digit, Grid, Mistake, Notes, Obstacle, Position,
    Puzzle, Record, Solver, Verdict,
};

/// A record's position: its puzzle, the player's entries, and the notes if they are complete.
pub fn position(record: &Record) -> Position {
    let (mut position, shape) =
        (Position::new(record.puzzle()), record.puzzle().geometry().shape());
    let candidate = |cell, digit| Candidate { cell: shape.coordinates(cell), digit };
    for (cell, digit) in record.entries().into_iter().flat_map(Grid::filled) {
        position.place(candidate(cell, digit));
    }
    if let Some(notes) = record.notes().filter(|_| record.notes_are() == Notes::Complete) {
        for cell in shape.cells() {
            for digit in position.candidates(cell) - notes[cell] {
                position.remove(candidate(cell, digit));
            }
        }
    }
    position
}

/// The one solution of a puzzle, and whether its givens alone make it so.
pub(crate) struct KnownSolution {
    solution: Grid,
    pub(crate) uniqueness: Uniqueness,
}

impl KnownSolution {
    /// If the givens of a candidate grid have one solution on their own, that is the solution, and
    /// the eliminations count as a player's, which may be wrong.
    pub(crate) fn of(puzzle: &Puzzle, solver: &Solver) -> Result<KnownSolution, Obstacle> {
        let solve = |puzzle: &Puzzle| only_solution(solver.check(puzzle)?);
        match solve(&puzzle.clone().without_candidates()) {
            Err(Obstacle::Multiple(..)) if puzzle.candidates().is_some() => {
                Ok(KnownSolution { solution: solve(puzzle)?, uniqueness: Uniqueness::Unknown })
            }
            settled => Ok(KnownSolution { solution: settled?, uniqueness: Uniqueness::Proven }),
        }
    }

    /// The solution of a position's puzzle. A mistake in the position is an obstacle.
    pub(crate) fn without_mistakes(
        position: &Position,
        solver: &Solver,
    ) -> Result<KnownSolution, Obstacle> {
        let known = KnownSolution::of(position.puzzle(), solver)?;
        let mistakes = known.mistakes(position);
        if mistakes.is_empty() { Ok(known) } else { Err(Obstacle::Mistakes(mistakes)) }
    }

    /// The solution as one candidate in each cell.
    pub(super) fn as_candidates(&self, position: &Position) -> Candidates {
        let mut candidates = Candidates::all(position.puzzle().geometry().shape());
        self.solution.filled().for_each(|(cell, digit)| candidates[cell] = digit.into());
        candidates
    }

    fn mistakes(&self, position: &Position) -> Vec<Mistake> {
        let named = |(cell, digit)| Candidate { cell: coordinates(position, cell), digit };
        let wrong = position
            .placed()
            .filled()
            .filter(|&(cell, digit)| self.solution.get(cell) != Some(digit));
        let struck =
            self.solution.filled().filter(|&(cell, digit)| was_struck(position, cell, digit));
        let wrong = wrong.map(named).map(Mistake::WrongEntry);
        wrong.chain(struck.map(named).map(Mistake::WronglyStruck)).collect()
    }

    /// The mistakes, and the position without them.
    pub(crate) fn correct(&self, position: &Position) -> (Vec<Mistake>, Position) {
        let mistakes = self.mistakes(position);
        if mistakes.is_empty() {
            return (mistakes, position.clone());
        }
        let puzzle = match self.uniqueness {
            Uniqueness::Proven => position.puzzle().clone().without_candidates(),
            Uniqueness::Unknown => position.puzzle().clone(),
        };
        let mut corrected = Position::new(&puzzle);
        for (cell, right) in self.solution.filled() {
            let at = coordinates(position, cell);
            if position.placed().get(cell) == Some(right) {
                corrected.place(Candidate { cell: at, digit: right });
            }
            for digit in corrected.candidates(cell) - right.into() {
                if was_struck(position, cell, digit) {
                    corrected.remove(Candidate { cell: at, digit });
                }
            }
        }
        (mistakes, corrected)
    }
}

/// The puzzle that has just the solutions that a position still allows.
pub(super) fn remainder(position: &Position) -> Puzzle {
    let (geometry, placed) = (position.puzzle().geometry(), position.placed());
    let mut candidates = Candidates::all(geometry.shape());
    for cell in geometry.shape().cells().filter(|&cell| placed.get(cell).is_none()) {
        candidates[cell] = position.candidates(cell);
    }
    Puzzle::new(geometry.clone(), placed.clone())
        .and_then(|rest| rest.with_candidates(candidates))
        .expect("a position has its puzzle's size")
}

/// Confirms that a position of a puzzle with several solutions still has one.
pub(super) fn require_a_solution(position: &Position, solver: &Solver) -> Result<(), Obstacle> {
    let Verdict::NoSolution(flaw) = solver.check(&remainder(position))? else { return Ok(()) };
    let placed = position.placed();
    let wrong = solver.wrong_entries(position.puzzle(), placed)?;
    let entries = placed.filled().filter(|&(cell, _)| wrong.contains(cell));
    let named =
        |(cell, digit)| Mistake::WrongEntry(Candidate { cell: coordinates(position, cell), digit });
    let mistakes = Vec::from_iter(entries.map(named));
    Err(if mistakes.is_empty() { Obstacle::NoSolution(flaw) } else { Obstacle::Mistakes(mistakes) })
}

fn coordinates(position: &Position, cell: Cell) -> Coordinates {
    position.puzzle().geometry().shape().coordinates(cell)
}

/// Whether a blank lacks a digit that no peer holds.
fn was_struck(position: &Position, cell: Cell, digit: Digit) -> bool {
    let (placed, peers) = (position.placed(), position.puzzle().geometry().peers(cell));
    placed.get(cell).is_none()
        && !position.candidates(cell).contains(digit)
        && peers.iter().all(|&peer| placed.get(peer) != Some(digit))
}
