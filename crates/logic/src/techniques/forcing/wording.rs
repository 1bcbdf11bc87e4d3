//! Nishio, forcing chains and nets, and what-if in words.

use std::fmt::{self, Display, Formatter, from_fn};

use clewdoku_core::Shape;

use super::{Claim, Forcing, Move, Variety};
use crate::wording::{Say, Words, all_of, eureka, number, one_of};
use crate::{Candidate, Step, Technique};

/// The most moves that a step's text spells out. A longer proof is summed up.
const MAX_MOVES_SAID: usize = 16;

/// Deeper trials than this are indented no further.
const MAX_INDENT: usize = 32;

impl Say for Forcing {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        self.say_cases(words, f)?;
        for case in self.cases() {
            let [supposition, rest @ ..] = case else { continue };
            match self.is_summed_up() {
                true => sum_up(supposition, rest, words, f)?,
                false => spell_out(supposition, rest, words, f)?,
            }
        }
        let Step { placements, eliminations, .. } = words.step;
        let lead = if self.cases().count() == 2 { "Either way" } else { "In every case" };
        let named = |one: &Candidate| format!("{} in {}", words.digit(one.digit), one.cell);
        match (self.variety, placements.first()) {
            (Variety::Contradiction, _) => f.write_str("So the supposition was wrong.")?,
            (_, Some(one)) => write!(f, "{lead}, {} is {}.", one.cell, words.digit(one.digit))?,
            (_, None) => {
                write!(f, "{lead}, that rules out {}.", all_of(eliminations.iter().map(named)))?
            }
        }
        write!(f, " {}", words.conclusion())
    }

    /// A strand for each line of reasoning, from the supposition to where it ends.
    fn eureka(&self, words: &Words) -> Option<String> {
        let last = self.moves.last().filter(|_| words.step.technique == Technique::ForcingChain)?;
        let (ends, dead_end) = match last.claim {
            Claim::NoDigit { cell } => (last.from.clone(), format!(" => {cell} is empty")),
            Claim::NoPlace { house, digit } => {
                (last.from.clone(), format!(" => no {} in {house}", words.digit(digit)))
            }
            _ => {
                let ends_case =
                    |index: &usize| self.moves.get(index + 1).is_none_or(Move::opens_case);
                ((0..self.moves.len()).filter(ends_case).collect(), String::new())
            }
        };
        // No choice has more options than a grid has digits.
        let strands = ends.iter().take(Shape::MAX_SIZE).map(|&end| self.strand(end, words));
        let strands = strands.collect::<Option<Vec<_>>>()?.join(" || ");
        Some(eureka::chain(words, std::iter::once(strands + &dead_end), false))
    }

    fn proof(&self, words: &Words) -> Vec<String> {
        if !self.is_summed_up() {
            return Vec::new();
        }
        let width = self.moves.len().to_string().len();
        let line = |(step, number): (&Move, usize)| {
            let indent = "  ".repeat(usize::from(step.depth).saturating_sub(1).min(MAX_INDENT));
            let lead = match step.claim {
                Claim::Suppose(_) | Claim::SupposeNot(_) => "Suppose",
                Claim::OnlyDigit(_) | Claim::OnlyPlace { .. } => "Then",
                Claim::NoDigit { .. } | Claim::NoPlace { .. } => "But then",
                Claim::RuleOut(_) => "So",
            };
            let premises = all_of(step.from.iter().map(|index| index.saturating_add(1)));
            let by =
                if step.from.is_empty() { String::new() } else { format!(" (from {premises})") };
            format!("{number:width$}. {indent}{lead} {}{by}.", clause(&step.claim, words))
        };
        self.moves.iter().zip(1..).map(line).collect()
    }
}

impl Forcing {
    fn is_summed_up(&self) -> bool {
        self.moves.len() > MAX_MOVES_SAID || self.moves.iter().any(|step| step.depth != 1)
    }

    /// Says why the cases are all that there are.
    fn say_cases(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        let supposed = self.cases().filter_map(|case| Some(case.first()?.claim.verdict()?.0));
        let Some(Candidate { cell, digit }) = supposed.clone().next() else { return Ok(()) };
        let digit = words.digit(digit);
        match (self.variety, self.house) {
            (Variety::Cell, _) => {
                let digits = one_of(supposed.map(|one| words.digit(one.digit)));
                write!(f, "Cell {cell} must be {digits}. ")
            }
            (Variety::House, Some(house)) => {
                write!(
                    f,
                    "In {house}, {digit} must be in {}. ",
                    one_of(supposed.map(|one| one.cell))
                )
            }
            _ => Ok(()),
        }
    }

    /// The moves that lead to move `end`, in Eureka notation.
    fn strand(&self, end: usize, words: &Words) -> Option<String> {
        let node = |one: Candidate| format!("({}){}", words.digit(one.digit), one.cell);
        let (mut parts, mut index) = (Vec::new(), end);
        while let Some(&earlier) = self.moves.get(index)?.from.first().filter(|&&from| from < index)
        {
            let (cause, holds) = self.moves[earlier].claim.verdict()?;
            let (claim, digit) = (&self.moves[index].claim, words.digit(cause.digit));
            let (effect, _) = claim.verdict()?;
            let link = match claim {
                Claim::OnlyPlace { rivals, .. } => {
                    let (digit, rivals) = (words.digit(effect.digit), eureka::cells(rivals));
                    format!("({digit}){rivals} = {}", node(effect))
                }
                // The premise is in this very cell, or has the digit that the cell loses.
                _ => format!("({digit}={}){}", words.digit(effect.digit), effect.cell),
            };
            parts.push(link);
            if !holds {
                // The link starts with the candidate that is supposed false.
                break;
            }
            index = earlier;
        }
        if self.moves[index].claim.is_supposition() {
            parts.push(node(self.moves[index].claim.verdict()?.0));
        }
        parts.reverse();
        Some(parts.join(" - "))
    }
}

fn spell_out(
    supposition: &Move,
    rest: &[Move],
    words: &Words,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    let supposed = clause(&supposition.claim, words);
    let forced = rest.iter().filter(|step| !step.claim.is_dead_end());
    let clauses: Vec<_> = forced.map(|step| clause(&step.claim, words).to_string()).collect();
    match clauses.as_slice() {
        [] if rest.is_empty() => write!(f, "If {supposed}, no more is needed. ")?,
        [] => write!(f, "Suppose {supposed}. ")?,
        [only] => write!(f, "Suppose {supposed}. Then {only}. ")?,
        _ => write!(f, "Suppose {supposed}. Then, in turn: {}. ", clauses.join("; "))?,
    }
    match rest.last().filter(|last| last.claim.is_dead_end()) {
        Some(last) => write!(f, "But then {}. ", clause(&last.claim, words)),
        None => Ok(()),
    }
}

fn sum_up(supposition: &Move, rest: &[Move], words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
    let Some((last, between)) = rest.split_last().filter(|(_, between)| between.len() > 1) else {
        return spell_out(supposition, rest, words, f);
    };
    let count = |is: fn(&Claim) -> bool| between.iter().filter(|step| is(&step.claim)).count();
    let forced = count(|claim| matches!(claim, Claim::OnlyDigit(_) | Claim::OnlyPlace { .. }));
    write!(f, "Suppose {}. ", clause(&supposition.claim, words))?;
    write!(f, "After {} forced digit{}", number(forced), if forced == 1 { "" } else { "s" })?;
    match count(Claim::is_supposition) {
        0 => {}
        1 => f.write_str(" and one more supposition that comes to a dead end")?,
        trials => write!(f, " and {} more suppositions that come to dead ends", number(trials))?,
    }
    write!(f, ", {}. ", clause(&last.claim, words))
}

fn clause(claim: &Claim, words: &Words) -> impl Display {
    from_fn(move |f| match *claim {
        Claim::Suppose(Candidate { cell, digit }) => write!(f, "{cell} is {}", words.digit(digit)),
        Claim::SupposeNot(Candidate { cell, digit })
        | Claim::RuleOut(Candidate { cell, digit }) => {
            write!(f, "{cell} is not {}", words.digit(digit))
        }
        Claim::OnlyDigit(Candidate { cell, digit }) => {
            write!(f, "{cell} can only be {}", words.digit(digit))
        }
        Claim::OnlyPlace { house, cell, digit, .. } => {
            write!(f, "the {} of {house} must go in {cell}", words.digit(digit))
        }
        Claim::NoDigit { cell } => write!(f, "no digit is left for {cell}"),
        Claim::NoPlace { house, digit } => {
            write!(f, "no place is left for {} in {house}", words.digit(digit))
        }
    })
}
