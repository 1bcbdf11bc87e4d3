//! Backdoors and trial depths, against plain restatements.

use clewdoku::{Candidate, Count, Goal, Position, Rater, Solver};

/// Enters singles, the slow way. `None` on a contradiction.
fn with_singles(mut position: Position) -> Option<Position> {
    let geometry = position.puzzle().geometry().clone();
    loop {
        let fitting = |cell, digit| {
            Some(Candidate { cell: geometry.shape().coordinates(cell), digit })
                .filter(|_| position.candidates(cell).contains(digit))
        };
        let mut choices: Vec<Vec<Candidate>> = Vec::new();
        for cell in geometry.shape().cells().filter(|&cell| position.placed().get(cell).is_none()) {
            choices
                .push(geometry.shape().digits().iter().filter_map(|d| fitting(cell, d)).collect());
        }
        for cells in geometry.houses().iter().map(|house| house.cells()) {
            for digit in geometry.shape().digits() {
                if cells.iter().all(|&cell| position.placed().get(cell) != Some(digit)) {
                    choices.push(cells.iter().filter_map(|&cell| fitting(cell, digit)).collect());
                }
            }
        }
        match choices.iter().min_by_key(|options| options.len()).map(Vec::as_slice) {
            Some([]) => return None,
            Some(&[single]) => position.place(single),
            _ => return Some(position),
        };
    }
}

fn after(position: &Position, candidate: Candidate) -> Option<Position> {
    let mut next = position.clone();
    next.place(candidate);
    with_singles(next)
}

fn candidates(position: &Position) -> Vec<Candidate> {
    let shape = position.puzzle().geometry().shape();
    let in_cell = |cell| {
        position
            .candidates(cell)
            .iter()
            .map(move |digit| Candidate { cell: shape.coordinates(cell), digit })
    };
    shape.cells().flat_map(in_cell).collect()
}

fn opens(position: &Position, guesses: usize, truth: &[Candidate]) -> bool {
    let is_lucky = |&guess: &Candidate| opens(&after(position, guess).unwrap(), guesses - 1, truth);
    position.is_full()
        || guesses > 0 && candidates(position).iter().filter(|c| truth.contains(c)).any(is_lucky)
}

fn yields_to_flat_trials(mut position: Position) -> bool {
    while let Some(wrong) =
        candidates(&position).into_iter().find(|&c| after(&position, c).is_none())
    {
        position.remove(wrong);
        position = with_singles(position).unwrap();
    }
    position.is_full()
}

#[test]
fn backdoor_and_depth_are_the_smallest_that_suffice() {
    for (text, backdoor, depth) in [
        ("74698.3.5...6.38979.872541629.56.73.3.54.79.28.7239.645.9.7614367.3.425848315267.", 0, 0),
        ("4.......89...5..1...23.95..8..79...2..6..........12.3..2....4.5...97.......1.4...", 1, 1),
        ("7.....5.2.8.....9.5.4..6.....941.2...1..7.95.......8.......93.........65..2..5.8.", 2, 1),
        ("..3...7..4...8..2...9.....6.1...43......2....9..8...5...75..6..5....8.9...129....", 2, 2),
    ] {
        let puzzle = clewdoku::parse(text).unwrap();
        let analysis = Rater::default().analyze(&puzzle).unwrap();
        assert_eq!(
            [analysis.backdoor, analysis.depth],
            [backdoor, depth].map(|n| Count::Exactly(n as u64))
        );

        let (outcome, shape) =
            (Solver::default().solve(&puzzle, Goal::Any), puzzle.geometry().shape());
        let named = |(cell, digit)| Candidate { cell: shape.coordinates(cell), digit };
        let truth = Vec::from_iter(outcome.solution().unwrap().filled().map(named));
        let start = with_singles(Position::new(&puzzle)).unwrap();
        assert_eq!((0..).find(|&guesses| opens(&start, guesses, &truth)), Some(backdoor));
        assert_eq!((start.is_full(), yields_to_flat_trials(start)), (depth == 0, depth <= 1));
    }
}

#[test]
fn singles_heed_further_rules() {
    let measures = |text: &str| {
        let analysis = Rater::default().analyze(&clewdoku::parse(text).unwrap()).unwrap();
        (analysis.backdoor, analysis.depth)
    };
    // The blanks are a rectangle of 1s and 2s, which only the rule settles.
    let none = Count::Exactly(0);
    assert_eq!(measures("..343412..434321 #rules=cage:4:r1c1-r2c1"), (none, none));
    assert_eq!(measures("..343412..434321 #rules=greater-than:r1c2-r1c1"), (none, none));
}
