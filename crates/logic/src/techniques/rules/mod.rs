//! The techniques of cages, lines, dots and every other rule that asks more than that cells differ.
//!
//! Nearly all make one argument. A *clue* is what a rule, or the sum of some houses, asks of a few
//! cells. A *filling* gives each of those cells a candidate, so that the clue holds and no peers
//! agree. Whatever all the fillings rule out is false. The techniques differ in which clues they
//! take, and in what they conclude.
//!
//! | File | Job |
//! |---|---|
//! | `clue`, `equation` | Clues as evidence, and the sums that rules state |
//! | `fillings`, `wording` | The evidence that most of these techniques share |
//! | `find`, `filler`, `house_sum` | The finders, their search, and innies and outies |
//! | `reading` | Their search along the line of an outside clue |
//! | `check`, `recount` | The check, and its own search, which asks the rules' definitions |
//! | `bounds` | The least and the most that a sum allows |
//! | `chain` | Chains with weak links through rules |
//! | `narrower` | The rules in the trials of forcing nets and what-if |

pub(super) mod bounds;
pub(super) mod chain;
mod check;
pub(crate) mod clue;
mod equation;
pub(crate) mod filler;
pub(super) mod fillings;
pub(crate) mod find;
pub(crate) mod house_sum;
pub(crate) mod narrower;
mod reading;
pub(crate) mod recount;
pub(super) mod wording;

use clewdoku_core::{Digit, DigitSet, RuleKind};

use crate::Technique;

/// An outside clue is easy to read once its line has no more blanks than this.
const MAX_EASY_BLANKS: usize = 5;

/// The easy technique that reads a kind of rule.
fn technique_of(kind: RuleKind) -> Technique {
    use RuleKind::*;
    match kind {
        Cage => Technique::CageCombination,
        Thermo | SlowThermo => Technique::Thermometer,
        Whisper | Renban | Palindrome | Between | Lockout | Entropic | Modular => {
            Technique::LineDigits
        }
        Sum | LittleKiller | Arrow | PillArrow | DoubleArrow | RegionSum | Zipper => {
            Technique::SumBounds
        }
        Sandwich | XSum | Skyscraper => Technique::OutsideClue,
        _ => Technique::MarkedCells,
    }
}

fn value(digit: Digit) -> i32 {
    digit.get().into()
}

/// The digits whose values are from `least` to `most`.
fn digits_between(least: i32, most: i32) -> DigitSet {
    let up_to = |value: i32| DigitSet::up_to(value.max(0) as usize);
    up_to(most) - up_to(least.saturating_sub(1))
}

/// The least and the most that cells with these candidates add up to, if they must all differ.
#[inline]
fn sum_range(cells: impl Iterator<Item = DigitSet>) -> (i32, i32) {
    let smallest = |bits: u32| bits.trailing_zeros() as i32 + 1;
    let largest = |bits: u32| (u32::BITS - bits.leading_zeros()) as i32;
    let (mut count, mut all, mut least, mut most) = (0, 0, 0, 0);
    for bits in cells.map(DigitSet::bits) {
        (count, all) = (count + 1, all | bits);
        (least, most) = (least + smallest(bits), most + largest(bits));
    }
    // With fewer digits than cells, the least comes out above the most.
    let (mut rising, mut falling, mut low, mut high) = (all, all, 0, 0);
    for _ in 0..count {
        (low, high) = (low + smallest(rising), high + largest(falling));
        rising &= rising.wrapping_sub(1);
        falling &= !(1 << largest(falling) >> 1);
    }
    (least.max(low), most.min(high))
}

/// A range times a weight, which may be negative.
#[inline]
fn weighted(weight: i32, (least, most): (i32, i32)) -> (i32, i32) {
    if weight < 0 { (weight * most, weight * least) } else { (weight * least, weight * most) }
}
