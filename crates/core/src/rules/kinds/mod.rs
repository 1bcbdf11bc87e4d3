//! The table of the kinds of rule. Each is defined in a file beside this one.

mod arrow;
mod between;
mod cage;
mod chess;
mod clone;
mod cycle;
mod diagonal;
mod disjoint;
mod extra_region;
mod extreme;
mod greater_than;
mod indexing;
mod jigsaw;
mod kropki;
mod little_killer;
mod non_consecutive;
mod palindrome;
mod parity;
mod quadruple;
mod region_sum;
mod renban;
mod sandwich;
mod shared;
mod skyscraper;
mod sum;
mod tally;
mod thermo;
mod whisper;
mod windoku;
mod x_sum;
mod xv;
mod zipper;

use std::fmt;

use super::definition::Definition;
use crate::{Constraint, Shape, Variant};

macro_rules! rule_kinds {
    ($($(#[$doc:meta])* $kind:ident = $definition:path,)*) => {
        /// A kind of rule on top of rows, columns and boxes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum RuleKind { $($(#[$doc])* $kind,)* }

        impl RuleKind {
            /// Every kind of rule.
            pub const ALL: &[RuleKind] = &[$(RuleKind::$kind),*];

            pub(super) const fn definition(self) -> &'static Definition {
                match self { $(RuleKind::$kind => &$definition,)* }
            }
        }
    };
}

// Canonical forms and fingerprints rest on this order, so a new kind goes at the end.
rule_kinds! {
    /// Irregular regions in place of the boxes.
    Jigsaw = jigsaw::JIGSAW,
    /// Both long diagonals hold every digit.
    Diagonal = diagonal::DIAGONAL,
    /// So do the windows.
    Windoku = windoku::WINDOKU,
    /// So do the cells that have the same place in their boxes.
    Disjoint = disjoint::DISJOINT,
    /// Cells a knight's move apart differ.
    AntiKnight = chess::ANTI_KNIGHT,
    /// Cells a king's move apart differ.
    AntiKing = chess::ANTI_KING,
    /// One long diagonal holds every digit.
    OneDiagonal = diagonal::ONE_DIAGONAL,
    /// So does a region of any shape.
    ExtraRegion = extra_region::EXTRA_REGION,
    /// No neighbours hold consecutive digits.
    NonConsecutive = non_consecutive::NON_CONSECUTIVE,
    /// Different digits, with or without a total.
    Cage = cage::CAGE,
    /// A total, whose digits may repeat.
    Sum = sum::SUM,
    /// A total along a diagonal.
    LittleKiller = little_killer::LITTLE_KILLER,
    /// The first cell is the sum of the others.
    Arrow = arrow::ARROW,
    /// The first cells spell the sum of the others.
    PillArrow = arrow::PILL_ARROW,
    /// The two ends add up to the same as the cells between them.
    DoubleArrow = arrow::DOUBLE_ARROW,
    /// A line has the same sum in each box.
    RegionSum = region_sum::REGION_SUM,
    /// Digits equally far from a line's middle have the same sum.
    Zipper = zipper::ZIPPER,
    /// The sum between the smallest and the largest digit of a row or column.
    Sandwich = sandwich::SANDWICH,
    /// The sum of the first X digits of a row or column, where X is the first.
    XSum = x_sum::X_SUM,
    /// Digits rise along a line.
    Thermo = thermo::THERMO,
    /// Digits never fall along a line.
    SlowThermo = thermo::SLOW_THERMO,
    /// Neighbours along a line differ by at least a gap.
    Whisper = whisper::WHISPER,
    /// Consecutive digits in any order.
    Renban = renban::RENBAN,
    /// A line reads the same from both ends.
    Palindrome = palindrome::PALINDROME,
    /// A line's digits lie between those at its ends.
    Between = between::BETWEEN,
    /// A line's digits lie outside those at its ends.
    Lockout = between::LOCKOUT,
    /// A line goes round low, middle and high digits.
    Entropic = cycle::ENTROPIC,
    /// A line goes round the remainders of a division.
    Modular = cycle::MODULAR,
    /// Two neighbours have a difference, by default 1.
    WhiteDot = kropki::WHITE_DOT,
    /// Two neighbours have a ratio, by default 2.
    BlackDot = kropki::BLACK_DOT,
    /// No neighbours without a dot have that difference.
    AllWhiteDots = kropki::ALL_WHITE_DOTS,
    /// No neighbours without a dot have that ratio.
    AllBlackDots = kropki::ALL_BLACK_DOTS,
    /// Two neighbours add up to 10.
    X = xv::X,
    /// Two neighbours add up to 5.
    V = xv::V,
    /// No neighbours without an X or a V add up to 10 or 5.
    AllXv = xv::ALL_XV,
    /// A cell is greater than a neighbour.
    GreaterThan = greater_than::GREATER_THAN,
    /// Cells hold odd digits.
    Odd = parity::ODD,
    /// Cells hold even digits.
    Even = parity::EVEN,
    /// Cells are smaller than their neighbours.
    Minimum = extreme::MINIMUM,
    /// Cells are greater than their neighbours.
    Maximum = extreme::MAXIMUM,
    /// Some digits are among the four cells around a corner.
    Quadruple = quadruple::QUADRUPLE,
    /// Two groups of cells hold the same digits.
    Clone = clone::CLONE,
    /// Cells say in which column of their row their own column's number is.
    ColumnIndex = indexing::COLUMN_INDEX,
    /// Cells say in which row of their column their own row's number is.
    RowIndex = indexing::ROW_INDEX,
    /// So many digits of a row or column are greater than all before them.
    Skyscraper = skyscraper::SKYSCRAPER,
}

impl RuleKind {
    /// The name that it has in files and on the command line.
    pub const fn name(self) -> &'static str {
        self.definition().name
    }

    /// A heading for its sentence, such as `Killer cages`.
    pub const fn title(self) -> &'static str {
        self.definition().title
    }

    /// The form of its text, such as `cage[:TOTAL]:CELLS`.
    pub fn syntax(self) -> String {
        let Definition { name, numbers, layout, .. } = self.definition();
        match self {
            RuleKind::Jigsaw => "regions:MAP".to_owned(),
            _ => format!("{name}{}{}", numbers.syntax(), layout.syntax()),
        }
    }

    /// What its [example](RuleKind::example) asks of a player, and the numbers that this goes by.
    #[doc(hidden)]
    pub fn example_sentence(self) -> (String, Vec<u32>) {
        let mut rules = self.example().split(',').filter_map(|rule| rule.parse().ok());
        let rule = rules.find(|rule: &Constraint| rule.kind() == self);
        let rule = rule.unwrap_or_else(|| Constraint::flag(self));
        (rule.sentence(Shape::CLASSIC), rule.numbers_on(Shape::CLASSIC))
    }

    /// Some rules for a 9x9 grid that show this kind, as the text after `#rules=`.
    pub const fn example(self) -> &'static str {
        self.definition().example
    }

    /// The variant that it is, if it is one.
    pub fn variant(self) -> Option<Variant> {
        Variant::ALL.iter().copied().find(|&variant| RuleKind::from(variant) == self)
    }
}

impl From<Variant> for RuleKind {
    fn from(variant: Variant) -> RuleKind {
        match variant {
            Variant::Diagonal => RuleKind::Diagonal,
            Variant::Windoku => RuleKind::Windoku,
            Variant::Disjoint => RuleKind::Disjoint,
            Variant::AntiKnight => RuleKind::AntiKnight,
            Variant::AntiKing => RuleKind::AntiKing,
        }
    }
}

impl fmt::Display for RuleKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

crate::parse_by_name!(RuleKind, "kind of rule");
