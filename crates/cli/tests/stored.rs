//! The samples in `stored/`, which every later release must read. They and these expectations never
//! change.

mod common;

use std::fs;

use common::{HARD, PUZZLE, Run, clew, stored};
use serde_json::Value;
use tempfile::TempDir;

fn run(options: &str, lines: &[&str]) -> Run {
    clew(&Vec::from_iter(options.split(' ')), lines)
}

/// The sample as a later release might write it.
fn newer(sample: &str, version_1: &str) -> String {
    assert!(sample.contains(version_1));
    sample.replace(version_1, &version_1.replace('1', "999"))
}

fn assert_refused_as_newer(run: Run) {
    let says_so = run.err.to_lowercase().contains("version") && run.err.contains("999");
    assert!(run.exit == 2 && says_so, "{run:?}");
}

/// If this fails, the change needs a new version of the generator.
#[test]
fn seeds_keep_their_puzzles() {
    let pins = stored("seeds-1.txt");
    assert!(pins.lines().count() > 20);
    for (options, last) in pins.lines().map(|pin| pin.split_once(" => ").unwrap()) {
        let made = run(&format!("generate --generator 1 {options}"), &[]);
        assert_eq!(made.lines().last(), Some(&last), "{options}");
    }
    assert_refused_as_newer(run("generate --generator 999", &[]));
    assert_eq!(
        run("shuffle --seed 7", &[HARD, HARD]).lines()[1],
        "7.49...8......6.5.1..7.83...68..91.3........8..7.......8..34.1.2....5...5...8..62"
    );
}

#[test]
fn seeds_keep_their_variants() {
    let pins = stored("variant-seeds-1.txt");
    assert!(pins.lines().count() > 20);
    for (options, last) in pins.lines().map(|pin| pin.split_once(" => ").unwrap()) {
        let made = run(&format!("generate --generator 1 {options}"), &[]);
        assert_eq!(made.lines().last(), Some(&last), "{options}");
    }
}

#[test]
fn seeds_keep_their_graded_puzzles_and_their_days() {
    let pins = stored("graded-seeds-1.txt");
    assert!(pins.lines().count() > 20);
    for (line, last) in pins.lines().map(|pin| pin.split_once(" => ").unwrap()) {
        assert_eq!(
            run(&format!("{line} --generator 1"), &[]).lines().last(),
            Some(&last),
            "{line}"
        );
    }
}

#[test]
fn a_seed_keeps_its_book_and_its_list_excludes_those_puzzles() {
    let folder = TempDir::new().unwrap();
    let list = folder.path().join("list").display().to_string();
    let book = ["book", "--mix", "easy=1,hard=1", "--seed", "7", "--preview", "1", "--list", &list];
    assert_eq!(clew(&book, &[]).exit, 0);
    let earlier = stored("list-1.txt");
    assert_eq!(fs::read_to_string(&list).unwrap(), earlier);
    for line in earlier.lines() {
        let again = clew(&["book", "--exclude", &list], &[line]);
        assert!(again.exit == 1 && again.err.contains("excluded"), "{again:?}");
    }
}

#[test]
fn links_and_records_keep_their_games() {
    let (links, records) = (stored("links-1.txt"), stored("records-1.jsonl"));
    assert_eq!((links.lines().count(), records.lines().count()), (8, 8));
    for (link, record) in links.lines().zip(records.lines()) {
        for sample in [link, record] {
            let read = &run("convert --to json", &[sample]).json()[0];
            let then: Value = serde_json::from_str(record).unwrap();
            for (key, value) in
                then.as_object().unwrap().iter().filter(|(key, _)| *key != "version")
            {
                assert_eq!(&read[key], value, "{key} of {sample}");
            }
        }
        assert_refused_as_newer(run("solve", &[&newer(link, "#clewdoku=1")]));
        assert_refused_as_newer(run("solve", &[&newer(record, r#""version":1"#)]));
    }
}

#[test]
fn paths_still_hold() {
    for name in ["paths-1.jsonl", "steps-1.jsonl"] {
        let paths = stored(name);
        let verified = run("verify --format {status}", &[&paths]);
        assert_eq!(verified.out, "valid\n".repeat(paths.lines().count()), "{}", verified.err);
        assert_refused_as_newer(run("verify", &[&newer(&paths, r#""version":1"#)]));
    }
}

#[test]
fn values_still_score() {
    let (folder, values) = (TempDir::new().unwrap(), stored("values-1.toml"));
    let score = |values: &str| {
        let path = folder.path().join("values.toml").display().to_string();
        fs::write(&path, values).unwrap();
        clew(&["rate", "--values", &path, "--format", "{score}"], &["1234341221434..1"])
    };
    assert_eq!(score(&values).out, "14\n");
    assert_refused_as_newer(score(&newer(&values, "version = 1")));
}

#[test]
fn a_design_from_a_later_release_is_refused() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("book.toml").display().to_string();
    fs::write(&path, "version = 999\nunheard-of = true").unwrap();
    assert_refused_as_newer(clew(&["book", &path], &[]));
}

#[test]
fn a_run_that_was_cut_off_goes_on() {
    let (folder, receipt) = (TempDir::new().unwrap(), stored("resume-1.options"));
    let output = folder.path().join("out").display().to_string();
    let resume = |receipt: &str, until: &str| {
        fs::write(format!("{output}.partial"), stored("resume-1.txt")).unwrap();
        fs::write(format!("{output}.partial.options"), receipt).unwrap();
        let options =
            "rate --resume --scale se --budget 1000000 --keep --size 9 --until".split(' ');
        let args = Vec::from_iter(options.chain([until, "-o", &output]));
        clew(&args, &[&format!("{HARD} first"), PUZZLE])
    };
    assert_refused_as_newer(resume(&newer(&receipt, r#""version":1"#), "ep"));
    assert!(resume(&receipt, "ed").err.contains("--until was different"));
    assert_eq!(resume(&receipt, "ep"), Run { out: String::new(), err: String::new(), exit: 0 });
    let whole = fs::read_to_string(&output).unwrap();
    assert!(whole.starts_with(&stored("resume-1.txt")) && whole.lines().count() == 2, "{whole}");
}

#[test]
fn paths_of_version_2_still_hold() {
    let paths = stored("paths-2.jsonl");
    let verified = run("verify --format {status}", &[&paths]);
    assert_eq!(verified.out, "valid\n".repeat(4), "{}", verified.err);
}
