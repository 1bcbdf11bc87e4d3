//! Following one supposition, with a log of what each move needs and what it rules out.

use clewdoku_core::{Cell, Digit, DigitSet};

use crate::find::{LockedSetSearch, pick};
use crate::reasoning::board::{Bitboard, Board, CandidateSet, Cells, Choice, HouseCells};
use crate::techniques::exocet::find::BoardExocet;
use crate::techniques::tridagon::BoardTridagon;

/// What all the trials of a board share.
pub(super) struct Start<'a> {
    pub(super) board: &'a Board<'a>,
    /// The candidates, and the digits of the filled cells.
    pub(super) possible: CandidateSet,
    pub(super) tridagons: Vec<BoardTridagon>,
    pub(super) exocets: Vec<BoardExocet<'a>>,
}

/// A claim in a board's terms. Houses and facts are indices, and several houses are a bit mask.
#[derive(Clone, Copy)]
pub(super) enum Reason {
    Suppose(Cell, Digit),
    SupposePair(usize, DigitSet),
    Single(Choice, Cell, Digit),
    Contingency { house: usize, digit: Digit, crossing: usize },
    NakedSet(usize, Bitboard, DigitSet),
    HiddenSet(usize, Bitboard, DigitSet),
    Fish { digit: Digit, base: u32, cover: u32 },
    Turbot { digit: Digit, houses: [usize; 2], ends: [Cell; 2] },
    Wing { digit: Digit, pivot: Cell, ends: [Cell; 2] },
    Guardians(usize),
    ExocetLacks(usize, Digit),
    ExocetHas(usize, Digit),
    ExocetPlaces(usize, Cell, Digit),
    TargetsDiffer(usize, Cell, Digit),
    Lemma(usize, Cell, Digit),
    DeadEnd(Choice),
    NoGuardian(usize),
}

#[derive(Clone, Copy)]
pub(super) struct Line {
    pub(super) reason: Reason,
    /// What earlier lines must have ruled out.
    pub(super) needs: CandidateSet,
    /// All that it rules out, even if an earlier line did too.
    pub(super) excludes: CandidateSet,
}

impl Line {
    pub(super) fn is_supposition(&self) -> bool {
        matches!(self.reason, Reason::Suppose(..) | Reason::SupposePair(..))
    }

    pub(super) fn is_dead_end(&self) -> bool {
        matches!(self.reason, Reason::DeadEnd(_) | Reason::NoGuardian(_))
    }
}

/// A kind of look. Each is taken only when those before it show nothing.
#[derive(Clone, Copy)]
enum Stage {
    Singles,
    Facts,
    Contingencies,
    Sets(usize),
    Fish(usize),
    Turbots,
    Wings,
}

const STAGES: [Stage; 11] = [
    Stage::Singles,
    Stage::Facts,
    Stage::Contingencies,
    Stage::Sets(2),
    Stage::Fish(2),
    Stage::Sets(3),
    Stage::Turbots,
    Stage::Wings,
    Stage::Fish(3),
    Stage::Sets(4),
    Stage::Fish(4),
];

#[derive(Clone)]
pub(super) struct Trial<'a> {
    pub(super) start: &'a Start<'a>,
    /// What is still possible.
    pub(super) left: CandidateSet,
    /// The cells that have no digit entered.
    open: Bitboard,
    pub(super) lines: Vec<Line>,
    /// Whether the last line is a dead end.
    pub(super) is_refuted: bool,
}

/// The last line is a dead end.
struct DeadEnd;

type Progress = Result<(), DeadEnd>;

impl<'a> Trial<'a> {
    /// Supposes a candidate, and follows it.
    pub(super) fn of(start: &'a Start<'a>, cell: Cell, digit: Digit) -> Trial<'a> {
        let mut trial = Trial::new(start);
        trial.enter(Reason::Suppose(cell, digit), cell, digit, CandidateSet::EMPTY);
        trial.is_refuted = trial.follow(CandidateSet::EMPTY).is_err();
        trial
    }

    /// Supposes that an exocet's base has two digits, and follows that.
    pub(super) fn of_pair(start: &'a Start<'a>, fact: usize, digits: DigitSet) -> Trial<'a> {
        let mut trial = Trial::new(start);
        let others = trial.others(start.exocets[fact].base, digits);
        trial.write(Reason::SupposePair(fact, digits), CandidateSet::EMPTY, others);
        trial.is_refuted = trial.follow(CandidateSet::EMPTY).is_err();
        trial
    }

    /// This trial with a second supposition, whose line goes straight after the first.
    pub(super) fn supposing(&self, (cell, digit): (Cell, Digit)) -> Trial<'a> {
        let mut trial = self.clone();
        trial.enter(Reason::Suppose(cell, digit), cell, digit, CandidateSet::EMPTY);
        trial.lines[1..].rotate_right(1);
        trial.is_refuted = trial.follow(self.left).is_err();
        trial
    }

    /// This trial, going on from a lemma that its `first` supposition and a `second` cannot both hold.
    pub(super) fn citing(
        &self,
        lemma: usize,
        first: (Cell, Digit),
        second: (Cell, Digit),
    ) -> Trial<'a> {
        let mut trial = self.clone();
        let needs = self.others(Bitboard::of(first.0), first.1.into());
        let excludes = CandidateSet::of(Bitboard::of(second.0), second.1);
        trial.write(Reason::Lemma(lemma, second.0, second.1), needs, excludes);
        trial.is_refuted = trial.follow(self.left).is_err();
        trial
    }

    fn new(start: &'a Start<'a>) -> Trial<'a> {
        let (left, open) = (start.possible, start.board.open());
        Trial { start, left, open, lines: Vec::new(), is_refuted: false }
    }

    /// `settled` is what was left when the trial last came to rest, or nothing.
    fn follow(&mut self, settled: CandidateSet) -> Progress {
        // What was left when each stage last looked.
        let mut seen = [settled; STAGES.len()];
        let mut index = 0;
        while let Some(&stage) = STAGES.get(index) {
            let (before, last) = (self.lines.len(), std::mem::replace(&mut seen[index], self.left));
            let changed = (last - self.left) | (self.left - last);
            match stage {
                Stage::Singles => self.singles(&changed)?,
                Stage::Facts => self.facts()?,
                Stage::Contingencies => self.contingencies(&changed),
                Stage::Sets(size) => self.sets(size, &changed),
                Stage::Fish(size) => self.fish(size, &changed),
                Stage::Turbots => self.turbots(&changed),
                Stage::Wings => self.wings(),
            }
            index = if self.lines.len() > before { 0 } else { index + 1 };
        }
        Ok(())
    }

    fn write(&mut self, reason: Reason, needs: CandidateSet, excludes: CandidateSet) {
        let possible = self.start.possible;
        self.lines.push(Line { reason, needs: needs & possible, excludes: excludes & possible });
        self.left = self.left - excludes;
    }

    /// Makes a move, if it rules out anything new.
    fn remove(&mut self, reason: Reason, needs: CandidateSet, excludes: CandidateSet) {
        if !(excludes & self.left).is_empty() {
            self.write(reason, needs, excludes);
        }
    }

    fn enter(&mut self, reason: Reason, cell: Cell, digit: Digit, needs: CandidateSet) {
        if (self.open & self.left[digit]).contains(cell) {
            self.open -= Bitboard::of(cell);
            self.write(reason, needs, self.start.board.excluded_by(cell, digit));
        }
    }

    fn dead_end(&mut self, reason: Reason, needs: CandidateSet) -> Progress {
        self.write(reason, needs, CandidateSet::EMPTY);
        Err(DeadEnd)
    }

    fn digits_in(&self, cells: Bitboard) -> DigitSet {
        self.start.board.digits().filter(|&digit| self.left[digit].meets(cells)).collect()
    }

    /// All the candidates of `cells` but `digits`.
    fn others(&self, cells: Bitboard, digits: DigitSet) -> CandidateSet {
        CandidateSet::product(cells, self.start.board.shape().digits() - digits)
    }

    /// Enters the singles that are in view, and not yet those that they make. That keeps proofs shallow.
    fn singles(&mut self, changed: &CandidateSet) -> Progress {
        let (board, view) = (self.start.board, self.left);
        let (mut once, mut twice) = (Bitboard::EMPTY, Bitboard::EMPTY);
        view.by_digit()
            .for_each(|(_, cells)| (once, twice) = (once | cells, twice | (once & cells)));
        let all = board.rows().iter().fold(Bitboard::EMPTY, |all, row| all | row.cells);
        if let Some(cell) = (all - once).iter().next() {
            let needs = self.others(Bitboard::of(cell), DigitSet::EMPTY);
            return self.dead_end(Reason::DeadEnd(Choice::Cell(cell)), needs);
        }
        for (digit, _) in changed.by_digit() {
            if let Some(house) = board.houses().iter().find(|house| !house.cells.meets(view[digit]))
            {
                let reason = Reason::DeadEnd(Choice::Place(house.index as u16, digit));
                return self.dead_end(reason, CandidateSet::of(house.cells, digit));
            }
        }
        for (digit, cells) in view.by_digit() {
            for cell in ((cells & self.open) - twice).iter() {
                let needs = self.others(Bitboard::of(cell), digit.into());
                self.enter(Reason::Single(Choice::Cell(cell), cell, digit), cell, digit, needs);
            }
        }
        for (digit, _) in changed.by_digit() {
            for house in board.boxes_first() {
                let places = view[digit] & house.cells;
                if let Some(cell) = places.single().filter(|&cell| self.open.contains(cell)) {
                    let reason =
                        Reason::Single(Choice::Place(house.index as u16, digit), cell, digit);
                    self.enter(reason, cell, digit, CandidateSet::of(house.cells - places, digit));
                }
            }
        }
        Ok(())
    }

    fn facts(&mut self) -> Progress {
        let start = self.start;
        for (fact, tridagon) in start.tridagons.iter().enumerate() {
            let (reason, left) = (Reason::Guardians(fact), tridagon.guardians & self.left);
            let (needs, mut guardians) = (tridagon.guardians - left, left.iter());
            match (guardians.next(), guardians.next()) {
                (None, _) => return self.dead_end(Reason::NoGuardian(fact), needs),
                (Some((cell, digit)), None) => self.enter(reason, cell, digit, needs),
                _ => self.remove(reason, needs, start.board.excluded_by_each(&left)),
            }
        }
        for (fact, exocet) in start.exocets.iter().enumerate() {
            start.board.digits().for_each(|digit| self.exocet(fact, exocet, digit));
        }
        Ok(())
    }

    fn exocet(&mut self, fact: usize, exocet: &BoardExocet, digit: Digit) {
        let (board, sides) = (self.start.board, [exocet.base, exocet.targets]);
        let of = |cells| CandidateSet::of(cells, digit);
        if let Some(&side) = sides.iter().find(|&&side| !self.left[digit].meets(side)) {
            return self.remove(
                Reason::ExocetLacks(fact, digit),
                of(side),
                of(sides[0] | sides[1]),
            );
        }
        for target in ((exocet.targets & self.left[digit]) - self.open).iter() {
            let needs = self.others(Bitboard::of(target), digit.into());
            for other in (exocet.targets - Bitboard::of(target)).iter() {
                self.remove(
                    Reason::TargetsDiffer(fact, other, digit),
                    needs,
                    of(Bitboard::of(other)),
                );
            }
        }
        let Some(needs) = sides.into_iter().find_map(|side| self.must_have(side, digit)) else {
            return;
        };
        for side in sides {
            if let Some(cell) = (side & self.left[digit]).single() {
                let needs = needs | of(side - Bitboard::of(cell));
                self.enter(Reason::ExocetPlaces(fact, cell, digit), cell, digit, needs);
            }
        }
        let seeing = sides.map(|side| board.seeing_all(side, self.start.possible[digit]));
        let excludes = of(seeing[0] | seeing[1] | exocet.rest_of_cover(digit));
        self.remove(Reason::ExocetHas(fact, digit), needs, excludes);
    }

    /// What it takes to show that `digit` is in one of two cells that differ, if it must be.
    fn must_have(&self, side: Bitboard, digit: Digit) -> Option<CandidateSet> {
        if let Some(cell) = ((side & self.left[digit]) - self.open).iter().next() {
            return Some(self.others(Bitboard::of(cell), digit.into()));
        }
        let mut houses = self.start.board.houses_around(side);
        if let Some(house) = houses.find(|house| (house.cells & self.left[digit]).is_within(side)) {
            return Some(CandidateSet::of(house.cells - side, digit));
        }
        let digits = self.digits_in(side);
        (digits.len() == 2 && digits.contains(digit)).then(|| self.others(side, digits))
    }

    fn contingencies(&mut self, changed: &CandidateSet) {
        let board = self.start.board;
        for (digit, cells) in changed.by_digit() {
            for house in board.boxes_first().filter(|house| house.cells.meets(cells)) {
                let places = self.left[digit] & house.cells;
                if !places.is_within(self.open) {
                    continue;
                }
                for crossing in board.houses_around(places) {
                    if (crossing.cells - house.cells).meets(self.left[digit]) {
                        self.write(
                            Reason::Contingency {
                                house: house.index,
                                digit,
                                crossing: crossing.index,
                            },
                            CandidateSet::of(house.cells - crossing.cells, digit),
                            CandidateSet::of(crossing.cells - house.cells, digit),
                        );
                    }
                }
            }
        }
    }

    fn sets(&mut self, size: usize, changed: &CandidateSet) {
        let board = self.start.board;
        let touched = changed.by_digit().fold(Bitboard::EMPTY, |all, (_, cells)| all | cells);
        for house in board.houses().iter().filter(|house| house.cells.meets(touched)) {
            let blanks = house.cells & self.open;
            // A larger set is the other side of a smaller one.
            if blanks.len() < 2 * size {
                continue;
            }
            let (mut by_cell, mut by_digit) = ([0; 9], [0; 9]);
            for (index, cell) in blanks.iter().enumerate() {
                for digit in board.candidates(cell).iter().filter(|&d| self.left[d].contains(cell))
                {
                    by_cell[index] |= 1 << digit.index();
                    by_digit[digit.index()] |= 1 << index;
                }
            }
            each_locked_set(size, by_cell, |cells, digits| {
                let (cells, digits) = (pick(blanks, cells), DigitSet::from_bits(digits));
                let rest = CandidateSet::product(house.cells - cells, digits);
                self.remove(
                    Reason::NakedSet(house.index, cells, digits),
                    self.others(cells, digits),
                    rest,
                );
            });
            each_locked_set(size, by_digit, |digits, cells| {
                let (cells, digits) = (pick(blanks, cells), DigitSet::from_bits(digits));
                let rest = CandidateSet::product(house.cells - cells, digits);
                self.remove(
                    Reason::HiddenSet(house.index, cells, digits),
                    rest,
                    self.others(cells, digits),
                );
            });
        }
    }

    fn fish(&mut self, size: usize, changed: &CandidateSet) {
        let board = self.start.board;
        for (digit, _) in changed.by_digit() {
            let (mut by_row, mut by_column) = ([0; 9], [0; 9]);
            for at in self.left[digit].iter().map(|cell| board.name(cell)) {
                by_row[at.row] |= 1 << at.column;
                by_column[at.column] |= 1 << at.row;
            }
            // The columns follow the rows among the houses.
            for (places, shifts) in
                [(by_row, [0, board.rows().len()]), (by_column, [board.rows().len(), 0])]
            {
                each_locked_set(size, places, |base, cover| {
                    let (base, cover) = (base << shifts[0], cover << shifts[1]);
                    let [inside, over] = [base, cover].map(|lines| {
                        chosen(board, lines).fold(Bitboard::EMPTY, |all, line| all | line.cells)
                    });
                    let [needs, excludes] =
                        [inside - over, over - inside].map(|c| CandidateSet::of(c, digit));
                    self.remove(Reason::Fish { digit, base, cover }, needs, excludes);
                });
            }
        }
    }

    fn turbots(&mut self, changed: &CandidateSet) {
        let board = self.start.board;
        for (digit, _) in changed.by_digit() {
            // Each house that has two places, with those both ways round.
            let mut pairs = Vec::new();
            for house in board.houses() {
                let mut places = (house.cells & self.left[digit]).iter();
                if let (Some(a), Some(b), None) = (places.next(), places.next(), places.next()) {
                    let rest = house.cells - Bitboard::from_iter([a, b]);
                    pairs.extend([(house.index, rest, a, b), (house.index, rest, b, a)]);
                }
            }
            for (index, &(house, rest, near, end)) in pairs.iter().enumerate() {
                let linked =
                    pairs[..index].iter().filter(|other| board.peers(near).contains(other.2));
                for &(other, other_rest, _, other_end) in linked {
                    let victims = board.peers(end) & board.peers(other_end);
                    if victims.meets(self.left[digit]) {
                        let reason = Reason::Turbot {
                            digit,
                            houses: [other, house],
                            ends: [other_end, end],
                        };
                        let [needs, excludes] =
                            [rest | other_rest, victims].map(|c| CandidateSet::of(c, digit));
                        self.write(reason, needs, excludes);
                    }
                }
            }
        }
    }

    fn wings(&mut self) {
        let board = self.start.board;
        let cells = self.open.iter().map(|cell| (cell, self.digits_in(Bitboard::of(cell))));
        let pairs = Vec::from_iter(cells.filter(|(_, digits)| digits.len() == 2));
        for &(pivot, digits) in &pairs {
            let is_end = |&&(cell, own): &&(Cell, DigitSet)| {
                board.peers(pivot).contains(cell) && (own & digits).single().is_some()
            };
            for &(a, of_a) in pairs.iter().filter(is_end) {
                let of_b = (of_a | digits) - (of_a & digits);
                let ends = pairs.iter().filter(|&&(b, own)| own == of_b && a < b).filter(is_end);
                for (&(b, _), digit) in
                    ends.filter_map(|end| Some((end, (of_a - digits).single()?)))
                {
                    let each = [(pivot, digits), (a, of_a), (b, of_b)];
                    let [x, y, z] = each.map(|(cell, own)| self.others(Bitboard::of(cell), own));
                    let victims = CandidateSet::of(board.peers(a) & board.peers(b), digit);
                    self.remove(Reason::Wing { digit, pivot, ends: [a, b] }, x | y | z, victims);
                }
            }
        }
    }
}

fn each_locked_set(size: usize, options: [u32; 9], mut visit: impl FnMut(u32, u32)) {
    let _ = LockedSetSearch::for_size(size, options).each_locked_set(&mut |items, options| {
        visit(items, options);
        Ok(())
    });
}

/// The rows and columns of a bit mask.
pub(super) fn chosen<'a>(board: &'a Board, lines: u32) -> impl Iterator<Item = &'a HouseCells> {
    board.houses()[..2 * board.rows().len()].iter().filter(move |line| lines >> line.index & 1 == 1)
}
