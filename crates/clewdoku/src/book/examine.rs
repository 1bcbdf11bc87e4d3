//! Checking and rating the puzzles of a book, each on its own.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use clewdoku_rating::difficulty;
use clewdoku_render::book::{Entry, Hints, Rank};

use super::Book;
use super::hints::hints;
use crate::obstacle::only_solution;
use crate::{
    Explainer, Fingerprint, Grade, Labels, Level, Obstacle, Position, Record, Solver, Values,
};

/// A puzzle that has one solution.
#[derive(Clone, Debug)]
pub(super) struct Examined {
    pub(super) entry: Entry,
    pub(super) fingerprint: Fingerprint,
    /// What orders it within its rank: its score in a level, or its effort in a grade.
    pub(super) weight: u64,
}

impl Book {
    /// The results in order, from all the book's threads.
    pub(super) fn examine_all(
        &self,
        section: Option<usize>,
        records: &[Record],
    ) -> Vec<Result<Examined, Obstacle>> {
        let (results, next) = (vec![OnceLock::new(); records.len()], AtomicUsize::new(0));
        let work = || {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            for index in indices.take_while(|&index| index < records.len()) {
                results[index].get_or_init(|| self.examine(section, &records[index]));
            }
        };
        #[cfg(feature = "threads")]
        std::thread::scope(|scope| {
            for _ in 1..self.threads.get().min(records.len()) {
                // A thread that cannot start leaves its share to the others.
                let _ = std::thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        #[cfg(not(feature = "threads"))]
        work();
        results.into_iter().filter_map(OnceLock::into_inner).collect()
    }

    fn examine(&self, section: Option<usize>, record: &Record) -> Result<Examined, Obstacle> {
        let record = record.with_puzzle(record.puzzle().simplified());
        let (design, puzzle, values) = (&self.design, record.puzzle(), Values::default());
        let solver = Solver::default().with_budget(self.budget.clone());
        let solution = only_solution(solver.check(puzzle)?)?;
        let explainer = Explainer::default().with_budget(self.budget.clone());
        let (rank, weight, hints) =
            explainer.reason(&Position::new(puzzle), |reasoner, start, meter| {
                let level = reasoner.level(start, Level::Extreme, meter)?.unwrap_or(Level::Extreme);
                let is_graded = design.scale() == Labels::Grades;
                // The path of an extreme puzzle can take seconds to find.
                let is_scored = !is_graded && !self.keeps_order(section) && level < Level::Extreme;
                let needs_path = is_scored || design.hints;
                let path = if needs_path { reasoner.path(start, meter)?.steps } else { Vec::new() };
                let (rank, weight) = if !is_graded {
                    let score = path.iter().map(|step| u64::from(values.of(step.technique())));
                    (Rank::Level(level), if is_scored { score.sum() } else { 0 })
                } else if level == Level::Extreme {
                    (Rank::Grade(Grade::MAX), 0)
                } else {
                    let rated = difficulty(start, reasoner, &values, meter)?;
                    (Rank::Grade(rated.grade), (1000.0 * rated.effort).round() as u64)
                };
                let hints = if design.hints {
                    hints(reasoner, start, &path, meter)?
                } else {
                    Hints::default()
                };
                Ok((rank, weight, hints))
            })?;
        let fingerprint = Fingerprint::of(puzzle);
        Ok(Examined {
            fingerprint,
            entry: Entry { record, solution, rank, section, hints },
            weight,
        })
    }
}
