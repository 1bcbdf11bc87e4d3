//! Saved games, in which later lines add to the grid above them.

use super::grid::Row;
use super::sdk::{self, Section};
use super::ss::{self, Move};
use crate::draft::{Draft, Item};
use crate::error::Fault;
use crate::input::Line;
use crate::labels::{self, Label};
use crate::marks::Marks;
use crate::metadata::Field;
use crate::{ReadError, limits, map};

const MOST_SECTIONS: usize = 16;

/// Passes grids on, holding back one that later lines may add to.
#[derive(Default)]
pub(crate) struct Games {
    held: Option<Game>,
    /// The section of an `.sdk` file that the next grid is in.
    section: Option<Section>,
    /// Whether a game in sections is under way.
    has_sections: bool,
    /// The name of a section that is neither the puzzle nor its state, and its lines so far.
    other: Option<(String, String)>,
    /// What is settled, in order.
    pub(crate) found: Vec<Item>,
}

struct Game {
    line: Line<'static>,
    draft: Result<Draft, ReadError>,
    /// Whether it is Simple Sudoku's clipboard text, in which more grids show the same puzzle.
    is_clipboard: bool,
}

impl Games {
    /// Whether a word in brackets would now start a section, and not be a mere title.
    pub(crate) fn has_sections(&self) -> bool {
        self.has_sections
    }

    /// Whether [`Games::gather`] would take the next line.
    pub(crate) fn is_gathering(&self) -> bool {
        self.other.is_some()
    }

    /// Takes a line, if it is in a section that is neither the puzzle nor its state.
    pub(crate) fn gather(&mut self, line: &Line) -> bool {
        let Some((_, text)) = &mut self.other else { return false };
        if text.len() <= limits::PUZZLE_LINE {
            text.extend([line.raw(), "\n"]);
        }
        true
    }

    /// Gives the game its pencil marks. Any other section stays with it as a field.
    fn end_section(&mut self) {
        let Some((name, text)) = self.other.take() else { return };
        self.section = None;
        let Some(Game { draft: Ok(draft), .. }) = &mut self.held else { return };
        let is_marks = labels::has_word(&name, "pencil pencilmark mark candidate note");
        let marks = (is_marks && draft.givens.size() == 9).then(|| sdk::marks(&text)).flatten();
        let fields = draft.unread.fields.get_or_insert_default();
        if let Some(sets) = marks {
            draft.notes = sets.iter().any(|set| !set.is_empty()).then_some(Marks::Partial(sets));
        } else if fields.len() <= MOST_SECTIONS
            && matches!(Label::of(&name), Label::Rules | Label::Rule | Label::Regions)
            && !map::names(&text).is_some_and(|names| map::is_map(&names))
        {
            fields.push(Field { name, json: r#"[["a section"]]"#.into() });
        } else if text.len() > limits::PUZZLE_LINE || fields.len() >= MOST_SECTIONS {
            self.found.push(Item::Warning("a saved game has more in its sections than is kept"));
        } else if !text.is_empty() {
            fields.push(Field::of_text(&name, text.trim_end()));
            let warning = "pencil marks that are not nine rows of nine cells were kept as a field";
            self.found.extend(is_marks.then_some(Item::Warning(warning)));
        }
    }

    /// An empty line ends such a section, so that it never swallows the puzzles after it.
    pub(crate) fn end_paragraph(&mut self) {
        if self.other.as_ref().is_some_and(|(_, text)| !text.is_empty()) {
            self.end_section();
        }
    }

    pub(crate) fn enter(&mut self, section: Section, line: &Line) {
        self.end_section();
        match section {
            Section::Puzzle => self.release(),
            Section::State if self.held.is_none() => {
                let draft = Err(Fault::new("a [State] with no [Puzzle] before it").on(line));
                self.held = Some(Game { line: line.to_static(), draft, is_clipboard: false });
            }
            Section::State => {}
            Section::Other => {
                let name = line.text().trim().trim_matches(['[', ']']);
                self.other = Some((name.into(), String::new()));
            }
        }
        (self.section, self.has_sections) = (Some(section), true);
    }

    /// Takes a grid, or the error in its place. `rows` is empty if it was too broken to have any.
    pub(crate) fn grid(
        &mut self,
        rows: &[Row],
        draft: Result<Draft, ReadError>,
        has_star_frame: bool,
    ) {
        let line = rows.first().map_or_else(|| Line::new(0, ""), |row| row.line.clone());
        let section = self.section.take();
        if let Some(game) = &mut self.held
            && (section == Some(Section::State) || game.is_clipboard && game.is_advanced_by(&draft))
        {
            return game.advance(draft, &line);
        }
        self.release();
        self.has_sections = section.is_some();
        let is_simple_sudoku = ss::is_its_layout(rows);
        self.held = Some(Game { line, draft, is_clipboard: is_simple_sudoku && has_star_frame });
        if !is_simple_sudoku && section != Some(Section::Puzzle) {
            self.release();
        }
    }

    pub(crate) fn play(&mut self, played: Move, line: &Line) {
        let Some(game) = &mut self.held else {
            return self
                .found
                .push(Item::Warning("moves that follow no Simple Sudoku grid are not read"));
        };
        if let Ok(draft) = &mut game.draft
            && let Err(fault) = played.apply(draft)
        {
            game.draft = Err(fault.on(line));
        }
    }

    /// Says that nothing more belongs to the game that is held.
    pub(crate) fn release(&mut self) {
        self.end_section();
        let Some(game) = self.held.take() else { return };
        self.found.push(
            game.draft.map_or_else(Item::Error, |draft| Item::Draft(game.line, Box::new(draft))),
        );
        (self.section, self.has_sections) = (None, false);
    }
}

impl Game {
    /// Whether a grid has all the givens, and so is a later state of this game.
    fn is_advanced_by(&self, later: &Result<Draft, ReadError>) -> bool {
        let (Ok(draft), Ok(later)) = (&self.draft, later) else { return false };
        let is_kept = |(cell, digit)| later.givens.get(cell) == Some(digit);
        later.givens.size() == draft.givens.size() && draft.givens.filled().all(is_kept)
    }

    fn advance(&mut self, later: Result<Draft, ReadError>, line: &Line) {
        let Ok(draft) = &mut self.draft else { return };
        let outcome = later.and_then(|later| match later.candidates {
            Some(Marks::Complete(sets)) if later.givens.size() == draft.givens.size() => {
                draft.notes = Some(Marks::Complete(sets));
                Ok(())
            }
            _ => draft.enter_all(&later.givens).map_err(|fault| fault.on(line)),
        });
        if let Err(error) = outcome {
            self.draft = Err(error);
        }
    }
}
