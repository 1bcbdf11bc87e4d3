//! The record of what trials did, from which a proof takes only the lines that it needs.

use std::collections::BTreeSet;
use std::ops::Range;

use clewdoku_core::{Cell, Digit};

use super::{Claim, Move};
use crate::reasoning::board::{Board, CandidateSet, Cells, Choice};

/// A candidate, taken as true or as false.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Fact {
    pub(crate) cell: Cell,
    pub(crate) digit: Digit,
    pub(crate) holds: bool,
}

impl Fact {
    pub(crate) fn placed((cell, digit): (Cell, Digit)) -> Fact {
        Fact { cell, digit, holds: true }
    }

    pub(crate) fn opposite(self) -> Fact {
        Fact { holds: !self.holds, ..self }
    }

    /// Returns the cells that lose candidates.
    pub(super) fn apply<C: Cells>(self, board: &mut Board<C>) -> C {
        let before = board.places(self.digit);
        match self.holds {
            true => board.place(self.cell, self.digit),
            false => board.remove(C::of(self.cell), self.digit),
        }
        C::of(self.cell) | (before - board.places(self.digit))
    }

    pub(super) fn excludes<C: Cells>(self, board: &Board<C>, (cell, digit): (Cell, Digit)) -> bool {
        match (self.holds, cell == self.cell, digit == self.digit) {
            (true, false, true) => board.peers(self.cell).contains(cell),
            (true, true, false) | (false, true, true) => true,
            _ => false,
        }
    }

    /// All the candidates of `board` that it excludes.
    pub(super) fn excluded<C: Cells>(self, board: &Board<C>) -> CandidateSet<C> {
        let mut after = board.clone();
        self.apply(&mut after);
        let own = if self.holds { C::of(self.cell) } else { C::EMPTY };
        *board.all_candidates() - *after.all_candidates() - CandidateSet::of(own, self.digit)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Entry {
    Supposed(Fact),
    Forced(Choice, Fact),
    DeadEnd(Choice),
    RuledOut(Fact),
}

impl Entry {
    pub(super) fn fact(self) -> Option<Fact> {
        match self {
            Entry::Supposed(fact) | Entry::Forced(_, fact) | Entry::RuledOut(fact) => Some(fact),
            Entry::DeadEnd(_) => None,
        }
    }
}

/// A line's place in its log. A line rests only on lines with lower numbers.
pub(super) type LineNumber = usize;

struct Line {
    entry: Entry,
    /// The line before it in the same trial. These links pass every line that is in force.
    previous: Option<LineNumber>,
    /// Its part of the log's premises. Most lines lead nowhere, so it is worked out on demand.
    premises: Option<Range<usize>>,
}

/// Sees each fact that a trial enters, with the board as it is just before.
pub(crate) type Observer<'a, C> = &'a mut dyn FnMut(&Board<C>, Fact);

/// The lines of any number of trials that start from one board.
pub(super) struct Log<'a, C: Cells> {
    pub(super) start: &'a Board<'a, C>,
    /// Where that board may have singles or dead ends of its own.
    pub(super) unsettled: C,
    pub(super) observer: Option<Observer<'a, C>>,
    lines: Vec<Line>,
    premises: Vec<LineNumber>,
}

impl<'a, C: Cells> Log<'a, C> {
    pub(super) fn new(start: &'a Board<'a, C>) -> Log<'a, C> {
        let mut unsettled = C::EMPTY;
        start.each_narrow_choice(start.open(), |_, _| unsettled = start.open());
        Log { start, unsettled, observer: None, lines: Vec::new(), premises: Vec::new() }
    }

    pub(super) fn len(&self) -> usize {
        self.lines.len()
    }

    pub(super) fn write(&mut self, entry: Entry, previous: Option<LineNumber>) -> LineNumber {
        self.lines.push(Line { entry, previous, premises: None });
        self.lines.len() - 1
    }

    /// Gives a line its premises, when they are known from the start.
    pub(super) fn rest_on(&mut self, line: LineNumber, premises: &[LineNumber]) {
        let start = self.premises.len();
        self.premises.extend(premises);
        self.lines[line].premises = Some(start..self.premises.len());
    }

    fn premises(&self, line: &Line) -> &[LineNumber] {
        &self.premises[line.premises.clone().unwrap_or_default()]
    }

    /// What is in force at `line`, from there back to the first supposition.
    pub(super) fn facts(&self, line: LineNumber) -> impl Iterator<Item = (LineNumber, Fact)> {
        let numbers = std::iter::successors(Some(line), |&number| self.lines[number].previous);
        numbers.filter_map(|number| Some((number, self.lines[number].entry.fact()?)))
    }

    /// `goal` and the lines that it rests on, in order, as far back as `floor`.
    pub(super) fn needed(&mut self, goal: LineNumber, floor: LineNumber) -> Vec<LineNumber> {
        let (mut waiting, mut needed) = (BTreeSet::from([goal]), Vec::new());
        while let Some(number) = waiting.pop_last().filter(|&number| number >= floor) {
            if self.lines[number].premises.is_none() {
                self.rest_on(number, &self.find_premises(number, &waiting));
            }
            waiting.extend(self.premises(&self.lines[number]));
            needed.push(number);
        }
        needed.reverse();
        needed
    }

    /// Lines that exclude the other options of a line's choice. Those that the proof has anyway
    /// cost nothing, and early ones rest on little.
    fn find_premises(&self, number: LineNumber, free: &BTreeSet<LineNumber>) -> Vec<LineNumber> {
        let Line { entry, previous, .. } = self.lines[number];
        let (Entry::Forced(choice, _) | Entry::DeadEnd(choice), Some(previous)) = (entry, previous)
        else {
            return Vec::new();
        };
        let options = self.start.options(choice);
        let rivals: Vec<_> = options.filter(|&o| Some(Fact::placed(o)) != entry.fact()).collect();
        let excluded_by = |fact: Fact| {
            let hits = rivals.iter().map(|&rival| u32::from(fact.excludes(self.start, rival)));
            hits.fold(0, |bits, hit| bits << 1 | hit)
        };
        let all = self.facts(previous).map(|(number, fact)| (number, excluded_by(fact)));
        let mut useful: Vec<_> = all.filter(|&(_, rivals)| rivals != 0).collect();
        useful.sort_by_key(|(number, _)| (!free.contains(number), *number));
        // Drop each that the rest can do without, the costliest first.
        for index in (0..useful.len()).rev() {
            let rivals = std::mem::take(&mut useful[index].1);
            if rivals & !useful.iter().fold(0, |all, (_, others)| all | others) != 0 {
                useful[index].1 = rivals;
            }
        }
        useful.retain(|&(_, rivals)| rivals != 0);
        useful.sort_unstable();
        useful.into_iter().map(|(number, _)| number).collect()
    }

    /// The lines of one case: its supposition, and those that `goal` needs. On a board with no
    /// solution, the supposition need not be among those.
    pub(super) fn case(&mut self, supposition: LineNumber, goal: LineNumber) -> Vec<LineNumber> {
        let mut lines = self.needed(goal, supposition);
        if lines.first() != Some(&supposition) {
            lines.insert(0, supposition);
        }
        lines
    }

    /// Cases as evidence.
    pub(super) fn moves(&self, cases: &[Vec<LineNumber>]) -> Vec<Move> {
        let mut moves = Vec::new();
        for case in cases {
            let (offset, mut depth) = (moves.len(), 0);
            let renumber = |number| offset + case.partition_point(|other| other < number);
            for line in case.iter().map(|&number| &self.lines[number]) {
                match line.entry {
                    Entry::Supposed(_) => depth += 1,
                    Entry::RuledOut(_) => depth -= 1,
                    Entry::Forced(..) | Entry::DeadEnd(_) => {}
                }
                let from = self.premises(line).iter().map(renumber).collect();
                moves.push(Move { depth, claim: self.claim(line.entry), from });
            }
        }
        moves
    }

    fn claim(&self, entry: Entry) -> Claim {
        let board = self.start;
        let named = |fact: Fact| board.candidate(fact.cell, fact.digit);
        let house = |index: u16| &board.houses()[usize::from(index)];
        match entry {
            Entry::Supposed(fact) if fact.holds => Claim::Suppose(named(fact)),
            Entry::Supposed(fact) => Claim::SupposeNot(named(fact)),
            Entry::RuledOut(fact) => Claim::RuleOut(named(fact)),
            Entry::Forced(Choice::Cell(_), fact) => Claim::OnlyDigit(named(fact)),
            Entry::Forced(Choice::Place(index, digit), Fact { cell, .. }) => Claim::OnlyPlace {
                house: house(index).name,
                cell: board.name(cell),
                digit,
                rivals: board.names((board.places(digit) & house(index).cells) - C::of(cell)),
            },
            Entry::DeadEnd(Choice::Cell(cell)) => Claim::NoDigit { cell: board.name(cell) },
            Entry::DeadEnd(Choice::Place(index, digit)) => {
                Claim::NoPlace { house: house(index).name, digit }
            }
        }
    }
}
