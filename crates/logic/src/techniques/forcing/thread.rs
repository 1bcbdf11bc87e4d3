//! Ariadne's thread, which is what-if as the paper method does it: a trial that supposes again
//! whenever its singles run out, and winds back from each dead end.

use clewdoku_core::{Cell, Digit, GaveUp, Meter};

use super::log::{Entry, Fact, Log, Observer};
use super::trial::{AllowedSingles, Trial};
use super::{Forcing, Variety};
use crate::reasoning::board::{Board, CandidateSet, Cells, Choice};
use crate::techniques::Evidence;

/// How many moves and probes one trial may make. It bounds the memory too.
const MAX_MOVES: u64 = 200_000;
/// How many choices are probed to find the best one to suppose.
const CHOICES_PROBED: usize = 64;

/// Picks what to suppose next on a board that has no singles: nothing if it is full.
pub(crate) type Pick<C> = fn(&Board<C>, &mut Meter) -> Result<Option<(Cell, Digit)>, GaveUp>;

/// Where a supposition leads.
pub(crate) enum End<C: Cells> {
    Refutation(Box<Evidence>),
    Solution(CandidateSet<C>),
}

/// Follows a supposition to its end.
pub(crate) fn follow<'a, C: Cells>(
    board: &'a Board<'a, C>,
    supposition: Fact,
    pick: Pick<C>,
    observer: Observer<'a, C>,
    meter: &mut Meter,
) -> Result<End<C>, GaveUp> {
    let (mut log, spent) = (Log::new(board), meter.spent());
    log.observer = Some(observer);
    let mut trial = Trial::new(supposition, &mut log);
    // Each inner supposition, with its line and the trial as it was before.
    let mut forks = Vec::new();
    'search: loop {
        meter.spend()?;
        let dead_end = trial.follow(&mut AllowedSingles::All, &mut log);
        if log.len() as u64 + meter.spent() - spent > MAX_MOVES {
            return Err(GaveUp::ProofTooLong);
        }
        let Some(dead_end) = dead_end else {
            let Some(next) = pick(&trial.board, meter)?.map(Fact::placed) else {
                return Ok(End::Solution(*trial.board.entries()));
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
        let (variety, moves) = (Variety::Contradiction, log.moves(&[case]));
        return Ok(End::Refutation(Box::new(Forcing { variety, house: None, moves }.into())));
    }
}

/// The choices that have the fewest options, but at least two.
pub(crate) fn tightest_choices<C: Cells>(board: &Board<C>) -> Vec<Choice> {
    let counted = board.choices().map(|choice| (board.options(choice).count(), choice));
    let open: Vec<_> = counted.filter(|&(options, _)| options > 1).collect();
    let fewest = open.iter().map(|&(options, _)| options).min();
    open.into_iter().filter(|&(options, _)| Some(options) == fewest).map(|(_, c)| c).collect()
}

/// The options of some choices. The best come first: those of the choice whose options all
/// clear many candidates, which keeps the tree of trials small.
pub(crate) fn probe<C: Cells>(
    board: &Board<C>,
    choices: Vec<Choice>,
    meter: &mut Meter,
) -> Result<Vec<(Cell, Digit)>, GaveUp> {
    let count =
        |board: &Board<C>| board.digits().map(|d| board.places(d).len() as u64).sum::<u64>();
    let (before, mut ranked) = (count(board), Vec::new());
    for choice in choices.into_iter().take(CHOICES_PROBED) {
        meter.spend()?;
        let clears = |(cell, digit)| {
            let mut after = board.clone();
            after.place(cell, digit);
            after.fill_singles().map_or(before + 1, |()| before - count(&after))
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
