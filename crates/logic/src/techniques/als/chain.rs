//! Chains of almost locked sets: two for ALS-XZ, three for an ALS-XY-wing, or any number more.
//!
//! Two sets are linked by a digit if all its places in one see all its places in the other: they
//! cannot both have it. Each set is linked to the next, never by the same digit twice running. Then
//! the first or the last set has all its other digits. If those two are linked as well, every set
//! has. Sets may be of any size, and may overlap outside their links.

use std::collections::BTreeSet;
use std::fmt::{self, Formatter};
use std::ops::RangeInclusive;

use clewdoku_core::{Coordinates, Digit, DigitSet};
use serde::{Deserialize, Serialize};

use super::{AlmostLockedSet, BoardAls, introduce, letter, say_trapped};
use crate::find::{Flow, Shortlist, Sink, Wanted};
use crate::reasoning::board::{Bitboard, Board, CandidateSet, Cells, Effect};
use crate::step::Pattern;
use crate::techniques::chain::graph::Reason;
use crate::techniques::chain::reach::Reachability;
use crate::verify::{Check, CheckerGrid, Fault, Proven, distinct, require, require_technique};
use crate::wording::{Say, Words, all_of, eureka, one_of};
use crate::{Highlights, Part, Role, Technique};

// Evidence

/// Sets, each linked to the next. Each of `digits`, of which a loop has none, is in the first set
/// or the last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SetChain {
    variety: Variety,
    sets: Vec<AlmostLockedSet>,
    links: Vec<SetLink>,
    digits: DigitSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Variety {
    Open,
    /// One more link leads from the last set to the first. Two such sets are doubly linked.
    Loop,
}

/// The places of `digit` in one set all see its places in the next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SetLink {
    digit: Digit,
    from: Vec<Coordinates>,
    to: Vec<Coordinates>,
}

// Finder

/// Tries every linked pair, as what a double link locks depends on the sets and not just its ends.
pub(crate) fn als_xz(board: &Board, sink: &mut Sink) -> Flow {
    let sets = sink.memo.sets(board, sink.meter)?;
    let mut shortlist = Shortlist::new(sink.wanted);
    let (mut holders, mut linked) = (Vec::new(), Vec::new());
    for digit in board.digits() {
        sink.meter.spend()?;
        holders.clear();
        for b in sets.iter().filter(|set| set.seen_digits.contains(digit)) {
            let (seen, others) = (b.seen[digit], b.seen_digits - digit.into());
            // Few pairs are linked, so those are sifted out first, without a branch.
            linked.resize(holders.len() + 1, b);
            let mut count = 0;
            for &(places, a) in &holders {
                linked[count] = a;
                count += usize::from(Bitboard::is_within(places, seen));
            }
            for &a in &linked[..count] {
                if may_have_victims(a, b, others) {
                    let effect = LinkedSets { sets: &[a, b], links: &[digit] }.effect(board);
                    shortlist.offer(effect, a.size + b.size, ([a, b], [digit]));
                }
            }
            holders.push((b.places(board, digit), b));
        }
    }
    shortlist.report(sink, |(sets, links)| LinkedSets { sets, links }.evidence(board))
}

/// Whether one of `digits` is seen from both sets, or may be a second link between them.
#[inline]
fn may_have_victims(a: &BoardAls, b: &BoardAls, digits: DigitSet) -> bool {
    (digits & a.seen_digits).iter().any(|digit| {
        let (by_a, by_b) = (a.seen[digit], b.seen[digit]);
        by_a.meets(by_b) | (by_a.meets(b.cells) & by_b.meets(a.cells))
    })
}

pub(crate) fn als_xy_wing(board: &Board, sink: &mut Sink) -> Flow {
    find(board, sink, 3..=3)
}

pub(crate) fn als_chain(board: &Board, sink: &mut Sink) -> Flow {
    find(board, sink, 4..=usize::MAX)
}

fn find(board: &Board, sink: &mut Sink, lengths: RangeInclusive<usize>) -> Flow {
    let all = sink.memo.sets(board, sink.meter)?;
    let graph = sink.memo.linked_sets(board, sink.meter)?;
    let mut reach = Reachability::new(graph, *lengths.start());
    let mut shortlist = Shortlist::new(sink.wanted);
    while reach.length() < *lengths.end() && reach.lengthen(sink.meter)? {
        reach.each_pair(|first, last| {
            if graph.may_have_victims(first, last)
                && shortlist.wants(&Effect::removing(graph.victims(board, first, last)))
            {
                let hops = reach.path(first, last).filter_map(|hop| match hop.reason {
                    Reason::Set(index) => Some((&all[index as usize], graph[hop.to].digit)),
                    Reason::Cell | Reason::House(_) | Reason::SetAndCell(..) => None,
                });
                let (sets, mut links): (Vec<_>, Vec<_>) = hops.unzip();
                links.pop();
                // A chain that comes back to a set holds, but is really two patterns.
                let is_repeated = |(index, set): (usize, &&BoardAls)| {
                    sets[..index].iter().any(|other| other.cells == set.cells)
                };
                if sink.wanted != Wanted::AllConclusions && sets.iter().enumerate().any(is_repeated)
                {
                    return;
                }
                let effect = LinkedSets { sets: &sets, links: &links }.effect(board);
                shortlist.offer(effect, sets.iter().map(|set| set.size).sum(), (sets, links));
            }
        });
        shortlist.report(sink, |(sets, links)| LinkedSets { sets, links }.evidence(board))?;
    }
    Ok(())
}

/// Two sets or more, and the digit that links each to the next.
struct LinkedSets<'a> {
    sets: &'a [&'a BoardAls],
    links: &'a [Digit],
}

impl LinkedSets<'_> {
    fn ends(&self) -> (&BoardAls, &BoardAls) {
        (self.sets[0], self.sets[self.links.len()])
    }

    /// The digits that one end or the other must have.
    #[inline]
    fn shared(&self) -> DigitSet {
        let (first, last) = self.ends();
        (first.digits & last.digits)
            - self.links[0].into()
            - self.links[self.links.len() - 1].into()
    }

    /// A digit that links the last set to the first.
    #[inline]
    fn closing(&self, board: &Board) -> Option<Digit> {
        let (first, last) = self.ends();
        self.shared().iter().find(|&digit| last.places(board, digit).is_within(first.seen[digit]))
    }

    #[inline]
    fn effect(&self, board: &Board) -> Effect {
        let ((first, last), mut victims) = (self.ends(), CandidateSet::EMPTY);
        let Some(closing) = self.closing(board) else {
            for digit in self.shared() {
                victims[digit] = first.seen[digit] & last.seen[digit];
            }
            return Effect::removing(victims);
        };
        let (mut previous, mut entry) = (last, closing);
        for (&set, &exit) in self.sets.iter().zip(self.links.iter().chain([&closing])) {
            victims = victims | set.seen_without([entry, exit].into_iter().collect());
            victims[entry] |= previous.seen[entry] & set.seen[entry];
            (previous, entry) = (set, exit);
        }
        Effect::removing(victims)
    }

    fn evidence(&self, board: &Board) -> SetChain {
        let ((first, last), closing) = (self.ends(), self.closing(board));
        let link = |(index, digit): (usize, Digit)| {
            let places = |at: usize| self.sets[at % self.sets.len()].places(board, digit);
            SetLink { digit, from: board.names(places(index)), to: board.names(places(index + 1)) }
        };
        let has_victims = |&digit: &Digit| first.seen[digit].meets(last.seen[digit]);
        SetChain {
            variety: if closing.is_some() { Variety::Loop } else { Variety::Open },
            sets: self.sets.iter().map(|set| set.evidence(board)).collect(),
            links: self.links.iter().copied().chain(closing).enumerate().map(link).collect(),
            digits: self.shared().iter().filter(|d| closing.is_none() && has_victims(d)).collect(),
        }
    }
}

// Picture and wording

impl Pattern for SetChain {
    fn highlight(&self, highlights: &mut Highlights) {
        let roles = [Role::Main, Role::Counter].into_iter().cycle();
        for (index, (set, role)) in self.sets.iter().zip(roles).enumerate() {
            let entry = (index + self.sets.len() - 1) % self.sets.len();
            let links = [entry, index].into_iter().filter_map(|at| self.links.get(at));
            let linking = links.map(|link| link.digit).collect();
            highlights.digits(&set.cells, set.digits - linking, role);
            highlights.digits(&set.cells, linking, Role::Special);
        }
        for SetLink { digit, from, to } in &self.links {
            highlights.join((from, *digit), (to, *digit), false);
        }
    }

    fn parts(&self) -> &'static [Part] {
        match self.sets.len() {
            2 => &[
                Part::Candidates(Role::Main, "set A"),
                Part::Candidates(Role::Counter, "set B"),
                Part::Candidates(Role::Special, "linking digit"),
                Part::WeakLinks("link"),
            ],
            3 => &[
                Part::Candidates(Role::Main, "sets A and C"),
                Part::Candidates(Role::Counter, "set B"),
                Part::Candidates(Role::Special, "linking digits"),
                Part::WeakLinks("link"),
            ],
            _ => &[
                Part::Candidates(Role::Main, "sets A, C, and so on"),
                Part::Candidates(Role::Counter, "sets B, D, and so on"),
                Part::Candidates(Role::Special, "linking digits"),
                Part::WeakLinks("link"),
            ],
        }
    }
}

impl Say for SetChain {
    fn also_called(&self) -> Option<&'static str> {
        let [a, b] = self.sets.as_slice() else { return None };
        let is_wing = a.cells.len() + b.cells.len() == 4 && (a.digits | b.digits).len() == 4;
        (is_wing && self.variety == Variety::Open).then_some("WXYZ-wing")
    }

    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        introduce(words, self.sets.iter(), f)?;
        match self.variety {
            Variety::Open => self.say_open(words, f),
            Variety::Loop => self.say_loop(words, f),
        }?;
        write!(f, " {}", words.conclusion())
    }

    fn eureka(&self, words: &Words) -> Option<String> {
        let digit = |at: usize| self.links.get(at).map_or(self.digits, |link| link.digit.into());
        let links = self.sets.iter().enumerate().map(|(index, set)| {
            let entry = (index + self.sets.len() - 1) % self.sets.len();
            eureka::within(words, digit(entry), digit(index), &set.cells)
        });
        Some(eureka::chain(words, links, self.variety == Variety::Loop))
    }
}

impl SetChain {
    fn say_open(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        let any = one_of(self.digits.iter().map(|digit| words.digit(digit)));
        write!(f, "If A lacks {any}, then ")?;
        for (index, link) in self.links.iter().enumerate() {
            let (digit, next) = (words.digit(link.digit), letter(index + 1));
            let (from, to) = (one_of(&link.from), all_of(&link.to));
            write!(
                f,
                "it has {digit}, in {from}. That takes {digit} from {to}, so {next} lacks it, and "
            )?;
        }
        let last = letter(self.links.len());
        write!(f, "has {}. ", words.all_digits(self.digits))?;
        say_trapped(words, self.digits, format_args!("A or {last}"), f)
    }

    fn say_loop(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        for (index, link) in self.links.iter().enumerate() {
            let (one, other) = (letter(index), letter((index + 1) % self.links.len()));
            let digit = words.digit(link.digit);
            write!(
                f,
                "Every {digit} in {one} sees every {digit} in {other}, so one of them lacks it. "
            )?;
        }
        let shape = if self.sets.len() == 2 { "are doubly linked" } else { "form a loop" };
        write!(
            f,
            "The sets {shape}, and can lack no more than that: each of those digits is in one of \
             its two sets, and each set has all its other digits."
        )
    }
}

// Check

impl Check for SetChain {
    fn check(&self, technique: Technique, grid: &CheckerGrid) -> Result<Proven, Fault> {
        let SetChain { variety, sets, links, digits } = self;
        let (first, last, shown) = match &sets[..] {
            [first, last] => (first, last, Technique::AlsXz),
            [first, _, last] => (first, last, Technique::AlsXyWing),
            [first, .., last] => (first, last, Technique::AlsChain),
            _ => return Err(Fault::new("a chain needs two sets")),
        };
        require_technique(technique, shown)?;
        sets.iter().try_for_each(|set| set.check(grid))?;
        let needed = sets.len() - usize::from(*variety == Variety::Open);
        require!(links.len() == needed, "{} sets need {needed} links", sets.len());
        let mut victims = BTreeSet::new();
        for (index, link) in links.iter().enumerate() {
            let (set, next) = (&sets[index], &sets[(index + 1) % sets.len()]);
            link.check(set, next, grid)?;
            let Some(onward) = links.get((index + 1) % sets.len()) else { continue };
            require!(link.digit != onward.digit, "a set is linked twice by {}", link.digit);
            if *variety == Variety::Loop {
                let linking = DigitSet::from(link.digit);
                victims.extend(&set.clashes(linking, grid) & &next.clashes(linking, grid));
                victims.extend(next.clashes(next.digits - linking - onward.digit.into(), grid));
            }
        }
        if *variety == Variety::Loop {
            require!(digits.is_empty(), "a loop has no ends to hold digits");
            return Ok(Proven::removing(victims));
        }
        let outer = DigitSet::from_iter([links[0].digit, links[needed - 1].digit]);
        let shared = (first.digits & last.digits) - outer;
        require!((*digits - shared).is_empty(), "the ends do not share those digits");
        Ok(Proven::removing(&first.clashes(*digits, grid) & &last.clashes(*digits, grid)))
    }
}

impl SetLink {
    fn check(
        &self,
        a: &AlmostLockedSet,
        b: &AlmostLockedSet,
        grid: &CheckerGrid,
    ) -> Result<(), Fault> {
        let (digit, from, to) = (self.digit, distinct(&self.from)?, distinct(&self.to)?);
        let is_whole = from == a.places(digit, grid) && to == b.places(digit, grid);
        let is_in_both = !from.is_empty() && !to.is_empty();
        require!(is_whole && is_in_both, "a link does not name the {digit}s of its two sets");
        let all_see = from.iter().all(|&one| to.iter().all(|&other| grid.sees(one, other)));
        require!(all_see, "two linked sets can both have {digit}");
        Ok(())
    }
}
