//! Finds nets with patterns, and cuts each down to a short proof.

use std::collections::BTreeMap;

use clewdoku_core::{Cell, Digit};

use super::trial::{Line, Reason, Start, Trial, chosen};
use super::{Claim, Move, PatternNet, StandingFact, pairs};
use crate::find::{Flow, Shortlist, Sink};
use crate::reasoning::board::{Bitboard, Board, CandidateSet, Cells, Choice, Effect};
use crate::techniques::exocet::find::BoardExocet;
use crate::techniques::tridagon::BoardTridagon;

/// A tridagon with more guardians than this, or more filled cells, is not cited.
const MAX_GUARDIANS: usize = 10;
const MAX_FILLED: usize = 2;

struct Proof {
    /// The house whose places are the cases.
    house: Option<usize>,
    cases: Vec<Vec<Line>>,
}

impl<'a> Start<'a> {
    pub(super) fn new(board: &'a Board<'a>) -> Start<'a> {
        let possible = *board.all_candidates() | *board.entries();
        Start { board, possible, tridagons: tridagons(board), exocets: BoardExocet::all(board) }
    }
}

pub(crate) fn pattern_net(board: &Board, sink: &mut Sink) -> Flow {
    let start = Start::new(board);
    let (mut shortlist, mut outcomes) = (Shortlist::new(sink.wanted), BTreeMap::new());
    for (cell, digit) in board.all_candidates().iter() {
        sink.meter.spend()?;
        let trial = Trial::of(&start, cell, digit);
        if trial.is_refuted {
            let proof = Proof { house: None, cases: Vec::from_iter(refutation(&trial)) };
            proof.offer(CandidateSet::of(Bitboard::of(cell), digit), &mut shortlist);
        } else {
            outcomes.insert((cell, digit), trial);
        }
    }
    for choice in board.choices() {
        sink.meter.spend()?;
        // An option with a dead end has made a shorter step of its own.
        let trials = board.options(choice).map(|option| outcomes.get(&option));
        if let Some(trials) = trials.collect::<Option<Vec<_>>>() {
            let house =
                if let Choice::Place(house, _) = choice { Some(house.into()) } else { None };
            compare(board, &trials, house, &mut shortlist);
        }
    }
    for (fact, exocet) in start.exocets.iter().enumerate() {
        sink.meter.spend()?;
        let trials =
            Vec::from_iter(pairs(exocet.digits).map(|pair| Trial::of_pair(&start, fact, pair)));
        compare(board, &Vec::from_iter(&trials), None, &mut shortlist);
    }
    shortlist.report(sink, |proof| evidence(&start, proof))
}

impl Proof {
    fn offer(self, removed: CandidateSet, shortlist: &mut Shortlist<Proof>) {
        shortlist.offer(Effect::removing(removed), self.cases.iter().map(Vec::len).sum(), self);
    }
}

/// Proves each elimination on which the cases with no dead end agree.
fn compare(
    board: &Board,
    trials: &[&Trial],
    house: Option<usize>,
    shortlist: &mut Shortlist<Proof>,
) {
    if trials.len() < 2 || trials.iter().all(|trial| trial.is_refuted) {
        return;
    }
    let possible = trials.iter().filter(|trial| !trial.is_refuted);
    for (cell, digit) in
        possible.fold(*board.all_candidates(), |all, trial| all - trial.left).iter()
    {
        let goal = CandidateSet::of(Bitboard::of(cell), digit);
        let cases = Vec::from_iter(trials.iter().map(|trial| case(trial, goal)));
        let open = cases.iter().filter(|case| !case.last().is_some_and(Line::is_dead_end));
        let excluded = open.map(|case| case.iter().fold(goal, |all, line| all | line.excludes));
        let removed = excluded.fold(*board.all_candidates(), |all, one| all & one);
        Proof { house, cases }.offer(removed, shortlist);
    }
}

/// The lines that take a trial to its dead end, or that rule out `goal` if those are fewer.
fn case(trial: &Trial, goal: CandidateSet) -> Vec<Line> {
    let direct = (goal & trial.left).is_empty().then(|| needed(&trial.lines, goal));
    refutation(trial).into_iter().chain(direct).min_by_key(Vec::len).unwrap_or_default()
}

pub(super) fn refutation(trial: &Trial) -> Option<Vec<Line>> {
    let (dead_end, earlier) = trial.lines.split_last().filter(|_| trial.is_refuted)?;
    Some([needed(earlier, dead_end.needs), vec![*dead_end]].concat())
}

/// Leaves out each one whose guardians include all those of another.
fn tridagons(board: &Board) -> Vec<BoardTridagon> {
    let mut all = BoardTridagon::all(board, MAX_GUARDIANS, MAX_FILLED);
    all.sort_by_cached_key(|pattern| pattern.guardians.iter().count());
    let mut kept = Vec::<BoardTridagon>::new();
    for pattern in all {
        if !kept.iter().any(|other| (other.guardians - pattern.guardians).is_empty()) {
            kept.push(pattern);
        }
    }
    kept
}

/// The suppositions, and a set of lines that rules out `goal` and has none to spare.
fn needed(lines: &[Line], goal: CandidateSet) -> Vec<Line> {
    let supposed = lines.iter().take_while(|line| line.is_supposition()).count();
    // First, each candidate's earliest cause, since that rests on little.
    let mut gone = CandidateSet::EMPTY;
    let firsts = lines.iter().map(|line| {
        let first = line.excludes - gone;
        gone = gone | first;
        first
    });
    let (mut wanted, mut kept) = (goal, Vec::new());
    for (index, first) in Vec::from_iter(firsts).into_iter().enumerate().rev() {
        if index < supposed || !(first & wanted).is_empty() {
            wanted = wanted | lines[index].needs;
            kept.push(&lines[index]);
        }
    }
    kept.reverse();
    // A line that the proof has anyway may do another's work too.
    for spare in (supposed..kept.len()).rev() {
        let mut rest = kept[..spare].iter().chain(&kept[spare + 1..]);
        let gone = rest.try_fold(CandidateSet::EMPTY, |gone, line| {
            (line.needs - gone).is_empty().then(|| gone | line.excludes)
        });
        if gone.is_some_and(|gone| (goal - gone).is_empty()) {
            kept.remove(spare);
        }
    }
    kept.into_iter().copied().collect()
}

/// Some of `earlier` that rule out `needs`, with none to spare.
fn premises(earlier: &[Line], needs: CandidateSet) -> Vec<usize> {
    let mut from = Vec::from_iter(0..earlier.len());
    for spare in (0..earlier.len()).rev() {
        let rest = from.iter().filter(|&&index| index != spare);
        if rest.fold(needs, |needs, &index| needs - earlier[index].excludes).is_empty() {
            from.remove(spare);
        }
    }
    from
}

fn evidence(start: &Start, proof: &Proof) -> PatternNet {
    let mut facts = Vec::new();
    let cases = proof.cases.iter().map(|case| moves(start, case, &mut facts)).collect();
    let house = proof.house.map(|house| start.board.houses()[house].name);
    PatternNet { facts, lemmas: Vec::new(), house, cases }
}

pub(super) fn moves(start: &Start, lines: &[Line], facts: &mut Vec<StandingFact>) -> Vec<Move> {
    let each = lines.iter().enumerate().map(|(index, line)| Move {
        claim: claim(start, line, facts),
        from: premises(&lines[..index], line.needs),
    });
    each.collect()
}

/// Names a line's reason, and adds any fact that it cites to `facts`.
fn claim(start: &Start, line: &Line, facts: &mut Vec<StandingFact>) -> Claim {
    let board = start.board;
    let name = |house: usize| board.houses()[house].name;
    let names = |lines| chosen(board, lines).map(|line| line.name).collect();
    let named = |cell: Cell, digit: Digit| board.candidate(cell, digit);
    let exocet = |index: usize| StandingFact::Exocet(start.exocets[index].evidence(board));
    let mut cite = |fact: StandingFact| {
        facts.iter().position(|other| *other == fact).unwrap_or_else(|| {
            facts.push(fact);
            facts.len() - 1
        })
    };
    match line.reason {
        Reason::Suppose(cell, digit) => Claim::Suppose(named(cell, digit)),
        Reason::SupposePair(index, digits) => {
            Claim::SupposePair { fact: cite(exocet(index)), digits }
        }
        Reason::Turbot { digit, houses, ends } => {
            Claim::Turbot { digit, houses: houses.map(name), ends: ends.map(|end| board.name(end)) }
        }
        Reason::Wing { digit, pivot, ends } => {
            Claim::Wing { digit, pivot: board.name(pivot), ends: ends.map(|end| board.name(end)) }
        }
        Reason::Single(Choice::Cell(_), cell, digit) => Claim::OnlyDigit(named(cell, digit)),
        Reason::Single(Choice::Place(house, _), cell, digit) => {
            Claim::OnlyPlace { house: name(house.into()), cell: board.name(cell), digit }
        }
        Reason::Contingency { house, digit, crossing } => {
            Claim::Contingency { house: name(house), digit, crossing: name(crossing) }
        }
        Reason::NakedSet(house, cells, digits) => {
            Claim::NakedSet { house: name(house), cells: board.names(cells), digits }
        }
        Reason::HiddenSet(house, cells, digits) => {
            Claim::HiddenSet { house: name(house), cells: board.names(cells), digits }
        }
        Reason::Fish { digit, base, cover } => {
            Claim::Fish { digit, base: names(base), cover: names(cover) }
        }
        Reason::Guardians(index) | Reason::NoGuardian(index) => {
            let tridagon = &start.tridagons[index];
            let fact = cite(StandingFact::Tridagon(tridagon.evidence(board)));
            Claim::Guardians { fact, left: (tridagon.guardians - line.needs).names(board) }
        }
        Reason::ExocetLacks(index, digit) => {
            Claim::ExocetLacks { fact: cite(exocet(index)), digit }
        }
        Reason::ExocetHas(index, digit) => Claim::ExocetHas { fact: cite(exocet(index)), digit },
        Reason::ExocetPlaces(index, cell, digit) => {
            Claim::ExocetPlaces { fact: cite(exocet(index)), cell: board.name(cell), digit }
        }
        Reason::TargetsDiffer(index, cell, digit) => {
            Claim::TargetsDiffer { fact: cite(exocet(index)), cell: board.name(cell), digit }
        }
        Reason::Lemma(lemma, cell, digit) => Claim::Lemma { lemma, cell: board.name(cell), digit },
        Reason::DeadEnd(Choice::Cell(cell)) => Claim::NoDigit { cell: board.name(cell) },
        Reason::DeadEnd(Choice::Place(house, digit)) => {
            Claim::NoPlace { house: name(house.into()), digit }
        }
    }
}
