//! What a board shows: its houses, and the candidates and conflicts on it.

use clewdoku::job::StatedRules;
use clewdoku::{Geometry, Grid, House, Puzzle, Record, Symmetry};

use crate::{Result, drawing, json, setting, text};

pub(crate) fn blank(rules: &StatedRules) -> Result<String> {
    blank_on(rules.options()?.geometry(None)?)
}

fn blank_on(geometry: Geometry) -> Result<String> {
    let givens = Grid::blank(geometry.shape());
    text::puzzle(&Record::new(Puzzle::new(geometry, givens)?))
}

pub(crate) fn layout(record: &Record) -> Result<json::Layout> {
    let (puzzle, geometry) = (record.puzzle(), record.puzzle().geometry());
    let shape = geometry.shape();
    let house = |house: &House| json::LayoutHouse {
        name: house.name().to_string(),
        kind: house.name().kind.name(),
        cells: json::cells(house.cells().iter().copied()),
    };
    Ok(json::Layout {
        size: shape.size(),
        rules: geometry.rules().into(),
        constraints: setting::constraints(geometry.rules()),
        symbols: shape.digits().iter().map(|digit| record.alphabet().symbol(digit)).collect(),
        givens: puzzle.givens().into(),
        blank: blank_on(geometry.clone())?,
        symmetry: Symmetry::of(puzzle.givens().filled().map(|(cell, _)| cell).collect(), shape)
            .name(),
        is_candidate_grid: puzzle.candidates().is_some(),
        houses: geometry.houses().iter().map(house).collect(),
        peers: shape
            .cells()
            .map(|cell| json::cells(geometry.peers(cell).iter().copied()))
            .collect(),
        drawing: drawing::drawing(record),
        sentences: drawing::sentences(geometry.rules()),
    })
}

pub(crate) fn survey(record: &Record) -> Result<json::Survey> {
    let (position, geometry) = (clewdoku::position(record), record.puzzle().geometry());
    let placed = record.placed();
    Ok(json::Survey {
        digits: (&placed).into(),
        candidates: json::Marks(
            geometry.shape().cells().map(|cell| position.candidates(cell)).collect(),
        ),
        conflicts: json::cells(clewdoku::internal::conflicts(geometry, &placed).iter()),
        is_solved: record.puzzle().is_solved_by(&placed),
    })
}
