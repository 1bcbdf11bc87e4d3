//! The rules of a puzzle, from what a person states to what an engine propagates.
//!
//! ```text
//! Rules ──define──▶ Conditions   plain tests of cells: the truth, for `simple` and every checker
//!   │
//!   ├──────draw───▶ Glyphs       what pictures, the terminal and the web page show
//!   │
//!   └─────lower───▶ Primitives   five forms that mean the same, for the fast engine and SAT
//! ```
//!
//! Each [`RuleKind`] states all of this in its one file under `kinds`. Nothing outside that folder
//! knows one kind from another: it asks the [`Rules`] or their [`Model`].

mod automaton;
mod condition;
mod constraint;
mod definition;
mod error;
pub mod glyph;
mod invariances;
mod kinds;
mod layout;
mod model;
mod primitive;
mod regions;

use std::borrow::Cow;
use std::collections::BTreeSet;

pub use self::automaton::{Automaton, Edge};
pub use self::condition::{Breach, Condition};
pub use self::constraint::Constraint;
pub use self::error::RulesError;
pub use self::invariances::Invariances;
pub use self::kinds::RuleKind;
pub use self::model::Model;
pub use self::primitive::{Primitive, Sum, Table, combinations};
pub use self::regions::Regions;
use crate::{Cell, Shape};

crate::named! {
    /// A rule for the whole grid that only makes more cells differ.
    #[derive(PartialOrd, Ord)]
    #[non_exhaustive]
    pub enum Variant as "variant" {
        /// Both long diagonals hold every digit.
        Diagonal = "diagonal",
        /// So do the windows: extra boxes, one cell in from the edge and one cell apart.
        Windoku = "windoku",
        /// So do the cells that have the same place in their boxes.
        Disjoint = "disjoint",
        /// Cells a knight's move apart differ.
        AntiKnight = "anti-knight",
        /// Cells a king's move apart differ.
        AntiKing = "anti-king",
    }
}

/// A shape and its further rules, not yet checked against each other.
/// [`Geometry::new`](crate::Geometry::new) does that.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// The size of the grid and of its boxes.
    pub shape: Shape,
    /// The variants that apply.
    pub variants: BTreeSet<Variant>,
    /// A jigsaw's regions, which take the place of the boxes.
    pub regions: Option<Regions>,
    /// The cages, lines, dots and all other rules, in the order in which they were stated.
    pub constraints: Vec<Constraint>,
}

impl Rules {
    /// The most constraints that a puzzle may have.
    pub const MAX_CONSTRAINTS: usize = 1000;
    /// The most cells that they may name together. A clue outside the grid counts as a whole line,
    /// and a rule for the whole grid as all its cells.
    pub const MAX_NAMED_CELLS: usize = 4000;
    /// The size of the largest grid that may have constraints.
    pub const MAX_CONSTRAINED_SIZE: usize = 16;

    /// Rows, columns and boxes, and nothing more.
    pub const fn new(shape: Shape) -> Rules {
        Rules { shape, variants: BTreeSet::new(), regions: None, constraints: Vec::new() }
    }

    /// These rules and a variant's.
    #[must_use]
    pub fn with_variant(mut self, variant: Variant) -> Rules {
        self.variants.insert(variant);
        self
    }

    /// These rules with regions in place of the boxes.
    #[must_use]
    pub fn with_regions(self, regions: Regions) -> Rules {
        Rules { regions: Some(regions), ..self }
    }

    /// These rules and one more.
    #[must_use]
    pub fn with_constraint(mut self, constraint: Constraint) -> Rules {
        self.constraints.push(constraint);
        self
    }

    /// Whether there are only rows, columns and boxes.
    pub fn is_standard(&self) -> bool {
        self.iter().next().is_none()
    }

    /// The kinds of further rule that apply, each once.
    pub fn kinds(&self) -> BTreeSet<RuleKind> {
        self.iter().map(|rule| rule.kind()).collect()
    }

    /// What the further rules ask of a player: a sentence for each kind, or for each of its forms.
    pub fn sentences(&self) -> Vec<(RuleKind, String)> {
        let each = self.iter().map(|rule| (rule.kind(), rule.sentence(self.shape)));
        let mut all = Vec::from_iter(BTreeSet::from_iter(each));
        let remarks = glyph::Glyphs::new(self).remarks.into_iter();
        all.extend(remarks.map(|(kind, remark)| (kind, remark.to_owned())));
        all.sort_by_key(|&(kind, _)| kind);
        all
    }

    /// Every further rule as a constraint: the jigsaw, the variants, then the others.
    pub(crate) fn iter(&self) -> impl Iterator<Item = Cow<'_, Constraint>> {
        let jigsaw = self.regions.iter().map(|_| RuleKind::Jigsaw);
        let flags = jigsaw.chain(self.variants.iter().map(|&variant| variant.into()));
        let flags = flags.map(|kind| Cow::Owned(Constraint::flag(kind)));
        flags.chain(self.constraints.iter().map(Cow::Borrowed))
    }

    /// The number of a cell's box, or of its region in a jigsaw.
    pub(crate) fn region_of(&self, cell: Cell) -> usize {
        self.regions.as_ref().map_or_else(|| self.shape.box_of(cell), |regions| regions.of(cell))
    }

    /// These rules if they fit together, with any variant among the constraints in its own field.
    pub(crate) fn checked(mut self) -> Result<Rules, RulesError> {
        let flagged = self.constraints.extract_if(.., |rule| rule.kind().variant().is_some());
        self.variants.extend(flagged.filter_map(|rule| rule.kind().variant()));
        let named_cells: usize = self.constraints.iter().map(|rule| rule.extent(self.shape)).sum();
        if self.constraints.len() > Rules::MAX_CONSTRAINTS || named_cells > Rules::MAX_NAMED_CELLS {
            return Err(RulesError::TooManyRules);
        }
        let size = self.shape.size();
        if !self.shape.has_boxes() && self.regions.is_none() {
            return Err(RulesError::NoBoxes(size));
        }
        if let Some(rule) = self.constraints.first().filter(|_| size > Rules::MAX_CONSTRAINED_SIZE)
        {
            let fault = format!("is for grids up to {0}x{0}", Rules::MAX_CONSTRAINED_SIZE);
            return Err(RulesError::bad_rule(rule, fault));
        }
        self.iter().try_for_each(|rule| rule.check_against(&self))?;
        Ok(self)
    }
}
