//! One key's moves in several cells.

use super::{Game, GameError, Move};

/// What a cell can hold, in the reverse of the order in which it is erased.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Layer {
    Colours,
    Marks,
    Entry,
}

impl Game {
    /// Makes the moves of one key in all the cells that a player has selected.
    ///
    /// A digit, mark or colour goes into the cells that lack it, and is taken back only if none can
    /// take it. Erasing removes the entries, or if there are none the marks, or else the colours.
    /// A solved game takes no more.
    pub fn play_together(&mut self, moves: &[Move]) -> Result<(), GameError> {
        let (mut fresh, mut repeated, mut erasures) = (Vec::new(), Vec::new(), Vec::new());
        for &next in moves {
            match next {
                Move::Erase(at) => erasures.push((self.top_layer(self.cell(at)?), next)),
                _ if self.takes_back(next)? => repeated.push(next),
                _ => fresh.push(next),
            }
        }
        if self.is_solved() {
            return Ok(());
        }
        let top = erasures.iter().map(|&(layer, _)| layer).max();
        fresh.extend(erasures.iter().filter(|(layer, _)| Some(*layer) == top).map(|each| each.1));
        let before = self.progress.clone();
        fresh.into_iter().try_for_each(|next| self.play(next))?;
        if self.progress == before {
            repeated.into_iter().try_for_each(|next| self.play(next))?;
        }
        Ok(())
    }

    /// Whether what a move writes is there already.
    fn takes_back(&self, next: Move) -> Result<bool, GameError> {
        let progress = &self.progress;
        let is_in = |marks: &[crate::DigitSet], candidate| {
            self.locate(candidate).map(|(cell, digit)| marks[cell.index()].contains(digit))
        };
        Ok(match next {
            Move::Enter(candidate) => {
                let (cell, digit) = self.locate(candidate)?;
                progress.entries.get(cell) == Some(digit)
            }
            Move::Note(candidate) if !progress.is_filled_in => {
                is_in(&progress.notes, candidate)? && !is_in(&progress.struck, candidate)?
            }
            Move::Note(candidate) | Move::Strike(candidate) => is_in(&progress.struck, candidate)?,
            Move::Corner(candidate) => is_in(&progress.corners, candidate)?,
            Move::Colour(candidate) => is_in(&progress.colours, candidate)?,
            Move::Erase(_)
            | Move::EraseColours(_)
            | Move::FillIn(_)
            | Move::Place(_)
            | Move::Eliminate(_)
            | Move::Correct(_) => false,
        })
    }
}
