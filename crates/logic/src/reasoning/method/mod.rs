//! Pencil methods: fixed routines by which a person works through a puzzle.

mod paper;
mod passes;
mod work;

use clewdoku_core::{Breach, Cell, Clash, Digit, GaveUp, Grid, HouseName, Meter, Puzzle};

use passes::Pass;
pub use work::{PencilWork, Tally, Way};

use crate::find::BoardWidth;
use crate::reasoning::board::{Board, Effect, on_board};
use crate::{Level, Notation, Position, Reasoner, Step, Technique, Techniques};

clewdoku_core::named! {
    /// A routine for solving by hand. Each enters a digit as soon as it is found.
    #[non_exhaustive]
    pub enum Method as "method" {
        /// Passes over the cells in typewriter order, entering a cell's only candidate.
        CandidateChecking = "candidate-checking",
        /// Passes over the columns, the rows, then the other houses, entering a digit with one place.
        PlaceFinding = "place-finding",
        /// Candidate-checking until it is stuck, then place-finding, and so on until both are.
        Alternating = "alternating",
        /// Scanning, contingencies, matched cells and what-if, with few marks. It is never stuck.
        Paper = "paper",
    }
}

impl Method {
    /// The techniques that have no step where this method is stuck.
    pub fn techniques(self) -> Techniques {
        let singles = match self {
            Method::CandidateChecking => Technique::NakedSingle.into(),
            Method::PlaceFinding => Technique::HiddenSingle.into(),
            Method::Alternating => Techniques::SINGLES,
            Method::Paper => Techniques::ALL,
        };
        singles | (Techniques::OF_RULES & Techniques::up_to(Level::Easy))
    }
}

/// What a method made of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Worksheet {
    /// The steps. Those of [`Method::Paper`] have their [`Step::pencil`] work.
    pub steps: Vec<Step>,
    /// Where they lead.
    pub ending: Ending,
    /// For [`Method::Paper`], all the work, with any that came after the last step.
    pub tally: Option<Tally>,
    /// For [`Method::Paper`], the work of the same routine when every cell is marked at the start.
    pub tally_if_all_marked: Option<Tally>,
}

/// How a method ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The steps fill the grid.
    Solved,
    /// A whole pass made no entry.
    Stuck,
    /// The position after the steps has this contradiction.
    NoSolution(Contradiction),
    /// What-if reached both of these.
    Multiple(Grid, Grid),
}

/// What plainly cannot be completed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contradiction {
    /// Filled cells break a rule.
    Breach(Breach),
    /// Two cells that must differ do not.
    Clash(Clash),
    /// A cell has no digit left.
    NoDigit(Cell),
    /// A digit has no place left in a house.
    NoPlace(HouseName, Digit),
}

/// Works through a position, which need not have one solution. The notation changes only the
/// pencil work.
pub fn follow(
    method: Method,
    position: &Position,
    notation: Notation,
    meter: &mut Meter,
) -> Result<Worksheet, GaveUp> {
    if let Some(clash) = clash(position) {
        return Ok(Worksheet::new(Vec::new(), Ending::NoSolution(Contradiction::Clash(clash))));
    }
    on_board!(position, |board| match method {
        Method::CandidateChecking => passes::take_turns(board, &[Pass::Cells], meter),
        Method::PlaceFinding => passes::take_turns(board, &[Pass::Houses], meter),
        Method::Alternating => passes::take_turns(board, &[Pass::Cells, Pass::Houses], meter),
        Method::Paper => paper::solve(board, notation, meter),
    })
}

impl Worksheet {
    fn new(steps: Vec<Step>, ending: Ending) -> Worksheet {
        Worksheet { steps, ending, tally: None, tally_if_all_marked: None }
    }
}

/// The easiest step, up to a level, that reads a cage, a line or the like.
fn rule_step<C: BoardWidth>(
    board: &Board<C>,
    ceiling: Level,
    meter: &mut Meter,
) -> Result<Option<(Effect<C>, Step)>, GaveUp> {
    if board.clues().is_empty() {
        return Ok(None);
    }
    Reasoner { techniques: Techniques::OF_RULES & Techniques::up_to(ceiling) }.easiest(board, meter)
}

fn clash(position: &Position) -> Option<Clash> {
    let geometry = position.puzzle().geometry().clone();
    Puzzle::new(geometry, position.placed().clone()).ok()?.clashes().next()
}
