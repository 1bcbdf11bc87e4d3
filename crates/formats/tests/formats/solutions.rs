//! Solutions that come with a puzzle, or with a mask in its place.

use crate::*;

/// An item for each cell of the puzzle.
fn mask(clue: &str, blank: &str, separator: &str) -> String {
    Vec::from_iter(PUZZLE.chars().map(|cell| if cell == '.' { blank } else { clue }))
        .join(separator)
}

/// The givens and the solution of each record.
fn pairs(text: &str) -> Vec<(String, String)> {
    let pair = |record: &Record| {
        let solution = record.solution().map(|grid| grid.to_string());
        (record.puzzle().givens().to_string(), solution.unwrap_or_default())
    };
    records(text).iter().map(pair).collect()
}

#[test]
fn a_solution_with_a_mask_is_the_puzzle_that_the_mask_leaves() {
    let (clues, blanks) = (mask("1", "0", ""), mask("0", "1", ""));
    let (flags, numbers) = (mask("true", "false", ","), mask("1", "0", ","));
    let inputs = [
        ("", format!(r#"{{"solution":"{SOLUTION}","mask":"{clues}"}}"#)),
        ("", format!(r#"{{"isGiven":[{flags}],"solution":"{SOLUTION}"}}"#)),
        ("", format!(r#"{{"grid":"{SOLUTION}","givens":[{numbers}]}}"#)),
        ("", format!(r#"{{"board":"{SOLUTION}","hidden":"{blanks}"}}"#)),
        ("", format!(r#"{{"puzzle":"{PUZZLE}","mask":"{blanks}","solution":"{SOLUTION}"}}"#)),
        ("solution,mask\n", format!("{SOLUTION},{clues}")),
        ("holes;grid\n", format!("{blanks};{SOLUTION}")),
        ("", format!("{SOLUTION} {clues}")),
        ("", format!("{clues},{SOLUTION}")),
    ];
    for (header, row) in inputs {
        let text = header.to_owned() + &format!("{row}\n").repeat(4);
        assert_eq!(pairs(&text), vec![(PUZZLE.to_owned(), SOLUTION.to_owned()); 4], "{text}");
    }
    assert_refused(format!("solution,mask\n{SOLUTION},{blanks}"), "clues or blanks");
}

#[test]
fn a_mask_tells_the_givens_of_a_game_or_of_its_cells() {
    let (flags, rest) = (mask("true", "false", ","), &PUZZLE[1..]);
    let game = &records(format!(r#"{{"board":"3{rest}","fixed":[{flags}]}}"#))[0];
    assert_eq!(game.puzzle().givens().to_string(), PUZZLE);
    assert_eq!(game.placed().to_string(), format!("3{rest}"));
    let cell = |(given, digit)| format!(r#"{{"value":{digit},"hidden":{}}}"#, given == '.');
    let cells = Vec::from_iter(PUZZLE.chars().zip(SOLUTION.chars()).map(cell)).join(",");
    assert_eq!(outline(format!("[{cells}]")), [PUZZLE]);
}

#[test]
fn a_wrong_solution_is_still_the_records_solution() {
    let wrong = format!("63{}", &SOLUTION[2..]);
    let texts = [
        format!("{wrong},{PUZZLE}"),
        format!("x,y\n{PUZZLE},{wrong}"),
        format!(r#"{{"a":"{wrong}","b":"{PUZZLE}"}}"#),
        format!(r#"{{"puzzle":"{PUZZLE}","meta":{{"solution":"{wrong}"}}}}"#),
    ];
    for text in texts {
        assert_eq!(pairs(&text), [(PUZZLE.to_owned(), wrong.clone())], "{text}");
    }
}

#[test]
fn a_field_that_holds_the_solution_keeps_what_else_it_has() {
    let text = format!(
        r#"{{"puzzle":"{PUZZLE}","meta":{{"truth":"{SOLUTION}","k":1}},"reply":"It is {SOLUTION}"}}"#
    );
    let json = written(&records(text)[0], Target::Json);
    let end = format!(r#""solution":"{SOLUTION}","meta":{{"k":1}},"reply":"It is {SOLUTION}"}}"#);
    assert!(json.trim_end().ends_with(&end), "{json}");
}
