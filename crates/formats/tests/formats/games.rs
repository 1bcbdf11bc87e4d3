//! Saved games: the puzzle is the givens, and nothing that a player did binds it.

use clewdoku_core::Cell;
use clewdoku_formats::{Dropped, Target};

use crate::samples::sample;
use crate::*;

#[test]
fn entries_and_notes_are_kept_apart_from_the_givens() {
    for (name, givens, entries, has_notes) in [
        ("puzzle-and-state.sdk", 27, 13, false),
        ("progress.ss", 23, 28, true),
        ("progress.sdx", 24, 28, true),
        ("hodoku-library.txt", 26, 13, true),
    ] {
        let record = &records(sample(name))[0];
        let found =
            [record.puzzle().givens(), record.entries().unwrap()].map(|g| g.filled().count());
        assert_eq!((found, record.notes().is_some()), ([givens, entries], has_notes), "{name}");
        assert_eq!(record.puzzle().candidates(), None, "{name}");
    }
}

#[test]
fn a_library_line_with_nothing_placed_is_a_candidate_grid() {
    let record = &records(format!(":0000:x:{PUZZLE}:815:315:711:"))[0];
    assert_eq!(
        format!("{:?}", record.puzzle().allowed(Cell::from_index(4))),
        format!("{:?}", digits("357"))
    );
    assert_eq!(record.placed().to_string(), PUZZLE);
    assert_refused(format!(":0000:x:{PUZZLE}:81::"), "a digit, a row and a column");
    assert_refused(format!(":0000:x:+{}:::", &PUZZLE[1..]), "80 cells");
}

fn digits(text: &str) -> clewdoku_core::DigitSet {
    text.bytes().filter_map(|byte| clewdoku_core::Digit::new(byte - b'0')).collect()
}

#[test]
fn an_sdk_game_is_one_record_whatever_its_sections() {
    let [puzzle, state] = [PUZZLE, SOLUTION].map(|grid| pieces(grid, 9).join("\n"));
    let game = format!("#AAnon\n[Puzzle]\n{puzzle}\n[State]\n{state}\n[Colours]\n{state}\n");
    assert_eq!(outline(game.repeat(2)), [SOLUTION; 2]);
    assert_refused(game.replace("3619", "3719"), "changes the given 6 in r1c2");
    assert_refused(format!("[Puzzle]\n{}\n[State]\n{state}\n", &puzzle[10..]), "8 rows");
    assert_refused(format!("[State]\n{state}\n"), "no [Puzzle]");
}

#[test]
fn simple_sudokus_clipboard_is_one_puzzle() {
    let framed = |grid: &str| {
        let rows: String = pieces(grid, 9)
            .iter()
            .map(|row| format!(" |{}|\n", pieces(row, 3).join("|")))
            .collect();
        format!(" *-----------*\n{rows} *-----------*\n\n")
    };
    let position = PUZZLE.replacen('.', "3", 1);
    let marks = written(&records(&position)[0], Target::Pencil);
    let records = records([framed(PUZZLE), framed(&position), marks, framed(OTHER)].concat());
    assert_eq!(records[0].puzzle().givens().to_string(), PUZZLE);
    assert_eq!((records[0].placed().to_string(), records[0].notes().is_some()), (position, true));
    assert_eq!((records.len(), &*records[1].placed().to_string()), (2, OTHER));
    assert_refused(framed(PUZZLE) + "I993\n", "cell 99");
}

#[test]
fn notes_are_partial_where_players_write_their_own() {
    use clewdoku_formats::Notes::{Complete, Partial};
    for (file, meaning) in [("progress.ss", Complete), ("progress.sdx", Partial)] {
        let game = &records(sample(file))[0];
        let through_json = &records(written(game, Target::Json))[0];
        assert_eq!((game.notes_are(), through_json.notes_are()), (meaning, meaning), "{file}");
    }
    let grid = records(sample("pencil-hodoku.txt")).remove(0);
    let loosened = grid.clone().with_notes_as(Partial);
    assert_eq!(
        (loosened.puzzle().candidates(), loosened.notes()),
        (None, grid.puzzle().candidates())
    );
}

#[test]
fn a_writer_says_what_it_drops() {
    let game = &records(sample("progress.ss"))[0];
    let dropped = |target: Target| target.write(game, &mut Vec::new()).unwrap();
    for target in [Target::Ss, Target::Json, Target::Hodoku, Target::OpenSudoku] {
        assert_eq!(dropped(target), Dropped::NOTHING, "{target}");
    }
    assert_eq!(dropped(Target::Sdk), Dropped::CANDIDATES);
    assert_eq!(dropped(Target::Pencil), Dropped::DISTINCTION);
    let both = "the candidates and the difference between givens and later work";
    assert_eq!(dropped(Target::Line).to_string(), both);
}

#[test]
fn a_word_in_brackets_never_hides_the_puzzles_after_it() {
    let [first, second] = [PUZZLE, OTHER].map(|puzzle| written(&records(puzzle)[0], Target::Ss));
    assert_eq!(outline(format!("[Gentle]\n{first}\n[Medium]\n{second}")), [PUZZLE, OTHER]);
    let [puzzle, solution] = [PUZZLE, SOLUTION].map(|grid| pieces(grid, 9).join("\n"));
    let input = format!("[Puzzle]\n{puzzle}\n[Solution]\n\n{solution}\n\n{second}");
    assert_eq!(outline(&input), [PUZZLE, OTHER]);
    assert_eq!(records(input)[0].solution().unwrap().to_string(), SOLUTION);
}

#[test]
fn the_other_sections_of_a_saved_game_are_kept() {
    let puzzle = pieces(PUZZLE, 9).join("\n");
    let game = |marks: &str| {
        records(format!("[Puzzle]\n{puzzle}\n[PencilMarks]\n{marks}\n[Colours]\nr1c1 red\n"))
            .remove(0)
    };
    for (first, other) in
        [("37,,,,,,,,", "\n,,,,,,,,"), ("37 . . . . . . . .", "\n. . . . . . . . .")]
    {
        let record = game(&(first.to_owned() + &other.repeat(8)));
        assert_eq!(record.notes().unwrap().sets()[0].bits(), 0b100_0100);
        assert_eq!(record.fields().unwrap(), r#"{"Colours":"r1c1 red"}"#);
        assert!(record.warnings().is_empty());
    }
    assert!(game("a1 37").fields().unwrap().contains(r#""PencilMarks":"a1 37""#));
}
