//! The search for hard puzzles: `climb`, patterns, and the filters and ratings that go with them.

mod common;

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader};

use common::{HARD, TWO_WAYS, clew, command};

fn run(options: &str, lines: &[&str]) -> common::Run {
    clew(&Vec::from_iter(options.split(' ')), lines)
}

fn pattern(line: &str) -> Vec<bool> {
    line.bytes().take(81).map(|symbol| symbol == b'.').collect()
}

/// Those of some grids that another engine finds valid.
fn valid(grids: &[String]) -> BTreeSet<&str> {
    let grids = Vec::from_iter(grids.iter().map(String::as_str));
    let counts = run("count --limit 2 --engine dlx", &grids);
    grids
        .into_iter()
        .zip(counts.lines())
        .filter(|&(_, count)| count == "1")
        .map(|it| it.0)
        .collect()
}

/// The grid with each other symbol in each cell that has a clue, from `first` on.
fn changed(grid: &str, first: usize, symbols: &str) -> Vec<(usize, String)> {
    let clues = grid.char_indices().skip(first).filter(|&(_, own)| own != '.');
    let with = |(at, own)| {
        let others = symbols.chars().filter(move |&symbol| symbol != own);
        others.map(move |symbol| (at, format!("{}{symbol}{}", &grid[..at], &grid[at + 1..])))
    };
    clues.flat_map(with).collect()
}

fn is_minimal(line: &str) -> bool {
    let grid = line.split(' ').next().unwrap();
    valid(&Vec::from_iter(changed(grid, 0, ".").into_iter().map(|it| it.1))).is_empty()
}

#[test]
fn near_lists_every_valid_puzzle_with_the_same_pattern() {
    let small = run("generate --size 6 --seed 1 --clues 11", &[]).out;
    let once = changed(small.trim(), 0, "123456");
    let twice = once.iter().flat_map(|(at, grid)| changed(grid, at + 1, "123456"));
    for (count, all) in [(2, Vec::from_iter(twice)), (1, once)] {
        let (all, near) = (
            Vec::from_iter(all.into_iter().map(|it| it.1)),
            run(&format!("near --change {count}"), &[&small]),
        );
        assert_eq!(BTreeSet::from_iter(near.lines()), valid(&all));
        assert!(near.lines().len() == valid(&all).len() && (count == 1 || !near.out.is_empty()));
    }
    assert_eq!(run("near --change 1 --add 1", &[HARD]).exit, 2);
}

#[test]
fn a_pattern_can_be_minimal() {
    let made = run(&format!("generate -n 3 --seed 1 --minimal --pattern {HARD}"), &[]);
    assert!(made.lines().iter().all(|line| pattern(line) == pattern(HARD) && is_minimal(line)));
    assert!(made.lines().len() == 3 && !is_minimal(HARD));
    assert!(is_minimal(
        run("generate --seed 1 --minimal --symmetry rotate-180", &[]).out.trim_end()
    ));
    let full_row = format!("xxxxxxxxx{}", &HARD[9..]);
    for (wish, cause) in [
        ("--clues 41", "40 clues"),
        ("--size 16", "up to 9x9"),
        (&format!("--pattern {full_row}"), "row 1"),
    ] {
        let refused = run(&format!("generate --minimal {wish}"), &[]);
        assert!(refused.exit == 2 && refused.err.contains(cause), "{refused:?}");
    }
}

#[test]
fn filter_agrees_with_rate_and_analyze() {
    let made = run("generate -n 40 --seed 1 --clues 22..26", &[]);
    let lines = made.lines();
    let (analyzed, rated) =
        (run("analyze --json", &lines).json(), run("rate --scale se --json", &lines).json());
    let se = |at: usize, figure: &str| rated[at]["se"][figure].as_f64().unwrap();
    let cases: [(&str, &dyn Fn(usize) -> bool); 6] = [
        ("--minimal", &|at| is_minimal(lines[at])),
        ("--minimal=false", &|at| analyzed[at]["minimal"] == false),
        ("--depth 0", &|at| analyzed[at]["depth"] == 0),
        ("--depth 1..", &|at| analyzed[at]["depth"] != 0),
        ("--ep 1.2 --se ..2", &|at| se(at, "ep") == 1.2 && se(at, "er") <= 2.0),
        ("--ed ..1.2 --se 2..", &|at| se(at, "ed") <= 1.2 && se(at, "er") >= 2.0),
    ];
    for (condition, holds) in cases {
        let due = Vec::from_iter((0..lines.len()).filter(|&at| holds(at)).map(|at| lines[at]));
        assert_eq!(run(&format!("filter {condition}"), &lines).lines(), due, "{condition}");
        assert!(due.len() < lines.len() && !due.is_empty(), "{condition}");
    }
    let shown = run("filter --ed 1.2 --format {se.er},{depth},{minimal}", &[HARD]);
    assert_eq!(shown.out, "6.2,1,false\n");
    assert_eq!(run("filter --minimal", &[TWO_WAYS]).exit, 1);
}

#[test]
fn ep_and_ed_are_told_apart() {
    let (mut stuck, path) =
        (HARD.to_owned(), run("explain --json --techniques easy", &[HARD]).json());
    for step in path[0]["steps"].as_array().unwrap() {
        let (cell, digit) = (
            step["placements"][0]["cell"].as_str().unwrap().as_bytes(),
            &step["placements"][0]["digit"],
        );
        let at = usize::from(9 * (cell[1] - b'1') + cell[3] - b'1');
        stuck.replace_range(at..=at, &digit.to_string());
    }
    let se = run("rate --scale se --json", &[&stuck]).json()[0]["se"].take();
    assert_ne!(se["ep"], se["ed"]);
    for (option, figure) in ["ep", "ed"].into_iter().flat_map(|it| [(it, "ep"), (it, "ed")]) {
        let kept = run(&format!("filter --{option} {}", se[figure]), &[&stuck]);
        assert_eq!(kept.lines().len(), usize::from(option == figure));
    }
}

#[test]
fn rate_gives_another_scale_beside_se() {
    let line =
        |scale: &str| run(&format!("rate --scale {scale}"), &[HARD]).out.trim_end().to_owned();
    for scale in ["clew", "level", "grade"] {
        assert_eq!(line(&format!("se,{scale}")), format!("{}{}", line(scale), &line("se")[81..]));
    }
    assert_eq!(run("rate --scale clew,se --format {level},{se.er}", &[HARD]).out, "hard,6.2\n");
    for options in ["level,grade", "level,se --summary", "level,se --format {score}"] {
        assert_eq!(run(&format!("rate --scale {options}"), &[HARD]).exit, 2, "{options}");
    }
}

#[test]
fn a_climb_rises_in_its_pattern_and_repeats_nothing() {
    let climb = |options: &str| run(&format!("climb --change 2 --rounds 6 {options}"), &[HARD]);
    let (best, all) = (climb("-j1"), climb("--at-least 0"));
    assert_eq!((&climb("-j3"), best.exit), (&best, 0));
    let bare = Vec::from_iter(all.lines().into_iter().map(|line| &line[..81]));
    assert_eq!(run("rate --scale se", &bare).out, all.out);
    assert!(bare.iter().all(|line| pattern(line) == pattern(HARD)));
    assert_eq!(run("dedupe", &[&[HARD], &bare[..]].concat()).lines().len(), bare.len() + 1);

    let er = |line: &str| line[85..].split('/').next().unwrap().parse::<f64>().unwrap();
    let mut record = 6.2_f64;
    let is_record = |line: &&str| {
        record = record.max(er(line));
        er(line) == record
    };
    assert_eq!(best.lines(), Vec::from_iter(all.lines().into_iter().filter(is_record)));
    assert!(record > 8.0);
    let minimal = climb("--minimal");
    assert!(!minimal.out.is_empty() && minimal.lines().into_iter().all(is_minimal));
}

#[test]
fn a_climb_takes_variants_by_score_and_names_a_bad_seed() {
    let seed = run("generate --size 6 --variant diagonal --seed 1", &[]).out;
    let climbed = run("climb --by score --rounds 2", &[seed.trim(), TWO_WAYS]);
    assert!(climbed.exit == 1 && climbed.err.contains(":2: left out"), "{climbed:?}");
    assert!(!climbed.out.is_empty() && run("rate", &climbed.lines()).out == climbed.out);
    let refused = run("climb", &[seed.trim()]);
    assert!(refused.exit == 2 && refused.err.contains("--by score"));
}

#[test]
fn a_climb_refuses_a_field_that_its_measure_lacks() {
    for (options, cause) in [("{level}", "--by score"), ("{se.er} --by score", "--by se")] {
        let refused = run(&format!("climb --format {options}"), &[HARD]);
        assert!(refused.exit == 2 && refused.err.contains(cause), "{}", refused.err);
    }
}

#[test]
fn a_minimal_4x4_has_six_clues_at_most() {
    assert_eq!(run("generate --minimal --size 4 --clues 6 --seed 1", &[]).exit, 0);
    let refused = run("generate --minimal --size 4 --clues 7 --timeout 5", &[]);
    assert!(refused.exit == 2 && refused.err.contains("more than 6"), "{}", refused.err);
}

#[test]
fn a_climb_prints_as_it_goes_and_ends_with_its_reader() {
    let mut child =
        command(&["climb", "--rounds", "1000000000", "--at-least", "0", HARD]).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(first.contains(" ED=") && child.wait().unwrap().success());
}
