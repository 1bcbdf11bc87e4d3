//! Following suppositions. Each move goes on a trail, from which it can be explained or taken back.

use std::collections::VecDeque;

use clewdoku_core::{Cell, Digit};

use super::filter::Scope;
use super::learn::Lemma;
use super::network::{Case, Network, Unknown, Values, each};
use super::places::{ChangedHouses, Places};
use crate::reasoning::board::Cells;

/// A digit with more places than this in a house is seldom confined to anything.
const MAX_CONFINED: u32 = 5;
/// A lemma with more suppositions than this seldom applies twice. To save time it is set aside, once
/// so many later ones have had no use for it.
const MAX_KEPT_FOR_GOOD: usize = 6;
const KEPT_FOR: u32 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    Supposed,
    /// This peer has the digit. A proof takes that as read.
    Peer(Cell),
    /// The house, by its index, needs the digit.
    Place(u16, Digit),
    Filter(u32),
    Lemma(u32),
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) unknown: Unknown,
    /// The values that it ruled out, and all those that its reason allows.
    pub(super) removed: Values,
    pub(super) allowed: Values,
    pub(super) reason: Reason,
}

#[derive(Clone, Copy)]
pub(super) enum DeadEnd {
    /// The last entry has left an unknown no value.
    Empty(Unknown),
    Broken(Reason),
}

type Progress = Result<(), DeadEnd>;

#[derive(Clone)]
pub(super) struct Trail<'a, C: Cells> {
    pub(super) network: &'a Network<'a, C>,
    /// What is left to each unknown, and the same for the cells by digit.
    pub(super) left: Vec<Values>,
    pub(super) places: Places<'a, C>,
    pub(super) entries: Vec<Entry>,
    /// Where each supposition stands among the entries. Those before the first are facts.
    pub(super) suppositions: Vec<usize>,
    /// By [`Trail::slot`]: the entry that removed a value, if it is gone.
    removed_by: Vec<u32>,
    pub(super) lemmas: Vec<Lemma>,
    /// By slot: the lemmas to look at when a value goes. Each watches two that keep it from applying.
    watchers: Vec<Vec<u32>>,
    /// For each lemma, how many there may be before it is no longer watched.
    kept_until: Vec<u32>,
    /// How many entries have been followed up.
    followed: usize,
    /// The quick filters that are due, and the others.
    due: [VecDeque<usize>; 2],
    is_due: Vec<bool>,
    /// Where digits have lost places since they were last confined, and room to list that.
    unconfined: ChangedHouses,
    confining: Vec<(Digit, u16)>,
}

impl<'a, C: Cells> Trail<'a, C> {
    pub(super) fn new(network: &'a Network<'a, C>) -> Trail<'a, C> {
        let places = Places::new(network);
        let slots = Self::slot(network.start.len(), 0);
        let mut trail = Trail {
            network,
            left: network.start.clone(),
            entries: Vec::new(),
            suppositions: Vec::new(),
            removed_by: vec![0; slots],
            lemmas: Vec::new(),
            watchers: vec![Vec::new(); slots],
            kept_until: Vec::new(),
            followed: 0,
            due: Default::default(),
            is_due: vec![false; network.filters.len()],
            unconfined: ChangedHouses::all(&places),
            confining: Vec::new(),
            places,
        };
        (0..network.filters.len()).for_each(|filter| trail.wake(filter));
        trail
    }

    /// A place in a table with something for each value of each unknown.
    #[inline]
    pub(super) fn slot(unknown: Unknown, value: usize) -> usize {
        unknown * Values::BITS as usize + value
    }

    #[inline]
    pub(super) fn removed_by(&self, unknown: Unknown, value: usize) -> usize {
        self.removed_by[Self::slot(unknown, value)] as usize
    }

    /// Enters the singles that the board has to start with.
    pub(super) fn settle(&mut self) -> Progress {
        let board = self.network.board;
        for cell in board.open().iter() {
            if self.left[cell.index()] == 0 {
                return Err(DeadEnd::Empty(cell.index()));
            }
            self.clear_peers(cell)?;
        }
        for house in board.houses() {
            board.digits().try_for_each(|digit| self.place_in(house.index, digit))?;
        }
        self.follow()
    }

    /// Supposes that an unknown has one of some values, which must not be all that it has.
    pub(super) fn suppose(&mut self, unknown: Unknown, values: Values) -> Progress {
        self.suppositions.push(self.entries.len());
        self.keep(unknown, values, Reason::Supposed)?;
        self.follow()
    }

    /// How many values a case would remove, or `None` if it would come to a dead end.
    pub(super) fn probe(&mut self, (unknown, values): Case) -> Option<usize> {
        let (count, before) = (self.suppositions.len(), self.entries.len());
        let progress = self.suppose(unknown, values);
        let removed =
            self.entries[before..].iter().map(|it| it.removed.count_ones() as usize).sum();
        self.wind_back(count);
        progress.ok().map(|()| removed)
    }

    /// Takes back all but the first `count` suppositions, and what followed from them.
    pub(super) fn wind_back(&mut self, count: usize) {
        let Some(&end) = self.suppositions.get(count) else { return };
        for Entry { unknown, removed, .. } in self.entries.drain(end..) {
            self.left[unknown] |= removed;
            if let Some(cell) = self.network.cell(unknown) {
                each(removed).for_each(|it| self.places.insert(cell, Digit::from_index(it)));
            }
        }
        self.suppositions.truncate(count);
        self.followed = end;
        self.unconfined.clear();
        self.due.iter_mut().flat_map(|due| due.drain(..)).for_each(|it| self.is_due[it] = false);
    }

    /// Starts to use a lemma, all of whose suppositions but the first hold.
    pub(super) fn adopt(&mut self, lemma: Lemma) -> Progress {
        let (index, (unknown, escapes)) = (self.lemmas.len() as u32, lemma.escapes[0]);
        if let Some(&(second, values)) = lemma.escapes.get(1) {
            let last_gone = each(values).max_by_key(|&value| self.removed_by(second, value));
            let first = (escapes & self.left[unknown]).trailing_zeros() as usize;
            self.watchers[Self::slot(unknown, first)].push(index);
            self.watchers[Self::slot(second, last_gone.unwrap_or_default())].push(index);
        }
        let is_short = lemma.escapes.len() <= MAX_KEPT_FOR_GOOD;
        self.kept_until
            .resize(index as usize + 1, if is_short { u32::MAX } else { index + KEPT_FOR });
        for &cited in &lemma.cited {
            self.kept_until[cited as usize] = self.kept_until[cited as usize].max(index + KEPT_FOR);
        }
        self.lemmas.push(lemma);
        self.keep(unknown, escapes, Reason::Lemma(index))?;
        self.follow()
    }

    #[inline]
    fn keep(&mut self, unknown: Unknown, allowed: Values, reason: Reason) -> Progress {
        let removed = self.left[unknown] & !allowed;
        if removed == 0 {
            return Ok(());
        }
        for value in each(removed) {
            self.removed_by[Self::slot(unknown, value)] = self.entries.len() as u32;
            if let Some(cell) = self.network.cell(unknown) {
                self.places.remove(cell, Digit::from_index(value), &mut self.unconfined);
            }
        }
        self.entries.push(Entry { unknown, removed, allowed, reason });
        self.left[unknown] &= allowed;
        if self.left[unknown] == 0 { Err(DeadEnd::Empty(unknown)) } else { Ok(()) }
    }

    #[inline]
    fn remove(&mut self, cells: C, digit: Digit, reason: Reason) -> Progress {
        cells.iter().try_for_each(|cell| self.keep(cell.index(), !(1 << digit.index()), reason))
    }

    /// Makes every move that follows, the plainest first.
    fn follow(&mut self) -> Progress {
        loop {
            if let Some(&entry) = self.entries.get(self.followed) {
                self.followed += 1;
                self.follow_up(entry)?;
            } else if let Some(filter) = self.due[0].pop_front() {
                self.run(filter)?;
            } else if !self.unconfined.is_empty() {
                self.confine()?;
            } else if let Some(filter) = self.due[1].pop_front() {
                self.run(filter)?;
            } else {
                return Ok(());
            }
        }
    }

    fn follow_up(&mut self, Entry { unknown, removed, .. }: Entry) -> Progress {
        let network = self.network;
        if let Some(cell) = network.cell(unknown) {
            self.clear_peers(cell)?;
            for &(house, _) in &network.seats[cell.index()] {
                each(removed)
                    .try_for_each(|it| self.place_in(house.into(), Digit::from_index(it)))?;
            }
        }
        each(removed).try_for_each(|value| self.cite_lemmas(unknown, value))?;
        network.readers[unknown].iter().for_each(|&filter| self.wake(filter));
        Ok(())
    }

    #[inline]
    fn clear_peers(&mut self, cell: Cell) -> Progress {
        let digits = self.left[cell.index()];
        if digits & (digits - 1) != 0 {
            return Ok(());
        }
        let digit = Digit::from_index(digits.trailing_zeros() as usize);
        self.remove(
            self.network.board.peers(cell) & self.places.of(digit),
            digit,
            Reason::Peer(cell),
        )
    }

    /// Enters a hidden single, if there is one.
    #[inline]
    fn place_in(&mut self, house: usize, digit: Digit) -> Progress {
        let places = self.places.in_house(house, digit);
        if places & places.wrapping_sub(1) != 0 {
            return Ok(());
        }
        let reason = Reason::Place(house as u16, digit);
        let cell = self.network.cells_in(house, places).next().ok_or(DeadEnd::Broken(reason))?;
        self.keep(cell.index(), 1 << digit.index(), reason)
    }

    /// Confines each digit in each house where it has lost a place.
    fn confine(&mut self) -> Progress {
        let mut due = std::mem::take(&mut self.confining);
        self.unconfined.drain_into(&mut due);
        let progress = due.drain(..).try_for_each(|(digit, house)| self.confine_in(house, digit));
        self.confining = due;
        progress
    }

    /// A digit with few places in a house leaves the cells that see them all, and is in any group
    /// that has them all.
    #[inline]
    fn confine_in(&mut self, house: u16, digit: Digit) -> Progress {
        let (network, bits) = (self.network, self.places.in_house(house.into(), digit));
        if bits & bits.wrapping_sub(1) == 0 || bits.count_ones() > MAX_CONFINED {
            return Ok(());
        }
        let (places, reason) = (network.cells_in(house.into(), bits), Reason::Place(house, digit));
        let others = self.places.of(digit);
        let seeing = places.clone().fold(others, |seeing, cell| seeing & network.board.peers(cell));
        if !seeing.is_empty() {
            self.remove(seeing, digit, reason)?;
        }
        let readers = places.clone().next().map_or(&[][..], |it| &network.readers[it.index()]);
        for filter in readers.iter().map(|&it| &network.filters[it]) {
            if !filter.sets().is_empty() && places.clone().all(|it| filter.filler.set.contains(it))
            {
                let set = filter.unknowns[filter.unknowns.len() - 1];
                self.keep(set, filter.sets_with(digit.index()), reason)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn wake(&mut self, filter: usize) {
        if !std::mem::replace(&mut self.is_due[filter], true) {
            self.due[usize::from(!self.network.filters[filter].is_quick())].push_back(filter);
        }
    }

    fn run(&mut self, index: usize) -> Progress {
        self.is_due[index] = false;
        let (filter, reason) = (&self.network.filters[index], Reason::Filter(index as u32));
        let mut scope = Scope::from_iter(filter.unknowns.iter().map(|&it| self.left[it]));
        let required = filter.narrow(&mut scope).map_err(|_| DeadEnd::Broken(reason))?;
        let (before, cells) = (self.entries.len(), filter.filler.set);
        for (&unknown, &fits) in filter.unknowns.iter().zip(&scope).rev() {
            self.keep(unknown, fits | !self.left[unknown], reason)?;
        }
        // If it has narrowed anything, it will be looked at again.
        for digit in each(if self.entries.len() == before { required } else { 0 }) {
            let (digit, board) = (Digit::from_index(digit), self.network.board);
            let (places, others) = (self.places.of(digit) & cells, self.places.of(digit) - cells);
            self.remove(board.seeing_all(places, others & board.open()), digit, reason)?;
        }
        Ok(())
    }

    /// Finds each lemma that watched a value another to watch, or else applies it.
    fn cite_lemmas(&mut self, unknown: Unknown, value: usize) -> Progress {
        let (slot, mut next) = (Self::slot(unknown, value), 0);
        while let Some(&index) = self.watchers[slot].get(next) {
            if (self.kept_until[index as usize] as usize) < self.lemmas.len() {
                self.watchers[slot].swap_remove(next);
                continue;
            }
            let escapes = &mut self.lemmas[index as usize].escapes;
            if escapes[0].0 == unknown {
                escapes.swap(0, 1);
            }
            let (first, values) = escapes[0];
            let is_open = |&(unknown, values): &(Unknown, Values)| self.left[unknown] & values != 0;
            if self.left[first] & !values == 0 {
                next += 1;
            } else if let Some(found) = escapes[1..].iter().position(is_open) {
                escapes.swap(1, 1 + found);
                let (second, values) = escapes[1];
                let value = (self.left[second] & values).trailing_zeros() as usize;
                self.watchers[slot].swap_remove(next);
                self.watchers[Self::slot(second, value)].push(index);
            } else if self.left[first] & values == 0 {
                return Err(DeadEnd::Broken(Reason::Lemma(index)));
            } else {
                next += 1;
                self.keep(first, values, Reason::Lemma(index))?;
            }
        }
        Ok(())
    }
}
