//! The line of numbers that some programs put above a grid.

use clewdoku_core::Shape;

use crate::symbols::SIZES;

/// The boxes that a header gives, if the line is one: `6 3 2` or `3 2` for boxes of three rows and
/// two columns, and `9 9` for no more than the size.
pub(crate) fn read(text: &str) -> Option<Option<Shape>> {
    let words = text.split([' ', '\t', ',', ';', 'x', 'X', '*']).filter(|word| !word.is_empty());
    let number =
        |word: &str| word.parse::<u8>().ok().filter(|_| !word.starts_with('0')).map(usize::from);
    let numbers: Vec<_> =
        (text.len() <= 16).then(|| words.map(number).collect::<Option<_>>())??;
    // A row of a small grid may have as few numbers, but has marks or gaps for its blanks.
    if text.matches([',', ';', '\t', 'x', 'X', '*']).count() >= numbers.len() {
        return None;
    }
    match numbers[..] {
        [rows, columns] if rows == columns && SIZES.contains(&rows) => Some(None),
        [height, width] => Shape::with_box(height, width).ok().map(Some),
        [size, height, width] if size == height * width => {
            Shape::with_box(height, width).ok().map(Some)
        }
        [rows, columns, height, width] if rows == columns && rows == height * width && rows > 4 => {
            Shape::with_box(height, width).ok().map(Some)
        }
        _ => None,
    }
}
