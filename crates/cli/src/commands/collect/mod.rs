//! The commands whose output is a collection again: puzzles, each with its rules and annotation.

pub(crate) mod isomorphs;
pub(crate) mod select;

use clewdoku::Record;
use clewdoku::job::{Listed, Reply};

use crate::output::{Page, Pretty};

impl<T: serde::Serialize> Pretty for Listed<T> {
    fn pretty(&self, _: &Record, page: &mut Page) {
        page.givens(&self.record);
        // A command that makes no isomorphs selects, and nothing else parts its drawings.
        if self.subject().is_none() {
            page.say("");
        }
    }
}
