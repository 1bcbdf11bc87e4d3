//! Unique and hidden rectangles: four blanks in two rows, two columns and two boxes cannot all end
//! up with the same two digits. The floor is the corners that have just those, and the roof is the
//! rest.

use std::collections::BTreeSet;
use std::fmt::{self, Formatter};

use clewdoku_core::HouseKind::{Column, Row};
use clewdoku_core::{Cell, Coordinates, Digit, DigitSet, HouseName};
use serde::{Deserialize, Serialize};

use super::{confirm_deadly, each_in, is_side};
use crate::find::{Flow, LockedSetSearch, Memo, Sink, pick};
use crate::reasoning::board::{Bitboard, Board, CandidateSet, Cells, Effect};
use crate::step::Pattern;
use crate::techniques::conjugate::{ConjugatePair, Pair};
use crate::verify::{
    CellNames, Check, CheckerGrid, Fault, Proven, clearing, distinct, require, require_technique,
};
use crate::wording::{Say, Words, all_of, number, one_of};
use crate::{Candidate, Highlights, Part, Role, Technique};

// Evidence

/// Four blank `cells` that must not all end up with the two `digits`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Rectangle {
    cells: [Coordinates; 4],
    digits: DigitSet,
    /// The corners that have other candidates too.
    roof: Vec<Coordinates>,
    /// Those of the two digits that the roof has lost already.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    missing: Vec<Candidate>,
    #[serde(flatten)]
    variety: Variety,
}

/// What follows from one cell of the roof having another digit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "variety")]
enum Variety {
    /// The roof is one cell.
    #[serde(rename = "type-1")]
    Type1,
    /// The roof is one side, and has only one `extra` digit.
    #[serde(rename = "type-2")]
    Type2 { extra: Digit },
    /// The roof is one side. Its `extras` and the candidates of `partners` make a naked set of
    /// `set_digits` in `house`.
    #[serde(rename = "type-3")]
    Type3 { extras: DigitSet, house: HouseName, partners: Vec<Coordinates>, set_digits: DigitSet },
    /// The roof is one side, and a conjugate pair of `digit`.
    #[serde(rename = "type-4")]
    Type4 { digit: Digit, pair: ConjugatePair },
    /// The roof has opposite corners, and only one `extra` digit.
    #[serde(rename = "type-5")]
    Type5 { extra: Digit },
    /// The roof is two opposite corners, and two parallel sides are conjugate pairs of `digit`.
    #[serde(rename = "type-6")]
    Type6 { digit: Digit, pairs: [ConjugatePair; 2] },
    /// The two sides from a corner are conjugate pairs of `digit`. The opposite corner is not roof.
    #[serde(rename = "hidden")]
    Hidden { digit: Digit, pairs: [ConjugatePair; 2] },
}

// Finder

/// What to flip in the index of a corner, to move to another.
const ALONG_ROW: usize = 1;

const ALONG_COLUMN: usize = 2;

const OPPOSITE: usize = ALONG_ROW | ALONG_COLUMN;

pub(crate) fn unique(board: &Board, sink: &mut Sink) -> Flow {
    let simplest_first = [
        BoardRectangle::one_roof_cell,
        BoardRectangle::one_extra_digit,
        BoardRectangle::conjugate_roof,
        BoardRectangle::conjugate_sides,
        BoardRectangle::naked_set,
    ];
    for variety in simplest_first {
        BoardRectangle::all(board, sink.memo)
            .try_for_each(|rectangle| variety(&rectangle, sink))?;
    }
    Ok(())
}

pub(crate) fn hidden(board: &Board, sink: &mut Sink) -> Flow {
    BoardRectangle::all(board, sink.memo).try_for_each(|rectangle| rectangle.hidden(sink))
}

pub(crate) struct RectangleCells {
    /// In typewriter order.
    corners: [Cell; 4],
    digits: [Digit; 2],
    roof: Bitboard,
}

impl RectangleCells {
    /// The rectangles that have a floor and a roof, and could still be filled with the two digits.
    pub(crate) fn all(board: &Board) -> Vec<RectangleCells> {
        let (bivalue, mut all) = (board.cells_with::<2>(), Vec::new());
        for corner in bivalue.iter() {
            let mut digits = board.candidates(corner).iter();
            let (Some(x), Some(y)) = (digits.next(), digits.next()) else { continue };
            let (xs, ys) = (board.places(x), board.places(y));
            for opposite in ((xs | ys) & board.opposites(corner)).iter() {
                let [a, b] = board.other_corners(corner, opposite);
                let fits = |ours: Bitboard, theirs: Bitboard| {
                    ours.contains(opposite) & theirs.contains(a) & theirs.contains(b)
                };
                if !(fits(xs, ys) | fits(ys, xs)) {
                    continue;
                }
                let mut corners = [corner, a, b, opposite];
                corners.sort();
                let cells = Bitboard::from_iter(corners);
                let floor = cells & bivalue & xs & ys;
                let has_extra = |cell| (board.candidates(cell) - board.candidates(corner)).first();
                let roof = cells - floor;
                if floor.iter().next() == Some(corner)
                    && !roof.is_empty()
                    && roof.iter().all(|cell| has_extra(cell).is_some())
                {
                    all.push(RectangleCells { corners, digits: [x, y], roof });
                }
            }
        }
        all
    }
}

/// A rectangle with the board that it lies on.
struct BoardRectangle<'a> {
    board: &'a Board<'a>,
    corners: [Cell; 4],
    digits: [Digit; 2],
    roof: Bitboard,
}

impl<'a> BoardRectangle<'a> {
    fn all(board: &'a Board, memo: &Memo) -> impl Iterator<Item = BoardRectangle<'a>> {
        let on_board = move |&RectangleCells { corners, digits, roof }| BoardRectangle {
            board,
            corners,
            digits,
            roof,
        };
        memo.rectangles(board).iter().map(on_board)
    }

    /// Type 1.
    fn one_roof_cell(&self, sink: &mut Sink) -> Flow {
        if self.roof.single().is_none() {
            return Ok(());
        }
        self.report(sink, self.roof, self.digit_set(), || Variety::Type1)
    }

    /// Types 2 and 5.
    fn one_extra_digit(&self, sink: &mut Sink) -> Flow {
        let Some(extra) = self.extras().single().filter(|_| self.roof.single().is_none()) else {
            return Ok(());
        };
        let victims = self.board.seeing_all(self.roof, self.board.places(extra));
        self.report(sink, victims, extra.into(), || match self.roof_is_a_side() {
            true => Variety::Type2 { extra },
            false => Variety::Type5 { extra },
        })
    }

    /// Type 3. The roof counts as one cell, whose candidates are the extra digits.
    fn naked_set(&self, sink: &mut Sink) -> Flow {
        let (board, extras) = (self.board, self.extras());
        for house in board.houses_around(self.roof).filter(|_| self.roof_is_a_side()) {
            let others = (board.open() & house.cells) - self.roof;
            for size in extras.len()..=others.len() {
                sink.meter.spend()?;
                let options = others.iter().map(|cell| board.candidates(cell)).chain([extras]);
                let items = LockedSetSearch::for_size(size, options.map(DigitSet::bits));
                items.each_locked_set(&mut |chosen, digits| {
                    if chosen >> others.len() == 0 {
                        return Ok(());
                    }
                    let partners = pick(others, chosen);
                    let set_digits = DigitSet::from_bits(digits);
                    self.report(sink, others - partners, set_digits, || Variety::Type3 {
                        extras,
                        house: house.name,
                        partners: board.names(partners),
                        set_digits,
                    })
                })?;
            }
        }
        Ok(())
    }

    /// Type 4.
    fn conjugate_roof(&self, sink: &mut Sink) -> Flow {
        for house in self.board.houses_around(self.roof).filter(|_| self.roof_is_a_side()) {
            for [digit, other] in self.both_ways() {
                let pair = Pair::of(house.name, self.board.places(digit) & house.cells);
                if let Some(pair) = pair.filter(|pair| pair.cells() == self.roof) {
                    let variety = || Variety::Type4 { digit, pair: pair.evidence(self.board) };
                    self.report(sink, self.roof, other.into(), variety)?;
                }
            }
        }
        Ok(())
    }

    /// Type 6.
    fn conjugate_sides(&self, sink: &mut Sink) -> Flow {
        let Some(from) = (0..2).find(|&from| self.roof == self.cells([from, from ^ OPPOSITE]))
        else {
            return Ok(());
        };
        for digit in self.digits {
            for along in [ALONG_ROW, ALONG_COLUMN] {
                if let [Some(a), Some(b)] =
                    [from, from ^ OPPOSITE].map(|at| self.side(digit, at, along))
                {
                    let pairs = || [a, b].map(|pair| pair.evidence(self.board));
                    let variety = || Variety::Type6 { digit, pairs: pairs() };
                    self.report(sink, self.roof, digit.into(), variety)?;
                }
            }
        }
        Ok(())
    }

    fn hidden(&self, sink: &mut Sink) -> Flow {
        for at in (0..4).filter(|&at| !self.roof.contains(self.corners[at ^ OPPOSITE])) {
            for [digit, other] in self.both_ways() {
                let sides = [ALONG_ROW, ALONG_COLUMN].map(|along| self.side(digit, at, along));
                if let [Some(a), Some(b)] = sides {
                    let pairs = || [a, b].map(|pair| pair.evidence(self.board));
                    let variety = || Variety::Hidden { digit, pairs: pairs() };
                    self.report(sink, Bitboard::of(self.corners[at]), other.into(), variety)?;
                }
            }
        }
        Ok(())
    }

    /// The side from a corner, if it is a conjugate pair of `digit` in its line.
    fn side(&self, digit: Digit, from: usize, along: usize) -> Option<Pair> {
        let (near, far) = (self.corners[from], self.corners[from ^ along]);
        let cells = self.cells([from, from ^ along]);
        let line = self.board.houses_around(cells).find(|house| house.is_line())?;
        let is_pair = self.board.places(digit) & line.cells == cells;
        is_pair.then_some(Pair { house: line.name, near, far })
    }

    fn cells(&self, corners: [usize; 2]) -> Bitboard {
        corners.into_iter().map(|at| self.corners[at]).collect()
    }

    fn roof_is_a_side(&self) -> bool {
        [[0, 1], [2, 3], [0, 2], [1, 3]].into_iter().any(|side| self.cells(side) == self.roof)
    }

    fn both_ways(&self) -> [[Digit; 2]; 2] {
        [self.digits, [self.digits[1], self.digits[0]]]
    }

    fn digit_set(&self) -> DigitSet {
        self.digits.into_iter().collect()
    }

    fn extras(&self) -> DigitSet {
        self.board.candidates_in(self.roof) - self.digit_set()
    }

    fn report(
        &self,
        sink: &mut Sink,
        victims: Bitboard,
        digits: DigitSet,
        variety: impl Fn() -> Variety,
    ) -> Flow {
        let (board, present) = (self.board, *self.board.all_candidates());
        let removed = CandidateSet::product(victims, digits) & present;
        sink.report(Effect::removing(removed), || Rectangle {
            cells: self.corners.map(|cell| board.name(cell)),
            digits: self.digit_set(),
            roof: board.names(self.roof),
            missing: (CandidateSet::product(self.roof, self.digit_set()) - present).names(board),
            variety: variety(),
        })
    }
}

// Picture and wording

impl Pattern for Rectangle {
    fn highlight(&self, highlights: &mut Highlights) {
        highlights.digits(&self.cells, self.digits, Role::Main);
        match &self.variety {
            Variety::Type1 => {}
            &Variety::Type2 { extra } | &Variety::Type5 { extra } => {
                highlights.digit(&self.roof, extra, Role::Special);
            }
            Variety::Type3 { extras, house, partners, set_digits } => {
                highlights.house(*house, Role::Counter);
                highlights.digits(&self.roof, *extras, Role::Special);
                highlights.digits(partners, *set_digits, Role::Counter);
            }
            Variety::Type4 { digit, pair } => pair.highlight_link(*digit, highlights),
            Variety::Type6 { digit, pairs } | Variety::Hidden { digit, pairs } => {
                pairs.iter().for_each(|pair| pair.highlight_link(*digit, highlights));
            }
        }
    }

    fn parts(&self) -> &'static [Part] {
        &[
            Part::Candidates(Role::Main, "deadly rectangle"),
            Part::Candidates(Role::Special, "extra digits of the roof"),
            Part::Candidates(Role::Counter, "rest of the naked set"),
            Part::Houses(Role::Counter, "house of the naked set"),
            Part::Houses(Role::Main, "house with two places"),
            Part::STRONG_LINKS,
        ]
    }
}

impl Say for Rectangle {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "If {} ended up with only {}, the two digits could be swapped, and the puzzle would \
             have two solutions",
            all_of(&self.cells),
            words.all_digits(self.digits),
        )?;
        if !self.missing.is_empty() {
            write!(
                f,
                " (they are not givens, so it is no matter that we have ruled out {})",
                all_of(each_in(words, &self.missing))
            )?;
        }
        write!(f, ". ")?;
        self.say_escape(words, f)?;
        write!(f, " {}", words.conclusion())
    }
}

impl Rectangle {
    fn say_escape(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        let roof = one_of(&self.roof);
        let either = |digits: DigitSet| one_of(digits.iter().map(|digit| words.digit(digit)));
        let both =
            |digit: Digit| (words.digit(digit), words.all_digits(self.digits - digit.into()));
        match self.variety {
            Variety::Type1 => {
                write!(f, "Only {roof} can be anything else, so it must be (type 1).")
            }
            Variety::Type2 { extra } | Variety::Type5 { extra } => write!(
                f,
                "The only way out is {extra} in {roof}, so no cell that sees {} can be {extra} \
                 (type {}).",
                if self.roof.len() == 2 { "both" } else { "all three" },
                if matches!(self.variety, Variety::Type2 { .. }) { 2 } else { 5 },
                extra = words.digit(extra),
            ),
            Variety::Type3 { extras, house, ref partners, set_digits } => write!(
                f,
                "So {roof} must be {}. That cell and {} make {} cells that can hold only {}, so \
                 they use those digits up in {house} (type 3).",
                either(extras),
                all_of(partners),
                number(partners.len() + 1),
                words.all_digits(set_digits),
            ),
            Variety::Type4 { digit, pair } => {
                let (digit, other) = both(digit);
                write!(
                    f,
                    "So {roof} must be something else. But in {}, one of the two must be {digit}, \
                     so neither can be {other} (type 4).",
                    pair.house,
                )
            }
            Variety::Type6 { digit, pairs: [a, b] } => {
                let (digit, other) = both(digit);
                write!(
                    f,
                    "In {} and {}, {digit} fits only in those cells. So {digit} in {roof} would \
                     put {digit} in both, and leave only {other} for {} and {} (type 6).",
                    a.house, b.house, a.cells[1], b.cells[1],
                )
            }
            Variety::Hidden { digit, pairs: [a, b] } => {
                let (digit, other) = both(digit);
                write!(
                    f,
                    "In {} and {}, {digit} fits only in those cells. So {other} in {} would put \
                     {digit} in {} and {}, and leave only {other} for the fourth corner.",
                    a.house, b.house, a.cells[0], a.cells[1], b.cells[1],
                )
            }
        }
    }
}

// Check

impl Check for Rectangle {
    fn check(&self, technique: Technique, grid: &CheckerGrid) -> Result<Proven, Fault> {
        let shown = match self.variety {
            Variety::Hidden { .. } => Technique::HiddenRectangle,
            _ => Technique::UniqueRectangle,
        };
        require_technique(technique, shown)?;
        confirm_deadly(self.cells, grid)?;
        let (roof, found) = self.confirm_roof(grid)?;
        match self.variety {
            Variety::Type1 => {
                require!(roof.len() == 1, "more than one corner has other digits");
                Ok(clearing(&roof, self.digits))
            }
            Variety::Type2 { extra } | Variety::Type5 { extra } => {
                let is_type_2 = matches!(self.variety, Variety::Type2 { .. });
                require!(roof.len() > 1 && is_side(&roof) == is_type_2, "it is of another type");
                require!(found == extra.into(), "{extra} is not the only other digit");
                Ok(Proven::removing(grid.seeing_all(&roof, extra)))
            }
            Variety::Type3 { extras, house, ref partners, set_digits } => {
                require!(found == extras, "the corners have other digits than those");
                check_naked_set(&roof, extras, house, &distinct(partners)?, set_digits, grid)
            }
            Variety::Type4 { digit, pair } => {
                self.confirm_side(pair, digit, grid)?;
                require!(roof == pair.cells.into(), "the pair is not the roof");
                Ok(clearing(&roof, self.digits - digit.into()))
            }
            Variety::Type6 { digit, pairs: pairs @ [a, b] } => {
                pairs.into_iter().try_for_each(|pair| self.confirm_side(pair, digit, grid))?;
                let kinds = [a.house.kind, b.house.kind];
                require!(matches!(kinds, [Row, Row] | [Column, Column]), "they are not parallel");
                let is_diagonal = roof.len() == 2 && !is_side(&roof);
                require!(is_diagonal && roof == [a.cells[0], b.cells[0]].into(), "another roof");
                Ok(clearing(&roof, digit.into()))
            }
            Variety::Hidden { digit, pairs: pairs @ [a, b] } => {
                pairs.into_iter().try_for_each(|pair| self.confirm_side(pair, digit, grid))?;
                let is_square = [a.house.kind, b.house.kind] == [Row, Column];
                require!(
                    is_square && a.cells[0] == b.cells[0],
                    "the pairs do not meet in a corner"
                );
                let opposite = Coordinates { row: b.cells[1].row, column: a.cells[1].column };
                require!(!roof.contains(&opposite), "{opposite} has other digits");
                Ok(clearing(&[a.cells[0]].into(), self.digits - digit.into()))
            }
        }
    }
}

impl Rectangle {
    /// The roof, and its other digits.
    fn confirm_roof(&self, grid: &CheckerGrid) -> Result<(CellNames, DigitSet), Fault> {
        require!(self.digits.len() == 2, "a rectangle has two digits");
        let (mut roof, mut extras, mut missing) =
            (CellNames::new(), DigitSet::EMPTY, BTreeSet::new());
        for cell in self.cells {
            let digits = grid.candidates(cell)?;
            roof.extend((!(digits - self.digits).is_empty()).then_some(cell));
            extras |= digits - self.digits;
            missing.extend((self.digits - digits).iter().map(|digit| Candidate { cell, digit }));
        }
        require!(distinct(&self.roof)? == roof, "those are not the corners with other digits");
        let is_listed = missing.iter().all(|lost| self.missing.contains(lost));
        require!(is_listed && missing.len() == self.missing.len(), "other candidates are missing");
        Ok((roof, extras))
    }

    fn confirm_side(
        &self,
        pair: ConjugatePair,
        digit: Digit,
        grid: &CheckerGrid,
    ) -> Result<(), Fault> {
        require!(self.digits.contains(digit), "{digit} is not a digit of the rectangle");
        require!(pair.cells.iter().all(|cell| self.cells.contains(cell)), "the pair is no side");
        pair.confirm(digit, grid)
    }
}

fn check_naked_set(
    roof: &CellNames,
    extras: DigitSet,
    house: HouseName,
    partners: &CellNames,
    set_digits: DigitSet,
    grid: &CheckerGrid,
) -> Result<Proven, Fault> {
    let (around, members) = (grid.house(house)?, roof | partners);
    require!(is_side(roof) && members.is_subset(&around), "the set is not all in {house}");
    require!(!partners.is_empty() && partners.is_disjoint(roof), "the set needs other cells");
    let mut digits = extras;
    for &cell in partners {
        digits |= grid.candidates(cell)?;
    }
    require!(digits == set_digits, "the set has other digits");
    require!(digits.len() == partners.len() + 1, "the set has too many digits for its cells");
    Ok(clearing(&(&around - &members), digits))
}
