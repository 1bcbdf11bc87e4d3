//! `rate` and `analyze`.

mod common;

use std::fs;

use common::{PUZZLE, SOLUTION, TWO_WAYS, clew};
use serde_json::json;

/// Sudoku Explainer 1.2.1 rates it 7.1/1.2/1.2.
const CHAINS: &str =
    "7.6.4......86...9.....1976...4.6..596.......125..3.8...6215.....4...26......8.5.3";

#[test]
fn only_a_puzzle_with_one_solution_is_rated() {
    let (none, multiple) = (PUZZLE.replacen('.', "6", 1), ".".repeat(81));
    for command in
        [&["rate"][..], &["rate", "--scale", "level"], &["rate", "--scale", "se"], &["analyze"]]
    {
        let run = clew(command, &[&none, &multiple]);
        assert_eq!((run.out, run.exit), (format!("{none} none\n{multiple} multiple\n"), 1));
    }
    assert_eq!(clew(&["rate"], &[SOLUTION]).out, format!("{SOLUTION} easy 0 -\n"));
    assert_eq!(clew(&["rate", "--scale", "se"], &[TWO_WAYS]).exit, 2);
}

#[test]
fn the_score_is_the_sum_of_the_values_in_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("values.toml");
    let ones = |line: &str| {
        line.split_once(" = ").map_or(format!("{line}\n"), |(name, _)| format!("{name} = 1\n"))
    };
    fs::write(
        &file,
        clew(&["techniques", "--values"], &[]).out.lines().map(ones).collect::<String>(),
    )
    .unwrap();
    let rate = || clew(&["rate", "--json", "--values", file.to_str().unwrap()], &[CHAINS]);
    let steps =
        clew(&["explain", "--json"], &[CHAINS]).json()[0]["steps"].as_array().unwrap().len();
    assert_eq!(rate().json()[0]["score"], steps);

    assert_eq!(
        clew(
            &["rate", "--values", file.to_str().unwrap(), "-o", file.to_str().unwrap()],
            &[CHAINS]
        )
        .exit,
        2
    );

    fs::write(&file, "[values]\nz-wing = 1").unwrap();
    assert!(rate().exit == 2 && rate().err.contains("line 2"));
}

#[test]
fn an_se_rating_can_stop_early() {
    let se = |args: &[&str]| clew(&[&["rate", "--scale", "se"], args].concat(), &[CHAINS]);
    for (args, figures) in [
        (&[][..], "7.1/1.2/1.2"),
        (&["--until", "ed"], "?/1.2/1.2"),
        (&["--ceiling", "5"], ">5.0/1.2/1.2"),
        (&["--ceiling", "7.1"], "7.1/1.2/1.2"),
    ] {
        assert_eq!(se(args).out, format!("{CHAINS} ED={figures}\n"));
    }
    assert_eq!(se(&["--json"]).json()[0]["se"], json!({"er": 7.1, "ep": 1.2, "ed": 1.2}));
    assert!(se(&["--path"]).out.contains("\t7.1 "));
}

#[test]
fn a_run_resumes_from_wherever_it_was_cut() {
    let folder = tempfile::tempdir().unwrap();
    let [input, output, partial] =
        ["in", "out", "out.partial"].map(|name| folder.path().join(name));
    let empty = ".".repeat(81);
    fs::write(&input, [PUZZLE, &empty, CHAINS, &PUZZLE[1..], SOLUTION, CHAINS].join("\n")).unwrap();
    let files = [input.to_str().unwrap(), "-o", output.to_str().unwrap()];
    for look in [&[][..], &["--json"], &["--scale", "se"], &["--format", "{line}"]] {
        let rate = |more: &[&str]| clew(&[&["rate"], look, &files, more].concat(), &[]);
        let (exit, whole) = (rate(&[]).exit, fs::read(&output).unwrap());
        for cut in (0..=8).map(|eighths| whole.len() * eighths / 8) {
            fs::remove_file(&output).unwrap();
            fs::write(&partial, &whole[..cut]).unwrap();
            let run = rate(&["--resume"]);
            assert_eq!(
                (run.exit, fs::read(&output).unwrap()),
                (exit, whole.clone()),
                "{look:?} {cut}"
            );
            assert!(!partial.exists());
        }
    }
}

#[test]
fn a_run_does_not_resume_from_another() {
    let folder = tempfile::tempdir().unwrap();
    let (output, partial) = (folder.path().join("out"), folder.path().join("out.partial"));
    let earlier = clew(&["rate"], &[PUZZLE, CHAINS]).out;
    for (scale, input, cause) in [
        ("se", &[PUZZLE, CHAINS, PUZZLE][..], "other options"),
        ("clew", &[CHAINS, PUZZLE, PUZZLE], "line 1 is not the answer"),
        ("clew", &[PUZZLE], "more lines than"),
    ] {
        fs::write(&partial, &earlier).unwrap();
        let run =
            clew(&["rate", "--scale", scale, "--resume", "-o", output.to_str().unwrap()], input);
        assert!(run.exit == 2 && run.err.contains(cause), "{run:?}");
        assert_eq!(
            (fs::read_to_string(&partial).unwrap(), output.exists()),
            (earlier.clone(), false)
        );
    }
}

#[test]
fn a_run_that_was_cut_off_leaves_its_settings_to_compare() {
    let folder = tempfile::tempdir().unwrap();
    let [input, lost, output] =
        ["in", "lost", "out"].map(|name| folder.path().join(name).display().to_string());
    fs::write(&input, format!("{}\n{PUZZLE}", ".".repeat(81))).unwrap();
    let rate = |more: &[&str]| {
        clew(
            &[&["rate", &input, &lost, "-o", &output, "--format", "{puzzle},{level}"], more]
                .concat(),
            &[],
        )
    };
    assert_eq!(rate(&[]).exit, 2);
    fs::write(&lost, CHAINS).unwrap();
    assert!(rate(&["--resume", "--budget", "999999"]).err.contains("--budget was different"));
    assert_eq!(
        (rate(&["--resume"]).exit, fs::read_to_string(&output).unwrap().lines().count()),
        (1, 3)
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
}

#[test]
fn a_template_has_the_fields_of_its_scale() {
    assert_eq!(clew(&["rate", "--scale", "se", "--format", "{se.er}"], &[CHAINS]).out, "7.1\n");
    assert!(clew(&["rate", "--format", "{se.er}"], &[CHAINS]).err.contains("needs --scale se"));
    assert_eq!(clew(&["rate", "--scale", "se", "--format", "{level}"], &[CHAINS]).exit, 2);
}

#[test]
fn a_summary_counts_every_puzzle() {
    let run =
        clew(&["rate", "--summary", "--scale", "se", "--json"], &[CHAINS, &".".repeat(81), CHAINS]);
    assert_eq!(
        run.json(),
        [json!({"status": "summary", "total": 3, "counts": {"7.1": 2, "multiple": 1}})]
    );
}

#[test]
fn a_search_that_meets_its_limit_gives_an_inexact_integer() {
    let set = include_str!("../../../benchmarks/16x16-sparse.txt");
    let puzzle = set.lines().filter(|line| !line.starts_with('#')).nth(7).unwrap();
    let answer = &clew(&["analyze", "--json"], &[puzzle]).json()[0];
    let fields = ["backdoor", "backdoor_exact", "depth", "depth_exact"].map(|key| &answer[key]);
    assert_eq!(json!(fields), json!([3, false, 2, true]));
}

#[test]
fn no_answer_to_a_line_that_has_changed_is_kept() {
    let diagonal = format!("{PUZZLE} #rules=diagonal");
    for (look, changed) in [
        ("--format {level}", CHAINS),
        ("--format {puzzle},{level}", &diagonal),
        ("--keep", &format!("{PUZZLE} renamed")),
        ("-j 1", CHAINS),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let name = if look == "-j 1" { "out.csv" } else { "out" };
        let [input, lost, output] =
            ["in", "lost", name].map(|name| folder.path().join(name).display().to_string());
        let rate = |first: &str, more: &[&str]| {
            fs::write(&input, [first, SOLUTION, SOLUTION].join("\n")).unwrap();
            let args = ["rate", &input, &lost, "-o", &output].into_iter().chain(look.split(' '));
            clew(&Vec::from_iter(args.chain(more.iter().copied())), &[])
        };
        assert_eq!(rate(PUZZLE, &[]).exit, 2);
        fs::write(&lost, CHAINS).unwrap();
        let run = rate(changed, &["--resume"]);
        assert!(run.exit == 2 && run.err.contains("line 1 is not the answer"), "{look}: {run:?}");
        assert_eq!(rate(PUZZLE, &["--resume"]).exit, 0);
        let resumed = fs::read_to_string(&output).unwrap();
        assert_eq!((rate(PUZZLE, &[]).exit, fs::read_to_string(&output).unwrap()), (0, resumed));
    }
}

#[test]
fn lines_of_version_1_that_do_not_name_their_puzzles_are_made_again() {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("out").display().to_string();
    fs::write(format!("{output}.partial"), "extreme\neasy\n").unwrap();
    let receipt = r#"{"version":1,"options":{"--scale":"clew","--format":"{level}","INPUT":{"files":[],"bytes":null}}}"#;
    fs::write(format!("{output}.partial.options"), receipt).unwrap();
    let run = clew(&["rate", "--resume", "--format", "{level}", "-o", &output], &[SOLUTION; 3]);
    assert_eq!((run.exit, fs::read_to_string(output).unwrap()), (0, "easy\n".repeat(3)));
}
