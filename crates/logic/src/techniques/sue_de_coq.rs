//! Sue de Coq: some cells where two houses cross, the core, have at least two more digits than
//! cells. Each house adds a wing of other cells, and no digit of the core is in both wings. If the
//! cells are then as many as the digits, every digit is used, and leaves the rest of its house.
//!
//! All the extended forms count: a wing may be of any size, may take a cell of the crossing that
//! the core leaves, and may bring digits of its own. One that both wings bring counts twice.

use std::fmt::{self, Formatter};

use clewdoku_core::{Coordinates, DigitSet, HouseName};
use serde::{Deserialize, Serialize};

use super::als::{Subset, subsets};
use crate::find::{Flow, Shortlist, Sink};
use crate::reasoning::board::{Bitboard, Board, CandidateSet, Cells, Effect};
use crate::step::Pattern;
use crate::verify::{
    CellNames, Check, CheckerGrid, Fault, Proven, distinct, require, require_technique,
};
use crate::wording::{Say, Words, all_of, number};
use crate::{Candidate, Highlights, Part, Role, Technique};

// Evidence

/// `cells` lie in the houses of both wings, and have just `digits`, none of which is in both wings.
/// The three parts have as many cells as digits, if one that both wings have counts twice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SueDeCoq {
    variety: Variety,
    cells: Vec<Coordinates>,
    digits: DigitSet,
    wings: [Wing; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Variety {
    /// Each wing is one cell, and brings no digit of its own.
    Basic,
    Extended,
}

/// More `cells` of one house, which have just `digits`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Wing {
    house: HouseName,
    cells: Vec<Coordinates>,
    digits: DigitSet,
}

// Finder

pub(crate) fn sue_de_coq(board: &Board, sink: &mut Sink) -> Flow {
    let undecided = board.open() - board.cells_with::<1>();
    let (mut shortlist, mut cores) = (Shortlist::new(sink.wanted), Vec::new());
    let mut wings = [Vec::new(), Vec::new()];
    for houses in crossing_houses(board, undecided) {
        sink.meter.spend()?;
        let [one, other] = houses.map(|house| board.houses()[house].cells & undecided);
        subsets(board, one & other, &mut cores);
        for &core in cores.iter().filter(|c| c.size >= 2 && c.digits.len() >= c.size + 2) {
            let mut sides = wings.iter_mut().zip([one, other]);
            if !sides.all(|(wings, house)| find_wings(board, core, house, wings)) {
                continue;
            }
            for (&a, &b) in wings[0].iter().flat_map(|a| wings[1].iter().map(move |b| (a, b))) {
                let pattern = BoardSueDeCoq { houses, core, wings: [a, b] };
                if pattern.is_locked() {
                    shortlist.offer(pattern.effect(board), core.size + a.size + b.size, pattern);
                }
            }
        }
    }
    shortlist.report(sink, |pattern| pattern.evidence(board))
}

/// The pairs of houses, by index, that share at least two of `cells`.
fn crossing_houses(board: &Board, cells: Bitboard) -> impl Iterator<Item = [usize; 2]> {
    let houses = board.houses();
    let pairs = (0..houses.len()).flat_map(|b| (0..b).map(move |a| [a, b]));
    pairs.filter(move |&[a, b]| {
        let shared = houses[a].cells & houses[b].cells & cells;
        !shared.is_empty() && shared.single().is_none()
    })
}

/// Lists the wings that add more cells than digits to the core, and says whether there are any.
fn find_wings(board: &Board, core: Subset, house: Bitboard, wings: &mut Vec<Subset>) -> bool {
    subsets(board, house - core.cells, wings);
    // The other wing needs two of the core's digits to itself, or it would be a locked set.
    wings.retain(|wing| {
        let spare = core.digits - wing.digits;
        !spare.is_empty()
            && spare.single().is_none()
            && wing.size > (wing.digits - core.digits).len()
    });
    !wings.is_empty()
}

struct BoardSueDeCoq {
    houses: [usize; 2],
    core: Subset,
    wings: [Subset; 2],
}

impl BoardSueDeCoq {
    fn is_locked(&self) -> bool {
        let BoardSueDeCoq { core, wings: [a, b], .. } = self;
        (a.digits & b.digits & core.digits).is_empty()
            && !a.cells.meets(b.cells)
            && core.size + a.size + b.size
                == (core.digits | a.digits).len() + (b.digits - core.digits).len()
    }

    fn effect(&self, board: &Board) -> Effect {
        let cleared = |side: usize| {
            let (core, wing, other) = (self.core, self.wings[side], self.wings[1 - side]);
            let rest = board.houses()[self.houses[side]].cells - core.cells - wing.cells;
            CandidateSet::product(rest, wing.digits | (core.digits - other.digits))
        };
        Effect::removing((cleared(0) | cleared(1)) & *board.all_candidates())
    }

    fn evidence(&self, board: &Board) -> SueDeCoq {
        let BoardSueDeCoq { houses, core, wings: [a, b] } = *self;
        let brought: DigitSet = (a.digits | b.digits) - core.digits;
        let is_basic = a.size == 1 && b.size == 1 && brought.is_empty();
        SueDeCoq {
            variety: if is_basic { Variety::Basic } else { Variety::Extended },
            cells: board.names(core.cells),
            digits: core.digits,
            wings: [(houses[0], a), (houses[1], b)].map(|(house, wing)| Wing {
                house: board.houses()[house].name,
                cells: board.names(wing.cells),
                digits: wing.digits,
            }),
        }
    }
}

// Picture and wording

impl Pattern for SueDeCoq {
    fn highlight(&self, highlights: &mut Highlights) {
        highlights.digits(&self.cells, self.digits, Role::Special);
        for (wing, role) in self.wings.iter().zip([Role::Main, Role::Counter]) {
            highlights.house(wing.house, role);
            highlights.digits(&wing.cells, wing.digits, role);
        }
    }

    fn parts(&self) -> &'static [Part] {
        &[
            Part::Candidates(Role::Special, "crossing"),
            Part::Candidates(Role::Main, "first side"),
            Part::Houses(Role::Main, "first side"),
            Part::Candidates(Role::Counter, "second side"),
            Part::Houses(Role::Counter, "second side"),
        ]
    }
}

impl Say for SueDeCoq {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        let [a, b] = &self.wings;
        let (cells, digits) = (all_of(&self.cells), words.all_digits(self.digits));
        write!(f, "Where {} crosses {}, {cells} can hold only {digits}. ", a.house, b.house)?;
        for wing in &self.wings {
            let (cells, digits) = (all_of(&wing.cells), words.all_digits(wing.digits));
            write!(f, "In {}, {cells} can hold only {digits}. ", wing.house)?;
        }
        let count = number(self.cells.len() + a.cells.len() + b.cells.len());
        let pattern =
            if self.variety == Variety::Extended { "extended pattern" } else { "pattern" };
        write!(f, "No digit fits twice in the {count} cells of this {pattern}")?;
        let twice = a.digits & b.digits;
        if !twice.is_empty() {
            write!(f, ", but for {} (once in each house)", words.all_digits(twice))?;
        }
        let used = [(a, b), (b, a)]
            .map(|(wing, other)| words.all_digits(wing.digits | (self.digits - other.digits)));
        write!(
            f,
            ", so it takes them all to fill it. That uses up {} in {}, and {} in {}. {}",
            used[0],
            a.house,
            used[1],
            b.house,
            words.conclusion(),
        )
    }
}

// Check

impl Check for SueDeCoq {
    fn check(&self, technique: Technique, grid: &CheckerGrid) -> Result<Proven, Fault> {
        require_technique(technique, Technique::SueDeCoq)?;
        let [a, b] = &self.wings;
        let count = distinct(&[&self.cells[..], &a.cells, &b.cells].concat())?.len();
        let core = holding(&self.cells, self.digits, grid)?;
        require!(a.house != b.house, "both wings are in {}", a.house);
        let is_wide = core.len() >= 2 && self.digits.len() >= core.len() + 2;
        require!(is_wide, "the crossing needs two cells, and two more digits than cells");
        let twice = a.digits & b.digits;
        require!((twice & self.digits).is_empty(), "both wings have a digit of the crossing");
        let all = self.digits | a.digits | b.digits;
        require!(all.len() + twice.len() == count, "the digits do not match the {count} cells");
        let is_basic = a.cells.len() == 1 && b.cells.len() == 1 && all == self.digits;
        require!(is_basic == (self.variety == Variety::Basic), "it is the other variety");

        let mut victims = Vec::new();
        for (wing, other) in [(a, b), (b, a)] {
            let inside = &core | &holding(&wing.cells, wing.digits, grid)?;
            let house = grid.house(wing.house)?;
            require!(inside.is_subset(&house), "the cells are not all in {}", wing.house);
            let used = wing.digits | (self.digits - other.digits);
            for &cell in house.difference(&inside) {
                victims.extend(used.iter().map(|digit| Candidate { cell, digit }));
            }
        }
        Ok(Proven::removing(victims))
    }
}

/// Cells, at least one, that must have just `digits` between them.
fn holding(
    cells: &[Coordinates],
    digits: DigitSet,
    grid: &CheckerGrid,
) -> Result<CellNames, Fault> {
    let mut found = DigitSet::EMPTY;
    for &cell in cells {
        found |= grid.candidates(cell)?;
    }
    require!(!cells.is_empty() && found == digits, "a part's digits are not its candidates");
    distinct(cells)
}
