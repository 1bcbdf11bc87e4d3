//! The search from seed puzzles for harder ones.

use serde::{Deserialize, Serialize};

use super::{Listed, Moves, Rated, Reply, Status, cells_text, wire};
use crate::internal::write_rules;
use crate::{Climbed, Climber, Height, Measure, Record, Symmetry};

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Climb {
    #[serde(deserialize_with = "wire::parsed")]
    pub by: Measure,
    #[serde(flatten)]
    pub moves: Moves,
    /// Only through the puzzles that have this symmetry.
    #[serde(deserialize_with = "wire::parsed_option")]
    pub symmetry: Option<Symmetry>,
    /// Show only minimal puzzles.
    pub minimal: bool,
    /// Show each puzzle that is rated so high, and not just the best so far.
    pub at_least: Option<f64>,
}

impl Climb {
    pub const FIELDS: &[&str] = &[
        "candidates",
        "clues",
        "round",
        "se",
        "level",
        "grade",
        "score",
        "effort",
        "hardest",
        "techniques",
    ];
    /// The rounds of a climb, unless the caller says.
    pub const ROUNDS: u64 = 100;

    pub fn climber(&self) -> Climber {
        let climber = Climber::new(self.by, self.moves.neighbourhood());
        let climber = self.symmetry.into_iter().fold(climber, Climber::with_symmetry);
        let climber = self.at_least.into_iter().fold(climber, Climber::showing_from);
        if self.minimal { climber.showing_only_minimal() } else { climber }
    }
}

/// A puzzle of a climb. Its line is that of `rate`, so it can be the seed of another.
#[derive(Serialize)]
pub struct Ascent(pub Listed<AscentDetails>);

#[derive(Serialize)]
pub struct AscentDetails {
    pub clues: usize,
    pub round: u64,
    #[serde(flatten)]
    pub rated: Rated,
}

impl Ascent {
    /// It takes the line number and the symbols of its seed.
    pub fn new(Climbed { puzzle, height, round, .. }: Climbed, seed: &Record) -> Ascent {
        let rated = match height {
            Height::Se(ratings) => Rated::from(ratings),
            Height::Score(difficulty) => Rated::from(difficulty),
        };
        let details = AscentDetails { clues: puzzle.givens().filled().count(), round, rated };
        Ascent(Listed::new(&seed.with_puzzle(puzzle).without_annotation(), details))
    }
}

impl Reply for Ascent {
    fn status(&self) -> Status {
        Status::Valid
    }

    fn line(&self, _: &Record, out: &mut Vec<u8>) {
        let Listed { record, details, .. } = &self.0;
        out.extend(cells_text(record).bytes().chain([b' ']));
        details.rated.line(record, out);
        write_rules(record, out);
    }

    fn listed(&self) -> Option<&Record> {
        Some(&self.0.record)
    }
}
