//! `canon`, `dedupe`, `shuffle`, `filter` and `sort`.

mod common;

use common::{PUZZLE, SOLUTION, clew};

const EASY: &str =
    "74698.3.5...6.38979.872541629.56.73.3.54.79.28.7239.645.9.7614367.3.425848315267.";
const HARD: &str =
    ".6.54........7.4...52....91......34.7.4.8.6.9.85......94....27...3.2........34.1.";
const AMBIGUOUS: &str =
    "...54........7.4...52....91......34.7.4.8.6.9.85......94....27...3.2........34.1.";
const JIGSAW: &str = "1.2.....3...4... #rules=regions:1112312233423444";

/// The annotation of each line that comes out, when each goes in with its index.
fn picked(args: &[&str], lines: &[&str]) -> (String, i32) {
    let noted = Vec::from_iter(lines.iter().enumerate().map(|(i, line)| format!("{line} #{i}")));
    let run = clew(args, &Vec::from_iter(noted.iter().map(String::as_str)));
    (run.lines().iter().map(|line| line.rsplit('#').next().unwrap()).collect(), run.exit)
}

#[test]
fn dedupe_keeps_the_first_of_each_on_any_threads() {
    let thinned = |n: usize| {
        let cells = SOLUTION.char_indices();
        String::from_iter(cells.map(|(at, c)| if at < 12 && n >> at & 1 == 1 { '.' } else { c }))
    };
    let firsts = Vec::from_iter((0..3000).map(|n| format!("{} no. {n}", thinned(n))));
    let firsts = Vec::from_iter(firsts.iter().map(String::as_str));
    let twins = clew(&["shuffle", "--seed", "1", "-j1"], &firsts);
    assert_eq!(twins, clew(&["shuffle", "--seed", "1", "-j3"], &firsts));
    let mixed = Vec::from_iter(firsts.iter().zip(twins.lines()).flat_map(|(&a, b)| [a, b, a]));
    for threads in ["-j1", "-j3"] {
        assert_eq!(clew(&["dedupe", threads], &mixed).lines(), firsts);
    }
}

/// Users store seeds, so these may never change.
#[test]
fn a_seed_is_pinned() {
    let shuffled = |lines: &[&str]| clew(&["shuffle", "--seed", "7"], lines).out;
    assert_eq!(
        shuffled(&[PUZZLE, PUZZLE]),
        "1..39..6......7.23.....581..71.......6....58.9.2..6.3.6.91.8....13......2........\n\
         ..46.7...97.5....8..281..........48....12.5....57...69.81....95......87.........6\n"
    );
    assert_eq!(
        shuffled(&[JIGSAW, JIGSAW]),
        "....2.......1.43 #rules=regions:1112312233423444\n\
         .......1....34.2 #rules=regions:1222112314334443\n"
    );
}

#[test]
fn a_random_seed_is_reported() {
    let run = clew(&["shuffle"], &[PUZZLE]);
    let seed = run.err.split_whitespace().skip_while(|&word| word != "--seed").nth(1).unwrap();
    assert_eq!(clew(&["shuffle", "--seed", seed], &[PUZZLE]).out, run.out);
    assert_ne!(clew(&["shuffle"], &[PUZZLE]).out, run.out);
}

#[test]
fn a_shuffled_line_carries_its_rules_and_eliminations() {
    let sukaku = format!("12.4.23.{}", "1234".repeat(14));
    for line in
        [JIGSAW, "12...........1.. #rules=diagonal", "1....2.......... #rules=anti-king", &sukaku]
    {
        let shuffled = clew(&["shuffle", "--seed", "1"], &[line; 30]);
        let count = clew(&["count"], &[line]).out;
        assert_eq!(clew(&["count"], &shuffled.lines()).out, count.repeat(30));
        let form = clew(&["canon"], &[line]);
        assert_eq!(clew(&["canon"], &shuffled.lines()).out, form.out.repeat(30));
        assert_eq!(clew(&["count"], &form.lines()).out, count);
        assert_eq!(clew(&["canon"], &clew(&["dedupe", "--json"], &[line]).lines()).out, form.out);
    }
}

#[test]
fn filter_needs_every_condition() {
    let filter = |args: &[&str]| picked(&[&["filter"], args].concat(), &[EASY, HARD, SOLUTION]);
    assert_eq!(filter(&["--clues", "27..61"]), ("01".into(), 0));
    assert_eq!(filter(&["--clues", "28..", "--level", "easy"]), ("02".into(), 0));
    assert_eq!(filter(&["--level", "medium.."]), ("1".into(), 0));
    assert_eq!(filter(&["--se", "0.1..2"]), ("0".into(), 0));
    assert_eq!(filter(&["--se", "2.."]), ("1".into(), 0));
    assert_eq!(filter(&["--requires", "x-wing,w-wing"]), ("1".into(), 0));
    assert_eq!(filter(&["--requires", "jellyfish"]), ("".into(), 0));
    assert_eq!(filter(&[]), ("".into(), 2));
}

#[test]
fn sort_is_stable_both_ways() {
    let lines = [HARD, EASY, AMBIGUOUS, SOLUTION, HARD];
    let sort = |args: &[&str]| picked(&[&["sort"], args].concat(), &lines);
    assert_eq!(sort(&["--by", "clues"]), ("20413".into(), 0));
    assert_eq!(sort(&["--by", "clues", "--reverse"]), ("31042".into(), 0));
    assert_eq!(sort(&[]), ("13042".into(), 1));
    assert_eq!(sort(&["--by", "level,clues", "--reverse"]), ("04312".into(), 1));
    for key in ["se", "hardest", "score"] {
        assert_eq!(sort(&["--by", key]), ("31042".into(), 1));
    }
    let many = [HARD, EASY].repeat(2000);
    assert_eq!(
        clew(&["sort", "--by", "clues", "-j3"], &many).lines(),
        [[HARD; 2000], [EASY; 2000]].concat()
    );
}

#[test]
fn what_has_no_rating_is_reported() {
    let run = clew(&["filter", "--level", "easy..", "--budget", "1"], &[HARD]);
    assert!(run.out.is_empty() && run.err.contains(":1: left out: gave-up") && run.exit == 1);
    let sorted = clew(&["sort", "--json"], &[&PUZZLE[1..], AMBIGUOUS, HARD]).json();
    assert!(sorted.iter().map(|answer| &answer["status"]).eq(["valid", "multiple", "error"]));
}

#[test]
fn an_unreadable_record_leaves_a_mark() {
    let lines = [PUZZLE, &PUZZLE[1..], PUZZLE, HARD];
    assert_eq!(picked(&["canon", "--budget", "1"], &lines), ("0error23".into(), 2));
    assert_eq!(picked(&["shuffle"], &lines), ("0error23".into(), 2));
    assert_eq!(picked(&["dedupe"], &lines), ("0error3".into(), 2));
    assert_eq!(picked(&["filter", "--clues", "..26"], &lines), ("0error2".into(), 2));
    assert_eq!(picked(&["sort", "--by", "clues"], &lines), ("023error".into(), 2));
}

/// The puzzle and the solution on a line.
fn grids(line: &str) -> Vec<&str> {
    let words = line.split(|c: char| c != '.' && !c.is_ascii_digit());
    words.filter(|word| word.len() == 81).collect()
}

#[test]
fn a_solution_moves_with_its_puzzle() {
    let matrix = format!("{:?}", Vec::from_iter(SOLUTION.bytes().map(|digit| digit - b'0')));
    for input in [
        format!("{PUZZLE} {SOLUTION}"),
        format!("{SOLUTION},{PUZZLE},easy"),
        format!("id,solution,puzzle\n7,{SOLUTION},{PUZZLE}"),
        format!("{PUZZLE},{SOLUTION} #rules=alphabet:digits"),
        format!(r#"{{"answer":{matrix},"puzzle":"{PUZZLE}","id":7}}"#),
        format!(r#"{{"puzzle":"{PUZZLE}","annotation":"{SOLUTION}"}}"#),
        format!("{} {SOLUTION}", SOLUTION.replace(['1', '2'], ".")),
        format!("{SOLUTION} {SOLUTION}"),
        format!("{:.<81} {SOLUTION}", &SOLUTION[..5]),
    ] {
        for args in [
            &["shuffle"][..],
            &["canon"],
            &["shuffle", "--format", "{shuffled} {solution}"],
            &["canon", "--format", "{canonical} {solution}"],
        ] {
            let run = clew(args, &[&input]);
            let [puzzle, solution] = grids(&run.out)[..] else { panic!("{input}: {run:?}") };
            assert!(common::solves(solution, puzzle) && solution != SOLUTION, "{input}: {run:?}");
        }
    }
    let small = clew(&["canon"], &["4..1.1.43..2.... 4321213434121243 #rules=anti-king"]).out;
    assert!(!small.contains("4321213434121243"), "{small}");
}

#[test]
fn a_changed_puzzle_keeps_no_stale_solution() {
    let damaged =
        clew(&["shuffle"], &["puzzle,solution,id", &format!("{PUZZLE},{},7", &SOLUTION[1..])]);
    assert!(damaged.out.ends_with(" {\"id\":7}\n") && damaged.out.len() == 91, "{damaged:?}");
    let near = clew(&["near", "--limit", "40"], &[&format!("{PUZZLE} {SOLUTION} a")]);
    let lines = Vec::from_iter(near.lines().into_iter().map(grids));
    assert!(lines.iter().all(|line| line.len() == 1 || common::solves(line[1], line[0])));
    assert!(lines.iter().any(|line| line.len() == 1) && lines.iter().any(|line| line.len() == 2));
}

#[test]
fn check_fails_a_wrong_solution_and_names_its_cells() {
    let wrong = format!("7{}", &SOLUTION[1..]);
    for form in ["P S", "puzzle,answer\nP,S", r#"{"solution":"S","puzzle":"P"}"#] {
        let check = |s: &str| clew(&["check"], &[&form.replace('P', PUZZLE).replace('S', s)]);
        assert_eq!(check(SOLUTION).exit, 0);
        let run = check(&wrong);
        assert!(
            run.out.starts_with("rejected") && run.out.ends_with("wrong in r1c1)\n"),
            "{run:?}"
        );
        assert_eq!(run.exit, 1);
    }
    let short = clew(&["check"], &["puzzle,solution", &format!("{PUZZLE},{}", &SOLUTION[1..])]);
    assert!(short.out.contains("no grid of 81 cells") && short.exit == 1);
}

#[test]
fn fields_survive_any_pipe() {
    let fields = r#""id":70417,"source":"A \"b\", #rules=c","tags":["x",{"y":null}]"#;
    let record = format!(r#"{{"puzzle":"{PUZZLE}","solution":"{SOLUTION}",{fields},"version":7}}"#);
    let ours = format!(
        r#"{{"format":"clewdoku","version":1,"puzzle":"{PUZZLE}","solution":"{SOLUTION}",{fields},"fields":{{"version":7}}}}"#
    );
    for args in [
        &["dedupe"][..],
        &["dedupe", "--json"],
        &["sort", "--by", "clues"],
        &["filter", "--clues", "17..", "--json"],
        &["convert", "--keep"],
        &["convert", "--json"],
        &["convert", "--to", "json"],
    ] {
        let between = clew(args, &[&record]);
        let back = clew(&["convert", "--to", "json"], &between.lines()).json();
        assert_eq!(back, [serde_json::from_str::<serde_json::Value>(&ours).unwrap()], "{args:?}");
    }
}
