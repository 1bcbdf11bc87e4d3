//! From the keys of a file to our rules.

use clewdoku_core::{Constraint, Coordinates, Digit, Grid, RuleKind};
use serde_json::Value;

use super::write::is_our_ruleset;
use super::{DIAGONALS, FLAGS, Form, KEYS, Object, drawings, grid};
use super::{is_loop, is_off, items, number, numbers_of, place};
use crate::draft::Attempt;
use crate::error::Fault;
use crate::formats::setting::{self, RuleList, at, bad_rule, lacking};
use crate::formats::solution::is_full;
use crate::labels::is_among;
use crate::mention::Mention;
use crate::metadata::Field;

/// Keys that are read apart from the rules, or bear only on how a puzzle is shown. Fog hides clues,
/// and changes no solution.
const NO_RULES: &str = "size grid ruleset solution metadata negative nonconsecutive \
    highlightConflicts truecandidatesoptions fogofwar foglight triggereffect";
/// What `disabledlogic` may list without turning off a rule: the techniques of a solver.
const TECHNIQUES: &str = "tuples pointing fishes wings aic contradictions";
/// The keys that an entry may have, besides colours, which end in `C`.
const ENTRY_KEYS: &str = "cell cells cloneCells lines value values direction unique width height \
    size angle fromConstraint isNewConstraint";

pub(super) fn read(file: &Object) -> Attempt {
    let get = |key: &str| file.get(key).unwrap_or(&Value::Null);
    let size = number(get("size")).map_or(items(get("grid")).len(), |size| size as usize);
    let mut reader = Reader { rules: RuleList::new(size)?, fields: Vec::new(), unfinished: None };
    let mut draft = grid::read(get("grid"), &mut reader.rules)?;
    for (key, value) in file.iter().filter(|(_, value)| !is_off(value)) {
        reader.take(key, value)?;
    }
    reader.add_negatives(get("negative"), !is_off(get("nonconsecutive")))?;
    grid::read_regions(get("grid"), &mut reader.rules)?;

    let cages = items(get("cage")).iter().chain(items(get("killercage")));
    for (name, text) in cages.filter_map(drawings::remark) {
        reader.keep(&name.to_ascii_lowercase(), &text.into());
    }
    for (name, value) in get("metadata").as_object().into_iter().flatten() {
        reader.keep(name, value);
    }
    reader.keep("solution", get("solution"));
    // A setter's file often has the grid as a solver left it.
    let mut placed = draft.givens.clone();
    draft.entries.iter().flat_map(Grid::filled).for_each(|(cell, it)| placed.set(cell, Some(it)));
    if is_full(&placed) && !reader.has_field("solution") && draft.entries.take().is_some() {
        reader.keep("solution", &placed.to_string().into());
    }
    draft.stray_drawing = reader.unfinished.or_else(|| drawings::unmatched(file, &reader.rules));
    let remarks = items(get("cage")).iter().filter_map(drawings::remark);
    let prose = [get("ruleset"), &get("metadata")["rules"]].into_iter().filter_map(Value::as_str);
    let prose = prose.chain(remarks.filter(|(name, _)| *name == "rules").map(|(_, text)| text));
    draft.unread.mentions.extend(prose.flat_map(Mention::all_in));
    draft.unread.fields = Some(reader.fields);
    draft.unread.is_ours = get("ruleset").as_str().is_some_and(|text| is_our_ruleset(text, size));
    reader.rules.finish(draft)
}

struct Reader {
    rules: RuleList,
    fields: Vec<Field>,
    /// The first clue that lacks its number, and so is only a drawing.
    unfinished: Option<String>,
}

/// One entry in the list of a key.
#[derive(Clone, Copy)]
struct Entry<'a> {
    key: &'a str,
    object: &'a Value,
}

impl Entry<'_> {
    fn misplaced(self, value: &Value, wanted: &str) -> Fault {
        bad_rule(self.key, &format!("has {:.40} where {wanted} belongs", value.to_string()))
    }

    fn cell(self, name: &Value) -> Result<Coordinates, Fault> {
        let cell = place(name).filter(|&(row, column)| row >= 0 && column >= 0);
        let cell = cell.ok_or_else(|| self.misplaced(name, "a cell of the grid"))?;
        Ok(at(cell.0 as usize, cell.1 as usize))
    }

    fn cells(self, list: &Value) -> Result<Vec<Coordinates>, Fault> {
        if items(list).len() > 2 * Constraint::MAX_CELLS {
            return Err(bad_rule(self.key, "has too many cells"));
        }
        items(list).iter().map(|name| self.cell(name)).collect()
    }

    fn number(self, value: &Value) -> Result<u32, Fault> {
        number(value).ok_or_else(|| self.misplaced(value, "a number"))
    }

    fn value(self) -> Result<Option<u32>, Fault> {
        let value = Some(&self.object["value"]).filter(|value| !is_off(value));
        value.map(|value| self.number(value)).transpose()
    }
}

impl Reader {
    fn has_field(&self, name: &str) -> bool {
        self.fields.iter().any(|field| field.name == name)
    }

    /// Keeps the first title, author and solution. A solution may be a list of numbers.
    fn keep(&mut self, name: &str, value: &Value) {
        if is_off(value) || !is_among(name, "title author solution") || self.has_field(name) {
            return;
        }
        let digit = |value: &Value| Digit::new(number(value)?.try_into().ok()?);
        let symbol = |value| digit(value).map_or(".".into(), |digit| digit.to_string());
        let json = match value {
            Value::Array(cells) if cells.iter().all(|cell| digit(cell).is_none()) => return,
            Value::Array(cells) => format!("\"{}\"", String::from_iter(cells.iter().map(symbol))),
            _ => value.to_string(),
        };
        self.fields.push(Field { name: name.into(), json });
    }

    fn take(&mut self, key: &str, value: &Value) -> Result<(), Fault> {
        if let Some(&(_, kind, form)) = KEYS.iter().find(|(own, ..)| *own == key) {
            return self.add_entries(key, value, kind, form);
        } else if let Some((_, kind)) = FLAGS.iter().find(|(own, _)| *own == key) {
            self.rules.tag.variants.extend(kind.variant());
        } else if let Some(index) = DIAGONALS.iter().position(|own| *own == key) {
            self.rules.diagonals[index] = true;
        } else if key == "title" || key == "author" {
            self.keep(key, value);
        } else if key == "disabledlogic" {
            let mut names = items(value).iter().map(|name| name.as_str().unwrap_or("?"));
            if let Some(name) = names.find(|name| !is_among(name, TECHNIQUES)) {
                return Err(bad_rule(name, "has its logic disabled, so its meaning is not known"));
            }
        } else if !is_among(key, NO_RULES) && !drawings::KINDS.contains(&key) {
            // Every rule is a flag or has entries. Other values are judged as in any JSON.
            if value.is_boolean() || value.is_object() || items(value).iter().any(Value::is_object)
            {
                return Err(lacking(key));
            }
            self.fields.push(Field { name: key.into(), json: value.to_string() });
        }
        Ok(())
    }

    fn add_entries(
        &mut self,
        key: &str,
        list: &Value,
        kind: RuleKind,
        form: Form,
    ) -> Result<(), Fault> {
        if !list.is_array() || !items(list).iter().all(Value::is_object) {
            return Err(bad_rule(key, "needs a list of objects"));
        }
        let mut marked = Vec::new();
        for object in items(list).iter().filter(|object| drawings::remark(object).is_none()) {
            let entry = Entry { key, object };
            let is_known = |name: &str| name.ends_with('C') || is_among(name, ENTRY_KEYS);
            let mut members = object.as_object().into_iter().flatten();
            if let Some((name, _)) = members.find(|(name, it)| !is_known(name) && !is_off(it)) {
                return Err(lacking(&format!("{key} with {name}")));
            }
            let count = self.rules.tag.constraints.len();
            match form {
                Form::Cell => {
                    marked.push(entry.cell(&object["cell"])?);
                    continue;
                }
                Form::Cells => self.add_cells(entry, kind)?,
                Form::Lines => self.add_lines(entry, kind)?,
                Form::Outside => self.add_outside(entry, kind)?,
                Form::Own => self.add_own(entry, kind)?,
            }
            if self.rules.tag.constraints.len() == count {
                self.unfinished.get_or_insert_with(|| format!("the blank {key}"));
            }
        }
        marked.sort_unstable();
        marked.dedup();
        self.rules.mark(kind, &marked)
    }

    fn add_cells(&mut self, entry: Entry, kind: RuleKind) -> Result<(), Fault> {
        let (value, cells) = (entry.value()?, entry.cells(&entry.object["cells"])?);
        match kind {
            RuleKind::Cage if entry.object["unique"] == false => {
                self.rules.add(RuleKind::Sum, value.as_slice(), cells)
            }
            RuleKind::Cage => self.rules.add(kind, value.filter(|&it| it > 0).as_slice(), cells),
            RuleKind::ExtraRegion if cells.len() < self.rules.shape.size() => {
                self.rules.add(RuleKind::Cage, &[], cells)
            }
            _ => self.rules.add(kind, value.as_slice(), cells),
        }
    }

    fn add_lines(&mut self, entry: Entry, kind: RuleKind) -> Result<(), Fault> {
        let mut value = entry.value()?;
        if value.is_none() && (kind == RuleKind::Lockout || entry.key == "dutchwhispers") {
            if self.rules.shape.size() != 9 {
                return Err(bad_rule(entry.key, "needs its gap as a value, but on a 9x9 grid"));
            }
            value = (kind == RuleKind::Whisper).then_some(4);
        }
        for line in items(&entry.object["lines"]) {
            let mut cells = entry.cells(line)?;
            if kind == RuleKind::Renban {
                // To draw a ring or a fork, a line goes over some of its cells again.
                let firsts = (0..cells.len()).filter(|&i| !cells[..i].contains(&cells[i]));
                cells = firsts.map(|i| cells[i]).collect();
            } else if kind == RuleKind::RegionSum && is_loop(&cells) {
                return Err(bad_rule(entry.key, "is a loop, which is not supported"));
            }
            self.rules.add(kind, value.as_slice(), cells)?;
        }
        Ok(())
    }

    fn add_outside(&mut self, entry: Entry, kind: RuleKind) -> Result<(), Fault> {
        let Some(value) = entry.value()? else { return Ok(()) };
        let (shape, name) = (self.rules.shape, &entry.object["cell"]);
        let fault = || entry.misplaced(name, "a place that looks into the grid");
        let (row, column) = place(name).ok_or_else(fault)?;
        let inwards =
            |line: isize| isize::from(line < 0) - isize::from(line >= shape.size() as isize);
        let step = match entry.object["direction"].as_str() {
            _ if kind != RuleKind::LittleKiller => (inwards(row), inwards(column)),
            Some("UL") => (-1, -1),
            Some("UR") => (-1, 1),
            Some("DL") => (1, -1),
            Some("DR") => (1, 1),
            _ => return Err(entry.misplaced(&entry.object["direction"], "a direction such as DR")),
        };
        let first = at((row + step.0) as usize, (column + step.1) as usize);
        if step == (0, 0) || shape.cell_at(first).is_none() {
            return Err(fault());
        }
        self.rules.add(kind, &[value], setting::ends(first, step, shape))
    }

    fn add_own(&mut self, entry: Entry, kind: RuleKind) -> Result<(), Fault> {
        let (object, mut cells) = (entry.object, entry.cells(&entry.object["cells"])?);
        match kind {
            RuleKind::X => match object["value"].as_str() {
                Some("X" | "x") => self.rules.add(RuleKind::X, &[], cells),
                Some("V" | "v") => self.rules.add(RuleKind::V, &[], cells),
                // Beside "all are marked", a blank mark would spare its pair.
                _ => Err(entry.misplaced(&object["value"], "X or V")),
            },
            RuleKind::Quadruple if is_off(&object["values"]) => Ok(()),
            RuleKind::Quadruple => {
                let digits = items(&object["values"]).iter().map(|digit| entry.number(digit));
                self.rules.add(kind, &digits.collect::<Result<Vec<_>, _>>()?, cells)
            }
            RuleKind::Clone => match entry.cells(&object["cloneCells"])? {
                others if others.len() == cells.len() => {
                    self.rules.add(kind, &[], [cells, others].concat())
                }
                _ => Err(bad_rule(entry.key, "needs two groups with equally many cells")),
            },
            // An arrow's cells are its circle or its pill, and each line starts in one of them.
            _ => {
                cells.sort_unstable();
                let pill = (cells.len() > 1).then_some(cells.len() as u32);
                let kind = if pill.is_some() { RuleKind::PillArrow } else { RuleKind::Arrow };
                items(&object["lines"]).iter().try_for_each(|line| match &entry.cells(line)?[..] {
                    [start, shaft @ ..] if cells.contains(start) => {
                        self.rules.add(kind, pill.as_slice(), [&cells, shaft].concat())
                    }
                    _ => Err(bad_rule(entry.key, "has a line that does not start in its circle")),
                })
            }
        }
    }

    /// The rules that all dots, or all of X and V, are marked. `nonconsecutive` is that of white dots.
    fn add_negatives(&mut self, names: &Value, is_non_consecutive: bool) -> Result<(), Fault> {
        let rules = &mut self.rules;
        if is_non_consecutive {
            let has_dots = rules.has(RuleKind::WhiteDot) || rules.has(RuleKind::BlackDot);
            let kind = if has_dots { RuleKind::AllWhiteDots } else { RuleKind::NonConsecutive };
            rules.add(kind, &[], Vec::new())?;
        }
        if !is_off(names) && !names.is_array() {
            return Err(bad_rule("negative", "needs a list of names"));
        }
        for name in items(names).iter().map(|name| name.as_str().unwrap_or("?")) {
            let (dot, kind) = match name {
                "ratio" => (RuleKind::BlackDot, RuleKind::AllBlackDots),
                "difference" => (RuleKind::WhiteDot, RuleKind::AllWhiteDots),
                "xv" => (RuleKind::X, RuleKind::AllXv),
                "foglight" => continue,
                _ => return Err(lacking(&format!("negative {name}"))),
            };
            // It holds for each ratio that a dot has, or else for the usual one.
            let mut numbers = numbers_of(&rules.tag.constraints, dot, rules.shape);
            if rules.tag.constraints.iter().all(|it| it.kind() != dot || it.numbers().is_empty()) {
                numbers = vec![Vec::new()];
            }
            numbers.iter().try_for_each(|numbers| rules.add(kind, numbers, Vec::new()))?;
        }
        Ok(())
    }
}
