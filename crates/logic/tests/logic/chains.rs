//! The search for chains, against a plain one that follows a supposition link by link.

use std::collections::{BTreeMap, BTreeSet};

use clewdoku_core::{Cell, Digit, Geometry};
use clewdoku_logic::{Level, Position, Reasoner, Step, Technique, Techniques, Uniqueness};

use crate::oracle::random_puzzle;
use crate::support::meter;

type Mark = (Cell, Digit);

/// The candidates of each cell, and those of each digit in each house: exactly one is true.
fn choices(position: &Position) -> Vec<Vec<Mark>> {
    let geometry = position.puzzle().geometry();
    let marks = |cell: Cell| position.candidates(cell).iter().map(move |digit| (cell, digit));
    let mut all: Vec<Vec<Mark>> = geometry.shape().cells().map(|c| marks(c).collect()).collect();
    for house in geometry.houses() {
        for digit in geometry.shape().digits() {
            let in_house = house.cells().iter().flat_map(|&cell| marks(cell));
            all.push(in_house.filter(|mark| mark.1 == digit).collect());
        }
    }
    all
}

/// For each candidate whose truth leads to its falsehood, the fewest strong links on the way.
fn refutations(position: &Position) -> BTreeMap<Mark, usize> {
    let [mut weak, mut strong] = [(); 2].map(|()| BTreeMap::<Mark, BTreeSet<Mark>>::new());
    for choice in choices(position) {
        for &mark in &choice {
            let others = || choice.iter().copied().filter(move |&other| other != mark);
            weak.entry(mark).or_default().extend(others());
            strong.entry(mark).or_default().extend(others().filter(|_| choice.len() == 2));
        }
    }
    let refute = |&victim: &Mark| {
        let (mut known, mut latest) = (BTreeSet::new(), BTreeSet::from([victim]));
        for links in 1.. {
            let denied = latest.iter().flat_map(|mark| &weak[mark]);
            let affirmed = denied.flat_map(|mark| &strong[mark]).copied();
            latest = affirmed.filter(|&mark| known.insert(mark)).collect();
            if !latest.is_disjoint(&weak[&victim]) {
                return Some((victim, links));
            } else if latest.is_empty() {
                break;
            }
        }
        None
    };
    weak.keys().filter_map(refute).collect()
}

fn reasoner(techniques: Techniques) -> Reasoner {
    Reasoner::new(techniques, &Geometry::CLASSIC, Uniqueness::Unknown)
}

/// Positions in which singles, contingencies and pairs have run out.
fn stuck_positions() -> impl Iterator<Item = Position> {
    (0..40).filter_map(|seed| {
        let mut position = Position::new(&random_puzzle(&Geometry::CLASSIC, 0, seed).0);
        let path = reasoner(Techniques::up_to(Level::Medium)).path(&position, &mut meter());
        path.unwrap().steps.iter().for_each(|step| position.apply(step));
        (!position.is_full()).then_some(position)
    })
}

fn strong_links(step: &Step) -> usize {
    step.highlights().links.iter().filter(|link| link.strong).count()
}

#[test]
fn each_refutable_candidate_is_removed_by_a_shortest_chain() {
    let (shape, mut total) = (Geometry::CLASSIC.shape(), 0);
    for position in stuck_positions() {
        let mut found = BTreeMap::new();
        for step in reasoner(Technique::Aic.into()).steps(&position, &mut meter()).unwrap() {
            for one in step.eliminations() {
                let mark = (shape.cell(one.cell.row, one.cell.column), one.digit);
                found.entry(mark).or_insert(strong_links(&step));
            }
        }
        // A chain that places a digit does not list the candidates which that clears.
        let mut expected = refutations(&position);
        let placed = |step: &Step| step.placements().to_vec();
        let steps = reasoner(Technique::Aic.into()).steps(&position, &mut meter()).unwrap();
        let mut after = position.clone();
        steps.iter().flat_map(placed).for_each(|candidate| _ = after.place(candidate));
        let is_left = |&(cell, digit): &Mark| after.candidates(cell).contains(digit);
        assert!(found.keys().all(|mark| expected.contains_key(mark)));
        expected.retain(|mark, _| is_left(mark));
        found.retain(|mark, _| is_left(mark));
        assert_eq!(found, expected, "{}", position.puzzle().givens());
        total += found.len();
    }
    assert!(total > 20, "only {total} eliminations were compared");
}

#[test]
fn a_path_takes_a_shortest_chain() {
    for position in stuck_positions() {
        let path = reasoner(Technique::Aic.into()).path(&position, &mut meter()).unwrap();
        let fewest = refutations(&position).into_values().min();
        assert_eq!(path.steps.first().map(strong_links), fewest);
    }
}

#[test]
fn a_chain_reads_the_same_in_words_and_in_eureka_notation() {
    let case = crate::positions::cases(Technique::XyChain).remove(0);
    let json = serde_json::to_value(&case.steps[0]).unwrap();
    assert_eq!(
        json["eureka"],
        "(5=7)r6c2 - (7=8)r8c2 - (8=1)r8c7 - (1=5)r6c7 - loop \
         => r5c7<>1, r6c56<>5, r4c2<>7, r8c5<>8"
    );
    let text = case.steps[0].to_string();
    assert!(text.starts_with("If r6c2 is not 5, then it is 7. Then r8c2 is not 7, so it is 8."));
}
