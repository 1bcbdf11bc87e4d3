//! What to guess. A *choice* is a cell's digit, a digit's place in a house or a cage's combination,
//! and the search takes the one whose options cost least together.

use std::hint::select_unpredictable;

use super::cells::BitSet;
use super::costs::{Cost, Costs};
use super::digits::{has_at_most_one, indices};
use super::network::Network;
use super::propagate::Propagator;
use super::tiled::{NO_CHOICE, Tiled};
use crate::vector::Tile;

/// A statement that the search first supposes, and then denies.
#[derive(Clone, Copy)]
pub(super) enum Guess {
    /// A cell holds a digit.
    Digit { cell: usize, digit: usize },
    /// One of the network's guessable groups holds one of its sets.
    Set { guessable: usize, set: usize },
}

impl Guess {
    #[inline(always)]
    pub(super) fn apply<const W: usize>(
        self,
        holds: bool,
        node: &mut Propagator<W>,
        network: &Network<W>,
    ) {
        match self {
            Guess::Digit { cell, digit } => {
                node.board.restrict(network, cell, if holds { 1 << digit } else { !(1 << digit) });
            }
            Guess::Set { guessable, set } => {
                let group = network.guessable[guessable];
                node.groups[group].live &= if holds { 1 << set } else { !(1 << set) };
                node.board.due |= BitSet::of(network.groups.bit_of(group));
            }
        }
    }

    /// The one digit or set that is left now that this has been denied, if just one is.
    #[inline(always)]
    pub(super) fn only_alternative<const W: usize>(
        self,
        node: &Propagator<W>,
        network: &Network<W>,
    ) -> Option<Guess> {
        let only =
            |options: u16| options.is_power_of_two().then_some(options.trailing_zeros() as usize);
        Some(match self {
            Guess::Digit { cell, .. } => {
                Guess::Digit { cell, digit: only(node.board.digits[cell])? }
            }
            Guess::Set { guessable, .. } => {
                Guess::Set { guessable, set: only(node.groups[network.guessable[guessable]].live)? }
            }
        })
    }
}

/// The best guess at a node that has been propagated, and has open cells. Of a choice's options it
/// is the dearest, which is the likeliest to have a solution.
#[inline(always)]
pub(super) fn choose<T: Tile, const W: usize>(
    node: &Propagator<W>,
    costs: &Costs<W>,
    network: &Network<W>,
) -> Guess {
    let board = &node.board;
    let (cell_cost, cell) =
        Tiled::<T, W>::load(&board.digits).cheapest(&board.open, &costs.by_cell);
    let (set_cost, guessable) = cheapest_group::<T, W>(node, costs, network);
    let (place_cost, digit, house) = match costs.by_spot.is_empty() || cell_cost < costs.cheap_cell
    {
        true => (NO_CHOICE, 0, 0),
        false => board.houses.cheapest::<T>(&costs.by_spot),
    };
    if set_cost < cell_cost.min(place_cost) {
        let sets = indices(node.groups[network.guessable[guessable]].live);
        Guess::Set { guessable, set: dearest(sets, |set| costs.of_sets[guessable][set]) }
    } else if place_cost < cell_cost {
        let spots = indices(board.houses.spots(digit, house));
        let places = spots.map(|spot| network.cells_of[house][spot].into());
        Guess::Digit { cell: dearest(places, |cell| costs.by_cell[digit][cell]), digit }
    } else {
        let digits = indices(board.digits[cell]);
        Guess::Digit { cell, digit: dearest(digits, |digit| costs.by_cell[digit][cell]) }
    }
}

/// The first of the dearest among some options below 256.
#[inline(always)]
fn dearest(options: impl Iterator<Item = usize>, cost: impl Fn(usize) -> Cost) -> usize {
    let mut most = 0;
    for option in options {
        most = most.max(usize::from(cost(option)) << 8 | (255 - option));
    }
    255 - most % 256
}

/// The least cost of choosing among a group's sets, and that group's index among the guessable ones.
#[inline(always)]
fn cheapest_group<T: Tile, const W: usize>(
    node: &Propagator<W>,
    costs: &Costs<W>,
    network: &Network<W>,
) -> (Cost, usize) {
    let mut least = u32::from(NO_CHOICE) << 16;
    for (index, (&group, costs)) in network.guessable.iter().zip(&costs.of_sets).enumerate() {
        let live = node.groups[group].live;
        let sum =
            (T::from_bits(live) & T::load(costs)).store().into_iter().fold(0, u16::wrapping_add);
        // Denying one of many sets tends to rule out others, so they cost less than their sum.
        let cost = f32::from(sum) * (2.4 / live.count_ones() as f32).sqrt();
        let key = u32::from(cost as Cost) << 16 | index as u32;
        least = least.min(select_unpredictable(has_at_most_one(live), u32::MAX, key));
    }
    ((least >> 16) as Cost, usize::from(least as u16))
}
