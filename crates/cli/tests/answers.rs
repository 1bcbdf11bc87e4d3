//! What each command says, and its exit status.

mod common;

use common::{Desk, PUZZLE, SOLUTION, TWO_WAYS, clew, command, solves};
use serde_json::{Value, json};

/// Grids of the kinds that trip solvers, with their true outcomes.
fn edge_cases() -> Vec<Value> {
    include_str!("data/edge-cases.jsonl")
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn is_right(case: &Value, answer: &str) -> bool {
    match (answer.strip_suffix(" multiple"), case["solutions"] == "many") {
        (Some(solution), true) => solves(solution, case["input"].as_str().unwrap()),
        (None, false) => answer == case["solution"].as_str().unwrap_or("none"),
        _ => false,
    }
}

#[test]
fn edge_cases_get_true_answers_alone() {
    for case in edge_cases() {
        let input = case["input"].as_str().unwrap();
        let (solved, checked) = (clew(&["solve"], &[input]), clew(&["check"], &[input]));
        assert!(is_right(&case, solved.out.trim_end()), "{case}: {solved:?}");
        let word = match case["solutions"].as_u64() {
            Some(0) => "none ",
            Some(_) => "valid ",
            None => "multiple ",
        };
        assert!(checked.out.starts_with(word), "{case}: {checked:?}");
        assert_eq!([solved.exit, checked.exit], [i32::from(case["solutions"] != 1); 2], "{case}");
    }
}

#[test]
fn edge_cases_get_the_same_answers_in_a_crowd_on_any_threads_and_vectors() {
    let cases = edge_cases();
    let mut lines = vec![PUZZLE; 400 * cases.len()];
    for (line, case) in lines.iter_mut().step_by(400).zip(&cases) {
        *line = case["input"].as_str().unwrap();
    }
    let run = clew(&["solve", "-j1"], &lines);
    for (answers, case) in run.lines().chunks(400).zip(&cases) {
        assert!(is_right(case, answers[0]), "{case}: {}", answers[0]);
        assert_eq!(answers[1..], [SOLUTION; 399]);
    }
    assert_eq!(clew(&["solve", "-j7", "--vector", "portable512"], &lines), run);
}

#[test]
fn bare_lines_are_answered_as_annotated_ones_are() {
    let cases = edge_cases();
    let inputs = cases.iter().map(|case| case["input"].as_str().unwrap());
    let bare = Vec::from_iter(inputs.filter(|input| input.len() == 81).chain([PUZZLE; 50]));
    let bare = bare.repeat(4);
    let annotated = Vec::from_iter(bare.iter().map(|line| format!("{line} # a note")));
    let annotated = Vec::from_iter(annotated.iter().map(String::as_str));
    for args in [&["solve"][..], &["solve", "--any"]] {
        let (one, other) = (clew(args, &bare), clew(args, &annotated));
        assert_eq!((one.lines(), one.exit), (other.lines(), other.exit));
        assert!(one.lines().contains(&"none") && one.exit == 1);
    }
}

#[test]
fn a_long_file_of_bare_lines_is_written_whole_and_keeps_its_line_numbers() {
    let (before, after) =
        (format!("{PUZZLE}\n").repeat(9000), format!("{PUZZLE}\r\n").repeat(9000));
    let desk = Desk::with(&[("in.txt", &format!("{before}{}\n{after}", &PUZZLE[1..]))]);
    let solutions = format!("{SOLUTION}\n").repeat(9000);
    for threads in [1, 3] {
        let run = desk.run(&format!("solve -j{threads} in.txt -o out{threads}.txt"));
        assert!(run.exit == 2 && run.err.contains("in.txt:9001"), "{run:?}");
        let written = desk.read(&format!("out{threads}.txt"));
        assert!(written == format!("{solutions}error\n{solutions}").as_bytes());
    }
}

#[test]
fn a_bad_line_costs_only_itself() {
    let run = clew(&["solve"], &[PUZZLE, &PUZZLE[1..], PUZZLE]);
    assert_eq!((run.lines(), run.exit), (vec![SOLUTION, "error", SOLUTION], 2));
    assert!(run.err.contains("<stdin>:2") && run.err.contains("80"), "{}", run.err);
}

#[test]
fn all_solutions_are_listed_and_counted() {
    let run =
        clew(&["solve", "--all", "--engine", "simple"], &[TWO_WAYS, "11..............", TWO_WAYS]);
    let both = "1234341221434321\n3214143221434321\n";
    assert_eq!((run.out, run.exit), (format!("{both}\nnone\n\n{both}"), 1));
    assert_eq!(clew(&["solve", "--all"], &[TWO_WAYS]).exit, 0);
    assert_eq!(clew(&["solve", "--all", "--limit", "5", &".".repeat(81)], &[]).lines().len(), 5);

    let lines = [PUZZLE, &format!("66{}", &PUZZLE[2..]), &".".repeat(81)];
    for (limit, counts) in [("1", "1+\n0\n1+\n"), ("2", "1\n0\n2+\n"), ("1000", "1\n0\n1000+\n")] {
        let run = clew(&["count", "--limit", limit], &lines);
        assert_eq!((run.out.as_str(), run.exit), (counts, 0));
    }
}

#[test]
fn giving_up_is_not_none() {
    for command in [&["solve"][..], &["solve", "--all"], &["count"], &["check"]] {
        for bound in [["--budget", "0"], ["--timeout", "0"]] {
            let run = clew(&[command, &bound].concat(), &[PUZZLE]);
            assert!(
                run.out.starts_with("gave-up") && run.exit == 1,
                "{command:?} {bound:?}: {run:?}"
            );
        }
    }
}

#[test]
fn json_has_an_object_for_each_record() {
    let objects = clew(&["solve", "--json"], &[&format!("{PUZZLE} #mine"), &PUZZLE[1..]]).json();
    let solved = json!({
        "status": "solved", "line": 1, "puzzle": PUZZLE, "annotation": "#mine", "solution": SOLUTION, "unique": true
    });
    assert_eq!(objects[0], solved);
    assert_eq!((&objects[1]["status"], &objects[1]["line"]), (&json!("error"), &json!(2)));
    assert!(objects[1]["error"].as_str().unwrap().contains("80"));

    let counted = &clew(&["count", "--json", TWO_WAYS], &[]).json()[0];
    assert_eq!((&counted["count"], &counted["exact"]), (&json!(2), &json!(true)));
    let checked = &clew(&["check", "--json", TWO_WAYS], &[]).json()[0];
    assert_eq!(checked["differences"], json!(["r1c1", "r1c3", "r2c1", "r2c3"]));
}

#[test]
fn templates_are_filled_or_refused() {
    let run = clew(
        &["solve", "--format", r"{line}\t{{{solution}}} {nodes}|{annotation:csv}"],
        &[&format!("{PUZZLE} =1+1")],
    );
    assert!(
        run.out.starts_with(&format!("1\t{{{SOLUTION}}} |")) && !run.out.contains("|="),
        "{run:?}"
    );
    for (template, cause) in [("{count}", "unknown field {count}"), ("{puzzle", "no }")] {
        let run = clew(&["solve", "--format", template], &[PUZZLE]);
        assert!(run.exit == 2 && run.out.is_empty() && run.err.contains(cause), "{run:?}");
    }
}

#[test]
fn control_characters_never_pass() {
    let nasty = "\x1b[2J\u{9b}\u{202e}\x07";
    let lines = [&format!("{PUZZLE} #note {nasty}"), &format!("{}{nasty}", &PUZZLE[3..])];
    let looks = [
        &["--keep"][..],
        &["--json"],
        &["--pretty", "--keep"],
        &["--format", "{annotation}"],
        &[nasty],
    ];
    for command in ["solve", "convert"] {
        for look in looks {
            let run = clew(&[&[command], look].concat(), &lines.map(String::as_str));
            let text = run.out + &run.err;
            assert!(
                !text.is_empty() && !text.contains(['\x1b', '\u{9b}', '\u{202e}', '\x07']),
                "{text:?}"
            );
        }
    }
}

#[test]
fn check_names_wrong_entries_and_redundant_clues() {
    let saved = format!(":0000:x:+3619+8+4{}:::", &PUZZLE[6..]);
    let run = clew(&["check"], &[&saved]);
    assert_eq!(run.out, "valid (it has exactly one solution; your 8 in r1c5 is wrong)\n");
    assert_eq!(clew(&["solve"], &[&saved]).lines(), [SOLUTION]);

    let checked =
        &clew(&["check", "--minimal", "--json", &format!("3{}", &PUZZLE[1..])], &[]).json()[0];
    assert_eq!(
        (&checked["minimal"], &checked["redundant"][0]),
        (&json!(false), &json!({"cell": "r1c1", "digit": 3}))
    );
}

#[test]
fn a_trace_replays_to_the_solution() {
    for engine in ["auto", "simple", "dlx", "cp"] {
        let run = clew(&["solve", "--any", "--trace", "--stats", "--engine", engine, PUZZLE], &[]);
        let mut grid = PUZZLE.as_bytes().to_vec();
        for line in run.err.lines() {
            let [b'r', row, b'c', column, b'=', digit] = line.as_bytes()[line.len() - 6..] else {
                panic!("{line}")
            };
            grid[usize::from(9 * (row - b'1') + column - b'1')] =
                if line.contains("backtrack") { b'.' } else { digit };
        }
        assert_eq!(grid, SOLUTION.as_bytes(), "{engine}");
        assert!(run.out.starts_with(&format!("{SOLUTION} nodes=")), "{}", run.out);
    }
}

#[test]
fn compare_has_a_row_for_each_engine() {
    let run = clew(
        &["compare"],
        &[PUZZLE, &format!("66{}", &PUZZLE[2..]), &PUZZLE.replacen('6', ".", 1)],
    );
    let rows: Vec<Vec<&str>> =
        run.out.lines().skip(1).map(|row| row.split_whitespace().collect()).collect();
    assert_eq!(
        rows.iter().map(|row| row[0]).collect::<Vec<_>>(),
        ["auto", "simple", "dlx", "cp", "sat"]
    );
    assert!(rows.iter().all(|row| row[6..] == ["0", "3/3"]) && run.exit == 0, "{run:?}");
}

#[test]
fn a_written_line_carries_its_rules() {
    let solved = clew(&["solve", "--any", "--variant", "diagonal", &".".repeat(81)], &[]);
    assert!(solved.out.ends_with(" #rules=diagonal\n"), "{solved:?}");
    assert!(clew(&["check"], &solved.lines()).out.starts_with("valid"));
    assert!(
        clew(&["check"], &[&format!("{SOLUTION} #rules=diagonal")])
            .out
            .starts_with("none (diagonal ")
    );
}

#[test]
fn tall_boxes_are_suggested_when_only_they_fit() {
    let tall = "142536253614361425415263526341634152";
    let run = clew(&["solve", tall], &[]);
    assert!(run.out == "none\n" && run.err.contains("3x2"), "{run:?}");
    assert_eq!(clew(&["solve", "--box", "3x2", tall], &[]).exit, 0);
}

#[test]
fn wrong_usage_is_refused_with_its_cause() {
    let cases = [
        (&["--size", "7"][..], "no 7x7 grid"),
        (&["--regions", "112"], "3 cells"),
        (&["--vector", "mmx"], "portable"),
        (&["--timeout", "NaN"], "NaN"),
        (&["--limit", "3"], "--all"),
        (&["missing.txt"], "cannot read missing.txt"),
        (&[&PUZZLE[1..]], "80"),
    ];
    for (args, cause) in cases {
        let run = clew(&[&["solve"], args].concat(), &[]);
        assert!(run.exit == 2 && run.err.contains(cause), "{args:?}: {run:?}");
    }
}

#[test]
fn completions_and_the_manual_page_know_each_command_and_option() {
    for reader in ["bash", "zsh", "fish", "elvish", "powershell", "man"] {
        let run = clew(&["completions", reader], &[]);
        let text = run.out.to_lowercase();
        assert!(run.exit == 0 && text.contains("count") && text.contains("minimal"), "{reader}");
    }
    assert_eq!(clew(&["completions", "cmd"], &[]).exit, 2);
}

#[test]
fn an_engine_refuses_a_rule_by_name() {
    let killer = "................ #rules=cage:3:r1c1-r1c2";
    for command in ["solve", "count", "check", "candidates"] {
        let run = clew(&[command, "--engine", "dlx"], &[killer]);
        assert!(run.out.starts_with("error") && run.exit == 2, "{command}");
        assert!((run.out + &run.err).contains("cannot take the rule cage"), "{command}");
    }
}

#[test]
fn a_template_keeps_the_bytes_of_an_annotation() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("latin-1.txt");
    std::fs::write(&file, [PUZZLE.as_bytes(), b" caf\xe9, noir\n"].concat()).unwrap();
    let mut run = command(&["count", "--format", "{annotation}|{annotation:csv}"]);
    assert_eq!(run.arg(file).output().unwrap().stdout, b"caf\xe9, noir|\"caf\xe9, noir\"\n");

    let file = folder.path().join("latin-1.csv");
    std::fs::write(&file, [b"puzzle,by\n", PUZZLE.as_bytes(), b",Ren\xe9\n"].concat()).unwrap();
    let mut run = command(&["count", "--format", "{fields.by} {fields}"]);
    assert_eq!(run.arg(file).output().unwrap().stdout, b"Ren\xe9 {\"by\":\"Ren\xe9\"}\n");
}
