//! Saved games, in which later lines add to the grid above them.

use std::mem;

use super::grid::Row;
use super::sdk::Section;
use super::ss::{self, Move};
use crate::ReadError;
use crate::draft::{Draft, Item};
use crate::error::Fault;
use crate::input::Line;
use crate::labels::Label;
use crate::marks::Marks;
use crate::metadata::Field;

/// Passes grids on, holding back one that later lines may add to.
#[derive(Default)]
pub(crate) struct Games {
    held: Option<Game>,
    /// The section of an `.sdk` file that the next grid is in.
    section: Option<Section>,
    /// Whether a game in sections is under way.
    has_sections: bool,
    /// Whether a line of this section has been passed over.
    has_skipped: bool,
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

    /// Passes over a line, if it is in a section that is not read.
    pub(crate) fn skip(&mut self) -> bool {
        self.has_skipped = self.section == Some(Section::Other);
        self.has_skipped
    }

    /// An empty line ends such a section, so that it never swallows the puzzles after it.
    pub(crate) fn end_paragraph(&mut self) {
        if mem::take(&mut self.has_skipped) {
            self.section = None;
        }
    }

    pub(crate) fn enter(&mut self, section: Section, line: &Line) {
        match section {
            Section::Puzzle => self.release(),
            Section::State if self.held.is_none() => {
                let draft = Err(Fault::new("a [State] with no [Puzzle] before it").on(line));
                self.held = Some(Game { line: line.to_static(), draft, is_clipboard: false });
            }
            Section::State => {}
            Section::Other if let Some(field) = rule_section(line) => {
                if let Some(Game { draft: Ok(draft), .. }) = &mut self.held {
                    *draft = draft.clone().under(vec![field]);
                }
            }
            Section::Other => self
                .found
                .push(Item::Warning("sections other than [Puzzle] and [State] are not read")),
        }
        (self.section, self.has_sections, self.has_skipped) = (Some(section), true, false);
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
        let Some(game) = self.held.take() else { return };
        self.found.push(
            game.draft.map_or_else(Item::Error, |draft| Item::Draft(game.line, Box::new(draft))),
        );
        (self.section, self.has_sections) = (None, false);
    }
}

/// A section such as `[Cages]`, whose lines are not read.
fn rule_section(line: &Line) -> Option<Field> {
    let name = line.text().trim().trim_matches(['[', ']']);
    let field = Field { name: name.into(), json: r#"[["a section"]]"#.into() };
    matches!(Label::of(name), Label::Rules | Label::Rule | Label::Regions).then_some(field)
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
