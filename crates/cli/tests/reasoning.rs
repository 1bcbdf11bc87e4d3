//! `explain`, `hint`, `steps`, `verify` and `techniques`.

mod common;

use common::{PUZZLE, SOLUTION, TWO_WAYS, clew};
use serde_json::{Value, json};

const HARD: &str =
    "9..1.73...61........5..9.8.1.......4.58..2.......3....6...9...8.2......7...7.8.93";

/// The puzzle as a saved game, with this digit entered in r1c1 or none, and these candidates struck.
fn game(entry: &str, struck: &str) -> String {
    format!(
        ":0000:x:{}{}:{struck}::",
        if entry.is_empty() { ".".into() } else { format!("+{entry}") },
        &PUZZLE[1..]
    )
}

fn verify(path: &Value) -> (i32, String) {
    let run = clew(&["verify"], &[&path.to_string()]);
    (run.exit, run.out)
}

#[test]
fn a_path_verifies_from_any_start() {
    let jigsaw =
        "1..........2....3...........4....5.. #rules=regions:111222113222133444553344553646556666";
    let starts = [
        PUZZLE,
        HARD,
        &game("3", "815"),
        TWO_WAYS,
        &PUZZLE.replacen('.', "6", 1),
        SOLUTION,
        jigsaw,
        "..1........1.53.....4..3. #rules=regions:1122231242311443335455554",
    ];
    for start in starts {
        for mode in [&[][..], &["--brief"], &["--techniques", "easy"], &["--method", "paper"]] {
            let explained = clew(&[&["explain", "--json"], mode].concat(), &[start]);
            assert_eq!(verify(&explained.json()[0]).0, 0, "{start} {mode:?}");
        }
    }
}

#[test]
fn a_path_is_the_same_whatever_was_explained_before_it() {
    let made = clew(&["generate", "-n", "40", "--seed", "3"], &[]);
    for path in clew(&["explain", "--json", "-j1"], &made.lines()).json() {
        let puzzle = clewdoku::parse(path["puzzle"].as_str().unwrap()).unwrap();
        let direct =
            clewdoku::Explainer::default().explain(&clewdoku::Position::new(&puzzle)).unwrap();
        assert_eq!(path["steps"], json!(direct.steps));
    }
}

#[test]
fn a_forged_path_is_rejected() {
    let path = clew(&["explain", "--json"], &[PUZZLE]).json().remove(0);
    let forged = |forge: &dyn Fn(&mut Value)| {
        let mut forged = path.clone();
        forge(&mut forged);
        let (exit, line) = verify(&forged);
        assert_eq!(exit, 1, "{line}");
        line
    };
    assert!(
        forged(&|path| path["steps"][3]["evidence"] = path["steps"][0]["evidence"].clone())
            .contains("step 4")
    );
    assert!(
        forged(&|path| path["steps"][0]["evidence"] = json!({}))
            .contains("step 1: it cannot be read")
    );
    assert!(
        forged(&|path| _ = path["steps"].as_array_mut().unwrap().pop()).contains("do not fill")
    );
    assert!(forged(&|path| path["solution"] = json!(PUZZLE)).contains("another solution"));
    assert!(forged(&|path| path["status"] = json!("none")).contains("does have a solution"));
    assert!(forged(&|path| path["status"] = json!("multiple")).contains("not have several"));
    assert!(forged(&|path| path["status"] = json!("stuck")).contains("not stuck"));
    assert!(
        forged(&|path| (path["status"], path["steps"]) = (json!("stuck"), json!([])))
            .contains("or to none")
    );
}

#[test]
fn a_false_ending_is_rejected() {
    for (start, field, lie) in [
        (TWO_WAYS, "status", json!("stuck")),
        (TWO_WAYS, "solutions", json!(["1234341221434321", "1234341221434321"])),
        (TWO_WAYS, "solutions", json!(["1234341221434321", "1111111111111111"])),
        (&game("7", ""), "mistakes", json!([])),
    ] {
        let mut path = clew(&["explain", "--json"], &[start]).json().remove(0);
        assert_eq!(verify(&path).0, 0);
        path[field] = lie;
        assert_eq!(verify(&path).0, 1, "{path}");
    }
}

#[test]
fn a_game_on_an_ambiguous_puzzle_is_judged_with_its_entries() {
    let open = |entries: &str| format!(":0000:x:{entries}{}:::", ".".repeat(79));
    let status = |args: &[&str], start: &str| {
        clew(&[args, &["--format", "{status}"]].concat(), &[start]).out
    };
    assert_eq!(status(&["steps", "--techniques", "hard"], &open("1+2")), "multiple\n");
    assert_eq!(status(&["steps"], &open("1+1")), "none\n");
    assert_eq!(status(&["explain", "--method", "paper"], &open("1+1")), "multiple\n");
    assert_eq!(status(&["steps"], &".".repeat(256)), "multiple\n");
}

#[test]
fn verify_reads_pretty_json_and_goes_on_past_a_bad_line() {
    let mut path = clew(&["explain", "--json"], &[PUZZLE]).json().remove(0);
    let pretty = format!("{path:#}").replace("  ", "");
    path["version"] = json!(3);
    let run =
        clew(&["verify", "--format", "{line} {status}"], &[PUZZLE, &path.to_string(), "", &pretty]);
    assert_eq!((run.lines(), run.exit), (vec!["error", "error", "4 valid"], 2));
    assert!(run.err.contains(":1: need an object") && run.err.contains(":2: a path of version 3"));
}

#[test]
fn a_broken_puzzle_gets_its_reason_and_no_path() {
    for (start, status, reason) in [
        (&*PUZZLE.replacen('.', "6", 1), "none", "row 1 has 6 twice"),
        (TWO_WAYS, "multiple", "two solutions differ in r1c1"),
        (&game("7", ""), "none", "your 7 in r1c1 is wrong"),
        (&game("", "311"), "none", "3 in r1c1 is wrongly struck out"),
    ] {
        let run = clew(&["explain", "--json"], &[start]);
        let path = &run.json()[0];
        assert_eq!((&path["status"], &path["steps"], run.exit), (&json!(status), &json!([]), 1));
        assert!(path["reason"].as_str().unwrap().contains(reason), "{path}");
    }
    assert!(clew(&["explain", "--budget", "30"], &[HARD]).out.starts_with("gave-up"));
}

#[test]
fn a_hint_names_mistakes_and_goes_on_without_them() {
    let hint = |args: &[&str], start: &str| {
        clew(&[&["hint", "--json"], args].concat(), &[start]).json().remove(0)
    };
    let fresh = hint(&[], PUZZLE);
    assert_eq!(fresh["mistakes"], json!([]));
    let muddled = hint(&[], &game("7", "515"));
    let mistakes = json!([
        {"kind": "wrong-entry", "cell": "r1c1", "digit": 7},
        {"kind": "wrongly-struck", "cell": "r1c5", "digit": 5},
    ]);
    assert_eq!((&muddled["mistakes"], &muddled["step"]), (&mistakes, &fresh["step"]));
    let unfinished = hint(&["--notes", "partial"], &game("", "515"));
    assert_eq!((&unfinished["mistakes"], &unfinished["step"]), (&json!([]), &fresh["step"]));
}

#[test]
fn a_hint_reveals_in_stages() {
    let told = |stage| {
        let hint = clew(&["hint", "--json", "--reveal", stage], &[PUZZLE]).json().remove(0);
        ["where", "technique", "step", "steps"].map(|field| hint.get(field).is_some())
    };
    let expected = [1, 2, 3, 4].map(|stage| [1, 2, 3, 4].map(|field| field <= stage));
    assert_eq!(["1", "2", "3", "4"].map(told), expected);
    assert!(!clew(&["hint", "--pretty"], &[PUZZLE]).out.contains("single"));
}

#[test]
fn steps_are_told_in_the_symbols_of_the_input() {
    let run = clew(&["steps", "--alphabet", "letters", "--size", "4"], &["ABC.CDABBADCDCBA"]);
    assert_eq!(run.out, "valid\tfull-house: Only D is missing from box 2, so it goes in r1c4.\n");
}

#[test]
fn every_lesson_shows_a_step_of_its_technique() {
    let catalogue = clew(&["techniques", "--json"], &[]).json();
    assert_eq!(catalogue.len(), clewdoku::Technique::ALL.len());
    for id in catalogue.iter().map(|technique| technique["id"].as_str().unwrap()) {
        assert_eq!(clew(&["techniques", "--json", id], &[]).json()[0]["step"]["technique"], id);
    }
}
