//! The search for fish with fins or mixed houses, which starts from what they are to remove.
//!
//! Suppose that a target cell holds the digit, and forget the places that see it. A fish of size N
//! that removes the target now shows as N base houses with no place in common, inside only N - 1
//! cover houses. Its last cover house goes through the target, and the forgotten places outside
//! that house are its fins.
//!
//! A fish can remove only a candidate that no template uses. Those are few, and often there are
//! none, so they are the only targets.

use std::cmp::Reverse;

use clewdoku_core::{Cell, Digit, Meter};

use super::{BoardFish, FishKind, Houses};
use crate::find::{Flow, Sink};
use crate::reasoning::board::{Bitboard, Board, CandidateSet, Cells};

/// Reports the smallest fish of a species that remove each candidate.
pub(super) fn find(board: &Board, sink: &mut Sink, kind: FishKind, largest: usize) -> Flow {
    let mut targets: CandidateSet = CandidateSet::EMPTY;
    for digit in sink.changes.digits {
        targets[digit] =
            sink.memo.template_eliminations(board, digit, sink.meter)?.unwrap_or_default();
    }
    for size in 2..=largest {
        let mut found = Vec::new();
        for (target, digit) in targets.iter() {
            let left = board.places(digit) - board.peers(target) - Bitboard::of(target);
            let mut search =
                FishSearch { board, kind, size, digit, target, left, found: &mut found };
            search.run(sink.meter)?;
        }
        found.sort_by_key(|fish| (fish.fins.len(), Reverse(fish.victims.len()), fish.body.len()));
        for fish in found {
            targets[fish.digit] -= fish.victims;
            fish.report(board, sink)?;
        }
    }
    Ok(())
}

struct FishSearch<'a> {
    board: &'a Board<'a>,
    kind: FishKind,
    size: usize,
    digit: Digit,
    target: Cell,
    /// The places that the target leaves.
    left: Bitboard,
    found: &'a mut Vec<BoardFish>,
}

/// The base or the cover of a growing fish.
#[derive(Clone, Copy, Default)]
struct Side {
    houses: Houses,
    count: usize,
    /// The places in those houses that the target leaves.
    places: Bitboard,
    /// The houses that may still join. One that has been tried is dropped, so no fish comes twice.
    spare: Houses,
}

impl Side {
    fn from(spare: Houses) -> Side {
        Side { spare, ..Side::default() }
    }

    fn with(self, house: Houses, places: Bitboard) -> Side {
        let (houses, places) = (self.houses | house, self.places | places);
        Side { houses, count: self.count + 1, places, ..self }
    }
}

impl FishSearch<'_> {
    fn run(&mut self, meter: &mut Meter) -> Flow {
        let (all, [rows, columns]) = (Houses::all(self.board), Houses::lines(self.board));
        let ways: &[_] = match self.kind {
            FishKind::Basic | FishKind::Finned => &[(rows, columns), (columns, rows)],
            FishKind::Franken => &[(all - columns, all - rows), (all - rows, all - columns)],
            FishKind::Mutant => &[(all, all)],
        };
        let places = self.board.places(self.digit);
        // The others would make the fish a single or a contingency in disguise.
        let can_be_base = |cells: Bitboard| {
            let is_single = (cells & places).single().is_some();
            cells.meets(self.left) && !cells.contains(self.target) && !is_single
        };
        let usable = all.filter(self.board, can_be_base);
        for &(bases, covers) in ways {
            self.add_base(
                Side::from(bases & usable),
                Side::from(covers),
                places - self.left,
                meter,
            )?;
        }
        Ok(())
    }

    /// Tries each spare base house that has a place in `reach`, which keeps the fish in one piece.
    fn add_base(
        &mut self,
        mut base: Side,
        cover: Side,
        reach: Bitboard,
        meter: &mut Meter,
    ) -> Flow {
        meter.spend()?;
        for (one, house) in (base.spare - cover.houses).iter(self.board) {
            if house.cells.meets(reach) && !house.cells.meets(base.places) {
                base.spare = base.spare - one;
                self.add_cover(base.with(one, house.cells & self.left), cover, meter)?;
            }
        }
        Ok(())
    }

    /// Covers the base in every way that leaves room for the cover house through the target.
    fn add_cover(&mut self, base: Side, mut cover: Side, meter: &mut Meter) -> Flow {
        let Some(bare) = (base.places - cover.places).iter().next() else {
            if base.count <= cover.count {
                self.add_base(base, cover, cover.places, meter)?;
            } else if base.count == self.size {
                self.finish(base.houses, cover.houses);
            }
            return Ok(());
        };
        if cover.count + 1 < self.size {
            let options = Houses::through(self.board, bare) & (cover.spare - base.houses);
            for (one, house) in options.iter(self.board) {
                cover.spare = cover.spare - one;
                self.add_cover(base, cover.with(one, house.cells & self.left), meter)?;
            }
        }
        Ok(())
    }

    fn finish(&mut self, base: Houses, cover: Houses) {
        for (last, house) in Houses::through(self.board, self.target).iter(self.board) {
            let fish = BoardFish::new(self.board, self.digit, base, cover | last);
            if house.cells.meets(fish.body | fish.fins) && fish.kind(self.board) == self.kind {
                self.found.push(fish);
            }
        }
    }
}
