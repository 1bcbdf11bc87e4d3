//! One puzzle a line, Sukaku and links.

use clewdoku_core::{Cell, Variant};
use clewdoku_formats::{ReadOptions, Reader, Target, plain_record};

use crate::*;

#[test]
fn any_one_mark_is_a_blank() {
    for mark in ["0", "_", "*", "x", "X", "-", " ", "·", "０"] {
        let line = PUZZLE.replace('.', mark);
        assert_eq!(outline(format!("{line}\n{line}")), [PUZZLE; 2], "{mark}");
    }
    assert!(records(PUZZLE.replace('.', " ") + " ")[0].warnings()[0].contains("81st"));
    assert_refused(PUZZLE.replacen('.', "0", 1), "one mark for all its blanks");
    assert_refused(PUZZLE.replace('.', "0").replacen('0', "O", 1), "mistyped zero");
}

#[test]
fn a_plain_line_needs_no_reader() {
    let mut options = ReadOptions::default();
    for line in [PUZZLE.to_owned(), PUZZLE.replace('.', "0") + "\r\n", SOLUTION.to_owned()] {
        assert_eq!(plain_record(&line, &options), records(&line).pop());
    }
    assert_eq!(plain_record(&PUZZLE.replacen('.', "0", 1), &options), None);
    options.variants.push(Variant::Diagonal);
    assert_eq!(plain_record(PUZZLE, &options), None);
}

#[test]
fn other_text_is_the_annotation() {
    for (before, after, annotation) in [
        ("", "#Easy", "#Easy"),
        ("", " ED=2.0/1.2/1.2", "ED=2.0/1.2/1.2"),
        ("", ",club-3;x17,anon,,46", "club-3;x17,anon,,46"),
        ("", &format!(":1:{SOLUTION}"), &format!("1:{SOLUTION}")),
        ("637007000174 ", "  2.0", "637007000174 2.0"),
        ("1234123412341234\t", "", "1234123412341234"),
        ("00000000-1111-2222-3333-444444444444,", "", "00000000-1111-2222-3333-444444444444"),
        ("  \"", "\",", ""),
        ("[1] \"", "\"", "[1]"),
        ("[12] ", " （難）", "[12] （難）"),
    ] {
        for record in records(format!("{before}{PUZZLE}{after}\n").repeat(2)) {
            assert_eq!((&*record.placed().to_string(), record.annotation()), (PUZZLE, annotation));
        }
    }
}

#[test]
fn cells_may_come_in_groups() {
    for (length, separator) in
        [(9, " "), (9, "/"), (9, "|"), (3, " "), (1, " "), (1, ","), (27, " ")]
    {
        assert_eq!(
            outline(pieces(PUZZLE, length).join(separator)),
            [PUZZLE],
            "{length}{separator}"
        );
    }
    assert_eq!(outline(rows(PUZZLE, ",", "").join(",")), [PUZZLE]);
    let mut groups = pieces(PUZZLE, 9);
    groups[2].pop();
    assert_refused(groups.join(" "), "80 cells, need 81");
    groups[5].push('.');
    assert_refused(groups.join(" "), "groups of unequal length");
}

#[test]
fn each_damaged_line_is_an_error_in_its_place() {
    let long = format!("{PUZZLE}1");
    for damaged in [&PUZZLE[..80], &long, &PUZZLE[..9], &PUZZLE[..16], "junk", "-----", "7", "[1]"]
    {
        let results = read(format!("{PUZZLE}\n{damaged}\n{OTHER}\n"));
        let [Ok(_), Err(error), Ok(last)] = &results[..] else { panic!("{damaged}: {results:?}") };
        assert_eq!((error.line(), error.is_record(), last.line()), (2, true, 3));
    }
    for first in [&PUZZLE[..80], &PUZZLE[..40], &PUZZLE[..22], &PUZZLE[..12], "none", "error"] {
        let results = read(format!("{first}\n{OTHER}\n"));
        assert!(matches!(results[..], [Err(_), Ok(_)]), "{first}: {results:?}");
    }
}

#[test]
fn a_solution_never_stands_in_for_its_damaged_puzzle() {
    for damaged in [&PUZZLE[..80], &PUZZLE[..30], &PUZZLE[..12], "6.19002E+79"] {
        assert_refused(format!("{damaged},{SOLUTION}"), "input:1:1");
    }
    for spread in
        [pieces(PUZZLE, 9).join(" "), pieces(PUZZLE, 1).join(" "), PUZZLE.replace('.', " ")]
    {
        assert_eq!(outline(format!("{spread},{SOLUTION}")), [PUZZLE], "{spread}");
        assert_refused(format!("{},{SOLUTION}", &spread[1..]), "input:1:1");
    }
    assert!(records(format!("{PUZZLE},{OTHER}"))[0].warnings()[0].contains("only the first"));
}

#[test]
fn a_wrong_count_comes_with_its_likely_cause() {
    let zeros = PUZZLE.replace('.', "0");
    assert_refused(&zeros[1..], "80 digits, need 81");
    assert_refused(&zeros[1..], "put 1 back");
    assert_refused("6.19002E+79", "import the column as text");
    assert_refused("6,19002E+79", "import the column as text");
    assert_refused(PUZZLE.replace("...", "…"), "ellipsis");
    assert_refused(PUZZLE.replace('.', "-").replace("--", "—"), "two hyphens");
    assert_refused(PUZZLE.replace('.', " ").trim(), "write the blanks as dots");
    assert_refused([PUZZLE, SOLUTION].concat(), "162 cells");
    assert_refused([&zeros, SOLUTION].concat(), "is a line break missing?");
    assert_refused("Dear Sir,\nno.", "no puzzle was found");
    assert_eq!(read("\n# only\n  \n// comments\n"), []);
}

#[test]
fn an_error_looks_like_a_compilers() {
    let input = format!("{PUZZLE}\n{}\x1b{}\n", &PUZZLE[..4], &PUZZLE[5..]);
    let mut reader =
        Reader::new("a\nb\u{202e}", std::io::Cursor::new(input), &ReadOptions::default());
    let message = reader.nth(1).unwrap().unwrap_err().to_string();
    let expected = [
        r"'\u{1b}' in cell 5 (r1c5), need 1 to 9 or '.' for a blank",
        r" --> a\u{a}b\u{202e}:2:5",
        "  |",
        &format!(r"2 | .619\u{{1b}}{}", &PUZZLE[5..]),
        "  |     ^^^^^^",
    ];
    assert_eq!(message, expected.join("\n"));
}

#[test]
fn a_count_on_the_first_line_is_checked() {
    let warnings = |count: &str| {
        let input = std::io::Cursor::new(format!("{count}\n{PUZZLE}\n{OTHER}\n"));
        let mut reader = Reader::new("input", input, &ReadOptions::default());
        assert_eq!(reader.by_ref().map(Result::unwrap).count(), 2);
        reader.warnings().to_vec()
    };
    assert_eq!(warnings("2"), [""; 0]);
    assert_eq!(warnings("1000"), ["line 1 gives the count 1000, but the input has 2 puzzles"]);
}

#[test]
fn a_rounded_number_printed_in_full_is_remarked_on() {
    let rounded = format!("{:0<81}", "619002005000004");
    let records = records(format!("{PUZZLE}\n{rounded}\n{}\n", rounded.replace('0', ".")));
    let remarks = records.iter().map(|record| clewdoku_formats::doubts(record).looks_rounded);
    assert_eq!(remarks.collect::<Vec<_>>(), [false, true, false]);
}

#[test]
fn a_full_grid_after_a_puzzle_is_read_too() {
    assert_eq!(outline(format!("{PUZZLE}\n{SOLUTION}\n")), [PUZZLE, SOLUTION]);
}

#[test]
fn qqwings_remarks_are_passed_over() {
    let remarks = "The solution to the puzzle is unique.\nTime: 0.4 milliseconds\n\
                   Number of Givens: 26\nDifficulty: Easy\nPuzzle is not possible.\n";
    let records =
        records(format!("{PUZZLE}\n{remarks}{OTHER}\n2 puzzles solved in 0.01 seconds.\n"));
    assert_eq!(records.len(), 2);
    assert!(records[1].warnings()[0].contains("QQWing"));
}

#[test]
fn nine_lines_are_a_sukaku_only_if_every_digit_is_in_its_place() {
    let sukaku = written(&records(PUZZLE)[0], Target::Sukaku);
    let whole = &records(&sukaku)[0];
    for layout in [pieces(sukaku.trim(), 81).join("\n"), pieces(sukaku.trim(), 9).join(" ")] {
        assert_eq!(records(layout), std::slice::from_ref(whole));
    }
    let diagonal: String = (1..=9).map(|digit| format!("{digit}.........")).collect();
    assert_eq!(outline(format!("{}\n{PUZZLE}", &diagonal[..81])), [&diagonal[..81], PUZZLE]);
    assert_refused(PUZZLE.repeat(9), "of a Sukaku cell");
}

#[test]
fn nine_blanks_are_a_cell_with_no_candidate() {
    let record = &records(".........".to_owned() + &"123456789".repeat(80))[0];
    assert!(record.puzzle().allowed(Cell::from_index(0)).is_empty());
    assert!(Target::Pencil.write(record, &mut Vec::new()).is_err());
}

#[test]
fn links_are_decoded() {
    let zeros = PUZZLE.replace('.', "0");
    for link in [
        format!("https://www.sudokuwiki.org/sudoku.htm?bd={zeros}#top"),
        format!("Try <https://sudokuexchange.com/play/?d=3&s={zeros}&i=1>"),
        format!("see sudokuwiki.org/sudoku.htm?bd={zeros}."),
        format!("https://example.org/?p={}", PUZZLE.replace('.', "%2E")),
        format!("https://example.org/?solution={SOLUTION}&p={zeros}"),
        format!("{PUZZLE} https://example.org/?p={OTHER}"),
    ] {
        assert_eq!(outline(&link), [PUZZLE], "{link}");
    }
    assert_refused("https://sudokuexchange.com/play/?s=061TM", "unpacks to 9 cells, need 81");
    assert_refused("https://www.sudokuwiki.org/sudoku.htm?bd=S9B0a1b", "S9B");
}

#[test]
fn sudokuwikis_packed_form_keeps_givens_entries_and_notes() {
    // A given 6, an entered 3, and then all nine candidates.
    let packed = format!("2108{}", "vu".repeat(79));
    for input in [format!("https://www.sudokuwiki.org/sudoku.htm?bd={packed}"), packed] {
        let record = &records(input)[0];
        assert_eq!(record.puzzle().givens().to_string(), format!("{:.<81}", "6"));
        assert_eq!(record.entries().unwrap().to_string(), format!("{:.<81}", ".3"));
        assert_eq!(record.notes().unwrap()[Cell::from_index(2)].len(), 9);
    }
}

#[test]
fn a_tag_holds_for_its_own_line_or_from_a_line_of_its_own() {
    let variants = |input: String| -> Vec<Vec<Variant>> {
        let of =
            |record: &Record| record.puzzle().geometry().rules().variants.iter().copied().collect();
        records(input).iter().map(of).collect()
    };
    let (diagonal, king) = (Variant::Diagonal, Variant::AntiKing);
    let tagged = format!("{SOLUTION} multiple #rules=diagonal, anti-king note\n{PUZZLE}\n");
    assert_eq!(records(&tagged)[0].annotation(), "multiple note");
    assert_eq!(variants(tagged), [vec![diagonal, king], vec![]]);
    assert_eq!(variants(format!("#rules=diagonal\n{PUZZLE}\n{OTHER}\n")), [[diagonal]; 2]);
    let grid = pieces(PUZZLE, 9).join("\n");
    assert_eq!(variants(format!("#rules=diagonal\n{grid}\n\n{grid}")), [[diagonal]; 2]);
    assert!(outline(format!("{grid}\n#rules=diagonal"))[1].contains("no puzzle after it"));
    assert_refused(format!("{PUZZLE} #rules=killer"), "unknown rule \"killer\"");
    assert_refused(format!("{PUZZLE} #rules=regions:112"), "region map has 3 cells");
}

#[test]
fn a_number_sign_in_a_label_starts_no_comment() {
    assert_eq!(outline(format!("Sudoku #1: {PUZZLE}\nSudoku #2: {OTHER}")), [PUZZLE, OTHER]);
    assert_eq!(outline(format!("old #{PUZZLE}\n#1 {PUZZLE}\n{OTHER}")), [OTHER]);
}

#[test]
fn what_is_as_long_as_a_puzzle_by_chance_is_none() {
    let results = outline(format!("{PUZZLE}\n{:-<81}\n", ""));
    assert_eq!(results, [PUZZLE, "error: a ruled line in place of a puzzle"]);
    assert_refused(format!("1234123412341234 {}", &PUZZLE[..80]), "80 cells, need 81");
    assert_refused(PUZZLE[1..].replace('.', " ") + " #easy", "80 characters");
    assert_refused(format!("7,{}", rows(PUZZLE, ",", "").join(",")), "need 81");
}

#[test]
fn control_characters_in_an_annotation_are_written_as_escapes() {
    let record = &records(format!("{PUZZLE} a\x1b\u{9b}"))[0];
    assert_eq!(written(record, Target::Line), format!("{PUZZLE} a\\u{{1b}}\\u{{9b}}\n"));
    assert!(written(record, Target::Json).contains(r"a\u001b\u009b"));
}

#[test]
fn a_puzzle_with_numbers_after_it_is_no_row_of_a_grid() {
    for numbers in [",1,0,3,2,0", ";1;2;3;4;5;6;7;8", " 12 34 56 23 45 67 78 89"] {
        assert_eq!(outline(format!("{PUZZLE}{numbers}\n{OTHER}")), [PUZZLE, OTHER], "{numbers}");
    }
}

#[test]
fn a_full_grid_gives_way_to_the_puzzle_that_it_solves() {
    let groups = pieces(PUZZLE, 9).join(" ");
    for (header, row) in [
        ("solution puzzle", format!("{SOLUTION} {PUZZLE}")),
        ("# solution,puzzle", format!("{SOLUTION},{}", PUZZLE.replace('.', "0"))),
        ("", format!("solution={SOLUTION} puzzle={PUZZLE}")),
        ("", format!("7,\"{SOLUTION}\",\"{PUZZLE}\",easy")),
        ("", format!("{SOLUTION},{groups}")),
    ] {
        assert_eq!(outline(format!("{header}\n{row}\n{row}\n{row}\n")), [PUZZLE; 3], "{row}");
    }
    assert_eq!(outline("1234341221434321 1..4........4..1"), ["1..4........4..1"]);
    let unrelated = records(format!("{OTHER}\n{SOLUTION} {OTHER}"));
    assert!(unrelated[1].warnings()[0].contains("only the first"));
}

#[test]
fn a_solution_whose_puzzle_is_lost_is_an_error_or_a_stated_choice() {
    let (after, before) = (format!("{PUZZLE},{SOLUTION}"), format!("{SOLUTION} {PUZZLE}"));
    for lost in ["", "619", "0"] {
        for (whole, row) in
            [(&after, format!("{lost},{SOLUTION}")), (&before, format!("{SOLUTION} {lost}"))]
        {
            let results = outline(format!("{whole}\n{row}\n{whole}"));
            let error = "error: a solution whose puzzle is missing or damaged";
            assert_eq!(results, [PUZZLE, error, PUZZLE], "{row}");
        }
        assert_refused(format!("# solution puzzle\n{SOLUTION} {lost}"), "puzzle is missing");
        for start in ["", "a1,", "puzzle="] {
            let key = if start.ends_with('=') { " solution=" } else { "," };
            let record = &records(format!("{start}{lost}{key}{SOLUTION}"))[0];
            assert!(record.warnings()[0].contains("may be the solution"), "{start}{lost}");
        }
    }
    for text in ["S 46", "S,S", "easy,S", "Solved puzzles\nS 1"] {
        let line = text.replace('S', SOLUTION).replace(&format!("{SOLUTION}o"), "So");
        assert!(records(line)[0].warnings().is_empty(), "{text}");
    }
}

#[test]
fn a_small_grid_reads_back_even_if_its_annotation_is_like_a_puzzle() {
    let six = "1..4.4....2...43....................";
    for small in ["1..4.4....2...43", "1234341221434321", six] {
        for note in [PUZZLE, &PUZZLE[1..], &PUZZLE[12..], &PUZZLE.repeat(2), SOLUTION]
            .into_iter()
            .chain([r"\u0001#.Sudoku~r", ".Cage~3~R1C1~R1C2", "https://f-puzzles.com/?load=N4Ig"])
            .chain([&*format!("https://example.org/?bd={PUZZLE}")])
        {
            let ours = r#""format":"clewdoku","version":1"#;
            let records =
                records(format!(r#"{{{ours},"puzzle":"{small}","annotation":"{note}"}}"#));
            assert!(records[0].warnings().is_empty(), "our own record leaves no doubt of its size");
            Target::ALL.iter().for_each(|&target| laws::check_round_trip(&records, target));
        }
    }
}

#[test]
fn a_full_grid_reads_back_even_if_its_annotation_is_its_puzzle() {
    let records = records(format!(r#"{{"puzzle":"{SOLUTION}","annotation":"{PUZZLE}"}}"#));
    Target::ALL.iter().for_each(|&target| laws::check_round_trip(&records, target));
}

#[test]
fn a_link_may_have_the_puzzle_in_its_path() {
    let zeros = PUZZLE.replace('.', "0");
    for link in [
        format!("https://example.org/play/{PUZZLE}"),
        format!("see example.org/{zeros}."),
        format!("<https://example.org/9/{zeros}/?level=3>"),
        format!("https://example.org/{zeros}.html"),
        format!("https://example.org/#{PUZZLE}"),
        format!("https://example.org/?{PUZZLE}"),
        format!("https://example.org/{SOLUTION}/{PUZZLE}"),
        format!("https://example.org/?a={SOLUTION}&b={PUZZLE}"),
        format!("https://example.org/1234123412341234 {PUZZLE}"),
        format!("sets.d/easy.txt:{PUZZLE}"),
    ] {
        assert_eq!(outline(format!("{link}\n{link}")), [PUZZLE; 2], "{link}");
    }
    assert_refused(format!("https://example.org/{}", &PUZZLE[1..]), "need 81");
}

#[test]
fn bars_in_its_annotation_make_no_row_of_a_4x4() {
    for puzzle in ["2....4.21.......", "2000040210000000", "1234341221434321"] {
        for note in ["5 | 3", "a | b", "easy | 2024", "5     9    6    | 3    1     4"] {
            for tag in ["", " #rules=diagonal"] {
                let read = records(format!("{puzzle}{tag} {note}\n").repeat(2));
                let notes = Vec::from_iter(read.iter().map(|record| record.annotation()));
                assert_eq!(notes, [note; 2], "{puzzle}{tag}");
            }
        }
    }
}

#[test]
fn a_sukaku_of_singles_does_not_give_way_to_its_annotation() {
    let nearly_full = records(format!(".{} {PUZZLE}", &SOLUTION[1..]));
    crate::laws::check_round_trip(&nearly_full, clewdoku_formats::Target::Sukaku);
}

#[test]
fn an_empty_puzzle_with_strokes_after_it_is_no_border() {
    for (cells, annotation) in [(81, "-"), (81, "***"), (16, "*-----------*")] {
        let empty = ".".repeat(cells);
        assert_eq!(outline(format!("{empty} {annotation}")), [empty]);
    }
}

#[test]
fn bytes_that_are_not_utf8_are_written_back() {
    for (head, tail) in [("", " "), ("puzzle,by\n", ","), ("{\"puzzle\":\"", "\",\"by\":\"")] {
        let end = if head.starts_with('{') { "\"}" } else { "" };
        let input =
            [head.as_bytes(), PUZZLE.as_bytes(), tail.as_bytes(), b"caf\xe9 \x93", end.as_bytes()];
        let record = &records(input.concat())[0];
        for target in [Target::Line, Target::Csv, Target::Json] {
            let (file, dropped) = clewdoku_formats::Writer::file(target, record).unwrap();
            let is_kept = file.windows(6).any(|bytes| bytes == b"caf\xe9 \x93");
            assert_eq!(is_kept, target != Target::Json);
            assert_eq!(is_kept, !dropped.contains(clewdoku_formats::Dropped::BYTES));
        }
    }
    assert_eq!(records([PUZZLE.as_bytes(), b" \xe9"].concat())[0].annotation(), "\u{fffd}");
}
