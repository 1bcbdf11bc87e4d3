use clewdoku::{
    Alphabet, Explainer, Fonts, Lesson, Level, Notation, Picture, Position, RenderError, Technique,
    Walkthrough,
};

use crate::read::{self, Page, Pdf};
use crate::{PUZZLE, every_kind};

fn as_svg_and_pdf(picture: &Picture) -> [Page; 2] {
    let pdf = picture.pdf(&Fonts::default()).unwrap();
    [read::svg(&picture.svg()), Pdf::new(&pdf).pages().remove(0)]
}

/// The small texts in a cell of a 9x9 grid, in order.
fn marks(page: &Page, row: usize, column: usize) -> String {
    let [left, top, side] = page.frames()[0];
    let cell_of = |x: f32, y: f32| [y - top, x - left].map(|along| (9.0 * along / side).floor());
    let small = page.texts.iter().filter(|text| text.size < side / 25.0);
    let within =
        small.filter(|text| cell_of(text.left, text.baseline) == [row as f32, column as f32]);
    let mut marks = Vec::from_iter(within.map(|text| text.text.as_str()));
    marks.sort_unstable();
    marks.concat()
}

#[test]
fn every_format_has_each_clue_in_its_cell() {
    for puzzle in every_kind() {
        let (picture, size) = (Picture::puzzle(&puzzle), puzzle.givens().size());
        let pages = as_svg_and_pdf(&picture);
        for page in &pages {
            assert_eq!(page.grid(page.frames()[0], size, |_| true), puzzle.givens().to_string());
        }

        let file = picture.png(None, &Fonts::default()).unwrap();
        let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let image = reader.next_frame(&mut pixels).unwrap();
        assert_eq!([image.width, image.height].map(|side| side as f32 / 2.0), pages[0].size);
        let [left, top, side] = pages[0].frames()[0].map(|length| 2.0 * length);
        for (index, &value) in puzzle.givens().values().iter().enumerate() {
            let middle = |edge: f32, line: usize| {
                let at = |part: f32| (edge + (line as f32 + part) * side / size as f32) as usize;
                at(0.3)..at(0.7)
            };
            let is_black = |x, y| pixels[y * image.line_size + 4 * x] < 50;
            let has_ink = middle(top, index / size)
                .any(|y| middle(left, index % size).any(|x| is_black(x, y)));
            assert_eq!(has_ink, value > 0);
        }
    }
}

#[test]
fn heavy_lines_part_just_the_regions_of_a_jigsaw() {
    let jigsaw = every_kind().pop().unwrap();
    let map = jigsaw.geometry().rules().regions.as_ref().unwrap().to_string().into_bytes();
    let page = read::svg(&Picture::puzzle(&jigsaw).svg());
    let [left, top, side] = page.frames()[0];
    let is_walled = |x: f32, y: f32| {
        let (x, y) = (left + x * side / 6.0, top + y * side / 6.0);
        page.strokes.iter().filter(|stroke| stroke.width > 2.0).any(|stroke| {
            match stroke.points[..] {
                [[x1, y1], [x2, y2]] => (x1..=x2).contains(&x) && (y1..=y2).contains(&y),
                _ => false,
            }
        })
    };
    for (line, along) in (1..6).flat_map(|line| (0..6).map(move |along| (line, along))) {
        let (edge, middle) = (line as f32, along as f32 + 0.5);
        assert_eq!(is_walled(edge, middle), map[6 * along + line - 1] != map[6 * along + line]);
        assert_eq!(is_walled(middle, edge), map[6 * (line - 1) + along] != map[6 * line + along]);
    }
}

#[test]
fn each_notation_marks_the_candidates_in_its_own_way() {
    let picture = Picture::puzzle(&clewdoku::parse(PUZZLE).unwrap());
    let draw = |notation| as_svg_and_pdf(&picture.clone().with_marks(notation));
    // The row of r1c1 has 4, 5 and 6, its column 7 and 9, and its box 2.
    draw(Notation::Subscript).iter().for_each(|page| assert_eq!(marks(page, 0, 0), "138"));
    draw(Notation::Negative).iter().for_each(|page| assert_eq!(marks(page, 0, 0), "245679"));
    let [_, dots] = draw(Notation::Dots);
    let [left, top, side] = dots.frames()[0];
    let keys = dots
        .fills
        .iter()
        .map(|[x, y]| [x - left, y - top].map(|along| (27.0 * along / side) as u8));
    let mut digits =
        Vec::from_iter(keys.filter(|&[x, y]| x.max(y) < 3).map(|[x, y]| 3 * y + x + 1));
    digits.dedup();
    assert_eq!((digits, marks(&dots, 0, 0)), (vec![1, 3, 8], String::new()));
}

#[test]
fn every_technique_has_its_conclusions_drawn_and_no_candidate_lost() {
    for &technique in Technique::ALL.iter().filter(|technique| !technique.is_single()) {
        let Lesson { position, step, .. } = Lesson::of(technique);
        let page = read::svg(&Picture::step(&position, &step).svg());
        let (shape, [left, top, side]) = (position.puzzle().geometry().shape(), page.frames()[0]);
        for cell in shape.cells() {
            let (at, digits) = (shape.coordinates(cell), position.candidates(cell).iter());
            let mut found = marks(&page, at.row, at.column);
            let expected = String::from_iter(digits.map(|d| d.to_string()));
            if technique.needs_rules() {
                // A total or a tag may be in the cell too.
                found = expected.chars().filter(|&digit| found.contains(digit)).collect();
            }
            assert_eq!(found, expected, "{technique}");
        }
        // A slash is the only straight stroke that slants.
        let mut slashed =
            Vec::from_iter(page.strokes.iter().filter_map(|stroke| match stroke.points[..] {
                [[x1, y1], [x2, y2]]
                    if stroke.width < 1.2 && x1 != x2 && y1 != y2 && y1 < top + side =>
                {
                    let [x, y] = [(x1 + x2) / 2.0 - left, (y1 + y2) / 2.0 - top]
                        .map(|along| (27.0 * along / side) as usize);
                    Some((y / 3, x / 3, y % 3 * 3 + x % 3))
                }
                _ => None,
            }));
        let removed = step.eliminations().iter();
        let mut removed =
            Vec::from_iter(removed.map(|one| (one.cell.row, one.cell.column, one.digit.index())));
        if technique.needs_rules() {
            // Marks make room for a cage's total, so only their cells are compared.
            slashed.iter_mut().chain(&mut removed).for_each(|(.., digit)| *digit = 0);
        }
        slashed.sort_unstable();
        removed.sort_unstable();
        assert_eq!(slashed, removed, "{technique}");
        assert_eq!(page.words().contains("placed"), !step.placements().is_empty(), "{technique}");
        let has_arrows = !step.highlights().links.is_empty();
        let (words, is_supposed) = (page.words(), technique.level() == Level::Extreme);
        assert_eq!(words.contains("link"), has_arrows && !is_supposed, "{technique}");
        assert_eq!(words.contains("leads to"), has_arrows && is_supposed, "{technique}");
    }
}

#[test]
fn a_step_or_a_solution_of_another_grid_does_no_harm() {
    let (small, lesson) = (every_kind().remove(0), Lesson::of(Technique::XyChain));
    let page = read::svg(&Picture::step(&Position::new(&small), &lesson.step).svg());
    assert!(page.margins().iter().all(|&margin| margin > 0.0));
    let page = read::svg(&Picture::solution(&small, lesson.position.placed()).svg());
    assert_eq!(page.grid(page.frames()[0], 4, |text| text.is_bold), small.givens().to_string());
}

#[test]
fn text_stays_text() {
    let title = r#"</text><script>"Ça" & (λ\"#;
    let picture =
        Picture::puzzle(&clewdoku::parse(PUZZLE).unwrap()).with_alphabet(Alphabet::Letters);
    for page in as_svg_and_pdf(&picture.clone().with_title(title).with_caption("a\0b\u{ffff}c")) {
        assert!(page.words().starts_with(&format!("{title} F E D")), "{}", page.words());
        assert!(page.words().ends_with("a b c"));
    }
    let (foreign, fonts) = (picture.with_title("Sudoku 数独"), Fonts::default());
    assert!(foreign.svg().contains("数独"));
    for refused in [foreign.pdf(&fonts), foreign.png(None, &fonts)] {
        assert!(matches!(refused, Err(RenderError::MissingCharacter { character: '数', .. })));
    }
}

#[test]
fn an_added_font_comes_first_and_a_bad_one_is_refused() {
    let picture = Picture::puzzle(&clewdoku::parse(PUZZLE).unwrap());
    let regular = Fonts::default().with(ttf_noto_sans::REGULAR).unwrap();
    let is_bold = |fonts| Pdf::new(&picture.pdf(fonts).unwrap()).pages()[0].texts[0].is_bold;
    assert!(!is_bold(&regular) && is_bold(&regular.clone().with(ttf_noto_sans::BOLD).unwrap()));
    for length in [0, 12, 300] {
        assert!(Fonts::default().with(&ttf_noto_sans::REGULAR[..length]).is_err());
    }
    assert!([0, u32::MAX].iter().all(|&width| picture.png(Some(width), &regular).is_err()));
}

#[test]
fn a_walkthrough_tells_every_step_and_draws_those_beyond_singles() {
    let start = Position::new(&clewdoku::parse(PUZZLE).unwrap());
    let steps = Explainer::default().explain(&start).unwrap().steps;
    let (mut position, mut pictured) = (start.clone(), vec![PUZZLE.to_owned()]);
    for step in &steps {
        pictured.extend((!step.technique().is_single()).then(|| position.placed().to_string()));
        position.apply(step);
    }
    pictured.push(position.placed().to_string());
    assert!(pictured.len() > 3);

    let walkthrough = Walkthrough::new(&start, &steps).with_title("<b>Mine</b>");
    let grids = |pages: &[Page]| {
        let each = |page: &Page| {
            Vec::from_iter(page.frames().iter().map(|&frame| page.grid(frame, 9, |_| true)))
        };
        Vec::from_iter(pages.iter().flat_map(each))
    };
    let html = walkthrough.html();
    let pictures =
        html.split_inclusive("</svg>").filter_map(|part| Some(&part[part.find("<svg")?..]));
    assert_eq!(grids(&Vec::from_iter(pictures.map(read::svg))), pictured);
    assert!(!html.contains("<b>") && steps.iter().all(|step| html.contains(&step.to_string())));
    for size in ["a4", "6x9", "a6"] {
        let pages =
            Pdf::new(&walkthrough.pdf(size.parse().unwrap(), &Fonts::default()).unwrap()).pages();
        assert_eq!(grids(&pages), pictured);
        assert!(size == "a6" || pages.iter().any(|page| page.frames().len() == 2), "{size}");
        assert!(pages.iter().flat_map(Page::margins).all(|margin| margin > 9.0));
        let words = Vec::from_iter(pages.iter().map(Page::words)).join(" ");
        assert!(steps.iter().all(|step| words.contains(&step.to_string())), "{words}");
    }
}

#[test]
fn a_long_reason_flows_around_its_picture_and_loses_no_word() {
    let text = "9..1.73...61........5..9.8.1.......4.58..2.......3....6...9...8.2......7...7.8.93";
    let mut position = Position::new(&clewdoku::parse(text).unwrap());
    let steps = Explainer::default().explain(&position).unwrap().steps;
    let longest = (0..steps.len()).max_by_key(|&at| steps[at].to_string().len()).unwrap();
    steps[..longest].iter().for_each(|step| position.apply(step));
    let walkthrough = Walkthrough::new(&position, &steps[longest..=longest]);
    let pages =
        Pdf::new(&walkthrough.pdf("6x9".parse().unwrap(), &Fonts::default()).unwrap()).pages();
    let reason = steps[longest].to_string();
    assert!(reason.len() > 500 && pages.iter().any(|page| page.words().contains(&reason)));
}
