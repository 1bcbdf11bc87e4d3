//! A proof by lemmas in words: whole if it is one short net, and otherwise as a summary and lines.

use std::fmt::{self, Display, Formatter, from_fn};

use clewdoku_core::DigitSet;

use super::network::Values;
use super::{Claim, Ground, Group, Lemmas, Move, suppositions};
use crate::techniques::rules::clue::Clue;
use crate::techniques::rules::wording::{any_digit, capital, combination};
use crate::wording::{Say, Words, all_of, number, one_of};

/// The most moves that a step's text spells out.
const MAX_MOVES_SAID: usize = 8;
/// Nobody would read a longer proof than this, so only the evidence has it.
const MAX_MOVES_LISTED: usize = 2_000;

impl Say for Lemmas {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        let speaker = Speaker::new(self, words);
        let last = self.lemmas.last().map_or(&[][..], Vec::as_slice);
        let (supposed, rest) = last.split_at(suppositions(last).len());
        let is_whole = self.is_said_whole();
        if is_whole {
            speaker.preliminaries().iter().try_for_each(|it| write!(f, "{it} "))?;
        } else {
            self.sum_up_lemmas(f)?;
        }
        match (supposed, rest.split_last()) {
            ([supposition], Some((dead_end, forced))) => {
                write!(f, "Suppose {}. ", speaker.clause(supposition))?;
                match forced.len() {
                    0 => f.write_str("Then ")?,
                    1 => write!(f, "Then {}. But then ", speaker.clause(&forced[0]))?,
                    _ if is_whole => {
                        write!(f, "Then, in turn: {}. But then ", speaker.clauses(forced))?
                    }
                    count => write!(f, "After {} forced moves, ", number(count))?,
                }
                write!(f, "{}. So the supposition was wrong. ", speaker.clause(dead_end))?;
            }
            (_, Some(_)) if is_whole => write!(f, "{}. ", capital(&speaker.clauses(rest)))?,
            (_, Some((last, _))) => {
                write!(f, "From what is known, it follows that {}. ", speaker.clause(last))?;
            }
            (_, None) => {}
        }
        if self.is_too_long_to_print() {
            f.write_str("The proof is too long to print, but the step's JSON has it whole. ")?;
        }
        write!(f, "{}", words.conclusion())
    }

    fn proof(&self, words: &Words) -> Vec<String> {
        if self.is_said_whole() || self.is_too_long_to_print() {
            return Vec::new();
        }
        let speaker = Speaker::new(self, words);
        let (mut lines, mut first) = (speaker.preliminaries(), 1);
        let width = self.move_count().to_string().len();
        for (index, lemma) in self.lemmas.iter().enumerate() {
            lines.extend(speaker.heading(index));
            for (step, number) in lemma.iter().zip(first..) {
                let lead = match (&step.claim, step.by) {
                    (_, Ground::Supposition) => "Suppose",
                    (Claim::DeadEnd, _) => "But then",
                    _ if lemma[0].by != Ground::Supposition => "Now",
                    _ => "Then",
                };
                let premises = all_of(step.from.iter().map(|&index| index as usize + first));
                let by = if step.from.is_empty() {
                    String::new()
                } else {
                    format!(" (from {premises})")
                };
                lines.push(format!("{number:width$}. {lead} {}{by}.", speaker.clause(step)));
            }
            first += lemma.len();
        }
        lines
    }
}

impl Lemmas {
    pub(crate) fn move_count(&self) -> usize {
        self.lemmas.iter().map(Vec::len).sum()
    }

    pub(crate) fn is_too_long_to_print(&self) -> bool {
        self.move_count() > MAX_MOVES_LISTED
    }

    fn is_said_whole(&self) -> bool {
        self.lemmas.len() == 1 && self.move_count() <= MAX_MOVES_SAID
    }

    /// Counts the lemmas before the last part.
    fn sum_up_lemmas(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let earlier = self.lemmas.split_last().map_or(&[][..], |(_, earlier)| earlier);
        let count = earlier.iter().filter(|lemma| !suppositions(lemma).is_empty()).count();
        let moves = number(earlier.iter().map(Vec::len).sum());
        match count {
            0 => Ok(()),
            1 => write!(f, "First comes a lemma of {moves} moves, which rules out one case. "),
            _ => write!(
                f,
                "First come {} lemmas, of {moves} moves in all. Each rules out one case. ",
                number(count)
            ),
        }
    }
}

struct Speaker<'a> {
    proof: &'a Lemmas,
    words: &'a Words<'a>,
    /// What each lemma is called. Lists of facts are not counted.
    numbers: Vec<usize>,
}

impl<'a> Speaker<'a> {
    fn new(proof: &'a Lemmas, words: &'a Words<'a>) -> Speaker<'a> {
        let numbers = proof.lemmas.iter().scan(0, |count, lemma| {
            *count += usize::from(!suppositions(lemma).is_empty());
            Some(*count)
        });
        Speaker { proof, words, numbers: numbers.collect() }
    }

    /// The sums and the combinations that the moves use.
    fn preliminaries(&self) -> Vec<String> {
        let groups = self.proof.groups.iter().map(|group| {
            let sets = Vec::from_iter(group.sets.iter().map(|&set| combination(self.words, set)));
            let name = capital(&self.group_name(group));
            let lead = if name.starts_with("The") { "" } else { "Cells " };
            format!("{lead}{name} can only hold {}.", one_of(&sets))
        });
        Clue::arguments(&self.proof.clues).into_iter().chain(groups).collect()
    }

    /// What a lemma shows. A lone net needs no heading.
    fn heading(&self, index: usize) -> Option<String> {
        let claims = suppositions(&self.proof.lemmas[index]).iter();
        let claims = Vec::from_iter(claims.map(|it| self.claim(&it.claim).to_string()));
        let statement = match &claims[..] {
            _ if self.numbers.last() <= Some(&1) => return None,
            [] => return None,
            [only] => format!("It cannot be that {only}"),
            [a, b] => format!("It cannot be both that {a} and that {b}"),
            all => format!("These cannot all hold: {}", all.join("; ")),
        };
        Some(match index + 1 == self.numbers.len() {
            true => format!("The main proof. {statement}."),
            false => format!("Lemma {}. {statement}.", self.numbers[index]),
        })
    }

    fn clauses(&self, moves: &[Move]) -> String {
        Vec::from_iter(moves.iter().map(|step| self.clause(step).to_string())).join("; ")
    }

    /// A whole rule by its name, and any other group by its cells.
    fn group_name(&self, Group { clue, cells, .. }: &Group) -> String {
        match self.proof.clues.get(*clue) {
            Some(clue) if clue.has_just(cells) => clue.phrase(),
            _ => all_of(cells).to_string(),
        }
    }

    fn group(&self, index: u32) -> String {
        self.proof.groups.get(index as usize).map_or("a group".into(), |it| self.group_name(it))
    }

    fn clue(&self, index: u32) -> String {
        self.proof.clues.get(index as usize).map_or("a rule".into(), Clue::phrase)
    }

    fn claim(&self, claim: &Claim) -> impl Display {
        let digits = |digits: DigitSet| any_digit(self.words, digits);
        from_fn(move |f| match *claim {
            Claim::Is { cell, digits: own } => write!(f, "{cell} is {}", digits(own)),
            Claim::IsNot { cell, digits: own } => write!(f, "{cell} is not {}", digits(own)),
            Claim::Holds { group, sets } => {
                let all = self.proof.groups.get(group as usize).map_or(&[][..], |it| &it.sets);
                let is_mostly = sets == 0 || 2 * sets.count_ones() as usize > all.len();
                let named = all
                    .iter()
                    .zip(0..Values::BITS)
                    .filter(|(_, it)| (sets >> it & 1 == 1) != is_mostly);
                let named = Vec::from_iter(named.map(|(&set, _)| combination(self.words, set)));
                let verb = if is_mostly { "cannot" } else { "must" };
                write!(f, "{} {verb} hold {}", self.group(group), one_of(&named))
            }
            Claim::DeadEnd => f.write_str("there is a dead end"),
        })
    }

    fn clause(&self, Move { claim, by, .. }: &Move) -> impl Display {
        let (said, name) = (self.claim(claim), |digit| self.words.digit(digit));
        let lemma = |index: u32| self.numbers.get(index as usize).copied().unwrap_or_default();
        from_fn(move |f| match (claim, *by) {
            (Claim::DeadEnd, Ground::Cell(cell)) => write!(f, "no digit is left for {cell}"),
            (Claim::DeadEnd, Ground::Group(group)) => {
                write!(f, "no combination is left for {}", self.group(group))
            }
            (Claim::DeadEnd, Ground::Place { house, digit }) => {
                write!(f, "no place is left for {} in {house}", name(digit))
            }
            (Claim::DeadEnd, Ground::Clue(clue)) => {
                write!(f, "there is no way to satisfy {}", self.clue(clue))
            }
            (Claim::DeadEnd, Ground::Lemma(index)) => {
                write!(f, "this is the case that lemma {} rules out", lemma(index))
            }
            (&Claim::Is { cell, digits }, Ground::Cell(_)) => {
                write!(f, "{cell} can only be {}", any_digit(self.words, digits))
            }
            (&Claim::Is { cell, digits }, Ground::Place { house, digit })
                if digits == digit.into() =>
            {
                write!(f, "the {} of {house} must go in {cell}", name(digit))
            }
            (Claim::Holds { .. }, Ground::Place { house, digit }) => {
                write!(f, "{said}, since the {} of {house} lies there", name(digit))
            }
            (_, Ground::Place { house, digit }) => {
                write!(f, "{said}, since it sees every place for {} in {house}", name(digit))
            }
            (&Claim::Is { cell, digits }, Ground::Clue(clue)) => {
                write!(
                    f,
                    "{} leaves only {} for {cell}",
                    self.clue(clue),
                    any_digit(self.words, digits)
                )
            }
            (&Claim::IsNot { cell, digits }, Ground::Clue(clue)) => {
                write!(
                    f,
                    "{} rules out {} in {cell}",
                    self.clue(clue),
                    self.words.all_digits(digits)
                )
            }
            (_, Ground::Lemma(index)) => write!(f, "{said}, by lemma {}", lemma(index)),
            _ => write!(f, "{said}"),
        })
    }
}
