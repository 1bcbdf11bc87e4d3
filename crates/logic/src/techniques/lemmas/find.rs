//! Finds forcing nets under rules, and what-ifs both short and long.

use clewdoku_core::{Cell, Digit, DigitSet, GaveUp, Meter};

use super::Lemmas;
use super::learn::{Cut, Prover};
use super::long::LongSearch;
use super::network::{Case, Network, Unknown, Values, each};
use super::short::Attempt;
use super::trail::Trail;
use super::write_up::write_up;
use crate::find::{Flow, Sink, Wanted};
use crate::reasoning::board::{Board, CandidateSet, Cells, Effect};
use crate::techniques::forcing::thread::End;

/// How many refutations are compared, if only the shortest net is wanted.
const NETS_COMPARED: usize = 8;
/// The most lemmas of a short what-if, in each round of the search for one.
const SHORT_PROOFS: [usize; 2] = [3, 12];
/// How many suppositions are compared for the shortest what-if.
const SUPPOSITIONS_COMPARED: usize = 24;

/// The lemmas and facts that narrow a cell.
struct Goal {
    cell: Unknown,
    lemmas: Vec<u32>,
}

impl<C: Cells> Prover<'_, C> {
    /// The proof that some values are gone from a cell, as they must be with nothing supposed.
    fn goal(&self, (cell, values): Case) -> Goal {
        Goal { cell, lemmas: each(values).map(|value| self.fact_against(cell, value)).collect() }
    }

    /// What the facts remove from each blank, if anything.
    fn narrowed(&self) -> impl Iterator<Item = Case> {
        let Trail { network, left, .. } = &self.trail;
        let blanks = network.board.open().iter().map(Cell::index);
        blanks.map(|it| (it, network.start[it] & !left[it])).filter(|&(_, gone)| gone != 0)
    }

    /// The shortest proof that a blank has just one digit.
    fn placement(&self) -> Option<Goal> {
        let Trail { network, left, .. } = &self.trail;
        let blanks = network.board.open().iter().map(Cell::index);
        let placed = blanks.filter(|&it| left[it].is_power_of_two());
        let goals = placed.map(|it| self.goal((it, network.start[it] & !left[it])));
        goals.min_by_key(|goal| self.length(&goal.lemmas))
    }

    fn report(&self, goal: &Goal, sink: &mut Sink<C>) -> Flow {
        let (effect, evidence) = write_up(self, &goal.lemmas, goal.cell);
        let evidence = std::cell::Cell::new(Some(evidence));
        // A long proof is too large to copy.
        sink.report(effect, || {
            evidence.take().unwrap_or_else(|| write_up(self, &goal.lemmas, goal.cell).1)
        })
    }
}

/// Supposes each candidate. If that shows nothing, it rules out what sets of digits it can, and
/// tries again.
pub(crate) fn net(board: &Board, sink: &mut Sink) -> Flow {
    let network = Network::new(board);
    let mut prover = Prover::new(Trail::new(&network));
    let mut unknowns = Vec::from_iter(0..network.start.len());
    unknowns.sort_by_key(|&it| network.start[it].count_ones());
    let (cells, sets): (Vec<_>, Vec<_>) =
        unknowns.iter().partition(|&&it| it < network.cell_count());
    let cases = |unknowns: &[Unknown], left: &[Values]| {
        let open = unknowns.iter().filter(|&&it| !left[it].is_power_of_two());
        Vec::from_iter(open.flat_map(|&it| each(left[it]).map(move |value| (it, 1 << value))))
    };
    let mut goals = Vec::new();
    while goals.is_empty() {
        for (cell, gone) in prover.narrowed() {
            goals.extend(each(gone).map(|value| prover.goal((cell, 1 << value))));
        }
        if prover.dead_end.is_some() {
            break;
        }
        for (cell, digit) in cases(&cells, &prover.trail.left) {
            if sink.wanted == Wanted::Simplest && goals.len() >= NETS_COMPARED {
                break;
            }
            sink.meter.spend()?;
            let dead_end = prover.trail.suppose(cell, digit).err();
            let lemma = dead_end.map(|dead_end| prover.lemma(dead_end, Cut::NearestCell));
            prover.trail.wind_back(0);
            if let Some(lemma) = lemma.filter(|lemma| lemma.escapes.len() == 1) {
                let lemmas = vec![prover.trail.lemmas.len() as u32];
                goals.push(Goal { cell: lemma.escapes[0].0, lemmas });
                prover.trail.lemmas.push(lemma);
            }
        }
        let known = prover.trail.entries.len();
        for (group, set) in cases(&sets, &prover.trail.left) {
            let left = prover.trail.left[group];
            if !goals.is_empty() || prover.dead_end.is_some() || prover.narrowed().next().is_some()
            {
                break;
            } else if left & set != 0 && left != set {
                sink.meter.spend()?;
                match prover.trail.suppose(group, set) {
                    Ok(()) => prover.trail.wind_back(0),
                    Err(dead_end) => _ = prover.recover(dead_end, Cut::Nearest),
                }
            }
        }
        if prover.trail.entries.len() == known {
            break;
        }
    }
    goals.sort_by_cached_key(|goal| prover.length(&goal.lemmas));
    goals.iter().try_for_each(|goal| prover.report(goal, sink))
}

/// A step with a proof of a few lemmas, if it finds one.
pub(crate) fn short_what_if<C: Cells>(
    board: &Board<C>,
    meter: &mut Meter,
) -> Result<Option<(Effect<C>, Lemmas)>, GaveUp> {
    let network = Network::new(board);
    let prover = Prover::new(Trail::new(&network));
    let at_hand = prover.placement().or_else(|| prover.narrowed().next().map(|it| prover.goal(it)));
    let proof = match at_hand {
        None if prover.dead_end.is_none() => shortest_proof(&prover, meter)?,
        at_hand => at_hand.map(|goal| (prover, goal)),
    };
    Ok(proof.map(|(prover, goal)| write_up(&prover, &goal.lemmas, goal.cell)))
}

/// The shortest refutation of one side of a dilemma, which makes the other true.
fn shortest_proof<'a, C: Cells>(
    start: &Prover<'a, C>,
    meter: &mut Meter,
) -> Result<Option<(Prover<'a, C>, Goal)>, GaveUp> {
    let mut cases = start.dilemmas(usize::MAX).concat();
    cases.retain(|&(unknown, _)| start.trail.network.cell(unknown).is_some());
    cases.sort_unstable();
    cases.dedup();
    let mut scratch = start.clone();
    cases.sort_by_cached_key(|&case| scratch.trail.probe(case).map(std::cmp::Reverse));
    cases.truncate(SUPPOSITIONS_COMPARED);
    let mut possible = vec![0; start.trail.left.len()];
    let mut shortest = None::<(usize, Prover<C>, Goal)>;
    for mut most in SHORT_PROOFS {
        for &case in &cases {
            if possible[case.0] & case.1 != 0 {
                continue;
            }
            let mut prover = start.clone();
            match prover.refute_briefly(case, most, meter)? {
                Attempt::Refuted if prover.trail.left[case.0] & case.1 == 0 => {
                    let goal = prover.goal(case);
                    let length = prover.length(&goal.lemmas);
                    let lemmas = prover.trail.lemmas.iter().filter(|it| !it.escapes.is_empty());
                    most = most.min(lemmas.count() + 1);
                    if shortest.as_ref().is_none_or(|best| length < best.0) {
                        shortest = Some((length, prover, goal));
                    }
                }
                Attempt::Solved => {
                    possible.iter_mut().zip(&prover.trail.left).for_each(|(all, one)| *all |= one);
                }
                Attempt::Refuted | Attempt::TooLong => {}
            }
        }
        if shortest.is_some() {
            break;
        }
    }
    Ok(shortest.map(|(_, prover, goal)| (prover, goal)))
}

/// Lemmas are lost when their step ends. So a long search goes on until it can place a digit.
pub(crate) fn long_what_if<C: Cells>(board: &Board<C>, sink: &mut Sink<C>) -> Flow {
    let network = Network::new(board);
    let mut search = LongSearch::new(Prover::new(Trail::new(&network)));
    // The values that some solution has.
    let mut possible = vec![0; network.start.len()];
    let goal = loop {
        let prover = &search.prover;
        let is_exhausted =
            prover.trail.left.iter().zip(&possible).all(|(left, all)| left & !all == 0);
        if let Some(goal) = prover.placement() {
            break Some(goal);
        } else if is_exhausted || prover.dead_end.is_some() {
            break prover.narrowed().next().map(|case| prover.goal(case));
        } else if let Some(solution) = search.advance(&|unknown| !possible[unknown], sink.meter)? {
            possible.iter_mut().zip(solution).for_each(|(all, one)| *all |= one);
        }
    };
    goal.map_or(Ok(()), |goal| search.prover.report(&goal, sink))
}

/// Follows a candidate to a solution, or else refutes it.
pub(crate) fn follow<C: Cells>(
    board: &Board<C>,
    (cell, digit): (Cell, Digit),
    meter: &mut Meter,
) -> Result<End<C>, GaveUp> {
    let (network, case) = (Network::new(board), (cell.index(), 1 << digit.index()));
    let mut search = LongSearch::new(Prover::new(Trail::new(&network)));
    while !search.prover.is_refuted(case) {
        if let Some(left) = search.advance(&|it| if it == case.0 { case.1 } else { 0 }, meter)? {
            let mut solution = CandidateSet::EMPTY;
            for (cell, digits) in board.shape().cells().zip(left) {
                solution =
                    solution | CandidateSet::product(C::of(cell), DigitSet::from_bits(digits));
            }
            return Ok(End::Solution(solution));
        }
    }
    let mut prover = search.prover;
    let lemmas = match prover.dead_end.filter(|_| prover.trail.left[case.0] & case.1 != 0) {
        None => prover.goal(case).lemmas,
        // With no solution at all, any supposition comes to the same dead end.
        Some(dead_end) => {
            let mut lemma = prover.lemma(dead_end, Cut::Suppositions);
            lemma.escapes.push((case.0, network.start[case.0] & !case.1));
            prover.trail.lemmas.push(lemma);
            vec![prover.trail.lemmas.len() as u32 - 1]
        }
    };
    Ok(End::Refutation(Box::new(write_up(&prover, &lemmas, case.0).1.into())))
}
