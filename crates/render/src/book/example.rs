//! A worked example: a puzzle with a few lettered cells, and how each is filled.

use clewdoku_core::{Cell, Digit, DigitSet, Grid, Puzzle, RuleKind};
use clewdoku_formats::Alphabet;

use super::frame::Frame;
use super::grids;
use super::prose::TextColumns;
use super::slots::least_side;
use crate::board::Board;
use crate::drawing::{Align, Colour, Drawing, MeasureText, Path, Point, Rect, Style};

const LETTERS: [&str; WorkedExample::MOST_STEPS] = ["A", "B", "C"];
/// The largest cell, in ems. A small grid need not fill the page.
const LARGEST_CELL: f32 = 4.2;

/// A puzzle of up to nine rows that shows a section's rules at work.
#[derive(Clone, Debug)]
pub struct WorkedExample {
    /// Its givens are all the digits before the first step.
    pub puzzle: Puzzle,
    /// Its only solution.
    pub solution: Grid,
    /// Each may rest on those before it.
    pub steps: Vec<WorkedStep>,
}

impl WorkedExample {
    /// As many as have letters.
    pub const MOST_STEPS: usize = 3;
}

/// A cell that can be filled by looking at digits that are there.
#[derive(Clone, Debug)]
pub struct WorkedStep {
    /// The cell.
    pub cell: Cell,
    /// The digits that it could take without the further rules.
    pub options: DigitSet,
    /// Why one of those is left.
    pub reason: Reason,
}

/// Why a cell of a worked example has its digit.
#[derive(Clone, Debug)]
pub enum Reason {
    /// Its row, column and box have every other.
    Houses,
    /// A rule makes it differ from this cell, which has its other option.
    Peer(Cell),
    /// Every other option would break a rule of this kind, in one of these lists of cells.
    Rule(RuleKind, Vec<Vec<Cell>>),
}

impl Reason {
    /// The kind of rule that it names.
    pub fn kind(&self) -> Option<RuleKind> {
        match self {
            Reason::Rule(kind, _) => Some(*kind),
            Reason::Houses | Reason::Peer(_) => None,
        }
    }
}

/// Adds the example, with its solution beside it if both are legible.
pub(super) fn work_through(prose: &mut TextColumns, frame: &Frame, example: &WorkedExample) {
    let (em, style, width) = (frame.em, frame.text(), prose.width);
    let indent = 2.2 * style.size;
    let steps = Vec::from_iter(example.steps.iter().map(|step| say(frame, example, step)));
    let lines = steps.iter().map(|step| frame.ruler.wrap(step, style, width - indent).len());
    let text = lines.map(|lines| lines as f32 * style.leading() + 0.6 * em).sum::<f32>();

    let (least, tallest) = (least_side(frame, &example.puzzle), frame.body(1).height() - 4.0 * em);
    let largest = LARGEST_CELL * em * example.solution.size() as f32;
    let (half, room) = ((width - 2.0 * em) / 2.0, prose.room() - text - 6.5 * em);
    let is_pair = half >= least;
    let side = room.min(largest).min(if is_pair { half } else { 0.85 * width }).max(least);
    if side > width.min(tallest) {
        return;
    }
    let figure = figure(frame, example, width, side, is_pair);
    prose.heading(frame, frame.words.get("example"), figure.height + 0.6 * em);
    prose.skip(0.6 * em);
    prose.push(figure);
    prose.skip(em);
    for (letter, step) in LETTERS.into_iter().zip(&steps) {
        prose.numbered(frame, step, style, indent, letter);
        prose.skip(0.6 * em);
    }
}

fn figure(frame: &Frame, example: &WorkedExample, width: f32, side: f32, is_pair: bool) -> Drawing {
    let (geometry, givens) = (example.puzzle.geometry(), example.puzzle.givens());
    let caption = if is_pair { frame.small.leading() + 0.3 * frame.em } else { 0.0 };
    let mut figure = Drawing::new(width, side + caption);
    let gap = (width - 2.0 * side).min(4.0 * frame.em);
    let left = (width - if is_pair { 2.0 * side + gap } else { side }) / 2.0;
    let shown = [(givens, "example-puzzle"), (&example.solution, "example-solution")];
    for (place, (digits, key)) in shown.into_iter().take(1 + usize::from(is_pair)).enumerate() {
        let square = Rect::new(Point::new(left + place as f32 * (side + gap), 0.0), side, side);
        let board = grids::board(frame, geometry, Alphabet::default(), square);
        let is_lettered = |cell| example.steps.iter().any(|step| step.cell == cell);
        board.ground(&mut figure);
        board.rule(&mut figure, digits);
        board.write(&mut figure, digits, |cell| {
            (!is_lettered(cell)).then(|| Style::regular(board.digit_size()))
        });
        for (letter, step) in LETTERS.into_iter().zip(&example.steps) {
            let symbol = digits.get(step.cell).map_or(letter, symbol);
            badge(&mut figure, &board, step.cell, symbol);
        }
        if is_pair {
            let (text, style) = frame.fit(frame.words.get(key), frame.small, side);
            let at = Point::new(square.centre().x, figure.height - 0.35 * style.size);
            figure.text(text, at, Align::Centre, style);
        }
    }
    figure
}

/// A white symbol on a black square, which no rule is drawn like.
fn badge(figure: &mut Drawing, board: &Board, cell: Cell, symbol: &'static str) {
    let size = (0.72 * board.digit_size()).max(board.smallest);
    let centre = board.square(cell).centre();
    figure.fill(Path::rect(Rect::around(centre, 0.54 * size)), Colour::BLACK);
    figure.symbol(symbol, centre, Style::bold(size).coloured(Colour::WHITE));
}

fn symbol(digit: Digit) -> &'static str {
    Alphabet::default().symbol(digit)
}

fn say(frame: &Frame, example: &WorkedExample, step: &WorkedStep) -> String {
    let (words, geometry) = (&frame.words, example.puzzle.geometry());
    let at = |cell| example.solution.get(cell).map_or("", symbol);
    let list = |key, digits: DigitSet| words.list(key, &Vec::from_iter(digits.iter().map(symbol)));
    let digit = at(step.cell);
    let options = words.fill("example-options", &[("digits", &list("or", step.options))]);
    match &step.reason {
        Reason::Houses => {
            let taken = list("and", geometry.shape().digits() - step.options);
            words.fill("example-houses", &[("digits", &taken), ("digit", &digit)])
        }
        Reason::Peer(peer) => {
            let (other, cell) = (at(*peer), words.cell(geometry.shape().coordinates(*peer)));
            let clash = words
                .fill("example-peer", &[("other", &other), ("cell", &cell), ("digit", &digit)]);
            format!("{options} {clash}")
        }
        Reason::Rule(kind, lists) => {
            let value = |&cell: &Cell| example.solution.get(cell).map_or(0, |it| it.get().into());
            let sums =
                lists.iter().map(|cells| arithmetic(*kind, cells.iter().map(value).collect()));
            let verdict = match sums.collect::<Option<Vec<_>>>() {
                Some(sums) => words
                    .fill("example-sum", &[("digit", &digit), ("sum", &words.list("and", &sums))]),
                None => words.fill("example-rule", &[("digit", &digit)]),
            };
            let text = format!("{options} {verdict}");
            let is_one_of_several = geometry.rules().kinds().len() > 1;
            if is_one_of_several { words.labelled(words.title(*kind), &text) } else { text }
        }
    }
}

/// Shows in figures that some values keep a rule, where that helps.
fn arithmetic(kind: RuleKind, values: Vec<u32>) -> Option<String> {
    use RuleKind::{
        Arrow, BlackDot, Cage, GreaterThan, LittleKiller, Renban, Sandwich, Sum, Thermo, V,
        Whisper, WhiteDot, X,
    };
    let joined = |values: &[u32], by| Vec::from_iter(values.iter().map(u32::to_string)).join(by);
    let sum = |terms: &[u32]| {
        (terms.len() > 1)
            .then(|| format!("{} = {}", joined(terms, " + "), terms.iter().sum::<u32>()))
    };
    let mut sorted = values.clone();
    sorted.sort_unstable();
    let (low, high) = (*sorted.first()?, *sorted.last()?);
    let text = match kind {
        Cage | Sum | LittleKiller | X | V => sum(&values),
        Arrow => sum(&values[1..]),
        Sandwich => sum(values.split(|value| [low, high].contains(value)).nth(1)?),
        Thermo => Some(joined(&sorted, " < ")),
        GreaterThan => Some(format!("{high} > {low}")),
        WhiteDot | Whisper => Some(format!("{high}\u{a0}–\u{a0}{low} = {}", high - low)),
        BlackDot => Some(format!("{} × {low} = {high}", high.checked_div(low)?)),
        Renban => Some(joined(&sorted, "-")),
        _ => None,
    };
    // A sum stays on one line.
    text.map(|text| text.replace(' ', "\u{a0}"))
}
