//! The pieces of Eureka notation, in which `=` is a strong link and `-` a weak one.

use std::fmt::{Display, from_fn};

use clewdoku_core::{Coordinates, DigitSet};

use super::Words;
use crate::Candidate;

/// `r1c23`, `r12c3`, or `r1c23,r2c1`
pub(crate) fn cells(cells: &[Coordinates]) -> impl Display {
    from_fn(move |f| {
        let is_column = cells.windows(2).all(|pair| pair[0].column == pair[1].column);
        let runs = cells.chunk_by(|a, b| is_column || a.row == b.row);
        for (index, run) in runs.enumerate() {
            let (rows, columns) = if is_column { (run, &run[..1]) } else { (&run[..1], run) };
            f.write_str(if index == 0 { "r" } else { ",r" })?;
            rows.iter().try_for_each(|cell| (cell.row + 1).fmt(f))?;
            f.write_str("c")?;
            columns.iter().try_for_each(|cell| (cell.column + 1).fmt(f))?;
        }
        Ok(())
    })
}

/// `(1=23)r1c23`: a strong link within a cell or an almost locked set.
pub(crate) fn within(words: &Words, from: DigitSet, to: DigitSet, at: &[Coordinates]) -> String {
    let run = |digits: DigitSet| digits.iter().map(|digit| words.digit(digit)).collect::<String>();
    format!("({}={}){}", run(from), run(to), cells(at))
}

/// Strong links joined by weak ones, and then the step's conclusions.
pub(crate) fn chain(words: &Words, links: impl Iterator<Item = String>, is_loop: bool) -> String {
    let runs = |candidates: &[Candidate], sign: &str| {
        let same_digit = candidates.chunk_by(|a, b| a.digit == b.digit);
        Vec::from_iter(same_digit.map(|run| {
            let places = Vec::from_iter(run.iter().map(|one| one.cell));
            format!("{}{sign}{}", cells(&places), words.digit(run[0].digit))
        }))
    };
    let conclusions = [runs(&words.step.placements, "="), runs(&words.step.eliminations, "<>")];
    let links = Vec::from_iter(links.chain(is_loop.then(|| "loop".to_owned())));
    format!("{} => {}", links.join(" - "), conclusions.concat().join(", "))
}
