//! Templates.

use clewdoku_core::{Coordinates, Digit};
use serde::{Deserialize, Serialize};

use super::Pattern;
use crate::{Highlights, Role};

/// The ways to complete `digit` that avoid what is `taken` use just `cells` between them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Template {
    pub(crate) digit: Digit,
    pub(crate) cells: Vec<Coordinates>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) taken: Vec<Taken>,
}

/// Every way to complete `digit` that avoids what was taken before uses all of `cells`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Taken {
    pub(crate) digit: Digit,
    pub(crate) cells: Vec<Coordinates>,
}

impl Pattern for Template {
    fn highlight(&self, highlights: &mut Highlights) {
        highlights.digit(&self.cells, self.digit, Role::Main);
        for taken in self.taken.iter().filter(|taken| taken.digit != self.digit) {
            highlights.digit(&taken.cells, taken.digit, Role::Special);
        }
    }
}
