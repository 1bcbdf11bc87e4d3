//! A position with its pencil marks, and a step's pattern on it.
//!
//! Every part of a pattern has a sign of its own, so colour only adds to what can be read without.

use std::collections::BTreeMap;

use anstyle::{AnsiColor, Style};
use clewdoku_core::{Cell, CellSet, Digit, DigitSet, HouseKind, HouseName, Shape};
use clewdoku_formats::Record;
use clewdoku_logic::{Candidate, Highlights, Notation, Position, Role, Step};

use super::frame::Ink;
use super::{Page, digit_style};

/// What to draw.
struct Diagram<'a> {
    record: &'a Record,
    position: &'a Position,
    /// The candidates that a blank's marks stand for; `None` if it has no marks.
    marks: &'a dyn Fn(Cell) -> Option<DigitSet>,
    notation: Notation,
    step: Option<&'a Step>,
}

/// How a candidate stands out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sign {
    Main,
    Counter,
    Special,
    Removed,
    Placed,
}

impl Sign {
    fn of(role: Role) -> Sign {
        match role {
            Role::Counter => Sign::Counter,
            Role::Special => Sign::Special,
            _ => Sign::Main,
        }
    }

    /// Around a digit, and in the place of a dot.
    fn glyphs(self) -> ([&'static str; 2], &'static str) {
        match self {
            Sign::Main => (["[", "]"], "■"),
            Sign::Counter => (["(", ")"], "□"),
            Sign::Special => (["<", ">"], "◆"),
            Sign::Removed => (["-", ""], "×"),
            Sign::Placed => (["+", ""], "+"),
        }
    }

    fn style(self) -> Style {
        let colour = match self {
            Sign::Main => AnsiColor::Blue,
            Sign::Counter => AnsiColor::Yellow,
            Sign::Special => AnsiColor::Magenta,
            Sign::Removed => AnsiColor::Red,
            Sign::Placed => AnsiColor::Green,
        };
        colour.on_default().bold()
    }
}

struct Painter<'a> {
    diagram: &'a Diagram<'a>,
    page: &'a Page<'a>,
    signs: BTreeMap<Candidate, Sign>,
    /// The cells of the houses that the step is mainly about.
    in_focus: CellSet,
}

impl Page<'_> {
    /// Draws a position with its marks, and a step's pattern on it.
    pub fn position(&mut self, record: &Record, position: &Position, step: Option<&Step>) {
        let is_marked =
            |cell| step.and_then(Step::pencil).is_none_or(|work| work.marked.contains(cell));
        let marks = &|cell| is_marked(cell).then(|| position.candidates(cell));
        self.diagram(&Diagram { record, position, marks, notation: self.notation, step });
    }

    /// Draws a step's pattern on a position that has no marks.
    pub fn unmarked_position(&mut self, record: &Record, position: &Position, step: &Step) {
        let (marks, step) = (&|_| None, Some(step));
        self.diagram(&Diagram { record, position, marks, notation: self.notation, step });
    }

    fn diagram(&mut self, diagram: &Diagram) {
        let geometry = diagram.position.puzzle().geometry();
        let highlights = diagram.step.map(Step::highlights).unwrap_or_default();
        let main = geometry
            .houses()
            .iter()
            .filter(|house| highlights.houses.contains(&(house.name(), Role::Main)));
        let in_focus = main.flat_map(|house| house.cells()).copied().collect();
        let painter = Painter { diagram, page: self, signs: signs(diagram, &highlights), in_focus };
        let cells = Vec::from_iter(geometry.shape().cells().map(|cell| painter.cell(cell)));
        let legend = painter.legend();

        let label = |kind, letter, pointer, index| {
            let is_named =
                highlights.houses.iter().any(|&(house, _)| house == HouseName { kind, index });
            format!("{}{letter}{}", if is_named { pointer } else { "" }, index + 1)
        };
        let labels = [(HouseKind::Row, "r", "▸"), (HouseKind::Column, "c", "▾")].map(
            |(kind, letter, pointer)| {
                (0..geometry.shape().size())
                    .map(|index| label(kind, letter, pointer, index))
                    .collect()
            },
        );
        self.frame(geometry, &cells, Some(labels));
        if !legend.is_empty() {
            self.say(format_args!("     {}", legend.join("   ")));
        }
    }
}

/// The signs of those candidates and entries that are there to be drawn.
fn signs(diagram: &Diagram, highlights: &Highlights) -> BTreeMap<Candidate, Sign> {
    let (position, shape) = (diagram.position, diagram.position.puzzle().geometry().shape());
    let mut signs = BTreeMap::new();
    // Of two roles the first is kept, but a conclusion counts for more than either.
    signs.extend(
        highlights.candidates.iter().rev().map(|&(candidate, role)| (candidate, Sign::of(role))),
    );
    for step in diagram.step.iter() {
        signs.extend(step.eliminations().iter().map(|&candidate| (candidate, Sign::Removed)));
        signs.extend(step.placements().iter().map(|&candidate| (candidate, Sign::Placed)));
    }
    signs.retain(|&Candidate { cell, digit }, _| {
        let cell = shape.cell(cell.row, cell.column);
        position.candidates(cell).contains(digit) || position.placed().get(cell) == Some(digit)
    });
    signs
}

impl Painter<'_> {
    fn cell(&self, cell: Cell) -> Vec<Ink> {
        let Diagram { record, position, marks, notation, .. } = self.diagram;
        let shape = position.puzzle().geometry().shape();
        let line = match (position.placed().get(cell), notation) {
            (Some(digit), _) => {
                let mut ink = Ink::default();
                if !self.signed(&mut ink, cell, digit) {
                    ink.push(self.page.styled(digit_style(record, cell)), self.symbol(digit));
                }
                ink
            }
            (None, Notation::Dots) => return self.dots(cell, marks(cell).unwrap_or_default()),
            (None, Notation::Negative) => {
                self.small(cell, "¬", marks(cell).map(|left| shape.digits() - left))
            }
            (None, _) => self.small(cell, "", marks(cell)),
        };
        let height = if *notation == Notation::Dots { keypad(shape).0 } else { 1 };
        let mut lines = vec![Ink::default(); height];
        lines[height / 2] = line;
        lines
    }

    /// Marks as small digits, among which those with a sign stand out in full size.
    fn small(&self, cell: Cell, prefix: &str, written: Option<DigitSet>) -> Ink {
        let (mut ink, written) = (Ink::default(), written.unwrap_or_default());
        let digits = self.diagram.position.puzzle().geometry().shape().digits();
        let gap = if digits.iter().any(|digit| self.symbol(digit).len() > 1) { "," } else { "" };
        ink.push(Style::new(), if written.is_empty() { "" } else { prefix });
        let mut before = "";
        for digit in digits {
            // Among negative marks, a candidate would pass for its opposite.
            if prefix.is_empty() && self.signed(&mut ink, cell, digit) {
                before = "";
            } else if written.contains(digit) {
                ink.push(Style::new(), &format!("{before}{}", subscript(self.symbol(digit))));
                before = gap;
            }
        }
        if !prefix.is_empty() {
            digits.iter().for_each(|digit| _ = self.signed(&mut ink, cell, digit));
        }
        let blank = if self.in_focus.contains(cell) { "○" } else { "·" };
        if ink.is_empty() { Ink::new(Style::new(), blank) } else { ink }
    }

    /// Marks as dots, each where its digit is on a telephone's keypad.
    fn dots(&self, cell: Cell, marks: DigitSet) -> Vec<Ink> {
        let shape = self.diagram.position.puzzle().geometry().shape();
        let (rows, columns) = keypad(shape);
        let mut lines = vec![Ink::new(Style::new(), " "); rows];
        for digit in shape.digits() {
            let (style, dot) = match self.sign(cell, digit) {
                Some(sign) => (sign.style(), sign.glyphs().1),
                None if marks.contains(digit) => (Style::new(), "●"),
                None => (Style::new().dimmed(), "·"),
            };
            lines[digit.index() / columns].push(self.page.styled(style), dot);
        }
        lines[rows - 1].push(Style::new(), &" ".repeat(rows * columns - shape.size()));
        lines.iter_mut().for_each(|line| line.push(Style::new(), " "));
        lines
    }

    /// Writes a digit with its sign, if it has one.
    fn signed(&self, ink: &mut Ink, cell: Cell, digit: Digit) -> bool {
        let write = |sign: &Sign| {
            let [open, close] = sign.glyphs().0;
            ink.push(self.page.styled(sign.style()), &[open, self.symbol(digit), close].concat());
        };
        self.sign(cell, digit).inspect(write).is_some()
    }

    fn legend(&self) -> Vec<String> {
        let meanings: [(&[Sign], &str); 3] = [
            (&[Sign::Main, Sign::Counter, Sign::Special], "the pattern"),
            (&[Sign::Removed], "removed"),
            (&[Sign::Placed], "placed"),
        ];
        let shown = |sign: &Sign| match self.diagram.notation {
            Notation::Dots => sign.glyphs().1.to_owned(),
            _ => sign.glyphs().0.concat(),
        };
        let entry = |(signs, meaning): (&[Sign], &str)| {
            let used = signs.iter().filter(|sign| self.signs.values().any(|used| used == *sign));
            let used = Vec::from_iter(used.map(shown));
            (!used.is_empty()).then(|| format!("{} {meaning}", used.join(" ")))
        };
        meanings.into_iter().filter_map(entry).collect()
    }

    fn sign(&self, cell: Cell, digit: Digit) -> Option<Sign> {
        let cell = self.diagram.position.puzzle().geometry().shape().coordinates(cell);
        self.signs.get(&Candidate { cell, digit }).copied()
    }

    fn symbol(&self, digit: Digit) -> &'static str {
        self.diagram.record.alphabet().symbol(digit)
    }
}

/// The rows and the columns of a cell's dots: those of a box, if the grid has boxes.
fn keypad(shape: Shape) -> (usize, usize) {
    let columns = if shape.has_boxes() { shape.box_width() } else { shape.size().isqrt() + 1 };
    (shape.size().div_ceil(columns), columns)
}

/// Letters have no subscripts, so they are set in lower case.
fn subscript(symbol: &str) -> String {
    let small = |c: char| c.to_digit(10).and_then(|n| char::from_u32(u32::from('₀') + n));
    symbol.chars().map(|c| small(c).unwrap_or(c.to_ascii_lowercase())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dots_have_a_keypad_even_where_there_are_no_boxes() {
        let keypads = [5, 6, 7, 8].map(|size| keypad(Shape::of_jigsaw(size).unwrap()));
        assert_eq!(keypads, [(2, 3), (2, 3), (3, 3), (2, 4)]);
    }
}
