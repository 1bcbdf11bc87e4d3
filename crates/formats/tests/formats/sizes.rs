//! Other sizes and their alphabets.

use clewdoku_core::Shape;
use clewdoku_formats::{Alphabet, ReadOptions, Target};

use crate::*;

/// A grid whose rows count on from one another, with every third cell blank.
fn cells(symbols: &[String], blank: &str) -> Vec<String> {
    let size = symbols.len();
    let cell = |i: usize| {
        if i.is_multiple_of(3) {
            blank.into()
        } else {
            symbols[(i + 5 * (i / size)) % size].clone()
        }
    };
    (0..size * size).map(cell).collect()
}

#[test]
fn each_alphabet_is_told_from_its_symbols_and_written_back() {
    for size in [10, 12, 16, 25] {
        let first = |symbols: &str| pieces(&symbols[..size], 1);
        let numbers = |width: usize| (1..=size).map(|n| format!("{n:0width$}")).collect::<Vec<_>>();
        let digits = first("123456789ABCDEFGHIJKLMNOP");
        let truth = cells(&digits, ".").concat();
        for (alphabet, cells, separator) in [
            (Alphabet::Digits, cells(&digits, "."), ""),
            (Alphabet::Digits, cells(&first("123456789abcdefghijklmnop"), "0"), ""),
            (Alphabet::Hex, cells(&first("0123456789ABCDEFGHIJKLMNO"), "."), ""),
            (Alphabet::Letters, cells(&first("ABCDEFGHIJKLMNOPQRSTUVWXY"), "."), ""),
            (Alphabet::Letters, cells(&first("abcdefghijklmnopqrstuvwxy"), "0"), " "),
            (Alphabet::Numbers, cells(&numbers(1), "."), " "),
            (Alphabet::Numbers, cells(&numbers(1), "0"), ","),
            (Alphabet::Pairs, cells(&numbers(2), "00"), ""),
        ] {
            let line = cells.join(separator);
            let grid: Vec<_> = cells.chunks(size).map(|row| row.join(separator)).collect();
            assert_eq!(outline(grid.join("\n")), [&*truth], "{size} {alphabet}");
            let record = &records(&line)[0];
            assert_eq!(
                (&record.placed().to_string(), record.alphabet()),
                (&truth, alphabet),
                "{line}"
            );
            if line.contains('.') {
                assert_eq!(written(record, Target::Line), line + "\n");
            }
        }
    }
}

#[test]
fn a_line_of_16_is_a_4x4_or_one_row() {
    let records = records("1..4........4..1\n.2.4............\n");
    assert_eq!(records[0].warnings(), ["a line of 16 cells was read as 4x4"]);
    assert!(records[1].warnings().is_empty());
    assert_refused(".G.1A...........", "looks like one row of a 16x16; need 16 rows");
    assert_eq!(outline(".2.4............\n1..4\n.2.4............").len(), 3);
}

#[test]
fn sixteen_lines_of_16_are_one_grid_if_a_symbol_is_above_4() {
    let small = ".2.4............\n";
    assert_eq!(records(small.repeat(16)).len(), 16);
    assert_eq!(records("|.22.|....|....|....|\n".repeat(16)).len(), 1);
    assert_eq!(records(small.repeat(15) + "G...............")[0].placed().size(), 16);
}

#[test]
fn a_16x16_with_neither_0_nor_g_is_a_stated_choice() {
    let line = format!("{:.<256}", "123456789ABCDEF");
    let record = &records(&line)[0];
    assert!(record.warnings()[0].contains("read as 1-G"));
    let mut options = ReadOptions::default();
    options.alphabet = Some(Alphabet::Hex);
    let hex = read_with(&line, &options).remove(0).unwrap();
    assert_eq!((hex.placed().values()[0], hex.warnings().len()), (2, 0));
    assert_eq!(written(&hex, Target::Line), format!("{line} #rules=alphabet:hex\n"));
}

#[test]
fn boxes_are_wide_unless_something_shows_them_tall() {
    let shape = |input: &str| {
        let record = &records(input)[0];
        (
            record.puzzle().geometry().shape().to_string(),
            clewdoku_formats::doubts(record).box_was_assumed,
        )
    };
    assert_eq!(shape(&".2..61".repeat(6)), ("2x3".into(), true));
    assert_eq!(shape(&".2.|.61\n".repeat(6)), ("2x3".into(), false));
    assert_eq!(shape(&".2 .. 61\n".repeat(6)), ("3x2".into(), false));
    assert_eq!(shape(&(".2..61".repeat(6) + " #rules=box:3x2")), ("3x2".into(), false));
    assert_eq!(shape(PUZZLE), ("3x3".into(), false));
}

#[test]
fn a_line_of_64_is_a_sukaku_if_every_digit_is_in_its_place() {
    let size = |line: String| records(line)[0].placed().size();
    assert_eq!(size("12.4".repeat(16)), 4);
    assert_eq!(size("21.4".repeat(16)), 8);
    assert_eq!(size(format!("{:.<64}", "1234")), 8);
}

#[test]
fn the_size_holds_for_the_file_or_is_stated() {
    assert!(outline(format!("{PUZZLE}\n{}", ".2..61".repeat(6)))[1].contains("36 cells, need 81"));
    let mut options = ReadOptions::default();
    options.shape = Shape::with_box(3, 2).ok();
    assert!(read_with(PUZZLE, &options)[0].as_ref().unwrap_err().cause().contains("need 36"));
    let clash = read_with(".2..61".repeat(6) + " #rules=box:2x3", &options);
    assert!(clash[0].as_ref().unwrap_err().cause().contains("other boxes"));
}

#[test]
fn a_conflict_of_sizes_names_the_option() {
    let causes = |input: &str, options: &ReadOptions| -> Vec<String> {
        read_with(input, options).into_iter().map(|r| r.unwrap_err().cause().into()).collect()
    };
    let mut options = ReadOptions::default();
    (options.size, options.shape) = (Some(6), Shape::with_box(3, 3).ok());
    let conflict = "the size option is for 6x6 grids, but the box option for 9x9";
    assert_eq!(causes(&format!("{PUZZLE}\n{OTHER}"), &options), [conflict]);

    let mut options = ReadOptions::default();
    options.regions = "1122112233443344".parse().ok();
    let reason = "as the regions option is for 4x4 grids";
    assert_eq!(causes(PUZZLE, &options), [format!("81 cells, need 16, {reason}")]);
    let grid = pieces(PUZZLE, 9).join("\n");
    assert_eq!(causes(&grid, &options), [format!("a 9x9 grid, need 4x4, {reason}")]);
    assert_refused(format!("{PUZZLE} #rules=box:2x3"), "as the #rules= tag is for 6x6");
}
