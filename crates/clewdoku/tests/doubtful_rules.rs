//! A drawing that matches no rule may stand for one, and so may a word. The puzzle decides.

use std::io::Cursor;

use clewdoku::{ReadOptions, Reader, RuleKind, Target, Writer};

const SOLUTION: &str = "1234341221434321";

/// A 4x4 of f-puzzles with a stray line.
fn read(givens: &str, solution: &str) -> Result<String, String> {
    let cell = |symbol: u8| match symbol {
        b'.' => "{}".to_owned(),
        digit => format!(r#"{{"value":{},"given":true}}"#, digit - b'0'),
    };
    let row = |row: &[u8]| format!("[{}]", Vec::from_iter(row.iter().copied().map(cell)).join(","));
    let grid = Vec::from_iter(givens.as_bytes().chunks(4).map(row)).join(",");
    let line = r#""line":[{"lines":[["R1C1","R2C2"]]}]"#;
    let file = format!(r#"{{"size":4,"grid":[{grid}],{line},"solution":"{solution}"}}"#);
    clewdoku::parse(&file).map(|puzzle| puzzle.givens().to_string()).map_err(|e| e.to_string())
}

#[test]
fn the_other_rules_must_settle_the_puzzle() {
    let settled = ".2343.1221.3432.";
    assert_eq!(read(settled, "").as_deref(), Ok(settled));
    assert_eq!(read(settled, SOLUTION).as_deref(), Ok(settled));
    for (givens, solution, why) in [
        (settled, "2134342112434312", "another solution than the file"),
        ("1234............", SOLUTION, "several solutions"),
        ("11..............", "", "no solution"),
    ] {
        let error = read(givens, solution).unwrap_err();
        assert!(error.contains("the line drawn at r1c1") && error.contains(why), "{error}");
    }
}

const VALID: &str =
    ".619..2..5.....4..8..........2..1....5.......9745.2......74.8.5....69..44..8..97.";
const OPEN: &str =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1.............";

/// The cause of each error, and "read" for each record. `@P` is the puzzle, and `@G` its rows.
fn results(text: &str, puzzle: &str) -> Vec<String> {
    let rows = Vec::from_iter((0..9).map(|row| &puzzle[9 * row..][..9])).join("\n");
    let text = text.replace("@P", puzzle).replace("@G", &rows).replace("@V", VALID);
    let reader = Reader::new("input", Cursor::new(text), &ReadOptions::default());
    reader.map(|result| result.map_or_else(|e| e.cause().into(), |_| "read".into())).collect()
}

#[test]
fn a_mention_is_refused_only_where_it_could_change_the_answer() {
    for (text, word) in [
        ("Anti-Knight Sudoku\n@G", "Knight"),
        ("Killer, by Ann\n\n@G", "Killer"),
        ("# non-consecutive\n@P", "consecutive"),
        ("#DSudokuX\n@G", "X"),
        ("@G\n\nThis one is a windoku.\n", "windoku"),
        ("@P\n// thermo\n", "thermo"),
        ("@P,diagonal", "diagonal"),
        ("@P Killer windoku #rules=cage:17:r1c1-r1c2", "windoku"),
        ("id,puzzle,name\n1,@P,Hyper 7", "Hyper"),
        ("puzzle,x\n@P,true", "x"),
        (r#"{"puzzle":"@P","game":"killer"}"#, "killer"),
        (r#"{"title":"X-Sudoku","puzzles":["@P"]}"#, "X"),
        (r#"{"puzzle":"@P","tags":["daily","killer"]}"#, "killer"),
        (r#"{"puzzle":"@P","x":true}"#, "x"),
        (r#"{"puzzle":"@P","units":[[0,10,20,30,40,50,60,70,80]]}"#, "units"),
        ("@G\n12: r1c3 r1c4\n7: r2c1 r2c2\n", "12: r1c3 r1c4"),
        ("@G\n\n12 = A3 + A4\n", "12 = A3"),
        ("Killer: forty minutes\n@G", "Killer"),
        ("@G\nCages:\nsee the picture", "Cages"),
        ("Rules: jede Zahl einmal\n@G", "Rules"),
        ("@P Killer: tough", "Killer"),
        ("@P group:[1,2,3]", "group"),
        ("@P variant:1", "variant"),
        (r#"{"puzzle":"@P","group":[1,2,3]}"#, "group"),
        (r#"{"puzzle":"@P","variant":1}"#, "variant"),
    ] {
        assert_eq!(results(text, VALID), ["read"], "{text}");
        let open = results(text, OPEN);
        let is_named = |cause: &str| cause.contains(word) && cause.contains("several solutions");
        assert!(matches!(&open[..], [cause] if is_named(cause)), "{text}: {open:?}");
    }
}

#[test]
fn a_draft_is_read_if_its_words_name_no_rule_that_it_lacks() {
    for text in [
        "@P diabolical, diagonal symmetry, X-wing and skyscraper",
        "Anti-Knight Sudoku\n#rules=anti-knight\n@G",
        "Killer\n@P #rules=cage:3:r1c1-r1c2",
        "# @V killer\n@P",
        "@G\nNaked pair: r1c3 r1c4 have 2 and 5",
        r#"{"puzzle":"@P","difficulty":"killer","symmetry":"diagonal","unique":false,"new":true}"#,
        r#"{"puzzle":"@P","notes":[[1,2],[3,4],[5,6]]}"#,
        "puzzle,level\n@P,killer",
    ] {
        assert_eq!(results(text, OPEN), ["read"], "{text}");
    }
}

#[test]
fn a_draft_comes_back_from_its_f_puzzles_link_whatever_its_title() {
    let read = |text: &str| clewdoku::parse_record(text, &ReadOptions::default());
    let mut written = 0;
    for kind in RuleKind::ALL {
        let draft = read(&format!("{} #rules={}", ".".repeat(81), kind.example())).unwrap();
        let json = String::from_utf8(Writer::file(Target::Json, &draft).unwrap().0).unwrap();
        let titled = read(&json.replacen('{', r#"{"title":"Killer knight","#, 1)).unwrap();
        let Ok((link, _)) = Writer::file(Target::FPuzzles, &titled) else { continue };
        let back = read(str::from_utf8(&link).unwrap()).unwrap_or_else(|e| panic!("{kind}: {e}"));
        assert!(back.fields().unwrap().contains("Killer knight"), "{kind}");
        written += 1;
    }
    assert!(written > 30);

    let row = "[{},{},{},{}]";
    let theirs = format!(r#"{{"size":4,"title":"Killer","grid":[{row},{row},{row},{row}]}}"#);
    assert!(read(&theirs).unwrap_err().to_string().contains("Killer"));
}

#[test]
fn a_title_holds_until_many_puzzles_do_without_it() {
    let are_read = |text| Vec::from_iter(results(text, OPEN).iter().map(|it| it == "read"));
    assert_eq!(are_read("# Killers\n@P\n@P\n@P\n@P"), [false; 4]);
    assert_eq!(are_read("# Killers\n@V\n@P"), [true, false]);
    let many = format!("# Killers\n{}@P", "@V\n".repeat(100));
    assert!(results(&many, OPEN).iter().all(|it| it == "read"));
    assert_eq!(are_read("@V\n@V\n@P\n# Killers\n@P"), [true, true, true, false]);
    assert_eq!(are_read("@V a\n@V b\n@P c\n@P king"), [true, true, true, false]);
    assert_eq!(are_read("@G\n\nKiller\n@G"), [true, false]);
}

#[test]
fn only_regions_can_give_a_solution_to_a_puzzle_that_has_none() {
    let clash = format!("{:.<81}", "1.........1");
    assert_eq!(results("Killer\n@G", &clash), ["read"]);
    assert!(results("Jigsaw\n@G", &clash)[0].contains("no solution"));
    let map = "111222333111242333111242355666242335666444755686494755886499755888899777889999777";
    for text in [format!("Jigsaw\n@G\n\n{map}"), format!("@G\nThe jigsaw's map\n{map}")] {
        assert_eq!(results(&text, &clash), ["read"], "{text}");
    }
}
