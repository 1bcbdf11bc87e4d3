//! Grids with one row a line.

use clewdoku_formats::Target;

use crate::*;

/// The rows of a 9x9 with bars between the boxes, and `border` between the bands.
fn boxed(puzzle: &str, space: &str, blank: &str, border: &str) -> String {
    let row = |row: &String| {
        let boxes: Vec<_> = pieces(row, 3).iter().map(|part| pieces(part, 1).join(space)).collect();
        boxes.join(&format!("{space}|{space}")).replace('.', blank) + "\n"
    };
    let rows: Vec<_> = pieces(puzzle, 9).iter().map(row).collect();
    rows.chunks(3).map(<[String]>::concat).collect::<Vec<_>>().join(&format!("{border}\n"))
}

/// `PUZZLE` with the cells of one row blank.
fn with_empty_row(row: usize) -> String {
    format!("{}.........{}", &PUZZLE[..9 * row], &PUZZLE[9 * row + 9..])
}

#[test]
fn rows_may_be_tight_spaced_or_numeric() {
    for (separator, blank) in
        [("", "."), (" ", "0"), ("  ", "_"), (" ", "-1"), ("", "x"), (" ", "*")]
    {
        assert_eq!(outline(rows(PUZZLE, separator, blank).join("\n")), [PUZZLE], "{blank}");
    }
    let floats = rows(PUZZLE, ".000e+00 ", "0").join("\n").replace("0000e", ".000e");
    assert_eq!(outline(floats), [PUZZLE]);
}

#[test]
fn borders_of_any_kind_are_passed_over() {
    for border in
        ["", "------+-------+------", "---------", "=====", "- - - - - - - - - - -", "---|---|---"]
    {
        for (puzzle, space) in [(PUZZLE, " "), (PUZZLE, ""), (SOLUTION, "")] {
            let grid = format!("{border}\n{}{border}\n", boxed(puzzle, space, ".", border));
            assert_eq!(outline(grid.repeat(2)), [puzzle; 2], "{grid}");
        }
    }
}

#[test]
fn dashes_are_an_empty_row_where_a_dash_is_the_blank() {
    for puzzle in [0, 3, 8].map(with_empty_row) {
        let grid = rows(&puzzle, "", "-").join("\n");
        assert_eq!(outline(format!("{grid}\n\n{grid}")), [&*puzzle; 2]);
        assert_eq!(outline(boxed(&puzzle, " ", "-", "------+-------+------")), [puzzle]);
    }
    assert!(outline(boxed(PUZZLE, "", "-", "---|---|---")).iter().all(|r| r.starts_with("error")));
}

#[test]
fn spaces_are_blanks_inside_a_frame() {
    for puzzle in [0, 4, 8].map(with_empty_row) {
        let sage = boxed(&puzzle, " ", ".", "").replace(" | ", "|").replace("\n\n", "\n");
        let framed: Vec<_> = sage.lines().map(|row| format!("|{row}|").replace('.', " ")).collect();
        assert_eq!(outline(framed.join("\n")), [&*puzzle]);
        assert_eq!(
            outline(written(&records(&puzzle)[0], Target::Grid).replace('.', " ")),
            [puzzle]
        );
    }
}

#[test]
fn a_short_grid_never_borrows_from_the_next() {
    let plain = |puzzle| pieces(puzzle, 9).join("\n") + "\n";
    let framed = |puzzle| written(&records(puzzle)[0], Target::Grid);
    let banded = |puzzle| boxed(puzzle, " ", ".", "");
    for (short, next) in [plain, framed, banded].map(|layout| (layout(PUZZLE), layout(OTHER))) {
        for lost in short.lines().filter(|line| line.contains('.')) {
            let input = format!("{}\n{next}", short.replacen(&format!("{lost}\n"), "", 1));
            assert_eq!(
                outline(&input),
                ["error: the grid ends after 8 rows, need 9", OTHER],
                "{input}"
            );
        }
    }
    let euler = format!("Grid 01\n{}Grid 02\n{}", &plain(PUZZLE)[10..], plain(OTHER));
    assert_eq!(outline(euler), ["error: the grid ends after 8 rows, need 9", OTHER]);
}

#[test]
fn a_damaged_row_costs_only_its_own_grid() {
    for damaged in ["5.....4.", "5.....4...", "5..O..4..", "5…..4.."] {
        for row in [0, 1, 8] {
            let mut rows = pieces(PUZZLE, 9);
            rows[row] = damaged.into();
            let results = read([rows, pieces(OTHER, 9)].concat().join("\n"));
            let [Err(error), Ok(next)] = &results[..] else {
                panic!("{damaged} {row}: {results:?}")
            };
            assert_eq!((error.line(), &*next.placed().to_string()), (row as u64 + 1, OTHER));
        }
    }
}

#[test]
fn a_heading_is_one_only_outside_the_frame() {
    let plain = rows(PUZZLE, " ", ".");
    assert_refused(format!("1 2 3 4 5 6 7 8 9\n{}", plain.join("\n")), "10 rows");
    assert_eq!(
        outline(format!("1 2 3   4 5 6   7 8 9\n{}", boxed(PUZZLE, " ", ".", ""))),
        [PUZZLE]
    );
    for labels in ["ABCDEFGHJ", "abcdefghi", "123456789"] {
        for colon in ["", ":", " |"] {
            let row = |(label, row)| format!("{label}{colon} {row}\n");
            let grid: String = labels.chars().zip(&plain).map(row).collect();
            assert_eq!(outline(&grid), [PUZZLE], "{grid}");
            assert_eq!(outline(format!("  1 2 3 4 5 6 7 8 9\n{grid}")), [PUZZLE], "{grid}");
        }
    }
    let ordered = format!("123456789{}", &OTHER[9..]);
    assert_eq!(outline(pieces(&ordered, 9).join("\n")), [&*ordered]);
    assert_eq!(outline(written(&records(&ordered)[0], Target::Grid)), [ordered]);
}

#[test]
fn titles_and_footers_with_digits_are_not_rows() {
    let grid = pieces(PUZZLE, 9).join("\n");
    for title in [
        "14.03.2021",
        "2021-03-14",
        "1482",
        "No. 14820",
        "Sudoku 9x9",
        "Grid 01",
        "Hard (1240)",
        "Sudoku, level 3",
        "Puzzle [12]",
        "Puzzle #123456",
        "2021-03-14 10:30:00",
        "=========",
        "---------",
        "Medium Game",
        "Level: 3/5",
        "Sudoku 1482, 2021",
        "1.",
        "(c) 2021",
    ] {
        assert_eq!(outline(format!("{title}\n{grid}\n\n{title}\n")), [PUZZLE], "{title}");
    }
}

#[test]
fn markdown_tables_are_grids() {
    let body: String = rows(PUZZLE, " | ", " ").iter().map(|row| format!("| {row} |\n")).collect();
    for heading in
        ["| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |", "| | | | | | | | | |", "|A|B|C|D|E|F|G|H|I|"]
    {
        assert_eq!(
            outline(format!("{heading}\n{}|\n{body}", "|---".repeat(9))),
            [PUZZLE],
            "{heading}"
        );
    }
}

#[test]
fn a_post_may_give_a_line_and_then_a_drawing() {
    let pencil = written(&records(OTHER)[0], Target::Pencil);
    let records =
        records(format!("Help!\n{PUZZLE}\n[code]\n{pencil}[/code]\nNaked pair: 3,7 in r1c15\n"));
    assert_eq!(records.len(), 2);
    assert!(records[1].puzzle().candidates().is_some());
}

#[test]
fn a_pencil_mark_grid_is_checked_like_any_other() {
    let pencil = written(&records(PUZZLE)[0], Target::Pencil);
    assert_refused(pencil.replacen(" 37 ", " ", 1), "row 1 has 8 cells");
    assert_refused(pencil.replacen(" 37 ", " . ", 1), "need candidates from 1 to 9");
}

#[test]
fn a_run_that_does_not_come_out_even_yields_no_shifted_grid() {
    let [puzzle, other] = [PUZZLE, OTHER].map(|grid| rows(grid, "", "0").join("\n") + "\n");
    assert_eq!(outline([&*puzzle, &other].concat().repeat(300)), [PUZZLE, OTHER].repeat(300));
    assert_refused(format!("{}{other}", &puzzle[10..]), "17 rows in a run from line 1, need 9");
    assert_refused(format!("000001482\n{puzzle}"), "10 rows");
    assert_refused(format!("1,,,,,,,,\n{}", rows(PUZZLE, ",", "").join("\n")), "10 rows");
    let results = read(format!("{puzzle}\n{}{other}\n{other}1482\n", &puzzle[10..]));
    assert!(matches!(results[..], [Ok(_), Err(_), Ok(_)]), "{results:?}");
}

#[test]
fn quotation_marks_and_code_tags_are_not_cells() {
    for text in [PUZZLE.into(), pieces(PUZZLE, 9).join("\n"), boxed(PUZZLE, " ", ".", "---+---")] {
        let quoted: String = text.lines().map(|line| format!("> > {line}\n")).collect();
        let text = text.trim();
        for post in
            [quoted, format!("[CODE]{text}[/CODE]"), format!("<pre><code>{text}</code></pre>")]
        {
            assert_eq!(outline(&post), [PUZZLE], "{post}");
        }
    }
}

#[test]
fn a_plain_grid_may_follow_lines_after_an_empty_one() {
    assert_eq!(outline(format!("{PUZZLE}\n\n{}", pieces(OTHER, 9).join("\n"))), [PUZZLE, OTHER]);
}

/// Later grids of a file take shortcuts that the first does not.
#[test]
fn every_grid_of_a_long_file_is_read_and_checked() {
    let layouts: [fn(&str) -> String; 7] = [
        |puzzle| boxed(puzzle, " ", ".", "------+-------+------") + "\n",
        |puzzle| boxed(puzzle, "", ".", "-----------") + "\n",
        |puzzle| format!("Grid 12\n{}\n", rows(puzzle, "", "0").join("\n")),
        |puzzle| format!("  {} \n\n", rows(puzzle, " ", "0").join(" \n  ")),
        |puzzle| rows(puzzle, ",", "0").join("\n") + "\n\n",
        |puzzle| format!("[[{}]]\n", rows(puzzle, " ", "0").join("]\n [")),
        |puzzle| format!("[{}]\n", rows(puzzle, ", ", "0").join(", ")),
    ];
    let damaged = PUZZLE.replacen('4', "O", 1);
    for layout in layouts {
        let found = outline([PUZZLE, OTHER, SOLUTION, &damaged, OTHER].map(layout).concat());
        let error = found.get(3).map_or("", String::as_str);
        assert_eq!(found, [PUZZLE, OTHER, SOLUTION, error, OTHER], "{}", layout(PUZZLE));
        assert!(error.contains("'O' in cell 16 (r2c7)"), "{error}");
    }
}
