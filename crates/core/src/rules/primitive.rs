//! The five forms to which every rule lowers. Engines know these and the houses, and no kind of rule.

use std::array::from_fn;

use super::{Automaton, Condition};
use crate::{Cell, Digit, DigitSet, Rules, Shape};

/// A part of a rule, in a form that an engine can propagate.
#[derive(Clone, Debug)]
pub enum Primitive {
    /// The cell holds one of these digits.
    Mask(Cell, DigitSet),
    /// The cells differ, and if sets are listed, their digits together are one of those.
    Distinct(Vec<Cell>, Option<Vec<DigitSet>>),
    /// Two cells hold a pair that the table allows.
    Table(Table),
    /// A linear equation.
    Sum(Sum),
    /// The digits along a line spell a word that the automaton accepts.
    Automaton(Automaton),
}

/// The pairs of digits that two different cells may hold.
#[derive(Clone, Debug)]
pub struct Table {
    /// The two cells.
    pub cells: [Cell; 2],
    /// For each digit of the first cell, the digits that the second may then hold.
    pub partners: [DigitSet; Rules::MAX_CONSTRAINED_SIZE],
}

/// That the digits of some cells, each times its weight, add up to a total.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sum {
    /// Different cells in typewriter order, each with a weight other than 0.
    pub terms: Vec<(Cell, i32)>,
    /// What they add up to.
    pub total: i32,
}

impl Table {
    /// The same table, seen from its second cell.
    #[must_use]
    pub fn reversed(&self) -> Table {
        let mut partners = [DigitSet::EMPTY; _];
        for (first, seconds) in self.partners.iter().enumerate() {
            seconds
                .iter()
                .for_each(|second| partners[second.index()].insert(Digit::from_index(first)));
        }
        Table { cells: [self.cells[1], self.cells[0]], partners }
    }
}

impl Sum {
    /// Gathers the weights of each cell into one term.
    pub fn new(terms: impl IntoIterator<Item = (Cell, i32)>, total: i32) -> Sum {
        let mut terms = Vec::from_iter(terms);
        terms.sort_unstable();
        terms.dedup_by(|(cell, weight), (kept, sum)| {
            *sum += if cell == kept { *weight } else { 0 };
            cell == kept
        });
        terms.retain(|&(_, weight)| weight != 0);
        Sum { terms, total }
    }
}

/// The sets of `count` different digits from `digits` that add up to `total`.
pub fn combinations(digits: DigitSet, count: usize, total: i32) -> Vec<DigitSet> {
    fn extend(
        chosen: DigitSet,
        mut left: DigitSet,
        count: i32,
        total: i32,
        out: &mut Vec<DigitSet>,
    ) {
        if count == 0 {
            return out.extend((total == 0).then_some(chosen));
        }
        let largest = (u32::BITS - left.bits().leading_zeros()) as i32;
        if count * largest - count * (count - 1) / 2 < total {
            return;
        }
        while let Some(digit) = left.first() {
            let value = i32::from(digit.get());
            if count * value + count * (count - 1) / 2 > total {
                return;
            }
            left.remove(digit);
            extend(chosen | digit.into(), left, count - 1, total - value, out);
        }
    }
    let mut sets = Vec::new();
    extend(DigitSet::EMPTY, digits, count as i32, total, &mut sets);
    sets
}

/// Collects what the rules lower to.
pub(super) struct Primitives {
    pub(super) shape: Shape,
    /// The rule that is being lowered.
    pub(super) rule: usize,
    pub(super) list: Vec<(usize, Primitive)>,
}

impl Primitives {
    pub(super) fn push(&mut self, primitive: Primitive) {
        self.list.push((self.rule, primitive));
    }

    pub(super) fn table(&mut self, cells: [Cell; 2], test: impl Fn(i32, i32) -> bool) {
        if cells[0] == cells[1] {
            return self.push(Primitive::Mask(cells[0], self.digits_where(|v| test(v, v))));
        }
        let size = self.shape.size();
        let partners =
            from_fn(|index| self.digits_where(|v| index < size && test(index as i32 + 1, v)));
        self.push(Primitive::Table(Table { cells, partners }));
    }

    /// The cells add up to a total.
    pub(super) fn total(&mut self, cells: &[Cell], total: i32) {
        self.push(Primitive::Sum(Sum::new(cells.iter().map(|&cell| (cell, 1)), total)));
    }

    /// Two groups of cells add up to the same.
    pub(super) fn balance(&mut self, left: &[Cell], right: &[Cell]) {
        let terms = left.iter().map(|&cell| (cell, 1)).chain(right.iter().map(|&cell| (cell, -1)));
        self.push(Primitive::Sum(Sum::new(terms, 0)));
    }

    /// See [`Automaton::new`].
    pub(super) fn automaton<S: Copy + Ord>(
        &mut self,
        cells: &[Cell],
        start: S,
        step: impl Fn(S, i32) -> Option<S>,
        accepts: impl Fn(S) -> bool,
    ) {
        let step = |_, state, value| step(state, value);
        self.push(Primitive::Automaton(Automaton::new(cells, self.shape, start, step, accepts)));
    }

    /// Lowers a test of one or two cells by trying every digit.
    pub(super) fn tabulate(&mut self, condition: &Condition) {
        match *condition.cells() {
            [cell] => {
                self.push(Primitive::Mask(cell, self.digits_where(|v| condition.allows(&[v]))))
            }
            [a, b] => self.table([a, b], |a, b| condition.allows(&[a, b])),
            _ => unreachable!("a kind with longer tests has its own lowering"),
        }
    }

    fn digits_where(&self, test: impl Fn(i32) -> bool) -> DigitSet {
        self.shape.digits().iter().filter(|digit| test(digit.get().into())).collect()
    }
}
