//! The DIMACS file, read back and solved as any other program would.

mod common;

use clewdoku_core::Grid;
use clewdoku_search::{Cnf, Engine};
use common::*;

/// The number of variables and the clauses, which must be as many as the header says.
fn parse(dimacs: &str) -> (usize, Vec<Vec<i32>>) {
    let numbers = |text: &str| text.split_whitespace().map(|n| n.parse().unwrap()).collect();
    let mut lines = dimacs.lines().skip_while(|line| line.starts_with("c "));
    let header: Vec<i32> = numbers(lines.next().unwrap().strip_prefix("p cnf ").unwrap());
    let clauses: Vec<_> = lines.map(|line| numbers(line.strip_suffix('0').unwrap())).collect();
    assert_eq!(clauses.len(), header[1] as usize);
    (header[0] as usize, clauses)
}

/// Every model as its true variables in ascending order, by unit propagation and splitting.
fn models(mut values: Vec<Option<bool>>, clauses: &[Vec<i32>]) -> Vec<Vec<usize>> {
    let variable = |literal: i32| literal.unsigned_abs() as usize - 1;
    let mut settled = false;
    while !std::mem::replace(&mut settled, true) {
        for clause in clauses {
            let mut possible = clause.iter().filter(|&&l| values[variable(l)] != Some(l < 0));
            match (possible.next(), possible.next()) {
                (None, _) => return Vec::new(),
                (Some(&unit), None) => {
                    settled &= values[variable(unit)].replace(unit > 0).is_some()
                }
                _ => {}
            }
        }
    }
    let Some(open) = values.iter().position(Option::is_none) else {
        return vec![(1..=values.len()).filter(|v| values[v - 1] == Some(true)).collect()];
    };
    let with = |value| {
        values[open] = Some(value);
        models(values.clone(), clauses)
    };
    [true, false].map(with).concat()
}

#[test]
fn the_models_decode_to_the_solutions() {
    for_random_puzzles(100, |puzzle| {
        let size = puzzle.givens().size();
        let (variables, clauses) = parse(&Cnf::new(&puzzle).to_string());
        let decode = |model: Vec<usize>| {
            let digits: Vec<u8> = model.iter().map(|v| ((v - 1) % size + 1) as u8).collect();
            Grid::from_values(&digits).unwrap()
        };
        let grids: Vec<_> =
            models(vec![None; variables], &clauses).into_iter().map(decode).collect();
        assert_eq!(grids, sorted_solutions(Engine::Simple, &puzzle));
    });
}

#[test]
fn the_file_says_how_to_read_a_model() {
    let dimacs = Cnf::new(&puzzle(rules(4, &[]), ".....3")).to_string();
    assert!(dimacs.contains("c Variable ((r - 1) * 4 + c - 1) * 4 + d: row r, column c holds"));
    assert!(dimacs.contains("\np cnf 64 ") && dimacs.contains("\n23 0\n"));
}
