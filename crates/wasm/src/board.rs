//! What a board shows: its houses, the candidates and conflicts on it, and its solutions.

use clewdoku::internal::only_solution;
use clewdoku::{
    Cell, CellSet, Count, Geometry, Grid, House, Obstacle, Puzzle, Record, Shape, Solver, Symmetry,
    Variant, WrongSolution,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{Job, Result, drawing, text};

#[derive(Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Rules {
    size: Option<usize>,
    #[serde(rename = "box")]
    shape: Option<String>,
    variants: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<String>,
}

impl Rules {
    fn of(rules: &clewdoku::Rules) -> Rules {
        Rules {
            size: Some(rules.shape.size()),
            shape: Some(rules.shape.to_string()),
            variants: rules.variants.iter().map(Variant::to_string).collect(),
            regions: rules.regions.as_ref().map(ToString::to_string),
        }
    }

    /// `implied` is the size, unless the rules state one.
    pub(crate) fn geometry(&self, implied: Option<usize>) -> Result<Geometry> {
        let regions = self.regions.as_deref().map(str::parse::<clewdoku::Regions>).transpose()?;
        let size = self.size.or(regions.as_ref().map(|regions| regions.size())).or(implied);
        let shape = match &self.shape {
            Some(shape) => shape.parse()?,
            None => size.map_or(Ok(Shape::CLASSIC), Shape::of_size)?,
        };
        if let Some(size) = size.filter(|&size| size != shape.size()) {
            return Err(format!("{shape} boxes do not make a {size}x{size} grid").into());
        }
        let mut rules = clewdoku::Rules::new(shape);
        rules.regions = regions;
        for variant in &self.variants {
            rules.variants.insert(variant.parse()?);
        }
        Ok(Geometry::new(rules)?)
    }
}

pub(crate) fn indices(cells: impl IntoIterator<Item = Cell>) -> Value {
    cells.into_iter().map(Cell::index).collect()
}

pub(crate) fn blank(rules: &Rules) -> Result<String> {
    blank_on(rules.geometry(None)?)
}

fn blank_on(geometry: Geometry) -> Result<String> {
    let givens = Grid::blank(geometry.shape());
    text::puzzle(&Record::new(Puzzle::new(geometry, givens)?))
}

pub(crate) fn layout(record: &Record) -> Result<Value> {
    let geometry = record.puzzle().geometry();
    let shape = geometry.shape();
    let house = |house: &House| {
        let (name, cells) = (house.name(), indices(house.cells().iter().copied()));
        json!({ "name": name, "kind": name.kind.name(), "cells": cells })
    };
    let clues = record.puzzle().givens().filled().map(|(cell, _)| cell).collect();
    let peers = |cell| indices(geometry.peers(cell).iter().copied());
    Ok(json!({
        "size": shape.size(),
        "rules": Rules::of(geometry.rules()),
        "blank": blank_on(geometry.clone())?,
        "symbols": Value::from_iter(shape.digits().iter().map(|d| record.alphabet().symbol(d))),
        "givens": record.puzzle().givens().values(),
        "symmetry": Symmetry::of(clues, shape).name(),
        "isCandidateGrid": record.puzzle().candidates().is_some(),
        "houses": Value::from_iter(geometry.houses().iter().map(house)),
        "peers": Value::from_iter(shape.cells().map(peers)),
        "drawing": drawing::drawing(record),
        "sentences": drawing::sentences(geometry.rules()),
    }))
}

pub(crate) fn survey(record: &Record) -> Result<Value> {
    let (position, geometry) = (clewdoku::position(record), record.puzzle().geometry());
    let placed = Puzzle::new(geometry.clone(), record.placed())?;
    let breaches = placed.breaches().flat_map(|breach| breach.cells);
    let conflicts: CellSet =
        placed.clashes().flat_map(|clash| clash.cells).chain(breaches).collect();
    Ok(json!({
        "digits": placed.givens().values(),
        "candidates": Vec::from_iter(geometry.shape().cells().map(|c| position.candidates(c))),
        "conflicts": indices(conflicts.iter()),
        "isSolved": record.puzzle().is_solved_by(placed.givens()),
    }))
}

pub(crate) fn check(job: &Job) -> Result<Value> {
    let (record, solver) = (job.game.record()?, Solver::default().with_budget(job.budget()));
    let verdict = solver.check(record.puzzle())?;
    let wrong = WrongSolution::of(&record, &verdict);
    let obstacle = match only_solution(verdict) {
        Ok(_) if let Some(wrong) = wrong => {
            let (reason, cells) = (wrong.to_string(), indices(wrong.cells().iter()));
            return Ok(json!({ "status": "rejected", "reason": reason, "cells": cells }));
        }
        Ok(solution) => return Ok(json!({ "status": "valid", "solution": solution.values() })),
        Err(obstacle) => obstacle,
    };
    let status = match obstacle {
        Obstacle::Multiple(_) => "multiple",
        Obstacle::NoSolution(_) => "none",
        _ => return Err(obstacle.into()),
    };
    let (reason, cells) = (obstacle.reason(&record), indices(obstacle.cells(&record).iter()));
    Ok(json!({ "status": status, "reason": reason, "cells": cells }))
}

pub(crate) fn count(job: &Job, limit: u64) -> Result<Value> {
    let solver = Solver::default().with_budget(job.budget());
    Ok(count_json(solver.count(job.game.record()?.puzzle(), limit)?))
}

pub(crate) fn count_json(count: Count) -> Value {
    let (Count::Exactly(number) | Count::AtLeast(number)) = count;
    json!({ "count": number, "isExact": count == Count::Exactly(number) })
}
