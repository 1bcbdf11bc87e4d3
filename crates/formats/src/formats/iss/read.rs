//! From the items of a string to our rules.

use std::borrow::Cow;

use clewdoku_core::{Cell, Coordinates, Digit, DigitSet, Grid, RuleKind, Variant};

use super::{Form, PLAIN, diagonal_step, digits_of, pair};
use crate::draft::{Attempt, Draft};
use crate::error::Fault;
use crate::formats::setting::{self, RuleList, at, lacking};
use crate::marks::Marks;
use crate::text::clipped;

/// As many as a grid has. It bounds the work on the pairs among an item's cells.
const MOST_CELLS: usize = 256;

/// Reads a whole string.
pub(crate) fn read(text: &str) -> Attempt {
    let text = match text.bytes().fold(false, |found, byte| found | (byte <= b' ')) {
        true => Cow::Owned(String::from_iter(text.split_whitespace())),
        false => Cow::Borrowed(text),
    };
    let shape = text.find(".Shape~").and_then(|start| text[start + 1..].split('.').next());
    let rules = RuleList::new(shape.map_or(Ok(9), size_of)?)?;
    let mut reader = Reader {
        givens: Grid::blank(rules.shape),
        has_boxes: rules.shape.has_boxes(),
        rules,
        candidates: Vec::new(),
        jigsaws: Vec::new(),
        has_custom_dots: false,
    };
    text.split(['.']).skip(1).try_for_each(|text| reader.take(Item::new(text)))?;
    reader.finish()
}

/// The size of `Shape~9x9`, which may go on with the digits and the kind of grid.
fn size_of(item: &str) -> Result<usize, Fault> {
    let mut parts = item.split('~').skip(1);
    let sides = parts.next().and_then(|sides| sides.split_once('x'));
    let side = sides.filter(|(rows, columns)| rows == columns).map(|(rows, _)| rows);
    let digits = parts.next().filter(|digits| !digits.is_empty());
    let is_usual = digits.is_none_or(|it| Some(it.strip_prefix("1-").unwrap_or(it)) == side)
        && parts.all(|kind| kind == "Sudoku");
    side.filter(|_| is_usual).and_then(|side| side.parse().ok()).ok_or_else(|| {
        lacking(item).help("a grid must be square, with the digits from 1 to its size")
    })
}

/// An item, whose arguments are taken one by one.
struct Item<'a> {
    text: &'a str,
    name: &'a str,
    arguments: std::str::Split<'a, [char; 1]>,
}

impl<'a> Item<'a> {
    fn new(text: &'a str) -> Item<'a> {
        let mut arguments = text.split(['~']);
        Item { text, name: arguments.next().unwrap_or_default(), arguments }
    }

    fn fault(&self, fault: &str) -> Fault {
        setting::bad_rule(&format!(".{}", self.text), fault)
    }

    fn misplaced(&self, word: &str, wanted: &str) -> Fault {
        self.fault(&format!("has {:?} where {wanted} belongs", clipped(word)))
    }

    fn word(&mut self) -> &'a str {
        self.arguments.next().unwrap_or_default()
    }

    fn number(&mut self) -> Result<u32, Fault> {
        let word = self.word();
        self.as_number(word)
    }

    fn as_number(&self, word: &str) -> Result<u32, Fault> {
        word.parse().map_err(|_| match word.contains("_=") {
            true => self.fault("has coefficients, which are not supported"),
            false => self.misplaced(word, "a number"),
        })
    }

    fn as_cell(&self, word: &str) -> Result<Coordinates, Fault> {
        let line = |symbol: u8| (char::from(symbol).to_digit(17)? as usize).checked_sub(1);
        let cell = match *word.as_bytes() {
            [b'R' | b'r', row, b'C' | b'c', column] => line(row).zip(line(column)),
            _ => None,
        };
        match cell {
            Some((row, column)) => Ok(at(row, column)),
            None if word == "LOOP" => Err(self.fault("is a loop, which is not supported")),
            None => Err(self.misplaced(word, "a cell such as R1C2")),
        }
    }

    /// The rest of the arguments.
    fn cells(&mut self) -> Result<Vec<Coordinates>, Fault> {
        self.cells_until(|_| false)
    }

    /// The arguments before the next that parts two groups, which is passed over.
    fn cells_until(&mut self, is_end: fn(&str) -> bool) -> Result<Vec<Coordinates>, Fault> {
        let mut cells = Vec::with_capacity(8);
        while let Some(word) = self.arguments.next().filter(|word| !is_end(word)) {
            if cells.len() == MOST_CELLS {
                return Err(self.fault("has too many cells"));
            }
            cells.push(self.as_cell(word)?);
        }
        Ok(cells)
    }

    fn groups(&mut self, is_end: fn(&str) -> bool) -> Result<Vec<Vec<Coordinates>>, Fault> {
        let mut groups = Vec::new();
        while self.arguments.clone().next().is_some() {
            groups.extend(Some(self.cells_until(is_end)?).filter(|cells| !cells.is_empty()));
        }
        Ok(groups)
    }
}

struct Reader<'a> {
    rules: RuleList,
    givens: Grid,
    /// For each cell, once some cell has been given several digits or none.
    candidates: Vec<DigitSet>,
    has_boxes: bool,
    jigsaws: Vec<&'a str>,
    /// Whether a custom relation was read as a dot. To `StrictKropki` it is none.
    has_custom_dots: bool,
}

impl<'a> Reader<'a> {
    fn take(&mut self, mut item: Item<'a>) -> Result<(), Fault> {
        let (rules, size) = (&mut self.rules, self.givens.size());
        match item.name {
            "" | "Given" | "FixedValues" => {
                item.arguments.clone().try_for_each(|given| self.give(&item, given))?;
            }
            "Cage" => {
                let total = Some(item.word()).filter(|total| !matches!(*total, "" | "0"));
                let total = total.map(|total| item.as_number(total)).transpose()?;
                rules.add(RuleKind::Cage, total.as_slice(), item.cells()?)?;
            }
            "Diagonal" => match item.word() {
                "-1" => rules.diagonals[0] = true,
                "1" => rules.diagonals[1] = true,
                word => return Err(item.misplaced(word, "1 or -1")),
            },
            "Shape" if size_of(item.text)? == size => {}
            "Shape" => return Err(item.fault("disagrees with the shape before it")),
            "Jigsaw" => match item.arguments.clone().next_back() {
                Some(map) if map.len() == size * size && map.is_ascii() => self.jigsaws.push(map),
                _ => return Err(item.fault("needs a symbol for each cell")),
            },
            "NoBoxes" => self.has_boxes = false,
            "AntiKnight" => rules.tag.variants.push(Variant::AntiKnight),
            "AntiKing" => rules.tag.variants.push(Variant::AntiKing),
            "DisjointSets" => rules.tag.variants.push(Variant::Disjoint),
            "Windoku" => self.add_windows()?,
            "AntiConsecutive" => rules.add(RuleKind::NonConsecutive, &[], Vec::new())?,
            "StrictXV" => rules.add(RuleKind::AllXv, &[], Vec::new())?,
            "StrictKropki" => {
                rules.add(RuleKind::AllWhiteDots, &[], Vec::new())?;
                rules.add(RuleKind::AllBlackDots, &[], Vec::new())?;
            }
            // These only group items, steer the search, or say what holds anyway.
            "And" | "End" | "SearchPriority" | "Priority" | "RegionSameValues" => {}
            "RegionSize" if item.arguments.clone().eq([&*size.to_string()]) => {}
            "Entropic" if size != 9 => return Err(item.fault("is for 9x9 grids")),
            "Whisper" if item.text["Whisper".len()..].to_ascii_uppercase().starts_with("~R") => {
                rules.add(RuleKind::Whisper, &[5], item.cells()?)?;
            }
            "Pair" | "PairX" | "Binary" | "BinaryX" => self.add_custom(item)?,
            name => match PLAIN.iter().find(|(plain, ..)| *plain == name) {
                Some(&(_, kind, form)) => self.add_plain(item, kind, form)?,
                None => self.add_other(item)?,
            },
        }
        Ok(())
    }

    /// `R1C2_5`, or `R1C2_1_3_5` for one of several digits. All that is given for a cell holds.
    fn give(&mut self, item: &Item, given: &str) -> Result<(), Fault> {
        let shape = self.rules.shape;
        let mut parts = given.split(['_']);
        let name = parts.next().unwrap_or_default();
        let cell = shape.cell_at(item.as_cell(name)?);
        let cell = cell.ok_or_else(|| Fault::new(format!("the given {name} is off the grid")))?;
        let mut digits = DigitSet::EMPTY;
        for part in parts.filter(|part| !part.is_empty()) {
            let digit = part.parse().ok().and_then(Digit::new);
            digits.insert(digit.filter(|&digit| shape.digits().contains(digit)).ok_or_else(
                || {
                    let (given, size) = (clipped(given), shape.size());
                    Fault::new(format!("the given {given:?}, need digits from 1 to {size}"))
                },
            )?);
        }
        let so_far = self.givens.get(cell).map(DigitSet::from);
        let so_far = so_far.or(self.candidates.get(cell.index()).copied());
        let digits = so_far.map_or(digits, |so_far| so_far & digits);
        self.givens.set(cell, digits.single());
        if digits.single().is_none() {
            self.candidates.resize(shape.cell_count(), shape.digits());
            self.candidates[cell.index()] = digits;
        }
        Ok(())
    }

    fn add_plain(&mut self, mut item: Item, kind: RuleKind, form: Form) -> Result<(), Fault> {
        match form {
            Form::Cells => self.rules.add(kind, &[], item.cells()?),
            Form::NumberAndCells => self.rules.add(kind, &[item.number()?], item.cells()?),
            Form::Neighbours => {
                let cells = item.cells()?;
                let mut pairs = all_pairs(&cells);
                pairs.retain(|pair| setting::are_neighbours(pair[0], pair[1]));
                if pairs.is_empty() {
                    return Err(item.fault("needs two cells that share a side"));
                }
                pairs.into_iter().try_for_each(|pair| self.rules.add(kind, &[], pair))
            }
            Form::TwoClues => {
                let mut ends = self.line(&mut item)?;
                for clue in [item.word(), item.word()] {
                    if !clue.is_empty() {
                        self.rules.add(kind, &[item.as_number(clue)?], ends.clone())?;
                    }
                    ends.reverse();
                }
                Ok(())
            }
        }
    }

    /// The ends of the row or the column that the next argument names, such as `R3` or `C12`.
    fn line(&self, item: &mut Item) -> Result<Vec<Coordinates>, Fault> {
        let (word, last) = (item.word(), self.givens.size() - 1);
        let index = word.get(1..).and_then(|number| number.parse::<u8>().ok()?.checked_sub(1));
        match (word.bytes().next(), index.map(usize::from)) {
            (Some(b'R' | b'r'), Some(row)) => Ok(vec![at(row, 0), at(row, last)]),
            (Some(b'C' | b'c'), Some(column)) => Ok(vec![at(0, column), at(last, column)]),
            _ => Err(item.misplaced(word, "a row or a column such as R3")),
        }
    }

    /// The items whose arguments need more than another spelling. Some are rules of ours only in
    /// special cases.
    fn add_other(&mut self, mut item: Item) -> Result<(), Fault> {
        let (shape, name) = (self.rules.shape, item.name);
        let (kind, numbers, cells) = match name {
            "AllDifferent" => match item.cells()? {
                cells if cells.len() == shape.size() => (RuleKind::ExtraRegion, vec![], cells),
                cells => (RuleKind::Cage, vec![], cells),
            },
            "Indexing" => match item.word() {
                "C" => return self.rules.mark(RuleKind::ColumnIndex, &item.cells()?),
                "R" => return self.rules.mark(RuleKind::RowIndex, &item.cells()?),
                word => return Err(item.misplaced(word, "R or C")),
            },
            "PillArrow" => {
                let (length, mut cells) = (item.number()?, item.cells()?);
                cells.get_mut(..length as usize).into_iter().for_each(<[_]>::sort_unstable);
                (RuleKind::PillArrow, vec![length], cells)
            }
            "Sandwich" => (RuleKind::Sandwich, vec![item.number()?], self.line(&mut item)?),
            "LittleKiller" => {
                let (total, word) = (item.number()?, item.word());
                let start = item.as_cell(word)?;
                let step = diagonal_step(start, shape);
                let step = step.ok_or_else(|| item.fault("must start at the edge of the grid"))?;
                (RuleKind::LittleKiller, vec![total], setting::ends(start, step, shape))
            }
            "Quad" => {
                let word = item.word();
                let Coordinates { row, column } = item.as_cell(word)?;
                let digits = item.arguments.clone().map(|digit| item.as_number(digit));
                let cells = (0..4).map(|i| at(row + i / 2, column + i % 2)).collect();
                (RuleKind::Quadruple, digits.collect::<Result<_, _>>()?, cells)
            }
            "ContainAtLeast" => {
                let digits = item.word().split('_').map(|digit| digit.parse().ok());
                let digits = digits.collect::<Option<Vec<u32>>>().unwrap_or_default();
                let added = self.rules.add(RuleKind::Quadruple, &digits, item.cells()?);
                return added.map_err(|_| lacking(name));
            }
            "Lunchbox" => match (item.number()?, &item.cells()?[..]) {
                (total, cells @ &[from, next, .., to])
                    if cells.len() == shape.size()
                        && setting::are_neighbours(from, next)
                        && cells == setting::ray(from, setting::direction(from, next), shape) =>
                {
                    (RuleKind::Sandwich, vec![total], vec![from, to])
                }
                _ => return Err(lacking(name)),
            },
            // Sets of one cell each hold one digit.
            "SameValues" => match (item.number()?, item.cells()?) {
                (sets @ 2.., cells) if sets as usize == cells.len() => {
                    (RuleKind::Clone, vec![], [&cells[..cells.len() - 1], &cells[1..]].concat())
                }
                _ => return Err(lacking(name)),
            },
            "EqualSum" => return self.add_equal_sums(item.groups(|word| word == "-")?),
            _ => return Err(lacking(name)),
        };
        self.rules.add(kind, &numbers, cells)
    }

    /// A part of one cell is the circle of an arrow along each other part. Two are a double arrow's.
    fn add_equal_sums(&mut self, mut parts: Vec<Vec<Coordinates>>) -> Result<(), Fault> {
        let shortest = (0..parts.len()).min_by_key(|&index| parts[index].len());
        let circles = shortest.map(|index| parts.remove(index)).unwrap_or_default();
        let kind = match circles.len() {
            1 => RuleKind::Arrow,
            2 => RuleKind::DoubleArrow,
            _ => return Err(lacking("EqualSum")),
        };
        let line = |part: &Vec<_>| [&circles[..1], part, &circles[1..]].concat();
        parts.iter().try_for_each(|part| self.rules.add(kind, &[], line(part)))
    }

    /// The relation holds between the cells that follow each other or, with an `X`, between all.
    fn add_custom(&mut self, mut item: Item) -> Result<(), Fault> {
        // The older names have the last two symbols of base 64 the other way round.
        let is_swapped = item.name.starts_with("Binary");
        let key = String::from_iter(item.word().chars().map(|symbol| match symbol {
            '-' if is_swapped => '_',
            '_' if is_swapped => '-',
            _ => symbol,
        }));
        let (kind, number) =
            pair::rule(&key, self.givens.size()).ok_or_else(|| lacking(item.name))?;
        let is_dot = matches!(kind, RuleKind::WhiteDot | RuleKind::BlackDot);
        let is_line = matches!(kind, RuleKind::SlowThermo | RuleKind::Thermo | RuleKind::Whisper);
        self.has_custom_dots |= is_dot;
        for cells in item.groups(|word| word.is_empty() || word.starts_with('_'))? {
            let parts = match item.name.ends_with('X') {
                true => all_pairs(&cells),
                false if is_line || cells.len() == 1 => vec![cells],
                false => cells.windows(2).map(Vec::from).collect(),
            };
            for mut cells in parts {
                let are_neighbours = matches!(cells[..], [a, b] if setting::are_neighbours(a, b));
                match kind {
                    _ if cells.len() == 1 => return Err(item.fault("needs at least 2 cells")),
                    _ if is_dot && !are_neighbours => return Err(lacking(item.name)),
                    RuleKind::GreaterThan if !are_neighbours => {
                        cells.reverse();
                        self.rules.add(RuleKind::Thermo, &[], cells)?;
                    }
                    _ => self.rules.add(kind, number.as_slice(), cells)?,
                }
            }
        }
        Ok(())
    }

    /// Our windoku is for square boxes. Oblong windows are extra regions.
    fn add_windows(&mut self) -> Result<(), Fault> {
        let shape = self.rules.shape;
        let (size, height, width) = (shape.size(), shape.box_height(), shape.box_width());
        if height == width || !shape.has_boxes() {
            self.rules.tag.variants.push(Variant::Windoku);
            return Ok(());
        }
        for row in (1..size - height).step_by(height + 1) {
            for column in (1..size - width).step_by(width + 1) {
                let cells = (0..size).map(|i| at(row + i / width, column + i % width));
                self.rules.add(RuleKind::ExtraRegion, &[], cells.collect())?;
            }
        }
        Ok(())
    }

    /// A whole jigsaw takes the place of missing boxes. Any other adds extra regions, and may have
    /// one symbol for the cells that are in none.
    fn add_regions(&mut self) -> Result<(), Fault> {
        let (shape, mut has_regions) = (self.rules.shape, self.has_boxes);
        for map in self.jigsaws.iter().map(|map| map.as_bytes()) {
            let region = |symbol: u8| shape.cells().filter(move |cell| map[cell.index()] == symbol);
            let symbols = map.iter().enumerate().filter(|&(i, symbol)| !map[..i].contains(symbol));
            let mut regions = Vec::from_iter(symbols.map(|(_, &symbol)| {
                Vec::from_iter(region(symbol).map(|cell| shape.coordinates(cell)))
            }));
            let count = regions.len();
            regions.retain(|cells| cells.len() == shape.size());
            if regions.len() + 1 < count {
                return Err(setting::bad_rule("Jigsaw", "has regions of the wrong size"));
            } else if regions.len() == shape.size() && !has_regions {
                has_regions = true;
                self.rules.set_regions(map.iter().map(|&symbol| symbol.into()))?;
            } else {
                let add = |cells| self.rules.add(RuleKind::ExtraRegion, &[], cells);
                regions.into_iter().try_for_each(add)?;
            }
        }
        if has_regions { Ok(()) } else { self.rules.remove_boxes() }
    }

    /// The format has no odd and even cells, so setters give such a cell those digits.
    fn take_candidates(&mut self) -> Result<Option<Marks>, Fault> {
        let shape = self.rules.shape;
        let blanks = (0..self.candidates.len()).map(Cell::from_index);
        let blanks = Vec::from_iter(blanks.filter(|&cell| self.givens.get(cell).is_none()));
        let having = |digits: DigitSet| {
            let cells = blanks.iter().filter(|cell| self.candidates[cell.index()] == digits);
            Vec::from_iter(cells.map(|&cell| shape.coordinates(cell)))
        };
        let [odd, even] =
            [RuleKind::Odd, RuleKind::Even].map(|kind| having(digits_of(kind, shape)));
        if odd.len() + even.len() + having(shape.digits()).len() < blanks.len() {
            return Ok(Some(Marks::Complete(std::mem::take(&mut self.candidates))));
        }
        self.rules.mark(RuleKind::Odd, &odd)?;
        self.rules.mark(RuleKind::Even, &even).map(|()| None)
    }

    fn finish(mut self) -> Attempt {
        if self.has_custom_dots && self.rules.has(RuleKind::AllWhiteDots) {
            return Err(setting::bad_rule("Pair", "is not supported beside StrictKropki"));
        }
        self.add_regions()?;
        let candidates = self.take_candidates()?;
        self.rules.finish(Draft { candidates, ..Draft::new(self.givens) })
    }
}

/// Each cell with each later one.
fn all_pairs(cells: &[Coordinates]) -> Vec<Vec<Coordinates>> {
    let with_later = |i: usize| cells[i + 1..].iter().map(move |&later| vec![cells[i], later]);
    (0..cells.len()).flat_map(with_later).collect()
}
