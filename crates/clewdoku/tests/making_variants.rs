//! Puzzles with rules of their own, judged by the rules' definitions and the plain engine.

use std::collections::BTreeSet;

use clewdoku::*;

const LINES: [RuleFamily; 5] = [
    RuleFamily::Thermo,
    RuleFamily::Arrow,
    RuleFamily::Whisper,
    RuleFamily::Renban,
    RuleFamily::Palindrome,
];

fn wish(size: usize, rules: &str, with: &[RuleFamily]) -> Wish {
    let options = ReadOptions::default().with_rules(rules).unwrap();
    let mut wish = Wish::default();
    (wish.geometry, wish.with) =
        (options.geometry(Some(size)).unwrap(), with.iter().copied().collect());
    wish
}

fn make(wish: &Wish, count: usize) -> Vec<Puzzle> {
    Generator::new(wish, 7).unwrap().puzzles().take(count).collect::<Result<_, _>>().unwrap()
}

/// By plain backtracking on the definitions, where the grid is small enough for that.
fn count(puzzle: &Puzzle) -> Count {
    let engine = if puzzle.givens().size() <= 6 { Engine::Simple } else { Engine::Auto };
    Solver::default().with_engine(engine).count(puzzle, 2).unwrap()
}

fn is_valid(puzzle: &Puzzle) -> bool {
    count(puzzle) == Count::Exactly(1)
}

fn rules(puzzle: &Puzzle) -> &[Constraint] {
    &puzzle.geometry().rules().constraints
}

fn edited(puzzle: &Puzzle, edit: impl FnOnce(&mut Vec<Constraint>)) -> Puzzle {
    let mut rules = puzzle.geometry().rules().clone();
    edit(&mut rules.constraints);
    Puzzle::new(Geometry::new(rules).unwrap(), puzzle.givens().clone()).unwrap()
}

fn without_givens(puzzle: &Puzzle, cells: impl IntoIterator<Item = Cell>) -> Puzzle {
    let mut givens = puzzle.givens().clone();
    cells.into_iter().for_each(|cell| givens.set(cell, None));
    puzzle.with_givens(givens)
}

fn solution(puzzle: &Puzzle) -> Grid {
    Solver::default().solve(puzzle, Goal::Any).solution().unwrap().clone()
}

fn assert_minimal(puzzle: &Puzzle) {
    assert!(is_valid(puzzle), "{puzzle:?}");
    for (cell, _) in puzzle.givens().filled() {
        assert!(!is_valid(&without_givens(puzzle, [cell])), "{puzzle:?}");
    }
    for index in 0..rules(puzzle).len() {
        assert!(!is_valid(&edited(puzzle, |rules| _ = rules.remove(index))), "{puzzle:?}");
    }
}

fn is_connected(cells: &[Coordinates]) -> bool {
    let mut reached = BTreeSet::from([cells[0]]);
    let touch =
        |a: &Coordinates, b: &Coordinates| a.row.abs_diff(b.row) + a.column.abs_diff(b.column) == 1;
    while let Some(&next) =
        cells.iter().find(|a| !reached.contains(a) && reached.iter().any(|b| touch(a, b)))
    {
        reached.insert(next);
    }
    reached.len() == cells.len()
}

fn assert_killer(puzzle: &Puzzle) {
    assert!(is_valid(puzzle) && puzzle.is_solved_by(&solution(puzzle)));
    for cage in rules(puzzle) {
        assert!((2..=5).contains(&cage.cells().len()) && is_connected(cage.cells()), "{cage}");
        assert_eq!((cage.kind(), cage.numbers().len()), (RuleKind::Cage, 1));
    }
    let caged = Vec::from_iter(rules(puzzle).iter().flat_map(Constraint::cells));
    let cell_count = puzzle.geometry().shape().cell_count();
    assert_eq!((caged.len(), BTreeSet::from_iter(&caged).len()), (cell_count, cell_count));
}

/// The places of the rules, after each cell has been moved.
fn places(
    puzzle: &Puzzle,
    moved: impl Fn(Coordinates) -> Coordinates,
) -> BTreeSet<BTreeSet<Coordinates>> {
    rules(puzzle).iter().map(|rule| rule.cells().iter().copied().map(&moved).collect()).collect()
}

#[test]
fn every_family_makes_puzzles_that_need_each_given_and_rule() {
    for &family in &RuleFamily::ALL[1..] {
        for puzzle in [4, 6].into_iter().flat_map(|size| make(&wish(size, "", &[family]), 2)) {
            assert!(!rules(&puzzle).is_empty(), "{family}");
            assert_minimal(&puzzle);
        }
    }
}

#[test]
fn every_family_of_a_mix_is_there() {
    let puzzle = &make(&wish(9, "", RuleFamily::ALL), 1)[0];
    let has = |names: &[&str]| rules(puzzle).iter().any(|rule| names.contains(&rule.kind().name()));
    for family in RuleFamily::ALL {
        assert!(match family {
            RuleFamily::Kropki => has(&["white-dot", "black-dot"]),
            RuleFamily::Xv => has(&["x", "v"]),
            RuleFamily::OddEven => has(&["odd", "even"]),
            _ => has(&[family.name()]),
        });
    }
    assert!(is_valid(puzzle));
}

#[test]
fn a_killer_is_covered_by_small_connected_cages_and_has_no_givens() {
    for (size, &symmetry) in Symmetry::ALL.iter().map(|it| (9, it)).chain([(6, &Symmetry::None)]) {
        let mut wish = wish(size, "", &[RuleFamily::Cage]);
        wish.symmetry = symmetry;
        for puzzle in make(&wish, 2) {
            assert_killer(&puzzle);
            assert_eq!(puzzle.givens().filled().count(), 0);
        }
    }
}

#[test]
fn lines_neither_overlap_nor_cross() {
    for puzzle in make(&wish(9, "", &LINES), 4) {
        let (mut cells, mut crossings) = (BTreeSet::new(), BTreeSet::new());
        for line in rules(&puzzle) {
            assert!(line.cells().len() >= 3 && line.cells().iter().all(|&cell| cells.insert(cell)));
            for [a, b] in line.cells().array_windows() {
                assert!(a.row.abs_diff(b.row) <= 1 && a.column.abs_diff(b.column) <= 1, "{line}");
                assert!(crossings.insert((a.row + b.row, a.column + b.column)), "{line}");
            }
        }
    }
}

#[test]
fn rules_and_givens_have_the_symmetry() {
    let half_turn: fn(_) -> _ =
        |Coordinates { row, column }| Coordinates { row: 8 - row, column: 8 - column };
    let quarter_turn: fn(_) -> _ =
        |Coordinates { row, column }| Coordinates { row: column, column: 8 - row };
    for (symmetry, turn) in [(Symmetry::Rotate180, half_turn), (Symmetry::Rotate90, quarter_turn)] {
        for &family in RuleFamily::ALL {
            let mut wish = wish(9, "", &[family]);
            wish.symmetry = symmetry;
            let puzzle = &make(&wish, 1)[0];
            assert!(is_valid(puzzle) && Pattern::of(puzzle.givens()).has(symmetry), "{family}");
            assert_eq!(places(puzzle, turn), places(puzzle, |cell| cell), "{family}");
        }
    }
}

#[test]
fn a_level_is_met() {
    for family in [RuleFamily::Cage, RuleFamily::Thermo, RuleFamily::Kropki] {
        for level in [Level::Easy, Level::Medium, Level::Hard] {
            let mut wish = wish(9, "", &[family]);
            wish.level = Some(level);
            let puzzle = &make(&wish, 1)[0];
            assert_eq!(Rater::default().level(puzzle).unwrap(), level, "{family}");
            assert!(!is_valid(&edited(puzzle, Vec::clear)), "{family}");
            if family == RuleFamily::Cage && level > Level::Easy {
                assert_eq!(puzzle.givens().filled().count(), 0);
            }
        }
    }
}

#[test]
fn a_number_of_clues_is_met() {
    for (family, clues) in [(RuleFamily::Thermo, 0), (RuleFamily::Xv, 9), (RuleFamily::Cage, 4)] {
        let mut wish = wish(6, "", &[family]);
        wish.clues = Some(clues..=clues);
        let puzzle = &make(&wish, 1)[0];
        assert!(is_valid(puzzle) && puzzle.givens().filled().count() == clues, "{family}");
    }
}

#[test]
fn each_jigsaw_has_new_connected_regions() {
    for size in [5, 6, 7, 9] {
        let mut wish = Wish::jigsaws(size).unwrap();
        wish.symmetry = if size == 9 { Symmetry::Rotate180 } else { Symmetry::None };
        let mut maps = BTreeSet::new();
        for puzzle in make(&wish, 4) {
            let (geometry, shape) = (puzzle.geometry(), puzzle.geometry().shape());
            let regions = BTreeSet::from_iter(geometry.houses()[2 * size..].iter().map(|region| {
                Vec::from_iter(region.cells().iter().map(|&cell| shape.coordinates(cell)))
            }));
            assert!(is_valid(&puzzle) && regions.iter().all(|region| is_connected(region)));
            let turn = |at: &Coordinates| Coordinates { row: 8 - at.row, column: 8 - at.column };
            let turned = |region: &Vec<_>| Vec::from_iter(region.iter().rev().map(turn));
            assert!(size < 9 || regions.iter().all(|region| regions.contains(&turned(region))));
            assert!(maps.insert(regions));
        }
    }
}

#[test]
fn fixed_rules_are_kept() {
    let own = "cage:10:r1c1-r1c2,cage:6:r3c3-r4c3-r4c4";
    for text in ["non-consecutive", own, "sandwich:5:r2c1-r2c6,arrow:r4c1-r5c2-r6c2"] {
        let wish = wish(6, text, &[]);
        for puzzle in make(&wish, 2) {
            assert!(*puzzle.geometry() == wish.geometry && is_valid(&puzzle), "{text}");
        }
    }
    let wish = wish(6, own, &[RuleFamily::Cage]);
    let killer = &make(&wish, 1)[0];
    assert_killer(killer);
    assert!(rules(killer).starts_with(&wish.geometry.rules().constraints));
}

#[test]
fn an_impossible_wish_is_refused_with_its_reason() {
    let refusal = |wish: Wish| Generator::new(&wish, 0).unwrap_err().to_string();
    assert_eq!(refusal(wish(25, "", &[RuleFamily::Cage])), "cage is for grids up to 16x16");
    assert_eq!(refusal(wish(9, "cage:2:r1c1-r1c2", &[])), "no full grid obeys all these rules");
    assert!(refusal(wish(9, "all-xv", &[RuleFamily::Xv])).contains("under the rule all-xv"));

    let mut finished = wish(6, "", &[RuleFamily::Cage]);
    finished.geometry = make(&finished, 1)[0].geometry().clone();
    assert!(refusal(finished).contains("one solution already"));
    let mut turned = Wish::jigsaws(6).unwrap();
    turned.symmetry = Symmetry::Rotate90;
    assert!(refusal(turned).contains("the symmetry rotate-90"));
}

#[test]
fn too_few_clues_for_rules_that_treat_digits_alike_are_refused() {
    use RuleFamily::{OddEven, Renban, Sandwich, Thermo, Whisper, Xv};
    let is_refused = |size, with: &[RuleFamily], clues| {
        let mut wish = wish(size, "", with);
        wish.clues = Some(0..=clues);
        Generator::new(&wish, 0).is_err()
    };
    for with in [&[Whisper, Renban][..], &[Whisper, OddEven], &[Sandwich, OddEven], &[Xv]] {
        assert!(is_refused(9, with, 0) && !is_refused(9, with, 1), "{with:?}");
        // The proof: with no givens, the rules of any such puzzle have a second solution.
        let made = &make(&wish(9, "", with), 1)[0];
        let blank = made.with_givens(Grid::blank(Shape::CLASSIC));
        assert_eq!(count(&blank), Count::AtLeast(2));
    }
    assert!(is_refused(9, &[OddEven], 6) && !is_refused(9, &[OddEven], 7));
    assert!(!is_refused(6, &[Whisper, OddEven], 0) && !is_refused(9, &[Xv, Thermo], 0));
}

#[test]
fn a_wish_that_no_draft_meets_gives_up_with_the_reason() {
    for (family, reason) in
        [(RuleFamily::Cage, "several solutions"), (RuleFamily::Thermo, "laid out")]
    {
        let mut wish = wish(4, "", &[family]);
        wish.symmetry = Symmetry::Full;
        let shortfall = Generator::new(&wish, 0).unwrap().puzzle(0).unwrap_err();
        assert!(shortfall.to_string().contains(reason), "{shortfall}");
    }
}

#[test]
fn a_hopeless_wish_gives_up() {
    let mut wish = wish(9, "", &[RuleFamily::OddEven]);
    wish.clues = Some(7..=7);
    let generator =
        Generator::new(&wish, 0).unwrap().with_budget(Budget::default().with_work(50_000));
    assert_eq!(generator.puzzle(0), Err(Shortfall::GaveUp(GaveUp::OutOfWork)));
}

#[test]
fn minimizing_takes_rules_away_and_keeps_the_solution() {
    for seed in [None, Some(1)] {
        let killer = &make(&wish(6, "", &[RuleFamily::Cage]), 1)[0];
        let minimal =
            Setter::default().minimize(&killer.with_givens(solution(killer)), seed).unwrap();
        assert!(rules(&minimal).len() < rules(killer).len());
        assert!(minimal.is_solved_by(&solution(killer)));
        assert_minimal(&minimal);
    }
}

#[test]
fn a_wrong_total_is_mended() {
    let killer = &make(&wish(6, "", &[RuleFamily::Cage]), 1)[0];
    let right = rules(killer)[3].clone();
    let wrong = Constraint::new(right.kind(), [right.numbers()[0] + 1], right.cells()).unwrap();
    let draft = edited(killer, |rules| rules[3] = wrong.clone());
    let best = &Setter::default().suggest(&draft, None, 1).unwrap()[0];
    assert_eq!(best.change, Change::ReplaceRule { old: wrong, new: right });
    assert_eq!(best.puzzle, *killer);
}

#[test]
fn every_suggestion_for_a_variant_is_what_it_says() {
    let mut added = 0;
    for family in [RuleFamily::Thermo, RuleFamily::Kropki, RuleFamily::Sandwich] {
        let draft = edited(&make(&wish(6, "", &[family]), 1)[0], |rules| _ = rules.pop());
        for one in Setter::default().suggest(&draft, None, 12).unwrap() {
            let is_said_valid = matches!(one.prospect, Prospect::Valid(_));
            assert_eq!(
                count(&one.puzzle),
                if is_said_valid { Count::Exactly(1) } else { Count::AtLeast(2) }
            );
            let (gone, new) = (one.change.dropped_rules(), one.change.added_rules());
            let kept = rules(&draft).iter().filter(|rule| !gone.contains(rule));
            assert_eq!(
                BTreeSet::from_iter(kept.chain(new)),
                BTreeSet::from_iter(rules(&one.puzzle))
            );
            added += usize::from(is_said_valid && matches!(one.change, Change::AddRules(_)));
        }
    }
    assert!(added > 0);
}
