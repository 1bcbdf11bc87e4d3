//! What a setter's page must know of rules and symmetries, so that it need list neither.

use clewdoku::{Constraint, Geometry, Record, RuleKind, Rules, Shape, Symmetry};

use crate::json::{self, Placement};

pub(crate) fn kinds() -> Vec<json::KindEntry> {
    let entry = |&kind: &RuleKind| {
        let (syntax, number) = (kind.syntax(), number(kind));
        json::KindEntry {
            name: kind.name(),
            title: kind.title(),
            sentence: kind.example_sentence().0,
            example: kind.example(),
            placement: placement(kind, &syntax, number.as_ref()),
            number,
        }
    };
    RuleKind::ALL.iter().map(entry).collect()
}

/// The words by which a kind's syntax names its cells.
const PLACES: [&str; 5] = ["CELLS", "LINE", "CELL-CELL", "FIRST-LAST", "MAP"];

/// The first part of a kind's syntax, unless that is its cells.
fn number(kind: RuleKind) -> Option<json::RuleNumber> {
    let syntax = kind.syntax();
    let mut parts = syntax.split(':');
    let is_optional = parts.next()?.ends_with('[');
    let name = parts.next()?.trim_end_matches(['[', ']']);
    let is_digits = syntax.contains('…');
    (!PLACES.contains(&name)).then(|| json::RuleNumber {
        name: name.to_lowercase(),
        is_optional,
        is_digits,
    })
}

/// Where the syntax leaves two ways open, the kind's example settles it.
fn placement(kind: RuleKind, syntax: &str, number: Option<&json::RuleNumber>) -> Placement {
    let mut examples = kind.example().split(',').filter_map(|rule| rule.parse().ok());
    let example = examples.find(|rule: &Constraint| rule.kind() == kind);
    let cells = example.as_ref().map_or(&[][..], Constraint::cells);
    let holds_alone = |cell| {
        let rules = |rule| Geometry::new(Rules::new(Shape::CLASSIC).with_constraint(rule));
        Constraint::new(kind, [], [cell]).and_then(rules).is_ok()
    };
    match (syntax.rsplit(':').next().unwrap_or_default(), cells) {
        ("MAP", _) => Placement::Regions,
        (_, []) => Placement::Grid,
        ("LINE", _) => Placement::Line,
        ("CELL-CELL", _) => Placement::Edge,
        ("FIRST-LAST", [a, b]) if a.row == b.row || a.column == b.column => Placement::Side,
        ("FIRST-LAST", _) => Placement::Diagonal,
        _ if syntax.ends_with(":CELLS:CELLS") => Placement::Pairs,
        _ if number.is_some_and(|number| number.is_digits) => Placement::Corner,
        (_, &[first, ..]) if number.is_none() && holds_alone(first) => Placement::Marks,
        _ => Placement::Group,
    }
}

pub(crate) fn constraints(rules: &Rules) -> Vec<json::Constraint> {
    let each = |rule: &Constraint| json::Constraint {
        kind: rule.kind().name(),
        numbers: rule.numbers().to_vec(),
        cells: rule.cells().iter().map(|&at| json::Cell::at(at, rules.shape)).collect(),
        text: rule.to_string(),
        phrase: rule.phrase(),
    };
    rules.constraints.iter().map(each).collect()
}

pub(crate) fn orbits(record: &Record, symmetry: Symmetry) -> Vec<Vec<json::Cell>> {
    let shape = record.puzzle().geometry().shape();
    shape.cells().map(|cell| json::cells(symmetry.orbit(cell, shape).iter())).collect()
}
