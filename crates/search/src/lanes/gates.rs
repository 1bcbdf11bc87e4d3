//! Logic gates that act on every lane at once.

use crate::vector::Bits;

/// The lanes in which any input is set.
#[inline(always)]
pub(super) fn any<V: Bits, const N: usize>(inputs: [V; N]) -> V {
    let mut any = V::NONE;
    for input in inputs {
        any |= input;
    }
    any
}

/// The lanes in which at least two inputs are set: the carry of a full adder.
#[inline(always)]
pub(super) fn several<V: Bits>([a, b, c]: [V; 3]) -> V {
    a & b | (a ^ b) & c
}

/// The lanes in which one or three inputs are set: the sum of a full adder.
#[inline(always)]
pub(super) fn odd<V: Bits>([a, b, c]: [V; 3]) -> V {
    a ^ b ^ c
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
    pub(super) fn reset(&mut self, lanes: V) {
        for bit in &mut self.0 {
            *bit &= !lanes;
        }
    }
}
