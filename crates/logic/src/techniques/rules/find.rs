//! The finders: each takes some of a board's clues, and draws some kinds of conclusion from them.

use std::sync::OnceLock;

use clewdoku_core::rules::{Model, combinations};
use clewdoku_core::{Cell, Digit, DigitSet};

use super::filler::{Domains, Filler, Outcome, Source};
use super::fillings::{Blank, Confined, Fillings, MAX_LISTED, Required};
use super::house_sum::{Area, HouseSum, areas, sums};
use super::unions::{Union, unions};
use super::{MAX_EASY_BLANKS, cases, technique_of, value};
use crate::Technique;
use crate::find::{Flow, Sink};
use crate::reasoning::board::{Board, CandidateSet, Cells, Effect, Layout};

/// How many digits the searches of one clue may try, for one kind of conclusion.
pub(super) const WORK: u32 = 20_000;
/// A line with more cells than this is not filled whole, but in stretches of so many tests.
const MAX_WHOLE_LINE: usize = 9;
const STRETCH: usize = 3;
/// The most houses of an easy innie or outie.
pub(super) const MAX_EASY_HOUSES: usize = 3;
/// The most blanks of a hidden cage, or of a difference of innies and outies.
pub(super) const MAX_SMALL_SUM: usize = 3;
/// The most blanks of a sum that is used together with something else.
const MAX_COMBINED_SUM: usize = 4;
const MAX_LARGE_SUM: usize = 6;
/// The most blanks of two clues that are filled together.
const MAX_PAIR_BLANKS: usize = 8;

/// The clues of a layout that are the same on every board.
#[derive(Clone)]
pub(crate) struct Clues<C> {
    /// Each thermometer, and each test of any other rule, with the technique that reads it. Those of
    /// the fewest cells come first.
    pub(super) basic: Vec<(Technique, Filler<C>)>,
    /// The lines that have several tests.
    lines: OnceLock<Vec<Filler<C>>>,
    areas: OnceLock<Vec<Area<C>>>,
    unions: OnceLock<Vec<Union<C>>>,
}

impl<C: Cells> Clues<C> {
    pub(crate) fn new(layout: &Layout<C>) -> Clues<C> {
        let mut basic = Vec::new();
        for (technique, tests) in tests_by_rule(layout) {
            match technique {
                Technique::Thermometer => basic.push((technique, Filler::of_tests(layout, tests))),
                _ => {
                    basic.extend(tests.map(|it| (technique, Filler::of_tests(layout, it..it + 1))))
                }
            }
        }
        basic.sort_by_key(|(_, filler)| filler.cells.len());
        Clues { basic, lines: OnceLock::new(), areas: OnceLock::new(), unions: OnceLock::new() }
    }

    pub(super) fn areas(&self, layout: &Layout<C>) -> &[Area<C>] {
        self.areas.get_or_init(|| areas(layout))
    }

    fn lines(&self, layout: &Layout<C>) -> &[Filler<C>] {
        self.lines.get_or_init(|| {
            let mut lines = Vec::new();
            for (technique, tests) in tests_by_rule(layout).filter(|(_, tests)| tests.len() > 1) {
                if matches!(technique, Technique::LineDigits | Technique::SumBounds) {
                    let whole = Filler::of_tests(layout, tests.clone());
                    let is_short = whole.cells.len() <= MAX_WHOLE_LINE || tests.len() <= STRETCH;
                    let stretch = |first| Filler::of_tests(layout, first..first + STRETCH);
                    match is_short {
                        true => lines.push(whole),
                        false => lines.extend((tests.start..=tests.end - STRETCH).map(stretch)),
                    }
                }
            }
            lines
        })
    }

    /// Whether no rule asks more than that cells differ.
    pub(crate) fn is_empty(&self) -> bool {
        self.basic.is_empty()
    }

    pub(crate) fn each_basic(&self) -> impl Iterator<Item = &Filler<C>> {
        self.basic.iter().map(|(_, filler)| filler)
    }
}

/// For each rule that has tests, its technique and their places among the model's conditions.
fn tests_by_rule<C: Cells>(
    layout: &Layout<C>,
) -> impl Iterator<Item = (Technique, std::ops::Range<usize>)> {
    let (model, mut end) = (Model::of(layout.geometry()), 0);
    let runs = model
        .conditions()
        .chunk_by(|a, b| (a.rule(), a.is_distinct()) == (b.rule(), b.is_distinct()));
    runs.filter_map(move |run| {
        end += run.len();
        let technique = technique_of(model.rules()[run[0].rule()].kind());
        (!run[0].is_distinct()).then_some((technique, end - run.len()..end))
    })
}

/// The innies and outies that are small enough to be used together with something else.
pub(super) fn small_sums<C: Cells>(board: &Board<C>) -> Vec<Filler<C>> {
    let sums = sums(board, MAX_COMBINED_SUM, board.open());
    sums.into_iter().map(|sum| Filler::of_sum(board, sum)).collect()
}

/// The clues that forcing nets and what-if use: each test of a rule, and the sums that follow.
pub(crate) fn clues_for_trials<C: Cells>(board: &Board<C>) -> Vec<Filler<C>> {
    let clues = board.clues();
    if clues.is_empty() {
        return Vec::new();
    }
    let is_useful = |sum: &HouseSum<C>| {
        let blanks = sum.cells() & board.open();
        let most = match has_both_sides(board, sum) {
            true => MAX_COMBINED_SUM,
            false if board.houses_around(blanks).next().is_some() => blanks.len(),
            false => MAX_LARGE_SUM,
        };
        blanks.len() <= most
    };
    let sums = sums(board, board.shape().size() - 1, board.open()).into_iter().filter(is_useful);
    let unions = clues.unions.get_or_init(|| unions(board)).iter();
    let all = clues.each_basic().cloned().chain(sums.map(|sum| Filler::of_sum(board, sum)));
    let all = all.chain(unions.map(|union| Filler::of_union(board, union)));
    all.filter(|filler| filler.set.meets(board.open())).collect()
}

// One rule

pub(crate) fn cage_combination<C: Cells>(board: &Board<C>, sink: &mut Sink<C>) -> Flow {
    read_rules(board, sink, Technique::CageCombination)
}

pub(crate) fn marked_cells<C: Cells>(board: &Board<C>, sink: &mut Sink<C>) -> Flow {
    read_rules(board, sink, Technique::MarkedCells)
}

pub(crate) fn thermometer<C: Cells>(board: &Board<C>, sink: &mut Sink<C>) -> Flow {
    read_rules(board, sink, Technique::Thermometer)
}

pub(crate) fn line_digits<C: Cells>(board: &Board<C>, sink: &mut Sink<C>) -> Flow {
    read_rules(board, sink, Technique::LineDigits)
}

pub(crate) fn outside_clue<C: Cells>(board: &Board<C>, sink: &mut Sink<C>) -> Flow {
    read_rules(board, sink, Technique::OutsideClue)
}

fn read_rules<C: Cells>(board: &Board<C>, sink: &mut Sink<C>, technique: Technique) -> Flow {
    let own = board.clues().basic.iter().filter(|(own, _)| *own == technique).map(|(_, it)| it);
    for filler in changed(board, sink, own) {
        let survey = Survey::new(board, filler);
        match technique {
            Technique::OutsideClue if survey.blanks.len() > MAX_EASY_BLANKS => {}
            Technique::CageCombination => survey.narrowed().with_only_combination().report(sink)?,
            _ => survey.narrowed().report(sink)?,
        }
    }
    Ok(())
}

/// Those of some fillers that have a blank and have changed, those with the fewest blanks first.
pub(super) fn changed<'a, C: Cells>(
    board: &Board<C>,
    sink: &Sink<C>,
    fillers: impl Iterator<Item = &'a Filler<C>>,
) -> Vec<&'a Filler<C>> {
    let is_due = |it: &&Filler<C>| it.set.meets(sink.changes.cells) && it.set.meets(board.open());
    let mut due = Vec::from_iter(fillers.filter(is_due));
    due.sort_by_key(|filler| (filler.set & board.open()).len());
    due
}

fn all_rules<'a, C: Cells>(board: &'a Board<C>) -> impl Iterator<Item = &'a Filler<C>> {
    board.clues().each_basic().chain(board.clues().lines(board))
}

pub(crate) fn rule_fillings<C: Cells>(board: &Board<C>, sink: &mut Sink<C>) -> Flow {
    let unread = board.clues().basic.iter().filter(|(technique, filler)| match technique {
        Technique::OutsideClue => (filler.set & board.open()).len() > MAX_EASY_BLANKS,
        technique => *technique == Technique::SumBounds,
    });
    let fillers = changed(board, sink, unread.map(|(_, it)| it).chain(board.clues().lines(board)));
    fillers.into_iter().try_for_each(|filler| Survey::new(board, filler).narrowed().report(sink))
}

pub(crate) fn required_digit<C: Cells>(board: &Board<C>, sink: &mut Sink<C>) -> Flow {
    let fillers = changed(board, sink, all_rules(board));
    fillers
        .into_iter()
        .try_for_each(|filler| Survey::new(board, filler).with_required().report(sink))
}

pub(crate) fn confined_digit<C: Cells>(board: &Board<C>, sink: &mut Sink<C>) -> Flow {
    let sums = small_sums(board);
    for filler in all_rules(board).chain(&sums).filter(|filler| !filler.is_ordered()) {
        let blanks = filler.set & board.open();
        for house in board.houses().iter().filter(|house| (house.cells & blanks).len() > 1) {
            let elsewhere = board.candidates_in((house.cells & board.open()) - blanks);
            for digit in board.candidates_in(house.cells & blanks) - elsewhere {
                let needy = filler.needing(digit, house.cells & blanks);
                let confined = Some(Confined { house: house.name, digit });
                Survey { confined, ..Survey::new(board, &needy) }.narrowed().report(sink)?;
            }
        }
    }
    Ok(())
}

pub(crate) fn no_filling<C: Cells>(board: &Board<C>, sink: &mut Sink<C>) -> Flow {
    let sums = small_sums(board);
    let mut fillers = changed(board, sink, all_rules(board)).into_iter().chain(&sums);
    fillers.try_for_each(|filler| Survey::new(board, filler).with_blockers().report(sink))
}

// Innies and outies

pub(crate) fn innie_outie<C: Cells>(board: &Board<C>, sink: &mut Sink<C>) -> Flow {
    read_sums(board, sink, 1, |sum| sum.houses <= MAX_EASY_HOUSES)
}

pub(crate) fn hidden_cage<C: Cells>(board: &Board<C>, sink: &mut Sink<C>) -> Flow {
    read_sums(board, sink, MAX_SMALL_SUM, |sum| !has_both_sides(board, sum))
}

pub(crate) fn difference<C: Cells>(board: &Board<C>, sink: &mut Sink<C>) -> Flow {
    read_sums(board, sink, MAX_SMALL_SUM, |sum| has_both_sides(board, sum))
}

pub(crate) fn large_sum<C: Cells>(board: &Board<C>, sink: &mut Sink<C>) -> Flow {
    read_sums(board, sink, MAX_LARGE_SUM, |sum| (sum.cells() & board.open()).len() > MAX_SMALL_SUM)
}

fn has_both_sides<C: Cells>(board: &Board<C>, sum: &HouseSum<C>) -> bool {
    sum.innies.meets(board.open()) && sum.outies.meets(board.open())
}

fn read_sums<C: Cells>(
    board: &Board<C>,
    sink: &mut Sink<C>,
    most_blanks: usize,
    is_wanted: impl Fn(&HouseSum<C>) -> bool,
) -> Flow {
    for sum in sums(board, most_blanks, sink.changes.cells).into_iter().filter(is_wanted) {
        let filler = Filler::of_sum(board, sum);
        Survey::new(board, &filler).narrowed().with_only_combination().report(sink)?;
    }
    Ok(())
}

// Two clues

pub(crate) fn cage_splitting<C: Cells>(board: &Board<C>, sink: &mut Sink<C>) -> Flow {
    let cages = board.clues().basic.iter().filter(|(it, _)| *it == Technique::CageCombination);
    for part in small_sums(board).iter().filter(|part| part.cells.len() > 1) {
        for (_, cage) in cages.clone().filter(|(_, cage)| part.set.is_within(cage.set)) {
            if let Some(both) = part.joined(cage, board) {
                Survey::new(board, &both).narrowed().report(sink)?;
            }
        }
    }
    Ok(())
}

pub(crate) fn rule_pair<C: Cells>(board: &Board<C>, sink: &mut Sink<C>) -> Flow {
    let (sums, open) = (small_sums(board), board.open());
    let fillers = all_rules(board).chain(&sums).filter(|filler| (filler.set & open).len() > 1);
    let (fillers, mut pairs) = (Vec::from_iter(fillers), Vec::new());
    for (index, &a) in fillers.iter().enumerate() {
        sink.meter.spend()?;
        for &b in &fillers[..index] {
            let (ours, theirs) = (a.set & open, b.set & open);
            let has_sum = matches!(a.sources[0], Source::Sum(_));
            let is_due = has_sum || (a.set | b.set).meets(sink.changes.cells);
            // Clues that share no cell bear on each other when each has two cells in one house.
            let shares = |house: C| (house & ours).len() > 1 && (house & theirs).len() > 1;
            let is_near = || ours.meets(theirs) || board.houses().iter().any(|it| shares(it.cells));
            if is_due && (ours | theirs).len() <= MAX_PAIR_BLANKS && is_near() {
                pairs.push(((ours | theirs).len(), a, b));
            }
        }
    }
    pairs.sort_by_key(|&(blanks, ..)| blanks);
    for (_, a, b) in pairs {
        let Some(both) = a.joined(b, board) else { continue };
        let survey = || Survey { parts: Some([a, b]), ..Survey::new(board, &both) };
        survey().narrowed().report(sink)?;
        survey().with_blockers().report(sink)?;
    }
    Ok(())
}

/// What has been found out about the fillings of a filler on a board.
struct Survey<'a, C: Cells> {
    board: &'a Board<'a, C>,
    filler: &'a Filler<C>,
    /// The two clues of a pair.
    parts: Option<[&'a Filler<C>; 2]>,
    confined: Option<Confined>,
    blanks: C,
    fits: Domains,
    required: DigitSet,
    /// The candidates elsewhere that fall: by the required digits, or else as blockers.
    outside: CandidateSet<C>,
}

impl<'a, C: Cells> Survey<'a, C> {
    fn new(board: &'a Board<'a, C>, filler: &'a Filler<C>) -> Survey<'a, C> {
        let (blanks, fits) = (filler.set & board.open(), filler.domains(board));
        let (required, outside) = (DigitSet::EMPTY, CandidateSet::EMPTY);
        Survey { board, filler, parts: None, confined: None, blanks, fits, required, outside }
    }

    /// Each blank, with the digits that fit it.
    fn each_blank(&self) -> impl Iterator<Item = (Cell, DigitSet)> {
        let all = self.filler.cells.iter().copied().zip(self.fits.iter().copied());
        all.filter(|&(cell, _)| self.blanks.contains(cell))
    }

    fn digits(&self) -> DigitSet {
        self.each_blank().fold(DigitSet::EMPTY, |all, (_, fits)| all | fits)
    }

    fn places(&self, digit: Digit) -> C {
        self.each_blank().filter(|(_, fits)| fits.contains(digit)).map(|(cell, _)| cell).collect()
    }

    fn do_blanks_differ(&self) -> bool {
        self.blanks.iter().all(|cell| (self.blanks - C::of(cell)).is_within(self.board.peers(cell)))
    }

    /// What fits if `digit` is in none of `cells`.
    fn without(&self, digit: Digit, cells: C) -> Domains {
        let left = |(&cell, &fits): (&Cell, &DigitSet)| match (cells & self.blanks).contains(cell) {
            true => fits - digit.into(),
            false => fits,
        };
        self.filler.cells.iter().zip(&self.fits).map(left).collect()
    }

    fn narrowed(mut self) -> Survey<'a, C> {
        self.fits = self.filler.narrow(&self.fits, WORK);
        self
    }

    /// If the blanks have just one set of digits, the cells that see them all have none of those.
    fn with_only_combination(mut self) -> Survey<'a, C> {
        let (digits, count) = (self.digits(), self.blanks.len());
        if count > 1 && digits.len() == count && self.do_blanks_differ() {
            let around = self.board.seeing_all(self.blanks, self.board.open());
            self.outside = CandidateSet::product(around, digits) & *self.board.all_candidates();
            self.required = if self.outside.is_empty() { DigitSet::EMPTY } else { digits };
        }
        self
    }

    fn with_required(mut self) -> Survey<'a, C> {
        let mut work = WORK;
        for digit in self.digits() {
            let victims = self.board.seeing_all(self.places(digit), self.board.places(digit));
            let mut lacking = || self.filler.find(&self.without(digit, self.blanks), &mut work);
            if !victims.is_empty() && matches!(lacking(), Outcome::Impossible) {
                self.outside[digit] = victims;
                self.required.insert(digit);
            }
        }
        self
    }

    /// Each filling that is found clears the suspects that it agrees with.
    fn with_blockers(mut self) -> Survey<'a, C> {
        let (board, mut work) = (self.board, WORK);
        let clashing = |filling: Domains| {
            let mut clashing = CandidateSet::EMPTY;
            for (&cell, digit) in self.filler.cells.iter().zip(filling) {
                digit
                    .iter()
                    .for_each(|digit| clashing[digit] = clashing[digit] | board.peers(cell));
            }
            clashing
        };
        let Outcome::Found(first) = self.filler.find(&self.fits, &mut work) else { return self };
        let own = CandidateSet::product(self.blanks, board.shape().digits());
        let all = (*board.all_candidates() - own) & clashing(first);
        let mut suspects = all;
        for (cell, digit) in all.iter() {
            if suspects[digit].contains(cell) {
                match self.filler.find(&self.without(digit, board.peers(cell)), &mut work) {
                    Outcome::Found(filling) => suspects = suspects & clashing(filling),
                    Outcome::OutOfWork => suspects[digit] = suspects[digit] - C::of(cell),
                    Outcome::Impossible => {}
                }
            }
        }
        self.outside = suspects;
        self
    }

    fn report(&self, sink: &mut Sink<C>) -> Flow {
        sink.meter.spend()?;
        sink.report(narrowing(self.board, self.each_blank(), self.outside), || self.evidence())
    }

    fn evidence(&self) -> Fillings {
        let board = self.board;
        let cells = self.filler.sources.iter().fold(self.filler.set, |all, source| match source {
            Source::Sum(sum) => all | sum.cells(),
            Source::Tests(_) | Source::Union(_) => all,
        });

        let blank = |(cell, fits)| Blank {
            cell: board.name(cell),
            candidates: board.candidates(cell),
            fits,
        };
        let (clues, is_required) =
            (Vec::from_iter(self.filler.clues(board)), !self.required.is_empty());
        let has_total = clues.iter().any(|clue| {
            clue.fixes_sum_of(&board.names(self.blanks), &board.names(cells - self.blanks))
        });
        let combinations = if has_total { self.combinations() } else { None };
        let ways = combinations.is_none().then(|| self.ways()).flatten();
        let misfits = self
            .each_blank()
            .map(|(cell, fits)| CandidateSet::product(C::of(cell), board.candidates(cell) - fits));
        let removed = misfits.fold(self.outside, |all, one| all | one);
        let parts = self.parts.filter(|_| ways.is_none() && combinations.is_none());
        Fillings {
            cases: parts.map_or_else(Vec::new, |parts| cases::find(board, parts, removed)),
            size: board.shape().size() as u8,
            clues,
            confined: self.confined,
            placed: board.entries_in(cells),
            blanks: self.each_blank().map(blank).collect(),
            ways: ways.unwrap_or_default(),
            combinations: combinations.unwrap_or_default(),
            required: is_required.then(|| self.required_evidence()),
            blockers: if is_required { Vec::new() } else { self.outside.names(board) },
        }
    }

    /// The sets of digits that can fill blanks with a fixed sum, if they differ and the sets are few.
    fn combinations(&self) -> Option<Vec<DigitSet>> {
        let mut work = WORK;
        let Outcome::Found(one) = self.filler.find(&self.fits, &mut work) else { return None };
        let rest = self.blank_digits(&one).map(value).sum();
        let mut sets = combinations(self.digits(), self.blanks.len(), rest);
        sets.retain(|&set| {
            let within =
                |(&cell, &fits)| if self.blanks.contains(cell) { fits & set } else { fits };
            let domains = self.filler.cells.iter().zip(&self.fits).map(within).collect();
            !matches!(self.filler.find(&domains, &mut work), Outcome::Impossible)
        });
        (self.do_blanks_differ() && sets.len() <= MAX_LISTED).then_some(sets)
    }

    /// All the fillings, if they are few, and say more than what fits each blank.
    fn ways(&self) -> Option<Vec<Vec<Digit>>> {
        let count = self.blanks.len();
        if count < 2 || count == 2 && self.outside.is_empty() && self.filler.sources.len() == 1 {
            return None;
        }
        let mut ways = Vec::new();
        let outcome = self.filler.find_where(&self.fits, &mut { WORK }, &mut |filling| {
            ways.push(Vec::from_iter(self.blank_digits(filling)));
            ways.len() > MAX_LISTED / 2
        });
        ways.sort_unstable();
        matches!(outcome, Outcome::Impossible).then_some(ways)
    }

    fn blank_digits(&self, filling: &Domains) -> impl Iterator<Item = Digit> {
        let all = self.filler.cells.iter().zip(filling);
        all.filter(|&(&cell, _)| self.blanks.contains(cell)).filter_map(|(_, digit)| digit.first())
    }

    fn required_evidence(&self) -> Required {
        let places = self.required.iter().fold(C::EMPTY, |all, digit| all | self.places(digit));
        let mut victims = self.outside.by_digit().fold(C::EMPTY, |all, (_, cells)| all | cells);
        let mut houses = Vec::new();
        for house in self.board.houses_around(places) {
            houses.extend(house.cells.meets(victims).then_some(house.name));
            victims = victims - house.cells;
        }
        houses.retain(|_| victims.is_empty());
        Required { digits: self.required, houses }
    }
}

/// The step that leaves some blanks only the digits that fit, and removes `outside` too. If that is
/// no more than to leave one cell with one digit, it places that digit.
pub(super) fn narrowing<C: Cells>(
    board: &Board<C>,
    fits: impl Iterator<Item = (Cell, DigitSet)>,
    outside: CandidateSet<C>,
) -> Effect<C> {
    let (mut removed, mut narrowed, mut last) = (outside, 0, None);
    for (cell, fits) in fits.filter(|&(cell, fits)| fits != board.candidates(cell)) {
        removed = removed | CandidateSet::product(C::of(cell), board.candidates(cell) - fits);
        (narrowed, last) = (narrowed + 1, fits.single().map(|digit| (cell, digit)));
    }
    match last.filter(|_| narrowed == 1 && outside.is_empty()) {
        Some((cell, digit)) => Effect::placing(cell, digit),
        None => Effect::removing(removed),
    }
}
