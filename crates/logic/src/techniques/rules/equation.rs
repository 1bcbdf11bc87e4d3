//! The sums that rules state, as equations that one can count with.

use std::collections::BTreeMap;

use clewdoku_core::rules::{Condition, Model, Sum};
use clewdoku_core::{Cell, Geometry, RuleKind};

/// The equation that one of a rule's tests is, if it is one. It is read from the rule as it was
/// stated, and not from its lowering.
pub(super) fn equation(geometry: &Geometry, test: &Condition) -> Option<Sum> {
    let (rule, cells) = (&Model::of(geometry).rules()[test.rule()], test.cells());
    let number = rule.numbers().first().map(|&number| number as i32);
    let sum = |weight: &dyn Fn(usize) -> i32, total| {
        Some(Sum::new(cells.iter().enumerate().map(|(place, &cell)| (cell, weight(place))), total))
    };
    let balance =
        |is_left: &dyn Fn(usize) -> bool| sum(&|place| if is_left(place) { 1 } else { -1 }, 0);
    let box_of = |place: usize| geometry.houses_of(cells[place])[2];
    match rule.kind() {
        _ if test.is_distinct() => None,
        RuleKind::Cage | RuleKind::Sum | RuleKind::LittleKiller => sum(&|_| 1, number?),
        RuleKind::X => sum(&|_| 1, 10),
        RuleKind::V => sum(&|_| 1, 5),
        RuleKind::Arrow => balance(&|place| place == 0),
        RuleKind::DoubleArrow => balance(&|place| place == 0 || place == cells.len() - 1),
        RuleKind::Zipper => balance(&|place| place < 2),
        RuleKind::RegionSum => balance(&|place| box_of(place) == box_of(0)),
        RuleKind::PillArrow => {
            let last = number? as usize - 1;
            sum(&|place| last.checked_sub(place).map_or(-1, |power| 10_i32.pow(power as u32)), 0)
        }
        _ => None,
    }
}

/// Cells that have the same weight in a sum, and that all see each other.
pub(super) struct Group {
    pub(super) weight: i32,
    pub(super) cells: Vec<Cell>,
}

/// Puts each term in the first group that can have it. A sum with more terms than a house has cells
/// is first cut up by the houses that have most of it.
pub(super) fn groups(
    terms: impl IntoIterator<Item = (Cell, i32)>,
    geometry: &Geometry,
    sees: impl Fn(Cell, Cell) -> bool,
) -> Vec<Group> {
    let (mut terms, mut groups) = (Vec::from_iter(terms), Vec::<Group>::new());
    if terms.len() > geometry.shape().size() {
        while let Some(group) = largest_group_in_a_house(&terms, geometry) {
            terms.retain(|(cell, _)| !group.cells.contains(cell));
            groups.push(group);
        }
    }
    for (cell, weight) in terms {
        let admits = |group: &&mut Group| {
            group.weight == weight && group.cells.iter().all(|&other| sees(cell, other))
        };
        match groups.iter_mut().find(admits) {
            Some(group) => group.cells.push(cell),
            None => groups.push(Group { weight, cells: vec![cell] }),
        }
    }
    groups
}

fn largest_group_in_a_house(terms: &[(Cell, i32)], geometry: &Geometry) -> Option<Group> {
    let mut counts = BTreeMap::<(usize, i32), usize>::new();
    for &(cell, weight) in terms {
        geometry
            .houses_of(cell)
            .iter()
            .for_each(|&it| *counts.entry((it, weight)).or_default() += 1);
    }
    // Of equals this takes the last, and so boxes before lines.
    let ((house, weight), _) = counts.into_iter().filter(|it| it.1 > 1).max_by_key(|it| it.1)?;
    let own = terms.iter().filter(|it| it.1 == weight && geometry.houses_of(it.0).contains(&house));
    Some(Group { weight, cells: own.map(|&(cell, _)| cell).collect() })
}

#[cfg(test)]
mod tests {
    use clewdoku_core::{Rules, Shape};

    use super::*;

    #[test]
    fn an_equation_holds_just_when_the_definition_does() {
        let (mut rng, mut kinds) = (fastrand::Rng::with_seed(0), 0);
        for kind in RuleKind::ALL {
            let Ok(rule) = kind.example().parse() else { continue };
            let geometry = Geometry::new(Rules::new(Shape::CLASSIC).with_constraint(rule)).unwrap();
            let tests = Model::of(&geometry).tests();
            let equations =
                Vec::from_iter(tests.filter_map(|t| Some((t, equation(&geometry, t)?))));
            kinds += usize::from(!equations.is_empty());
            for (test, Sum { terms, total }) in equations {
                let mut held = 0;
                for _ in 0..5000 {
                    let grid: [i32; 81] = std::array::from_fn(|_| rng.i32(1..=9));
                    let values = Vec::from_iter(test.cells().iter().map(|cell| grid[cell.index()]));
                    let sum: i32 = terms.iter().map(|(cell, by)| by * grid[cell.index()]).sum();
                    assert_eq!(sum == total, test.allows(&values), "{kind}: {values:?}");
                    held += usize::from(sum == total);
                }
                assert!(held > 0, "{kind}");
            }
        }
        assert_eq!(kinds, 10);
    }
}
