//! A rule as a machine that reads the digits along a line.

use std::collections::BTreeMap;

use crate::{Cell, DigitSet, Shape};

/// A deterministic automaton, unrolled into a layer of edges for each of its cells.
///
/// States are numbered from 0 within each layer. Every edge lies on a way from the one first state
/// to the one last state, and no two states have the same future. If nothing is accepted, every
/// layer is empty.
#[derive(Clone, Debug)]
pub struct Automaton {
    /// The cells that it reads, in order.
    pub cells: Vec<Cell>,
    /// The edges that read each cell, in the order of the states that they leave.
    pub layers: Vec<Vec<Edge>>,
}

/// A move of an [`Automaton`].
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    /// The state before the cell is read.
    pub from: u32,
    /// The state after it.
    pub to: u32,
    /// The digits that make this move.
    pub digits: DigitSet,
}

impl Automaton {
    /// Explores the states that `step` reaches from `start`. It gets the place of a cell in the
    /// line, a state and the cell's value, and gives the next state, or `None` to reject.
    pub fn new<S: Copy + Ord>(
        cells: &[Cell],
        shape: Shape,
        start: S,
        step: impl Fn(usize, S, i32) -> Option<S>,
        accepts: impl Fn(S) -> bool,
    ) -> Automaton {
        let mut reached = vec![vec![start]];
        for place in 0..cells.len() {
            let successors = |&state| (1..=shape.size() as i32).map(move |value| (state, value));
            let moves = reached[place].iter().flat_map(successors);
            let mut next =
                Vec::from_iter(moves.filter_map(|(state, value)| step(place, state, value)));
            next.sort_unstable();
            next.dedup();
            reached.push(next);
        }

        // Going backwards, states with the same edges get one number, and those with none are dropped.
        let mut numbers =
            Vec::from_iter(reached[cells.len()].iter().map(|&s| accepts(s).then_some(0)));
        let mut layers = vec![Vec::new(); cells.len()];
        for (place, layer) in layers.iter_mut().enumerate().rev() {
            let number_of = |state| numbers[reached[place + 1].binary_search(&state).ok()?];
            let mut futures = BTreeMap::new();
            let number = |&state: &S| {
                let target = |value| number_of(step(place, state, value)?);
                let future = Vec::from_iter((1..=shape.size() as i32).map(target));
                future.iter().any(Option::is_some).then(|| {
                    let from = futures.len() as u32;
                    *futures.entry(future).or_insert_with_key(|future| {
                        add_edges(layer, from, future, shape);
                        from
                    })
                })
            };
            numbers = reached[place].iter().map(number).collect();
        }
        Automaton { cells: cells.to_vec(), layers }
    }
}

/// Adds an edge for each state that some digits lead to.
fn add_edges(layer: &mut Vec<Edge>, from: u32, targets: &[Option<u32>], shape: Shape) {
    let first = layer.len();
    for (digit, to) in shape.digits().iter().zip(targets).filter_map(|(d, &to)| Some((d, to?))) {
        match layer[first..].iter_mut().find(|edge| edge.to == to) {
            Some(edge) => edge.digits.insert(digit),
            None => layer.push(Edge { from, to, digits: digit.into() }),
        }
    }
}
