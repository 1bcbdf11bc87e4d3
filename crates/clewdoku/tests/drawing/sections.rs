//! A design's own sections and texts, grades, languages, worked examples and hints.

use std::path::Path;
use std::{fs, iter};

use clewdoku::{
    Book, BookError, Design, Explainer, Generator, Grade, Level, Position, Puzzle, Rater, Record,
    RuleFamily, Shape, Symmetry, Technique, Wish, Wording,
};

use crate::books::{check_for_printer, listed};
use crate::read::{Page, Pdf};
use crate::{PUZZLE, every_kind};

fn design(lines: &str) -> Design {
    format!("version = 2\n{lines}").parse().unwrap()
}

fn generated(lines: &str) -> Book {
    let mut book = Book::new(design(lines));
    book.generate(7, |_| {}).unwrap();
    book
}

fn section(puzzles: &str, more: &str) -> String {
    format!("[[section]]\ntitle = 'Part'\npuzzles = {{ {puzzles} }}\n{more}\n")
}

fn pages(book: &Book) -> Vec<Page> {
    Pdf::new(&book.pdf().unwrap()).pages()
}

fn words(pages: &[Page]) -> String {
    Vec::from_iter(pages.iter().map(Page::words)).join(" ").replace('\u{a0}', " ")
}

/// The pages from the bookmark of one part to that of the next.
fn part(book: &Book, title: &str) -> Vec<Page> {
    let pdf = Pdf::new(&book.pdf().unwrap());
    let mut marks = pdf.bookmarks().into_iter().skip_while(|(name, _)| name != title);
    let (first, next) = (marks.next().unwrap().1, marks.next().map_or(usize::MAX, |mark| mark.1));
    pdf.pages().into_iter().take(next - 1).skip(first - 1).collect()
}

fn numbers(text: &str) -> Vec<usize> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|number| number.parse().ok()).collect()
}

/// The sample is a stored file of version 2. It must never change, nor must its puzzles.
#[test]
fn a_design_of_version_2_has_its_parts_and_its_puzzles() {
    let design: Design = include_str!("design-2.toml").parse().unwrap();
    let mut book = Book::new(design.clone());
    book.generate(design.puzzles.seed.unwrap(), |_| {}).unwrap();
    let (pdf, puzzles) = (Pdf::new(&book.pdf().unwrap()), listed(&book));
    let titles = Vec::from_iter(pdf.bookmarks().into_iter().map(|(title, _)| title)).join(", ");
    assert_eq!(
        titles,
        "Grilles du dimanche, Sommaire, Bienvenue, Facile, Petites, Cages, Paires, Damier, Indices, \
         Techniques, Solutions, Merci"
    );
    let (pages, contents) = (pdf.pages(), pdf.pages()[2].words());
    assert!(
        pdf.bookmarks()[2..]
            .iter()
            .all(|(part, page)| contents.contains(&format!("{part} {page}")))
    );
    assert!(pages[0].words().contains("7 casse-têtes"));
    assert!(pages[3].words().contains("Bonne chance à tous. Conseils • Un crayon."));
    assert!(words(&part(&book, "Paires")).contains("Paire nue Deux cases"));
    assert!(words(&part(&book, "Techniques")).contains("Espadon"));
    check_for_printer(&book, 7.0);

    let first = |seed: u64, shape: &str, change: &dyn Fn(&mut Wish)| {
        let mut wish = Wish::default();
        let rules = clewdoku::Rules::new(shape.parse::<Shape>().unwrap());
        (wish.geometry, wish.symmetry) =
            (clewdoku::Geometry::new(rules).unwrap(), Symmetry::Rotate180);
        change(&mut wish);
        Generator::new(&wish, seed).unwrap().puzzle(0).unwrap()
    };
    assert_eq!(puzzles[0], first(2027 + (18 << 56), "3x3", &|wish| wish.grade = Grade::new(2)));
    assert!(puzzles[1..4].contains(&first(2027 + (1 << 40) + (17 << 56), "2x3", &|wish| {
        (wish.grade, wish.symmetry) = (Grade::new(1), Symmetry::None);
    })));
    let killer = first(5, "2x3", &|wish| {
        (wish.level, wish.with) = (Some(Level::Easy), [RuleFamily::Cage].into());
    });
    assert_eq!(puzzles[4], killer);
    let pair = first(2027 + (3 << 40) + (32 << 56), "3x3", &|wish| {
        (wish.requires, wish.clues) = (Some(Technique::NakedPair), Some(24..=32));
        wish.se = Some("2.0".parse().unwrap()..="4.0".parse().unwrap());
    });
    assert_eq!(puzzles[5], pair);
    assert_eq!(puzzles[6].givens().to_string().replace(char::is_numeric, "x"), "x.x..x.xx.x..x.x");
}

#[test]
fn a_book_of_grades_rises_in_effort_and_has_a_buyer_s_labels() {
    let book = generated("puzzles.mix = '5=1,1=3,3=3'");
    let rated = Vec::from_iter(listed(&book).iter().map(|one| Rater::default().rate(one).unwrap()));
    assert!(rated.iter().map(|one| one.grade.number()).eq([1, 1, 1, 3, 3, 3, 5]));
    assert!(rated[..6].iter().map(|one| one.effort).is_sorted());
    assert!(book.list().ends_with(" #7 grade 5\n"));
    for (label, count) in [("Very easy", 3), ("Medium", 3), ("Very hard", 1)] {
        let page = &part(&book, label)[0];
        assert!(
            page.frames()
                .iter()
                .map(|&frame| page.label(frame)[1])
                .eq(iter::repeat_n(label, count))
        );
    }
}

#[test]
fn large_grids_get_more_room_and_the_others_keep_theirs() {
    let nines = listed(&generated("puzzles.mix = 'easy=8'"));
    let giants = listed(&generated("puzzles = { mix = 'easy=2', size = 16 }"));
    let grids = |lines: &str| {
        let mut book = Book::new(design(lines));
        let all = giants.iter().chain(&nines).cloned().map(Record::new);
        book.add_all(&Vec::from_iter(all), |_| {}).unwrap();
        check_for_printer(&book, 7.0);
        let counts =
            |title| Vec::from_iter(part(&book, title).iter().map(|page| page.frames().len()));
        (counts("Easy"), counts("Answers")[0])
    };
    assert_eq!(grids("page = 'a4'"), (vec![4, 4, 1, 1], 8));
    assert_eq!(grids("page = '6x9'\nper-page = 4").0, [4, 4, 2]);
}

#[test]
fn each_section_has_its_own_layout_and_a_short_introduction_shares_a_page() {
    let tiny = section("mix = '1=7', size = 4", "per-page = 6\nintroduction = 'Hello.'");
    let full = section("count = 2", "").replace("Part", "Full");
    let book = generated(&format!("per-page = 1\n{tiny}{full}"));
    let counts = |title| Vec::from_iter(part(&book, title).iter().map(|page| page.frames().len()));
    assert_eq!((counts("Part"), counts("Full")), (vec![6, 1], vec![1, 1]));
    assert!(part(&book, "Part")[0].words().contains("Hello."));
    check_for_printer(&book, 7.0);
}

#[test]
fn a_long_text_runs_over_pages_and_loses_no_word() {
    let body = Vec::from_iter((1000..3000).map(|number| format!("w{number}"))).join(" ");
    let book = generated(&format!(
        "page = '6x9'\npuzzles.count = 1\n[[text]]\ntitle = 'Essay'\nbody = '{body}'"
    ));
    let pages = part(&book, "Essay");
    assert!(
        pages.len() > 3 && numbers(&words(&pages)).into_iter().filter(|&n| n > 99).eq(1000..3000)
    );
    check_for_printer(&book, 7.0);
}

/// Reads an example's two grids and its steps off the page, and checks each step by rows and columns.
#[test]
fn every_variant_opens_with_its_rule_and_an_example_that_holds() {
    let families = RuleFamily::ALL.iter().map(|family| format!("with = ['{family}']"));
    let others = ["variants = ['diagonal']", "variants = ['anti-knight']", "random-regions = true"];
    for wish in families.chain(others.map(str::to_owned)) {
        let book = generated(&section(&format!("mix = 'easy=1', size = 6, {wish}"), ""));
        let page = &part(&book, "Part")[0];
        let text = words(std::slice::from_ref(page));
        let rules = listed(&book)[0].geometry().rules().sentences();
        assert!(rules.iter().all(|(_, sentence)| text.contains(sentence)), "{text}");
        let grids = page.frames().into_iter().filter(|[.., side]| *side > 120.0);
        let grids = grids.map(|frame| page.grid(frame, 6, |text| text.size > 0.0));
        let [puzzle, solution] = <[String; 2]>::try_from(Vec::from_iter(grids)).unwrap();
        assert!(puzzle.chars().zip(solution.chars()).all(|(a, b)| a == b || !a.is_numeric()));
        let steps = Vec::from_iter(text.split("Without the rule, ").skip(1));
        assert!(steps.len() >= 2, "{text}");
        for step in steps {
            let (options, verdict) = step.split_once(" would fit here. ").unwrap();
            let digit = numbers(verdict.split("So it is").last().unwrap())[0];
            assert!(numbers(options).len() > 1 && numbers(options).contains(&digit), "{step}");
            let is_in_grid = puzzle.chars().zip(solution.chars()).any(|(shown, right)| {
                !shown.is_numeric() && right.to_digit(10) == Some(digit as u32)
            });
            assert!(is_in_grid, "{step}");
        }
        check_for_printer(&book, 7.0);
    }
}

#[test]
fn a_section_of_given_puzzles_has_an_example_that_gives_none_of_them_away() {
    let solution =
        "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
    let zipper = clewdoku::parse(&format!("...{} #rules=zipper:r1c2-r2c2-r1c3", &solution[3..]));
    let diagonal = every_kind().remove(4);
    for (puzzle, rule) in [(zipper.unwrap(), "marked Z"), (diagonal, "two long diagonals")] {
        let mut book = Book::new(design(&section("", "")));
        book.add_to_section(0, &[Record::new(puzzle)], |_| {}).unwrap();
        let (page, key) = (&part(&book, "Part")[0], &part(&book, "Answers")[0]);
        assert!(page.words().contains(rule) && page.words().contains("Without the rule"));
        let (shown, answer) =
            (page.grid(page.frames()[1], 9, |_| true), key.grid(key.frames()[0], 9, |_| true));
        assert!(shown.chars().zip(answer.chars()).filter(|(a, b)| a == b).count() < 30);
        assert!(book.add_to_section(1, &[], |_| {}).is_err());
    }
}

#[test]
fn a_hint_is_for_where_singles_give_out_and_its_techniques_are_explained() {
    let book = generated("hints = true\npuzzles.mix = '1=2,3=2,4=3,5=2,6=2'");
    let (hints, glossary) = (words(&part(&book, "Hints")), words(&part(&book, "Techniques")));
    let singles = Technique::ALL.iter().copied().filter(|one| one.is_single()).collect();
    let blanks = |at: &Position| at.placed().values().iter().filter(|&&value| value == 0).count();
    for (number, puzzle) in (1..).zip(listed(&book)) {
        let (start, hint) =
            (Position::new(&puzzle), hints.split(&format!(" {number} With ")).nth(1));
        let mut stuck = start.clone();
        let path = Explainer::default().with_techniques(singles).explain(&start).unwrap();
        path.steps.iter().for_each(|step| stuck.apply(step));
        match numbers(hint.unwrap())[0] {
            left if path.is_complete => assert!((1..blanks(&start)).contains(&left)),
            left => assert_eq!(left, blanks(&stuck), "puzzle {number}"),
        }
    }
    let named = Technique::ALL.iter().filter(|one| hints.contains(&format!(" {} (", one.name())));
    assert!(named.clone().count() >= 4);
    assert!(named.clone().all(|one| glossary.contains(one.name())), "{glossary}");
    check_for_printer(&book, 7.0);
}

#[test]
fn a_book_in_another_language_has_no_english() {
    let variants = section("mix = '1=2', size = 6, with = ['kropki']", "").replace("Part", "K");
    let lines = format!("rules = true\nhints = true\npuzzles.mix = '1=1'\n{variants}");
    for language in &Wording::LANGUAGES[1..] {
        let mut book = Book::new(design(&format!("language = '{language}'\n{lines}")));
        let records = [clewdoku::parse(PUZZLE).unwrap(), every_kind().remove(7)].map(Record::new);
        book.add_all(&records, |_| {}).unwrap();
        book.generate(7, |_| {}).unwrap();
        let text = words(&pages(&book)).to_lowercase();
        for english in
            ["the", "and", "with", "cell", "cells", "row", "digit", "puzzle", "easy", "rule"]
        {
            let mut all = text.split(|c: char| !c.is_alphabetic());
            assert!(!all.any(|word| word == english), "{english} in {language}");
        }
        assert!(!text.contains(['{', '}']), "{language}");
    }
}

#[test]
fn a_design_that_cannot_be_met_is_refused_by_its_key_before_a_puzzle_is_made() {
    let first = section("count = 1", "");
    let second = |puzzles, more| format!("{first}{}", section(puzzles, more));
    for (lines, start, end) in [
        (second("", ""), "section 2 (\"Part\"), puzzles: there are none", "[[text]]"),
        (second("grade = 2", ""), "section 2 (\"Part\"), puzzles.grade:", "with `count`"),
        (second("mix = '1=2', count = 2", ""), "section 2 (\"Part\"), puzzles.count:", "one out"),
        (second("count = 2, with = ['cog']", ""), "section 2 (\"Part\"), puzzles.with:", ""),
        (second("count = 2, clues = '9-12'", ""), "section 2 (\"Part\"), puzzles.clues:", "22..26"),
        (second("count = 2, grade = 5, size = 4", ""), "section 2 (\"Part\"), puzzles:", ""),
        (second("count = 2", "per-page = 5"), "section 2 (\"Part\"), per-page:", "not 5"),
        (
            format!("page = '6x9'\n{}", second("count = 2, with = ['cage']", "per-page = 4")),
            "section 2 (\"Part\"), per-page: puzzles at 4 on a page have clues of",
            "use 2 on a page, or a larger page",
        ),
        (format!("{first}[[section]]\npuzzles.count = 1"), "section 2, title:", ""),
        (format!("{first}[[text]]\ntitle = 'A'\nbody = '数'"), "no font has", ""),
        (format!("printer = 'kdp'\npage = 'a6'\n{first}"), "page: KDP has no", "8.5x11.69"),
        (
            "printer = 'kdp'\npage = 'letter'\nper-page = 1\npuzzles.count = 576".to_owned(),
            "puzzles: they make 628 pages, and KDP takes at most 590",
            "more on a page",
        ),
    ] {
        let mut book = Book::new(design(&lines));
        let error: BookError = book.generate(1, |_| panic!("{lines}")).unwrap_err();
        let cause = error.to_string();
        assert!(cause.starts_with(start) && cause.ends_with(end) && book.is_empty(), "{cause}");
    }
}

#[test]
fn a_book_says_whether_it_can_be_bound_and_is_made_anyway() {
    let puzzles: Vec<Puzzle> = listed(&generated("puzzles = { count = 710, size = 6 }"));
    let binding = |lines: &str, count: usize| {
        let mut book = Book::new(design(&format!("per-page = 1\nkeep-order = true\n{lines}")));
        book.add_all(&Vec::from_iter(puzzles[..count].iter().cloned().map(Record::new)), |_| {})
            .unwrap();
        book.binding().unwrap().to_string()
    };
    assert!(
        binding("printer = 'kdp'", 1)
            .starts_with("6 pages, which cannot be bound: KDP needs at least 24")
    );
    assert!(binding("page = 'letter'", 576).contains("cannot be bound: KDP takes at most 590"));
    assert!(
        binding("page = '6x9'\ngutter = '0.875in'", 710).ends_with("pages, which KDP can bind")
    );
    assert!(binding("page = '11x8.5'", 30).contains("KDP has no page of 11in by 8.5in"));
    assert!(binding("printer = false", 30).contains("not laid out for a printer"));
}

/// With one puzzle for each wish, since variants take seconds to make in a build for testing.
#[test]
fn the_ready_designs_make_their_books() {
    for name in ["children", "killer", "large-print", "variants"] {
        let path =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../examples/{name}.toml"));
        let mut design: Design = fs::read_to_string(path).unwrap().parse().unwrap();
        assert_eq!(Book::new(design.clone()).check(), Ok(()), "{name}");
        let sections = design.sections.iter_mut().map(|section| &mut section.puzzles);
        for sources in sections.chain([&mut design.puzzles]) {
            sources.mix = sources.mix.grades().map(|(grade, _)| (grade, 1)).collect();
            sources.count = sources.count.min(1);
        }
        let mut book = Book::new(design.clone());
        book.generate(design.puzzles.seed.unwrap(), |_| {}).unwrap();
        assert_eq!(book.len(), design.total());
        check_for_printer(&book, if design.large_print { 16.0 } else { 7.0 });
    }
}
