//! Unique and hidden rectangles: four blanks in two rows, two columns and two boxes cannot all end
//! up with the same two digits. The floor is the corners that have just those, and the roof is the
//! rest.

use clewdoku_core::{Cell, Digit, DigitSet};

use crate::board::{Bitboard, Board, CandidateSet, Cells, Effect};
use crate::evidence::uniqueness::{self, Variety};
use crate::find::conjugate::Pair;
use crate::find::locked::Items;
use crate::find::set::pick;
use crate::find::{Flow, Memo, Sink};

/// What to flip in the index of a corner, to move to another.
const ALONG_ROW: usize = 1;
const ALONG_COLUMN: usize = 2;
const OPPOSITE: usize = ALONG_ROW | ALONG_COLUMN;

pub(crate) fn unique_rectangle(board: &Board, sink: &mut Sink) -> Flow {
    let simplest_first = [
        Rectangle::one_roof_cell,
        Rectangle::one_extra_digit,
        Rectangle::conjugate_roof,
        Rectangle::conjugate_sides,
        Rectangle::naked_set,
    ];
    for variety in simplest_first {
        Rectangle::all(board, sink.memo).try_for_each(|rectangle| variety(&rectangle, sink))?;
    }
    Ok(())
}

pub(crate) fn hidden_rectangle(board: &Board, sink: &mut Sink) -> Flow {
    Rectangle::all(board, sink.memo).try_for_each(|rectangle| rectangle.hidden(sink))
}

pub(in crate::find) struct Outline {
    /// In typewriter order.
    corners: [Cell; 4],
    digits: [Digit; 2],
    roof: Bitboard,
}

impl Outline {
    /// The rectangles that have a floor and a roof, and could still be filled with the two digits.
    pub(in crate::find) fn all(board: &Board) -> Vec<Outline> {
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
                    all.push(Outline { corners, digits: [x, y], roof });
                }
            }
        }
        all
    }
}

/// An outline on its board.
struct Rectangle<'a> {
    board: &'a Board<'a>,
    corners: [Cell; 4],
    digits: [Digit; 2],
    roof: Bitboard,
}

impl<'a> Rectangle<'a> {
    fn all(board: &'a Board, memo: &Memo) -> impl Iterator<Item = Rectangle<'a>> {
        let on_board =
            move |&Outline { corners, digits, roof }| Rectangle { board, corners, digits, roof };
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
                let items = Items::for_size(size, options.map(DigitSet::bits));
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
        sink.report(Effect::removing(removed), || uniqueness::Rectangle {
            cells: self.corners.map(|cell| board.name(cell)),
            digits: self.digit_set(),
            roof: board.names(self.roof),
            missing: (CandidateSet::product(self.roof, self.digit_set()) - present).names(board),
            variety: variety(),
        })
    }
}
