//! The search for few steps: to a full grid for a brief path, or to the next digit for a hint.
//!
//! Singles are free, so a move is one harder step and all the singles that follow. A beam search
//! makes every move from a few positions and keeps those with the fewest candidates left. It runs
//! again with a wider beam, looking only for shorter routes, until its allowance of positions is
//! spent. Nothing is timed, so the answer is the same on every machine.

use clewdoku_core::{GaveUp, Meter};

use crate::find::{BoardWidth, Stop, Wanted};
use crate::reasoning::board::{Board, Cells, Effect, on_board};
use crate::reasoning::prune::prune;
use crate::{Level, Path, Position, Reasoner, Step, Symbols, Technique, Techniques};

/// How much wider each beam is than the last.
const WIDENING: usize = 4;

/// How many positions the search for a brief path may expand. Harder moves cost more to find.
fn allowance(level: Level) -> usize {
    match level {
        Level::Easy | Level::Medium | Level::Hard => 600,
        Level::Expert => 300,
        Level::Master => 150,
        Level::Extreme => 60,
    }
}

impl Reasoner {
    /// A path with as few steps beyond singles as a bounded search finds. It uses no tier above the
    /// puzzle's level, and no last resort beyond the hardest that [`Reasoner::path`] needs.
    ///
    /// Last resorts differ too much in length to be counted. A path that needs them is the one with
    /// the least to read, and has no more what-ifs than the usual one.
    pub fn brief_path(&self, position: &Position, meter: &mut Meter) -> Result<Path, GaveUp> {
        on_board!(position, |board| self.brief_path_from(position, board, meter))
    }

    fn brief_path_from<C: BoardWidth>(
        &self,
        position: &Position,
        start: Board<C>,
        meter: &mut Meter,
    ) -> Result<Path, GaveUp> {
        let usual = self.path_from(start.clone(), meter)?;
        let hardest = usual.steps.iter().map(Step::technique).max();
        let Some(hardest) = hardest.filter(|_| usual.is_complete) else { return Ok(usual) };
        // Once in a long while, the usual path passes a rectangle by and pays with a harder step.
        let below = self.within(Techniques::up_to(hardest.level().min(Level::Master)));
        let level = below.level_from(start.clone(), meter)?.unwrap_or(hardest.level());
        let allowed = self.within(match level {
            Level::Extreme => Techniques::as_easy_as(hardest),
            level => Techniques::up_to(level),
        });
        let to_beat =
            if level == hardest.level() { beyond_singles(&usual.steps) } else { usize::MAX };
        // A move is chosen for what it removes, and a larger net always removes more.
        let reasoner = allowed.within(Techniques::as_easy_as(Technique::Exocet));
        let mut search = BeamSearch { reasoner, most_open: 0, allowance: allowance(level), meter };
        let moves = search.shorter_than(&start, to_beat)?;
        if level < Level::Extreme {
            let brief = allowed.replay(start, &moves, meter)?;
            let is_shorter = brief.is_complete && beyond_singles(&brief.steps) < to_beat;
            return Ok(if is_shorter { brief } else { usual });
        }
        let mut steps = prune(position, usual.steps, meter)?;
        if !moves.is_empty() {
            let brief = allowed.replay(start, &moves, meter)?;
            let other = prune(position, brief.steps, meter)?;
            let is_shorter =
                what_ifs(&other) <= what_ifs(&steps) && reading(&other) < reading(&steps);
            steps = if brief.is_complete && is_shorter { other } else { steps };
        }
        Ok(Path { steps, is_complete: true })
    }

    /// Makes steps of the moves, and goes on from there in the usual way.
    fn replay<C: BoardWidth>(
        &self,
        mut board: Board<C>,
        moves: &[Move<C>],
        meter: &mut Meter,
    ) -> Result<Path, GaveUp> {
        let mut steps = Vec::new();
        for chosen in moves {
            self.within(Techniques::SINGLES).walk(&mut board, &mut steps, meter)?;
            let Some(step) = chosen.step(&board, meter)? else { break };
            board.apply(&chosen.effect);
            steps.push(step);
        }
        self.walk(&mut board, &mut steps, meter)?;
        Ok(Path { steps, is_complete: board.open().is_empty() })
    }
}

fn beyond_singles(steps: &[Step]) -> usize {
    steps.iter().filter(|step| !step.technique().is_single()).count()
}

fn what_ifs(steps: &[Step]) -> usize {
    steps.iter().filter(|step| step.technique() == Technique::WhatIf).count()
}

/// The length of the steps' texts and proofs.
fn reading(steps: &[Step]) -> usize {
    let spelled = steps.iter().map(|step| step.spelled(&Symbols::USUAL));
    spelled.map(|step| step.to_string().len() + step.proof().concat().len()).sum()
}

/// A step without its evidence, which few moves turn out to need.
#[derive(Clone, Copy)]
pub(crate) struct Move<C: Cells> {
    technique: Technique,
    pub(super) effect: Effect<C>,
}

impl<C: BoardWidth> Move<C> {
    /// Finds the move again, on the board where it was found.
    pub(crate) fn step(&self, board: &Board<C>, meter: &mut Meter) -> Result<Option<Step>, GaveUp> {
        let mut step = None;
        board.find(self.technique, Wanted::AllSteps, meter, |effect, evidence| {
            if *effect != self.effect {
                return Ok(());
            }
            step = Some(Step::new(board, self.technique, effect, evidence()));
            Err(Stop::Enough)
        })?;
        Ok(step)
    }
}

/// A position, and the moves that led to it.
struct Route<'a, C: Cells> {
    board: Board<'a, C>,
    moves: Vec<Move<C>>,
    candidates_left: usize,
}

/// The best few routes of one length, best first. Of equals, the one that came first is kept,
/// which has the easier last move.
struct Beam<'a, C: Cells> {
    routes: Vec<Route<'a, C>>,
    width: usize,
    /// Whether a wider beam would have kept more.
    overflowed: bool,
}

impl<'a, C: Cells> Beam<'a, C> {
    fn offer(&mut self, board: Board<'a, C>, earlier: &[Move<C>], last: Move<C>) {
        let candidates_left = board.all_candidates().by_digit().map(|(_, cells)| cells.len()).sum();
        let place = self.routes.partition_point(|route| route.candidates_left <= candidates_left);
        let mut equals =
            self.routes[..place].iter().rev().take_while(|r| r.candidates_left == candidates_left);
        if equals.any(|route| route.board.all_candidates() == board.all_candidates()) {
            return;
        }
        self.overflowed |= self.routes.len() == self.width;
        if place < self.width {
            self.routes.truncate(self.width - 1);
            let moves = [earlier, &[last]].concat();
            self.routes.insert(place, Route { board, moves, candidates_left });
        }
    }
}

/// How a run of one beam ended.
enum Run<C: Cells> {
    Arrived(Vec<Move<C>>),
    /// The allowance ended, this far along the best route.
    CutShort(Vec<Move<C>>),
    /// No route was short enough, and a wider beam may or may not see others.
    Missed {
        overflowed: bool,
    },
}

pub(crate) struct BeamSearch<'m> {
    pub(crate) reasoner: Reasoner,
    /// The goal: a board with no more open cells than this.
    pub(crate) most_open: usize,
    /// How many more positions it may move from.
    pub(crate) allowance: usize,
    pub(crate) meter: &'m mut Meter,
}

impl BeamSearch<'_> {
    /// The fewest moves that it finds to the goal, if fewer than `known`. If the allowance ends
    /// before the first beam does, they are only a good start.
    pub(crate) fn shorter_than<C: BoardWidth>(
        &mut self,
        start: &Board<C>,
        mut known: usize,
    ) -> Result<Vec<Move<C>>, GaveUp> {
        let mut start = start.clone();
        self.reasoner.take_singles(&mut start, self.meter)?;
        let (mut best, mut width) = (Vec::new(), 1);
        while known > 1 {
            match self.run(&start, width, known - 1)? {
                Run::Arrived(moves) => (known, best) = (moves.len(), moves),
                Run::CutShort(moves) if width == 1 => return Ok(moves),
                Run::CutShort(_) | Run::Missed { overflowed: false } => break,
                Run::Missed { overflowed: true } => {}
            }
            // The first beam tried every single move.
            if known == 2 {
                break;
            }
            width *= WIDENING;
        }
        Ok(best)
    }

    fn run<'a, C: BoardWidth>(
        &mut self,
        start: &Board<'a, C>,
        width: usize,
        most_moves: usize,
    ) -> Result<Run<C>, GaveUp> {
        let mut routes =
            vec![Route { board: start.clone(), moves: Vec::new(), candidates_left: 0 }];
        let mut next = Beam { routes: Vec::new(), width, overflowed: false };
        for _ in 0..most_moves {
            for route in routes {
                let Some(allowance) = self.allowance.checked_sub(1) else {
                    return Ok(Run::CutShort(route.moves));
                };
                self.allowance = allowance;
                if let Some(last) = self.move_on(&route, &mut next)? {
                    return Ok(Run::Arrived([&route.moves[..], &[last]].concat()));
                }
            }
            routes = std::mem::take(&mut next.routes);
            if routes.is_empty() {
                break;
            }
        }
        Ok(Run::Missed { overflowed: next.overflowed })
    }

    /// Offers every move from a route to the beam, but stops at one that reaches the goal.
    fn move_on<'a, C: BoardWidth>(
        &mut self,
        route: &Route<'a, C>,
        beam: &mut Beam<'a, C>,
    ) -> Result<Option<Move<C>>, GaveUp> {
        let mut effects = Vec::new();
        for technique in (self.reasoner.techniques - Techniques::SINGLES).iter() {
            route.board.find(technique, Wanted::AllSteps, self.meter, |effect, _| {
                effects.push(*effect);
                Ok(())
            })?;
            for effect in effects.drain(..) {
                let mut board = route.board.clone();
                board.apply(&effect);
                self.reasoner.take_singles(&mut board, self.meter)?;
                if board.open().len() <= self.most_open {
                    return Ok(Some(Move { technique, effect }));
                }
                beam.offer(board, &route.moves, Move { technique, effect });
            }
        }
        Ok(None)
    }
}
