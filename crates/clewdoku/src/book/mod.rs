//! Books: puzzles are checked, rated and put in order here, and then laid out.

mod mix;

use std::collections::HashMap;

use clewdoku_render::book::{self, Entry};

use crate::{
    Budget, Design, Explainer, Fingerprint, Fonts, Level, Obstacle, Position, Puzzle, PuzzleSet,
    Record, RenderError, Shortfall, Solver, Target, Values,
};

/// A book of puzzles with an answer key. The same design and puzzles give the same bytes.
///
/// ```
/// use clewdoku::{Book, Design};
///
/// let mut design = Design::default();
/// design.title = "Sudoku for Sundays".to_owned();
/// design.page = "6x9".parse()?;
/// design.puzzles.mix = "easy=3,medium=1".parse()?;
/// let mut book = Book::new(design);
/// book.generate(7, |_made| {})?;
/// assert!(book.pdf()?.starts_with(b"%PDF"));
/// assert_eq!(book.list().lines().count(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Book {
    design: Design,
    fonts: Fonts,
    budget: Budget,
    #[cfg(feature = "threads")]
    threads: std::num::NonZeroUsize,
    /// In the order in which they came, each with the score that orders it within its level.
    entries: Vec<(Entry, u64)>,
    /// Each entry's place in that order.
    places: HashMap<Fingerprint, usize>,
    excluded: PuzzleSet,
}

/// Why a puzzle cannot go into a book, or a mix cannot be made. The book stays as it was, but for
/// the puzzles of a mix that were made before.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BookError {
    /// The puzzle does not have exactly one solution, or the budget ended.
    #[error(transparent)]
    Obstacle(#[from] Obstacle),
    /// The book has the puzzle already, or an isomorph of it.
    #[error("this puzzle is the same as that on line {line}, up to isomorphism")]
    #[non_exhaustive]
    Duplicate {
        /// How many puzzles had been added before that one.
        index: usize,
        /// The line of its record.
        line: u64,
    },
    /// The puzzle was excluded, or an isomorph of it.
    #[error("this puzzle is one of those that are excluded, up to isomorphism")]
    Excluded,
    /// The book would be past [`Book::MOST_PUZZLES`].
    #[error("a book has at most {} puzzles", Book::MOST_PUZZLES)]
    Full,
    /// The design asks for puzzles that cannot exist.
    #[error("{0}")]
    Impossible(String),
    /// The generator stopped short at a level.
    #[error("cannot make enough {0} puzzles: {1}")]
    Shortfall(Level, Shortfall),
    /// The book of a mix could not be laid out, so its puzzles were not made.
    #[error(transparent)]
    Render(#[from] RenderError),
}

impl Book {
    /// The most puzzles in a book. A printer's 700 pages hold fewer.
    pub const MOST_PUZZLES: usize = 100_000;

    /// A book with no puzzle yet.
    pub fn new(design: Design) -> Book {
        Book {
            design,
            fonts: Fonts::default(),
            budget: Budget::default(),
            #[cfg(feature = "threads")]
            threads: std::num::NonZeroUsize::MIN,
            entries: Vec::new(),
            places: HashMap::new(),
            excluded: PuzzleSet::default(),
        }
    }

    /// This book in other fonts.
    #[must_use]
    pub fn with_fonts(self, fonts: Fonts) -> Book {
        Book { fonts, ..self }
    }

    /// This book with a budget, which each puzzle gets afresh. Its switch also ends [`Book::pdf`].
    #[must_use]
    pub fn with_budget(self, budget: Budget) -> Book {
        Book { budget, ..self }
    }

    /// This book, generating its puzzles on several threads. They stay the same.
    #[cfg(feature = "threads")]
    #[must_use]
    pub fn with_threads(self, threads: std::num::NonZeroUsize) -> Book {
        Book { threads, ..self }
    }

    /// From now on, refuses this puzzle and its isomorphs, and generates none of them.
    pub fn exclude(&mut self, puzzle: &Puzzle) {
        self.excluded.insert(Fingerprint::of(&puzzle.clone().without_candidates()));
    }

    /// Checks and rates a record's givens, and adds them. Entries and candidates are not printed.
    pub fn add(&mut self, record: &Record) -> Result<(), BookError> {
        if self.entries.len() == Book::MOST_PUZZLES {
            return Err(BookError::Full);
        }
        let record = record.with_puzzle(record.puzzle().clone().without_candidates());
        let verdict = Solver::default().with_budget(self.budget.clone()).check(record.puzzle());
        let solution = Obstacle::unless_valid(verdict.map_err(Obstacle::from)?)?;
        let fingerprint = Fingerprint::of(record.puzzle());
        if let Some(&index) = self.places.get(&fingerprint) {
            return Err(BookError::Duplicate { index, line: self.entries[index].0.record.line() });
        }
        if self.excluded.contains(fingerprint) {
            return Err(BookError::Excluded);
        }
        let rated = self.rate(record, solution)?;
        self.places.insert(fingerprint, self.entries.len());
        self.entries.push(rated);
        Ok(())
    }

    /// The puzzles in the book's order, a line each with its number and level. Any command reads it.
    pub fn list(&self) -> String {
        let mut list = Vec::new();
        for (number, Entry { record, level, .. }) in (1..).zip(self.in_order()) {
            let start = list.len();
            // A line has room for any puzzle.
            let _ = Target::Line.write(&record.clone().without_annotation(), &mut list);
            list.truncate(start + list[start..].trim_ascii_end().len());
            list.extend(format!(" #{number} {level}\n").bytes());
        }
        String::from_utf8_lossy(&list).into_owned()
    }

    /// The PDF file.
    pub fn pdf(&self) -> Result<Vec<u8>, RenderError> {
        book::write(&self.design, &self.in_order(), &self.fonts, self.budget.cancel.as_ref())
    }

    /// The number of pages.
    pub fn page_count(&self) -> Result<usize, RenderError> {
        book::page_count(&self.design, &self.in_order(), &self.fonts)
    }

    /// A page as SVG, by its number. It is for a preview: its text is in the viewer's font.
    pub fn page_svg(&self, number: usize) -> Result<String, RenderError> {
        book::page_svg(&self.design, &self.in_order(), &self.fonts, number)
    }

    fn in_order(&self) -> Vec<&Entry> {
        let mut entries = Vec::from_iter(&self.entries);
        entries.sort_by_key(|(entry, score)| (entry.level, *score));
        entries.into_iter().map(|(entry, _)| entry).collect()
    }

    /// The entry for a valid puzzle, and its score if that is to order it.
    fn rate(&self, record: Record, solution: crate::Grid) -> Result<(Entry, u64), Obstacle> {
        let (design, start) = (&self.design, Position::new(record.puzzle()));
        let explainer = Explainer::default().with_budget(self.budget.clone());
        let (level, is_sorted, steps) = explainer.reason(&start, |reasoner, start, meter| {
            let level = reasoner.level(start, Level::Extreme, meter)?.unwrap_or(Level::Extreme);
            // The path of an extreme puzzle can take seconds to find.
            let is_sorted = !design.keep_order && level < Level::Extreme;
            let needs_path = is_sorted || design.hints;
            let steps = if needs_path { reasoner.path(start, meter)?.steps } else { Vec::new() };
            Ok((level, is_sorted, steps))
        })?;
        let (techniques, values) = (steps.iter().map(|step| step.technique()), Values::default());
        let score = techniques.clone().map(|technique| u64::from(values.of(technique))).sum();
        let start = steps.iter().find_map(|step| step.placements().first()).map(|first| first.cell);
        let entry = Entry { record, solution, level, start, hardest: techniques.max() };
        Ok((entry, if is_sorted { score } else { 0 }))
    }
}
