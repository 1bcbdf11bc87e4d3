//! The methods that go over the whole grid in a fixed order, again and again.

use clewdoku_core::{Cell, Digit, GaveUp, Meter};

use super::{Ending, Worksheet, rule_step};
use crate::find::BoardWidth;
use crate::reasoning::board::{Board, Cells, Choice, Effect, Layout};
use crate::techniques::single::{OnlyDigit, OnlyPlace};
use crate::{Level, Step, Technique};

#[derive(Clone, Copy)]
pub(super) enum Pass {
    Cells,
    Houses,
}

impl Pass {
    fn looks<C: Cells>(self, layout: &Layout<C>) -> Vec<Choice> {
        let shape = layout.shape();
        let (size, houses) = (shape.size() as u16, layout.houses().len() as u16);
        let columns_first = (size..2 * size).chain(0..size).chain(2 * size..houses);
        let each_digit =
            |house| shape.digits().iter().map(move |digit| Choice::Place(house, digit));
        match self {
            Pass::Cells => shape.cells().map(Choice::Cell).collect(),
            Pass::Houses => columns_first.flat_map(each_digit).collect(),
        }
    }
}

/// Repeats each pass until it is stuck, and all of them until all are. Only then is a cage, a line
/// or the like read for what it rules out.
pub(super) fn take_turns<C: BoardWidth>(
    mut board: Board<C>,
    passes: &[Pass],
    meter: &mut Meter,
) -> Result<Worksheet, GaveUp> {
    let passes: Vec<_> = passes.iter().map(|pass| pass.looks(&board)).collect();
    let mut steps = Vec::new();
    loop {
        let before = steps.len();
        for looks in &passes {
            while pass_over(looks, &mut board, &mut steps) {
                meter.spend()?;
            }
        }
        if steps.len() == before {
            if let Some((effect, step)) = rule_step(&board, Level::Easy, meter)? {
                board.apply(&effect);
                steps.push(step);
                continue;
            }
            let ending = if board.open().is_empty() { Ending::Solved } else { Ending::Stuck };
            return Ok(Worksheet::new(steps, ending));
        }
    }
}

/// Says whether it made an entry.
fn pass_over<C: Cells>(looks: &[Choice], board: &mut Board<C>, steps: &mut Vec<Step>) -> bool {
    let before = steps.len();
    for &choice in looks {
        if let Some((cell, digit)) = board.only_option(choice) {
            steps.push(single(board, choice, (cell, digit)));
            board.place(cell, digit);
        }
    }
    steps.len() > before
}

/// The step that takes a choice's only option.
pub(super) fn single<C: Cells>(
    layout: &Layout<C>,
    choice: Choice,
    (cell, digit): (Cell, Digit),
) -> Step {
    let (effect, cell) = (Effect::placing(cell, digit), layout.name(cell));
    let (technique, evidence) = match choice {
        Choice::Cell(_) => (Technique::NakedSingle, OnlyDigit { cell, digit }.into()),
        Choice::Place(house, _) => {
            let house = layout.houses()[usize::from(house)].name;
            (Technique::HiddenSingle, OnlyPlace { house, cell, digit }.into())
        }
    };
    Step::new(layout, technique, &effect, evidence)
}
