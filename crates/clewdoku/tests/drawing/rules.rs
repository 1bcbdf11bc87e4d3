//! Every kind of rule in pictures, in books and in the manual.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use clewdoku::internal::glyph::Glyphs;
use clewdoku::{
    Book, Constraint, Design, Fonts, Notation, Picture, Position, Puzzle, Record, RuleKind, Rules,
    Shape, Walkthrough, Wording,
};

use crate::read::{self, Page, Pdf, Text};

const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// Rules that `SOLUTION` keeps.
const KEPT: &str = "cage:14:r1c1-r1c2-r2c1,thermo:r1c3-r1c4-r1c5,whisper:r2c4-r2c5,\
    whisper:4:r3c1-r3c2,x:r1c3-r1c4,sandwich:0:r1c1-r1c9,x-sum:25:r1c1-r1c9,\
    little-killer:9:r1c2-r2c1,quadruple:3:5:r1c1-r1c2-r2c1-r2c2";

fn blank(rules: &str) -> Puzzle {
    clewdoku::parse(&format!("{} #rules={rules}", ".".repeat(81))).unwrap()
}

fn book(design: &str, rules: &str) -> Vec<Page> {
    let puzzle = clewdoku::parse(&format!("...{} #rules={rules}", &SOLUTION[3..])).unwrap();
    let mut book = Book::new(format!("version = 1\n{design}").parse::<Design>().unwrap());
    book.add(&Record::new(puzzle)).unwrap();
    Pdf::new(&book.pdf().unwrap()).pages()
}

fn printed(picture: &Picture) -> Page {
    Pdf::new(&picture.pdf(&Fonts::default()).unwrap()).pages().remove(0)
}

fn assert_no_text_is_overprinted(page: &Page) {
    let top = |text: &Text| text.baseline - 0.7 * text.size;
    for (index, a) in page.texts.iter().enumerate() {
        for b in &page.texts[..index] {
            let meet = a.left < b.right && b.left < a.right;
            assert!(!(meet && top(a) < b.baseline && top(b) < a.baseline), "{} {}", a.text, b.text);
        }
    }
}

#[test]
fn a_picture_names_and_explains_each_of_its_constraints() {
    for kind in RuleKind::ALL {
        let puzzle = blank(&format!("{},odd:r9c9", kind.example()));
        let page = printed(&Picture::puzzle(&puzzle));
        let words = page.words().replace(' ', "");
        for (kind, sentence) in puzzle.geometry().rules().sentences() {
            assert!(
                words.contains(&format!("{}:{sentence}", kind.title()).replace(' ', "")),
                "{kind}"
            );
        }
        assert!(page.margins().iter().all(|&margin| margin > 4.0), "{kind}");
    }
}

#[test]
fn no_two_kinds_look_alike_without_colour() {
    let places = [
        ":r5c2-r4c3-r3c4-r3c5",
        ":12:r5c2-r4c3-r3c4-r3c5",
        ":r3c3-r3c4",
        ":12:r3c1-r3c9",
        ":12:r1c4-r4c1",
    ];
    let mut drawn = BTreeSet::new();
    for place in places {
        let mut looks = BTreeSet::new();
        for kind in RuleKind::ALL {
            let rules = format!("{kind}{place}");
            let Ok(puzzle) = clewdoku::parse(&format!("{} #rules={rules}", ".".repeat(81))) else {
                continue;
            };
            let svg = Picture::puzzle(&puzzle).without_sentences().svg();
            let parts = svg.split('#').enumerate().map(|(i, part)| &part[3 * i.min(1)..]);
            let uncoloured = String::from_iter(
                parts.map(|part| part.trim_start_matches(|c: char| c.is_ascii_hexdigit())),
            );
            // Dots differ in being black or white.
            let blacks = svg.matches(r##"fill="#000000""##).count();
            assert!(looks.insert((uncoloured, blacks)), "{rules}");
            drawn.insert(kind);
        }
    }
    assert!(drawn.len() > 25);
}

#[test]
fn a_rule_that_names_cells_has_glyphs() {
    for kind in RuleKind::ALL {
        for (rule, glyphs) in Glyphs::of(blank(kind.example()).geometry()).by_rule() {
            assert!(rule.cells().is_empty() || !glyphs.is_empty(), "{rule}");
        }
    }
}

#[test]
fn clues_at_one_place_keep_clear_of_each_other_and_of_pencil_marks() {
    let rules = "sandwich:11:r1c2-r9c2,x-sum:12:r1c2-r9c2,skyscraper:3:r1c2-r9c2,\
        little-killer:13:r1c1-r1c1,little-killer:14:r1c3-r7c9,cage:15:r4c4-r4c5,\
        sum:16:r4c4-r5c4,quadruple:1:2:3:4:r3c3-r3c4-r4c3-r4c4,white-dot:3:r7c1-r7c2,\
        black-dot:4:r7c1-r7c2,whisper:r8c5-r8c6-r8c7,renban:r8c5-r8c6-r8c7,\
        clone:r6c8:r2c2,column-index:r6c8";
    let picture = Picture::puzzle(&blank(rules)).without_sentences().with_coordinates();
    let page = printed(&picture);
    let texts = BTreeSet::from_iter(page.texts.iter().map(|text| text.text.as_str()));
    for clue in ["11", "12", "3", "13", "14", "15", "Σ16", "34", "4", "W5", "R", "=1", "col"] {
        assert!(texts.contains(clue), "{clue}");
    }
    assert_no_text_is_overprinted(&page);
    let rules = "cage:15:r4c4-r4c5,whisper:r8c5-r8c6-r7c7,clone:r6c8:r2c2,sandwich:11:r1c2-r9c2";
    assert_no_text_is_overprinted(&printed(
        &Picture::puzzle(&blank(rules)).with_marks(Notation::Subscript),
    ));
}

#[test]
fn the_pieces_of_a_cage_share_a_letter_that_is_explained() {
    let words = read::svg(&Picture::puzzle(&blank("cage:9:r1c1-r5c5")).svg()).words();
    assert!(words.starts_with("9a 9a") && words.contains("same small letter"), "{words}");
}

#[test]
fn a_walkthrough_explains_the_rules_once() {
    let start = Position::new(&blank("thermo:r1c1-r1c2"));
    assert_eq!(Walkthrough::new(&start, &[]).html().matches("Thermometers:").count(), 1);
}

#[test]
fn a_book_prints_every_clue_in_black_ink_and_legible_type() {
    for (design, least) in
        [("", 7.0), ("page = '6x9'", 7.0), ("page = '11x17'\nlarge-print = true", 16.0)]
    {
        let pages = book(design, KEPT);
        let [puzzle, answer] = [3, 4].map(|index| &pages[index]);
        for page in [puzzle, answer] {
            assert!(!page.has_colour && page.texts.iter().all(|text| text.size >= least));
            assert!(page.strokes.iter().all(|stroke| stroke.width >= 0.75));
            assert!(page.texts.iter().any(|text| text.text == "25"), "{design}");
        }
        assert_eq!(answer.grid(answer.frames()[0], 9, |_| true), SOLUTION);
        assert!(
            ["14", "W5", "W4", "35"]
                .iter()
                .all(|&clue| puzzle.texts.iter().any(|t| t.text == clue))
        );
        let words = puzzle.words().replace(' ', "");
        for (_, sentence) in blank(KEPT).geometry().rules().sentences() {
            assert!(words.contains(&sentence.replace(' ', "")), "{design}: {sentence}");
        }
    }
}

#[test]
fn the_example_of_how_to_play_shows_no_rule_that_its_digits_break() {
    let pages = book("rules = true", KEPT);
    assert!(pages[3..5].iter().any(|page| page.words().contains("along a thermometer")));
    let page = &pages[3];
    assert_eq!(page.frames().len(), 1);
    assert!(page.texts.iter().all(|text| !["14", "25", "W5"].contains(&text.text.as_str())));
}

#[test]
fn a_design_may_reword_any_rule() {
    let words = |design: &str| book(design, KEPT)[3].words();
    let german = words("[wording]\nwhisper = 'Flüstern'\nabout-whisper = 'Abstand {number}.'");
    assert!(german.contains("Flüstern: Abstand 4. Abstand 5.") && !german.contains("Whisper"));
    for language in ["en", "de"] {
        let template = Wording::template(language).replace("version = 2", "");
        assert_eq!(words(&template), words(&format!("language = '{language}'")));
    }
}

/// `TRYCMD=overwrite` writes the manual's page and its pictures anew.
#[test]
fn the_manual_shows_every_kind_as_it_is() {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs");
    let expect = |name: &str, text: &str| {
        if env::var("TRYCMD").is_ok_and(|mode| mode == "overwrite") {
            fs::write(docs.join(name), text).unwrap();
        }
        assert!(fs::read_to_string(docs.join(name)).unwrap() == text, "{name} is out of date");
    };
    let old = fs::read_to_string(docs.join("rules.md")).unwrap();
    let mut page = format!("{}-->\n\n## Every kind\n\n", old.split_once("-->").unwrap().0);
    page += "| Picture | Rule | Syntax and example |\n|---|---|---|\n";
    for kind in RuleKind::ALL {
        let (puzzle, title) = (blank(kind.example()), kind.title());
        let mut picture = "Not drawn".to_owned();
        if Glyphs::of(puzzle.geometry()).iter().next().is_some() {
            let name = format!("pictures/rules/{kind}.svg");
            expect(&name, &Picture::puzzle(&puzzle).without_sentences().svg());
            picture = format!(r#"<img src="{name}" width="240" alt="{title}">"#);
        }
        let sentences = puzzle.geometry().rules().sentences();
        let (_, sentence) = sentences.iter().find(|(of, _)| of == kind).unwrap();
        let (syntax, example) = (kind.syntax(), kind.example());
        let example = if example == syntax { String::new() } else { format!("<br>`{example}`") };
        writeln!(page, "| {picture} | **{title}.** {sentence} | `{syntax}`{example} |").unwrap();
    }
    page += "\n## Limits\n\nA puzzle beyond these is refused.\n\n| What | At most |\n|---|--:|\n";
    for (what, most) in [
        ("Rows of a grid with a jigsaw or the five rules after it in the table", Shape::MAX_SIZE),
        ("Rows of a grid with any other rule", Rules::MAX_CONSTRAINED_SIZE),
        ("Such rules in one puzzle", Rules::MAX_CONSTRAINTS),
        ("Cells that they cover together", Rules::MAX_NAMED_CELLS),
        ("Cells that one rule names", Constraint::MAX_CELLS),
        ("A total or other number", Constraint::MAX_NUMBER as usize),
    ] {
        writeln!(page, "| {what} | {most} |").unwrap();
    }
    expect("rules.md", &page);
}
