//! Each technique on positions where it fires, and on near misses where it must not.
//!
//! Under `## Test cases`, `lessons/ID.md` has a case a line: a position, ` => `, and conclusions such
//! as `r1c2=5 r3c4<>7`, which the technique's steps must have between them. A near miss has ` =/> `
//! and the tempting conclusions that none may have. A technique needs a case of each kind. A
//! position may have a `#rules=` tag, and `#` starts a line of comment.

use std::collections::BTreeSet;

use clewdoku_logic::{Checker, Position, Step, Technique};

use crate::oracle;
use crate::support::{assert_sound, meter, position, reasoner, uniqueness};

pub(crate) struct Case {
    pub(crate) line: String,
    pub(crate) position: Position,
    pub(crate) steps: Vec<Step>,
    pub(crate) fires: bool,
    conclusions: BTreeSet<String>,
}

pub(crate) fn cases(technique: Technique) -> Vec<Case> {
    let file = format!("{}/lessons/{technique}.md", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(&file).expect(&file);
    let (_, section) = text.split_once("\n## Test cases").expect(&file);
    let case = |line: &str| {
        let (start, conclusions) = line.split_once(" => ").or(line.split_once(" =/> ")).unwrap();
        let position = position(start);
        Case {
            line: line.to_owned(),
            steps: reasoner(technique.into(), &position).steps(&position, &mut meter()).unwrap(),
            position,
            fires: line.contains(" => "),
            conclusions: conclusions.split_whitespace().map(str::to_owned).collect(),
        }
    };
    let lines = section.lines().filter(|line| !line.is_empty() && !line.starts_with(['#', '`']));
    let cases = Vec::from_iter(lines.map(case));
    assert!(cases.iter().any(|case| case.fires), "{file} has no case in which it fires");
    assert!(cases.iter().any(|case| !case.fires), "{file} has no near miss");
    cases
}

fn conclusions(step: &Step) -> impl Iterator<Item = String> {
    let placed = step.placements().iter().map(|one| format!("{}={}", one.cell, one.digit));
    placed.chain(step.eliminations().iter().map(|one| format!("{}<>{}", one.cell, one.digit)))
}

#[test]
fn each_technique_fires_where_it_should_and_nowhere_else() {
    for &technique in Technique::ALL {
        for case in cases(technique) {
            let found: BTreeSet<_> = case.steps.iter().flat_map(conclusions).collect();
            let as_expected = match case.fires {
                true => found.is_superset(&case.conclusions),
                false => found.is_disjoint(&case.conclusions),
            };
            assert!(
                as_expected && !case.conclusions.is_empty(),
                "{technique}: {found:?} in {}",
                case.line
            );

            let checker = Checker::new(&case.position, uniqueness(&case.position));
            let solutions = oracle::solutions(&case.position, 20);
            assert!(!solutions.is_empty(), "no solution: {}", case.line);
            for solution in &solutions {
                case.steps.iter().for_each(|step| assert_sound(step, solution, &checker));
            }
        }
    }
}
