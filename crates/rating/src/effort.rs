//! How long people take.
//!
//! What slows people down is less the hardest step than the search for the next one: a grid with
//! one single among fifty blanks takes longer than a grid with ten (R. Pelánek calls this the
//! dependency among steps). So the model has a person solve in waves. In each, they enter all the
//! singles of the plainest kind that there is. Finding one costs a look at as many cells as there
//! are blanks for each single in sight, and a less plain kind may be harder to see.

use clewdoku_core::{GaveUp, HouseKind, HouseName, Meter};
use clewdoku_logic::{Path, Position, Reasoner, Step, Technique, Techniques, Uniqueness};

/// The effort of a puzzle whose default path this is.
pub fn effort_along(start: &Position, path: &Path, meter: &mut Meter) -> Result<f64, GaveUp> {
    Ok(Model::FITTED.effort(&SolvingTrace::along(start, path, meter)?))
}

/// The kinds of single, plainest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum SingleKind {
    /// A digit's only place in a box, or the last blank of a house.
    Box,
    /// Its only place in any other house.
    Line,
    /// A cell's only digit.
    Cell,
}

impl SingleKind {
    fn of(single: &Step) -> SingleKind {
        let in_box =
            |(house, _): &(HouseName, _)| matches!(house.kind, HouseKind::Box | HouseKind::Region);
        match single.technique() {
            Technique::NakedSingle => SingleKind::Cell,
            Technique::HiddenSingle if !single.highlights().houses.iter().any(in_box) => {
                SingleKind::Line
            }
            _ => SingleKind::Box,
        }
    }
}

#[derive(Clone, Debug)]
struct Wave {
    blanks: usize,
    /// The singles that there are, by [`SingleKind`].
    singles: [usize; 3],
}

/// The singles on view, and the harder steps taken, as a person solves a puzzle.
#[derive(Clone, Debug, Default)]
pub struct SolvingTrace {
    waves: Vec<Wave>,
    /// The sum of the values of the steps beyond singles.
    reasoning: u64,
}

impl SolvingTrace {
    /// Solves in waves, and takes the next harder step of `path` when the singles run out.
    pub fn along(start: &Position, path: &Path, meter: &mut Meter) -> Result<SolvingTrace, GaveUp> {
        let geometry = start.puzzle().geometry();
        let singles = Techniques::ALL.iter().filter(|technique| technique.is_single()).collect();
        let scanner = Reasoner::new(singles, geometry, Uniqueness::Unknown);
        let mut harder = path.steps.iter().filter(|step| !step.technique().is_single());
        let (mut trace, mut position) = (SolvingTrace::default(), start.clone());
        loop {
            let singles = scanner.steps(&position, meter)?;
            let kinds = Vec::from_iter(singles.iter().map(SingleKind::of));
            let Some(plainest) = kinds.iter().min() else {
                let Some(step) = harder.next() else { return Ok(trace) };
                trace.reasoning += u64::from(step.technique().value());
                position.apply(step);
                continue;
            };
            let blanks = position.placed().values().iter().filter(|&&value| value == 0).count();
            let mut wave = Wave { blanks, singles: [0; 3] };
            for (single, kind) in singles.iter().zip(&kinds) {
                wave.singles[*kind as usize] += 1;
                if kind == plainest {
                    position.apply(single);
                }
            }
            trace.waves.push(wave);
        }
    }
}

impl Wave {
    fn entered(&self) -> usize {
        self.singles.into_iter().find(|&count| count > 0).unwrap_or(0)
    }
}

/// The weights of the model. `clewdoku-bench effort` fits them to measured times.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Model {
    /// How easily a single in a line is seen, where one in a box counts 1.
    pub line_visibility: f64,
    /// How easily a cell's only digit is seen, on the same scale.
    pub cell_visibility: f64,
    /// The looks that a harder step is worth, for each point of its value.
    pub looks_per_point: f64,
    /// The effort of writing one digit.
    pub per_digit: f64,
    /// The effort of one look.
    pub per_look: f64,
}

impl Model {
    /// Fitted to the solving times that S.-W. Wang published in IEEE Access in 2024.
    pub const FITTED: Model = Model {
        line_visibility: 1.0,
        cell_visibility: 0.2,
        looks_per_point: 2.0,
        per_digit: 0.01016,
        per_look: 0.00181,
    };

    /// The digits that a person writes, and the looks that they take.
    pub fn work(&self, trace: &SolvingTrace) -> [f64; 2] {
        let looks = |wave: &Wave| {
            let [in_box, in_line, in_cell] = wave.singles.map(|count| count as f64);
            let visible = in_box + self.line_visibility * in_line + self.cell_visibility * in_cell;
            (wave.entered() * wave.blanks) as f64 / visible
        };
        let digits: usize = trace.waves.iter().map(Wave::entered).sum();
        let scanning: f64 = trace.waves.iter().map(looks).sum();
        [digits as f64, scanning + self.looks_per_point * trace.reasoning as f64]
    }

    /// The time, as a multiple of a typical easy puzzle's, to a thousandth.
    pub fn effort(&self, trace: &SolvingTrace) -> f64 {
        let [digits, looks] = self.work(trace);
        ((self.per_digit * digits + self.per_look * looks) * 1000.0).round() / 1000.0
    }
}
