//! The finders' search for fillings.
//!
//! It fills the cell with the fewest digits next, and after each digit narrows the cells that are
//! left. Its work is limited: what it cannot settle within the limit is taken to be possible.

use clewdoku_core::rules::{Model, Primitive};
use clewdoku_core::{Cell, Digit, DigitSet};
use smallvec::SmallVec;

use super::{Domains, Filler, Outcome, Places, SumTest, has_too_many_orders, only_value, places};
use crate::reasoning::board::{Board, Cells};
use crate::techniques::rules::reading::Reading;
use crate::techniques::rules::{digits_between, sum_range, value, weighted};

/// A sum with more blanks than this has too many fillings to search, and is only bounded.
const MAX_SEARCHED_BLANKS: u32 = 12;

impl<C: Cells> Filler<C> {
    /// What the board leaves each cell: its candidates, or its digit.
    pub(crate) fn domains(&self, board: &Board<C>) -> Domains {
        let of = |&cell: &Cell| match board.open().contains(cell) {
            true => board.candidates(cell),
            false => board.digit(cell).map_or(DigitSet::EMPTY, DigitSet::from),
        };
        self.cells.iter().map(of).collect()
    }

    /// The digits that each cell has in some filling.
    pub(crate) fn narrow(&self, domains: &Domains, mut work: u32) -> Domains {
        if let Some(fits) = self.bound_if_long(domains) {
            return fits;
        }
        let reading = self.reading().filter(|_| !has_too_many_orders(domains));
        if let Some(fits) = reading.and_then(|reading| reading.narrow(domains)) {
            return fits;
        }
        let mut fits = Domains::from_elem(DigitSet::EMPTY, domains.len());
        let mut left = Domains::from_slice(domains);
        for place in 0..domains.len() {
            for digit in domains[place] - fits[place] {
                left[place] = digit.into();
                match self.find(&left, &mut work) {
                    Outcome::Found(one) => {
                        fits.iter_mut().zip(one).for_each(|(all, it)| *all |= it)
                    }
                    Outcome::OutOfWork => fits[place].insert(digit),
                    Outcome::Impossible => {}
                }
            }
            left[place] = fits[place];
        }
        fits
    }

    /// The digits that every filling has, but that no one cell is down to.
    pub(crate) fn required(&self, domains: &Domains, mut work: u32) -> DigitSet {
        let all = |domains: &mut dyn Iterator<Item = &DigitSet>| {
            domains.fold(DigitSet::EMPTY, |all, &digits| all | digits)
        };
        if self.is_ordered() || domains.len() > MAX_SEARCHED_BLANKS as usize {
            return DigitSet::EMPTY;
        }
        let mut suspects =
            all(&mut domains.iter()) - all(&mut domains.iter().filter(|it| it.len() == 1));
        for digit in suspects {
            if suspects.contains(digit) {
                let without = domains.iter().map(|&digits| digits - digit.into()).collect();
                match self.find(&without, &mut work) {
                    Outcome::Found(filling) => suspects &= all(&mut filling.iter()),
                    Outcome::OutOfWork => suspects.remove(digit),
                    Outcome::Impossible => {}
                }
            }
        }
        suspects
    }

    /// For a lone sum with many blanks: the digits that the others' least and most allow each cell.
    pub(crate) fn bound_if_long(&self, domains: &Domains) -> Option<Domains> {
        let [sum] = &self.sums[..] else { return None };
        let is_open = |digits: &DigitSet| Places::from(digits.single().is_none());
        let open = domains.iter().rev().fold(0, |set, digits| set << 1 | is_open(digits));
        (open.count_ones() > MAX_SEARCHED_BLANKS).then(|| sum.bound(domains, open))
    }

    /// Looks for one filling. Each digit that it tries costs one unit of `work`.
    pub(crate) fn find(&self, domains: &Domains, work: &mut u32) -> Outcome {
        self.find_where(domains, work, &mut |_| true)
    }

    /// Looks for a filling that is `wanted`.
    pub(crate) fn find_where(
        &self,
        domains: &Domains,
        work: &mut u32,
        wanted: &mut dyn FnMut(&Domains) -> bool,
    ) -> Outcome {
        if domains.iter().any(|digits| digits.is_empty()) {
            return Outcome::Impossible;
        }
        let (mut domains, all) = (Domains::from_slice(domains), self.places_in(self.set));
        match self.reading() {
            Some(_) if has_too_many_orders(&domains) => Outcome::OutOfWork,
            Some(reading) => reading.find(&domains, work, wanted),
            _ if self.sums.iter().all(|sum| sum.narrow(&mut domains, all)) => {
                self.extend(&domains, all, work, wanted)
            }
            _ => Outcome::Impossible,
        }
    }

    fn reading(&self) -> Option<Reading<'_>> {
        let index = self.automaton?;
        match &Model::primitives(&self.geometry)[index].1 {
            Primitive::Automaton(automaton) => Some(Reading::new(automaton, &self.peers)),
            _ => None,
        }
    }

    fn extend(
        &self,
        domains: &Domains,
        open: Places,
        work: &mut u32,
        wanted: &mut dyn FnMut(&Domains) -> bool,
    ) -> Outcome {
        let Some(place) = places(open).min_by_key(|&place| domains[place].len()) else {
            let found = wanted(domains).then(|| Domains::from_slice(domains));
            return found.map_or(Outcome::Impossible, Outcome::Found);
        };
        let open = open & !(1 << place);
        for digit in domains[place] {
            let Some(left) = work.checked_sub(1) else { return Outcome::OutOfWork };
            *work = left;
            let mut next = Domains::from_slice(domains);
            if self.enter(&mut next, place, digit, open) {
                match self.extend(&next, open, work, wanted) {
                    Outcome::Impossible => {}
                    outcome => return outcome,
                }
            }
        }
        Outcome::Impossible
    }

    /// Gives a place its digit and narrows the `open` ones. False if there is plainly no filling.
    fn enter(&self, domains: &mut [DigitSet], place: usize, digit: Digit, open: Places) -> bool {
        domains[place] = digit.into();
        places(self.peers[place] & open).for_each(|peer| domains[peer].remove(digit));
        for pair in self.pairs.iter().filter(|pair| pair.from == place) {
            domains[pair.to] &= pair.partners[digit.index()];
        }
        for (test, at) in self.others.iter().filter(|(_, at)| at.contains(&place)) {
            let blanks = at.iter().fold(0, |set: Places, place| set | 1 << place) & open;
            if blanks.count_ones() <= 1 {
                let last = places(blanks).next().unwrap_or(place);
                let test = &Model::of(&self.geometry).conditions()[*test];
                let passes = |&digit: &Digit| {
                    let of = |&it: &usize| {
                        if it == last { value(digit) } else { only_value(domains[it]) }
                    };
                    test.allows(&at.iter().map(of).collect::<SmallVec<[i32; 16]>>())
                };
                domains[last] = domains[last].iter().filter(passes).collect();
            }
        }
        domains.iter().all(|digits| !digits.is_empty())
            && self.sums.iter().all(|sum| sum.narrow(domains, open))
            && self
                .needed
                .is_none_or(|(at, digit)| places(at).any(|it| domains[it].contains(digit)))
    }
}

impl SumTest {
    fn bound(&self, domains: &Domains, open: Places) -> Domains {
        let range = |weight, set| weighted(weight, sum_range(places(set).map(|it| domains[it])));
        let (mut rest, mut least, mut most) = (self.total, 0, 0);
        for &(weight, set) in &self.groups {
            rest -= weight * places(set & !open).map(|it| only_value(domains[it])).sum::<i32>();
            let own = range(weight, set & open);
            (least, most) = (least + own.0, most + own.1);
        }
        let mut fits = Domains::from_slice(domains);
        for &(weight, set) in &self.groups {
            let own = range(weight, set & open);
            for place in places(set & open) {
                let mates = range(weight, set & open & !(1 << place));
                let others = least - own.0 + mates.0..=most - own.1 + mates.1;
                let is_in_reach = |&digit: &Digit| others.contains(&(rest - weight * value(digit)));
                fits[place] = domains[place].iter().filter(is_in_reach).collect();
            }
        }
        fits
    }

    /// Whether the `open` places can still make up the total. The last of them is narrowed.
    fn narrow(&self, domains: &mut [DigitSet], open: Places) -> bool {
        let (mut rest, mut unfinished, mut last) = (self.total, 0, (1, 0));
        for &(weight, set) in &self.groups {
            rest -= weight * places(set & !open).map(|it| only_value(domains[it])).sum::<i32>();
            if set & open != 0 {
                (unfinished, last) = (unfinished + 1, (weight, set & open));
            }
        }
        let (weight, set) = last;
        if unfinished == 1 && rest % weight != 0 {
            false
        } else if unfinished == 1 && set.is_power_of_two() {
            let digits = &mut domains[set.trailing_zeros() as usize];
            *digits &= digits_between(rest / weight, rest / weight);
            !digits.is_empty()
        } else {
            let (least, most) = self.groups.iter().fold((0, 0), |(least, most), &(weight, set)| {
                let range = weighted(weight, sum_range(places(set & open).map(|it| domains[it])));
                (least + range.0, most + range.1)
            });
            let digits = || places(set).fold(DigitSet::EMPTY, |all, it| all | domains[it]);
            (least..=most).contains(&rest)
                && (unfinished != 1 || has_combination(digits(), set.count_ones(), rest / weight))
        }
    }
}

/// Whether `count` of the digits add up to `total`.
fn has_combination(mut digits: DigitSet, count: u32, total: i32) -> bool {
    if count == 1 {
        return !(digits & digits_between(total, total)).is_empty();
    }
    while let Some(smallest) = digits.first().filter(|&it| value(it) * (count as i32) < total) {
        digits.remove(smallest);
        if has_combination(digits, count - 1, total - value(smallest)) {
            return true;
        }
    }
    false
}
