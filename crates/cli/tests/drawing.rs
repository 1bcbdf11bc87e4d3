//! `clew render`, `clew book`, and the walkthroughs of `clew explain`. What is on their pages is
//! tested with the library.

mod common;

use std::path::Path;
use std::{env, fs};

use common::{Desk, HARD, PUZZLE, Run, TWO_WAYS, clew, command, run_in};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

#[test]
fn the_ending_of_a_name_chooses_the_kind_of_file() {
    let desk = Desk::with(&[("one", HARD)]);
    for (line, start) in [
        ("render one --marks dots -o x.svg", &b"<svg"[..]),
        ("render one --solution -o x.PNG", b"\x89PNG"),
        ("render one --step 3 -o x.pdf", b"%PDF"),
        ("render one --marks --to png -o x", b"\x89PNG"),
        ("explain one --brief --page a5 -o x.pdf", b"%PDF"),
        ("explain one --method paper -o x.html", b"<!doctype html>"),
        ("explain one -o x.txt", b"solved"),
        ("book one --preview 5 -o x.svg", b"<svg"),
    ] {
        let mut run = desk.run(line);
        run.err.retain(|_| !line.starts_with("book"));
        assert_eq!(run, Run { out: String::new(), err: String::new(), exit: 0 });
        assert!(desk.read(line.rsplit(' ').next().unwrap()).starts_with(start), "{line}");
    }
}

#[test]
fn text_is_not_written_under_the_name_of_a_picture() {
    let desk = Desk::with(&[("one", HARD)]);
    let run = desk.run("explain one -o x.png");
    assert!(run.exit == 2 && run.err.contains("clew render --step"), "{run:?}");
    assert_eq!(desk.files(), ["one"]);
}

#[test]
fn an_input_may_follow_marks_that_name_no_notation() {
    let desk = Desk::with(&[("one", HARD)]);
    assert_eq!(desk.run("render --marks one"), desk.run("render one --marks subscript"));
    assert_eq!(desk.run("render --marks DOTS one"), desk.run("render one --marks dots"));
    assert_eq!(desk.run(&format!("render --marks {HARD}")), desk.run("render one --marks"));
    let typo = desk.run("render one --marks dot");
    assert!(typo.exit == 2 && typo.out.is_empty() && typo.err.contains("dots"), "{typo:?}");
}

#[test]
fn a_step_has_the_number_that_explain_gives_it() {
    let path = &clew(&["explain", "--json"], &[HARD]).json()[0];
    let fifth = path["steps"][4]["text"].as_str().unwrap();
    assert!(clew(&["render", "--step", "5"], &[HARD]).out.contains(&format!(">{fifth}<")));
}

#[test]
fn several_puzzles_get_a_picture_each() {
    assert_eq!(clew(&["render"], &[PUZZLE, HARD]).out.matches("</svg>\n\n<svg").count(), 1);
    let desk = Desk::with(&[("all", &format!("{PUZZLE}\n{}\n{HARD}\n", &HARD[1..]))]);
    let run = desk.run("render all -o p{n}.svg");
    assert!(run.exit == 2 && run.err.contains("all:2"), "{run:?}");
    assert_eq!(desk.files(), ["all", "p1.svg", "p3.svg"]);
}

#[test]
fn a_failed_run_says_what_to_change_and_leaves_every_file_as_it_was() {
    let (turned, open) = (String::from_iter(HARD.chars().rev()), HARD.replacen('6', ".", 1));
    let desk = Desk::with(&[
        ("one", HARD),
        ("twins", &format!("{PUZZLE}\n{HARD}\n\n{turned}\n")),
        ("open", &format!("{PUZZLE}\n{open}\n")),
        ("noted", &format!("{PUZZLE} 易しい\n")),
        ("two-ways", TWO_WAYS),
        ("bad.toml", "version = 1\nper-page = 'two'"),
        ("x.pdf", "the last edition"),
    ]);
    let before = desk.files();
    for (line, exit, message) in [
        ("book twins --list list", 1, "twins:4: this puzzle is the same as that on line 2"),
        ("book one twins", 1, "twins:2: this puzzle is the same as one:1"),
        ("book one --exclude twins", 1, "one:1: this puzzle is one of those that are excluded"),
        ("book open", 1, "open:2: the puzzle has several solutions"),
        ("book one --title 数独", 2, "U+6570"),
        ("book noted --keep", 2, "--font FILE"),
        ("book one --font one", 2, "cannot use one: this is no TrueType"),
        ("book one --margin 3mm", 2, "at least 0.25in. If the book is not for a printer"),
        ("book --mix extreme=9000 --seed 1", 2, "KDP takes at most 780"),
        ("book --mix easy=1 --seed 1 --budget 1", 1, "cannot make enough easy puzzles"),
        ("book one --per-page 3", 2, "1, 2, 4 or 6"),
        ("book one --list one", 2, "one is an input"),
        ("book one --list ./x.pdf", 2, "two results"),
        ("book one --list nowhere/list", 2, "cannot write"),
        ("book one --seed 1", 2, "--mix"),
        ("book --mix easy=1 --size 16 --alphabet hex", 2, "--alphabet is for"),
        ("book bad.toml", 2, "line 2"),
        ("book -", 2, "at least one puzzle"),
        ("render twins", 2, "put {n} in its name"),
        ("render one --step 999", 2, "there is no step 999"),
        ("render two-ways --solution", 1, "two-ways:1: the puzzle has several solutions"),
        ("explain two-ways", 1, "several solutions"),
        ("explain one --json", 2, "illustrated"),
    ] {
        let run = desk.run(&format!("{line} -o x.pdf"));
        assert!(run.exit == exit && run.err.contains(message), "{line}: {run:?}");
        assert_eq!(
            (desk.files(), desk.read("x.pdf")),
            (before.clone(), b"the last edition".into())
        );
    }
}

#[test]
fn a_design_says_what_the_options_say_and_its_list_serves_the_next_volume() {
    let design = "version = 1\ntitle = 'A B'\npage = 'a5'\nhints = true\n\
                  [puzzles]\nmix = 'easy=3'\nseed = 4\nsize = 6\nvariants = ['diagonal']\nexclude = ['first']";
    let desk = Desk::with(&[("second.toml", design)]);
    let options =
        "book --title A_B --page a5 --hints --mix easy=3 --seed 4 --size 6 --variant diagonal";
    assert_eq!(desk.run(&format!("{options} -o 1.pdf --list first")).exit, 0);
    assert_eq!(desk.run(&format!("{options} -o 2.pdf --list second --exclude first -j1")).exit, 0);
    assert_eq!(desk.run("dedupe first second").lines().len(), 6);
    assert_eq!(desk.run("check first second").exit, 0);

    // From another folder, which the design's own files must not depend on.
    let path = |name| desk.path().join(name);
    let made = command(&["book", "-o"]).args([path("3.pdf"), path("second.toml")]).status();
    assert!(made.unwrap().success() && desk.read("3.pdf") == desk.read("2.pdf"));
    fs::write(path("english.toml"), desk.run("book --wording").out).unwrap();
    assert_eq!(desk.run("book first english.toml").out, desk.run("book first").out);
}

#[test]
fn a_section_s_files_are_beside_its_design_and_a_run_ends_with_the_pages() {
    let section = |file| format!("[[section]]\ntitle = 'Mine'\npuzzles.files = ['{file}']\n");
    let design = format!("version = 2\n{}", section("one"));
    let twice = format!("{design}{}", section("two"));
    let files = [("one", HARD), ("two", HARD), ("a.toml", &design), ("twice.toml", &twice)];
    let desk = Desk::with(&files);
    let path = |name| desk.path().join(name);
    let made = command(&["book", "-o"]).args([path("a.pdf"), path("a.toml")]).output().unwrap();
    assert!(made.status.success() && desk.read("a.pdf").starts_with(b"%PDF"));
    for (line, exit, message) in [
        ("a.toml", 0, "note: 6 pages, which cannot be bound: KDP needs at least 24"),
        ("a.toml --printer kdp", 0, "warning: 6 pages"),
        ("a.toml --language pt-BR", 0, "wording for pt is model-translated"),
        ("a.toml --language sv", 0, "so the book is in English"),
        ("--mix 1=20 --seed 1 --per-page 1", 0, "note: 26 pages, which KDP can bind\n"),
        ("a.toml --list one", 2, "one is an input"),
        ("a.toml --size 6", 2, "sections share only"),
        ("twice.toml", 1, "two:1: this puzzle is the same as one:1"),
    ] {
        let run = desk.run(&format!("book {line} -o x.pdf"));
        assert!(run.exit == exit && run.err.contains(message), "{line}: {run:?}");
    }
}

/// `TRYCMD=overwrite` draws them afresh, as it does the manual's output.
#[test]
fn the_pictures_in_the_manual_are_current() {
    for (name, line) in [
        ("page.svg", "book examples/book.toml --preview 5"),
        ("step.svg", "render examples/stuck.txt --step 1"),
    ] {
        let (path, run) =
            (Path::new(ROOT).join("docs/pictures").join(name), run_in(Path::new(ROOT), line));
        assert_eq!(run.exit, 0, "{}", run.err);
        if env::var("TRYCMD").is_ok_and(|mode| mode == "overwrite") {
            fs::write(&path, &run.out).unwrap();
        }
        assert!(fs::read_to_string(path).unwrap() == run.out, "{name} is out of date");
    }
}

#[test]
fn a_terminal_shows_clues_and_lists_what_it_cannot() {
    let rules = "cage:7:r1c2-r1c3,sum:5:r1c3-r2c3,x:r3c1-r3c2,greater-than:r4c4-r3c4,\
                 skyscraper:2:r2c1-r2c4,x-sum:1:r2c1-r2c4,odd:r4c1";
    let run = clew(&["convert", "--pretty"], &[&format!("1............... #rules={rules}")]);
    let expected = "        ┏━━━┯7━━┳━━━┯━━━┓
        ┃ 1 │ · ┇ · │ · ┃
        ┃   └───╂───┘   ┃
[2] (1) ┃ ·   · ┃ ·   · ┃
        ┣━━━━━━━╋━━━━━━━┫
        ┃ · X · ┃ ·   · ┃
        ┃       ┃     ↑ ┃
        ┃◍·   · ┃ ·   · ┃
        ┗━━━━━━━┻━━━━━━━┛
Killer cages
Sums  sum:5:r1c3-r2c3
X-sums (n)
X
Greater than >
Odd cells ◍
Skyscrapers [n]
";
    assert!(run.out.contains(expected), "{}", run.out);
}

#[test]
fn a_cover_is_a_file_of_its_own_and_is_refused_before_the_book_is_made() {
    let design = "version = 2\npage = \"6x9\"\npuzzles.mix = \"1=2\"\npuzzles.seed = 1\n";
    let pictured = format!("{design}cover.picture = \"plain.toml\"");
    let desk = Desk::with(&[("plain.toml", design), ("pictured.toml", &pictured)]);
    for (options, cause) in [
        ("pictured.toml --cover c.pdf", "cover.picture: cannot use"),
        ("plain.toml --cover c.png", "a cover is written as .pdf"),
        ("plain.toml --cover b.pdf", "two results"),
    ] {
        let refused = desk.run(&format!("book -o b.pdf {options}"));
        assert!(refused.exit == 2 && refused.err.contains(cause), "{refused:?}");
    }
    assert_eq!(desk.files(), ["pictured.toml", "plain.toml"]);
    assert_eq!(desk.run("book plain.toml -o b.pdf --cover c.pdf --list l.txt").exit, 0);
    let has_bleed = |name| String::from_utf8_lossy(&desk.read(name)).contains("/TrimBox [9 9 ");
    assert_eq!(["b.pdf", "c.pdf", "l.txt"].map(has_bleed), [false, true, false]);
}
