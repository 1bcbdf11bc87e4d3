//! Drawing the consequences of a change, cheapest first, until there are no more.

use super::automaton;
use super::board::Board;
use super::cells::{Cells, HouseCounts};
use super::digits::{Digits, MAX_SIZE, has_at_most_one, indices};
use super::equation::Extremes;
use super::group::GroupState;
use super::network::Network;

/// The candidates allow no solution, as these cells show.
pub(super) struct Conflict<const W: usize> {
    pub(super) cells: Cells<W>,
    /// The digit that has no place in them, if that is the cause.
    pub(super) digit: Option<usize>,
}

/// The node at which the search stands, and the work that is due there.
pub(super) struct Propagator<const W: usize> {
    pub(super) board: Board<W>,
    pub(super) groups: Vec<GroupState>,
    /// A bit for each filter whose cells have changed since it ran.
    due: Vec<u64>,
    /// The counts when digits were last confined.
    confined_at: [HouseCounts<W>; MAX_SIZE],
    extremes: Vec<Extremes>,
    marks: Vec<bool>,
    /// The filters run and the digits placed.
    pub(super) steps: u64,
}

impl<const W: usize> Propagator<W> {
    /// The root, before any propagation, with the digits that are `allowed` in each cell.
    pub(super) fn new(network: &Network<W>, allowed: impl Fn(usize) -> Digits) -> Propagator<W> {
        let board = Board::new(network);
        let mut propagator = Propagator {
            confined_at: board.counts,
            board,
            groups: vec![GroupState::default(); network.groups.len()],
            due: vec![0; network.readers.len()],
            extremes: Vec::new(),
            marks: Vec::new(),
            steps: 0,
        };
        (0..network.scopes.len()).for_each(|filter| propagator.wake(filter));
        for cell in network.all_cells {
            propagator.board.restrict(network, cell, allowed(cell) & network.masks[cell]);
        }
        propagator
    }

    /// Forgets what is due, on a board that has been propagated.
    #[inline(always)]
    pub(super) fn settle(&mut self) {
        self.confined_at = self.board.counts;
        self.due.iter_mut().for_each(|word| *word = 0);
    }

    #[inline(always)]
    pub(super) fn wake(&mut self, filter: usize) {
        self.due[filter / 64] |= 1 << (filter % 64);
    }

    #[inline(always)]
    pub(super) fn propagate(&mut self, network: &Network<W>) -> Result<(), Conflict<W>> {
        loop {
            self.place_naked_singles(network)?;
            let has_moved = self.follow_changes(network)
                || self.find_hidden_singles(network)?
                || self.run_filters(network, network.groups.len())?
                || self.confine_digits(network)
                || self.run_filters(network, network.scopes.len())?;
            if !has_moved {
                return Ok(());
            }
        }
    }

    #[inline(always)]
    fn place_naked_singles(&mut self, network: &Network<W>) -> Result<(), Conflict<W>> {
        while let Some(cell) = self.board.singles.next() {
            let digit = indices(self.board.digits[cell])
                .next()
                .ok_or(Conflict { cells: Cells::of(cell), digit: None })?;
            self.board.place(network, cell, digit);
            self.steps += 1;
        }
        Ok(())
    }

    /// Follows the tables from each cell that changed, and wakes the filters that read it.
    #[inline(always)]
    fn follow_changes(&mut self, network: &Network<W>) -> bool {
        let changed = std::mem::replace(&mut self.board.changed, Cells::EMPTY);
        for (due, readers) in self.due.iter_mut().zip(&network.readers) {
            *due = changed.fold(*due, |due, cell| due | readers[cell]);
        }
        if !network.arcs.is_empty() {
            for cell in changed {
                for arc in &network.arcs[cell] {
                    self.board.restrict(
                        network,
                        arc.target,
                        arc.allowed_by(self.board.digits[cell]),
                    );
                }
            }
        }
        !self.board.changed.is_empty()
    }

    #[inline(always)]
    fn find_hidden_singles(&mut self, network: &Network<W>) -> Result<bool, Conflict<W>> {
        for digit in 0..network.size.min(MAX_SIZE) {
            for house in self.board.counts[digit].below(2) {
                let house = network.houses[house];
                let cell = (self.board.places[digit] & house)
                    .next()
                    .ok_or(Conflict { cells: house & self.board.open, digit: Some(digit) })?;
                self.board.restrict(network, cell, 1 << digit);
            }
        }
        Ok(!self.board.singles.is_empty())
    }

    /// Runs those of the first filters that are due, until one leaves a single. Says whether any ran.
    #[inline(always)]
    fn run_filters(&mut self, network: &Network<W>, count: usize) -> Result<bool, Conflict<W>> {
        let before = self.steps;
        for word in 0..self.due.len() {
            while self.due[word] != 0 && self.board.singles.is_empty() {
                let filter = 64 * word + self.due[word].trailing_zeros() as usize;
                if filter >= count {
                    break;
                }
                self.due[word] &= self.due[word] - 1;
                self.steps += 1;
                if !self.run_filter(network, filter) {
                    return Err(Conflict {
                        cells: network.scopes[filter] & self.board.open,
                        digit: None,
                    });
                }
            }
        }
        Ok(self.steps > before)
    }

    /// `false` if the filter cannot hold.
    #[inline(always)]
    fn run_filter(&mut self, network: &Network<W>, filter: usize) -> bool {
        let Some(index) = filter.checked_sub(network.groups.len()) else {
            return self.filter_group(network, filter);
        };
        match index.checked_sub(network.equations.len()) {
            None => network.equations[index].filter(&mut self.board, network, &mut self.extremes),
            Some(index) => automaton::filter(
                &network.automata[index],
                &mut self.board,
                network,
                &mut self.marks,
            ),
        }
    }

    #[inline(always)]
    fn filter_group(&mut self, network: &Network<W>, index: usize) -> bool {
        let group = &network.groups[index];
        let kept = group.filter(&self.board.digits, &mut self.groups[index]);
        if kept[0] == 0 {
            return false;
        }
        let mut unplaced = self.groups[index].required;
        for (&cell, kept) in group.list.iter().zip(kept) {
            self.board.restrict(network, cell.into(), kept);
            unplaced &= if has_at_most_one(kept) { !kept } else { Digits::MAX };
        }
        for digit in indices(unplaced) {
            self.confine(network, digit, self.board.places[digit] & group.cells);
        }
        true
    }

    /// Confines each digit that has newly few places in a house.
    #[inline(always)]
    fn confine_digits(&mut self, network: &Network<W>) -> bool {
        // Three places or more seldom have a cell that sees them all, but in a killer they often
        // lie in one cage.
        let bound = if network.cages > 2 * network.size { 6 } else { 3 };
        for digit in 0..network.size.min(MAX_SIZE) {
            let counts = self.board.counts[digit];
            for house in counts.fallen_below(bound, &self.confined_at[digit]) {
                self.confine(network, digit, self.board.places[digit] & network.houses[house]);
            }
            self.confined_at[digit] = counts;
        }
        !self.board.changed.is_empty()
    }

    /// One of some cells holds a digit. So no cell that sees them all does, and any group that has
    /// them all must.
    #[inline(always)]
    fn confine(&mut self, network: &Network<W>, digit: usize, cells: Cells<W>) {
        let (mut seen, mut groups) =
            (self.board.places[digit], if cells.is_empty() { 0 } else { u64::MAX });
        for cell in cells {
            seen &= network.peers[cell];
            groups &= network.groups_of[cell];
        }
        if !seen.is_empty() {
            self.board.remove(network, digit, seen);
        }
        while groups != 0 {
            let index = groups.trailing_zeros() as usize;
            groups &= groups - 1;
            let required = &mut self.groups[index].required;
            self.due[0] |= u64::from(*required >> digit & 1 == 0) << index;
            *required |= 1 << digit;
        }
    }
}
