//! Choosing the digits, with a solver's help.
//!
//! A published puzzle has one solution, so among the likely readings of the print such a one is
//! preferred. A player's digits may be wrong, and are taken as they look. The solution serves only
//! to doubt them.

use clewdoku_core::rules::Model;
use clewdoku_core::{Budget, Cell, CellSet, Digit, Geometry, Grid, Puzzle, Rules};
use clewdoku_search::{Goal, Outcome, Solver};

use crate::scan::Likelihoods;
use crate::statistics::mean;
use crate::{Refusal, Scan};

/// A cost is a log ratio of probabilities. Another reading within this cost is a doubt.
const DOUBTFUL: f32 = 3.0;
/// The greatest cost of the changes that may be made to find a valid puzzle.
const PLAUSIBLE: f32 = 10.0;
/// The cheapest changes, of which up to three are tried together.
const CHANGES: usize = 16;
/// The nodes that one reading may take to solve.
const WORK: u64 = 20_000;
/// An entry is a doubt if it is less likely than this, or if it is wrong and the right digit is more
/// likely than that.
const SURE_ENTRY: f32 = 0.9;
const POSSIBLE_ENTRY: f32 = 1e-4;

/// What a solver says of some givens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// They have no solution.
    None,
    /// They have this solution alone.
    One(Grid),
    /// They have more than one.
    Several,
    /// The solver gave up.
    Unknown,
}

/// The puzzle in a picture.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The print.
    pub givens: Grid,
    /// A player's digits, right or wrong.
    pub entries: Grid,
    /// The cells that could be read otherwise.
    pub doubts: CellSet,
    /// Those of the givens.
    pub solutions: Solutions,
}

/// Another given for a cell than the likeliest, or none.
#[derive(Clone, Copy)]
struct Change {
    cell: Cell,
    given: Option<Digit>,
    cost: f32,
}

impl Scan {
    /// Chooses the digits. `stated` is the grid's shape, with any rules that the user has stated.
    pub fn read(&self, stated: &Geometry) -> Result<Reading, Refusal> {
        let (likeliest, changes) = self.likeliest_print();
        let puzzle = Puzzle::new(stated.clone(), likeliest).map_err(|_| Refusal::OtherGrid)?;
        let solutions = solve(&puzzle);

        let with = |puzzle: &Puzzle, changes: &[Change]| {
            let mut givens = puzzle.givens().clone();
            changes.iter().for_each(|change| givens.set(change.cell, change.given));
            puzzle.with_givens(givens)
        };
        let mut doubts = CellSet::EMPTY;
        let mended = matches!(solutions, Solutions::None | Solutions::Several).then(|| {
            combinations(&changes).into_iter().find_map(|changes| {
                let puzzle = with(&puzzle, &changes);
                let solutions @ Solutions::One(_) = solve(&puzzle) else { return None };
                changes.iter().for_each(|change| doubts.insert(change.cell));
                Some((puzzle, solutions))
            })
        });
        let (puzzle, solutions) = mended.flatten().unwrap_or((puzzle, solutions));
        self.check_rules(stated.rules(), &solutions)?;
        self.check_digits(stated.rules(), puzzle.givens())?;

        let solution =
            if let Solutions::One(solution) = &solutions { Some(solution) } else { None };
        let is_open = |change: &Change| match solution {
            // After a change, any other that is about as cheap might have been the right one.
            Some(_) if !doubts.is_empty() => change.cost < DOUBTFUL,
            Some(_) => {
                change.cost < DOUBTFUL
                    && matches!(solve(&with(&puzzle, &[*change])), Solutions::One(_))
            }
            None => change.cost < 2.0 * DOUBTFUL,
        };
        let open = Vec::from_iter(changes.iter().filter(|change| is_open(change)));
        open.into_iter().for_each(|change| doubts.insert(change.cell));
        puzzle.clashes().flat_map(|clash| clash.cells).for_each(|cell| doubts.insert(cell));
        let givens = puzzle.givens().clone();
        if solution.is_none() && 3 * doubts.len() > self.cells.len() {
            return Err(Refusal::Illegible);
        }
        let entries = self.entries(&givens, solution, &mut doubts);
        // An arrow or a line that runs through a cell can look like handwriting.
        let drawn =
            stated.rules().constraints.iter().flat_map(|rule| Model::cells_of(stated, rule));
        drawn.filter(|&cell| entries.get(cell).is_some()).for_each(|cell| doubts.insert(cell));
        Ok(Reading { givens, entries, doubts, solutions })
    }

    /// Refuses drawings of rules that the user has not stated. A few stray marks cannot matter to a
    /// puzzle that has one solution without them.
    fn check_rules(&self, stated: &Rules, solutions: &Solutions) -> Result<(), Refusal> {
        let is_valid = matches!(solutions, Solutions::One(_));
        let has_rules = !stated.variants.is_empty() || !stated.constraints.is_empty();
        let has_many = self.cells_with_rules > self.cells.len() / 6;
        // Cages thicken some borders, as regions do.
        if self.has_regions && !is_valid && !has_many && stated.regions.is_none() {
            Err(Refusal::Regions)
        } else if !has_rules && (has_many || self.cells_with_rules > 1 && !is_valid) {
            Err(Refusal::Rules)
        } else {
            Ok(())
        }
    }

    fn check_digits(&self, stated: &Rules, givens: &Grid) -> Result<(), Refusal> {
        let beyond = |cell: &Likelihoods| cell.values[self.shape.size() + 1..].iter().sum::<f32>();
        if self.cells.iter().filter(|cell| cell.given * beyond(cell) > 0.9).count() > 1 {
            return Err(Refusal::OtherGrid);
        }
        // A killer needs no givens.
        let has_clues = givens.filled().next().is_some() || !stated.constraints.is_empty();
        has_clues.then_some(()).ok_or(Refusal::NoPrint)
    }

    /// The likeliest givens, and the plausible changes to them from the cheapest up.
    fn likeliest_print(&self) -> (Grid, Vec<Change>) {
        let (mut givens, mut changes) = (Grid::blank(self.shape), Vec::new());
        for (cell, seen) in self.shape.cells().zip(&self.cells) {
            let likelihood = |given: Option<Digit>| match given {
                Some(_) => seen.of(given) * seen.given,
                None => seen.of(None) + (1.0 - seen.of(None)) * seen.entry,
            };
            let best = self.likeliest(likelihood);
            givens.set(cell, best);
            let cost = |given| (likelihood(best) / likelihood(given)).ln();
            let others = self.values().filter(|&given| given != best);
            let others = others.map(|given| Change { cell, given, cost: cost(given) });
            changes.extend(others.filter(|change| change.cost < PLAUSIBLE));
        }
        changes.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        (givens, changes)
    }

    fn entries(&self, givens: &Grid, solution: Option<&Grid>, doubts: &mut CellSet) -> Grid {
        let mut entries = Grid::blank(self.shape);
        let open =
            self.shape.cells().zip(&self.cells).filter(|&(cell, _)| givens.get(cell).is_none());
        // In a grid that is nearly full, a small digit is likelier an entry than a pencil mark.
        let blanks = mean(open.clone().map(|(_, seen)| seen.of(None)));
        let blank_weight = (10.0 * blanks * blanks).clamp(0.02, 1.5);
        for (cell, seen) in open {
            let weight = |value: Option<Digit>| if value.is_none() { blank_weight } else { 1.0 };
            let entry = self.likeliest(|value| seen.of(value) * weight(value));
            entries.set(cell, entry);
            let may_be_misread = match (entry, solution.map(|solution| solution.get(cell))) {
                (Some(_), Some(right)) => entry != right && seen.of(right) > POSSIBLE_ENTRY,
                _ => false,
            };
            let total = 1.0 + (blank_weight - 1.0) * seen.of(None);
            if seen.of(entry) * weight(entry) < SURE_ENTRY * total || may_be_misread {
                doubts.insert(cell);
            }
        }
        entries
    }

    /// A blank, and each digit of the grid.
    fn values(&self) -> impl Iterator<Item = Option<Digit>> + use<> {
        [None].into_iter().chain(self.shape.digits().iter().map(Some))
    }

    fn likeliest(&self, likelihood: impl Fn(Option<Digit>) -> f32) -> Option<Digit> {
        self.values().max_by(|&a, &b| likelihood(a).total_cmp(&likelihood(b))).flatten()
    }
}

impl Likelihoods {
    fn of(&self, value: Option<Digit>) -> f32 {
        self.values[value.map_or(0, |digit| digit.get().into())]
    }
}

fn solve(puzzle: &Puzzle) -> Solutions {
    let solver = Solver::default().with_budget(Budget::default().with_work(WORK));
    match solver.solve(puzzle, Goal::Unique) {
        Outcome::Unique(solution) => Solutions::One(solution),
        Outcome::NoSolution => Solutions::None,
        Outcome::Multiple(_) => Solutions::Several,
        Outcome::Solved(_) | Outcome::GaveUp(_) => Solutions::Unknown,
    }
}

/// The plausible sets of up to three changes, from the cheapest up.
fn combinations(changes: &[Change]) -> Vec<Vec<Change>> {
    let cost = |set: &[Change]| set.iter().map(|change| change.cost).sum::<f32>();
    let mut sets: Vec<Vec<Change>> = vec![Vec::new()];
    for &change in changes.iter().take(CHANGES) {
        let fits = |set: &&Vec<Change>| {
            let is_new = set.iter().all(|other| other.cell != change.cell);
            is_new && set.len() < 3 && cost(set) + change.cost < PLAUSIBLE
        };
        let longer =
            Vec::from_iter(sets.iter().filter(fits).map(|set| [&set[..], &[change]].concat()));
        sets.extend(longer);
    }
    sets.remove(0);
    sets.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
    sets
}

#[cfg(test)]
mod tests {
    use clewdoku_core::Shape;

    use super::*;
    use crate::Picture;

    const PUZZLE: &str =
        ".619..2..5.....4..8..........2..1....5.......9745.2......74.8.5....69..44..8..97.";

    /// A clear scan of the puzzle, but for one cell that is likelier to be one digit than another.
    fn read_with(cell: usize, likelier: usize, other: usize, given: f32) -> Reading {
        scan_with(cell, [likelier, other], given).read(&Geometry::CLASSIC).unwrap()
    }

    fn scan_with(cell: usize, [likelier, other]: [usize; 2], given: f32) -> Scan {
        let clear = |symbol: char| {
            let mut values = [1e-9; 10];
            values[symbol.to_digit(10).unwrap_or(0) as usize] = 1.0;
            Likelihoods { values, given: 1.0, entry: 1e-9 }
        };
        let mut cells = Vec::from_iter(PUZZLE.chars().map(clear));
        cells[cell] = Likelihoods { values: [1e-9; 10], given, entry: 1.0 - given };
        (cells[cell].values[likelier], cells[cell].values[other]) = (0.9, 0.1);
        Scan {
            shape: Shape::CLASSIC,
            cells,
            cells_with_rules: 0,
            has_regions: false,
            has_rival: false,
            straightened: Picture::from_rgba(0, &[]),
        }
    }

    #[test]
    fn under_stated_rules_no_print_is_needed_and_an_entry_on_a_line_is_doubted() {
        let rules =
            Rules::new(Shape::CLASSIC).with_constraint("arrow:r1c2-r1c1-r2c1".parse().unwrap());
        let (stated, mut scan) = (Geometry::new(rules).unwrap(), scan_with(0, [3, 8], 0.0));
        let blank = scan.cells[4].values;
        scan.cells[1..].iter_mut().for_each(|cell| cell.values = blank);
        scan.cells[0].values[8] = 1e-9;
        let reading = scan.read(&stated).unwrap();
        assert_eq!((reading.givens.filled().count(), reading.entries.values()[0]), (0, 3));
        assert_eq!(Vec::from_iter(reading.doubts.iter()), [Cell::from_index(0)]);
    }

    #[test]
    fn print_is_read_so_that_it_has_one_solution() {
        let reading = read_with(1, 8, 6, 1.0);
        assert_eq!(reading.givens.to_string(), PUZZLE);
        assert_eq!(Vec::from_iter(reading.doubts.iter()), [Cell::from_index(1)]);
    }

    #[test]
    fn an_entry_is_doubted_but_never_mended() {
        // The solution has a 3 there.
        let reading = read_with(0, 8, 3, 0.0);
        assert_eq!(reading.entries.values()[0], 8);
        assert_eq!(Vec::from_iter(reading.doubts.iter()), [Cell::from_index(0)]);
    }
}
