//! `clew daily`, and what `clew render` does for a press.

mod common;

use std::fs;

use common::{Desk, HARD, PUZZLE, TWO_WAYS, clew, solves};

/// The contents of an SVG file's `<text>` elements.
fn texts(svg: &[u8]) -> Vec<String> {
    let lines =
        str::from_utf8(svg).unwrap().lines().filter_map(|line| line.strip_suffix("</text>"));
    lines.map(|line| line.split_once('>').unwrap().1.to_owned()).collect()
}

/// The values of an attribute, throughout an SVG file.
fn attributes<'a>(svg: &'a str, name: &str) -> Vec<&'a str> {
    let start = format!(" {name}=\"");
    svg.split(&start).skip(1).map(|rest| rest.split_once('"').unwrap().0).collect()
}

#[test]
fn each_day_has_its_grade_and_the_solution_of_the_issue_before() {
    let (desk, series) = (Desk::with(&[]), "daily --seed 5 --grades 1,2,3,4,5,5,-");
    // The 26th of February 2028 is a Saturday, and that month has 29 days.
    let listed = desk.run(&format!("{series} --date 2028-02-26 --until 2028-03-01"));
    let grades = clew(&["rate", "--format", "{annotation}: {grade}"], &listed.lines());
    let days = ["02-26 grade 5: 5", "02-28 grade 1: 1", "02-29 grade 2: 2", "03-01 grade 3: 3"];
    assert_eq!(grades.lines(), days.map(|day| format!("2028-{day}")));

    assert_eq!(desk.run(&format!("{series} --date 2028-02-27 --days 3 -o {{date}}.svg")).exit, 0);
    assert_eq!(desk.run(&format!("{series} --date 2028-03-01 -o {{date}}.svg")).exit, 0);
    assert_eq!(desk.files(), ["2028-02-28.svg", "2028-02-29.svg", "2028-03-01.svg"]);
    let headings = ["Saturday’s solution", "Yesterday’s solution", "Yesterday’s solution"];
    for (day, (file, heading)) in desk.files().iter().zip(headings).enumerate() {
        let texts = texts(&desk.read(file));
        let at = texts.iter().position(|text| text == heading).unwrap();
        let [before, today] = [day, day + 1].map(|day| &listed.lines()[day][..81]);
        assert_eq!(texts[1..at].concat(), today.replace('.', ""));
        assert!(solves(&texts[at + 1..at + 82].concat(), before), "{file}");
    }
}

#[test]
fn a_series_takes_its_own_words_and_refuses_what_cannot_be() {
    let desk = Desk::with(&[]);
    let words = "--title Nr.{n} --caption {date:%d.%m.} --solution-title Lösung-{n}-{date:%d}";
    let line = format!("daily --seed 1 --date 2027-01-01 --size 4 --grade 2 --number 7 {words}");
    assert_eq!(desk.run(&format!("{line} -o {{n:03}}.svg")).exit, 0);
    let mut words = texts(&desk.read("007.svg"));
    words.retain(|text| text.len() > 1);
    assert_eq!(words, ["Nr.7", "Lösung-6-31", "01.01."]);
    for (options, cause) in [
        ("--date 2027-02-29", "a date is"),
        ("--date 2027-02-02 --until 2027-02-01", "comes before"),
        ("--date 9999-12-31 --days 2", "past the year"),
        ("--date 2027-02-01 --grades 1,2,3", "seven grades"),
        ("--date 2027-02-01 --grades -,-,-,-,-,-,-", "seven grades"),
        ("--date 2027-02-01 --size 4", "grades 1 to 3"),
        ("--date 2027-02-01 --days 2 -o one.svg", "put {date} in its name"),
        ("--date 2027-02-01 --black", "--output"),
    ] {
        let refused = desk.run(&format!("daily --seed 1 {options}"));
        assert!(refused.exit == 2 && refused.err.contains(cause), "{options}: {refused:?}");
    }
    assert_eq!(desk.files(), ["007.svg"]);
}

#[test]
fn a_picture_has_its_width_on_paper_its_lines_and_only_black() {
    let desk = Desk::with(&[("p.txt", HARD)]);
    let render = |options: &str| desk.run(&format!("render p.txt --solution --black {options}"));
    let svg = render("--width 2in --lines 0.5pt,2pt").out;
    assert!(svg.contains(r#"width="50.8mm" height="50.8mm" viewBox="0 0 144 144""#), "{svg}");
    assert_eq!(attributes(&svg, "stroke-width"), ["0.5", "2"]);
    assert!(svg.contains("M1 1L143 1L143 143L1 143Z"), "the frame's outer edge is the picture's");
    let mut colours = [attributes(&svg, "fill"), attributes(&svg, "stroke")].concat();
    colours.retain(|colour| !["none", "#fff", "#000000"].contains(colour));
    assert!(colours.is_empty(), "{colours:?}");

    assert_eq!(render("--width 2in -o p.pdf").exit, 0);
    assert!(String::from_utf8_lossy(&desk.read("p.pdf")).contains("/MediaBox [0 0 144 144]"));

    assert_eq!(render("--width 2in --dpi 254 -o p.png").exit, 0);
    let (png, greyscale) = (desk.read("p.png"), 0);
    assert_eq!((&png[16..20], png[25]), (&508_u32.to_be_bytes()[..], greyscale));
    let in_a_metre = [*b"pHYs", 10_000_u32.to_be_bytes(), 10_000_u32.to_be_bytes()].concat();
    assert!(png.windows(12).any(|bytes| bytes == in_a_metre));

    let step = desk.run("render p.txt --step 30 --black").out;
    let is_grey = |hex: &&str| hex.len() != 7 || hex[1..3] == hex[3..5] && hex[3..5] == hex[5..];
    assert!([attributes(&step, "fill"), attributes(&step, "stroke")].concat().iter().all(is_grey));
    for bad in [
        "--width 1mm",
        "--width 80",
        "--lines 2pt,1pt",
        "--lines 1pt",
        "--lines 0pt,1pt",
        "--dpi 300",
    ] {
        assert_eq!(render(bad).exit, 2, "{bad}");
    }
}

#[test]
fn fields_fill_names_and_titles() {
    let desk = Desk::with(&[("p.txt", &format!("{HARD} Week 1\n{PUZZLE}\n"))]);
    let title = "--title {n}/{annotation}/{date:%a}/{{n}}/{1,2} --date 2027-12-31 --number 9";
    assert_eq!(
        desk.run(&format!("render p.txt {title} -o {{n:03}}.{{date}}.{{annotation}}.svg")).exit,
        0
    );
    assert_eq!(desk.files(), ["009.2027-12-31.Week-1.svg", "010.2028-01-01.10.svg", "p.txt"]);
    assert_eq!(texts(&desk.read(&desk.files()[0]))[0], "9/Week 1/Fri/{n}/{1,2}");
    assert_eq!(
        texts(clew(&["render", "--title", "{level} {grade}"], &[HARD]).out.as_bytes())[0],
        "hard 6"
    );
    assert_eq!(clew(&["render", "--title", "{grade}"], &[TWO_WAYS]).exit, 1);
    for bad in
        ["--title {date}", "-o {date}.svg", "-o {n:x}.svg", "--date 2027-01-01 -o {date:%H}.svg"]
    {
        assert_eq!(desk.run(&format!("render p.txt {bad}")).exit, 2, "{bad}");
    }
    assert_eq!(desk.files().len(), 3);
}

#[test]
fn an_annotation_stays_in_the_folder_and_takes_no_other_puzzles_file() {
    let long = "é".repeat(300);
    let notes = ["../../up", r"..\back", "a/b", "A b", "..", "nul", &long];
    let lines = notes
        .iter()
        .enumerate()
        .map(|(index, note)| format!("{} {note}\n", [HARD, PUZZLE][index % 2]));
    let desk = Desk::with(&[("p.txt", &String::from_iter(lines))]);
    let out = desk.path().join("in/out");
    fs::create_dir_all(&out).unwrap();
    let run = desk.run("render p.txt -o in/out/{annotation}.svg");
    assert!(
        run.exit == 2 && run.err.contains("p.txt:4: an earlier puzzle has the file"),
        "{run:?}"
    );
    let mut names = Vec::from_iter(fs::read_dir(out).unwrap().map(|it| it.unwrap().file_name()));
    names.sort();
    let stems = ["5", "a-b", "back", "nul_", "up", &long[..100]];
    assert_eq!(names, stems.map(|stem| std::ffi::OsString::from(format!("{stem}.svg"))));
    assert_eq!(desk.files(), ["in", "p.txt"]);
    assert_eq!(texts(&desk.read("in/out/a-b.svg")).concat(), HARD.replace('.', ""));
}
