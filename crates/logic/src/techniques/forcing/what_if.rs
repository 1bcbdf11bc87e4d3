//! What-if, or Ariadne's thread: a trial that supposes again whenever its singles run out, and
//! winds back from each dead end.
//!
//! A trial that fills the grid proves nothing, since there may be other solutions. Only a
//! refutation makes a step. Every false candidate has one, and to list them would be to print the
//! solution, so this finder reports a single step.

use clewdoku_core::{Cell, Digit, GaveUp, Meter};

use super::log::{Entry, Fact, Log, Observer};
use super::trial::{AllowedSingles, Trial};
use super::{Forcing, Variety, establishing};
use crate::find::{Flow, Sink, Stop};
use crate::reasoning::board::{Board, CandidateSet, Cells, Choice};
use crate::techniques::rules::narrower::Narrower;

/// How many moves and probes the search for one step may try. It bounds the memory too.
const MAX_MOVES: u64 = 200_000;
/// The same where rules narrow cells, each of which is a move.
const MAX_MOVES_UNDER_RULES: u64 = 1_000_000;
/// How many choices are probed to find the best one to suppose.
const CHOICES_PROBED: usize = 64;
/// How many suppositions are compared for the shortest refutation.
const SUPPOSITIONS_COMPARED: usize = 4;

pub(crate) fn find<C: Cells>(board: &Board<C>, sink: &mut Sink<C>) -> Flow {
    if refute_under_rules(board, sink)? {
        return Ok(());
    }
    let mut search = WhatIfSearch::new(board, best_probe);
    let promising = probe(board, tightest_choices(board), &mut Narrower::new(board), sink.meter)?;
    let false_ones = promising.into_iter().chain(board.all_candidates().iter()).map(Fact::placed);
    // When no candidate is false, one that is alone in its cell must be true.
    let alone = board.cells_with::<1>().iter().flat_map(|cell| board.options(Choice::Cell(cell)));
    let suppositions = false_ones.chain(alone.map(|only| Fact::placed(only).opposite()));

    let mut possible = CandidateSet::<C>::EMPTY;
    let (mut shortest, mut compared) = (None::<(Fact, Forcing)>, 0);
    for supposition in suppositions {
        if supposition.holds && possible[supposition.digit].contains(supposition.cell) {
            continue;
        }
        let moves_left = search.moves_left;
        match search.follow(board, supposition, None, sink.meter) {
            Ok(End::Solution(solution)) => possible = possible | solution,
            Ok(End::Refutation(proof)) => {
                // A rival that takes much longer to find is seldom shorter.
                search.moves_left = search.moves_left.min(2 * (moves_left - search.moves_left));
                if shortest.as_ref().is_none_or(|(_, best)| proof.moves.len() < best.moves.len()) {
                    shortest = Some((supposition, proof));
                }
            }
            Err(GaveUp::ProofTooLong) if shortest.is_some() => break,
            Err(why) => return Err(why.into()),
        }
        compared += usize::from(shortest.is_some());
        if compared == SUPPOSITIONS_COMPARED {
            break;
        }
    }
    shortest.map_or(Ok(()), |(supposition, proof)| {
        sink.report(establishing(supposition.opposite()), || proof.clone())
    })
}

/// Under rules, to refute one side of a choice can take as long as the whole puzzle. So the
/// candidates that force the most are tried first, each for a short while. Says whether one fell.
fn refute_under_rules<C: Cells>(board: &Board<C>, sink: &mut Sink<C>) -> Result<bool, Stop> {
    const TRIED: usize = 8;
    if board.clues().is_empty() {
        return Ok(false);
    }
    let (mut narrower, mut ranked) = (Narrower::new(board), Vec::new());
    for (cell, digit) in board.all_candidates().iter() {
        sink.meter.spend()?;
        let mut after = board.clone();
        after.place(cell, digit);
        let left = narrower
            .settle(&mut after, Some(board))
            .map(|()| after.all_candidates().iter().count());
        ranked.push((left.ok(), Fact::placed((cell, digit))));
    }
    ranked.sort_unstable();
    let mut possible = CandidateSet::<C>::EMPTY;
    for moves_left in [MAX_MOVES_UNDER_RULES / 30, MAX_MOVES_UNDER_RULES / 3] {
        let mut tried = 0;
        for &(_, supposition) in &ranked {
            if tried == TRIED || possible[supposition.digit].contains(supposition.cell) {
                continue;
            }
            tried += 1;
            let mut search = WhatIfSearch { pick: best_probe, moves_left };
            match search.follow(board, supposition, None, sink.meter) {
                Ok(End::Refutation(proof)) => {
                    sink.report(establishing(supposition.opposite()), || proof.clone())?;
                    return Ok(true);
                }
                Ok(End::Solution(solution)) => possible = possible | solution,
                Err(GaveUp::ProofTooLong) => {}
                Err(why) => return Err(why.into()),
            }
        }
    }
    Ok(false)
}

/// Picks what to suppose next on a board that has no singles: nothing if it is full.
pub(crate) type Pick<C> =
    fn(&Board<C>, &mut Narrower<C>, &mut Meter) -> Result<Option<(Cell, Digit)>, GaveUp>;

/// Where a supposition leads.
pub(crate) enum End<C: Cells> {
    Refutation(Forcing),
    Solution(CandidateSet<C>),
}

/// Follows suppositions to their ends.
pub(crate) struct WhatIfSearch<C: Cells> {
    pick: Pick<C>,
    moves_left: u64,
}

impl<C: Cells> WhatIfSearch<C> {
    pub(crate) fn new(board: &Board<C>, pick: Pick<C>) -> WhatIfSearch<C> {
        let moves_left = if board.clues().is_empty() { MAX_MOVES } else { MAX_MOVES_UNDER_RULES };
        WhatIfSearch { pick, moves_left }
    }

    pub(crate) fn follow<'a>(
        &mut self,
        board: &'a Board<'a, C>,
        supposition: Fact,
        observer: Option<Observer<'a, C>>,
        meter: &mut Meter,
    ) -> Result<End<C>, GaveUp> {
        let (mut log, spent) = (Log::new(board), meter.spent());
        log.observer = observer;
        let tried = |log: &Log<C>, meter: &Meter| log.len() as u64 + meter.spent() - spent;
        let mut trial = Trial::new(supposition, &mut log);
        // Each inner supposition, with its line and the trial as it was before.
        let mut forks = Vec::new();
        let end = 'search: loop {
            meter.spend()?;
            let dead_end = trial.follow(&mut AllowedSingles::All, &mut log);
            if tried(&log, meter) > self.moves_left {
                return Err(GaveUp::ProofTooLong);
            }
            let Some(dead_end) = dead_end else {
                let Some(next) =
                    (self.pick)(&trial.board, &mut log.narrower, meter)?.map(Fact::placed)
                else {
                    break End::Solution(*trial.board.entries());
                };
                forks.push((next, log.len(), trial.clone()));
                trial.enter(Entry::Supposed(next), &mut log);
                continue;
            };
            // A supposition that the dead end does not rest on drops out of the proof.
            while let Some((wrong, line, before)) = forks.pop() {
                if log.needed(dead_end, line).first() == Some(&line) {
                    trial = before;
                    trial.enter(Entry::RuledOut(wrong.opposite()), &mut log);
                    log.rest_on(trial.last, &[line, dead_end]);
                    continue 'search;
                }
            }
            let case = log.case(0, dead_end);
            break End::Refutation(log.evidence(Variety::Contradiction, &[case]));
        };
        self.moves_left = self.moves_left.saturating_sub(tried(&log, meter));
        Ok(end)
    }
}

/// The choices that have the fewest options, but at least two.
pub(crate) fn tightest_choices<C: Cells>(board: &Board<C>) -> Vec<Choice> {
    let counted = board.choices().map(|choice| (board.options(choice).count(), choice));
    let open: Vec<_> = counted.filter(|&(options, _)| options > 1).collect();
    let fewest = open.iter().map(|&(options, _)| options).min();
    open.into_iter().filter(|&(options, _)| Some(options) == fewest).map(|(_, c)| c).collect()
}

fn best_probe<C: Cells>(
    board: &Board<C>,
    narrower: &mut Narrower<C>,
    meter: &mut Meter,
) -> Result<Option<(Cell, Digit)>, GaveUp> {
    let choices = match narrower.fillers.is_empty() {
        true => tightest_choices(board),
        false => narrower.weakest_choices(board),
    };
    Ok(probe(board, choices, narrower, meter)?.first().copied())
}

/// The options of some choices. The best come first: those of the choice whose options all
/// clear many candidates, which keeps the tree of trials small.
pub(crate) fn probe<C: Cells>(
    board: &Board<C>,
    choices: Vec<Choice>,
    narrower: &mut Narrower<C>,
    meter: &mut Meter,
) -> Result<Vec<(Cell, Digit)>, GaveUp> {
    let count =
        |board: &Board<C>| board.digits().map(|d| board.places(d).len() as u64).sum::<u64>();
    let (before, mut ranked) = (count(board), Vec::new());
    for choice in choices.into_iter().take(CHOICES_PROBED) {
        meter.spend()?;
        let mut clears = |(cell, digit)| {
            let mut after = board.clone();
            after.place(cell, digit);
            narrower.settle(&mut after, Some(board)).map_or(before + 1, |()| before - count(&after))
        };
        let options: Vec<_> =
            board.options(choice).map(|option| (clears(option), option)).collect();
        let merit = options.iter().fold(1u64, |merit, &(clears, _)| merit.saturating_mul(clears));
        ranked.extend(options.iter().map(|&(clears, option)| ((merit, clears), option)));
        if options.iter().all(|&(clears, _)| clears > before) {
            break;
        }
    }
    ranked.sort_by_key(|&(merit, _)| std::cmp::Reverse(merit));
    let mut seen = CandidateSet::<C>::EMPTY;
    ranked.retain(|&(_, (cell, digit))| {
        let was = seen[digit];
        seen[digit] = was | C::of(cell);
        seen[digit] != was
    });
    Ok(ranked.into_iter().map(|(_, option)| option).collect())
}
