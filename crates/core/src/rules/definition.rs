//! All that a kind of rule states about itself.

use super::condition::Conditions;
use super::glyph::Glyphs;
use super::layout::Layout;
use super::primitive::Primitives;
use crate::{Cell, Constraint, RuleKind, Rules, RulesError, Shape, Turn};

/// One kind of rule. A kind's file states the fields in which it differs from [`Definition::BASE`].
pub(super) struct Definition {
    /// How its text starts.
    pub(super) name: &'static str,
    /// What a player calls one of them: `white dot`.
    pub(super) noun: &'static str,
    /// The heading of its sentence: `Kropki dots`.
    pub(super) title: &'static str,
    /// What it asks of a player, given its numbers. It says how to know the rule by its glyphs.
    pub(super) sentence: fn(&[u32]) -> String,
    /// How it is drawn. A rule that names cells must show them.
    pub(super) glyphs: fn(&Instance<'_>, &mut Glyphs),
    /// Rules with one of this kind, for the manual and the tests. They have solutions on a 9x9 grid.
    pub(super) example: &'static str,
    pub(super) numbers: Numbers,
    pub(super) layout: Layout,
    /// What else must be true of a rule for it to make sense on a grid.
    pub(super) check: fn(&Instance<'_>) -> Result<(), RulesError>,
    /// Its meaning, as plain tests.
    pub(super) define: fn(&Instance<'_>, &mut Conditions),
    /// Its meaning for the engines, apart from which cells differ. Without one, each of its tests
    /// must be of one or two cells, and is tabulated.
    pub(super) lower: Option<fn(&Instance<'_>, &mut Primitives)>,
    /// Whether a rule with these numbers treats all digits alike.
    pub(super) keeps_relabelling: fn(&[u32]) -> bool,
    /// See [`Invariances::swapping`](super::Invariances::swapping).
    pub(super) keeps_swapping: bool,
    /// Whether it depends on the shape of a box even in a jigsaw.
    pub(super) uses_boxes: bool,
    /// Takes a rule whose cells were just turned, and gives the kind that it then is, if any.
    pub(super) turned: fn(&Constraint, Turn) -> Option<RuleKind>,
}

impl Definition {
    /// It claims no invariance but that its cells turn with the grid.
    pub(super) const BASE: Definition = Definition {
        name: "",
        noun: "",
        title: "",
        sentence: |_| String::new(),
        glyphs: |_, _| {},
        example: "",
        numbers: Numbers::None,
        layout: Layout::WholeGrid,
        check: |_| Ok(()),
        define: |_, _| {},
        lower: None,
        keeps_relabelling: |_| false,
        keeps_swapping: false,
        uses_boxes: false,
        turned: |rule, _| Some(rule.kind()),
    };
}

/// The numbers that come before a rule's cells, each with what it is called.
#[derive(Clone, Copy)]
pub(super) enum Numbers {
    None,
    One(&'static str),
    Optional(&'static str),
    /// If it is left out, the function gives it from the size of the grid.
    Default(&'static str, fn(u32) -> u32),
    /// One to four, in any order.
    Digits,
}

impl Numbers {
    pub(super) fn syntax(self) -> String {
        let word = |what: &str| what.rsplit(' ').next().unwrap_or(what).to_uppercase();
        match self {
            Numbers::None => String::new(),
            Numbers::One(what) => format!(":{}", word(what)),
            Numbers::Optional(what) | Numbers::Default(what, _) => format!("[:{}]", word(what)),
            Numbers::Digits => ":DIGIT[:DIGIT…]".to_owned(),
        }
    }

    /// What is wrong with having so many, if anything.
    pub(super) fn fault(self, count: usize) -> Option<String> {
        match (self, count) {
            (Numbers::None, 1..) => Some("takes no number".to_owned()),
            (Numbers::One(what), 0) => Some(format!("needs its {what}")),
            (Numbers::One(what) | Numbers::Optional(what) | Numbers::Default(what, _), 2..) => {
                Some(format!("takes one number, its {what}"))
            }
            (Numbers::Digits, 0 | 5..) => Some("needs one to four digits".to_owned()),
            _ => None,
        }
    }
}

/// One rule on one grid, as its definition reads it.
pub(super) struct Instance<'a> {
    pub(super) stated: &'a Constraint,
    pub(super) rules: &'a Rules,
    pub(super) shape: Shape,
    /// With the default, if none was stated.
    pub(super) numbers: Vec<u32>,
    /// For a straight line that is stated by its ends, all of its cells.
    pub(super) cells: Vec<Cell>,
}

impl Instance<'_> {
    /// The number of a kind that always has one.
    pub(super) fn number(&self) -> i32 {
        self.numbers[0] as i32
    }

    /// The first cell and the last.
    pub(super) fn ends(&self) -> [Cell; 2] {
        [self.cells[0], self.cells[self.cells.len() - 1]]
    }

    /// The largest digit.
    pub(super) fn size(&self) -> i32 {
        self.shape.size() as i32
    }

    /// `fault` goes on from the rule as its subject: `needs two cells`.
    pub(super) fn ensure(&self, holds: bool, fault: &str) -> Result<(), RulesError> {
        if holds { Ok(()) } else { Err(RulesError::bad_rule(self.stated, fault)) }
    }

    /// The puzzle's rules of some kinds, this one included.
    pub(super) fn others(&self, kinds: &[RuleKind]) -> impl Iterator<Item = Instance<'_>> {
        let others = self.rules.constraints.iter().filter(|other| kinds.contains(&other.kind()));
        others.map(|other| other.on(self.rules))
    }
}
