//! From our rules to a link.

use std::collections::BTreeMap;

use clewdoku_core::{Constraint, Coordinates, DigitSet, HouseKind, RuleKind, Rules, Variant};

use super::{DIAGONALS, FLAGS, Form, KEYS, is_loop, lz, numbers_of};
use crate::Record;
use crate::formats::setting::{self, Step};
use crate::metadata::Field;
use crate::text::{has_raw_bytes, json_string};

const ADDRESS: &str = "https://www.f-puzzles.com/?load=";
const WHITE: &str = "#FFFFFF";

/// The kinds that only user scripts know: the name that those give to their drawings, and our
/// colour for them.
const DRAWN: [(RuleKind, &str, &str); 13] = [
    (RuleKind::Renban, "Renban", "#F0A0F0"),
    (RuleKind::Whisper, "Whispers", "#67D067"),
    (RuleKind::RegionSum, "Region Sum Line", "#60C8F0"),
    (RuleKind::Entropic, "Entropic Line", "#FFC090"),
    (RuleKind::Modular, "Modular Line", "#30B0A8"),
    (RuleKind::Zipper, "Zipper Line", "#C8B0F0"),
    (RuleKind::DoubleArrow, "Double Arrow", "#D09090"),
    (RuleKind::SlowThermo, "Slow Thermometer", "#A0B8E8"),
    (RuleKind::Lockout, "Lockout", "#8090E0"),
    (RuleKind::XSum, "X Sum", "#B03030"),
    (RuleKind::Skyscraper, "Skyscraper", "#3050B0"),
    (RuleKind::ColumnIndex, "Column Indexer", "#B03030"),
    (RuleKind::RowIndex, "Row Indexer", "#3050B0"),
];

/// Whether a link keeps a field.
pub(crate) fn is_kept(field: &Field) -> bool {
    let is_text = field.json.starts_with('"') && !has_raw_bytes(&field.json);
    crate::metadata::CREDITS.contains(&&*field.name) && is_text && !field.text().trim().is_empty()
}

/// The link of a record, or else the rule that the format lacks.
pub(crate) fn write(record: &Record) -> Result<String, String> {
    let geometry = record.puzzle().geometry();
    let rules = geometry.rules();
    let mut file = File { rules, flags: Vec::new(), lists: BTreeMap::new() };
    if let Some(variant) = setting::misplaced_variant(rules) {
        return Err(variant.to_string());
    }
    for &variant in &rules.variants {
        match FLAGS.iter().find(|(_, kind)| *kind == variant.into()) {
            Some((key, _)) => file.flags.push(key),
            None if variant == Variant::Diagonal => file.flags.extend(DIAGONALS),
            None if variant == Variant::Windoku => {}
            None => return Err(variant.to_string()),
        }
    }
    for window in geometry.houses().iter().filter(|house| house.name().kind == HouseKind::Window) {
        file.entry("extraregion", cells(&setting::cells_of(window, rules.shape)));
    }
    for rule in &rules.constraints {
        file.add(rule).ok_or_else(|| rule.to_string())?;
    }

    let mut members = vec![format!(r#""size":{}"#, rules.shape.size())];
    let fields = record.parts().into_iter().flat_map(|parts| &parts.fields);
    members
        .extend(fields.filter(|it| is_kept(it)).map(|it| format!(r#""{}":{}"#, it.name, it.json)));
    members.push(format!(r#""ruleset":{},"grid":{}"#, json_string(&ruleset(rules)), grid(record)));
    file.flags.sort_unstable();
    file.flags.dedup();
    members.extend(file.flags.iter().map(|key| format!(r#""{key}":true"#)));
    members
        .extend(file.lists.iter().map(|(key, items)| format!(r#""{key}":[{}]"#, items.join(","))));
    members.extend(record.solution().map(|grid| format!(r#""solution":{:?}"#, grid.values())));
    Ok(ADDRESS.to_owned() + &lz::pack(&format!("{{{}}}", members.join(","))))
}

/// The sentence with which our rules in words begin.
fn opening(area: &str, size: usize) -> String {
    format!("Each row, column and {area} holds the digits from 1 to {size} once.")
}

/// Whether a file's rules in words were written here.
pub(super) fn is_our_ruleset(text: &str, size: usize) -> bool {
    ["box", "region"].iter().any(|area| text.starts_with(&opening(area, size)))
}

/// The rules in words.
fn ruleset(rules: &Rules) -> String {
    let size = rules.shape.size();
    let mut text = opening(if rules.regions.is_some() { "region" } else { "box" }, size);
    let mut sentences = rules.sentences();
    // The file has the windows as extra regions, and its words must name no rule that it lacks.
    for (kind, _) in sentences.iter_mut().filter(|(kind, _)| *kind == RuleKind::Windoku) {
        *kind = RuleKind::ExtraRegion;
    }
    sentences.dedup_by(|(a, _), (b, _)| a == b && reworded(*a).is_some());
    for (kind, usual) in sentences {
        let sentence = reworded(kind).unwrap_or(&usual);
        let sentence = sentence.replace("GAP", &size.div_ceil(2).to_string());
        text += &format!("\n\n{}: {sentence}", kind.title());
    }
    text
}

/// A kind's own sentence describes our pictures. These are for the kinds that look different here.
fn reworded(kind: RuleKind) -> Option<&'static str> {
    Some(match kind {
        RuleKind::Clone => {
            "Shaded areas of the same shape hold the same digits in the same places."
        }
        RuleKind::ExtraRegion => "Each shaded region holds every digit once.",
        RuleKind::Palindrome => "A grey line reads the same from both ends.",
        RuleKind::Renban => {
            "A pink line holds consecutive digits in any order, with none repeated."
        }
        RuleKind::Whisper => "Neighbours along a green line differ by at least GAP, or its number.",
        RuleKind::RegionSum => "Heavy borders cut a light blue line into parts with the same sum.",
        RuleKind::Entropic => {
            "Any three cells running on an orange line hold a low, a middle and a high digit."
        }
        RuleKind::Modular => {
            "Any three cells running on a teal line differ in their remainders by 3."
        }
        RuleKind::Zipper => {
            "Digits equally far from the middle of a violet line have the same sum, which a \
             middle cell holds."
        }
        RuleKind::DoubleArrow => {
            "The digits along a brown line add up to the same as the two in its circles."
        }
        RuleKind::SlowThermo => {
            "The digits on a blue thermometer rise or stay the same from its bulb."
        }
        RuleKind::Lockout => {
            "The digits in two joined diamonds differ by at least 4, and those along their line \
             are above both or below both."
        }
        RuleKind::Sandwich => {
            "A black number beside a row or column is the sum between its smallest and its \
             largest digit."
        }
        RuleKind::XSum => {
            "A red number outside the grid is the sum of the first X digits from there, where X \
             is the first."
        }
        RuleKind::Skyscraper => {
            "A blue number outside the grid counts the digits seen from there, where a digit \
             hides all smaller ones behind it."
        }
        _ => return None,
    })
}

fn grid(record: &Record) -> String {
    let (puzzle, placed) = (record.puzzle(), record.placed());
    let (shape, regions) = (puzzle.geometry().shape(), setting::unusual_regions(puzzle));
    let cells = Vec::from_iter(shape.cells().map(|cell| {
        let is_given = puzzle.givens().get(cell).is_some();
        let marks = puzzle.candidates().map(|candidates| candidates[cell]);
        let marks = marks.filter(|&marks| !is_given && marks != shape.digits());
        let list = |marks: DigitSet| Vec::from_iter(marks.iter().map(|digit| digit.get()));
        let members = [
            placed.get(cell).map(|digit| format!(r#""value":{}"#, digit.get())),
            is_given.then(|| r#""given":true"#.into()),
            regions.as_ref().map(|regions| format!(r#""region":{}"#, regions[cell.index()])),
            marks.map(|it| {
                format!(r#""givenPencilMarks":{0:?},"centerPencilMarks":{0:?}"#, list(it))
            }),
        ];
        format!("{{{}}}", Vec::from_iter(members.into_iter().flatten()).join(","))
    }));
    let rows = cells.chunks(shape.size()).map(|row| format!("[{}]", row.join(",")));
    format!("[{}]", Vec::from_iter(rows).join(","))
}

/// The name of the place that lies a step before a cell.
fn name_before(cell: Coordinates, (down, right): Step) -> String {
    format!(r#""R{}C{}""#, cell.row as isize + 1 - down, cell.column as isize + 1 - right)
}

fn names(cells: &[Coordinates]) -> String {
    format!("[{}]", Vec::from_iter(cells.iter().map(|&cell| name_before(cell, (0, 0)))).join(","))
}

fn cells(cells: &[Coordinates]) -> String {
    format!(r#""cells":{}"#, names(cells))
}

fn lines(cells: &[Coordinates]) -> String {
    format!(r#""lines":[{}]"#, names(cells))
}

struct File<'a> {
    rules: &'a Rules,
    flags: Vec<&'static str>,
    /// The items of each key, as JSON.
    lists: BTreeMap<&'static str, Vec<String>>,
}

impl File<'_> {
    fn entry(&mut self, key: &'static str, members: String) {
        self.lists.entry(key).or_default().push(format!("{{{members}}}"));
    }

    fn negative(&mut self, name: &str) {
        let (names, name) = (self.lists.entry("negative").or_default(), json_string(name));
        if !names.contains(&name) {
            names.push(name);
        }
    }

    /// `None` if the format lacks the rule.
    fn add(&mut self, rule: &Constraint) -> Option<()> {
        let (kind, own, shape) = (rule.kind(), rule.cells(), self.rules.shape);
        let numbers = rule.numbers_on(shape);
        let numbers_of = |kind| numbers_of(&self.rules.constraints, kind, shape);
        let is_undotted = || {
            numbers_of(RuleKind::WhiteDot).is_empty() && numbers_of(RuleKind::BlackDot).is_empty()
        };
        match kind {
            RuleKind::OneDiagonal => {
                self.flags.push(DIAGONALS[usize::from(own[0].row != own[0].column)]);
            }
            // The flag spares the pairs that have a dot.
            RuleKind::NonConsecutive if is_undotted() => self.flags.push("nonconsecutive"),
            RuleKind::AllWhiteDots if numbers == [1] => self.flags.push("nonconsecutive"),
            RuleKind::AllBlackDots => {
                let dots = Some(numbers_of(RuleKind::BlackDot)).filter(|dots| !dots.is_empty());
                (numbers_of(kind) == dots.unwrap_or(vec![vec![2]])).then_some(())?;
                self.negative("ratio");
            }
            RuleKind::AllXv => self.negative("xv"),
            RuleKind::Cage if numbers == [0] => return None,
            RuleKind::Modular if numbers != [3] => return None,
            RuleKind::Lockout if numbers != [4] || shape.size() != 9 => return None,
            RuleKind::RegionSum if is_loop(own) => return None,
            _ => {
                let &(key, _, form) = KEYS.iter().find(|(_, keyed, _)| *keyed == kind)?;
                self.add_entry(rule, key, form, &numbers);
                self.draw(rule, form, &numbers);
            }
        }
        Some(())
    }

    fn add_entry(&mut self, rule: &Constraint, key: &'static str, form: Form, numbers: &[u32]) {
        let (kind, own) = (rule.kind(), rule.cells());
        let is_implied = matches!(
            (kind, numbers),
            (RuleKind::WhiteDot, [1])
                | (RuleKind::BlackDot, [2])
                | (RuleKind::Modular | RuleKind::Lockout, _)
        );
        let value = numbers.first().filter(|_| !is_implied);
        let value = value.map(|number| format!(r#","value":"{number}""#)).unwrap_or_default();
        let members = match (form, kind) {
            (Form::Cell, _) => {
                let cell = |&cell| format!(r#""cell":{}"#, name_before(cell, (0, 0)));
                return own.iter().for_each(|own| self.entry(key, cell(own)));
            }
            (Form::Cells, _) => cells(own) + &value,
            (Form::Lines, _) => lines(own) + &value,
            (_, RuleKind::LittleKiller) => {
                // The diagonal of a corner cell goes across the corner.
                let across =
                    (if own[0].row == 0 { 1 } else { -1 }, if own[0].column == 0 { -1 } else { 1 });
                let step =
                    if own[0] == own[1] { across } else { setting::direction(own[0], own[1]) };
                let direction =
                    [if step.0 < 0 { "U" } else { "D" }, if step.1 < 0 { "L" } else { "R" }];
                let cells = cells(&setting::ray(own[0], step, self.rules.shape));
                let (cell, direction) = (name_before(own[0], step), direction.concat());
                format!(r#""cell":{cell},{cells},"direction":"{direction}"{value}"#)
            }
            (Form::Outside, _) => format!(r#""cell":{}{value}"#, clue_place(own)),
            (_, RuleKind::X) => cells(own) + r#","value":"X""#,
            (_, RuleKind::V) => cells(own) + r#","value":"V""#,
            (_, RuleKind::Quadruple) => format!(r#"{},"values":{numbers:?}"#, cells(own)),
            (_, RuleKind::Clone) => {
                let (ones, others) = own.split_at(own.len() / 2);
                format!(r#"{},"cloneCells":{}"#, cells(ones), names(others))
            }
            _ => {
                let (pill, shaft) = own.split_at(numbers.first().map_or(1, |&it| it as usize));
                let distance = |cell: &&Coordinates| {
                    cell.row.abs_diff(shaft[0].row) + cell.column.abs_diff(shaft[0].column)
                };
                let start = pill.iter().min_by_key(distance).copied();
                format!("{},{}", lines(&[start.as_slice(), shaft].concat()), cells(pill))
            }
        };
        self.entry(key, members);
    }

    /// Adds the drawings that show a rule in the programs that lack its key.
    fn draw(&mut self, rule: &Constraint, form: Form, numbers: &[u32]) {
        let (kind, own) = (rule.kind(), rule.cells());
        let Some((_, name, colour)) = DRAWN.iter().find(|(drawn, ..)| *drawn == kind) else {
            return;
        };
        let usual_gap = self.rules.shape.size().div_ceil(2) as u32;
        let mut draw = |key, members: String| {
            let style = format!(r#""outlineC":"{colour}","fontC":"{colour}""#);
            self.entry(key, format!(r#"{members},{style},"fromConstraint":"{name}""#));
        };
        let text =
            |place: String, text: &str| format!(r#""cells":[{place}],"value":"{text}","size":0.5"#);
        if form == Form::Outside {
            return draw("text", text(clue_place(own), &numbers[0].to_string()));
        } else if form == Form::Cells {
            let mark = if kind == RuleKind::ColumnIndex { "col" } else { "row" };
            return own.iter().for_each(|&it| draw("text", text(name_before(it, (0, 0)), mark)));
        }
        draw("line", lines(own) + r#","width":0.25"#);
        let mut mark = |key, at: &[Coordinates], fill: &str, side: &str, more: &str| {
            let look = format!(r#""baseC":"{fill}","width":{side},"height":{side}"#);
            draw(key, format!("{},{look}{more}", cells(at)));
        };
        let ends = [[own[0]], [own[own.len() - 1]]];
        match kind {
            RuleKind::SlowThermo => mark("circle", &ends[0], colour, "0.8", ""),
            RuleKind::DoubleArrow => {
                ends.iter().for_each(|end| mark("circle", end, WHITE, "0.8", ""))
            }
            RuleKind::Lockout => {
                ends.iter().for_each(|end| mark("rectangle", end, WHITE, "0.55", r#","angle":45"#));
            }
            RuleKind::Zipper if own.len() % 2 == 1 => {
                mark("circle", &[own[own.len() / 2]], colour, "0.5", "");
            }
            // Whispers may have several gaps, so any but the usual one is written on its line.
            RuleKind::Whisper if numbers != [usual_gap] => {
                mark("circle", &own[..2], WHITE, "0.4", &format!(r#","value":"{}""#, numbers[0]));
            }
            _ => {}
        }
    }
}

/// Where the clue of a row or a column stands, given the ends of that.
fn clue_place(ends: &[Coordinates]) -> String {
    name_before(ends[0], setting::direction(ends[0], ends[1]))
}
