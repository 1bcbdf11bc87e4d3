//! Lines that fall short of a puzzle: telling them from prose, and finding the likely cause.

use clewdoku_core::Shape;

use crate::error::Fault;
use crate::fields::is_separator;
use crate::fields::words;
use crate::symbols::{SIZES, Symbol, is_blank_mark, is_cell, is_number};
use crate::text::counted;

/// The digits of the longest number that is likelier an id than a piece of a puzzle.
pub(super) const LONGEST_ID: usize = 20;

/// Whether a field is mostly digits and blanks, or is long and has blanks among its letters.
pub(crate) fn resembles_puzzle(field: &str) -> bool {
    let count = |test: fn(char) -> bool| field.chars().filter(|&c| test(c)).count();
    let length = count(|c| c != '+');
    let is_lettered =
        length >= 100 && count(|c| c.is_ascii_alphanumeric() || is_cell(c)) + 2 >= length;
    is_lettered || length > 0 && 4 * count(is_cell) >= 3 * length || field.is_empty()
}

/// Whether a field can only be what is left of a puzzle, and is no id, hash, date or ruled line.
pub(crate) fn is_damaged_puzzle(field: &str) -> bool {
    let length = field.chars().count();
    if length <= 9 || is_uuid(field) {
        return is_scientific(field);
    }
    let misfits = field.chars().filter(|&c| !is_cell(c) && !is_typographic(c) && c != '+').count();
    let dots = field.bytes().filter(|&byte| byte == b'.').count();
    let is_mostly_cells = misfits <= length / 20 || length > 64 && resembles_puzzle(field);
    let is_drawn = !field.contains(|c: char| c.is_ascii_alphanumeric()) && dots <= 64;
    let is_long_enough = length > LONGEST_ID && is_mostly_cells || 2 * dots >= length;
    is_long_enough && !is_drawn || is_scientific(field)
}

/// Whether some field of `text` is a puzzle, whole or damaged.
pub(crate) fn has_puzzle_field(text: &str) -> bool {
    words(text, is_separator).any(|span| is_damaged_puzzle(&text[span]))
}

/// Whether a line is one stroke over and over. Its length may be that of a puzzle by chance.
pub(crate) fn is_ruled_line(text: &str) -> bool {
    let text = text.trim();
    text.len() > 2 && ['-', '_', '*', '='].iter().any(|&stroke| text.chars().all(|c| c == stroke))
}

fn is_uuid(field: &str) -> bool {
    field.len() == 36 && field.split('-').map(str::len).eq([8, 4, 4, 4, 12])
}

/// Whether this is a number such as `6.19002E+79`, with as many digits as a puzzle.
pub(crate) fn is_scientific(field: &str) -> bool {
    field.split_once(['e', 'E']).is_some_and(|(mantissa, exponent)| {
        let is_decimal = mantissa.split(['.', ',']).all(is_number);
        let is_marked = exponent.starts_with('+') || mantissa.contains('.');
        is_decimal && is_marked && exponent.parse().is_ok_and(|exponent: u16| exponent >= 15)
    })
}

/// What editors make of `...` and `--`.
fn is_typographic(c: char) -> bool {
    matches!(c, '…' | '–' | '—')
}

/// Whether `text` was evidently meant for a puzzle.
pub(crate) fn is_attempt(text: &str) -> bool {
    let is_spread = || {
        let cells = text.chars().filter(|&c| is_cell(c)).count();
        let others = text.chars().filter(|&c| !is_cell(c) && !is_separator(c) && c != '/').count();
        cells > Shape::MAX_SIZE
            && others <= cells / 10
            && text.contains(|c: char| c.is_ascii_digit())
    };
    has_puzzle_field(text) || is_spread() || has_spaces_for_blanks(text)
}

fn has_spaces_for_blanks(text: &str) -> bool {
    let clues = text.bytes().filter(|byte| matches!(byte, b'1'..=b'9')).count();
    clues >= 12 && text.contains("  ") && clues + text.matches(' ').count() == text.len()
}

/// The fault of a line that has no puzzle.
pub(crate) fn of_line(text: &str, size: Option<usize>) -> Fault {
    if is_ruled_line(text) {
        return Fault::new("a ruled line in place of a puzzle").help("to keep it, start it with #");
    }
    let fields = || words(text, is_separator);
    let long = fields().find(|span| is_damaged_puzzle(&text[span.clone()]));
    let is_split = fields().filter(|span| text[span.clone()].chars().all(is_cell)).count() > 2;
    match long.or_else(|| fields().next().filter(|_| fields().count() == 1)) {
        Some(span) if !has_spaces_for_blanks(text) && (!is_split || span.len() > 40) => {
            of_field(&text[span.clone()], size).at(span)
        }
        _ => of_field(text, size),
    }
}

/// The fault of a field that is not as long as a puzzle.
pub(crate) fn of_field(field: &str, size: Option<usize>) -> Fault {
    let need = size.unwrap_or(9).saturating_pow(2);
    if is_scientific(field) {
        return Fault::new("a spreadsheet rounded this puzzle to scientific notation")
            .help("its digits are gone; import the column as text from the original file");
    }
    if has_spaces_for_blanks(field) {
        return Fault::new(format!(
            "{} characters with spaces for blanks, need {need}",
            field.len()
        ))
        .help("spaces are easily trimmed or merged; write the blanks as dots");
    }
    let cells: String = field.chars().filter(|&c| !is_separator(c) && !"/+".contains(c)).collect();
    let found = cells.chars().count();
    let fitting = cells.chars().filter(|&c| Symbol::of(c).fits(size.unwrap_or(9))).count();
    if found == 0 || 2 * fitting < found && !resembles_puzzle(&cells) {
        let what = if found == 0 { "an empty field" } else { "other text" };
        return Fault::new(format!("{what} in place of a puzzle, need {need} cells"));
    }
    if found == need {
        return Fault::new(format!("{need} cells in groups of unequal length"))
            .help("has a cell moved, or a separator slipped in?");
    }
    let lost = need.saturating_sub(found);
    if is_number(field)
        && !field.starts_with('0')
        && field.contains('0')
        && (1..=20).contains(&lost)
    {
        return Fault::new(format!("{found} digits, need {need}"))
            .help(format!("if a spreadsheet removed leading zeros, put {lost} back"));
    }
    let fault = Fault::new(format!("{}, need {need}", counted(found, "cell")));
    let is_whole = SIZES.iter().any(|&size| [size.pow(2), size.pow(3)].contains(&found));
    let fault = if is_whole { fault.of_size() } else { fault };
    match likely_cause(&cells, found, need) {
        Some(help) => fault.help(help),
        None => fault,
    }
}

fn likely_cause(cells: &str, found: usize, need: usize) -> Option<String> {
    if let Some(help) = typography(cells) {
        return Some(help.into());
    }
    if found.is_multiple_of(need) {
        return Some("is a line break missing?".into());
    }
    if let Some(size) = SIZES.into_iter().find(|size| size * size == found) {
        return Some(format!(
            "if it is a {size}x{size} among other sizes, state its boxes in a #rules=box:RxC tag"
        ));
    }
    let stray = cells.chars().find(|&c| !c.is_ascii_alphanumeric() && !is_blank_mark(c))?;
    Some(format!("{stray:?} is not a cell"))
}

/// The help for text with too few cells that has been through a word processor.
pub(crate) fn typography(text: &str) -> Option<&'static str> {
    text.chars().find(|&c| is_typographic(c)).map(|c| match c {
        '…' => "an editor may have turned three dots into the ellipsis '…'",
        _ => "an editor may have turned two hyphens into a dash",
    })
}
