//! Ordinary files of other programs.

use std::io::Cursor;

use clewdoku_core::Cell;
use clewdoku_formats::Reader;

use crate::*;

/// Checks that each text is `PUZZLE`, with a player's 3 in r1c1.
#[track_caller]
fn assert_games(texts: &[String]) {
    for text in texts {
        let [record] = &records(text)[..] else { panic!("{text}") };
        assert_eq!(record.puzzle().givens().to_string(), PUZZLE, "{text}");
        assert_eq!(record.placed().to_string(), format!("3{}", &PUZZLE[1..]), "{text}");
    }
}

/// What `cell` makes of each cell's index, its digit or 0, and whether that is a given.
fn game<T>(cell: impl Fn(usize, u32, bool) -> T) -> Vec<T> {
    let digit = |(index, c): (usize, char)| match c.to_digit(10) {
        Some(digit) => cell(index, digit, true),
        None => cell(index, if index == 0 { 3 } else { 0 }, false),
    };
    PUZZLE.char_indices().map(digit).collect()
}

#[test]
fn the_puzzle_is_the_grid_that_the_full_one_solves() {
    for [full, sparse] in
        [["grid", "clues"], ["puzzle", "solution"], ["a", "b"], ["board", "start"]]
    {
        for text in [
            format!("{full},{sparse}\n{SOLUTION},{PUZZLE}\n"),
            format!("{sparse},id,{full}\n{PUZZLE},1,{SOLUTION}\n"),
            format!(r#"{{"{full}":"{SOLUTION}","{sparse}":"{PUZZLE}"}}"#),
            format!(r#"{{"{sparse}":"{PUZZLE}","{full}":"{SOLUTION}"}}"#),
        ] {
            let [record] = &records(&text)[..] else { panic!("{text}") };
            assert_eq!(record.placed().to_string(), PUZZLE, "{text}");
            assert_eq!(record.solution().unwrap().to_string(), SOLUTION, "{text}");
        }
    }
    assert_eq!(
        outline(format!(r#"{{"grid":"{SOLUTION}","start":{{"cells":"{PUZZLE}"}}}}"#)),
        [PUZZLE]
    );
    assert_games(&[format!(r#"{{"board":"3{}","original":"{PUZZLE}"}}"#, &PUZZLE[1..])]);
}

#[test]
fn opensudokus_later_cells_have_more_notes() {
    let export = |version: u8, notes: &str| {
        let cells = game(|_, digit, is_given| format!("{digit}|{notes}|{}|", u8::from(!is_given)));
        format!(
            "<opensudoku><game cells_data='version: {version}&#10;{}'/></opensudoku>",
            cells.concat()
        )
    };
    assert_games(&[export(4, "0|0"), export(5, "1|2|0")]);
    assert_eq!(records(export(5, "1|2|0"))[0].notes().unwrap()[Cell::from_index(4)].bits(), 3);
}

#[test]
fn sudokuwikis_version_b_has_givens_entries_and_candidates() {
    let cells = game(|_, digit, is_given| match digit {
        0 => "0l".into(),
        _ => {
            format!("0{}", char::from_digit(if is_given { digit } else { digit + 9 }, 36).unwrap())
        }
    });
    let cells = cells.concat();
    assert_games(&[
        format!("S9B{cells}"),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd=S9B{cells}"),
    ]);
    let diagonal = &records(format!("X9B{cells}"))[0];
    assert!(!diagonal.puzzle().geometry().is_classic());
    assert_eq!(diagonal.notes().unwrap()[Cell::from_index(4)].bits(), 3);
    assert_refused(format!("L9B{cells}"), "L9B");
}

#[test]
fn a_cell_may_be_an_object() {
    let all = game(|_, digit, is_given| {
        format!(r#"{{"value":{digit},"isGiven":{is_given},"notes":[]}}"#)
    });
    let nested = Vec::from_iter(all.chunks(9).map(|row| format!("[{}]", row.join(","))));
    let placed = |first: usize| {
        let mut cells = game(|at, digit, is_given| {
            let (row, column) = (at / 9 + first, at % 9 + first);
            format!(r#"{{"col":{column},"row":{row},"digit":{digit},"editable":{}}}"#, !is_given)
        });
        cells.retain(|cell| !cell.contains(r#""digit":0"#));
        cells.reverse();
        format!("{{\"cells\":[\n{}\n]}}", cells.join(",\n"))
    };
    let (flat, nested) =
        (format!("[{}]", all.join(",")), format!(r#"{{"grid":[{}]}}"#, nested.join(",")));
    assert_games(&[flat.clone(), nested, placed(0), placed(1)]);
    assert_refused(flat.replace("\"notes\":[]", "\"cage\":1"), "\"cage\"");
}

#[test]
fn a_plus_marks_a_players_digit() {
    let plus = |text: String| text.replacen('.', "+3", 1);
    assert_games(&[
        plus(PUZZLE.into()),
        plus(pieces(PUZZLE, 9).join(" ")),
        plus(pieces(PUZZLE, 9).join("\n")),
        plus(rows(PUZZLE, " ", ".").join("\n")),
        plus(format!("puzzle,id\n{PUZZLE},1")),
        plus(format!("[\"{PUZZLE}\"]")),
    ]);
    let cell = |(given, digit): (char, char)| {
        if given == '.' { format!("+{digit}") } else { digit.into() }
    };
    let solved = &records(String::from_iter(PUZZLE.chars().zip(SOLUTION.chars()).map(cell)))[0];
    assert_eq!(
        [solved.puzzle().givens().to_string(), solved.placed().to_string()],
        [PUZZLE, SOLUTION]
    );
}

#[test]
fn a_row_may_end_in_a_remark() {
    for (separator, blank) in [("", "."), (" ", "0"), (",", "")] {
        for remark in [
            "[checked]",
            "(26 clues)",
            "by Ann, 2021",
            "<- last row",
            "[1]",
            "ok",
            "26 clues",
            "- hard",
        ] {
            let gap = if separator == "," { "," } else { " " };
            let grid = rows(PUZZLE, separator, blank).join("\n");
            let read = records(format!("{grid}{gap}{remark}\n\n{grid}"));
            assert_eq!(Vec::from_iter(read.iter().map(|it| it.placed().to_string())), [PUZZLE; 2]);
        }
    }
}

#[test]
fn a_cell_too_many_is_no_remark() {
    assert_refused(rows(PUZZLE, " ", ".").join("\n") + " 7 checked", "need 9");
}

#[test]
fn a_large_row_may_end_in_a_separator() {
    for size in [12, 16, 25] {
        for (separator, end) in
            [("\t", "\t"), (",", ","), (";", ";"), (" ", " "), (" ", ";"), (", ", ",")]
        {
            let cell = |at: usize| {
                if at.is_multiple_of(3) {
                    "-1".into()
                } else {
                    (1 + (at + at / size * 5) % size).to_string()
                }
            };
            let cells = Vec::from_iter((0..size * size).map(cell));
            let grid = |end: &str| {
                String::from_iter(cells.chunks(size).map(|row| row.join(separator) + end + "\n"))
            };
            assert_eq!(
                records(grid(end))[0].placed(),
                records(grid(""))[0].placed(),
                "{size} {end:?}"
            );
        }
    }
}

#[test]
fn qqwings_timer_and_instructions_are_passed_over() {
    let steps = "1. Round: 1 - Mark given (Row: 1 - Column: 2 - Value: 6)\n\
                 27. Round: 2 - Mark only possibility for cell (Row: 9 - Column: 9 - Value: 6)\n\n";
    let end = "2 puzzles generated in 0.0415 seconds.\n";
    for puzzle in [PUZZLE.into(), pieces(PUZZLE, 9).join("\n") + "\n"] {
        let one = format!("{puzzle}\nTime: 4.5 milliseconds\n{steps}");
        assert_eq!(outline(one.repeat(2) + end), [PUZZLE; 2]);
    }
    let row = format!("{PUZZLE},{},41.5,\n", steps.replace('\n', " -- "));
    assert_eq!(
        outline(format!("Puzzle,Solve Instructions,Time (milliseconds),\n{row}{row}{end}")),
        [PUZZLE; 2]
    );
}

#[test]
fn one_line_of_json_or_xml_may_have_any_length() {
    let object = format!(r#"{{"note":"a, \"b>","puzzle":"{PUZZLE}","x":"{:900}"}},"#, "");
    let game = format!(r#"<game note="a,{:900}>b" data="{PUZZLE}"/>"#, "");
    for (head, item, tail) in [
        ("[", &object, "]"),
        ("{\"all\":[", &object, "]}"),
        ("<opensudoku>", &game, "</opensudoku>"),
    ] {
        let text = format!("\n{head}{}{tail}\n", item.repeat(6000));
        let reader = Reader::new("input", Cursor::new(text), &ReadOptions::default());
        assert_eq!(reader.filter(|record| record.as_ref().unwrap().line() == 2).count(), 6000);
    }
}

#[test]
fn sizes_may_be_mixed_where_each_is_beyond_doubt() {
    let (four, six) = ("1..4.4....2...43", ".3.5....1...6...5.2.4.........3462..");
    let large = format!("{:.<256}", "123456789ABCDEFG");
    let forms: [fn(&str) -> String; 4] = [
        |puzzle| format!("{puzzle}\n"),
        |puzzle| format!("{puzzle} #1 easy\n"),
        |puzzle| format!("{{\"puzzle\":\"{puzzle}\"}}\n"),
        |puzzle| pieces(puzzle, puzzle.len().isqrt()).join("\n") + "\n\n",
    ];
    for order in [
        [four, four, six, PUZZLE, &large],
        [PUZZLE, &large, six, four, PUZZLE],
        [six, PUZZLE, PUZZLE, PUZZLE, four],
    ] {
        for form in forms {
            assert_eq!(outline(order.map(form).concat()), order);
        }
    }
    for cut in [16, 36, 64].map(|length| &OTHER[..length]) {
        assert!(outline(format!("{PUZZLE}\n{cut}"))[1].contains("need 81"), "{cut}");
    }
}

#[test]
fn a_format_that_is_not_read_is_named() {
    for (text, name) in [
        ("PAR1\x15\x04", "Parquet"),
        ("<?xml version='1.0'?>\n<!DOCTYPE ksudoku>\n<ksudoku>", "KSudoku"),
        ("<!DOCTYPE ksudoku>\n<ksudoku>", "KSudoku"),
        ("3x3:1d2b6a3f2a6c9f6c8h5a7_5_9a2b6c5_3e6a3_8_9e9_1b6_4b", "Solo"),
        ("3x3k:zzzc,a_a_aa_a,15a10_10", "killer"),
        ("SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1", "Solo"),
        ("https://sudokupad.app/4bq7x2", "SudokuPad"),
        ("Try this:\nat https://app.crackingthecryptic.com/sudoku/4bq7x2 today", "SudokuPad"),
    ] {
        assert_refused(text, name);
    }
    assert_eq!(outline(format!("3x3:{PUZZLE} https://sudokupad.app/4bq7x2")), [PUZZLE]);
}
