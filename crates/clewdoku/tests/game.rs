//! What moves do to a game, and what records and links keep of it.

use clewdoku::{
    Candidate, Coordinates, Digit, DigitSet, Dropped, Explainer, Game, GameError, Goal, Grid,
    Mistake, Move, Notes, ReadOptions, Record, RuleKind, Solver, Target, position,
};

const EASY: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// Its next step removes 5 from r1c2.
const STUCK: &str =
    "..4219367173865294..63741854..9.7613.396.1478761483529.47132.566.2.48.3131..96.42";

fn record(text: &str) -> Record {
    clewdoku::parse_record(text, &ReadOptions::default()).unwrap()
}

fn at(cell: &str, digit: u8) -> Candidate {
    Candidate { cell: Coordinates::parse(cell).unwrap(), digit: Digit::new(digit).unwrap() }
}

fn after(mut game: Game, moves: &[Move]) -> Game {
    moves.iter().for_each(|&next| game.play(next).unwrap());
    game
}

fn played(puzzle: &str, moves: &[Move]) -> Game {
    after(Game::new(&record(puzzle)), moves)
}

fn digits(set: DigitSet) -> Vec<u8> {
    set.iter().map(Digit::get).collect()
}

/// Games after each of many moves of every kind, from a fixed sequence.
fn random_games(puzzle: &str) -> impl Iterator<Item = Game> {
    let (mut game, mut state) = (Game::new(&record(puzzle)), 1_u64);
    let size = game.progress().entries.size();
    let mut below = move |bound: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % bound
    };
    (0..300).map(move |_| {
        let cell = Coordinates { row: below(3), column: below(size) };
        let candidate = Candidate { cell, digit: Digit::from_index(below(size)) };
        let next = match below(12) {
            0 => Move::Enter(candidate),
            1 => Move::Strike(candidate),
            2 | 3 => Move::Erase(cell),
            4 => Move::FillIn(below(3) == 0),
            5 => Move::Corner(candidate),
            6 => Move::Colour(candidate),
            _ => Move::Note(candidate),
        };
        game.play(next).unwrap();
        game.clone()
    })
}

#[test]
fn an_entry_hides_notes_until_the_last_entry_that_rules_them_out_goes() {
    let noted = played(EASY, &[Move::Note(at("r1c3", 2)), Move::Note(at("r1c3", 4))]);
    let game = after(noted.clone(), &[Move::Enter(at("r1c4", 2)), Move::Enter(at("r2c3", 2))]);
    assert_eq!(digits(game.progress().notes[2]), [4]);
    let game = after(game, &[Move::Enter(at("r1c4", 6))]);
    assert_eq!(digits(game.progress().notes[2]), [4]);
    let game = after(game, &[Move::Erase(at("r2c3", 2).cell), Move::Enter(at("r1c4", 6))]);
    assert_eq!(game, noted);
}

#[test]
fn an_entry_or_a_strike_that_is_taken_back_changes_no_note() {
    for before in random_games(EASY) {
        for candidate in [at("r1c3", 2), at("r2c2", 4), at("r3c4", 3)] {
            let struck = after(before.clone(), &[Move::Strike(candidate), Move::Strike(candidate)]);
            assert_eq!(struck.progress().notes, before.progress().notes);
            let entered = after(before.clone(), &[Move::Enter(candidate), Move::Enter(candidate)]);
            let written = |game: &Game, cell: usize| {
                game.progress().notes[cell] | game.progress().hidden[cell]
            };
            assert!((0..81).all(|cell| written(&entered, cell) == written(&before, cell)));
        }
    }
}

#[test]
fn givens_take_no_moves() {
    let given = at("r1c1", 1);
    let moves = [Move::Enter, Move::Note, Move::Strike, Move::Corner, Move::Place, Move::Eliminate];
    assert_eq!(played(EASY, &moves.map(|make| make(given))), played(EASY, &[]));
}

#[test]
fn filled_in_notes_leave_the_handwritten_ones_alone() {
    let noted = played(EASY, &[Move::Note(at("r1c3", 2))]);
    let filled = after(noted.clone(), &[Move::FillIn(true), Move::Note(at("r1c3", 2))]);
    // A peer holds the 5, so it is not there to strike.
    let filled = after(filled, &[Move::Note(at("r1c3", 5))]);
    assert_eq!(digits(filled.progress().struck[2]), [2]);
    assert_eq!(after(filled, &[Move::Erase(at("r1c3", 2).cell), Move::FillIn(false)]), noted);
}

#[test]
fn a_hint_fills_in_notes_only_on_a_board_without_marks() {
    let hinted = |mut game: Game| {
        let hint = Explainer::default().hint(&position(&game.record(Notes::Partial))).unwrap();
        game.apply(&hint.step.unwrap()).unwrap();
        game.progress().clone()
    };
    assert!(hinted(played(STUCK, &[])).is_filled_in);
    let progress = hinted(played(STUCK, &[Move::Note(at("r1c1", 8))]));
    assert!(!progress.is_filled_in);
    assert_eq!((digits(progress.notes[0]), digits(progress.struck[1])), (vec![8], vec![5]));
}

#[test]
fn notes_rule_out_digits_only_if_complete_and_correcting_leaves_no_mistake() {
    let mistakes = |game: &Game, notes_are| {
        Explainer::default().hint(&position(&game.record(notes_are))).unwrap().mistakes
    };
    let game = played(EASY, &[Move::Note(at("r1c3", 1))]);
    assert_eq!(mistakes(&game, Notes::Partial), []);
    assert_eq!(mistakes(&game, Notes::Complete), [Mistake::WronglyStruck(at("r1c3", 4))]);
    for game in random_games(EASY).step_by(10) {
        for notes_are in [Notes::Partial, Notes::Complete] {
            let corrections =
                Vec::from_iter(mistakes(&game, notes_are).into_iter().map(Move::Correct));
            let game = after(game.clone(), &corrections);
            let entries = mistakes(&game, notes_are);
            assert!(!entries.iter().any(|m| matches!(m, Mistake::WrongEntry(_))));
            // An erased entry uncovers marks, which may be wrong too.
            let game = after(game, &Vec::from_iter(entries.into_iter().map(Move::Correct)));
            assert_eq!(mistakes(&game, notes_are), []);
        }
    }
}

#[test]
fn a_link_keeps_the_whole_game() {
    let large = format!("{} #rules=diagonal", ".".repeat(256));
    for game in [EASY, "1..4.4...1..4..1", &large].into_iter().flat_map(random_games).step_by(7) {
        for notes_are in [Notes::Partial, Notes::Complete] {
            let link = game.link("https://example.org/", notes_are);
            let opened = Game::resume(&record(&link)).with_marks_of_link(&link).unwrap();
            assert_eq!(opened.progress(), game.progress(), "{link}");
            assert_eq!(opened.start().puzzle(), game.start().puzzle());
        }
    }
}

#[test]
fn a_link_that_was_cut_short_is_refused() {
    let game = played(EASY, &[Move::Note(at("r1c3", 1)), Move::Strike(at("r1c4", 2))]);
    let link = game.link("https://example.org/", Notes::Partial);
    let cut = &link[..link.len() - 20];
    let error = Game::resume(&record(cut)).with_marks_of_link(cut).unwrap_err();
    assert_eq!(error, GameError::Link { key: "written" });
}

#[test]
fn what_a_format_drops_is_told() {
    let dropped = |game: &Game, target| game.dropped_by(target, Notes::Partial).unwrap();
    let game = played(EASY, &[Move::Enter(at("r1c3", 4)), Move::Note(at("r1c4", 2))]);
    assert!(dropped(&game, Target::Line).contains(Dropped::DISTINCTION));
    assert_eq!(dropped(&game, Target::Json), Dropped::NOTHING);
    let game = after(game, &[Move::Strike(at("r1c6", 2))]);
    assert_eq!(dropped(&game, Target::Json), Dropped::CANDIDATES);
}

#[test]
fn what_does_not_fit_is_refused() {
    let mut game = played("1..4.4...1..4..1", &[]);
    assert_eq!(game.play(Move::Enter(at("r5c1", 1))), Err(GameError::Cell { size: 4 }));
    assert_eq!(game.play(Move::Note(at("r1c2", 5))), Err(GameError::Digit { size: 4 }));
    let other = played(EASY, &[]).progress().clone();
    assert_eq!(game.with_progress(other), Err(GameError::Entries { found: 81, need: 16 }));
}

fn together(mut game: Game, cells: &[&str], make: impl Fn(&str) -> Move) -> Game {
    game.play_together(&Vec::from_iter(cells.iter().map(|cell| make(cell)))).unwrap();
    game
}

#[test]
fn an_entry_hides_corner_marks_as_it_does_notes() {
    let marked = played(EASY, &[Move::Corner(at("r1c3", 2)), Move::Corner(at("r1c3", 4))]);
    let game = after(marked.clone(), &[Move::Enter(at("r1c4", 2))]);
    assert_eq!(digits(game.progress().corners[2]), [4]);
    assert_eq!(after(game, &[Move::Erase(at("r1c4", 2).cell)]), marked);
    assert_eq!(marked.record(Notes::Complete), *marked.start());
    assert_eq!(marked.dropped_by(Target::Json, Notes::Partial), Ok(Dropped::CANDIDATES));
}

#[test]
fn a_key_writes_in_the_cells_that_lack_it_and_then_takes_it_from_all() {
    // The first is a given.
    let cells = ["r1c1", "r1c3", "r1c4"];
    for make in [Move::Enter, Move::Note, Move::Strike, Move::Corner, Move::Colour] {
        let key = |cell: &str| make(at(cell, 2));
        let all = together(played(EASY, &[key("r1c3")]), &cells, key);
        assert_eq!(all, played(EASY, &cells.map(key)));
        assert_eq!(together(all, &cells, key), played(EASY, &[]));
    }
}

#[test]
fn erasing_takes_entries_and_then_marks_and_then_colours() {
    let moves =
        [Move::Colour(at("r1c1", 1)), Move::Corner(at("r1c3", 2)), Move::Enter(at("r1c4", 6))];
    let mut game = played(EASY, &moves);
    for left in [2, 1, 0] {
        game = together(game, &["r1c1", "r1c3", "r1c4"], |cell| Move::Erase(at(cell, 1).cell));
        assert_eq!(game, played(EASY, &moves[..left]));
    }
}

#[test]
fn a_solved_game_takes_no_key() {
    let wrong = played(".234341221434321", &[Move::Enter(at("r1c1", 2))]);
    assert!(!wrong.is_solved());
    let solved = together(wrong, &["r1c1"], |cell| Move::Enter(at(cell, 1)));
    assert!(solved.is_solved());
    assert_eq!(together(solved.clone(), &["r1c1"], |cell| Move::Enter(at(cell, 2))), solved);
}

#[test]
fn a_rule_is_in_conflict_once_no_digits_can_keep_it() {
    let conflicts = |row: &str, rule: &str| {
        let record = record(&format!("{row:.<81} #rules={rule}"));
        let cells = clewdoku::internal::conflicts(record.puzzle().geometry(), &record.placed());
        Vec::from_iter(cells.iter().map(|cell| cell.index()))
    };
    assert_eq!(conflicts("1...1", "diagonal"), [0, 4]);
    assert_eq!(conflicts("36", "cage:10:r1c1-r1c2-r1c3"), [0_usize; 0]);
    assert_eq!(conflicts("46", "cage:10:r1c1-r1c2-r1c3"), [0, 1]);
    assert_eq!(conflicts("3.5", "arrow:r1c1-r1c2-r1c3"), [0, 2]);
    assert_eq!(conflicts("5", "whisper:r1c1-r1c2"), [0]);
    assert_eq!(conflicts("1.5", "renban:r1c1-r1c2-r1c3"), [0, 2]);
}

#[test]
fn under_every_kind_of_rule_just_the_wrong_grids_have_conflicts() {
    for kind in RuleKind::ALL {
        let blank = record(&format!("{} #rules={}", ".".repeat(81), kind.example()));
        let geometry = blank.puzzle().geometry();
        let conflicts = |grid: &Grid| clewdoku::internal::conflicts(geometry, grid);
        let mut grid =
            Solver::default().solve(blank.puzzle(), Goal::Any).solution().unwrap().clone();
        for cell in geometry.shape().cells().step_by(2) {
            grid.set(cell, None);
            assert!(conflicts(&grid).is_empty(), "{kind:?}");
        }
        let classic = Solver::default().solve(record(EASY).puzzle(), Goal::Any);
        let grid = classic.solution().unwrap().clone();
        assert_eq!(conflicts(&grid).is_empty(), blank.puzzle().is_solved_by(&grid), "{kind:?}");
    }
}
