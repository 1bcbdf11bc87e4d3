//! The clauses of each primitive.

use clewdoku_core::rules::{Automaton, Model, Primitive, Sum, Table, combinations};
use clewdoku_core::{Cell, DigitSet, Geometry};

use super::formula::{FALSE, Formula, TRUE};

impl Formula<'_> {
    pub(super) fn add_rules(&mut self, geometry: &Geometry) {
        let digits = geometry.shape().digits();
        for (_, primitive) in Model::primitives(geometry) {
            match primitive {
                &Primitive::Mask(cell, allowed) => {
                    self.holds_any(cell, digits - allowed)
                        .iter()
                        .for_each(|&barred| self.clause(&[-barred]));
                }
                Primitive::Distinct(cells, None) if cells.len() > self.size => self.clause(&[]),
                // Cells that need only differ are peers already.
                Primitive::Distinct(_, None) => {}
                Primitive::Distinct(cells, Some(sets)) => self.add_sets(cells, sets, digits),
                Primitive::Table(table) => {
                    [table, &table.reversed()].into_iter().for_each(|t| self.add_supports(t))
                }
                Primitive::Sum(sum) => match cage_of(sum, geometry) {
                    Some(cells) => {
                        self.add_sets(&cells, &combinations(digits, cells.len(), sum.total), digits)
                    }
                    None => self.add_sum(sum),
                },
                Primitive::Automaton(automaton) => self.add_automaton(automaton),
            }
        }
    }

    /// Each digit of the first cell needs one of its partners in the second.
    fn add_supports(&mut self, Table { cells: [from, to], partners }: &Table) {
        for digit in self.candidates[*from] {
            self.implies(self.holds(*from, digit), &self.holds_any(*to, partners[digit.index()]));
        }
    }

    /// A variable for each digit that the cells hold, and one for each set.
    fn add_sets(&mut self, cells: &[Cell], sets: &[DigitSet], digits: DigitSet) {
        let mut has = Vec::new();
        for digit in digits {
            has.push(self.or(&Vec::from_iter(cells.iter().map(|&cell| self.holds(cell, digit)))));
        }
        let mut chosen = Vec::new();
        for &set in sets {
            let signed = |(digit, &has): (_, &i32)| if set.contains(digit) { has } else { -has };
            chosen.push(self.and(&Vec::from_iter(digits.iter().zip(&has).map(signed))));
        }
        self.clause(&chosen);
        for digit in digits {
            for (premise, wanted) in [(has[digit.index()], true), (-has[digit.index()], false)] {
                let options =
                    sets.iter().zip(&chosen).filter(|(set, _)| set.contains(digit) == wanted);
                self.implies(premise, &Vec::from_iter(options.map(|(_, &literal)| literal)));
            }
        }
    }

    /// A variable for each edge that is taken, and for each state that is reached.
    fn add_automaton(&mut self, Automaton { cells, layers }: &Automaton) {
        let mut states = vec![TRUE];
        for (&cell, edges) in cells.iter().zip(layers) {
            let mut taken = Vec::new();
            for edge in edges {
                let reads = self.is_among(cell, edge.digits);
                taken.push(self.and(&[states[edge.from as usize], reads]));
            }
            let count = edges.iter().map(|edge| edge.to as usize + 1).max().unwrap_or(0);
            let (mut leaving, mut entering) = (vec![vec![]; states.len()], vec![vec![]; count]);
            for (edge, &literal) in edges.iter().zip(&taken) {
                leaving[edge.from as usize].push(literal);
                entering[edge.to as usize].push(literal);
            }
            states.iter().zip(&leaving).for_each(|(&state, out)| self.implies(state, out));
            for digit in self.candidates[cell] {
                let reading =
                    edges.iter().zip(&taken).filter(|(edge, _)| edge.digits.contains(digit));
                self.implies(self.holds(cell, digit), &Vec::from_iter(reading.map(|(_, &l)| l)));
            }
            states = entering.iter().map(|edges| self.or(edges)).collect();
        }
        self.clause(&[states.first().copied().unwrap_or(FALSE)]);
    }
}

/// The cells of a sum, if all differ and have the weight 1.
fn cage_of(sum: &Sum, geometry: &Geometry) -> Option<Vec<Cell>> {
    let cells = Vec::from_iter(sum.terms.iter().map(|&(cell, _)| cell));
    let sees_rest =
        |(i, &cell): (usize, &Cell)| cells[..i].iter().all(|c| geometry.peers(cell).contains(c));
    let is_plain = !cells.is_empty() && sum.terms.iter().all(|&(_, weight)| weight == 1);
    (is_plain && cells.iter().enumerate().all(sees_rest)).then_some(cells)
}
