//! Strong and slow inference, for restarts.
//!
//! A house matches its nine cells with the nine digits, and a digit matches the nine rows with the
//! nine columns. Keeping only what is part of some perfect matching (Régin's rule) does the work of
//! every subset and every basic fish. Guessing takes factorial time to refute those patterns.

use std::array;

use super::board::{ALL_DIGITS, Sets};
use crate::vector::cell_index;

/// For each of nine choosers, a bit for each of the nine options that it may take.
type Choices = [u16; 9];

/// Visits each house and each digit once. `None` if that shows the board to have no solution.
pub(super) fn prune(mut sets: Sets) -> Option<Sets> {
    for house in 0..9 {
        prune_house(&mut sets, array::from_fn(|column| 9 * house + column))?;
        prune_house(&mut sets, array::from_fn(|row| 9 * row + house))?;
        prune_house(&mut sets, array::from_fn(|place| cell_index(house, place)))?;
    }
    for digit in 0..9 {
        prune_digit(&mut sets, digit)?;
    }
    Some(sets)
}

fn prune_house(sets: &mut Sets, cells: [usize; 9]) -> Option<()> {
    let digits = matchable(cells.map(|cell| sets[cell]))?;
    cells.into_iter().zip(digits).for_each(|(cell, digits)| sets[cell] = digits);
    Some(())
}

fn prune_digit(sets: &mut Sets, digit: usize) -> Option<()> {
    let columns_in = |row| bits_where(|column| has(sets[9 * row + column], digit));
    let columns = matchable(array::from_fn(columns_in))?;
    for (cell, set) in sets.iter_mut().enumerate() {
        if !has(columns[cell / 9], cell % 9) {
            *set &= !(1 << digit);
        }
    }
    Some(())
}

/// The choices that are part of some perfect matching. `None` if there is no such matching.
fn matchable(mut choices: Choices) -> Option<Choices> {
    let mut owners = [None; 9];
    if !(0..9).all(|chooser| augment(chooser, &choices, &mut owners, &mut { ALL_DIGITS })) {
        return None;
    }
    let owners = owners.map(Option::unwrap_or_default);

    // One option reaches another if its owner can move there, or can start a chain of moves that
    // ends there. An owner may take an option that reaches its own, as the chain then closes.
    let mut reaches = owners.map(|owner| choices[owner]);
    for via in 0..9 {
        reaches = reaches.map(|set| if has(set, via) { set | reaches[via] } else { set });
    }
    for (own, owner) in owners.into_iter().enumerate() {
        choices[owner] &= bits_where(|option| has(reaches[option], own));
    }
    Some(choices)
}

/// One augmenting path: finds `chooser` an option among those `untried`, moving other owners if
/// need be.
fn augment(
    chooser: usize,
    choices: &Choices,
    owners: &mut [Option<usize>; 9],
    untried: &mut u16,
) -> bool {
    while choices[chooser] & *untried != 0 {
        let option = (choices[chooser] & *untried).trailing_zeros() as usize;
        *untried &= !(1 << option);
        if owners[option].is_none_or(|owner| augment(owner, choices, owners, untried)) {
            owners[option] = Some(chooser);
            return true;
        }
    }
    false
}

fn has(set: u16, bit: usize) -> bool {
    set >> bit & 1 == 1
}

fn bits_where(test: impl Fn(usize) -> bool) -> u16 {
    (0..9).fold(0, |set, bit| set | u16::from(test(bit)) << bit)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Choices in which the first choosers are limited and the others may take anything.
    fn limited(first: &[u16]) -> Choices {
        array::from_fn(|i| first.get(i).copied().unwrap_or(ALL_DIGITS))
    }

    #[test]
    fn a_subset_claims_its_options() {
        let triple = [0b011, 0b110, 0b101];
        let pruned = matchable(limited(&triple)).unwrap();
        assert_eq!((&pruned[..3], &pruned[3..]), (&triple[..], &[0b1_1111_1000; 6][..]));
    }

    #[test]
    fn a_near_miss_claims_nothing() {
        let choices = limited(&[0b0011, 0b0110, 0b1101]);
        assert_eq!(matchable(choices), Some(choices));
    }

    #[test]
    fn five_choosers_cannot_share_four_options() {
        assert_eq!(matchable(limited(&[0b1111; 5])), None);
    }

    #[test]
    fn an_x_wing_clears_its_columns() {
        let in_wing_rows = |cell: usize| matches!(cell / 9, 0 | 4);
        let in_wing_columns = |cell: usize| matches!(cell % 9, 1 | 5);
        let without_one = |lacks: bool| ALL_DIGITS - u16::from(lacks);
        let before = array::from_fn(|c| without_one(in_wing_rows(c) && !in_wing_columns(c)));
        let after = array::from_fn(|c| without_one(in_wing_rows(c) != in_wing_columns(c)));
        assert_eq!(prune(before), Some(after));
    }
}
