//! Choosing the cell to guess.

use super::board::{Board, Cells};
use crate::vector::{BOXES, Elements, Tile, unrolled};

const NAMES: [Elements; 9] = {
    let mut names = [[0; 16]; 9];
    let mut i = 0;
    while i < 9 * 16 {
        names[i / 16][i % 16] = (i / 16 * 9 + BOXES[i % 16]) as u16;
        i += 1;
    }
    names
};

pub(super) struct Guess<T> {
    pub(super) place: usize,
    pub(super) taken: T,
    pub(super) rest: T,
}

#[inline(always)]
pub(super) fn without_lowest<T: Tile>(set: T) -> T {
    set & set.minus(T::splat(1))
}

#[inline(always)]
pub(super) fn warm<T: Tile>(heat: &mut Board, cells: &Cells<T>) {
    heat.0 = unrolled!(9, |place| {
        let gain = cells[place].equals(T::splat(0)) & T::splat(128);
        T::load(&heat.0[place]).plus(gain).min(T::splat(128 * 6)).store()
    });
}

#[inline(always)]
pub(super) fn choose<T: Tile>(cells: &Cells<T>, wide: T, heat: &Board) -> Option<Guess<T>> {
    let none = T::splat(0);
    let scores = unrolled!(9, |place| {
        let second = without_lowest(cells[place]);
        let third = without_lowest(second);
        let score = T::load(&NAMES[place])
            .plus(T::load(&heat.0[place]))
            .plus(T::splat(128))
            .plus(third.equals(none) & T::splat(256))
            .plus(
                (without_lowest(third) | cells[place].without(wide)).equals(none) & T::splat(2048),
            );
        score.where_any(second)
    });
    let best = fold!(T::max, scores).largest().cast_unsigned();
    if best == 0 {
        return None;
    }
    let place = usize::from(best % 128 / 9).min(8);
    let chosen = T::load(&NAMES[place]).equals(T::splat(best % 128));
    let set = cells[place];
    let higher = without_lowest(set);
    Some(Guess {
        place,
        taken: set.without(higher & chosen),
        rest: set.without(chosen.without(higher)),
    })
}
