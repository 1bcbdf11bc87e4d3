//! `generate` and the setter's commands.

mod common;

use std::fs;

use common::{PUZZLE, SOLUTION, TWO_WAYS, clew};

fn generate(options: &str) -> common::Run {
    clew(&Vec::from_iter(["generate"].into_iter().chain(options.split(' '))), &[])
}

#[test]
fn a_variant_s_line_carries_its_own_rules() {
    for wish in ["--with cage --size 6", "--with thermo,xv", "--regions random --size 7"] {
        let made = generate(&format!("-n 3 --seed 1 -j 3 {wish}"));
        assert_eq!(generate(&format!("-n 2 --seed 1 -j 1 {wish}")).lines(), made.lines()[..2]);
        assert_eq!(clew(&["count"], &made.lines()).lines(), ["1"; 3], "{wish}");
    }
    let read = clew(&["solve", "--regions", "random"], &[PUZZLE]);
    assert!(read.exit == 2 && read.err.contains("only for making puzzles"));
}

#[test]
fn a_changed_draft_is_written_with_its_changed_rules() {
    let killer = generate("--seed 1 --with cage --size 6");
    let minimal = clew(&["minimize"], &killer.lines());
    let tag = minimal.lines()[0].split_once("#rules=").unwrap().1.to_owned();
    assert!(tag.matches("cage").count() < killer.lines()[0].matches("cage").count());
    assert_eq!(clew(&["minimize", "--json"], &killer.lines()).json()[0]["minimized_rules"], tag);

    let best = clew(&["suggest", "--limit", "1"], &killer.lines());
    let (change, tag) = best.lines()[0].split_once("#rules=").unwrap();
    assert!(change.contains(" drop the "));
    assert_eq!(tag.matches("cage").count() + 1, killer.lines()[0].matches("cage").count());
    assert_eq!(clew(&["count"], &best.lines()).lines(), ["1"]);
}

#[test]
fn a_book_s_mix_may_have_new_rules() {
    let folder = tempfile::TempDir::new().unwrap();
    let list = folder.path().join("list").display().to_string();
    let options =
        "book --mix easy=2 --seed 1 --size 7 --with thermo --regions random --preview 1 --list";
    assert_eq!(clew(&Vec::from_iter(options.split(' ').chain([&*list])), &[]).exit, 0);
    let lines = fs::read_to_string(&list).unwrap();
    assert_eq!(
        lines.lines().filter(|it| it.contains("regions:") && it.contains("thermo:")).count(),
        2
    );
}

#[test]
fn a_random_seed_is_reported_and_repeats_the_run() {
    let run = generate("-n 3");
    let seed = run.err.split(' ').skip_while(|&word| word != "--seed").nth(1).unwrap();
    let again = generate(&format!("-n 3 -j 3 --seed {seed} --json"));
    assert_eq!(Vec::from_iter(again.json().iter().map(|made| &made["puzzle"])), run.lines());
    assert_eq!((again.json()[2]["line"].as_u64(), &*again.err), (Some(3), ""));
}

#[test]
fn a_line_carries_its_rules() {
    let run = generate("--seed 1 --box 3x2 --variant diagonal");
    assert!(run.out.ends_with(" #rules=diagonal,box:3x2\n"), "{run:?}");
    assert_eq!(clew(&["count"], &run.lines()).out, "1\n");
}

#[test]
fn a_wish_that_cannot_be_met_is_wrong_usage() {
    for options in [
        "--clues 16",
        "--size 6 --box 3x3",
        "--pattern xx.",
        "--generator 0",
        "--size 8 --variant windoku",
    ] {
        let run = generate(options);
        assert!(
            run.exit == 2 && run.out.is_empty() && !run.err.contains("repeats this run"),
            "{run:?}"
        );
    }
}

#[test]
fn earlier_files_are_excluded_and_spared() {
    let folder = tempfile::tempdir().unwrap();
    let [earlier, broken] =
        ["earlier", "broken"].map(|name| folder.path().join(name).display().to_string());
    let all = generate("--seed 5 -n 6");
    let twins = clew(&["shuffle", "--seed", "1"], &all.lines()[..2]).out;
    fs::write(&earlier, &twins).unwrap();
    fs::write(&broken, format!("{twins}{}\n", &PUZZLE[1..])).unwrap();

    assert_eq!(generate(&format!("--seed 5 -n 4 --exclude {earlier}")).lines(), all.lines()[2..]);
    let run = generate(&format!("--exclude {broken}"));
    assert!(run.exit == 2 && run.out.is_empty() && run.err.contains("broken:3"), "{run:?}");
    assert_eq!(generate(&format!("--exclude {earlier} -o {earlier}")).exit, 2);
    assert_eq!(fs::read_to_string(&earlier).unwrap(), twins);
}

#[test]
fn a_run_that_gives_up_keeps_its_puzzles_in_the_partial_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("out");
    let run = generate(&format!("--seed 1 --size 4 --clues 16 -n 50 -o {}", file.display()));
    let kept = fs::read_to_string(file.with_extension("partial")).unwrap().lines().count();
    assert!(run.exit == 1 && !file.exists() && kept > 0, "{run:?}");
    assert!(run.err.contains(&format!("gave-up after {kept} of 50")), "{run:?}");
}

#[test]
fn a_pattern_may_be_a_drawn_grid_in_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mask");
    fs::write(
        &file,
        "# A draft\r\nx . | . x\r\n. x | . .\r\n----+----\r\n. . | x .\r\nx . | . x\r\n",
    )
    .unwrap();
    let run = generate(&format!("--seed 1 --pattern {}", file.display()));
    assert_eq!(run.out.replace(char::is_numeric, "x"), "x..x.x....x.x..x\n");
}

#[test]
fn minimize_answers_each_line() {
    let run = clew(&["minimize"], &[SOLUTION, &".".repeat(81), "12"]);
    assert!(run.lines()[1].starts_with("multiple") && run.lines()[2] == "error" && run.exit == 2);
    assert_eq!(
        clew(&["check", "--minimal", "--json"], &run.lines()[..1]).json()[0]["minimal"],
        true
    );
    assert_eq!(clew(&["solve"], &run.lines()[..1]).lines(), [SOLUTION]);
}

#[test]
fn near_keeps_annotations_and_parts_its_inputs() {
    let run = clew(
        &["near", "--add", "1", "--limit", "2"],
        &[&format!("{TWO_WAYS} one"), &format!("{TWO_WAYS} two")],
    );
    let [first, second] = ["12.4.4.221434321", "32.4.4.221434321"];
    assert_eq!(run.out, format!("{first} one\n{second} one\n\n{first} two\n{second} two\n"));
}

#[test]
fn suggestions_are_drafts_that_the_next_command_reads() {
    let run = clew(&["suggest", "--symmetry", "none", "--limit", "3"], &[TWO_WAYS]);
    assert_eq!(run.lines()[0], "12.4.4.221434321 valid easy add r1c1=1");
    assert_eq!((clew(&["count"], &run.lines()).lines(), run.exit), (vec!["1"; 3], 0));
    assert_eq!(clew(&["suggest", "--level", "hard"], &[TWO_WAYS]).exit, 1);
}
