//! Fish: N base houses each need a digit, and their places lie in N cover houses, which so have
//! none to spare for other cells.
//!
//! A place that no cover house holds is a fin. So is one in two base houses (an endo fin), as it
//! could serve both. A fish with fins removes only what sees them all. A place in two cover houses
//! would use up both, so the fish removes that too (cannibalism).

mod houses;
mod hunt;

use clewdoku_core::Digit;

use super::locked::Items;
use super::{Flow, Sink};
use crate::board::{Bitboard, Board, CandidateSet, Cells, Effect};
use crate::evidence::fish;
use houses::Houses;

/// A fish of five lines is the other side of one of four or fewer.
const LARGEST_FINNED: usize = 4;
/// The most base houses of a franken or a mutant fish.
const LARGEST_COMPLEX: usize = 6;

pub(crate) fn x_wing(board: &Board, sink: &mut Sink) -> Flow {
    basic(board, sink, 2)
}

pub(crate) fn swordfish(board: &Board, sink: &mut Sink) -> Flow {
    basic(board, sink, 3)
}

pub(crate) fn jellyfish(board: &Board, sink: &mut Sink) -> Flow {
    basic(board, sink, 4)
}

pub(crate) fn finned(board: &Board, sink: &mut Sink) -> Flow {
    hunt::find(board, sink, Species::Finned, LARGEST_FINNED)
}

pub(crate) fn franken(board: &Board, sink: &mut Sink) -> Flow {
    hunt::find(board, sink, Species::Franken, LARGEST_COMPLEX)
}

pub(crate) fn mutant(board: &Board, sink: &mut Sink) -> Flow {
    hunt::find(board, sink, Species::Mutant, LARGEST_COMPLEX)
}

fn basic(board: &Board, sink: &mut Sink, size: usize) -> Flow {
    let [rows, columns] = Houses::lines(board);
    for digit in sink.straying_digits(board)? {
        let [mut by_row, mut by_column] = [[0; Bitboard::MAX_SIZE]; 2];
        for at in board.places(digit).iter().map(|cell| board.name(cell)) {
            by_row[at.row] |= 1 << at.column;
            by_column[at.column] |= 1 << at.row;
        }
        // A fish needs a line beyond its base, to remove something from.
        if by_row.iter().filter(|&&places| places != 0).count() <= size {
            continue;
        }
        for (places, bases, covers) in [(by_row, rows, columns), (by_column, columns, rows)] {
            Items::for_size(size, places).each_locked_set(&mut |base, cover| {
                Fish::new(board, digit, bases.pick(base), covers.pick(cover)).report(board, sink)
            })?;
        }
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Species {
    /// Rows on one side and columns on the other.
    Basic,
    /// The same with fins.
    Finned,
    /// Boxes too, on either side.
    Franken,
    /// Any other mixture.
    Mutant,
}

struct Fish {
    digit: Digit,
    base: Houses,
    cover: Houses,
    /// The places in the base that are not fins.
    body: Bitboard,
    /// Endo fins among them.
    fins: Bitboard,
    victims: Bitboard,
}

impl Fish {
    fn new(board: &Board, digit: Digit, base: Houses, cover: Houses) -> Fish {
        let places = board.places(digit);
        let ((in_base, in_two_bases), (covered, covered_twice)) =
            (base.cells(board), cover.cells(board));
        let body = (places & in_base & covered) - in_two_bases;
        let fins = (places & in_base) - body;
        let victims = board.seeing_all(fins, places & ((covered - in_base) | covered_twice));
        Fish { digit, base, cover, body, fins, victims }
    }

    fn species(&self, board: &Board) -> Species {
        let [rows, columns] = Houses::lines(board);
        let fits = |others| {
            let fits_way = |(base, cover)| {
                self.base.is_within(base | others) && self.cover.is_within(cover | others)
            };
            fits_way((rows, columns)) || fits_way((columns, rows))
        };
        if fits(Houses::default()) {
            if self.fins.is_empty() { Species::Basic } else { Species::Finned }
        } else if fits(Houses::all(board) - rows - columns) {
            Species::Franken
        } else {
            Species::Mutant
        }
    }

    fn report(&self, board: &Board, sink: &mut Sink) -> Flow {
        let &Fish { digit, base, cover, body, fins, victims } = self;
        sink.report(Effect::removing(CandidateSet::of(victims, digit)), || {
            let names = |houses: Houses| houses.iter(board).map(|(_, house)| house.name).collect();
            let (_, in_two_bases) = base.cells(board);
            fish::Fish {
                digit,
                base: names(base),
                cover: names(cover),
                cells: board.names(body),
                fins: board.names(fins - in_two_bases),
                endo_fins: board.names(fins & in_two_bases),
                cannibals: board.names(victims & body),
                sashimi: self.species(board) == Species::Finned
                    && base.iter(board).any(|(_, house)| (body & house.cells).single().is_some()),
            }
        })
    }
}
