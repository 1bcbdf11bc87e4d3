//! Puts steps that are found in no useful order into the order that a sink wants.

use std::cmp::Reverse;

use super::{Flow, Sink, Wanted};
use crate::reasoning::board::{Cells, Effect};
use crate::techniques::Evidence;

/// Steps that wait to be reported, each with a `T` from which to make its evidence.
pub(crate) struct Shortlist<T> {
    wanted: Wanted,
    waiting: Vec<(usize, Effect, T)>,
    /// The effects reported so far, if the sink wants all steps.
    reported: Vec<Effect>,
    /// All the conclusions that the sink has, or is sure to get.
    covered: Effect,
}

impl<T> Shortlist<T> {
    pub(crate) fn new(wanted: Wanted) -> Shortlist<T> {
        Shortlist { wanted, waiting: Vec::new(), reported: Vec::new(), covered: Effect::NONE }
    }

    /// Whether a step with this effect would tell the sink something.
    #[inline]
    pub(crate) fn wants(&self, effect: &Effect) -> bool {
        if !effect.is_within(&self.covered) {
            return true;
        }
        if self.wanted != Wanted::AllSteps {
            return false;
        }
        // One digit's eliminations rule out most of the earlier steps at a glance.
        let Some((digit, cells)) = effect.removed.by_digit().next() else { return false };
        let mut likely = self.reported.iter().filter(|other| cells.is_within(other.removed[digit]));
        !likely.any(|other| effect.is_within(other))
    }

    /// Adds a step whose pattern has this `size`.
    pub(crate) fn offer(&mut self, effect: Effect, size: usize, pattern: T) {
        if self.wants(&effect) {
            if self.wanted == Wanted::AllConclusions {
                self.covered.add(&effect);
            }
            self.waiting.push((size, effect, pattern));
        }
    }

    /// Reports the waiting steps: the smallest first, and of those the one that concludes most.
    pub(crate) fn report<E: Into<Evidence>>(
        &mut self,
        sink: &mut Sink,
        evidence: impl Fn(&T) -> E,
    ) -> Flow {
        let mut waiting = std::mem::take(&mut self.waiting);
        if self.wanted != Wanted::AllConclusions {
            waiting.sort_by_cached_key(|(size, effect, _)| {
                (*size, effect.placed.is_empty(), Reverse(effect.removed.iter().count()))
            });
        }
        for (_, effect, pattern) in &waiting {
            if self.wanted == Wanted::AllSteps {
                if !self.wants(effect) {
                    continue;
                }
                self.covered.add(effect);
                self.reported.push(*effect);
            }
            sink.report(*effect, || evidence(pattern))?;
        }
        Ok(())
    }
}
