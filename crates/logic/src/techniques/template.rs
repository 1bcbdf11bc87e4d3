//! Templates: the ways to put one digit into every house that lacks it, heeding no other digit.
//!
//! A candidate that no template uses is false, and one that all use is true. Other digits cannot
//! have a cell of that second kind, which may rule out some of their templates in turn.
//!
//! An empty 9x9 has 46,656 templates, so they are never listed. It is enough to find one through
//! each candidate, and each that is found answers for all its cells.

use std::fmt::{self, Formatter};

use clewdoku_core::{Coordinates, Digit, GaveUp, Meter};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::find::{Flow, Sink};
use crate::reasoning::board::{Bitboard, Board, CandidateSet, Cells, Effect};
use crate::step::Pattern;
use crate::verify::{
    CellNames, Check, CheckerGrid, Fault, Proven, distinct, require, require_technique,
};
use crate::wording::{Say, Words, all_of};
use crate::{Candidate, Highlights, Part, Role, Technique};

// Evidence

/// The ways to complete `digit` that avoid what is `taken` use just `cells` between them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Template {
    digit: Digit,
    cells: Vec<Coordinates>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    taken: Vec<Taken>,
}

/// Every way to complete `digit` that avoids what was taken before uses all of `cells`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Taken {
    digit: Digit,
    cells: Vec<Coordinates>,
}

// Finder

/// A step with more conclusions than this is split into several.
const MOST_CONCLUSIONS: usize = 36;

pub(crate) fn template(board: &Board, sink: &mut Sink) -> Flow {
    let mut overlay = Overlay::new(board);
    // First each digit alone, and only then with the cells that other digits must take.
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
    fn used_and_certain(
        &self,
        digit: Digit,
        meter: &mut Meter,
    ) -> Result<Option<[Bitboard; 2]>, GaveUp> {
        let by_others = self.taken.iter().filter(|&&(other, _)| other != digit);
        let places = by_others.fold(self.board.places(digit), |left, &(_, cells)| left - cells);
        let templates = Templates::of(self.board, digit);
        Ok(templates.cells_used(places, meter)?.map(|used| [used, templates.certain(used)]))
    }

    fn take(&mut self, digit: Digit, meter: &mut Meter) -> Flow {
        if let Some([_, certain]) = self.used_and_certain(digit, meter)? {
            let fresh = self.taken.iter().fold(certain, |fresh, &(_, cells)| fresh - cells);
            self.taken.extend((!fresh.is_empty()).then_some((digit, fresh)));
        }
        Ok(())
    }

    fn report(&mut self, digit: Digit, sink: &mut Sink) -> Flow {
        let board = self.board;
        let Some([used, certain]) = self.used_and_certain(digit, sink.meter)? else {
            return Ok(());
        };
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
            if !replay
                .used_and_certain(other, meter)?
                .is_some_and(|[_, certain]| cells.is_within(certain))
            {
                return Ok(false);
            }
            replay.taken.push((other, cells));
        }
        Ok(replay.used_and_certain(digit, meter)?.is_some_and(|[cells, _]| cells == used))
    }
}

/// The templates of one digit.
pub(crate) struct Templates<'a> {
    board: &'a Board<'a>,
    /// The houses that lack the digit.
    houses: SmallVec<[Bitboard; 3 * Bitboard::MAX_SIZE]>,
}

impl<'a> Templates<'a> {
    pub(crate) fn of(board: &'a Board, digit: Digit) -> Templates<'a> {
        let houses = board.houses().iter().map(|house| house.cells);
        Templates { board, houses: houses.filter(|h| !h.meets(board.filled(digit))).collect() }
    }

    /// The cells of all the templates that lie within `places`, unless there is no such template.
    pub(crate) fn cells_used(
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

// Picture and wording

impl Pattern for Template {
    fn highlight(&self, highlights: &mut Highlights) {
        highlights.digit(&self.cells, self.digit, Role::Main);
        for taken in self.taken.iter().filter(|taken| taken.digit != self.digit) {
            highlights.digit(&taken.cells, taken.digit, Role::Special);
        }
    }

    fn parts(&self) -> &'static [Part] {
        &[
            Part::Candidates(Role::Main, "places of the digit"),
            Part::Candidates(Role::Special, "taken by another digit"),
        ]
    }
}

impl Say for Template {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        for (index, taken) in self.taken.iter().enumerate() {
            let (digit, cells) = (words.digit(taken.digit), all_of(&taken.cells));
            match index {
                0 => write!(f, "Every way to place all the missing {digit}s uses {cells}. ")?,
                _ => write!(f, "Then every way to place the {digit}s uses {cells}. ")?,
            }
        }
        let digit = words.digit(self.digit);
        let but = if self.taken.is_empty() { "" } else { ", except in those cells" };
        write!(f, "Try every way to place all the missing {digit}s so that no two see each ")?;
        write!(f, "other, paying no heed to the other digits{but}. ")?;
        if !words.step.placements().is_empty() {
            write!(f, "A cell that every way uses must be {digit}. ")?;
        }
        if !words.step.eliminations().is_empty() {
            write!(f, "A cell that no way uses cannot be {digit}. ")?;
        }
        write!(f, "{}", words.conclusion())
    }
}

// Check

/// Beyond this size of grid, the search for a template could run long.
const LARGEST_GRID: usize = 9;

impl Check for Template {
    fn check(&self, technique: Technique, grid: &CheckerGrid) -> Result<Proven, Fault> {
        require_technique(technique, Technique::Template)?;
        require!(grid.digits().len() <= LARGEST_GRID, "the grid is too large for templates");
        let (mut grid, mut all_taken) = (grid.clone(), CellNames::new());
        for taken in &self.taken {
            let (houses, digit) = (lacking(&grid, taken.digit), taken.digit);
            require!(!taken.cells.is_empty(), "{digit} takes nothing");
            for &cell in &taken.cells {
                require!(all_taken.insert(cell), "{cell} is taken twice");
                let is_certain = grid.has(cell, digit) && !can_avoid(&houses, cell, &grid);
                require!(is_certain, "{digit} can be completed without {cell}");
                for digit in grid.digits() - digit.into() {
                    grid.remove(Candidate { cell, digit });
                }
            }
        }

        let (houses, digit) = (lacking(&grid, self.digit), self.digit);
        let places: CellNames = houses.iter().flatten().copied().collect();
        let used: CellNames = places.into_iter().filter(|&c| can_use(&houses, c, &grid)).collect();
        require!(distinct(&self.cells)? == used, "the ways to complete {digit} use other cells");
        require!(!used.is_empty(), "there is no way to complete {digit}");
        let certain = used.iter().copied().filter(|&cell| !can_avoid(&houses, cell, &grid));
        let unused = grid.blanks().filter(|cell| !used.contains(cell));
        Ok(Proven {
            placed: certain.map(|cell| Candidate { cell, digit }).collect(),
            removed: unused.map(|cell| Candidate { cell, digit }).collect(),
        })
    }
}

/// The places for `digit` in each house that lacks it.
fn lacking(grid: &CheckerGrid, digit: Digit) -> Vec<CellNames> {
    grid.house_names().filter_map(|house| grid.places(house, digit).ok()).collect()
}

/// Whether each house can get one of its places, with no two that see each other.
fn can_fill(houses: &[CellNames], grid: &CheckerGrid) -> bool {
    let tightest = houses.iter().min_by_key(|places| places.len());
    tightest.is_none_or(|places| places.iter().any(|&cell| can_use(houses, cell, grid)))
}

fn can_use(houses: &[CellNames], cell: Coordinates, grid: &CheckerGrid) -> bool {
    let peers: CellNames = grid.peers(cell).collect();
    let rest = houses.iter().filter(|places| !places.contains(&cell));
    can_fill(&Vec::from_iter(rest.map(|places| places - &peers)), grid)
}

fn can_avoid(houses: &[CellNames], cell: Coordinates, grid: &CheckerGrid) -> bool {
    can_fill(&Vec::from_iter(houses.iter().map(|places| places - &[cell].into())), grid)
}
