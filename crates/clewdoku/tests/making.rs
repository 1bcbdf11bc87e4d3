//! The generator and the setter's tools, judged by other engines and by brute force.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use clewdoku::*;

fn wish(edit: impl FnOnce(&mut Wish)) -> Wish {
    let mut wish = Wish::default();
    edit(&mut wish);
    wish
}

fn grid_of(size: usize, variants: &[Variant]) -> Geometry {
    let rules = Rules::new(Shape::of_size(size).unwrap());
    Geometry::new(variants.iter().copied().fold(rules, Rules::with_variant)).unwrap()
}

fn make(wish: &Wish, count: usize) -> Vec<Puzzle> {
    let puzzles = Generator::new(wish, 7).unwrap().puzzles().take(count);
    puzzles.collect::<Result<_, _>>().unwrap()
}

fn streamed(
    generator: &Generator,
    count: u64,
    threads: usize,
) -> (Vec<Puzzle>, Result<(), Shortfall>) {
    let mut puzzles = Vec::new();
    let ending = generator.stream(count, NonZeroUsize::new(threads).unwrap(), |block| {
        puzzles.extend(block);
        ControlFlow::Continue(())
    });
    (puzzles, ending)
}

/// By Dancing Links, which the generator never uses.
fn count(puzzle: &Puzzle, limit: u64) -> Count {
    Solver::default().with_engine(Engine::Dlx).count(puzzle, limit).unwrap()
}

fn is_valid(puzzle: &Puzzle) -> bool {
    count(puzzle, 2) == Count::Exactly(1)
}

fn edited(puzzle: &Puzzle, edits: impl IntoIterator<Item = (Cell, Option<Digit>)>) -> Puzzle {
    let mut givens = puzzle.givens().clone();
    edits.into_iter().for_each(|(cell, digit)| givens.set(cell, digit));
    Puzzle::new(puzzle.geometry().clone(), givens).unwrap()
}

fn is_minimal(puzzle: &Puzzle, symmetry: Symmetry) -> bool {
    let orbit =
        |cell| symmetry.orbit(cell, puzzle.geometry().shape()).iter().map(|cell| (cell, None));
    is_valid(puzzle)
        && puzzle.givens().filled().all(|(cell, _)| !is_valid(&edited(puzzle, orbit(cell))))
}

fn clues(puzzle: &Puzzle) -> usize {
    puzzle.givens().filled().count()
}

#[test]
fn puzzles_are_minimal_within_each_symmetry() {
    for &symmetry in Symmetry::ALL {
        for puzzle in
            make(&wish(|w| w.symmetry = symmetry), if symmetry == Symmetry::None { 30 } else { 4 })
        {
            assert!(
                Pattern::of(puzzle.givens()).has(symmetry) && is_minimal(&puzzle, symmetry),
                "{puzzle:?}"
            );
        }
    }
}

#[test]
fn neither_lanes_nor_threads_nor_the_count_change_a_puzzle() {
    for wish in
        [Wish::default(), wish(|w| (w.symmetry, w.clues) = (Symmetry::Rotate90, Some(24..=33)))]
    {
        let generator = Generator::new(&wish, 7).unwrap();
        let alone = Vec::from_iter((0..600).map(|number| generator.puzzle(number).unwrap()));
        assert_eq!(make(&wish, 600), alone);
        assert_eq!(
            Vec::from_iter(clewdoku::internal::numbered(&generator, 70..600).flatten()),
            alone[70..]
        );
        assert_eq!(streamed(&generator, 600, 1), (alone.clone(), Ok(())));
        assert_eq!(streamed(&generator, 431, 3).0, alone[..431]);
    }
}

#[test]
fn other_grids_are_valid_and_small_ones_minimal() {
    for size in [4, 6, 8] {
        assert!(
            make(&wish(|w| w.geometry = grid_of(size, &[])), 3)
                .iter()
                .all(|p| is_minimal(p, Symmetry::None))
        );
    }
    for &variant in Variant::ALL {
        assert!(is_valid(&make(&wish(|w| w.geometry = grid_of(9, &[variant])), 1)[0]), "{variant}");
    }
    for level in [None, Some(Level::Medium)] {
        let puzzle = &make(&wish(|w| (w.geometry, w.level) = (grid_of(12, &[]), level)), 1)[0];
        assert!(is_valid(puzzle) && clues(puzzle) < 60);
        assert_eq!(Rater::default().level(puzzle), Ok(level.unwrap_or(Level::Easy)));
    }
}

#[test]
fn every_4x4_grid_is_drawn() {
    let generator =
        Generator::new(&wish(|w| (w.geometry, w.clues) = (grid_of(4, &[]), Some(16..=16))), 1)
            .unwrap();
    let grids =
        BTreeSet::from_iter((0..5000).map(|n| generator.puzzle(n).unwrap().givens().clone()));
    assert_eq!(grids.len(), 288);
}

#[test]
fn each_level_is_met_and_its_se_ratings_are_not_refused() {
    for &level in Level::ALL {
        for puzzle in
            make(&wish(|w| w.level = Some(level)), if level < Level::Master { 25 } else { 1 })
        {
            assert_eq!(Rater::default().rate(&puzzle).unwrap().level, level);
            let er =
                Rater::default().rate_se(&puzzle, &se::Options::default()).unwrap().er.unwrap();
            assert!(
                Generator::new(&wish(|w| (w.level, w.se) = (Some(level), Some(er..=er))), 1)
                    .is_ok()
            );
        }
    }
}

#[test]
fn a_required_technique_is_used_and_nothing_before_it_suffices() {
    use Technique::*;
    for technique in
        [FullHouse, NakedSingle, HiddenPair, XWing, Swordfish, UniqueRectangle, XyChain]
    {
        let position = Position::new(&make(&wish(|w| w.requires = Some(technique)), 1)[0]);
        let path = Explainer::default().explain(&position).unwrap();
        assert!(path.steps.iter().any(|step| step.technique() == technique), "{technique}");
        let before = Technique::ALL.iter().copied().filter(|&other| other < technique).collect();
        assert!(
            !Explainer::default().with_techniques(before).explain(&position).unwrap().is_complete
        );
    }
}

#[test]
fn rare_wishes_are_reached() {
    let sparse = &make(&wish(|w| w.clues = Some(0..=20)), 1)[0];
    assert!(is_valid(sparse) && clues(sparse) <= 20);

    let rating: se::Rating = "3.2".parse().unwrap();
    let rated = &make(&wish(|w| w.se = Some(rating..=rating)), 1)[0];
    assert_eq!(Rater::default().rate_se(rated, &se::Options::default()).unwrap().er, Some(rating));

    let mask = "x....x.x..x..x...x..xx..x....xx..x...x..x...xx....x...x......x..x......x..x...x..";
    let patterned = &make(&wish(|w| w.pattern = Some(mask.parse().unwrap())), 1)[0];
    let shown = patterned.givens().to_string().replace(char::is_numeric, "x");
    assert!(is_valid(patterned) && shown == mask);
}

#[test]
fn the_highest_grades_of_a_6x6_are_reached() {
    for (grade, level, seed) in [(8, Level::Master, 5), (9, Level::Extreme, 7)] {
        let wish = wish(|w| (w.geometry, w.grade) = (grid_of(6, &[]), Grade::new(grade)));
        let puzzle = Generator::new(&wish, seed).unwrap().puzzle(0).unwrap();
        assert!(is_minimal(&puzzle, Symmetry::None));
        assert_eq!(Rater::default().level(&puzzle), Ok(level));
    }
}

#[test]
fn a_difficult_puzzle_may_have_many_clues() {
    let cheaply = |wish: &Wish| {
        let budget = Budget::default().with_work(1_000_000);
        Generator::new(wish, 7).unwrap().with_budget(budget).puzzle(0).unwrap()
    };
    for (size, level, symmetry, range) in [
        (9, Level::Medium, Symmetry::None, 55..=55),
        (9, Level::Hard, Symmetry::Rotate180, 50..=52),
        (9, Level::Expert, Symmetry::None, 56..=81),
        (12, Level::Medium, Symmetry::Mirror, 90..=96),
    ] {
        let puzzle = cheaply(&wish(|w| {
            (w.geometry, w.level) = (grid_of(size, &[]), Some(level));
            (w.symmetry, w.clues) = (symmetry, Some(range.clone()));
        }));
        assert!(is_valid(&puzzle) && range.contains(&clues(&puzzle)), "{puzzle:?}");
        assert!(Pattern::of(puzzle.givens()).has(symmetry));
        assert_eq!(Rater::default().level(&puzzle), Ok(level));
    }
    let rating: se::Rating = "4.2".parse().unwrap();
    let rated = cheaply(&wish(|w| (w.se, w.clues) = (Some(rating..=rating), Some(52..=52))));
    let er = Rater::default().rate_se(&rated, &se::Options::default()).unwrap().er;
    assert_eq!((er, clues(&rated)), (Some(rating), 52));
}

#[test]
fn the_lowest_rating_gets_the_clues_that_it_needs() {
    let rating: se::Rating = "1.0".parse().unwrap();
    let puzzle = &make(&wish(|w| w.se = Some(rating..=rating)), 1)[0];
    assert_eq!(Rater::default().rate_se(puzzle, &se::Options::default()).unwrap().er, Some(rating));
}

#[test]
fn a_pattern_may_have_an_annotation_or_spaces_between_its_rows() {
    let shape = |text: String| text.parse::<Pattern>().map(|p| (p.size(), p.cells().len())).ok();
    // With the letters of this annotation, it would have as many marks as a 10x10 grid.
    assert_eq!(shape("x--".repeat(27) + " nineteen letters here."), Some((9, 27)));
    assert_eq!(shape("x...".repeat(4) + " #rules=diagonal"), Some((4, 4)));
    assert_eq!(shape("x.x.x.x.x.x.x.x. ".repeat(16)), Some((16, 128)));
    assert_eq!(shape(("x..".repeat(27) + " one of two\n").repeat(2)), None);
}

#[test]
fn excluded_isomorphs_are_passed_over() {
    let first = make(&Wish::default(), 8);
    let twins = [1, 2, 5].map(|index| Fingerprint::of(&shuffle(&first[index], 3, 0)));
    let generator =
        Generator::new(&Wish::default(), 7).unwrap().excluding(PuzzleSet::from_iter(twins));
    let rest = [0, 3, 4, 6, 7].map(|index| first[index].clone());
    assert_eq!(streamed(&generator, 5, 2).0, rest);
    assert!(generator.puzzles().take(5).map(Result::unwrap).eq(rest));
}

#[test]
fn giving_up_keeps_what_was_found() {
    let few =
        Generator::new(&wish(|w| (w.geometry, w.clues) = (grid_of(4, &[]), Some(16..=16))), 1)
            .unwrap();
    let (grids, ending) = streamed(&few, 100, 2);
    let forms = BTreeSet::from_iter(grids.iter().map(Fingerprint::of));
    assert_eq!((ending, forms.len()), (Err(Shortfall::Exhausted), grids.len()));

    let hard = wish(|w| w.level = Some(Level::Hard));
    let hasty = Generator::new(&hard, 7).unwrap().with_budget(Budget::default().with_work(3000));
    let (found, ending) = streamed(&hasty, 500, 2);
    assert_eq!((ending, &found), (Err(GaveUp::OutOfWork.into()), &make(&hard, found.len())));
    assert!(!found.is_empty());

    let cancel = Cancel::default();
    cancel.cancel();
    let cancelled = Generator::new(&Wish::default(), 7)
        .unwrap()
        .with_budget(Budget::default().with_cancel(cancel));
    assert_eq!(Vec::from_iter(cancelled.puzzles()), [Err(GaveUp::Cancelled.into())]);
}

#[test]
fn impossible_wishes_are_refused_with_their_reasons() {
    let er = |low: &str, high: &str| Some(low.parse().unwrap()..=high.parse().unwrap());
    let rows_7_and_9 =
        ["x".repeat(54), ".".repeat(9), "x".repeat(9), ".".repeat(9)].concat().parse().ok();
    let lopsided = [".", &"x".repeat(80)].concat().parse().ok();
    for (wish, reason) in [
        (wish(|w| w.clues = Some(10..=16)), "under 17 clues"),
        (wish(|w| w.clues = Some(82..=90)), "only 81 cells"),
        (wish(|w| (w.clues, w.symmetry) = (Some(26..=27), Symmetry::Rotate90)), "allows is 28"),
        (wish(|w| w.pattern = rows_7_and_9), "rows 7 and 9"),
        (
            wish(|w| (w.pattern, w.symmetry) = (lopsided, Symmetry::Mirror)),
            "does not have the symmetry",
        ),
        (wish(|w| (w.pattern, w.clues) = (lopsided, Some(20..=30))), "has 80 clues"),
        (wish(|w| (w.pattern, w.geometry) = (lopsided, grid_of(6, &[]))), "this one is 6x6"),
        (
            wish(|w| (w.level, w.requires) = (Some(Level::Easy), Some(Technique::XWing))),
            "at least hard",
        ),
        (wish(|w| (w.level, w.se) = (Some(Level::Easy), er("7", "8"))), "from 1.0 to 2.3"),
        (wish(|w| (w.requires, w.se) = (Some(Technique::Aic), er("1", "3"))), "from 4.5"),
        (wish(|w| (w.se, w.clues) = (er("1", "1"), Some(20..=59))), "at least 60 clues"),
        (wish(|w| w.se = er("12", "20")), "no known puzzle"),
        (wish(|w| (w.geometry, w.se) = (grid_of(6, &[]), er("1", "8"))), "only for the classic"),
        (
            wish(|w| (w.geometry, w.level) = (grid_of(16, &[]), Some(Level::Expert))),
            "no 16x16 puzzle",
        ),
        (wish(|w| (w.geometry, w.level) = (grid_of(4, &[]), Some(Level::Medium))), "every 4x4"),
        (
            wish(|w| (w.geometry, w.requires) = (grid_of(6, &[]), Some(Technique::Jellyfish))),
            "never needed",
        ),
        (
            wish(|w| {
                (w.geometry, w.requires) = (grid_of(9, &[Variant::Diagonal]), Some(Technique::Bug))
            }),
            "not used",
        ),
        (wish(|w| w.geometry = grid_of(4, &[Variant::AntiKing])), "no full grid"),
    ] {
        let message = Generator::new(&wish, 1).unwrap_err().to_string();
        assert!(message.contains(reason), "{message}");
    }
}

#[test]
fn minimizing_keeps_the_solution_and_the_symmetry() {
    let full = &make(&wish(|w| w.clues = Some(81..=81)), 1)[0];
    let dense =
        &make(&wish(|w| (w.clues, w.symmetry) = (Some(50..=50), Symmetry::Rotate180)), 1)[0];
    for (start, seed) in [(full, None), (full, Some(1)), (dense, None), (dense, Some(2))] {
        for symmetry in [Symmetry::None, Symmetry::Rotate180] {
            let thin = Setter::default().with_symmetry(symmetry).minimize(start, seed).unwrap();
            assert!(is_minimal(&thin, symmetry) && Pattern::of(thin.givens()).has(symmetry));
            assert!(
                thin.givens().filled().all(|(cell, digit)| start.givens().get(cell) == Some(digit))
            );
        }
    }
    let blank = parse(&".".repeat(81)).unwrap();
    assert!(matches!(Setter::default().minimize(&blank, None), Err(Obstacle::Multiple(_))));
}

#[test]
fn a_large_puzzle_is_minimized_with_little_work() {
    // The last row of a minimal puzzle is given too.
    let minimal = parse(include_str!("../../../benchmarks/25x25-minimal.txt")).unwrap();
    let Outcome::Unique(solution) = Solver::default().solve(&minimal, Goal::Unique) else {
        panic!()
    };
    let padded =
        edited(&minimal, solution.filled().skip(600).map(|(cell, digit)| (cell, Some(digit))));
    let setter = Setter::default().with_budget(Budget::default().with_work(60_000_000));
    let lesser = setter.minimize(&padded, None).unwrap();
    assert!(clues(&lesser) < clues(&padded));
    assert_eq!(Solver::default().solve(&lesser, Goal::Unique), Outcome::Unique(solution));
}

#[test]
fn minimizing_other_grids_leaves_just_the_clues_that_are_needed() {
    for geometry in [grid_of(6, &[]), grid_of(8, &[Variant::Diagonal]), grid_of(10, &[])] {
        let cells = geometry.shape().cell_count();
        let full = &make(&wish(|w| (w.geometry, w.clues) = (geometry, Some(cells..=cells))), 1)[0];
        for symmetry in [Symmetry::None, Symmetry::Rotate180, Symmetry::Rotate90] {
            let lesser = Setter::default().with_symmetry(symmetry).minimize(full, Some(1)).unwrap();
            assert!(is_minimal(&lesser, symmetry), "{lesser:?}");
        }
    }
}

#[test]
fn near_finds_just_what_brute_force_does() {
    let draft = &make(&wish(|w| w.geometry = grid_of(4, &[])), 1)[0];
    let full = &make(&wish(|w| (w.geometry, w.clues) = (grid_of(4, &[]), Some(9..=9))), 1)[0];
    let classic = &make(&Wish::default(), 1)[0];
    for (draft, remove, add) in
        [(draft, 1, 1), (draft, 0, 1), (draft, 1, 2), (draft, 2, 2), (full, 3, 0), (classic, 1, 1)]
    {
        let mut found = Vec::new();
        let keep = |puzzle: Puzzle| {
            found.push(puzzle.givens().clone());
            ControlFlow::Continue(())
        };
        Setter::default().near(draft, remove, add, keep).unwrap();
        found.sort();

        let shape = draft.geometry().shape();
        let mut reached = BTreeSet::from([draft.givens().clone()]);
        for digits in
            [vec![vec![None]; remove], vec![shape.digits().iter().map(Some).collect(); add]]
                .concat()
        {
            let mut next = BTreeSet::new();
            for (grid, cell) in
                reached.iter().flat_map(|grid| shape.cells().map(move |cell| (grid, cell)))
            {
                for &digit in
                    digits.iter().filter(|digit| digit.is_some() != grid.get(cell).is_some())
                {
                    let mut grid = grid.clone();
                    grid.set(cell, digit);
                    next.insert(grid);
                }
            }
            reached = next;
        }
        let lacks =
            |grid: &Grid| draft.givens().filled().filter(|&(c, d)| grid.get(c) != Some(d)).count();
        let puzzle = |grid: &Grid| Puzzle::new(draft.geometry().clone(), grid.clone()).unwrap();
        let is_sound = |puzzle: Puzzle| {
            puzzle.clashes().next().is_none()
                && Solver::default().count(&puzzle, 2) == Ok(Count::Exactly(1))
        };
        reached.retain(|grid| lacks(grid) == remove && is_sound(puzzle(grid)));
        assert!(!found.is_empty() && reached.into_iter().eq(found), "-{remove}+{add}");
    }
}

#[test]
fn near_spends_no_work_where_nothing_can_lie() {
    let draft = &make(&Wish::default(), 1)[0];
    let (given, setter) =
        (clues(draft), Setter::default().with_budget(Budget::default().with_work(9000)));
    let blanks = 81 - given;
    for (remove, add, expected) in [
        (given + 1, 20, 0),
        (given - 15, 1, 0),
        (6, 0, 0),
        (0, usize::MAX, 0),
        (0, blanks, 1),
        (0, blanks - 1, blanks),
    ] {
        let mut found = 0;
        let ending = setter.near(draft, remove, add, |_| {
            found += 1;
            ControlFlow::Continue(())
        });
        assert_eq!((ending, found), (Ok(()), expected), "-{remove}+{add}");
    }
}

#[test]
fn suggestions_mend_a_draft_and_keep_its_symmetry() {
    let valid = &make(&wish(|w| w.symmetry = Symmetry::Rotate180), 1)[0];
    let (cell, _) = valid.givens().filled().next().unwrap();
    let short = edited(
        valid,
        Symmetry::Rotate180.orbit(cell, Shape::CLASSIC).iter().map(|cell| (cell, None)),
    );
    let (_, twin) = valid.givens().filled().nth(1).unwrap();
    let typo = edited(valid, [(cell, Some(twin))]);
    assert_eq!((count(&short, 2), count(&typo, 2)), (Count::AtLeast(2), Count::Exactly(0)));

    for draft in [short, typo] {
        let suggestions = Setter::default().suggest(&draft, Some(Level::Hard), 500).unwrap();
        assert!(suggestions.iter().any(|suggestion| suggestion.puzzle == *valid));
        assert!(suggestions.is_sorted_by_key(|suggestion| match suggestion.prospect {
            Prospect::Valid(level) => (0, (level as u64).abs_diff(Level::Hard as u64)),
            Prospect::Multiple(Count::Exactly(count) | Count::AtLeast(count)) => (1, count),
        }));
        for Suggestion { change, puzzle, prospect, .. } in suggestions.into_iter().take(30) {
            let is_drop = matches!(change, Change::Drop(_));
            let edit = |clue: &Candidate| {
                (
                    Shape::CLASSIC.cell(clue.cell.row, clue.cell.column),
                    (!is_drop).then_some(clue.digit),
                )
            };
            assert_eq!(edited(&draft, change.clues().iter().map(edit)), puzzle);
            assert!(Pattern::of(puzzle.givens()).has(Symmetry::Rotate180));
            match prospect {
                Prospect::Valid(level) => assert_eq!(Rater::default().level(&puzzle), Ok(level)),
                Prospect::Multiple(solutions) => assert_eq!(count(&puzzle, 10_000), solutions),
            }
        }
    }
}

#[test]
fn following_the_best_suggestion_leads_from_an_empty_grid_to_a_puzzle() {
    let mut draft = parse(&".".repeat(36)).unwrap();
    for _ in 0..20 {
        if !is_valid(&draft) {
            draft = Setter::default().suggest(&draft, None, 1).unwrap().remove(0).puzzle;
        }
    }
    assert!(is_valid(&draft));
}

#[test]
fn following_suggestions_makes_progress_and_comes_to_an_end() {
    let valid = &make(&wish(|w| w.clues = Some(30..=30)), 1)[0];
    let sparse = edited(valid, valid.givens().filled().take(14).map(|(cell, _)| (cell, None)));
    let solutions = |draft: &Puzzle| match count(draft, 20_000) {
        Count::Exactly(count) | Count::AtLeast(count) => count,
    };
    for wanted in [None, Some(Level::Easy), Some(Level::Hard), Some(Level::Extreme)] {
        let mut seen = vec![sparse.clone()];
        while let Some(best) =
            Setter::default().suggest(seen.last().unwrap(), wanted, 1).unwrap().pop()
        {
            let [before, after] = [seen.last().unwrap(), &best.puzzle].map(solutions);
            assert!(after == 1 || (1..before).contains(&after) || before == 20_000);
            assert!(!seen.contains(&best.puzzle), "a loop on the way to {wanted:?}");
            seen.push(best.puzzle);
        }
        let last = seen.last().unwrap();
        assert!(is_valid(last));
        if wanted.is_none() {
            assert_eq!(Setter::default().minimize(last, None).as_ref(), Ok(last));
        } else if wanted == Some(Level::Easy) {
            assert_eq!(Rater::default().level(last), Ok(Level::Easy));
        }
    }
}

#[test]
fn a_variant_reaches_the_low_levels_with_little_work() {
    for variant in [Variant::AntiKnight, Variant::Diagonal] {
        for level in [Level::Easy, Level::Medium, Level::Hard] {
            let wish = wish(|w| (w.geometry, w.level) = (grid_of(9, &[variant]), Some(level)));
            let budget = Budget::default().with_work(2_000_000);
            let puzzle = Generator::new(&wish, 7).unwrap().with_budget(budget).puzzle(0).unwrap();
            assert!(is_valid(&puzzle));
            assert_eq!(Rater::default().level(&puzzle), Ok(level), "{variant}");
        }
    }
}
