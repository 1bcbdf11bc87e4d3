//! Judging a list of placements and eliminations.

use std::io::Write;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Answer, Finding, Job, Reasoning, Remark, Reply, Status, Task};
use crate::explain::claims_in_json;
use crate::internal::printable;
use crate::{
    Budget, Candidate, Claim, Judgement, Obstacle, Record, Technique, Truth, UnreadableClaim,
    read_claims,
};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Judge {
    /// Text or JSON. By default each record's own: its field `claims`, or else its annotation.
    pub claims: Option<Value>,
    #[serde(rename = "techniques")]
    pub reasoning: Reasoning,
}

#[derive(Serialize)]
pub struct Judged {
    pub counts: VerdictCounts,
    /// The digits that the true claims place.
    pub placed: usize,
    /// The blanks that they leave.
    pub blanks: usize,
    pub claims: Vec<JudgedClaim>,
    #[serde(skip)]
    note: Option<Remark>,
}

/// How many claims have each verdict.
#[derive(Default, Serialize)]
pub struct VerdictCounts {
    pub r#true: usize,
    pub known: usize,
    pub r#false: usize,
    pub undecided: usize,
    pub unreadable: usize,
}

#[derive(Serialize)]
pub struct JudgedClaim {
    /// As in `r1c2=5` and `r3c4<>7`, or the text that could not be read.
    pub text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<&'static str>,
    #[serde(flatten)]
    pub candidate: Option<Candidate>,
    pub verdict: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub technique: Option<Technique>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub indirectly: Option<Technique>,
}

impl Job for Judge {
    type Reply = Answer<Judged>;
    const FIELDS: &[&str] = &["reason", "mistakes", "counts", "placed", "blanks", "claims"];

    fn reply(&self, Task { record, budget, .. }: Task) -> Answer<Judged> {
        Answer::of(self.judge(self.claims_of(record), record, budget), record)
    }
}

impl Judge {
    fn claims_of(&self, record: &Record) -> Vec<Result<Claim, UnreadableClaim>> {
        let fields = record.fields().and_then(|json| serde_json::from_str::<Value>(&json).ok());
        match self.claims.as_ref().or_else(|| fields.as_ref()?.get("claims")) {
            Some(json) => claims_in_json(json, record),
            None => read_claims(record.annotation(), record),
        }
    }

    fn lack_of_claims(&self) -> &'static str {
        match self.claims {
            Some(_) => "there are no claims, such as r1c2=5, in the list",
            None => "there are no claims, such as r1c2=5, after the puzzle or in a field `claims`",
        }
    }

    fn judge(
        &self,
        read: Vec<Result<Claim, UnreadableClaim>>,
        record: &Record,
        budget: &Budget,
    ) -> Result<Judged, Obstacle> {
        let (mut position, claims) =
            (crate::position(record), Vec::from_iter(read.iter().flatten().copied()));
        let mut judgements =
            self.reasoning.explainer(budget).judge(&position, &claims)?.into_iter();
        let (mut counts, mut placed) = (VerdictCounts::default(), 0);
        let judged = read.iter().map(|claim| {
            let judgement = claim.is_ok().then(|| judgements.next()).flatten();
            counts.add(judgement.map(|it| it.truth));
            if let (Ok(Claim::Placement(candidate)), Some(Judgement { truth: Truth::True, .. })) =
                (claim, judgement)
            {
                placed += usize::from(position.place(*candidate));
            }
            JudgedClaim::new(claim, judgement, record)
        });
        let claims = Vec::from_iter(judged);
        let blanks = position.placed().values().iter().filter(|&&value| value == 0).count();
        let note = claims.is_empty().then(|| Remark::Note(self.lack_of_claims().into()));
        Ok(Judged { counts, placed, blanks, claims, note })
    }
}

impl VerdictCounts {
    fn add(&mut self, truth: Option<Truth>) {
        *match truth {
            Some(Truth::True) => &mut self.r#true,
            Some(Truth::Known) => &mut self.known,
            Some(Truth::False) => &mut self.r#false,
            Some(Truth::Undecided) => &mut self.undecided,
            None => &mut self.unreadable,
        } += 1;
    }
}

impl JudgedClaim {
    fn new(
        read: &Result<Claim, UnreadableClaim>,
        judgement: Option<Judgement>,
        record: &Record,
    ) -> JudgedClaim {
        let symbol = |digit| record.alphabet().symbol(digit);
        let claim = read.as_ref().ok().copied();
        JudgedClaim {
            text: match read {
                Ok(Claim::Placement(it)) => format!("{}={}", it.cell, symbol(it.digit)),
                Ok(Claim::Elimination(it)) => format!("{}<>{}", it.cell, symbol(it.digit)),
                Err(unreadable) => unreadable.text().to_owned(),
            },
            kind: claim.map(Claim::kind),
            candidate: claim.map(Claim::candidate),
            verdict: judgement.map_or("unreadable", |it| it.truth.name()),
            technique: judgement.and_then(|it| it.technique),
            indirectly: judgement.and_then(|it| it.indirectly),
        }
    }

    /// As in `r1c2=5 true forcing-chain (indirectly pointing)`.
    pub fn words(&self) -> String {
        let technique = self.technique.map(|it| format!(" {it}")).unwrap_or_default();
        let easier = self.indirectly.map(|it| format!(" (indirectly {it})")).unwrap_or_default();
        format!("{} {}{technique}{easier}", printable(&self.text), self.verdict)
    }
}

impl Finding for Judged {}

impl Reply for Judged {
    fn status(&self) -> Status {
        match self.counts {
            VerdictCounts { r#true, known, .. } if r#true + known < self.claims.len() => {
                Status::Rejected
            }
            _ if self.blanks == 0 => Status::Solved,
            VerdictCounts { r#true: 0, .. } => Status::Stuck,
            _ => Status::Valid,
        }
    }

    fn line(&self, _: &Record, out: &mut Vec<u8>) {
        out.extend(self.status().name().bytes());
        self.claims.iter().for_each(|claim| _ = write!(out, "\t{}", claim.words()));
    }

    fn remarks(&self) -> &[Remark] {
        self.note.as_slice()
    }
}
