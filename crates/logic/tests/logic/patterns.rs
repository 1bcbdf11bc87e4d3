//! What the fixed patterns promise beyond soundness: fish, wings, colouring, rectangles, templates.

use std::collections::BTreeSet;

use clewdoku_core::{
    Budget, Coordinates, Digit, GaveUp, Geometry, Grid, Meter, Puzzle, Rules, Shape, Variant,
};
use clewdoku_logic::Technique::{self, *};
use clewdoku_logic::{Candidate, Checker, Position, Reasoner, Step, Techniques, Uniqueness};
use fastrand::Rng;
use serde_json::{Value, json};

use crate::oracle::random_puzzle;
use crate::positions::{Case, cases};
use crate::support::meter;

const ONE_DIGIT: [Technique; 11] = [
    XWing,
    Swordfish,
    Jellyfish,
    FinnedFish,
    FrankenFish,
    MutantFish,
    Skyscraper,
    TwoStringKite,
    TurbotFish,
    EmptyRectangle,
    Coloring,
];
const OTHERS: [Technique; 8] =
    [XyWing, XyzWing, WWing, UniqueRectangle, HiddenRectangle, AvoidableRectangle, Bug, Template];

fn steps(techniques: Techniques, position: &Position) -> Vec<Step> {
    let reasoner = Reasoner::new(techniques, position.puzzle().geometry(), Uniqueness::Proven);
    reasoner.steps(position, &mut meter()).unwrap()
}

fn accepts(position: &Position, step: Value) -> bool {
    let checker = Checker::new(position, Uniqueness::Proven);
    serde_json::from_value(step).is_ok_and(|step| checker.check(&step).is_ok())
}

/// A puzzle from which about one candidate in `odds` is struck out, right or wrong.
fn thinned(puzzle: &Puzzle, odds: u8, seed: u64) -> Position {
    let mut rng = Rng::with_seed(seed);
    let (mut position, shape) = (Position::new(puzzle), puzzle.geometry().shape());
    for cell in shape.cells() {
        for digit in position.candidates(cell) {
            if rng.u8(..odds) == 0 {
                position.remove(Candidate { cell: shape.coordinates(cell), digit });
            }
        }
    }
    position
}

#[test]
fn each_variety_has_a_position_and_is_named_in_the_text() {
    let types = ["type-1", "type-2", "type-3", "type-4", "type-5", "type-6"];
    let varieties: [(Technique, &[&str]); 8] = [
        (FinnedFish, &["fins", "sashimi"]),
        (FrankenFish, &["fins", "endo_fins"]),
        (MutantFish, &["fins", "endo_fins", "cannibals"]),
        (TwoStringKite, &["dual"]),
        (EmptyRectangle, &["dual", "two_candidate"]),
        (Coloring, &["trap", "wrap", "multi-trap", "multi-wrap"]),
        (UniqueRectangle, &types),
        (AvoidableRectangle, &types[..2]),
    ];
    for (technique, varieties) in varieties {
        let steps: Vec<_> = cases(technique).into_iter().flat_map(|case| case.steps).collect();
        for &variety in varieties {
            let is_example = |step: &&Step| {
                let evidence = &json!(step)["evidence"];
                evidence["variety"] == variety || evidence.get(variety).is_some()
            };
            let text = steps.iter().find(is_example).expect(variety).to_string();
            let mut words = variety.trim_end_matches('s').split(['-', '_']);
            assert!(words.all(|word| text.contains(word)), "{variety}: {text}");
        }
    }
}

#[test]
fn a_step_passes_under_no_other_name_or_variety() {
    for technique in ONE_DIGIT.into_iter().chain(OTHERS) {
        for case in cases(technique).into_iter().filter(|case| case.fires) {
            let step = json!(case.steps[0]);
            let passes = |change: &dyn Fn(&mut Value)| {
                let mut forged = step.clone();
                change(&mut forged);
                forged != step && accepts(&case.position, forged)
            };
            for other in Technique::ALL {
                assert!(!passes(&|step| step["technique"] = json!(other)), "{other}: {step}");
            }
            for other in ["trap", "wrap", "type-1", "type-2", "type-5", "type-6", "hidden"] {
                let has_variety = step["evidence"].get("variety").is_some();
                let rename = |step: &mut Value| step["evidence"]["variety"] = json!(other);
                assert!(!(has_variety && passes(&rename)), "{other}: {step}");
            }
            for field in ["sashimi", "dual", "two_candidate", "endo_fins", "cannibals", "missing"] {
                let hide =
                    |step: &mut Value| _ = step["evidence"].as_object_mut().unwrap().remove(field);
                assert!(!passes(&hide), "{field}: {step}");
            }
        }
    }
}

#[test]
fn the_checker_knows_that_a_given_corner_spoils_an_avoidable_rectangle() {
    let case = cases(AvoidableRectangle).remove(0);
    let all_given = Puzzle::new(Geometry::CLASSIC, case.position.placed().clone()).unwrap();
    let checker = Checker::new(&Position::new(&all_given), Uniqueness::Proven);
    assert_eq!(checker.check(&case.steps[0]).unwrap_err().to_string(), "a corner is a given");
}

#[test]
fn a_jigsaw_rectangle_needs_a_side_in_each_of_two_regions() {
    let shape = Shape::of_size(6).unwrap();
    let regions = "111222 113222 133444 553344 553646 556666".parse().unwrap();
    let geometry = Geometry::new(Rules::new(shape).with_regions(regions)).unwrap();
    let blank = Puzzle::new(geometry, Grid::blank(shape)).unwrap();
    let type_1 = |floor: [&str; 3]| {
        let mut position = Position::new(&blank);
        for cell in floor.map(|name| Coordinates::parse(name).unwrap()) {
            let others = shape.digits().iter().skip(2);
            others.for_each(|digit| position.remove(Candidate { cell, digit }));
        }
        steps(UniqueRectangle.into(), &position)
    };
    assert_eq!(type_1(["r1c1", "r2c1", "r1c4"]).len(), 1);
    // The fourth corner, r2c3, is in a third region.
    assert_eq!(type_1(["r1c3", "r1c4", "r2c4"]), []);
    // Three corners are in one region.
    assert_eq!(type_1(["r1c1", "r1c2", "r3c1"]), []);
}

/// Tries every choice of rows and columns on one digit's places.
fn finned_by_brute_force(places: &BTreeSet<(usize, usize)>) -> BTreeSet<(usize, usize)> {
    let sees = |a: (usize, usize), b: (usize, usize)| {
        a.0 == b.0 || a.1 == b.1 || (a.0 / 3, a.1 / 3) == (b.0 / 3, b.1 / 3)
    };
    let (has, mut victims) = (|set: u32, line: usize| set >> line & 1 == 1, BTreeSet::new());
    for rows in (0..512_u32).filter(|rows| (1..=4).contains(&rows.count_ones())) {
        let (base, rest): (Vec<_>, Vec<_>) = places.iter().partition(|at| has(rows, at.0));
        let is_open = |row| base.iter().any(|at: &(usize, usize)| at.0 == row);
        if (0..9).all(|row| !has(rows, row) || is_open(row)) {
            victims.extend(rest.into_iter().filter(|&victim| {
                let unseen = base.iter().filter(|&&at| !sees(at, victim));
                let columns = unseen.fold(0_u32, |columns, at| columns | 1 << at.1);
                columns.count_ones() < rows.count_ones() && base.iter().any(|at| at.1 == victim.1)
            }));
        }
    }
    victims
}

#[test]
fn no_finned_fish_is_missed_and_templates_find_all_that_one_digit_can() {
    let removed = |techniques: &[Technique], position: &Position| -> BTreeSet<Candidate> {
        let steps = steps(techniques.iter().copied().collect(), position);
        steps.iter().flat_map(|step| step.eliminations()).copied().collect()
    };
    let (shape, mut met) = (Shape::CLASSIC, 0);
    let is_classic = |case: &Case| case.position.puzzle().geometry().is_classic();
    for Case { mut position, .. } in ONE_DIGIT.into_iter().flat_map(cases).filter(is_classic) {
        let basics = [HiddenSingle, Pointing, Claiming].into_iter().collect();
        let reasoner = Reasoner::new(basics, &Geometry::CLASSIC, Uniqueness::Proven);
        let path = reasoner.path(&position, &mut meter()).unwrap();
        path.steps.iter().for_each(|step| position.apply(step));

        let mut expected = BTreeSet::new();
        for digit in shape.digits() {
            let cells = shape.cells().filter(|&cell| position.candidates(cell).contains(digit));
            let (by_row, by_column): (BTreeSet<_>, BTreeSet<_>) = cells
                .map(|cell| shape.coordinates(cell))
                .map(|at| ((at.row, at.column), (at.column, at.row)))
                .unzip();
            let turned = finned_by_brute_force(&by_column).into_iter().map(|(a, b)| (b, a));
            for (row, column) in finned_by_brute_force(&by_row).into_iter().chain(turned) {
                expected.insert(Candidate { cell: Coordinates { row, column }, digit });
            }
        }
        assert_eq!(removed(&[XWing, Swordfish, Jellyfish, FinnedFish], &position), expected);
        met += expected.len();

        let by_patterns = removed(&ONE_DIGIT, &position);
        steps(Template.into(), &position).iter().for_each(|step| position.apply(step));
        for Candidate { cell, digit } in by_patterns {
            assert!(!position.candidates(shape.cell(cell.row, cell.column)).contains(digit));
        }
    }
    assert!(met > 20, "only {met} eliminations were compared");
}

#[test]
fn steps_on_a_board_with_no_solution_still_pass_the_checker() {
    let geometry = Geometry::new(Rules::new(Shape::of_size(6).unwrap())).unwrap();
    let mut met = 0;
    for seed in 0..30 {
        let puzzle = random_puzzle(&geometry, 0, seed).0;
        let position = thinned(&puzzle, 6, seed);
        for technique in ONE_DIGIT.into_iter().chain(OTHERS) {
            for step in steps(technique.into(), &position) {
                assert!(accepts(&position, json!(step)), "{}", json!(step));
                met += 1;
            }
        }
    }
    assert!(met > 100, "only {met} steps were checked");
}

#[test]
fn a_template_step_has_at_most_36_conclusions() {
    // These rules leave few templates, and so many candidates that none uses.
    let variants = [Variant::Diagonal, Variant::Disjoint, Variant::AntiKnight];
    let rules = variants.into_iter().fold(Rules::new(Shape::CLASSIC), Rules::with_variant);
    let blank = Puzzle::new(Geometry::new(rules).unwrap(), Grid::blank(Shape::CLASSIC)).unwrap();
    let (mut position, digit) = (Position::new(&blank), Digit::from_index(0));
    for name in
        "r1c7 r3c1 r3c7 r4c2 r5c4 r6c1 r6c6 r7c7 r7c8 r8c1 r8c7 r8c8 r8c9 r9c7 r9c9".split(' ')
    {
        position.remove(Candidate { cell: Coordinates::parse(name).unwrap(), digit });
    }
    let steps = steps(Template.into(), &position);
    assert_eq!(Vec::from_iter(steps.iter().map(|step| step.eliminations().len())), [36, 1]);
}

#[test]
fn the_searches_keep_to_a_budget() {
    for technique in [FinnedFish, FrankenFish, MutantFish, Template] {
        let position = cases(technique).remove(0).position;
        let reasoner = Reasoner::new(technique.into(), &Geometry::CLASSIC, Uniqueness::Unknown);
        let mut meter = Meter::start(&Budget::default().with_work(10));
        assert_eq!(reasoner.steps(&position, &mut meter), Err(GaveUp::OutOfWork));
    }
}
