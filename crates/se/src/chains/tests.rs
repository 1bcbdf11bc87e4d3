//! The chain searches, one at a time. Whole paths are in `tests/scale.rs`.

use clewdoku_core::{Budget, Cell, Digit, Grid, Meter};

use super::closure::Closure;
use super::literal::Literal;
use super::*;
use crate::layout::{Candidate, Group};
use crate::{Options, Rule, trace};

fn with_chains<T>(work: impl FnOnce(&Chains) -> T) -> T {
    work(&Chains::new(&mut Meter::start(&Budget::default()), Spread::OneThread))
}

fn candidate((cell, digit): (Cell, Digit)) -> Candidate {
    Candidate::new(cell.index(), digit.index())
}

/// Each step of a puzzle's path with the board before it, and the true candidates.
fn path(line: &str) -> (Vec<(Board, Step)>, Vec<Candidate>) {
    let values: Vec<u8> = line.bytes().take(81).map(|byte| byte.saturating_sub(b'0')).collect();
    let (mut board, mut path) = (Board::new(&values).unwrap(), Vec::new());
    let (grid, mut meter) = (Grid::from_values(&values).unwrap(), Meter::start(&Budget::default()));
    let record = |step: &Step| {
        path.push((board.clone(), step.clone()));
        step.apply(&mut board);
    };
    trace(&grid, &Options::default(), &mut meter, record).unwrap();
    let placements = path.iter().filter_map(|(_, step)| step.placement());
    let truths = placements.map(candidate).collect();
    (path, truths)
}

#[test]
fn single_chains_are_rated_by_pass_and_length() {
    let cases = [
        ("1:r1=14 1:r5=15", "6.6 Forcing X-chain: r2c5<>1"),
        ("1:r1=14 1:r5=14 1:c1=159 1:c4=15", "6.5 X-cycle: r9c1<>1"),
        ("r1c1=12 r1c4=23 r4c4=34 r4c7=14", "7.2 Forcing chain: r1c7<>1"),
        ("r1c1=12 r1c4=23 r4c4=34 r4c7=45", ""),
    ];
    for (sketch, expected) in cases {
        let step = with_chains(|chains| {
            chains.best(&Board::sketch(sketch), Search::Single, Changes::ALL).unwrap()
        });
        assert_eq!(step.map(|step| step.to_string()).unwrap_or_default(), expected, "{sketch}");
    }
}

/// The search for the best step tries only likely starts, prunes by length and cuts closures short.
/// The search for all of them does none of that.
#[test]
fn the_best_step_is_the_first_of_all_and_all_are_sound() {
    let modes = [Mode::Nishio, Mode::Multiple, Mode::Dynamic, Mode::DynamicPlus];
    let searches = [Search::Single].into_iter().chain(modes.map(Search::Branching));
    let mut compared = 0;
    for line in include_str!("../../tests/data/ratings.txt").lines().rev().step_by(9).take(8) {
        let (path, truths) = path(line);
        for (board, _) in path.iter().filter(|(_, step)| step.rule() >= Rule::XCycle) {
            for search in searches.clone() {
                let (best, all) =
                    with_chains(|c| (c.best(board, search, Changes::ALL), c.all(board, search)));
                let (best, all) = (best.unwrap(), all.unwrap());
                assert!(all.iter().flat_map(|step| step.removals).all(|x| !truths.contains(x)));
                let first = all.iter().next().map(|step| {
                    (ranking::bonus(step.inner_cost.complexity), step.removals.to_vec())
                });
                assert_eq!(best.map(|step| bonus_and_removals(board, &step)), first, "{line}");
                compared += usize::from(first.is_some());
            }
        }
    }
    assert!(compared > 200);
}

#[test]
fn no_group_whose_closures_agree_is_passed_over() {
    let (mut agreeing, mut passed_over) = (0, 0);
    for line in include_str!("../../tests/data/ratings.txt").lines().rev().step_by(5).take(8) {
        for (board, _) in path(line).0.iter().filter(|(_, step)| step.rule() >= Rule::Nishio) {
            let mut reach = reach::Reach::default();
            assert!(reach.load(board));
            let listed = reach.groups_that_agree(board);
            let implied = |member| {
                let (mut closure, root) = (Closure::default(), Literal::positive(member));
                let mode = Mode::Multiple;
                with_chains(|chains| {
                    ClosureContext { chains, board, mode }.grow(&mut closure, root, None)
                })
                .unwrap();
                *closure.literals()
            };
            for index in 0..Group::COUNT {
                let common =
                    board.members(Group::from_index(index)).map(implied).reduce(|a, b| a & b);
                let agrees = common.is_some_and(|common| !common.is_empty());
                assert!(!agrees || listed.contains(index), "{line}");
                agreeing += usize::from(agrees);
                passed_over += usize::from(common.is_some() && !listed.contains(index));
            }
        }
    }
    assert!(agreeing > 50 && passed_over > agreeing, "{agreeing} {passed_over}");
}

fn bonus_and_removals(board: &Board, step: &Step) -> (usize, Vec<Candidate>) {
    let mut removals: Vec<_> = step.eliminations().map(candidate).collect();
    if let Some(placed) = step.placement().map(candidate) {
        removals.extend(board.members(Group::cell(placed.cell())).filter(|&x| x != placed));
    }
    ((step.rating().tenths() - step.rule().base().tenths()).into(), removals)
}

/// The first board of a puzzle on which the dynamic chains fail, even with patterns.
fn hard_board() -> (Board, Vec<Candidate>) {
    let (path, truths) = path(include_str!("../../tests/data/nested.txt").lines().next().unwrap());
    let (board, _) = path.into_iter().find(|(_, step)| step.rule() == Rule::NestedSingle).unwrap();
    (board, truths)
}

/// A puzzle that needs this rule takes too long for a test. The step is pinned from this crate.
#[test]
fn nested_dynamic_chains_find_a_true_step() {
    let (board, truths) = hard_board();
    let search = Search::Branching(Mode::NestedDynamic);
    let step = with_chains(|chains| chains.best(&board, search, Changes::ALL)).unwrap().unwrap();
    assert!(step.eliminations().all(|elimination| !truths.contains(&candidate(elimination))));
    assert_eq!(step.to_string(), "11.2 Dynamic forcing chains (+ dynamic forcing chains): r6c5<>6");
}

/// No puzzle at hand needs the last rule, so its closures are grown directly.
#[test]
fn chains_nested_twice_go_further_and_stay_true() {
    let (ref board, truths) = hard_board();
    let mut candidates = (0..81).flat_map(|cell| board.members(Group::cell(cell)));
    let goes_further = |x: Candidate| {
        let root = if truths.contains(&x) { Literal::positive(x) } else { Literal::negative(x) };
        let [once, twice] = [Mode::NestedDynamic, Mode::NestedTwice].map(|mode| {
            let mut closure = Closure::default();
            with_chains(|chains| {
                ClosureContext { chains, board, mode }.grow(&mut closure, root, None)
            })
            .unwrap();
            assert_eq!(closure.clash(), None);
            Vec::from_iter(closure.in_order(closure.literals()))
        });
        assert!(twice.starts_with(&once));
        assert!(twice.iter().all(|l| l.is_positive() == truths.contains(&l.candidate())));
        twice.len() > once.len()
    };
    assert!(candidates.any(goes_further));
}
