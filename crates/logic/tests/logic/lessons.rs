//! What a learner is shown of a step: its legend, its outline, and an example of each variety.

use std::collections::BTreeSet;

use clewdoku_logic::{LessonFile, Part, Position, Role, Step, Symbols, Technique, VarietyExample};

use crate::positions::cases;
use crate::support::{meter, position, reasoner};

fn shown_by(technique: Technique, example: VarietyExample) -> (Position, Step) {
    let position = position(example.position);
    let step = example.step(&reasoner(technique.into(), &position), &position, &mut meter());
    (position, step.unwrap().unwrap_or_else(|| panic!("no {technique} in {example:?}")))
}

fn example(technique: Technique) -> (Position, Step) {
    let position = LessonFile::of(technique).example;
    shown_by(technique, VarietyExample { name: "", position, conclusion: None })
}

/// What the evidence says of a step's form: its `variety`, and any flags that are set.
fn form(step: &Step) -> Vec<String> {
    let json = serde_json::to_value(step).unwrap();
    let evidence = json["evidence"].as_object().unwrap();
    let is_set =
        |key: &str| ["dual", "endo_fins", "cannibals"].contains(&key) || evidence[key] == true;
    let flags = evidence.keys().filter(|key| is_set(key)).cloned();
    evidence.get("variety").map(ToString::to_string).into_iter().chain(flags).collect()
}

#[test]
fn every_variety_in_the_test_cases_has_an_example_and_every_part_a_name() {
    for &technique in Technique::ALL {
        let (varieties, first) = (LessonFile::of(technique).varieties, example(technique));
        let mut examples = Vec::from_iter(varieties.iter().map(|&it| shown_by(technique, it)));
        assert!(examples.len() != 1 && examples.first().is_none_or(|it| *it == first));
        let texts = BTreeSet::from_iter(examples.iter().map(|(_, step)| step.to_string()));
        assert_eq!(texts.len(), examples.len(), "{technique} repeats an example");
        examples.push(first);

        let mut shown = BTreeSet::new();
        for (position, step) in examples {
            assert_parts_are_named(&step, &position);
            shown.extend(form(&step));
        }
        for case in cases(technique).iter().filter(|case| case.fires) {
            for step in &case.steps {
                assert_parts_are_named(step, &case.position);
                for form in form(step) {
                    assert!(shown.contains(&form), "{technique} has no example of {form}");
                }
            }
        }
    }
}

fn assert_parts_are_named(step: &Step, position: &Position) {
    let (legend, highlights) = (step.legend(position), step.highlights());
    let has = |is: &dyn Fn(&Part) -> bool| assert!(legend.iter().any(is), "{legend:?} for {step}");
    for (_, role) in highlights.houses {
        has(&|part| matches!(*part, Part::Houses(its, _) if its == role));
    }
    let shape = position.puzzle().geometry().shape();
    for (one, role) in highlights.candidates {
        let is_there =
            position.candidates(shape.cell(one.cell.row, one.cell.column)).contains(one.digit);
        if is_there && !step.eliminations().contains(&one) && !step.placements().contains(&one) {
            has(&|part| matches!(*part, Part::Candidates(its, _) if its == role));
        }
    }
    for link in highlights.links {
        has(&|part| match part {
            Part::StrongLinks(_) => link.strong,
            Part::WeakLinks(_) => !link.strong,
            _ => false,
        });
    }
}

#[test]
fn a_legend_has_only_the_parts_that_are_there() {
    let legend = |technique| {
        let (position, step) = example(technique);
        step.legend(&position)
    };
    let fish = [
        Part::Houses(Role::Main, "base"),
        Part::Houses(Role::Counter, "cover"),
        Part::Candidates(Role::Main, "body"),
        Part::Candidates(Role::Special, "fin"),
    ];
    assert_eq!(legend(Technique::FinnedFish), fish);
    assert_eq!(legend(Technique::XWing), fish[..3]);
    assert_eq!(legend(Technique::XyWing)[0], Part::Candidates(Role::Special, "pivot"));
}

#[test]
fn an_outline_has_all_the_reasoning_and_names_every_link() {
    let (position, step) = example(Technique::XWing);
    assert_eq!(step.spelled(&Symbols::USUAL).outline(&position), []);

    for technique in [Technique::Aic, Technique::XyChain, Technique::PatternNet] {
        let (position, step) = example(technique);
        let spelled = step.spelled(&Symbols::USUAL);
        let (outline, proof) = (spelled.outline(&position), spelled.proof());
        let texts = Vec::from_iter(outline.iter().map(|line| line.text.as_str()));
        if proof.is_empty() {
            assert_eq!(texts.join(" "), step.to_string());
        } else {
            assert!(proof.iter().zip(&texts).all(|(line, text)| line.ends_with(text)));
            assert_eq!(texts.len(), proof.len() + 1);
        }
        for end in step.highlights().links.iter().flat_map(|link| link.from.iter().chain(&link.to))
        {
            let mut lines = outline.iter();
            let is_named =
                lines.any(|it| it.cells.contains(&end.cell) && it.digits.contains(end.digit));
            assert!(is_named, "{end:?} in {outline:?}");
        }
    }
}
