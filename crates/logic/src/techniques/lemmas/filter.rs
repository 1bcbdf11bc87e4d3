//! What one clue leaves its unknowns.
//!
//! A proof looks at a clue thousands of times, so the common kinds have quick tests of their own.
//! Those may miss what a search for fillings would find, but whatever they rule out, it does too.

use std::cell::RefCell;
use std::collections::HashMap;

use clewdoku_core::{Cell, DigitSet};
use smallvec::SmallVec;

use super::network::{Unknown, Values, each};
use crate::reasoning::board::{Board, Cells, Contradiction};
use crate::techniques::rules::filler::{Domains, Filler, Outcome, Run};
use crate::techniques::rules::{tight_sum_range, weighted};

/// How many digits a search for fillings may try.
const WORK: u32 = 2_000;
/// A sum with more open cells than this is only bounded.
const MAX_SEARCHED: usize = 4;
/// The most sets of digits that make an unknown.
const MAX_SETS: usize = 16;
/// How many results a filter keeps, before it forgets them all.
const MAX_KNOWN: usize = 2_000;

/// The values of a filter's unknowns, in its order.
pub(super) type Scope = SmallVec<[Values; 16]>;

pub(super) struct Filter<C> {
    pub(super) filler: Filler<C>,
    /// Its cells. A group has its blanks, and then its set.
    pub(super) unknowns: Vec<Unknown>,
    form: Form,
    /// What searches left of some values, and the digits that they found to be required.
    known: RefCell<HashMap<Scope, (Scope, Values)>>,
}

enum Form {
    /// Cells that all differ, and may hold any of these sets of digits in any order.
    Group(Vec<Values>),
    /// For each digit of the first cell, those of the second.
    Pair(Vec<Values>),
    /// Runs of cells, and what they add up to.
    Sum(Vec<Run>, i32),
    Other,
}

impl<C: Cells> Filter<C> {
    /// A group adds its set to the unknowns in `start`.
    pub(super) fn new(filler: Filler<C>, board: &Board<C>, start: &mut Vec<Values>) -> Filter<C> {
        let blanks = Vec::from_iter((filler.set & board.open()).iter().map(Cell::index));
        let candidates = Scope::from_iter(blanks.iter().map(|&blank| start[blank]));
        let sets = filler.sets_of_blanks(board).into_iter().flatten().map(DigitSet::bits);
        let sets = Vec::from_iter(sets.filter(|&set| spread(set, &candidates).is_some()));
        let mut unknowns = Vec::from_iter(filler.cells.iter().map(|cell| cell.index()));
        let form = if blanks.len() > 1 && (1..=MAX_SETS).contains(&sets.len()) {
            unknowns = [blanks, vec![start.len()]].concat();
            start.push((1 << sets.len()) - 1);
            Form::Group(sets)
        } else if let [_, second] = unknowns[..] {
            let partners = |digit| {
                let both = [DigitSet::from(digit), DigitSet::from_bits(start[second])];
                filler.narrow(&Domains::from_slice(&both), WORK)[1].bits()
            };
            Form::Pair(board.digits().map(partners).collect())
        } else {
            filler.lone_sum().map_or(Form::Other, |(runs, total)| Form::Sum(runs, total))
        };
        Filter { filler, unknowns, form, known: RefCell::default() }
    }

    /// A group's sets of digits. Any other filter has none.
    pub(super) fn sets(&self) -> &[Values] {
        if let Form::Group(sets) = &self.form { sets } else { &[] }
    }

    /// Those of a group's sets that have a digit.
    pub(super) fn sets_with(&self, digit: usize) -> Values {
        self.sets().iter().rev().fold(0, |all, set| all << 1 | set >> digit & 1)
    }

    pub(super) fn is_quick(&self) -> bool {
        matches!(self.form, Form::Group(_) | Form::Pair(_))
    }

    /// Takes out values that have no filling, and returns digits that every filling has.
    pub(super) fn narrow(&self, scope: &mut Scope) -> Result<Values, Contradiction> {
        let required = match &self.form {
            Form::Group(sets) => narrow_group(sets, scope),
            Form::Pair(partners) => {
                let (mut kept, mut required) = ([0; 2], Values::MAX);
                for digit in each(scope[0]).filter(|&digit| partners[digit] & scope[1] != 0) {
                    let second = partners[digit] & scope[1];
                    kept = [kept[0] | 1 << digit, kept[1] | second];
                    required &= 1 << digit | only(second);
                }
                scope.copy_from_slice(&kept);
                required
            }
            Form::Sum(runs, total) if open(scope) > MAX_SEARCHED => {
                bound(runs, *total, scope).ok_or(Contradiction)?;
                0
            }
            Form::Sum(..) | Form::Other => self.search(scope),
        };
        if scope.contains(&0) { Err(Contradiction) } else { Ok(required) }
    }

    /// Whether there is plainly no filling.
    pub(super) fn is_broken(&self, scope: &[Values]) -> bool {
        let has_none =
            || matches!(self.filler.find(&domains(scope), &mut { WORK }), Outcome::Impossible);
        match &self.form {
            Form::Group(sets) => {
                let (cells, live) = (&scope[..scope.len() - 1], scope[scope.len() - 1]);
                each(live).all(|set| spread(sets[set], cells).is_none())
            }
            Form::Pair(partners) => each(scope[0]).all(|digit| partners[digit] & scope[1] == 0),
            Form::Sum(runs, total) => {
                slack(runs, *total, scope).is_none() || open(scope) <= MAX_SEARCHED && has_none()
            }
            Form::Other => has_none(),
        }
    }

    fn search(&self, scope: &mut Scope) -> Values {
        let mut known = self.known.borrow_mut();
        if known.len() == MAX_KNOWN {
            known.clear();
        }
        let (fits, required) = known.entry(Scope::from_slice(scope)).or_insert_with(|| {
            let fits = self.filler.narrow(&domains(scope), WORK);
            (fits.iter().map(|it| it.bits()).collect(), self.filler.required(&fits, WORK).bits())
        });
        scope.copy_from_slice(fits);
        *required
    }
}

fn domains(scope: &[Values]) -> Domains {
    scope.iter().map(|&values| DigitSet::from_bits(values)).collect()
}

fn open(scope: &[Values]) -> usize {
    scope.iter().filter(|&&values| only(values) == 0).count()
}

/// The value, if there is just one.
#[inline]
fn only(values: Values) -> Values {
    if values & values.wrapping_sub(1) == 0 { values } else { 0 }
}

/// If cells may well hold a set of digits: those that are some cell's last, and those that have
/// several places.
#[inline]
fn spread(set: Values, cells: &[Values]) -> Option<(Values, Values)> {
    let (mut once, mut twice, mut taken) = (0, 0, 0);
    for own in cells.iter().map(|digits| digits & set) {
        if own == 0 || taken & only(own) != 0 {
            return None;
        }
        (once, twice, taken) = (once | own, twice | once & own, taken | only(own));
    }
    (once == set).then_some((taken, twice))
}

fn narrow_group(sets: &[Values], scope: &mut Scope) -> Values {
    let (last, mut required) = (scope.len() - 1, Values::MAX);
    let mut kept = Scope::from_elem(0, scope.len());
    for index in each(scope[last]) {
        let Some((taken, twice)) = spread(sets[index], &scope[..last]) else { continue };
        (kept[last], required) = (kept[last] | 1 << index, required & sets[index]);
        for (kept, own) in kept.iter_mut().zip(scope[..last].iter().map(|it| it & sets[index])) {
            *kept |= if own & !twice != 0 { own & !twice } else { own & !taken | only(own) };
        }
    }
    scope.copy_from_slice(&kept);
    required
}

#[inline]
fn range((weight, places): &Run, scope: &[Values]) -> Option<(i32, i32)> {
    let cells = places.iter().map(|&place| DigitSet::from_bits(scope[place]));
    Some(weighted(*weight, tight_sum_range(cells)?))
}

/// How far a sum's total is above its least value, and below its greatest. `None` if it is not.
fn slack(runs: &[Run], total: i32, scope: &[Values]) -> Option<(i32, i32)> {
    let (mut above, mut below) = (total, -total);
    for run in runs {
        let (least, most) = range(run, scope)?;
        (above, below) = (above - least, below + most);
    }
    (above >= 0 && below >= 0).then_some((above, below))
}

/// Takes from each cell the least and the greatest digits that put the total out of reach.
fn bound(runs: &[Run], total: i32, scope: &mut Scope) -> Option<()> {
    let ((above, below), mut trial) = (slack(runs, total, scope)?, Scope::from_slice(scope));
    for run in runs {
        let (least, most) = range(run, &trial)?;
        for &place in run.1.iter().filter(|_| most - least > above.min(below)) {
            let digits = trial[place];
            let mut fits = |&digit: &usize| {
                trial[place] = 1 << digit;
                range(run, &trial)
                    .is_some_and(|own| own.0 - least <= above && most - own.1 <= below)
            };
            let low = each(digits).find(&mut fits)?;
            let high = (low + 1..=digits.ilog2() as usize)
                .rfind(|digit| digits >> digit & 1 == 1 && fits(digit));
            scope[place] = digits & ((2 << high.unwrap_or(low)) - (1 << low));
            trial[place] = digits;
        }
    }
    Some(())
}
