//! Sets of placements that cannot all hold. Each watches two of its own that are not made yet.

use super::board::{Board, Cause, Conflict};
use super::cover::Candidate;

/// How many nogoods there is room for at first, and how many more after each halving. Since the room
/// has no bound, every search ends.
const FIRST_ROOM: usize = 2000;
const MORE_ROOM: usize = 100;

#[derive(Clone, Copy)]
struct Watch {
    start: u32,
    /// Another of the nogood's placements. While that is gone, the nogood needs no look.
    blocker: Candidate,
}

pub(super) struct Nogoods {
    /// Each nogood's length and then its placements, the two watched ones first.
    arena: Vec<u16>,
    starts: Vec<u32>,
    /// For each candidate, the nogoods to look at when it is placed.
    watches: Vec<Vec<Watch>>,
    room: usize,
}

impl Nogoods {
    pub(super) fn new(candidate_count: usize) -> Nogoods {
        let watches = vec![Vec::new(); candidate_count];
        Nogoods { arena: Vec::new(), starts: Vec::new(), watches, room: FIRST_ROOM }
    }

    pub(super) fn get(&self, start: u32) -> &[Candidate] {
        &self.arena[start as usize + 1..][..self.arena[start as usize].into()]
    }

    /// Adds one of at least two placements, and says where it starts.
    pub(super) fn add(&mut self, nogood: &[Candidate]) -> u32 {
        let start = self.arena.len() as u32;
        self.arena.push(nogood.len() as u16);
        self.arena.extend(nogood);
        self.starts.push(start);
        self.watches[usize::from(nogood[0])].push(Watch { start, blocker: nogood[1] });
        self.watches[usize::from(nogood[1])].push(Watch { start, blocker: nogood[0] });
        start
    }

    pub(super) fn is_full(&self) -> bool {
        self.starts.len() > self.room
    }

    /// Keeps the shorter half, and moves them.
    pub(super) fn halve(&mut self) {
        let mut kept = Nogoods { room: self.room + MORE_ROOM, ..Nogoods::new(self.watches.len()) };
        self.starts.sort_unstable_by_key(|&start| (self.arena[start as usize], !start));
        self.starts[..self.starts.len() / 2].iter().for_each(|&it| _ = kept.add(self.get(it)));
        *self = kept;
    }

    /// Finds each nogood that watched a placement another to watch, or else applies it.
    #[inline]
    pub(super) fn apply(&mut self, placed: Candidate, board: &mut Board) -> Result<(), Conflict> {
        let (own, mut next) = (usize::from(placed), 0);
        while let Some(&Watch { start, blocker }) = self.watches[own].get(next) {
            if board.is_gone(blocker) {
                next += 1;
                continue;
            }
            let len = usize::from(self.arena[start as usize]);
            let nogood = &mut self.arena[start as usize + 1..][..len];
            let other = nogood[0] ^ nogood[1] ^ placed;
            (nogood[0], nogood[1]) = (other, placed);
            if board.is_gone(other) {
                self.watches[own][next].blocker = other;
                next += 1;
            } else if let Some(open) = nogood[2..].iter().position(|&it| !board.is_placed(it)) {
                nogood.swap(1, 2 + open);
                self.watches[own].swap_remove(next);
                self.watches[usize::from(nogood[1])].push(Watch { start, blocker: other });
            } else if board.is_placed(other) {
                return Err(Conflict::Nogood(start));
            } else {
                board.eliminate(other, Cause::Nogood { start, level: board.level() as u16 });
                next += 1;
            }
        }
        Ok(())
    }
}
