//! Levels, brief paths and hints, on seeded puzzles.

use clewdoku_core::{Geometry, Grid, Puzzle};
use clewdoku_logic::{
    Checker, Level, Path, Position, Reasoner, Step, Technique, Techniques, Uniqueness,
};
use fastrand::Rng;

use crate::oracle::random_puzzle;
use crate::support::meter;

fn reasoner(level: Level) -> Reasoner {
    Reasoner::new(Techniques::up_to(level), &Geometry::CLASSIC, Uniqueness::Proven)
}

fn starts(count: u64) -> impl Iterator<Item = Position> {
    (1000..1000 + count).map(|seed| Position::new(&random_puzzle(&Geometry::CLASSIC, 0, seed).0))
}

fn level(start: &Position, ceiling: Level) -> Option<Level> {
    reasoner(Level::Extreme).level(start, ceiling, &mut meter()).unwrap()
}

fn isomorph(start: &Position, rng: &mut Rng) -> Position {
    let mut lines = || {
        let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        rng.shuffle(&mut bands);
        bands.iter_mut().for_each(|band| rng.shuffle(band));
        bands.concat()
    };
    let (rows, columns, mut digits) = (lines(), lines(), [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
    rng.shuffle(&mut digits[1..]);
    let (across, down) = if rng.bool() { (1, 9) } else { (9, 1) };
    let value = |i: usize| start.placed().values()[down * rows[i / 9] + across * columns[i % 9]];
    let values = Vec::from_iter((0..81).map(|i| digits[usize::from(value(i))]));
    Position::new(&Puzzle::new(Geometry::CLASSIC, Grid::from_values(&values).unwrap()).unwrap())
}

fn beyond_singles(path: &Path) -> usize {
    path.steps.iter().filter(|step| step.technique().level() > Level::Easy).count()
}

#[test]
fn a_level_is_the_first_tier_that_solves_and_survives_isomorphisms() {
    let (mut rng, mut met) = (Rng::with_seed(1), Vec::new());
    for start in starts(150) {
        let found = level(&start, Level::Extreme).unwrap();
        let solves = |&tier: &Level| reasoner(tier).path(&start, &mut meter()).unwrap().is_complete;
        assert_eq!(Level::ALL.iter().copied().find(solves), Some(found), "{}", start.placed());
        assert_eq!(
            level(&start, Level::Medium),
            Some(found).filter(|&found| found <= Level::Medium)
        );
        for _ in 0..3 {
            assert_eq!(level(&isomorph(&start, &mut rng), Level::Extreme), Some(found));
        }
        met.push(found);
    }
    assert!(Level::ALL[..5].iter().all(|level| met.contains(level)));
}

#[test]
fn a_brief_path_holds_and_is_shorter_but_no_harder() {
    let (all, mut steps) = (reasoner(Level::Extreme), [0, 0]);
    for start in starts(25) {
        let brief = all.brief_path(&start, &mut meter()).unwrap();
        let mut checker = Checker::new(&start, Uniqueness::Proven);
        brief.steps.iter().for_each(|step| checker.take(step).unwrap());
        assert!(brief.is_complete && checker.is_solved());
        let hardest = brief.steps.iter().map(|step| step.technique().level()).max();
        assert_eq!(hardest, level(&start, Level::Extreme));
        let counts =
            [brief, all.path(&start, &mut meter()).unwrap()].map(|path| beyond_singles(&path));
        assert!(counts[0] <= counts[1]);
        steps = [steps[0] + counts[0], steps[1] + counts[1]];
    }
    assert!(2 * steps[0] < steps[1], "{steps:?}");
}

#[test]
fn a_hint_reaches_a_digit_sooner_than_the_easiest_steps_do_and_needs_each_of_its_own() {
    let (all, mut totals) = (reasoner(Level::Extreme), [0, 0]);
    for mut position in starts(40) {
        let singles = reasoner(Level::Easy).path(&position, &mut meter()).unwrap();
        singles.steps.iter().for_each(|step| position.apply(step));
        if singles.is_complete {
            continue;
        }
        let hint = all.hint(&position, &mut meter()).unwrap();
        let holds_without = |left_out: Option<usize>| {
            let mut checker = Checker::new(&position, Uniqueness::Proven);
            let mut rest = hint.iter().enumerate().filter(|&(index, _)| Some(index) != left_out);
            rest.all(|(_, step)| checker.take(step).is_ok())
        };
        assert!(
            holds_without(None) && (0..hint.len() - 1).all(|index| !holds_without(Some(index)))
        );
        let to_a_digit = |steps: &[Step]| {
            1 + steps.iter().position(|step| !step.placements().is_empty()).unwrap()
        };
        assert_eq!(to_a_digit(&hint), hint.len());
        let usual = all.path(&position, &mut meter()).unwrap().steps;
        totals = [totals[0] + hint.len(), totals[1] + to_a_digit(&usual)];
    }
    assert!(3 * totals[0] < 2 * totals[1], "{totals:?}");
}

#[test]
fn a_path_has_the_steps_that_a_fresh_look_at_each_position_finds() {
    let all = reasoner(Level::Extreme);
    for mut position in starts(60) {
        for step in all.path(&position, &mut meter()).unwrap().steps {
            assert_eq!(all.easiest_step(&position, &mut meter()).unwrap().as_ref(), Some(&step));
            position.apply(&step);
        }
    }
}

/// The list of all steps takes no shortcut from what easier techniques have found.
#[test]
fn a_path_passes_over_no_easier_technique() {
    use Technique::{HiddenPair, HiddenSingle, NakedPair, NakedSingle, NakedTriple, XWing};
    let up_to_hard = Techniques::up_to(Level::Hard);
    for left_out in [
        vec![],
        vec![NakedSingle, NakedTriple],
        vec![HiddenSingle],
        vec![NakedPair, HiddenPair, XWing],
    ] {
        let allowed = up_to_hard - left_out.into_iter().collect();
        let reasoner = Reasoner::new(allowed, &Geometry::CLASSIC, Uniqueness::Proven);
        let easiest = |position: &Position| {
            reasoner.steps(position, &mut meter()).unwrap().first().map(Step::technique)
        };
        for mut position in starts(20) {
            for step in reasoner.path(&position, &mut meter()).unwrap().steps {
                assert_eq!(easiest(&position), Some(step.technique()));
                position.apply(&step);
            }
            assert_eq!(easiest(&position), None);
        }
    }
}

/// A change here is a change of speed: measure it before pinning the new numbers.
#[test]
fn counted_work_is_pinned() {
    let (all, mut steps) = (reasoner(Level::Extreme), 0);
    let (mut for_paths, mut for_levels) = (meter(), meter());
    for start in starts(60) {
        steps += all.path(&start, &mut for_paths).unwrap().steps.len() as u64;
        all.level(&start, Level::Extreme, &mut for_levels).unwrap();
    }
    assert_eq!([steps, for_paths.spent(), for_levels.spent()], [3618, 18655, 7441]);
}
