//! Generating the puzzles of a book's mix.

use std::ops::RangeInclusive;

use clewdoku_render::book::{self, Entry};

use super::{Book, BookError};
use crate::job::{Generate, StatedRegions, StatedRules};
use crate::{
    Coordinates, Generator, GeneratorVersion, Geometry, Grid, Level, OptionsError, Puzzle, Record,
    RuleFamily, Shape, Shortfall, Sources, Symmetry,
};

impl Book {
    /// Adds the puzzles of the design's mix that a seed gives, and tells `progress` how many are made.
    /// A book that could not be laid out is refused before the first.
    pub fn generate(
        &mut self,
        seed: u64,
        mut progress: impl FnMut(usize) + Send,
    ) -> Result<(), BookError> {
        let sources = self.design.puzzles.clone();
        self.make_room(sources.mix.total())?;
        let impossible = |error: OptionsError| BookError::Impossible(error.to_string());
        let with = sources.with.iter().map(|name| name.parse::<RuleFamily>());
        let with: Result<_, _> = with.collect();
        let with = with.map_err(|error| BookError::Impossible(error.to_string()))?;
        let common = Generate { rules: stated_rules(&sources)?, with, ..Generate::default() };
        let geometry = common.wish().map_err(impossible)?.geometry;
        // Cages, lines and the like make up for givens.
        let has_only_givens = common.with.is_empty() && geometry.rules().constraints.is_empty();
        let mut generators = Vec::new();
        for (level, count) in sources.mix.iter() {
            let request = Generate {
                level: Some(level),
                symmetry: sources.symmetry.or(Some(Symmetry::Rotate180)),
                clues: (level == Level::Easy && has_only_givens)
                    .then(|| easy_clues(geometry.shape())),
                // A design of version 1 gives the same puzzles for ever.
                generator: Some(GeneratorVersion::V1),
                ..common.clone()
            };
            let wish = request.wish().map_err(impossible)?;
            // With one seed, two levels could have puzzles with the same solution.
            let generator = Generator::new(&wish, seed ^ ((level as u64) << 56));
            let generator = generator.map_err(|error| BookError::Impossible(error.to_string()))?;
            generators.push((level, count, generator));
        }
        self.check_layout(&geometry)?;

        let mut made = 0;
        for (level, count, generator) in generators {
            let mut known = self.excluded.clone();
            self.places.keys().for_each(|&fingerprint| _ = known.insert(fingerprint));
            let generator = generator.with_budget(self.budget.clone()).excluding(known);
            let puzzles = self.take(&generator, count, |more| {
                made += more;
                progress(made);
            });
            let puzzles = puzzles.map_err(|why| BookError::Shortfall(level, why))?;
            self.add_all(&Vec::from_iter(puzzles.into_iter().map(Record::new)), |_| {})?;
        }
        Ok(())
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
    fn check_layout(&self, geometry: &Geometry) -> Result<(), BookError> {
        let blank = Grid::blank(geometry.shape());
        let puzzle = Puzzle::new(geometry.clone(), blank.clone()).expect("it has that shape");
        let stand_in = |&level: &Level| Entry {
            record: Record::new(puzzle.clone()),
            solution: blank.clone(),
            level,
            start: Some(Coordinates { row: 0, column: 0 }),
            hardest: None,
        };
        let (stand_ins, mut entries) =
            (Vec::from_iter(Level::ALL.iter().map(stand_in)), self.in_order());
        for (level, count) in self.design.puzzles.mix.iter() {
            entries.extend(std::iter::repeat_n(&stand_ins[level as usize], count));
        }
        entries.sort_by_key(|entry| entry.level);
        book::page_count(&self.design, &entries, &self.fonts)?;
        Ok(())
    }
}

/// The clues of an easy puzzle. Readers expect 32 to 38 in a 9x9, though singles solve many that have
/// 25. A larger grid needs a larger share of its cells.
fn easy_clues(shape: Shape) -> RangeInclusive<usize> {
    let (low, high) = if shape.size() > 9 { (41, 46) } else { (32, 38) };
    low * shape.cell_count() / 81..=(high * shape.cell_count()).div_ceil(81)
}

fn stated_rules(sources: &Sources) -> Result<StatedRules, BookError> {
    let regions = match (sources.regions.clone(), sources.random_regions) {
        (map, false) => map.map(StatedRegions::Map),
        (None, true) => Some(StatedRegions::Random),
        (Some(_), true) => {
            return Err(BookError::Impossible("random regions cannot go with a map".to_owned()));
        }
    };
    let text = Vec::from_iter(sources.constraints.iter().map(ToString::to_string)).join(",");
    let (size, shape, variants) = (sources.size, sources.shape, sources.variants.clone());
    Ok(StatedRules { size, shape, variants, regions, text: Some(text) })
}
