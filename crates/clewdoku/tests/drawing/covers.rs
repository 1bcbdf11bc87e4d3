//! Covers, measured as a printer would.

use clewdoku::{Book, CoverPicture, Design};
use miniz_oxide::inflate::decompress_to_vec_zlib;

/// A book of small puzzles, one to a page, with these further lines in its design.
fn unfilled(puzzles: usize, lines: &str) -> Book {
    let start = "version = 2\npage = \"5x8\"\nper-page = 1\npuzzles.size = 6\npuzzles.grade = 1";
    Book::new(format!("{start}\npuzzles.count = {puzzles}\n{lines}").parse().unwrap())
}

fn filled(mut book: Book) -> Book {
    book.generate(1, |_| {}).unwrap();
    book
}

/// The numbers in the array after a key.
fn numbers(pdf: &[u8], key: &str) -> Vec<f32> {
    let text = String::from_utf8_lossy(pdf);
    let array = text.split_once(&format!("/{key} [")).unwrap().1.split_once(']').unwrap().0;
    array.split(' ').map(|number| number.parse().unwrap()).collect()
}

fn streams(pdf: &[u8]) -> Vec<Vec<u8>> {
    let starts = (0..pdf.len()).filter(|&at| pdf[at..].starts_with(b"\nstream\n"));
    starts.filter_map(|at| decompress_to_vec_zlib(&pdf[at + 8..]).ok()).collect()
}

fn operators(pdf: &[u8]) -> String {
    let page = streams(pdf).into_iter().find(|stream| stream.starts_with(b"q\n")).unwrap();
    String::from_utf8_lossy(&page).into_owned()
}

/// A PNG file whose left half is red, and whose right half is transparent.
fn png_file(width: u32, height: u32) -> Vec<u8> {
    let row = (0..width).flat_map(|x| [255, 0, 0, if x < width / 2 { 255 } else { 0 }]);
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fastest);
    let pixels = Vec::from_iter(row).repeat(height as usize);
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    file
}

#[test]
fn the_spine_follows_the_pages_and_the_paper_and_has_text_only_from_80() {
    for (puzzles, paper, inches) in
        [(30, "white", 0.002252), (90, "white", 0.002252), (90, "cream", 0.0025)]
    {
        let book = filled(unfilled(puzzles, &format!("paper = {paper:?}")));
        let (pages, cover) =
            (book.page_count().unwrap().next_multiple_of(2), book.cover_pdf().unwrap());
        let width = 72.0 * (0.125 + 5.0 + pages as f32 * inches + 5.0 + 0.125);
        for (key, wanted) in
            [("MediaBox", [0.0, 0.0, width, 594.0]), ("TrimBox", [9.0, 9.0, width - 9.0, 585.0])]
        {
            let found = numbers(&cover, key);
            assert!(found.iter().zip(wanted).all(|(a, b)| (a - b).abs() < 0.01), "{found:?}");
        }
        assert_eq!(pages >= 80, puzzles == 90);
        assert_eq!(operators(&cover).contains("\n0 -1 1 0 "), pages >= 80, "a quarter turn");
    }
}

#[test]
fn the_back_has_the_publishers_colour_and_a_white_place_for_the_barcode() {
    let book = filled(unfilled(30, "cover.background = \"#ff8000\""));
    let operators = operators(&book.cover_pdf().unwrap());
    assert!(operators.contains("1 0.502 0 rg\n0 594 m"), "it starts at the corner of the bleed");
    // Two inches by 1.2, a quarter of an inch from the spine and from the trimmed foot.
    assert!(operators.contains("1 g\n207 113.4 m\n351 113.4 l\n351 27 l\n207 27 l\nh\nf"));
}

#[test]
fn a_picture_is_cut_to_the_front_and_refused_if_it_would_be_blurred() {
    let design = "[cover]\nlettering = false\nbackground = \"#0000ff\"";
    let with = |width, height| {
        unfilled(30, design)
            .with_cover_picture(CoverPicture::new(&png_file(width, height)).unwrap())
    };
    let refusal = with(769, 1238).check_cover().unwrap_err().to_string();
    assert!(refusal.contains("at 150 an inch") && refusal.contains("1538x2475"), "{refusal}");

    let cover = filled(with(2000, 2500)).cover_pdf().unwrap();
    let pixels = streams(&cover).into_iter().max_by_key(Vec::len).unwrap();
    assert_eq!(pixels.len(), 3 * 1553 * 2500);
    assert_eq!(pixels[3 * 776..3 * 778], [255, 0, 0, 0, 0, 255], "the middle stays the middle");

    let whole = png_file(8, 8);
    for damaged in
        [&b"GIF89a"[..], b"", &whole[..whole.len() / 2], b"\xff\xd8\xff\xe0\0\x02\xff\xda\0\0"]
    {
        assert!(CoverPicture::new(damaged).is_err());
    }
}

#[test]
fn a_cover_that_cannot_be_made_is_refused_by_its_key_before_any_puzzle() {
    let long = "word ".repeat(700);
    for (lines, key) in [
        ("cover.ink = \"#204060\"", "cover.ink"),
        ("cover.lettering = false", "cover.lettering"),
        ("cover.picture = \"front.png\"", "cover.picture"),
        (&format!("cover.back = {:?}", "line\n".repeat(100)), "cover.back"),
        (&format!("cover.badge = {long:?}"), "cover.badge"),
        (&format!("subtitle = {long:?}"), "subtitle"),
    ] {
        let refusal = unfilled(30, lines).check_cover().unwrap_err().to_string();
        assert!(refusal.starts_with(key), "{refusal}");
    }
    assert_eq!(unfilled(30, "").check_cover(), Ok(()));
    let refusal = "version = 2\ncover.accent = \"red\"".parse::<Design>().unwrap_err().to_string();
    assert!(refusal.contains("line 2") && refusal.contains("#14375a"), "{refusal}");
}
