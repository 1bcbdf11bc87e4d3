//! A puzzle's solutions, and what is wrong with it.

use clewdoku::job::{Check, ClashingGivens, Compare, EngineRun, Job, Reply, Status};
use clewdoku::{Coordinates, Mistake};

use crate::{Call, Failure, Result, budget, json};

/// The verdict on the puzzle alone, whatever a player has entered.
pub(crate) fn verdict(call: &Call, job: &Check) -> Result<json::Verdict> {
    let game = call.game.record()?;
    let reply = job.run(&game.with_puzzle(game.puzzle().clone()), &budget(call.budget));
    let checked = reply.into_result().map_err(Failure::from)?;
    Ok(match (checked.status(), &checked.solution) {
        (status @ Status::Valid, Some(only)) => {
            json::Verdict::Valid { status, solution: (&only.grid).into() }
        }
        (status, _) => json::Verdict::Invalid {
            status,
            reason: checked.reason,
            cells: json::cells(checked.cells.iter()),
        },
    })
}

pub(crate) fn report(call: &Call, job: &Check) -> Result<json::Report> {
    let (record, reply) = call.run(job)?;
    let (checked, shape) =
        (reply.into_result().map_err(Failure::from)?, record.puzzle().geometry().shape());
    let cells = |names: Option<Vec<Coordinates>>| {
        names.into_iter().flatten().map(|at| json::Cell::at(at, shape)).collect()
    };
    let clash = |ClashingGivens { cells, digit }| json::Clash {
        cells: cells.map(|at| json::Cell::at(at, shape)),
        digit: json::Digit(digit),
    };
    let solutions =
        checked.solution.iter().chain(checked.solutions.iter().flat_map(|two| two.iter()));
    let mistakes = checked.mistakes.iter().flatten().map(|wrong| Mistake::WrongEntry(wrong.entry));
    Ok(json::Report {
        status: checked.status(),
        solutions: solutions.map(|text| (&text.grid).into()).collect(),
        mistakes: mistakes.map(|mistake| json::Mistake::of(mistake, shape)).collect(),
        reason: checked.reason,
        cells: json::cells(checked.cells.iter()),
        differences: cells(checked.differences),
        clashes: checked.clashes.into_iter().flatten().map(clash).collect(),
        wrong_solution: cells(checked.wrong_solution),
        minimal: checked.minimal,
        redundant: json::Candidate::all(&checked.redundant.unwrap_or_default(), shape),
    })
}

pub(crate) fn compare(call: &Call, job: &Compare) -> Result<json::Comparison> {
    let (_, reply) = call.run(job)?;
    let run = |&EngineRun { engine, status, work, .. }: &EngineRun| json::EngineRun {
        engine: json::EngineName(engine.name()),
        status,
        nodes: work.nodes,
        guesses: work.guesses,
        propagations: work.propagations,
    };
    Ok(json::Comparison {
        status: reply.status(),
        agree: reply.agree,
        engines: reply.engines.iter().map(run).collect(),
    })
}
