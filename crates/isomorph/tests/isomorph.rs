//! Canonical forms against a search of every move, and against published counts.

use std::collections::HashSet;

use clewdoku_core::{Candidates, Cell, Digit, Geometry, Grid, Puzzle, Rules, Shape, Variant};
use clewdoku_isomorph::{Fingerprint, Moves, PuzzleSet, Transform, automorphisms, canonical};
use fastrand::Rng;

const SOLUTION: &str =
    "361954287527618439849237651632471598158396742974582163296743815785169324413825976";
/// The "most canonical" grid, which has more automorphisms than any other.
const MOST_CANONICAL: &str =
    "123456789456789123789123456231564897564897231897231564312645978645978312978312645";
/// No isomorph of this grid has the usual start of a second row.
const UNUSUAL: &str =
    "123456789457893612986217354274538196531964827698721435342685971715349268869172543";

fn on(rules: Rules, text: &str) -> Puzzle {
    let values = Vec::from_iter(text.chars().map(|c| c.to_digit(36).unwrap_or(0) as u8));
    Puzzle::new(Geometry::new(rules).unwrap(), Grid::from_values(&values).unwrap()).unwrap()
}

fn plain(size: usize) -> Rules {
    Rules::new(Shape::of_size(size).unwrap())
}

fn classic(text: &str) -> Puzzle {
    on(plain(9), text)
}

fn drawn(mut value: impl FnMut(usize, usize) -> usize) -> Puzzle {
    classic(&String::from_iter((0..81).map(|cell| value(cell / 9, cell % 9).to_string())))
}

fn thinned(text: &str, percent: usize, rng: &mut Rng) -> Puzzle {
    classic(&String::from_iter(
        text.chars().map(|c| if rng.usize(..100) < percent { c } else { '.' }),
    ))
}

/// The 1,296 orders of nine lines.
fn orders() -> Vec<[usize; 9]> {
    const THREE: [[usize; 3]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let order = |n: usize| {
        let within = [THREE[n % 6], THREE[n / 6 % 6], THREE[n / 36 % 6]];
        std::array::from_fn(|line| 3 * THREE[n / 216][line / 3] + within[line / 3][line % 3])
    };
    (0..1296).map(order).collect()
}

/// The least of all 3,359,232 moves, and how many give it.
fn oracle(puzzle: &Puzzle) -> (Vec<u8>, u32) {
    let (values, orders) = (puzzle.givens().values(), orders());
    let (mut least, mut ways) = ([u8::MAX; 81], 0);
    for (down, across) in [(9, 1), (1, 9)] {
        for rows in &orders {
            'moves: for columns in &orders {
                let (mut labels, mut last) = ([0; 10], 0);
                for cell in 0..81 {
                    let digit =
                        usize::from(values[down * rows[cell / 9] + across * columns[cell % 9]]);
                    if digit != 0 && labels[digit] == 0 {
                        last += 1;
                        labels[digit] = last;
                    }
                    if labels[digit] > least[cell] {
                        continue 'moves;
                    } else if labels[digit] < least[cell] {
                        least[cell..].fill(u8::MAX);
                        (least[cell], ways) = (labels[digit], 0);
                    }
                }
                ways += 1;
            }
        }
    }
    (least.to_vec(), ways)
}

fn labels(size: usize, rng: &mut Rng) -> Vec<Digit> {
    let mut labels = Vec::from_iter((0..size).map(Digit::from_index));
    rng.shuffle(&mut labels);
    labels
}

/// Sparse and full, valid and clashing, with and without equal lines.
fn sample(kind: usize, rng: &mut Rng) -> Puzzle {
    let (percent, digits) = (rng.usize(3..=100), rng.usize(1..=9));
    let few = Vec::from_iter((0..81).map(|_| rng.usize(..=digits)));
    let [rows, columns] = [(); 2].map(|_| [(); 9].map(|_| rng.usize(..3)));
    let [down, across] = [(); 2].map(|_| labels(9, rng));
    let solution = SOLUTION.as_bytes();
    match kind % 7 {
        0 => thinned(SOLUTION, percent / 3, rng),
        1 => thinned(SOLUTION, percent, rng),
        2 => thinned(MOST_CANONICAL, percent, rng),
        3 => drawn(|r, c| if rng.usize(..100) < percent { few[9 * r + c] } else { 0 }),
        4 => drawn(|r, c| few[9 * rows[r] + columns[c]]),
        5 => drawn(|r, c| usize::from(solution[9 * down[r].index() + across[c].index()] - b'0')),
        _ => drawn(|r, c| 1 + (down[r].index() + across[c].index()) % 9),
    }
}

#[test]
fn the_form_is_the_least_of_all_moves() {
    let mut rng = Rng::with_seed(1);
    let special = [
        classic(SOLUTION),
        classic(UNUSUAL),
        drawn(|r, c| if r == c { r + 1 } else { 0 }),
        drawn(|r, c| if r == 8 { c + 1 } else { r + 1 }),
        drawn(|r, c| 1 + r / 3 * 3 + c / 3),
    ];
    for puzzle in special.into_iter().chain((0..21).map(|kind| sample(kind, &mut rng))) {
        let found = (canonical(&puzzle).givens().values().to_vec(), automorphisms(&puzzle));
        assert_eq!(found, oracle(&puzzle), "{}", puzzle.givens());
    }
}

#[test]
fn isomorphs_share_their_form() {
    let (mut rng, orders) = (Rng::with_seed(2), orders());
    for kind in 0..3000 {
        let puzzle = sample(kind, &mut rng);
        let [rows, columns] = [(); 2].map(|_| orders[rng.usize(..1296)]);
        let (down, across) = if rng.bool() { (9, 1) } else { (1, 9) };
        let source =
            |cell: usize| Cell::from_index(down * rows[cell / 9] + across * columns[cell % 9]);
        let sources = (0..81).map(source).collect();
        let twin = Transform { geometry: Geometry::CLASSIC, sources, labels: labels(9, &mut rng) }
            .apply(&puzzle);
        let form = canonical(&puzzle);
        assert_eq!(form, canonical(&twin), "{}", puzzle.givens());
        assert_eq!(automorphisms(&form), automorphisms(&twin), "{}", puzzle.givens());
        assert!(form.givens() <= puzzle.givens().min(twin.givens()));
    }
}

#[test]
fn automorphisms_are_as_published() {
    assert_eq!(automorphisms(&classic(MOST_CANONICAL)), 648);
    assert_eq!(canonical(&classic(MOST_CANONICAL)), classic(MOST_CANONICAL));
    assert_eq!(automorphisms(&drawn(|_, _| 0)), 3_359_232);
    assert_eq!(automorphisms(&drawn(|_, _| 7)), 3_359_232);
    assert_eq!(automorphisms(&drawn(|r, c| usize::from(r + c == 0))), 3_359_232 / 81);
}

/// A class has as many members as there are moves, over its automorphisms.
#[test]
fn the_classes_of_two_clues_add_up() {
    let mut forms = HashSet::new();
    for (a, b) in (0..81).flat_map(|a| (0..a).map(move |b| (a, b))) {
        let puzzle = drawn(|r, c| usize::from([a, b].contains(&(9 * r + c))));
        forms.insert((canonical(&puzzle).givens().clone(), automorphisms(&puzzle)));
    }
    assert_eq!(forms.len(), 5);
    assert_eq!(forms.iter().map(|(_, ways)| 3_359_232 / ways).sum::<u32>(), 81 * 80 / 2);
}

fn other_puzzles() -> Vec<Puzzle> {
    let six = "1.....2..3.......4.5....6.....1...2.";
    let jigsaw =
        plain(6).with_regions("aaabbb aacbbb acccdd eccddd eeefdf eeffff".parse().unwrap());
    let nine = thinned(SOLUTION, 30, &mut Rng::with_seed(3));
    let mut candidates = Candidates::all(Shape::CLASSIC);
    candidates[Cell::from_index(1)].remove(Digit::from_index(4));
    let mut puzzles = vec![
        on(plain(6), six),
        on(Rules::new(Shape::with_box(3, 2).unwrap()), six),
        on(jigsaw.clone(), six),
        on(jigsaw.clone(), &".".repeat(36)),
        on(jigsaw.with_variant(Variant::Disjoint), six),
        on(plain(16).with_variant(Variant::Windoku), &format!("G.3{}", ".".repeat(253))),
        drawn(|_, _| 0).with_candidates(candidates.clone()).unwrap(),
    ];
    candidates[Cell::from_index(2)].remove(Digit::from_index(0));
    puzzles.push(drawn(|_, _| 0).with_candidates(candidates).unwrap());
    let text = nine.givens().to_string();
    puzzles.extend(Variant::ALL.iter().map(|&variant| on(plain(9).with_variant(variant), &text)));
    puzzles
}

#[test]
fn turns_keep_the_rules_and_the_form() {
    let mut rng = Rng::with_seed(4);
    for puzzle in other_puzzles() {
        let Moves::Turns(turns) = Moves::of(&puzzle) else { panic!("{puzzle:?} is not classic") };
        let shape = puzzle.geometry().shape();
        for (turn, geometry) in turns {
            let sources = turn.sources(shape);
            let labels = labels(shape.size(), &mut rng);
            let twin = Transform { geometry: geometry.clone(), sources: sources.clone(), labels }
                .apply(&puzzle);
            for cell in shape.cells() {
                let peers = twin.geometry().peers(cell).iter();
                let mut peers = Vec::from_iter(peers.map(|peer| sources[peer.index()]));
                peers.sort();
                assert_eq!(peers, puzzle.geometry().peers(sources[cell.index()]));
            }
            assert_eq!(canonical(&twin), canonical(&puzzle));
            assert!(canonical(&twin).givens() <= twin.givens());
        }
    }
}

#[test]
fn only_square_boxes_turn_a_quarter() {
    let blank = |size: usize| on(plain(size), &".".repeat(size * size));
    assert_eq!([4, 6].map(|size| automorphisms(&blank(size))), [8, 4]);
    assert_eq!(automorphisms(&on(plain(4), "1..2........4..3")), 8);
    assert_eq!(automorphisms(&on(plain(4), "1..2............")), 2);
}

#[test]
fn rules_and_eliminations_tell_puzzles_apart() {
    let all = Vec::from_iter(other_puzzles().iter().map(Fingerprint::of));
    let mut set = PuzzleSet::default();
    assert!(set.is_empty());
    assert!(all.iter().all(|&print| !set.contains(print) && set.insert(print)));
    assert!(all.iter().all(|&print| set.contains(print) && !set.insert(print)));
    assert_eq!(set.len(), all.len());
}

#[test]
fn what_has_no_bearing_is_ignored() {
    let jigsaw = |height, width| {
        let regions = "aaabbb aacbbb acccdd eccddd eeefdf eeffff".parse().unwrap();
        on(
            Rules::new(Shape::with_box(height, width).unwrap()).with_regions(regions),
            &"1.".repeat(18),
        )
    };
    assert_eq!(canonical(&jigsaw(3, 2)), canonical(&jigsaw(2, 3)));
    for puzzle in [thinned(SOLUTION, 30, &mut Rng::with_seed(5)), jigsaw(2, 3)] {
        let implied = Candidates::allowed_by(puzzle.geometry(), puzzle.givens());
        assert_eq!(
            canonical(&puzzle.clone().with_candidates(implied).unwrap()),
            canonical(&puzzle)
        );
    }
}

/// Users store fingerprints, so these may never change.
#[test]
fn fingerprints_are_pinned() {
    let others = other_puzzles();
    let puzzles = [&classic(SOLUTION), &others[4], &others[6]];
    assert_eq!(
        puzzles.map(|puzzle| Fingerprint::of(puzzle).to_string()),
        [
            "03887c59dfaddf4e97bba56bcfea5e59",
            "83b7e311d0cf886208e3cb2fcc94e9f5",
            "34959fed31c666998dbbfaed96905d1a"
        ]
    );
}
