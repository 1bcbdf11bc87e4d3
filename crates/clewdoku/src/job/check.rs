//! Whether a record is valid, and all that is wrong with it.

use std::io::Write;

use clewdoku_logic::all_of;
use serde::{Deserialize, Serialize};

use super::{Answer, Finding, GridText, Job, Obstructed, Remark, Reply, Search, Status, Task};
use crate::internal::{Batch, advice, only_solution};
use crate::{
    Budget, Candidate, CellSet, Coordinates, Digit, Flaw, GaveUp, Goal, Grid, Mistake, Obstacle,
    Outcome, Record, Solver, Verdict, WrongSolution,
};

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Check {
    /// Also name the clues that a valid puzzle does not need.
    pub minimal: bool,
    #[serde(default, rename = "engine")]
    pub search: Search,
}

#[derive(Serialize)]
pub struct Checked {
    pub reason: String,
    /// The only one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<GridText>,
    /// Two of several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solutions: Option<Box<[GridText; 2]>>,
    /// The cells in which those two differ.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub differences: Option<Vec<Coordinates>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clashes: Option<Vec<ClashingGivens>>,
    /// The cells at fault in the solution that came with the record.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wrong_solution: Option<Vec<Coordinates>>,
    /// For a saved game whose puzzle has a solution, the entries that are in none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mistakes: Option<Vec<WrongEntry>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub minimal: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub redundant: Option<Vec<Candidate>>,
    /// The cells that the reason is about.
    #[serde(skip)]
    pub cells: CellSet,
    #[serde(skip)]
    status: Status,
    #[serde(skip)]
    advice: Option<Remark>,
}

#[derive(Serialize)]
pub struct ClashingGivens {
    pub cells: [Coordinates; 2],
    pub digit: Digit,
}

/// A [`Mistake`] of the only kind that a check looks for.
#[derive(Serialize)]
pub struct WrongEntry {
    #[serde(flatten)]
    pub entry: Candidate,
    kind: &'static str,
}

impl Job for Check {
    type Reply = Answer<Checked>;
    const FIELDS: &[&str] = &[
        "reason",
        "solution",
        "solutions",
        "differences",
        "clashes",
        "mistakes",
        "wrong_solution",
        "minimal",
        "redundant",
    ];

    fn batch(&self, budget: &Budget) -> Option<Batch> {
        Some(Batch::new(&self.search.solver(budget), Goal::Unique))
    }

    fn reply(&self, Task { record, budget, outcome, .. }: Task) -> Answer<Checked> {
        Answer::of(self.examine(record, outcome, &self.search.solver(budget)), record)
    }
}

impl Check {
    fn examine(
        &self,
        record: &Record,
        outcome: Option<Outcome>,
        solver: &Solver,
    ) -> Result<Checked, GaveUp> {
        let puzzle = record.puzzle();
        let verdict = match outcome {
            Some(Outcome::Unique(solution)) => Verdict::Valid(solution),
            Some(Outcome::GaveUp(why)) => return Err(why),
            _ => solver.check(puzzle)?,
        };
        let wrong = WrongSolution::of(record, &verdict);
        let mut checked = Checked::of(verdict.clone(), record);
        checked.advice = advice(record, &verdict.into(), solver).map(Remark::Note);
        let is_valid = checked.status == Status::Valid;
        if let Some(wrong) = wrong {
            checked.add_clause(wrong.cells(), &wrong.to_string());
            checked.wrong_solution = Some(names(wrong.cells(), record));
            checked.status = if is_valid { Status::Rejected } else { checked.status };
        }
        if let Some(entries) = record.entries().filter(|_| checked.status != Status::NoSolution) {
            let cells = solver.wrong_entries(puzzle, entries)?;
            let (wrong, words) = digits_in(cells, entries, record);
            checked.add_clause(
                cells,
                &match wrong.len() {
                    0 => "your entries are right".to_owned(),
                    1 => format!("your {words} is wrong"),
                    _ => format!("your {words} are wrong"),
                },
            );
            let mistake = |entry| WrongEntry { entry, kind: Mistake::WrongEntry(entry).kind() };
            checked.mistakes = Some(wrong.into_iter().map(mistake).collect());
        }
        if self.minimal && is_valid {
            let cells = solver.redundant_clues(puzzle)?;
            let (clues, words) = digits_in(cells, puzzle.givens(), record);
            checked.add_clause(
                cells,
                &match clues.len() {
                    0 => "it is minimal".to_owned(),
                    1 => format!("the clue {words} is redundant"),
                    _ => format!("the clues {words} are each redundant"),
                },
            );
            (checked.minimal, checked.redundant) = (Some(clues.is_empty()), Some(clues));
        }
        Ok(checked)
    }
}

impl Checked {
    /// What the verdict alone says.
    fn of(verdict: Verdict, record: &Record) -> Checked {
        let mut checked = Checked {
            reason: "it has exactly one solution".to_owned(),
            solution: None,
            solutions: None,
            differences: None,
            clashes: None,
            wrong_solution: None,
            mistakes: None,
            minimal: None,
            redundant: None,
            cells: CellSet::EMPTY,
            status: Status::Valid,
            advice: None,
        };
        let why = match only_solution(verdict) {
            Ok(only) => return Checked { solution: Some(GridText::new(&only, record)), ..checked },
            Err(obstacle) => Obstructed::new(obstacle, record),
        };
        (checked.status, checked.cells) = (why.status(), why.obstacle.cells(record));
        if let Obstacle::NoSolution(Flaw::Clashes(clashes)) = &why.obstacle {
            let shape = record.puzzle().geometry().shape();
            let pairs = clashes.iter().map(|clash| ClashingGivens {
                cells: clash.cells.map(|cell| shape.coordinates(cell)),
                digit: clash.digit,
            });
            checked.clashes = Some(pairs.collect());
        }
        checked.differences = why.solutions.as_ref().map(|_| names(checked.cells, record));
        Checked { reason: why.reason, solutions: why.solutions, ..checked }
    }

    fn add_clause(&mut self, cells: CellSet, clause: &str) {
        self.cells = self.cells | cells;
        self.reason.extend(["; ", clause]);
    }
}

fn names(cells: CellSet, record: &Record) -> Vec<Coordinates> {
    cells.iter().map(|cell| record.puzzle().geometry().shape().coordinates(cell)).collect()
}

/// A grid's digits in some cells, and the same in words: `5 in r2c9 and 3 in r4c1`.
fn digits_in(cells: CellSet, grid: &Grid, record: &Record) -> (Vec<Candidate>, String) {
    let shape = record.puzzle().geometry().shape();
    let filled = grid.filled().filter(|&(cell, _)| cells.contains(cell));
    let digits = Vec::from_iter(
        filled.map(|(cell, digit)| Candidate { cell: shape.coordinates(cell), digit }),
    );
    let word = |one: &Candidate| format!("{} in {}", record.alphabet().symbol(one.digit), one.cell);
    let words = all_of(digits.iter().map(word)).to_string();
    (digits, words)
}

impl Finding for Checked {}

impl Reply for Checked {
    fn status(&self) -> Status {
        self.status
    }

    fn line(&self, _: &Record, out: &mut Vec<u8>) {
        let _ = write!(out, "{} ({})", self.status.name(), self.reason);
    }

    fn remarks(&self) -> &[Remark] {
        self.advice.as_slice()
    }
}
