//! Hints, paths and lessons.

use clewdoku::{
    Candidate, Candidates, Coordinates, Explainer, Game, Geometry, HouseName, Lesson, Level, Link,
    Mistake, Obstacle, Position, Practice, Record, Role, Step, Symbols, Symmetry, Target,
    Technique, Variant,
};
use serde_json::{Value, json};

use crate::board::indices;
use crate::game::GameJson;
use crate::{Failure, Job, Result, text};

pub(crate) fn catalogue() -> Value {
    let technique = |technique: &Technique| {
        let (id, name, level) = (technique.id(), technique.name(), technique.level().name());
        json!({ "id": id, "name": name, "level": level })
    };
    json!({
        "levels": Value::from_iter(Level::ALL.iter().map(|level| level.name())),
        "variants": Value::from_iter(Variant::ALL.iter().map(|variant| variant.name())),
        "symmetries": Value::from_iter(Symmetry::ALL.iter().map(|symmetry| symmetry.name())),
        "formats": Value::from_iter(Target::ALL.iter().map(|target| target.name())),
        "techniques": Value::from_iter(Technique::ALL.iter().map(technique)),
    })
}

pub(crate) fn hint(job: &Job) -> Result<Value> {
    let (record, explainer) = (job.game.record()?, Explainer::default().with_budget(job.budget()));
    let hint = explainer.hint(&clewdoku::position(&record));
    let hint = hint.map_err(|obstacle| Failure::of(&obstacle, &record))?;
    let formatter = StepFormatter::new(&record);
    let mistake = |&mistake: &Mistake| {
        let mut json = formatter.candidate(mistake.candidate());
        json["kind"] = json!(mistake)["kind"].take();
        json
    };
    Ok(json!({
        "mistakes": Value::from_iter(hint.mistakes.iter().map(mistake)),
        "reason": Obstacle::Mistakes(hint.mistakes.clone()).reason(&record),
        "step": hint.step.map(|step| formatter.step(&step, &hint.position)),
    }))
}

pub(crate) fn explain(job: &Job, is_brief: bool) -> Result<Value> {
    let (record, explainer) = (job.game.record()?, Explainer::default().with_budget(job.budget()));
    let (mut position, formatter) = (clewdoku::position(&record), StepFormatter::new(&record));
    let explain = if is_brief { Explainer::explain_briefly } else { Explainer::explain };
    let path =
        explain(&explainer, &position).map_err(|obstacle| Failure::of(&obstacle, &record))?;
    let take = |step: &Step| {
        let json = formatter.step(step, &position);
        position.apply(step);
        json
    };
    let steps = Value::from_iter(path.steps.iter().map(take));
    Ok(json!({ "steps": steps, "isComplete": path.is_complete }))
}

pub(crate) fn lesson(technique: Technique) -> Result<Value> {
    let Lesson { text, example, position, step, .. } = Lesson::of(technique);
    let record = text::read_one(example)?;
    let paragraphs = text.split("\n\n").map(|paragraph| paragraph.replace('\n', " "));
    Ok(json!({
        "paragraphs": Value::from_iter(paragraphs),
        "game": GameJson::of(&Game::resume(&record))?,
        "step": StepFormatter::new(&record).step(&step, &position),
    }))
}

pub(crate) fn practice(technique: Technique, seed: u64) -> Result<Value> {
    let Practice { position, steps, .. } = Practice::of(technique, seed);
    let shape = position.puzzle().geometry().shape();
    let mut notes = Candidates::all(shape);
    shape.cells().for_each(|cell| notes[cell] = position.candidates(cell));
    let record = Record::new(position.puzzle().clone());
    let record = record.with_progress(position.placed(), Some(notes))?;
    let formatter = StepFormatter::new(&record);
    let steps = Value::from_iter(steps.iter().map(|step| formatter.step(step, &position)));
    Ok(json!({ "game": GameJson::of(&Game::resume(&record))?, "steps": steps }))
}

/// Writes steps as JSON, in a record's own symbols, with cells as indices.
struct StepFormatter<'a> {
    geometry: &'a Geometry,
    symbols: Symbols,
}

impl StepFormatter<'_> {
    fn new(record: &Record) -> StepFormatter<'_> {
        let symbols = Symbols::new(|digit| record.alphabet().symbol(digit));
        StepFormatter { geometry: record.puzzle().geometry(), symbols }
    }

    fn step(&self, step: &Step, position: &Position) -> Value {
        let (spelled, technique) = (step.spelled(&self.symbols), step.technique());
        let nudge = spelled.nudge(position);
        let houses = Value::from_iter(nudge.houses.iter().map(|&name| self.house(name)));
        json!({
            "technique": technique.id(),
            "name": technique.name(),
            "level": technique.level().name(),
            "text": spelled.to_string(),
            "eureka": spelled.eureka(),
            "proof": spelled.proof(),
            "placements": self.candidates(step.placements()),
            "eliminations": self.candidates(step.eliminations()),
            "nudge": { "text": nudge.to_string(), "houses": houses },
            "highlights": self.highlights(step),
        })
    }

    fn highlights(&self, step: &Step) -> Value {
        let highlights = step.highlights();
        let in_role = |mut part: Value, role: Role| {
            part["role"] = json!(role);
            part
        };
        let house = |&(name, role)| in_role(self.house(name), role);
        let cell = |&(at, role)| in_role(json!({ "cell": self.cell(at) }), role);
        let candidate = |&(candidate, role)| in_role(self.candidate(candidate), role);
        let link = |link: &Link| {
            let (from, to) = (self.candidates(&link.from), self.candidates(&link.to));
            json!({ "from": from, "to": to, "isStrong": link.strong })
        };
        json!({
            "houses": Value::from_iter(highlights.houses.iter().map(house)),
            "cells": Value::from_iter(highlights.cells.iter().map(cell)),
            "candidates": Value::from_iter(highlights.candidates.iter().map(candidate)),
            "links": Value::from_iter(highlights.links.iter().map(link)),
        })
    }

    fn house(&self, name: HouseName) -> Value {
        let named = self.geometry.houses().iter().filter(|house| house.name() == name);
        json!({ "name": name, "cells": indices(named.flat_map(|house| house.cells().to_vec())) })
    }

    fn cell(&self, at: Coordinates) -> usize {
        self.geometry.shape().cell(at.row, at.column).index()
    }

    fn candidate(&self, Candidate { cell, digit }: Candidate) -> Value {
        json!({ "cell": self.cell(cell), "digit": digit })
    }

    fn candidates(&self, candidates: &[Candidate]) -> Value {
        candidates.iter().map(|&candidate| self.candidate(candidate)).collect()
    }
}
