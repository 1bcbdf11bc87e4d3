//! The hints of a book: for each puzzle, where a solver is likely to be stuck, and the way on.

use clewdoku_core::{Coordinates, Digit, HouseKind, HouseName};
use clewdoku_logic::{Level, Role, Step, Technique};

use super::Entry;
use super::frame::Frame;
use super::phrasebook::Phrasebook;
use super::prose::TextColumns;
use crate::drawing::{MeasureText, Style};

/// The most steps that a hint names on the way to a digit.
const MOST_STEPS: usize = 3;

/// What a book can say to help with a puzzle.
#[derive(Clone, Debug, Default)]
pub struct Hints {
    /// In the order in which a solver comes to them.
    pub sticking_points: Vec<StickingPoint>,
    /// The first cell that can be filled, for a wording of version 1.
    pub start: Option<Coordinates>,
    /// The hardest technique that it needs, likewise.
    pub hardest: Option<Technique>,
}

/// A position in which the next digit is hard to find.
#[derive(Clone, Debug)]
pub struct StickingPoint {
    blanks: usize,
    pointers: Vec<Pointer>,
    /// The cell that can then be filled, unless a single is all there is to find.
    opens: Option<Coordinates>,
}

/// A step, told without its conclusion.
#[derive(Clone, Debug)]
struct Pointer {
    technique: Technique,
    /// The one digit that its pattern is about.
    digit: Option<Digit>,
    place: Option<Place>,
}

#[derive(Clone, Copy, Debug)]
enum Place {
    House(HouseName),
    Cell(Coordinates),
}

impl StickingPoint {
    /// One with so many blank cells, from the steps that lead to the next digit.
    pub fn new(blanks: usize, steps: &[Step]) -> Option<StickingPoint> {
        let (last, before) = steps.split_last()?;
        let cell = last.placements().first()?.cell;
        let is_plain = last.technique().is_single();
        let mut named = Vec::from_iter(if is_plain && !before.is_empty() { before } else { steps });
        while named.len() > MOST_STEPS {
            let easiest = (0..named.len()).min_by_key(|&index| named[index].technique())?;
            named.remove(easiest);
        }
        let pointers = named.into_iter().map(Pointer::to).collect();
        Some(StickingPoint { blanks, pointers, opens: (!before.is_empty()).then_some(cell) })
    }

    /// One as short as any, for laying out a book whose puzzles are still to come.
    pub fn stand_in() -> StickingPoint {
        let place = Some(Place::Cell(Coordinates { row: 0, column: 0 }));
        let pointer = Pointer { technique: Technique::HiddenSingle, digit: None, place };
        StickingPoint { blanks: 10, pointers: vec![pointer], opens: None }
    }

    fn say(&self, words: &Phrasebook, entry: &Entry) -> String {
        let steps = self.pointers.chunk_by(|a, b| a.technique == b.technique).map(|alike| {
            let places = Vec::from_iter(alike.iter().map(|one| one.say(words, entry))).join("; ");
            match (words.explanation(alike[0].technique), words.get(alike[0].technique.id())) {
                (None, _) => places,
                (Some(_), name) if places.is_empty() => name.to_owned(),
                (Some(_), name) => format!("{name} ({places})"),
            }
        });
        let steps = Vec::from_iter(steps);
        let stuck = words.counted("hint-stuck", self.blanks).replace("{steps}", &steps.join(", "));
        let then = self.opens.map(|cell| words.fill("hint-then", &[("cell", &words.cell(cell))]));
        Vec::from_iter([stuck].into_iter().chain(then)).join(" ")
    }
}

impl Pointer {
    fn to(step: &Step) -> Pointer {
        let (technique, pattern) = (step.technique(), step.highlights());
        let placed = step.placements().first();
        let main = pattern.houses.iter().filter(|(_, role)| *role == Role::Main);
        let house = match Vec::from_iter(main)[..] {
            [&(house, _)] if key_of(house).is_some() && technique != Technique::NakedSingle => {
                Some(Place::House(house))
            }
            _ => None,
        };
        let cells = pattern.candidates.iter().map(|(candidate, _)| candidate.cell);
        let first = cells.chain(pattern.cells.iter().map(|&(cell, _)| cell)).min();
        let cell = placed.map(|candidate| candidate.cell).or(first).map(Place::Cell);
        let mut digits = pattern.candidates.iter().map(|(candidate, _)| candidate.digit);
        let digit = match placed {
            // With its cell as well, the digit would be no hint but the answer.
            Some(candidate) => house.map(|_| candidate.digit),
            None => digits.next().filter(|&digit| digits.all(|other| other == digit)),
        };
        Pointer { technique, digit, place: house.or(cell) }
    }

    /// Where to look.
    fn say(&self, words: &Phrasebook, entry: &Entry) -> String {
        let symbol = self.digit.map(|digit| entry.record.alphabet().symbol(digit));
        let digit = symbol.map(|symbol| words.tag("digit", "digit", &symbol));
        let place = self.place.and_then(|place| match place {
            Place::House(house) => Some(words.tag(key_of(house)?, "number", &(house.index + 1))),
            Place::Cell(cell) => Some(words.cell(cell)),
        });
        Vec::from_iter(digit.into_iter().chain(place)).join(", ")
    }
}

/// The phrase for a house that a reader can find by its number.
fn key_of(house: HouseName) -> Option<&'static str> {
    match house.kind {
        HouseKind::Row => Some("row"),
        HouseKind::Column => Some("column"),
        HouseKind::Box => Some("box"),
        _ => None,
    }
}

impl Hints {
    /// The techniques that are named in print.
    pub(super) fn techniques(&self, words: &Phrasebook) -> Vec<Technique> {
        if words.hints_at_the_start() {
            return Vec::from_iter(self.hardest.filter(|one| one.level() > Level::Easy));
        }
        let pointers = self.sticking_points.iter().flat_map(|point| &point.pointers);
        pointers.map(|pointer| pointer.technique).collect()
    }

    fn lines(&self, words: &Phrasebook, entry: &Entry) -> Vec<String> {
        if !words.hints_at_the_start() {
            return self.sticking_points.iter().map(|point| point.say(words, entry)).collect();
        }
        let start = self.start.map(|cell| words.at("hint", cell));
        let hardest = self.techniques(words).into_iter().map(|technique| {
            words.fill("hint-technique", &[("technique", &words.get(technique.id()))])
        });
        start.into_iter().chain(hardest).collect()
    }
}

pub(super) fn list(frame: &Frame, entries: &[&Entry]) -> TextColumns {
    let (words, style) = (&frame.words, Style::regular(frame.smallest.max(0.9 * frame.em)));
    let columns = (frame.body(1).width() / (18.5 * style.size)) as usize;
    let mut prose = TextColumns::new(frame, columns.max(1));
    if !frame.design.hints {
        return prose;
    }
    if !words.hints_at_the_start() {
        prose.paragraph(frame, words.get("hints-about"), style.coloured(frame.small.colour));
        prose.skip(style.size);
    }
    let widest = frame.ruler.width(&entries.len().to_string(), Style::bold(style.size));
    for (number, entry) in (1usize..).zip(entries) {
        let text = entry.hints.lines(words, entry).join("\n");
        let text = if text.trim().is_empty() { "–" } else { &text };
        prose.numbered(frame, text, style, widest + 0.9 * style.size, &number.to_string());
        prose.skip(0.45 * style.size);
    }
    prose
}
