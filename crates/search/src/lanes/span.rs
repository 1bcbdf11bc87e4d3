//! Where a digit can lie in a box.

use super::gates::{any, or_both, several};
use crate::vector::{Bits, unrolled};

/// The mini-rows and mini-columns of a box in which a digit can lie. It covers the places where
/// they cross, so six bits stand for nine.
///
/// ```text
///           columns  1 0 1        places  0 1 2
///           rows  1  x . x                3 4 5
///                 0  . . .                6 7 8
///                 1  x . x
/// ```
#[derive(Clone, Copy)]
pub(super) struct Span<V> {
    pub(super) rows: [V; 3],
    pub(super) columns: [V; 3],
}

impl<V: Bits> Span<V> {
    pub(super) const EMPTY: Self = Span { rows: [V::NONE; 3], columns: [V::NONE; 3] };

    /// The smallest span that covers these places.
    #[inline(always)]
    pub(super) fn around(places: [V; 9]) -> Self {
        Span {
            rows: unrolled!(3, |row| any(unrolled!(3, |column| places[3 * row + column]))),
            columns: unrolled!(3, |column| any(unrolled!(3, |row| places[3 * row + column]))),
        }
    }

    #[inline(always)]
    pub(super) fn covers(&self, place: usize) -> V {
        self.rows[place / 3] & self.columns[place % 3]
    }

    /// The lanes in which it has several rows, and those in which it has several columns.
    #[inline(always)]
    pub(super) fn extent(&self) -> (V, V) {
        (several(self.rows), several(self.columns))
    }

    /// The whole box in `lanes`, and nothing in the rest.
    #[inline(always)]
    pub(super) fn whole_in(lanes: V) -> Self {
        Span { rows: [lanes; 3], columns: [lanes; 3] }
    }

    #[inline(always)]
    pub(super) fn and(&self, other: &Self) -> Self {
        Span {
            rows: unrolled!(3, |i| self.rows[i] & other.rows[i]),
            columns: unrolled!(3, |i| self.columns[i] & other.columns[i]),
        }
    }

    #[inline(always)]
    pub(super) fn or(&self, other: &Self) -> Self {
        Span {
            rows: unrolled!(3, |i| self.rows[i] | other.rows[i]),
            columns: unrolled!(3, |i| self.columns[i] | other.columns[i]),
        }
    }

    /// This span in `lanes`, and nothing in the rest.
    #[inline(always)]
    pub(super) fn only_in(&self, lanes: V) -> Self {
        self.and(&Span::whole_in(lanes))
    }

    /// This span less the lines that would leave the same digit no room in the other two boxes of
    /// its band, or of its stack. In the lanes of `fixed` it loses none.
    #[inline(always)]
    pub(super) fn filtered(&self, [left, right, up, down]: [&Self; 4], fixed: V) -> Self {
        self.and(&Span {
            rows: leaving_room(&left.rows, &right.rows, fixed),
            columns: leaving_room(&up.columns, &down.columns, fixed),
        })
    }
}

/// Three boxes share three lines, one each. These are the lines that leave one to `a` and one to
/// `b`. That is row and column exclusion, pointing and claiming, all in one.
#[inline(always)]
fn leaving_room<V: Bits>(a: &[V; 3], b: &[V; 3], fixed: V) -> [V; 3] {
    unrolled!(3, |line| {
        let (next, last) = ((line + 1) % 3, (line + 2) % 3);
        or_both(or_both(fixed, a[next], b[last].fetch()), a[last], b[next].fetch())
    })
}
