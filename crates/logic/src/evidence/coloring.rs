//! Colouring.

use clewdoku_core::{Coordinates, Digit};
use serde::{Deserialize, Serialize};

use super::Pattern;
use super::conjugate::ConjugatePair;
use crate::{Highlights, Role};

/// A cluster of `digit`, and what its colours run into.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Coloring {
    pub(crate) digit: Digit,
    pub(crate) cluster: Cluster,
    #[serde(flatten)]
    pub(crate) variety: Variety,
}

/// Cells that `pairs` join, so that all of one colour are the digit and none of the other. Each
/// pair leads from a cell that has been reached to a new one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Cluster {
    pub(crate) colors: [Vec<Coordinates>; 2],
    pub(crate) pairs: Vec<ConjugatePair>,
}

/// A clash is two cells that see each other. Its first is of the cluster's first colour.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "variety", rename_all = "kebab-case")]
pub(crate) enum Variety {
    /// What sees both colours is false.
    Trap,
    /// The first colour clashes with itself, and so is false.
    Wrap { clash: [Coordinates; 2] },
    /// The first colours of two clusters clash, so what sees both second colours is false.
    MultiTrap { other: Cluster, clash: [Coordinates; 2] },
    /// The first colour clashes with each colour of another cluster in turn, and so is false.
    MultiWrap { other: Cluster, clashes: [[Coordinates; 2]; 2] },
}

impl Pattern for Coloring {
    fn highlight(&self, highlights: &mut Highlights) {
        let mut show = |cluster: &Cluster, roles: [Role; 2]| {
            for (cells, role) in cluster.colors.iter().zip(roles) {
                highlights.digit(cells, self.digit, role);
            }
            cluster.pairs.iter().for_each(|pair| pair.highlight_link(self.digit, highlights));
        };
        show(&self.cluster, [Role::Counter, Role::Main]);
        match &self.variety {
            Variety::Trap | Variety::Wrap { .. } => {}
            Variety::MultiTrap { other, .. } => show(other, [Role::Counter, Role::Special]),
            Variety::MultiWrap { other, .. } => show(other, [Role::Special; 2]),
        }
    }
}
