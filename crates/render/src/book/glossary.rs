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

/// The least and the best side of a classic grid whose candidates have size 1.
const MARKED_SIDE: [f32; 2] = [26.0, 33.0];
/// The same for its digits.
const PLAIN_SIDE: [f32; 2] = [15.0, 24.0];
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
    let (key, sides) = match technique.is_single() {
        true => (frame.words.get("picture-single"), PLAIN_SIDE),
        false => (frame.words.get("picture-marks"), MARKED_SIDE),
    };
    let [least, best] = sides.map(|side| side * frame.smallest);
    let best = if frame.design.large_print { least.max(0.65 * best) } else { best };
    let (width, height, gap) = (prose.width, frame.body(1).height() - 2.0 * em, 1.3 * em);
    let paragraphs = |width| lines(frame, &[(text, style), (key, frame.small)], width);
    // Two should fit a page.
    let beside = best
        .min(least.max(height / 2.0 - 2.6 * em))
        .min(width - gap - LEAST_COLUMN * em)
        .min(height - 0.3 * em);
    let (mut block, side, corner) = if beside >= least {
        (paragraphs(width - gap - beside), beside, Point::new(width - beside, 0.3 * em))
    } else {
        let above = paragraphs(width);
        let side = best.min(width).min(height - above.height);
        let corner = Point::new((width - side) / 2.0, above.height);
        (above, side, corner)
    };
    block.height = block.height.max(corner.y + side);
    let fits = side >= least && block.height <= height + 0.01;
    match fits.then(|| picture(frame, book, technique, side)).flatten() {
        Some(picture) => {
            block.insert(picture, corner, 1.0);
            prose.heading(frame, name, block.height);
            prose.push(block);
            prose.skip(0.6 * em);
        }
        None => {
            prose.heading(frame, name, 3.0 * style.leading());
            prose.text(frame, text);
        }
    }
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

/// A step on a classic grid. Chains would need arrows, and cages more room.
fn picture(frame: &Frame, book: &Manuscript, technique: Technique, side: f32) -> Option<Drawing> {
    let (position, step) = (technique.level() <= Level::Hard).then(|| (book.lesson)(technique))?;
    let geometry = Some(position.puzzle().geometry()).filter(|geometry| geometry.is_classic())?;
    let (mut picture, square) = (Drawing::new(side, side), Rect::new(Point::default(), side, side));
    let board = grids::board(frame, geometry, Alphabet::default(), square);
    draw_step(&mut picture, &board, &position, &step);
    Some(picture)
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
        picture.fill(Path::circle(centre, 0.54 * size), Colour::BLACK);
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
