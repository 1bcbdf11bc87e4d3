//! Books: puzzles are checked, rated and put in order here, and then laid out.

mod examine;
mod example;
mod generate;
mod hints;

use std::collections::{BTreeMap, HashMap};

use clewdoku_render::book::{self, Entry, Manuscript, WorkedExample};

use crate::{
    Binding, Budget, CoverPicture, Design, Fingerprint, Fonts, Lesson, Level, Obstacle, Puzzle,
    PuzzleSet, Record, RenderError, Shortfall, Target,
};
use examine::Examined;

/// A book of puzzles with an answer key. The same design and puzzles give the same bytes.
///
/// ```
/// use clewdoku::{Book, Design};
///
/// let mut design = Design::default();
/// design.title = "Sudoku for Sundays".to_owned();
/// design.page = "6x9".parse()?;
/// design.puzzles.mix = "1=3,2=1".parse()?;
/// let mut book = Book::new(design);
/// book.generate(7, |_made| {})?;
/// assert!(book.pdf()?.starts_with(b"%PDF"));
/// assert_eq!(book.list().lines().count(), 4);
/// assert!(!book.binding()?.can_be_bound());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Book {
    design: Design,
    fonts: Fonts,
    cover_picture: Option<CoverPicture>,
    budget: Budget,
    #[cfg(feature = "threads")]
    threads: std::num::NonZeroUsize,
    /// In the order in which they came.
    entries: Vec<Examined>,
    /// Each entry's place in that order.
    places: HashMap<Fingerprint, usize>,
    excluded: PuzzleSet,
    /// By the index of their section. `None` if its rules allow none.
    examples: BTreeMap<usize, Option<WorkedExample>>,
}

/// Why a puzzle cannot go into a book, or a mix cannot be made. The puzzles before it stay.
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
    /// It stopped short at a grade, or in a section.
    #[error("{wish}: {why}")]
    #[non_exhaustive]
    Unmet {
        /// What was asked for, and where in the design.
        wish: String,
        /// Why it stopped.
        why: Shortfall,
    },
    /// The book could not be laid out, so the puzzles were not made or rated.
    #[error(transparent)]
    Render(#[from] RenderError),
}

impl Book {
    /// The most puzzles in a book. A printer can bind far fewer.
    pub const MOST_PUZZLES: usize = 100_000;

    /// A book with no puzzle yet.
    pub fn new(design: Design) -> Book {
        Book {
            design,
            fonts: Fonts::default(),
            cover_picture: None,
            budget: Budget::default(),
            #[cfg(feature = "threads")]
            threads: std::num::NonZeroUsize::MIN,
            entries: Vec::new(),
            places: HashMap::new(),
            excluded: PuzzleSet::default(),
            examples: BTreeMap::new(),
        }
    }

    /// This book in other fonts.
    #[must_use]
    pub fn with_fonts(self, fonts: Fonts) -> Book {
        Book { fonts, ..self }
    }

    /// This book with a picture on the front of its cover.
    #[must_use]
    pub fn with_cover_picture(self, picture: CoverPicture) -> Book {
        Book { cover_picture: Some(picture), ..self }
    }

    /// This book with a budget, which each puzzle gets afresh. Its switch also ends [`Book::pdf`].
    #[must_use]
    pub fn with_budget(self, budget: Budget) -> Book {
        Book { budget, ..self }
    }

    /// This book, generating and rating its puzzles on several threads. They stay the same.
    #[cfg(feature = "threads")]
    #[must_use]
    pub fn with_threads(self, threads: std::num::NonZeroUsize) -> Book {
        Book { threads, ..self }
    }

    /// From now on, refuses this puzzle and its isomorphs, and generates none of them.
    pub fn exclude(&mut self, puzzle: &Puzzle) {
        let puzzle = puzzle.simplified();
        self.excluded.insert(Fingerprint::of(&puzzle));
        if puzzle.candidates().is_some() {
            self.excluded.insert(Fingerprint::of(&puzzle.without_candidates()));
        }
    }

    /// Checks and rates a record's puzzle, and adds it without a player's work. A candidate grid that
    /// has [eliminations](Puzzle::with_givens) is printed with its candidates.
    pub fn add(&mut self, record: &Record) -> Result<(), BookError> {
        self.add_all(std::slice::from_ref(record), |_| {})
    }

    /// Adds records on all the book's threads, and tells `progress` how many are in. It stops at the
    /// first that is refused, so [`Book::len`] tells which that is. Too many are refused at once.
    pub fn add_all(
        &mut self,
        records: &[Record],
        progress: impl FnMut(usize),
    ) -> Result<(), BookError> {
        self.admit_all(None, records, progress)
    }

    /// The same, into the design's section with this index.
    pub fn add_to_section(
        &mut self,
        section: usize,
        records: &[Record],
        progress: impl FnMut(usize),
    ) -> Result<(), BookError> {
        if section >= self.design.sections.len() {
            return Err(BookError::Impossible(format!(
                "the design has no section of index {section}"
            )));
        }
        self.admit_all(Some(section), records, progress)
    }

    /// The number of puzzles.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether there is no puzzle yet.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The puzzles in the book's order, a line each with its number and its level or grade. Any
    /// command reads it.
    pub fn list(&self) -> String {
        let mut list = Vec::new();
        for (number, Entry { record, rank, .. }) in (1..).zip(self.manuscript().entries) {
            let start = list.len();
            let is_marked = record.puzzle().candidates().is_some();
            // Either holds any puzzle that has a solution.
            let _ = if is_marked { Target::Sukaku } else { Target::Line }
                .write(&record.clone().without_annotation(), &mut list);
            list.truncate(start + list[start..].trim_ascii_end().len());
            list.extend(format!(" #{number} {rank}\n").bytes());
        }
        String::from_utf8_lossy(&list).into_owned()
    }

    /// The PDF file.
    pub fn pdf(&self) -> Result<Vec<u8>, RenderError> {
        book::write(&self.manuscript(), &self.fonts, self.budget.cancel.as_ref())
    }

    /// The PDF file of its wrap-around cover, whose spine fits the pages that it has now.
    pub fn cover_pdf(&self) -> Result<Vec<u8>, RenderError> {
        book::write_cover(&self.manuscript(), self.cover_picture.as_ref(), &self.fonts)
    }

    /// Refuses a cover that cannot be made. It needs no puzzles, so it can come before the work.
    pub fn check_cover(&self) -> Result<(), RenderError> {
        book::check_cover(&self.design, self.cover_picture.as_ref(), &self.fonts)
    }

    /// The number of pages.
    pub fn page_count(&self) -> Result<usize, RenderError> {
        Ok(self.binding()?.pages)
    }

    /// The number of pages, and whether a printer can bind them.
    pub fn binding(&self) -> Result<Binding, RenderError> {
        book::binding(&self.manuscript(), &self.fonts)
    }

    /// A page as SVG, by its number. It is for a preview: its text is in the viewer's font.
    pub fn page_svg(&self, number: usize) -> Result<String, RenderError> {
        book::page_svg(&self.manuscript(), &self.fonts, number)
    }

    fn manuscript(&self) -> Manuscript<'_> {
        self.manuscript_of(&self.entries)
    }

    /// Puts entries in order. Grids of one size stay together, so that they can share pages.
    fn manuscript_of<'a>(&'a self, all: impl IntoIterator<Item = &'a Examined>) -> Manuscript<'a> {
        let mut all = Vec::from_iter(all);
        all.sort_by_key(|&Examined { entry, weight, .. }| {
            let rising = (entry.solution.size(), entry.rank, *weight);
            let own_section = entry.section.is_none().then_some(entry.rank);
            (entry.section, own_section, (!self.keeps_order(entry.section)).then_some(rising))
        });
        Manuscript {
            design: &self.design,
            entries: all.into_iter().map(|one| &one.entry).collect(),
            examples: &self.examples,
            lesson: |technique| {
                let Lesson { position, step, .. } = Lesson::of(technique);
                (position, step)
            },
        }
    }

    fn keeps_order(&self, section: Option<usize>) -> bool {
        let own = section.and_then(|index| self.design.sections[index].keep_order);
        own.unwrap_or(self.design.keep_order)
    }

    /// Makes the worked example of an entry's section, if that should have one and has none yet.
    fn prepare_example(&mut self, entry: &Entry) {
        let Some(index) = entry.section.filter(|index| !self.examples.contains_key(index)) else {
            return;
        };
        let rules = entry.record.puzzle().geometry().rules();
        if self.design.sections[index].example.unwrap_or(!rules.is_standard()) {
            self.examples.insert(index, example::worked_example(rules));
        }
    }

    fn admit_all(
        &mut self,
        section: Option<usize>,
        records: &[Record],
        mut progress: impl FnMut(usize),
    ) -> Result<(), BookError> {
        const BLOCK: usize = 256;
        self.make_room(records.len())?;
        let before = self.len();
        for block in records.chunks(BLOCK) {
            let examined = self.examine_all(section, block);
            examined.into_iter().try_for_each(|examined| self.admit(examined?))?;
            progress(self.len() - before);
        }
        Ok(())
    }

    fn make_room(&self, more: usize) -> Result<(), BookError> {
        if more > Book::MOST_PUZZLES - self.len() {
            return Err(BookError::Full);
        }
        Ok(book::check_count(&self.design, self.len() + more)?)
    }

    fn admit(&mut self, examined: Examined) -> Result<(), BookError> {
        if let Some(&index) = self.places.get(&examined.fingerprint) {
            return Err(BookError::Duplicate {
                index,
                line: self.entries[index].entry.record.line(),
            });
        }
        if self.excluded.contains(examined.fingerprint) {
            return Err(BookError::Excluded);
        }
        self.prepare_example(&examined.entry);
        self.places.insert(examined.fingerprint, self.len());
        self.entries.push(examined);
        Ok(())
    }
}
