//! Every step on seeded puzzles of many kinds, against the solution and the checker.

use clewdoku_core::{Geometry, Rules, Shape, Variant};
use clewdoku_logic::{Checker, Position, Reasoner, Techniques, Uniqueness};

use crate::oracle::random_puzzle;
use crate::support::{assert_sound, meter};

/// Walks each puzzle's path. Where singles run out for the first time, it tries every technique.
fn walk(rules: Rules, fewest_clues: usize, puzzles: u64) {
    let geometry = Geometry::new(rules).unwrap();
    let reasoner = Reasoner::new(Techniques::ALL, &geometry, Uniqueness::Proven);
    for seed in 0..puzzles {
        let (puzzle, solution) = random_puzzle(&geometry, fewest_clues, seed);
        let mut position = Position::new(&puzzle);
        let mut checker = Checker::new(&position, Uniqueness::Proven);
        let path = reasoner.path(&position, &mut meter()).unwrap();
        let first_hard = path.steps.iter().position(|step| !step.technique().is_single());
        for (index, step) in path.steps.iter().enumerate() {
            if Some(index) == first_hard {
                for technique in Techniques::ALL.iter() {
                    let alone = Reasoner::new(technique.into(), &geometry, Uniqueness::Proven);
                    let steps = alone.steps(&position, &mut meter()).unwrap();
                    steps.iter().for_each(|step| assert_sound(step, &solution, &checker));
                }
            }
            assert_sound(step, &solution, &checker);
            checker.take(step).unwrap();
            position.apply(step);
        }
        assert_eq!(path.is_complete, checker.is_solved(), "{}", puzzle.givens());
    }
}

fn of_size(size: usize) -> Rules {
    Rules::new(Shape::of_size(size).unwrap())
}

#[test]
fn classic_puzzles() {
    walk(of_size(9), 0, 60);
}

#[test]
fn small_grids() {
    walk(of_size(4), 0, 10);
    walk(of_size(6), 0, 150);
    walk(of_size(8), 0, 30);
}

#[test]
fn variants() {
    for &variant in Variant::ALL {
        walk(of_size(9).with_variant(variant), 18, 4);
    }
    walk(of_size(6).with_variant(Variant::Diagonal), 0, 40);
    walk(of_size(6).with_variant(Variant::AntiKnight), 0, 20);
}

#[test]
fn jigsaws() {
    let six = "111222 113222 133444 553344 553646 556666".parse().unwrap();
    walk(of_size(6).with_regions(six), 0, 60);
    let nine = "111222333 111242333 151244333 551244666 555224666 555744668 997747868 999777888 \
                999977888";
    walk(of_size(9).with_regions(nine.parse().unwrap()), 0, 20);
}

#[test]
fn large_grids() {
    walk(of_size(12), 0, 3);
    walk(of_size(16), 105, 1);
}
