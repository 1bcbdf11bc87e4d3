//! Why a move was made. Most moves lead nowhere, so this is worked out only on demand.

use clewdoku_core::Cell;
use smallvec::SmallVec;

use super::filter::{Filter, Scope};
use super::network::{Unknown, Values, each};
use super::trail::{Reason, Trail};
use crate::reasoning::board::Cells;

/// Values that must be gone for a move to follow.
pub(super) type Needs = SmallVec<[(Unknown, Values); 12]>;

impl<C: Cells> Trail<'_, C> {
    /// What it takes for the entry at `index` to remove `values`, and all that it then allows.
    /// Values that the proof has `anyway` are needed in preference to others.
    pub(super) fn explain(
        &self,
        index: usize,
        values: Values,
        anyway: &[Values],
    ) -> (Needs, Values) {
        let entry = self.entries[index];
        let values = values & entry.removed;
        let needs = self.needs(entry.reason, Some((entry.unknown, values)), index, anyway);
        match entry.reason {
            Reason::Filter(filter) => {
                // The same reason may cover values that went earlier, and spare their proof.
                let filter = &self.network.filters[filter as usize];
                let left = |&unknown: &Unknown| {
                    let gone = needs.iter().find(|need| need.0 == unknown);
                    self.network.start[unknown] & !gone.map_or(0, |need| need.1)
                };
                let scope = Scope::from_iter(filter.unknowns.iter().map(left));
                let others = each(anyway[entry.unknown] & !values).map(|value| 1 << value);
                let covered =
                    others.filter(|&it| self.fails(filter, &scope, Some((entry.unknown, it))));
                let allowed = !covered.fold(values, |all, value| all | value);
                (needs, allowed)
            }
            _ => (needs, entry.allowed),
        }
    }

    /// What must be gone, before the entry at `index`, for `reason` to fail in a `case`.
    pub(super) fn needs(
        &self,
        reason: Reason,
        case: Option<(Unknown, Values)>,
        index: usize,
        anyway: &[Values],
    ) -> Needs {
        let (network, board) = (self.network, self.network.board);
        let subject = case.map(|(unknown, _)| unknown);
        match reason {
            Reason::Supposed => Needs::new(),
            Reason::Peer(peer) => {
                let digit = case.map_or(0, |(_, digit)| digit);
                Needs::from_slice(&[(peer.index(), network.start[peer.index()] & !digit)])
            }
            Reason::Place(house, digit) => {
                let house = board.houses()[usize::from(house)].cells;
                let spared = subject.map_or(C::EMPTY, |subject| match network.cell(subject) {
                    Some(cell) if house.contains(cell) => C::of(cell),
                    Some(cell) => board.peers(cell),
                    None => network.group(subject).filler.set,
                });
                let places = (board.places(digit) & house) - spared;
                places.iter().map(|cell| (cell.index(), 1 << digit.index())).collect()
            }
            Reason::Lemma(lemma) => {
                let escapes = self.lemmas[lemma as usize].escapes.iter().copied();
                escapes.filter(|&(unknown, _)| Some(unknown) != subject).collect()
            }
            Reason::Filter(filter) => {
                self.needs_of_filter(&network.filters[filter as usize], case, index, anyway)
            }
        }
    }

    /// Gives each value back that the filter can do without. It tries first those that would be new
    /// to the proof, and of those the latest to go.
    fn needs_of_filter(
        &self,
        filter: &Filter<C>,
        case: Option<(Unknown, Values)>,
        index: usize,
        anyway: &[Values],
    ) -> Needs {
        let (start, first_supposed) = (&self.network.start, self.suppositions.first());
        let (mut scope, mut offers) = (Scope::new(), SmallVec::<[_; 32]>::new());
        for (place, &unknown) in filter.unknowns.iter().enumerate() {
            let (mut costly, mut cheap, mut latest) = (0, 0, 0);
            let is_subject = case.is_some_and(|(subject, _)| subject == unknown);
            for value in each(if is_subject { 0 } else { start[unknown] & !self.left[unknown] }) {
                match self.removed_by(unknown, value) {
                    when if when >= index => {}
                    when if first_supposed.is_none_or(|&first| when < first) => cheap |= 1 << value,
                    _ if anyway[unknown] >> value & 1 == 1 => cheap |= 1 << value,
                    when => (costly, latest) = (costly | 1 << value, latest.max(when)),
                }
            }
            scope.push(start[unknown] & !(costly | cheap));
            // A group's set says in one move what its cells say in many.
            let latest = if self.network.cell(unknown).is_some() { latest + 2 } else { 1 };
            offers.extend(
                [(latest, place, costly), (0, place, cheap)].into_iter().filter(|it| it.2 != 0),
            );
        }
        offers.sort_unstable();
        for (_, place, values) in offers.into_iter().rev() {
            let mut give_back = |values: Values| {
                scope[place] ^= values;
                let is_spare = self.fails(filter, &scope, case);
                scope[place] ^= if is_spare { 0 } else { values };
                is_spare
            };
            if !give_back(values) && !values.is_power_of_two() {
                each(values).for_each(|value| _ = give_back(1 << value));
            }
        }
        let gone = filter.unknowns.iter().zip(scope).map(|(&it, left)| (it, start[it] & !left));
        gone.filter(|&(_, values)| values != 0).collect()
    }

    /// Whether a filter has no filling with any value of a `case`, whose cell may lie outside it.
    fn fails(&self, filter: &Filter<C>, scope: &Scope, case: Option<(Unknown, Values)>) -> bool {
        let Some((subject, values)) = case else { return filter.is_broken(scope) };
        let mut trial = Scope::from_slice(scope);
        let Some(place) = filter.unknowns.iter().position(|&own| own == subject) else {
            let peers = self.network.board.peers(Cell::from_index(subject));
            for (left, &unknown) in trial.iter_mut().zip(&filter.unknowns) {
                if self.network.cell(unknown).is_some_and(|cell| peers.contains(cell)) {
                    *left &= !values;
                }
            }
            return filter.is_broken(&trial);
        };
        each(values).all(|value| {
            trial[place] = 1 << value;
            filter.is_broken(&trial)
        })
    }
}
