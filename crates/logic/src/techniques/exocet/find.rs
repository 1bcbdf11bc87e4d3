//! Finds exocets whose base is two cells of a mini-row or a mini-column.

use clewdoku_core::{Cell, Digit, DigitSet};

use super::{Cover, Exocet, ExocetStep, Inference};
use crate::find::{Flow, Shortlist, Sink};
use crate::reasoning::board::{Bitboard, Board, CandidateSet, Cells, Effect, HouseCells};

/// The most digits that a base may have.
const MAX_DIGITS: usize = 4;

pub(crate) fn exocet(board: &Board, sink: &mut Sink) -> Flow {
    let mut shortlist = Shortlist::new(sink.wanted);
    for pattern in BoardExocet::all(board) {
        sink.meter.spend()?;
        if !(pattern.base | pattern.targets).is_within(board.open()) {
            continue;
        }
        let (mut removed, mut inferences) = (CandidateSet::EMPTY, Vec::new());
        pattern.each_inference(board, |inference, victims| {
            let victims = victims & *board.all_candidates();
            if !(victims - removed).is_empty() {
                removed = removed | victims;
                inferences.push(inference);
            }
        });
        shortlist.offer(Effect::removing(removed), pattern.is_senior.into(), (pattern, inferences));
    }
    shortlist.report(sink, |(pattern, inferences)| ExocetStep {
        exocet: pattern.evidence(board),
        inferences: inferences.clone(),
    })
}

#[derive(Clone, Copy)]
pub(in crate::techniques) struct BoardExocet<'a> {
    pub(in crate::techniques) base: Bitboard,
    pub(in crate::techniques) targets: Bitboard,
    pub(in crate::techniques) digits: DigitSet,
    is_senior: bool,
    cross_lines: [&'a HouseCells; 3],
    /// By digit.
    covers: [[Option<&'a HouseCells>; 2]; 9],
}

impl<'a> BoardExocet<'a> {
    /// A base cell or a target may be filled, so that an exocet is found for as long as it is of use.
    pub(in crate::techniques) fn all(board: &'a Board) -> Vec<BoardExocet<'a>> {
        let mut found = Vec::new();
        if !board.has_classic_boxes() {
            return found;
        }
        for (lines, across) in [(board.rows(), board.columns()), (board.columns(), board.rows())] {
            for (index, line) in lines.iter().enumerate() {
                let band =
                    lines[index / 3 * 3..][..3].iter().fold(line.cells, |all, l| all | l.cells);
                for free in 0..9 {
                    let mini_line =
                        across[free / 3 * 3..][..3].iter().map(|l| l.cells & line.cells);
                    let base =
                        mini_line.fold(Bitboard::EMPTY, |all, c| all | c) - across[free].cells;
                    let [one, other] = [3, 6].map(|by| &across[(free / 3 * 3 + by) % 9..][..3]);
                    let sets = one.iter().flat_map(|a| {
                        other.iter().map(|b| [&across[free], a, b]).collect::<Vec<_>>()
                    });
                    BoardExocet::with_base(board, base, band, sets, &mut found);
                }
            }
        }
        found
    }

    fn with_base(
        board: &'a Board,
        base: Bitboard,
        band: Bitboard,
        sets_of_cross_lines: impl Iterator<Item = [&'a HouseCells; 3]>,
        found: &mut Vec<BoardExocet<'a>>,
    ) {
        let digits: DigitSet = board.digits().filter(|&d| board.possible(d).meets(base)).collect();
        if !(2..=MAX_DIGITS).contains(&digits.len()) || !base.meets(board.open()) {
            return;
        }
        let usable = digits.iter().fold(Bitboard::EMPTY, |all, digit| all | board.possible(digit));
        for mut cross_lines in sets_of_cross_lines {
            cross_lines.sort_by_key(|line| line.index);
            let all = cross_lines.iter().fold(Bitboard::EMPTY, |all, line| all | line.cells);
            let rest = (all - board.seeing_all(base, all)) & usable;
            for first in (rest & band).iter() {
                let seconds = (rest - board.box_of(first).cells).iter();
                for second in seconds.filter(|&second| second > first || !band.contains(second)) {
                    let targets = Bitboard::from_iter([first, second]);
                    let mut covers = [[None; 2]; 9];
                    let is_covered = digits.iter().all(|digit| {
                        let cover = cover(board, (rest - targets) & board.possible(digit));
                        cover.inspect(|&cover| covers[digit.index()] = cover).is_some()
                    });
                    if is_covered && targets.meets(board.open()) {
                        let is_senior = !band.contains(second);
                        found.push(BoardExocet {
                            base,
                            targets,
                            digits,
                            is_senior,
                            cross_lines,
                            covers,
                        });
                    }
                }
            }
        }
    }

    /// The cells that lose `digit` if it is in the base, but for those that see the base or the targets.
    pub(in crate::techniques) fn rest_of_cover(&self, digit: Digit) -> Bitboard {
        let cover = self.covers[digit.index()].into_iter().flatten();
        let cells = cover.fold(Bitboard::EMPTY, |all, house| all | house.cells);
        self.cross_lines.iter().fold(cells, |cells, line| cells - line.cells)
    }

    fn each_inference(&self, board: &Board, mut visit: impl FnMut(Inference, CandidateSet)) {
        let BoardExocet { base, targets, digits, .. } = *self;
        visit(Inference::Targets, CandidateSet::product(targets, board.shape().digits() - digits));
        let absent = digits - board.candidates_in(targets);
        visit(Inference::Base { digits: absent }, CandidateSet::product(base, absent));
        for digit in digits.iter().filter(|digit| self.covers[digit.index()][1].is_none()) {
            visit(Inference::ShortCover { digit }, CandidateSet::of(base | targets, digit));
        }
        for target in targets.iter() {
            let other = targets - Bitboard::of(target);
            for house in board.houses_around(other).filter(|house| !house.cells.contains(target)) {
                if let Some((inference, victims)) = self.mirror(board, target, house) {
                    visit(inference, victims);
                }
            }
        }
        for digit in digits {
            let confines =
                |house: &&HouseCells| (board.possible(digit) & house.cells).is_within(base);
            let house = board.houses_around(base).find(confines).map(|house| house.name);
            if digits.len() == 2 || house.is_some() {
                let places = board.places(digit);
                let victims =
                    board.seeing_all(places & targets, places) | self.rest_of_cover(digit);
                visit(Inference::Known { digit, house }, CandidateSet::of(victims, digit));
            }
        }
    }

    fn mirror(
        &self,
        board: &Board,
        target: Cell,
        house: &HouseCells,
    ) -> Option<(Inference, CandidateSet)> {
        let digits = board.candidates(target) & self.digits;
        let room = house.cells - self.targets - board.peers(target);
        let room = room - board.seeing_all(self.base, room);
        let cells = digits.iter().fold(Bitboard::EMPTY, |all, d| all | board.possible(d)) & room;
        let shared: DigitSet = digits.iter().filter(|&d| board.possible(d).meets(cells)).collect();
        let mut victims = CandidateSet::product(Bitboard::of(target), digits - shared);
        if cells.single().is_some() {
            victims = victims | CandidateSet::product(cells, board.shape().digits() - digits);
        }
        let (target, house) = (board.name(target), house.name);
        (1..=2)
            .contains(&cells.len())
            .then(|| (Inference::Mirror { target, house, cells: board.names(cells) }, victims))
    }

    pub(in crate::techniques) fn evidence(&self, board: &Board) -> Exocet {
        let pair = |cells| {
            let names = board.names(cells);
            [names[0], names[1]]
        };
        let cover = |digit: Digit| {
            let mut houses: Vec<_> =
                self.covers[digit.index()].iter().flatten().map(|h| h.name).collect();
            houses.sort_unstable();
            Cover { digit, houses }
        };
        Exocet {
            base: pair(self.base),
            targets: pair(self.targets),
            cross_lines: self.cross_lines.map(|line| line.name),
            covers: self.digits.iter().map(cover).collect(),
        }
    }
}

/// The fewest houses that hold all of `cells`, if two are enough.
fn cover<'a>(board: &'a Board, cells: Bitboard) -> Option<[Option<&'a HouseCells>; 2]> {
    let Some(first) = cells.iter().next() else { return Some([None, None]) };
    if let Some(house) = board.houses_around(cells).next() {
        return Some([Some(house), None]);
    }
    board.houses_of(first).find_map(|house| {
        Some([Some(house), Some(board.houses_around(cells - house.cells).next()?)])
    })
}
