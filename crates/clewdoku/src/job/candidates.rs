//! The digits that each cell has in some solution.

use serde::{Deserialize, Serialize};

use super::{Answer, Finding, Job, Reply, Search, Status, Task};
use crate::internal::write_rules;
use crate::obstacle::only_solution;
use crate::{Candidates, DigitSet, Obstacle, Record, Solver};

/// Finds the true candidates of a draft, which may have any number of solutions but none.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default)]
pub struct FindCandidates {
    #[serde(default, rename = "engine")]
    pub search: Search,
}

#[derive(Serialize)]
pub struct TrueCandidates {
    /// As a Sukaku line.
    pub candidates: String,
    #[serde(skip)]
    pub sets: Candidates,
}

impl TrueCandidates {
    fn of(record: &Record, solver: &Solver) -> Result<TrueCandidates, Obstacle> {
        let (puzzle, digits) = (record.puzzle(), record.puzzle().geometry().shape().digits());
        let sets = solver.true_candidates(puzzle)?;
        if sets.sets().contains(&DigitSet::EMPTY) {
            only_solution(solver.check(puzzle)?)?;
        }
        let places = sets.sets().iter().flat_map(|set| {
            digits
                .iter()
                .map(|digit| if set.contains(digit) { digit.to_string() } else { ".".into() })
        });
        Ok(TrueCandidates { candidates: places.collect(), sets })
    }

    /// How many cells differ between solutions.
    pub fn open_cells(&self) -> usize {
        self.sets.sets().iter().filter(|set| set.len() > 1).count()
    }
}

impl Job for FindCandidates {
    type Reply = Answer<TrueCandidates>;
    const FIELDS: &[&str] = &["candidates", "reason"];

    fn reply(&self, Task { record, budget, .. }: Task) -> Answer<TrueCandidates> {
        Answer::of(TrueCandidates::of(record, &self.search.solver(budget)), record)
    }
}

impl Finding for TrueCandidates {}

impl Reply for TrueCandidates {
    fn status(&self) -> Status {
        if self.open_cells() == 0 { Status::Solved } else { Status::Multiple }
    }

    /// A draft is expected to have several solutions.
    fn is_wanted(&self) -> bool {
        true
    }

    fn line(&self, record: &Record, out: &mut Vec<u8>) {
        out.extend(self.candidates.bytes());
        write_rules(record, out);
    }
}
