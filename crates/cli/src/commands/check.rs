//! `clew check`.

use clewdoku::internal::pipeline::Stopped;
use clewdoku::internal::{Batch, advice, only_solution};
use clewdoku::{
    Cell, CellSet, Clash, Flaw, GaveUp, Goal, Grid, Outcome, Record, Solver, Verdict, WrongSolution,
};
use serde_json::{Value, json};

use crate::args::{JobArgs, SolverArgs};
use crate::job::{self, Command};
use crate::output::{Answer, Exit, Fields, Page, Reply, Status, grid_text};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Also name the clues that a valid puzzle does not need
    #[arg(long)]
    minimal: bool,

    #[command(flatten)]
    job: JobArgs,

    #[command(flatten)]
    solver: SolverArgs,
}

pub(crate) fn run(args: Args) -> anyhow::Result<Exit> {
    job::run(&Check { solver: args.solver.solver(), minimal: args.minimal }, &args.job)
}

struct Check {
    solver: Solver,
    minimal: bool,
}

impl Command for Check {
    const FIELDS: &'static [&'static str] = &[
        "reason",
        "solution",
        "solutions",
        "differences",
        "clashes",
        "mistakes",
        "wrong_solution",
        "minimal",
        "redundant",
    ];

    fn batch(&self) -> Option<Batch> {
        Some(Batch::new(&self.solver, Goal::Unique))
    }

    fn answer(
        &self,
        record: &Record,
        outcome: Option<Outcome>,
        reply: &mut Reply,
    ) -> Result<(), Stopped> {
        let findings = self.examine(record, outcome);
        reply.send(record, &findings);
        if let Some(advice) =
            findings.ok().and_then(|f| advice(record, &f.verdict.into(), &self.solver))
        {
            reply.note(record, &advice);
        }
        Ok(())
    }
}

impl Check {
    fn examine(&self, record: &Record, outcome: Option<Outcome>) -> Result<Findings, GaveUp> {
        let (solver, puzzle) = (&self.solver, record.puzzle());
        let verdict = match outcome {
            Some(Outcome::Unique(solution)) => Verdict::Valid(solution),
            Some(Outcome::GaveUp(why)) => return Err(why),
            _ => solver.check(puzzle)?,
        };
        let entries = record.entries().filter(|_| !matches!(verdict, Verdict::NoSolution(_)));
        let mistakes = entries.map(|entries| solver.wrong_entries(puzzle, entries)).transpose()?;
        let wants_redundant = self.minimal && matches!(verdict, Verdict::Valid(_));
        let redundant = wants_redundant.then(|| solver.redundant_clues(puzzle)).transpose()?;
        let wrong_solution = WrongSolution::of(record, &verdict);
        Ok(Findings { verdict, wrong_solution, mistakes, redundant })
    }
}

struct Findings {
    verdict: Verdict,
    wrong_solution: Option<WrongSolution>,
    /// For a saved game whose puzzle has a solution.
    mistakes: Option<CellSet>,
    redundant: Option<CellSet>,
}

impl Findings {
    /// The reason, as clauses.
    fn clauses(&self, record: &Record) -> Vec<String> {
        let words = Words(record);
        let mut clauses = match only_solution(self.verdict.clone()) {
            Ok(_) => vec!["it has exactly one solution".to_owned()],
            Err(obstacle) => vec![obstacle.reason(record)],
        };
        clauses.extend(self.wrong_solution.as_ref().map(WrongSolution::to_string));
        clauses.extend(self.mistakes.map(|cells| match cells.len() {
            0 => "your entries are right".to_owned(),
            1 => format!("your {} is wrong", words.digits(cells, &record.placed())),
            _ => format!("your {} are wrong", words.digits(cells, &record.placed())),
        }));
        clauses.extend(self.redundant.map(|cells| match cells.len() {
            0 => "it is minimal".to_owned(),
            1 => format!("the clue {} is redundant", words.digits(cells, record.puzzle().givens())),
            _ => format!(
                "the clues {} are each redundant",
                words.digits(cells, record.puzzle().givens())
            ),
        }));
        clauses
    }

    /// The cells that the reason is about.
    fn marked(&self, record: &Record) -> CellSet {
        let obstacle = only_solution(self.verdict.clone()).err();
        let own = obstacle.map_or(CellSet::EMPTY, |obstacle| obstacle.cells(record));
        let stated = self.wrong_solution.as_ref().map_or(CellSet::EMPTY, WrongSolution::cells);
        own | stated | self.mistakes.unwrap_or_default() | self.redundant.unwrap_or_default()
    }
}

impl Answer for Result<Findings, GaveUp> {
    fn status(&self) -> Status {
        match self.as_ref().map(|findings| &findings.verdict) {
            Ok(Verdict::Valid(_)) if self.as_ref().is_ok_and(|f| f.wrong_solution.is_some()) => {
                Status::Rejected
            }
            Ok(Verdict::Valid(_)) => Status::Valid,
            Ok(Verdict::Multiple(..)) => Status::Multiple,
            Ok(Verdict::NoSolution(_)) => Status::NoSolution,
            Err(_) => Status::GaveUp,
        }
    }

    fn line(&self, record: &Record, out: &mut Vec<u8>) {
        out.extend([self.status().name(), " (", &reason(self, record), ")"].concat().as_bytes());
    }

    fn fields(&self, record: &Record, fields: &mut Fields) {
        let words = Words(record);
        let mut add = |name: &str, value: Value| fields.insert(name.into(), value);
        add("reason", reason(self, record).into());
        let Ok(findings) = self else { return };
        match &findings.verdict {
            Verdict::Valid(solution) => add("solution", grid_text(record, solution).into()),
            Verdict::Multiple(a, b) => {
                add("solutions", json!([grid_text(record, a), grid_text(record, b)]));
                add("differences", a.differences(b).iter().map(|cell| words.cell(cell)).collect())
            }
            Verdict::NoSolution(Flaw::Clashes(clashes)) => {
                let pair = |c: &Clash| json!({"cells": c.cells.map(|cell| words.cell(cell)), "digit": c.digit.get()});
                add("clashes", clashes.iter().map(pair).collect())
            }
            Verdict::NoSolution(_) => None,
        };
        if let Some(wrong) = &findings.wrong_solution {
            add("wrong_solution", wrong.cells().iter().map(|cell| words.cell(cell)).collect());
        }
        if let Some(cells) = findings.mistakes {
            let mut mistakes = words.candidates(cells, &record.placed());
            mistakes.iter_mut().for_each(|mistake| mistake["kind"] = "wrong-entry".into());
            add("mistakes", mistakes.into());
        }
        if let Some(cells) = findings.redundant {
            add("minimal", cells.is_empty().into());
            add("redundant", words.candidates(cells, record.puzzle().givens()).into());
        }
    }

    fn pretty(&self, record: &Record, page: &mut Page) {
        page.grid(
            record,
            &record.placed(),
            self.as_ref().map_or(CellSet::EMPTY, |findings| findings.marked(record)),
        );
        page.paragraph("", format_args!("{}: {}.", self.status().verdict(), reason(self, record)));
    }
}

fn reason(findings: &Result<Findings, GaveUp>, record: &Record) -> String {
    findings.as_ref().map_or_else(GaveUp::to_string, |findings| findings.clauses(record).join("; "))
}

/// Names a record's cells and digits.
struct Words<'a>(&'a Record);

impl Words<'_> {
    fn cell(&self, cell: Cell) -> String {
        self.0.puzzle().geometry().shape().coordinates(cell).to_string()
    }

    /// `5 in r2c9 and 3 in r4c1`.
    fn digits(&self, cells: CellSet, grid: &Grid) -> String {
        let filled = grid.filled().filter(|&(cell, _)| cells.contains(cell));
        list(filled.map(|(cell, digit)| {
            format!("{} in {}", self.0.alphabet().symbol(digit), self.cell(cell))
        }))
    }

    fn candidates(&self, cells: CellSet, grid: &Grid) -> Vec<Value> {
        let filled = grid.filled().filter(|&(cell, _)| cells.contains(cell));
        filled.map(|(cell, digit)| json!({"cell": self.cell(cell), "digit": digit.get()})).collect()
    }
}

/// `a, b and c`.
fn list(items: impl Iterator<Item = String>) -> String {
    let mut items: Vec<String> = items.collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}
