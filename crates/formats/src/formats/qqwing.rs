//! QQWing prints lines, grids and CSV that other modules read, with remarks in between.

const STATISTICS: [&str; 7] = [
    "History was not recorded",
    "No solve instructions",
    "Number of ",
    "Difficulty: ",
    "Time: ",
    "The solution to the puzzle is unique",
    "There are no solutions to the puzzle",
];
const NO_GRID: [&str; 2] = ["Puzzle is not possible", "Puzzle has no solution"];

/// `Some` if a line is one of those remarks, with a warning if it stands in the place of a grid.
pub(crate) fn remark(text: &str) -> Option<Option<&'static str>> {
    if NO_GRID.iter().any(|remark| text.starts_with(remark)) {
        return Some(Some("QQWing printed no grid for a puzzle that it could not solve"));
    }
    let is_count = text.starts_with("There are ") && text.ends_with(" solutions to the puzzle.");
    let is_total = text.contains(" puzzle") && text.ends_with(" seconds.");
    let is_step =
        text.split_once(". Round: ").is_some_and(|(number, _)| number.parse::<u32>().is_ok());
    let is_short =
        text.len() < 64 && (is_count || is_total || STATISTICS.iter().any(|s| text.starts_with(s)));
    (is_step || is_short).then_some(None)
}
