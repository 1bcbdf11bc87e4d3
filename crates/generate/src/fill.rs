//! Full grids at random.
//!
//! A seed must not depend on how an engine searches, so the generator has two small searches of its own.

use std::array::from_fn;

use clewdoku_core::{Digit, GaveUp, Geometry, Grid};
use clewdoku_logic::{Experiment, Position, Scratch};

use crate::givens::puzzle_of;
use crate::oracle::Oracle;
use crate::random::Random;

/// `None` if the rules allow no grid.
pub(crate) fn any_grid(
    geometry: &Geometry,
    random: &mut Random,
    oracle: &mut Oracle,
) -> Result<Option<Grid>, GaveUp> {
    if geometry.is_classic() {
        return Ok(Some(classic_grid(random)));
    }
    let blank = Grid::blank(geometry.shape());
    Filling { grid: blank.clone(), random, oracle }
        .run_on(&Position::new(&puzzle_of(geometry, blank)))
}

/// Backtracks in typewriter order, trying the digits at random. That favours some places for some
/// patterns, so the lines are then shuffled.
pub(crate) fn classic_grid(random: &mut Random) -> Grid {
    const ALL: u16 = 0x1ff;
    let (mut free, mut values, mut untried) = ([ALL; 27], [0; 81], [ALL; 81]);
    let toggle = |free: &mut [u16; 27], cell: usize, value: u8| {
        HOUSES_OF[cell].iter().for_each(|&house| free[usize::from(house)] ^= 1 << value);
    };
    let mut cell = 0;
    while cell < 81 {
        let (count, digits) = &MEMBERS[usize::from(untried[cell] & ALL)];
        if *count == 0 {
            cell -= 1;
            toggle(&mut free, cell, values[cell]);
            continue;
        }
        values[cell] = digits[random.below(usize::from(*count))];
        untried[cell] ^= 1 << values[cell];
        toggle(&mut free, cell, values[cell]);
        cell += 1;
        if let Some(houses) = HOUSES_OF.get(cell) {
            untried[cell] = houses.iter().fold(ALL, |set, &house| set & free[usize::from(house)]);
        }
    }

    let (rows, columns) = (shuffled_lines(random), shuffled_lines(random));
    let [down, across] = [[9, 1], [1, 9]][random.below(2)];
    let mut grid = [[0; 9]; 9];
    for (line, row) in grid.iter_mut().zip(rows) {
        for (value, column) in line.iter_mut().zip(columns) {
            *value = values[down * row + across * column] + 1;
        }
    }
    Grid::from_values(grid.as_flattened()).expect("81 digits")
}

/// A cell's row, column and box, as numbers up to 27.
const HOUSES_OF: [[u8; 3]; 81] = {
    let (mut table, mut cell) = ([[0; 3]; 81], 0);
    while cell < 81 {
        table[cell as usize] = [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3];
        cell += 1;
    }
    table
};

/// How many bits a set of nine has, and which.
static MEMBERS: [(u8, [u8; 9]); 512] = {
    let (mut table, mut set) = ([(0, [0; 9]); 512], 1_usize);
    while set < 512 {
        let highest = set.ilog2();
        let (count, mut members) = table[set ^ 1 << highest];
        members[count as usize] = highest as u8;
        table[set] = (count + 1, members);
        set += 1;
    }
    table
};

fn shuffled_lines(random: &mut Random) -> [usize; 9] {
    const ORDERS: [[usize; 3]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let [groups, within @ ..]: [_; 4] = from_fn(|_| ORDERS[random.below(6)]);
    from_fn(|line| 3 * groups[line / 3] + within[line / 3][line % 3])
}

/// Guesses at random in the first cell with the fewest candidates, and places the singles that follow.
/// Most runs are short and a few are endless, so it starts afresh after some dead ends, and allows
/// more each time.
struct Filling<'a> {
    grid: Grid,
    random: &'a mut Random,
    oracle: &'a mut Oracle,
}

enum Run {
    Filled,
    Impossible,
    CutOff,
}

impl Experiment for Filling<'_> {
    type Finding = Result<Option<Grid>, GaveUp>;

    fn run(mut self, blank: impl Scratch) -> Self::Finding {
        let mut allowance = 32;
        loop {
            match self.extend(&blank, &mut allowance.clone())? {
                Run::Filled => return Ok(Some(self.grid)),
                Run::Impossible => return Ok(None),
                Run::CutOff => allowance += allowance / 16,
            }
        }
    }
}

impl Filling<'_> {
    fn extend(&mut self, scratch: &impl Scratch, dead_ends: &mut u64) -> Result<Run, GaveUp> {
        let Some(cell) = scratch.blanks().min_by_key(|&cell| scratch.marks(cell).len()) else {
            self.record(scratch);
            return Ok(Run::Filled);
        };
        let mut digits = Vec::from_iter(scratch.marks(cell));
        self.random.shuffle(&mut digits);
        for digit in digits {
            self.oracle.charge(self.grid.size() as u64)?;
            // On the heap, since the search goes hundreds deep.
            let mut next = Box::new(scratch.clone());
            next.enter(cell, digit);
            if next.survives_singles() {
                match self.extend(&*next, dead_ends)? {
                    Run::Impossible => continue,
                    run => return Ok(run),
                }
            }
            *dead_ends -= 1;
            if *dead_ends == 0 {
                return Ok(Run::CutOff);
            }
        }
        Ok(Run::Impossible)
    }

    fn record(&mut self, full: &impl Scratch) {
        for digit in (0..self.grid.size()).map(Digit::from_index) {
            full.holders(digit).for_each(|cell| self.grid.set(cell, Some(digit)));
        }
    }
}
