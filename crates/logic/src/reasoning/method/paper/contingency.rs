//! Stage 2: contingencies, which are kept in the head while scanning and need no marks.

use clewdoku_core::{GaveUp, Meter};

use super::Paper;
use crate::find::{BoardWidth, Stop, Wanted};
use crate::reasoning::board::{Board, CandidateSet, Cells, Choice, Effect};
use crate::reasoning::method::Way;
use crate::techniques::Evidence;
use crate::{Step, Technique};

/// A contingency that has been noticed, but is not yet a step.
struct Noticed<C: Cells> {
    /// The digit, and the house in which it is confined.
    choice: Choice,
    /// The other places in that house, which earlier contingencies took.
    relies_on: CandidateSet<C>,
    removes: CandidateSet<C>,
}

impl<C: BoardWidth> Paper<'_, C> {
    /// Scans again with every contingency in view. If that gives a digit, only those that it rests
    /// on become steps; if not, all do, to keep later marks few. Says whether it took any step.
    pub(super) fn use_contingencies(&mut self, meter: &mut Meter) -> Result<bool, GaveUp> {
        let (mut view, mut noticed) = (self.board.clone(), Vec::new());
        while let Some((choice, effect, _)) = first(&view, None, meter)? {
            let relies_on = options(&self.board, choice) - options(&view, choice);
            noticed.push(Noticed { choice, relies_on, removes: effect.removed });
            view.apply(&effect);
        }
        if noticed.is_empty() {
            return Ok(false);
        }
        let find = if view.dead_end().is_none() { self.scan(&view) } else { None };
        if let Some(find) = find {
            let mut needs = options(&self.board, find.choice) - options(&view, find.choice);
            noticed.reverse();
            noticed.retain(|one| {
                let is_needed = !(one.removes & needs).is_empty();
                needs = if is_needed { needs | one.relies_on } else { needs };
                is_needed
            });
            noticed.reverse();
        }
        for Noticed { choice, .. } in noticed {
            if let Some((_, _, step)) = first(&self.board, Some(choice), meter)? {
                self.take(step, Way::Contingency, C::EMPTY);
            }
        }
        find.into_iter().for_each(|find| self.enter(find));
        Ok(true)
    }
}

fn options<C: Cells>(board: &Board<C>, choice: Choice) -> CandidateSet<C> {
    let each = board.options(choice).map(|(cell, digit)| CandidateSet::of(C::of(cell), digit));
    each.fold(CandidateSet::EMPTY, |all, one| all | one)
}

/// The first contingency of a board, or the one that is `wanted`.
fn first<C: BoardWidth>(
    board: &Board<C>,
    wanted: Option<Choice>,
    meter: &mut Meter,
) -> Result<Option<(Choice, Effect<C>, Step)>, GaveUp> {
    let mut found = None;
    for technique in [Technique::Pointing, Technique::Claiming] {
        board.find(technique, Wanted::AllSteps, meter, |effect, evidence| {
            let Evidence::Contingency(pattern) = evidence() else { return Ok(()) };
            let house = (0..).zip(board.houses()).find(|(_, house)| house.name == pattern.house);
            let choice = house.map(|(index, _)| Choice::Place(index, pattern.digit));
            let Some(choice) = choice.filter(|&choice| wanted.is_none_or(|one| one == choice))
            else {
                return Ok(());
            };
            found = Some((choice, *effect, Step::new(board, technique, effect, pattern.into())));
            Err(Stop::Enough)
        })?;
        if found.is_some() {
            break;
        }
    }
    Ok(found)
}
