//! Photographs and screenshots as inputs. Every picture is drawn and distorted here.

#[path = "../common/mod.rs"]
mod common;
mod page;

use std::io::Cursor;

use common::{PUZZLE, Run, SOLUTION, clew};
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageEncoder, ImageFormat, Rgb, RgbImage, RgbaImage, imageops};
use page::{Page, photograph};
use serde_json::{Value, json};

/// Twelve entries, of which the 8 in r1c5 is wrong.
const ENTRIES: &str =
    "3...8...7.2.6......4.2.7....3.....9.1.8..........................................";

fn encoded(image: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn png(image: &RgbImage) -> Vec<u8> {
    encoded(image, ImageFormat::Png)
}

fn jpeg(image: &RgbImage) -> Vec<u8> {
    encoded(image, ImageFormat::Jpeg)
}

/// Runs a command on a file whose name does not say what it is.
fn run(args: &[&str], file: &[u8]) -> Run {
    let mut input = tempfile::NamedTempFile::new().unwrap();
    std::io::Write::write_all(&mut input, file).unwrap();
    clew(&[args, &[input.path().to_str().unwrap()]].concat(), &[])
}

#[track_caller]
fn read(file: &[u8]) -> Value {
    let run = run(&["convert", "--to", "json"], file);
    assert_eq!(run.exit, 0, "{}", run.err);
    run.json().remove(0)
}

#[track_caller]
fn assert_refused(file: &[u8], cause: &str) {
    let run = run(&["solve"], file);
    assert!(run.exit == 2 && run.err.contains(cause), "need {cause:?}: {run:?}");
}

fn generated(options: &[&str]) -> String {
    clew(&[&["generate", "--seed", "1"], options].concat(), &[]).out.trim().to_owned()
}

fn half_solved(ink: [u8; 3]) -> Page {
    let mut page = Page::of(PUZZLE, &["--title", "Sudoku 1234", "--caption", "Fill in 1 to 9."]);
    for (cell, digit) in ENTRIES.bytes().enumerate().filter(|&(_, digit)| digit != b'.') {
        let wobble = (cell % 5) as f32 * 0.02;
        page.write(cell, digit - b'0', (0.46 + wobble, 0.54 - wobble), 0.5 + wobble, ink);
    }
    // Pencil marks.
    for (cell, digit, x) in [(41, 6, 0.2), (41, 8, 0.42), (55, 9, 0.2), (80, 6, 0.78)] {
        page.write(cell, digit, (x, 0.22), 0.2, ink);
    }
    page
}

#[test]
fn a_photograph_at_any_angle_gives_the_print_and_the_handwriting() {
    let (blue, pencil) = ([30, 40, 160], [80, 80, 85]);
    for (angle, ink) in [(0.1, blue), (0.8, pencil), (1.7, pencil), (3.0, blue), (4.4, blue)] {
        let record = read(&jpeg(&photograph(&half_solved(ink).image, angle)));
        assert_eq!([&record["puzzle"], &record["entries"]], [PUZZLE, ENTRIES], "at {angle}");
        assert!(record["doubts"].as_array().unwrap().len() <= 2, "{record}");
    }
}

#[test]
fn a_hint_finds_the_wrong_entry_in_a_photograph() {
    let file = jpeg(&photograph(&half_solved([20, 20, 20]).image, -0.2));
    let mistakes = &run(&["hint", "--json"], &file).json()[0]["mistakes"];
    assert_eq!(*mistakes, json!([{"cell": "r1c5", "digit": 8, "kind": "wrong-entry"}]));
    assert_eq!(run(&["solve"], &file).lines(), [SOLUTION]);
}

#[test]
fn a_screenshot_has_its_entries_in_a_second_colour_whether_light_or_dark() {
    let game = json!({"format": "clewdoku", "version": 1, "puzzle": PUZZLE, "entries": ENTRIES});
    let light = Page::of(&game.to_string(), &["--marks"]).image;
    let mut dark = light.clone();
    imageops::invert(&mut dark);
    for file in [png(&light), encoded(&dark, ImageFormat::WebP)] {
        let record = read(&file);
        assert_eq!([&record["puzzle"], &record["entries"]], [PUZZLE, ENTRIES]);
        assert_eq!(record["doubts"], json!([]));
    }
}

#[test]
fn small_grids_keep_the_boxes_that_are_drawn() {
    for options in [&["--size", "4"], &["--size", "6"], &["--box", "3x2"]] {
        let line = generated(options);
        let file = jpeg(&photograph(&Page::of(&line, &[]).image, 1.4));
        assert_eq!(run(&["convert"], &file).lines(), [&line]);
    }
}

#[test]
fn a_mirrored_file_is_turned_as_its_exif_says() {
    let mirrored = imageops::flip_horizontal(&Page::of(PUZZLE, &[]).image);
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new(&mut file);
    let orientation_2 = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x02\0\0\0\0\0\0\0";
    encoder.set_exif_metadata(orientation_2.to_vec()).unwrap();
    mirrored.write_with_encoder(encoder).unwrap();
    assert_eq!(read(&file)["puzzle"], PUZZLE);
}

#[test]
fn what_is_transparent_is_white() {
    let page = Page::of(PUZZLE, &[]).image;
    let ink = |x, y| [0, 0, 0, !page.get_pixel(x, y)[1]].into();
    let mut file = Cursor::new(Vec::new());
    let image = DynamicImage::from(RgbaImage::from_fn(page.width(), page.height(), ink));
    image.write_to(&mut file, ImageFormat::Png).unwrap();
    assert_eq!(read(file.get_ref())["puzzle"], PUZZLE);
}

#[test]
fn the_largest_grid_is_read_and_a_rival_is_told() {
    let (puzzle, other) = (Page::of(PUZZLE, &[]).image, Page::of(SOLUTION, &[]).image);
    for (side, is_rival) in [(260, false), (460, true)] {
        let mut sheet = RgbImage::from_pixel(1000, 540, Rgb([255; 3]));
        imageops::replace(&mut sheet, &imageops::thumbnail(&other, side, side), 0, 0);
        imageops::replace(&mut sheet, &puzzle, side.into(), 0);
        let run = run(&["convert"], &png(&sheet));
        assert_eq!((run.lines(), run.err.contains("several grids")), (vec![PUZZLE], is_rival));
    }
}

#[test]
fn a_blotted_given_is_a_doubt_that_json_keeps() {
    let mut page = Page::of(PUZZLE, &[]);
    page.dot(1, (0.5, 0.5), 0.2, [20; 3]);
    let run = run(&["convert", "--to", "json"], &png(&page.image));
    assert_eq!(run.json()[0]["doubts"], json!(["r1c2"]));
    assert!(run.err.contains("r1c2 could be read otherwise"), "{}", run.err);
    assert_eq!(clew(&["convert", "--to", "json"], &run.lines()).out, run.out);
}

#[test]
fn clear_print_that_is_no_valid_puzzle_is_not_mended_and_says_so() {
    let (clashing, loose) = (PUZZLE.replacen('.', "6", 1), PUZZLE.replace(['6', '1'], "."));
    for (puzzle, flaw) in [(clashing, "has no solution"), (loose, "has several solutions")] {
        let run = run(&["convert"], &png(&Page::of(&puzzle, &[]).image));
        assert_eq!(run.lines(), [&puzzle]);
        assert!(run.err.contains(flaw), "{}", run.err);
    }
}

#[test]
fn rules_that_are_drawn_are_refused_unless_they_are_stated() {
    let seen = |line: &str| jpeg(&photograph(&Page::of(line, &[]).image, 0.1));
    for kind in ["cage", "thermo", "kropki"] {
        assert_refused(
            &seen(&generated(&["--with", kind, "--level", "easy"])),
            "cages, lines or dots",
        );
    }
    assert_refused(&seen(&generated(&["--regions", "random"])), "irregular regions");
    let diagonal = generated(&["--variant", "diagonal"]);
    assert_eq!(run(&["convert", "--variant", "diagonal"], &seen(&diagonal)).lines(), [&diagonal]);
}

#[test]
fn a_picture_without_a_whole_puzzle_is_refused_with_the_cause() {
    let page = Page::of(PUZZLE, &[]).image;
    let table = photograph(&RgbImage::from_pixel(400, 300, Rgb([255; 3])), 0.3);
    assert_refused(&jpeg(&table), "no Sudoku grid");
    assert_refused(&png(&RgbImage::new(1, 1)), "no Sudoku grid");
    assert_refused(&png(&imageops::crop_imm(&page, 0, 0, 520, 380).to_image()), "cut off");
    assert_refused(&png(&Page::of(&".".repeat(144), &[]).image), "not 9x9, 6x6 or 4x4");
    assert_refused(&png(&Page::of(&".".repeat(81), &[]).image), "no printed digits");
    assert_refused(&png(&page)[..2000], "cannot be decoded");
    assert_refused(b"\0\0\0\x18ftypheic\0\0\0\0", "save it as JPEG");
}

#[test]
fn too_many_pixels_are_refused_by_the_header_alone() {
    let mut file = jpeg(&RgbImage::new(8, 8));
    let frame = file.windows(2).position(|marker| marker == b"\xff\xc0").unwrap();
    file[frame + 5..frame + 9].copy_from_slice(&[9000u16.to_be_bytes(); 2].concat());
    assert_refused(&file, "9000x9000 pixels, and the limit is 64 million");
}
