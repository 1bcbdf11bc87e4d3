//! The checker against steps that have been tampered with.

use std::collections::BTreeSet;

use clewdoku_core::Coordinates;
use clewdoku_logic::{Candidate, Checker, Position, Step, Technique};
use serde_json::{Value, json};

use crate::counterexample::counterexample;
use crate::oracle;
use crate::positions::cases;
use crate::support::uniqueness;

/// A true step as JSON, in its position.
struct Original {
    json: Value,
    position: Position,
    checker: Checker,
}

impl Original {
    /// The first step of each test case that fires. Every technique has one.
    fn all() -> impl Iterator<Item = Original> {
        let cases = Technique::ALL.iter().flat_map(|&technique| cases(technique));
        cases.filter(|case| case.fires).map(|case| Original {
            json: json!(case.steps[0]),
            checker: Checker::new(&case.position, uniqueness(&case.position)),
            position: case.position,
        })
    }

    /// The step with other values in some fields, if the checker accepts that.
    fn forged<const N: usize>(&self, fields: [(&str, Value); N]) -> Option<Step> {
        let mut json = self.json.clone();
        fields.into_iter().for_each(|(field, value)| json[field] = value);
        let step: Step = serde_json::from_value(json).ok()?;
        // None of these may panic on nonsense.
        let _ = (serde_json::to_string(&step).unwrap(), step.highlights());
        self.checker.check(&step).is_ok().then_some(step)
    }
}

/// The values that differ from this one in one place.
fn mutants(value: &Value) -> Vec<Value> {
    let within = |key: &dyn Fn(&mut Value) -> &mut Value| {
        let parts = mutants(key(&mut value.clone()));
        Vec::from_iter(parts.into_iter().map(|part| {
            let mut whole = value.clone();
            *key(&mut whole) = part;
            whole
        }))
    };
    let all = match value {
        Value::Null => vec![],
        Value::Bool(flag) => vec![json!(!flag)],
        Value::Number(_) => (0..=9).chain([25, 1_u64 << 40]).map(Value::from).collect(),
        Value::String(text) if text.contains(['=', '<']) || text.contains(" by ") => {
            other_moves(text).into_iter().map(Value::from).collect()
        }
        Value::String(name) => other_names(name).into_iter().map(Value::from).collect(),
        Value::Array(items) => {
            // The ends of a long list are the parts that differ from the rest.
            let tried = (0..items.len()).filter(|&i| i < 4 || i + 2 >= items.len());
            let shorter = tried.clone().map(|i| json!([&items[..i], &items[i + 1..]].concat()));
            let longer = tried.clone().map(|i| json!([&items[..=i], &items[i..]].concat()));
            let changed = tried.flat_map(|i| within(&|whole| &mut whole[i]));
            shorter.chain(longer).chain(changed).chain([json!([])]).collect()
        }
        Value::Object(fields) => {
            let without = fields.keys().map(|key| {
                Value::from_iter(fields.clone().into_iter().filter(|(other, _)| other != key))
            });
            without.chain(fields.keys().flat_map(|key| within(&|whole| &mut whole[key]))).collect()
        }
    };
    all.into_iter().filter(|mutant| mutant != value).collect()
}

/// A lemma's move with another figure in one place, the opposite claim, or a premise less.
fn other_moves(text: &str) -> Vec<String> {
    let figures = text.char_indices().filter_map(|(at, figure)| Some((at, figure.to_digit(10)?)));
    let changed =
        figures.map(|(at, old)| format!("{}{}{}", &text[..at], old % 9 + 1, &text[at + 1..]));
    let shorter = text.rsplit_once(',').map(|(rest, _)| rest.to_owned());
    changed.chain([text.replace('=', "<>"), text.replace("<>", "=")]).chain(shorter).collect()
}

/// Names to put in place of a cell's or a house's: some that are near, and some that do not exist.
fn other_names(name: &str) -> Vec<String> {
    if let Some(Coordinates { row, column }) = Coordinates::parse(name) {
        let near = [(0, 1), (0, 8), (0, 3), (1, 0), (8, 0), (3, 0), (1, 1)];
        let near = near.map(|(down, across)| ((row + down) % 9, (column + across) % 9));
        let cells = near.into_iter().chain([(24, 24)]);
        return cells.map(|(row, column)| Coordinates { row, column }.to_string()).collect();
    }
    let houses = ["row", "column", "box"].map(|kind| (1..=9).map(move |n| format!("{kind} {n}")));
    houses.into_iter().flatten().chain(["box 99".to_owned()]).collect()
}

/// A change can happen to give another true reason, as when a house is named that serves as well.
#[test]
fn changed_evidence_passes_only_if_it_still_proves_the_step() {
    for original in Original::all() {
        let unchanged = original.forged([]).unwrap();
        for evidence in mutants(&original.json["evidence"]) {
            let accepted = original.forged([("evidence", evidence)]);
            if let Some(step) = accepted.filter(|step| *step != unchanged) {
                let grid = counterexample(&original.position, &step);
                assert_eq!(grid.map(|grid| grid.to_string()), None, "{}", json!(step));
            }
        }
    }
}

#[test]
fn the_checker_asks_for_all_that_a_step_rests_on() {
    for original in Original::all() {
        let grid = counterexample(&original.position, &original.forged([]).unwrap());
        assert_eq!(grid.map(|grid| grid.to_string()), None, "{}", original.json);
    }
}

#[test]
fn true_evidence_does_not_carry_an_added_false_conclusion() {
    for original in Original::all() {
        let (position, mut forgeries) = (&original.position, BTreeSet::new());
        let shape = position.puzzle().geometry().shape();
        for solution in oracle::solutions(position, 3) {
            for (cell, right) in solution.filled() {
                forgeries.extend(position.candidates(cell).iter().map(|digit| {
                    let field = if digit == right { "eliminations" } else { "placements" };
                    (field, Candidate { cell: shape.coordinates(cell), digit })
                }));
            }
        }
        let fields = BTreeSet::from_iter(forgeries.iter().map(|&(field, _)| field));
        assert!(fields.len() == 2 && original.forged([]).is_some(), "{}", original.json);
        for (field, candidate) in forgeries {
            let mut conclusions = original.json[field].clone();
            conclusions.as_array_mut().unwrap().push(json!(candidate));
            assert_eq!(original.forged([(field, conclusions)]), None);
        }
    }
}

#[test]
fn a_step_does_not_pass_as_an_easier_technique() {
    for original in Original::all() {
        let level = original.forged([]).unwrap().technique().level();
        for easier in Technique::ALL.iter().filter(|other| other.level() < level) {
            assert_eq!(original.forged([("technique", json!(easier))]), None);
        }
    }
}

#[test]
fn the_opposite_conclusion_is_rejected() {
    for original in Original::all() {
        let swapped = [("placements", "eliminations"), ("eliminations", "placements")];
        let swapped = swapped.map(|(field, other)| (field, original.json[other].clone()));
        assert_eq!(original.forged(swapped), None);
    }
}
