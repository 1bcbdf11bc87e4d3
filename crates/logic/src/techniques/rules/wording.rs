//! Fillings in words: what the clue asks, what can fill it, and what follows.

use std::fmt::{self, Display, Formatter, from_fn};

use clewdoku_core::{Coordinates, DigitSet, RuleKind, Shape};

use super::clue::Clue;
use super::fillings::{Blank, Confined, Fillings, Required};
use super::value;
use crate::wording::{Say, Words, all_of, houses, one_of};
use crate::{Candidate, Technique};

impl Say for Fillings {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.say_clues(words, &mut text)?;
        self.say_fillings(words, &mut text)?;
        self.say_outside(words, &mut text)?;
        write!(f, "{text}{}", words.conclusion())
    }

    fn proof(&self, words: &Words) -> Vec<String> {
        self.cases.iter().map(|case| case.sentence(&self.clues, words)).collect()
    }
}

/// A sentence starts with a capital, unless it starts with the name of a cell.
pub(crate) fn capital(phrase: &str) -> String {
    phrase.strip_prefix("the ").map_or_else(|| phrase.to_owned(), |rest| format!("The {rest}"))
}

/// `1, 2 or 5`, or `2 to 8`
pub(crate) fn any_digit(words: &Words, digits: DigitSet) -> impl Display {
    from_fn(move |f| match (digits.first(), digits.iter().last()) {
        (Some(low), Some(high))
            if digits.len() > 3 && high.index() - low.index() < digits.len() =>
        {
            write!(f, "{} to {}", words.digit(low), words.digit(high))
        }
        _ => one_of(digits.iter().map(|digit| words.digit(digit))).fmt(f),
    })
}

/// `1+2+6`
pub(crate) fn combination(words: &Words, set: DigitSet) -> String {
    Vec::from_iter(set.iter().map(|digit| words.digit(digit))).join("+")
}

impl Fillings {
    fn cells(&self) -> impl Display {
        all_of(self.blanks.iter().map(|blank| blank.cell))
    }

    /// The total of a lone cage, or of a like rule, whose name says all that it asks.
    fn lone_total(&self) -> Option<(String, u32)> {
        match &self.clues[..] {
            [Clue::Part(part)] if part.rule.0.kind() == RuleKind::Cage => {
                Some((capital(&part.rule.0.phrase()), part.rule.total()?))
            }
            _ => None,
        }
    }

    fn say_clues(&self, words: &Words, f: &mut impl fmt::Write) -> fmt::Result {
        let (shape, mut said) = (Shape::of_jigsaw(self.size.into()).ok(), None);
        let mut phrases = Vec::new();
        for clue in &self.clues {
            match clue {
                Clue::Leftover(leftover) => write!(f, "{} ", leftover.argument())?,
                Clue::Part(part) => {
                    let (rule, kind) = (&part.rule.0, part.rule.0.kind());
                    let is_new = kind != RuleKind::Cage && said.replace(kind) != Some(kind);
                    if let Some(shape) = shape.filter(|_| is_new) {
                        write!(f, "{} ", rule.sentence(shape))?;
                    }
                    phrases.push(rule.phrase());
                }
            }
        }
        phrases.dedup();
        if let Some(Confined { house, digit }) = self.confined {
            let (digit, host) = (words.digit(digit), phrases.first());
            let host = host.map_or("those cells", String::as_str);
            write!(f, "In {house}, {digit} fits only within {host}, so it must be there. ")?;
        }
        match (self.clues.len(), &phrases[..]) {
            (1, _) if self.lone_total().is_some() || self.confined.is_some() => Ok(()),
            (1, [only]) if self.blanks.len() + self.placed.len() > 2 => write!(f, "Take {only}. "),
            (1, _) => Ok(()),
            (_, []) => write!(f, "Take both sums together. "),
            (_, [cage]) if words.step.technique == Technique::CageSplitting => {
                write!(f, "That splits {cage}: its other cells make the rest, with other digits. ")
            }
            (_, [only]) if said.is_none() || self.clues.iter().any(Clue::is_leftover) => {
                write!(f, "Take that together with {only}. ")
            }
            (_, [only]) => write!(f, "Take {only}. "),
            (_, both) => write!(f, "Take {} together. ", all_of(both)),
        }
    }

    fn say_fillings(&self, words: &Words, f: &mut impl fmt::Write) -> fmt::Result {
        let sets = Vec::from_iter(self.combinations.iter().map(|&set| combination(words, set)));
        let rest = self.combinations.first().map(|set| set.iter().map(value).sum::<i32>());
        let cells = self.cells();
        let cage = self.lone_total().map(|(cage, _)| cage);
        match (cage, rest) {
            (Some(cage), Some(rest)) if self.blanks.len() == 1 => {
                write!(f, "{cage} needs {rest} more, from {cells}. ")?
            }
            (Some(cage), Some(_)) if self.placed.is_empty() => {
                write!(f, "{cage} can only be {}. ", one_of(&sets))?
            }
            (Some(cage), Some(rest)) => {
                write!(f, "{cage} needs {rest} more, so {cells} can only be {}. ", one_of(&sets))?
            }
            (Some(cage), None) => write!(f, "{cage} has {cells} to fill. ")?,
            (None, Some(_)) if self.clues.iter().all(Clue::is_leftover) => {
                if self.blanks.len() > 1 {
                    write!(f, "Those cells all differ, so they can only be {}. ", one_of(&sets))?;
                }
            }
            (None, Some(_)) if self.blanks.len() + self.placed.len() > 2 => {
                write!(f, "Cells {cells} all differ, so they can only be {}. ", one_of(&sets))?
            }
            _ if !self.ways.is_empty() => {
                let ways = Vec::from_iter(self.ways.iter().map(|way| {
                    Vec::from_iter(way.iter().map(|&digit| words.digit(digit))).join("-")
                }));
                let lead = self.lead(words, "Cells");
                return write!(f, "{lead} {cells} can only be {}, in that order. ", one_of(&ways));
            }
            _ => return self.say_blanks(words, f),
        }
        let listed = self.combinations.iter().fold(DigitSet::EMPTY, |all, &set| all | set);
        let misfits = self.blanks.iter().map(|it| (it.cell, (it.candidates & listed) - it.fits));
        let misfits = misfits.filter(|(_, digits)| !digits.is_empty());
        let misfit = |(cell, digits)| format!("{} in {cell}", any_digit(words, digits));
        match &Vec::from_iter(misfits.map(misfit))[..] {
            [] => Ok(()),
            all => {
                write!(f, "The other cells have nothing to go with {}. ", all.join(", or with "))
            }
        }
    }

    /// `5 in r1c2 and 7 in r1c3`
    fn entries(&self, words: &Words) -> impl Display {
        let entry = |it: &Candidate| format!("{} in {}", words.digit(it.digit), it.cell);
        all_of(Vec::from_iter(self.placed.iter().map(entry)))
    }

    /// The start of a sentence, which names the digits that are placed, if there are any.
    fn lead(&self, words: &Words, alone: &str) -> String {
        match self.placed.is_empty() || self.clues.iter().all(Clue::is_leftover) {
            true => alone.to_owned(),
            false => format!("With {}, {}", self.entries(words), alone.to_lowercase()),
        }
    }

    /// Says what fits each blank that loses a candidate, when the fillings are not listed.
    fn say_blanks(&self, words: &Words, f: &mut impl fmt::Write) -> fmt::Result {
        let (narrowed, others): (Vec<Blank>, Vec<Blank>) =
            self.blanks.iter().partition(|blank| blank.fits != blank.candidates);
        let has =
            |blank: &Blank| format!("{} is {}", blank.cell, any_digit(words, blank.candidates));
        let outcome = limits(words, &narrowed);
        match (&narrowed[..], &others[..], &self.placed[..]) {
            ([], ..) => Ok(()),
            ([_], [], []) => write!(f, "So {outcome}. "),
            ([_], [], _) => write!(f, "With {}, {outcome}. ", self.entries(words)),
            ([_], [other], []) => write!(f, "Since {}, {outcome}. ", has(other)),
            ([a, b], [], []) => write!(f, "Since {} and {}, {outcome}. ", has(a), has(b)),
            _ => {
                let lead = self.lead(words, "In every way to fill");
                write!(f, "{lead} {} from their candidates, {outcome}. ", self.cells())
            }
        }
    }

    /// Says what follows for the cells around.
    fn say_outside(&self, words: &Words, f: &mut impl fmt::Write) -> fmt::Result {
        if let Some(Required { digits, houses: around }) = &self.required {
            let (all, places) = (words.all_digits(*digits), self.places(*digits));
            let it = match digits.len() {
                1 => "it",
                2 => "either",
                _ => "any of them",
            };
            match (self.combinations.len(), digits.len()) {
                (1, _) => write!(f, "That uses up {all}, so ")?,
                (_, 1) => write!(f, "Every way to fill it has {all} in {}, so ", one_of(places))?,
                _ => write!(f, "Every way to fill it has {all}, so ")?,
            }
            match around.is_empty() {
                false => write!(f, "the rest of {} cannot have {it}. ", houses(around))?,
                true if digits.len() == 1 => {
                    write!(f, "no cell that sees all its places can have it. ")?
                }
                true => write!(f, "no cell that sees all the places of one can have it. ")?,
            }
        }
        if !self.blockers.is_empty() {
            let named = |run: &[Candidate]| {
                format!("{} in {}", words.digit(run[0].digit), one_of(run.iter().map(|it| it.cell)))
            };
            let runs = self.blockers.chunk_by(|a, b| a.digit == b.digit);
            let (blockers, cells) =
                (Vec::from_iter(runs.map(named)).join(", or with "), self.cells());
            write!(f, "With {blockers}, there would be no way left to fill {cells}. ")?;
        }
        Ok(())
    }
}

/// `r1c2 and r1c3 can only be 1 or 2, and r1c4 can only be 7`
fn limits(words: &Words, blanks: &[Blank]) -> String {
    let mut groups: Vec<(DigitSet, Vec<Coordinates>)> = Vec::new();
    for blank in blanks {
        match groups.iter_mut().find(|(fits, _)| *fits == blank.fits) {
            Some((_, cells)) => cells.push(blank.cell),
            None => groups.push((blank.fits, vec![blank.cell])),
        }
    }
    let clause = |(fits, cells): &(DigitSet, Vec<Coordinates>)| match fits.is_empty() {
        true => format!("nothing fits in {}", one_of(cells)),
        false => format!("{} can only be {}", all_of(cells), any_digit(words, *fits)),
    };
    Vec::from_iter(groups.iter().map(clause)).join("; ")
}
