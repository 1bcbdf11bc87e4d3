//! Puzzles that are made from a setter's draft.

use std::io::Write;
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::{
    Answer, Finding, Job, Obstructed, Remark, Reply, SolutionCount, Status, Task, as_cells,
    cells_text, wire, write_puzzle,
};
use crate::internal::{rules_text, write_rules};
use crate::{
    Budget, Candidate, Constraint, GaveUp, Level, Neighbourhood, Pattern, Prospect, Puzzle, Rater,
    Record, Setter, Suggestion, Symmetry,
};

fn setter(symmetry: Option<Symmetry>, budget: &Budget) -> Setter {
    symmetry.into_iter().fold(Setter::default().with_budget(budget.clone()), Setter::with_symmetry)
}

/// The rules of a puzzle as a tag has them, if they are not those of its draft.
fn changed_rules(puzzle: &Record, draft: &Record) -> Option<String> {
    let is_changed = puzzle.puzzle().geometry() != draft.puzzle().geometry();
    is_changed.then(|| rules_text(puzzle).unwrap_or_default())
}

/// A valid puzzle that was made from a record's.
#[derive(Serialize)]
pub struct Derived {
    #[serde(flatten)]
    puzzle: DerivedPuzzle,
    pub clues: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    minimized_rules: Option<String>,
    /// The draft without its solution, if that does not solve the new puzzle.
    #[serde(skip)]
    draft: Option<Record>,
    #[serde(skip)]
    warning: Option<Remark>,
}

/// The variant names the field.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum DerivedPuzzle {
    Minimized(#[serde(serialize_with = "as_cells")] Record),
    Near(#[serde(serialize_with = "as_cells")] Record),
}

impl Derived {
    fn new(field: fn(Record) -> DerivedPuzzle, puzzle: Puzzle, draft: &Record) -> Derived {
        let (clues, record) = (puzzle.givens().filled().count(), draft.with_puzzle(puzzle));
        let is_stale = draft.solution().is_some() && record.solution().is_none();
        let minimized_rules = changed_rules(&record, draft);
        let draft = is_stale.then(|| draft.clone().without_solution());
        Derived { puzzle: field(record), clues, minimized_rules, draft, warning: None }
    }

    /// The new puzzle, with the draft's symbols and annotation.
    pub fn record(&self) -> &Record {
        let (DerivedPuzzle::Minimized(record) | DerivedPuzzle::Near(record)) = &self.puzzle;
        record
    }
}

impl Finding for Derived {}

impl Reply for Derived {
    fn status(&self) -> Status {
        Status::Valid
    }

    fn line(&self, _: &Record, out: &mut Vec<u8>) {
        write_puzzle(self.record(), out);
    }

    fn remarks(&self) -> &[Remark] {
        self.warning.as_slice()
    }

    fn subject(&self) -> Option<&Record> {
        self.draft.as_ref()
    }

    fn listed(&self) -> Option<&Record> {
        Some(self.record())
    }
}

/// Takes away the clues and rules that a puzzle does not need.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Minimize {
    /// Take a clue only with all its images.
    #[serde(deserialize_with = "wire::parsed_option")]
    pub symmetry: Option<Symmetry>,
    /// Picks the order in which the clues are tried.
    pub seed: Option<u64>,
}

impl Job for Minimize {
    type Reply = Answer<Derived>;
    const FIELDS: &[&str] = &["reason", "solutions", "minimized", "clues", "minimized_rules"];
    const LISTS_PUZZLES: bool = true;

    fn reply(&self, Task { record, budget, .. }: Task) -> Answer<Derived> {
        let lacked = self.symmetry.filter(|&one| !Pattern::of(&record.puzzle().clues()).has(one));
        let warning = lacked.map(|symmetry| {
            Remark::Warning(format!(
                "the clues lack the symmetry {symmetry}; those with no image stay"
            ))
        });
        let minimal = setter(self.symmetry, budget).minimize(record.puzzle(), self.seed);
        let derived = |puzzle| Derived {
            warning,
            draft: None,
            ..Derived::new(DerivedPuzzle::Minimized, puzzle, record)
        };
        Answer::of(minimal.map(derived), record)
    }
}

/// A [`Neighbourhood`] as it is asked for. With nothing said, one clue goes and one comes.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub struct Moves {
    pub remove: Option<usize>,
    pub add: Option<usize>,
    /// In place of those two: the clues that get other digits.
    pub change: Option<usize>,
}

impl Moves {
    pub fn neighbourhood(self) -> Neighbourhood {
        let unsaid = usize::from(self.remove.is_none() && self.add.is_none());
        let [remove, add] = [self.remove, self.add].map(|count| count.unwrap_or(unsaid));
        self.change.map_or(Neighbourhood::Exchange { remove, add }, Neighbourhood::Change)
    }
}

/// Asks for the valid puzzles in a draft's neighbourhood.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Near {
    #[serde(flatten)]
    pub moves: Moves,
    /// Only those that have this symmetry.
    #[serde(default, deserialize_with = "wire::parsed_option")]
    pub symmetry: Option<Symmetry>,
    pub limit: Option<u64>,
}

impl Near {
    pub const FIELDS: &[&str] = &["reason", "near", "clues"];

    /// Shows `visit` each reply as it is found, until that breaks. Says how many there were.
    pub fn each(
        &self,
        record: &Record,
        budget: &Budget,
        mut visit: impl FnMut(Derived) -> ControlFlow<()>,
    ) -> Result<u64, GaveUp> {
        let (neighbourhood, mut found) = (self.moves.neighbourhood(), 0);
        setter(self.symmetry, budget).neighbours(record.puzzle(), neighbourhood, |puzzle| {
            found += 1;
            visit(Derived::new(DerivedPuzzle::Near, puzzle, record))?;
            if Some(found) == self.limit {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })?;
        Ok(found)
    }
}

/// Ranks the single changes that make a draft valid, or bring it to a level.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Suggest {
    #[serde(default, deserialize_with = "wire::parsed_option")]
    pub level: Option<Level>,
    /// By default the draft's own.
    #[serde(default, deserialize_with = "wire::parsed_option")]
    pub symmetry: Option<Symmetry>,
    pub limit: usize,
}

#[derive(Serialize)]
pub struct Suggested {
    /// That of the draft, if it is valid.
    #[serde(serialize_with = "wire::shown_option", skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    /// Why it is not.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    pub suggestions: Vec<SuggestedChange>,
    #[serde(skip)]
    pub obstructed: Option<Obstructed>,
    #[serde(skip)]
    wanted: Option<Level>,
}

#[derive(Serialize)]
pub struct SuggestedChange {
    /// `add`, `drop` or `change`.
    pub change: &'static str,
    /// The clues that are dropped, or else the new ones.
    pub changed: Vec<Candidate>,
    #[serde(serialize_with = "wire::shown_list", skip_serializing_if = "Vec::is_empty")]
    pub dropped_rules: Vec<Constraint>,
    #[serde(serialize_with = "wire::shown_list", skip_serializing_if = "Vec::is_empty")]
    pub added_rules: Vec<Constraint>,
    /// All the rules of the changed draft, if the change is to those.
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<String>,
    #[serde(serialize_with = "as_cells")]
    pub puzzle: Record,
    pub status: Status,
    /// If it has one solution.
    #[serde(serialize_with = "wire::shown_option", skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    /// If it has several.
    #[serde(flatten)]
    pub count: Option<SolutionCount>,
}

impl Suggest {
    /// The changes alone, without the cost of rating the draft.
    pub fn changes(
        &self,
        record: &Record,
        budget: &Budget,
    ) -> Result<Vec<SuggestedChange>, GaveUp> {
        let reply = |Suggestion { change, puzzle, prospect, .. }| {
            let (status, level, count) = match prospect {
                Prospect::Valid(level) => (Status::Valid, Some(level), None),
                Prospect::Multiple(count) => (Status::Multiple, None, Some(count.into())),
            };
            let (changed, puzzle) = (change.clues().to_vec(), record.with_puzzle(puzzle));
            SuggestedChange {
                change: change.name(),
                changed,
                dropped_rules: change.dropped_rules().to_vec(),
                added_rules: change.added_rules().to_vec(),
                rules: changed_rules(&puzzle, record),
                puzzle,
                status,
                level,
                count,
            }
        };
        let found =
            setter(self.symmetry, budget).suggest(record.puzzle(), self.level, self.limit)?;
        Ok(found.into_iter().map(reply).collect())
    }
}

impl Job for Suggest {
    type Reply = Answer<Suggested>;
    const FIELDS: &[&str] = &["reason", "level", "suggestions"];

    fn reply(&self, Task { record, budget, .. }: Task) -> Answer<Suggested> {
        let with_draft = |suggestions| {
            let draft =
                Rater::default().with_budget(budget.clone()).level(&record.puzzle().simplified());
            let level = draft.as_ref().ok().copied();
            let obstructed = draft.err().map(|obstacle| Obstructed::new(obstacle, record));
            let reason = obstructed.as_ref().map(|why| why.reason.clone());
            Suggested { level, reason, suggestions, obstructed, wanted: self.level }
        };
        Answer::of(self.changes(record, budget).map(with_draft), record)
    }
}

impl SuggestedChange {
    /// The solutions of the changed draft.
    pub fn solutions(&self) -> SolutionCount {
        self.count.unwrap_or(SolutionCount { count: 1, exact: true })
    }

    /// As in `add r1c2=5,r9c8=3`, or `drop the 9 cage at r1c1`.
    pub fn words(&self) -> String {
        let clue = |clue: &Candidate| {
            format!("{}={}", clue.cell, self.puzzle.alphabet().symbol(clue.digit))
        };
        let clues = Vec::from_iter(self.changed.iter().map(clue)).join(",");
        format!("{} {}", self.change, self.rule_phrases().unwrap_or(clues))
    }

    /// The rules that it changes, if any. These are phrases, since a line with a rule's own text
    /// outside its tag would be refused when it is read.
    pub fn rule_phrases(&self) -> Option<String> {
        let phrases = |rules: &[Constraint]| Vec::from_iter(rules.iter().map(Constraint::phrase));
        match (&self.dropped_rules[..], &self.added_rules[..]) {
            ([], []) => None,
            ([], rules) | (rules, []) => Some(phrases(rules).join(", ")),
            (old, new) => Some([phrases(old), phrases(new)].concat().join(" to ")),
        }
    }
}

impl Finding for Suggested {}

impl Reply for Suggested {
    fn status(&self) -> Status {
        self.obstructed.as_ref().map_or(Status::Valid, Obstructed::status)
    }

    /// What is wanted is a draft that is finished, or one change from it.
    fn is_wanted(&self) -> bool {
        let best = self.suggestions.first().and_then(|best| best.level);
        best.into_iter().chain(self.level).any(|level| self.wanted.is_none_or(|it| it == level))
    }

    fn line(&self, _: &Record, out: &mut Vec<u8>) {
        for (rank, one) in self.suggestions.iter().enumerate() {
            out.extend((rank > 0).then_some(b'\n'));
            let result =
                one.level.map_or_else(|| one.solutions().to_string(), |level| level.to_string());
            let _ =
                write!(out, "{} {} {result} {}", cells_text(&one.puzzle), one.status, one.words());
            write_rules(&one.puzzle, out);
        }
        if self.suggestions.is_empty() {
            out.extend(Status::Stuck.name().bytes());
        }
    }
}
