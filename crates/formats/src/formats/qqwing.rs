//! QQWing prints lines, grids and CSV that other modules read, with remarks in between.

use crate::collector::Collector;

const STATISTICS: [&str; 5] = [
    "Number of ",
    "Difficulty: ",
    "Time: ",
    "The solution to the puzzle is unique",
    "There are no solutions to the puzzle",
];
const NO_GRID: [&str; 2] = ["Puzzle is not possible", "Puzzle has no solution"];

/// Passes over a line if it is one of those remarks.
pub(crate) fn skip_remark(text: &str, out: &mut Collector) -> bool {
    if NO_GRID.iter().any(|remark| text.starts_with(remark)) {
        out.warn("QQWing printed no grid for a puzzle that it could not solve");
        return true;
    }
    let is_count = text.starts_with("There are ") && text.ends_with(" solutions to the puzzle.");
    let is_total = text.contains(" puzzle") && text.ends_with(" seconds.");
    text.len() < 64 && (is_count || is_total || STATISTICS.iter().any(|s| text.starts_with(s)))
}
