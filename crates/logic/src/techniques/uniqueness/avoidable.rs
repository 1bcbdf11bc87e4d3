//! Avoidable rectangles: a unique rectangle in which some corners are filled already, by entries
//! and not by givens.

use std::fmt::{self, Formatter};

use clewdoku_core::{Cell, Digit, DigitSet};
use serde::{Deserialize, Serialize};

use super::{confirm_deadly, each_in, is_side};
use crate::find::{Flow, Sink};
use crate::reasoning::board::{Bitboard, Board, CandidateSet, Cells, Effect};
use crate::step::Pattern;
use crate::verify::{CellNames, Check, CheckerGrid, Fault, Proven, require, require_technique};
use crate::wording::{Say, Words, all_of, one_of};
use crate::{Candidate, Highlights, Part, Role, Technique};

// Evidence

/// Corners that have been `entered`, and blank ones that must not all take the digits `avoided`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct AvoidableRectangle {
    entered: Vec<Candidate>,
    avoided: Vec<Candidate>,
    #[serde(flatten)]
    variety: Avoidance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "variety")]
enum Avoidance {
    /// One corner is blank.
    #[serde(rename = "type-1")]
    Type1,
    /// One side is blank, and has only one `extra` digit.
    #[serde(rename = "type-2")]
    Type2 { extra: Digit },
}

// Finder

pub(crate) fn avoidable_rectangle(board: &Board, sink: &mut Sink) -> Flow {
    let all_entered = board.digits().fold(Bitboard::EMPTY, |all, digit| all | board.entered(digit));
    let mut type_2 = Vec::new();
    for digit in board.digits() {
        for opposite in board.entered(digit).iter() {
            for blank in (board.places(digit) & board.opposites(opposite)).iter() {
                let [a, b] = board.other_corners(blank, opposite);
                if !all_entered.meets(Bitboard::of(a) | Bitboard::of(b)) {
                    continue;
                }
                let entry = |cell| board.digits().find(|&d| board.entered(d).contains(cell));
                let (first, second) = ((blank, digit), (opposite, digit));
                match [entry(a), entry(b)] {
                    [Some(x), Some(y)] if x == y => {
                        let effect = Effect::removing(CandidateSet::of(Bitboard::of(blank), digit));
                        let entered = [second, (a, x), (b, x)];
                        sink.report(effect, || avoid(board, &entered, &[first], Avoidance::Type1))?;
                    }
                    [Some(x), None] => type_2.push(([second, (a, x)], [first, (b, x)])),
                    [None, Some(x)] => type_2.push(([second, (b, x)], [first, (a, x)])),
                    _ => {}
                }
            }
        }
    }
    for (entered, avoided @ [(a, x), (b, y)]) in type_2 {
        if a < b
            && let Some(extra) = (board.candidates(a) - x.into()).single()
            && board.candidates(b) == [y, extra].into_iter().collect()
            && extra != y
        {
            let victims = board.places(extra) & board.peers(a) & board.peers(b);
            let evidence = || avoid(board, &entered, &avoided, Avoidance::Type2 { extra });
            sink.report(Effect::removing(CandidateSet::of(victims, extra)), evidence)?;
        }
    }
    Ok(())
}

fn avoid(
    board: &Board,
    entered: &[(Cell, Digit)],
    avoided: &[(Cell, Digit)],
    variety: Avoidance,
) -> AvoidableRectangle {
    let [entered, avoided] = [entered, avoided].map(|corners| {
        let mut named = Vec::from_iter(corners.iter().map(|&(c, digit)| board.candidate(c, digit)));
        named.sort();
        named
    });
    AvoidableRectangle { entered, avoided, variety }
}

// Picture and wording

impl Pattern for AvoidableRectangle {
    fn highlight(&self, highlights: &mut Highlights) {
        for &Candidate { cell, digit } in self.entered.iter().chain(&self.avoided) {
            highlights.digit(&[cell], digit, Role::Main);
        }
        if let Avoidance::Type2 { extra } = self.variety {
            self.avoided.iter().for_each(|one| highlights.digit(&[one.cell], extra, Role::Special));
        }
    }

    fn parts(&self) -> &'static [Part] {
        &[
            Part::Candidates(Role::Main, "deadly rectangle"),
            Part::Candidates(Role::Special, "extra digit"),
        ]
    }
}

impl Say for AvoidableRectangle {
    fn say(&self, words: &Words, f: &mut Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "The entries {} are not givens. With {} as well, the two digits could be swapped in \
             those four cells, and the puzzle would have two solutions",
            all_of(each_in(words, &self.entered)),
            all_of(each_in(words, &self.avoided)),
        )?;
        match self.variety {
            Avoidance::Type1 => write!(f, " (type 1)."),
            Avoidance::Type2 { extra } => write!(
                f,
                ". The only way out is {extra} in {}, so no cell that sees both can be {extra} \
                 (type 2).",
                one_of(self.avoided.iter().map(|corner| corner.cell)),
                extra = words.digit(extra),
            ),
        }?;
        write!(f, " {}", words.conclusion())
    }
}

// Check

impl Check for AvoidableRectangle {
    fn check(&self, technique: Technique, grid: &CheckerGrid) -> Result<Proven, Fault> {
        require_technique(technique, Technique::AvoidableRectangle)?;
        let mut corners = [self.entered.as_slice(), &self.avoided].concat();
        corners.sort();
        let [a, b, c, d] = corners[..] else { return Err(Fault::new("it needs four corners")) };
        confirm_deadly([a.cell, b.cell, c.cell, d.cell], grid)?;
        let alternates = a.digit == d.digit && b.digit == c.digit && a.digit != b.digit;
        require!(alternates, "opposite corners do not have the same digit");
        for &Candidate { cell, digit } in &self.entered {
            require!(grid.digit(cell) == Some(digit), "{cell} does not hold {digit}");
        }
        match self.variety {
            Avoidance::Type1 => {
                require!(self.avoided.len() == 1, "type 1 has one blank corner");
                Ok(Proven::removing(self.avoided.clone()))
            }
            Avoidance::Type2 { extra } => {
                let blanks: CellNames = self.avoided.iter().map(|corner| corner.cell).collect();
                require!(is_side(&blanks), "type 2 has one blank side");
                for &Candidate { cell, digit } in &self.avoided {
                    let has_both = grid.candidates(cell)? == DigitSet::from_iter([digit, extra]);
                    require!(has_both && digit != extra, "{cell} is not {digit} or {extra}");
                }
                Ok(Proven::removing(grid.seeing_all(&blanks, extra)))
            }
        }
    }
}
