//! Two whole searches of one puzzle, which take turns until either is over.
//!
//! Each finds every solution, so the solutions are remembered, and none is given twice. Once there
//! are many, the search that found the last goes on alone.

use clewdoku_core::{GaveUp, Grid, Puzzle};

use crate::{Monitor, Search};

type AnySearch = Box<dyn Search + Send>;

/// The nodes of each turn. Every solution starts the turn of its finder again.
#[derive(Clone, Copy)]
pub(super) struct Shares {
    /// The fast search's first turn, and that after each solution of its own.
    pub(super) head_start: u64,
    pub(super) fast: u64,
    pub(super) slow: u64,
}

pub(super) struct Turns {
    /// The search whose turn it is.
    current: Runner,
    /// The other one, once the slow one has had a turn.
    waiting: Option<Runner>,
    start_slow: fn(&Puzzle) -> AnySearch,
    puzzle: Puzzle,
    shares: Shares,
    nodes_left: u64,
    /// The solutions that were given, up to [`Turns::MANY`].
    given: Vec<Grid>,
}

struct Runner {
    search: AnySearch,
    is_fast: bool,
    /// How many of the remembered solutions it has come to.
    met: usize,
}

impl Turns {
    const MANY: usize = 16;

    pub(super) fn new(
        fast: AnySearch,
        start_slow: fn(&Puzzle) -> AnySearch,
        puzzle: &Puzzle,
        shares: Shares,
    ) -> Turns {
        Turns {
            current: Runner { search: fast, is_fast: true, met: 0 },
            waiting: None,
            start_slow,
            puzzle: puzzle.clone(),
            shares,
            nodes_left: shares.head_start,
            given: Vec::new(),
        }
    }

    fn pass_the_turn(&mut self) {
        let slow = || Runner { search: (self.start_slow)(&self.puzzle), is_fast: false, met: 0 };
        let next = self.waiting.take().unwrap_or_else(slow);
        self.nodes_left = if next.is_fast { self.shares.fast } else { self.shares.slow };
        self.waiting = Some(std::mem::replace(&mut self.current, next));
    }

    /// Whether the solution at which the current search stands is yet to be given.
    fn takes_solution(&mut self) -> bool {
        let has_room = self.given.len() < Turns::MANY;
        if !has_room && self.current.met == self.given.len() {
            return true;
        }
        let solution = self.current.search.solution();
        let is_new = !self.given.contains(&solution);
        self.current.met += usize::from(has_room || !is_new);
        if is_new && has_room {
            self.given.push(solution);
            self.nodes_left =
                if self.current.is_fast { self.shares.head_start } else { self.shares.slow };
        }
        is_new
    }
}

impl Search for Turns {
    fn advance(&mut self, monitor: &mut Monitor<'_>) -> Result<bool, GaveUp> {
        loop {
            let search = &mut self.current.search;
            let found = match self.given.len() < Turns::MANY {
                true => {
                    monitor.within_turn(&mut self.nodes_left, |monitor| search.advance(monitor))?
                }
                false => Some(search.advance(monitor)?),
            };
            match found {
                None => self.pass_the_turn(),
                Some(false) => return Ok(false),
                Some(true) if self.takes_solution() => return Ok(true),
                Some(true) => {}
            }
        }
    }

    fn solution(&self) -> Grid {
        self.current.search.solution()
    }
}
