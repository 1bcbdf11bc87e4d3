//! The two ways in which the forums write a 9x9 killer on one line.
//!
//! In the short one, a cell is its cage's total (`0-9`, `A-Z` from 10, `a-j` from 36), or an arrow
//! to another cell of its cage: `G<<L<K<L<^G>^…`. In JSudoku's, a cell is 256 times the total, plus
//! a number for the cage: `3x3:d:k:3841:7705:…`, where `d` adds the diagonals.

use clewdoku_core::{Cell, Coordinates, Grid, RuleKind, Shape};

use super::setting::{self, RuleList, Step};
use crate::context::Context;
use crate::draft::{Attempt, Draft};
use crate::error::Fault;
use crate::input::Line;
use crate::metadata::around;
use crate::text::clipped;

const SHAPE: Shape = Shape::CLASSIC;
const CELLS: usize = SHAPE.cell_count();
const ARROWS: [(u8, Step); 8] = [
    (b'<', (0, -1)),
    (b'>', (0, 1)),
    (b'^', (-1, 0)),
    (b'v', (1, 0)),
    (b'`', (-1, -1)),
    (b'\'', (-1, 1)),
    (b',', (1, -1)),
    (b'.', (1, 1)),
];

/// For each cell, a number for its cage and the total of that. A total of 0 is none.
type Cages = Vec<(usize, u32)>;

/// Reads a line that starts with a killer.
pub(crate) fn attempt(line: &Line, _: Context) -> Option<Attempt> {
    let text = line.text().trim_start();
    let (start, word) = (line.text().len() - text.len(), text.split_whitespace().next()?);
    let span = start..start + word.len();
    Some(match read(word)? {
        Ok(draft) => Ok(draft.with_text(around(line, span))),
        Err(fault) => Err(fault.at(span)),
    })
}

/// Reads a word, if it is meant for a killer.
pub(crate) fn read(word: &str) -> Option<Attempt> {
    if let Some((options, cells)) = word.strip_prefix("3x3:").and_then(|it| it.split_once(":k:")) {
        return Some(match options {
            "" | "d" => jsudoku(cells).and_then(|cages| draft(&cages, options == "d", false)),
            _ => Err(setting::lacking(&format!("3x3:{options}"))),
        });
    }
    let cells = word.as_bytes();
    let is_killer = (CELLS - 9..=CELLS + 9).contains(&cells.len())
        && cells.iter().all(|&symbol| total(symbol).is_some() || arrow(symbol).is_some())
        && cells.iter().filter(|symbol| b"<>^".contains(symbol)).count() >= 2;
    is_killer.then(|| draft(&short(cells)?, false, true))
}

fn total(symbol: u8) -> Option<u32> {
    match symbol {
        b'a'..=b'j' => Some(u32::from(symbol - b'a') + 36),
        b'0'..=b'9' | b'A'..=b'Z' => char::from(symbol).to_digit(36),
        _ => None,
    }
}

fn arrow(symbol: u8) -> Option<Step> {
    ARROWS.iter().find(|(arrow, _)| *arrow == symbol).map(|&(_, step)| step)
}

fn place(index: usize) -> Coordinates {
    SHAPE.coordinates(Cell::from_index(index))
}

fn check_count(cells: usize) -> Result<(), Fault> {
    let fault = || Fault::new(format!("a killer of {cells} cells, need {CELLS}"));
    if cells == CELLS { Ok(()) } else { Err(fault().help("was all of it copied?")) }
}

fn short(symbols: &[u8]) -> Result<Cages, Fault> {
    check_count(symbols.len())?;
    let cage = |start: usize| {
        let fault =
            |how| Fault::new(format!("the arrows of the cage at {} lead {how}", place(start)));
        let mut index = start;
        for _ in 0..CELLS {
            let Some(step) = arrow(symbols[index]) else {
                return Ok((index, total(symbols[index]).unwrap_or(0)));
            };
            let next = setting::moved(place(index), step, SHAPE);
            let next = next.ok_or_else(|| fault("off the grid"))?;
            index = SHAPE.cell(next.row, next.column).index();
        }
        Err(fault("in a circle"))
    };
    (0..CELLS).map(cage).collect()
}

fn jsudoku(cells: &str) -> Result<Cages, Fault> {
    let cage = |field: &str| match field.parse::<u32>() {
        Ok(number) => Ok((number as usize % 256, number / 256)),
        Err(_) => Err(Fault::new(format!("{:?} in a killer, need a number", clipped(field)))),
    };
    let cages: Cages =
        cells.trim_end_matches(':').split(':').map(cage).collect::<Result<_, _>>()?;
    check_count(cages.len()).map(|()| cages)
}

/// JSudoku gives a total of 0 to the cells in no cage, and the short form to a cage with no total.
fn draft(cages: &Cages, has_diagonals: bool, has_open_cages: bool) -> Attempt {
    let mut rules = RuleList::new(SHAPE.size())?;
    rules.diagonals = [has_diagonals; 2];
    for (first, &(cage, total)) in cages.iter().enumerate() {
        match cages[..first].iter().find(|&&(other, sum)| other == cage && (sum > 0) == (total > 0))
        {
            Some(&(_, sum)) if sum == total => continue,
            Some(_) => {
                return Err(Fault::new(format!("the cage at {} has two totals", place(first))));
            }
            None => {}
        }
        let cells = (first..CELLS).filter(|&index| cages[index] == (cage, total));
        let cells = Vec::from_iter(cells.map(place));
        if total > 0 {
            rules.add(RuleKind::Cage, &[total], cells)?;
        } else if has_open_cages && cells.len() > 1 {
            rules.add(RuleKind::Cage, &[], cells)?;
        }
    }
    rules.finish(Draft::new(Grid::blank(SHAPE)))
}
