//! Famous hard puzzles, and the patterns that open them.

use clewdoku_logic::{Checker, Position, Step, Symbols, Technique, Techniques, Uniqueness};
use serde_json::json;

use crate::oracle::solutions;
use crate::support::{assert_sound, meter, position, reasoner};

const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const EASTER_MONSTER: &str =
    "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
pub(crate) const GOLDEN_NUGGET: &str =
    ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";
const PLATINUM_BLONDE: &str =
    ".......12........3..23..4....18....5.6..7.8.......9.....85.....9...4.5..47...6...";
const LOKI: &str =
    "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..";

/// Holds each step to the solution and the checker. Says whether they fill the grid.
fn replay(start: &Position, steps: &[Step]) -> bool {
    let (solution, mut checker) =
        (&solutions(start, 1)[0], Checker::new(start, Uniqueness::Proven));
    for step in steps {
        assert_sound(step, solution, &checker);
        checker.take(step).unwrap();
    }
    checker.is_solved()
}

fn count(steps: &[Step], technique: Technique) -> usize {
    steps.iter().filter(|step| step.technique() == technique).count()
}

#[test]
fn each_opens_with_the_pattern_that_it_is_known_for() {
    for (puzzle, technique, words) in [
        (EASTER_MONSTER, Technique::MultiSectorLockedSet, "SK loop"),
        (GOLDEN_NUGGET, Technique::Exocet, "targets r4c8 and r7c9"),
        (LOKI, Technique::Tridagon, "1 in r8c8"),
    ] {
        let start = position(puzzle);
        let steps = reasoner(Techniques::ALL, &start).path(&start, &mut meter()).unwrap().steps;
        let first = steps.iter().find(|step| step.technique() > Technique::HiddenPair).unwrap();
        assert!(first.technique() == technique && first.to_string().contains(words), "{first}");
        assert!(replay(&start, &steps));
    }
}

#[test]
fn some_need_no_what_if_and_a_brief_path_adds_none() {
    for puzzle in [INKALA, PLATINUM_BLONDE, LOKI] {
        let start = position(puzzle);
        let all = reasoner(Techniques::ALL, &start);
        let usual = all.path(&start, &mut meter()).unwrap().steps;
        let brief = all.brief_path(&start, &mut meter()).unwrap().steps;
        assert!(replay(&start, &usual) && replay(&start, &brief) && brief.len() < usual.len());
        assert_eq!([&usual, &brief].map(|steps| count(steps, Technique::WhatIf)), [0, 0]);
    }
}

#[test]
fn a_net_cites_standing_facts_and_fails_without_them() {
    for (puzzle, pattern) in [(LOKI, "tridagon"), (GOLDEN_NUGGET, "exocet")] {
        let start = position(puzzle);
        let (solution, checker) =
            (&solutions(&start, 1)[0], Checker::new(&start, Uniqueness::Proven));
        let nets =
            reasoner(Technique::PatternNet.into(), &start).steps(&start, &mut meter()).unwrap();
        nets.iter().for_each(|step| assert_sound(step, solution, &checker));
        let mut citing = nets.iter().map(|step| json!(step));
        let mut step =
            citing.find(|step| step["evidence"]["facts"][0]["pattern"] == pattern).unwrap();
        step["evidence"]["facts"] = json!([]);
        assert!(checker.check(&serde_json::from_value(step).unwrap()).is_err());
    }
}

#[test]
fn a_what_if_is_cut_into_short_lemmas() {
    let start = position(GOLDEN_NUGGET);
    let steps = reasoner(Techniques::ALL, &start).path(&start, &mut meter()).unwrap().steps;
    assert!(count(&steps, Technique::WhatIf) > 0);
    for step in steps.iter().filter(|step| step.technique() == Technique::WhatIf) {
        let lines = step.spelled(&Symbols::USUAL).proof();
        let parts =
            Vec::from_iter(lines.split(|it| it.starts_with("Lemma") || it == "The main proof."));
        assert!(parts.len() > 2 && parts.iter().all(|part| part.len() < 50) && lines.len() < 150);
    }
}

#[test]
fn a_net_of_singles_and_one_fish_is_called_a_kraken() {
    let start = position(
        ":0000:x:9....7....6..2.3...125.....+64...8..1...4..65...3.7...9..61...84......9...8...2...:\
         315 615 815 417 817 428 737 438 345 267 372 572 191 797::",
    );
    let nets = reasoner(Technique::PatternNet.into(), &start).steps(&start, &mut meter()).unwrap();
    let is_called_so = |net: &Step| net.to_string().starts_with("Also called a kraken fish.");
    for net in &nets {
        let cases = json!(net)["evidence"]["cases"].take();
        let moves = cases.as_array().unwrap().iter().flat_map(|case| case.as_array().unwrap());
        let plain = ["suppose", "only-digit", "only-place", "no-digit", "no-place"];
        let others = moves.map(|it| it["move"].as_str().unwrap()).filter(|it| !plain.contains(it));
        assert_eq!(is_called_so(net), others.eq(["fish"]), "{net}");
    }
    assert!(nets.iter().any(is_called_so));
}
