//! CSV tables and spreadsheet ranges.

use clewdoku_formats::Target;

use crate::*;

#[test]
fn the_header_chooses_the_column() {
    for table in [
        "solution,puzzle\nS,P\n",
        "Answer ; Question \n S ; P\n",
        "\"id\"\t\"SOLUTIONS\"\t\"QUIZZES\"\n\"1\"\t\"S\"\t\"P\"\n",
        "sep=;\nMy sudoku, 2021\n\nsolution;puzzle;\nS;P;\n;;\n",
        "solution,start\nS,P\n",
        "puzzle,solution,grid\n17,S,P\n",
        "note,solution,puzzle\n\"a, \"\"b\"\"\",S,P\n",
        "puzzle,note\nP,\"two\nlines\"\n",
        "puzzle,solution\n'P,S\n",
        "puzzle,solution\n=\"P\",S\n",
        "puzzle,solution\n(text),(text)\nP,6.19E+80\n",
        "puzzle\nP\n",
        "1,P,S\n",
        "grid,puzzle\nS,P\n",
        "solved_board,unsolved_board\nS,P\n",
        "givens,start\n26,P\n",
        "#,solution,puzzle\n1,S,P\n",
        "| solution | puzzle |\n|---|---|\n| S | P |\n",
        "sudoku, easy\nmay 3, 2021\nP\n",
    ] {
        let fill = |line: &str| match line.contains(['P', 'S']) && !line.contains("QUIZ") {
            true => line.replace('P', PUZZLE).replace('S', SOLUTION) + "\n",
            false => format!("{line}\n"),
        };
        assert_eq!(outline(table.lines().map(fill).collect::<String>()), [PUZZLE], "{table}");
    }
}

#[test]
fn a_damaged_row_is_an_error_and_never_its_solution() {
    for row in
        [format!("1,,{SOLUTION}"), format!("1,{SOLUTION}"), "1,12,34".into(), "total 3".into()]
    {
        let results = read(format!("id,puzzle,solution\n0,{OTHER},\n{row}\n2,{PUZZLE},\n"));
        assert!(matches!(results[..], [Ok(_), Err(_), Ok(_)]), "{row}: {results:?}");
    }
    assert_refused(format!("puzzle,solution\n,{SOLUTION}"), "an empty field");
    assert_refused(format!("name,solution,puzzle\na,b,{SOLUTION},{PUZZLE}"), "4 fields");
    assert_refused("puzzle,solution\n", "a header but no puzzles");
}

#[test]
fn tables_may_be_joined_end_to_end() {
    let input = format!("puzzle,solution\n{PUZZLE},\nsolution,puzzle\n{SOLUTION},{OTHER}\n");
    assert_eq!(outline(input), [PUZZLE, OTHER]);
}

#[test]
fn what_we_write_survives_a_spreadsheet() {
    let record = &records(format!("{SOLUTION} =cmd(),\"x\" #rules=diagonal,windoku"))[0];
    let row = format!("'{SOLUTION},\"diagonal,windoku\",\"'=cmd(),\"\"x\"\"\"\n");
    assert_eq!(written(record, Target::Csv), row);
}

#[test]
fn a_range_keeps_its_empty_fields_and_rows() {
    for separator in [",", ";", "\t", ", "] {
        for puzzle in [PUZZLE, OTHER, &format!("{:.<81}", &PUZZLE[..72])] {
            for blank in ["", "0"] {
                assert_eq!(
                    outline(rows(puzzle, separator, blank).join("\n")),
                    [puzzle],
                    "{separator}"
                );
            }
        }
    }
}

#[test]
fn margins_around_a_range_are_not_cells() {
    let range = |row: &dyn Fn(usize, &str) -> String| -> String {
        rows(PUZZLE, ",", "").iter().enumerate().map(|(i, text)| row(i, text) + "\n").collect()
    };
    let plain = range(&|_, row| row.into());
    for sheet in [
        range(&|_, row| format!("{row},")),
        range(&|_, row| format!("{row},,,")),
        range(&|_, row| format!("\"{}\"", row.replace(',', "\",\""))),
        format!(",,,,,,,,,\n{}", range(&|_, row| format!(",{row}"))),
        format!(",0,1,2,3,4,5,6,7,8\n{}", range(&|i, row| format!("{i},{row}"))),
        format!(",1,2,3,4,5,6,7,8,9\n{}", range(&|i, row| format!("{},{row}", i + 1))),
        format!("A,B,C,D,E,F,G,H,I\n{plain}"),
        format!("{0}{plain}{0}", ",,,,,,,,\n".repeat(30)),
        format!("Puzzle,1,,,,,,,\n{plain}"),
        format!("Sudoku,Easy,,,,,,,\n,,,,,,,,\n{plain},,,,,,,,\n,,,,,,,,\n"),
    ] {
        assert_eq!(outline(&sheet), [PUZZLE], "{sheet}");
    }
    assert_eq!(outline([&*plain; 3].join(",,,,,,,,\n")), [PUZZLE; 3]);
}

#[test]
fn a_range_that_lost_an_edge_is_reported_with_its_size() {
    let rows = rows(PUZZLE, ",", "");
    assert_refused(rows[..8].join("\n"), "8 rows, need 9");
    let narrow: Vec<_> = rows.iter().map(|row| row.rsplit_once(',').unwrap().0).collect();
    assert_refused(narrow.join("\n"), "9 rows of 8 cells");
    assert_refused(rows.join("\n").replacen('6', "n/a", 1), "\"n/a\" in a cell");
}

#[test]
fn a_margin_that_could_be_on_either_side_is_a_stated_choice() {
    let range = rows(&format!("{:.<81}", "1"), ",", "");
    let beside: String = range.iter().map(|row| format!(",{row}\n")).collect();
    assert!(records(beside)[0].warnings()[0].contains("columns on both sides"));
    let above = format!(",,,,,,,,\n{}", range.join("\n"));
    assert!(records(above)[0].warnings()[0].contains("rows above and below"));
    let range = rows(&format!("{:.<72}{:.<9}", "1", "2"), ",", "");
    assert!(records(range.join(",\n") + ",")[0].warnings().is_empty());
}

#[test]
fn spacers_after_every_row_of_a_range_are_not_rows() {
    for (separator, count) in [(",", 1), ("\t", 1), (";", 2)] {
        let spacer = format!("{}\n", separator.repeat(8)).repeat(count);
        let range = |puzzle: &str| rows(puzzle, separator, "").join(&format!("\n{spacer}")) + "\n";
        for puzzle in [PUZZLE, OTHER, &format!("{}{:.<9}{}", &PUZZLE[..45], "", &PUZZLE[54..])] {
            assert_eq!(outline(range(puzzle)), [puzzle]);
            assert_eq!(outline(range(puzzle) + &spacer), [puzzle]);
        }
        let two = records((range(PUZZLE) + &spacer).repeat(2));
        assert!(two[0].warnings()[0].contains("spacers"));
        assert_eq!(two.iter().map(|r| r.placed().to_string()).collect::<Vec<_>>(), [PUZZLE; 2]);
    }
    assert_eq!(outline("1,,,4\n,,,\n4,,,1\n,,,\n"), ["1..4....4..1...."]);
}

#[test]
fn any_quoted_field_may_have_line_breaks() {
    let grid = pieces(PUZZLE, 9).join("\n");
    for (header, row) in [
        ("note,puzzle", format!("\"two\nlines\",{PUZZLE}")),
        ("id,note,puzzle", format!("1,\"a \"\"b\"\"\n\n# c, d\n[1]\n\",{PUZZLE}")),
        ("a;b;puzzle", format!("\"x\ny\";\"x\r\ny\";{PUZZLE}")),
        ("puzzle,id", format!("\"{grid}\",1")),
        ("solution,puzzle", format!("\"{}\",\"{grid}\n\"", pieces(SOLUTION, 9).join("\n"))),
    ] {
        assert_eq!(outline(format!("{header}\n{row}\n{row}\n")), [PUZZLE; 2], "{row}");
    }
    let record = &records(format!("puzzle,note,rules\n{PUZZLE},\"a\nb\",diagonal"))[0];
    assert_eq!((record.line(), record.puzzle().geometry().is_classic()), (2, false));
}

#[test]
fn a_stray_quote_costs_only_its_own_row() {
    for next in ["b", "\"b\"", "\"\""] {
        let results = read(format!("note,puzzle\na,{PUZZLE}\n\"a,{PUZZLE}\n{next},{OTHER}\n\"c"));
        assert!(matches!(results[..], [Ok(_), Err(_), Ok(_), Err(_)]), "{next}: {results:?}");
    }
    assert_eq!(outline(format!("puzzle,note\n{PUZZLE},\"a\n{OTHER},\"b")), [PUZZLE, OTHER]);
    let grid = pieces(PUZZLE, 9).join("\n");
    assert_eq!(outline(format!("Sudoku, easy\n\"A title\n{grid}\n")), [PUZZLE]);
}

#[test]
fn a_quoted_field_may_have_line_breaks_without_a_header() {
    let grid = pieces(PUZZLE, 9).join("\n");
    for row in [
        format!("{PUZZLE},\"two\nlines\""),
        format!("\"two\nlines\"\t{PUZZLE}"),
        format!("7;\"a \"\"b\"\"\n\n# c, d\n[1]\n\";{PUZZLE};\"x\r\ny\""),
        format!("\"{grid}\",1"),
        format!("7,\"{grid}\""),
        format!("easy,\"{grid}\""),
    ] {
        assert_eq!(outline(format!("{row}\n{row}\n")), [PUZZLE; 2], "{row}");
        assert_eq!(outline(format!("{OTHER}\n{row}\n{OTHER}\n")), [OTHER, PUZZLE, OTHER], "{row}");
    }
    assert_eq!(records(format!("{PUZZLE},\"two\nlines\""))[0].annotation(), "\"two lines\"");
    let strays = format!("{PUZZLE},\"a\n{OTHER}\n{PUZZLE},\"b\n{OTHER},c\"\n{PUZZLE},\"d");
    assert_eq!(outline(strays), [PUZZLE, OTHER, PUZZLE, OTHER, PUZZLE]);
    assert_eq!(outline(format!("\"A title\n{grid}\nthe end\", he said")), [PUZZLE]);
}

#[test]
fn an_empty_row_that_may_stand_in_for_a_lost_one_is_reported() {
    let (whole, empty) = (rows(PUZZLE, ",", "").join("\n"), ",".repeat(8));
    let short = rows(PUZZLE, ",", "")[..8].join("\n");
    let is_doubted = |text: String| {
        records(text)[0].warnings().iter().any(|warning| warning.contains("a row is lost"))
    };
    assert!(is_doubted(format!("{short}\n{empty}\n")));
    assert!(is_doubted(format!("{empty}\n{short}\n")));
    assert!(is_doubted(format!("{short}\n{empty}\n{whole}\n")));
    assert!(!is_doubted(format!("{whole}\n{empty}\n{whole}\n")));
}

#[test]
fn nothing_follows_a_fatal_error_among_held_lines() {
    let grid = pieces(PUZZLE, 9).join("\n");
    for tail in [grid.as_str(), "]", PUZZLE] {
        assert_refused(format!("7,\"a\n{}\n{tail}\n", "{".repeat(99)), "nested over 64");
    }
}

#[test]
fn a_row_of_our_own_table_reads_the_same_with_and_without_quotes() {
    let notes = ["", "easy", "diagonal"];
    for note in notes {
        let table = |quote: &str| {
            let row = format!("{PUZZLE},,{quote}{note}{quote}\n");
            read(format!("puzzle,rules,annotation\n{}", row.repeat(8)))
        };
        assert_eq!(format!("{:?}", table("")), format!("{:?}", table("\"")), "{note}");
    }
}
