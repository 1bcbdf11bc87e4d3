//! What the last resorts promise beyond soundness.

use std::collections::BTreeSet;

use clewdoku_core::{Budget, GaveUp, Geometry, Grid, Meter, Puzzle, Rules, Shape, Variant};
use clewdoku_logic::{
    Checker, Method, Notation, Position, Reasoner, Step, Symbols, Technique, Uniqueness, follow,
};
use serde_json::{Value, json};

use crate::hardest::GOLDEN_NUGGET;
use crate::oracle::{random_puzzle, solutions};
use crate::positions::cases;
use crate::support::{assert_sound, meter, position};

const FAMILY: [Technique; 4] =
    [Technique::Nishio, Technique::ForcingChain, Technique::ForcingNet, Technique::WhatIf];

fn alone(technique: Technique, geometry: &Geometry) -> Reasoner {
    Reasoner::new(technique.into(), geometry, Uniqueness::Unknown)
}

fn geometry(size: usize) -> Geometry {
    Geometry::new(Rules::new(Shape::of_size(size).unwrap())).unwrap()
}

fn moves(step: &Step) -> Vec<Value> {
    serde_json::from_value(json!(step)["evidence"]["moves"].take()).unwrap()
}

#[test]
fn what_if_alone_solves_every_kind_of_grid() {
    let knights = Rules::new(Shape::of_size(6).unwrap()).with_variant(Variant::AntiKnight);
    let kinds = [(geometry(4), 0), (geometry(9), 0), (geometry(12), 70)];
    for (geometry, clues) in kinds.into_iter().chain([(Geometry::new(knights).unwrap(), 0)]) {
        let (puzzle, solution) = random_puzzle(&geometry, clues, 1);
        let position = Position::new(&puzzle);
        let mut checker = Checker::new(&position, Uniqueness::Unknown);
        let path = alone(Technique::WhatIf, &geometry).path(&position, &mut meter()).unwrap();
        for step in &path.steps {
            assert_sound(step, &solution, &checker);
            checker.take(step).unwrap();
        }
        assert!(checker.is_solved(), "{}", puzzle.givens());
    }
}

/// What-if must leave exactly the candidates that some solution has.
#[test]
fn no_solution_of_an_ambiguous_puzzle_is_lost() {
    let geometry = geometry(6);
    for seed in 0..10 {
        let mut givens = random_puzzle(&geometry, 0, seed).0.givens().clone();
        let (first, _) = givens.filled().next().unwrap();
        givens.set(first, None);
        let start = Position::new(&Puzzle::new(geometry.clone(), givens).unwrap());
        let all = solutions(&start, usize::MAX);
        for technique in FAMILY {
            let mut position = start.clone();
            let path = alone(technique, &geometry).path(&start, &mut meter()).unwrap();
            path.steps.iter().for_each(|step| position.apply(step));
            assert_eq!(solutions(&position, usize::MAX).len(), all.len(), "{technique}");
            for cell in geometry.shape().cells().filter(|_| technique == Technique::WhatIf) {
                let left =
                    position.placed().get(cell).map_or(position.candidates(cell), Into::into);
                assert_eq!(left, all.iter().filter_map(|grid| grid.get(cell)).collect());
            }
        }
    }
}

#[test]
fn what_if_keeps_to_its_budget_on_a_huge_grid() {
    let geometry = geometry(25);
    let blank = Puzzle::new(geometry.clone(), Grid::blank(geometry.shape())).unwrap();
    let mut meter = Meter::start(&Budget::default().with_work(10));
    let steps = alone(Technique::WhatIf, &geometry).steps(&Position::new(&blank), &mut meter);
    assert_eq!(steps, Err(GaveUp::OutOfWork));
}

#[test]
fn a_proof_has_no_idle_move_and_is_shown_whole() {
    let steps = FAMILY.into_iter().flat_map(cases).flat_map(|case| case.steps);
    let steps = steps.filter(|step| json!(step)["evidence"]["pattern"] == "forcing");
    for step in steps.chain([thread().1]) {
        let moves = moves(&step);
        let premises = moves.iter().filter_map(|one| one["from"].as_array()).flatten();
        let used: BTreeSet<_> = premises.map(|index| index.as_u64().unwrap() as usize).collect();
        for (index, next) in moves.iter().skip(1).enumerate() {
            let ends_case =
                next["depth"] == 1 && next["move"].as_str().unwrap().contains("suppose");
            assert!(ends_case || used.contains(&index), "move {index} of {}", json!(step));
        }
        let (text, lines) = (step.to_string(), step.spelled(&Symbols::USUAL).proof());
        let names_each =
            moves.iter().filter_map(|one| one["cell"].as_str()).all(|c| text.contains(c));
        assert!(text.len() < 1200 && (names_each || lines.len() == moves.len()), "{text}");
    }
}

/// A what-if of the paper method, which nests its suppositions, and a checker for it.
fn thread() -> (Checker, Step) {
    let start = position(GOLDEN_NUGGET);
    let sheet = follow(Method::Paper, &start, Notation::Dots, &mut meter()).unwrap();
    let mut checker = Checker::new(&start, Uniqueness::Unknown);
    for step in sheet.steps {
        if step.technique() == Technique::WhatIf {
            return (checker, step);
        }
        checker.take(&step).unwrap();
    }
    panic!("it needs no what-if");
}

#[test]
fn a_move_cannot_rest_on_a_trial_that_has_ended() {
    let (checker, step) = thread();
    let moves = moves(&step);
    // Carry on from a ruling out as if the supposition had been confirmed.
    let index = moves.iter().position(|one| one["move"] == "rule-out").unwrap();
    let mut forged = json!(step);
    let user = moves
        .iter()
        .position(|one| one["from"].as_array().is_some_and(|from| from.contains(&json!(index))));
    forged["evidence"]["moves"][user.unwrap()]["from"] = json!([moves[index]["from"][0]]);
    let fault = checker.check(&serde_json::from_value(forged).unwrap()).unwrap_err();
    assert!(fault.to_string().ends_with("is not in force"), "{fault}");
}

#[test]
fn a_proof_does_not_pass_as_a_simpler_kind() {
    for (index, &technique) in FAMILY.iter().enumerate() {
        let case = cases(technique).remove(usize::from(technique == Technique::WhatIf));
        let checker = Checker::new(&case.position, Uniqueness::Unknown);
        for simpler in &FAMILY[..index] {
            let mut forged = json!(case.steps[0]);
            forged["technique"] = json!(simpler);
            assert!(checker.check(&serde_json::from_value(forged).unwrap()).is_err(), "{simpler}");
        }
    }
}
