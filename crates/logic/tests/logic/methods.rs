//! The pencil methods.

use std::collections::{BTreeSet, HashSet};

use clewdoku_core::{Cell, Digit, Geometry, Grid, HouseKind, Puzzle, Rules, Shape, Variant};
use clewdoku_logic::{
    Candidate, Checker, Contradiction, Ending, Level, Method, Notation, Position, Reasoner, Step,
    Technique, Techniques, Uniqueness, Way, Worksheet,
};

use crate::oracle::{random_puzzle, solutions};
use crate::support::{assert_sound, meter};

fn follow(method: Method, position: &Position, notation: Notation) -> Worksheet {
    clewdoku_logic::follow(method, position, notation, &mut meter()).unwrap()
}

/// Seeded puzzles of many kinds, with their solutions.
fn puzzles() -> impl Iterator<Item = (Puzzle, Grid)> {
    let of_size = |size| Rules::new(Shape::of_size(size).unwrap());
    let jigsaw = "111222 113222 133444 553344 553646 556666".parse().unwrap();
    let kinds = [
        (of_size(9), 0, 30),
        (of_size(4), 0, 3),
        (of_size(6).with_regions(jigsaw), 0, 10),
        (of_size(6).with_variant(Variant::AntiKnight), 0, 10),
        (of_size(6).with_variant(Variant::Diagonal), 0, 10),
        (of_size(12), 52, 1),
    ];
    kinds.into_iter().flat_map(|(rules, clues, count)| {
        let geometry = Geometry::new(rules).unwrap();
        (0..count).map(move |seed| random_puzzle(&geometry, clues, seed))
    })
}

/// The entries that some methods make when they take turns, worked out from the grid alone.
fn plain_entries(puzzle: &Puzzle, methods: &[Method]) -> Vec<Candidate> {
    let (geometry, shape) = (puzzle.geometry(), puzzle.geometry().shape());
    let mut houses = geometry.houses().to_vec();
    houses.sort_by_key(|house| house.name().kind != HouseKind::Column);
    let looks = |method| -> Vec<Vec<(Cell, Digit)>> {
        let in_cell = |cell| shape.digits().iter().map(|digit| (cell, digit)).collect();
        let in_houses = houses.iter().flat_map(|house| {
            shape.digits().iter().map(|d| house.cells().iter().map(|&cell| (cell, d)).collect())
        });
        match method {
            Method::CandidateChecking => shape.cells().map(in_cell).collect(),
            _ => in_houses.collect(),
        }
    };
    let (mut grid, mut entries) = (puzzle.givens().clone(), Vec::new());
    let (mut turn, mut stuck) = (0, 0);
    while stuck < methods.len() {
        let before = entries.len();
        for mut look in looks(methods[turn % methods.len()]) {
            look.retain(|&(cell, digit)| {
                let peers = geometry.peers(cell);
                grid.get(cell).is_none() && peers.iter().all(|&peer| grid.get(peer) != Some(digit))
            });
            if let [(cell, digit)] = look[..] {
                grid.set(cell, Some(digit));
                entries.push(Candidate { cell: shape.coordinates(cell), digit });
            }
        }
        (turn, stuck) = if entries.len() > before { (turn, 0) } else { (turn + 1, stuck + 1) };
    }
    entries
}

/// Checks each step, and gives the position at the end.
fn replay(start: &Position, sheet: &Worksheet) -> Position {
    let (mut position, mut checker) = (start.clone(), Checker::new(start, Uniqueness::Unknown));
    for step in &sheet.steps {
        checker.take(step).unwrap();
        position.apply(step);
    }
    assert_eq!(sheet.ending == Ending::Solved, checker.is_solved());
    position
}

#[test]
fn the_simple_methods_keep_their_order() {
    let both = [Method::CandidateChecking, Method::PlaceFinding];
    let methods = [(both[0], &both[..1]), (both[1], &both[1..]), (Method::Alternating, &both[..])];
    for (puzzle, _) in puzzles() {
        let start = Position::new(&puzzle);
        for (method, parts) in methods {
            let sheet = follow(method, &start, Notation::Subscript);
            let entries: Vec<_> = sheet.steps.iter().map(|step| step.placements()[0]).collect();
            assert_eq!(entries, plain_entries(&puzzle, parts), "{method}: {}", puzzle.givens());
            replay(&start, &sheet);
        }
    }
}

#[test]
fn paper_solves_everything_and_starts_a_stage_only_when_those_before_have_nothing() {
    let singles = Techniques::up_to(Level::Easy);
    let contingencies = Techniques::from_iter([Technique::Pointing, Technique::Claiming]);
    let is_set =
        |one: &Technique| ["-pair", "-triple", "-quad"].iter().any(|s| one.id().ends_with(s));
    let sets: Techniques = Techniques::up_to(Level::Hard).iter().filter(is_set).collect();
    let mut ways = Vec::new();
    for (puzzle, solution) in puzzles() {
        let mut position = Position::new(&puzzle);
        let mut checker = Checker::new(&position, Uniqueness::Unknown);
        let mut previous = Way::CrossHatching;
        for step in follow(Method::Paper, &position, Notation::Subscript).steps {
            let way = step.pencil().unwrap().way;
            let spent = match way {
                Way::Contingency if previous != way => singles,
                Way::MatchedCells => singles | contingencies,
                Way::WhatIf => singles | contingencies | sets,
                _ => Techniques::default(),
            };
            let earlier = Reasoner::new(spent, puzzle.geometry(), Uniqueness::Unknown);
            assert_eq!(earlier.steps(&position, &mut meter()).unwrap(), [], "before {step}");
            assert_sound(&step, &solution, &checker);
            checker.take(&step).unwrap();
            position.apply(&step);
            ways.push(way);
            previous = way;
        }
        assert!(checker.is_solved(), "{}", puzzle.givens());
    }
    assert_eq!(ways.into_iter().collect::<HashSet<_>>().len(), 7);
}

/// Writes and rubs out just what the steps say, and compares that with the position.
#[test]
fn the_marks_on_the_paper_are_those_of_the_marked_cells() {
    for ((puzzle, _), &notation) in puzzles().zip(Notation::ALL.iter().cycle()) {
        let (mut position, shape) = (Position::new(&puzzle), puzzle.geometry().shape());
        let sheet = follow(Method::Paper, &position, notation);
        let (mut on_paper, mut written) = (BTreeSet::new(), 0);
        for step in &sheet.steps {
            let work = step.pencil().unwrap();
            assert!(work.marks_written.iter().all(|&mark| on_paper.insert(mark)));
            assert!(work.marks_rubbed_out.iter().all(|mark| on_paper.remove(mark)));
            assert!(notation != Notation::Negative || work.marks_rubbed_out.is_empty());
            written += work.marks_written.len() + work.trial_marks;
            position.apply(step);
            for cell in shape.cells().filter(|&cell| position.placed().get(cell).is_none()) {
                let due = match notation {
                    _ if !work.marked.contains(cell) => Default::default(),
                    Notation::Negative => shape.digits() - position.candidates(cell),
                    _ => position.candidates(cell),
                };
                let marks = on_paper.iter().filter(|mark| mark.cell == shape.coordinates(cell));
                assert_eq!(due, marks.map(|mark| mark.digit).collect(), "{step}");
            }
        }
        let (tally, eager) = (sheet.tally.unwrap(), sheet.tally_if_all_marked.unwrap());
        assert_eq!(tally.marks_written, written);
        assert_eq!(eager.cells_marked, shape.cell_count() - puzzle.givens().filled().count());
        assert!(tally.marks_written < eager.marks_written);
        let is_scanned = |step: &Step| step.technique() <= Technique::Claiming;
        assert!(written == 0 || !sheet.steps.iter().all(is_scanned), "scanning needs no marks");
    }
}

#[test]
fn paper_shows_the_contradiction_or_two_solutions() {
    let (mut none, mut several) = (0, 0);
    for (puzzle, solution) in puzzles().filter(|(puzzle, _)| puzzle.givens().size() <= 9) {
        let (geometry, shape) = (puzzle.geometry(), puzzle.geometry().shape());
        let mut wrong = Position::new(&puzzle);
        let cell = shape.cells().max_by_key(|&cell| wrong.candidates(cell).len()).unwrap();
        let digit = wrong.candidates(cell).iter().find(|&d| Some(d) != solution.get(cell)).unwrap();
        wrong.place(Candidate { cell: shape.coordinates(cell), digit });
        let sheet = follow(Method::Paper, &wrong, Notation::Dots);
        let end = replay(&wrong, &sheet);
        match sheet.ending {
            Ending::NoSolution(Contradiction::NoDigit(cell)) => {
                assert!(end.placed().get(cell).is_none() && end.candidates(cell).is_empty());
            }
            Ending::NoSolution(Contradiction::NoPlace(name, digit)) => {
                let house = geometry.houses().iter().find(|house| house.name() == name).unwrap();
                let has = |&c: &Cell| {
                    end.placed().get(c) == Some(digit) || end.candidates(c).contains(digit)
                };
                assert!(!house.cells().iter().any(has));
            }
            other => panic!("{other:?}: {}", wrong.placed()),
        }
        none += usize::from(sheet.tally.unwrap().trial_entries > 0);

        let mut givens = puzzle.givens().clone();
        givens.set(puzzle.givens().filled().next().unwrap().0, None);
        let loose = Puzzle::new(geometry.clone(), givens).unwrap();
        let sheet = follow(Method::Paper, &Position::new(&loose), Notation::Dots);
        let end = replay(&Position::new(&loose), &sheet);
        let Ending::Multiple(one, other) = sheet.ending else { panic!("{}", loose.givens()) };
        assert!(one != other && loose.is_solved_by(&one) && loose.is_solved_by(&other));
        assert_eq!(solutions(&end, 2).len(), 2);
        several += 1;
    }
    assert!(none > 0 && several > 0, "some contradiction must take a what-if to show");
}

#[test]
fn a_clash_is_no_solution_under_any_method() {
    let givens = Grid::from_values(&[1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 2]).unwrap();
    let geometry = Geometry::new(Rules::new(Shape::of_size(4).unwrap())).unwrap();
    let position = Position::new(&Puzzle::new(geometry, givens).unwrap());
    for &method in Method::ALL {
        let ending = follow(method, &position, Notation::Subscript).ending;
        assert!(matches!(ending, Ending::NoSolution(Contradiction::Clash(_))), "{method}");
    }
}
