//! Where drafts meet their rules and become records, and what is remembered between them.

use std::{iter, mem};

use clewdoku_core::{Geometry, Grid, Puzzle, Rules, Shape};

use crate::draft::Draft;
use crate::error::Fault;
use crate::formats::solution::Side;
use crate::input::Line;
use crate::metadata::Metadata;
use crate::record::Extras;
use crate::symbols::Expected;
use crate::tag::Tag;
use crate::{Alphabet, ReadError, ReadOptions, Record};

/// The results of one input, in order.
pub(crate) struct Collector {
    name: String,
    options: ReadOptions,
    /// The tag of the record being read.
    pub(crate) tag: Option<Result<Tag, Fault>>,
    /// The size of the first record, which holds for the rest.
    size: Option<usize>,
    follows_hex: bool,
    /// Where a header or a line has shown solutions to be.
    pub(crate) solutions: Option<Side>,
    /// The last geometry built. Most files need only one.
    geometry: Geometry,
    warned: Vec<String>,
    /// Warnings that wait for a record to carry them.
    pub(crate) warnings: Vec<String>,
    pub(crate) results: Vec<Result<Record, ReadError>>,
    /// The memory that results have taken since it was reset, in plain records.
    pub(crate) load: usize,
    /// The records so far.
    pub(crate) records: u64,
    /// The errors so far.
    pub(crate) errors: u64,
    /// Whether an error has ended the input.
    pub(crate) has_failed: bool,
}

impl Collector {
    pub(crate) fn new(name: &str, options: &ReadOptions) -> Collector {
        Collector {
            name: name.into(),
            options: options.clone(),
            tag: None,
            size: None,
            follows_hex: false,
            solutions: None,
            geometry: Geometry::CLASSIC,
            warned: Vec::new(),
            warnings: Vec::new(),
            results: Vec::new(),
            load: 0,
            records: 0,
            errors: 0,
            has_failed: false,
        }
    }

    /// The records and errors so far.
    pub(crate) fn count(&self) -> u64 {
        self.records + self.errors
    }

    /// The size that the next grid must have, if that is known.
    pub(crate) fn size(&self) -> Option<usize> {
        self.stated_size().map(|(_, size)| size).or(self.size)
    }

    /// What states the size, and that size.
    fn stated_size(&self) -> Option<(&'static str, usize)> {
        let tagged = || Some(("the #rules= tag", self.good_tag()?.size()?));
        self.options.sizes().next().or_else(tagged)
    }

    /// What is known of the next grid's alphabet.
    pub(crate) fn alphabet(&self) -> Expected {
        let tagged = self.good_tag().and_then(|tag| tag.alphabet);
        Expected { stated: tagged.or(self.options.alphabet), follows_hex: self.follows_hex }
    }

    fn good_tag(&self) -> Option<&Tag> {
        self.tag.as_ref()?.as_ref().ok()
    }

    /// Whether 81 digits would now be a classic puzzle, with nothing to add or to check.
    #[inline]
    pub(crate) fn expects_classic(&self) -> bool {
        let ReadOptions { variants, regions, alphabet, .. } = &self.options;
        let is_plain = variants.is_empty() && regions.is_none() && self.tag.is_none();
        let in_digits = matches!(alphabet, None | Some(Alphabet::Digits));
        is_plain && in_digits && self.size == Some(9) && self.warnings.is_empty()
    }

    /// Adds a warning to the next record, unless it has been given before.
    pub(crate) fn warn(&mut self, warning: &str) {
        if !self.warned.iter().any(|given| given == warning) {
            self.warned.push(warning.into());
            self.warnings.push(warning.into());
        }
    }

    /// Adds the record that starts on `line`, or the error in its place.
    pub(crate) fn add(&mut self, line: &Line, draft: Result<Draft, Fault>) {
        let draft = match &self.tag {
            Some(Err(fault)) => Err(fault.clone()),
            _ => draft,
        };
        match draft.and_then(|draft| self.complete(draft, line.number())) {
            Ok(_) if self.has_failed => {}
            Ok(record) => self.push(|| record),
            Err(fault) => self.reject(fault.on(line)),
        }
    }

    /// Adds a 9x9 without more ado, for a caller that has asked [`Collector::expects_classic`].
    #[inline(always)]
    pub(crate) fn add_classic(&mut self, line: u64, givens: Grid, metadata: Option<Metadata>) {
        let Ok(puzzle) = Puzzle::new(Geometry::CLASSIC, givens) else { return };
        let extras = metadata.filter(|metadata| !metadata.is_empty());
        let extras = extras.map(|metadata| Box::new(Extras { metadata, ..Extras::default() }));
        self.push(|| Record { line, extras, ..Record::new(puzzle) });
    }

    /// Room is made before the record is, so that it is built in its place and never copied.
    #[inline(always)]
    fn push(&mut self, record: impl FnOnce() -> Record) {
        self.records += 1;
        self.load += 1;
        self.results.extend(iter::once_with(|| Ok(record())));
    }

    /// Adds an error in the place of a record.
    pub(crate) fn reject(&mut self, mut error: ReadError) {
        if self.has_failed {
            return;
        }
        self.errors += 1;
        self.load += 4;
        if let Some((source, size)) = self.stated_size() {
            error = error.with_size_from(source, size);
        }
        self.results.push(Err(error.in_file(&self.name)));
    }

    /// Ends the input with an error. Lines that were held back may still come, and add nothing.
    pub(crate) fn fail(&mut self, error: ReadError) {
        self.reject(error.fatal());
        self.has_failed = true;
    }

    fn complete(&mut self, draft: Draft, line: u64) -> Result<Record, Fault> {
        let size = draft.givens.size();
        if let Some(need) = self.size().filter(|&need| need != size) {
            return Err(Fault::new(format!("a {size}x{size} grid, need {need}x{need}")).of_size());
        }
        let (rules, box_was_assumed) = self.rules(&draft)?;
        let geometry = self.geometry(rules)?;
        let candidates = draft.candidates.map(|marks| marks.resolve(&geometry, &draft.givens));
        let mut puzzle = Puzzle::new(geometry, draft.givens).map_err(Fault::new)?;
        if let Some(candidates) = candidates {
            puzzle = puzzle.with_candidates(candidates).map_err(Fault::new)?;
        }
        if let Some(warning) = draft.warning {
            self.warn(warning);
        }
        self.size.get_or_insert(size);
        self.solutions = draft.solution.or(self.solutions);
        self.follows_hex = draft.alphabet == Alphabet::Hex;
        let entries = draft.entries.filter(|entries| entries.filled().next().is_some());
        let extras = Extras {
            metadata: draft.metadata,
            entries: entries.map(Box::new),
            warnings: mem::take(&mut self.warnings),
            looks_rounded: draft.looks_rounded,
            ..Extras::default()
        };
        let (alphabet, extras) = (draft.alphabet, extras.boxed());
        let mut record = Record { puzzle, line, alphabet, box_was_assumed, extras };
        if let Some(marks) = draft.notes {
            record.set_notes(Some(&marks));
        }
        Ok(record)
    }

    /// The rules from options, tag and borders, and whether the boxes are a guess.
    fn rules(&self, draft: &Draft) -> Result<(Rules, bool), Fault> {
        let (options, tag) = (&self.options, self.good_tag());
        let shape = agreed("boxes", options.shape, tag.and_then(|tag| tag.shape))?.or(draft.shape);
        let regions = tag.and_then(|tag| tag.regions.as_ref());
        let regions = agreed("regions", options.regions.as_ref(), regions)?;
        let usual = Shape::of_size(draft.givens.size()).map_err(Fault::new)?;
        let mut rules = Rules::new(shape.unwrap_or(usual));
        rules.variants.extend(options.variants.iter().chain(tag.iter().flat_map(|t| &t.variants)));
        rules.regions = regions.cloned();
        rules.constraints.extend(tag.iter().flat_map(|tag| tag.constraints.iter().cloned()));
        let is_oblong = usual.box_height() != usual.box_width();
        Ok((rules, is_oblong && shape.is_none() && regions.is_none()))
    }

    fn geometry(&mut self, rules: Rules) -> Result<Geometry, Fault> {
        if *self.geometry.rules() != rules {
            self.load += 2 * rules.shape.cell_count();
            self.geometry = Geometry::new(rules).map_err(Fault::new)?;
        }
        Ok(self.geometry.clone())
    }
}

fn agreed<T: PartialEq>(what: &str, asked: Option<T>, tag: Option<T>) -> Result<Option<T>, Fault> {
    match (asked, tag) {
        (Some(asked), Some(tag)) if asked != tag => {
            Err(Fault::new(format!("its #rules= tag has other {what} than were asked for")))
        }
        (asked, tag) => Ok(asked.or(tag)),
    }
}
