//! Alternating inference chains whose weak links may run through a rule: two candidates are weakly
//! linked if no filling of a clue has both.
//!
//! The strong links are those within a cell or a house. The chain's ends are both weakly linked to
//! the candidate that falls, so it is told as a loop from that candidate back to itself.

use std::fmt::{self, Formatter};
use std::slice;

use clewdoku_core::{Cell, Digit, HouseName};
use serde::{Deserialize, Serialize};

use super::clue::Clue;
use super::filler::Filler;
use super::find::{WORK, small_sums};
use super::recount::Recount;
use crate::find::{Flow, Shortlist, Sink};
use crate::reasoning::board::{Bitboard, Board, CandidateSet, Cells, Choice, Effect};
use crate::step::Pattern;
use crate::verify::{Check, CheckerGrid, Fault, Proven, require, require_technique};
use crate::wording::{Say, Words};
use crate::{Candidate, Highlights, Part, Role, Technique};

/// The most blanks of a clue that gives links.
const MAX_BLANKS: usize = 5;

// Evidence

/// If `victim` is true, the first link's `from` is false, and so on. The last link's `to` rules out
/// the victim.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RuleChain {
    victim: Candidate,
    links: Vec<StrongLink>,
    /// For the weak link before each strong one, and then for the last: its clue, unless its two
    /// candidates plainly clash.
    clues: Vec<Option<Clue>>,
}

/// The only two candidates of a cell, or the only two places of a digit in `house`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct StrongLink {
    from: Candidate,
    to: Candidate,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    house: Option<HouseName>,
}

impl RuleChain {
    /// Each weak link: what is true, what is then false, and why.
    fn weak_links(&self) -> impl Iterator<Item = ((Candidate, Candidate), &Option<Clue>)> {
        let true_ones = [self.victim].into_iter().chain(self.links.iter().map(|link| link.to));
        let false_ones = self.links.iter().map(|link| link.from).chain([self.victim]);
        true_ones.zip(false_ones).zip(&self.clues)
    }
}

// Finder

type Node = (Cell, Digit);

fn index((cell, digit): Node) -> usize {
    cell.index() * Bitboard::MAX_SIZE + digit.index()
}

fn only((cell, digit): Node) -> CandidateSet {
    CandidateSet::of(Bitboard::of(cell), digit)
}

fn has(set: &CandidateSet, (cell, digit): Node) -> bool {
    set[digit].contains(cell)
}

/// The links of a board. The lists are by [`index`].
struct Links<'a> {
    board: &'a Board<'a>,
    fillers: Vec<&'a Filler<Bitboard>>,
    weak: Vec<CandidateSet>,
    strong: Vec<Vec<(Node, Choice)>>,
    /// The candidates that have a strong link.
    linked: CandidateSet,
}

/// A strong link, from its false end to its true one.
type Hop = (Node, Node, Choice);

pub(crate) fn rule_chain(board: &Board, sink: &mut Sink) -> Flow {
    let (sums, mut shortlist) = (small_sums(board), Shortlist::new(sink.wanted));
    let is_small =
        |it: &&Filler<Bitboard>| (2..=MAX_BLANKS).contains(&(it.set & board.open()).len());
    let links =
        Links::new(board, board.clues().each_basic().chain(&sums).filter(is_small).collect());
    for victim in board.all_candidates().iter() {
        sink.meter.spend()?;
        if let Some(hops) = links.shortest_loop(victim) {
            shortlist.offer(Effect::removing(only(victim)), hops.len(), (victim, hops));
        }
    }
    shortlist.report(sink, |(victim, hops)| links.evidence(*victim, hops))
}

impl<'a> Links<'a> {
    fn new(board: &'a Board<'a>, fillers: Vec<&'a Filler<Bitboard>>) -> Links<'a> {
        let count = board.shape().cell_count() * Bitboard::MAX_SIZE;
        let (weak, strong) = (vec![CandidateSet::EMPTY; count], vec![Vec::new(); count]);
        let mut links = Links { board, fillers, weak, strong, linked: CandidateSet::EMPTY };
        for choice in board.choices() {
            if let [a, b] = Vec::from_iter(board.options(choice).take(3))[..] {
                links.strong[index(a)].push((b, choice));
                links.strong[index(b)].push((a, choice));
                links.linked = links.linked | only(a) | only(b);
            }
        }
        for node in board.all_candidates().iter() {
            links.weak[index(node)] = links.weak[index(node)] | links.clashing(node);
            // Each link of a chain has an end with a strong link, so the others need no search.
            let fillers = links.fillers.iter().filter(|_| has(&links.linked, node));
            let each = fillers.map(|filler| links.ruled_out(filler, node));
            for other in each.fold(CandidateSet::EMPTY, |all, more| all | more).iter() {
                links.weak[index(node)][other.1] |= Bitboard::of(other.0);
                links.weak[index(other)][node.1] |= Bitboard::of(node.0);
            }
        }
        links
    }

    /// The candidates that a true one rules out in its cell and its peers.
    fn clashing(&self, (cell, digit): Node) -> CandidateSet {
        let mut all = CandidateSet::product(Bitboard::of(cell), self.board.candidates(cell));
        all[digit] = self.board.peers(cell) & self.board.places(digit);
        all
    }

    /// The candidates of a clue's other cells that share no filling with one of its own.
    fn ruled_out(&self, filler: &Filler<Bitboard>, (cell, digit): Node) -> CandidateSet {
        if !filler.set.contains(cell) {
            return CandidateSet::EMPTY;
        }
        let mut domains = filler.domains(self.board);
        domains[filler.place_of(cell)] = digit.into();
        let all = filler.cells.iter().zip(filler.narrow(&domains, WORK));
        all.filter(|&(&other, _)| other != cell).fold(CandidateSet::EMPTY, |set, (&other, fits)| {
            set | CandidateSet::product(Bitboard::of(other), self.board.candidates(other) - fits)
        })
    }

    /// Searches breadth first from the victim, until something that it makes true rules it out.
    fn shortest_loop(&self, victim: Node) -> Option<Vec<Hop>> {
        // Each hop, with the place in this list of the one before it.
        let mut reached: Vec<(Hop, Option<usize>)> = Vec::new();
        let (mut unused, mut last, mut before) = (self.linked - only(victim), victim, None);
        loop {
            let falling = self.weak[index(last)] & unused;
            unused = unused - falling;
            for from in falling.iter() {
                for &(to, choice) in &self.strong[index(from)] {
                    reached.push(((from, to, choice), before));
                    if has(&self.weak[index(victim)], to) {
                        let back =
                            std::iter::successors(reached.last(), |it| Some(&reached[it.1?]));
                        let mut hops = Vec::from_iter(back.map(|&(hop, _)| hop));
                        hops.reverse();
                        return Some(hops);
                    }
                }
            }
            let next = before.map_or(0, |place| place + 1);
            (last, before) = (reached.get(next)?.0.1, Some(next));
        }
    }

    fn evidence(&self, victim: Node, hops: &[Hop]) -> RuleChain {
        let board = self.board;
        let named = |(cell, digit): Node| board.candidate(cell, digit);
        let link = |&(from, to, choice): &Hop| StrongLink {
            from: named(from),
            to: named(to),
            house: match choice {
                Choice::Cell(_) => None,
                Choice::Place(house, _) => Some(board.houses()[usize::from(house)].name),
            },
        };
        let clue = |(a, b): (Node, Node)| {
            let mut fillers = self.fillers.iter().filter(|_| !has(&self.clashing(a), b));
            let parts = |it: &&&_| has(&self.ruled_out(it, a), b) || has(&self.ruled_out(it, b), a);
            fillers.find(parts)?.clues(board).next()
        };
        let true_ones = [victim].into_iter().chain(hops.iter().map(|hop| hop.1));
        let false_ones = hops.iter().map(|hop| hop.0).chain([victim]);
        RuleChain {
            victim: named(victim),
            links: hops.iter().map(link).collect(),
            clues: true_ones.zip(false_ones).map(clue).collect(),
        }
    }
}

// Picture and wording

impl Pattern for RuleChain {
    fn highlight(&self, highlights: &mut Highlights) {
        let mut weak_links = self.weak_links().skip(1);
        let join = |highlights: &mut Highlights, a: Candidate, b: Candidate, strong| {
            highlights.join((&[a.cell], a.digit), (&[b.cell], b.digit), strong);
        };
        for (place, &StrongLink { from, to, .. }) in self.links.iter().enumerate() {
            highlights.digit(&[from.cell], from.digit, Role::Counter);
            highlights.digit(&[to.cell], to.digit, Role::Main);
            join(highlights, from, to, true);
            if let Some(((a, b), _)) = weak_links.next().filter(|_| place + 1 < self.links.len()) {
                join(highlights, a, b, false);
            }
        }
    }

    fn parts(&self) -> &'static [Part] {
        &[
            Part::Candidates(Role::Counter, "false along the chain"),
            Part::Candidates(Role::Main, "true along the chain"),
            Part::STRONG_LINKS,
            Part::WeakLinks("weak link, or a rule's"),
        ]
    }
}

impl Say for RuleChain {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        for argument in Clue::arguments(self.clues.iter().flatten()) {
            write!(f, "{argument} ")?;
        }
        let Candidate { cell, digit } = self.victim;
        write!(f, "If {cell} is {}, then", words.digit(digit))?;
        for (place, ((_, Candidate { cell, digit }), clue)) in self.weak_links().enumerate() {
            match (clue, words.digit(digit)) {
                (None, digit) => write!(f, " {cell} is not {digit}")?,
                (Some(clue), digit) => write!(f, " {} rules out {digit} in {cell}", clue.phrase())?,
            }
            let Some(StrongLink { to, house, .. }) = self.links.get(place) else { break };
            match (house, words.digit(to.digit)) {
                (None, digit) => write!(f, ", so that cell is {digit}. Then")?,
                (Some(house), digit) => {
                    write!(f, ", so the {digit} of {house} is in {}. Then", to.cell)?
                }
            }
        }
        write!(f, ", which contradicts the start. {}", words.conclusion())
    }
}

// Check

impl Check for RuleChain {
    fn check(&self, technique: Technique, grid: &CheckerGrid) -> Result<Proven, Fault> {
        require_technique(technique, Technique::RuleChain)?;
        let most = grid.digits().len().pow(3);
        require!((1..=most).contains(&self.links.len()), "a chain cannot have so many links");
        require!(self.clues.len() == self.links.len() + 1, "each weak link needs its reason");
        for &StrongLink { from, to, house } in &self.links {
            let are_all = match house {
                None => {
                    let pair = [from.digit, to.digit].into_iter().collect();
                    from.cell == to.cell && grid.candidates(from.cell)? == pair
                }
                Some(house) => {
                    let pair = [from.cell, to.cell].into();
                    from.digit == to.digit && grid.places(house, from.digit)? == pair
                }
            };
            require!(are_all && from != to, "the link from {} is not strong", from.cell);
        }
        for ((a, b), clue) in self.weak_links() {
            let is_weak = match clue {
                None if a.cell == b.cell => a.digit != b.digit,
                None => a.digit == b.digit && grid.sees(a.cell, b.cell),
                Some(clue) => {
                    !Recount::new(slice::from_ref(clue), grid)?.has_filling(|at, digits| {
                        let own = [a, b].into_iter().filter(|one| one.cell == at);
                        own.fold(digits, |digits, one| digits & one.digit.into())
                    })?
                }
            };
            require!(is_weak, "the candidates in {} and {} can both be true", a.cell, b.cell);
        }
        Ok(Proven::removing([self.victim]))
    }
}
