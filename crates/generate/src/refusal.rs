//! The wishes that are known to be impossible.

use std::ops::RangeInclusive;

use clewdoku_core::rules::Invariances;
use clewdoku_core::{Budget, Cell, Digit, Geometry, Grid, Meter, Rules, Symmetry};
use clewdoku_logic::{Level, Position, Reasoner, Technique, Techniques, Uniqueness};
use clewdoku_rating::{Grade, efforts_of, least_grade};
use clewdoku_se::Rating;
use clewdoku_search::{Goal, Outcome, Solver};

use crate::givens::puzzle_of;
use crate::orbits::Orbits;
use crate::random::Random;
use crate::variant::regions;
use crate::{Pattern, RuleFamily, Wish};

/// Why no puzzle can meet a wish.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct WishError(String);

macro_rules! refuse_unless {
    ($holds:expr, $($reason:tt)+) => {
        if !$holds {
            return Err(WishError(format!($($reason)+)));
        }
    };
}

/// Below 4.5 the scale has only these points. From there up it has nearly every tenth.
const LOW_RATINGS: [u8; 18] =
    [10, 12, 15, 17, 19, 20, 23, 25, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44];
/// The work that a refusal may take.
const SHORT_WORK: u64 = 5_000;
const HIGHEST_KNOWN_RATING: u8 = 119;
/// Each full house solves one sum over a house, and only 21 of the 27 sums are independent.
const FEWEST_FOR_FULL_HOUSES: usize = 81 - 21;

/// Refuses an impossible wish, or returns the numbers of clues that a puzzle for it may have.
pub(crate) fn examine(wish: &Wish, orbits: &Orbits) -> Result<RangeInclusive<usize>, WishError> {
    let mut clues = clue_range(wish, orbits)?;
    if let Some(pattern) = &wish.pattern {
        examine_pattern(pattern, wish, &clues)?;
        clues = pattern.cells().len()..=pattern.cells().len();
    }
    if wish.minimal {
        examine_minimality(wish, *clues.start())?;
    }
    let mut levels = level_range(wish, *clues.start())?;
    if let Some(grade) = wish.grade {
        levels = examine_grade(grade, wish, &levels, *clues.start())?;
    }
    if let Some(ratings) = &wish.se {
        examine_ratings(ratings, wish, &levels)?;
    }
    refuse_unless!(
        wish.with.is_empty() || clues.start() + 4 <= wish.geometry.shape().cell_count(),
        "a puzzle with so many clues needs no further rule"
    );
    Ok(clues)
}

/// The wish with an example of each rule that is still to be drawn, which is all that [`examine`]
/// needs to know of them.
pub(crate) fn typical(wish: &Wish) -> Result<Wish, WishError> {
    let (mut rules, shape) = (own_rules(wish), wish.geometry.shape());
    if let Some(family) = wish.with.first() {
        let (own, largest) = (&rules.constraints, Rules::MAX_CONSTRAINED_SIZE);
        refuse_unless!(shape.size() <= largest, "{family} is for grids up to {largest}x{largest}");
        // The quotas of all the families together stay within the other half.
        refuse_unless!(
            own.len() <= Rules::MAX_CONSTRAINTS / 2
                && own.iter().flat_map(|rule| rule.cells()).count() <= Rules::MAX_NAMED_CELLS / 2,
            "there are too many rules already to add more"
        );
    }
    for kind in rules.kinds() {
        if let Some(family) = RuleFamily::completed_by(kind).filter(|it| wish.with.contains(it)) {
            return Err(WishError(format!("{family} marks cannot be added under the rule {kind}")));
        }
    }
    rules.constraints.extend(wish.with.iter().map(|family| family.example(shape)));
    Ok(Wish { geometry: geometry_of(rules)?, ..wish.clone() })
}

/// Refuses too few clues for the families that are to be drawn.
fn examine_families(wish: &Wish) -> Result<(), WishError> {
    let pattern = wish.pattern.map(|pattern| pattern.cells().len());
    let most = pattern.or(wish.clues.as_ref().map(|clues| *clues.end()));
    if let Some(most) = most
        && !wish.with.is_empty()
        && Invariances(wish.geometry.rules()).relabelling()
    {
        let fewest = RuleFamily::fewest_clues(&wish.with, wish.geometry.shape().size());
        refuse_unless!(
            most >= fewest,
            "these rules do not tell all digits apart, so a puzzle needs {fewest} or more clues"
        );
    }
    Ok(())
}

/// Refuses rules that leave no grid, or no need for more, and regions that cannot be drawn.
pub(crate) fn examine_rules(wish: &Wish) -> Result<(), WishError> {
    /// Enough for a draw that succeeds one time in four.
    const DRAWS: usize = 20;
    examine_families(wish)?;
    let (geometry, shape) = (geometry_of(own_rules(wish))?, wish.geometry.shape());
    refuse_unless!(may_have_grids(&geometry), "no full grid obeys all these rules");
    if wish.random_regions && wish.symmetry != Symmetry::None {
        let random = &mut Random::new(0, 0);
        let draw = |_| regions::draw(shape, wish.symmetry, shape.cell_count(), random).is_some();
        refuse_unless!(
            (0..DRAWS).any(draw),
            "random regions for a {0}x{0} grid cannot be drawn with the symmetry {1}; state a map instead",
            shape.size(),
            wish.symmetry
        );
    }
    if geometry.rules().constraints.is_empty() {
        return Ok(());
    }
    let blank = puzzle_of(&geometry, Grid::blank(shape));
    if matches!(short_search().solve(&blank, Goal::Unique), Outcome::Unique(_)) {
        refuse_unless!(
            !wish.draws_rules(),
            "these rules have one solution already, and need no more"
        );
        let reasoner = Reasoner::new(Techniques::ALL, &geometry, Uniqueness::Proven);
        let meter = &mut Meter::start(&Budget::default().with_work(SHORT_WORK));
        if let Some(wanted) = wish.level
            && let Ok(Some(level)) = reasoner.level(&Position::new(&blank), wanted, meter)
        {
            refuse_unless!(level == wanted, "these rules are {level} even with no clues");
        }
        if let Some(wanted) = wish.grade
            && let Ok(grade) = clewdoku_rating::grade(&Position::new(&blank), &reasoner, meter)
        {
            refuse_unless!(grade >= wanted, "these rules are of grade {grade} even with no clues");
        }
    }
    Ok(())
}

/// The rules that every puzzle has. Regions that are still to be drawn are rows, which say nothing.
fn own_rules(wish: &Wish) -> Rules {
    let rules = wish.geometry.rules().clone();
    let rows = wish.random_regions.then(|| regions::rows(rules.shape));
    rows.into_iter().fold(rules, Rules::with_regions)
}

fn geometry_of(rules: Rules) -> Result<Geometry, WishError> {
    Geometry::new(rules).map_err(|why| WishError(why.to_string()))
}

/// The proven least number of clues. If no rule tells digits apart, two that are both missing could
/// swap.
pub(crate) fn fewest_clues(geometry: &Geometry) -> usize {
    let rules = geometry.rules();
    match geometry.shape().size() {
        4 if rules.is_standard() => 4,
        6 if rules.is_standard() => 8,
        9 if rules.is_standard() => 17,
        size if Invariances(rules).relabelling() => size - 1,
        _ => 0,
    }
}

fn clue_range(wish: &Wish, orbits: &Orbits) -> Result<RangeInclusive<usize>, WishError> {
    let (fewest, cells) = (fewest_clues(&wish.geometry), wish.geometry.shape().cell_count());
    let (low, high) = wish.clues.clone().map_or((0, cells), RangeInclusive::into_inner);
    refuse_unless!(low <= high, "the range of clues is empty: {low} is above {high}");
    refuse_unless!(low <= cells, "the grid has only {cells} cells, and cannot hold {low} clues");
    refuse_unless!(
        high >= fewest,
        "no puzzle on this grid with under {fewest} clues has just one solution"
    );
    let is_trivial = wish.geometry.is_classic()
        && wish.se.as_ref().is_some_and(|ratings| ratings.end().tenths() < LOW_RATINGS[1]);
    refuse_unless!(
        !is_trivial || high >= FEWEST_FOR_FULL_HOUSES,
        "an SE rating under 1.2 takes at least {FEWEST_FOR_FULL_HOUSES} clues"
    );
    let fewest = if is_trivial { FEWEST_FOR_FULL_HOUSES } else { fewest };
    let counts = orbits.possible_counts();
    let is_open = |count: &usize| (low.max(fewest)..=high).contains(count);
    let open = Vec::from_iter(counts.iter().copied().filter(is_open));
    let nearest = counts.iter().filter(|&&count| count >= fewest).min_by_key(|c| c.abs_diff(high));
    refuse_unless!(
        !open.is_empty(),
        "the symmetry {} cannot have that many clues; the nearest count that it allows is {}",
        wish.symmetry,
        nearest.unwrap_or(&cells)
    );
    Ok(open[0]..=open[open.len() - 1])
}

fn examine_pattern(
    pattern: &Pattern,
    wish: &Wish,
    clues: &RangeInclusive<usize>,
) -> Result<(), WishError> {
    let (shape, cells) = (wish.geometry.shape(), pattern.cells());
    let (size, count, fewest) = (shape.size(), cells.len(), fewest_clues(&wish.geometry));
    refuse_unless!(
        pattern.size() == size,
        "the pattern is for a {0}x{0} grid, but this one is {size}x{size}",
        pattern.size()
    );
    refuse_unless!(
        count >= fewest,
        "the pattern has {count} clues, and no puzzle on this grid with under {fewest} has just one solution"
    );
    refuse_unless!(
        pattern.has(wish.symmetry),
        "the pattern does not have the symmetry {}",
        wish.symmetry
    );
    refuse_unless!(
        clues.contains(&count),
        "the pattern has {count} clues, which is out of the range"
    );
    if wish.geometry.rules().is_standard() {
        let at = || cells.iter().map(|cell| shape.coordinates(cell));
        let rows = Vec::from_iter(at().map(|at| at.row));
        refuse_two_empty_lines(&rows, size, shape.box_height(), ["rows", "band"])?;
        let columns = Vec::from_iter(at().map(|at| at.column));
        refuse_two_empty_lines(&columns, size, shape.box_width(), ["columns", "stack"])?;
    }
    Ok(())
}

fn examine_minimality(wish: &Wish, clues: usize) -> Result<(), WishError> {
    const MOST_KNOWN: usize = 40;
    let geometry = &wish.geometry;
    refuse_unless!(
        geometry.shape().size() <= 9,
        "minimal puzzles are made up to 9x9; minimize a larger one once it is made"
    );
    refuse_unless!(
        !geometry.is_classic() || clues <= MOST_KNOWN,
        "no known minimal puzzle has more than {MOST_KNOWN} clues"
    );
    let is_shidoku = geometry.shape().size() == 4
        && geometry.rules().is_standard()
        && !wish.random_regions
        && wish.with.is_empty();
    refuse_unless!(!is_shidoku || clues <= 6, "no minimal 4x4 puzzle has more than 6 clues");
    if let Some(pattern) = wish.pattern.filter(|_| !wish.random_regions) {
        for house in geometry.houses() {
            refuse_unless!(
                !house.cells().iter().all(|&cell| pattern.cells().contains(cell)),
                "the pattern fills {house}, so any one of those clues is redundant"
            );
        }
    }
    Ok(())
}

fn refuse_two_empty_lines(
    used: &[usize],
    size: usize,
    together: usize,
    [lines, group]: [&str; 2],
) -> Result<(), WishError> {
    let empty = Vec::from_iter((0..size).filter(|line| !used.contains(line)));
    for &[one, other] in empty.array_windows() {
        refuse_unless!(
            one / together != other / together,
            "{lines} {} and {} of the pattern are empty and share a {group}, so they could swap in any solution",
            one + 1,
            other + 1
        );
    }
    Ok(())
}

fn level_range(wish: &Wish, clues: usize) -> Result<RangeInclusive<Level>, WishError> {
    let size = wish.geometry.shape().size();
    let usable = Reasoner::new(Techniques::ALL, &wish.geometry, Uniqueness::Proven).techniques();
    let mut levels = Level::Easy..=Level::Extreme;
    if let Some(technique) = wish.requires {
        refuse_unless!(
            usable.contains(technique),
            "{technique} is not used under these rules, or at this size"
        );
        refuse_unless!(
            2 * degree(technique) <= size,
            "{technique} is never needed in a {size}x{size} grid: a smaller pattern does its work"
        );
        levels = technique.level()..=Level::Extreme;
        if let Some(level) = wish.level {
            refuse_unless!(
                levels.contains(&level),
                "a puzzle that requires {technique} is at least {}, and cannot be {level}",
                technique.level()
            );
        }
    }
    if let Some(level) = wish.level {
        refuse_unless!(
            usable.iter().any(|technique| technique.level() == level),
            "no {size}x{size} puzzle is {level}: above 9x9 the levels are easy, medium, hard and extreme"
        );
        levels = level..=level;
    }
    if *levels.start() > Level::Easy {
        refuse_unless!(
            size > 4 || !wish.geometry.rules().is_standard(),
            "singles solve every 4x4 puzzle"
        );
        refuse_unless!(clues + 4 <= size * size, "singles solve every puzzle with so many clues");
    }
    Ok(levels)
}

/// Refuses a grade that the grid or the rest of the wish rules out, or returns the levels that are left.
fn examine_grade(
    grade: Grade,
    wish: &Wish,
    levels: &RangeInclusive<Level>,
    clues: usize,
) -> Result<RangeInclusive<Level>, WishError> {
    let size = wish.geometry.shape().size();
    // Singles solve every plain 4x4. On a 5x5, long searches have found none above this.
    let highest = match size {
        4 => 3,
        5 => 7,
        _ => Grade::MAX.number(),
    };
    refuse_unless!(
        grade.number() <= highest,
        "{size}x{size} puzzles are made in the grades 1 to {highest}; for grade {grade}, take a larger grid"
    );
    let usable = Reasoner::new(Techniques::ALL, &wish.geometry, Uniqueness::Proven).techniques();
    let goes_by_effort = efforts_of(grade).is_some();
    refuse_unless!(
        goes_by_effort || usable.iter().any(|technique| Grade::of_technique(technique) == grade),
        "no {size}x{size} puzzle has grade {grade}: above 9x9 the grades are 1 to 6, and 9"
    );
    if let Some(technique) = wish.requires {
        let least = Grade::of_technique(technique);
        refuse_unless!(
            least <= grade,
            "a puzzle that requires {technique} has at least grade {least}, and cannot have {grade}"
        );
    }
    let least = if goes_by_effort { Level::Easy } else { grade.level() };
    if let Some(level) = wish.level {
        refuse_unless!(
            least_grade(level) <= grade && least <= level,
            "no puzzle of grade {grade} is {level}; ask for the grade or for the level"
        );
    }
    refuse_unless!(
        grade == Grade::MIN || clues + size <= size * size,
        "every puzzle with so many clues has a lower grade than {grade}"
    );
    Ok(least.max(*levels.start())..=grade.level().min(*levels.end()))
}

/// The size of a set or a fish. What is left of its houses is a second one, with the same conclusions.
fn degree(technique: Technique) -> usize {
    match technique {
        Technique::NakedTriple | Technique::HiddenTriple | Technique::Swordfish => 3,
        Technique::NakedQuad | Technique::HiddenQuad | Technique::Jellyfish => 4,
        _ => 1,
    }
}

fn examine_ratings(
    ratings: &RangeInclusive<Rating>,
    wish: &Wish,
    levels: &RangeInclusive<Level>,
) -> Result<(), WishError> {
    refuse_unless!(
        wish.geometry.is_classic(),
        "SE ratings are defined only for the classic 9x9 grid"
    );
    let (low, high) = (*ratings.start(), *ratings.end());
    refuse_unless!(low <= high, "the range of ratings is empty: {low} is above {high}");
    let scale = LOW_RATINGS.into_iter().chain(45..=HIGHEST_KNOWN_RATING).map(Rating::from_tenths);
    let mut wanted = scale.filter(|rating| ratings.contains(rating)).peekable();
    refuse_unless!(
        wanted.peek().is_some(),
        "no known puzzle has an SE rating from {low} to {high}"
    );

    // A lower bound is the rating of the first SE rule that can do more than the tier below. An
    // upper bound is the rating by which SE's rules do all that the tier does.
    let least = Rating::from_tenths(match levels.start() {
        Level::Easy => 10,
        Level::Medium => 17,
        Level::Hard => 25,
        Level::Expert | Level::Master | Level::Extreme => 45,
    });
    let most = Rating::from_tenths(match levels.end() {
        Level::Easy => 23,
        Level::Medium => 34,
        Level::Hard | Level::Expert | Level::Master | Level::Extreme => HIGHEST_KNOWN_RATING,
    });
    refuse_unless!(
        wanted.any(|rating| (least..=most).contains(&rating)),
        "the SE rating of such a puzzle is from {least} to {most}, and cannot be from {low} to {high}"
    );
    Ok(())
}

/// False only if a short search proves that there is none.
fn may_have_grids(geometry: &Geometry) -> bool {
    if geometry.rules().is_standard() {
        return true;
    }
    let mut first_row = Grid::blank(geometry.shape());
    if Invariances(geometry.rules()).relabelling() {
        // Any grid can then be relabelled to start like this.
        for index in 0..geometry.shape().size() {
            first_row.set(Cell::from_index(index), Some(Digit::from_index(index)));
        }
    }
    short_search().solve(&puzzle_of(geometry, first_row), Goal::Any) != Outcome::NoSolution
}

fn short_search() -> Solver {
    Solver::default().with_budget(Budget::default().with_work(SHORT_WORK))
}
