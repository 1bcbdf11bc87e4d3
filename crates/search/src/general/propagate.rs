//! Drawing the consequences of a change, cheapest first, until there are no more.

use std::mem::replace;

use super::automaton;
use super::board::{Board, Conflict};
use super::cells::{BitSet, PerCell};
use super::digits::{Digits, MAX_SIZE, bits, up_to};
use super::equation::Extremes;
use super::filters::{Filter, Filters};
use super::group::GroupState;
use super::network::Network;
use super::singles::place_singles;
use super::tiled::Tiled;
use crate::vector::Tile;

/// Whether a stage may have given the others more to do.
type Progress<const W: usize> = Result<bool, Conflict<W>>;

/// The node at which the search stands, and what propagation needs beside it.
pub(super) struct Propagator<const W: usize> {
    pub(super) board: Board<W>,
    pub(super) groups: Vec<GroupState>,
    /// The candidates that the board's view of the houses shows.
    shown: PerCell<Digits, W>,
    /// The groups that have changed since their digits were confined.
    unconfined: BitSet<W>,
    /// The groups that have changed since their cells were matched.
    unmatched: BitSet<W>,
    extremes: Vec<Extremes>,
    marks: Vec<bool>,
    /// The filters run and the digits placed.
    pub(super) steps: u64,
}

impl<const W: usize> Propagator<W> {
    /// The root, before any propagation, with the digits that are `allowed` in each cell.
    #[inline(always)]
    pub(super) fn new(network: &Network<W>, allowed: impl Fn(usize) -> Digits) -> Propagator<W> {
        Propagator {
            board: Board::new(network, allowed),
            groups: vec![GroupState::START; network.groups.len()],
            shown: PerCell::filled_with(up_to(network.size as i32)),
            unconfined: BitSet::EMPTY,
            unmatched: BitSet::EMPTY,
            extremes: Vec::new(),
            marks: Vec::new(),
            steps: 0,
        }
    }

    /// Goes back to a node that had been propagated.
    #[inline(always)]
    pub(super) fn restore(&mut self, board: &Board<W>, groups: &[GroupState]) {
        self.board = *board;
        self.shown = board.digits;
        self.groups.copy_from_slice(groups);
        (self.unconfined, self.unmatched) = (BitSet::EMPTY, BitSet::EMPTY);
    }

    #[inline(always)]
    pub(super) fn propagate<T: Tile>(&mut self, network: &Network<W>) -> Result<(), Conflict<W>> {
        loop {
            place_singles::<T, W>(&mut self.board, &mut self.shown, network, &mut self.steps)?;
            let has_moved = if network.filters.is_empty() {
                // With peers alone, three places too seldom have a cell that sees them all.
                self.confine_digits::<T, 2>(network)
            } else {
                self.filter_tables(network)?
                    || self.filter_groups::<T>(network)?
                    || self.confine_digits::<T, 3>(network)
                    || self.match_groups::<T>(network)
                    || self.filter_equations(network)?
                    || self.filter_automata(network)?
            };
            if !has_moved {
                return Ok(());
            }
        }
    }

    #[inline(always)]
    fn filter_tables(&mut self, network: &Network<W>) -> Progress<W> {
        run_due(
            &network.tables,
            &mut self.board,
            &mut self.steps,
            #[inline(always)]
            |table, board| table.filter(board, network),
        )
    }

    #[inline(always)]
    fn filter_equations(&mut self, network: &Network<W>) -> Progress<W> {
        run_due(
            &network.equations,
            &mut self.board,
            &mut self.steps,
            #[inline(always)]
            |equation, board| equation.filter(board, network, &mut self.extremes),
        )
    }

    #[inline(always)]
    fn filter_automata(&mut self, network: &Network<W>) -> Progress<W> {
        run_due(
            &network.automata,
            &mut self.board,
            &mut self.steps,
            #[inline(always)]
            |automaton, board| automaton::filter(automaton, board, network, &mut self.marks),
        )
    }

    /// Rules out sets in all groups that are due, and then leaves their cells only the digits of
    /// the others. No group waits for another's result, so the CPU works on several at once.
    #[inline(always)]
    fn filter_groups<T: Tile>(&mut self, network: &Network<W>) -> Progress<W> {
        let (groups, board) = (&network.groups, &mut self.board);
        let (due, mut narrowed) = (board.due & groups.bits, BitSet::<W>::EMPTY);
        if due.is_empty() {
            return Ok(false);
        }
        board.due -= due;
        for bit in due {
            let this = BitSet::of(bit);
            for index in groups.at(bit) {
                let (group, state) = (&groups[index], &mut self.groups[index]);
                narrowed |= this.only_if(group.rule_out_sets::<T>(&board.digits, state));
                self.unconfined |= this.only_if((group.cells & board.open).len() > 1);
                self.steps += 1;
            }
        }
        let mut tiled = Tiled::<T, W>::load(&board.digits);
        for bit in narrowed {
            for index in groups.at(bit) {
                let (group, state) = (&groups[index], &mut self.groups[index]);
                let possible = group.possible_digits::<T>(&board.digits, state);
                if possible == 0 {
                    return Err(Conflict(group.cells & board.open));
                }
                tiled.remove(!possible, &group.cells);
            }
        }
        Ok(board.update(network, &tiled))
    }

    /// Where a house or a group must hold a digit, no cell that sees all its places there does. A
    /// house is looked at when the digit comes down to `MOST` places or fewer, and then any group
    /// that has them all must hold the digit too.
    #[inline(always)]
    fn confine_digits<T: Tile, const MOST: usize>(&mut self, network: &Network<W>) -> bool {
        let board = &mut self.board;
        let mut tiled = Tiled::<T, W>::load(&board.digits);
        let scarce = board.houses.newly_scarce::<T>(MOST);
        for (house, digit) in scarce.houses_and_digits::<T>() {
            let mut spots = board.houses.spots(digit, house);
            let (last, mut groups) = ((spots | 1).ilog2(), u64::MAX);
            let mut sights = [&network.sights[0]; MOST];
            for sight in &mut sights {
                let spot = spots.trailing_zeros().min(last) as usize;
                let cell = usize::from(network.cells_of[house][spot % MAX_SIZE]);
                *sight = &network.sights[cell];
                groups &= network.groups_of[cell];
                spots &= spots.wrapping_sub(1);
            }
            tiled.remove_seen(1 << digit, sights);
            for index in bits(groups) {
                let is_new = self.groups[index].require(digit);
                board.due |= BitSet::of(network.groups.bit_of(index)).only_if(is_new);
            }
        }
        self.unmatched |= self.unconfined;
        for bit in replace(&mut self.unconfined, BitSet::EMPTY) {
            for index in network.groups.at(bit) {
                let (required, cells) = (self.groups[index].required, network.groups[index].list());
                tiled.confine(required, cells, &board.digits, &network.sights);
            }
        }
        board.update(network, &tiled) || !board.due.is_disjoint(network.groups.bits)
    }

    #[inline(always)]
    fn match_groups<T: Tile>(&mut self, network: &Network<W>) -> bool {
        for bit in replace(&mut self.unmatched, BitSet::EMPTY) {
            for index in network.groups.at(bit) {
                network.groups[index].match_cells::<T>(
                    &mut self.board,
                    network,
                    self.groups[index],
                );
            }
        }
        !self.board.due.is_disjoint(network.groups.bits)
    }
}

/// Runs each of some filters that is due, once, and says whether any was. `holds` runs one.
#[inline(always)]
fn run_due<F: Filter<W>, const W: usize>(
    filters: &Filters<F, W>,
    board: &mut Board<W>,
    steps: &mut u64,
    mut holds: impl FnMut(&F, &mut Board<W>) -> bool,
) -> Progress<W> {
    let due = board.due & filters.bits;
    for bit in due {
        board.due -= BitSet::of(bit);
        for filter in &filters[filters.at(bit)] {
            *steps += 1;
            if !holds(filter, board) {
                return Err(Conflict(filter.cells() & board.open));
            }
        }
        // A filter seldom gains from its own changes, but one that shares its bit may.
        board.due -= BitSet::of(bit).only_if(!filters.share_bits());
    }
    Ok(!due.is_empty())
}
