//! Where drafts meet their rules and become records, and what is remembered between them.

use std::{iter, mem};

use clewdoku_core::{Geometry, Grid, Puzzle, Rules, Shape};

use crate::context::Context;
use crate::draft::{Attempt, Draft, Item, Side, Unread};
use crate::error::Fault;
use crate::input::Line;
use crate::judge::{Judge, Unsettled};
use crate::mention::{self, Mention};
use crate::metadata::{CREDITS, Field, Metadata, Owner, Parts};
use crate::record::Extras;
use crate::symbols::Expected;
use crate::tag::Tag;
use crate::unread::Stated;
use crate::{Alphabet, ReadError, ReadOptions, Record, limits, map};

/// The results of one input, in order.
pub(crate) struct Collector {
    name: String,
    pub(crate) options: ReadOptions,
    /// Decides on the records that have a drawing or a word which may stand for a rule.
    pub(crate) judge: Judge,
    /// The rules that a tag or a heading above has stated.
    pub(crate) standing: Option<Result<Stated, Fault>>,
    /// What titles and comments have mentioned. It holds until the next such line, or until
    /// [`limits::TITLE_UNNEEDED`] puzzles in a row have done without it.
    pub(crate) titles: Vec<Mention>,
    /// How many puzzles in a row have.
    pub(crate) titles_unneeded: u32,
    /// The last record that has gone out, unless an error followed it.
    pub(crate) yielded: Option<Record>,
    /// The boxes that a header above has given, for grids of their size.
    pub(crate) header: Option<Shape>,
    /// Where the input has its maps of regions, seen from their puzzles.
    maps: Option<Side>,
    /// The last record, if it was refused only for want of rules, with the mentions of those.
    lacking: Option<(Record, Vec<Mention>)>,
    /// The size of the last record.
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
            judge: |_, _| Err(Unsettled::NoSolver),
            titles: Vec::new(),
            titles_unneeded: 0,
            yielded: None,
            standing: None,
            header: None,
            maps: None,
            lacking: None,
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

    /// What is known of the next record.
    #[inline]
    pub(crate) fn context(&self) -> Context {
        let stated = self.options.sizes().next().map(|(_, size)| size);
        let context = Context {
            size: stated.or(self.size),
            is_size_stated: stated.is_some(),
            alphabet: Expected { stated: self.options.alphabet, follows_hex: self.follows_hex },
            has_tag: false,
            solutions: self.solutions,
            is_first: self.records == 0,
        };
        self.tag().map_or(context, |tag| context.under(tag))
    }

    /// What states the size, and that size.
    fn stated_size(&self) -> Option<(&'static str, usize)> {
        let tagged = || Some(("the #rules= tag", self.tag()?.size()?));
        self.options.sizes().next().or_else(tagged)
    }

    fn tag(&self) -> Option<&Tag> {
        Some(&self.standing.as_ref()?.as_ref().ok()?.tag)
    }

    /// Whether 81 digits would now be a classic puzzle, with nothing to add or to check. The second
    /// line of an input is checked, since it may be the map of the first.
    #[inline]
    pub(crate) fn expects_classic(&self) -> bool {
        let ReadOptions { variants, constraints, regions, alphabet, .. } = &self.options;
        let is_plain = variants.is_empty()
            && constraints.is_empty()
            && regions.is_none()
            && self.standing.is_none();
        let in_digits = matches!(alphabet, None | Some(Alphabet::Digits));
        let has_no_maps = self.records > 1 && self.maps.is_none();
        let has_no_text = self.warnings.is_empty() && self.titles.is_empty();
        is_plain && in_digits && has_no_maps && has_no_text && self.size == Some(9)
    }

    /// Whether the last result is likely to have its map after it.
    pub(crate) fn awaits_map(&self) -> bool {
        self.maps == Some(Side::After) || self.lacking.is_some()
    }

    /// Adds a warning to the next record, unless it has been given before.
    pub(crate) fn warn(&mut self, warning: &str) {
        if !self.warned.iter().any(|given| given == warning) {
            self.warned.push(warning.into());
            self.warnings.push(warning.into());
        }
    }

    /// Adds what a reader has given back.
    pub(crate) fn extend(&mut self, items: impl IntoIterator<Item = Item>) {
        for item in items {
            match item {
                Item::Draft(line, draft) => self.add(&line, Ok(*draft)),
                Item::Error(error) if error.is_record() => self.reject(error),
                Item::Error(error) => self.fail(error),
                Item::Warning(warning) => self.warn(warning),
                Item::Apart(line, field) => self.add_apart(line, Stated::of(vec![field])),
                Item::TooLate(_, fields)
                    if Stated::of(fields.clone()).is_ok_and(|it| it.is_empty()) => {}
                Item::TooLate(line, _) => self.fail(too_late().on_line(line)),
            }
        }
    }

    /// Adds the record that starts on `line`, or the error in its place.
    pub(crate) fn add(&mut self, line: &Line, draft: Attempt) {
        if let Some(draft) = draft.as_ref().ok().filter(|draft| is_map(draft)) {
            return self
                .add_apart(line.number(), map::tag(draft.givens.values()).map(Stated::from));
        }
        self.lacking = None;
        let stated = self.standing.clone().unwrap_or_else(|| Ok(Stated::default()));
        match stated.and_then(|stated| self.complete(draft?, stated, line.number())) {
            Ok(_) if self.has_failed => {}
            Ok(record) => self.push(|| record),
            Err(fault) => self.reject(fault.on(line)),
        }
    }

    /// Takes rules that are on no puzzle's line, such as a map. They are for the last puzzle, unless
    /// the input has started with them.
    pub(crate) fn add_apart(&mut self, line: u64, stated: Result<Stated, Fault>) {
        if stated.as_ref().is_ok_and(Stated::is_empty) {
            return;
        }
        if *self.maps.get_or_insert(if self.records + self.errors == 0 {
            Side::Before
        } else {
            Side::After
        }) == Side::After
        {
            return self.amend(line, stated);
        }
        self.add_standing(stated);
    }

    /// Adds to the rules that hold from here on.
    pub(crate) fn add_standing(&mut self, stated: Result<Stated, Fault>) {
        let so_far = self.standing.take().unwrap_or_else(|| Ok(Stated::default()));
        self.standing = Some(so_far.and_then(|mut so_far| {
            so_far.join(stated?);
            Ok(so_far)
        }));
    }

    /// Gives the last record more rules, or puts an error in its place.
    pub(crate) fn amend(&mut self, line: u64, stated: Result<Stated, Fault>) {
        if self.has_failed {
            return;
        }
        let (record, mentions) = match (self.results.pop(), self.lacking.take()) {
            (Some(Ok(record)), _) => {
                self.records -= 1;
                (record, Vec::new())
            }
            (Some(Err(_)), Some(lacking)) => {
                self.errors -= 1;
                lacking
            }
            (Some(error), None) => return self.results.push(error),
            (None, _) => return self.reject(too_late().on_line(line)),
        };
        let own = record.puzzle.geometry().rules();
        let amended = stated.and_then(|stated| {
            let size = own.shape.size();
            let mut rules = self.rules(&stated, Some(own.shape), size)?.0;
            if own.regions.is_some() && stated.tag.regions.is_some() && own.regions != rules.regions
            {
                return Err(Fault::new("a second map of regions for one puzzle"));
            }
            rules.regions = rules.regions.or(own.regions.clone());
            rules.variants.extend(&own.variants);
            rules.constraints = [&own.constraints[..], &stated.tag.constraints].concat();
            stated.check(&rules)?;
            let puzzle = Puzzle::new(self.geometry(rules)?, record.puzzle.givens().clone());
            let candidates = record.puzzle.candidates().cloned();
            candidates
                .into_iter()
                .try_fold(puzzle.map_err(Fault::new)?, Puzzle::with_candidates)
                .map_err(Fault::new)
        });
        let amended = amended.map(|puzzle| Record { puzzle, box_was_assumed: false, ..record });
        match amended.and_then(|record| self.settle(record, mentions)) {
            Ok(record) => self.push(|| record),
            Err(fault) => self.reject(fault.on_line(line)),
        }
    }

    /// Puts an error in the last record's place, if what a line below it mentions could matter.
    pub(crate) fn mention_below(&mut self, line: u64, mentions: &[Mention]) {
        let last = self.results.last().map_or(self.yielded.as_ref(), |last| last.as_ref().ok());
        let Some(Err(fault)) = last.map(|last| mention::check(mentions, last, self.judge)) else {
            return;
        };
        let Some(Ok(record)) = self.results.pop() else {
            self.yielded = None;
            return self.reject(too_late().on_line(line));
        };
        self.records -= 1;
        self.lacking = Some((record, mentions.into()));
        self.reject(fault.on_line(line));
    }

    /// Passes a record unless one of the mentions could change its answer.
    fn settle(&mut self, record: Record, mentions: Vec<Mention>) -> Result<Record, Fault> {
        if let Err(fault) = mention::check(&mentions, &record, self.judge) {
            (self.lacking, self.titles_unneeded) = (Some((record, mentions)), 0);
            return Err(fault);
        }
        self.titles_unneeded = self.titles_unneeded.saturating_add(1);
        if self.titles_unneeded >= limits::TITLE_UNNEEDED {
            self.titles.clear();
        }
        Ok(record)
    }

    /// Takes back the last result. Returns `false` if it has gone out.
    pub(crate) fn retract(&mut self) -> bool {
        match self.results.pop() {
            Some(Ok(record)) => {
                self.records -= 1;
                self.warnings.extend_from_slice(record.warnings());
            }
            Some(Err(_)) => self.errors -= 1,
            None => return false,
        }
        true
    }

    /// Adds a 9x9 with no further checks, for a caller that has asked [`Collector::expects_classic`].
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

    fn complete(
        &mut self,
        mut draft: Draft,
        mut stated: Stated,
        line: u64,
    ) -> Result<Record, Fault> {
        stated.tag.join(mem::take(&mut draft.tag));
        stated.mentions.append(&mut draft.unread.mentions);
        let unread = mem::take(&mut draft.unread);
        let metadata =
            sift(unread, &mut stated, Owner { givens: &draft.givens, alphabet: draft.alphabet })?;
        let size = draft.givens.size();
        let is_doubtful =
            |&last: &usize| last != size && stated.is_empty() && !draft.shows_its_size();
        let need = self.stated_size().map(|(_, size)| size).or(self.size.filter(is_doubtful));
        if let Some(need) = need.filter(|&need| need != size) {
            let help = "if the sizes are mixed, state this one's boxes in a #rules=box:RxC tag";
            return Err(Fault::new(format!("a {size}x{size} grid, need {need}x{need}"))
                .help(help)
                .of_size());
        }
        let drawn = draft.shape.or(self.header.filter(|shape| shape.size() == size));
        // Moved, since a copy would take two allocations for each cage.
        let constraints = mem::take(&mut stated.tag.constraints);
        let (mut rules, box_was_assumed) = self.rules(&stated, drawn, size)?;
        rules.constraints.splice(..0, constraints);
        stated.check(&rules)?;
        let lacks_map =
            stated.jigsaw.filter(|_| rules.regions.is_none() && stated.tag.shape.is_none());
        let geometry = self.geometry(rules)?;
        let candidates = draft.candidates.map(|marks| marks.resolve(&geometry, &draft.givens));
        let mut puzzle = Puzzle::new(geometry, draft.givens).map_err(Fault::new)?;
        if let Some(candidates) = candidates {
            puzzle = puzzle.with_candidates(candidates).map_err(Fault::new)?;
        }
        if let Some(warning) = draft.warning {
            self.warn(warning);
        }
        self.size = Some(size);
        self.solutions = draft.solution.or(self.solutions);
        self.follows_hex = draft.alphabet == Alphabet::Hex;
        let entries = draft.entries.filter(|entries| entries.filled().next().is_some());
        let extras = Extras {
            metadata,
            entries: entries.map(Box::new),
            warnings: mem::take(&mut self.warnings).into(),
            looks_rounded: draft.looks_rounded,
            doubts: draft.doubts,
            ..Extras::default()
        };
        let (alphabet, extras) = (draft.alphabet, extras.boxed());
        let mut record = Record { puzzle, line, alphabet, box_was_assumed, extras };
        if let Some(marks) = draft.notes {
            record.set_notes(Some(&marks));
        }
        if let Some(drawing) = draft.stray_drawing {
            (self.judge)(&record, limits::DRAWING_WORK).map_err(|why| {
                Fault::new(format!("{drawing} may stand for a rule that is not read, and {why}"))
                    .help("state that rule in a #rules= tag after the link, or remove the drawing")
            })?;
        }
        stated.mentions.extend_from_slice(&self.titles);
        let Some(name) = lacks_map else { return self.settle(record, stated.mentions) };
        self.lacking = Some((record, stated.mentions));
        let fault =
            Fault::new(format!("{name:?} makes it a jigsaw, but there is no map of its regions"));
        Err(fault.help("give the map in a #rules=regions:MAP tag, or with --regions"))
    }

    /// The rules from options, tag and borders, and whether the boxes are a guess.
    fn rules(
        &self,
        stated: &Stated,
        drawn: Option<Shape>,
        size: usize,
    ) -> Result<(Rules, bool), Fault> {
        let (options, tag) = (&self.options, Some(&stated.tag));
        let shape = agreed("boxes", options.shape, stated.shape(size)?)?.or(drawn);
        let regions = tag.and_then(|tag| tag.regions.as_ref());
        let regions = agreed("regions", options.regions.as_ref(), regions)?;
        let usual = Shape::of_jigsaw(size).map_err(Fault::new)?;
        let mut rules = Rules::new(shape.unwrap_or(usual));
        rules.variants.extend(options.variants.iter().chain(tag.iter().flat_map(|t| &t.variants)));
        rules.regions = regions.cloned();
        rules.constraints.extend(tag.iter().flat_map(|tag| tag.constraints.iter().cloned()));
        rules.constraints.extend(options.constraints.iter().cloned());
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

/// Takes the rules out of what a reader had no use for. What is left stays with the record.
fn sift(unread: Unread, stated: &mut Stated, owner: Owner) -> Result<Metadata, Fault> {
    let Unread { mut text, fields, row, outer, is_ours, .. } = unread;
    for outer in outer.iter().rev() {
        stated.join(outer.stated()?);
    }
    stated.take_text(&mut text)?;
    let Some(mut fields) = fields else { return Ok(Metadata::of_line(text)) };
    // Our own formats state every rule, so a setter may call an unfinished draft anything.
    let is_credit = |field: &Field| is_ours && CREDITS.contains(&&*field.name);
    let places = Vec::from_iter((0..fields.len()).filter(|&place| is_credit(&fields[place])));
    let credits = Vec::from_iter(fields.extract_if(.., |field| is_credit(field)));
    let has_changed = stated.take_fields(&mut fields)?;
    for (place, field) in places.into_iter().zip(credits) {
        fields.insert(place.min(fields.len()), field);
    }
    Ok(match (has_changed, row) {
        (false, Some((columns, row))) => Metadata::of_row(&columns, &row),
        _ => Metadata::of_parts(Parts::new(&text, fields, owner), owner.alphabet),
    })
}

/// Whether a grid of digits that came with no name is a map of regions.
fn is_map(draft: &Draft) -> bool {
    let (values, is_named) =
        (draft.givens.values(), draft.is_exact || draft.unread.fields.is_some());
    !is_named
        && values.iter().filter(|&&value| value == 0).count() <= draft.givens.size()
        && map::is_map(values)
}

fn too_late() -> Fault {
    Fault::new("these rules came too late: the puzzles above were read without them")
        .help("put the rules before the puzzles, or on each puzzle's line")
}

fn agreed<T: PartialEq>(what: &str, asked: Option<T>, tag: Option<T>) -> Result<Option<T>, Fault> {
    match (asked, tag) {
        (Some(asked), Some(tag)) if asked != tag => {
            Err(Fault::new(format!("its #rules= tag has other {what} than were asked for")))
        }
        (asked, tag) => Ok(asked.or(tag)),
    }
}
