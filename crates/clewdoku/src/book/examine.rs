//! Checking and rating the puzzles of a book, each on its own.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use clewdoku_render::book::Entry;

use super::Book;
use crate::obstacle::only_solution;
use crate::{Explainer, Fingerprint, Level, Obstacle, Position, Record, Solver, Step, Values};

/// A puzzle that has one solution.
#[derive(Clone, Debug)]
pub(super) struct Examined {
    pub(super) entry: Entry,
    pub(super) fingerprint: Fingerprint,
    /// What orders it within its level; 0 if nothing should.
    pub(super) score: u64,
}

impl Book {
    /// The results in order, from all the book's threads.
    pub(super) fn examine_all(&self, records: &[Record]) -> Vec<Result<Examined, Obstacle>> {
        let (results, next) = (vec![OnceLock::new(); records.len()], AtomicUsize::new(0));
        let work = || {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            for index in indices.take_while(|&index| index < records.len()) {
                results[index].get_or_init(|| self.examine(&records[index]));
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

    fn examine(&self, record: &Record) -> Result<Examined, Obstacle> {
        let record = record.with_puzzle(record.puzzle().simplified());
        let (design, puzzle) = (&self.design, record.puzzle());
        let solver = Solver::default().with_budget(self.budget.clone());
        let solution = only_solution(solver.check(puzzle)?)?;
        let explainer = Explainer::default().with_budget(self.budget.clone());
        let (level, is_sorted, steps) =
            explainer.reason(&Position::new(puzzle), |reasoner, start, meter| {
                let level = reasoner.level(start, Level::Extreme, meter)?.unwrap_or(Level::Extreme);
                // The path of an extreme puzzle can take seconds to find.
                let is_sorted = !design.keep_order && level < Level::Extreme;
                let needs_path = is_sorted || design.hints;
                let steps =
                    if needs_path { reasoner.path(start, meter)?.steps } else { Vec::new() };
                Ok((level, is_sorted, steps))
            })?;
        let (techniques, values) = (steps.iter().map(Step::technique), Values::default());
        let score = techniques.clone().map(|technique| u64::from(values.of(technique))).sum();
        let start = steps.iter().find_map(|step| step.placements().first()).map(|first| first.cell);
        Ok(Examined {
            fingerprint: Fingerprint::of(puzzle),
            entry: Entry { record, solution, level, start, hardest: techniques.max() },
            score: if is_sorted { score } else { 0 },
        })
    }
}
