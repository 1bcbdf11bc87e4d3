//! What each cell sees, in the forms that vectors take.

use super::cells::{Cells, PerCell};
use super::digits::{Digits, MAX_SIZE};
use super::houses::PerHouse;

#[derive(Clone)]
pub(super) struct Sight<const W: usize> {
    /// All ones in the cells that are not its peers, itself included, and 0 in the others.
    pub(super) strangers: PerCell<Digits, W>,
    /// Its spot in each house that has it.
    pub(super) own_spots: PerHouse<W>,
    /// The spots of its peers in every house.
    pub(super) peer_spots: PerHouse<W>,
}

impl<const W: usize> Sight<W> {
    /// That of each cell, given the cell at each spot of each house.
    pub(super) fn of_all(
        size: usize,
        houses: &[[u8; MAX_SIZE]],
        peers: &PerCell<Cells<W>, W>,
    ) -> Vec<Sight<W>> {
        let blind = Sight {
            strangers: PerCell::filled_with(Digits::MAX),
            own_spots: PerHouse::EMPTY,
            peer_spots: PerHouse::EMPTY,
        };
        let mut all = vec![blind; size * size];
        for (house, cells) in houses.iter().enumerate() {
            for (spot, &cell) in cells[..size].iter().enumerate() {
                all[usize::from(cell)].own_spots[house] = 1 << spot;
            }
        }
        for cell in 0..all.len() {
            let mut peer_spots = PerHouse::EMPTY;
            for peer in peers[cell] {
                peer_spots.add(&all[peer].own_spots);
                all[cell].strangers[peer] = 0;
            }
            all[cell].peer_spots = peer_spots;
        }
        all
    }
}
