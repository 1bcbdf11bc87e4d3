//! Clues in a form that is quick to search for fillings.

mod search;

use std::ops::Range;

use clewdoku_core::rules::{Model, combinations};
use clewdoku_core::{Cell, Digit, DigitSet, Geometry, RuleKind, Rules};
use smallvec::SmallVec;

use super::clue::{Clue, Leftover, Part, StatedRule};
use super::equation::{equation, groups};
use super::house_sum::HouseSum;
use super::unions::Union;
use super::{digits_between, technique_of, value};
use crate::Technique;
use crate::reasoning::board::{Board, Cells, Layout};

/// The digits that each of a filler's cells may take, in its order. In a filling, each has one.
pub(crate) type Domains = SmallVec<[DigitSet; 16]>;

/// Some of a filler's cells: a bit for each place in its order.
pub(super) type Places = u128;

/// The check tries every order of the digits of a line with an outside clue, so it must have few.
const MAX_ORDERED_BLANKS: usize = 9;

/// A weight in a sum, and the places of some cells that have it and all differ.
pub(crate) type Run = (i32, Vec<usize>);

/// Where a clue comes from.
#[derive(Clone)]
pub(crate) enum Source<C> {
    /// Some of the model's conditions, all of one rule.
    Tests(Range<usize>),
    Sum(HouseSum<C>),
    Union(Union<C>),
}

/// One clue, or two together, in a form that is quick to search.
#[derive(Clone)]
pub(crate) struct Filler<C> {
    pub(super) sources: SmallVec<[Source<C>; 1]>,
    pub(crate) cells: Vec<Cell>,
    pub(crate) set: C,
    geometry: Geometry,
    peers: Vec<Places>,
    pairs: Vec<PairTest>,
    sums: Vec<SumTest>,
    /// The other conditions, with the places of their cells.
    others: Vec<(usize, Vec<usize>)>,
    /// The primitive that reads the cells in order. If there is one, it is the only test.
    automaton: Option<usize>,
    /// A digit that must be in one of some places.
    needed: Option<(Places, Digit)>,
}

/// For each digit at the place `from`, the digits that `to` may have.
#[derive(Clone)]
struct PairTest {
    from: usize,
    to: usize,
    partners: [DigitSet; Rules::MAX_CONSTRAINED_SIZE],
}

#[derive(Clone)]
struct SumTest {
    /// Each weight, with places that all see each other.
    groups: Vec<(i32, Places)>,
    total: i32,
}

/// How a search for a filling ends.
pub(crate) enum Outcome {
    Found(Domains),
    Impossible,
    OutOfWork,
}

fn places(mut set: Places) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(first)
    })
}

/// The value of a cell that has one digit.
fn only_value(digits: DigitSet) -> i32 {
    digits.bits().trailing_zeros() as i32 + 1
}

fn has_too_many_orders(domains: &Domains) -> bool {
    domains.iter().filter(|it| it.single().is_none()).count() > MAX_ORDERED_BLANKS
}

impl<C: Cells> Filler<C> {
    /// A filler with no test but that peers differ. A cell that comes again is passed over.
    fn over(layout: &Layout<C>, source: Source<C>, all: impl Iterator<Item = Cell>) -> Filler<C> {
        let (mut cells, mut set) = (Vec::new(), C::EMPTY);
        for cell in all {
            if !set.contains(cell) {
                set = set | C::of(cell);
                cells.push(cell);
            }
        }
        let mut filler = Filler {
            sources: SmallVec::from_buf([source]),
            cells,
            set,
            geometry: layout.geometry().clone(),
            peers: Vec::new(),
            pairs: Vec::new(),
            sums: Vec::new(),
            others: Vec::new(),
            automaton: None,
            needed: None,
        };
        filler.peers = filler.cells.iter().map(|&it| filler.places_in(layout.peers(it))).collect();
        filler
    }

    /// The filler of some conditions of one rule.
    pub(super) fn of_tests(layout: &Layout<C>, range: Range<usize>) -> Filler<C> {
        let (geometry, model) = (layout.geometry(), Model::of(layout.geometry()));
        let tests = &model.conditions()[range.clone()];
        let cells = tests.iter().flat_map(|test| test.cells().iter().copied());
        let mut filler = Filler::over(layout, Source::Tests(range.clone()), cells);
        for (index, test) in range.zip(tests) {
            let at = Vec::from_iter(test.cells().iter().map(|&cell| filler.place_of(cell)));
            let kind = model.rules()[test.rule()].kind();
            if let Some(sum) = equation(geometry, test) {
                filler.add_sum(layout, sum.terms, sum.total);
            } else if kind == RuleKind::Renban {
                for (a, b) in (0..at.len()).flat_map(|b| (0..b).map(move |a| (a, b))) {
                    filler.add_pair(at[a], at[b], |a, b| (a - b).abs() < at.len() as i32);
                }
            } else if technique_of(kind) == Technique::OutsideClue || kind == RuleKind::Quadruple {
                let mut primitives = Model::primitives(geometry).iter();
                filler.automaton = primitives.position(|(rule, _)| *rule == test.rule());
            } else if let [a, b] = at[..]
                && a != b
            {
                filler.add_pair(a, b, |a, b| test.allows(&[a, b]));
            } else {
                filler.others.push((index, at));
            }
        }
        filler
    }

    /// The filler of a sum's blanks.
    pub(super) fn of_sum(board: &Board<C>, sum: HouseSum<C>) -> Filler<C> {
        let blanks = sum.cells() & board.open();
        let mut filler = Filler::over(board, Source::Sum(sum), blanks.iter());
        let weight = |cell| if sum.innies.contains(cell) { 1 } else { -1 };
        let terms = blanks.iter().map(|cell| (cell, weight(cell)));
        filler.add_sum(board, terms, sum.difference_of_blanks(board));
        filler
    }

    /// The filler of the blanks of several sums, which are taken away as outies are.
    pub(super) fn of_union(board: &Board<C>, union: &Union<C>) -> Filler<C> {
        let blanks = union.cells & board.open();
        let mut filler = Filler::over(board, Source::Union(union.clone()), blanks.iter());
        let terms = blanks.iter().map(|cell| (cell, -1));
        filler.add_sum(board, terms, board.sum_of(union.cells) - union.total);
        filler
    }

    /// Both clues at once, unless one is read in order or they have too many cells.
    pub(super) fn joined(&self, other: &Filler<C>, layout: &Layout<C>) -> Option<Filler<C>> {
        let is_small = self.cells.len() + other.cells.len() <= Places::BITS as usize;
        if !is_small || self.is_ordered() || other.is_ordered() {
            return None;
        }
        let cells = self.cells.iter().chain(&other.cells).copied();
        let mut both = Filler::over(layout, self.sources[0].clone(), cells);
        both.sources.push(other.sources[0].clone());
        for part in [self, other] {
            let at = Vec::from_iter(part.cells.iter().map(|&cell| both.place_of(cell)));
            let moved = |set| places(set).fold(0, |moved, place| moved | 1 << at[place]);
            let pairs = part.pairs.iter();
            both.pairs.extend(pairs.map(|it| PairTest { from: at[it.from], to: at[it.to], ..*it }));
            both.sums.extend(part.sums.iter().map(|SumTest { groups, total }| SumTest {
                groups: groups.iter().map(|&(weight, set)| (weight, moved(set))).collect(),
                total: *total,
            }));
            for (test, cells) in &part.others {
                both.others.push((*test, cells.iter().map(|&place| at[place]).collect()));
            }
        }
        Some(both)
    }

    /// This filler, for fillings that have `digit` in one of `cells`.
    pub(super) fn needing(&self, digit: Digit, cells: C) -> Filler<C> {
        Filler { needed: Some((self.places_in(cells), digit)), ..self.clone() }
    }

    fn add_pair(&mut self, a: usize, b: usize, test: impl Fn(i32, i32) -> bool) {
        let digits = self.geometry.shape().digits();
        let (mut forwards, mut backwards) = ([DigitSet::EMPTY; _], [DigitSet::EMPTY; _]);
        for (x, y) in digits.iter().flat_map(|x| digits.iter().map(move |y| (x, y))) {
            if test(value(x), value(y)) {
                forwards[x.index()].insert(y);
                backwards[y.index()].insert(x);
            }
        }
        self.pairs.push(PairTest { from: a, to: b, partners: forwards });
        self.pairs.push(PairTest { from: b, to: a, partners: backwards });
    }

    fn add_sum(
        &mut self,
        layout: &Layout<C>,
        terms: impl IntoIterator<Item = (Cell, i32)>,
        total: i32,
    ) {
        let groups =
            groups(terms, layout.geometry(), |a, b| layout.peers(a).contains(b)).into_iter();
        let groups = groups.map(|it| (it.weight, self.places_in(it.cells.into_iter().collect())));
        self.sums.push(SumTest { groups: groups.collect(), total });
    }

    fn places_in(&self, cells: C) -> Places {
        self.cells.iter().rev().fold(0, |set, &cell| set << 1 | Places::from(cells.contains(cell)))
    }

    /// The place of one of its cells.
    pub(crate) fn place_of(&self, cell: Cell) -> usize {
        self.cells.iter().position(|&own| own == cell).expect("it is one of the filler's cells")
    }

    /// Whether its cells are read in order, as those of an outside clue are.
    pub(super) fn is_ordered(&self) -> bool {
        self.automaton.is_some()
    }

    /// If its only test is a sum: its runs, and its total.
    pub(crate) fn lone_sum(&self) -> Option<(Vec<Run>, i32)> {
        let [SumTest { groups, total }] = &self.sums[..] else { return None };
        let runs = groups.iter().map(|&(weight, set)| (weight, places(set).collect()));
        (self.pairs.is_empty() && self.others.is_empty()).then(|| (runs.collect(), *total))
    }

    /// If its blanks all differ, and the order of their digits does not matter: sets of digits that
    /// include all those that they can hold.
    pub(crate) fn sets_of_blanks(&self, board: &Board<C>) -> Option<Vec<DigitSet>> {
        let (blanks, model) = (self.set & board.open(), Model::of(&self.geometry));
        let digits = board.candidates_in(blanks);
        if blanks.iter().any(|cell| !(blanks - C::of(cell)).is_within(board.peers(cell))) {
            return None;
        } else if let [Source::Tests(tests)] = &self.sources[..]
            && model.rules()[model.conditions()[tests.start].rule()].kind() == RuleKind::Renban
        {
            let (placed, length) =
                (board.shape().digits() - board.missing(self.set), self.cells.len());
            let runs = (1..=board.shape().size() as i32)
                .map(|it| digits_between(it, it + length as i32 - 1));
            let sets = runs.filter(|run| run.len() == length).map(|run| run - placed);
            return Some(sets.filter(|set| set.len() == blanks.len()).collect());
        }
        let ((runs, total), domains) = (self.lone_sum()?, self.domains(board));
        let terms = runs.iter().flat_map(|(weight, places)| places.iter().map(|&it| (*weight, it)));
        let (open, filled): (Vec<_>, Vec<_>) =
            terms.partition(|it| blanks.contains(self.cells[it.1]));
        let rest = total - filled.iter().map(|it| it.0 * only_value(domains[it.1])).sum::<i32>();
        let weight = open.first()?.0;
        let is_plain = open.len() == blanks.len() && open.iter().all(|it| it.0 == weight);
        (is_plain && weight.abs() == 1).then(|| combinations(digits, blanks.len(), rest * weight))
    }

    /// Its clues as evidence.
    pub(crate) fn clues(&self, board: &Board<C>) -> impl Iterator<Item = Clue> {
        let model = Model::of(board.geometry());
        self.sources.iter().map(move |source| match source {
            Source::Sum(sum) => Clue::Leftover(sum.evidence(board)),
            Source::Union(Union { rules, cells, .. }) => Clue::Leftover(Leftover {
                houses: Vec::new(),
                total: 0,
                rules: rules.iter().map(|&rule| StatedRule(model.rules()[rule].clone())).collect(),
                innies: Vec::new(),
                outies: board.names(*cells),
                placed: board.entries_in(*cells),
            }),
            Source::Tests(range) => {
                let (tests, mut cells) = (&model.conditions()[range.clone()], Vec::new());
                for cell in tests.iter().flat_map(|it| it.cells()).map(|&it| board.name(it)) {
                    cells.extend((!cells.contains(&cell)).then_some(cell));
                }
                Clue::Part(Part { rule: StatedRule(model.rules()[tests[0].rule()].clone()), cells })
            }
        })
    }
}
