//! Proofs by lemmas: what-ifs, and nets under rules.

use clewdoku_logic::{
    Checker, Level, Position, Reasoner, Step, Symbols, Technique, Techniques, Uniqueness,
};
use serde_json::{Value, json};

use crate::oracle::solutions;
use crate::support::{meter, position};

/// A killer of our own making, with as many cages left out as one solution allows.
const SPARSE_KILLER: &str = "cage:10:r1c6-r2c6,cage:8:r1c9-r2c9,cage:13:r2c1-r3c1,cage:6:r2c4-r3c4,cage:18:r2c7-r2c8-\
    r3c7,cage:5:r3c2-r3c3,cage:10:r3c6-r4c6,cage:10:r4c1-r5c1,cage:10:r4c3-r4c4,cage:11:r4c8\
    -r4c9,cage:8:r5c3-r5c4,cage:12:r6c1-r7c1,cage:12:r6c2-r7c2,cage:13:r6c3-r7c3,cage:14:r6c\
    4-r7c4-r7c5,cage:19:r6c7-r6c8-r7c8-r7c9,cage:11:r7c6-r8c6-r9c6,cage:7:r8c1-r8c2,cage:13:\
    r8c3-r8c4,cage:6:r8c9-r9c9";

fn blank(size: usize, tag: &str) -> Position {
    position(&format!("{} #rules={tag}", ".".repeat(size * size)))
}

fn reasoner(techniques: Techniques, start: &Position) -> Reasoner {
    Reasoner::new(techniques, start.puzzle().geometry(), Uniqueness::Unknown)
}

fn lemmas(step: &Step) -> Vec<Vec<String>> {
    serde_json::from_value(json!(step)["evidence"]["lemmas"].take()).unwrap_or_default()
}

fn is_accepted(checker: &Checker, step: Value) -> bool {
    serde_json::from_value(step).is_ok_and(|step| checker.check(&step).is_ok())
}

#[test]
fn a_long_proof_is_checked_whole_and_fails_without_any_one_lemma() {
    let start = blank(9, SPARSE_KILLER);
    let techniques = Techniques::up_to(Level::Easy) | Technique::WhatIf.into();
    let steps = reasoner(techniques, &start).path(&start, &mut meter()).unwrap().steps;
    let longest = steps.iter().max_by_key(|step| lemmas(step).len()).unwrap();
    let mut checker = Checker::new(&start, Uniqueness::Unknown);
    for step in &steps {
        let all = if step == longest { lemmas(step) } else { Vec::new() };
        for index in (0..all.len()).step_by(3).filter(|&it| !all[it][0].contains(" by ")).take(8) {
            // Its dead end no longer rests on anything.
            let (mut forged, last) = (json!(step), all[index].len() - 1);
            forged["evidence"]["lemmas"][index][last] =
                json!(all[index][last].split(" from").next());
            assert!(!is_accepted(&checker, forged), "lemma {index}");
        }
        checker.take(&serde_json::from_value(json!(step)).unwrap()).unwrap();
    }
    assert!(checker.is_solved() && lemmas(longest).len() > 20);
    let mut as_net = json!(longest);
    as_net["technique"] = json!("forcing-net");
    assert!(!is_accepted(&Checker::new(&start, Uniqueness::Unknown), as_net));
}

#[test]
fn a_check_gives_up_in_the_middle_of_a_step() {
    let start = blank(9, "cage:17:r1c3-r1c4");
    let net = reasoner(Technique::ForcingNet.into(), &start);
    let step = net.easiest_step(&start, &mut meter()).unwrap().unwrap();
    for (work, is_enough) in [(5, false), (1_000_000, true)] {
        let meter = clewdoku_core::Meter::start(&clewdoku_core::Budget::default().with_work(work));
        let checker = Checker::new(&start, Uniqueness::Unknown).with_meter(meter);
        assert_eq!([checker.check(&step).is_ok(), checker.within_budget().is_ok()], [is_enough; 2]);
    }
}

#[test]
fn under_rules_what_if_leaves_just_the_candidates_that_some_solution_has() {
    for tag in [
        "cage:7:r1c1-r2c1-r2c2,cage:5:r3c3-r4c3,thermo:r1c3-r2c4",
        "renban:r1c1-r2c2-r3c3,arrow:r4c1-r3c2-r2c3",
        "little-killer:9:r1c1-r4c4,little-killer:4:r1c2-r3c4,white-dot:r4c1-r4c2",
    ] {
        let mut position = blank(4, tag);
        let (all, mut checker) =
            (solutions(&position, usize::MAX), Checker::new(&position, Uniqueness::Unknown));
        let path = reasoner(Technique::WhatIf.into(), &position).path(&position, &mut meter());
        for step in path.unwrap().steps {
            checker.take(&step).unwrap();
            position.apply(&step);
        }
        assert!(all.len() > 1, "{tag}");
        for cell in position.puzzle().geometry().shape().cells() {
            let left = position.placed().get(cell).map_or(position.candidates(cell), Into::into);
            assert_eq!(left, all.iter().filter_map(|grid| grid.get(cell)).collect(), "{tag}");
        }
    }
}

#[test]
fn two_little_killers_that_crowd_a_box_are_added_up() {
    // Boxes 1, 5 and 9 each have five of their cells, which make at least 15. That leaves 2 for the
    // last two cells.
    let start = blank(9, "little-killer:30:r1c1-r9c9,little-killer:17:r1c2-r8c9");
    let nets = reasoner(Technique::ForcingNet.into(), &start).steps(&start, &mut meter()).unwrap();
    let checker = Checker::new(&start, Uniqueness::Unknown);
    nets.iter().for_each(|step| checker.check(step).unwrap());
    let step = nets.iter().find(|step| step.to_string().contains("Place 1 in r3c4.")).unwrap();
    let text = format!("{step} {}", step.spelled(&Symbols::USUAL).proof().concat());
    assert!(text.contains("add up to 47."), "{text}");
}

#[test]
fn a_move_that_is_not_in_the_notation_is_named() {
    let step = json!({
        "technique": "what-if", "placements": [], "eliminations": [],
        "evidence": {"pattern": "lemmas", "lemmas": [["r1c1=5 by magic 3"]]},
    });
    let error = serde_json::from_value::<Step>(step).unwrap_err();
    assert_eq!(error.to_string(), r#""r1c1=5 by magic 3" is not a move"#);
}
