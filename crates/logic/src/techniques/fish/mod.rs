//! Fish: N base houses each need a digit, and their places lie in N cover houses, which so have
//! none to spare for other cells.
//!
//! A place that no cover house holds is a fin. So is one in two base houses (an endo fin), as it
//! could serve both. A fish with fins removes only what sees them all. A place in two cover houses
//! would use up both, so the fish removes that too (cannibalism).

mod houses;
mod search;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Formatter};

use clewdoku_core::HouseKind::{Column, Row};
use clewdoku_core::{Coordinates, Digit, HouseName};
use serde::{Deserialize, Serialize};

use crate::find::{Flow, LockedSetSearch, Sink};
use crate::reasoning::board::{Bitboard, Board, CandidateSet, Cells, Effect};
use crate::step::Pattern;
use crate::verify::{
    CellNames, Check, CheckerGrid, Fault, Proven, distinct, require, require_technique,
};
use crate::wording::{Say, Words, all_of, houses, number, one_of, plural};
use crate::{Candidate, Highlights, Part, Role, Technique};
use houses::Houses;

// Evidence

/// The places for `digit` in the `base` houses are `cells`, which lie in as many `cover` houses,
/// and the fins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fish {
    digit: Digit,
    base: Vec<HouseName>,
    cover: Vec<HouseName>,
    cells: Vec<Coordinates>,
    /// The places in one base house and no cover house.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    fins: Vec<Coordinates>,
    /// The places in two base houses.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    endo_fins: Vec<Coordinates>,
    /// Those of `cells` that are in two cover houses and see every fin.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    cannibals: Vec<Coordinates>,
    /// Whether it is a finned fish of lines, in which some base line has only one of `cells`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    sashimi: bool,
}

// Finder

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
    search::find(board, sink, FishKind::Finned, LARGEST_FINNED)
}

pub(crate) fn franken(board: &Board, sink: &mut Sink) -> Flow {
    search::find(board, sink, FishKind::Franken, LARGEST_COMPLEX)
}

pub(crate) fn mutant(board: &Board, sink: &mut Sink) -> Flow {
    search::find(board, sink, FishKind::Mutant, LARGEST_COMPLEX)
}

fn basic(board: &Board, sink: &mut Sink, size: usize) -> Flow {
    let [rows, columns] = Houses::lines(board);
    for digit in sink.digits_with_eliminations(board)? {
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
            LockedSetSearch::for_size(size, places).each_locked_set(&mut |base, cover| {
                BoardFish::new(board, digit, bases.pick(base), covers.pick(cover))
                    .report(board, sink)
            })?;
        }
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum FishKind {
    /// Rows on one side and columns on the other.
    Basic,
    /// The same with fins.
    Finned,
    /// Boxes too, on either side.
    Franken,
    /// Any other mixture.
    Mutant,
}

struct BoardFish {
    digit: Digit,
    base: Houses,
    cover: Houses,
    /// The places in the base that are not fins.
    body: Bitboard,
    /// Endo fins among them.
    fins: Bitboard,
    victims: Bitboard,
}

impl BoardFish {
    fn new(board: &Board, digit: Digit, base: Houses, cover: Houses) -> BoardFish {
        let places = board.places(digit);
        let ((in_base, in_two_bases), (covered, covered_twice)) =
            (base.cells(board), cover.cells(board));
        let body = (places & in_base & covered) - in_two_bases;
        let fins = (places & in_base) - body;
        let victims = board.seeing_all(fins, places & ((covered - in_base) | covered_twice));
        BoardFish { digit, base, cover, body, fins, victims }
    }

    fn kind(&self, board: &Board) -> FishKind {
        let [rows, columns] = Houses::lines(board);
        let fits = |others| {
            let fits_way = |(base, cover)| {
                self.base.is_within(base | others) && self.cover.is_within(cover | others)
            };
            fits_way((rows, columns)) || fits_way((columns, rows))
        };
        if fits(Houses::default()) {
            if self.fins.is_empty() { FishKind::Basic } else { FishKind::Finned }
        } else if fits(Houses::all(board) - rows - columns) {
            FishKind::Franken
        } else {
            FishKind::Mutant
        }
    }

    fn report(&self, board: &Board, sink: &mut Sink) -> Flow {
        let &BoardFish { digit, base, cover, body, fins, victims } = self;
        sink.report(Effect::removing(CandidateSet::of(victims, digit)), || {
            let names = |houses: Houses| houses.iter(board).map(|(_, house)| house.name).collect();
            let (_, in_two_bases) = base.cells(board);
            Fish {
                digit,
                base: names(base),
                cover: names(cover),
                cells: board.names(body),
                fins: board.names(fins - in_two_bases),
                endo_fins: board.names(fins & in_two_bases),
                cannibals: board.names(victims & body),
                sashimi: self.kind(board) == FishKind::Finned
                    && base.iter(board).any(|(_, house)| (body & house.cells).single().is_some()),
            }
        })
    }
}

// Picture and wording

impl Pattern for Fish {
    fn highlight(&self, highlights: &mut Highlights) {
        self.base.iter().for_each(|&house| highlights.house(house, Role::Main));
        self.cover.iter().for_each(|&house| highlights.house(house, Role::Counter));
        highlights.digit(&self.cells, self.digit, Role::Main);
        highlights.digit(&self.fins, self.digit, Role::Special);
        highlights.digit(&self.endo_fins, self.digit, Role::Special);
    }

    fn parts(&self) -> &'static [Part] {
        &[
            Part::Houses(Role::Main, "base"),
            Part::Houses(Role::Counter, "cover"),
            Part::Candidates(Role::Main, "body"),
            Part::Candidates(Role::Special, "fin"),
        ]
    }
}

impl Say for Fish {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        let (digit, size) = (words.digit(self.digit), number(self.base.len()));
        let [(base_in_full, base), (cover_in_full, cover)] = self.sides();
        let mut fins = [self.fins.as_slice(), &self.endo_fins].concat();
        fins.sort();

        write!(f, "In {base_in_full}, {digit} fits only in {cover_in_full}")?;
        if fins.is_empty() {
            write!(f, ". So the {size} {digit}s of {base} leave none for the rest of {cover}. ")?;
        } else {
            let (the_fins, every_fin) =
                if fins.len() == 1 { ("the fin", "the fin") } else { ("the fins", "every fin") };
            write!(f, ", apart from {} ({the_fins}). ", all_of(&fins))?;
            if !self.endo_fins.is_empty() {
                let endo_fins = one_of(&self.endo_fins);
                write!(f, "One {digit} in {endo_fins} would serve {base} twice, which is why it ")?;
                write!(f, "counts as a fin (an endo fin). ")?;
            }
            if self.sashimi {
                write!(f, "Without {the_fins}, one of {base} has a single place (sashimi). ")?;
            }
            write!(
                f,
                "Either {} is {digit}, or the {size} {digit}s of {base} leave none for the rest of \
                 {cover}. Either way, no cell there that sees {every_fin} can be {digit}. ",
                one_of(&fins),
            )?;
        }
        if !self.cannibals.is_empty() {
            let cannibals = one_of(&self.cannibals);
            write!(f, "Nor is there room for {digit} in {cannibals}, where it would use up two ")?;
            write!(f, "parts of {cover} at once (cannibalism). ")?;
        }
        write!(f, "{}", words.conclusion())
    }
}

impl Fish {
    /// How to introduce the base and the cover, and what to call each afterwards.
    fn sides(&self) -> [(String, String); 2] {
        let kind_of = |side: &[HouseName]| {
            let kind = side.first()?.kind;
            side.iter().all(|house| house.kind == kind).then_some(kind)
        };
        let is_plain = kind_of(&self.base).zip(kind_of(&self.cover)).is_some_and(|(a, b)| a != b);
        [(&self.base, "the base"), (&self.cover, "the cover")].map(|(side, name)| {
            match kind_of(side).filter(|_| is_plain) {
                Some(kind) => (houses(side).to_string(), format!("those {}", plural(kind))),
                None => (format!("{} ({name})", houses(side)), name.to_owned()),
            }
        })
    }
}

// Check

impl Check for Fish {
    fn check(&self, technique: Technique, grid: &CheckerGrid) -> Result<Proven, Fault> {
        let (digit, size) = (self.digit, self.base.len());
        let houses: BTreeSet<_> = self.base.iter().chain(&self.cover).collect();
        require!(self.cover.len() == size && size >= 2, "the base and the cover do not match");
        require!(houses.len() == 2 * size, "a house is named twice");
        let places = |houses: &[HouseName]| -> Result<Vec<CellNames>, Fault> {
            houses.iter().map(|&house| grid.places(house, digit)).collect()
        };
        let (base, cover) = (places(&self.base)?, places(&self.cover)?);
        let ((in_base, endo_fins), (covered, covered_twice)) = (tally(&base), tally(&cover));
        let is_idle = |house: &CellNames| house.is_disjoint(&in_base);
        require!(!cover.iter().any(is_idle), "a cover house covers nothing");

        let body = &(&in_base & &covered) - &endo_fins;
        let all_fins = &in_base - &body;
        require!(distinct(&self.cells)? == body, "the cells are not those that the cover holds");
        require!(distinct(&self.endo_fins)? == endo_fins, "those are not the endo fins");
        require!(distinct(&self.fins)? == &all_fins - &endo_fins, "those are not the fins");
        let is_thin = base.iter().any(|house| house.intersection(&body).count() == 1);
        let is_sashimi = is_thin && technique == Technique::FinnedFish;
        require!(self.sashimi == is_sashimi, "it is wrong about being sashimi");
        require_technique(technique, self.technique(!all_fins.is_empty())?)?;

        let mut victims = &(&covered - &in_base) | &covered_twice;
        victims.retain(|&cell| all_fins.iter().all(|&fin| grid.sees(cell, fin)));
        require!(distinct(&self.cannibals)? == &victims & &body, "those are not the cannibals");
        Ok(Proven::removing(victims.into_iter().map(|cell| Candidate { cell, digit })))
    }
}

impl Fish {
    fn technique(&self, has_fins: bool) -> Result<Technique, Fault> {
        let has = |houses: &[HouseName], kind| houses.iter().any(|house| house.kind == kind);
        let keeps_apart = |a, b| !has(&self.base, a) && !has(&self.cover, b);
        if !keeps_apart(Row, Column) && !keeps_apart(Column, Row) {
            return Ok(Technique::MutantFish);
        }
        if self.base.iter().chain(&self.cover).any(|house| !matches!(house.kind, Row | Column)) {
            return Ok(Technique::FrankenFish);
        }
        match self.base.len() {
            2..=4 if has_fins => Ok(Technique::FinnedFish),
            2 => Ok(Technique::XWing),
            3 => Ok(Technique::Swordfish),
            4 => Ok(Technique::Jellyfish),
            size => Err(Fault::new(format!("no technique is a fish of {size} lines"))),
        }
    }
}

/// The cells that are in at least one of the sets, and in at least two.
fn tally(sets: &[CellNames]) -> (CellNames, CellNames) {
    let mut counts = BTreeMap::<Coordinates, usize>::new();
    sets.iter().flatten().for_each(|&cell| *counts.entry(cell).or_default() += 1);
    let at_least = |least| counts.keys().copied().filter(|cell| counts[cell] >= least).collect();
    (at_least(1), at_least(2))
}
