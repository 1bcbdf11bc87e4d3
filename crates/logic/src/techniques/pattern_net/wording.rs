//! A net with patterns in words: a summary, and a proof with a line for each fact and move.

use std::fmt::{self, Display, Formatter, from_fn};

use super::{Claim, Move, PatternNet, StandingFact};
use crate::Candidate;
use crate::wording::{Say, Words, all_of, houses, number, one_of};

impl Say for PatternNet {
    /// One fish that would hold but for some fins, with singles to tie those to the conclusion.
    fn also_called(&self) -> Option<&'static str> {
        let claims = self.cases.iter().flatten().map(|step| &step.claim);
        let mut patterns = claims.filter(|claim| claim.entry().is_none() && !claim.is_dead_end());
        let is_one_fish =
            matches!((patterns.next(), patterns.next()), (Some(Claim::Fish { .. }), None));
        (is_one_fish && self.facts.is_empty() && self.lemmas.is_empty()).then_some("kraken fish")
    }

    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        for fact in &self.facts {
            match fact {
                StandingFact::Tridagon(it) => {
                    write!(
                        f,
                        "A tridagon needs {}. ",
                        one_of(it.guardians.iter().map(|g| named(g, words)))
                    )?;
                }
                StandingFact::Exocet(it) => {
                    let (targets, base) = (all_of(&it.targets), all_of(&it.base));
                    write!(f, "An exocet gives {targets} the same two digits as {base}. ")?;
                }
            }
        }
        if !self.lemmas.is_empty() {
            let lead = if self.lemmas.len() == 1 { "A lemma shows" } else { "Lemmas show" };
            write!(f, "{lead} that {}. ", exclusions(&self.lemmas, words))?;
        }
        let supposed =
            Vec::from_iter(self.cases.iter().filter_map(|case| case.first()?.claim.entry()));
        let moves = self.cases.iter().map(|case| case.len().saturating_sub(1)).sum::<usize>();
        let moves = format!("{} move{}", number(moves), if moves == 1 { "" } else { "s" });
        let last = self.cases.last().and_then(|case| case.last());
        match (supposed.as_slice(), last, self.house) {
            ([only], Some(last), _) => write!(
                f,
                "Suppose {} is {}. After {moves}, {}. So the supposition was wrong. ",
                only.cell,
                words.digit(only.digit),
                self.clause(&last.claim, words)
            )?,
            (_, _, house) => {
                match (supposed.first(), house) {
                    (Some(first), Some(house)) => {
                        let cells = one_of(supposed.iter().map(|one| one.cell));
                        write!(f, "In {house}, {} must be in {cells}. ", words.digit(first.digit))?;
                    }
                    (Some(first), None) => {
                        let digits = one_of(supposed.iter().map(|one| words.digit(one.digit)));
                        write!(f, "Cell {} must be {digits}. ", first.cell)?;
                    }
                    (None, _) => f.write_str("Try each pair of digits for the base. ")?,
                }
                let removed = all_of(words.step.eliminations.iter().map(|one| named(one, words)));
                let mut ends = self.cases.iter().filter_map(|case| case.last());
                let fails = ends.any(|end| end.claim.is_dead_end());
                let fails = if fails { "comes to a dead end or " } else { "" };
                write!(f, "Every case {fails}rules out {removed}, in {moves} between them. ")?;
            }
        }
        write!(f, "{}", words.conclusion())
    }

    fn proof(&self, words: &Words) -> Vec<String> {
        let facts = self.facts.iter().enumerate().map(|(index, fact)| {
            let why = from_fn(|f| match fact {
                StandingFact::Tridagon(it) => it.say_fact(words, f),
                StandingFact::Exocet(it) => it.say_fact(words, f),
            });
            format!("Fact {}. {why}", index + 1)
        });
        let (mut lines, mut first) = (Vec::from_iter(facts), 1);
        let parts = self.lemmas.iter().chain(&self.cases);
        let width = parts.clone().map(Vec::len).sum::<usize>().to_string().len();
        for (index, case) in parts.enumerate() {
            if index < self.lemmas.len() {
                lines.push(format!(
                    "Lemma {}: {}.",
                    index + 1,
                    exclusions(&self.lemmas[index..=index], words)
                ));
            } else if !self.lemmas.is_empty() {
                lines.push("The main proof.".into());
            }
            for (Move { claim, from }, number) in case.iter().zip(first..) {
                let lead = match claim {
                    _ if claim.is_supposition() => "Suppose",
                    _ if claim.is_dead_end() => "But then",
                    _ => "Then",
                };
                let premises = all_of(from.iter().map(|index| index.saturating_add(first)));
                let by =
                    if from.is_empty() { String::new() } else { format!(" (from {premises})") };
                lines.push(format!("{number:width$}. {lead} {}{by}.", self.clause(claim, words)));
            }
            first += case.len();
        }
        lines
    }
}

/// What lemmas with one first supposition show: `3 in r1c1 rules out 5 in r2c4 and 6 in r3c3`
fn exclusions(lemmas: &[Vec<Move>], words: &Words) -> String {
    let supposed = |index| {
        let entries =
            lemmas.iter().filter_map(|lemma: &Vec<Move>| lemma.get::<usize>(index)?.claim.entry());
        Vec::from_iter(entries.map(|one| named(&one, words)))
    };
    format!("{} rules out {}", all_of(supposed(0).first()), all_of(&supposed(1)))
}

fn named(candidate: &Candidate, words: &Words) -> String {
    format!("{} in {}", words.digit(candidate.digit), candidate.cell)
}

impl PatternNet {
    /// `the exocet`, or among several facts, `the exocet of fact 2`.
    fn cited(&self, pattern: &str, fact: usize) -> String {
        match self.facts.len() {
            1 => format!("the {pattern}"),
            _ => format!("the {pattern} of fact {}", fact.saturating_add(1)),
        }
    }

    fn clause(&self, claim: &Claim, words: &Words) -> impl Display {
        let (name, exocet) = (|digit| words.digit(digit), |fact| self.cited("exocet", fact));
        from_fn(move |f| match *claim {
            Claim::Suppose(Candidate { cell, digit }) => write!(f, "{cell} is {}", name(digit)),
            Claim::SupposePair { fact, digits } => {
                write!(f, "the base of {} has {}", exocet(fact), words.all_digits(digits))
            }
            Claim::Turbot { digit, houses: ref both, ref ends } => write!(
                f,
                "{} is {}, since its other places in {} see each other",
                one_of(ends),
                name(digit),
                houses(both)
            ),
            Claim::Wing { digit, pivot, ref ends } => {
                write!(f, "{} is {}, whichever digit {pivot} has", one_of(ends), name(digit))
            }
            Claim::OnlyDigit(Candidate { cell, digit }) => {
                write!(f, "{cell} can only be {}", name(digit))
            }
            Claim::OnlyPlace { house, cell, digit } => {
                write!(f, "the {} of {house} must go in {cell}", name(digit))
            }
            Claim::Contingency { house, digit, crossing } => {
                write!(
                    f,
                    "the {} of {house} lies in {crossing}, so it is nowhere else there",
                    name(digit)
                )
            }
            Claim::NakedSet { house, ref cells, digits } => {
                write!(f, "{} use up {} in {house}", all_of(cells), words.all_digits(digits))
            }
            Claim::HiddenSet { house, ref cells, digits } => {
                write!(f, "the {} of {house} fill {}", words.all_digits(digits), all_of(cells))
            }
            Claim::Fish { digit, ref base, ref cover } => {
                write!(
                    f,
                    "the {}s of {} use up those of {}",
                    name(digit),
                    houses(base),
                    houses(cover)
                )
            }
            Claim::Guardians { fact, ref left } if left.is_empty() => {
                write!(f, "{} has no other digit left", self.cited("tridagon", fact))
            }
            Claim::Guardians { fact, ref left } => {
                let left = one_of(left.iter().map(|one| named(one, words)));
                write!(f, "{} needs {left}", self.cited("tridagon", fact))
            }
            Claim::ExocetLacks { fact, digit } => {
                write!(f, "{} has no {} in its base or targets", exocet(fact), name(digit))
            }
            Claim::ExocetHas { fact, digit } => write!(
                f,
                "{} has {} in its base, in a target, and in its three lines within each of that digit's two houses",
                exocet(fact),
                name(digit)
            ),
            Claim::ExocetPlaces { fact, cell, digit } => {
                write!(f, "{} has {}, which must go in {cell}", exocet(fact), name(digit))
            }
            Claim::TargetsDiffer { fact, cell, digit } => {
                write!(f, "{cell}, the other target of {}, is not {}", exocet(fact), name(digit))
            }
            Claim::Lemma { lemma, cell, digit } => {
                write!(f, "{cell} is not {}, by lemma {}", name(digit), lemma.saturating_add(1))
            }
            Claim::NoDigit { cell } => write!(f, "no digit is left for {cell}"),
            Claim::NoPlace { house, digit } => {
                write!(f, "no place is left for {} in {house}", name(digit))
            }
        })
    }
}
