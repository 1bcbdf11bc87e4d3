//! The tridagon, or trivalue oddagon: twelve cells that three digits cannot fill.
//!
//! Four boxes at the corners of a rectangle each have three cells, no two in a line. Read a triple's
//! digits from the top down, as a cycle: they run one way round, or the other. Two triples that share
//! their rows differ in each, so they run the same way. The same holds from left to right, for two that
//! share their columns. A triple that slopes down runs the same way in both readings, and one that
//! slopes up runs opposite ways. So, around the rectangle, an even number must slope up.
//!
//! If an odd number do, one of the cells' other candidates, the guardians, is true.

use std::fmt::{self, Formatter};

use clewdoku_core::{Cell, Coordinates, Digit, DigitSet};
use serde::{Deserialize, Serialize};

use crate::find::{Flow, Shortlist, Sink};
use crate::reasoning::board::{Bitboard, Board, CandidateSet, Cells, Effect};
use crate::step::Pattern;
use crate::verify::{Check, CheckerGrid, Fault, Proven, distinct, require, require_technique};
use crate::wording::{Say, Words, all_of, number, one_of};
use crate::{Candidate, Highlights, Part, Role, Technique};

// Evidence

/// The cells of `triples` can hold only `digits` and `guardians`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tridagon {
    digits: DigitSet,
    /// Top left, top right, bottom left and bottom right, each from its top down.
    pub(super) triples: [[Coordinates; 3]; 4],
    pub(super) guardians: Vec<Candidate>,
}

/// Whether a triple, from its top down, goes left at each row, if it may wrap around.
fn slopes_up([a, b, c]: &[Coordinates; 3]) -> bool {
    (a.column > b.column) ^ (a.column > c.column) ^ (b.column > c.column)
}

// Finder

/// More guardians than this seldom all rule out one candidate.
const MAX_GUARDIANS: usize = 4;

pub(crate) fn tridagon(board: &Board, sink: &mut Sink) -> Flow {
    let mut shortlist = Shortlist::new(sink.wanted);
    for pattern in BoardTridagon::all(board, MAX_GUARDIANS, 0) {
        let mut removed = board.excluded_by_each(&pattern.guardians);
        // A lone guardian is left as a single, which clears its own peers.
        if pattern.guardians.iter().count() == 1 {
            pattern.guardians.iter().for_each(|(_, digit)| removed[digit] = Bitboard::EMPTY);
        }
        shortlist.offer(Effect::removing(removed), pattern.guardians.iter().count(), pattern);
    }
    shortlist.report(sink, |pattern| pattern.evidence(board))
}

#[derive(Clone, Copy)]
pub(super) struct BoardTridagon {
    digits: DigitSet,
    triples: [[Cell; 3]; 4],
    pub(super) guardians: CandidateSet,
}

/// Three cells of a box, with how many guardians they have and how many are filled.
#[derive(Clone, Copy)]
struct Triple {
    cells: [Cell; 3],
    slopes_up: bool,
    guardians: usize,
    filled: usize,
}

impl BoardTridagon {
    /// Those that have a guardian, within limits on guardians and on cells that hold one of the digits.
    pub(super) fn all(
        board: &Board,
        max_guardians: usize,
        max_filled: usize,
    ) -> Vec<BoardTridagon> {
        let mut found = Vec::new();
        let sets = (0..1 << 9).map(DigitSet::from_bits).filter(|digits| digits.len() == 3);
        for digits in sets.filter(|_| board.has_classic_boxes()) {
            let fits = |triples: &[&Triple]| {
                triples.iter().map(|triple| triple.guardians).sum::<usize>() <= max_guardians
                    && triples.iter().map(|triple| triple.filled).sum::<usize>() <= max_filled
            };
            let by_box: [Vec<_>; 9] = std::array::from_fn(|index| {
                triples(board, index, digits).filter(|triple| fits(&[triple])).collect()
            });
            let pairs = |a: usize, b: usize| {
                let all = by_box[a].iter().flat_map(|a| by_box[b].iter().map(move |b| [a, b]));
                Vec::from_iter(all.filter(|pair| fits(pair)))
            };
            for (left, right) in [(0, 1), (0, 2), (1, 2)] {
                let bands = [0, 3, 6].map(|first| pairs(first + left, first + right));
                for (top, bottom) in [(0, 1), (0, 2), (1, 2)] {
                    for &[a, b] in &bands[top] {
                        let fours = bands[bottom].iter().map(|&[c, d]| [a, b, c, d]);
                        let odd =
                            fours.filter(|four| four.iter().fold(false, |x, t| x ^ t.slopes_up));
                        let patterns = odd.filter(|four| fits(four));
                        found.extend(patterns.map(|four| BoardTridagon::new(board, digits, four)));
                    }
                }
            }
        }
        found.retain(|pattern| !pattern.guardians.is_empty());
        found
    }

    fn new(board: &Board, digits: DigitSet, triples: [&Triple; 4]) -> BoardTridagon {
        let triples = triples.map(|triple| triple.cells);
        let cells: Bitboard = triples.into_iter().flatten().collect();
        let others = CandidateSet::product(cells, board.shape().digits() - digits);
        BoardTridagon { digits, triples, guardians: others & *board.all_candidates() }
    }

    pub(super) fn evidence(&self, board: &Board) -> Tridagon {
        Tridagon {
            digits: self.digits,
            triples: self.triples.map(|cells| cells.map(|cell| board.name(cell))),
            guardians: self.guardians.names(board),
        }
    }
}

/// The triples of a box in which each cell can hold one of `digits`.
fn triples(board: &Board, index: usize, digits: DigitSet) -> impl Iterator<Item = Triple> {
    const COLUMNS: [[usize; 3]; 6] =
        [[0, 1, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0], [1, 0, 2], [0, 2, 1]];
    let usable = digits.iter().fold(Bitboard::EMPTY, |all, digit| all | board.possible(digit));
    let (top, left) = (index / 3 * 3, index % 3 * 3);
    let all =
        COLUMNS.map(|columns| [0, 1, 2].map(|r| board.shape().cell(top + r, left + columns[r])));
    let all = all.into_iter().filter(move |cells| cells.iter().all(|&cell| usable.contains(cell)));
    all.map(move |cells| Triple {
        cells,
        slopes_up: slopes_up(&cells.map(|cell| board.name(cell))),
        guardians: cells.iter().map(|&cell| (board.candidates(cell) - digits).len()).sum(),
        filled: cells.iter().filter(|&&cell| !board.open().contains(cell)).count(),
    })
}

// Picture and wording

/// The triples that slope the two ways have two colours.
impl Pattern for Tridagon {
    fn highlight(&self, highlights: &mut Highlights) {
        for guardian in &self.guardians {
            highlights.candidates.push((*guardian, Role::Special));
        }
        for triple in &self.triples {
            let role = if slopes_up(triple) { Role::Counter } else { Role::Main };
            highlights.digits(triple, self.digits, role);
        }
    }

    fn parts(&self) -> &'static [Part] {
        &[
            Part::Candidates(Role::Main, "falling diagonal"),
            Part::Candidates(Role::Counter, "rising diagonal"),
            Part::Candidates(Role::Special, "guardian"),
        ]
    }
}

impl Tridagon {
    /// Says why one of the guardians is true.
    pub(super) fn say_fact(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        let triples = self.triples.each_ref().map(|triple| all_of(triple).to_string()).join("; ");
        let (digits, up) =
            (words.all_digits(self.digits), self.triples.iter().filter(|t| slopes_up(t)));
        let up = up.count();
        let guardians =
            self.guardians.iter().map(|g| format!("{} in {}", words.digit(g.digit), g.cell));
        write!(
            f,
            "Four boxes each have three cells on a diagonal, which may wrap around: {triples}. With \
             only {digits} in them, diagonals that share rows would have the digits in the same \
             cyclic order from the top, and those that share columns from the left. A rising \
             diagonal turns that order round, and {} of the four {}, so it cannot come back to \
             where it began. So one of these cells has another digit: {}.",
            number(up),
            if up == 1 { "rises" } else { "rise" },
            one_of(guardians),
        )
    }
}

impl Say for Tridagon {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        self.say_fact(words, f)?;
        write!(f, " {}", words.conclusion())
    }
}

// Check

impl Tridagon {
    /// Confirms that one of the guardians is true.
    pub(super) fn check_fact(&self, grid: &CheckerGrid) -> Result<(), Fault> {
        require!(self.digits.len() == 3, "a tridagon has three digits");
        let mut others = Vec::new();
        for cell in distinct(self.triples.as_flattened())? {
            let digits = grid.possible(cell)? - self.digits;
            others.extend(digits.iter().map(|digit: Digit| Candidate { cell, digit }));
        }
        let is_each_once = others.len() == self.guardians.len()
            && others.iter().all(|other| self.guardians.contains(other));
        require!(is_each_once, "the guardians are not the cells' other candidates");
        for &[a, b, c] in &self.triples {
            let differ = grid.sees(a, b) && grid.sees(a, c) && grid.sees(b, c);
            require!(differ, "{a}, {b} and {c} need not differ");
            let is_diagonal =
                a.row < b.row && b.row < c.row && columns(&[a, b, c]).is_sorted_by(|x, y| x < y);
            require!(is_diagonal, "{a}, {b} and {c} are no diagonal, from its top down");
        }
        let [a, b, c, d] = &self.triples;
        let rows = |triple: &[Coordinates; 3]| triple.map(|cell| cell.row);
        require!(rows(a) == rows(b) && rows(c) == rows(d), "the triples do not share their rows");
        let is_aligned = columns(a) == columns(c) && columns(b) == columns(d);
        require!(is_aligned, "the triples do not share their columns");
        let rising = self.triples.iter().filter(|triple| slopes_up(triple)).count();
        require!(rising % 2 == 1, "an even number of the triples rise");
        Ok(())
    }
}

fn columns(triple: &[Coordinates; 3]) -> [usize; 3] {
    let mut columns = triple.map(|cell| cell.column);
    columns.sort_unstable();
    columns
}

impl Check for Tridagon {
    fn check(&self, technique: Technique, grid: &CheckerGrid) -> Result<Proven, Fault> {
        require_technique(technique, Technique::Tridagon)?;
        self.check_fact(grid)?;
        Ok(Proven::removing(grid.excluded_by_each(&self.guardians)))
    }
}
