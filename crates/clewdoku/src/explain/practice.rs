//! Positions on which to practise a technique.
//!
//! They are stored in the lesson files. Some techniques come next only once in tens of thousands of
//! puzzles, which is too rare to search for on demand.

use clewdoku_logic::LessonFile;

use crate::{
    Candidate, Explainer, Geometry, Grid, Position, Puzzle, ReadOptions, Reader, Step, Technique,
    shuffle,
};

/// A position in which a technique is the next step: no easier one has any.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Practice {
    /// The position.
    pub position: Position,
    /// The technique's steps there, simplest first.
    pub steps: Vec<Step>,
}

impl Practice {
    /// One of a few positions, which is shuffled if it is classic. The seed picks both.
    pub fn of(technique: Technique, seed: u64) -> Practice {
        let practice = || {
            let lines = LessonFile::of(technique).practice;
            let line = lines[seed.checked_rem(lines.len() as u64)? as usize];
            let record = Reader::new("", line.as_bytes(), &ReadOptions::default()).next()?.ok()?;
            let mut position = super::position(&record);
            if record.puzzle().geometry().is_classic() {
                position = shuffled(&position, seed)?;
            }
            let explainer = Explainer::default().with_techniques(technique.into());
            Some(Practice { steps: explainer.steps(&position).ok()?, position })
        };
        practice().expect("each technique has positions that lead to one solution")
    }
}

/// A seed moves every classic grid in the same way, so a position can be moved a layer at a time.
fn shuffled(position: &Position, seed: u64) -> Option<Position> {
    let shape = Geometry::CLASSIC.shape();
    let moved =
        |grid: &Grid| Some(shuffle(&Puzzle::new(Geometry::CLASSIC, grid.clone()).ok()?, seed, 0));
    let candidate = |(cell, digit)| Candidate { cell: shape.coordinates(cell), digit };
    let mut result = Position::new(&moved(position.puzzle().givens())?);
    for placed in moved(position.placed())?.givens().filled() {
        result.place(candidate(placed));
    }
    for digit in shape.digits() {
        let mut lacking = Grid::blank(shape);
        for cell in shape.cells().filter(|&cell| !position.candidates(cell).contains(digit)) {
            lacking.set(cell, Some(digit));
        }
        moved(&lacking)?.givens().filled().for_each(|struck| result.remove(candidate(struck)));
    }
    Some(result)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_technique_has_a_step_and_no_easier_one_has() {
        for (index, &technique) in Technique::ALL.iter().enumerate() {
            let easier = Technique::ALL[..index].iter().copied().collect();
            let easier = Explainer::default().with_techniques(easier);
            let [one, other] = [0, 1].map(|seed| Practice::of(technique, seed));
            assert_ne!(one.position, other.position);
            for Practice { position, steps } in [one, other] {
                assert_eq!(steps[0].technique(), technique);
                assert_eq!(easier.explain(&position).unwrap().steps, [], "{technique}");
            }
        }
    }
}
