//! The kinds of chain search, and what each may use.

use crate::Rule;
use crate::patterns::sets::Family;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Search {
    /// Cycles and single forcing chains.
    Single,
    /// Steps that compare closures.
    Branching(Mode),
}

impl Search {
    /// Whether it runs other chain searches.
    pub(crate) fn is_nested(self) -> bool {
        matches!(self, Search::Branching(mode) if mode.is_nested())
    }
}

/// How closures grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mode {
    /// Within one digit.
    Nishio,
    /// On the board as it is: false candidates stay on it.
    Multiple,
    /// On a board that loses each false candidate, so that new links appear.
    Dynamic,
    /// The same, and a closure that stalls goes on with simple patterns.
    DynamicPlus,
    /// The same, and when the patterns run out, with [`Mode::inner_searches`].
    NestedSingle,
    NestedMultiple,
    NestedDynamic,
    NestedTwice,
}

impl Mode {
    /// The pairs that extend a closure when no intersection does, in order.
    pub(super) const PAIRS: [Family; 3] = [Family::Hidden, Family::Naked, Family::Fish];

    pub(crate) fn rule(self) -> Rule {
        match self {
            Mode::Nishio => Rule::Nishio,
            Mode::Multiple => Rule::Multiple,
            Mode::Dynamic => Rule::Dynamic,
            Mode::DynamicPlus => Rule::DynamicPlus,
            Mode::NestedSingle => Rule::NestedSingle,
            Mode::NestedMultiple => Rule::NestedMultiple,
            Mode::NestedDynamic => Rule::NestedDynamic,
            Mode::NestedTwice => Rule::NestedTwice,
        }
    }

    pub(super) fn extends(self) -> bool {
        !matches!(self, Mode::Nishio | Mode::Multiple | Mode::Dynamic)
    }

    pub(super) fn is_nested(self) -> bool {
        !self.inner_searches().is_empty()
    }

    /// The searches that extend a closure when no pattern does, in order.
    pub(super) fn inner_searches(self) -> &'static [Search] {
        use Search::{Branching, Single};
        match self {
            Mode::Nishio | Mode::Multiple | Mode::Dynamic | Mode::DynamicPlus => &[],
            Mode::NestedSingle => &[Single],
            Mode::NestedMultiple => &[Single, Branching(Mode::Multiple)],
            Mode::NestedDynamic => &[Branching(Mode::Dynamic)],
            Mode::NestedTwice => &[Branching(Mode::Dynamic), Branching(Mode::NestedSingle)],
        }
    }
}
