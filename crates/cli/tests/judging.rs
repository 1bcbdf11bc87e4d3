//! What it takes to grade someone's reasoning: `judge`, stuck paths in `verify`, and `explain --draft`.

mod common;

use common::{Desk, HARD, PUZZLE, SOLUTION, clew};
use serde_json::{Value, json};

const EXTREME: &str =
    "9..1.73...61........5..9.8.1.......4.58..2.......3....6...9...8.2......7...7.8.93";
const NO_NAKED_SINGLE: &str =
    "7..5..39......4.26..2...47..5....9....4.6....89..5..4..6..42.3.......8...253.....";

fn one(args: &[&str], line: &str) -> Value {
    clew(&[args, &["--json"]].concat(), &[line]).json().remove(0)
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn killer() -> String {
    clew(&["generate", "--with", "cage", "--size", "6", "--seed", "1"], &[]).out.trim().to_owned()
}

/// A classic draft, and a killer that lacks some of its cages.
fn drafts() -> [String; 2] {
    let killer = killer();
    let cut = killer.rmatch_indices(",cage").nth(4).unwrap().0;
    [HARD.replacen('6', ".", 1), killer[..cut].to_owned()]
}

/// The digits that each cell has in the solutions that plain backtracking finds.
fn possible(line: &str) -> Vec<Vec<u64>> {
    let all = clew(&["solve", "--all", "--engine", "simple"], &[line]);
    let grids = Vec::from_iter(all.lines().into_iter().map(|it| it.split(' ').next().unwrap()));
    let digits = |cell: usize| {
        let has =
            |&digit: &u64| grids.iter().any(|it| u64::from(it.as_bytes()[cell] - b'0') == digit);
        (1..=9).filter(has).collect()
    };
    (0..grids[0].len()).map(digits).collect()
}

fn index(candidate: &Value, cells: usize) -> (usize, u64) {
    let name = candidate["cell"].as_str().unwrap().as_bytes();
    let cell = usize::from(name[1] - b'1') * cells.isqrt() + usize::from(name[3] - b'1');
    (cell, candidate["digit"].as_u64().unwrap())
}

/// What `judge` reads in some text, with `?` for what it cannot.
fn read(puzzle: &str, claims: &str) -> String {
    let judged = one(&["judge", "--techniques", "easy", "--claims", claims], puzzle);
    let text = |it: &Value| {
        if it["verdict"] == "unreadable" {
            "?".into()
        } else {
            it["text"].as_str().unwrap().to_owned()
        }
    };
    Vec::from_iter(list(&judged["claims"]).iter().map(text)).join(" ")
}

#[test]
fn claims_are_read_as_people_and_models_write_them() {
    for (written, meant) in [
        ("r1c2=5,r3c4<>7;R5C6 = 1", "r1c2=5 r3c4<>7 r5c6=1"),
        ("r1c2 != 5, r1c2≠6 r1c2 =/= 7, $r1c2 \\neq 8$", "r1c2<>5 r1c2<>6 r1c2<>7 r1c2<>8"),
        ("r12c3<>45", "r1c3<>4 r1c3<>5 r2c3<>4 r2c3<>5"),
        ("r1c1,r2c2<>3, 4, r5c5=6", "r1c1<>3 r1c1<>4 r2c2<>3 r2c2<>4 r5c5=6"),
        ("Steps: 1) r1c1<>8, 2) r2c2<>3, 4, 3) r3c3=5", "r1c1<>8 r2c2<>3 r2c2<>4 r3c3=5"),
        ("r1c1<>1, 2. r2c2<>4, 3. r3c3=5", "r1c1<>1 r1c1<>2 r2c2<>4 r2c2<>3 r3c3=5"),
        ("-7r3c4, +5r1c2, r2c2<>{1, 2}", "r3c4<>7 r1c2=5 r2c2<>1 r2c2<>2"),
        (
            "1. **r1c2** = 5 (it sees r1c9)\n- Remove 7 from r3c4 and r3c5.",
            "r1c2=5 r3c4<>7 r3c5<>7",
        ),
        ("place 5 in r1c2, r3c4 cannot be 7, so r3c4 is 2", "r1c2=5 r3c4<>7 r3c4=2"),
        ("(1, 2) = 5; row 3, column 4 is not 7 (r9c9=1)", "r1c2=5 r3c4<>7 r9c9=1"),
        ("r0c1=5 r1c10=5 r1c1=0 r1c1=10 A1=5 r2c2=2", "? ? ? ? ? r2c2=2"),
        ("r1c1=1 or 2; r1c1=1,2; r1c1=12; r1c1", "? ? ? ?"),
        ("```json\n[\"r1c2=5\", [3, 4, 7]]\n```", "r1c2=5 r3c4=7"),
        (
            r#"[{"row":1,"col":2,"value":5},{"action":"remove","cell":"R3C4","digits":[7,8]}]"#,
            "r1c2=5 r3c4<>7 r3c4<>8",
        ),
        (
            r#"{"placements":[{"cell":"r1c2","digit":5}],"eliminations":[[3,4,7]]}"#,
            "r3c4<>7 r1c2=5",
        ),
        (r#"[{"cell":"r1c2","digit":5,"removed":true},{"row":0,"col":1,"digit":1}]"#, "? ?"),
        ("Place a 4 in r3c1. Remove the candidate 8 from r1c1", "r3c1=4 r1c1<>8"),
        ("r1c1 isn’t an 8, r1c1 can not be 9, r1c1 is a 3", "r1c1<>8 r1c1<>9 r1c1=3"),
        ("We can't place 8 in r1c1; not r1c1=9; do not remove 3 from r1c1", "r1c1<>8 r1c1<>9 ?"),
        ("r11c1=3; r1c1<>11; place 34 in r1c1; r1c1 is a 3-candidate cell", "? ? ? ?"),
        ("Naked Pair: 1,8 in r1c1,r2c1 => r1c3<>8, r0c0=1", "r1c3<>8 ?"),
        (
            "r2c2 =5= r3c3 -5- r3c7 → r2c7<>5\nr1c1=3->r2c2=4==>r3c3=5",
            "r2c7<>5 r1c1=3 r2c2=4 r3c3=5",
        ),
        ("So:\n```JSON\n[{\"row\":1,\"col\":2,\"value\":5}]\n```\nThen r3c4=7.", "r1c2=5 r3c4=7"),
        ("Of [1,2,5] and {1,8} I get [[1, 2, 5]].", "r1c2=5"),
        ("[{'cell': 'r1c2', 'digit': 5, 'reason': 'a ] b'}] [(3, 4, 7)]", "r1c2=5 r3c4=7"),
        (r#"r1c2=5 {"eliminations":[{"cell":"r3c4","digit":7},{"ce"#, "r1c2=5 ?"),
        (r#"{"eliminations":["r1c2=5","r3c4<>7"]}"#, "? r3c4<>7"),
    ] {
        assert_eq!(read(PUZZLE, written), meant, "{written}");
    }
    assert_eq!(
        read(&".".repeat(256), "r12c3=A r16c16<>12,G r17c1=1; r1c1 is A"),
        "r12c3=A r16c16<>C r16c16<>G ? r1c1=A"
    );
}

#[test]
fn each_record_brings_its_own_claims() {
    let claims = "r1c1=3, r1c1=7";
    let desk = Desk::with(&[
        ("a.txt", &format!("{PUZZLE} {claims}\n")),
        ("a.jsonl", &json!({"id": 1, "puzzle": PUZZLE, "claims": claims}).to_string()),
        ("a.csv", &format!("puzzle,claims\n{PUZZLE},\"{claims}\"\n")),
        ("claims.txt", &format!("\u{feff}{claims}\r\n")),
    ]);
    let verdicts = "--format {status},{counts.true},{counts.false},{placed}";
    for input in ["a.txt", "a.jsonl", "a.csv", &format!("--claims claims.txt {PUZZLE}")] {
        let run = desk.run(&format!("judge {verdicts} {input}"));
        assert_eq!((run.out.as_str(), run.exit), ("rejected,1,1,1\n", 1), "{input}");
    }
    assert!(desk.run("judge --claims missing a.txt").err.contains("no claims"));
    assert_eq!(desk.run("judge --claims missing.txt a.txt").exit, 2);
    let silent = clew(&["judge"], &[PUZZLE]);
    assert!(silent.out == "stuck\n" && silent.exit == 1 && silent.err.contains("no claims"));
}

#[test]
fn every_verdict_is_that_of_plain_backtracking() {
    for line in drafts().into_iter().chain([HARD.to_owned(), killer()]) {
        let possible = possible(&line);
        let all = &"123456789"[..possible.len().isqrt()];
        let places = String::from_iter(all.chars().map(|digit| format!(" r12c{all}={digit}")));
        let claims = format!("{places} r{all}c{all}<>{all}");
        let judged = one(&["judge", "--techniques", "easy", "--claims", &claims], &line);
        assert_eq!(list(&judged["claims"]).len(), (2 + all.len()) * possible.len());
        for claim in list(&judged["claims"]) {
            let (cell, digit) = index(claim, possible.len());
            let holds = |&it: &u64| (it == digit) == (claim["kind"] == "placement");
            let due: &[&str] = match possible[cell].iter().filter(|it| holds(it)).count() {
                0 => &["false"],
                count if count == possible[cell].len() => &["true", "known"],
                _ => &["undecided"],
            };
            assert!(due.contains(&claim["verdict"].as_str().unwrap()), "{claim} in {line}");
        }
    }
}

#[test]
fn a_path_without_its_evidence_gets_its_techniques_back() {
    let made = clew(&["generate", "--requires", "unique-rectangle", "--seed", "1"], &[]).out;
    let rank =
        |it: &Value| it["technique"].as_str().unwrap().parse::<clewdoku::Technique>().unwrap();
    for line in [HARD, made.trim(), &killer()] {
        let path = one(&["explain"], line);
        let bare = |step: &Value| json!({"placements": step["placements"], "eliminations": step["eliminations"]});
        let claims = json!(Vec::from_iter(list(&path["steps"]).iter().map(bare)));
        let judged = one(&["judge", "--claims", &claims.to_string()], line);
        assert_eq!((&judged["status"], &judged["blanks"]), (&json!("solved"), &json!(0)));
        let mut verdicts = list(&judged["claims"]).iter();
        for step in list(&path["steps"]) {
            let count = list(&step["placements"]).len() + list(&step["eliminations"]).len();
            let ranks = Vec::from_iter(verdicts.by_ref().take(count).map(rank));
            // Its first conclusion may open an easier way to the others.
            assert!(ranks[0] == rank(step) && ranks.iter().all(|&it| it <= rank(step)), "{step}");
        }
    }
}

#[test]
fn a_digit_whose_eliminations_were_left_unsaid_names_their_technique() {
    let made =
        clew(&["generate", "--requires", "pointing", "--level", "medium", "--seed", "1"], &[]);
    let path = one(&["explain"], made.out.trim());
    let digits = json!(Vec::from_iter(list(&path["steps"]).iter().map(|it| &it["placements"])));
    let judged = one(&["judge", "--claims", &digits.to_string()], made.out.trim());
    let skipped = list(&judged["claims"]).iter().find(|it| it.get("indirectly").is_some()).unwrap();
    let level = |field: &str| {
        skipped[field].as_str().unwrap().parse::<clewdoku::Technique>().unwrap().level()
    };
    assert!(
        level("indirectly") == clewdoku::Level::Medium && level("technique") > level("indirectly")
    );

    let guess = one(&["judge", "--claims", "r1c1=3 r1c1=3 r1c1<>1"], PUZZLE);
    assert_eq!((&guess["counts"]["true"], &guess["counts"]["known"]), (&json!(1), &json!(2)));
    assert!(SOLUTION.starts_with('3') && guess["status"] == "valid");
}

#[test]
fn a_draft_is_explained_down_to_its_true_candidates() {
    for draft in drafts() {
        let (path, possible) = (one(&["explain", "--draft"], &draft), possible(&draft));
        assert_eq!(path["status"], "multiple");
        assert_eq!(one(&["verify"], &path.to_string())["status"], "valid");
        assert_eq!(one(&["explain"], &draft)["steps"], json!([]));

        let mut position = clewdoku::Position::new(&clewdoku::parse(&draft).unwrap());
        for step in list(&path["steps"]) {
            let step: clewdoku::Step = serde_json::from_value(step.clone()).unwrap();
            assert!(!step.technique().needs_uniqueness());
            position.apply(&step);
        }
        for (cell, due) in position.puzzle().geometry().shape().cells().zip(possible) {
            let left = position.placed().get(cell).into_iter().chain(position.candidates(cell));
            assert_eq!(Vec::from_iter(left.map(|digit| digit.index() as u64 + 1)), due);
            assert_eq!(position.placed().get(cell).is_some(), due.len() == 1);
        }
    }
    assert_eq!(one(&["explain", "--draft"], HARD), one(&["explain"], HARD));
    let spoilt = one(&["explain", "--draft"], &format!(":0000:x:1+1{}:::", ".".repeat(79)));
    assert_eq!(spoilt["status"], "none");
    assert_eq!(one(&["verify"], &spoilt.to_string())["status"], "valid");
}

#[test]
fn a_path_is_stuck_only_if_its_techniques_have_no_step() {
    let modes: [&[&str]; 6] = [
        &["--techniques", "full-house"],
        &["--techniques", "medium"],
        &["--techniques", "hidden-single,unique-rectangle,aic", "--no-uniqueness", "--brief"],
        &["--method", "candidate-checking"],
        &["--method", "place-finding"],
        &["--method", "alternating"],
    ];
    let killer =
        clew(&["generate", "--with", "cage", "--size", "6", "--level", "hard", "--seed", "1"], &[])
            .out;
    for (line, mode) in
        [EXTREME, killer.trim()].into_iter().flat_map(|line| modes.map(|mode| (line, mode)))
    {
        let mut path = one(&[&["explain"], mode].concat(), line);
        let verdict = |path: &Value| one(&["verify"], &path.to_string());
        assert_eq!(
            (&path["status"], &verdict(&path)["status"]),
            (&json!("stuck"), &json!("valid")),
            "{mode:?}"
        );
        let mut unnamed = path.clone();
        unnamed.as_object_mut().unwrap().remove("techniques");
        assert_eq!(verdict(&unnamed)["status"], "rejected", "{mode:?}");
        if path["steps"].as_array_mut().unwrap().pop().is_some() {
            assert!(verdict(&path)["reason"].as_str().unwrap().contains("not stuck"), "{mode:?}");
        }
    }
}

#[test]
fn an_idle_path_is_rejected_in_any_version_and_says_how_far_it_got() {
    let steps = one(&["explain"], HARD)["steps"].take();
    for (version, count) in
        [json!(null), json!(1), json!(2)].iter().flat_map(|it| [(it, 0), (it, 5)])
    {
        let path = json!({"version": version, "puzzle": HARD, "status": "stuck", "steps": list(&steps)[..count]});
        let run = clew(
            &["verify", "--format", "{status} {steps_held} {placed} {blanks}"],
            &[&path.to_string()],
        );
        assert_eq!((run.out, run.exit), (format!("rejected {count} {count} {}\n", 54 - count), 1));
    }
    for (mode, is_empty) in [
        ("--techniques=medium", false),
        ("--method=candidate-checking", true),
        ("--techniques=full-house", true),
    ] {
        let mut honest =
            one(&["explain", mode], if mode.contains("method") { NO_NAKED_SINGLE } else { HARD });
        honest.as_object_mut().unwrap().remove("techniques");
        honest["version"] = json!(1);
        assert_eq!(list(&honest["steps"]).is_empty(), is_empty);
        assert_eq!(one(&["verify"], &honest.to_string())["status"], "valid");
    }
}
