//! The formats of setters' programs: the Interactive Sudoku Solver, f-puzzles and the forums' killers.

use clewdoku_core::RuleKind;
use clewdoku_formats::{Format, ReadOptions, Reader, Record, Target, page_link, rules_text};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::{PUZZLE, SOLUTION, assert_refused, laws, pieces, read_with, records, written};

const FIVE: &str = "regions:1112211222333443344455555";
const SEVEN: &str = "regions:1111222111222233334443334444555566655566667777777";

#[track_caller]
fn one(input: &str) -> Record {
    let [record] = records(input).try_into().unwrap_or_else(|all| panic!("{input}\n{all:?}"));
    record
}

#[track_caller]
fn rules(input: &str) -> String {
    rules_text(&one(input)).unwrap_or_default()
}

fn blank(size: usize, rules: &str) -> Record {
    one(&format!("{} #rules={rules}", ".".repeat(size * size)))
}

/// A 4x4 of f-puzzles with this first cell and these further keys.
fn file(cell: &str, keys: &str) -> String {
    let row = "[{},{},{},{}]";
    format!(
        r#"{{"size":4,"ruleset":"Killer","grid":[[{cell},{{}},{{}},{{}}],{row},{row},{row}]{keys}}}"#
    )
}

/// What `target` makes of some rules, or `None` if it refuses them.
fn through(target: Target, record: &Record) -> Option<String> {
    let mut text = Vec::from(target.prologue());
    target.write(record, &mut text).ok()?;
    Some(rules(str::from_utf8(&text).unwrap()))
}

#[test]
fn every_kind_comes_back_or_is_refused() {
    use RuleKind::*;
    use Target::{FPuzzles, Iss};
    for &kind in RuleKind::ALL {
        for target in [Iss, FPuzzles] {
            let (record, example) = (blank(9, kind.example()), kind.example());
            let back = through(target, &record);
            let expected = match (target, kind) {
                (Iss, AllWhiteDots | AllBlackDots) | (FPuzzles, Sum | GreaterThan) => {
                    assert_eq!(back, None, "{kind}");
                    continue;
                }
                (_, Whisper) => example.replacen(':', ":5:", 1),
                (Iss, Lockout) => example.replacen(':', ":4:", 1),
                (Iss, Modular) => example.replacen(':', ":3:", 1),
                (Iss, Clone) => "clone:r2c2:r4c5,clone:r2c3:r4c6,clone:r3c2:r5c5".into(),
                (Iss, Minimum | Maximum) => {
                    let pairs = [
                        "r3c3 r2c3",
                        "r3c3 r3c2",
                        "r3c3 r4c3",
                        "r3c4 r2c4",
                        "r3c4 r3c5",
                        "r3c4 r4c4",
                    ];
                    let sign = |pair: &str| match pair.split_once(' ').unwrap() {
                        (own, other) if kind == Maximum => format!("greater-than:{own}-{other}"),
                        (own, other) => format!("greater-than:{other}-{own}"),
                    };
                    pairs.map(sign).join(",")
                }
                (FPuzzles, AllWhiteDots | AllBlackDots | AllXv) => {
                    let (flag, marks) = example.split_once(',').unwrap();
                    format!("{marks},{flag}")
                }
                (FPuzzles, Windoku) => {
                    let window = |(row, column)| {
                        let cells = (0..9).map(|i| format!("r{}c{}", row + i / 3, column + i % 3));
                        format!("extra-region:{}", Vec::from_iter(cells).join("-"))
                    };
                    [(2, 2), (2, 6), (6, 2), (6, 6)].map(window).join(",")
                }
                _ => rules_text(&record).unwrap(),
            };
            assert_eq!(back, Some(expected), "{kind} as {target}");
        }
    }
}

#[test]
fn our_own_formats_carry_every_kind_at_any_length() {
    let dot = |i: usize| format!("white-dot:r{0}c{1}-r{0}c{2}", i % 9 + 1, i % 8 + 1, i % 8 + 2);
    let long = Vec::from_iter((0..999).map(dot)).join(",");
    let examples = RuleKind::ALL.iter().map(|kind| (9, kind.example()));
    let five = format!("{FIVE},cage:3:r1c1-r1c2");
    for (size, rules) in examples.chain([(9, &*long), (5, FIVE), (5, &five), (7, SEVEN)]) {
        let record = one(&format!("1{} #rules={rules} a, \"b\"", ".".repeat(size * size - 1)));
        let twice = [record.clone(), record.clone()];
        Target::ALL.iter().for_each(|&target| laws::check_round_trip(&twice, target));
        for target in
            [Target::Line, Target::Grid, Target::Sukaku, Target::Pencil, Target::Csv, Target::Json]
        {
            assert_eq!(through(target, &record), rules_text(&record), "{target}");
        }
        assert_eq!(one(&page_link(&record, "https://example.org/")).puzzle(), record.puzzle());
    }
}

#[test]
fn sizes_boxes_and_regions_come_back() {
    let large = "x-sum:20:r12c16-r12c1,little-killer:9:r15c1-r16c2,cage:31:r16c16-r10c16";
    for target in [Target::Iss, Target::FPuzzles] {
        for (size, rules) in
            [(5, FIVE), (7, SEVEN), (6, "box:3x2"), (4, "little-killer:3:r3c1-r4c2")]
        {
            assert_eq!(through(target, &blank(size, rules)).unwrap(), rules);
        }
        let mut kept = Vec::from_iter(
            through(target, &blank(16, large)).unwrap().split(',').map(String::from),
        );
        kept.retain(|rule| !large.contains(rule));
        assert_eq!(kept, [""; 0]);
        assert_eq!(through(target, &blank(6, "box:3x2,disjoint")), None);
    }
}

#[test]
fn a_rule_that_would_change_its_meaning_is_not_written() {
    for (target, rules) in [
        (Target::FPuzzles, "non-consecutive,black-dot:r1c1-r1c2"),
        (Target::FPuzzles, "all-black-dots,black-dot:3:r1c1-r1c2"),
        (Target::FPuzzles, "modular:4:r1c1-r1c2"),
        (Target::Iss, "all-white-dots,all-black-dots,white-dot:2:r1c1-r1c2"),
        (Target::Iss, "x-sum:9:r1c1-r1c9,x-sum:10:r1c1-r1c9"),
        (Target::Iss, "cage:0:r1c1-r1c2"),
    ] {
        let error = target.write(&blank(9, rules), &mut Vec::new()).unwrap_err().to_string();
        assert!(error.contains(rules.split([',', ':']).next().unwrap()), "{error}");
    }
}

#[test]
fn the_solvers_items_are_read_in_all_their_spellings() {
    for (string, expected) in [
        (".Diagonal~1.Diagonal~-1", "diagonal"),
        ("..Diagonal~-1.", "one-diagonal:r1c1-r9c9"),
        (".AntiKnight.AntiKing", "anti-knight,anti-king"),
        (".Cage~0~R1C1~r1c2.Cage~~R2C1~R3C4", "cage:r1c1-r1c2,cage:r2c1-r3c4"),
        (".Whisper~R1C1~R2C2", "whisper:5:r1c1-r2c2"),
        (".GreaterThan~R2C2~R1C2~R2C3", "greater-than:r2c2-r1c2,greater-than:r2c2-r2c3"),
        (".PillArrow~2~R1C2~R1C1~R2C1~R3C1", "pill-arrow:2:r1c1-r1c2-r2c1-r3c1"),
        (
            ".LittleKiller~9~R3C9.LittleKiller~8~R9C7",
            "little-killer:9:r3c9-r1c7,little-killer:8:r9c7-r7c9",
        ),
        (".XSum~C2~10~12", "x-sum:10:r1c2-r9c2,x-sum:12:r9c2-r1c2"),
        (".StrictKropki.And.X~R1C1~R1C2.End", "all-white-dots,all-black-dots,x:r1c1-r1c2"),
        (".~R1C1_1_3_5_7_9~R1C2_2_4_6_8", "odd:r1c1,even:r1c2"),
        (".Shape~4x4~1-4.Lunchbox~5~R1C1~R1C2~R1C3~R1C4", "sandwich:5:r1c1-r1c4"),
        (".Shape~4x4.NoBoxes", "regions:1111222233334444"),
        (".Shape~4x4.NoBoxes.Jigsaw~4x4~0001201122312333", "regions:1112312233423444"),
        (".Shape~4x4.Jigsaw~0000011001100000", "extra-region:r2c2-r2c3-r3c2-r3c3"),
        (".Shape~6x6.Windoku", "extra-region:r2c2-r2c3-r2c4-r3c2-r3c3-r3c4"),
        (".SameValues~3~R1C1~R2C4~R3C7", "clone:r1c1-r2c4:r2c4-r3c7"),
        (".EqualSum~R1C1~R1C2~-~R5C5", "arrow:r5c5-r1c1-r1c2"),
        // The bits of "at most", row by row: 1111 0111 0011 0001.
        (
            ".Shape~4x4.Pair~vzI~_slow~R1C1~R1C2~~R3C3~R4C4",
            "slow-thermo:r1c1-r1c2,slow-thermo:r3c3-r4c4",
        ),
        ("https://example.org/iss/?q=.Cage%7E3%7ER1C1%7ER1C2&mode=all", "cage:3:r1c1-r1c2"),
        ("See (https://example.org/?q=.AntiKing .Thermo~R1C1~R1C2)", "anti-king,thermo:r1c1-r1c2"),
        (".Thermo~R1C1~R1C2 #rules=windoku", "windoku,thermo:r1c1-r1c2"),
    ] {
        assert_eq!(rules(string), expected, "{string}");
    }
}

#[test]
fn givens_with_several_digits_are_candidates() {
    let record = one(".Cage~9~R1C1~R1C2.~R1C1_1_2_3~R1C1_2_3_4~R9C9_5_6~R9C9_6");
    assert_eq!(record.puzzle().givens().to_string(), ".".repeat(80) + "6");
    for target in [Target::Line, Target::Iss, Target::FPuzzles, Target::Json] {
        let sets = one(&written(&record, target)).candidates();
        assert_eq!(sets.sets()[0].bits(), 0b110, "{target}");
    }
}

#[test]
fn a_bad_or_unknown_item_is_refused_by_its_name() {
    for (string, words) in [
        (".Cage~9~R1C1~R1Ca", "\"cage:9:r1c1-r1c10\" has r1c10, which is off"),
        (".Cage~9~R1C1~R1C1", "r1c1 twice"),
        (".Thermo~R1C1", "\"thermo:r1c1\" needs at least 2"),
        (".Renban~R1C1~R1C2~LOOP", "loop"),
        (".Sum~0_=_1_-1~R1C1~R2C4", "coefficients"),
        (".Or.Thermo~R1C1~R1C2.End", "\"Or\""),
        (".Replicate~AB.Thermo~R1C1~R1C2.End", "\"Replicate\""),
        (".GlobalEntropy", "\"GlobalEntropy\""),
        (".Shape~9x9~0-8", "Shape~9x9~0-8"),
        (".Shape~4x6", "Shape~4x6"),
        (".Shape~9x9~~Raw", "Raw"),
        (".Shape~4x4.Pair~BCD~~R1C1~R1C2", "\"Pair\""),
        (".WhiteDot~R1C1~R5C5", "share a side"),
        (".SameValues~2~R1C1~R1C2~R5C5~R5C6", "\"SameValues\""),
        (".~R1C1_0", "R1C1_0"),
        (&".X~R1C1~R1C2".repeat(1001), "too many rules"),
    ] {
        assert_refused(string, words);
    }
}

#[test]
fn lines_are_puzzles_and_pieces_are_joined() {
    let whole = ".Cage~3~R1C1~R1C2.Thermo~R2C1~R2C2.AntiKing.~R9C9_1~R8C1_2";
    let expected = one(whole).into_puzzle();
    let read =
        |text: &str| laws::read_in_pieces(text.as_bytes(), usize::MAX, &ReadOptions::default());
    for text in [
        whole.replace('.', " ."),
        whole.replace('.', "\n."),
        whole.replace('.', "\n# a remark\n."),
        whole.replace(".Anti", "\n   .Anti"),
        whole.replace(".~", "\n.~").replace(".Anti", "\r\n.Anti"),
        whole.replace("~R2C2", "\n~R2C2"),
        pieces(whole, 22).join("\n"),
    ] {
        let twice = read(&format!("{text}\n\n{text}\n{PUZZLE}\n"));
        let puzzles = Vec::from_iter(twice.into_iter().map(|it| it.unwrap().into_puzzle()));
        assert_eq!(
            puzzles,
            [expected.clone(), expected.clone(), one(PUZZLE).into_puzzle()],
            "{text}"
        );
    }
    let list = records(format!("{whole}\n.~R1C1_1\n.Shape~6x6.~R1C1_6 # six\n{whole}\n"));
    assert_eq!(Vec::from_iter(list.iter().map(Record::annotation)), ["", "", "# six", ""]);

    let paused = format!("{whole}\n.AntiKnight\n");
    let results = laws::read_in_pieces(paused.as_bytes(), 1, &ReadOptions::default());
    assert!(matches!(&results[..], [Ok(_), Err(error)] if error.cause().contains("too late")));
}

#[test]
fn both_killer_formats_are_read() {
    let short = format!(">3A<<{}^0,^", "0".repeat(4)) + &"0".repeat(68);
    let cages = "cage:3:r1c1-r1c2-r2c1,cage:10:r1c3-r1c4-r1c5-r2c4,cage:r2c3-r3c2";
    assert_eq!(rules(&short), cages);
    assert_eq!(one(&format!("{short} by me")).annotation(), "by me");
    assert_refused(short.replacen('>', "<", 1), "off the grid");
    assert_refused(short.replacen('3', "<", 1), "in a circle");
    assert_refused(&short[1..], "80 cells");

    let long = format!("3x3:d:k:768:768:4354:4354:{}", "0:".repeat(77));
    assert_eq!(rules(&long), "diagonal,cage:3:r1c1-r1c2,cage:17:r1c3-r1c4");
    assert_refused(long.replacen("768", "1024", 1), "two totals");
    assert_refused(long.replacen(":d:", ":w:", 1), "3x3:w");
}

#[test]
fn the_keys_of_f_puzzles_are_read() {
    for (keys, expected) in [
        (r#""diagonal+":true,"antiking":false"#, "one-diagonal:r4c1-r1c4"),
        (r#""nonconsecutive":true"#, "non-consecutive"),
        (
            r#""nonconsecutive":true,"ratio":[{"cells":["R1C1","R1C2"]}]"#,
            "black-dot:r1c1-r1c2,all-white-dots",
        ),
        (
            r#""negative":["ratio"],"ratio":[{"cells":["R1C1","R1C2"],"value":"3"}]"#,
            "black-dot:3:r1c1-r1c2,all-black-dots:3",
        ),
        (
            r#""killercage":[{"cells":["R1C1"],"value":3},{"cells":["R2C1","R2C2"],"value":""}]"#,
            "cage:3:r1c1,cage:r2c1-r2c2",
        ),
        (
            r#""arrow":[{"cells":["R2C2"],"lines":[["R2C2","R1C1"],["R2C2","R3C3"]]}]"#,
            "arrow:r2c2-r1c1,arrow:r2c2-r3c3",
        ),
        (r#""renban":[{"lines":[["R1C1","R1C2","R2C2","R1C1"]]}]"#, "renban:r1c1-r1c2-r2c2"),
        (r#""skyscraper":[{"cell":"R5C2","value":"2"}]"#, "skyscraper:2:r4c2-r1c2"),
        (
            r#""littlekillersum":[{"cell":"R0C3","direction":"DL","value":"4"}]"#,
            "little-killer:4:r1c2-r2c1",
        ),
        (r#""disabledlogic":["contradictions"],"fogofwar":["R1C1"]"#, ""),
    ] {
        let text = file("{}", &format!(",{keys}"));
        assert_eq!(rules(&text), expected, "{keys}");
        assert_eq!(rules(&text.replace(",\"", ",\n  \"")), expected, "{keys}");
    }
    let solved = one(&file("{}", r#","cage":[{"value":"solution: 1234341221434321"}]"#));
    assert_eq!(solved.solution().unwrap().to_string(), "1234341221434321");
    assert_eq!(rules(&file(r#"{"parity":"Odd"}"#, "")), "odd:r1c1");
    let marked = one(&file(r#"{"givenPencilMarks":[1,2],"centerPencilMarks":[1,2]}"#, ""));
    assert_eq!(marked.puzzle().candidates().unwrap().sets()[0].bits(), 0b11);
    let played = one(&file(r#"{"value":2}"#, ""));
    assert_eq!((played.puzzle().givens().values()[0], played.placed().values()[0]), (0, 2));
}

#[test]
fn what_f_puzzles_has_and_we_lack_is_refused_by_its_name() {
    for (cell, keys, words) in [
        ("{}", r#","nabner":[{"lines":[["R1C1","R1C2"]]}]"#, "\"nabner\""),
        ("{}", r#","antiqueen":true"#, "\"antiqueen\""),
        ("{}", r#","negative":["quadruple"]"#, "negative quadruple"),
        ("{}", r#","disabledlogic":["killercage"]"#, "\"killercage\" has its logic disabled"),
        ("{}", r#","killercage":[{"cells":["R1C1"],"value":">2"}]"#, "\"killercage\" has \">2\""),
        ("{}", r#","killercage":[{"cells":["R0C1"]}]"#, "R0C1"),
        ("{}", r#","thermometer":[{"lines":[["R1C1"]]}]"#, "at least 2 cells"),
        ("{}", r#","sandwichsum":[{"cell":"R2C2","value":"2"}]"#, "\"sandwichsum\" has"),
        (r#"{"region":null}"#, "", "no region"),
        (r#"{"region":1}"#, "", "need 4"),
    ] {
        assert_refused(file(cell, keys), words);
    }
}

#[test]
fn only_a_stray_drawing_needs_a_judge() {
    let line = r#"{"lines":[["R1C1","R1C2"]]}"#;
    assert_eq!(
        rules(&file("{}", &format!(r#","renban":[{line}],"line":[{line}]"#))),
        "renban:r1c1-r1c2"
    );
    for (cell, keys, words) in [
        ("{}", format!(r#","line":[{line}]"#), "the line drawn at r1c1"),
        (
            "{}",
            r#","text":[{"cells":["R0C1"],"value":"3","fromConstraint":"X Sum"}]"#.into(),
            "the text",
        ),
        ("{}", r#","sandwichsum":[{"cell":"R0C1"}]"#.into(), "the blank sandwichsum"),
        (r##"{"c":"#D0D0FF"}"##, String::new(), "the colour of r1c1"),
    ] {
        assert_refused(file(cell, &keys), words);
        let reader =
            Reader::new("", std::io::Cursor::new(file(cell, &keys)), &ReadOptions::default());
        assert!(reader.with_judge(|_, _| Ok(())).next().unwrap().is_ok());
    }
}

#[test]
fn a_link_keeps_title_author_and_solution_in_any_form() {
    let record =
        one(&format!(r#"{PUZZLE} #rules=anti-king {SOLUTION} {{"author":"Zoë","title":"◯"}}"#));
    let link = written(&record, Target::FPuzzles);
    let packed = link.trim().split_once("?load=").unwrap().1;
    for text in [
        link.clone(),
        packed.into(),
        format!(
            "https://sudokupad.app/fpuzzles{}?setting-x=1",
            packed.replace('/', "%2F").replace('+', "%2B")
        ),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{packed}"),
    ] {
        let back = one(&text);
        assert_eq!((back.puzzle(), back.solution()), (record.puzzle(), record.solution()));
        assert_eq!(back.fields(), record.fields());
    }
    assert_refused(&link[..link.len() / 2], "damaged");
    for (text, words) in [
        (format!("https://sudokupad.app/scl{packed}"), "scl form"),
        (format!("ctc{packed}"), "ctc form"),
        (format!("https://sudokumaker.app/?puzzle={packed}"), "Sudoku Maker"),
        ("https://f-puzzles.com/?id=abcdefgh".into(), "short link"),
    ] {
        assert_refused(text, words);
    }
}

#[test]
fn a_link_that_would_unpack_to_gigabytes_is_refused() {
    // After `{"a`, each code is that of the phrase which it defines, one character longer each time.
    let mut bits = Vec::new();
    let mut push = |number: usize, count: u32| bits.extend((0..count).map(|i| number >> i & 1));
    for (character, width) in [(b'{', 2), (b'"', 3), (b'a', 3)] {
        push(0, width);
        push(character.into(), 8);
    }
    (8..20_000).for_each(|code: usize| push(code, code.ilog2() + 1));
    let symbols = Vec::from_iter(('A'..='Z').chain('a'..='z').chain('0'..='9').chain(['+', '/']));
    let symbol = |bits: &[usize]| symbols[bits.iter().fold(0, |sum, bit| 2 * sum + bit)];
    let packed = String::from_iter(bits.chunks_exact(6).map(symbol));
    assert_refused(format!("https://f-puzzles.com/?load={packed}"), "unpacks to over 1 MiB");
}

#[test]
fn a_field_may_hold_a_string() {
    let string = ".Cage~3~R1C1~R1C2.~R9C9_1";
    for text in [format!("puzzle,id\n{string},7"), format!(r#"{{"id":7,"puzzle":"{string}"}}"#)] {
        assert_eq!(one(&text).puzzle(), one(string).puzzle());
        assert_eq!(one(&text).fields().unwrap(), r#"{"id":7}"#);
    }
}

#[test]
fn a_named_format_takes_no_other() {
    let texts =
        [(Format::Iss, ".Cage~3~R1C1~R1C2.AntiKing".into()), (Format::FPuzzles, file("{}", ""))];
    for (own, text) in texts {
        for format in [Format::Iss, Format::FPuzzles, Format::Killer, Format::Line] {
            let mut options = ReadOptions::default();
            options.format = Some(format);
            assert_eq!(
                read_with(&text, &options).iter().any(Result::is_ok),
                format == own,
                "{format}"
            );
        }
    }
}

/// The seeds of the fuzz targets.
fn seeds() -> Vec<&'static str> {
    let files = [
        include_str!("../seeds/iss/items.txt"),
        include_str!("../seeds/fpuzzles/keys.json"),
        include_str!("../seeds/killer/both.txt"),
    ];
    files.iter().flat_map(|file| file.lines()).collect()
}

#[test]
fn the_seeds_are_puzzles() {
    seeds().into_iter().for_each(|seed| drop(one(seed)));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(17), ..ProptestConfig::default() })]

    #[test]
    fn damaged_seeds_keep_the_laws(
        seed in select(seeds()),
        edits in prop::collection::vec((any::<Index>(), any::<Index>(), 0..4usize, 0..4usize), 1..4),
    ) {
        let mut bytes = seed.as_bytes().to_vec();
        for (to, from, cut, copied) in edits {
            let piece = Vec::from_iter(seed.bytes().skip(from.index(seed.len())).take(copied));
            let to = to.index(bytes.len());
            bytes.splice(to..bytes.len().min(to + cut), piece);
        }
        let records = Vec::from_iter(crate::read(&bytes).into_iter().flatten());
        for target in [Target::Iss, Target::FPuzzles, Target::Line] {
            laws::check_round_trip(&records, target);
        }
    }
}
