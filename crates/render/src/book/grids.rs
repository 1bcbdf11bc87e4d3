//! The pages of puzzles, and those of answers.

use clewdoku_core::rules::glyph::Glyphs;
use clewdoku_core::{Cell, Digit, Geometry, Puzzle};
use clewdoku_formats::Alphabet;

use super::frame::Frame;
use super::plan::Plan;
use super::printer::THINNEST_LINE;
use super::slots::{GridPage, Slots, cell_and_frame, keypad_columns, mark_size};
use super::{Entry, Rank};
use crate::RenderError;
use crate::artwork::{Artwork, Finish};
use crate::board::Board;
use crate::drawing::{Align, Colour, Drawing, MeasureText, Pen, Point, Rect, Style};

/// The least and the most size of totals and tags, in a cell of side 1.
pub(super) const SMALL_PRINT: [f32; 2] = [0.25, 0.3];

/// A board that just fills a square, with any clues around it. Small print that would be under the
/// book's least size is left out, which `Slots` allows only among the answers.
pub(super) fn board<'a>(
    frame: &Frame,
    geometry: &'a Geometry,
    alphabet: Alphabet,
    square: Rect,
) -> Board<'a> {
    let glyphs = Glyphs::of(geometry);
    let lay_out = |small_print| {
        Artwork::new(&glyphs, geometry.shape(), Finish { alphabet, small_print, is_marked: false })
    };
    let bounds = lay_out(None).bounds;
    let (cell, thick) = cell_and_frame(square.width(), bounds);
    let small_print = (1.001 * frame.smallest / cell).max(SMALL_PRINT[0]);
    let artwork = match frame.design.printer || frame.design.large_print {
        true => lay_out(Some(small_print).filter(|&size| size <= 1.002 * SMALL_PRINT[1])),
        false => lay_out(Some(small_print.min(SMALL_PRINT[1]))),
    };
    let span = bounds.width().max(bounds.height());
    let before = Point::new((span - bounds.width()) / 2.0 - bounds.left, -bounds.top);
    let ink = if frame.design.large_print { Colour::BLACK } else { Colour::grey(120) };
    Board {
        geometry,
        glyphs,
        artwork,
        alphabet,
        has_colour: false,
        origin: Point::new(square.left, square.top).moved(thick / 2.0, thick / 2.0) + before * cell,
        cell,
        thin: Pen::square(THINNEST_LINE.max(0.27 * thick), ink),
        thick,
        is_marked: false,
        smallest: frame.smallest,
    }
}

impl Entry {
    fn board(&self, frame: &Frame, square: Rect) -> Board<'_> {
        board(frame, self.record.puzzle().geometry(), self.record.alphabet(), square)
    }

    /// Its grid without constraints, for figures that show something else than the puzzle.
    pub(super) fn bare_geometry(&self) -> Geometry {
        let geometry = self.record.puzzle().geometry();
        let mut rules = geometry.rules().clone();
        rules.constraints.clear();
        Geometry::new(rules).unwrap_or_else(|_| geometry.clone())
    }
}

pub(super) fn draw_puzzles(
    page: &mut Drawing,
    plan: &Plan,
    number: usize,
    GridPage { entries: shown, slots }: &GridPage,
) -> Result<(), RenderError> {
    let frame = &plan.frame;
    for (slot, index) in shown.clone().enumerate() {
        let (entry, square) = (plan.entries[index], slots.square(slot, frame.body(number)));
        Label { index, remark: frame.words.rank(entry.rank), rank: Some(entry.rank) }
            .draw(page, frame, slots, square)?;
        let (board, givens) = (entry.board(frame, square), entry.record.puzzle().givens());
        let style = if frame.design.large_print { Style::bold } else { Style::regular };
        board.ground(page);
        board.rule(page, givens);
        board.write(page, givens, |_| Some(style(board.digit_size())));
        write_candidates(page, &board, entry.record.puzzle());
        write_note(page, frame, &plan.notes[index], slots.note_lines, square);
    }
    let [first, last] = [shown.start, shown.end - 1].map(|index| plan.answer_pages[index]);
    frame.footnote(page, number, &frame.words.answers_on(first, last));
    Ok(())
}

/// Writes the marks of a candidate grid, each where its digit is on a telephone's keypad.
fn write_candidates(page: &mut Drawing, board: &Board, puzzle: &Puzzle) {
    let (Some(candidates), shape) = (puzzle.candidates(), board.geometry.shape()) else { return };
    let style = Style::regular(mark_size(board.cell, board.geometry, board.alphabet));
    for cell in shape.cells().filter(|&cell| puzzle.givens().get(cell).is_none()) {
        for digit in candidates[cell] {
            page.symbol(board.alphabet.symbol(digit), mark_centre(board, cell, digit), style);
        }
    }
}

pub(super) fn mark_centre(board: &Board, cell: Cell, digit: Digit) -> Point {
    let (pad, columns) = (board.pad(cell, 0.05 * board.cell), keypad_columns(board.geometry));
    let key = Point::new((digit.index() % columns) as f32, (digit.index() / columns) as f32);
    let centre = Point::new((key.x + 0.5) * pad.width(), (key.y + 0.5) * pad.height());
    (centre * (1.0 / columns as f32)).moved(pad.left, pad.top)
}

pub(super) fn draw_answers(
    page: &mut Drawing,
    plan: &Plan,
    number: usize,
    GridPage { entries: shown, slots }: &GridPage,
) -> Result<(), RenderError> {
    let frame = &plan.frame;
    for (slot, index) in shown.clone().enumerate() {
        let (entry, square) = (plan.entries[index], slots.square(slot, frame.body(number)));
        let remark = &frame.words.fill("page", &[("page", &plan.puzzle_pages[index])]);
        Label { index, remark, rank: None }.draw(page, frame, slots, square)?;
        let (board, givens) = (entry.board(frame, square), entry.record.puzzle().givens());
        // Givens are bold and shaded. Where shading is part of the rules, the others are paler instead.
        let ink = if board.has_shading() {
            board.ground(page);
            // Pale digits would be lost on grey lines.
            if board.artwork.under.is_empty() { frame.small.colour } else { Colour::BLACK }
        } else {
            board.shade(page, givens.filled().map(|(cell, _)| cell).collect(), Colour::SHADE);
            Colour::BLACK
        };
        board.rule(page, &entry.solution);
        let size = board.digit_size();
        board.write(page, &entry.solution, |cell| {
            Some(if givens.get(cell).is_some() {
                Style::bold(size)
            } else {
                Style::regular(size).coloured(ink)
            })
        });
    }
    frame.footnote(page, number, &frame.words.range(shown));
    Ok(())
}

/// The line above a grid: its number on the left, and a remark on the right.
struct Label<'a> {
    index: usize,
    remark: &'a str,
    rank: Option<Rank>,
}

impl Label<'_> {
    /// Where room is short, it does without the dots for the rank, and then without the word for a
    /// puzzle.
    fn draw(
        self,
        page: &mut Drawing,
        frame: &Frame,
        slots: &Slots,
        square: Rect,
    ) -> Result<(), RenderError> {
        let (number, remark) = (self.index + 1, crate::drawing::on_one_line(self.remark));
        let name = crate::drawing::on_one_line(&frame.words.fill("puzzle", &[("number", &number)]));
        let (strong, small) = (Style::bold(slots.label), frame.small);
        let room = square.width() - frame.ruler.width(&remark, small) - 0.6 * small.size;
        let fits = |name: &str, room| frame.ruler.width(name, strong) <= room;
        let dots = frame.dots_width(small.size) + 0.4 * small.size;
        let rank = self.rank.filter(|_| fits(&name, room - dots));
        let Some(name) = [name, number.to_string()].into_iter().find(|name| fits(name, room))
        else {
            return Err(RenderError::Layout(format!(
                "wording: {remark:?} does not fit above a grid; shorten it, or put fewer grids on a page"
            )));
        };
        let baseline = square.top - 0.5 * slots.label;
        let mut end = Point::new(square.right, baseline);
        if let Some(rank) = rank {
            frame.dots(page, rank, end, small.size);
            end.x -= dots;
        }
        page.text(name, Point::new(square.left, baseline), Align::Left, strong);
        page.text(remark, end, Align::Right, small);
        Ok(())
    }
}

/// Writes under a grid. What does not fit the last line is cut short.
fn write_note(page: &mut Drawing, frame: &Frame, note: &str, most_lines: usize, square: Rect) {
    let (style, width) = (frame.small, square.width());
    let lines = frame.ruler.wrap(note, style, width);
    for index in 0..most_lines.min(lines.len()) {
        let end = if index + 1 == most_lines { lines.len() } else { index + 1 };
        let at = Point::new(square.left, square.bottom + (index as f32 + 0.92) * style.leading());
        page.text(
            frame.shorten(&lines[index..end].join(" "), style, width),
            at,
            Align::Left,
            style,
        );
    }
}
