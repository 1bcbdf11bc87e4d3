//! The search itself: rounds of a sweep, a ranking sweep and a branch step, in all lanes at once.

use std::marker::PhantomData;

use super::board::{Board, PerBox};
use super::gates::Counter;
use super::guess::Ranking;
use super::span::Span;
use super::stack::{AGE_BITS, DEPTH, Moves, Stack};
use super::sweep::BoxScratch;
use super::transpose::GridBuffer;
use crate::Goal;
use crate::vector::{Bits, Isa};

/// A lane gives its puzzle up after 2 to this power rounds. The hardest known need a few thousand
/// at worst. The single-puzzle engine, which restarts, then takes over.
const MAX_ROUNDS_LOG2: usize = 12;
/// Hard puzzles search long, but seldom this deep. A lane that does both is thrashing on a sparse
/// grid, and gives it up much sooner.
const DEEP: usize = 10;
const MAX_DEEP_ROUNDS_LOG2: usize = 7;

/// Saving solutions costs the same for one lane as for all: about this fraction of a round.
const SAVES_PER_ROUND: u32 = 12;

/// The state of each lane's search.
#[derive(Clone, Copy)]
pub(super) struct Status<V> {
    /// Still searching.
    pub(super) busy: V,
    /// A solution was found.
    pub(super) solved: V,
    /// And a second.
    pub(super) ambiguous: V,
    /// It went too deep or too long to finish here.
    pub(super) stuck: V,
}

/// A search in each lane. What a lane does depends on its puzzle alone, not on its neighbours, its
/// position or the width of the vectors.
pub(super) struct Searches<I: Isa> {
    pub(super) status: Status<I::Bits>,
    board: Board<I::Bits>,
    stack: Stack<I::Bits>,
    ranking: Ranking<I::Bits>,
    scratch: BoxScratch<I::Bits>,
    /// The moves that ended the last round.
    moves: Moves<I::Bits>,
    rounds: Counter<I::Bits, MAX_ROUNDS_LOG2>,
    /// The first solutions of the lanes in `saved`. Other solved lanes still have theirs on the board.
    solutions: PerBox<Span<I::Bits>>,
    saved: I::Bits,
    /// The lanes that stand still on their first solution, until it is saved.
    paused: I::Bits,
    /// The rounds that lanes have spent paused, since the last save.
    pauses: u32,
    /// The lanes that have met a conflict.
    had_conflict: I::Bits,
    isa: PhantomData<fn() -> I>,
}

impl<I: Isa> Searches<I> {
    pub(super) const IDLE: Self = Searches {
        status: Status {
            busy: Bits::NONE,
            solved: Bits::NONE,
            ambiguous: Bits::NONE,
            stuck: Bits::NONE,
        },
        board: Board::EMPTY,
        stack: Stack::EMPTY,
        ranking: Ranking::EMPTY,
        scratch: BoxScratch::EMPTY,
        moves: Moves::NONE,
        rounds: Counter::ZERO,
        solutions: [[Span::EMPTY; 9]; 9],
        saved: Bits::NONE,
        paused: Bits::NONE,
        pauses: 0,
        had_conflict: Bits::NONE,
        isa: PhantomData,
    };

    /// Starts `lanes` on their grids in the buffer.
    #[inline(always)]
    pub(super) fn start(&mut self, lanes: I::Bits, buffer: &mut GridBuffer<I::Bits>) {
        I::enabled(
            #[inline(always)]
            || {
                buffer.transpose();
                self.board.load(lanes, buffer, &mut self.scratch.candidates);
                self.board.clear_ages(lanes, self.stack.clear(lanes));
                self.moves.clear(lanes);
                self.rounds.reset(lanes);
                self.saved &= !lanes;
                self.paused &= !lanes;
                self.had_conflict &= !lanes;
                let Status { busy, solved, ambiguous, stuck } = self.status;
                self.status = Status {
                    busy: busy | lanes,
                    solved: solved & !lanes,
                    ambiguous: ambiguous & !lanes,
                    stuck: stuck & !lanes,
                };
            },
        );
    }

    /// Takes every busy lane one round further.
    #[inline(always)]
    pub(super) fn round(&mut self, goal: Goal) {
        I::enabled(
            #[inline(always)]
            || self.board.sweep(&mut self.scratch),
        );
        let moved = I::enabled(
            #[inline(always)]
            || self.board.ranking_sweep(&mut self.scratch, &mut self.ranking),
        );
        let retry = I::enabled(
            #[inline(always)]
            || {
                let (guess, retry) = self.update_status(goal, moved);
                self.board.note_tries(&self.moves.frame, guess);
                self.save_or_pause(retry);
                self.ranking.choose(guess, &self.board.spans, &mut self.moves.frame);
                retry & !self.paused
            },
        );
        I::enabled(
            #[inline(always)]
            || self.stack.branch(&mut self.moves, retry),
        );
        I::enabled(
            #[inline(always)]
            // No age can exceed the number of frames, so its high bits are mostly zero.
            || match self.moves.height {
                0..4 => self.board.apply::<2>(&self.moves),
                4..8 => self.board.apply::<3>(&self.moves),
                8..16 => self.board.apply::<4>(&self.moves),
                _ => self.board.apply::<AGE_BITS>(&self.moves),
            },
        );
    }

    /// Writes the first solution of each solved lane to the buffer.
    #[inline(always)]
    pub(super) fn read_solutions(&mut self, buffer: &mut GridBuffer<I::Bits>) {
        I::enabled(
            #[inline(always)]
            || {
                let all_on_board = self.saved.is_empty();
                if !all_on_board {
                    self.save();
                }
                buffer.fill(if all_on_board { &self.board.spans } else { &self.solutions });
                buffer.transpose();
            },
        );
    }

    /// Updates the status after the sweeps. Returns the lanes that should guess, and those that
    /// should go back to their newest guess.
    #[inline(always)]
    fn update_status(&mut self, goal: Goal, moved: [I::Bits; 2]) -> (I::Bits, I::Bits) {
        let moving = self.moving(moved);
        self.had_conflict |= self.board.conflict;
        let status = &mut self.status;
        let full = status.busy & !self.ranking.unsolved() & !self.board.conflict;
        status.ambiguous |= full & status.solved & !self.paused;
        status.solved |= full;
        let satisfied = match goal {
            Goal::Any => status.solved,
            Goal::Unique => status.ambiguous,
        };

        // To look for a second solution, a lane goes on from the first as from a dead end.
        let dead_end = self.board.conflict | full;
        status.busy &= !satisfied & (!dead_end | self.stack.holds(1));

        let stalled = !dead_end & !moving;
        let out_of_patience =
            self.rounds.step::<MAX_ROUNDS_LOG2>(status.busy & !self.paused, Bits::NONE);
        let thrashing = self.rounds.reached(MAX_DEEP_ROUNDS_LOG2) & self.stack.holds(DEEP);
        let overflowing = stalled & self.stack.holds(DEPTH);
        status.stuck |= status.busy & (out_of_patience | thrashing | overflowing);
        status.busy &= !status.stuck;
        (status.busy & stalled, status.busy & dead_end)
    }

    /// The lanes that should not guess yet, as they are still placing digits. The further a search
    /// has come, the less it waits: at first for the whole ranking sweep, then for its late boxes,
    /// and not at all while guess after guess holds, as happens in a grid with many solutions.
    #[inline(always)]
    fn moving(&self, [early, late]: [I::Bits; 2]) -> I::Bits {
        let coasting = self.stack.holds(2) & !self.had_conflict;
        early & !self.stack.holds(1) | late & !coasting
    }

    /// Keeps `changing` lanes from losing a solution: they pause until that has wasted what a save
    /// costs. A pause changes nothing in a lane, and so not its outcome.
    #[inline(always)]
    fn save_or_pause(&mut self, changing: I::Bits) {
        self.paused = changing & self.status.solved & !self.saved;
        self.pauses += self.paused.count();
        if self.pauses * SAVES_PER_ROUND > self.status.busy.count() {
            self.save();
            self.paused = Bits::NONE;
        }
    }

    /// Copies the new solutions off the board.
    #[inline(always)]
    fn save(&mut self) {
        let lanes = self.status.solved & !self.saved;
        self.pauses = 0;
        if lanes.is_empty() {
            return;
        }
        self.saved |= lanes;
        for (saved, span) in
            self.solutions.as_flattened_mut().iter_mut().zip(self.board.spans.as_flattened())
        {
            *saved = saved.only_in(!lanes).or(&span.only_in(lanes));
        }
    }
}
