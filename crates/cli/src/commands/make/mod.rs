//! The commands that make puzzles: to order, or from a setter's draft.

mod exclusion;
pub(crate) mod generate;
pub(crate) mod minimize;
pub(crate) mod near;
pub(crate) mod suggest;
mod wish;

use clewdoku::{CellSet, Puzzle, Record, Setter, Symmetry};

use crate::args::BudgetArgs;
use crate::output::{Answer, Fields, Page, Reply, Status, puzzle_text, write_puzzle};

fn setter(symmetry: Option<Symmetry>, budget: &BudgetArgs) -> Setter {
    let setter = Setter::default().with_budget(budget.budget());
    symmetry.into_iter().fold(setter, Setter::with_symmetry)
}

/// A valid puzzle that was made from a record's.
struct Offspring {
    /// The name of its JSON field.
    field: &'static str,
    puzzle: Puzzle,
}

impl Offspring {
    fn send(&self, record: &Record, reply: &mut Reply) {
        let is_listed = reply.look().target().is_some();
        if !is_listed || !reply.send_as_target(&record.with_puzzle(self.puzzle.clone())) {
            reply.send(record, self);
        }
    }
}

impl Answer for Offspring {
    fn status(&self) -> Status {
        Status::Valid
    }

    fn line(&self, record: &Record, out: &mut Vec<u8>) {
        write_puzzle(record, &self.puzzle, out);
    }

    fn fields(&self, record: &Record, fields: &mut Fields) {
        fields.insert(self.field.into(), puzzle_text(record, &self.puzzle).into());
        fields.insert("clues".into(), self.puzzle.givens().filled().count().into());
    }

    fn pretty(&self, record: &Record, page: &mut Page) {
        let (before, after) = (record.puzzle().givens(), self.puzzle.givens());
        let new: CellSet =
            after.filled().filter(|&(c, d)| before.get(c) != Some(d)).map(|(c, _)| c).collect();
        page.grid(&record.with_puzzle(self.puzzle.clone()), after, new);
        page.say(format_args!(
            "{} clues, from {}.",
            after.filled().count(),
            before.filled().count()
        ));
    }
}
