//! The search from some puzzles for harder ones.
//!
//! It is a best-first search, with no random choice. Each round takes the highest puzzle that has not
//! had its turn, and rates those of its neighbours that are isomorphic to none seen before. So it
//! leaves a local maximum by way of the next highest.

mod height;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use height::{Assessed, Assessor, Rank};
pub use height::{Height, Measure};

use crate::{
    Budget, Fingerprint, GaveUp, Neighbourhood, Obstacle, Puzzle, PuzzleSet, Setter, Symmetry,
};

/// A puzzle's place in the queue. The least goes first.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Turn {
    redundant: usize,
    rank: Reverse<Rank>,
    arrival: u64,
}

/// A puzzle that a climb has found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Climbed {
    /// It is valid, and isomorphic to no seed and to none found before.
    pub puzzle: Puzzle,
    /// Its rating.
    pub height: Height,
    /// The seed that it descends from, counted from 0.
    pub seed: usize,
    /// The round that found it, from 1.
    pub round: u64,
}

/// A search from seed puzzles towards higher ratings. The same seeds and options give the same
/// puzzles in the same order, on any machine and with any number of threads.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use clewdoku::{Climber, Measure, Neighbourhood};
///
/// let seed = clewdoku::parse(
///     ".6.54........7.4...52....91......34.7.4.8.6.9.85......94....27...3.2........34.1.",
/// )?;
/// let mut climber = Climber::new(Measure::Se, Neighbourhood::Change(1));
/// assert!(climber.add_seeds(&[seed]).is_empty());
/// while climber.rounds() < 3 && climber.has_more() {
///     climber.round(|found| {
///         assert!(found.height.value() >= 6.2);
///         ControlFlow::Continue(())
///     })?;
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Climber {
    assessor: Assessor,
    neighbourhood: Neighbourhood,
    setter: Setter,
    threshold: Option<f64>,
    threads: NonZeroUsize,
    state: State,
}

#[derive(Debug, Default)]
struct State {
    seen: PuzzleSet,
    /// The puzzles that have not had their turn, each with its seed.
    frontier: BTreeMap<Turn, (Puzzle, usize)>,
    best: Option<f64>,
    seeds: usize,
    rounds: u64,
    rated: u64,
    given_up: u64,
}

impl Climber {
    /// The lowest puzzles beyond so many are forgotten. Their turn would take days to come.
    const LARGEST_FRONTIER: usize = 100_000;

    /// A climb on one thread, with no seeds yet. A move goes to a puzzle in this neighbourhood, or in a
    /// smaller one that changes the number of clues as much.
    pub fn new(measure: Measure, neighbourhood: Neighbourhood) -> Climber {
        Climber {
            assessor: Assessor { measure, wants_minimal: false, budget: Budget::default() },
            neighbourhood,
            setter: Setter::default(),
            threshold: None,
            threads: NonZeroUsize::MIN,
            state: State::default(),
        }
    }

    /// This climb, through only the puzzles whose clues have a symmetry.
    #[must_use]
    pub fn with_symmetry(self, symmetry: Symmetry) -> Climber {
        Climber { setter: self.setter.with_symmetry(symmetry), ..self }
    }

    /// This climb, showing only minimal puzzles. It passes through others only while it has no minimal
    /// one to go on from, and then through those with the fewest redundant clues.
    #[must_use]
    pub fn showing_only_minimal(mut self) -> Climber {
        self.assessor.wants_minimal = true;
        self
    }

    /// This climb, showing each puzzle whose [value](Height::value) is at least `threshold`. By default
    /// it shows those that equal or beat the best so far.
    #[must_use]
    pub fn showing_from(self, threshold: f64) -> Climber {
        Climber { threshold: Some(threshold), ..self }
    }

    /// This climb with a budget, which each rating and each search for neighbours gets afresh.
    #[must_use]
    pub fn with_budget(mut self, budget: Budget) -> Climber {
        self.set_budget(budget);
        self
    }

    /// Replaces the budget between two rounds.
    pub fn set_budget(&mut self, budget: Budget) {
        self.setter = self.setter.clone().with_budget(budget.clone());
        self.assessor.budget = budget;
    }

    /// This climb, rating on several threads.
    #[must_use]
    pub fn with_threads(self, threads: NonZeroUsize) -> Climber {
        Climber { threads, ..self }
    }

    /// Rates some puzzles to start from. Returns the number and the obstacle of each that has no rating.
    pub fn add_seeds(&mut self, seeds: &[Puzzle]) -> Vec<(usize, Obstacle)> {
        let (state, mut refused) = (&mut self.state, Vec::new());
        let seeds = Vec::from_iter(seeds.iter().map(Puzzle::simplified));
        self.assessor.each(&seeds, self.threads, |puzzle, assessed| {
            match assessed {
                Ok(assessed) if state.seen.insert(Fingerprint::of(puzzle)) => {
                    state.admit(puzzle, &assessed, state.seeds);
                }
                Ok(_) => {}
                Err(obstacle) => refused.push((state.seeds, obstacle)),
            }
            state.seeds += 1;
            ControlFlow::Continue(())
        });
        refused
    }

    /// Rates the new neighbours of the highest puzzle that has not had its turn. `visit` is shown each
    /// that is high enough as soon as it is rated, and can end the round early, which drops
    /// its other neighbours for good. The only error is that
    /// the budget was cancelled: a puzzle that merely runs out of it is [passed over](Climber::given_up).
    pub fn round(
        &mut self,
        mut visit: impl FnMut(Climbed) -> ControlFlow<()> + Send,
    ) -> Result<(), GaveUp> {
        let Some((_, (parent, seed))) = self.state.frontier.pop_first() else { return Ok(()) };
        self.state.rounds += 1;
        let neighbours = self.new_neighbours(&parent);
        let (state, threshold) = (&mut self.state, self.threshold);
        self.assessor.each(&neighbours, self.threads, |puzzle, assessed| {
            let Ok(assessed) = assessed else {
                state.given_up += 1;
                return ControlFlow::Continue(());
            };
            let bar = threshold.or(state.best);
            state.admit(puzzle, &assessed, seed);
            let Assessed { height, redundant } = assessed;
            match redundant == 0 && bar.is_none_or(|bar| height.value() >= bar) {
                true => {
                    visit(Climbed { puzzle: puzzle.clone(), height, seed, round: state.rounds })
                }
                false => ControlFlow::Continue(()),
            }
        });
        if self.assessor.is_cancelled() { Err(GaveUp::Cancelled) } else { Ok(()) }
    }

    /// Whether some puzzle has yet to have its turn.
    pub fn has_more(&self) -> bool {
        !self.state.frontier.is_empty()
    }

    /// The rounds so far.
    pub fn rounds(&self) -> u64 {
        self.state.rounds
    }

    /// The puzzles that have been rated, with the seeds.
    pub fn rated(&self) -> u64 {
        self.state.rated
    }

    /// The ratings and the searches for neighbours that ran out of budget.
    pub fn given_up(&self) -> u64 {
        self.state.given_up
    }

    fn new_neighbours(&mut self, parent: &Puzzle) -> Vec<Puzzle> {
        let (state, mut found) = (&mut self.state, Vec::new());
        for neighbourhood in nested(self.neighbourhood, parent.givens().filled().count()) {
            let searched = self.setter.neighbours(parent, neighbourhood, |puzzle| {
                if state.seen.insert(Fingerprint::of(&puzzle)) {
                    found.push(puzzle);
                }
                ControlFlow::Continue(())
            });
            if searched.is_err() {
                state.given_up += 1;
                break;
            }
        }
        found
    }
}

/// The neighbourhoods within this one that change the number of `clues` as much, smallest first.
fn nested(largest: Neighbourhood, clues: usize) -> Vec<Neighbourhood> {
    match largest {
        Neighbourhood::Change(most) => (1..=most.min(clues)).map(Neighbourhood::Change).collect(),
        Neighbourhood::Exchange { remove, add } => {
            let fewest = remove.saturating_sub(add);
            let exchange =
                |less| Neighbourhood::Exchange { remove: less, add: add - (remove - less) };
            (fewest..=remove.min(clues)).map(exchange).collect()
        }
        _ => vec![largest],
    }
}

impl State {
    fn admit(&mut self, puzzle: &Puzzle, assessed: &Assessed, seed: usize) {
        let &Assessed { ref height, redundant } = assessed;
        let turn = Turn { redundant, rank: Reverse(height.rank()), arrival: self.rated };
        self.frontier.insert(turn, (puzzle.clone(), seed));
        if self.frontier.len() > Climber::LARGEST_FRONTIER {
            self.frontier.pop_last();
        }
        self.rated += 1;
        if redundant == 0 && self.best.is_none_or(|best| height.value() > best) {
            self.best = Some(height.value());
        }
    }
}
