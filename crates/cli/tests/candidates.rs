//! The commands that take clues away or give them, on candidate grids.

mod common;

use common::{PUZZLE, SOLUTION, TWO_WAYS, clew};

/// `TWO_WAYS` with the 3 struck from r1c1, which leaves it one solution.
fn settled_by_an_elimination() -> String {
    let marks = clew(&["convert", "--to", "sukaku"], &[TWO_WAYS]).out;
    assert!(marks.starts_with("1.3."));
    marks.trim_end().replacen("1.3.", "12..", 1)
}

#[test]
fn pencil_marks_that_eliminate_nothing_are_their_puzzle() {
    for puzzle in clew(&["generate", "-n", "12", "--seed", "3"], &[]).lines() {
        let marks = clew(&["convert", "--to", "pencil"], &[puzzle]).out;
        let [plain, marked] = [puzzle, &marks].map(|text| clew(&["analyze", "--json"], &[text]));
        // A lone candidate that no peer has cannot be told from a clue.
        if marked.json()[0]["clues"] == plain.json()[0]["clues"] {
            assert_eq!(marked.json()[0]["minimal"], true);
            assert_eq!(
                clew(&["check", "--minimal", "--json"], &[&marks]).json()[0]["minimal"],
                true
            );
            assert_eq!(clew(&["minimize"], &[&marks]).lines(), [puzzle]);
        } else {
            assert_eq!(clew(&["solve"], &[&clew(&["minimize"], &[&marks]).out]).exit, 0);
        }
    }
    let marks = clew(&["convert", "--to", "pencil"], &[PUZZLE]).out;
    let redundant =
        |text| clew(&["check", "--minimal", "--json"], &[text]).json()[0]["redundant"].clone();
    assert_eq!(redundant(&marks), redundant(PUZZLE));
    assert_eq!(clew(&["solve"], &[&marks]).lines(), [SOLUTION]);
}

#[test]
fn eliminations_stay_with_the_puzzle() {
    let marks = settled_by_an_elimination();
    let solution = clew(&["solve"], &[&marks]);
    assert_eq!((solution.lines(), solution.exit), (vec!["1234341221434321"], 0));

    let minimal = clew(&["minimize"], &[&marks]).out;
    assert!(minimal.matches('.').count() < marks.matches('.').count());
    assert_eq!(clew(&["solve"], &[&minimal]), solution);
    for command in [&["near", "--remove", "1"][..], &["suggest", "--limit", "3"]] {
        let made = clew(command, &[&marks]);
        let first = made.lines()[0].split(' ').next().unwrap();
        assert!(first.starts_with("12.."), "{made:?}");
        assert_eq!(clew(&["solve"], &[first]).exit, 0);
    }
    let page = |text: &str| {
        let pages = (1..=8).map(|n| clew(&["book", "--preview", &n.to_string()], &[text]).out);
        pages.map(|svg| svg.matches("<text").count()).sum::<usize>()
    };
    // Its four blanks have two candidates each, where the other has a clue more.
    assert!(page(&marks) >= page(&TWO_WAYS.replacen('.', "1", 1)) + 7);
}
