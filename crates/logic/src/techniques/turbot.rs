//! Turbot fish: two conjugate pairs of a digit whose near ends see each other, so that one of the
//! far ends is the digit. Two of its shapes have names of their own: the skyscraper and the
//! two-string kite.

use std::fmt::{self, Formatter};

use clewdoku_core::HouseKind::{Column, Row};
use clewdoku_core::{Cell, Digit, HouseKind};
use serde::{Deserialize, Serialize};

use super::conjugate::{ConjugatePair, Pair};
use crate::find::{Flow, Sink};
use crate::reasoning::board::{Bitboard, Board, CandidateSet, Cells, Effect, HouseCells};
use crate::step::Pattern;
use crate::verify::{Check, CheckerGrid, Fault, Proven, distinct, require, require_technique};
use crate::wording::{Say, Words};
use crate::{Candidate, Highlights, Part, Role, Technique};

// Evidence

/// The first cells of the two `pairs` see each other, so `digit` is in one of the second cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Turbot {
    digit: Digit,
    pairs: [ConjugatePair; 2],
    /// A second kite from the same first cells.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    dual: Option<[ConjugatePair; 2]>,
}

// Finder

pub(crate) fn skyscraper(board: &Board, sink: &mut Sink) -> Flow {
    turbots(board, sink, Technique::Skyscraper)
}

pub(crate) fn two_string_kite(board: &Board, sink: &mut Sink) -> Flow {
    turbots(board, sink, Technique::TwoStringKite)
}

pub(crate) fn turbot_fish(board: &Board, sink: &mut Sink) -> Flow {
    turbots(board, sink, Technique::TurbotFish)
}

fn turbots(board: &Board, sink: &mut Sink, wanted: Technique) -> Flow {
    let may_serve =
        |pair: &Pair| wanted == Technique::TurbotFish || matches!(pair.house.kind, Row | Column);
    let mut earlier: Vec<PairWithPeers> = Vec::with_capacity(board.houses().len());
    for digit in sink.digits_with_eliminations(board)? {
        earlier.clear();
        for pair in Pair::all(board, digit).filter(may_serve) {
            let second = PairWithPeers::new(board, digit, pair);
            for first in earlier.iter().filter(|first| first.may_join(&second)) {
                let ([a, a_reversed], [b, b_reversed]) = (first.pair.both_ways(), pair.both_ways());
                for turbot in [[a, b], [a, b_reversed], [a_reversed, b], [a_reversed, b_reversed]] {
                    if board.peers(turbot[0].near).contains(turbot[1].near)
                        && !victims(board, digit, turbot).is_empty()
                        && shape(board, turbot) == wanted
                    {
                        report(board, sink, digit, turbot)?;
                    }
                }
            }
            earlier.push(second);
        }
    }
    Ok(())
}

/// A conjugate pair and the peers of its ends, by which most second pairs are ruled out quickly.
struct PairWithPeers {
    pair: Pair,
    ends: [Bitboard; 2],
    /// The digit's places that each end sees.
    peers: [Bitboard; 2],
}

impl PairWithPeers {
    fn new(board: &Board, digit: Digit, pair: Pair) -> PairWithPeers {
        let cells = [pair.near, pair.far];
        let peers = cells.map(|cell| board.places(digit) & board.peers(cell));
        PairWithPeers { pair, ends: cells.map(Bitboard::of), peers }
    }

    /// This runs for every two pairs and is hard to predict, so it has no branches.
    #[inline]
    fn may_join(&self, other: &PairWithPeers) -> bool {
        let joins = |ours: usize, theirs: usize| {
            self.peers[ours].meets(other.ends[theirs])
                & self.peers[1 - ours].meets(other.peers[1 - theirs])
        };
        let are_apart = !(self.ends[0] | self.ends[1]).meets(other.ends[0] | other.ends[1]);
        are_apart & (joins(0, 0) | joins(0, 1) | joins(1, 0) | joins(1, 1))
    }
}

fn victims(board: &Board, digit: Digit, [a, b]: [Pair; 2]) -> Bitboard {
    board.places(digit) & board.peers(a.far) & board.peers(b.far)
}

fn shape(board: &Board, [a, b]: [Pair; 2]) -> Technique {
    let is_level = |across| {
        let line = |cell| line_through(board, cell, across).cells;
        line(a.near).contains(b.near) && !line(a.far).contains(b.far)
    };
    match (a.house.kind, b.house.kind) {
        (Row, Row) if is_level(Column) => Technique::Skyscraper,
        (Column, Column) if is_level(Row) => Technique::Skyscraper,
        (Row, Column) | (Column, Row) if board.box_of(a.near).cells.contains(b.near) => {
            Technique::TwoStringKite
        }
        _ => Technique::TurbotFish,
    }
}

fn report(board: &Board, sink: &mut Sink, digit: Digit, pairs: [Pair; 2]) -> Flow {
    let dual = dual_kite(board, digit, pairs);
    let more = dual.map_or(Bitboard::EMPTY, |dual| victims(board, digit, dual));
    let removed = CandidateSet::of(victims(board, digit, pairs) | more, digit);
    let named = |pairs: [Pair; 2]| pairs.map(|pair| pair.evidence(board));
    sink.report(Effect::removing(removed), || Turbot {
        digit,
        pairs: named(pairs),
        dual: dual.map(named),
    })
}

/// The kite that leaves the same two cells along their other lines, if it removes something more.
fn dual_kite(board: &Board, digit: Digit, kite @ [a, b]: [Pair; 2]) -> Option<[Pair; 2]> {
    if shape(board, kite) != Technique::TwoStringKite {
        return None;
    }
    let along = |near, kind| Pair::starting(board, digit, near).find(|p| p.house.kind == kind);
    let dual = [along(a.near, b.house.kind)?, along(b.near, a.house.kind)?];
    let is_useful = !victims(board, digit, dual).is_within(victims(board, digit, kite));
    (is_useful && !dual[0].cells().meets(dual[1].cells())).then_some(dual)
}

pub(super) fn line_through<'a>(board: &'a Board, cell: Cell, kind: HouseKind) -> &'a HouseCells {
    let at = board.name(cell);
    if kind == Row { &board.rows()[at.row] } else { &board.columns()[at.column] }
}

// Picture and wording

impl Pattern for Turbot {
    fn highlight(&self, highlights: &mut Highlights) {
        highlights.digit(&self.pairs.map(|pair| pair.cells[0]), self.digit, Role::Counter);
        for pair in self.pairs.iter().chain(self.dual.iter().flatten()) {
            pair.highlight_link(self.digit, highlights);
            highlights.digit(&pair.cells[1..], self.digit, Role::Main);
        }
    }

    fn parts(&self) -> &'static [Part] {
        match self.pairs.map(|pair| pair.house.kind) {
            [Row, Row] | [Column, Column] => &[
                Part::Candidates(Role::Counter, "foot"),
                Part::Candidates(Role::Main, "tops"),
                Part::Houses(Role::Main, "lines with two places"),
                Part::STRONG_LINKS,
            ],
            [Row, Column] | [Column, Row] => &[
                Part::Candidates(Role::Counter, "ends in one box"),
                Part::Candidates(Role::Main, "loose ends"),
                Part::Houses(Role::Main, "strings"),
                Part::STRONG_LINKS,
            ],
            _ => &[
                Part::Candidates(Role::Counter, "ends that see each other"),
                Part::Candidates(Role::Main, "far ends"),
                Part::Houses(Role::Main, "houses with two places"),
                Part::STRONG_LINKS,
            ],
        }
    }
}

impl Say for Turbot {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        let ([first, second], digit) = (&self.pairs, words.digit(self.digit));
        let ([a, a_far], [b, b_far]) = (first.cells, second.cells);
        write!(
            f,
            "In {}. In {}. Since {a} and {b} see each other, they are not both {digit}. So {a_far} \
             or {b_far} is {digit}, and no cell that sees both can be. ",
            first.choice(digit),
            second.choice(digit),
        )?;
        if let Some([first, second]) = &self.dual {
            write!(
                f,
                "The same two cells serve again (a dual): by {} and {}, {} or {} is {digit}. ",
                first.house, second.house, first.cells[1], second.cells[1],
            )?;
        }
        write!(f, "{}", words.conclusion())
    }
}

// Check

impl Check for Turbot {
    fn check(&self, technique: Technique, grid: &CheckerGrid) -> Result<Proven, Fault> {
        let mut victims = check_pairs(self.pairs, self.digit, technique, grid)?;
        if let Some(dual) = self.dual {
            require!(technique == Technique::TwoStringKite, "only a kite has a dual");
            for (pair, other) in self.pairs.iter().zip(&dual) {
                let turns = pair.cells[0] == other.cells[0] && pair.house != other.house;
                require!(turns, "the dual does not leave {} by its other line", pair.cells[0]);
            }
            victims.extend(check_pairs(dual, self.digit, technique, grid)?);
        }
        Ok(Proven::removing(victims))
    }
}

fn check_pairs(
    [first, second]: [ConjugatePair; 2],
    digit: Digit,
    technique: Technique,
    grid: &CheckerGrid,
) -> Result<Vec<Candidate>, Fault> {
    first.confirm(digit, grid)?;
    second.confirm(digit, grid)?;
    let ([a, a_far], [b, b_far]) = (first.cells, second.cells);
    distinct(&[a, a_far, b, b_far])?;
    require!(grid.sees(a, b), "{a} does not see {b}");
    let shown = match (first.house.kind, second.house.kind) {
        (Row, Row) if a.column == b.column && a_far.column != b_far.column => Technique::Skyscraper,
        (Column, Column) if a.row == b.row && a_far.row != b_far.row => Technique::Skyscraper,
        (Row, Column) | (Column, Row) if grid.share_a_box(a, b) => Technique::TwoStringKite,
        _ => Technique::TurbotFish,
    };
    require_technique(technique, shown)?;
    Ok(grid.seeing_all(&[a_far, b_far].into(), digit))
}
