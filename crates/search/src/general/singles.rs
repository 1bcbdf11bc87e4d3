//! Placing naked and hidden singles, in the cells and in the view of the houses alike.

use super::board::{Board, Conflict};
use super::cells::{Cells, PerCell};
use super::digits::{Digits, bits, indices};
use super::network::Network;
use super::tiled::Tiled;
use crate::vector::Tile;

/// Places singles until there are no more, and counts them in `steps`. `shown` are the candidates
/// that the view of the houses has, before and after.
#[inline(always)]
pub(super) fn place_singles<T: Tile, const W: usize>(
    board: &mut Board<W>,
    shown: &mut PerCell<Digits, W>,
    network: &Network<W>,
    steps: &mut u64,
) -> Result<(), Conflict<W>> {
    let (mut tiled, was_open) = (Tiled::<T, W>::load(&board.digits), board.open);
    let mut singles = tiled.singles() & board.open;
    for cell in board.open - singles - tiled.same_as(shown) {
        board.houses.remove::<T>(shown[cell] & !board.digits[cell], &network.sights[cell]);
    }
    tiled.store(shown);
    loop {
        for cell in singles {
            let (digit, sight) = (board.digits[cell], &network.sights[cell]);
            tiled.remove_seen(digit, [sight]);
            board.houses.place::<T>(digit, sight);
        }
        board.open -= singles;
        *steps += singles.len() as u64;
        tiled.store(&mut board.digits);
        // Two peers that were placed together with one digit have emptied each other.
        if tiled.has_empty_cell() {
            return Err(Conflict(tiled.empty_cells()));
        }
        singles = tiled.singles() & board.open;
        if singles.is_empty() {
            singles = uncover_hidden_singles::<T, W>(board, network)?;
            if singles.is_empty() {
                break;
            }
            tiled = Tiled::load(&board.digits);
        }
    }
    // Every filter runs once more after its last cell is placed, even if it made that a single
    // itself. So a full board breaks none.
    board.wake_readers(network, was_open - (board.open & tiled.same_as(shown)));
    tiled.store(shown);
    Ok(())
}

/// Makes a naked single of the least hidden single of each house, and gives their cells.
#[inline(always)]
fn uncover_hidden_singles<T: Tile, const W: usize>(
    board: &mut Board<W>,
    network: &Network<W>,
) -> Result<Cells<W>, Conflict<W>> {
    let (hidden, mut cells) = (board.houses.singles::<T>(), Cells::EMPTY);
    for house in bits(hidden.occupied::<T>()) {
        let digit = hidden[house].trailing_zeros() as usize;
        let Some(spot) = indices(board.houses.spots(digit, house)).next() else {
            return Err(Conflict(network.houses[house] & board.open));
        };
        let cell = network.cells_of[house][spot].into();
        board.digits[cell] &= 1 << digit;
        cells |= Cells::of(cell);
    }
    Ok(cells)
}
