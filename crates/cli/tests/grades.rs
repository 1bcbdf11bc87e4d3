//! Grades in `rate`, `generate`, `filter` and `sort`.

mod common;

use std::fs;

use common::{HARD, PUZZLE, Run, TWO_WAYS, clew};
use serde_json::Value;
use tempfile::TempDir;

fn run(line: &str, input: &[&str]) -> Run {
    clew(&Vec::from_iter(line.split_whitespace()), input)
}

fn generate(count: usize, grade: usize, options: &str) -> Run {
    let made = run(&format!("generate --seed 3 -n {count} --grade {grade} {options}"), &[]);
    assert_eq!((made.exit, made.lines().len()), (0, count), "{options}: {made:?}");
    made
}

/// The median effort of new puzzles of each grade, which must be rated as they were asked for.
fn median_efforts(count: usize, highest: usize, options: &str) -> Vec<f64> {
    let median = |grade| {
        let ratings = run("rate --json", &generate(count, grade, options).lines()).json();
        assert!(ratings.iter().all(|it| it["grade"] == grade), "{options}: {ratings:?}");
        let mut efforts = Vec::from_iter(ratings.iter().filter_map(|it| it["effort"].as_f64()));
        efforts.sort_by(f64::total_cmp);
        efforts[count / 2]
    };
    (1..=highest).map(median).collect()
}

#[test]
fn each_grade_takes_longer_than_the_last_by_an_even_step() {
    for (count, highest, options) in [
        (21, 6, "--symmetry rotate-180"),
        (11, 3, "--size 4"),
        (7, 4, "--size 6"),
        (5, 4, "--with cage"),
        (5, 5, "--regions random"),
    ] {
        let efforts = median_efforts(count, highest, options);
        let is_even = |[less, more]: &[f64; 2]| (1.2..=1.8).contains(&(more / less));
        assert!(efforts.array_windows().all(is_even), "{options}: {efforts:?}");
    }
}

#[test]
fn the_techniques_of_a_grade_solve_it_and_from_4_singles_do_not() {
    let singles = "full-house,hidden-single,naked-single";
    let pairs = format!("{singles},pointing,claiming,naked-pair,hidden-pair");
    let triples = format!("{pairs},naked-triple,hidden-triple,x-wing");
    let solved = |puzzles: &Run, techniques: &str| {
        let paths = run(&format!("explain --json --techniques {techniques}"), &puzzles.lines());
        paths.json().iter().filter(|path| path["status"] == "solved").count()
    };
    let [three, four, five, six] = [3, 4, 5, 6].map(|grade| generate(10, grade, ""));
    assert_eq!([&three, &four, &five].map(|it| solved(it, singles)), [10, 0, 0]);
    assert_eq!(solved(&four, &pairs), 10);
    assert_eq!([&five, &six].map(|it| solved(it, &triples)), [10, 0]);
    assert_eq!(solved(&generate(2, 5, "--level hard"), &pairs), 0);
}

#[test]
fn a_grade_goes_with_the_other_wishes() {
    for (grade, options) in
        [(2, "--clues 30"), (4, "--clues 36"), (5, "--requires x-wing"), (7, "")]
    {
        let made = generate(1, grade, options);
        assert_eq!(run("rate --format {grade}", &made.lines()).out, format!("{grade}\n"));
    }
    assert_eq!(generate(1, 2, "--clues 30 --format {clues},{grade}").out, "30,2\n");
    assert_eq!(generate(2, 4, "--with cage --size 6 --format {clues}").out, "0\n0\n");
    let solutions = [1, 2].map(|grade| generate(1, grade, "--format {solution}").out);
    assert_ne!(solutions[0], solutions[1]);
}

#[test]
fn an_impossible_grade_is_refused() {
    for (options, cause) in [
        ("--grade 0", "from 1 to 9"),
        ("--grade 10", "from 1 to 9"),
        ("--grade 4 --size 4", "grades 1 to 3"),
        ("--grade 4 --size 4 --with cage", "grades 1 to 3"),
        ("--grade 8 --size 5 --regions random", "grades 1 to 7"),
        ("--grade 7 --size 16", "1 to 6, and 9"),
        ("--grade 3 --level medium", "no puzzle of grade 3 is medium"),
        ("--grade 7 --level hard", "no puzzle of grade 7 is hard"),
        ("--grade 5 --requires xy-wing", "at least grade 6"),
        ("--grade 2 --se 7.0..8.0", "SE rating"),
        ("--grade 2 --clues 78", "so many clues"),
    ] {
        let refused = run(&format!("generate --budget 1000 {options}"), &[]);
        assert!(refused.exit == 2 && refused.err.contains(cause), "{options}: {refused:?}");
    }
}

#[test]
fn puzzles_are_selected_ordered_and_counted_by_grade() {
    let made = [3, 1, 5].map(|grade| generate(1, grade, "").out);
    let puzzles = Vec::from_iter([HARD].into_iter().chain(made.iter().map(|line| line.trim())));
    assert_eq!(run("filter --grade 2..5", &puzzles).lines(), [puzzles[1], puzzles[3]]);
    assert_eq!(run("sort --by grade --format {grade}", &puzzles).out, "1\n3\n5\n6\n");
    let by_all = run("sort -r --by grade,level,score,hardest,se,clues --format {grade}", &puzzles);
    assert_eq!(by_all.out, "6\n5\n3\n1\n");
    assert_eq!(run("rate --scale grade", &[HARD]).out, format!("{HARD} 6\n"));
    let counts = &run("rate --scale grade --summary --json", &puzzles).json()[0]["counts"];
    assert_eq!([&counts["1"], &counts["2"], &counts["6"]], [1, 0, 1].map(Value::from).each_ref());
    assert_eq!(run("filter --grade 1..", &[TWO_WAYS]).exit, 1);
}

#[test]
fn a_run_from_before_there_were_grades_ends_as_it_began() {
    let folder = TempDir::new().unwrap();
    for (name, grade, lines) in [("out.jsonl", r#""grade":6,"#, 1), ("out.csv", ",grade", 2)] {
        let path = folder.path().join(name).display().to_string();
        assert_eq!(clew(&["rate", "-o", &path], &[HARD]).exit, 0);
        let begun = fs::read_to_string(&path).unwrap().replace(grade, "").replace(",6\n", "\n");
        fs::remove_file(&path).unwrap();
        fs::write(format!("{path}.partial"), &begun).unwrap();
        let resumed = clew(&["rate", "--resume", "-o", &path], &[HARD, PUZZLE]);
        assert_eq!(resumed.exit, 0, "{resumed:?}");
        let whole = fs::read_to_string(&path).unwrap();
        assert!(whole.starts_with(&begun) && !whole.contains("grade"), "{whole}");
        assert_eq!(whole.lines().count(), lines + 1);
    }
}
