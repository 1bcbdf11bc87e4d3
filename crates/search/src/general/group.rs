//! Different cells whose digits together are one of some sets: a cage and its combinations.
//!
//! Sixteen sets are tried at once, each in a lane of a vector. A set stays if each cell has one of
//! its digits and each digit one of the cells. Within it, a digit with one place takes that cell,
//! and a cell with one digit keeps it from the others.

use clewdoku_core::DigitSet;

use super::cells::{Cells, PerCell};
use super::digits::{Digits, MAX_SIZE, has_at_most_one};

const LANES: usize = 16;
type Lanes = [Digits; LANES];

pub(super) struct Group<const W: usize> {
    pub(super) cells: Cells<W>,
    /// The same cells in order.
    pub(super) list: Vec<u8>,
    /// Padded with empty sets.
    sets: Vec<Lanes>,
    /// Whether the search may guess its set. That pays for a total, which leaves much open in each
    /// cell, but not for a run of digits, which one cell all but settles.
    pub(super) is_guessable: bool,
}

/// What the search knows of a group, beyond the candidates of its cells.
#[derive(Clone, Copy, Default)]
pub(super) struct GroupState {
    /// The digits that it must hold.
    pub(super) required: Digits,
    /// A bit for each of the first sixteen sets that has been ruled out.
    pub(super) dead: u16,
}

/// A lane's worth of a condition: all bits or none.
#[inline(always)]
fn mask(holds: bool) -> Digits {
    Digits::from(holds).wrapping_neg()
}

impl<const W: usize> Group<W> {
    pub(super) fn new(cells: Cells<W>, sets: &[DigitSet]) -> Group<W> {
        let lanes = |sets: &[DigitSet]| {
            std::array::from_fn(|i| sets.get(i).map_or(0, |set| set.bits() as Digits))
        };
        let (list, sets) =
            (cells.map(|cell| cell as u8).collect(), sets.chunks(LANES).map(lanes).collect());
        Group { cells, list, sets, is_guessable: false }
    }

    /// A group whose sets are the combinations of a total.
    pub(super) fn of_total(cells: Cells<W>, sets: &[DigitSet]) -> Group<W> {
        Group { is_guessable: sets.len() <= LANES, ..Group::new(cells, sets) }
    }

    /// Gives the candidates that each cell keeps, in the order of `list`, and updates the state.
    /// If no set is left, no cell keeps any.
    #[inline(always)]
    pub(super) fn filter(
        &self,
        digits: &PerCell<Digits, W>,
        state: &mut GroupState,
    ) -> [Digits; MAX_SIZE] {
        let (mut kept, mut common) = ([0; MAX_SIZE], Digits::MAX);
        for (chunk, sets) in self.sets.iter().enumerate() {
            let [mut once, mut twice, mut taken, mut fails] = [[0; LANES]; 4];
            for &cell in &self.list {
                let candidates = digits[cell.into()];
                for lane in 0..LANES {
                    let own = candidates & sets[lane];
                    let only = own & mask(has_at_most_one(own));
                    fails[lane] |= mask(own == 0) | taken[lane] & only;
                    taken[lane] |= only;
                    twice[lane] |= once[lane] & own;
                    once[lane] |= own;
                }
            }
            let (was_dead, mut dead, mut live) = (state.dead & mask(chunk == 0), 0, [0; LANES]);
            for lane in 0..LANES {
                let missing = (sets[lane] | state.required) & !once[lane];
                let is_dead = mask(fails[lane] | missing | was_dead & 1 << lane != 0);
                live[lane] = sets[lane] & !is_dead;
                common &= sets[lane] | is_dead;
                dead |= 1 << lane & is_dead;
            }
            state.dead |= dead & mask(chunk == 0);
            for (&cell, kept) in self.list.iter().zip(&mut kept) {
                let (candidates, mut union) = (digits[cell.into()], 0);
                for lane in 0..LANES {
                    let own = candidates & live[lane];
                    let unique = own & !twice[lane];
                    let free = own & (!taken[lane] | mask(has_at_most_one(own)));
                    union |= unique | free & mask(unique == 0);
                }
                *kept |= union;
            }
        }
        state.required = common;
        kept
    }
}
