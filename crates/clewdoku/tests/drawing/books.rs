use clewdoku::{
    Book, BookError, Budget, Cancel, Design, Generator, Goal, Level, Obstacle, Outcome, Puzzle,
    Rater, Record, RenderError, Solver, Symmetry, Wish,
};

use crate::read::{Page, Pdf};
use crate::{PUZZLE, every_kind};

fn design(lines: &str) -> Design {
    format!("version = 1\n{lines}").parse().unwrap()
}

fn book(lines: &str, puzzles: &[Puzzle]) -> Book {
    let mut book = Book::new(design(lines));
    puzzles.iter().for_each(|puzzle| book.add(&Record::new(puzzle.clone())).unwrap());
    book
}

fn mixed(lines: &str, mix: &str) -> Result<Book, BookError> {
    let mut book = Book::new(design(&format!("{lines}\n[puzzles]\nmix = '{mix}'")));
    book.generate(7, |_| {}).map(|()| book)
}

pub(crate) fn listed(book: &Book) -> Vec<Puzzle> {
    book.list().lines().map(|line| clewdoku::parse(line).unwrap()).collect()
}

/// Each puzzle is printed once and answered once, cell by cell, and the two point to each other.
fn check_grids(book: &Book) {
    let (pdf, puzzles) = (Pdf::new(&book.pdf().unwrap()), listed(book));
    let pages = pdf.pages();
    let frames = (1..).zip(&pages).flat_map(|(number, page): (usize, _)| {
        page.frames().into_iter().map(move |frame| (number, page, frame))
    });
    let frames = Vec::from_iter(frames.filter(|(_, page, frame)| page.label(*frame).len() == 2));
    assert_eq!(frames.len(), 2 * puzzles.len());
    for (index, puzzle) in puzzles.iter().enumerate() {
        let [(number, page, frame), (key_number, key, answer)] =
            [frames[index], frames[puzzles.len() + index]];
        let (size, givens) = (puzzle.givens().size(), puzzle.givens().to_string());
        let Outcome::Unique(solution) = Solver::default().solve(puzzle, Goal::Unique) else {
            panic!()
        };
        assert_eq!(page.grid(frame, size, |_| true), givens);
        assert_eq!(key.grid(answer, size, |_| true), solution.to_string());
        assert_eq!(key.grid(answer, size, |text| text.is_bold), givens);

        let (label, key_label) = (page.label(frame), key.label(answer));
        let level = Rater::default().level(puzzle).unwrap();
        assert_eq!(label[1].to_lowercase(), level.name());
        for label in [label[0], key_label[0]] {
            assert_eq!(label.trim_start_matches("Puzzle "), (index + 1).to_string());
        }
        assert_eq!(key_label[1], format!("page {number}"));
        let pointer = page.texts.iter().find_map(|text| text.text.strip_prefix("Answers on page"));
        let (plural, pointer) = pointer.unwrap().split_once(' ').unwrap();
        let ends = Vec::from_iter(pointer.split('–').map(|end| end.parse::<usize>().unwrap()));
        assert_eq!(plural == "s", ends.len() == 2);
        assert!((ends[0]..=ends[ends.len() - 1]).contains(&key_number));
        assert!(
            page.texts
                .iter()
                .any(|text| text.text == number.to_string() && text.baseline > frame[1] + frame[2])
        );
    }
}

/// The rules of print on demand, and type of at least this size.
pub(crate) fn check_for_printer(book: &Book, smallest: f32) {
    let pages = Pdf::new(&book.pdf().unwrap()).pages();
    let gutter =
        27.0 + 9.0 * [150, 300, 500, 700].iter().filter(|&&most| pages.len() > most).count() as f32;
    assert!(pages.len().is_multiple_of(2) && pages.len() <= 828);
    for (index, page) in pages.iter().enumerate() {
        let margins = page.margins();
        assert!(margins.iter().all(|&margin| margin >= 18.0), "page {index}: {margins:?}");
        assert!(margins[2 * (index % 2)] >= gutter, "page {index}: {margins:?}");
        assert!(page.texts.iter().all(|text| text.size >= smallest), "page {index}");
        assert!(page.strokes.iter().all(|stroke| stroke.width >= 0.75) && !page.has_colour);
    }
}

#[test]
fn every_layout_has_each_clue_in_its_cell_and_suits_a_printer() {
    let puzzles = listed(&mixed("", "easy=8,medium=3,hard=2").unwrap());
    for page in ["a4", "a5", "letter", "6x9", "11x8.5"] {
        for per_page in [1, 2, 4, 6] {
            let tight = if per_page == 4 { "margin = '0.25in'\ngutter = '0.375in'" } else { "" };
            let lines = format!(
                "page = '{page}'\nper-page = {per_page}\nrules = true\nhints = true\n{tight}"
            );
            let book = book(&lines, &puzzles);
            check_grids(&book);
            check_for_printer(&book, 7.0);
        }
        let large = book(
            &format!("page = '{page}'\nlarge-print = true\nrules = true\nhints = true"),
            &puzzles,
        );
        check_grids(&large);
        check_for_printer(&large, 16.0);
    }
}

#[test]
fn every_kind_of_grid_goes_into_a_book_with_its_rules() {
    let book = book("rules = true", &every_kind());
    check_grids(&book);
    check_for_printer(&book, 7.0);
    let pages = Pdf::new(&book.pdf().unwrap()).pages();
    let rules = pages[3].words() + &pages[4].words();
    assert!(rules.contains("knight’s move") && rules.contains("1, 2, 3, 4."));
    assert_eq!(pages[5..].iter().filter(|page| page.words().contains("Anti-knight")).count(), 1);
}

#[test]
fn the_rules_have_their_figure_on_a_wide_page_too() {
    for page in ["8.5x11", "11x8.5"] {
        let book = mixed(&format!("page = '{page}'\nrules = true"), "easy=1").unwrap();
        assert_eq!(Pdf::new(&book.pdf().unwrap()).pages()[3].frames().len(), 1, "{page}");
    }
}

#[test]
fn the_gutter_grows_with_the_book_until_it_cannot_be_bound() {
    let (puzzles, lines) =
        (listed(&mixed("", "easy=160").unwrap()), "page = '6x9'\nper-page = 1\nmargin = '0.25in'");
    check_for_printer(&book(lines, &puzzles), 7.0);
    let refusal = |lines: &str, mix: &str| match mixed(lines, mix) {
        Err(BookError::Render(RenderError::Unprintable(cause))) => cause,
        other => panic!("{:?}", other.map(|book| book.page_count())),
    };
    for (count, least) in [(160, "0.5in"), (300, "0.625in"), (500, "0.75in"), (700, "0.875in")] {
        let mix = format!("hard={count}");
        assert!(refusal(&format!("{lines}\ngutter = '0.4in'"), &mix).ends_with(least));
    }
    assert!(refusal("", "easy=9000").contains("over 2250 pages"));
    assert!(refusal(lines, "extreme=800").contains("at most 828"));
    assert!(refusal("margin = '5mm'", "easy=1").ends_with("at least 0.25in"));
    assert!(refusal("page = 'a6'\nper-page = 6", "easy=1").contains("use 4 on a page"));
    check_grids(
        &mixed("page = 'a6'\nper-page = 6\nmargin = '5mm'\nprinter = false", "easy=7").unwrap(),
    );
    assert_eq!(mixed("", "easy=100001").unwrap_err(), BookError::Full);
}

#[test]
fn a_cramped_design_is_printed_by_the_rules_or_refused() {
    let puzzles = [clewdoku::parse(PUZZLE).unwrap(), every_kind().remove(0)];
    let long = "Wm ".repeat(60);
    for page in ["2x2", "2x50", "50x2", "3x4", "4x4", "50x50"] {
        for more in ["", "per-page = 6", "large-print = true", "margin = '99in'", "per-page = 0"] {
            for text in ["", &long] {
                let wording =
                    format!("[wording]\nanswers = '{text}'\nhint = '{text}'\ncontents = '{text}'");
                let lines = format!(
                    "page = '{page}'\n{more}\ntitle = '{text}'\nrules = true\nhints = true\n{wording}"
                );
                let book = book(&lines, &puzzles);
                let has_room = matches!(
                    (page, more),
                    ("3x4", "")
                        | ("4x4", "" | "per-page = 6")
                        | ("50x50", "" | "per-page = 6" | "large-print = true")
                );
                assert_eq!(book.pdf().is_ok(), has_room, "{lines}");
                if has_room {
                    check_for_printer(&book, 7.0);
                }
            }
        }
    }
}

#[test]
fn the_parts_come_in_order_and_the_contents_and_bookmarks_find_them() {
    let lines = r"title = 'Café <b>& 100%) \ Ωж'
                  author = 'A. N.'
                  imprint = '© 2026'
                  rules = true
                  hints = true";
    let book = mixed(lines, "hard=2,easy=5").unwrap();
    let pdf = Pdf::new(&book.pdf().unwrap());
    let (title, words) =
        (r"Café <b>& 100%) \ Ωж", Vec::from_iter(pdf.pages().iter().map(Page::words)));
    let parts = [
        (title, 1),
        ("Contents", 3),
        ("How to play", 4),
        ("Easy", 5),
        ("Hard", 7),
        ("Hints", 8),
        ("Techniques", 9),
        ("Answers", 11),
    ];
    assert_eq!(pdf.bookmarks(), parts.map(|(part, page)| (part.to_owned(), page)));
    assert!(parts.iter().all(|(part, page)| words[page - 1].starts_with(part)));
    assert!(parts[2..].iter().all(|(part, page)| words[2].contains(&format!("{part} {page}"))));
    assert_eq!(
        [pdf.info("/Title"), pdf.info("/Author"), words[1].clone()],
        [title, "A. N.", "© 2026"]
    );
    assert!((1..=7).all(|number| words[7].contains(&format!(" {number} With "))));

    let rate =
        |puzzle| Rater::default().rate(puzzle).map(|rated| (rated.level, rated.score)).unwrap();
    assert!(listed(&book).iter().map(rate).is_sorted());
    assert!(
        listed(&book)[..5].iter().all(|easy| (32..=38).contains(&easy.givens().filled().count()))
    );
    assert_eq!(crate::read::svg(&book.page_svg(5).unwrap()).words(), words[4]);
    assert!(book.page_count() == Ok(12) && book.page_svg(0).is_err() && book.page_svg(13).is_err());
}

#[test]
fn a_seed_repeats_on_any_threads_and_a_later_volume_shares_no_puzzle() {
    let first = mixed("", "easy=4,medium=2").unwrap();
    let mut again =
        Book::new(design("[puzzles]\nmix = 'easy=4,medium=2'")).with_threads(3.try_into().unwrap());
    let mut second = again.clone();
    again.generate(7, |_| {}).unwrap();
    assert_eq!(first.pdf(), again.pdf());

    listed(&first).iter().for_each(|puzzle| second.exclude(puzzle));
    second.generate(7, |_| {}).unwrap();
    assert!(
        listed(&second).len() == 6
            && listed(&second).iter().all(|one| !listed(&first).contains(one))
    );
    assert_eq!(second.add(&Record::new(listed(&first).remove(0))), Err(BookError::Excluded));
}

#[test]
fn the_easy_puzzles_of_a_mix_have_plenty_of_clues_on_any_grid() {
    for (grid, expected) in [
        ("size = 4\nsymmetry = 'full'", 6..=8),
        ("size = 6", 14..=17),
        ("variants = ['anti-king']", 32..=38),
        ("size = 16", 129..=146),
    ] {
        let mut book = Book::new(design(&format!("[puzzles]\nmix = 'easy=2'\n{grid}")));
        book.generate(1, |_| {}).unwrap();
        for line in book.list().lines() {
            let clues = clewdoku::parse(line).unwrap().givens().filled().count();
            assert!(expected.contains(&clues), "{line}");
        }
    }
}

#[test]
fn only_a_new_puzzle_with_one_solution_goes_in() {
    let cancel = Cancel::default();
    let mut book =
        Book::new(Design::default()).with_budget(Budget::default().with_cancel(cancel.clone()));
    assert!(book.pdf().is_err());
    let mut add = |text: &str| {
        book.add(&clewdoku::internal::on_line(Record::new(clewdoku::parse(text).unwrap()), 12))
    };
    assert_eq!(add(PUZZLE), Ok(()));
    assert!(matches!(
        add(&String::from_iter(PUZZLE.chars().rev())),
        Err(BookError::Duplicate { line: 12, .. })
    ));
    assert!(matches!(
        add(&PUZZLE.replacen('6', ".", 1)),
        Err(BookError::Obstacle(Obstacle::Multiple(_)))
    ));
    assert!(matches!(
        add(&PUZZLE.replacen('.', "6", 1)),
        Err(BookError::Obstacle(Obstacle::NoSolution(_)))
    ));
    assert_eq!(book.list(), format!("{PUZZLE} #1 {}\n", Level::Hard));
    cancel.cancel();
    assert!(matches!(book.pdf(), Err(RenderError::GaveUp(_))));
}

/// The sample is a stored file of version 1. It must never change, nor must its puzzles.
#[test]
fn a_design_of_version_1_makes_its_book_in_its_language() {
    let design: Design = include_str!("design-1.toml").parse().unwrap();
    let mut book = Book::new(design.clone());
    book.generate(design.puzzles.seed.unwrap(), |_| {}).unwrap();
    let (puzzles, mut wish) = (listed(&book), Wish::default());
    (wish.geometry, wish.symmetry) = (puzzles[0].geometry().clone(), Symmetry::Rotate180);
    assert!(wish.geometry.rules().variants.contains(&clewdoku::Variant::Diagonal));
    for (level, seed, count) in [(Level::Easy, 2026, 2), (Level::Medium, 2026 + (1 << 56), 1)] {
        (wish.level, wish.version) = (Some(level), clewdoku::GeneratorVersion::V1);
        wish.clues = (level == Level::Easy).then_some(32..=38);
        let mut made = Generator::new(&wish, seed).unwrap().puzzles().take(count);
        assert!(made.all(|puzzle| puzzles.contains(&puzzle.unwrap())));
    }
    let words =
        Vec::from_iter(Pdf::new(&book.pdf().unwrap()).pages().iter().map(Page::words)).join(" ");
    assert!(words.contains("Rätsel 3") && words.contains("Beginnen Sie in Zeile"));
    for english in ["uzzle", "page", "Answer", "Easy", "Medium", " the ", " to ", "row", "pair"] {
        assert!(!words.contains(english), "{english} in {words}");
    }
}

#[test]
fn a_bad_design_is_refused_with_its_place_and_cause() {
    for (text, cause) in [
        ("title = 'x'", "version = 2"),
        ("version = 3\nnew = true", "version 3"),
        ("version = 2\nprinter = 'acme'", "unknown printer"),
        ("version = 2\npuzzles.mix = 'easy=1,2=1'", "or else levels"),
        ("version = 2\n[[section]]\npuzzles.grade = 0", "line 3"),
        ("version = 1\ntitel = 'x'", "line 2"),
        ("version = 1\n\npage = '6x'", "line 3"),
        ("version = 1\n[puzzles]\nmix = 'tough=3'", "the levels are easy"),
        ("version = 1\n[puzzles]\nvariants = ['killer']", "killer"),
        ("version = 1\n[wording]\npage = 'S. {seite}'", "no {seite}"),
    ] {
        let error = text.parse::<Design>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
