//! The techniques that a book names, each explained, and the simpler ones with a picture.

use std::collections::BTreeSet;

use clewdoku_core::{Cell, CellSet, Coordinates, Digit};
use clewdoku_formats::Alphabet;
use clewdoku_logic::{Candidate, Level, Position, Role, Step, Technique};

use super::frame::Frame;
use super::printer::THINNEST_LINE;
use super::prose::TextColumns;
use super::{Manuscript, grids};
use crate::board::Board;
use crate::drawing::{Align, Colour, Drawing, MeasureText, Path, Pen, Point, Rect, Style};

/// The side of a classic grid whose candidates have size 1.
const MARKED_SIDE: f32 = 30.0;
/// The same for its digits, with some room to spare.
const PLAIN_SIDE: f32 = 15.0;
/// The narrowest column of text beside a picture, in ems.
const LEAST_COLUMN: f32 = 10.0;

pub(super) fn list(frame: &Frame, book: &Manuscript) -> TextColumns {
    let (words, mut prose) = (&frame.words, TextColumns::new(frame, 1));
    let hinted = book.entries.iter().flat_map(|entry| entry.hints.techniques(words));
    let mut named = BTreeSet::from_iter(hinted.chain(frame.design.techniques.iter().copied()));
    named.retain(|&technique| words.explanation(technique).is_some());
    if !named.is_empty() {
        prose.text(frame, words.get("techniques-about"));
    }
    named.into_iter().for_each(|technique| explain(&mut prose, frame, book, technique));
    prose
}

/// Adds a technique's name and explanation, with its picture beside or below them.
pub(super) fn explain(
    prose: &mut TextColumns,
    frame: &Frame,
    book: &Manuscript,
    technique: Technique,
) {
    let Some(text) = frame.words.explanation(technique) else { return };
    let (name, style, em) = (frame.words.get(technique.id()), frame.text(), frame.em);
    let height = frame.body(1).height() - 3.0 * em;
    let Some((picture, key)) = picture(frame, book, technique, prose.width.min(height)) else {
        prose.heading(frame, name, 3.0 * style.leading());
        return prose.text(frame, text);
    };
    let column = prose.width - picture.width - 1.3 * em;
    let beside = (column >= LEAST_COLUMN * em)
        .then(|| lines(frame, &[(text, style), (key, frame.small)], column))
        .filter(|lines| lines.height <= height);
    if let Some(mut block) = beside {
        block.height = block.height.max(picture.height + 0.3 * em);
        block.insert(picture, Point::new(column + 1.3 * em, 0.3 * em), 1.0);
        prose.heading(frame, name, block.height);
        prose.push(block);
    } else {
        let above = lines(frame, &[(text, style)], prose.width).height;
        let mut block = Drawing::new(prose.width, picture.height + 0.4 * em);
        prose.heading(frame, name, (above + block.height + 0.6 * em).min(height));
        prose.text(frame, text);
        let left = (prose.width - picture.width) / 2.0;
        block.insert(picture, Point::new(left, 0.0), 1.0);
        prose.push(block);
        prose.paragraph(frame, key, frame.small);
    }
    prose.skip(0.6 * em);
}

/// Paragraphs as one block.
fn lines(frame: &Frame, paragraphs: &[(&str, Style)], width: f32) -> Drawing {
    let mut block = Drawing::new(width, 0.0);
    for &(text, style) in paragraphs {
        for line in frame.ruler.wrap(text, style, width) {
            block.text(line, Point::new(0.0, block.height + 1.05 * style.size), Align::Left, style);
            block.height += style.leading();
        }
        block.height += 0.5 * frame.em;
    }
    block
}

/// A step on a classic grid, and how to read it. Chains would need arrows, and cages more room.
fn picture<'a>(
    frame: &'a Frame,
    book: &Manuscript,
    technique: Technique,
    most: f32,
) -> Option<(Drawing, &'a str)> {
    let (position, step) = (technique.level() <= Level::Hard).then(|| (book.lesson)(technique))?;
    let (side, key) = match technique.is_single() {
        true => ((PLAIN_SIDE * frame.smallest).max(15.0 * frame.em).min(most), "picture-single"),
        false => (MARKED_SIDE * frame.smallest, "picture-marks"),
    };
    let geometry = position.puzzle().geometry();
    if !geometry.is_classic() || !(PLAIN_SIDE * frame.smallest..=most).contains(&side) {
        return None;
    }
    let mut picture = Drawing::new(side, side);
    let square = Rect::new(Point::default(), side, side);
    let board = grids::board(frame, geometry, Alphabet::default(), square);
    draw_step(&mut picture, &board, &position, &step);
    Some((picture, frame.words.get(key)))
}

fn draw_step(picture: &mut Drawing, board: &Board, position: &Position, step: &Step) {
    let (shape, pattern) = (board.geometry.shape(), step.highlights());
    let cell = |Coordinates { row, column }| shape.cell(row, column);
    let is_main = |name| pattern.houses.contains(&(name, Role::Main));
    let houses = board.geometry.houses().iter().filter(|house| is_main(house.name()));
    let mut shaded = CellSet::from_iter(houses.flat_map(|house| house.cells()).copied());
    if step.technique() == Technique::NakedSingle {
        let peers = step.placements().iter().flat_map(|one| board.geometry.peers(cell(one.cell)));
        shaded = peers.copied().collect();
    }
    board.shade(picture, shaded, Colour::SHADE);
    board.rule(picture, position.placed());
    let is_among = |candidates: &[Candidate], at: Cell, digit: Digit| {
        candidates.iter().any(|one| (cell(one.cell), one.digit) == (at, digit))
    };
    let parts = Vec::from_iter(pattern.candidates.iter().map(|&(candidate, _)| candidate));
    board.write(picture, position.placed(), |at| {
        let is_part = position.placed().get(at).is_some_and(|digit| is_among(&parts, at, digit));
        Some(if is_part { Style::bold } else { Style::regular }(board.digit_size()))
    });
    let disc = |picture: &mut Drawing, centre, digit, size: f32| {
        picture.fill(Path::circle(centre, 0.58 * size), Colour::BLACK);
        let style = Style::bold(size).coloured(Colour::WHITE);
        picture.symbol(board.alphabet.symbol(digit), centre, style);
    };
    for one in step.placements() {
        disc(picture, board.square(cell(one.cell)).centre(), one.digit, board.digit_size());
    }
    if step.technique().is_single() {
        return;
    }
    let involved = parts.iter().chain(step.eliminations()).map(|one| cell(one.cell));
    for at in (shaded | involved.collect()).iter() {
        for digit in position.candidates(at) {
            let (centre, size) = (grids::mark_centre(board, at, digit), board.smallest);
            let is_struck = is_among(step.eliminations(), at, digit);
            if is_among(&parts, at, digit) && !is_struck {
                disc(picture, centre, digit, size);
                continue;
            }
            let style = if is_struck { Style::bold(size) } else { Style::regular(size) };
            picture.symbol(board.alphabet.symbol(digit), centre, style);
            if is_struck {
                let reach = Point::new(0.55, -0.45) * size;
                let pen = Pen::round(THINNEST_LINE.max(0.09 * size), Colour::BLACK);
                picture.stroke(Path::line(centre - reach, centre + reach), pen);
            }
        }
    }
}
