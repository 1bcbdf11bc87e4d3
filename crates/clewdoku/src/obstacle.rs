//! What keeps a puzzle from being explained or rated, and how to say it.

use std::fmt::{self, Display};

use clewdoku_core::rules::Model;
use clewdoku_logic::all_of;
use serde::Serialize;

use crate::{
    Alphabet, Breach, Candidate, Cell, CellSet, Clash, Flaw, GaveUp, Geometry, Grid, Record,
    Verdict,
};

/// Why there is no answer for a puzzle. [`Obstacle::reason`] says more than its message does.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Obstacle {
    /// It has no solution.
    #[error("the puzzle has no solution")]
    NoSolution(Flaw),
    /// These are two of its solutions.
    #[error("the puzzle has several solutions")]
    Multiple(Box<[Grid; 2]>),
    /// The puzzle is fine, but the player has gone wrong.
    #[error("the position has mistakes")]
    Mistakes(Vec<Mistake>),
    /// What was asked is defined only for the classic grid.
    #[error("this is defined only for the givens of a classic 9x9 puzzle")]
    NotClassic,
    /// The budget ended first.
    #[error(transparent)]
    GaveUp(#[from] GaveUp),
}

/// Something that a player has done and the solution contradicts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Mistake {
    /// This digit was entered, and is wrong.
    WrongEntry(Candidate),
    /// This digit was struck out, and is right.
    WronglyStruck(Candidate),
}

impl Mistake {
    /// What it is called in JSON: `wrong-entry` or `wrongly-struck`.
    pub fn kind(self) -> &'static str {
        match self {
            Mistake::WrongEntry(_) => "wrong-entry",
            Mistake::WronglyStruck(_) => "wrongly-struck",
        }
    }

    /// The cell and the digit.
    pub fn candidate(self) -> Candidate {
        match self {
            Mistake::WrongEntry(candidate) | Mistake::WronglyStruck(candidate) => candidate,
        }
    }
}

/// The only solution, or what stands in its way.
pub fn only_solution(verdict: Verdict) -> Result<Grid, Obstacle> {
    match verdict {
        Verdict::Valid(solution) => Ok(solution),
        Verdict::Multiple(one, other) => Err(Obstacle::Multiple(Box::new([one, other]))),
        Verdict::NoSolution(flaw) => Err(Obstacle::NoSolution(flaw)),
    }
}

impl Obstacle {
    /// The particulars, as clauses in the record's own alphabet: `row 3 has 5 twice, in r3c1 and r3c8`.
    pub fn reason(&self, record: &Record) -> String {
        let words = Words { geometry: record.puzzle().geometry(), alphabet: record.alphabet() };
        match self {
            Obstacle::NoSolution(flaw) => words.flaw(flaw),
            Obstacle::Multiple(solutions) => words.ambiguity(solutions),
            Obstacle::Mistakes(mistakes) => words.mistakes(mistakes),
            Obstacle::NotClassic | Obstacle::GaveUp(_) => self.to_string(),
        }
    }

    /// The cells that the [reason](Obstacle::reason) is about, for a picture to point out.
    pub fn cells(&self, record: &Record) -> CellSet {
        let geometry = record.puzzle().geometry();
        match self {
            Obstacle::Multiple(solutions) => solutions[0].differences(&solutions[1]),
            Obstacle::NoSolution(flaw) => match flaw {
                Flaw::Clashes(clashes) => clashes.iter().flat_map(|clash| clash.cells).collect(),
                Flaw::Breach(breach) => breach.cells.iter().copied().collect(),
                Flaw::Impossible(rule) | Flaw::Unsatisfied(rule) => {
                    Model::cells_of(geometry, rule).into_iter().collect()
                }
                Flaw::NoCandidate(cell) => CellSet::from_iter([*cell]),
                Flaw::NoPlace(_, house) => house.cells().iter().copied().collect(),
                _ => CellSet::EMPTY,
            },
            Obstacle::Mistakes(mistakes) => {
                let cells = mistakes.iter().map(|mistake| mistake.candidate().cell);
                cells.map(|at| geometry.shape().cell(at.row, at.column)).collect()
            }
            Obstacle::NotClassic | Obstacle::GaveUp(_) => CellSet::EMPTY,
        }
    }
}

struct Words<'a> {
    geometry: &'a Geometry,
    alphabet: Alphabet,
}

impl Words<'_> {
    fn cell(&self, cell: Cell) -> impl Display + Clone + use<> {
        self.geometry.shape().coordinates(cell)
    }

    fn ambiguity(&self, [one, other]: &[Grid; 2]) -> String {
        // It may be a variant whose text did not carry its rule.
        let is_plain = self.geometry.rules().is_standard();
        let caveat = if is_plain { "under the standard rules " } else { "" };
        let cells = Vec::from_iter(one.differences(other).iter().map(|cell| self.cell(cell)));
        format!("{caveat}two solutions differ in {}", all_of(&cells))
    }

    fn flaw(&self, flaw: &Flaw) -> String {
        const MOST_CLASHES: usize = 6;
        match flaw {
            Flaw::Clashes(clashes) => {
                let more = clashes.len().saturating_sub(MOST_CLASHES);
                let named = clashes.iter().take(MOST_CLASHES).map(|clash| self.clash(clash));
                Vec::from_iter(named.chain((more > 0).then(|| format!("and {more} more"))))
                    .join("; ")
            }
            Flaw::Breach(Breach { rule, cells, .. }) => {
                let verb = if cells.len() == 1 { "digit in" } else { "digits in" };
                let cells = Vec::from_iter(cells.iter().map(|&cell| self.cell(cell)));
                format!("{} is broken by the {verb} {}", rule.phrase(), all_of(&cells))
            }
            Flaw::Impossible(rule) => format!("no digits can satisfy {}", rule.phrase()),
            Flaw::Unsatisfied(rule) => {
                format!("the givens leave no way to satisfy {}", rule.phrase())
            }
            Flaw::NoCandidate(cell) => format!("no digit fits in {}", self.cell(*cell)),
            Flaw::NoPlace(digit, house) => {
                format!("{} has no place in {house}", self.alphabet.symbol(*digit))
            }
            _ => "no givens clash, but every way to fill the grid fails".to_owned(),
        }
    }

    fn clash(&self, &Clash { cells: [a, b], digit, .. }: &Clash) -> String {
        let (cells, digit) =
            (all_of([a, b].map(|cell| self.cell(cell))), self.alphabet.symbol(digit));
        match (self.geometry.common_house(a, b), Model::of(self.geometry).rule_parting(a, b)) {
            (Some(house), _) => format!("{house} has {digit} twice, in {cells}"),
            (None, Some(rule)) => {
                format!("{cells} both hold {digit}, which breaks {}", rule.phrase())
            }
            (None, None) => format!("{cells} both hold {digit}"),
        }
    }

    fn mistakes(&self, mistakes: &[Mistake]) -> String {
        let (wrong, struck): (Vec<_>, Vec<_>) =
            mistakes.iter().partition(|mistake| matches!(mistake, Mistake::WrongEntry(_)));
        let named = |mistake: &Mistake| {
            let Candidate { cell, digit } = mistake.candidate();
            fmt::from_fn(move |f| write!(f, "{} in {cell}", self.alphabet.symbol(digit)))
        };
        let clause = |owner: &str, mistakes: &[Mistake], fault: &str| {
            let verb = if mistakes.len() == 1 { "is" } else { "are" };
            let all = all_of(mistakes.iter().map(named));
            (!mistakes.is_empty()).then(|| format!("{owner} {all} {verb} {fault}"))
        };
        let clauses =
            [clause("your", &wrong, "wrong"), clause("the", &struck, "wrongly struck out")];
        Vec::from_iter(clauses.into_iter().flatten()).join("; ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Solver;

    #[test]
    fn an_obstacle_points_at_its_cells() {
        for (text, expected) in [
            ("11..............", &[0, 1][..]),
            (".2.4.4.221434321", &[0, 2, 4, 6]),
            ("123....4........", &[3]),
            ("12.............. #rules=cage:4:r1c1-r1c2", &[0, 1]),
        ] {
            let record = Record::new(crate::parse(text).unwrap());
            let obstacle = only_solution(Solver::default().check(record.puzzle()).unwrap());
            let cells = obstacle.unwrap_err().cells(&record);
            assert_eq!(Vec::from_iter(cells.iter().map(Cell::index)), expected, "{text}");
        }
        let record = Record::new(crate::parse("................ #rules=cage:2:r2c1-r2c2").unwrap());
        let cage = record.puzzle().geometry().rules().constraints[0].clone();
        let cells = Obstacle::NoSolution(Flaw::Impossible(cage)).cells(&record);
        assert_eq!(Vec::from_iter(cells.iter().map(Cell::index)), [4, 5]);
    }
}
