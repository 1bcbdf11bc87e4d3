//! Files from other programs give the right solutions, or a refusal. Never a wrong one.

mod common;

use serde_json::{Map, Value};

#[test]
fn each_file_is_solved_or_refused() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../formats/tests/wild");
    let expected = std::fs::read(format!("{folder}/expected.json")).unwrap();
    let expected: Map<String, Value> = serde_json::from_slice(&expected).unwrap();
    assert_eq!(expected.len(), 30);
    for (name, want) in expected {
        let run = common::clew(&["solve", &format!("{folder}/{name}")], &[]);
        let answers = Vec::from_iter(run.out.lines().map(|line| line.split(" #").next().unwrap()));
        let cause = run.err.replace(&name, "").to_lowercase();
        let is_refused = run.exit == 2 && answers.iter().all(|&answer| answer == "error");
        let holds = match (&want["solutions"], want["refusal_names"].as_str()) {
            (Value::Null, Some(word)) => is_refused && cause.contains(word),
            (Value::Null, None) => is_refused || answers == ["none"],
            (solutions, _) => {
                run.exit == 0 && *solutions == Value::from(answers)
                    || is_refused && want["may_refuse"] == true
            }
        };
        assert!(holds, "{name}: {run:?}");
    }
}
