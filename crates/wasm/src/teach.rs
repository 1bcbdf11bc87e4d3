//! Hints, paths and lessons.

use clewdoku::job::{Explain, GiveHint, Judge, JudgedClaim, ListSteps, Reply, symbols_of};
use clewdoku::{
    Candidates, Engine, Game, Grade, HouseName, Lesson, Level, Link, Part, Position, Practice,
    ProofLine, Record, RuleFamily, RuleKind, Step, Symmetry, Target, Technique, Variant, Variety,
};

use crate::{Call, Failure, GameJson, Result, json, text};

pub(crate) fn catalogue() -> json::Catalogue {
    let entry = |&technique: &Technique| json::TechniqueEntry {
        id: json::Technique(technique),
        name: technique.name(),
        aliases: technique.aliases(),
        level: technique.level().into(),
        value: technique.value(),
        needs_rules: technique.needs_rules(),
    };
    let sentence = |kind: RuleKind| json::Sentence {
        kind: kind.name(),
        title: kind.title(),
        text: kind.example_sentence().0,
    };
    let family = |family: &RuleFamily| json::Family {
        name: family.name(),
        sentences: family.kinds().map(sentence).collect(),
    };
    json::Catalogue {
        levels: Level::ALL.iter().map(|&level| level.into()).collect(),
        grades: Grade::ALL.iter().map(|grade| grade.number()).collect(),
        variants: Variant::ALL.iter().map(|variant| json::Variant(variant.name())).collect(),
        families: RuleFamily::ALL.iter().map(family).collect(),
        symmetries: Symmetry::ALL.iter().map(|symmetry| symmetry.name()).collect(),
        formats: Target::ALL.iter().map(|target| target.name()).collect(),
        engines: Engine::ALL.iter().map(|engine| json::EngineName(engine.name())).collect(),
        techniques: Technique::ALL.iter().map(entry).collect(),
        kinds: crate::setting::kinds(),
    }
}

pub(crate) fn hint(call: &Call) -> Result<json::Hint> {
    let (record, reply) = call.run(&GiveHint::default())?;
    let (hint, shape) =
        (reply.into_result().map_err(Failure::from)?, record.puzzle().geometry().shape());
    let mut position = hint.position.clone();
    let take = |step: &Step| {
        let json = step_json(step, &position, &record);
        position.apply(step);
        json
    };
    let first = hint.told().and_then(|told| told.steps.first());
    Ok(json::Hint {
        mistakes: hint.mistakes.iter().map(|&mistake| json::Mistake::of(mistake, shape)).collect(),
        reason: hint.correction(&record).map(|mistakes| mistakes.reason).unwrap_or_default(),
        step: first.map(|step| step_json(step, &hint.position, &record)),
        steps: hint.steps.iter().flat_map(|list| &list.steps).map(take).collect(),
    })
}

pub(crate) fn explain(call: &Call, job: &Explain) -> Result<json::Path> {
    let (record, reply) = call.run(job)?;
    let (reply, mut position) =
        (reply.into_result().map_err(Failure::from)?, clewdoku::position(&record));
    let take = |step: &Step| {
        let json = step_json(step, &position, &record);
        position.apply(step);
        json
    };
    Ok(json::Path {
        steps: reply.path.steps.iter().map(take).collect(),
        is_complete: reply.solution.is_some(),
    })
}

pub(crate) fn steps(call: &Call, job: &ListSteps) -> Result<Vec<json::Step>> {
    let (record, reply) = call.run(job)?;
    if let Some(obstructed) = reply.obstructed {
        return Err(Failure::from(obstructed).into());
    }
    let position = clewdoku::position(&record);
    Ok(reply.list.steps.iter().map(|step| step_json(step, &position, &record)).collect())
}

pub(crate) fn judge(call: &Call, job: &Judge) -> Result<json::Judgement> {
    let (record, reply) = call.run(job)?;
    let (judged, shape) =
        (reply.into_result().map_err(Failure::from)?, record.puzzle().geometry().shape());
    let claim = |claim: JudgedClaim| json::JudgedClaim {
        text: claim.text,
        kind: claim.kind,
        candidate: claim.candidate.map(|candidate| json::Candidate::of(candidate, shape)),
        verdict: claim.verdict,
        technique: claim.technique.map(json::Technique),
        indirectly: claim.indirectly.map(json::Technique),
    };
    Ok(json::Judgement {
        status: judged.status(),
        claims: judged.claims.into_iter().map(claim).collect(),
        placed: judged.placed,
        blanks: judged.blanks,
    })
}

pub(crate) fn lesson(technique: Technique) -> Result<json::Lesson> {
    let example = |lesson: &Lesson| -> Result<_> {
        let record = text::read_one(lesson.example)?;
        let game = GameJson::of(&Game::resume(&record))?;
        Ok((game, step_json(&lesson.step, &lesson.position, &record)))
    };
    let variety = |Variety { name, lesson, .. }: &Variety| {
        example(lesson).map(|(game, step)| json::Variety { name, game, step })
    };
    let lesson = Lesson::of(technique);
    let (game, step) = example(&lesson)?;
    Ok(json::Lesson {
        paragraphs: lesson.text.split("\n\n").map(|lines| lines.replace('\n', " ")).collect(),
        game,
        step,
        varieties: Lesson::varieties(technique).iter().map(variety).collect::<Result<_>>()?,
    })
}

pub(crate) fn practice(technique: Technique, seed: u64) -> Result<json::Practice> {
    let Practice { position, steps, .. } = Practice::of(technique, seed);
    let shape = position.puzzle().geometry().shape();
    let mut notes = Candidates::all(shape);
    shape.cells().for_each(|cell| notes[cell] = position.candidates(cell));
    let record = Record::new(position.puzzle().clone());
    let record = record.with_progress(position.placed(), Some(notes))?;
    let steps = steps.iter().map(|step| step_json(step, &position, &record)).collect();
    Ok(json::Practice { game: GameJson::of(&Game::resume(&record))?, steps })
}

/// A step in a position, in the record's own symbols.
fn step_json(step: &Step, position: &Position, record: &Record) -> json::Step {
    let (symbols, geometry) = (symbols_of(record), record.puzzle().geometry());
    let (spelled, shape, technique) = (step.spelled(&symbols), geometry.shape(), step.technique());
    let (nudge, highlights) = (spelled.nudge(position), step.highlights());
    let house = |name: HouseName| {
        let named = geometry.houses().iter().filter(|house| house.name() == name);
        json::House {
            name: name.to_string(),
            cells: json::cells(named.flat_map(|house| house.cells().to_vec())),
        }
    };
    let marked_house =
        |&(name, role)| json::HighlightedHouse { house: house(name), role: json::Role(role) };
    let marked_cell = |&(at, role)| json::HighlightedCell {
        cell: json::Cell::at(at, shape),
        role: json::Role(role),
    };
    let marked_candidate = |&(candidate, role)| json::HighlightedCandidate {
        candidate: json::Candidate::of(candidate, shape),
        role: json::Role(role),
    };
    let link = |link: &Link| json::Link {
        from: json::Candidate::all(&link.from, shape),
        to: json::Candidate::all(&link.to, shape),
        is_strong: link.strong,
    };
    let line = |line: ProofLine| json::ProofLine {
        number: line.number,
        depth: line.depth,
        text: line.text,
        cells: line.cells.iter().map(|&at| json::Cell::at(at, shape)).collect(),
        digits: line.digits.iter().map(json::Digit).collect(),
        houses: line.houses.iter().map(HouseName::to_string).collect(),
    };
    json::Step {
        technique: json::Technique(technique),
        name: technique.name(),
        level: technique.level().into(),
        text: spelled.to_string(),
        eureka: spelled.eureka(),
        proof: spelled.proof(),
        placements: json::Candidate::all(step.placements(), shape),
        eliminations: json::Candidate::all(step.eliminations(), shape),
        nudge: json::Nudge {
            text: nudge.to_string(),
            houses: nudge.houses.iter().copied().map(house).collect(),
        },
        highlights: json::Highlights {
            houses: highlights.houses.iter().map(marked_house).collect(),
            cells: highlights.cells.iter().map(marked_cell).collect(),
            candidates: highlights.candidates.iter().map(marked_candidate).collect(),
            links: highlights.links.iter().map(link).collect(),
        },
        legend: step.legend(position).into_iter().filter_map(part_json).collect(),
        outline: spelled.outline(position).into_iter().map(line).collect(),
    }
}

fn part_json(part: Part) -> Option<json::Part> {
    let (kind, role, name) = match part {
        Part::Houses(role, name) => ("houses", Some(role), name),
        Part::Cells(role, name) => ("cells", Some(role), name),
        Part::Candidates(role, name) => ("candidates", Some(role), name),
        Part::StrongLinks(name) => ("strong-links", None, name),
        Part::WeakLinks(name) => ("weak-links", None, name),
        _ => return None,
    };
    Some(json::Part { kind, role: role.map(json::Role), name })
}
