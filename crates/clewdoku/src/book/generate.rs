//! Generating the puzzles that a design asks for.

use std::fmt::Display;
use std::ops::RangeInclusive;

use clewdoku_rating::least_grade;
use clewdoku_render::book::{self, Entry, Hints, Rank, StickingPoint};

use super::examine::Examined;
use super::{Book, BookError};
use crate::job::{Generate, StatedRegions, StatedRules, parse_range};
use crate::{
    Design, Fingerprint, Generator, GeneratorVersion, Geometry, Grade, Grid, Labels, Level, Puzzle,
    Record, RuleFamily, Shape, Shortfall, Sources, Symmetry, Wish,
};

/// Puzzles of one wish.
struct Batch {
    section: Option<usize>,
    rank: Option<Rank>,
    count: usize,
    wish: Wish,
    generator: Generator,
}

impl Book {
    /// Refuses a design that no puzzles could make into a book, with the key that is at fault. Call it
    /// to know before adding any: the other methods check the same in their turn.
    pub fn check(&self) -> Result<(), BookError> {
        self.checked_batches(0).map(drop)
    }

    /// Adds the puzzles that the design asks for and a seed gives, and tells `progress` how many are
    /// made. A book that could not be laid out is refused before the first, so add any others before.
    pub fn generate(
        &mut self,
        seed: u64,
        mut progress: impl FnMut(usize) + Send,
    ) -> Result<(), BookError> {
        let batches = self.checked_batches(seed)?;
        self.check_layout(&batches)?;

        let mut made = 0;
        for Batch { section, rank, count, generator, .. } in batches {
            let mut known = self.excluded.clone();
            self.places.keys().for_each(|&fingerprint| _ = known.insert(fingerprint));
            let generator = generator.with_budget(self.budget.clone()).excluding(known);
            let puzzles = self.take(&generator, count, |more| {
                made += more;
                progress(made);
            });
            let puzzles = puzzles.map_err(|why| match (section, rank) {
                (None, Some(Rank::Level(level))) => BookError::Shortfall(level, why),
                _ => {
                    let kind = rank.map(|rank| format!(" of {rank}")).unwrap_or_default();
                    let cause = format!("cannot make {count}{kind}");
                    BookError::Unmet { wish: self.design.blame(section, "puzzles", cause), why }
                }
            })?;
            self.admit_all(section, &Vec::from_iter(puzzles.into_iter().map(Record::new)), |_| {})?;
        }
        Ok(())
    }

    fn checked_batches(&self, seed: u64) -> Result<Vec<Batch>, BookError> {
        book::check(&self.design, &self.fonts)?;
        self.make_room(self.design.total())?;
        batches(&self.design, seed).map_err(BookError::Impossible)
    }

    fn take(
        &self,
        generator: &Generator,
        count: usize,
        mut tally: impl FnMut(usize) + Send,
    ) -> Result<Vec<Puzzle>, Shortfall> {
        #[cfg(feature = "threads")]
        if self.threads.get() > 1 {
            let mut puzzles = Vec::new();
            generator.stream(count as u64, self.threads, |more| {
                tally(more.len());
                puzzles.extend(more);
                std::ops::ControlFlow::Continue(())
            })?;
            return Ok(puzzles);
        }
        generator.puzzles().take(count).map(|made| made.inspect(|_| tally(1))).collect()
    }

    /// Lays the book out with blank grids for the puzzles that are still to come.
    fn check_layout(&mut self, batches: &[Batch]) -> Result<(), BookError> {
        let stand_ins = Vec::from_iter(batches.iter().map(|batch| batch.stand_in(&self.design)));
        stand_ins.iter().for_each(|stand_in| self.prepare_example(&stand_in.entry));
        let coming = stand_ins.iter().zip(batches);
        let coming =
            coming.flat_map(|(stand_in, batch)| std::iter::repeat_n(stand_in, batch.count));
        book::binding(&self.manuscript_of(self.entries.iter().chain(coming)), &self.fonts)?;
        Ok(())
    }
}

impl Batch {
    /// An entry that takes as much room as one of these puzzles, but for its hints.
    fn stand_in(&self, design: &Design) -> Examined {
        let (mut rules, shape) = (self.wish.geometry.rules().clone(), self.wish.geometry.shape());
        rules.constraints.extend(self.wish.with.iter().map(|family| family.example(shape)));
        if self.wish.with.contains(&RuleFamily::LittleKiller) {
            // These clues stand on both sides of a grid.
            let (last, before) = (shape.size(), shape.size() - 1);
            rules
                .constraints
                .extend(format!("little-killer:3:r{last}c{before}-r{before}c{last}").parse());
        }
        let geometry = Geometry::new(rules).unwrap_or_else(|_| self.wish.geometry.clone());
        let puzzle = Puzzle::new(geometry, Grid::blank(shape)).expect("it has that shape");
        let grade = match self.rank {
            Some(Rank::Grade(grade)) => grade,
            Some(Rank::Level(level)) => least_grade(level),
            None => Grade::MIN,
        };
        let is_graded = design.scale() == Labels::Grades;
        let sticking_points = Vec::from_iter(design.hints.then(StickingPoint::stand_in));
        Examined {
            fingerprint: Fingerprint::of(&puzzle),
            entry: Entry {
                record: Record::new(puzzle),
                solution: Grid::blank(shape),
                rank: if is_graded { Rank::Grade(grade) } else { Rank::Level(grade.level()) },
                section: self.section,
                hints: Hints { sticking_points, ..Hints::default() },
            },
            weight: 0,
        }
    }
}

/// All that a design asks for, or else the key that cannot be met and why.
fn batches(design: &Design, seed: u64) -> Result<Vec<Batch>, String> {
    let mut batches = Vec::new();
    for (section, sources) in design.sources() {
        let blame = |(key, cause): Fault| design.blame(section, key, cause);
        for (rank, count) in sources.batches() {
            let wish = wish(sources, rank).map_err(blame)?;
            let generator = Generator::new(&wish, seed_of(seed, section, sources, rank));
            let generator = generator.map_err(fault("puzzles")).map_err(blame)?;
            batches.push(Batch { section, rank, count, wish, generator });
        }
    }
    Ok(batches)
}

/// With one seed, two wishes could give puzzles that have the same solution. Stored designs rest on
/// these numbers.
fn seed_of(seed: u64, section: Option<usize>, sources: &Sources, rank: Option<Rank>) -> u64 {
    let of_section = |index: usize| sources.seed.unwrap_or(seed ^ ((index as u64 + 1) << 40));
    let of_rank = match rank {
        Some(Rank::Level(level)) => level as u64,
        Some(Rank::Grade(grade)) => 16 + u64::from(grade.number()),
        None => 32,
    };
    section.map_or(seed, of_section) ^ (of_rank << 56)
}

/// A key of a design, and what is wrong with it.
type Fault = (&'static str, String);

fn fault<E: Display>(key: &'static str) -> impl Fn(E) -> Fault {
    move |error| (key, error.to_string())
}

fn wish(sources: &Sources, rank: Option<Rank>) -> Result<Wish, Fault> {
    let with = sources.with.iter().map(|name| name.parse::<RuleFamily>());
    let clues = sources.clues.as_deref().map(parse_range).transpose();
    let se = sources.se.as_deref().map(parse_range).transpose();
    let pattern = sources.pattern.as_deref().map(str::parse).transpose();
    let generator = sources.generator.map(|number| number.to_string().parse()).transpose();
    let mut request = Generate {
        rules: stated_rules(sources)?,
        with: with.collect::<Result<_, _>>().map_err(fault("puzzles.with"))?,
        requires: sources.requires,
        clues: clues.map_err(fault("puzzles.clues"))?,
        se: se.map_err(fault("puzzles.se"))?,
        pattern: pattern.map_err(fault("puzzles.pattern"))?,
        symmetry: sources.symmetry.or(sources.pattern.is_none().then_some(Symmetry::Rotate180)),
        // A design gives the same puzzles for ever.
        generator: generator.map_err(fault("puzzles.generator"))?.or(Some(GeneratorVersion::V1)),
        ..Generate::default()
    };
    match rank {
        Some(Rank::Level(level)) => request.level = Some(level),
        Some(Rank::Grade(grade)) => request.grade = Some(grade),
        None => {}
    }
    let mut wish = request.wish().map_err(fault("puzzles"))?;
    // Cages, lines and the like make up for givens.
    let has_only_givens = wish.with.is_empty() && wish.geometry.rules().constraints.is_empty();
    if wish.level == Some(Level::Easy) && has_only_givens && wish.pattern.is_none() {
        wish.clues.get_or_insert(easy_clues(wish.geometry.shape()));
    }
    Ok(wish)
}

/// The clues of an easy puzzle. Readers expect 32 to 38 in a 9x9, though singles solve many that have
/// 25. A larger grid needs a larger share of its cells.
pub(super) fn easy_clues(shape: Shape) -> RangeInclusive<usize> {
    let (low, high) = if shape.size() > 9 { (41, 46) } else { (32, 38) };
    low * shape.cell_count() / 81..=(high * shape.cell_count()).div_ceil(81)
}

fn stated_rules(sources: &Sources) -> Result<StatedRules, Fault> {
    let regions = match (sources.regions.clone(), sources.random_regions) {
        (map, false) => map.map(StatedRegions::Map),
        (None, true) => Some(StatedRegions::Random),
        (Some(_), true) => {
            return Err(("puzzles.random-regions", "this cannot go with a map".to_owned()));
        }
    };
    let text = Vec::from_iter(sources.constraints.iter().map(ToString::to_string)).join(",");
    let (size, shape, variants) = (sources.size, sources.shape, sources.variants.clone());
    Ok(StatedRules { size, shape, variants, regions, text: Some(text) })
}
