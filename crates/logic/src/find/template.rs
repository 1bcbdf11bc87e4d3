//! Templates: the ways to put one digit into every house that lacks it, heeding no other digit.
//!
//! A candidate that no template uses is false, and one that all use is true. Other digits cannot
//! have a cell of that second kind, which may rule out some of their templates in turn.
//!
//! An empty 9x9 has 46,656 templates, so they are never listed. It is enough to find one through
//! each candidate, and each that is found answers for all its cells.

use clewdoku_core::{Digit, GaveUp, Meter};
use smallvec::SmallVec;

use super::{Flow, Sink};
use crate::board::{Bitboard, Board, CandidateSet, Cells, Effect};
use crate::evidence::template::{Taken, Template};

/// More than this is several steps.
const MOST_CONCLUSIONS: usize = 36;

pub(crate) fn template(board: &Board, sink: &mut Sink) -> Flow {
    let mut overlay = Overlay::new(board);
    // Each digit has a turn alone, before any is made to give way to another.
    for digit in board.digits() {
        overlay.report(digit, sink)?;
    }
    loop {
        let before = overlay.taken.len();
        for digit in board.digits() {
            overlay.report(digit, sink)?;
            overlay.take(digit, sink.meter)?;
        }
        if overlay.taken.len() == before {
            return Ok(());
        }
    }
}

/// A board, and the cells that digits have been found to take.
struct Overlay<'a> {
    board: &'a Board<'a>,
    /// In the order of finding. Each may rest on those before it.
    taken: Vec<(Digit, Bitboard)>,
    reported: Effect,
}

impl<'a> Overlay<'a> {
    fn new(board: &'a Board) -> Overlay<'a> {
        Overlay { board, taken: Vec::new(), reported: Effect::NONE }
    }

    /// The cells that some template of `digit` uses, and those that all use.
    fn survey(&self, digit: Digit, meter: &mut Meter) -> Result<Option<[Bitboard; 2]>, GaveUp> {
        let by_others = self.taken.iter().filter(|&&(other, _)| other != digit);
        let places = by_others.fold(self.board.places(digit), |left, &(_, cells)| left - cells);
        let templates = Templates::of(self.board, digit);
        Ok(templates.cells_used(places, meter)?.map(|used| [used, templates.certain(used)]))
    }

    fn take(&mut self, digit: Digit, meter: &mut Meter) -> Flow {
        if let Some([_, certain]) = self.survey(digit, meter)? {
            let fresh = self.taken.iter().fold(certain, |fresh, &(_, cells)| fresh - cells);
            self.taken.extend((!fresh.is_empty()).then_some((digit, fresh)));
        }
        Ok(())
    }

    fn report(&mut self, digit: Digit, sink: &mut Sink) -> Flow {
        let board = self.board;
        let Some([used, certain]) = self.survey(digit, sink.meter)? else { return Ok(()) };
        let unused = certain.iter().fold(board.places(digit) - used, |all, c| all - board.peers(c));
        let only = |cells| CandidateSet::of(cells, digit);
        let effect = Effect { placed: only(certain), removed: only(unused) };
        if effect.is_within(&self.reported) {
            return Ok(());
        }
        self.reported.add(&effect);

        let needed = self.needed_for(digit, used, sink.meter)?;
        let evidence = || Template {
            digit,
            cells: board.names(used),
            taken: Vec::from_iter(
                needed.iter().map(|&(digit, cells)| Taken { digit, cells: board.names(cells) }),
            ),
        };
        let conclusions: Vec<_> = certain.iter().chain(unused.iter()).collect();
        conclusions.chunks(MOST_CONCLUSIONS).try_for_each(|chunk| {
            let cells: Bitboard = chunk.iter().copied().collect();
            let (placed, removed) = (only(cells & certain), only(cells & unused));
            sink.report(Effect { placed, removed }, evidence)
        })
    }

    /// As little of what is taken as still confines `digit` to `used`.
    fn needed_for(
        &self,
        digit: Digit,
        used: Bitboard,
        meter: &mut Meter,
    ) -> Result<Vec<(Digit, Bitboard)>, GaveUp> {
        let mut needed = self.taken.clone();
        for index in (0..needed.len()).rev() {
            for cell in needed[index].1.iter() {
                needed[index].1 -= Bitboard::of(cell);
                if !self.confines(&needed, digit, used, meter)? {
                    needed[index].1 |= Bitboard::of(cell);
                }
            }
            if needed[index].1.is_empty() {
                needed.remove(index);
            }
        }
        Ok(needed)
    }

    /// Whether each of `taken` follows from those before it, and all confine `digit` to `used`.
    fn confines(
        &self,
        taken: &[(Digit, Bitboard)],
        digit: Digit,
        used: Bitboard,
        meter: &mut Meter,
    ) -> Result<bool, GaveUp> {
        let mut replay = Overlay::new(self.board);
        for &(other, cells) in taken {
            if !replay.survey(other, meter)?.is_some_and(|[_, certain]| cells.is_within(certain)) {
                return Ok(false);
            }
            replay.taken.push((other, cells));
        }
        Ok(replay.survey(digit, meter)?.is_some_and(|[cells, _]| cells == used))
    }
}

/// The templates of one digit.
pub(super) struct Templates<'a> {
    board: &'a Board<'a>,
    /// The houses that lack the digit.
    houses: SmallVec<[Bitboard; 3 * Bitboard::MAX_SIZE]>,
}

impl<'a> Templates<'a> {
    pub(super) fn of(board: &'a Board, digit: Digit) -> Templates<'a> {
        let houses = board.houses().iter().map(|house| house.cells);
        Templates { board, houses: houses.filter(|h| !h.meets(board.filled(digit))).collect() }
    }

    /// The cells of all the templates that lie within `places`, unless there is no such template.
    pub(super) fn cells_used(
        &self,
        mut places: Bitboard,
        meter: &mut Meter,
    ) -> Result<Option<Bitboard>, GaveUp> {
        let mut used = Bitboard::EMPTY;
        while let Some(cell) = (places - used).iter().next() {
            let left = places - self.board.peers(cell);
            match self.complete(Bitboard::of(cell), left, used, meter)? {
                Some(template) => used |= template,
                None => places -= Bitboard::of(cell),
            }
        }
        Ok((!used.is_empty()).then_some(used))
    }

    /// The cells that every template has, given the cells that some template has.
    fn certain(&self, used: Bitboard) -> Bitboard {
        self.houses.iter().filter_map(|&house| (house & used).single()).collect()
    }

    /// A template within `left` that has all of `chosen`. It favours cells that are not yet `used`.
    fn complete(
        &self,
        mut chosen: Bitboard,
        mut left: Bitboard,
        used: Bitboard,
        meter: &mut Meter,
    ) -> Result<Option<Bitboard>, GaveUp> {
        meter.spend()?;
        for &house in &self.houses {
            let options = house & left;
            if options.is_empty() {
                return Ok(None);
            } else if let Some(cell) = (options - chosen).single() {
                chosen |= options;
                left -= self.board.peers(cell);
            }
        }
        let Some(&house) = self.houses.iter().find(|house| !house.meets(chosen)) else {
            return Ok(Some(chosen));
        };
        let options = house & left;
        for cell in (options - used).iter().chain((options & used).iter()) {
            let (chosen, left) = (chosen | Bitboard::of(cell), left - self.board.peers(cell));
            if let Some(template) = self.complete(chosen, left, used, meter)? {
                return Ok(Some(template));
            }
        }
        Ok(None)
    }
}
