//! From our rules to the items of a string.

use std::fmt::Write;

use clewdoku_core::{Constraint, Coordinates, RuleKind, Rules, Variant};

use super::{Form, PLAIN, diagonal_step, digits_of, pair};
use crate::Record;
use crate::formats::setting::{self, symbol};

/// The string of a record, or else the rule that the format lacks. It starts with the shape and ends
/// with the givens, even if there are none, so that it never looks like a part of the line before.
pub(crate) fn write(record: &Record) -> Result<String, String> {
    let (puzzle, placed) = (record.puzzle(), record.placed());
    let (rules, shape) = (puzzle.geometry().rules(), puzzle.geometry().shape());
    let mut writer = Writer { rules, text: format!(".Shape~{0}x{0}", shape.size()), clues: vec![] };
    if let Some(map) = setting::unusual_regions(puzzle) {
        writer.item(
            &format!("NoBoxes.Jigsaw~{}", String::from_iter(map.into_iter().map(symbol))),
            &[],
        );
    }
    if let Some(variant) = setting::misplaced_variant(rules) {
        return Err(variant.to_string());
    }
    for variant in &rules.variants {
        writer.text += match variant {
            Variant::Diagonal => ".Diagonal~1.Diagonal~-1",
            Variant::Windoku => ".Windoku",
            Variant::Disjoint => ".DisjointSets",
            Variant::AntiKnight => ".AntiKnight",
            Variant::AntiKing => ".AntiKing",
            _ => return Err(variant.to_string()),
        };
    }
    for rule in &rules.constraints {
        writer.add(rule).ok_or_else(|| rule.to_string())?;
    }
    let mut text = writer.text + ".";
    for cell in shape.cells() {
        let own = puzzle.candidates().map_or(shape.digits(), |candidates| candidates[cell]);
        let mut digits = placed.get(cell).map_or(own, Into::into);
        for rule in rules.constraints.iter().filter(|rule| is_parity(rule.kind())) {
            if rule.cells().contains(&shape.coordinates(cell)) {
                digits &= digits_of(rule.kind(), shape);
            }
        }
        let name = name(shape.coordinates(cell));
        if digits.is_empty() {
            // No digit is both 1 and 2.
            _ = write!(text, "~{name}_1~{name}_2");
        } else if digits != shape.digits() {
            _ = write!(text, "~{name}");
            digits.iter().for_each(|digit| _ = write!(text, "_{}", digit.get()));
        }
    }
    Ok(text)
}

fn is_parity(kind: RuleKind) -> bool {
    matches!(kind, RuleKind::Odd | RuleKind::Even)
}

fn name(cell: Coordinates) -> String {
    format!("R{}C{}", symbol(cell.row + 1), symbol(cell.column + 1))
}

/// `R3` or `C12`, for the line that has these ends.
fn line_name(from: Coordinates, to: Coordinates) -> String {
    if from.row == to.row { format!("R{}", from.row + 1) } else { format!("C{}", from.column + 1) }
}

struct Writer<'a> {
    rules: &'a Rules,
    text: String,
    /// The kinds and places of the clues that the solver keeps only one of.
    clues: Vec<(RuleKind, Coordinates, Coordinates)>,
}

impl Writer<'_> {
    fn item(&mut self, head: &str, cells: &[Coordinates]) {
        self.text.extend([".", head]);
        cells.iter().for_each(|&cell| self.text.extend(["~", &name(cell)]));
    }

    /// Whether this is the first clue of its kind in its place.
    fn claim(&mut self, kind: RuleKind, from: Coordinates, to: Coordinates) -> bool {
        let is_first = !self.clues.contains(&(kind, from, to));
        self.clues.push((kind, from, to));
        is_first
    }

    fn of_kinds(&self, kinds: &[RuleKind]) -> impl Iterator<Item = &Constraint> {
        self.rules.constraints.iter().filter(move |rule| kinds.contains(&rule.kind()))
    }

    /// Whether a dot, or a rule that all are marked, has the usual difference or ratio.
    fn is_usual(&self, rule: &Constraint) -> bool {
        let is_white = matches!(rule.kind(), RuleKind::WhiteDot | RuleKind::AllWhiteDots);
        rule.numbers_on(self.rules.shape) == [if is_white { 1 } else { 2 }]
    }

    /// `None` if the format lacks the rule.
    fn add(&mut self, rule: &Constraint) -> Option<()> {
        let (kind, cells, shape) = (rule.kind(), rule.cells(), self.rules.shape);
        let numbers = rule.numbers_on(shape);
        let number = numbers.first().copied().unwrap_or(0);
        match kind {
            RuleKind::Odd | RuleKind::Even => {}
            RuleKind::Cage if numbers == [0] => return None,
            RuleKind::Cage => self.item(&format!("Cage~{number}"), cells),
            RuleKind::ExtraRegion => self.item("AllDifferent", cells),
            RuleKind::OneDiagonal if cells[0].row == cells[0].column => {
                self.item("Diagonal~-1", &[])
            }
            RuleKind::OneDiagonal => self.item("Diagonal~1", &[]),
            RuleKind::NonConsecutive => self.item("AntiConsecutive", &[]),
            RuleKind::AllXv => self.item("StrictXV", &[]),
            RuleKind::AllWhiteDots | RuleKind::AllBlackDots => self.add_all_dots(rule)?,
            RuleKind::ColumnIndex => self.item("Indexing~C", cells),
            RuleKind::RowIndex => self.item("Indexing~R", cells),
            RuleKind::Entropic if shape.size() != 9 => return None,
            RuleKind::WhiteDot | RuleKind::BlackDot if !self.is_usual(rule) => {
                self.add_custom(rule, number);
            }
            RuleKind::SlowThermo => self.add_custom(rule, number),
            RuleKind::PillArrow => {
                let pill = &cells[..number as usize];
                let follows = |&[a, b]: &[Coordinates; 2]| {
                    [(0, 1), (1, 0), (1, 1)]
                        .iter()
                        .any(|&it| setting::moved(a, it, shape) == Some(b))
                };
                (number <= 3 && pill.array_windows().all(follows)).then_some(())?;
                self.item(&format!("PillArrow~{number}"), cells);
            }
            RuleKind::Clone => {
                let (ones, others) = cells.split_at(cells.len() / 2);
                ones.iter().zip(others).for_each(|(&a, &b)| self.item("SameValues~2", &[a, b]));
            }
            RuleKind::Minimum | RuleKind::Maximum => self.add_extremes(rule),
            RuleKind::Quadruple => {
                let corner = *cells.iter().min()?;
                let digits = Vec::from_iter(numbers.iter().map(u32::to_string));
                match self.claim(kind, corner, corner) {
                    true => self.item(&format!("Quad~{}~{}", name(corner), digits.join("~")), &[]),
                    false => self.item(&format!("ContainAtLeast~{}", digits.join("_")), cells),
                }
            }
            RuleKind::LittleKiller => self.add_little_killer(cells[0], cells[1], number),
            RuleKind::Sandwich => {
                self.claim(kind, cells[0].min(cells[1]), cells[0].max(cells[1])).then_some(())?;
                self.item(&format!("Sandwich~{number}~{}", line_name(cells[0], cells[1])), &[]);
            }
            _ => match *PLAIN.iter().find(|(_, plain, _)| *plain == kind)? {
                (name, _, Form::Cells | Form::Neighbours) => self.item(name, cells),
                (name, _, Form::NumberAndCells) => self.item(&format!("{name}~{number}"), cells),
                (name, _, Form::TwoClues) => {
                    (number > 0 && self.claim(kind, cells[0], cells[1])).then_some(())?;
                    let line = line_name(cells[0], cells[1]);
                    match cells[0] < cells[1] {
                        true => self.item(&format!("{name}~{line}~{number}~"), &[]),
                        false => self.item(&format!("{name}~{line}~~{number}"), &[]),
                    }
                }
            },
        }
        Some(())
    }

    fn add_custom(&mut self, rule: &Constraint, number: u32) {
        let key = pair::key(rule.kind(), number, self.rules.shape.size());
        self.item(&format!("Pair~{key}~_{}", rule.kind()), rule.cells());
    }

    /// The format has only both rules together, for the usual dots.
    fn add_all_dots(&mut self, rule: &Constraint) -> Option<()> {
        use RuleKind::{AllBlackDots, AllWhiteDots, BlackDot, WhiteDot};
        let has = |kinds: &[RuleKind]| self.of_kinds(kinds).next().is_some();
        let kinds = [AllWhiteDots, AllBlackDots, WhiteDot, BlackDot];
        self.of_kinds(&kinds).all(|rule| self.is_usual(rule)).then_some(())?;
        match (has(&[AllWhiteDots]), has(&[AllBlackDots])) {
            (true, true) if rule.kind() == AllWhiteDots => self.item("StrictKropki", &[]),
            (true, true) => {}
            (true, false) if !has(&[WhiteDot, BlackDot]) => self.item("AntiConsecutive", &[]),
            _ => return None,
        }
        Some(())
    }

    /// Each is a sign towards every neighbour that is not of its kind.
    fn add_extremes(&mut self, rule: &Constraint) {
        let (kinds, shape) = ([rule.kind()], self.rules.shape);
        let marked = Vec::from_iter(self.of_kinds(&kinds).flat_map(Constraint::cells).copied());
        for &cell in rule.cells() {
            let steps = [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter();
            let neighbours = steps.filter_map(|step| setting::moved(cell, step, shape));
            for other in neighbours.filter(|other| !marked.contains(other)) {
                let is_greater = rule.kind() == RuleKind::Maximum;
                self.item("GreaterThan", &if is_greater { [cell, other] } else { [other, cell] });
            }
        }
    }

    /// A diagonal has one end at which the format can start it, and a corner cell has none.
    fn add_little_killer(&mut self, a: Coordinates, b: Coordinates, total: u32) {
        let shape = self.rules.shape;
        let mut ways = [(a.min(b), a.max(b)), (a.max(b), a.min(b))].into_iter();
        match ways.find(|&(a, b)| diagonal_step(a, shape) == Some(setting::direction(a, b))) {
            Some((from, to)) if self.claim(RuleKind::LittleKiller, from, to) => {
                self.item(&format!("LittleKiller~{total}"), &[from]);
            }
            _ if a == b => self.item(&format!("Sum~{total}"), &[a]),
            _ => self
                .item(&format!("Sum~{total}"), &setting::ray(a, setting::direction(a, b), shape)),
        }
    }
}
