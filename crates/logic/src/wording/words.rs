//! The phrases that sentences are made of.

use std::fmt::{self, Display, from_fn};

use clewdoku_core::{Digit, DigitSet, HouseKind, HouseName, Shape};

use crate::{Candidate, Step};

/// What the digits are called in a step's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symbols([&'static str; Shape::MAX_SIZE]);

impl Symbols {
    /// `1` to `9`, then letters.
    pub const USUAL: Symbols = Symbols([
        "1", "2", "3", "4", "5", "6", "7", "8", "9", "A", "B", "C", "D", "E", "F", "G", "H", "I",
        "J", "K", "L", "M", "N", "O", "P",
    ]);

    /// The symbols that `symbol` gives.
    pub fn new(symbol: impl Fn(Digit) -> &'static str) -> Symbols {
        Symbols(std::array::from_fn(|index| symbol(Digit::from_index(index))))
    }

    pub(crate) fn of(&self, digit: Digit) -> &'static str {
        self.0[digit.index()]
    }
}

/// The step that is being said, and phrases about it.
pub(crate) struct Words<'a> {
    pub(crate) step: &'a Step,
    pub(super) symbols: &'a Symbols,
}

impl Words<'_> {
    pub(crate) fn digit(&self, digit: Digit) -> &'static str {
        self.symbols.of(digit)
    }

    /// `1, 2 and 5`
    pub(crate) fn all_digits(&self, digits: DigitSet) -> impl Display {
        all_of(digits.iter().map(|digit| self.digit(digit)))
    }

    /// `Remove 5 from r1c2 and r1c3, and 7 from r1c2.` or `Place 5 in r1c2.`
    pub(crate) fn conclusion(&self) -> impl Display {
        let Step { placements, eliminations, .. } = self.step;
        from_fn(move |f| {
            self.instruct(f, "Place", "in", placements)?;
            if !placements.is_empty() && !eliminations.is_empty() {
                f.write_str(" ")?;
            }
            self.instruct(f, "Remove", "from", eliminations)
        })
    }

    fn instruct(
        &self,
        f: &mut fmt::Formatter<'_>,
        verb: &str,
        preposition: &str,
        candidates: &[Candidate],
    ) -> fmt::Result {
        // Digits that go from the very same cells are named together.
        let mut groups: Vec<(DigitSet, &[Candidate])> = Vec::new();
        for run in candidates.chunk_by(|a, b| a.digit == b.digit) {
            let cells = |run: &[Candidate]| run.iter().map(|one| one.cell).collect::<Vec<_>>();
            match groups.iter_mut().find(|(_, other)| cells(other) == cells(run)) {
                Some((digits, _)) => digits.insert(run[0].digit),
                None => groups.push((run[0].digit.into(), run)),
            }
        }
        for (index, &(digits, run)) in groups.iter().enumerate() {
            let (is_first, is_last) = (index == 0, index + 1 == groups.len());
            let lead = if is_first {
                verb
            } else if is_last {
                ", and"
            } else {
                ","
            };
            let (digits, cells) = (self.all_digits(digits), all_of(run.iter().map(|one| one.cell)));
            write!(f, "{lead} {digits} {preposition} {cells}{}", if is_last { "." } else { "" })?;
        }
        Ok(())
    }
}

/// `a, b and c`
pub fn all_of<T: Display>(items: impl IntoIterator<Item = T> + Clone) -> impl Display {
    list(items, " and ")
}

/// `a, b or c`
pub(crate) fn one_of<T: Display>(items: impl IntoIterator<Item = T> + Clone) -> impl Display {
    list(items, " or ")
}

fn list<T: Display>(items: impl IntoIterator<Item = T> + Clone, last: &str) -> impl Display {
    from_fn(move |f| {
        let mut items = items.clone().into_iter().enumerate().peekable();
        while let Some((index, item)) = items.next() {
            if index > 0 {
                f.write_str(if items.peek().is_some() { ", " } else { last })?;
            }
            item.fmt(f)?;
        }
        Ok(())
    })
}

/// `rows 2 and 5`, or `row 2 and box 3`
pub(crate) fn houses(houses: &[HouseName]) -> impl Display {
    from_fn(move |f| match houses {
        [first, _, ..] if houses.iter().all(|house| house.kind == first.kind) => {
            let numbers = all_of(houses.iter().map(|house| house.index + 1));
            write!(f, "{} {numbers}", plural(first.kind))
        }
        _ => all_of(houses).fmt(f),
    })
}

/// `rows`, `boxes`
pub(crate) fn plural(kind: HouseKind) -> impl Display {
    let noun = kind.name();
    from_fn(move |f| write!(f, "{noun}{}", if noun.ends_with('x') { "es" } else { "s" }))
}

/// `two`, for the numbers that prose spells out.
pub(crate) fn number(count: usize) -> impl Display {
    const NAMES: [&str; 10] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    from_fn(move |f| match NAMES.get(count) {
        Some(name) => f.write_str(name),
        None => count.fmt(f),
    })
}
