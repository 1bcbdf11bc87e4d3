//! The checker against steps that have been tampered with.

use clewdoku_logic::{Checker, Step, Technique};
use serde_json::{Value, json};

use crate::positions::cases;
use crate::support::uniqueness;

/// Calls `test` on a true step of each test position, as JSON, with a way to have a step checked.
fn each_true_step(test: impl Fn(&Value, &dyn Fn(&Value) -> bool)) {
    for case in Technique::ALL.iter().flat_map(|&technique| cases(technique)) {
        let Some(step) = case.steps.first().filter(|_| case.fires) else { continue };
        let checker = Checker::new(&case.position, uniqueness(&case.position));
        test(&serde_json::to_value(step).unwrap(), &|json| {
            serde_json::from_value::<Step>(json.clone()).is_ok_and(|step| {
                // Neither of these may panic on nonsense.
                let _ = (serde_json::to_string(&step).unwrap(), step.highlights());
                checker.check(&step).is_ok()
            })
        });
    }
}

/// Every value that differs from this one in one place.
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
        Value::Number(n) => [n.as_u64().unwrap() % 9 + 1, 0, 25, 1 << 40].map(Value::from).into(),
        Value::String(_) => {
            ["r1c1", "r5c6", "r25c25", "row 1", "box 5", "box 99"].map(Value::from).into()
        }
        Value::Array(items) => {
            let shorter =
                (0..items.len().min(6)).map(|i| json!([&items[..i], &items[i + 1..]].concat()));
            let changed = (0..items.len().min(6)).flat_map(|i| within(&|whole| &mut whole[i]));
            shorter.chain(changed).chain([json!([])]).collect()
        }
        Value::Object(fields) => {
            fields.keys().flat_map(|key| within(&|whole| &mut whole[key])).collect()
        }
    };
    all.into_iter().filter(|mutant| mutant != value).collect()
}

fn with(step: &Value, field: &str, value: Value) -> Value {
    let mut forged = step.clone();
    forged[field] = value;
    forged
}

/// A change can happen to give another true reason, as when a house is named that serves as well.
#[test]
fn changed_evidence_is_nearly_always_rejected_and_never_panics() {
    each_true_step(|step, accepts| {
        let mutants = mutants(&step["evidence"]);
        let passing: Vec<_> = mutants
            .iter()
            .filter(|&mutant| accepts(&with(step, "evidence", mutant.clone())))
            .collect();
        assert!(passing.len() * 10 <= mutants.len(), "{step}\npasses as {passing:?}");
    });
}

#[test]
fn a_step_does_not_pass_as_an_easier_technique() {
    each_true_step(|step, accepts| {
        let technique: Technique = step["technique"].as_str().unwrap().parse().unwrap();
        for easier in Technique::ALL.iter().filter(|other| other.level() < technique.level()) {
            assert!(
                !accepts(&with(step, "technique", json!(easier))),
                "passes as {easier}: {step}"
            );
        }
    });
}

#[test]
fn the_opposite_conclusion_is_rejected() {
    each_true_step(|step, accepts| {
        let swapped = with(step, "placements", step["eliminations"].clone());
        assert!(
            accepts(step) && !accepts(&with(&swapped, "eliminations", step["placements"].clone()))
        );
    });
}
