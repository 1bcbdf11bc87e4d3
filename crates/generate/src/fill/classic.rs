//! A classic grid, quickly.

use std::array::from_fn;

use clewdoku_core::Grid;

use crate::random::Random;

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
