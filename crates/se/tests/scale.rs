//! Whole puzzles. The ratings in `data/` are those that Sudoku Explainer 1.2.1 printed.

use std::collections::{BTreeSet, HashSet};
use std::time::Duration;

use clewdoku_core::{Budget, Cancel, GaveUp, Grid, Meter};
use clewdoku_se::{Error, Options, Rating, Ratings, Rule, Spread, Step, Until, rate, trace};

const ORDINARY: &str = include_str!("data/ratings.txt");
const NESTED: &str = include_str!("data/nested.txt");

fn grid(line: &str) -> Grid {
    let values: Vec<u8> = line.bytes().take(81).map(|byte| byte.saturating_sub(b'0')).collect();
    Grid::from_values(&values).unwrap()
}

fn rate_within(line: &str, budget: Budget) -> Result<Ratings, Error> {
    rate(&grid(line), &Options::default(), &mut Meter::start(&budget))
}

#[derive(Debug, PartialEq)]
struct Run {
    ratings: Ratings,
    path: Vec<Step>,
    work: u64,
}

fn run(line: &str, options: Options) -> Run {
    let (mut meter, mut path) = (Meter::start(&Budget::default()), Vec::new());
    let ratings = trace(&grid(line), &options, &mut meter, |step| path.push(step.clone())).unwrap();
    Run { ratings, path, work: meter.spent() }
}

fn as_serate_prints(line: &str, ratings: Ratings) -> String {
    let [er, ep, ed] = [ratings.er, ratings.ep, ratings.ed].map(Option::unwrap);
    format!("{} ED={er}/{ep}/{ed}", &line[..81])
}

fn sees(a: usize, b: usize) -> bool {
    a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3)
}

/// Each step changes something, and the path ends in a solution that no step ruled out.
fn assert_sound(line: &str, path: &[Step]) {
    let mut values = grid(line).values().to_vec();
    let mut eliminated = HashSet::new();
    for step in path {
        assert!(step.placement().is_some() != (step.eliminations().count() > 0), "{line} {step}");
        for (cell, digit) in step.eliminations().chain(step.placement()) {
            let (cell, digit) = (cell.index(), digit.get());
            let is_open =
                values[cell] == 0 && !(0..81).any(|x| sees(cell, x) && values[x] == digit);
            assert!(is_open && eliminated.insert((cell, digit)), "{line} {step}");
        }
        if let Some((cell, digit)) = step.placement() {
            values[cell.index()] = digit.get();
        }
    }
    assert!(!values.contains(&0), "{line}");
}

/// Checks each line's ratings and path. Returns the rules met and the work done.
fn check_all(lines: &str) -> (BTreeSet<Rule>, u64) {
    let (mut rules, mut total) = (BTreeSet::new(), 0);
    for line in lines.lines() {
        let Run { ratings, path, work } = run(line, Options::default());
        assert_eq!(as_serate_prints(line, ratings), line);
        assert_sound(line, &path);
        rules.extend(path.iter().map(Step::rule));
        total += work;
    }
    (rules, total)
}

#[test]
fn ordinary_puzzles_agree_and_meet_every_rule() {
    let (rules, work) = check_all(ORDINARY);
    // On a board without hidden singles, direct pointing always pre-empts direct claiming.
    let reachable = |rule: &Rule| *rule <= Rule::Dynamic && *rule != Rule::DirectClaiming;
    assert_eq!(rules, Rule::ALL.iter().copied().filter(reachable).collect());
    assert_eq!(work, 14_438);
}

#[test]
fn nested_chains_agree() {
    let (rules, work) = check_all(NESTED);
    let nested = [Rule::DynamicPlus, Rule::NestedSingle, Rule::NestedMultiple];
    assert_eq!(Vec::from_iter(rules.range(Rule::DynamicPlus..).copied()), nested);
    assert_eq!(work, 6_480);
}

#[test]
fn threads_change_neither_the_path_nor_the_work() {
    let line = NESTED.lines().next().unwrap();
    let options = Options::default().with_spread(Spread::AllThreads);
    let alone = run(line, Options::default());
    assert_eq!(run(line, options), alone);

    let short = Budget::default().with_work(alone.work / 10);
    let mut meter = Meter::start(&short);
    assert_eq!(rate(&grid(line), &options, &mut meter), Err(GaveUp::OutOfWork.into()));
    assert_eq!(meter.spent(), alone.work / 10);
}

#[test]
fn stopping_early_gives_the_start_of_the_same_path() {
    for line in ORDINARY.lines().step_by(5) {
        let whole = run(line, Options::default());
        let first = run(line, Options::default().with_until(Until::Ed));
        assert_eq!((first.ratings.ed, &first.path[..]), (whole.ratings.ed, &whole.path[..1]));

        let pearl = run(line, Options::default().with_until(Until::Ep));
        let placement = whole.path.iter().position(|step| step.placement().is_some()).unwrap();
        assert_eq!(pearl.path, whole.path[..=placement]);
        assert_eq!((pearl.ratings.ep, pearl.ratings.ed), (whole.ratings.ep, whole.ratings.ed));
        assert_eq!(pearl.ratings.er.is_some(), pearl.path == whole.path);
    }
}

#[test]
fn a_ceiling_stops_exactly_the_puzzles_above_it() {
    for line in ORDINARY.lines().step_by(3) {
        let whole = run(line, Options::default());
        let er = whole.ratings.er.unwrap();
        assert_eq!(run(line, Options::default().with_ceiling(er)), whole);
        for ceiling in [er.tenths() - 1, er.tenths() / 2, 0].map(Rating::from_tenths) {
            let cut = run(line, Options::default().with_ceiling(ceiling));
            assert!(ceiling < cut.ratings.at_least && cut.ratings.at_least <= er, "{line}");
            assert!(whole.path.starts_with(&cut.path));
            assert!(cut.path.iter().rev().skip(1).all(|step| step.rating() <= ceiling));
            assert_eq!(cut.ratings.er.is_some(), cut.path == whole.path);
        }
    }
}

#[test]
fn budgets_end_the_work() {
    let line = ORDINARY.lines().last().unwrap();
    let Run { ratings, work, .. } = run(line, Options::default());
    let budget = Budget::default;
    assert_eq!(rate_within(line, budget().with_work(work)), Ok(ratings));
    assert_eq!(rate_within(line, budget().with_work(work - 1)), Err(GaveUp::OutOfWork.into()));
    assert_eq!(
        rate_within(line, budget().with_time(Duration::ZERO)),
        Err(GaveUp::OutOfTime.into())
    );

    let cancel = Cancel::default();
    let mut meter = Meter::start(&budget().with_cancel(cancel.clone()));
    let outcome = trace(&grid(line), &Options::default(), &mut meter, |_| cancel.cancel());
    assert_eq!(outcome, Err(GaveUp::Cancelled.into()));
}

#[test]
fn a_full_grid_is_rated_zero() {
    let full = "987654321246173985351928746128537694634892157795461832519286473472319568863745219";
    let ratings = run(full, Options::default()).ratings;
    assert_eq!(as_serate_prints(full, ratings), format!("{full} ED=0.0/0.0/0.0"));
}

#[test]
fn other_sizes_are_refused() {
    let (small, mut meter) =
        (Grid::from_values(&[0; 16]).unwrap(), Meter::start(&Budget::default()));
    assert_eq!(rate(&small, &Options::default(), &mut meter), Err(Error::NotClassic));
}

#[test]
fn improper_grids_are_refused_after_little_work() {
    let grids = [
        "",
        "11",
        ".....6....59.....82....8....45........3........6..3.54...325..6",
        ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4",
    ];
    for start in grids {
        let outcome = rate_within(&format!("{start:.<81}"), Budget::default().with_work(50_000));
        assert_eq!(outcome, Err(Error::NotUnique), "{start}");
    }
}

#[test]
fn damaged_puzzles_end_after_little_work() {
    let mut refused = 0;
    for (index, line) in ORDINARY.lines().enumerate() {
        let mut damaged = line.as_bytes()[..81].to_vec();
        damaged[index % 81] = b"123456789"[index % 9];
        damaged[index * 7 % 77..][..4].fill(b'.');
        match rate_within(str::from_utf8(&damaged).unwrap(), Budget::default().with_work(50_000)) {
            Err(Error::NotUnique) => refused += 1,
            outcome => assert!(outcome.is_ok(), "{line}"),
        }
    }
    assert!(refused > 100);
}

/// A change here is a change of speed: measure it before pinning the new numbers.
#[test]
fn counted_work_is_pinned() {
    let runs = ORDINARY.lines().step_by(5).map(|line| run(line, Options::default()));
    let counts = runs.fold((0, 0), |(steps, work), run| (steps + run.path.len(), work + run.work));
    assert_eq!(counts, (2526, 2926));
}
