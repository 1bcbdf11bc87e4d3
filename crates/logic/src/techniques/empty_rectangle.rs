//! Empty rectangle: a box whose places for a digit all lie on one row and one column, and a
//! conjugate pair that starts on one of those lines. The digit is at the pair's far end, or in the
//! box on the other line.

use std::fmt::{self, Formatter};

use clewdoku_core::HouseKind::{Box, Column, Region, Row};
use clewdoku_core::{Coordinates, Digit, HouseName};
use serde::{Deserialize, Serialize};

use super::conjugate::{ConjugatePair, Pair};
use super::turbot::line_through;
use crate::find::{Flow, Sink};
use crate::reasoning::board::{Bitboard, Board, CandidateSet, Cells, Effect, HouseCells};
use crate::step::Pattern;
use crate::verify::{Check, CheckerGrid, Fault, Proven, distinct, require, require_technique};
use crate::wording::{Say, Words};
use crate::{Candidate, Highlights, Part, Role, Technique};

// Evidence

/// In `house`, `digit` is in one of `cells`, which all lie on the two `lines`. The first cell of
/// `pair` is on the first line, so `digit` is in the pair's other cell, or in `house` on the other
/// line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct EmptyRectangle {
    digit: Digit,
    house: HouseName,
    cells: Vec<Coordinates>,
    lines: [HouseName; 2],
    pair: ConjugatePair,
    /// A pair from the second line to the same far cell.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    dual: Option<ConjugatePair>,
    /// Whether `cells` are just two.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    two_candidate: bool,
}

// Finder

pub(crate) fn empty_rectangle(board: &Board, sink: &mut Sink) -> Flow {
    for digit in sink.digits_with_eliminations(board)? {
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

// Picture and wording

impl Pattern for EmptyRectangle {
    fn highlight(&self, highlights: &mut Highlights) {
        highlights.house(self.house, Role::Special);
        highlights.digit(&self.cells, self.digit, Role::Special);
        highlights.digit(&self.pair.cells[1..], self.digit, Role::Main);
        for pair in std::iter::once(&self.pair).chain(&self.dual) {
            pair.highlight_link(self.digit, highlights);
            highlights.digit(&pair.cells[..1], self.digit, Role::Counter);
        }
    }

    fn parts(&self) -> &'static [Part] {
        &[
            Part::Houses(Role::Special, "box with the empty rectangle"),
            Part::Candidates(Role::Special, "its row and column"),
            Part::Candidates(Role::Counter, "near place"),
            Part::Candidates(Role::Main, "far place"),
            Part::Houses(Role::Main, "line with two places"),
            Part::STRONG_LINKS,
        ]
    }
}

impl Say for EmptyRectangle {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        let EmptyRectangle { house, lines: [first, second], pair, .. } = self;
        let ([near, far], digit) = (pair.cells, words.digit(self.digit));
        let count = if self.two_candidate { " (it has just two candidates there)" } else { "" };
        write!(
            f,
            "In {house}, {digit} fits only in {first} or {second}{count}. In {}. If {near} is \
             {digit}, then {house} has its {digit} in {second}; if not, {far} is {digit}. Either \
             way, no cell further along {second} that sees {far} can be {digit}. ",
            pair.choice(digit),
        )?;
        if let Some(dual) = &self.dual {
            write!(f, "It also works the other way round (a dual): in {}. ", dual.choice(digit))?;
        }
        write!(f, "{}", words.conclusion())
    }
}

// Check

impl Check for EmptyRectangle {
    fn check(&self, technique: Technique, grid: &CheckerGrid) -> Result<Proven, Fault> {
        require_technique(technique, Technique::EmptyRectangle)?;
        let &EmptyRectangle { digit, house, lines, pair, dual, .. } = self;
        require!(matches!(house.kind, Box | Region), "{house} is not a box");
        let cells = distinct(&self.cells)?;
        require!(grid.places(house, digit)? == cells, "{digit} has other places in {house}");
        require!(self.two_candidate == (cells.len() == 2), "it has {} places", cells.len());

        let is_cross = matches!(lines.map(|line| line.kind), [Row, Column] | [Column, Row]);
        require!(is_cross, "the lines are not a row and a column");
        let on = [grid.house(lines[0])?, grid.house(lines[1])?];
        require!(cells.is_subset(&(&on[0] | &on[1])), "a place in {house} is on neither line");
        require!(!on.iter().any(|line| cells.is_subset(line)), "the places are all on one line");

        let (inside, far) = (grid.house(house)?, pair.cells[1]);
        let mut victims = Vec::new();
        for (pair, from, to) in [(pair, 0, 1)].into_iter().chain(dual.map(|dual| (dual, 1, 0))) {
            pair.confirm(digit, grid)?;
            let leaves = (&on[from] - &inside).contains(&pair.cells[0]);
            let is_square = pair.house.kind == lines[to].kind;
            require!(leaves && is_square, "{} does not cross {}", pair.house, lines[from]);
            require!(pair.cells[1] == far, "the dual does not end in {far}");
            let seeing = (&on[to] - &inside).into_iter().filter(|&cell| grid.sees(cell, far));
            victims.extend(seeing.map(|cell| Candidate { cell, digit }));
        }
        Ok(Proven::removing(victims))
    }
}
