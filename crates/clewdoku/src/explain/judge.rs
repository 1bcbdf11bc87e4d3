//! Judging placements and eliminations that come with no evidence.

use clewdoku_core::Meter;
use clewdoku_logic::{Attribution, Uniqueness};

use super::KnownSolution;
use crate::{Candidate, Candidates, Claim, Explainer, Obstacle, Position, Shape, Technique};

clewdoku_core::named! {
    /// Whether a claim holds.
    #[non_exhaustive]
    pub enum Truth as "verdict" {
        /// It holds, and changes the position.
        True = "true",
        /// It holds, but the digit is placed already or the candidate is gone.
        Known = "known",
        /// It holds in no solution.
        False = "false",
        /// It holds in some solutions of a draft, and not in others.
        Undecided = "undecided",
    }
}

/// What [`Explainer::judge`] says of one claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Judgement {
    /// Whether it holds.
    pub truth: Truth,
    /// If it is [`Truth::True`], the simplest allowed technique that yields it in one step. A
    /// placement also yields the eliminations that it makes in its cell and its peers.
    pub technique: Option<Technique>,
    /// If that is no single, and easier techniques up to the level `master` reach it in several steps,
    /// the hardest of those. Its author may have left those steps unsaid.
    pub indirectly: Option<Technique>,
}

impl Explainer {
    /// Judges each claim in the position that the true ones before it leave. Any other changes
    /// nothing, so one slip does not spoil the rest. The puzzle may have several solutions.
    ///
    /// ```
    /// use clewdoku::{Claim, Explainer, Technique, Truth, position, read_claims};
    ///
    /// let record = clewdoku::parse_record("1..4.4....2...43", &Default::default())?;
    /// let claims: Result<Vec<Claim>, _> = read_claims("r1c2=3, r3c4=1", &record).into_iter().collect();
    /// let judged = Explainer::default().judge(&position(&record), &claims?)?;
    /// assert_eq!(judged[0].truth, Truth::False);
    /// assert_eq!(judged[1].technique, Some(Technique::FullHouse));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn judge(&self, position: &Position, claims: &[Claim]) -> Result<Vec<Judgement>, Obstacle> {
        let mut meter = Meter::start(&self.budget);
        let (possible, uniqueness) = match KnownSolution::without_mistakes(position, &self.solver())
        {
            Ok(known) => (known.as_candidates(position), known.uniqueness),
            Err(Obstacle::Multiple(_)) => (self.true_candidates(position)?, Uniqueness::Unknown),
            Err(obstacle) => return Err(obstacle),
        };
        let shape = position.puzzle().geometry().shape();
        let truth = |&claim: &Claim| truth_of(claim, &possible, shape);
        let sound = Vec::from_iter(claims.iter().copied().filter(|it| truth(it) == Truth::True));
        let reasoner = self.reasoner(position, uniqueness);
        let mut attributions = reasoner.attribute(position, &sound, &mut meter)?.into_iter();
        let judge = |truth| {
            let bare = Judgement { truth, technique: None, indirectly: None };
            match (truth == Truth::True).then(|| attributions.next()).flatten() {
                Some(Attribution::New { technique, indirectly }) => {
                    Judgement { truth, technique, indirectly }
                }
                Some(Attribution::Known) => Judgement { truth: Truth::Known, ..bare },
                None => bare,
            }
        };
        Ok(claims.iter().map(truth).map(judge).collect())
    }
}

/// A claim about a cell or a digit that the grid lacks is false.
fn truth_of(claim: Claim, possible: &Candidates, shape: Shape) -> Truth {
    let Candidate { cell, digit } = claim.candidate();
    if cell.row.max(cell.column).max(digit.index()) >= shape.size() {
        return Truth::False;
    }
    let digits = possible[shape.cell(cell.row, cell.column)];
    match (claim, digits.contains(digit)) {
        (_, true) if digits.len() > 1 => Truth::Undecided,
        (Claim::Placement(_), true) | (Claim::Elimination(_), false) => Truth::True,
        (Claim::Placement(_), false) | (Claim::Elimination(_), true) => Truth::False,
    }
}
