//! Finding where a solver gets stuck.

use clewdoku_core::Meter;
use clewdoku_logic::{Reasoner, Uniqueness};
use clewdoku_render::book::{Hints, StickingPoint};

use crate::{GaveUp, Level, Position, Step, Technique, Techniques};

/// A stretch of a path from one digit to the next.
struct Stretch {
    /// The index of its first step.
    start: usize,
    length: usize,
    hardest: Technique,
}

/// Hints for the first place where the easiest techniques give out, and for the hardest place if that
/// is another. If singles never give out, the hint is for where they are scarcest.
pub(super) fn hints(
    reasoner: &Reasoner,
    start: &Position,
    path: &[Step],
    meter: &mut Meter,
) -> Result<Hints, GaveUp> {
    let stretches = path.split_inclusive(|step| !step.placements().is_empty());
    let stretches = Vec::from_iter(stretches.scan(0, |end, steps| {
        *end += steps.len();
        let hardest = steps.iter().map(Step::technique).max()?;
        Some(Stretch { start: *end - steps.len(), length: steps.len(), hardest })
    }));
    let first = stretches.iter().find(|stretch| stretch.hardest.level() > Level::Easy);
    // Of equals, the longest after the start, and then the earliest.
    // But a technique beyond the easiest is told only once.
    let hardest = stretches.iter().rev().max_by_key(|one| (one.hardest, one.start > 0, one.length));
    let hardest =
        first.filter(|first| Some(first.hardest) == hardest.map(|it| it.hardest)).or(hardest);
    let hardest = hardest.filter(|stretch| !stretch.hardest.is_single());
    let mut stuck = Vec::from_iter(first.into_iter().chain(hardest).map(|stretch| stretch.start));
    stuck.dedup();
    if stuck == [0] {
        // A hint for the first move alone is no help to a solver who has made it.
        let later = stretches[1..].iter().rev().max_by_key(|one| (one.hardest, one.length));
        stuck.extend(later.filter(|one| !one.hardest.is_single()).map(|one| one.start));
    }

    let mut sticking_points = Vec::new();
    for &index in &stuck {
        let mut position = start.clone();
        path[..index].iter().for_each(|step| position.apply(step));
        let steps = reasoner.hint(&position, meter)?;
        sticking_points.extend(StickingPoint::new(blanks(&position), &steps));
    }
    if stuck.is_empty() {
        sticking_points.extend(scarcest_single(start, meter)?);
    }
    Ok(Hints {
        sticking_points,
        start: path.iter().find_map(|step| step.placements().first()).map(|first| first.cell),
        hardest: hardest.map(|stretch| stretch.hardest),
    })
}

/// Enters all the singles in sight, again and again, and picks the round with the most blanks to
/// search for each. Anyone finds a start or a full house, so those rounds count only if no other does.
fn scarcest_single(start: &Position, meter: &mut Meter) -> Result<Option<StickingPoint>, GaveUp> {
    let singles = Techniques::ALL.iter().filter(|one| one.is_single()).collect();
    let scanner = Reasoner::new(singles, start.puzzle().geometry(), Uniqueness::Unknown);
    let is_full_house = |step: &Step| step.technique() == Technique::FullHouse;
    let (mut position, mut rounds) = (start.clone(), Vec::new());
    loop {
        let (steps, blanks) = (scanner.steps(&position, meter)?, blanks(&position));
        let Some(easiest) = steps.first() else { break };
        let is_plain = is_full_house(easiest);
        let search = (!rounds.is_empty(), !is_plain, 100 * blanks / steps.len());
        rounds.push((search, blanks, easiest.clone()));
        let entered = steps.iter().filter(|step| !is_plain || is_full_house(step));
        entered.for_each(|step| position.apply(step));
    }
    let scarcest = rounds.into_iter().max_by_key(|&(search, blanks, _)| (search, blanks));
    Ok(scarcest.and_then(|(_, blanks, step)| StickingPoint::new(blanks, &[step])))
}

fn blanks(position: &Position) -> usize {
    position.placed().values().iter().filter(|&&value| value == 0).count()
}
