//! Nothing that could change an answer is passed over: it is read, or refused by its name.

use std::io::Cursor;

use clewdoku_formats::{Reader, rules_text};

use crate::*;

const MAP: &str =
    "111222333111242333111242355666242335666444755686494755886499755888899777889999777";
const JIGSAW: &str =
    "regions:111222333111242333111242355666242335666444755686494755886499755888899777889999777";

/// `@P`, `@Q`, `@S` and `@M` stand for two puzzles, a solution and a map, and `@G` and `@R` for
/// the first and the last as rows.
fn fill(text: &str) -> String {
    let [grid, map] = [PUZZLE, MAP].map(|cells| rows(cells, " ", ".").join("\n"));
    let parts =
        [("@P", PUZZLE), ("@Q", OTHER), ("@S", SOLUTION), ("@M", MAP), ("@G", &grid), ("@R", &map)];
    parts.iter().fold(text.to_owned(), |text, (mark, part)| text.replace(mark, part))
}

/// The rules of each record, or the cause of its error.
fn rules(text: &str) -> Vec<String> {
    let reader = Reader::new("input", Cursor::new(fill(text)), &ReadOptions::default());
    let jigsaw = rules_text(&records(format!("{PUZZLE} #rules={JIGSAW}"))[0]).unwrap();
    let rules = |record: Record| rules_text(&record).unwrap_or_default().replace(&jigsaw, "jigsaw");
    reader
        .map(|result| result.map_or_else(|error| format!("error: {}", error.cause()), rules))
        .collect()
}

#[track_caller]
fn assert_all(expected: &[&str], texts: &[&str]) {
    let wrong = texts.iter().map(|text| (text, rules(text))).filter(|(_, rules)| rules != expected);
    assert_eq!(Vec::from_iter(wrong), []);
}

#[test]
fn a_rule_that_we_know_is_read_wherever_it_stands() {
    assert_all(
        &["diagonal"],
        &[
            r#"{"puzzle":"@P","rules":["diagonal"]}"#,
            r#"{"Variant":"Sudoku X","puzzle":"@P"}"#,
            r#"{"puzzle":"@P","isDiagonal":true,"antiKnight":false,"cages":[]}"#,
            r#"{"puzzle":"@P","constraints":{"diagonal":true,"thermos":[]}}"#,
            r#"{"puzzle":"@P","meta":{"game_type":"X"}}"#,
            r#"{"data":{"board":"@P"},"rule":"classic + diagonal"}"#,
            r#"{"diagonal":["@P"]}"#,
            r#"{"puzzle":"@P","sudokuX":true}"#,
            r#"{"puzzle":"@P","settings":{"diag":true}}"#,
            r#"{"puzzle":"@P","conditions":["diagonal"]}"#,
            r#"{"puzzle":"@P","options":["timer","diagonal"]}"#,
            "{\"rules\":\"diagonal\"}\n{\"puzzle\":\"@P\"}",
            "<opensudoku><variant>diagonal</variant><game data='@P'/></opensudoku>",
            "{'puzzle': '@P', 'diagonal': True}",
            "puzzle,variant\n@P,diagonal",
            "Type;Task\nX-Sudoku;@P",
            "# puzzle variant\n@P diagonal",
            "id,puzzle,diagonal\n1,@P,1",
            "@P # rules=diagonal",
            "@P #Rules: diagonal",
            "@P,variant=x;easy",
            "# rules = diagonal\n@P",
            "# variant diagonal\n@P",
            "Variant: Diagonal\n@G",
            "@G\n\nvariant: diagonal",
            "Puzzle 1 #rules=diagonal\n@G",
            "https://www.sudokuwiki.org/SudokuX.aspx?bd=@P",
            "https://example.org/play?p=@P&variant=diagonal",
            "https://example.org/diagonal-sudoku/@P",
            "<opensudoku><game data='@P' variant='diagonal'/></opensudoku>",
        ],
    );
}

#[test]
fn rules_around_several_puzzles_are_for_each() {
    assert_all(
        &["windoku"; 2],
        &[
            r#"{"rules":"windoku","puzzles":["@P","@Q"]}"#,
            r#"{"variant":["windoku","hyper"],"puzzles":["@P","@Q"]}"#,
            "{\n\"puzzles\":[\n{\"grid\":\"@P\"},\n{\"grid\":\"@Q\"}\n],\n\"variant\":\"hyper\"}",
            r#"{"a":"@P","b":"@Q","info":{"variant":"windoku"}}"#,
            "#rules=windoku\n@G\n\n@G",
            "// variant: windoku\n@P\n@Q",
        ],
    );
    assert_all(
        &["windoku", ""],
        &[
            "#rules=windoku\n@G\n#rules=\n@G",
            "Variant: windoku\n@G\nVariant: classic\n@G",
            "No. 1 #rules=windoku\n@G\nNo. 2\n@G",
            "puzzle,type\n@P,windoku\n@Q,easy",
            r#"{"puzzle":["@P","@Q"],"variant":["windoku","classic"]}"#,
            r#"{"rules":[["windoku"],[]],"puzzles":["@P","@Q"]}"#,
            r#"{"puzzle":{"0":"@P","1":"@Q"},"type":{"0":"windoku","1":"easy"}}"#,
            r#"[{"puzzle":"@P","rules":"windoku"},{"puzzle":"@Q"}]"#,
        ],
    );
    let both = r#"{"puzzles":["@P","@Q"],"variant":["diagonal","windoku"]}"#;
    assert_all(&["diagonal,windoku"; 2], &[both]);
    assert_all(&["diagonal", "windoku"], &[&both.replace("puzzles", "puzzle")]);
    assert_all(&["", "", "", "windoku"], &["@P a\n@P b\n@P c\n@P variant=windoku"]);
}

#[test]
fn rules_after_too_many_puzzles_end_the_input() {
    let list = format!("\"{PUZZLE}\",").repeat(70_000);
    let late = rules(&format!(r#"{{"puzzles":[{list}"@P"],"count":1,"rules":"windoku"}}"#));
    assert!(late.last().unwrap().contains("too late") && late.len() == 70_002);
    let early = rules(&format!(r#"{{"rules":"windoku","puzzles":[{list}"@P"],"count":1}}"#));
    assert!(early.len() == 70_001 && early.iter().all(|rules| rules == "windoku"));
}

#[test]
fn a_map_of_regions_is_read_beside_above_or_below_its_puzzle() {
    let spelled =
        |first: u8| String::from_iter(MAP.bytes().map(|name| char::from(name - b'1' + first)));
    for map in [b'1', b'0', b'A', b'a'].map(spelled) {
        let (tight, spaced) = (pieces(&map, 9), rows(&map, " ", ""));
        let beside = |rows: &[String]| {
            let pairs = pieces(PUZZLE, 9).into_iter().zip(rows);
            String::from_iter(pairs.map(|(givens, names)| format!("{givens}   {names}\n")))
        };
        let matrix = format!("[[\"{}\"]]", rows(&map, "\",\"", "").join("\"],[\""));
        let texts = [
            format!("@P{map}"),
            format!("@P {map} easy"),
            format!("{map};@P"),
            format!("@P regions={map}"),
            format!("@P\n{map}\n"),
            format!("@G\n{}\n", spaced.join("\n")),
            format!("@G\n\nRegions:\n{}\n", tight.join("\n")),
            format!("{}\n\n@G\n", spaced.join("\n")),
            beside(&tight),
            format!("puzzle,regions\n@P,{map}"),
            format!("z,puzzle\n{map},@P"),
            format!(r#"{{"areas":{matrix},"grid":"@P"}}"#),
            format!(r#"{{"p":"@P","m":"{map}","type":"jigsaw"}}"#),
            format!("https://www.sudokuwiki.org/jigsaw.aspx?jigmap={map}&shape=3&bd=@P"),
            format!("grid = [\"@P\"]\nregions = {matrix}\n"),
        ];
        assert_all(&["jigsaw"], &Vec::from_iter(texts.iter().map(String::as_str)));
    }
    let cells = |name| Vec::from_iter(MAP.match_indices(name).map(|(cell, _)| cell));
    let lists =
        format!(r#"{{"puzzle":"@P","regions":{:?}}}"#, Vec::from_iter(('1'..='9').map(cells)));
    assert_all(&["jigsaw"], &[&lists, "Variant: jigsaw\n@G\n@R"]);
    assert_all(&["jigsaw"; 200], &[&"9 9\n@G\n@R\n\n".repeat(200), &"@P\n@M\n".repeat(200)]);
    let boxes = ["111222333", "444555666", "777888999"].map(|row| row.repeat(3)).concat();
    assert_all(&[""], &[&format!("@P {boxes}")]);
    assert_eq!(records(fill("@P @M easy"))[0].annotation(), "easy");
}

#[test]
fn a_kind_may_be_named_beside_its_rules() {
    assert_all(
        &["cage:3:r1c1-r2c1"],
        &[r#"{"puzzle":"@P","type":"Killer","rules":"cage:3:r1c1-r2c1"}"#],
    );
    let (givens, map) = (format!("{:.<25}", "1234"), "1112211222333443354455554");
    let texts = [
        format!("{givens} {map}"),
        format!("puzzle,regions\n{givens},{map}"),
        format!(r#"{{"puzzle":"{givens}","regions":"{map}"}}"#),
    ];
    assert_all(&[&format!("regions:{map}")], &Vec::from_iter(texts.iter().map(String::as_str)));
}

#[test]
fn a_map_that_comes_after_its_puzzle_has_gone_is_an_error() {
    let results = laws::read_in_pieces(fill("@P\n@M\n").as_bytes(), 82, &ReadOptions::default());
    assert!(matches!(&results[..], [Ok(_), Err(error)] if error.cause().contains("too late")));
}

#[test]
fn the_boxes_may_be_given_by_a_header_or_a_field() {
    let (line, grid) = (".2..61".repeat(6), ". 2 . . 6 1\n".repeat(6));
    let texts = [
        format!("6 3 2\n{grid}"),
        format!("3x2\n\n{grid}"),
        format!("3 2\n{line}"),
        format!(r#"{{"puzzle":"{line}","boxWidth":2,"box_height":3}}"#),
        format!(r#"{{"puzzle":"{line}","box":{{"cols":2,"rows":3}}}}"#),
        format!("# box 3x2\n{grid}"),
        format!("puzzle,box\n{line},3x2"),
    ];
    assert_all(&["box:3x2"], &Vec::from_iter(texts.iter().map(String::as_str)));
    assert_all(&["box:4x3"], &[&format!("12 4 3\n{}", ". 2 . . 6 1 . . . 12 . .\n".repeat(12))]);
}

#[test]
fn any_other_rule_is_refused_by_its_name() {
    let texts = [
        (r#"{"puzzle":"@P","cages":[{"cells":["r1c1"],"total":3}]}"#, "cages"),
        (r#"{"thermometers":[[0,1,2],[3,4,5],[6,7,8],[9,10,11]],"puzzle":"@P"}"#, "thermometers"),
        (r#"{"puzzle":"@P","things":[{"cells":[0,1],"sum":3}]}"#, "things"),
        (r#"{"puzzle":"@P","rules":["diagonal","magic"]}"#, "magic"),
        (r#"{"puzzle":"@P","constraints":[{"type":"magic"}]}"#, "magic"),
        (r#"{"puzzle":"@P","diagonal+":true}"#, "diagonal+"),
        (r#"{"puzzle":"@P","extra":{"odd":[[0,1]]}}"#, "odd"),
        (r#"{"puzzles":["@P"],"type":"Killer9x9"}"#, "Killer9x9"),
        (r#"{"puzzle":"@P","type":"jigsaw"}"#, "no map"),
        (r#"{"puzzle":"@P","regions":[[0,1],[2,3]]}"#, "regions"),
        (r#"{"puzzle":"@P","evenCells":[1,5]}"#, "evenCells"),
        (r#"{"puzzle":"@P","even":"A1 B2"}"#, "even"),
        (r#"{"puzzle":"@P","signs":["r1c1>r1c2"]}"#, "signs"),
        (r#"{"puzzle":"@P","clues":[{"cells":[1,2],"value":3}]}"#, "clues"),
        (r#"{"puzzle":"@P","puzzle_type":"even-odd"}"#, "even-odd"),
        (r#"{"puzzle":"@P","rules":"Each row and each long line has every digit"}"#, "Each row"),
        ("puzzle,variant\n@P,samurai", "samurai"),
        ("puzzle,kropki_dots\n@P,r1c1-r1c2", "kropki_dots"),
        ("@P cages=3:r1c1", "cages"),
        ("# variant: killer\n@G", "killer"),
        ("@G\nCages: 3 in r1c1 and r1c2", "Cages"),
        ("grid = [\"@P\"]\ncages = [(3, [0, 1])]", "cages"),
        ("[Puzzle]\n@G\n[Cages]\n3 a1 a2", "Cages"),
        ("https://www.sudokuwiki.org/killersudoku.aspx?bd=@P", "killer"),
        ("https://www.sudokuwiki.org/jigsaw.aspx?shape=3&bd=@P", "no map"),
        ("https://example.org/?p=@P&arrows=1,2,3", "arrows"),
        ("https://example.org/#clewdoku=1&cages=1&puzzle=1004000000004001", "cages"),
        (&format!("@P 2{}", &MAP[1..]), "makes no jigsaw"),
    ];
    let is_refused = |rules: &[String], name| matches!(rules, [only] if only.starts_with("error") && only.contains(name));
    let wrong = texts.iter().map(|&(text, name)| (text, name, rules(text)));
    assert_eq!(Vec::from_iter(wrong.filter(|(_, name, rules)| !is_refused(rules, *name))), []);
}

#[test]
fn what_is_no_rule_is_passed_over() {
    assert_all(
        &[""],
        &[
            r#"{"puzzle":"@P","variant":"classic","type":"Default9x9","cages":null,"tags":["x","x-wing"]}"#,
            r#"{"puzzle":"@P","rules":"Normal sudoku rules apply.","region":"EU","shape":[9,9],"box_size":3}"#,
            r#"{"puzzle":"@P","symmetry":"diagonal","symmetry_type":"diagonal","checksum":"ab","sum":12}"#,
            r#"{"x":"@P","y":"@S"}"#,
            r#"{"puzzle":"@P","num_constraints":324,"clues_per_block":[3,4,2],"pattern_type":"diagonal"}"#,
            r#"{"puzzle":"@P","steps":[{"rule":"swordfish","cells":[1,2],"target":3}],"skyscrapers":2}"#,
            "Rules: fill the grid so that every row, column and 3x3 box contains the digits 1 to 9.\n@G",
            "puzzle,variant\n@P,easy",
            "@G  ED=7.2/1.2/1.2",
            "puzzle,Skyscraper,Box/Line Intersections,difficulty\n@P,2,1,killer",
            "@P diagonal symmetry, ED=7.2/1.2/1.2 type: hard",
            "# @Q #rules=diagonal\n@P",
            "Killer moves in Sudoku\nType: easy\n@G\nSkyscraper: 4 in r1c2",
            "https://www.sudokuwiki.org/sudoku.htm?bd=@P&lang=en",
        ],
    );
}

#[test]
fn a_rule_in_the_options_holds_for_every_record() {
    let options = ReadOptions::default().with_rules("cage:9:r1c1-r1c2").unwrap();
    for (header, rest) in [("", ""), ("", " easy"), ("puzzle,source\n", ",daily")] {
        let input = header.to_owned() + &format!("{PUZZLE}{rest}\n").repeat(5);
        let cages = |record: Record| record.puzzle().geometry().rules().constraints.len();
        let results = read_with(&input, &options).into_iter();
        assert_eq!(Vec::from_iter(results.map(|it| cages(it.unwrap()))), [1; 5], "{input}");
    }
}
