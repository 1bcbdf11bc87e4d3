//! Each kind of tile that this CPU can run, against the portable one.

use proptest::array::{uniform, uniform2};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::portable::Portable;
use super::{BOXES, Elements, Tile};
use crate::vector::{Isa, Kernel, VectorPath};

/// The input of every operation.
#[derive(Clone, Copy)]
struct Operands {
    tiles: [Elements; 2],
    values: [u8; 81],
}

#[derive(Debug, PartialEq)]
struct Results {
    tiles: Vec<Elements>,
    is_zero: [bool; 2],
    signs: u32,
    union: u16,
    values: [u8; 81],
}

impl Operands {
    fn results<T: Tile>(&self) -> Results {
        let [a, b] = self.tiles.each_ref().map(T::load);
        let mut tiles = vec![a & b, a | b, a ^ b, a.without(b), a.plus(b), a.minus(b), a.excess(b)];
        tiles.extend([a.min(b), a.max(b), a.equals(b), a.where_any(b & T::splat(0x7fff))]);
        tiles.extend(a.band_mates());
        tiles.extend(a.stack_mates());
        tiles.extend(T::from_values(&self.values));
        Results {
            tiles: tiles.into_iter().map(T::store).collect(),
            is_zero: [a.is_zero(), (a & b).is_zero()],
            signs: T::signs([a, T::from_bits(self.tiles[1][0] ^ 0x1234)]),
            union: a.union(),
            values: T::to_values(&T::from_values(&self.values.map(|value| value.max(1)))),
        }
    }
}

impl Kernel for Operands {
    type Output = Results;

    fn run<I: Isa>(self) -> Results {
        I::enabled(|| self.results::<I::Tile>())
    }
}

/// Mostly zeros and other extremes, so that elements are often equal and tiles often empty.
fn tile() -> impl Strategy<Value = Elements> {
    let extreme = prop::sample::select(&[1, 0x7fff, 0x8000, 0xffff][..]);
    let element = prop_oneof![3 => Just(0), 1 => extreme, 1 => any::<u16>()];
    uniform(element).prop_map(|boxes: [u16; 9]| BOXES.map(|of_box| boxes[of_box]))
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_tile_acts_as_the_portable_one(tiles in uniform2(tile()), values in uniform(0..=9u8)) {
        let operands = Operands { tiles, values };
        let expected = operands.results::<Portable>();
        prop_assert_eq!(expected.values, values.map(|value| value.max(1)));
        prop_assert_eq!((expected.signs >> 16) as u16, tiles[1][0] ^ 0x1234);
        for path in VectorPath::available() {
            prop_assert_eq!(&path.dispatch(operands), &expected, "{}", path);
        }
    }
}

#[test]
fn mates_are_the_other_boxes_of_a_band_or_stack() {
    let boxes = Portable::load(&BOXES.map(|of_box| 1 << of_box));
    let with_mates = |[one, other]: [Portable; 2]| (boxes ^ one ^ other).store();
    assert_eq!(with_mates(boxes.band_mates()), BOXES.map(|of_box| 0o007 << (of_box / 3 * 3)));
    assert_eq!(with_mates(boxes.stack_mates()), BOXES.map(|of_box| 0o111 << (of_box % 3)));
}
