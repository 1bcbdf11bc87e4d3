//! Compares the JSON, the exit statuses and the CSV headers with `surface/answers.txt`.

mod common;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use common::{HARD, PUZZLE, SOLUTION, TWO_WAYS, clew, stored};
use serde_json::Value;

/// Each command that reads puzzles, with the options that change what it writes.
const COMMANDS: &[&str] = &[
    "solve",
    "solve --any --stats",
    "solve --all --limit 2",
    "count --limit 2",
    "check --minimal",
    "candidates",
    "compare --engine auto",
    "convert",
    "explain",
    "explain --techniques full-house",
    "explain --method paper",
    "explain --draft --techniques easy",
    "judge --claims r1c1=1,r1c1<>3,r1c3=1,r0c0=1",
    "judge --claims r3c1=4",
    "judge",
    "hint",
    "hint --techniques full-house",
    "steps --techniques medium",
    "steps --techniques full-house",
    "rate",
    "rate --scale level",
    "rate --scale grade",
    "rate --scale se --path",
    "rate --scale se --until ed",
    "rate --scale se --ceiling 2",
    "rate --scale se --ceiling 0.5",
    "rate --scale level,se",
    "rate --summary",
    "analyze",
    "suggest --limit 1",
    "minimize",
    "near --remove 1 --limit 1",
    "climb --change 1 --rounds 1 --at-least 0",
    "climb --change 1 --rounds 1 --at-least 0 --by score",
    "canon",
    "dedupe",
    "shuffle --seed 1",
    "filter --level easy..",
    "filter --minimal=false --depth 0.. --ed 0..",
    "sort --by clues",
    "sort --by grade",
    "sort --by score,se",
];

/// Few puzzles have a step that the paper method finds by reading its marks.
const READS_MARKS: &str =
    "8.2.....4.....2678.7..4.9...23.9......875....5.9...4..........9.....5.6......681.";

/// The values of these keys are names that a script may test for.
const NAMES: &[&str] = &["kind", "variety", "within", "way"];

/// Under each heading, the types that were seen at each path.
#[derive(Default)]
struct Survey(BTreeMap<String, BTreeMap<String, BTreeSet<String>>>);

impl Survey {
    fn answers(&mut self, line: &str, input: &[&str]) {
        let run = clew(&Vec::from_iter(line.split(' ').chain(["--json"])), input);
        let command = line.split(' ').next().unwrap();
        for answer in run.json() {
            let heading = format!("{command} {}", answer["status"].as_str().unwrap_or("entry"));
            self.note(&heading, "(exit)", run.exit);
            self.object(&heading, "", &answer);
        }
    }

    fn note(&mut self, heading: &str, path: &str, kind: impl ToString) {
        let paths = self.0.entry(heading.to_owned()).or_default();
        paths.entry(path.to_owned()).or_default().insert(kind.to_string());
    }

    fn object(&mut self, heading: &str, prefix: &str, object: &Value) {
        let is_tally = ["techniques.", "counts."].contains(&prefix);
        for (key, value) in object.as_object().unwrap() {
            self.value(heading, &format!("{prefix}{}", if is_tally { "*" } else { key }), value);
        }
    }

    fn value(&mut self, heading: &str, path: &str, value: &Value) {
        let tag =
            |key: &str| value[key].as_str().map(|name| format!(" {name}")).unwrap_or_default();
        let has = |key| value.get(key).is_some();
        match value {
            Value::Null => self.note(heading, path, "null"),
            Value::Bool(_) => self.note(heading, path, "boolean"),
            Value::Number(number) if number.is_f64() => self.note(heading, path, "number"),
            Value::Number(_) => self.note(heading, path, "integer"),
            Value::String(_) if NAMES.iter().any(|key| path.ends_with(key)) => {
                self.note(heading, path, value)
            }
            Value::String(_) => self.note(heading, path, "string"),
            Value::Array(items) => {
                self.note(heading, &format!("{path}[]"), "");
                items.iter().for_each(|item| self.value(heading, &format!("{path}[]"), item));
            }
            Value::Object(fields) => {
                // What recurs is recorded once, under a heading of its own.
                let name = match () {
                    () if has("evidence") => "STEP",
                    () if has("pattern") => "EVIDENCE",
                    () if has("move") => "MOVE",
                    () if fields.keys().eq(["cell", "digit"]) => "CANDIDATE",
                    () => return self.object(heading, &format!("{path}."), value),
                };
                self.note(heading, path, name);
                self.object(
                    &[name, &tag("pattern"), &tag("variety"), &tag("move")].concat(),
                    "",
                    value,
                );
            }
        }
    }
}

impl fmt::Display for Survey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (heading, paths) in &self.0 {
            let field = |(path, kinds): (&String, &BTreeSet<String>)| {
                let kinds =
                    Vec::from_iter(kinds.iter().map(String::as_str).filter(|k| !k.is_empty()));
                if kinds.is_empty() { path.clone() } else { format!("{path}:{}", kinds.join("|")) }
            };
            let has_parts = |list: &String| {
                list.ends_with("[]")
                    && paths.keys().any(|path| path != list && path.starts_with(list))
            };
            let leaves = paths.iter().filter(|(path, _)| !has_parts(path));
            let line = Vec::from_iter(leaves.map(field)).join(" ");
            let options =
                textwrap::Options::new(110).initial_indent("    ").subsequent_indent("    ");
            let options =
                options.word_splitter(textwrap::WordSplitter::NoHyphenation).break_words(false);
            writeln!(f, "{heading}\n{}", textwrap::fill(&line, options))?;
        }
        Ok(())
    }
}

/// Puzzles with each kind of answer, and with all that a record can carry.
fn inputs() -> Vec<String> {
    let open = HARD.replacen('6', ".", 1);
    let lines =
        [&format!("{HARD} a note"), SOLUTION, &open, "11..............", "1234...1........", "?"];
    let records = stored("records-1.jsonl");
    let wrong = format!(
        r#"{{"format":"clewdoku","version":1,"puzzle":"{PUZZLE}","entries":"7{:.<80}"}}"#,
        ""
    );
    let struck = records.lines().nth(1).unwrap().replace(".......89", ".......8.");
    let more = [
        wrong,
        struck,
        format!("{TWO_WAYS} #rules=diagonal"),
        "1..4.4....2...43 #rules=box:2x2".into(),
    ];
    lines
        .into_iter()
        .chain(records.lines().skip(1).take(3))
        .map(str::to_owned)
        .chain(more)
        .collect()
}

fn survey_commands(survey: &mut Survey) {
    for line in COMMANDS {
        inputs().iter().for_each(|input| survey.answers(line, &[input]));
        survey.answers(&format!("{line} --budget 1"), &[HARD]);
    }
    survey.answers(&format!("solve {PUZZLE} -"), &[]);
    survey.answers("explain --method paper", &[READS_MARKS]);
    survey.answers("generate --seed 1", &[]);
    survey.answers("generate --seed 1 --size 4 --variant diagonal", &[]);
    survey.answers("techniques aic", &[]);
    let paths = stored("paths-1.jsonl");
    let path = paths.lines().next().unwrap();
    for path in [path, &path.replace(r#""digit":1"#, r#""digit":2"#), "{}"] {
        survey.answers("verify", &[path]);
    }
    survey.answers("verify --budget 1", &[path]);

    for line in
        COMMANDS.iter().chain(&["generate", "verify"]).filter(|line| !line.contains("summary"))
    {
        let refusal = clew(&Vec::from_iter(line.split(' ').chain(["--format", "{?}"])), &[]).err;
        let heading = format!("{} --format", line.split(' ').next().unwrap());
        let fields = refusal.trim().split_once("this command has ").unwrap().1;
        fields.split(", ").for_each(|field| survey.note(&heading, field, ""));
    }
}

/// Finds steps afresh in positions that between them have every kind of evidence: the stored ones,
/// and for a technique that is newer than those, the test cases in its lesson file.
fn survey_steps(survey: &mut Survey) {
    let mut positions = BTreeMap::<String, String>::new();
    for line in stored("steps-1.jsonl").lines() {
        let mut path: Value = serde_json::from_str(line).unwrap();
        path["position"]["puzzle"] = path["puzzle"].take();
        let technique = path["steps"][0]["technique"].as_str().unwrap().to_owned();
        *positions.entry(technique).or_default() += &format!("{}\n", path["position"]);
    }
    for technique in clewdoku::Technique::ALL {
        positions.entry(technique.to_string()).or_insert_with(|| {
            let file = format!("{}/../logic/lessons/{technique}.md", env!("CARGO_MANIFEST_DIR"));
            let lesson = std::fs::read_to_string(file).unwrap();
            let cases = lesson.lines().filter_map(|line| line.split_once(" => "));
            cases.flat_map(|(position, _)| [position, "\n"]).collect()
        });
    }
    for (technique, positions) in positions {
        survey.answers(&format!("steps --techniques {technique}"), &[&positions]);
    }
}

#[test]
fn the_answers_are_those_on_record() {
    let mut survey = Survey::default();
    survey_commands(&mut survey);
    survey_steps(&mut survey);
    for input in inputs() {
        let table = clew(&["convert", "--to", "csv"], &[&input]).out;
        survey.note("convert --to csv", table.lines().next().unwrap(), "");
    }
    let record = snapbox::file!["../surface/answers.txt"].raw();
    snapbox::Assert::new().action_env("TRYCMD").eq(survey.to_string(), record);
}
