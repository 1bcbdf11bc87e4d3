//! What-ifs with patterns: one supposition, and lemmas that each add a second to it.

use clewdoku_core::{Cell, Digit, GaveUp, Meter};

use super::PatternNet;
use super::find::{moves, refutation};
use super::trial::{Line, Reason, Start, Trial};
use crate::reasoning::board::{Bitboard, Board, CandidateSet, Cells};
use crate::techniques::forcing::thread::tightest_choices;

/// The most lemmas that are tried under one supposition.
const MAX_LEMMAS: usize = 8;
/// How many suppositions are compared, and how many second ones for each lemma.
const SUPPOSITIONS_COMPARED: usize = 40;
const SECONDS_COMPARED: usize = 80;

type Supposition = (Cell, Digit);

struct Proof {
    /// A line that cites one has its place here. Those that the case can do without are empty.
    lemmas: Vec<Vec<Line>>,
    case: Vec<Line>,
}

/// The candidate with the shortest refutation that it finds, if that has fewer than `most` moves. It
/// tries those whose fall leaves a single, or comes nearest to that.
pub(crate) fn shortest(
    board: &Board,
    mut most: usize,
    meter: &mut Meter,
) -> Result<Option<(Supposition, PatternNet)>, GaveUp> {
    let start = Start::new(board);
    let options = tightest_choices(board).into_iter().flat_map(|choice| board.options(choice));
    let mut options = Vec::from_iter(options);
    options.sort_unstable();
    options.dedup();
    let mut trials =
        Vec::from_iter(options.into_iter().map(|it| (it, Trial::of(&start, it.0, it.1))));
    trials.sort_by_cached_key(|(_, trial)| trial.left_count());
    let mut best = None;
    for (supposition, trial) in trials.into_iter().take(SUPPOSITIONS_COMPARED) {
        if let Some(proof) = refute(trial, supposition, most, meter)? {
            most = proof.length();
            best = Some((supposition, proof));
        }
    }
    Ok(best.map(|(supposition, proof)| (supposition, proof.evidence(&start))))
}

/// Adds lemmas to a trial until it comes to a dead end in fewer than `most` moves. Each time it takes
/// the lemma that ends the proof soonest, or else the one that rules out most for its length.
fn refute(
    mut trial: Trial,
    first: Supposition,
    most: usize,
    meter: &mut Meter,
) -> Result<Option<Proof>, GaveUp> {
    let mut lemmas = Vec::new();
    let mut best = Proof::of(&trial, &lemmas);
    while best.is_none() && lemmas.len() < MAX_LEMMAS {
        let (mut furthest, before) = (None, trial.left_count());
        for second in trial.dilemmas().into_iter().take(SECONDS_COMPARED) {
            meter.spend()?;
            let Some(lemma) = refutation(&trial.supposing(second)) else { continue };
            let (after, length) = (trial.citing(lemmas.len(), first, second), lemma.len());
            lemmas.push(lemma);
            let whole = Proof::of(&after, &lemmas);
            best = best.into_iter().chain(whole).min_by_key(Proof::length);
            let merit = 1000 * (before - after.left_count()) / length;
            let lemma = lemmas.pop();
            if furthest.as_ref().is_none_or(|&(other, _, _)| merit > other) {
                furthest = Some((merit, after, lemma));
            }
        }
        let Some((_, after, lemma)) = furthest else { break };
        trial = after;
        lemmas.extend(lemma);
        if lemmas.iter().map(Vec::len).sum::<usize>() >= most {
            break;
        }
    }
    Ok(best.filter(|proof| proof.length() < most))
}

impl Proof {
    /// The proof that a trial makes, if it has come to a dead end.
    fn of(trial: &Trial, lemmas: &[Vec<Line>]) -> Option<Proof> {
        let case = refutation(trial)?;
        let mut kept = vec![Vec::new(); lemmas.len()];
        for index in (0..lemmas.len()).rev() {
            let cites =
                |line: &Line| matches!(line.reason, Reason::Lemma(cited, ..) if cited == index);
            if case.iter().chain(kept.iter().flatten()).any(cites) {
                kept[index].clone_from(&lemmas[index]);
            }
        }
        Some(Proof { lemmas: kept, case })
    }

    fn length(&self) -> usize {
        self.case.len() + self.lemmas.iter().map(Vec::len).sum::<usize>()
    }

    fn evidence(&self, start: &Start) -> PatternNet {
        let renumbered = |line: &Line| match line.reason {
            Reason::Lemma(index, cell, digit) => {
                let index = self.lemmas[..index].iter().filter(|it| !it.is_empty()).count();
                Line { reason: Reason::Lemma(index, cell, digit), ..*line }
            }
            _ => *line,
        };
        let mut facts = Vec::new();
        let mut write = |lines: &Vec<Line>| {
            moves(start, &Vec::from_iter(lines.iter().map(renumbered)), &mut facts)
        };
        let lemmas = self.lemmas.iter().filter(|it| !it.is_empty()).map(&mut write).collect();
        let cases = vec![write(&self.case)];
        PatternNet { facts, lemmas, house: None, cases }
    }
}

impl Trial<'_> {
    fn left_count(&self) -> usize {
        self.left.by_digit().map(|(_, cells)| cells.len()).sum()
    }

    /// The candidates that are one of two options, and then those that are one of three.
    fn dilemmas(&self) -> Vec<Supposition> {
        let board = self.start.board;
        let (mut all, mut seen) = (Vec::new(), CandidateSet::<Bitboard>::EMPTY);
        for count in [2, 3] {
            for choice in board.choices() {
                let options = || {
                    board.options(choice).filter(|&(cell, digit)| self.left[digit].contains(cell))
                };
                for (cell, digit) in options().filter(|_| options().count() == count) {
                    all.extend((!seen[digit].contains(cell)).then_some((cell, digit)));
                    seen[digit] |= Bitboard::of(cell);
                }
            }
        }
        all
    }
}
