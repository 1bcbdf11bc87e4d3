//! Short patterns on one digit.
//!
//! A turbot fish is two conjugate pairs whose near ends see each other, so that one of the far ends
//! is the digit. Two of its shapes have names of their own: the skyscraper and the two-string kite.
//! An empty rectangle has a box in place of one pair, with all its places on one row and one column.

use clewdoku_core::HouseKind::{self, Column, Row};
use clewdoku_core::{Cell, Digit};

use super::conjugate::Pair;
use super::{Flow, Sink};
use crate::Technique;
use crate::board::{Bitboard, Board, CandidateSet, Cells, Effect, HouseCells};
use crate::evidence::turbot::{EmptyRectangle, Turbot};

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
    let mut strands: Vec<Strand> = Vec::with_capacity(board.houses().len());
    for digit in sink.straying_digits(board)? {
        strands.clear();
        for pair in Pair::all(board, digit).filter(may_serve) {
            let second = Strand::new(board, digit, pair);
            for first in strands.iter().filter(|first| first.may_join(&second)) {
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
            strands.push(second);
        }
    }
    Ok(())
}

/// A pair with what it takes to rule out most partners quickly.
struct Strand {
    pair: Pair,
    ends: [Bitboard; 2],
    /// The digit's places that each end sees.
    sights: [Bitboard; 2],
}

impl Strand {
    fn new(board: &Board, digit: Digit, pair: Pair) -> Strand {
        let cells = [pair.near, pair.far];
        let sights = cells.map(|cell| board.places(digit) & board.peers(cell));
        Strand { pair, ends: cells.map(Bitboard::of), sights }
    }

    /// This runs for every two pairs and is hard to predict, so it has no branches.
    #[inline]
    fn may_join(&self, other: &Strand) -> bool {
        let joins = |ours: usize, theirs: usize| {
            self.sights[ours].meets(other.ends[theirs])
                & self.sights[1 - ours].meets(other.sights[1 - theirs])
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

pub(crate) fn empty_rectangle(board: &Board, sink: &mut Sink) -> Flow {
    for digit in sink.straying_digits(board)? {
        for house in board.boxes() {
            let places = board.places(digit) & house.cells;
            let Some(first) = places.iter().next() else { continue };
            // One of the two lines goes through the first place, and the other through the rest.
            for (kind, across) in [(Row, Column), (Column, Row)] {
                let line = line_through(board, first, kind);
                let Some(off_line) = (places - line.cells).iter().next() else { continue };
                let other = line_through(board, off_line, across);
                if places.is_within(line.cells | other.cells) && !places.is_within(other.cells) {
                    Cross { board, digit, house, lines: [line, other] }.report(sink)?;
                    Cross { board, digit, house, lines: [other, line] }.report(sink)?;
                }
            }
        }
    }
    Ok(())
}

/// A box whose places for a digit lie on two lines, and not all on one.
struct Cross<'a> {
    board: &'a Board<'a>,
    digit: Digit,
    house: &'a HouseCells,
    lines: [&'a HouseCells; 2],
}

impl Cross<'_> {
    /// Reports the steps whose pair starts on the first line.
    fn report(&self, sink: &mut Sink) -> Flow {
        let &Cross { board, digit, house, lines } = self;
        let places = board.places(digit) & house.cells;
        for pair in self.pairs_from(0) {
            let victims = self.outside(1) & board.peers(pair.far);
            if victims.is_empty() {
                continue;
            }
            let dual = self.pairs_from(1).find(|dual| dual.far == pair.far);
            let more = dual.map_or(Bitboard::EMPTY, |_| self.outside(0) & board.peers(pair.far));
            let removed = CandidateSet::of(victims | more, digit);
            sink.report(Effect::removing(removed), || EmptyRectangle {
                digit,
                house: house.name,
                cells: board.names(places),
                lines: lines.map(|line| line.name),
                pair: pair.evidence(board),
                dual: dual.map(|dual| dual.evidence(board)),
                two_candidate: places.len() == 2,
            })?;
        }
        Ok(())
    }

    /// The digit's places on one of the lines, outside the box.
    fn outside(&self, line: usize) -> Bitboard {
        self.board.places(self.digit) & (self.lines[line].cells - self.house.cells)
    }

    /// The pairs that leave one of the lines at right angles.
    fn pairs_from(&self, line: usize) -> impl Iterator<Item = Pair> {
        let across = self.lines[1 - line].name.kind;
        let pairs = |near| Pair::starting(self.board, self.digit, near);
        self.outside(line).iter().flat_map(pairs).filter(move |pair| pair.house.kind == across)
    }
}

fn line_through<'a>(board: &'a Board, cell: Cell, kind: HouseKind) -> &'a HouseCells {
    let at = board.name(cell);
    if kind == Row { &board.rows()[at.row] } else { &board.columns()[at.column] }
}
