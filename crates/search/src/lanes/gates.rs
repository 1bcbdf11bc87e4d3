//! Logic gates that act on every lane at once.

use crate::vector::{Bits, gate, unrolled};

/// The lanes in which any input is set.
#[inline(always)]
pub(super) fn any<V: Bits, const N: usize>(inputs: [V; N]) -> V {
    let mut any = V::NONE;
    for input in inputs {
        any |= input;
    }
    any
}

/// The lanes of `any`, and those in which both `a` and `b` are set.
#[inline(always)]
pub(super) fn or_both<V: Bits>(any: V, a: V, b: V) -> V {
    gate!(|any, a, b| any | a & b)
}

/// The lanes in which at least two inputs are set.
#[inline(always)]
pub(super) fn several<V: Bits>([a, b, c]: [V; 3]) -> V {
    gate!(|a, b, c| a & b | (a | b) & c)
}

/// The lanes in which some input is set, and those in which several are. Of inputs that stand in a
/// square, any two differ in their row or in their column.
#[inline(always)]
pub(super) fn some_and_several<V: Bits>(inputs: [V; 9]) -> (V, V) {
    let rows = unrolled!(3, |row| any(unrolled!(3, |column| inputs[3 * row + column])));
    let columns = unrolled!(3, |column| any(unrolled!(3, |row| inputs[3 * row + column])));
    (any(rows), several(rows) | several(columns))
}

/// A full adder: the lanes in which an odd number of inputs is set, and those in which several are.
/// As the carry comes from the sum, each gate may overwrite an input.
#[inline(always)]
fn add<V: Bits>([a, b, c]: [V; 3]) -> (V, V) {
    let odd = gate!(|a, b, c| a ^ (b ^ c));
    (odd, gate!(|b, c, odd| b & c | (b ^ c) & !odd))
}

/// The lanes in which some input is set together with its mask.
#[inline(always)]
pub(super) fn any_with<V: Bits, const N: usize>(inputs: [V; N], masks: &[V; N]) -> V {
    let mut any = inputs[0] & masks[0].fetch();
    for i in 1..N {
        any = or_both(any, inputs[i], masks[i].fetch());
    }
    any
}

/// The lanes in which some input is set and its mask is not.
#[inline(always)]
pub(super) fn any_without<V: Bits, const N: usize>(inputs: &[V; N], masks: [V; N]) -> V {
    let mut any = inputs[0].fetch() & !masks[0];
    for i in 1..N {
        any = gate!(|any, input, mask| any | input & !mask, [any, inputs[i].fetch(), masks[i]]);
    }
    any
}

/// How many of nine inputs are set: `odd + 2 * (the number of twos that are set)`.
pub(super) struct Tally<V> {
    pub(super) odd: V,
    twos: [V; 4],
}

impl<V: Bits> Tally<V> {
    #[inline(always)]
    pub(super) fn of(inputs: [V; 9]) -> Self {
        let sums = unrolled!(3, |i| add(unrolled!(3, |j| inputs[3 * i + j])));
        let (odd, last) = add(unrolled!(3, |i| sums[i].0));
        Tally { odd, twos: [sums[0].1, sums[1].1, sums[2].1, last] }
    }

    #[inline(always)]
    pub(super) fn over_one(&self) -> V {
        any(self.twos)
    }

    #[inline(always)]
    pub(super) fn two_or_three(&self) -> V {
        let [a, b, c, d] = self.twos;
        (any([a, b, c]) ^ d) & !several([a, b, c])
    }
}

/// How many of seven inputs are set, in binary from the lowest bit.
#[inline(always)]
pub(super) fn sum<V: Bits>([a, b, c, d, e, f, g]: [V; 7]) -> [V; 3] {
    let (left, right) = (add([a, b, c]), add([d, e, f]));
    let (ones, carry) = add([left.0, right.0, g]);
    let (twos, fours) = add([left.1, right.1, carry]);
    [ones, twos, fours]
}

/// A number in each lane, as its binary digits from the lowest. A caller who knows that the numbers
/// fit fewer bits saves work by naming only those as `LIVE`.
#[derive(Clone, Copy)]
pub(super) struct Counter<V, const BITS: usize>([V; BITS]);

impl<V: Bits, const BITS: usize> Counter<V, BITS> {
    pub(super) const ZERO: Self = Counter([V::NONE; BITS]);

    #[inline(always)]
    pub(super) fn nonzero<const LIVE: usize>(&self) -> V {
        any(*self.0.first_chunk::<LIVE>().expect("no more bits are live than there are"))
    }

    /// The lanes that have reached 2 to this power.
    #[inline(always)]
    pub(super) fn reached(&self, power: usize) -> V {
        self.0[power..].iter().fold(V::NONE, |any, &bit| any | bit)
    }

    /// Counts by one in `lanes`: down in those of `down`, else up. Returns the lanes that wrapped.
    #[inline(always)]
    pub(super) fn step<const LIVE: usize>(&mut self, lanes: V, down: V) -> V {
        let mut carry = lanes;
        for bit in &mut self.0[..LIVE] {
            (*bit, carry) = (*bit ^ carry, carry & (*bit ^ down));
        }
        carry
    }

    #[inline(always)]
    pub(super) fn reset_bit(&mut self, bit: usize, lanes: V) {
        self.0[bit] &= !lanes;
    }

    #[inline(always)]
    pub(super) fn reset(&mut self, lanes: V) {
        for bit in &mut self.0 {
            *bit &= !lanes;
        }
    }
}
