//! What may be done to a puzzle without changing what it is.

use std::collections::BTreeSet;

use crate::{Rules, Shape, Turn};

/// The changes that turn a solution into another under all the rules. Every kind declares its own.
#[derive(Clone, Copy, Debug)]
pub struct Invariances<'a>(pub &'a Rules);

impl Invariances<'_> {
    /// Whether no rule tells one digit from another, so that they may be relabelled at will.
    pub fn relabelling(self) -> bool {
        self.0.iter().all(|rule| rule.keeps_relabelling())
    }

    /// Whether two digits may change places wherever the rows, columns and boxes or regions allow.
    /// Uniqueness techniques rest on that.
    pub fn swapping(self) -> bool {
        self.0.iter().all(|rule| rule.kind().definition().keeps_swapping)
    }

    /// Whether the shape of a box has no bearing on the rules.
    pub fn reshaping_boxes(self) -> bool {
        self.0.regions.is_some() && self.0.iter().all(|rule| !rule.kind().definition().uses_boxes)
    }

    /// The rules of the turned grid, if they can be stated on this shape.
    pub fn turned(self, turn: Turn) -> Option<Rules> {
        let Rules { shape, variants, regions, constraints } = self.0;
        // Transposing would make wide boxes tall.
        if turn.transposes && shape.box_height() != shape.box_width() && !self.reshaping_boxes() {
            return None;
        }
        let constraints = constraints.iter().map(|rule| rule.turned(turn, *shape));
        Some(Rules {
            shape: *shape,
            variants: variants.clone(),
            regions: regions.as_ref().map(|regions| regions.moved(&turn.sources(*shape))),
            constraints: constraints.collect::<Option<_>>()?,
        })
    }

    /// The one way to state these rules that does not depend on the order of the rules, nor on that
    /// of cells which a rule treats alike.
    pub fn restated(self) -> Rules {
        let mut rules = self.0.clone();
        let restated = rules.constraints.iter().map(|rule| rule.restated(rules.shape));
        rules.constraints = BTreeSet::from_iter(restated).into_iter().collect();
        if self.reshaping_boxes() {
            rules.shape = Shape::of_jigsaw(rules.shape.size()).unwrap_or(rules.shape);
        }
        rules
    }
}
