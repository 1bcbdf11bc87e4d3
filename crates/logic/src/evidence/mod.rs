//! Patterns as data. These types are the `"evidence"` of a step in JSON, which users store: a
//! field that has been released keeps its name and meaning.

pub(crate) mod als;
pub(crate) mod chain;
pub(crate) mod coloring;
pub(crate) mod conjugate;
pub(crate) mod contingency;
pub(crate) mod fish;
pub(crate) mod forcing;
pub(crate) mod set;
pub(crate) mod single;
pub(crate) mod sue_de_coq;
pub(crate) mod template;
pub(crate) mod turbot;
pub(crate) mod uniqueness;
pub(crate) mod wing;

use serde::{Deserialize, Serialize};

use crate::Highlights;
use crate::verify::Check;
use crate::wording::Say;

/// A pattern can be drawn and said.
pub(crate) trait Pattern: Say {
    fn highlight(&self, highlights: &mut Highlights);
}

macro_rules! patterns {
    ($($family:ident::$name:ident,)*) => {
        /// The whole reason for a step.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(tag = "pattern", rename_all = "kebab-case")]
        pub(crate) enum Evidence {
            $($name($family::$name),)*
        }

        impl Evidence {
            pub(crate) fn pattern(&self) -> &dyn Pattern {
                match self {
                    $(Evidence::$name(pattern) => pattern,)*
                }
            }

            /// Apart from [`Pattern`], so that a program that never verifies links no checker.
            pub(crate) fn claim(&self) -> &dyn Check {
                match self {
                    $(Evidence::$name(pattern) => pattern,)*
                }
            }
        }

        $(impl From<$family::$name> for Evidence {
            fn from(pattern: $family::$name) -> Evidence {
                Evidence::$name(pattern)
            }
        })*
    };
}

patterns! {
    single::LastCell,
    single::OnlyPlace,
    single::OnlyDigit,

    contingency::Contingency,

    set::NakedSet,
    set::HiddenSet,

    chain::Chain,
    chain::RemotePair,

    als::SetChain,
    als::DeathBlossom,

    sue_de_coq::SueDeCoq,
    forcing::Forcing,

    fish::Fish,

    turbot::Turbot,
    turbot::EmptyRectangle,

    wing::Wing,
    wing::WWing,

    uniqueness::Rectangle,
    uniqueness::AvoidableRectangle,
    uniqueness::Grave,

    coloring::Coloring,

    template::Template,
}
