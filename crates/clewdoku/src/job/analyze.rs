//! The structure of a puzzle.

use std::io::Write;

use serde::Serialize;

use super::{Answer, Finding, Job, Reply, SolutionCount, Status, Task, wire};
use crate::{Analysis, Rater, Record, Symmetry};

#[derive(Clone, Copy, Debug)]
pub struct Analyze;

/// An [`Analysis`]. A figure that is not exact is a lower bound.
#[derive(Serialize)]
pub struct Analyzed {
    pub clues: usize,
    pub minimal: bool,
    #[serde(serialize_with = "wire::shown")]
    pub symmetry: Symmetry,
    pub backdoor: u64,
    pub backdoor_exact: bool,
    pub depth: u64,
    pub depth_exact: bool,
    pub automorphisms: u32,
}

impl Job for Analyze {
    type Reply = Answer<Analyzed>;
    const FIELDS: &[&str] = &[
        "reason",
        "solutions",
        "clues",
        "minimal",
        "symmetry",
        "backdoor",
        "backdoor_exact",
        "depth",
        "depth_exact",
        "automorphisms",
    ];

    fn reply(&self, Task { record, budget, .. }: Task) -> Answer<Analyzed> {
        let analysis = Rater::default().with_budget(budget.clone()).analyze(record.puzzle());
        Answer::of(analysis.map(Analyzed::from), record)
    }
}

impl From<Analysis> for Analyzed {
    fn from(found: Analysis) -> Analyzed {
        let [backdoor, depth] = [found.backdoor, found.depth].map(SolutionCount::from);
        Analyzed {
            clues: found.clues,
            minimal: found.is_minimal,
            symmetry: found.symmetry,
            backdoor: backdoor.count,
            backdoor_exact: backdoor.exact,
            depth: depth.count,
            depth_exact: depth.exact,
            automorphisms: found.automorphisms,
        }
    }
}

impl Analyzed {
    /// The backdoor and the depth, which print with a `+` if they are lower bounds.
    pub fn searches(&self) -> [SolutionCount; 2] {
        [(self.backdoor, self.backdoor_exact), (self.depth, self.depth_exact)]
            .map(|(count, exact)| SolutionCount { count, exact })
    }
}

impl Finding for Analyzed {
    const FOLLOWS_PUZZLE: bool = true;
}

impl Reply for Analyzed {
    fn status(&self) -> Status {
        Status::Valid
    }

    fn line(&self, _: &Record, out: &mut Vec<u8>) {
        let (Analyzed { clues, minimal, symmetry, automorphisms, .. }, [backdoor, depth]) =
            (self, self.searches());
        let _ = write!(
            out,
            "clues={clues} minimal={minimal} symmetry={symmetry} backdoor={backdoor} depth={depth} \
             automorphisms={automorphisms}"
        );
    }
}
