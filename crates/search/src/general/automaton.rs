//! An automaton along a line: a candidate stays if it is on a way from the first state to the last.

use clewdoku_core::rules::{Automaton, Edge};

use super::board::Board;
use super::digits::Digits;
use super::network::Network;

/// `false` if there is no way. `marks` is scratch, with two marks for each state of each layer.
#[inline(always)]
pub(super) fn filter<const W: usize>(
    automaton: &Automaton,
    board: &mut Board<W>,
    network: &Network<W>,
    marks: &mut Vec<bool>,
) -> bool {
    // The edges are in the order of the states that they leave, and every state has one.
    let states = |edges: &[Edge]| edges.last().map_or(0, |edge| edge.from as usize + 1);
    let last: usize = automaton.layers.iter().map(|edges| states(edges)).sum();
    marks.clear();
    marks.resize(2 * (last + 1), false);
    let (reached, leads_on) = marks.split_at_mut(last + 1);
    if last == 0 {
        return false;
    }

    let mut start = 0;
    reached[0] = true;
    for (cell, edges) in automaton.cells.iter().zip(&automaton.layers) {
        let (digits, next) = (board.digits[cell.index()], start + states(edges));
        for edge in edges {
            let is_taken =
                reached[start + edge.from as usize] & (edge.digits.bits() as Digits & digits != 0);
            reached[next + edge.to as usize] |= is_taken;
        }
        start = next;
    }
    if !reached[last] {
        return false;
    }

    leads_on[last] = true;
    for (cell, edges) in automaton.cells.iter().zip(&automaton.layers).rev() {
        let (digits, next, mut kept) = (board.digits[cell.index()], start, 0);
        start -= states(edges);
        for edge in edges {
            let (from, to) = (start + edge.from as usize, next + edge.to as usize);
            let usable = edge.digits.bits() as Digits
                & digits
                & Digits::from(reached[from] & leads_on[to]).wrapping_neg();
            leads_on[from] |= usable != 0;
            kept |= usable;
        }
        board.restrict(network, cell.index(), kept);
    }
    true
}
