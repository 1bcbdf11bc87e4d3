//! The path that `explain` tells, and whose steps `render` counts.

use clewdoku::{
    Explainer, Method, Notation, Obstacle, Path, Position, Record, Step, Tally, Worksheet,
};

use crate::args::one_of;

#[derive(clap::Args)]
pub(crate) struct PathArgs {
    /// Search for a path with as few steps as can be, and none harder than the puzzle needs
    #[arg(long)]
    brief: bool,

    /// Follow a pencil method
    #[arg(long, conflicts_with_all = ["brief", "techniques"], ignore_case = true, value_parser = one_of(Method::ALL))]
    method: Option<Method>,
}

impl PathArgs {
    pub(crate) fn story(
        &self,
        explainer: &Explainer,
        notation: Notation,
        start: &Position,
    ) -> Story {
        let story = match self.method {
            Some(method) => explainer.follow(method, notation, start).map(Story::from),
            None if self.brief => explainer.explain_briefly(start).map(Story::from),
            None => explainer.explain(start).map(Story::from),
        };
        story.unwrap_or_else(Story::from)
    }
}

/// Steps, and how they end.
pub(crate) struct Story {
    pub(crate) steps: Vec<Step>,
    /// Whether they fill the grid.
    pub(crate) end: Result<bool, Obstacle>,
    /// The paper method's own, and that of marking everything at the start.
    pub(crate) tallies: Option<(Tally, Tally)>,
}

impl From<Path> for Story {
    fn from(path: Path) -> Story {
        Story { steps: path.steps, end: Ok(path.is_complete), tallies: None }
    }
}

impl From<Worksheet> for Story {
    fn from(sheet: Worksheet) -> Story {
        let end = sheet.obstacle.map_or(Ok(sheet.is_complete), Err);
        Story { steps: sheet.steps, end, tallies: sheet.tally.zip(sheet.tally_if_all_marked) }
    }
}

impl From<Obstacle> for Story {
    fn from(obstacle: Obstacle) -> Story {
        Story { steps: Vec::new(), end: Err(obstacle), tallies: None }
    }
}

impl Story {
    /// What is said after the last step.
    pub(crate) fn ending(&self, record: &Record) -> String {
        let steps = &self.steps;
        let count = format!("{} step{}", steps.len(), if steps.len() == 1 { "" } else { "s" });
        match (&self.end, steps.iter().map(Step::technique).max()) {
            (Ok(true), None) => "The grid is full already.".to_owned(),
            (Ok(true), Some(hardest)) => format!("Solved in {count}. The hardest is {hardest}."),
            (Ok(false), _) => format!("Stuck after {count}: nothing that is allowed goes further."),
            (Err(obstacle), _) => format!("So {obstacle}: {}.", obstacle.reason(record)),
        }
    }
}
