//! The glyphs of a grid's rules as characters, and a legend for what those cannot show.

use std::collections::{BTreeMap, BTreeSet};

use clewdoku_core::rules::glyph::{Badge, Clue, ClueStyle, EdgeMark, Glyph, Glyphs};
use clewdoku_core::{Cell, Geometry, RuleKind, Shape};

/// A row and a column, which may be just outside the grid.
pub(super) type Place = (isize, isize);

pub(super) struct Markings {
    shape: Shape,
    /// The area within heavy lines that has each cell.
    pub(super) regions: Vec<usize>,
    /// The cage that has each cell, known by its first cell.
    pub(super) cages: Vec<Option<Cell>>,
    /// What stands in the border above a cell.
    pub(super) labels: BTreeMap<Cell, String>,
    /// What stands before each cell's contents.
    pub(super) prefixes: Vec<String>,
    /// What stands in the borders. Places count half cells from the grid's top left corner.
    pub(super) on_borders: BTreeMap<Place, char>,
    /// The clues at each place around the grid.
    pub(super) outside: BTreeMap<Place, Vec<String>>,
    legend: BTreeMap<RuleKind, Entry>,
}

/// What the legend says of one kind of rule.
#[derive(Default)]
struct Entry {
    signs: BTreeSet<&'static str>,
    /// The rules that the grid does not show in full.
    listed: Vec<String>,
}

impl Markings {
    pub(super) fn of(geometry: &Geometry) -> Markings {
        let (glyphs, shape) = (Glyphs::of(geometry), geometry.shape());
        let mut markings = Markings {
            shape,
            regions: glyphs.regions(),
            cages: vec![None; shape.cell_count()],
            labels: BTreeMap::new(),
            prefixes: vec![String::new(); shape.cell_count()],
            on_borders: BTreeMap::new(),
            outside: BTreeMap::new(),
            legend: BTreeMap::new(),
        };
        // Lines are listed anyway, so they come last and take only the borders that are left.
        let mut rules = Vec::from_iter(glyphs.by_rule());
        rules.retain(|(_, glyphs)| !matches!(glyphs[..], [Glyph::Walls(_)]));
        rules.sort_by_key(|(_, glyphs)| glyphs.iter().any(|one| matches!(one, Glyph::Line(_))));
        for (rule, glyphs) in rules {
            let drawn = Vec::from_iter(glyphs.iter().map(|glyph| markings.draw(glyph)));
            let entry = markings.legend.entry(rule.kind()).or_default();
            entry.signs.extend(drawn.iter().filter_map(|&(sign, _)| sign));
            let hides_number = glyphs.is_empty() && !rule.numbers().is_empty();
            if hides_number || drawn.iter().any(|&(_, is_whole)| !is_whole) {
                entry.listed.push(rule.to_string());
            }
        }
        markings
    }

    /// Whether every cell needs a border's room around it.
    pub(super) fn is_spacious(&self) -> bool {
        !self.on_borders.is_empty() || self.cages.iter().any(Option::is_some)
    }

    /// A paragraph for each kind of rule: its title, its signs, and the rules that are listed.
    pub(super) fn legend(&self) -> impl Iterator<Item = String> {
        self.legend.iter().map(|(kind, Entry { signs, listed })| {
            let signs = signs.iter().copied().filter(|&sign| sign != kind.title());
            let name = Vec::from_iter([kind.title()].into_iter().chain(signs)).join(" ");
            if listed.is_empty() { name } else { format!("{name}  {}", listed.join(", ")) }
        })
    }

    /// Returns the glyph's sign for the legend, and whether the grid now shows all of it.
    fn draw(&mut self, glyph: &Glyph) -> (Option<&'static str>, bool) {
        match glyph {
            Glyph::Walls(_) => (None, true),
            Glyph::Shade(cells, _) => self.prefix(cells, "░"),
            Glyph::Diagonal(cells) => {
                self.prefix(cells, if cells[0].index() == 0 { "╲" } else { "╱" })
            }
            Glyph::Badge(cell, badge) => self.prefix(&[*cell], badge_sign(*badge)),
            Glyph::Pill(ends) => {
                let [from, to] = ends.map(|cell| self.shape.coordinates(cell));
                let rows = from.row..=to.row;
                let cells = rows.flat_map(|row| (from.column..=to.column).map(move |c| (row, c)));
                let cells = Vec::from_iter(cells.map(|(row, column)| self.shape.cell(row, column)));
                self.prefix(&cells, badge_sign(Badge::Ring))
            }
            Glyph::Note(..) => (None, false),
            Glyph::Cage(cells, label) => (None, self.cage(cells, label)),
            Glyph::Line(line) => {
                line.cells.array_windows().for_each(|&step| self.connect(step));
                (Some("═"), false)
            }
            Glyph::Edge(cells, mark) => self.edge(*cells, *mark),
            Glyph::Corner(cell, _) => {
                let (row, column) = self.middle(*cell);
                self.on_borders.insert((row + 1, column + 1), '◘');
                (Some("◘"), false)
            }
            Glyph::Outside(clue) => (Some(self.clue(clue)), true),
        }
    }

    fn prefix(&mut self, cells: &[Cell], sign: &'static str) -> (Option<&'static str>, bool) {
        for cell in cells {
            let prefix = &mut self.prefixes[cell.index()];
            match (prefix.contains(sign), sign) {
                (true, _) => {}
                (false, "╱") if prefix.contains('╲') => *prefix = prefix.replace('╲', "╳"),
                (false, _) => prefix.push_str(sign),
            }
        }
        (Some(sign), true)
    }

    /// Borders can show only cages that do not overlap.
    fn cage(&mut self, cells: &[Cell], label: &str) -> bool {
        let is_free = cells.iter().all(|cell| self.cages[cell.index()].is_none());
        if is_free {
            cells.iter().for_each(|cell| self.cages[cell.index()] = Some(cells[0]));
            // Without a label it would look like a gap between cages.
            self.labels.insert(cells[0], if label.is_empty() { "≠" } else { label }.to_owned());
        }
        is_free
    }

    fn connect(&mut self, step: [Cell; 2]) {
        let [from, to] = step.map(|cell| self.middle(cell));
        let stroke = match ((to.0 - from.0) / 2, (to.1 - from.1) / 2) {
            (0, -1 | 1) => '═',
            (-1 | 1, 0) => '║',
            (1, 1) | (-1, -1) => '╲',
            (1, -1) | (-1, 1) => '╱',
            _ => return,
        };
        let there = self.on_borders.entry(between(from, to)).or_insert(stroke);
        if matches!((*there, stroke), ('╲', '╱') | ('╱', '╲')) {
            *there = '╳';
        }
    }

    fn edge(&mut self, cells: [Cell; 2], mark: EdgeMark) -> (Option<&'static str>, bool) {
        let [from, to] = cells.map(|cell| self.middle(cell));
        let (sign, has_number) = match mark {
            EdgeMark::WhiteDot(number) => ("○", number.is_some()),
            EdgeMark::BlackDot(number) => ("●", number.is_some()),
            EdgeMark::X => ("X", false),
            EdgeMark::V => ("V", false),
            EdgeMark::Angle => (">", false),
        };
        let character = match (mark, to.0 - from.0, to.1 - from.1) {
            (EdgeMark::Angle, 0, ..0) => '<',
            (EdgeMark::Angle, ..0, _) => '↑',
            (EdgeMark::Angle, 1.., _) => '↓',
            _ => sign.chars().next().unwrap_or(' '),
        };
        let there = *self.on_borders.entry(between(from, to)).or_insert(character);
        (Some(sign), there == character && !has_number)
    }

    fn clue(&mut self, &Clue { cell, step: [down, right], number, style }: &Clue) -> &'static str {
        let (text, sign) = match (style, down > 0, right > 0) {
            (ClueStyle::Plain, ..) => (number.to_string(), "n"),
            (ClueStyle::Circled, ..) => (format!("({number})"), "(n)"),
            (ClueStyle::Boxed, ..) => (format!("[{number}]"), "[n]"),
            (ClueStyle::Arrow, true, true) => (format!("{number}↘"), "n↘"),
            (ClueStyle::Arrow, true, false) => (format!("↙{number}"), "n↘"),
            (ClueStyle::Arrow, false, true) => (format!("{number}↗"), "n↘"),
            (ClueStyle::Arrow, false, false) => (format!("↖{number}"), "n↘"),
        };
        let at = self.shape.coordinates(cell);
        let place = (at.row as isize - down, at.column as isize - right);
        self.outside.entry(place).or_default().push(text);
        sign
    }

    /// In half cells.
    fn middle(&self, cell: Cell) -> Place {
        let at = self.shape.coordinates(cell);
        (2 * at.row as isize + 1, 2 * at.column as isize + 1)
    }
}

fn between(a: Place, b: Place) -> Place {
    (a.0.midpoint(b.0), a.1.midpoint(b.1))
}

fn badge_sign(badge: Badge) -> &'static str {
    match badge {
        Badge::Bulb => "◉",
        Badge::Square => "▣",
        Badge::Disc => "◍",
        Badge::Ring => "◎",
        Badge::Diamond => "◇",
        Badge::Inward => "▿",
        Badge::Outward => "▵",
    }
}
