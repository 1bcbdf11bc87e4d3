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
//! | `cases` | What two clues together rule out, case by case |
//! | `bounds` | The least and the most that a sum allows |
//! | `chain` | Chains with weak links through rules |
//! | `unions` | Sums of several rules, for forcing nets and what-if |
//! | `settle` | Singles, with the rules narrowing their cells |

pub(super) mod bounds;
mod cases;
pub(super) mod chain;
mod check;
pub(crate) mod clue;
mod equation;
pub(crate) mod filler;
pub(super) mod fillings;
pub(crate) mod find;
pub(crate) mod house_sum;
mod reading;
pub(crate) mod recount;
mod settle;
mod unions;
pub(super) mod wording;

use std::num::NonZero;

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

/// The same more closely, or `None` if the cells plainly cannot all differ. Each cell in turn takes
/// the first free digit from its own least one up, which in any order gives the same digits; and
/// likewise downwards.
#[inline]
pub(crate) fn tight_sum_range(cells: impl Iterator<Item = DigitSet> + Clone) -> Option<(i32, i32)> {
    let is_single = |bits: u32| bits & bits.wrapping_sub(1) == 0;
    let (mut all, mut settled, mut sum) = (0, 0, 0);
    for bits in cells.clone().map(DigitSet::bits) {
        if !is_single(bits) {
            all |= bits;
        } else if bits & !settled == 0 {
            return None;
        } else {
            (settled, sum) = (settled | bits, sum + bits.trailing_zeros() as i32 + 1);
        }
    }
    let (mut rising, mut falling, mut least, mut most) = (all & !settled, all & !settled, sum, sum);
    for bits in cells.map(DigitSet::bits).filter(|&bits| !is_single(bits)).map(|it| it & !settled) {
        let high = (falling & u32::MAX >> (31 - bits.checked_ilog2()?)).checked_ilog2()?;
        let low = NonZero::new(rising & u32::MAX << bits.trailing_zeros())?.trailing_zeros();
        (rising, falling) = (rising ^ 1 << low, falling ^ 1 << high);
        (least, most) = (least + low as i32 + 1, most + high as i32 + 1);
    }
    Some((least, most))
}

/// A range times a weight, which may be negative.
#[inline]
pub(crate) fn weighted(weight: i32, (least, most): (i32, i32)) -> (i32, i32) {
    if weight < 0 { (weight * most, weight * least) } else { (weight * least, weight * most) }
}
