//! The patterns that would give a puzzle two solutions, in words.

use std::fmt::{self, Formatter};

use clewdoku_core::{Digit, DigitSet};

use super::words::{all_of, number, one_of};
use super::{Say, Words};
use crate::Candidate;
use crate::evidence::uniqueness::{AvoidableRectangle, Avoidance, Grave, Rectangle, Variety};

impl Say for Rectangle {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "If {} ended up with only {}, the two digits could be swapped, and the puzzle would \
             have two solutions",
            all_of(&self.cells),
            words.all_digits(self.digits),
        )?;
        if !self.missing.is_empty() {
            write!(
                f,
                " (they are not givens, so it is no matter that we have ruled out {})",
                all_of(each_in(words, &self.missing))
            )?;
        }
        write!(f, ". ")?;
        self.say_escape(words, f)?;
        write!(f, " {}", words.conclusion())
    }
}

impl Rectangle {
    fn say_escape(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        let roof = one_of(&self.roof);
        let either = |digits: DigitSet| one_of(digits.iter().map(|digit| words.digit(digit)));
        let both =
            |digit: Digit| (words.digit(digit), words.all_digits(self.digits - digit.into()));
        match self.variety {
            Variety::Type1 => {
                write!(f, "Only {roof} can be anything else, so it must be (type 1).")
            }
            Variety::Type2 { extra } | Variety::Type5 { extra } => write!(
                f,
                "The only way out is {extra} in {roof}, so no cell that sees {} can be {extra} \
                 (type {}).",
                if self.roof.len() == 2 { "both" } else { "all three" },
                if matches!(self.variety, Variety::Type2 { .. }) { 2 } else { 5 },
                extra = words.digit(extra),
            ),
            Variety::Type3 { extras, house, ref partners, set_digits } => write!(
                f,
                "So {roof} must be {}. That cell and {} make {} cells that can hold only {}, so \
                 they use those digits up in {house} (type 3).",
                either(extras),
                all_of(partners),
                number(partners.len() + 1),
                words.all_digits(set_digits),
            ),
            Variety::Type4 { digit, pair } => {
                let (digit, other) = both(digit);
                write!(
                    f,
                    "So {roof} must be something else. But in {}, one of the two must be {digit}, \
                     so neither can be {other} (type 4).",
                    pair.house,
                )
            }
            Variety::Type6 { digit, pairs: [a, b] } => {
                let (digit, other) = both(digit);
                write!(
                    f,
                    "In {} and {}, {digit} fits only in those cells. So {digit} in {roof} would \
                     put {digit} in both, and leave only {other} for {} and {} (type 6).",
                    a.house, b.house, a.cells[1], b.cells[1],
                )
            }
            Variety::Hidden { digit, pairs: [a, b] } => {
                let (digit, other) = both(digit);
                write!(
                    f,
                    "In {} and {}, {digit} fits only in those cells. So {other} in {} would put \
                     {digit} in {} and {}, and leave only {other} for the fourth corner.",
                    a.house, b.house, a.cells[0], a.cells[1], b.cells[1],
                )
            }
        }
    }
}

impl Say for AvoidableRectangle {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "The entries {} are not givens. With {} as well, the two digits could be swapped in \
             those four cells, and the puzzle would have two solutions",
            all_of(each_in(words, &self.entered)),
            all_of(each_in(words, &self.avoided)),
        )?;
        match self.variety {
            Avoidance::Type1 => write!(f, " (type 1)."),
            Avoidance::Type2 { extra } => write!(
                f,
                ". The only way out is {extra} in {}, so no cell that sees both can be {extra} \
                 (type 2).",
                one_of(self.avoided.iter().map(|corner| corner.cell)),
                extra = words.digit(extra),
            ),
        }?;
        write!(f, " {}", words.conclusion())
    }
}

impl Say for Grave {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "Without {} in {}, every blank cell would have two candidates, and every missing digit \
             two places in each row, column and box. Changing every blank to its other candidate \
             would then turn one solution into another, and the puzzle has only one. {}",
            words.digit(self.digit),
            self.cell,
            words.conclusion(),
        )
    }
}

/// `5 in r1c2` for each.
fn each_in(words: &Words, candidates: &[Candidate]) -> Vec<String> {
    candidates.iter().map(|one| format!("{} in {}", words.digit(one.digit), one.cell)).collect()
}
